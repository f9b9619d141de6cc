//! A board in words: its picture, the rules that it breaks, and a fix.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::board::wording::quantity;
use crate::board::{Board, SIDE, Square};
use crate::fix::{self, Step};
use crate::rules::{self, KNIGHTS, Verdict};

const UNDER_ATTACK: Style = AnsiColor::Red.on_default().bold();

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
    for (knight, victim) in rules::attacks(board) {
        writeln!(output, "{knight} attacks {victim}")?;
    }
    let steps: Vec<_> = fix::shortest(board).iter().map(Step::to_string).collect();
    writeln!(output, "fix: {}", steps.join(", "))
}

fn draw(output: &mut impl Write, board: Board, alarm: Style) -> io::Result<()> {
    let attacked = rules::attacked_by(board);
    for square in Square::all() {
        if square.column == 0 {
            write!(output, "{} ", square.rank())?;
        }
        match (board.contains(square), attacked.contains(square)) {
            (false, _) => write!(output, " .")?,
            (true, false) => write!(output, " k")?,
            (true, true) => write!(output, " {alarm}K{alarm:#}")?,
        }
        if square.column == SIDE - 1 {
            writeln!(output)?;
        }
    }
    let files: String = Square::all()
        .take(SIDE)
        .flat_map(|square| [' ', square.file()])
        .collect();
    writeln!(output, "  {files}")
}

#[cfg(test)]
mod tests;
