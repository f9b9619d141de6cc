//! Signals that end or pause the tester, and solvers that use the terminal.

use std::os::unix::process::ExitStatusExt;

use super::*;

#[test]
fn a_signal_ends_the_tester_and_even_processes_that_ignore_it() {
    for (name, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)] {
        let folder = folder("solver-signalled");
        let script =
            format!("trap '' {name}; sleep 100 & echo $$ $! > pids; kill -{name} $PPID; wait");
        let outcome = test_in(&folder, &script).stdout("").stderr("");
        assert_eq!(outcome.get_output().status.signal(), Some(number));
        leaves_nothing_running(&folder, 2);
    }
}

#[test]
fn a_signal_ends_a_tester_whose_report_waits_for_a_full_pipe() {
    for (name, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)] {
        // `cat` fills the pipe, whose reader holds it open until the tester has ended.
        let script = format!(
            "ulimit -c 0
            {{ timeout 0.2 cat /dev/zero
              timeout --preserve-status -s {name} -k 20 1 nineknights --test-solver false
              echo $? > status
            }} | until test -s status; do sleep 0.1; done
            cat status"
        );
        command("sh")
            .args(["-c", &script])
            .current_dir(folder("solver-full-pipe"))
            .env("PATH", path_with_program())
            .assert()
            .stdout(format!("{}\n", 128 + number));
    }
}

#[test]
fn a_signal_that_was_ignored_as_by_nohup_stays_ignored() {
    let script = "kill -HUP $PPID; nineknights";
    let mut tester = tester_with("--ignore-signal=HUP", &["sh", "-c", script]);
    tester.assert().prints(PASSED);
}

#[test]
fn a_solver_is_judged_even_if_sigchld_was_ignored() {
    let test = |solver| tester_with("--ignore-signal=CHLD", solver).assert();
    test(&["nineknights"]).prints(PASSED);
    test(&["sh", "-c", "nineknights; exit 3"])
        .code(1)
        .stdout(starts_with("01-valid: run-time error, exit status: 3\n"));
}

#[test]
fn a_signal_stops_the_solver_without_waiting_for_the_time_limit() {
    let folder = folder("solver-stopped-at-once");
    test_in(&folder, "kill $PPID; sleep 3; touch awaited").interrupted();
    assert!(!folder.join("awaited").exists());
}

/// Asserts that a solver passes which, on the first board, pauses the tester for longer than
/// the time limit and then runs `script`.
#[track_caller]
fn passes_over_a_pause(name: &str, script: &str) {
    let script = format!(
        "test -e paused && exec nineknights; touch paused
         sleep 0.2; kill -STOP $PPID; (sleep 6; kill -CONT $PPID) & {script}"
    );
    test_in(&folder(name), &script).prints(PASSED);
}

#[test]
fn a_solver_that_ends_during_a_pause_has_its_answer_read() {
    passes_over_a_pause("solver-ends-in-pause", "nineknights");
}

#[test]
fn a_solver_that_a_pause_holds_up_keeps_its_time() {
    let script = "head -c 2000000 /dev/zero >&2; sleep 0.2; nineknights";
    passes_over_a_pause("solver-held-by-pause", script);
}

// In /proc, a set of signals is a hexadecimal number with bit 0 for signal 1.

#[test]
fn a_solver_starts_with_the_signals_that_would_pause_it_blocked() {
    // These are signals 20 to 22: SIGTSTP, SIGTTIN and SIGTTOU.
    tester_with("--default-signal", &["grep", "SigBlk", "/proc/self/status"])
        .assert()
        .code(1)
        .stdout(contains("0000000000380000\n"));
}

#[test]
fn the_tester_itself_blocks_no_signal_while_it_waits() {
    let script = r"until grep -q 'SigBlk:\s0*$' /proc/$PPID/status; do :; done; nineknights";
    test(script).prints(PASSED);
}

#[test]
fn a_new_solver_gets_the_sigcont_that_cancels_a_ctrl_z() {
    // Signal 18 stays in view while it is blocked, and bash keeps the block.
    let script = "until grep -q 'ShdPnd:.*20000$' /proc/$$/status; do :; done; nineknights";
    tester_with("--block-signal=CONT", &["bash", "-c", script])
        .assert()
        .prints(PASSED);
}

#[test]
fn a_solver_may_set_up_or_read_the_terminal() {
    for action in ["stty -echo", "read"] {
        let solver = format!("bash -c '{action} < /dev/tty; nineknights'");
        let command_line = format!("nineknights --test-solver {solver} 2> /dev/null");
        assert_eq!(on_terminal(&command_line, ""), PASSED);
    }
}
