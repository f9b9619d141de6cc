//! Seeded property tests of everything between bytes and boards.

mod damage;
mod writers;

use std::io::{self, ErrorKind, Read};

use super::{Board, Mode, Parser, exact};
use crate::input::decoded;
use crate::input::reader::{self, Ending};
use crate::testing::{Random, numbered, oracle};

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
    let ending = reader::read(&mut input, Parser::new(mode), |more| {
        boards.extend(more);
        Ok(())
    });
    match ending {
        Ending::Finished => (boards, None),
        Ending::Refused(error) => (boards, Some(error.to_string())),
        Ending::Unreadable(error) | Ending::Undelivered(error) => panic!("{error}"),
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
fn the_fast_path_takes_the_exact_form_and_nothing_a_byte_away() {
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
fn the_fast_path_agrees_with_the_general_parser_on_boards_and_errors() {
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
        let mode = random.mode();
        // One byte at a time never shows the fast path a whole board.
        let general = read(&bytes, 1, mode);
        for size in [WHOLE, 30 + random.below(100)] {
            assert_eq!(
                read(&bytes, size, mode),
                general,
                "{}",
                bytes.escape_ascii()
            );
        }
    }
}
