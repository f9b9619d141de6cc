//! One Rust file for an online judge: a short one, or this command's own reader and rules.

// Compiled only so that rustfmt and clippy see them. Clippy checks no `msrv` in test code.
#[clippy::msrv = "1.63"]
#[expect(dead_code)]
mod full;
#[clippy::msrv = "1.36"]
#[expect(dead_code)]
mod short;

mod packing;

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
            Submission::Full => full_file(),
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
// For a judge's plain input, the 60 lines that `nineknights --submission=short`
// prints are enough. This file also reads frames and text around the boards.
//
// The answer is `rules`, just below, and the set of squares that it works on:
// `board::Board`, whose `reach` moves the knights. The modules within `board`
// and `input` only read input. To save room, they are printed without comments
// or needless white space.
//
// Made by `nineknights --submission`, version ",
    env!("CARGO_PKG_VERSION"),
    ", from the command's own
// modules, less its fast paths and some advice in its errors. Compile it with
// `rustc -O main.rs`: Rust 1.63 or later, any edition, no crates.

// Parts of these modules serve only the command.
#![allow(dead_code, unused_imports)]

mod rules;
",
    include_str!("submission/full.rs"),
    "\nmod board;\nmod input {\npub mod reader;\n}\n"
);

/// The modules of the full file, each after the one that declares it.
///
/// Judges' compilers are old. So these use std alone, ASCII alone, and only what Rust 1.63
/// takes in every edition: no `let ... else`, `IsTerminal`, `use core::...`, `TryFrom`
/// without an import, `gen` as a name, or `env!("CARGO_...")`. The `clippy::msrv` on their
/// declarations catches some of that. A file's tests come last, so that they can be cut off,
/// as does code that only the command runs.
const MODULES: &[(&str, &str)] = &[
    ("board", include_str!("board.rs")),
    ("alphabet", include_str!("board/alphabet.rs")),
    ("error", include_str!("board/error.rs")),
    // No judge's list is long enough for the fast paths to earn their room.
    ("fast", include_str!("board/fast/stand_in.rs")),
    ("grammar", include_str!("board/grammar.rs")),
    ("blame", include_str!("board/grammar/blame.rs")),
    ("faults", include_str!("board/grammar/faults.rs")),
    ("groups", include_str!("board/grammar/groups.rs")),
    ("spoilt_row", include_str!("board/grammar/spoilt_row.rs")),
    // A judge shows no errors, so they need no hints, and their advice can be plain.
    ("hints", include_str!("board/grammar/hints/stand_in.rs")),
    ("lines", include_str!("board/lines.rs")),
    ("parser", include_str!("board/parser.rs")),
    ("row", include_str!("board/row.rs")),
    ("advice", include_str!("board/row/advice/stand_in.rs")),
    ("among_words", include_str!("board/row/among_words.rs")),
    ("side_by_side", include_str!("board/side_by_side.rs")),
    ("text", include_str!("board/text.rs")),
    ("coded", include_str!("board/text/coded.rs")),
    ("drawing", include_str!("board/text/drawing.rs")),
    ("emoji", include_str!("board/text/emoji.rs")),
    ("encoding", include_str!("board/text/encoding.rs")),
    ("grid", include_str!("board/text/grid.rs")),
    ("line", include_str!("board/text/line.rs")),
    ("lookalike", include_str!("board/text/lookalike.rs")),
    ("markup", include_str!("board/text/markup.rs")),
    ("mixed", include_str!("board/text/mixed.rs")),
    ("mistyped_row", include_str!("board/text/mistyped_row.rs")),
    ("whole_board", include_str!("board/text/whole_board.rs")),
    ("readings", include_str!("board/text/readings.rs")),
    ("reader", include_str!("input/reader.rs")),
    ("rules", include_str!("rules.rs")),
];

/// The line at which a file's code for the command alone starts.
const COMMAND_ONLY: &str = "// The full submission ends this file here.";

fn full_file() -> String {
    let mut file = OUTLINE.to_owned();
    for &(name, source) in MODULES {
        let inlined = format!("mod {name} {{\n{}\n}}", printed(name, source));
        file = file.replacen(&format!("mod {name};"), &inlined, 1);
    }
    file
}

/// Drops what the compiler does not need, as the whole file must fit in a judge's 64 KiB.
fn printed(name: &str, source: &str) -> String {
    let code = submitted_part(source);
    let text = match name {
        // These two are what a person reads.
        "rules" => code.to_owned(),
        "board" => without_comment_lines(code),
        _ => packing::packed(code),
    };
    text.trim().to_owned()
}

/// The source above its tests, and above any code for the command alone.
fn submitted_part(source: &str) -> &str {
    let code = source.split("#[cfg(test)]").next().unwrap_or(source);
    code.split(COMMAND_ONLY).next().unwrap_or(code)
}

fn without_comment_lines(code: &str) -> String {
    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    code.lines().filter(is_code).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests;
