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
