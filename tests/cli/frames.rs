//! Rows within labels and punctuation.

use crate::helpers::*;

#[test]
fn a_row_may_be_framed() {
    for (frame, between) in [
        ("ROW", ","),
        ("ROW;", "; "),
        ("2. ROW", ""),
        ("2: ROW", " "),
        ("2) ROW", ""),
        ("2,ROW", ","),
        ("10. ROW", ""),
        ("012: ROW", ""),
        ("[10] ROW", ""),
        ("  9999\tROW RANK", " "),
        ("A ROW", ""),
        ("b: ROW", " "),
        ("# ROW", ""),
        ("* ROW", ""),
        ("- ROW", ""),
        ("• ROW", ""),
        ("ROW RANK", " "),
        ("RANK |ROW| RANK", "|"),
        ("ROW (RANK)", ""),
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

/// As `cat -n` prints it, if the first line has this number.
fn line_numbered(text: &str, first: usize) -> String {
    let lines = text.lines().zip(first..);
    lines
        .map(|(line, number)| format!("{number:6}\t{line}\n"))
        .collect()
}

#[test]
fn line_numbers_may_run_to_four_digits() {
    let list = |first| {
        run(
            &["--batch"],
            line_numbered(&[ATTACK, VALID].concat(), first),
        )
    };
    for first in [1, 95, 995, 9990] {
        list(first).prints("invalid\nvalid\n");
    }
    list(9991).fails(&format!("<stdin>:10:2: unexpected '1': {OWN_LINE}"));
}

#[test]
fn five_digits_are_a_row_in_other_symbols_and_no_label() {
    is_called_a_board(&respelled("1", "0", "ROW .....", ""));
    is_called_a_board(&line_numbered(&respelled("1", "0", "ROW", ""), 998));
}

#[test]
fn a_label_is_one_character_or_a_number_set_apart() {
    for (row, advice) in [
        ("2...k.", SQUARE),
        ("2....k.", SQUARE),
        ("22...k.", SQUARE),
        ("22222 ...k.", OWN_LINE),
        ("2b ...k.", OWN_LINE),
    ] {
        run(&[], with_row(2, row)).fails(&format!("<stdin>:2:1: unexpected '2': {advice}"));
    }
    for row in ["2. ..k.", "10. k.k.", "4 . . k .", "b: . . k .", "4 ..k. 4"] {
        run(&[], with_row(2, row)).fails("<stdin>:2: row has 4 squares, expected 5");
    }
    // With its label, this has five symbols.
    run(&[], with_row(2, "10 k.k")).fails("<stdin>:2: row has 3 squares, expected 5");
    run(&[], with_row(2, "k ...k.")).fails("<stdin>:2: row has 6 squares, expected 5");
    run(&[], with_row(2, "N . . k .")).fails("<stdin>:2:1: unexpected 'N': a knight is 'k'");
    run(&[], with_row(2, "1 0 1 0 1")).fails(&format!("<stdin>:2:1: unexpected '1': {SQUARE}"));
    run(&[], with_row(2, "\0 ...k.")).fails(&format!(r"<stdin>:2:1: unexpected '\0': {ENCODINGS}"));
    // In Windows-1252 this byte is three squares.
    run(&[], b".....\n\x85 ...k.").fails(&format!("<stdin>:2:1: {UNREADABLE}"));
}

#[test]
fn an_end_digit_stands_alone() {
    for (row, column, found, advice) in [
        ("...k.4", 6, '4', SQUARE),
        ("...k. 44", 7, '4', OWN_LINE),
        ("...k. x", 7, 'x', OWN_LINE),
    ] {
        run(&[], with_row(2, row)).fails(&format!(
            "<stdin>:2:{column}: unexpected '{found}': {advice}"
        ));
    }
}

#[test]
fn ruled_lines_part_rows_and_boards() {
    for rule in [
        "+---+---+",
        " +---+---+---+---+---+---+",
        "├─┼─┤",
        "|:-:|:-:|",
        "-------",
        "-----",
        "> =====",
    ] {
        let diagram = |board: &str| {
            format!(
                "{rule}\n{}  a   b   c   d   e\n",
                framed(board, &format!("| ROW | RANK\n{rule}"), " | ")
            )
        };
        changes_no_verdict(diagram);
        run(&["--batch"], diagram(VALID) + &diagram(ATTACK)).prints("valid\ninvalid\n");
    }
}

#[test]
fn a_ruled_line_ends_a_group_of_rows() {
    run(&["--batch"], [&VALID[6..], "-------\n", VALID].concat())
        .fails("<stdin>:1: board has 4 rows before a ruled line, expected 5");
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
        run(&[], with_row(2, line)).fails(&format!(
            "<stdin>:2:{column}: unexpected '{found}': \
             every gap between squares takes the same punctuation"
        ));
    }
}

#[test]
fn an_empty_cell_is_not_an_empty_square() {
    let error = |found| format!("<stdin>:2: row has {found}, expected 5 (an empty square is '.')");
    let cells = |between| framed(VALID, "ROW", between).replace('.', "");
    run(&[], cells(",")).fails(&error("3 squares").replace(":2:", ":3:"));
    run(&[], cells("\t")).fails(&error("1 square"));
    run(&[], with_row(2, "k,k,,,k")).fails(&error("3 squares"));
    run(&[], with_row(2, ",,,,")).fails(&error("0 squares"));
}
