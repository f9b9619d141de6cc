//! Boards and rows gone wrong, which must never pass for text.

use crate::helpers::*;

/// Asserts that `text`, after a valid board, is refused on its first line.
#[track_caller]
fn is_refused_at(text: &str, column: usize, found: char) {
    let cause = match text.lines().count() {
        1 => String::new(),
        _ => format!("{MISTYPED}: "),
    };
    run(&["--batch", "--check"], format!("{VALID}{text}\n{VALID}")).fails(&format!(
        "<stdin>:6:{column}: {cause}unexpected '{found}': {SQUARE}"
    ));
}

#[test]
fn a_board_of_row_like_lines_is_refused_at_the_first() {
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
        ("2. [X, O, X, O, X]", 5, 'X'),
        ("1 0 1 0 1", 1, '1'),
        ("k.x.z", 3, 'x'),
        ("3 |X|O|O|O|X|", 4, 'X'),
    ] {
        is_refused_at(&format!("{row}\n").repeat(5), column, found);
    }
}

#[test]
fn six_points_in_five_lines_of_text_are_refused() {
    let status = |lines: &[&str]| {
        let text = format!("{VALID}{}\n{VALID}", lines.join("\n"));
        run(&["--batch"], text).get_output().status.code().unwrap()
    };
    for (line, points) in [
        ("Answer", 0),
        (",,,,", 1),
        ("_____", 1),
        ("Name: .....", 1),
        ("+---+", 1),
        ("N.N.N", 2),
        ("Row 1: ...k.", 2),
        ("== 1 ==", 2),
        ("k,,k,,", 3),
        ("k.j.k", 6),
        ("..k", 6),
    ] {
        for others in 0..=5 {
            // Lines worth two points come only among three, as a second point takes four.
            let twos = others.max(3) - 3;
            let known = [vec!["Row 2: k...k"; twos], vec!["OOOOO"; others - 2 * twos]].concat();
            let expected = if points + others >= 6 { 2 } else { 0 };
            let lines = [&known[..], &[line]].concat();
            assert_eq!(status(&lines), expected, "{lines:?}");
        }
    }
    assert_eq!(
        status(&["k,,k,,", "a", "", "b", "+---+---+", "c", "k,,k,,"]),
        2
    );
    assert_eq!(status(&["k,,k,,", "a", "b", "c", "d", "k,,k,,"]), 0);
    assert_eq!(status(&["k,,k,,", VALID, "k,,k,,"]), 0);
}

#[test]
fn one_slip_does_not_hide_a_board_in_other_symbols() {
    let rows = ["X-X-X", "-X-X-", "X-X-X", "-----", "--X--"];
    for place in 0..5 {
        let (labelled, short) = (format!("Answer: {}", rows[place]), &rows[place][1..]);
        for slip in [&labelled, short, "", "Y---Y"] {
            let mut board = rows;
            board[place] = slip;
            run(&["--batch"], VALID.to_owned() + &board.join("\n"))
                .code(2)
                .stdout("");
        }
    }
    run(
        &["--batch"],
        format!("{VALID}Answer: {}", "N.N.N\n".repeat(5)),
    )
    .fails(&format!(
        "<stdin>:7:1: {MISTYPED}: unexpected 'N': a knight is 'k'"
    ));
}

#[test]
fn four_short_lines_or_five_sentences_that_quote_rows_are_a_board() {
    is_refused_at(&"Row 2: ...k.\n".repeat(4), 1, 'R');
    is_refused_at(&"The next row is k.k.k\n".repeat(5), 1, 'T');
}

#[test]
fn a_letter_before_five_digits_is_a_label() {
    let rows = ('a'..='d').map(|label| format!("{label} 0 0 0 0 1\n"));
    is_refused_at(&rows.collect::<String>(), 3, '0');
}

#[test]
fn lines_like_a_board_are_called_that_above_or_below_a_lone_board() {
    let text = "Row 2: ...k. has one knight\n".repeat(5);
    let error = |line| format!("<stdin>:{line}:1: {MISTYPED}: unexpected 'R': {SQUARE}");
    run(&[], [&text, VALID].concat()).fails(&error(1));
    run(&[], [VALID, &text].concat()).fails(&error(6));
}

#[test]
fn a_broken_line_is_named_when_an_earlier_line_is_blamed() {
    run(&[], format!("Answer\n_____\n{}", with_row(1, "k.j.k"))).fails(&format!(
        "<stdin>:2:1: {MISTYPED}: unexpected '_': {SQUARE} \
         (see also line 3, column 3: unexpected 'j': {SQUARE})"
    ));
}

#[test]
fn a_short_row_with_a_knight_is_refused() {
    run(&[], format!("{VALID}..k\n")).fails("<stdin>:6: row has 3 squares, expected 5");
    for (row, found) in [
        ("k.k", "3 squares"),
        ("K.K", "3 squares"),
        ("k", "1 square"),
    ] {
        run(&[], format!("{row}\n{VALID}"))
            .fails(&format!("<stdin>:1: row has {found}, expected 5"));
    }
}

