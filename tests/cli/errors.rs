//! Input that is not a board.

use predicates::str::{contains, starts_with};

use crate::helpers::*;

#[test]
fn a_foreign_character_is_located_in_its_file() {
    run_in(&folder("foreign"), &["bad.txt"])
        .fails("bad.txt:3:4: unexpected 'x': a square is 'k' or '.'");
}

#[test]
fn places_count_as_in_an_editor() {
    let error = |place| format!("<stdin>:{place}: unexpected 'x': {SQUARE}");
    let text = "题\r\n\r.....\n\u{a0}…kx";
    run(&[], text).fails(&error("4:4"));
    run(&[], utf16(text, u16::to_le_bytes)).fails(&error("4:4"));
    run(&[], "\u{feff}..xk.").fails(&error("1:3"));
}

#[test]
fn other_spellings_of_a_knight_are_corrected() {
    for knight in ['N', 'n', '♞', '♘'] {
        run(&[], with_row(2, &format!("...{knight}."))).fails(&format!(
            "<stdin>:2:4: unexpected '{knight}': a knight is 'k'"
        ));
    }
}

#[test]
fn an_n_is_taken_for_a_knight_only_where_it_stands_for_a_square() {
    for row in ["NoNoN", "N,,N,,N", "N . N . 2"] {
        run(&[], with_row(2, row)).stderr(contains("unexpected 'N': a knight is 'k'"));
    }
    for text in ["Name:", "(ninth)", "Name: .....", "No...", "n = 9"] {
        run(&[], with_row(2, text)).stderr(contains(SQUARE));
    }
}

#[test]
fn a_board_among_words_is_told_to_take_a_line_of_its_own() {
    for board in [
        "k.k.k/.k.k./k.k.k/.k.../.....",
        "k.k.k.k.k.k.k.k.k........",
        "k . k . k, . k . k ., k . k . k, . k . . ., . . . . .",
    ] {
        for line in [
            format!("Answer: {board}"),
            format!("{board} is mine"),
            format!("After a whole afternoon of trial and error, I think {board}. Is it right?"),
        ] {
            let outcome = run(&[], line + "\n").code(2);
            outcome.stderr(contains("a board needs a line of its own"));
        }
    }
    for slip in [
        "k.k.k .k.k. k.x.k .k... .....",
        "k.,k.k .k.k. k.k.k .k... .....",
    ] {
        run(&[], format!("{slip}\n")).stderr(contains(SQUARE));
    }
}

#[test]
fn a_row_among_words_is_told_to_take_a_line_of_its_own() {
    for (line, column, found) in [
        ("Answer: k.kkk", 1, 'A'),
        ("Row 1: k.kkk", 1, 'R'),
        ("[2:01 PM] A: k.kkk", 2, '2'),
        ("...k. (edited)", 8, 'e'),
        ("Mark k . k k k", 1, 'M'),
        ("Row 1. k,.,k,k,k", 1, 'R'),
        ("Next: **k.kkk**", 1, 'N'),
        ("答案是k.kkk", 1, '答'),
    ] {
        run(&[], with_row(2, line)).fails(&format!(
            "<stdin>:2:{column}: unexpected '{found}': {OWN_LINE}"
        ));
        for text in [with_row(1, line), format!("{line}\n").repeat(5)] {
            run(&[], text).code(2).stderr(contains(OWN_LINE));
        }
    }
    for sentence in ["Mine is k.kkk.", "Try k.kkk or k.k.k"] {
        run(&[], with_row(2, sentence)).stderr(contains(OWN_LINE));
    }
}

#[test]
fn rows_among_words_are_told_so_first_even_if_some_are_empty() {
    for (board, example) in [
        (ATTACK, 4),
        (VALID, 4),
        ("k.k.k\n.....\nk.k.k\n.....\nk.k.k\n", 3),
        ("kkkkk\n.....\n.....\n.....\nkkkk.\n", 5),
        ("k.k.k\n.....\n.....\n.....\n.....\n", 1),
    ] {
        run(&[], framed(board, "Row RANK: ROW", "")).fails(&format!(
            "<stdin>:1: {OWN_LINE}, but the rows from here have words beside them \
             (see line {example})"
        ));
    }
}

#[test]
fn rows_in_other_symbols_are_told_what_to_write_despite_any_words() {
    let board = "N.N.N\n.....\nN.N.N\n.....\nN.N.N\n";
    let labelled = framed(board, "Row RANK: ROW", "");
    let remark = "I like the row k.k.k best\n";
    for (text, first_line) in [
        (labelled.clone(), 1),
        (format!("{remark}{labelled}"), 2),
        (
            respelled("X", "O", "ROW", "").replacen('\n', &format!("\n{remark}"), 1),
            1,
        ),
    ] {
        let error = format!("nineknights: <stdin>:{first_line}: {MISTYPED}");
        run(&[], text).stderr(starts_with(error));
    }
}

