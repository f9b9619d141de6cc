//! The counted edition: a number, then that many boards.

use crate::helpers::*;

#[test]
fn each_counted_board_gets_a_verdict() {
    let plain = format!("3\n{ATTACK}{VALID}{EIGHT}");
    for text in [
        format!("3\n\n{ATTACK}\n{VALID}\n\n{EIGHT}\n"),
        format!("Sample Input\n 03 \n{ATTACK}{}{EIGHT}", flattened(VALID)),
        double_spaced(&plain),
        plain,
    ] {
        run(&[], text).prints("invalid\nvalid\ninvalid\n");
    }
}

#[test]
fn check_exits_1_when_any_board_is_invalid() {
    run(&["--check"], format!("2\n{ATTACK}{VALID}")).gives(1, "invalid\nvalid\n", "");
    run(&["--check"], format!("2\n{VALID}{VALID}")).prints("valid\nvalid\n");
}

#[test]
fn a_count_is_positive_and_fits_64_bits() {
    run(&[], format!("\n0\n{VALID}")).fails("<stdin>:2: count of boards is 0, expected at least 1");
    run(&[], format!("\n18446744073709551616\n{VALID}"))
        .fails("<stdin>:2: count of boards is over the limit of 18446744073709551615");
}

#[test]
fn too_few_boards_get_no_verdict() {
    run(&[], "1\n").fails("<stdin>:1: input has 0 boards, expected 1 as this line says");
    run(&[], format!("3\n{VALID}{}", VALID.trim_end()))
        .fails("<stdin>:1: input has 2 boards, expected 3 as this line says");
    run(&[], format!("500\n{}", VALID.repeat(499)))
        .fails("<stdin>:1: input has 499 boards, expected 500 as this line says");
}

#[test]
fn a_count_above_one_board_or_far_too_few_is_told_how_to_write_an_id() {
    for id in ["2", "17", "20261234", "0042", "18446744073709551615"] {
        let count = id.trim_start_matches('0');
        run(&[], format!("{id}\n{VALID}")).fails(&format!(
            "<stdin>:1: input has 1 board, expected {count} as this line says \
             (if this is an ID, write 'ID: {id}')"
        ));
        run(&[], format!("ID: {id}\n{VALID}")).prints("valid\n");
    }
    run(&[], format!("30\n{VALID}{VALID}")).fails(
        "<stdin>:1: input has 2 boards, expected 30 as this line says \
         (if this is an ID, write 'ID: 30')",
    );
}

#[test]
fn too_many_boards_get_no_verdict() {
    run(&[], format!("1\n{VALID}{VALID}"))
        .fails("<stdin>:7: more rows, expected only 1 board as line 1 says");
}

#[test]
fn only_the_first_number_before_the_boards_is_a_count() {
    run(&[], format!("2\n1\n{VALID}2\n{ATTACK}")).prints("valid\ninvalid\n");
    run(&["--batch"], format!("{VALID}7\n{ATTACK}")).prints("valid\ninvalid\n");
}

#[test]
fn a_count_may_be_saved_from_a_spreadsheet() {
    let board = framed(VALID, "ROW", ",");
    for count in [
        "2,,,,",
        "2;;;;",
        "\"2\",,,,",
        "\"2\",\"\",\"\"",
        "\"2\"",
        "2, ,",
        "2\t\t",
    ] {
        for flags in [&[][..], &["--strict"], &["--batch"]] {
            run(flags, format!("{count}\n{board}{board}")).prints("valid\nvalid\n");
            run(flags, format!("{count}\n{board}")).fails(
                "<stdin>:1: input has 1 board, expected 2 as this line says \
                 (if this is an ID, write 'ID: 2')",
            );
        }
    }
    for text in [",2,,,", "2,3,,,", "2,x,,,", "ID: 20261234,,,,"] {
        run(&[], format!("{text}\n{board}")).prints("valid\n");
    }
}

#[test]
fn a_count_may_look_like_a_row_of_digits() {
    run(&[], format!("10000\n{}", VALID.repeat(10_000))).prints(&"valid\n".repeat(10_000));
    run(&[], format!("{}00001\n{VALID}", "_____\n".repeat(5))).prints("valid\n");
    run(&[], format!("{:025}\n{VALID}", 1)).prints("valid\n");
}

#[test]
fn a_board_that_is_short_of_rows_takes_none_from_the_next() {
    run(&[], format!("2\n{}", groups(&[4, 6])))
        .fails("<stdin>:2: board has 4 rows before a blank line, expected 5");
    run(&[], format!("2\n{}", groups(&[6, 4]))).fails(
        "<stdin>:7: board has 1 row before a blank line, expected 5 \
         (line 7 may be a sixth row of the board above)",
    );
}

#[test]
fn a_group_that_starts_within_a_board_ends_in_that_board() {
    for sizes in [&[1, 9][..], &[1, 5, 4]] {
        run(&[], format!("2\n{}", groups(sizes))).fails(&format!("<stdin>:4: {MISPLACED}"));
    }
}

#[test]
fn a_count_of_one_allows_blank_lines_anywhere() {
    run(&[], format!("1\n{}", groups(&[2, 3]))).prints("invalid\n");
}
