//! A damaged board in a list is never skipped.

use std::io;

use super::{BATCH, CASES, WHOLE, read, sound};
use crate::board::Mode;
use crate::input::decoded;
use crate::testing::{Random, oracle};

#[test]
fn a_list_is_refused_when_one_square_is_any_other_visible_character() {
    let mut random = Random(9);
    for _ in 0..10 * CASES {
        let foreign = random.foreign();
        let mut spelled: Vec<_> = random.boards().into_iter().map(oracle::text).collect();
        let (victim, square) = (random.below(spelled.len()), random.below(25));
        let place = square + square / 5;
        spelled[victim].replace_range(place..=place, &foreign.to_string());
        assert_refused(&mut random, &spelled);
    }
}

#[test]
fn a_list_is_refused_when_one_valid_board_is_in_other_symbols() {
    let symbols: Vec<_> = ('a'..='z')
        .chain('A'..='Z')
        .chain('0'..='9')
        .chain("-–—_.".chars())
        .collect();
    let mut random = Random(10);
    for _ in 0..10 * CASES {
        let (knight, empty) = (random.pick(&symbols), random.pick(&symbols));
        // Unbroken on one line, a board in two kinds of dash is a ruled line.
        let are_all_in = |set: &str| set.contains(knight) && set.contains(empty);
        if knight == empty || are_all_in("-–—_") || are_all_in("kK.") {
            continue;
        }
        let mut spelled: Vec<_> = random.boards().into_iter().map(oracle::text).collect();
        let victim = random.below(spelled.len());
        let respell = |c| match c {
            'k' => knight,
            '.' => empty,
            _ => c,
        };
        spelled[victim] = oracle::text(random.pick(&oracle::VALID_BOARDS))
            .chars()
            .map(respell)
            .collect();
        assert_refused(&mut random, &spelled);
    }
}

#[track_caller]
fn assert_refused(random: &mut Random, spelled: &[String]) {
    let bytes = random.document_of(spelled, false, true);
    let (_, error) = read(&bytes, WHOLE, BATCH);
    assert!(error.is_some(), "{}", bytes.escape_ascii());
}

#[test]
fn a_list_is_refused_when_all_five_rows_of_a_board_are_damaged() {
    let mut random = Random(11);
    for _ in 0..20 * CASES {
        let damaged = damaged_board(&mut random);
        let mut spelled: Vec<_> = random.boards().into_iter().map(oracle::text).collect();
        let place = random.below(spelled.len() + 1);
        spelled.insert(place, damaged);
        let text = spelled.join(random.pick(&["", "\n", "Next\n"]));
        let (_, error) = read(text.as_bytes(), WHOLE, BATCH);
        assert!(error.is_some(), "{text}");
    }
}

/// Five rows that are too narrow, too wide or in other symbols, in any one frame.
fn damaged_board(random: &mut Random) -> String {
    let gap = random.pick(&["", " ", ",", ";", "\t", "|", " | ", "', '", " │ "]);
    let (width, knight, empty) = random.pick(&[
        (4, "k", "."),
        (6, "k", "."),
        (5, "N", "."),
        (5, "♞", "·"),
        (5, "X", "O"),
        (5, "1", "0"),
        (5, "k", "-"),
        (5, "#", "_"),
        (5, "+", "-"),
        (5, "k", " "),
        (5, "k", ""),
        (6, "k", "-"),
    ]);
    let (label, rank) = (
        random.pick(&["", "3 ", "3. ", "b: ", "# ", "| 3 ", "3,"]),
        random.pick(&["", "", " 3"]),
    );
    let (open, close) = random.pick(&[("", ""), ("|", "|"), ("| ", " |"), ("['", "'],")]);
    let board = random.pick(&oracle::VALID_BOARDS);
    let row = |row: usize| {
        let square = |column: usize| {
            if board >> (5 * row + column % 5) & 1 == 1 {
                knight
            } else {
                empty
            }
        };
        let squares: Vec<_> = (0..width).map(square).collect();
        [label, open, &squares.join(gap), close, rank, "\n"].concat()
    };
    (0..5).map(row).collect()
}

#[test]
fn a_list_is_refused_when_it_is_cut_inside_a_board_unless_the_end_is_like_text() {
    let mut random = Random(15);
    for _ in 0..CASES / 2 {
        let boards = [random.board(), random.board()];
        let [first, last] = boards.map(|board| random.written(&oracle::text(board), false));
        let is_utf16 = random.one_in(4);
        let encode = |text: &str| -> Vec<u8> {
            if is_utf16 {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            } else {
                text.into()
            }
        };
        // The dot of the label `1.` is not a square.
        let start = last.replace("1.", "1:").find(['k', 'K', '.', '…']).unwrap();
        let one_square = &last[..start + last[start..].chars().next().unwrap().len_utf8()];
        let [shortest, whole] =
            [one_square, &last].map(|end| encode(&format!("\u{feff}{first}{end}")));
        for cut in shortest.len()..whole.len() {
            let bytes = &whole[..cut];
            let is_safe = |strict| {
                let outcome = read(bytes, WHOLE, Mode { strict, ..BATCH });
                // A cut after the last square loses nothing.
                outcome.1.is_some() || outcome == sound(&boards)
            };
            assert!(is_safe(true), "{}", bytes.escape_ascii());
            let is_excused = || ends_like_text(bytes);
            assert!(is_safe(false) || is_excused(), "{}", bytes.escape_ascii());
        }
    }
}

/// Whether the last line's squares are `K`, `K.` or a long run of dots.
fn ends_like_text(bytes: &[u8]) -> bool {
    let text = io::read_to_string(decoded(bytes)).unwrap();
    let line = text.rsplit(['\n', '\r']).next().unwrap();
    let line = line.replace("1.", "").replace('…', "...");
    let squares: String = line.matches(['k', 'K', '.']).collect();
    matches!(&*squares, "K" | "K.") || (squares.len() >= 5 && !squares.contains(['k', 'K']))
}
