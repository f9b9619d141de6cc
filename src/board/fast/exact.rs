//! The fastest path: five rows of `k` and `.`, with nothing else but their line ends.

use super::layout::load;
use crate::board::{Board, SIDE, TOP_ROW};

const LF_ROW_BYTES: usize = SIDE + 1;
const CRLF_ROW_BYTES: usize = SIDE + 2;

/// Boards are checked in blocks of this many, which fill a whole number of vector registers.
const BLOCK_BOARDS: usize = 16;
const MAX_BLOCK_BYTES: usize = BLOCK_BOARDS * SIDE * CRLF_ROW_BYTES;

/// Adds boards from the start of `text`. Returns how many boards and bytes it took.
pub fn take(text: &[u8], at_most: usize, boards: &mut Vec<Board>) -> (usize, usize) {
    match text.get(SIDE) {
        Some(b'\n') if at_most > 0 => Exact::<LF_ROW_BYTES>::take(text, at_most, boards),
        Some(b'\r') if at_most > 0 => Exact::<CRLF_ROW_BYTES>::take(text, at_most, boards),
        _ => (0, 0),
    }
}

struct Exact<const ROW_BYTES: usize>;

impl<const ROW_BYTES: usize> Exact<ROW_BYTES> {
    const BYTES: usize = SIDE * ROW_BYTES;
    const EMPTY: [u8; MAX_BLOCK_BYTES] = Self::rows_of(b'.');
    const FULL: [u8; MAX_BLOCK_BYTES] = Self::rows_of(b'k');

    fn take(text: &[u8], at_most: usize, boards: &mut Vec<Board>) -> (usize, usize) {
        let allowed = &text[..text.len().min(at_most.saturating_mul(Self::BYTES))];
        let mut taken = Self::take_by::<BLOCK_BOARDS>(allowed, boards);
        taken += Self::take_by::<1>(&allowed[taken * Self::BYTES..], boards);
        (taken, taken * Self::BYTES)
    }

    fn take_by<const BOARDS: usize>(text: &[u8], boards: &mut Vec<Board>) -> usize {
        let before = boards.len();
        let blocks = text.chunks_exact(BOARDS * Self::BYTES);
        for block in blocks.take_while(|block| Self::is_exact(block)) {
            let board = |index| Self::board(&block[index * Self::BYTES..][..Self::BYTES]);
            boards.extend((0..BOARDS).map(board));
        }
        boards.len() - before
    }

    /// Whether each byte matches the byte in its place in either empty or full boards.
    fn is_exact(text: &[u8]) -> bool {
        // A quick test that most other forms fail: the block must end with a line end.
        let last_line_end = text.len() - 1;
        let bytes = text.iter().zip(&Self::EMPTY).zip(&Self::FULL);
        // With no early exit, the compiler compares many bytes at once.
        text[last_line_end] == b'\n'
            && bytes.fold(true, |all, ((byte, empty), full)| {
                all & ((byte == empty) | (byte == full))
            })
    }

    fn board(text: &[u8]) -> Board {
        // 'k' is odd and '.' is even, so the low bits of a row are already a board's top row.
        let rows = (0..SIDE).map(|row| (Self::word_at(text, row * ROW_BYTES) & TOP_ROW) << row);
        Board(rows.sum())
    }

    /// Eight bytes from `start` in one load, with zeros past the end of the board.
    fn word_at(text: &[u8], start: usize) -> u64 {
        let from = start.min(Self::BYTES - 8);
        load(text, from) >> (8 * (start - from))
    }

    const fn rows_of(square: u8) -> [u8; MAX_BLOCK_BYTES] {
        let mut text = [square; MAX_BLOCK_BYTES];
        let mut start = 0;
        while start + ROW_BYTES <= text.len() {
            // With LF alone, the second write replaces the first.
            text[start + SIDE] = b'\r';
            text[start + ROW_BYTES - 1] = b'\n';
            start += ROW_BYTES;
        }
        text
    }
}
