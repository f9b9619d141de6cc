//! `--csv`: one row of a spreadsheet for each input, whatever it holds.

use std::io::{self, Write};
use std::mem;

use crate::board::Board;
use crate::explain;
use crate::input::Refusal;
use crate::report::{Judged, Report};
use crate::rules::Verdict;

/// The tally of the input that is being read.
#[derive(Default)]
pub struct Sheet {
    /// Unlike `boards`, this counts the copies of a hand-out's too.
    written_boards: u64,
    boards: u64,
    valid_boards: u64,
    /// The board, and its number from 1 among those written.
    first_invalid: Option<(Board, u64)>,
    is_last_valid: bool,
}

impl Sheet {
    /// Prints the header.
    pub fn start() -> io::Result<Sheet> {
        print_row(["file", "verdict", "boards", "valid_boards", "reason"])?;
        Ok(Sheet::default())
    }

    fn reason(&self, (board, number): (Board, u64)) -> String {
        let broken = explain::broken_rules(board).collect::<Vec<_>>().join("; ");
        match self.written_boards {
            1 => broken,
            _ => format!("board {number}: {broken}"),
        }
    }

    /// Tells a correction from a spoiled answer, though only the teacher can say which counts.
    fn ending(&self) -> &'static str {
        if self.is_last_valid {
            " (the last board is valid)"
        } else {
            " (the last board is invalid)"
        }
    }
}

impl Report for Sheet {
    fn boards(&mut self, _: &str, judged: Judged) -> io::Result<()> {
        for (&board, &verdict) in judged.boards.iter().zip(judged.verdicts) {
            self.boards += 1;
            self.valid_boards += u64::from(verdict == Verdict::Valid);
            self.is_last_valid = verdict == Verdict::Valid;
            if self.first_invalid.is_none() && verdict == Verdict::Invalid {
                let earlier = judged.written.iter().take_while(|&&other| other != board);
                let number = self.written_boards + earlier.count() as u64 + 1;
                self.first_invalid = Some((board, number));
            }
        }
        self.written_boards += judged.written.len() as u64;
        Ok(())
    }

    fn end(&mut self, name: &str, refusal: Option<Refusal>) -> io::Result<()> {
        let tally = mem::take(self);
        let (verdict, reason) = match (refusal, tally.first_invalid) {
            (Some(refusal), _) => ("error", refusal.reason()),
            (_, None) => ("valid", String::new()),
            (_, Some(invalid)) if tally.valid_boards == 0 => ("invalid", tally.reason(invalid)),
            (_, Some(invalid)) => ("mixed", tally.reason(invalid) + tally.ending()),
        };
        // No other cell starts with text of the user's, which could pass for a formula.
        let is_formula = name
            .trim_start()
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let file = format!("{}{name}", if is_formula { "./" } else { "" });
        let [boards, valid_boards] =
            [tally.boards, tally.valid_boards].map(|count| count.to_string());
        print_row([&file, verdict, &boards, &valid_boards, &reason])
    }
}

/// Builds the row in memory first, since a `csv::Error` would hide that a pipe was closed.
fn print_row(cells: [&str; 5]) -> io::Result<()> {
    // LibreOffice splits at `;` too. Calling it the comment mark quotes any cell that has one.
    let mut row = csv::WriterBuilder::new()
        .comment(Some(b';'))
        .from_writer(Vec::new());
    row.write_record(cells)?;
    row.flush()?;
    io::stdout().write_all(row.get_ref())?;
    io::stdout().flush()
}
