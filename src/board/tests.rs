//! Seeded property tests of everything between bytes and boards.

mod damage;
mod fast_paths;
mod groups;
mod quoting;
mod writers;

use std::io::{self, ErrorKind, Read};

use super::alphabet::are_brackets;
use super::{Board, Mode, Parser};
use crate::input::decoded;
use crate::input::reader::{self, Refusal};
use crate::testing::{Random, numbered};

const CASES: usize = 5_000;
const WHOLE: usize = usize::MAX;
const ONE: Mode = Mode {
    batch: false,
    strict: false,
};
const BATCH: Mode = Mode { batch: true, ..ONE };

/// The boards read, and the error that ended them.
type Outcome = (Vec<Board>, Option<String>);

fn sound(boards: &[u32]) -> Outcome {
    (boards.iter().copied().map(numbered).collect(), None)
}

/// Delivers bytes as a pipe might: at most `size` at a time.
struct Pieces<'a> {
    bytes: &'a [u8],
    size: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        let size = self.size.min(output.len());
        self.bytes.read(&mut output[..size])
    }
}

fn read(bytes: &[u8], size: usize, mode: Mode) -> Outcome {
    read_from(decoded(Pieces { bytes, size }), mode)
}

fn read_from(mut input: impl Read, mode: Mode) -> Outcome {
    let mut boards = Vec::new();
    let refusal = reader::feed(&mut input, Parser::new(mode), |more| {
        boards.extend(more);
        Ok(())
    });
    match refusal.unwrap() {
        None => (boards, None),
        Some(Refusal::Malformed(error)) => (boards, Some(error.to_string())),
        Some(other) => panic!("{}", other.reason()),
    }
}

#[test]
fn a_board_in_any_form_and_any_pieces_parses_to_itself() {
    let mut random = Random(1);
    for _ in 0..CASES {
        let board = random.board();
        let bytes = random.document(&[board], false, false);
        let outcome = read(&bytes, random.piece_size(), ONE);
        assert_eq!(outcome, sound(&[board]), "{}", bytes.escape_ascii());
    }
}

#[test]
fn listed_boards_in_any_form_and_any_pieces_parse_to_themselves() {
    let mut random = Random(2);
    for _ in 0..CASES {
        let (boards, counted) = (random.boards(), random.one_in(2));
        let bytes = random.document(&boards, counted, !counted);
        let mode = if counted { ONE } else { BATCH };
        let outcome = read(&bytes, random.piece_size(), mode);
        assert_eq!(outcome, sound(&boards), "{}", bytes.escape_ascii());
    }
}

#[test]
fn mutated_input_has_the_same_outcome_in_any_pieces() {
    let mut random = Random(3);
    let mut errors = 0;
    for _ in 0..CASES {
        let (boards, counted) = (random.boards(), random.one_in(2));
        let mut bytes = random.document(&boards, counted, !counted);
        for _ in 0..=random.below(3) {
            random.mutate(&mut bytes);
        }
        let mode = random.mode();
        let outcome = read(&bytes, WHOLE, mode);
        assert_eq!(
            read(&bytes, random.piece_size(), mode),
            outcome,
            "{}",
            bytes.escape_ascii()
        );
        errors += usize::from(outcome.1.is_some());
    }
    assert!((CASES / 2..CASES).contains(&errors), "{errors} errors");
}

#[test]
fn random_bytes_get_a_one_line_error_and_no_board() {
    let mut random = Random(4);
    for _ in 0..CASES {
        let mut bytes = random
            .pick::<&[u8]>(&[b"", b"", b"\xFF\xFE", b"\xFE\xFF"])
            .to_vec();
        bytes.extend((0..random.below(200)).map(|_| random.byte()));
        let (boards, error) = read(&bytes, random.piece_size(), ONE);
        assert_eq!(boards, [], "{}", bytes.escape_ascii());
        assert!(
            !error.unwrap().contains(char::is_control),
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    /// Fails before each delivery, as a signal can make it.
    struct Interrupted<'a>(Pieces<'a>, bool);

    impl Read for Interrupted<'_> {
        fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
            self.1 = !self.1;
            if self.1 {
                Err(ErrorKind::Interrupted.into())
            } else {
                self.0.read(output)
            }
        }
    }

    let mut random = Random(8);
    for _ in 0..100 {
        let boards = random.boards();
        let (bytes, size) = (&random.document(&boards, false, true), random.piece_size());
        let input = decoded(Interrupted(Pieces { bytes, size }, false));
        assert_eq!(read_from(input, BATCH), sound(&boards));
    }
}

#[test]
fn the_east_asian_brackets_pair_up_and_nothing_else_in_their_block_does() {
    let block = '\u{3000}'..='\u{303f}';
    let pairs = block
        .clone()
        .flat_map(|open| block.clone().map(move |close| [open, close]));
    let brackets: String = pairs
        .filter(|&[open, close]| are_brackets(open, close))
        .flatten()
        .collect();
    assert_eq!(brackets, "〈〉《》「」『』【】〔〕〖〗〘〙〚〛");
}
