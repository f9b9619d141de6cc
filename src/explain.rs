//! A board in words: its picture, the rules that it breaks, and a fix.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::board::{Board, SIDE, Square, quantity};
use crate::fix;
use crate::rules::{self, KNIGHTS, Verdict};

const UNDER_ATTACK: Style = AnsiColor::Red.on_default().bold();

pub fn write(output: &mut impl Write, board: Board, colour: bool) -> io::Result<()> {
    let alarm = if colour { UNDER_ATTACK } else { Style::new() };
    draw(output, board, alarm)?;
    if rules::judge(board) == Verdict::Valid {
        return writeln!(output, "both rules hold: {KNIGHTS} knights, no attacks");
    }
    for rule in broken_rules(board) {
        writeln!(output, "{rule}")?;
    }
    writeln!(output, "fix: {}", fix::shortest(board).join(", "))
}

/// A wrong number of knights, then each attack.
pub fn broken_rules(board: Board) -> impl Iterator<Item = String> {
    let miscount = (board.count() != KNIGHTS).then(|| {
        let found = quantity(board.count().into(), "knight");
        format!("{found}, expected {KNIGHTS}")
    });
    let attacks =
        rules::attacks(board).map(|(knight, victim)| format!("{knight} attacks {victim}"));
    miscount.into_iter().chain(attacks)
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
    let top_row = Square::all().take(SIDE);
    let files: String = top_row.flat_map(|square| [' ', square.file()]).collect();
    writeln!(output, "  {files}")
}

#[cfg(test)]
mod tests;
