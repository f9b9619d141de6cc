//! Printing Rust code in few bytes: the same tokens, without comments or needless white space.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// A line ends at its first chance past this many bytes. That leaves ample room below 1,024,
/// the most that a terminal on macOS is reported to keep of a pasted line.
const LONG_LINE: usize = 500;
/// Neighbours within one operator, or at the start of a comment.
const JOINING_PAIRS: [&str; 24] = [
    "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "&&", "||", "<<", ">>",
    "<-", "->", "=>", "::", "..", ".=", "//", "/*",
];

pub fn packed(code: &str) -> String {
    let tokens = flattened(code.parse().expect("the code is Rust"));
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    let (mut text, mut before) = (String::new(), "");
    for token in without_doc_comments(&tokens) {
        if before.ends_with(['{', '}', ',', ';']) && ends_in_long_line(&text) {
            text.push('\n');
        } else if would_join(before, token) {
            text.push(' ');
        }
        text.push_str(token);
        before = token;
    }
    text
}

/// The text of each token, brackets included. The lexer gives punctuation one character at a
/// time, so whatever touched in the source is put together again: `..=` or `&'a`.
fn flattened(stream: TokenStream) -> Vec<String> {
    let (mut tokens, mut touching) = (Vec::new(), String::new());
    for tree in stream {
        match tree {
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Parenthesis => ("(", ")"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::None => unreachable!("only a macro makes such a group"),
                };
                tokens.push(open.to_owned());
                tokens.extend(flattened(group.stream()));
                tokens.push(close.to_owned());
            }
            TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint => {
                touching.push(punct.as_char());
            }
            last => {
                tokens.push(format!("{touching}{last}"));
                touching.clear();
            }
        }
    }
    tokens
}

/// The lexer drops other comments, but turns these into attributes: `#[doc = "..."]`.
fn without_doc_comments<'a>(mut tokens: &[&'a str]) -> Vec<&'a str> {
    let mut kept = Vec::new();
    loop {
        tokens = match tokens {
            ["#", "[", "doc", "=", _, "]", rest @ ..] => rest,
            ["#", "!", "[", "doc", "=", _, "]", rest @ ..] => rest,
            [token, rest @ ..] => {
                kept.push(*token);
                rest
            }
            [] => return kept,
        };
    }
}

fn ends_in_long_line(text: &str) -> bool {
    let line_start = text.rfind('\n').map_or(0, |line_end| line_end + 1);
    text.len() - line_start > LONG_LINE
}

/// Whether two tokens would be read differently with no space between them.
fn would_join(before: &str, after: &str) -> bool {
    // A quote or `#` takes a word beside it for a prefix or suffix: `break'a` or `"a"as`.
    let is_word_like = |c: char| c.is_alphanumeric() || matches!(c, '_' | '"' | '\'' | '#');
    let make_word = before.ends_with(is_word_like) && after.starts_with(is_word_like);
    // A number may lose its point (`1. as`), or gain one (`pair.0 .1`).
    let is_number = before.starts_with(|c: char| c.is_ascii_digit());
    let change_number = is_number && (before.ends_with('.') || after == ".");
    let make_pair = |pair: &&str| before.ends_with(&pair[..1]) && after.starts_with(&pair[1..]);
    make_word || change_number || JOINING_PAIRS.iter().any(make_pair)
}
