//! `--test-solver`, with shell scripts for solvers.

mod command_line;
mod excerpts;
mod signals;
mod waiting;

use std::fs;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::{contains, starts_with};

use crate::helpers::*;
use crate::oracle;

const PASSED: &str = "all 81 boards pass\n";
const TIME_LIMIT: &str = "time limit\nThe limit is 5 seconds, and includes any building.";
const BLANK: &str = "(blank)\n";

/// Tests a solver, with `signals` as the option that tells `env` how the tester inherits them.
fn tester_with(signals: &str, solver: &[&str]) -> Command {
    let mut tester = command("sh");
    tester
        // Without the limit, SIGQUIT could leave a core file behind.
        .args(["-c", r#"ulimit -c 0; exec env "$@""#, "sh"])
        .args([signals, PROGRAM, "--test-solver"])
        .args(solver)
        .env("PATH", path_with_program());
    tester
}

fn tester(script: &str) -> Command {
    tester_with("--default-signal", &["sh", "-c", script])
}

fn test_in(folder: &Path, script: &str) -> Assert {
    tester(script).current_dir(folder).assert()
}

fn test(script: &str) -> Assert {
    tester(script).assert()
}

/// The whole report of a failure on the board with this name.
fn report(name: &str, failure: &str, output: &str, errors: &str) -> String {
    let board = oracle::text(CASES.iter().find(|case| case.name == name).unwrap().board);
    let explained = run(&["--explain"], &*board);
    let expected = String::from_utf8_lossy(&explained.get_output().stdout);
    format!(
        "{name}: {failure}\n\ninput:\n{board}\nstandard output:\n{output}\n\
         standard error:\n{errors}\nexpected:\n{expected}"
    )
}

#[track_caller]
fn fails(script: &str, name: &str, failure: &str, output: &str, errors: &str) {
    test(script).gives(1, &report(name, failure, output, errors), "");
}

/// Asserts that the processes in the folder's file `pids` end. They sleep past `PATIENCE`.
#[track_caller]
fn leaves_nothing_running(folder: &Path, processes: usize) {
    let pids = fs::read_to_string(folder.join("pids")).unwrap();
    assert_eq!(pids.split_whitespace().count(), processes);
    let deadline = Instant::now() + PATIENCE;
    for pid in pids.split_whitespace() {
        // An ended process stays listed, in state Z, until its new parent collects it.
        while fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|s| !s.contains(") Z ")) {
            assert!(Instant::now() < deadline, "process {pid} still runs");
            thread::sleep(Duration::from_millis(10));
        }
    }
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
fn the_output_may_be_1_mib_and_not_a_byte_more() {
    let padded = |bytes: u32| test(&format!("printf %{bytes}s $(nineknights)"));
    padded(1_048_576).prints(PASSED);
    padded(1_048_577)
        .code(1)
        .stdout(starts_with("01-valid: too much output\n"));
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
fn the_board_comes_in_a_regular_file_that_is_named_and_read_only() {
    for script in [
        "test -f /dev/stdin && test -s /dev/stdin && nineknights",
        r#"nineknights "$(readlink /proc/$$/fd/0)""#,
        "! echo >&0 && nineknights",
        // A solver that runs as another user can open it, as it could any new file.
        "test $((0$(stat -Lc %a /dev/stdin) | $(umask))) = $((0666 | $(umask))) && nineknights",
    ] {
        test(script).prints(PASSED);
    }
}

#[test]
fn the_file_is_removed_after_each_board_however_that_ends() {
    let folder = folder("solver-file");
    let before = files(&folder);
    let test = |script: &str| tester(script).env("TMPDIR", &folder).assert();
    test(r#"set -- "$TMPDIR"/nineknights-*; test $# = 1 && nineknights "$1""#).prints(PASSED);
    test("exit 3").code(1);
    for signal in ["HUP", "INT", "QUIT", "TERM"] {
        test(&format!("kill -{signal} $PPID; sleep 100")).interrupted();
    }
    let mut missing = tester_with("--default-signal", &["./missing"]);
    missing.env("TMPDIR", &folder).assert().code(2);
    assert_eq!(files(&folder), before);
}

#[test]
fn the_stack_limit_is_raised_to_64_mib_where_allowed_and_never_lowered() {
    // In KiB: the soft and hard limits that the tester starts with, and what the solver gets.
    for (soft, hard, given) in [
        (8192, 524_288, 65_536),
        (8192, 16_384, 16_384),
        (262_144, 524_288, 262_144),
    ] {
        let limits = format!("ulimit -Ss {soft} && ulimit -Hs {hard} || exit 77");
        let script = format!(r#"{limits}; exec "$0" --test-solver sh -c 'ulimit -Ss'"#);
        let outcome = command("sh").args(["-c", &script, PROGRAM]).assert();
        // The tests may themselves run under a lower hard limit.
        if outcome.get_output().status.code() != Some(77) {
            outcome.stdout(contains(format!("standard output:\n{given}\n")));
        }
    }
}

#[test]
fn a_solver_can_start_a_thread_under_a_cap_on_memory() {
    let folder = folder("solver-thread");
    let source = r#"
        #include <pthread.h>
        #include <unistd.h>
        static void *idle(void *nothing) { return nothing; }
        int main(int count, char **command) {
            pthread_t thread;
            if (pthread_create(&thread, 0, idle, 0) || pthread_join(thread, 0)) return 1;
            return execv(command[1], command + 1);
        }"#;
    fs::write(folder.join("solver.c"), source).unwrap();
    let script = r#"cc -pthread solver.c && ulimit -Ss 8192 && ulimit -v 262144 &&
        exec "$0" --test-solver ./a.out "$0""#;
    let mut shell = command("sh");
    shell.args(["-c", script, PROGRAM]).current_dir(folder);
    shell.env_remove("RUST_MIN_STACK").assert().prints(PASSED);
}

#[test]
fn a_temporary_folder_that_takes_no_file_is_named() {
    tester("nineknights")
        .env("TMPDIR", "Cargo.toml")
        .assert()
        .fails("Cargo.toml: cannot write in this temporary folder: Not a directory (os error 20)");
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
