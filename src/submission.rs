//! One Rust file for an online judge: a short one, or this command's own reader and rules.

// Compiled only so that rustfmt and clippy see them. Clippy checks no `msrv` in test code.
#[clippy::msrv = "1.63"]
#[expect(dead_code)]
mod full;
#[clippy::msrv = "1.36"]
#[expect(dead_code)]
mod short;

use clap::ValueEnum;

#[derive(Clone, Copy, ValueEnum)]
pub enum Submission {
    Short,
    Full,
}

impl Submission {
    pub fn source(self) -> String {
        let source = match self {
            Submission::Short => include_str!("submission/short.rs").to_owned(),
            Submission::Full => joined(),
        };
        // A Windows checkout has CRLF.
        source.replace("\r\n", "\n")
    }
}

/// The full file's top level, in which each `mod name;` is then filled in.
const OUTLINE: &str = concat!(
    "\
// Nine Knights: exactly nine knights on a 5x5 board, none attacking another.
//
// The answer is `rules`, just below, and the set of squares that it works on:
// `board::Board`, whose `reach` moves the knights. The modules within `board`
// and `input` only read input. To save room, the comments of `board` and
// `input` are left out.
//
// Made by `nineknights --submission`, version ",
    env!("CARGO_PKG_VERSION"),
    ", from the modules that the
// command itself runs. Compile it with `rustc -O main.rs`: Rust 1.63 or later,
// any edition, no crates.

// Parts of these modules serve only the command.
#![allow(dead_code, unused_imports)]

mod rules;
",
    include_str!("submission/full.rs"),
    "\nmod board;\nmod input {\npub mod reader;}\n"
);

/// The modules that the command shares with the full file, each after the one that
/// declares it.
///
/// Judges' compilers are old. So these use std alone, ASCII alone, and only what Rust 1.63
/// takes in every edition: no `let ... else`, `IsTerminal`, `use core::...`, `TryFrom`
/// without an import, `gen` as a name, or `env!("CARGO_...")`. The `clippy::msrv` on their
/// declarations catches some of that. A file's tests come last, so that they can be cut off.
const MODULES: &[(&str, &str)] = &[
    ("board", include_str!("board.rs")),
    ("alphabet", include_str!("board/alphabet.rs")),
    ("error", include_str!("board/error.rs")),
    ("fast", include_str!("board/fast.rs")),
    ("exact", include_str!("board/fast/exact.rs")),
    ("layout", include_str!("board/fast/layout.rs")),
    ("grammar", include_str!("board/grammar.rs")),
    ("faults", include_str!("board/grammar/faults.rs")),
    ("lines", include_str!("board/lines.rs")),
    ("parser", include_str!("board/parser.rs")),
    ("row", include_str!("board/row.rs")),
    ("side_by_side", include_str!("board/side_by_side.rs")),
    ("text", include_str!("board/text.rs")),
    ("encoding", include_str!("board/text/encoding.rs")),
    ("grid", include_str!("board/text/grid.rs")),
    ("line", include_str!("board/text/line.rs")),
    ("lookalike", include_str!("board/text/lookalike.rs")),
    ("mixed", include_str!("board/text/mixed.rs")),
    ("one_line", include_str!("board/text/one_line.rs")),
    ("readings", include_str!("board/text/readings.rs")),
    ("reader", include_str!("input/reader.rs")),
    ("rules", include_str!("rules.rs")),
];

fn joined() -> String {
    let mut file = with_tabs(OUTLINE);
    for &(name, source) in MODULES {
        let code = source.split("#[cfg(test)]").next().unwrap_or(source);
        let code = match name {
            // This is the part that a person reads, and tabs would skew its table of moves.
            "rules" => code.to_owned(),
            _ => with_tabs(&without_comment_lines(code)),
        };
        let inlined = format!("mod {name} {{\n{}\n}} // mod {name}\n", code.trim_end());
        file = file.replacen(&format!("mod {name};"), &inlined, 1);
    }
    file
}

/// Judges take up to 64 KiB, and a comment in the source should spend none of that.
fn without_comment_lines(code: &str) -> String {
    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    code.split_inclusive('\n').filter(is_code).collect()
}

/// Indents with tabs, which also saves room.
fn with_tabs(code: &str) -> String {
    let indent = |line: &str| {
        let levels = (line.len() - line.trim_start_matches("    ").len()) / 4;
        line.replacen("    ", "\t", levels)
    };
    code.split_inclusive('\n').map(indent).collect()
}
