//! `--test-solver`, with shell scripts for solvers.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use assert_cmd::assert::Assert;
use predicates::str::contains;

use crate::helpers::*;
use crate::oracle;

const PASSED: &str = "all 81 boards pass\n";
const BLANK: &str = "(blank)\n";
const CUT: &str = "(only the end is shown)\n";

fn test_in(folder: &Path, script: &str) -> Assert {
    command(PROGRAM)
        .args(["--test-solver", "sh", "-c", script])
        .current_dir(folder)
        .env("PATH", path_with_program())
        .assert()
}

fn test(script: &str) -> Assert {
    test_in(Path::new("."), script)
}

/// Asserts the whole report of a failure on the board with this name.
#[track_caller]
fn fails(script: &str, name: &str, failure: &str, output: &str, errors: &str) {
    let board = oracle::text(CASES.iter().find(|case| case.name == name).unwrap().board);
    let explained = run(&["--explain"], &*board);
    let expected = String::from_utf8_lossy(&explained.get_output().stdout);
    let report = format!(
        "{name}: {failure}\n\ninput:\n{board}\nstandard output:\n{output}\n\
         standard error:\n{errors}\nexpected:\n{expected}"
    );
    test(script).gives(1, &report, "");
}

fn is_running(pid_file: &Path) -> bool {
    let pid = fs::read_to_string(pid_file).unwrap();
    Path::new("/proc").join(pid.trim()).exists()
}

#[test]
fn what_a_judge_accepts_passes() {
    for script in [
        "nineknights | tr a-z A-Z",
        r#"printf '\n \v\f%s\t\r\n\n' "$(nineknights)""#,
        r#"printf %s "$(nineknights)""#,
        "nineknights; head -c 2000000 /dev/zero >&2",
    ] {
        test(script).prints(PASSED);
    }
}

#[test]
fn the_boards_are_the_test_data_in_order_and_no_file_is_written() {
    let folder = folder("solver-boards");
    test_in(&folder, "tee -a boards | nineknights").prints(PASSED);
    let boards: String = CASES.iter().map(|case| oracle::text(case.board)).collect();
    assert_eq!(fs::read_to_string(folder.join("boards")).unwrap(), boards);
    fs::remove_file(folder.join("boards")).unwrap();
    let names = files(&folder).into_iter().map(|(name, _)| name);
    assert!(names.eq(["attack.txt", "bad.txt", "valid.txt"]));
}

#[test]
fn a_wrong_answer_is_shown_with_its_board() {
    for (script, name, output) in [
        ("echo valid", "15-attack-a5-c4", "valid\n"),
        (
            "nineknights | sed 's/^in/in /'",
            "15-attack-a5-c4",
            "in valid\n",
        ),
        ("nineknights; echo done", "01-valid", "valid\ndone\n"),
        ("cat; echo valid", "01-valid", &format!("{VALID}valid\n")),
        (r"printf 'valid\302\240'", "01-valid", "valid\\u{a0}\n"),
        ("true", "01-valid", BLANK),
    ] {
        fails(script, name, "wrong answer", output, BLANK);
    }
}

#[test]
fn any_status_but_0_is_a_run_time_error() {
    let script = "nineknights; echo oops >&2; exit 3";
    let failure = "run-time error, exit status: 3";
    fails(script, "01-valid", failure, "valid\n", "oops\n");
    let failure = "run-time error, signal: 9 (SIGKILL)";
    fails("kill -9 $$", "01-valid", failure, BLANK, BLANK);
}

#[test]
fn only_the_end_of_each_stream_is_shown_and_controls_are_escaped() {
    let last_lines: String = (999_985..=1_000_000).map(|n| format!("{n}\n")).collect();
    fails(
        r"printf '\033[2Ja\rb\r\n'; seq 1000000 >&2",
        "01-valid",
        "wrong answer",
        "\\u{1b}[2Ja\\rb\n",
        &format!("{CUT}{last_lines}"),
    );
    let zeros = format!("{CUT}{}end\n", r"\0".repeat(598));
    let script = "head -c 5000 /dev/zero; echo end";
    fails(script, "01-valid", "wrong answer", &zeros, BLANK);
}

#[test]
fn a_flood_of_output_is_too_much() {
    let output = CUT.to_owned() + &"y\n".repeat(16);
    fails("exec yes", "01-valid", "too much output", &output, BLANK);
}

#[test]
fn a_flood_of_errors_meets_the_time_limit() {
    let errors = CUT.to_owned() + &"y\n".repeat(16);
    fails("exec yes >&2", "01-valid", "time limit", BLANK, &errors);
}

#[test]
fn a_solver_that_closes_its_output_and_hangs_is_stopped() {
    let folder = folder("solver-hangs");
    let script = "echo $$ > pid; nineknights; exec sleep 100 >&- 2>&-";
    test_in(&folder, script)
        .code(1)
        .stdout(contains("01-valid: time limit\n"));
    assert!(!is_running(&folder.join("pid")));
}

#[test]
fn a_child_that_holds_the_pipes_changes_no_result() {
    // The child lasts for as long as nineknights, the shell's parent, does.
    let child = "tail --pid=$PPID -f /dev/null &";
    test(&format!("{child} nineknights")).prints(PASSED);
    let script = format!("{child} echo no");
    fails(&script, "01-valid", "wrong answer", "no\n", BLANK);
}

#[test]
fn ctrl_c_ends_even_a_solver_that_ignores_it() {
    let folder = folder("solver-interrupted");
    let script = "trap '' INT; echo $$ > pid; kill -INT $PPID; exec sleep 100";
    let outcome = test_in(&folder, script).stdout("").stderr("");
    assert_eq!(outcome.get_output().status.signal(), Some(2));
    assert!(!is_running(&folder.join("pid")));
}

#[test]
fn a_command_that_cannot_be_started_is_named() {
    let error = "cannot start: No such file or directory (os error 2)";
    run(&["--test-solver", "./nope", "x"], "").fails(&format!("./nope: {error}"));
    run(&["--test-solver", ""], "").fails(&format!("'': {error}"));
    run(&["--test-solver", "./Cargo.toml"], "")
        .fails("./Cargo.toml: cannot start: Permission denied (os error 13)");
}

#[test]
fn all_that_follows_is_the_command_and_nothing_may_precede_it() {
    run(
        &["--test-solver", "echo", "--", "--help", "-h", "$HOME", "*"],
        "",
    )
    .code(1)
    .stdout(contains("standard output:\n-- --help -h $HOME *\n"));
    run(&["--test-solver"], "").code(2).stdout("");
    for other in ["--check", "valid.txt", "--submission"] {
        run(&[other, "--test-solver", PROGRAM], "")
            .code(2)
            .stdout("");
    }
}

#[test]
fn a_terminal_shows_how_many_boards_are_done() {
    let step = |done| {
        let progress = format!("{done} of 81 boards done");
        format!("\r{progress}\r\r{}\r", " ".repeat(progress.len()))
    };
    assert_eq!(
        on_terminal("nineknights --test-solver nineknights", ""),
        (0..81).map(step).collect::<String>() + PASSED
    );
}
