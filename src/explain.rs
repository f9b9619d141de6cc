//! A board in words: its picture, the rules that it breaks, and a fix.

use std::fmt;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::board::wording::quantity;
use crate::board::{Board, SIDE, Square};
use crate::fix::{self, Step};
use crate::rules::{self, KNIGHTS, Verdict};

const UNDER_ATTACK: Style = AnsiColor::Red.on_default().bold();
const FILES: [&str; SIDE] = ["a", "b", "c", "d", "e"];

pub fn write(output: &mut impl Write, board: Board, colour: bool) -> io::Result<()> {
    draw(
        output,
        board,
        if colour { UNDER_ATTACK } else { Style::new() },
    )?;
    if rules::judge(board) == Verdict::Valid {
        return writeln!(output, "both rules hold: {KNIGHTS} knights, no attacks");
    }
    if board.count() != KNIGHTS {
        let found = quantity(board.count().into(), "knight");
        writeln!(output, "{found}, expected {KNIGHTS}")?;
    }
    for knight in fix::squares(board) {
        let victims = rules::attacked_by(Board::EMPTY.with(knight)).overlap(board);
        for victim in fix::squares(victims).filter(|&victim| victim > knight) {
            writeln!(output, "{knight} attacks {victim}")?;
        }
    }
    let steps: Vec<_> = fix::shortest(board).iter().map(Step::to_string).collect();
    writeln!(output, "fix: {}", steps.join(", "))
}

fn draw(output: &mut impl Write, board: Board, alarm: Style) -> io::Result<()> {
    let attacked = rules::attacked_by(board);
    for row in 0..SIDE {
        write!(output, "{} ", rank(row))?;
        for square in (0..SIDE).map(|column| Square::at(row, column)) {
            match (board.contains(square), attacked.contains(square)) {
                (false, _) => write!(output, " .")?,
                (true, false) => write!(output, " k")?,
                (true, true) => write!(output, " {alarm}K{alarm:#}")?,
            }
        }
        writeln!(output)?;
    }
    writeln!(output, "   {}", FILES.join(" "))
}

/// Chess counts its rows from the bottom.
fn rank(row: usize) -> usize {
    SIDE - row
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", FILES[self.column()], rank(self.row()))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Step::Move(from, to) => write!(f, "move {from} to {to}"),
            Step::Add(square) => write!(f, "add {square}"),
            Step::Remove(square) => write!(f, "remove {square}"),
        }
    }
}

#[cfg(test)]
mod tests;
