// Nine Knights: exactly nine knights on a 5x5 board, none attacking another.
// The input is one board, or a count and then that many boards.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

// A knight's eight moves: the rows down and, below each, the columns right.
const DOWN: [i32; 8] = [-2, -2, -1, -1, 1, 1, 2, 2];
const RIGHT: [i32; 8] = [-1, 1, -2, 2, -2, 2, -1, 1];

fn is_valid(board: &[&str]) -> bool {
    let mut knights = Vec::new();
    for (row, squares) in board.iter().enumerate() {
        for (column, _) in squares.match_indices('k') {
            knights.push((row as i32, column as i32));
        }
    }
    for &(row, column) in &knights {
        for (down, right) in DOWN.iter().zip(&RIGHT) {
            // A move off the board finds no knight, so it needs no check.
            if knights.contains(&(row + down, column + right)) {
                return false;
            }
        }
    }
    knights.len() == 9
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let text = input.trim_start_matches('\u{feff}'); // A byte-order mark.
    let mut rows: Vec<&str> = text.split_whitespace().collect();
    let mut boards: usize = 1;
    if !rows.is_empty() && rows[0].chars().all(|c| c.is_ascii_digit()) {
        boards = rows.remove(0).parse()?;
    }
    for (number, row) in (1..).zip(&rows) {
        if row.len() != 5 || row.chars().any(|c| c != 'k' && c != '.') {
            return Err(format!("row {} is not five of 'k' and '.'", number).into());
        }
    }
    if rows.is_empty() || rows.len() != boards.saturating_mul(5) {
        return Err(format!("{} rows for {} board(s) of 5", rows.len(), boards).into());
    }
    let mut output = BufWriter::new(io::stdout());
    for board in rows.chunks(5) {
        let verdict = if is_valid(board) { "valid" } else { "invalid" };
        writeln!(output, "{}", verdict)?;
    }
    Ok(output.flush()?)
}

fn main() {
    if let Err(error) = run() {
        // Unlike `eprintln!`, this cannot panic.
        let _ = writeln!(io::stderr(), "nineknights: {}", error);
        std::process::exit(2);
    }
}
