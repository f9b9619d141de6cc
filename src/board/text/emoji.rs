//! An emoji may be several characters, and chat tools copy one as its name (`:horse:`) or as a
//! tag (`<:horse:1234>`). This makes each one symbol again.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::board::SIDE;
use crate::board::alphabet::{is_frame, is_invisible, symbols};

/// Unicode leaves the 65,536 code points from here on to private use.
const FIRST_PRIVATE_SYMBOL: u32 = 0xF_0000;
/// From this arrow on, a character that is no letter or punctuation may be an emoji.
const FIRST_PICTURE: char = '\u{2190}';
/// Slack calls these `:skin-tone-2:` to `:skin-tone-6:`.
const SKIN_TONES: RangeInclusive<char> = '\u{1f3fb}'..='\u{1f3ff}';
/// Two of these make a flag.
const FLAG_LETTERS: RangeInclusive<char> = '\u{1f1e6}'..='\u{1f1ff}';
/// This draws a key around the character before it.
const KEYCAP: char = '\u{20e3}';
/// This makes one emoji of those on either side.
const JOINER: char = '\u{200d}';

/// The line with one symbol for each emoji.
pub fn restore(line: &str) -> String {
    let mut line = line.to_owned();
    // The two tests only save time on prose.
    let may_be_named = |part: &str| is_name(part) || part.contains('>');
    if line.split(':').skip(1).any(may_be_named) {
        line = line.split_inclusive('>').map(restore_tag).collect();
        line = line.split_inclusive(is_frame).map(restore_word).collect();
    }
    if !line.is_ascii() && line.contains(is_part) {
        line = join_parts(&line);
    }
    line
}

/// Discord's tag, `<:horse:1234>` or if animated `<a:horse:1234>`, at the end of the text.
fn restore_tag(text: &str) -> Cow<'_, str> {
    let (before, tag) = text.rsplit_once('<').unwrap_or_default();
    match tag.split(':').collect::<Vec<_>>()[..] {
        ["" | "a", _name, id] if id.trim_start_matches(char::is_numeric) == ">" => {
            format!("{before}{}", symbol(tag)).into()
        }
        _ => text.into(),
    }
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
        let symbol = skin_tone(name).unwrap_or_else(|| symbol(name)).to_string();
        restored.to_mut().replace_range(pair[0]..=pair[1], &symbol);
    }
    restored
}

/// Such as `white_large_square` or `+1`, but not `-`, `N` or the knight `k`.
fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || matches!(c, '_' | '+' | '-');
    text.chars().all(is_allowed)
        && text.contains(|c: char| c.is_alphanumeric() && !c.is_uppercase())
        && text != "k"
}

fn skin_tone(name: &str) -> Option<char> {
    let number: usize = name.strip_prefix("skin-tone-")?.parse().ok()?;
    SKIN_TONES.clone().nth(number.checked_sub(2)?)
}

/// The parts that `join_parts` knows. England's flag has none: it adds only invisible characters
/// to a black flag, so it is not told from Scotland's.
fn is_part(c: char) -> bool {
    matches!(c, KEYCAP | JOINER) || SKIN_TONES.contains(&c) || FLAG_LETTERS.contains(&c)
}

/// Each later part changes the symbol, as the knights may differ from the rest only in that part.
fn join_parts(line: &str) -> String {
    let mut joined = String::new();
    // The last visible character, and where it is in `joined`.
    let (mut last, mut start) = (' ', 0);
    for part in line.chars() {
        if is_invisible(part) {
            joined.push(part);
            continue;
        }
        if continues(last, part, joined.ends_with(JOINER)) {
            joined.truncate(start);
            last = symbol(&format!("{last}{part}"));
        } else {
            (last, start) = (part, joined.len());
        }
        joined.push(last);
    }
    joined
}

/// Whether `part` belongs to the same emoji as the character before it.
fn continues(before: char, part: char, is_joined: bool) -> bool {
    let is_picture = |c: char| c >= FIRST_PICTURE && !c.is_alphanumeric() && !is_frame(c);
    part == KEYCAP
        || (FLAG_LETTERS.contains(&before) && FLAG_LETTERS.contains(&part))
        || (is_picture(before) && (SKIN_TONES.contains(&part) || (is_joined && is_picture(part))))
}

/// Any symbol will do, if it is the same for the same emoji.
fn symbol(emoji: &str) -> char {
    let mix = |hash: u16, byte: u8| hash.wrapping_mul(31).wrapping_add(byte.into());
    let hash = emoji.to_lowercase().bytes().fold(0, mix);
    char::from_u32(FIRST_PRIVATE_SYMBOL + u32::from(hash)).expect("it is a code point")
}

/// Whether what passes for emoji may instead be five cells.
pub fn may_be_cells(line: &str) -> bool {
    line.split(is_frame).any(is_row_with_colons) || line.split(' ').any(is_row_of_parts)
}

/// Colons may divide or enclose the cells: `yes:no:no:yes:no` or `:x::x:`. Longer names that
/// touch are just emoji: `:tada::tada:`.
fn is_row_with_colons(word: &str) -> bool {
    let cells = word.split(':');
    let are_letters = cells.clone().all(|cell| cell.len() <= 1);
    (SIDE..=SIDE + 2).contains(&cells.count()) && (are_letters || !word.contains("::"))
}

/// By itself, a skin tone shows as a coloured square, and half a flag as a letter.
fn is_row_of_parts(word: &str) -> bool {
    symbols(word).len() == SIDE && join_parts(word) != word
}
