//! Chat tools copy an emoji as its name, `:horse:`. This makes it one symbol again.

use crate::board::alphabet::{distinct, is_frame};

/// Unicode leaves the 65,536 code points from here on to private use.
const FIRST_PRIVATE_SYMBOL: u32 = 0xF_0000;

/// The line with one symbol for each name.
pub fn restore(line: &str) -> String {
    // This only saves time on prose.
    if !line.contains(':') {
        return line.to_owned();
    }
    line.split_inclusive(is_frame).map(restore_word).collect()
}

/// Colons pair up from the right, as the first may end a label. If some pair holds no name,
/// they all serve another purpose: `x:.:x:.:x`.
fn restore_word(word: &str) -> String {
    let colons: Vec<usize> = word.match_indices(':').map(|(at, _)| at).collect();
    let mut restored = word.to_owned();
    for pair in colons.rchunks_exact(2) {
        let (before, name) = (&word[..pair[0]], &word[pair[0] + 1..pair[1]]);
        if !is_name(name) || is_field(before, name) {
            return word.to_owned();
        }
        restored.replace_range(pair[0]..=pair[1], &symbol(name));
    }
    restored
}

/// Such as `white_large_square` or `+1`, but not `-` or `N`.
fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || matches!(c, '_' | '+' | '-');
    text.chars().all(is_allowed)
        && text.contains(|c: char| c.is_alphanumeric() && !c.is_uppercase())
}

/// Whether the colon only parts two numbers (`10:15:05`) or two words (`yes:no:no`).
/// One repeated letter is no word, but may be empty squares: `oo:horse:oo`.
fn is_field(before: &str, name: &str) -> bool {
    let letters = before.chars().rev().take_while(|c| c.is_alphanumeric());
    let is_word = distinct(&letters.collect::<Vec<_>>()).len() > 1;
    is_word || (before.ends_with(char::is_numeric) && name.starts_with(char::is_numeric))
}

/// Any symbol will do, if it is the same for the same name. A name of one letter is that
/// letter, so `.:x:.:x:.` is the same row whether its colons name emoji or divide cells.
fn symbol(name: &str) -> String {
    if name.len() == 1 {
        return name.to_owned();
    }
    let mix = |hash: u16, byte: u8| hash.wrapping_mul(31).wrapping_add(byte.into());
    let hash = name.to_lowercase().bytes().fold(0, mix);
    char::from_u32(FIRST_PRIVATE_SYMBOL + u32::from(hash))
        .into_iter()
        .collect()
}
