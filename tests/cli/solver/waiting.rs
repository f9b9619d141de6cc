//! How long a solver and its children are awaited, and that they are then stopped.

use super::*;

#[test]
fn an_endless_solver_gets_at_least_its_5_seconds() {
    // A busy machine can only make this longer.
    let start = Instant::now();
    fails("exec sleep 100", "01-valid", TIME_LIMIT, BLANK, BLANK);
    assert!(start.elapsed() >= Duration::from_secs(5));
}

#[test]
fn a_right_answer_after_7_seconds_is_too_late() {
    fails("sleep 7; nineknights", "01-valid", TIME_LIMIT, BLANK, BLANK);
}

#[test]
fn a_solver_that_closes_its_output_and_hangs_is_stopped() {
    let folder = folder("solver-hangs");
    let script = "echo $$ > pids; nineknights; exec sleep 100 >&- 2>&-";
    test_in(&folder, script)
        .code(1)
        .stdout(contains("01-valid: time limit\n"));
    leaves_nothing_running(&folder, 1);
}

#[test]
fn a_process_behind_a_wrapper_is_stopped_at_the_time_limit() {
    let folder = folder("solver-wrapped");
    test_in(&folder, "sh -c 'echo $$ > pids; exec sleep 100' && true")
        .code(1)
        .stdout(starts_with("01-valid: time limit\n"));
    leaves_nothing_running(&folder, 1);
}

#[test]
fn a_solver_that_passes_leaves_no_child() {
    let folder = folder("solver-children");
    let script = "sleep 100 >&- 2>&- & echo $! >> pids; nineknights";
    test_in(&folder, script).prints(PASSED);
    leaves_nothing_running(&folder, 81);
}

#[test]
fn an_answer_from_a_child_that_outlives_the_solver_is_too_late() {
    let script = "exec 3<&0; (sleep 2; nineknights <&3) & exit";
    fails(script, "01-valid", "wrong answer", BLANK, BLANK);
}

#[test]
fn a_child_that_holds_the_pipes_changes_no_result() {
    // The child holds them until it is killed with the solver's group.
    let child = "sleep 100 &";
    test(&format!("{child} nineknights")).prints(PASSED);
    let script = format!("{child} echo no");
    fails(&script, "01-valid", "wrong answer", "no\n", BLANK);
}

#[test]
fn what_a_child_writes_just_after_a_right_answer_is_judged_too() {
    // A busy machine may hold the child up on some boards, but not on all 81.
    test("nineknights; (while kill -0 $$; do :; done; sleep 0.02; echo more) &")
        .code(1)
        .stdout(contains(": wrong answer\n"))
        .stdout(contains("valid\nmore\n"));
}

#[test]
fn what_arrives_just_after_a_crash_is_shown() {
    // `kill -0` fails once the tester has seen the crash.
    let script = "(while kill -0 $$; do :; done; sleep 0.02; echo cause >&2) & exit 3";
    let is_shown = || {
        let outcome = test(script).code(1);
        String::from_utf8_lossy(&outcome.get_output().stdout).contains("\ncause\n")
    };
    // A busy machine may hold the child up on some tries, but not on all.
    assert!((0..50).any(|_| is_shown()));
}
