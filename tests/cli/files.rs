//! Several paths in one run.

use std::fs;

use predicates::str::ends_with;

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
fn a_name_keeps_its_spaces_and_joiners() {
    let folder = folder("spaced-names");
    for name in [
        "山田\u{3000}花子.txt",
        "a\u{a0}b\u{202f}c\u{2009}d",
        "a\u{200c}b",
        // In Bengali, a combining mark may follow a joiner.
        "র\u{200d}\u{9cd}য",
    ] {
        fs::write(folder.join(name), VALID).unwrap();
        run_in(&folder, &[name, "valid.txt"]).prints(&format!("{name}: valid\nvalid.txt: valid\n"));
    }
}

#[test]
fn a_malformed_document_is_told_to_be_saved_as_plain_text() {
    let folder = folder("documents");
    let error = format!("unexpected 'x': {SQUARE}");
    for extension in ["html", "HTM", "Rtf", "docx", "xlsx", "pdf", "eml", "msg"] {
        let name = &format!("answer.{extension}");
        let remedy = format!(
            "save this .{} document as plain text",
            extension.to_lowercase()
        );
        fs::copy(folder.join("bad.txt"), folder.join(name)).unwrap();
        run_in(&folder, &[name]).fails(&format!("{name}:3:4: {remedy} ({error})"));
        run_in(&folder, &["--csv", name])
            .stdout(ends_with(format!("column 4: {remedy} ({error})\"\n")));
        fs::write(folder.join(name), VALID).unwrap();
        run_in(&folder, &[name]).prints("valid\n");
    }
    let cause = fs::File::open(folder.join("gone.pdf")).unwrap_err();
    run_in(&folder, &["gone.pdf"]).fails(&format!("gone.pdf: cannot read: {cause}"));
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
