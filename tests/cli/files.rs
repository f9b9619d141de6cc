//! Several paths in one run.

use std::fs;

use crate::helpers::*;

#[test]
fn each_verdict_names_its_input() {
    let folder = folder("names");
    fs::write(folder.join("two.txt"), [EIGHT, VALID].concat()).unwrap();
    let mut command = command(PROGRAM);
    command.current_dir(folder).write_stdin(ATTACK);
    let outcome = command
        .args(["--batch", "valid.txt", "-", "two.txt"])
        .assert();
    outcome.prints("valid.txt: valid\n<stdin>: invalid\ntwo.txt: invalid\ntwo.txt: valid\n");
}

#[test]
fn a_bad_file_spares_the_rest_and_the_worst_status_wins() {
    let folder = folder("statuses");
    let verdicts = "attack.txt: invalid\nvalid.txt: valid\n";
    run_in(&folder, &["attack.txt", "valid.txt"]).prints(verdicts);
    run_in(&folder, &["--check", "attack.txt", "valid.txt"]).gives(1, verdicts, "");
    run_in(&folder, &["--check", "bad.txt", "attack.txt", "valid.txt"]).fails_after(
        verdicts,
        "bad.txt:3:4: unexpected 'x': a square is 'k' or '.'",
    );
}
