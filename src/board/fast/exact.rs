//! The fastest path: five rows of `k` and `.`, with nothing else but their line ends.

use super::layout::load;
use crate::board::{Board, SIDE, TOP_ROW};

// The bytes in a row with each line end.
const LF: usize = SIDE + 1;
const CRLF: usize = SIDE + 2;

/// So many boards fill a whole number of vector registers.
const BLOCK: usize = 16;
const MAX_BLOCK_BYTES: usize = BLOCK * SIDE * CRLF;

/// Adds up to `room` boards from the start of `text`. Returns how many, and their bytes.
pub fn take(text: &[u8], room: usize, boards: &mut Vec<Board>) -> (usize, usize) {
    match text.get(SIDE) {
        Some(b'\n') if room > 0 => Exact::<LF>::take(text, room, boards),
        Some(b'\r') if room > 0 => Exact::<CRLF>::take(text, room, boards),
        _ => (0, 0),
    }
}

struct Exact<const ROW_BYTES: usize>;

impl<const ROW_BYTES: usize> Exact<ROW_BYTES> {
    const BYTES: usize = SIDE * ROW_BYTES;
    const EMPTY: [u8; MAX_BLOCK_BYTES] = Self::rows_of(b'.');
    const FULL: [u8; MAX_BLOCK_BYTES] = Self::rows_of(b'k');

    fn take(text: &[u8], room: usize, boards: &mut Vec<Board>) -> (usize, usize) {
        let allowed = &text[..text.len().min(room.saturating_mul(Self::BYTES))];
        let mut taken = Self::take_by::<BLOCK>(allowed, boards);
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

    /// Whether each byte is as it would be in empty boards or in full ones.
    fn is_exact(text: &[u8]) -> bool {
        // Other forms, and blank lines between boards, seldom leave this line end in place.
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
