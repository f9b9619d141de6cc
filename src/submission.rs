//! Joins the source that this command runs into one file for an online judge.

// Compiled with the tests only so that rustfmt and clippy see it.
#[cfg(test)]
#[clippy::msrv = "1.63"]
#[expect(dead_code)]
mod judge;

const HEADER: &str = concat!(
    "// Nine Knights: exactly nine knights on a 5x5 board, none attacking another.\n",
    "//\n",
    "// Made by `nineknights --submission`, version ",
    env!("CARGO_PKG_VERSION"),
    ", from the modules that the\n",
    "// command itself runs. Compile it with `rustc -O main.rs`: Rust 1.63 or later,\n",
    "// any edition, no crates.\n",
);

const MAIN: &str = include_str!("submission/judge.rs");

/// The shared modules by name, each after the one that declares it.
const MODULES: &[(&str, &str)] = &[
    ("board", include_str!("board.rs")),
    ("draft", include_str!("board/draft.rs")),
    ("error", include_str!("board/error.rs")),
    ("exact", include_str!("board/exact.rs")),
    ("lines", include_str!("board/lines.rs")),
    ("parser", include_str!("board/parser.rs")),
    ("reader", include_str!("board/reader.rs")),
    ("syntax", include_str!("board/syntax.rs")),
    ("wording", include_str!("board/wording.rs")),
    ("rules", include_str!("rules.rs")),
];

pub fn source() -> String {
    let root = format!("{HEADER}\n{MAIN}\nmod rules;\nmod board;\n");
    MODULES.iter().fold(root, |file, (name, source)| {
        let code = source
            .split("#[cfg(test)]")
            .next()
            .unwrap_or(source)
            .trim_end();
        // Indenting the modules would push the file past 32 KiB.
        let inlined = format!("mod {name} {{\n{code}\n}} // mod {name}\n");
        file.replacen(&format!("mod {name};"), &inlined, 1)
    })
}
