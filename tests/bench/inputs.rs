//! The lists that the benchmark times.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;

use crate::oracle;
use crate::random::Random;

const TEXT_BYTES: usize = 10_000;

/// Rewrites a board that is in the exact form.
pub type Respell = fn(&str) -> String;

/// The layouts of a list. The boards take a layout's spellings in turn.
pub const LAYOUTS: &[(&str, &[Respell])] = &[
    ("CRLF", &[|board| board.replace('\n', "\r\n")]),
    (
        "a blank line between boards",
        &[|board| format!("{board}\n")],
    ),
    ("a space after each row", &[PADDED]),
    ("a blank line after each row", &[DOUBLE_SPACED]),
    (
        "a board on one line",
        &[|board| board.replacen('\n', " ", 4)],
    ),
    ("commas", &[|board| spread(board, ",", "\n")]),
    (
        "spaced squares, CRLF and a blank line between boards",
        &[|board| spread(board, " ", "\r\n") + "\r\n"],
    ),
    (
        "a layout that changes with every board",
        &[|board| PADDED(board) + "\n", DOUBLE_SPACED],
    ),
];
const PADDED: Respell = |board| board.replace('\n', " \n");
const DOUBLE_SPACED: Respell = |board| board.replace('\n', "\n\n");

/// Writes the line of text that has this number.
pub type TextLine = fn(usize) -> String;

pub const PROSE: TextLine =
    |number| format!("On try {number}, I moved one knight to a corner and counted the rest again.");
pub const EMPTY_CELLS: &[(&str, TextLine)] = &[
    ("rows such as `Student 1,,,,,`", |number| {
        format!("Student {number},,,,,")
    }),
    ("rows of `x` and 25 commas", |_| {
        format!("x{}", ",".repeat(25))
    }),
];

/// `TEXT_BYTES` of ASCII text.
pub fn lines_of(line: TextLine) -> String {
    let lines = (1..).map(|number| line(number) + "\n");
    let text = lines.flat_map(String::into_bytes).take(TEXT_BYTES - 1);
    text.map(char::from).chain(['\n']).collect()
}

/// As likely valid as not. In counting order nearly all are invalid, which a processor predicts.
pub fn mixed_board(random: &mut Random) -> String {
    oracle::text(if random.one_in(2) {
        random.pick(&oracle::VALID_BOARDS)
    } else {
        random.board()
    })
}

fn spread(board: &str, between: &str, line_end: &str) -> String {
    board
        .lines()
        .map(|row| oracle::spread(row, between) + line_end)
        .collect()
}

pub fn write_boards(path: &Path, boards: impl Iterator<Item = String>) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    for board in boards {
        file.write_all(board.as_bytes())?;
    }
    // Writing back in the background would disturb the timings.
    Ok(file.into_inner()?.sync_all()?)
}
