//! Rows within labels and punctuation.

use crate::helpers::*;

/// Each row of a board with `between` in its gaps, in place of the `ROW` in `frame`.
fn framed(board: &str, frame: &str, between: &str) -> String {
    let spread = |row: &str| {
        row.chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(between)
    };
    board
        .lines()
        .map(|row| frame.replace("ROW", &spread(row)) + "\n")
        .collect()
}

#[test]
fn a_row_may_be_framed() {
    for (frame, between) in [
        ("ROW", ","),
        ("ROW;", "; "),
        ("2. ROW", ""),
        ("2: ROW", " "),
        ("2) ROW", ""),
        ("2,ROW", ","),
        ("[\"ROW\",", ""),
        ("{'ROW'},", "', '"),
        ("> ROW", ""),
        ("“ROW”", ""),
        ("│ ROW │", " │ "),
        ("| 5 | ROW |", " | "),
        ("「ROW」", "，"),
    ] {
        changes_no_verdict(|board| framed(board, frame, between));
    }
    changes_no_verdict(|board| format!("+-----+\n{}+-----+\n", framed(board, "|ROW|", "")));
}

#[test]
fn a_board_on_one_line_may_be_framed() {
    run(&[], "['.....', '...k.', 'k.k.k', '.k.k.', 'k.k.k']").prints("valid\n");
    for (frame, between) in [("ROW", ""), ("ROW/", ""), ("ROW / ", " "), ("[ROW], ", ",")] {
        changes_no_verdict(|board| framed(board, frame, between).replace('\n', ""));
    }
}

#[test]
fn a_label_is_one_digit_set_apart() {
    for row in ["2...k.", "2....k.", "22 ...k."] {
        run(&[], with_row(2, row)).fails(&format!("<stdin>:2:1: unexpected '2': {SQUARE}"));
    }
    run(&[], with_row(2, "2. ..k.")).fails("<stdin>:2: row has 4 squares, expected 5");
}

#[test]
fn a_slip_is_located_within_its_frame() {
    for (row, column, found) in [
        ("..,k.", 3, ','),
        ("..,.k.", 3, ','),
        (".,..k.", 2, ','),
        ("2 |… ;k.|", 6, ';'),
        ("[ ..xk. ]", 5, 'x'),
    ] {
        run(&[], with_row(2, row)).fails(&format!(
            "<stdin>:2:{column}: unexpected '{found}': {SQUARE}"
        ));
    }
}

#[test]
fn punctuation_is_the_same_in_every_gap() {
    for (line, column, found) in [
        (".,.,,.,k,.", 4, ','),
        (".,.;.,k,.", 4, ';'),
        (".,.,.k,.", 6, 'k'),
        ("...../...k./k.k.k,.k.k./k.k.k", 18, ','),
    ] {
        run(&[], line).fails(&format!(
            "<stdin>:1:{column}: unexpected '{found}': \
             every gap between squares takes the same punctuation"
        ));
    }
}

#[test]
fn an_empty_cell_is_not_an_empty_square() {
    let error = |found| format!("<stdin>:2: row has {found}, expected 5 (an empty square is '.')");
    for between in [",", "\t"] {
        run(&[], framed(VALID, "ROW", between).replace('.', "")).fails(&error("1 square"));
    }
    run(&[], with_row(2, "k,k,,,k")).fails(&error("3 squares"));
    run(&[], with_row(2, ",,,,")).fails(&error("0 squares"));
}
