//! A file that a mail program has quoted reads like the file itself.

use super::{CASES, WHOLE, read};
use crate::board::Mode;
use crate::testing::{Random, oracle};

const QUOTES: &[&str] = &["> ", ">", "> > ", ">> ", " >\u{a0}>\u{a0}"];
/// Lines that are skipped or refused, alone or five together. None is a number, as only an
/// unquoted one is a count.
const LINES: &[&str] = &[
    "1. ___",
    "a) ..",
    "Name: .....",
    "My answer",
    "> An older remark",
    "```",
    "-----",
    "- + - + + -",
    "k",
    "K",
    "K.",
    "k.j.k",
    "k.jjk.",
    "N ",
    "..........",
];
/// The knight, the two kinds of empty square, and what stands between squares.
const NOTATIONS: &[[&str; 4]] = &[
    ["X", "o", "#", ""],
    ["X", "O", "O", ""],
    ["X", " ", " ", ""],
    ["N", "", "", "\t"],
    ["+", "-", "-", " "],
    ["<b>k</b>", ".", ".", ""],
    [":horse:", ":x:", ":x:", ""],
];

fn respelled_board(random: &mut Random) -> String {
    let [knight, light, dark, between] = random.pick(NOTATIONS);
    let board = random.pick(&oracle::VALID_BOARDS);
    let square = |place: usize| match board >> place & 1 {
        1 => knight,
        _ => [light, dark][place % 2],
    };
    let squares: Vec<_> = (0..25).map(square).collect();
    let rows = squares.chunks(5).map(|row| row.join(between) + "\n");
    rows.collect()
}

/// Boards, forms and other notations, some of them double-spaced or with no last line end.
fn message(random: &mut Random) -> String {
    let mut text = String::new();
    for _ in 0..=random.below(4) {
        let board = oracle::text(random.board());
        let part = match random.below(6) {
            0 => respelled_board(random),
            1 | 2 => format!("{}\n", random.pick(LINES)).repeat(random.pick(&[1, 5])),
            _ => random.written(&board, false),
        };
        text += &part.replace('\n', random.pick(&["\n", "\n", "\n\n"]));
    }
    text.truncate(text.len() - usize::from(random.one_in(2)));
    text
}

fn with_margin(text: &str, margin: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split_inclusive('\n');
    lines.flat_map(|line| [margin, line]).collect()
}

#[test]
fn quoting_changes_no_board_no_skipped_text_and_no_error() {
    let (mut random, mut refused) = (Random(16), 0);
    for _ in 0..2 * CASES {
        let (text, quote) = (message(&mut random), random.pick(QUOTES));
        let strict = random.one_in(8);
        let mode = Mode {
            strict,
            ..random.mode()
        };
        let outcome = |margin: &str, size| read(with_margin(&text, margin).as_bytes(), size, mode);
        let (plain, quoted) = (outcome("", WHOLE), outcome(quote, random.piece_size()));
        assert_eq!(quoted.0, plain.0, "{quote:?} {text:?}");
        assert_eq!(quoted.1.is_some(), plain.1.is_some(), "{quote:?} {text:?}");
        // An indent moves an error's column just as far.
        let indent = " ".repeat(quote.chars().count());
        assert_eq!(quoted, outcome(&indent, WHOLE), "{quote:?} {text:?}");
        refused += usize::from(plain.1.is_some());
    }
    assert!((CASES / 2..CASES * 3 / 2).contains(&refused), "{refused}");
}
