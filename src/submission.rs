//! Joins the source that this command runs into one file for an online judge.

// Compiled with the tests only so that rustfmt and clippy see it.
#[cfg(test)]
#[clippy::msrv = "1.63"]
#[expect(dead_code)]
mod main;

/// The file's top level, in which each `mod name;` is then filled in.
const OUTLINE: &str = concat!(
    "\
// Nine Knights: exactly nine knights on a 5x5 board, none attacking another.
//
// `rules`, just below, is the answer. The rest only reads input.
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
    include_str!("submission/main.rs"),
    "\nmod board;"
);

/// The shared modules by name, each after the one that declares it.
const MODULES: &[(&str, &str)] = &[
    ("board", include_str!("board.rs")),
    ("alphabet", include_str!("board/alphabet.rs")),
    ("error", include_str!("board/error.rs")),
    ("exact", include_str!("board/exact.rs")),
    ("lines", include_str!("board/lines.rs")),
    ("parser", include_str!("board/parser.rs")),
    ("reader", include_str!("board/reader.rs")),
    ("squares", include_str!("board/squares.rs")),
    ("syntax", include_str!("board/syntax.rs")),
    ("wording", include_str!("board/wording.rs")),
    ("rules", include_str!("rules.rs")),
];

/// Going by lines gives LF line ends, whatever the checkout has.
pub fn source() -> String {
    let mut file: String = OUTLINE.lines().map(whole).collect();
    for &(name, source) in MODULES {
        let lines = source.lines().take_while(|&line| line != "#[cfg(test)]");
        let code: String = match name {
            "rules" | "board" => lines.map(whole).collect(),
            _ => lines.filter_map(condensed).collect(),
        };
        let inlined = format!("mod {name} {{\n{}\n}} // mod {name}\n", code.trim_end());
        file = file.replacen(&format!("mod {name};"), &inlined, 1);
    }
    file
}

fn whole(line: &str) -> String {
    format!("{line}\n")
}

/// To stay under 32 KiB, what only reads input has tabs, and no comment but its heading.
fn condensed(line: &str) -> Option<String> {
    let code = line.trim_start_matches("    ");
    let tabs = "\t".repeat((line.len() - code.len()) / 4);
    (!code.starts_with("//") || code.starts_with("//!")).then(|| tabs + &whole(code))
}
