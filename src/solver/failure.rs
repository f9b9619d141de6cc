//! What a person is shown of the board that a solver failed.

use anstream::adapter::strip_str;
use anyhow::Result;

use super::process::LEFT_OUT;
use crate::board::{Board, escaped};
use crate::{explain, rules};

const OUTPUT_LINES: usize = 16;
/// Enough that the end alone holds a whole report from a sanitizer.
const ERROR_LINES: usize = 100;
/// Counts bytes as they are shown, so that no alphabet or escape makes a report larger.
const LINE_BYTES: usize = 160;

pub fn describe(how: &str, board: Board, output: &[u8], errors: &[u8]) -> Result<String> {
    // Standard output keeps its escape sequences, as they make an answer wrong.
    let output = excerpt(&String::from_utf8_lossy(output), OUTPUT_LINES, |_| false);
    let errors = without_escape_sequences(&String::from_utf8_lossy(errors));
    let errors = excerpt(&errors, ERROR_LINES, |character| character == '\t');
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

/// Drops colours and the like line by line, so that an unfinished sequence hides no later line.
/// Only lines with `ESC [` are stripped. A stray ESC or NUL is a clue to a read off the board,
/// and stripping would drop it, with the text that follows an ESC.
fn without_escape_sequences(text: &str) -> String {
    // Room for the text and a last newline, as a string that grows doubles its memory.
    let mut plain = String::with_capacity(text.len() + 1);
    for line in text.split('\n') {
        match line.contains("\x1b[") {
            true => plain.extend(strip_str(line)),
            false => plain.push_str(line),
        }
        plain.push('\n');
    }
    plain
}

/// The start and the end of a stream, safe to print on a terminal.
fn excerpt(stream: &str, most_lines: usize, is_kept: fn(char) -> bool) -> String {
    let text = stream.trim_ascii_end();
    if text.is_empty() {
        return "(blank)\n".to_owned();
    }
    let excess = text.lines().count().saturating_sub(most_lines);
    // The end gets more, as a crash's report may come after the solver's own trace.
    let start = text.lines().take(most_lines / 4);
    let end = text.lines().skip(most_lines / 4 + excess);
    let lines = start.chain((excess > 0).then_some(LEFT_OUT)).chain(end);
    let shown = |line| shortened(escaped(line, is_kept)) + "\n";
    lines.map(shown).collect()
}

/// The start and the end of a line that is too long.
fn shortened(mut line: String) -> String {
    if line.len() > LINE_BYTES {
        let kept = (LINE_BYTES - LEFT_OUT.len()) / 2;
        let boundary = |at| (at..).find(|&at| line.is_char_boundary(at)).unwrap_or(at);
        line.replace_range(boundary(kept)..boundary(line.len() - kept), LEFT_OUT);
    }
    line
}
