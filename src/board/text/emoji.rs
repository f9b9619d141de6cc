//! Chat tools copy an emoji as its name, `:horse:`. This makes it one symbol again.

use std::borrow::Cow;

use crate::board::SIDE;
use crate::board::alphabet::is_frame;

/// Unicode leaves the 65,536 code points from here on to private use.
const FIRST_PRIVATE_SYMBOL: u32 = 0xF_0000;

/// The line with one symbol for each name.
pub fn restore(line: &str) -> String {
    // This only saves time on prose.
    if !line.split(':').skip(1).any(is_name) {
        return line.to_owned();
    }
    line.split_inclusive(is_frame).map(restore_word).collect()
}

/// Colons pair up from the right, as the first may end a label. If some pair holds no name,
/// they all serve another purpose: `x:.:x:.:x` or `10:15:05`.
fn restore_word(word: &str) -> Cow<'_, str> {
    let colons: Vec<usize> = word.match_indices(':').map(|(at, _)| at).collect();
    let mut restored = Cow::from(word);
    for pair in colons.rchunks_exact(2) {
        let (before, name) = (&word[..pair[0]], &word[pair[0] + 1..pair[1]]);
        let is_time = before.ends_with(char::is_numeric) && name.starts_with(char::is_numeric);
        if is_time || !is_name(name) {
            return word.into();
        }
        let symbol = symbol(name).to_string();
        restored.to_mut().replace_range(pair[0]..=pair[1], &symbol);
    }
    restored
}

/// Such as `white_large_square` or `+1`, but not `-` or `N`.
fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || matches!(c, '_' | '+' | '-');
    text.chars().all(is_allowed)
        && text.contains(|c: char| c.is_alphanumeric() && !c.is_uppercase())
}

/// Any symbol will do, if it is the same for the same name.
fn symbol(name: &str) -> char {
    let mix = |hash: u16, byte: u8| hash.wrapping_mul(31).wrapping_add(byte.into());
    let hash = name.to_lowercase().bytes().fold(0, mix);
    char::from_u32(FIRST_PRIVATE_SYMBOL + u32::from(hash)).expect("it is a code point")
}

/// Whether what passes for names may instead be five cells that colons divide or enclose:
/// `yes:no:no:yes:no` or `:x::x:`. Longer names that touch are just emoji: `:tada::tada:`.
pub fn may_be_cells(line: &str) -> bool {
    line.split(is_frame).any(|word| {
        let cells = word.split(':');
        let are_letters = cells.clone().all(|cell| cell.len() <= 1);
        (SIDE..=SIDE + 2).contains(&cells.count()) && (are_letters || !word.contains("::"))
    })
}
