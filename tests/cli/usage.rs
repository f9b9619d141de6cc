//! Verdicts, arguments and exit statuses.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::*;

#[test]
fn the_samples_get_their_verdicts_and_status_0() {
    for (number, board, verdict) in [
        (1, ATTACK, "invalid\n"),
        (2, VALID, "valid\n"),
        (3, EIGHT, "invalid\n"),
    ] {
        run(&[], board).prints(verdict);
        run(&[&format!("tests/samples/sample{number}.txt")], "").prints(verdict);
    }
}

#[test]
fn a_path_names_a_file_and_a_dash_names_standard_input() {
    run_in(&folder("path"), &["valid.txt"]).prints("valid\n");
    run(&["-"], VALID).prints("valid\n");
}

#[test]
fn check_exits_1_for_an_invalid_board_only() {
    run(&["--check"], VALID).prints("valid\n");
    run(&["--check"], ATTACK).gives(1, "invalid\n", "");
    run(&["--check"], "").fails("<stdin>:1: no board, expected 5 rows of 5 squares");
}

#[test]
fn a_flag_may_be_repeated() {
    run(&["--check", "--check"], ATTACK).gives(1, "invalid\n", "");
}

#[test]
fn help_shows_the_format_examples_and_the_statuses() {
    let solver = contains("$ nineknights --test-solver python3 solver.py");
    let examples = contains(VALID.replace('\n', "\n  ")).and(solver);
    let sections = contains("Format:").and(contains("Exit status:"));
    run(&["--help"], "")
        .success()
        .stdout(sections.and(examples))
        .stderr("");
}

#[test]
fn version_is_the_packages() {
    run(&["--version"], "").prints(concat!("nineknights ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn an_unknown_option_exits_2() {
    let complaint = starts_with("error: unexpected argument '--chek' found");
    run(&["--chek"], VALID).code(2).stdout("").stderr(complaint);
}
