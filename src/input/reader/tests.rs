//! What a pause releases.

use std::io::{self, Read};

use super::{Source, feed};
use crate::board::{Mode, Parser};

const BOARD: &str = ".....\n...k.\nk.k.k\n.k.k.\nk.k.k\n";
const MISTYPED_ROW: &str = "k.j.k\n";

/// A writer that pauses after each of its pieces.
struct Pausing<'a>(std::slice::Iter<'a, &'a str>);

impl Source for Pausing<'_> {
    fn fill(&mut self, buffer: &mut [u8], _: &Parser) -> io::Result<usize> {
        self.0.next().unwrap_or(&"").as_bytes().read(buffer)
    }

    fn runs_dry(&mut self) -> bool {
        true
    }
}

/// How many boards are delivered from a list that is refused in the end.
#[track_caller]
fn released(pieces: &[&str]) -> usize {
    let parser = Parser::new(Mode {
        batch: true,
        strict: false,
    });
    let mut delivered = 0;
    let refusal = feed(&mut Pausing(pieces.iter()), parser, |boards| {
        delivered += boards.len();
        Ok(())
    });
    assert!(refusal.unwrap().is_some());
    delivered
}

#[test]
fn a_pause_between_boards_releases_them_and_all_that_follow() {
    assert_eq!(released(&[BOARD, MISTYPED_ROW]), 1);
    assert_eq!(released(&[BOARD, &[BOARD, MISTYPED_ROW].concat()]), 2);
}

#[test]
fn a_pause_before_the_first_board_releases_none() {
    for opening in ["3\n", "Answers\n", "\n"] {
        assert_eq!(released(&[opening, &[BOARD, MISTYPED_ROW].concat()]), 0);
    }
}

#[test]
fn a_pause_within_a_board_or_a_row_releases_none() {
    let list = [BOARD, BOARD, MISTYPED_ROW].concat();
    for cut in BOARD.len() + 1..2 * BOARD.len() {
        assert_eq!(released(&[&list[..cut], &list[cut..]]), 0, "at {cut}");
    }
}

#[test]
fn no_pause_releases_a_board_that_a_dropped_row_has_shifted() {
    let list = [BOARD, "\n", &BOARD[6..], "\n", BOARD].concat();
    let lines: Vec<_> = list.split_inclusive('\n').collect();
    assert_eq!(released(&lines), 1);
}

#[test]
fn a_pause_after_what_may_be_boards_side_by_side_releases_none() {
    let five_lines = (BOARD.replace('\n', "  ") + "\n").repeat(5);
    assert_eq!(released(&[&five_lines]), 0);
}
