//! Files that a mail program has quoted.

use crate::helpers::*;

const QUOTES: [&str; 4] = ["> ", ">", "> > ", ">> "];

fn quoted(text: &str, quote: &str) -> String {
    let lines = text.split_inclusive('\n');
    lines.flat_map(|line| [quote, line]).collect()
}

#[test]
fn a_line_of_quote_marks_is_blank_inside_a_board() {
    for quote in QUOTES {
        changes_no_verdict(|board| quoted(&double_spaced(board), quote));
        run(&["--strict"], quoted(&double_spaced(VALID), quote)).prints("valid\n");
    }
}

#[test]
fn a_line_of_quote_marks_parts_a_list() {
    for quote in QUOTES {
        let list = |sizes| run(&["--batch"], quoted(&groups(sizes), quote));
        list(&[3, 2, 5]).prints("invalid\ninvalid\n");
        list(&[4, 6]).fails("<stdin>:1: board has 4 rows before a blank line, expected 5");
    }
}

#[test]
fn a_quoted_form_is_text() {
    let form = "1. ___\n2. ___\n3. ___\n4. ___\n5. ___\n";
    for quote in QUOTES {
        for form in [form, &double_spaced(form)] {
            changes_no_verdict(|board| board.to_owned() + &quoted(form, quote));
        }
    }
}

#[test]
fn quote_marks_hide_no_board() {
    for quote in QUOTES {
        is_called_a_board(&quoted("XoXoX\noXoXo\nXoXoX\noXo#o\n#o#o#", quote));
        // A tab after the marks still starts an empty cell.
        is_called_a_board(&quoted(&respelled("Kn", "", "ROW", "\t"), quote));
    }
}

#[test]
fn a_quoted_number_is_no_count() {
    for quote in QUOTES {
        changes_no_verdict(|board| quoted(&format!("2\n{board}"), quote));
    }
}

#[test]
fn an_error_counts_the_quote_marks_in_its_column_but_never_blames_them() {
    run(&[], quoted(&with_row(2, "```"), "> > ")).fails(&format!(
        "<stdin>:2:5: unexpected '`': {SQUARE} (the board has 1 row so far)"
    ));
    run(&[], quoted(&with_row(2, "..>k."), "> "))
        .fails(&format!("<stdin>:2:5: unexpected '>': {SQUARE}"));
}
