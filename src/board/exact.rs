//! The fast path: boards in the exact form that judges send.

use super::{Board, SIDE};

const ROW_BYTES: usize = SIDE + 1;
/// Five rows of `k` and `.`, each ended by LF.
pub const BYTES: usize = SIDE * ROW_BYTES;

/// The text of each of the 32 possible rows, as one word.
const ROWS: [u64; 1 << SIDE] = {
    let mut rows = [u64::from_le_bytes(*b".....\n\0\0"); 1 << SIDE];
    let mut index = 0;
    while index < rows.len() * SIDE {
        let (row, column) = (index / SIDE, index % SIDE);
        if row >> column & 1 == 1 {
            rows[row] += ((b'k' - b'.') as u64) << (8 * column);
        }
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
        let word = word_at(bytes, row * ROW_BYTES);
        // 'k' is odd and '.' is even, so the low bits tell which row this must be.
        let guess = (word & LOW_BITS).wrapping_mul(GATHER) >> 59;
        differences |= word ^ ROWS[guess as usize];
        knights |= guess << (row * SIDE);
    }
    // The top two bytes of each word belong to the next row.
    (differences << 16 == 0).then_some(Board(knights as u32))
}

/// Eight bytes from `start` in one load, with zeros past the end of the board.
fn word_at(bytes: &[u8], start: usize) -> u64 {
    let from = start.min(BYTES - 8);
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[from..from + 8]);
    u64::from_le_bytes(word) >> (8 * (start - from))
}
