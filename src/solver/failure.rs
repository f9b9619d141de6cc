//! What a person is shown of the board that a solver failed.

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
    let output = excerpt(output, OUTPUT_LINES, |_| false);
    let errors = excerpt(errors, ERROR_LINES, |character| character == '\t');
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

/// The start and the end of a stream, safe to print on a terminal.
fn excerpt(stream: &[u8], most_lines: usize, is_kept: fn(char) -> bool) -> String {
    let text = String::from_utf8_lossy(stream.trim_ascii_end());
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
