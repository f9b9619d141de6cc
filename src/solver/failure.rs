//! What a person is shown of the board that a solver failed.

use anyhow::Result;

use crate::board::{Board, escaped};
use crate::{explain, rules};

/// A report shows the end of each stream, within both of these.
const SHOWN_LINES: usize = 16;
const SHOWN_CHARACTERS: usize = 1200;

pub fn describe(how: &str, board: Board, output: &[u8], errors: &[u8]) -> Result<String> {
    let (output, errors) = (end_of(output), end_of(errors));
    let mut expected = rules::judge(board).line().as_bytes().to_vec();
    explain::write(&mut expected, board, false)?;
    let expected = String::from_utf8(expected)?;
    Ok(format!(
        "{how}\n\n\
         input:\n{board}\n\
         standard output:\n{output}\n\
         standard error:\n{errors}\n\
         expected:\n{expected}"
    ))
}

/// The last lines of a stream, safe to print on a terminal.
fn end_of(stream: &[u8]) -> String {
    let text = String::from_utf8_lossy(stream.trim_ascii_end());
    let hidden_lines = text.lines().count().saturating_sub(SHOWN_LINES);
    let lines = text.lines().skip(hidden_lines);
    let end: String = lines.map(|line| escaped(line, |_| false) + "\n").collect();
    let hidden_characters = end.chars().count().saturating_sub(SHOWN_CHARACTERS);
    let note = match hidden_lines + hidden_characters {
        0 if end.is_empty() => "(blank)\n",
        0 => "",
        _ => "(only the end is shown)\n",
    };
    note.chars()
        .chain(end.chars().skip(hidden_characters))
        .collect()
}
