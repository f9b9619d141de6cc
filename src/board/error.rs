//! Why an input gets no verdict, and where.

use std::{fmt, io};

use super::{SIDE, counted, escaped};

const ENCODINGS: &str = "expected text in UTF-8, or UTF-16 with a byte-order mark";

/// A problem and its place. Lines and columns count characters, from 1.
#[derive(Debug)]
pub struct Error {
    line: u64,
    column: Option<usize>,
    problem: Problem,
}

#[derive(Debug)]
pub enum Problem {
    Unreadable(io::Error),
    NotText(u8),
    LongLine(usize),
    Foreign(char),
    RowLength(usize),
    NoBoard { title: Option<u64> },
    TooFewRows { rows: usize, title: Option<u64> },
    ShortGroup { rows: usize, title: Option<u64> },
    GroupStartsMidBoard,
    SecondBoard,
    TrailingText(char),
    CountOutOfRange,
    TooFewBoards { found: u64, promised: u64 },
    TooManyBoards { promised: u64, count_line: u64 },
}

impl Problem {
    pub fn on_line(self, line: u64) -> Error {
        Error {
            line,
            column: None,
            problem: self,
        }
    }

    /// Places the problem at the character that follows the text `before`.
    pub fn after(self, before: &str, line: u64) -> Error {
        Error {
            column: Some(before.chars().count() + 1),
            ..self.on_line(line)
        }
    }
}

/// Reads `line:column: problem`, to follow a file name and a colon.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.column {
            Some(column) => write!(f, "{}:{column}: {}", self.line, self.problem),
            None => write!(f, "{}: {}", self.line, self.problem),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use self::Problem::*;
        match *self {
            Unreadable(ref cause) => write!(f, "cannot read: {cause}"),
            NotText(byte) => write!(f, "unexpected byte 0x{byte:02X}: {ENCODINGS}"),
            LongLine(limit) => write!(
                f,
                "line is over {limit} bytes, expected a row of {SIDE} squares"
            ),
            Foreign(found) => write!(f, "unexpected {}: {}", quoted(found), advice(found)),
            RowLength(squares) => {
                let found = counted(squares as u64, "square");
                write!(f, "row has {found}, expected {SIDE}")?;
                if squares > 2 * SIDE {
                    write!(f, " (or a whole board as {SIDE} groups of {SIDE})")?;
                }
                Ok(())
            }
            NoBoard { title } => {
                write!(f, "no board, expected {SIDE} rows of {SIDE} squares")?;
                mention_title(f, title)
            }
            TooFewRows { rows, title } => {
                let found = counted(rows as u64, "row");
                write!(f, "board has {found}, expected {SIDE}")?;
                mention_title(f, title)
            }
            ShortGroup { rows, title } => {
                let found = counted(rows as u64, "row");
                write!(f, "board has {found} before a blank line, expected {SIDE}")?;
                mention_title(f, title)
            }
            GroupStartsMidBoard => f.write_str(
                "group of rows starts in the middle of a board, \
                 expected one row or whole boards between blank lines",
            ),
            SecondBoard => f.write_str(
                "a sixth row or a second board, expected one board (use --batch for more)",
            ),
            TrailingText(found) => write!(
                f,
                "unexpected {} after the board, expected the end of the input",
                quoted(found)
            ),
            CountOutOfRange => write!(
                f,
                "count of boards is out of range, expected 1 to {}",
                u64::MAX
            ),
            TooFewBoards { found, promised } => {
                let found = counted(found, "board");
                write!(
                    f,
                    "input has {found}, expected {promised} as this line says"
                )
            }
            TooManyBoards {
                promised,
                count_line,
            } => {
                let promised = counted(promised, "board");
                write!(
                    f,
                    "more rows, expected only {promised} as line {count_line} says"
                )
            }
        }
    }
}

fn advice(found: char) -> &'static str {
    match found {
        // Chess notation, and the white and black chess knights.
        'N' | 'n' | '\u{2658}' | '\u{265e}' => "a knight is 'k'",
        '\0' => ENCODINGS,
        _ => "a square is 'k' or '.'",
    }
}

/// A badly mistyped first row passes for a title, so a missing row may be there.
fn mention_title(f: &mut fmt::Formatter, title: Option<u64>) -> fmt::Result {
    match title {
        Some(line) => write!(f, " (line {line} was skipped as a title)"),
        None => Ok(()),
    }
}

fn quoted(character: char) -> String {
    format!("'{}'", escaped(&character.to_string()))
}
