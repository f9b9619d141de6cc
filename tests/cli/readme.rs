//! Keeps the examples in the README and on the page on solvers true.

use std::path::Path;

use assert_cmd::assert::Assert;
use predicates::str::starts_with;

use crate::helpers::*;

const MANUAL: &str = include_str!("../../README.md");
const SOLVER_PAGE: &str = include_str!("../../src/solver/README.md");

// Ways for a solver to answer one `$board`.
const RIGHT: &str = "echo $board | nineknights";
const NEVER_COUNTS: &str =
    r#"echo $board | nineknights --explain | grep -q " attacks " && echo invalid || echo valid"#;
/// Too few knights spoil the next board's answer, as if an early exit had skipped a reset.
const KEEPS_STATE: &str = "
    test ${knights:-9} -lt 9 && echo invalid || echo $board | nineknights
    knights=$(echo $board | tr -cd k | wc -c)";

/// The code blocks in this language, with LF line ends whatever the checkout has.
fn blocks(page: &str, language: &str) -> impl Iterator<Item = String> {
    let blocks = page.split("```");
    blocks.filter_map(move |block| Some(block.strip_prefix(language)?.trim_end().replace('\r', "")))
}

/// The first `sh` block on the page on solvers that holds this text.
fn recipe(text: &str) -> String {
    blocks(SOLVER_PAGE, "sh")
        .find(|block| block.contains(text))
        .expect(text)
}

fn shell(folder: &Path, script: &str) -> Assert {
    command("sh")
        .args(["-c", &format!("exec 2>&1; {script}")])
        .current_dir(folder)
        .env("PATH", path_with_program())
        .assert()
}

/// Writes `a.out`, a solver that reads a count and runs `answer` on each board.
/// Like a solver that maps its input into memory, it needs a regular file.
fn build_solver(folder: &Path, answer: &str) {
    let solver = format!(
        "#!/bin/sh
        test -f /dev/stdin && read count || exit 1
        while test $((count -= 1)) -ge 0; do
            board=$(for _ in 1 2 3 4 5; do read row && echo $row; done)
            {answer}
        done"
    );
    let build = format!("echo '{solver}' > a.out && chmod +x a.out");
    shell(folder, &build).prints("");
}

// Only on Linux, as it uses GNU's `sed -i`: the BSDs and macOS read that flag differently.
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
    let sessions: String = blocks(MANUAL, "console").collect();
    assert!(sessions.contains("\n$ nineknights --explain sample1.txt\n"));

    for example in sessions.split("\n$ ").skip(1) {
        let example = format!("{example}\n");
        let (command_line, shown) = example.split_once('\n').unwrap();
        shell(&folder, command_line).stdout(shown.to_owned());
    }
}

#[test]
fn a_solver_that_reads_a_count_from_a_regular_file_can_be_tested() {
    let folder = folder("readme-count");
    let one_board_a_run = recipe("--test-solver sh -c");

    build_solver(&folder, RIGHT);
    shell(&folder, &one_board_a_run).prints("all 81 boards pass\n");

    build_solver(&folder, NEVER_COUNTS);
    shell(&folder, &one_board_a_run)
        .code(1)
        .stdout(starts_with("65-knights-0: wrong answer\n"));
}

#[test]
fn state_left_over_from_an_earlier_board_is_exposed() {
    let folder = folder("readme-state");
    let all_in_one_run = recipe("> all.in");

    build_solver(&folder, RIGHT);
    shell(&folder, &all_in_one_run).prints("wrote 81 boards to boards\n");

    build_solver(&folder, KEEPS_STATE);
    shell(&folder, &recipe("--test-solver sh -c")).prints("all 81 boards pass\n");
    // `65-knights-0` is the first with too few knights, and the valid board after it is 130th.
    shell(&folder, all_in_one_run.lines().last().unwrap())
        .stdout(starts_with("130c130\n< 130:invalid\n---\n> 130:valid\n"));
}
