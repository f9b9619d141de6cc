//! Keeps the README's examples true.

use std::path::Path;

use assert_cmd::assert::Assert;
use predicates::str::starts_with;

use crate::helpers::*;

/// The code blocks in this language, with LF line ends whatever the checkout has.
fn blocks(language: &str) -> impl Iterator<Item = String> {
    let blocks = include_str!("../../README.md").split("```");
    blocks.filter_map(move |block| Some(block.strip_prefix(language)?.trim_end().replace('\r', "")))
}

fn shell(folder: &Path, script: &str) -> Assert {
    command("sh")
        .args(["-c", &format!("exec 2>&1; {script}")])
        .current_dir(folder)
        .env("PATH", path_with_program())
        .assert()
}

#[test]
#[cfg(target_os = "linux")]
fn every_console_example_prints_what_it_shows() {
    let folder = folder("readme");
    // The examples write files, so they run in a copy, with LF whatever the checkout has.
    let copy = "cp -R \"$0\"/. . && sed -i 's/\\r$//' *.txt answers/*.txt";
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");
    command("sh")
        .args(["-c", copy, samples])
        .current_dir(&folder)
        .assert()
        .prints("");
    let sessions: String = blocks("console").collect();
    assert!(sessions.contains("\n$ nineknights --explain sample1.txt\n"));

    for example in sessions.split("\n$ ").skip(1) {
        let example = format!("{example}\n");
        let (command_line, shown) = example.split_once('\n').unwrap();
        shell(&folder, command_line).stdout(shown.to_owned());
    }
}

#[test]
fn a_solver_that_reads_a_count_can_be_tested() {
    let folder = folder("readme-count");
    let example = blocks("sh").find(|block| block.contains("--test-solver sh -c"));
    let example = example.expect("the README has a command that adds a count");
    let test = |answer: &str| {
        let solver = format!("#!/bin/sh\nread count && test $count = 1 || exit 1\n{answer}");
        let build = format!("echo '{solver}' > a.out && chmod +x a.out");
        shell(&folder, &format!("{build} && {example}"))
    };

    test("nineknights").prints("all 81 boards pass\n");
    let never_counts =
        r#"nineknights --explain | grep -q " attacks " && echo invalid || echo valid"#;
    test(never_counts)
        .code(1)
        .stdout(starts_with("65-knights-0: wrong answer\n"));
}
