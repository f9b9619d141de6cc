//! What the full submission has in place of `fast`. It leaves every line to the parser.

use crate::board::Board;
use crate::board::grammar::Grammar;
use crate::board::lines::Lines;

#[derive(Default)]
pub struct FastPaths {}

impl FastPaths {
    pub fn take(
        &mut self,
        _chunk: &[u8],
        _offset: usize,
        _lines: &mut Lines,
        _grammar: &mut Grammar,
        _boards: &mut Vec<Board>,
    ) -> Option<usize> {
        None
    }
}
