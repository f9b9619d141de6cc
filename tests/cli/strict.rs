//! `--strict`: only rows, blank lines and a count.

use crate::helpers::*;

#[test]
fn rows_in_any_form_blank_lines_and_a_count_pass() {
    let text = format!(
        "\n3\n{VALID} \n{}{}",
        framed(ATTACK, "RANK [ROW]", ","),
        flattened(VALID)
    );
    run(&["--strict"], text).prints("valid\ninvalid\nvalid\n");
}

#[test]
fn any_other_line_is_located() {
    for (line, column, found) in [
        ("Sample Input", 1, 'S'),
        ("-----", 1, '-'),
        (" +---+---+", 2, '+'),
        ("55/3k1/k1k1k/1k1k1/k1k1k", 4, '3'),
        ("[True, False, True, False, True]", 2, 'T'),
        ("7", 1, '7'),
    ] {
        let text = format!("{VALID}{line}\n{VALID}");
        run(&["--batch"], &*text).prints("valid\nvalid\n");
        run(&["--batch", "--strict"], text).fails(&format!(
            "<stdin>:6:{column}: unexpected '{found}': {SQUARE} (--strict skips no text)"
        ));
    }
}

#[test]
fn a_lone_board_gets_no_verdict_if_text_follows() {
    run(&["--strict"], format!("{VALID}valid\n")).fails(
        "<stdin>:6:1: unexpected 'v' after the board, expected the end of the input \
         (--strict skips no text)",
    );
}