#[test]
fn a_list_that_stops_within_a_row_is_refused() {
    for (end, found) in [
        ("k.k", "3 squares"),
        ("..", "2 squares"),
        ("...", "3 squares"),
        ("k,", "1 square"),
        ("5 | . |", "1 square"),
        ("....", "4 squares"),
        ("k", "1 square"),
        ("K,", "1 square"),
        ("..... .k", "7 squares"),
    ] {
        let error = |line| format!("<stdin>:{line}: row has {found}, expected 5 {CUT_SHORT}");
        run(&["--batch", "--check"], [VALID, end].concat()).fails(&error(6));
        run(&[], ["2\n", VALID, end].concat()).fails(&error(7));
    }
    run(&[], [VALID, "..."].concat()).prints("valid\n");
    for text in ["...\n", "```", "]", "7", "(K)", "The end..."] {
        run(&["--batch"], [VALID, text].concat()).prints("valid\n");
    }
}

#[test]
fn a_last_row_may_have_been_cut_only_if_it_is_too_short() {
    let error = |squares| format!("<stdin>:5: row has {squares} squares, expected 5");
    run(&[], with_row(5, "K.").trim_end()).fails(&format!("{} {CUT_SHORT}", error(2)));
    run(&[], with_row(5, "k.k.k.").trim_end()).fails(&error(6));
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
    run(&[], format!("{VALID}k.j.k\n")).fails(&format!("<stdin>:6:3: unexpected 'j': {SQUARE}"));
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
    let hint = format!("<stdin>:1: if these are squares, {SQUARE}; if not,");
    run(&[], &*digits).fails(&format!("{hint} count of boards is 0, expected at least 1"));
    run(&[], digits.replace('\n', "")).fails(&format!(
        "{hint} input has 0 boards, expected 10101010101010101 as this line says"
    ));
    run(&[], "10101".repeat(5)).fails(&format!(
        "{hint} count of boards is over the limit of 18446744073709551615"
    ));
    run(&[], digits.replace("00000", "00001") + VALID).fails(&format!(
        "<stdin>:1:1: {MISTYPED}: unexpected '0': {SQUARE}"
    ));
}

#[test]
fn a_short_board_names_the_last_line_skipped() {
    let error = |line, skipped, why: &str| {
        format!("<stdin>:{line}: board has 4 rows, expected 5 (line {skipped} was skipped: {why})")
    };
    let foreign = |found| format!("unexpected '{found}': {SQUARE}");
    run(&[], with_row(1, "....")).fails(&error(2, 1, "row has 4 squares, expected 5"));
    run(&[], with_row(1, "Ann"))
        .fails("<stdin>:2: board has 4 rows, expected 5 (line 1 was skipped as text)");
    run(&[], with_row(3, "-----")).fails(&error(1, 3, &foreign('-')));
    run(
        &["--batch"],
        format!("First\n{VALID}{}", with_row(1, "..x..")),
    )
    .fails(&error(8, 7, &foreign('x')));
}

#[test]
fn only_a_row_like_line_is_named_from_before_a_whole_board() {
    let rows = VALID.repeat(3) + &VALID[6..];
    let list = |first: &[u8]| run(&["--batch"], [first, rows.as_bytes()].concat());
    let error = "<stdin>:17: board has 4 rows, expected 5";
    list(b"Answers\n").fails(&format!("{error} {EARLIER}"));
    // 样例 in GBK.
    list(b"\xD1\xF9\xC0\xFD\n").fails(&format!("{error} {EARLIER}"));
    list(b"....\n").fails(&format!(
        "{error} (line 1 was skipped: row has 4 squares, expected 5) {EARLIER}"
    ));
}

#[test]
fn the_skipped_line_is_named_when_the_fault_shows_later() {
    let skipped = format!("(line 1 was skipped: unexpected 'm': {SQUARE})");
    let list = format!(
        "[\".....\",  // my first solution\n{}",
        framed(&VALID[6..], " \"ROW\",", "")
    );
    run(&[], format!("{list}]\n")).fails(&format!(
        "<stdin>:6:1: unexpected ']': {SQUARE} (the board has 4 rows so far) {skipped}"
    ));
    run(&["--batch"], list.repeat(2))
        .fails(&format!("<stdin>:6:15: unexpected 'm': {SQUARE} {skipped}"));
    run(&["--batch"], format!("{}{VALID}", double_spaced(&list))).fails(&format!(
        "<stdin>:11: group of rows starts in the middle of a board, \
             expected one row or whole boards between blank lines {skipped}"
    ));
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
        run(&[], in_place(1)).fails(&format!(
            "<stdin>:2: board has 4 rows, expected 5 (line 1 was skipped: {UNREADABLE})"
        ));
        for place in 2..=5 {
            run(&[], in_place(place)).fails(&format!("<stdin>:{place}:1: {UNREADABLE}"));
        }
        run(&["--batch"], [&row.repeat(5), VALID.as_bytes()].concat())
            .fails(&format!("<stdin>:1:1: {MISTYPED}: {UNREADABLE}"));
    }
}

#[test]
fn a_row_whose_encoding_makes_it_pass_for_text_is_told_so_too() {
    let hint = |line| format!("(line {line} was skipped: {UNREADABLE})");
    // Three dots as an ellipsis, in GBK, CP949 and Shift-JIS.
    for row in [b"\xA1\xAD..\n", b"\xA1\xA6..\n", b"\x81\x63..\n"] {
        let board = [row, &VALID.as_bytes()[6..]].concat();
        let error = "board has 4 rows, expected 5";
        run(&[], &*board).fails(&format!("<stdin>:2: {error} {}", hint(1)));
        run(&["--batch"], [VALID.as_bytes(), &board].concat())
            .fails(&format!("<stdin>:7: {error} {}", hint(6)));
        let error = "no board, expected 5 rows of 5 squares";
        run(&[], row.repeat(5)).fails(&format!("<stdin>:5: {error} {}", hint(5)));
    }
}
