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
// and `input` only read input. To save room, their lines are run together,
// and only `rules` keeps its comments.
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
/// declarations catches some of that. A file's tests come last, so that they can be cut off,
/// and no comment shares a line with code, as lines are joined.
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
    ("drawing", include_str!("board/text/drawing.rs")),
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

/// Judges take up to 64 KiB. Room is saved here, so that the source need not save any.
fn joined() -> String {
    let mut file = OUTLINE.to_owned();
    for &(name, source) in MODULES {
        let code = source.split("#[cfg(test)]").next().unwrap_or(source);
        let lines = code.lines();
        let printed: String = match name {
            // These two are what a person reads.
            "rules" => code.to_owned(),
            "board" => lines
                .filter(is_code)
                .flat_map(|line| [line, "\n"])
                .collect(),
            _ => lines.filter(is_code).flat_map(run_on).collect(),
        };
        let inlined = format!("mod {name} {{\n{}\n}} // mod {name}\n", printed.trim());
        file = file.replacen(&format!("mod {name};"), &inlined, 1);
    }
    file
}

fn is_code(line: &&str) -> bool {
    !line.trim_start().starts_with("//")
}

/// A line, and what joins it to the next. Only a blank line starts a new one.
fn run_on(line: &str) -> [&str; 2] {
    let code = line.trim_start();
    match code.chars().next_back() {
        None => ["", "\n"],
        // A string goes on in the next line.
        Some('\\') => [code.trim_end_matches('\\'), ""],
        Some('{' | '}' | '(' | ',' | ';') => [code, ""],
        Some(_) => [code, " "],
    }
}
