//! A list with a row dropped or doubled, which shifts every later board.

use std::fs::{self, File};
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;

use crate::helpers::*;
use crate::oracle;
use crate::random::Random;

#[test]
fn a_list_with_one_slip_gets_no_verdict_from_a_path_a_redirect_or_a_pipe() {
    let (mut random, file) = (Random(16), folder("slips").join("list.txt"));
    for _ in 0..200 {
        let boards = random.pick(&[2, 3, 20, 20, 500, 10_000]);
        let (end, gap) = (random.pick(&["\n", "\r\n"]), random.below(2));
        let slip = random.below(5 * boards);
        let mut text = random.pick(&["", "COUNT\n", "Answers\n"]).to_owned();
        text = text.replace("COUNT", &boards.to_string());
        for board in 0..boards {
            for (row, squares) in oracle::text(random.board()).lines().enumerate() {
                let is_slip = 5 * board + row == slip;
                let copies = if is_slip { random.pick(&[0, 2]) } else { 1 };
                text += &[squares, end].concat().repeat(copies);
            }
            text += &end.repeat(gap);
        }
        let bytes = match random.below(4) {
            0 => utf16(&text, u16::to_le_bytes),
            1 => utf16(&text, u16::to_be_bytes),
            _ => text.into_bytes(),
        };
        fs::write(&file, &bytes).unwrap();
        let flags = random.pick::<&[&str]>(&[&["--batch"], &["--batch", "--explain"]]);
        let mut redirected = Command::new(PROGRAM);
        redirected.args(flags).stdin(File::open(&file).unwrap());
        let by_path = command(PROGRAM).args(flags).arg(&file).assert();
        for outcome in [by_path, redirected.assert(), run(flags, bytes)] {
            outcome.code(2).stdout("").stderr(contains("row"));
        }
    }
}

#[test]
fn ten_thousand_boards_are_the_most_that_are_held_back() {
    let list = |boards| run(&["--batch"], VALID.repeat(boards) + "k.j.k\n").code(2);
    list(10_000).stdout("");
    list(10_001).stdout("valid\n".repeat(10_001));
}

#[test]
fn an_error_says_when_an_earlier_board_may_hold_the_slip() {
    let (short, long) = (&VALID[6..], &format!(".....\n{VALID}"));
    let padded = VALID.replace('\n', " \n").repeat(99);
    for (list, error) in [
        ([short, VALID].concat(), "6: board has 4 rows, expected 5"),
        ([long, VALID].concat(), "11: board has 1 row, expected 5"),
        (
            [short, &padded].concat(),
            "496: board has 4 rows, expected 5",
        ),
        (
            double_spaced(&[short, VALID].concat()),
            "11: board has 4 rows, expected 5",
        ),
        (
            groups(&[3, 2, 4]),
            "8: board has 4 rows before a blank line, expected 5",
        ),
        (
            ["2\n", long, VALID].concat(),
            "12: more rows, expected only 2 boards as line 1 says",
        ),
        (
            [short, VALID, "End\n"].concat(),
            &format!("10:1: unexpected 'E': {SQUARE} (the board has 4 rows so far)"),
        ),
    ] {
        run(&["--batch"], list).fails(&format!("<stdin>:{error} {EARLIER}"));
    }
}

#[test]
fn a_row_too_many_is_called_a_sixth_row() {
    let hint = "(line 6 may be a sixth row of the board above)";
    for (after, error) in [
        ("", "6: board has 1 row, expected 5"),
        ("\n", "6: board has 1 row before a blank line, expected 5"),
        (
            "End\n",
            &format!("7:1: unexpected 'E': {SQUARE} (the board has 1 row so far)"),
        ),
    ] {
        run(&["--batch"], [VALID, ".....\n", after].concat())
            .fails(&format!("<stdin>:{error} {hint}"));
    }
}

#[test]
fn boards_that_are_set_apart_are_not_suspected() {
    let short = &VALID[6..];
    let error = |line| format!("<stdin>:{line}: board has 4 rows, expected 5");
    run(&["--batch"], [VALID, VALID, "\n", short].concat()).fails(&error(12));
    run(&["--batch"], [VALID, &flattened(VALID), short].concat()).fails(&error(7));
    run(
        &["--batch"],
        [&double_spaced(VALID), "Next\n", short].concat(),
    )
    .fails(&format!("{} (line 11 was skipped as text)", error(12)));
    run(&[], ["2\n", VALID, "\n.....\n", VALID].concat())
        .fails("<stdin>:13: more rows, expected only 2 boards as line 1 says");
}

#[test]
fn a_heading_that_comes_too_soon_is_told_how_many_rows_it_follows() {
    let list = ["Board 1\n", &VALID[6..], "Board 2\n", VALID].concat();
    run(&["--batch"], list).fails(&format!(
        "<stdin>:6:1: unexpected 'B': {SQUARE} (the board has 4 rows so far) \
         (line 1 was skipped as text)"
    ));
}
