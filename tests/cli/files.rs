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

#[test]
fn an_empty_path_is_one_unreadable_file() {
    let cause = fs::File::open("").unwrap_err();
    run_in(&folder("empty-path"), &["", "valid.txt"])
        .fails_after("valid.txt: valid\n", &format!("'': cannot read: {cause}"));
}

#[test]
fn standard_input_is_not_resumed_after_an_error() {
    let text = with_row(3, "k.kxk") + &VALID.repeat(10_000);
    for (path, name) in [("-", "<stdin>"), ("/dev/stdin", "/dev/stdin")] {
        run(&["--batch", "-", path, "tests/samples/sample2.txt"], &*text).fails_after(
            "tests/samples/sample2.txt: valid\n",
            &format!("<stdin>:3:4: unexpected 'x': {SQUARE}\nnineknights: {name}: not read again after an error"),
        );
    }
}
