//! Boards and rows gone wrong, which must never pass for text.

use crate::helpers::*;

/// Asserts that `text`, after a valid board, is refused on its first line.
#[track_caller]
fn is_refused_at(text: &str, column: usize, found: char) {
    run(&["--batch", "--check"], format!("{VALID}{text}\n{VALID}")).fails_after(
        "valid\n",
        &format!("<stdin>:6:{column}: unexpected '{found}': {SQUARE}"),
    );
}

#[test]
fn five_row_like_lines_are_refused_at_the_first() {
    for (frame, between, column, found) in [
        ("Row RANK: ROW", "", 1, 'R'),
        ("ROW  # row RANK", "", 8, '#'),
        ("Row RANK: ROW\n\n+-------+", " ", 1, 'R'),
        ("<tr><td>ROW</td></tr>", "</td><td>", 2, 't'),
        ("grid.push(\"ROW\");", "", 1, 'g'),
    ] {
        is_refused_at(&framed(ATTACK, frame, between), column, found);
    }
    for (row, column, found) in [
        ("_____", 1, '_'),
        ("-----", 1, '-'),
        ("2. [X, O, X, O, X]", 5, 'X'),
        ("1 0 1 0 1", 1, '1'),
        ("k.x.z", 3, 'x'),
        ("…xz", 2, 'x'),
        ("Class: ..........", 1, 'C'),
    ] {
        is_refused_at(&format!("{row}\n").repeat(5), column, found);
    }
}

#[test]
fn five_rows_of_empty_cells_are_refused() {
    for row in [
        ",,,,",
        "3,,,,,",
        "['','','','',''],",
        "| 3 |   |   |   |   |   |",
    ] {
        run(&["--batch"], format!("{row}\n").repeat(5) + VALID)
            .fails("<stdin>:1: row has 0 squares, expected 5 (an empty square is '.')");
    }
}

#[test]
fn two_lines_of_knights_without_dots_are_refused() {
    // The empty first row is a blank line.
    run(&["--batch"], VALID.replace('.', " ") + VALID)
        .fails("<stdin>:2: row has 1 square, expected 5");
}

#[test]
fn a_line_of_mostly_squares_with_a_knight_is_refused() {
    is_refused_at("k.j.k", 3, 'j');
    run(&[], format!("{VALID}k.j.k\n"))
        .fails("<stdin>:6:1: unexpected 'k' after the board, expected the end of the input");
}

#[test]
fn a_line_that_holds_a_whole_board_is_refused() {
    let remark = "# found after a long afternoon of trial and error";
    is_refused_at(
        &format!("{} {remark}", flattened(VALID).trim_end()),
        31,
        '#',
    );
    is_refused_at(&format!("{} {remark}", VALID.replace('\n', "")), 27, '#');
    is_refused_at(&format!("{}{remark}", "..... ".repeat(5)), 31, '#');
    is_refused_at(&format!("..... ..xk. k.k.k .k.k. k.k.k {remark}"), 9, 'x');
    is_refused_at(
        &framed(VALID, "<tr><td>ROW</td></tr>", "</td><td>").replace('\n', ""),
        2,
        't',
    );
    is_refused_at(&format!("const BOARD: &str = {VALID:?}; {remark}"), 1, 'c');
    is_refused_at("kkkkk ----- kkkk- ----- -----", 7, '-');
    is_refused_at("----- --k-- ----- ----- -----", 1, '-');
    is_refused_at("............x............", 13, 'x');
    is_refused_at("00000 00010 10101 01010 10101", 1, '0');
    is_refused_at("kkkkk ----- kkkk- ----- ----", 7, '-');
}

#[test]
fn a_board_of_digits_is_told_what_a_square_is() {
    let digits = VALID.replace('.', "0").replace('k', "1");
    let hint = format!("(if these are squares, {SQUARE})");
    run(&[], &*digits).fails(&format!(
        "<stdin>:1: count of boards is out of range, expected 1 to 18446744073709551615 {hint}"
    ));
    run(&[], digits.replace('\n', "")).fails(&format!(
        "<stdin>:1: input has 0 boards, expected 10101010101010101 as this line says {hint}"
    ));
    run(&[], digits.replace("00000", "00001") + VALID)
        .fails(&format!("<stdin>:1:1: unexpected '0': {SQUARE}"));
}

#[test]
fn a_short_board_names_the_last_line_skipped() {
    let skipped = |line| format!("(line {line} was skipped as a title)");
    run(&[], with_row(1, "-----")).fails(&format!(
        "<stdin>:2: board has 4 rows, expected 5 {}",
        skipped(1)
    ));
    run(&[], with_row(3, "-----")).fails(&format!(
        "<stdin>:1: board has 4 rows, expected 5 {}",
        skipped(3)
    ));
    run(
        &["--batch"],
        format!("First\n{VALID}{}", with_row(1, "..x..")),
    )
    .fails_after(
        "valid\n",
        &format!("<stdin>:8: board has 4 rows, expected 5 {}", skipped(7)),
    );
}

#[test]
fn the_skipped_line_is_named_when_the_fault_shows_later() {
    let skipped = "(line 1 was skipped as a title)";
    let list = format!(
        "[\".....\",  // my first solution\n{}",
        framed(&VALID[6..], " \"ROW\",", "")
    );
    run(&[], format!("{list}]\n"))
        .fails(&format!("<stdin>:6:1: unexpected ']': {SQUARE} {skipped}"));
    run(&["--batch"], list.repeat(2))
        .fails(&format!("<stdin>:6:15: unexpected 'm': {SQUARE} {skipped}"));
    run(&["--batch"], format!("{}{VALID}", double_spaced(&list))).fails_after(
        "valid\n",
        &format!(
            "<stdin>:11: group of rows starts in the middle of a board, \
             expected one row or whole boards between blank lines {skipped}"
        ),
    );
}

#[test]
fn a_row_in_another_encoding_is_told_to_be_saved_as_utf8() {
    // Dots as an ellipsis, no-break spaces and middle dots, all in Windows-1252.
    for row in [
        &b"\x85k.\n"[..],
        b"\x85..\n",
        b"\xA0.\xA0.\xA0.\xA0k\xA0.\xA0\n",
        b"\xB7\xB7\xB7k\xB7\n",
    ] {
        let in_place = |place: usize| {
            [
                &VALID.as_bytes()[..6 * (place - 1)],
                row,
                &VALID.as_bytes()[6 * place..],
            ]
            .concat()
        };
        run(&[], in_place(1)).fails(
            "<stdin>:2: board has 4 rows, expected 5 (line 1 was skipped as a title; \
             if it is a row, save the file as UTF-8 plain text)",
        );
        for place in 2..=5 {
            run(&[], in_place(place)).fails(&format!("<stdin>:{place}:1: {UNREADABLE}"));
        }
        run(&["--batch"], [&row.repeat(5), VALID.as_bytes()].concat())
            .fails(&format!("<stdin>:1:1: {UNREADABLE}"));
    }
}
