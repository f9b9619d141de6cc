//! Four rows beside a spoilt one, and beyond a gap a `.....` that is no part of their board.

use crate::helpers::*;

const FOUR_PRECEDE: &str = "(4 rows precede, so this line was taken for the fifth)";
const GAPS: [&str; 5] = ["\n", "\n\n\n", "-----\n", "+---+---+\n", "\n=====\n\n"];

/// The valid sample, with a gap after this many rows.
fn parted(rows: usize, gap: &str) -> String {
    let (above, below) = VALID.split_at(rows * ".....\n".len());
    [above, gap, below].concat()
}

/// Asserts that `board` gets `fault` on its line `line`: alone, and wherever it stands in a list.
#[track_caller]
fn is_refused(board: &str, line: usize, fault: &str) {
    let refuses = |flags: &[&str], above: &str, below: &str| {
        let line = above.lines().count() + line;
        run(flags, [above, board, below].concat()).fails(&format!("<stdin>:{line}:{fault}"));
    };
    refuses(&[], "", "");
    refuses(&[], "1\n", "");
    refuses(&[], &format!("3\n{VALID}\n"), &format!("\n{VALID}"));
    // A fast path reads each of these lists. Two are parted just as the spoilt board is.
    for earlier in [VALID.to_owned(), parted(1, "\n"), parted(4, "\n")] {
        refuses(&["--batch"], &(earlier + "\n").repeat(200), "");
    }
}

#[test]
fn four_rows_under_a_spoilt_one_take_no_fifth_from_below() {
    for (row, fault) in spoilt_rows() {
        for gap in GAPS {
            let board = format!("{row}\n{FOUR_ROWS}{gap}.....\n");
            is_refused(&board, 1, &format!("{fault} {FOUR_FOLLOW}"));
        }
    }
}

#[test]
fn four_rows_over_a_spoilt_one_take_no_first_from_above() {
    for (row, fault) in spoilt_rows() {
        for gap in GAPS {
            let board = format!(".....\n{gap}{FOUR_ROWS}{row}\n");
            let line = board.lines().count();
            is_refused(&board, line, &format!("{fault} {FOUR_PRECEDE}"));
        }
    }
}

#[test]
fn a_row_that_ends_a_sentence_is_spoilt_however_it_was_saved() {
    let words = format!("unexpected 'M': {OWN_LINE}");
    let codes = CODES.replace(r"\u{1b}", "M");
    for (row, fault) in [
        ("My top row is k . k . k. Thanks.", &words),
        ("My top row is \"k.k.k.\"", &words),
        ("My top row is k.k.k.,,,,", &words),
        ("My top row is ..k…", &words),
        ("My top row is \x1b[1mk.k.k\x1b[0m.", &codes),
    ] {
        let board = format!("{row}\n{FOUR_ROWS}\n.....\n");
        is_refused(&board, 1, &format!("1: {fault} {FOUR_FOLLOW}"));
    }
}

#[test]
fn a_spoilt_last_row_needs_no_line_end() {
    run(&[], format!(".....\n\n{FOUR_ROWS}..x..")).fails(&format!(
        "<stdin>:7:3: unexpected 'x': {SQUARE} {FOUR_PRECEDE}"
    ));
}

#[track_caller]
fn is_read(above: &str, board: &str, below: &str) {
    for flags in [&[][..], &["--batch"]] {
        run(flags, [above, board, below].concat()).prints("valid\n");
    }
}

#[test]
fn a_board_is_read_unless_just_four_of_its_rows_touch_a_spoilt_one() {
    let spoilt = "..x..\n";
    for board in [VALID, &parted(2, "\n"), &parted(3, "\n")] {
        is_read(spoilt, board, spoilt);
    }
    is_read(spoilt, &VALID.replacen('\n', "\n\n", 4), spoilt);
    is_read(spoilt, &parted(1, "\n"), &format!("\n{spoilt}"));
    is_read(&format!("{spoilt}\n"), &parted(4, "\n"), spoilt);
}

#[test]
fn a_heading_a_remark_a_form_or_a_divider_may_touch_the_four_rows() {
    let table = framed(VALID, "| ROW |", " | ").replacen('\n', "\n|---|---|---|---|---|\n", 1);
    for text in [
        "Thanks\n",
        "2.\n",
        "1.2.\n",
        "Ok.\n",
        "e.g.\n",
        "Q.E.D.\n",
        "Student ID: 10001\n",
        "per column: 2 2 1 2 2\n",
        "Attacks by row: no no yes no no\n",
        "Hmmmm, that took a while.\n",
        "Name: .....\n",
        "*****\n",
        "-----\n",
    ] {
        for board in [&table, &parted(1, "\n"), &parted(4, "\n")] {
            is_read(text, board, text);
        }
    }
}

#[test]
fn five_cells_are_a_spoilt_row_on_a_short_line_or_with_a_square() {
    // A short line has up to six symbols.
    is_read("ID 10001\n", &parted(4, "\n"), "");
    for row in [
        "A 10001",
        "XOXOX",
        "Hmm...",
        "My board: N.N.N",
        "My board: KOKOK",
    ] {
        blames_spoilt_first_row(format!("{row}\n{}", parted(4, "\n")));
    }
}
