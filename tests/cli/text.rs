//! Text around boards, and rows gone wrong, which must never pass for it.

use crate::helpers::*;

#[test]
fn text_surrounds_a_board() {
    for (before, after) in [
        ("Sample Input 2\n", "Sample Output 2\nvalid\n"),
        ("```text\n", "```\n"),
        ("Task K.\n2026-03-04\n", ""),
        ("OK\n", ""),
        (
            "样例输入\n\n  board.txt\nk.abc\n5 5\n-----\n,,,,,\n3.\n",
            "\n7\n",
        ),
        ("", "\x1a"),
    ] {
        run(&[], [before, VALID, after].concat()).prints("valid\n");
        run(&[], [before, ATTACK, after].concat()).prints("invalid\n");
    }
}

#[test]
fn text_may_be_in_any_encoding() {
    // 样例 1 in GBK, and “Réponse…” in Windows-1252.
    for text in [&b"\xD1\xF9\xC0\xFD 1\n"[..], b"\x93R\xE9ponse\x85\x94\n"] {
        run(&[], [text, VALID.as_bytes(), text].concat()).prints("valid\n");
    }
}

#[test]
fn a_row_in_another_encoding_is_not_text() {
    // Dots as an ellipsis, no-break spaces, and middle dots, all in Windows-1252.
    for row in [
        &b"\x85k."[..],
        b"\xA0.\xA0.\xA0.\xA0k\xA0.\xA0",
        b"\xB7\xB7\xB7k\xB7",
        // A stray byte before an ellipsis in UTF-8.
        b"\xFF\xE2\x80\xA6k.",
    ] {
        run(&[], [row, b"\n", VALID.as_bytes()].concat()).fails(&format!(
            "<stdin>:1:1: unexpected byte 0x{:02X}: {ENCODINGS}",
            row[0]
        ));
    }
}

#[test]
fn text_parts_the_boards_of_a_list() {
    let boards = format!(
        "Board 1\n{}\nBoard 2\n{ATTACK}The end\n",
        double_spaced(VALID).trim_end()
    );
    run(&["--batch"], &*boards).prints("valid\ninvalid\n");
    run(&[], format!("Answers\n2\n{boards}")).prints("valid\ninvalid\n");
}

#[test]
fn explanations_read_back() {
    let boards = [ATTACK, VALID, EIGHT, &"kkkkk\n".repeat(5), &groups(&[5])];
    let explain = |text: String| {
        run(&["--batch", "--explain"], text)
            .get_output()
            .stdout
            .clone()
    };
    for board in boards {
        let drawing = String::from_utf8(explain(board.into())).unwrap();
        run(&["--explain"], &*drawing).prints(&drawing);
    }
    run(&["--batch"], explain(boards.concat()))
        .prints("invalid\nvalid\ninvalid\ninvalid\ninvalid\n");
}

#[test]
fn text_between_rows_is_an_error() {
    for (text, column, found) in [
        ("hello", 1, 'h'),
        (" ```", 2, '`'),
        ("[.xyz.]", 3, 'x'),
        ("7", 1, '7'),
    ] {
        run(&[], VALID.replacen('\n', &format!("\n{text}\n"), 1)).fails(&format!(
            "<stdin>:2:{column}: unexpected '{found}': {SQUARE}"
        ));
    }
}

#[test]
fn a_nul_is_never_text() {
    run(&[], format!("title\0\n{VALID}")).fails(&format!("<stdin>:1:1: unexpected 't': {SQUARE}"));
}

#[test]
fn a_thousand_lines_of_text_are_the_most_in_a_row() {
    let text = "text\n".repeat(1000);
    let spaced = VALID.replace('k', " k");
    run(&["--batch"], [&text, VALID, &text, &spaced, &text].concat()).prints("valid\nvalid\n");
    run(&[], [&text, "1\n", &text, VALID].concat()).prints("valid\n");
    run(&[], [&text, "\nmore\n", VALID].concat())
        .fails("<stdin>:1002: over 1000 lines of text, expected a board");
}

#[test]
fn a_row_gone_wrong_is_not_text() {
    run(&[], format!("N.N.N\n{VALID}")).fails("<stdin>:1:1: unexpected 'N': a knight is 'k'");
    run(&[], format!("{VALID}--k--\n"))
        .fails("<stdin>:6:1: unexpected '-' after the board, expected the end of the input");
    for (line, column, found) in [
        ("kkkkk ----- kkkk- ----- -----", 7, '-'),
        ("k.x.z", 3, 'x'),
        ("…xz", 2, 'x'),
        ("-k-K-", 1, '-'),
        ("---k--", 1, '-'),
        ("2. [X, O, X, O, X]", 5, 'X'),
        ("1 0 1 0 1", 1, '1'),
        ("00000 00010 10101 01010 10101", 1, '0'),
    ] {
        run(&["--batch", "--check"], format!("{line}\n{VALID}")).fails(&format!(
            "<stdin>:1:{column}: unexpected '{found}': {SQUARE}"
        ));
    }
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
    run(&[], &digits[6..]).fails(&format!("<stdin>:2:1: unexpected '1': {SQUARE}"));
}

#[test]
fn a_short_board_mentions_the_last_line_skipped() {
    run(&[], with_row(1, "-----"))
        .fails("<stdin>:2: board has 4 rows, expected 5 (line 1 was skipped as a title)");
    run(
        &["--batch"],
        format!("First\n{VALID}{}", with_row(1, "-----")),
    )
    .fails_after(
        "valid\n",
        "<stdin>:8: board has 4 rows, expected 5 (line 7 was skipped as a title)",
    );
}