#[test]
fn a_slip_is_no_row_among_words() {
    for line in [
        "k.kkkx",
        "1. k.kkk*",
        "Answer: k.kk",
        "Answer: k.kkkk",
        "Mark ....",
        "k.k.k .k.x. k.k.k .k... .....",
    ] {
        run(&[], with_row(2, line)).stderr(contains(SQUARE));
    }
}

#[test]
fn only_control_and_invisible_characters_are_escaped() {
    let escapes = [
        ('\x07', r"\u{7}"),
        ('\u{301}', r"\u{301}"),
        ('\u{2800}', r"\u{2800}"),
        ('é', "é"),
        ('\\', r"\"),
        ('"', "\""),
    ];
    for (found, shown) in escapes {
        run(&[], with_row(2, &format!("...k{found}.")))
            .fails(&format!("<stdin>:2:5: unexpected '{shown}': {SQUARE}"));
    }
}

#[test]
fn a_row_has_five_squares() {
    run(&[], with_row(4, "k")).fails("<stdin>:4: row has 1 square, expected 5");
    run(&[], with_row(2, "...k")).fails("<stdin>:2: row has 4 squares, expected 5");
    run(&[], with_row(3, "\tkkk")).fails("<stdin>:3: row has 3 squares, expected 5");
    run(&[], with_row(5, "……")).fails("<stdin>:5: row has 6 squares, expected 5");
}

#[test]
fn a_flattened_board_has_five_groups_of_five() {
    for (line, squares) in [
        ("..... ...k. k.k.k .k.k.", 20),
        (".... ....k. k.k.k .k.k. k.k.k", 25),
        (". . . . .. . . k .k . k . k. k . k .k . k . k", 25),
        (&"k".repeat(26), 26),
        (&"kkkkk ".repeat(10), 50),
    ] {
        run(&[], format!("{line}\n")).fails(&format!(
            "<stdin>:1: row has {squares} squares, expected 5 (or a whole board as 5 groups of 5)"
        ));
    }
}

#[test]
fn a_board_has_five_rows() {
    run(&[], &VALID[6..]).fails("<stdin>:1: board has 4 rows, expected 5");
    run(&[], format!(".....\n{}", flattened(VALID)))
        .fails("<stdin>:1: board has 1 row, expected 5");
}

#[test]
fn no_row_may_follow_the_board() {
    for more in [".....", VALID, &flattened(VALID)] {
        run(&[], format!("{VALID}\n{more}")).fails(
            "<stdin>:7: a sixth row or a second board, expected one board (use --batch for more)",
        );
    }
    run(&[], format!("{VALID}  ...k\n")).fails("<stdin>:6: row has 4 squares, expected 5");
}

#[test]
fn there_must_be_a_board() {
    let error = "no board, expected 5 rows of 5 squares";
    for empty in [&b""[..], b" \n\n", b"\xEF\xBB\xBF", b"\xFF\xFE\n\0"] {
        run(&[], empty).fails(&format!("<stdin>:1: {error}"));
    }
    run(&[], "\nhello").fails(&format!("<stdin>:2: {error} (line 2 was skipped as text)"));
}

#[test]
fn bytes_that_are_not_text_are_located() {
    run(&[], b"\x89PNG\r\n\x1a\n\0\0\0\r")
        .fails(&format!(r"<stdin>:3:1: unexpected '\0': {ENCODINGS}"));
    run(&[], b"\xFF\xD8\xFF\xE0\0").fails(&format!("<stdin>:1:1: {UNREADABLE}"));
    run(&[], b".....\n\xC2\xA0k\xE2\x80").fails(&format!("<stdin>:2:3: {UNREADABLE} {CUT_SHORT}"));
    let unmarked = &utf16(VALID, u16::to_be_bytes)[2..];
    run(&[], unmarked).fails(&format!(r"<stdin>:1:1: unexpected '\0': {ENCODINGS}"));
}

#[test]
fn damaged_utf16_is_located() {
    let ending_in = |damage: &[u8]| [&utf16(".....\n…", u16::to_be_bytes), damage].concat();
    let error = format!("<stdin>:2:2: {UNREADABLE}");
    run(&[], ending_in(b"\xD8\x3D\0k")).fails(&error);
    run(&[], ending_in(b"\0")).fails(&format!("{error} {CUT_SHORT}"));
}

#[test]
fn a_line_over_4096_bytes_is_refused() {
    run(&[], with_row(2, &format!("{:4097}", "...k.")))
        .fails("<stdin>:2: line is over 4096 bytes, expected a row of 5 squares");
}
