//! The fast paths are taken, and never change a result.

use super::{BATCH, CASES, WHOLE, read, sound};
use crate::board::Parser;
use crate::board::fast::exact;
use crate::board::fast::layout::Layout;
use crate::testing::{Random, numbered, oracle};

/// What goes before a row, between its squares, after it, and after a board.
type Form = [&'static str; 4];

const FORMS: &[Form] = &[
    ["", "", " \n", ""],
    ["", "", "\n", "\n"],
    ["", "", "\n\n", ""],
    ["", "", "\r\n\r\n", ""],
    ["", "", "\r", ""],
    ["", "", " ", "\n"],
    ["", "", "", "\r\n"],
    ["", ",", "\n", ""],
    ["", " ", "\r\n", "\r\n"],
    ["1. ", "", "\n", ""],
    ["1000. ", "", "\n", ""],
    ["> ", "", "\n>\n", ""],
    ["│ ", " │ ", " │ 1\n├───┼───┤\n", ""],
];
/// Forms with text or faults, or that `exact` takes.
const OTHER_FORMS: &[Form] = &[
    ["", "", "\n", ""],
    ["", "", "\r\n", ""],
    ["", "", " \n", "Next: .....\n"],
    ["", "", "\n-----\n", ""],
    ["\n", "", "\n", ""],
    ["", "", "\t", "\n"],
    ["", "", "  ", "\r\n\r\n"],
];

fn spelled(board: u32, [before, between, after, end]: Form) -> String {
    let row = |row: &str| [before, &oracle::spread(row, between), after].concat();
    oracle::text(board).lines().map(row).collect::<String>() + end
}

/// Returns whether the bytes were refused.
#[track_caller]
fn assert_agreement(random: &mut Random, bytes: &[u8]) -> bool {
    let mode = if random.one_in(4) {
        random.mode()
    } else {
        BATCH
    };
    // One byte at a time never shows a fast path a whole board.
    let general = read(bytes, 1, mode);
    for size in [WHOLE, 30 + random.below(100), 100 + random.below(400)] {
        assert_eq!(read(bytes, size, mode), general, "{}", bytes.escape_ascii());
    }
    general.1.is_some()
}

#[test]
fn the_exact_path_takes_the_exact_form_and_nothing_a_byte_away() {
    let mut random = Random(5);
    for line_end in ["\n", "\r\n"] {
        // Two blocks, and then some single boards.
        let boards: Vec<_> = (0..35).map(|_| random.board()).collect();
        let spell = |&board| oracle::text(board).replace('\n', line_end).into_bytes();
        let text: Vec<_> = boards.iter().flat_map(spell).collect();
        let board_bytes = text.len() / boards.len();
        for (place, byte) in
            (0..text.len()).flat_map(|place| (0..=255).map(move |byte| (place, byte)))
        {
            let (mut changed, mut expected) = (text.clone(), boards.clone());
            changed[place] = byte;
            let (index, within) = (place / board_bytes, place % board_bytes);
            match (text[place], byte) {
                (b'k', b'.') | (b'.', b'k') => {
                    let row_bytes = board_bytes / 5;
                    expected[index] ^= 1 << (within / row_bytes * 5 + within % row_bytes);
                }
                (old, new) if old != new => expected.truncate(index),
                _ => {}
            }
            let mut taken = Vec::new();
            assert_eq!(
                exact::take(&changed, usize::MAX, &mut taken).0,
                expected.len()
            );
            assert_eq!((taken, None), sound(&expected));
        }
    }
}

#[test]
fn no_line_of_the_exact_form_is_read_on_its_own() {
    // A lone board gives the layout path nothing to learn from.
    let board = Random(14).board();
    for line_end in ["\n", "\r\n"] {
        let text = oracle::text(board).replace('\n', line_end);
        let (mut parser, mut taken) = (Parser::new(BATCH), Vec::new());
        parser.feed(text.as_bytes(), &mut taken).unwrap();
        assert_eq!(taken, [numbered(board)]);
        assert!(parser.last_line().is_none(), "{text:?}");
    }
}

#[test]
fn the_exact_path_agrees_with_the_general_parser_on_boards_and_errors() {
    let mut random = Random(6);
    for _ in 0..10 * CASES {
        let mut text = random
            .pick(&["", "", "1\n", "3\n", "3\r", "title\n"])
            .to_owned();
        for board in random.boards() {
            let (line_end, rows) = random.pick(&[("\n", 5), ("\r\n", 5), ("\n\n", 4)]);
            text += &oracle::text(board).replacen('\n', line_end, rows);
            text += random.pick(&["", "", "", "\n", "\r", "\n.....\n", "\n.....\n\n"]);
        }
        let mut bytes = text.into_bytes();
        for _ in 0..random.below(3) {
            random.mutate(&mut bytes);
        }
        assert_agreement(&mut random, &bytes);
    }
}

#[test]
fn a_repeated_layout_is_not_read_line_by_line() {
    let mut random = Random(12);
    for &form in FORMS {
        let boards: Vec<_> = (0..100).map(|_| random.board()).collect();
        let text: String = boards.iter().map(|&board| spelled(board, form)).collect();
        // The blank lines after the last board are the parser's again.
        let end = text.rfind(['k', '.']).unwrap();
        let text = &text[..=end + text[end..].find(['\n', '\r']).unwrap()];
        for text in [text, &text.replace('k', "K")] {
            let (mut parser, mut taken) = (Parser::new(BATCH), Vec::new());
            parser.feed(text.as_bytes(), &mut taken).unwrap();
            assert_eq!((taken, None), sound(&boards), "{form:?}");
            assert!(parser.last_line().unwrap().0 <= 30, "{form:?}");
        }
    }
}

#[test]
fn a_layout_takes_other_squares_and_no_other_change() {
    for &form in FORMS {
        let text = spelled(0x155_5555, form).into_bytes();
        let layout = Layout::learn(&text).unwrap();
        let mut turned_over = Vec::new();
        for (place, byte) in
            (0..text.len()).flat_map(|place| (0..=255).map(move |byte| (place, byte)))
        {
            let mut changed = text.clone();
            changed[place] = byte;
            if changed != text {
                layout.take(&changed, 1, &mut turned_over);
            }
        }
        let expected: Vec<_> = (0..25)
            .map(|square| numbered(0x155_5555 ^ 1 << square))
            .collect();
        assert_eq!(turned_over, expected, "{form:?}");
    }
}

#[test]
fn no_layout_is_learnt_from_an_ellipsis_or_a_long_span() {
    // The dots of the labels make up for the three that are missing.
    assert!(Layout::learn("1. …k.\n2. .....\n3. .....\n.....\n.....\n".as_bytes()).is_none());
    assert!(Layout::learn(("\n".repeat(5000) + &oracle::text(0)).as_bytes()).is_none());
}

#[test]
fn the_codes_in_a_ruled_line_are_never_taken_for_squares() {
    // Each `K` makes up for one of the ellipsis's dots.
    let board = "…K.\n.....\n.....\n.....\n.....\n+-+\x1b[K\x1b[K\x1b[K\n";
    let text = board.repeat(9);
    assert_eq!(read(text.as_bytes(), WHOLE, BATCH), sound(&[1 << 3; 9]));
}

#[test]
fn a_repeated_layout_agrees_with_the_general_parser_on_late_faults_and_changes() {
    let (mut random, mut refused) = (Random(13), 0);
    let forms = [FORMS, OTHER_FORMS].concat();
    for _ in 0..CASES {
        let (mut text, mut boards) = (String::new(), 0);
        for _ in 0..=random.below(3) {
            let (form, length) = (random.pick(&forms), random.pick(&[1, 2, 3, 5, 9, 70]));
            // Some boards are parted after their first row, as a Markdown table is.
            let parting = random.pick(&["\n", "\n", "\n", "\n\n", "\n+-+\n"]);
            let parted = |board| spelled(board, form).replacen('\n', parting, 1);
            text.extend((0..length).map(|_| parted(random.board())));
            boards += length;
        }
        if random.one_in(2) {
            text = format!("{}\n{text}", boards + random.pick(&[0, 0, 0, 1, -1, -2]));
        }
        text += random.pick(&["", "", "", ".....\n", "\n.....\n.....\n\n", "k.j.k\n"]);
        let mut bytes = text.into_bytes();
        let mut tail = bytes.split_off(bytes.len() * 3 / 4);
        if random.one_in(3) {
            random.mutate(&mut tail);
        }
        refused += usize::from(assert_agreement(&mut random, &[bytes, tail].concat()));
    }
    assert!(
        (CASES / 2..CASES * 9 / 10).contains(&refused),
        "{refused} refused"
    );
}
