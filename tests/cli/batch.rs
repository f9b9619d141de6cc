//! `--batch`: any number of boards from one input.

use std::process::Command;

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
    run(BATCH, format!("1\n{VALID}{VALID}"))
        .fails("<stdin>:7: more rows, expected only 1 board as line 1 says");
}

#[test]
fn a_missing_row_is_never_silent() {
    run(BATCH, groups(&[4, 6]))
        .fails("<stdin>:1: board has 4 rows before a blank line, expected 5");
    run(BATCH, ".....\n".repeat(9)).fails(&format!(
        "<stdin>:6: board has 4 rows, expected 5 {EARLIER}"
    ));
    run(BATCH, groups(&[1, 1, 1, 1, 6])).fails(&format!("<stdin>:9: {MISPLACED}"));
}

#[test]
fn a_dropped_row_gets_the_same_message_whatever_follows() {
    for after in [
        VALID,
        &flattened(VALID),
        "Next\n",
        "2.\n",
        "K.\n",
        "**2**\n",
        "Name: .....\n",
        "\n-------\n",
        "*****\n",
        "* * * * *\n",
        "#####\n",
        "> ~~~~~~\n",
        "|||||\n",
        "*****,,,,\n",
        "",
    ] {
        run(BATCH, groups(&[5, 4]) + after)
            .fails("<stdin>:7: board has 4 rows before a blank line, expected 5");
    }
}

#[test]
fn a_short_board_counts_the_rows_of_all_its_groups() {
    run(BATCH, groups(&[2]) + ".....\n.....\n").fails("<stdin>:1: board has 4 rows, expected 5");
}

#[test]
fn a_slip_after_a_stray_blank_line_is_located() {
    for (row, error) in [
        ("k.j.k", format!("4:3: unexpected 'j': {SQUARE}")),
        ("..x..", format!("4:3: unexpected 'x': {SQUARE}")),
        ("XOXOX", format!("4:1: unexpected 'X': {SQUARE}")),
        ("N.N.N", "4:1: unexpected 'N': a knight is 'k'".into()),
        ("N,,N,,N", "4:4: unexpected 'N': a knight is 'k'".into()),
        ("....", "4: row has 4 squares, expected 5".into()),
        ("......", "4: row has 6 squares, expected 5".into()),
        ("k.", "4: row has 2 squares, expected 5".into()),
    ] {
        for flags in [BATCH, &[]] {
            run(flags, format!("k.k.k\n.k.k.\n\n{row}\nk.k.k\n...k.\n"))
                .fails(&format!("<stdin>:{error}"));
        }
    }
}

#[test]
fn a_blank_or_ruled_line_may_part_a_board() {
    let markdown = |board: &str| {
        framed(board, "| ROW |", " | ").replacen('\n', "\n|---|---|---|---|---|\n", 1)
    };
    let stray_blank = |board: &str| [&board[..18], "\n", &board[18..]].concat();
    for form in [markdown, stray_blank] {
        run(BATCH, form(VALID)).prints("valid\n");
        let list = [VALID, ATTACK].map(form).join("\n");
        run(BATCH, &*list).prints("valid\ninvalid\n");
        run(&[], format!("2\n{list}")).prints("valid\ninvalid\n");
    }
}

#[test]
fn a_dropped_row_shifts_no_verdict_in_a_list_too_long_to_hold_back() {
    run(BATCH, VALID.repeat(10_001) + "\n" + &groups(&[4, 5])).fails_after(
        &"valid\n".repeat(10_001),
        "<stdin>:50007: board has 4 rows before a blank line, expected 5",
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
    let talk = |encode| converse(Command::new(PROGRAM).args(BATCH), "\u{feff}", encode);
    talk(|text| text.into());
    talk(|text| text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    talk(|text| text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    converse(&mut Command::new(PROGRAM), "4\n", |text| text.into());
}
