//! The fast path: five rows of `k` and `.`, with nothing else but their line ends.

use super::{Board, SIDE};

// The line ends that it knows, as little-endian numbers.
pub const LF: u64 = 0x0A;
pub const CRLF: u64 = 0x0A0D;

pub struct Exact<const LINE_END: u64>;

impl<const LINE_END: u64> Exact<LINE_END> {
    const ROW_BYTES: usize = SIDE + if LINE_END == CRLF { 2 } else { 1 };
    pub const BYTES: usize = SIDE * Self::ROW_BYTES;

    /// The text of each of the 32 possible rows, as one word.
    const ROWS: [u64; 1 << SIDE] = {
        let mut rows = [LINE_END << (8 * SIDE); 1 << SIDE];
        let mut index = 0;
        while index < rows.len() * SIDE {
            let (row, column) = (index / SIDE, index % SIDE);
            rows[row] |= (b".k"[row >> column & 1] as u64) << (8 * column);
            index += 1;
        }
        rows
    };

    /// The board that these `BYTES` bytes spell, if they are in the exact form.
    pub fn board(bytes: &[u8]) -> Option<Board> {
        const LOW_BITS: u64 = 0x01_01_01_01_01;
        // Multiplying by this moves the low bit of byte n to bit 59 + n.
        const GATHER: u64 = 0x01_02_04_08_10 << 27;

        let (mut knights, mut differences) = (0, 0);
        for row in 0..SIDE {
            let word = Self::word_at(bytes, row * Self::ROW_BYTES);
            // 'k' is odd and '.' is even, so the low bits tell which row this must be.
            let guess = (word & LOW_BITS).wrapping_mul(GATHER) >> 59;
            differences |= word ^ Self::ROWS[guess as usize];
            knights |= guess << (row * SIDE);
        }
        // The top of each word belongs to the next row.
        (differences << (64 - 8 * Self::ROW_BYTES) == 0).then_some(Board(knights as u32))
    }

    /// Eight bytes from `start` in one load, with zeros past the end of the board.
    fn word_at(bytes: &[u8], start: usize) -> u64 {
        let from = start.min(Self::BYTES - 8);
        let mut word = [0; 8];
        word.copy_from_slice(&bytes[from..from + 8]);
        u64::from_le_bytes(word) >> (8 * (start - from))
    }
}
