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
fn a_signal_that_was_ignored_as_by_nohup_stays_ignored() {
    let script = "kill -HUP $PPID; nineknights";
    let mut tester = tester(Path::new("."), "--ignore-signal=HUP", script);
    tester.assert().prints(PASSED);
}

// In /proc, a set of signals is a hexadecimal number with bit 0 for signal 1.

#[test]
fn a_solver_starts_with_the_signals_that_would_pause_it_blocked() {
    // These are signals 20 to 22: SIGTSTP, SIGTTIN and SIGTTOU.
    run(
        &["--test-solver", "grep", "SigBlk", "/proc/self/status"],
        "",
    )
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
    command("env")
        .args(["--block-signal=CONT", PROGRAM, "--test-solver"])
        .args(["bash", "-c", script])
        .env("PATH", path_with_program())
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
