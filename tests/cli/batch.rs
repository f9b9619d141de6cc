//! `--batch`: any number of boards from one input.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::helpers::*;

const BATCH: &[&str] = &["--batch"];

#[test]
fn boards_come_in_every_form() {
    let text = format!(
        "Answers\n{VALID}{}{}\n{}\u{feff}{}",
        ATTACK.replace('\n', "\r\n"),
        flattened(VALID),
        double_spaced(EIGHT),
        VALID.trim_end().to_uppercase(),
    );
    let verdicts = "valid\ninvalid\nvalid\ninvalid\nvalid\n";
    run(BATCH, utf16(&text, u16::to_le_bytes)).prints(verdicts);
    run(BATCH, &*text).prints(verdicts);
    run(&["--batch", "--check"], text).gives(1, verdicts, "");
}

#[test]
fn there_must_still_be_a_board() {
    run(BATCH, "\n").fails("<stdin>:1: no board, expected 5 rows of 5 squares");
}

#[test]
fn a_count_still_holds() {
    run(BATCH, format!("1\n{VALID}{VALID}")).fails_after(
        "valid\n",
        "<stdin>:7: more rows, expected only 1 board as line 1 says",
    );
}

#[test]
fn a_missing_row_is_never_silent() {
    run(BATCH, groups(&[4, 6]))
        .fails("<stdin>:1: board has 4 rows before a blank line, expected 5");
    run(BATCH, ".....\n".repeat(9))
        .fails_after("invalid\n", "<stdin>:6: board has 4 rows, expected 5");
    run(BATCH, groups(&[1, 1, 1, 1, 6])).fails_after(
        "invalid\n",
        "<stdin>:9: group of rows starts in the middle of a board, \
         expected one row or whole boards between blank lines",
    );
}

#[test]
fn an_error_far_into_a_stream_names_its_line() {
    let text = [VALID, ATTACK].concat().repeat(50_000) + &with_row(3, "k.kxk");
    for line_end in ["\n", "\r\n"] {
        run(BATCH, text.replace('\n', line_end)).fails_after(
            &"valid\ninvalid\n".repeat(50_000),
            "<stdin>:500003:4: unexpected 'x': a square is 'k' or '.'",
        );
    }
}

#[test]
fn each_board_is_answered_before_the_next_is_sent() {
    converse(|text| text.into());
    converse(|text| text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    converse(|text| text.encode_utf16().flat_map(u16::to_be_bytes).collect());
}

fn converse(encode: fn(&str) -> Vec<u8>) {
    let mut child = Command::new(PROGRAM)
        .args(BATCH)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let answers = lines_of(child.stdout.take().unwrap());

    for (sent, verdict) in [
        (format!("\u{feff}{VALID}"), "valid"),
        (EIGHT.replace('\n', "\r"), "invalid"),
        (format!("{VALID}..."), "valid"),
    ] {
        stdin.write_all(&encode(&sent)).unwrap();
        assert_eq!(answers.recv_timeout(PATIENCE).unwrap(), verdict);
    }
    stdin.write_all(&encode(&VALID[3..])).unwrap();
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
