//! `--except`: a hand-out's boards earn no mark.

use std::fs;

use assert_cmd::assert::Assert;

use crate::helpers::*;

const HEADER: &str = "file,verdict,boards,valid_boards,reason\n";
const ONLY_EXAMPLES: &str =
    "this is the file of --except, which needs only the examples and any blank grid";
const USE_BATCH: &str =
    "if no board was handed out, --except is not needed: use --batch in its place";

/// Marks a piped answer against a hand-out of the invalid sample and a blank grid.
fn mark(test: &str, flags: &[&str], answer: String) -> Assert {
    let folder = folder(test);
    let handout = format!("Fix this:\n{ATTACK}Answer here:\n{}", groups(&[5]));
    fs::write(folder.join("sheet.txt"), utf16(&handout, u16::to_le_bytes)).unwrap();
    let mut command = command(PROGRAM);
    command.current_dir(folder).args(["--except", "sheet.txt"]);
    command.args(flags).write_stdin(answer).assert()
}

#[test]
fn a_handed_out_board_gets_no_verdict_however_it_is_spelled() {
    let copies = [
        framed(ATTACK, "RANK [ROW]", ","),
        flattened(ATTACK),
        groups(&[5]),
    ]
    .concat();
    let mark = |flags| mark("except-spelled", flags, format!("{copies}{VALID}{ATTACK}"));
    mark(&[]).prints("valid\n");
    mark(&["--check", "--strict"]).prints("valid\n");
    mark(&["--csv"]).prints(&format!("{HEADER}<stdin>,valid,1,1,\n"));
    mark(&["--explain"]).stdout(run(&["--explain"], VALID).get_output().stdout.clone());
}

#[test]
fn a_reason_numbers_the_boards_as_they_are_written() {
    for (answer, cells, number) in [
        ([ATTACK, ATTACK, EIGHT].concat(), "invalid,1,0", 3),
        ([EIGHT, ATTACK].concat(), "invalid,1,0", 1),
        // So long a list arrives in several parts.
        (ATTACK.repeat(30_000) + EIGHT, "invalid,1,0", 30_001),
    ] {
        mark("except-numbers", &["--csv"], answer).prints(&format!(
            "{HEADER}<stdin>,{cells},\"board {number}: 8 knights, expected 9\"\n"
        ));
    }
}

#[test]
fn the_last_board_of_a_mixed_answer_is_not_a_copy() {
    // So many copies arrive in several parts, of which the last has no other board.
    let copies = ATTACK.repeat(30_000);
    for (own, cells, number, last) in [
        ([VALID, ATTACK, EIGHT, EIGHT], "mixed,3,1", 3, "invalid"),
        ([ATTACK, EIGHT, VALID, ATTACK], "mixed,2,1", 2, "valid"),
    ] {
        let reason = format!("board {number}: 8 knights, expected 9 (the last board is {last})");
        for answer in [own.concat(), own.concat() + &copies] {
            mark("except-last", &["--csv"], answer)
                .prints(&format!("{HEADER}<stdin>,{cells},\"{reason}\"\n"));
        }
    }
}

#[test]
fn a_mirrored_board_is_another_board() {
    let upside_down = ATTACK.split_inclusive('\n').rev().collect();
    mark("except-mirrored", &["--check"], upside_down).gives(1, "invalid\n", "");
}

#[test]
fn a_count_counts_every_board_written() {
    let mark = |count| mark("except-count", &[], [count, ATTACK, VALID].concat());
    mark("2\n").prints("valid\n");
    mark("1\n").fails("<stdin>:7: more rows, expected only 1 board as line 1 says");
}

#[test]
fn an_input_with_no_other_board_is_an_error_that_spares_the_rest() {
    let error = "no board other than those in sheet.txt";
    let mark = |flags| mark("except-copied", flags, format!("{ATTACK}I don't know\n"));
    mark(&["-", "valid.txt"]).fails_after("valid.txt: valid\n", &format!("<stdin>: {error}"));
    mark(&["--csv"]).gives(2, &format!("{HEADER}<stdin>,error,0,0,{error}\n"), "");
}

#[test]
fn every_hand_out_that_is_named_counts() {
    mark(
        "except-two",
        &["--except", "valid.txt"],
        [ATTACK, VALID].concat(),
    )
    .fails("<stdin>: no board other than those in sheet.txt and valid.txt");
}

/// Asserts that a hand-out stops the run before any output, with this remedy.
#[track_caller]
fn is_refused(test: &str, handout: &str, remedy: &str) {
    let folder = folder(test);
    fs::write(folder.join("sheet.txt"), handout).unwrap();
    let as_answer = run_in(&folder, &["--batch", "sheet.txt"]).code(2);
    let error = String::from_utf8_lossy(&as_answer.get_output().stderr);
    let error = format!("{} ({remedy})\n", error.trim_end());
    run_in(&folder, &["--csv", "--except", "sheet.txt", "valid.txt"]).gives(2, "", &error);
}

#[test]
fn a_hand_out_that_cannot_be_read_whole_is_told_to_keep_only_its_examples() {
    for handout in [
        format!("Moves:\n.x.x.\nx...x\n..k..\nx...x\n.x.x.\nExample:\n{VALID}"),
        framed(VALID, "ROW   ROW", ""),
        format!("{VALID}A row looks like this:\nk.k.k\n"),
        format!("Page\n2\n{VALID}"),
    ] {
        is_refused("except-drawings", &handout, ONLY_EXAMPLES);
    }
}

#[test]
fn a_hand_out_with_no_board_is_told_to_use_batch() {
    for handout in ["", "Place nine knights.\n", "Place nine knights.\n1\n"] {
        is_refused("except-no-board", handout, USE_BATCH);
    }
}

#[test]
fn a_hand_out_without_a_sound_board_stops_the_run_before_any_output() {
    let folder = folder("except-bad");
    fs::write(folder.join("empty.txt"), "").unwrap();
    let cause = fs::File::open(folder.join("gone.txt")).unwrap_err();
    for (handout, error) in [
        ("gone.txt", format!(" cannot read: {cause}")),
        (
            "bad.txt",
            format!("3:4: unexpected 'x': {SQUARE} ({ONLY_EXAMPLES})"),
        ),
        (
            "empty.txt",
            format!("1: no board, expected 5 rows of 5 squares ({USE_BATCH})"),
        ),
    ] {
        run_in(&folder, &["--csv", "--except", handout, "valid.txt"])
            .fails(&format!("{handout}:{error}"));
    }
}
