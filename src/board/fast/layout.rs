//! The fast path for a list whose boards are all written alike, in any accepted form.
//!
//! A board fits a layout if its bytes differ from the layout's only in the squares.

use std::str;

use crate::board::alphabet::{ELLIPSIS, is_knight};
use crate::board::row::without_label;
use crate::board::{Board, SQUARES};

/// Ample for a diagram in box drawing.
const MAX_BYTES: usize = 4096;
const WORD: usize = 8;

/// The bytes of one board that the parser accepted, with its blank and ruled lines.
pub struct Layout {
    length: usize,
    words: Vec<Word>,
    /// The bits that turn a dot into a knight.
    flip: u64,
}

/// Eight bytes of a layout.
struct Word {
    start: usize,
    /// The bytes as they are on an empty board.
    empty: u64,
    /// The low bit of each byte that is a square.
    squares: u64,
    /// Multiplying by this moves those bits, side by side, into the top byte.
    gather: u64,
    squares_before: usize,
}

impl Layout {
    /// Fails if the span is long, has an ellipsis, whose three squares share its bytes, or has
    /// a code that passes for a square, as `ESC [ K` in a ruled line does.
    pub fn learn(span: &[u8]) -> Option<Layout> {
        let text = str::from_utf8(span).ok()?;
        let (mut squares, mut end) = (Vec::new(), 0);
        for line in text.split_inclusive(['\n', '\r']) {
            end += line.len();
            // The dot of `1.` is not a square.
            let body = end - without_label(line).len()..end;
            squares.extend(body.filter(|&at| span[at] == b'.' || is_knight(span[at].into())));
        }
        let length = span.len();
        if squares.len() != SQUARES || length > MAX_BYTES || text.contains(ELLIPSIS) {
            return None;
        }
        // The last word overlaps the one before.
        let starts = (0..length).step_by(WORD).map(|at| at.min(length - WORD));
        let words = starts.map(|at| Word::new(span, at, &squares)).collect();
        let flip = u64::from(b'.' ^ if text.contains('K') { b'K' } else { b'k' });
        Some(Layout {
            length,
            words,
            flip,
        })
    }

    /// Adds boards from the start of `text`. Returns how many boards and bytes it took.
    pub fn take(&self, text: &[u8], at_most: usize, boards: &mut Vec<Board>) -> (usize, usize) {
        let before = boards.len();
        let spans = text.chunks_exact(self.length).take(at_most);
        boards.extend(spans.map_while(|span| self.board(span)));
        let taken = boards.len() - before;
        (taken, taken * self.length)
    }

    fn board(&self, span: &[u8]) -> Option<Board> {
        let mut places = 0;
        for word in &self.words {
            let change = load(span, word.start) ^ word.empty;
            // A knight's byte is odd and a dot's is even. Nothing else may have changed.
            let knights = change & word.squares;
            if change != knights * self.flip {
                return None;
            }
            places |= knights.wrapping_mul(word.gather) >> 56 << word.squares_before;
        }
        Some(Board::from_places(places as u32))
    }
}

impl Word {
    fn new(span: &[u8], start: usize, all_squares: &[usize]) -> Word {
        let squares_before = all_squares.partition_point(|&at| at < start);
        let shifts = all_squares[squares_before..]
            .iter()
            .map(|at| 8 * (at - start));
        let (mut empty, mut squares, mut gather) = (load(span, start), 0, 0);
        for (index, shift) in shifts.take_while(|&shift| shift < 64).enumerate() {
            empty ^= u64::from(span[start + shift / 8] ^ b'.') << shift;
            squares |= 1 << shift;
            gather |= 1 << (56 + index - shift);
        }
        Word {
            start,
            empty,
            squares,
            gather,
            squares_before,
        }
    }
}

/// The eight bytes from `start`, with the first as the lowest.
pub fn load(text: &[u8], start: usize) -> u64 {
    let mut word = [0; WORD];
    word.copy_from_slice(&text[start..start + WORD]);
    u64::from_le_bytes(word)
}
