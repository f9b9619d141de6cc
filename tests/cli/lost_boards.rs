//! Spoilt boards and rows, which must never pass for text.

use predicates::str::{contains, ends_with, starts_with};

use crate::helpers::*;

#[test]
fn rows_with_other_text_on_their_lines_are_a_board() {
    for (frame, between) in [
        ("Row RANK: ROW", ""),
        ("ROW  # row RANK", ""),
        ("Row RANK: ROW\n\n+-------+", " "),
        ("grid.push(\"ROW\");", ""),
        ("squares[RANK]=ROW-done", ""),
        ("The next row is ROW and no other", ""),
    ] {
        refused_between_boards(&framed(ATTACK, frame, between))
            .stderr(starts_with(format!("nineknights: <stdin>:6: {OWN_LINE}")));
    }
    is_called_a_board(&framed(ATTACK, "<tr><td>ROW</td></tr>", "</td><td>"));
}

#[test]
fn rows_in_any_two_symbols_are_a_board() {
    for (knight, empty) in [
        ("X", "O"),
        ("1", "0"),
        ("♞", "·"),
        ("🐴", "⬜\u{fe0f}"),
        ("#", "_"),
    ] {
        is_called_a_board(&respelled(knight, empty, "I put ROW next", ""));
    }
    is_called_a_board(&respelled("1", "0", "0bROW,", ""));
    is_called_a_board(&respelled("X", "O", "**ROW**", ""));
    for (knight, empty) in [("1", "0"), ("True", "False"), ("N", ""), ("Kn", "--")] {
        for (frame, between) in [
            ("ROW", ","),
            ("rRANK,ROW", ","),
            ("Row RANK: ROW", "\t"),
            ("| RANK | ROW |", " | "),
            ("| ROW\n|-", " || "),
            ("(ROW)", ") ("),
            (r"ROW \\ \hline", " & "),
            ("<tr><th>RANK</th><td>ROW</td></tr>", "</td><td>"),
        ] {
            is_called_a_board(&respelled(knight, empty, frame, between));
        }
    }
}

#[test]
fn rows_of_strokes_are_a_board_and_not_ruled_lines() {
    is_called_a_board("+ - + + +\n- - - + -\n- - - - -\n+ + - + -\n- - - - +");
    for (knight, empty) in [("+", "-"), ("+", "_"), ("+", "="), ("—", "–")] {
        for (frame, between) in [
            ("ROW", ""),
            ("- ROW", ""),
            ("- ROW", " "),
            ("> ROW\n>", " "),
            ("| ROW |\n|   |", " "),
            ("| ROW |\n|   |   |   |   |   |", " | "),
            ("| ROW |\n+---+---+---+---+---+", " | "),
        ] {
            is_called_a_board(&respelled(knight, empty, frame, between));
        }
    }
    is_called_a_board("+---+ -+-+- --+-- -+-+- +---+");
}

#[test]
fn a_full_row_or_a_remark_does_not_part_rows_of_strokes() {
    let board = "-----\n+++++\n-----\n-----\n++++-";
    for (frame, between) in [("ROW", ""), ("ROW\n", " "), ("- ROW", " "), ("|ROW|", "|")] {
        is_called_a_board(&framed(board, frame, between));
    }
    is_called_a_board("+---+\n-+-+-\n--+--  (centre)\n-+-+-\n+---+");
}

#[test]
fn one_slip_does_not_hide_a_board_in_strokes() {
    let rows = ["+---+", "-+-+-", "--+--", "-+-+-", "+---+"];
    for place in 0..5 {
        for slip in ["--+-x", "x-+--", "--k--", "-.---", "++0++", "++++"] {
            let mut board = rows;
            board[place] = slip;
            for between in ["", " "] {
                let board = framed(&board.join("\n"), "ROW", between);
                run(&["--batch"], [VALID, &board].concat())
                    .code(2)
                    .stderr(contains(MISTYPED));
            }
        }
    }
}

#[test]
fn tabs_may_pad_the_delimiters_of_a_table() {
    for between in [",\t", "\t|\t", "\t&\t", "\t;"] {
        for frame in ["ROW", "Row RANK:\tROW"] {
            is_called_a_board(&respelled("Kn", "", frame, between));
        }
    }
    // Too short for rows of a table, so this is a drawing.
    is_called_a_board(&["X,\t,\t,\tX"; 4].join("\n"));
}

#[test]
fn a_time_stamp_or_a_remark_erases_no_empty_cell_between_tabs() {
    for frame in ["10:15:05\tROW\t10:16:00", "ROW\ta, b, c, d, e"] {
        is_called_a_board(&respelled("N", "", frame, "\t"));
    }
}

#[test]
fn two_cases_of_one_letter_are_two_symbols() {
    for (knight, empty) in [("O", "o"), ("o", "O"), ("Х", "х")] {
        for (frame, between) in [
            ("ROW\nand then", ""),
            ("Row RANK: ROW", " "),
            ("<TD>ROW</TD>", "</TD><TD>"),
            // In lower case, `İ` takes one more byte.
            ("İlk: ROW", ""),
        ] {
            is_called_a_board(&respelled(knight, empty, frame, between));
        }
    }
    is_called_a_board(&respelled("YES", "yes", "ROW", " "));
    is_called_a_board("OoOoO\nooooo\nOoOoO\nooooo\nOoOoO");
    changes_no_verdict(|board| "OoOoO\n".repeat(3) + board);
}

#[test]
fn a_capital_that_starts_a_row_is_no_third_symbol() {
    is_called_a_board("Xoxox\nOoooo\nXoxox\nOoooo\nXoxox");
}

#[test]
fn rows_in_bold_or_italics_are_a_board() {
    for frame in ["- **ROW**", "**Row RANK:** __ROW__", "Next, *ROW*."] {
        for between in ["", " ", "-"] {
            is_called_a_board(&respelled("N", ".", frame, between));
        }
        is_called_a_board(&respelled("yes", "no", frame, " "));
        is_called_a_board(&respelled("N", "", frame, ","));
    }
}

#[test]
fn hyphens_may_divide_the_cells() {
    for between in ["-", " - ", " – "] {
        for frame in ["ROW", "- ROW", "Row RANK: ROW"] {
            is_called_a_board(&respelled("X", "O", frame, between));
        }
    }
}

#[test]
fn four_rows_are_a_board_however_far_apart_but_three_are_not() {
    let remarks = "ROW\n".to_owned() + &"and then\n".repeat(50);
    let rows = |count: usize| {
        let board = respelled("N", "-", &remarks, "");
        board
            .split_inclusive('\n')
            .take(51 * count)
            .collect::<String>()
    };
    is_called_a_board(&rows(4));
    run(&["--batch"], [&rows(3), VALID, &rows(3)].concat()).prints("valid\n");
}

#[test]
fn empty_rows_between_the_rows_do_not_hide_a_board() {
    for between in ["-----\n", ",,,,,\n", "Name: .....\n"] {
        for lines in [6, 900] {
            let frame = "ROW\n".to_owned() + &between.repeat(lines);
            is_called_a_board(&respelled("X", "O", &frame, ""));
        }
    }
}

#[test]
fn the_third_empty_row_completes_a_board() {
    for empty_rows in [3, 4] {
        is_called_a_board(&("XXXXO".to_owned() + &"\nOOOOO".repeat(empty_rows)));
    }
    changes_no_verdict(|board| format!("{board}XXXXO\nOOOOO\nOOOOO\n"));
}

#[test]
fn a_row_is_forgotten_after_rows_in_32_other_pairs_of_symbols() {
    let board = |pairs: usize| {
        let others: String = (0..pairs).map(|n| format!("Student {n},,,,\n")).collect();
        respelled("X", "O", &format!("ROW\n{others}"), "")
    };
    is_called_a_board(&board(31));
    run(&[], VALID.to_owned() + &board(32)).prints("valid\n");
}

#[test]
fn the_dot_of_a_label_is_not_taken_for_a_square() {
    // Read from the left, each row would start with that dot and lose its last knight.
    let rows = ["1. ...N.", "2. ...NN", "3. .N..N", "4. .N..N", "5. N...N"];
    is_called_a_board(&rows.join("\nand then\n"));
}

#[test]
fn one_slip_does_not_hide_a_board_in_other_symbols() {
    let rows = ["X-X-X", "-X-X-", "X-X-X", "-----", "--X--"];
    for place in 0..5 {
        let (labelled, short) = (format!("Answer: {}", rows[place]), &rows[place][1..]);
        for slip in [&labelled, short, "", "Y---Y"] {
            let mut board = rows;
            board[place] = slip;
            run(&[], VALID.to_owned() + &board.join("\n")).stderr(contains(MISTYPED));
        }
    }
}

#[test]
fn five_lines_of_mixed_symbols_with_no_text_between_are_a_board() {
    let numbered = "1 . 2 . 3\n. 4 . 5 .\n6 . . . 7\n. 8 . . .\n. . 9 . .";
    is_called_a_board(numbered);
    is_called_a_board(&framed(numbered, "> ROW\n>", ""));
    is_called_a_board(&framed(numbered, "| ROW |\n|   |", ""));
    is_called_a_board("5 ♞□■□♞\n4 □♞□♞□\n3 ■□♞□■\n2 □♞□♞□\n1 ♞□■□♞");
    is_called_a_board(&"*-*-*\n".repeat(5));
    is_called_a_board(&"k.x.z\n\n+-------+\n".repeat(5));
    is_called_a_board(
        "|1|.|2|.|3|\n|---|---|---|---|---|\n|.|4|.|5|.|\n|6|.|.|.|7|\n|.|8|.|.|.|\n|.|.|9|.|.|",
    );
    changes_no_verdict(|board| "k.x.z\n".repeat(4) + "or\nk.x.z\n" + board);
}

#[test]
fn a_frame_is_no_word_that_makes_mixed_rows_a_form_or_a_form_a_board() {
    for frame in ["    10\t> ROW", "[10] ROW", "RANK) ROW", "| ROW", "| ROW |"] {
        is_called_a_board(&framed("XoXoX\noXoXo\nXoXoX\noXo#o\n#o#o#", frame, ""));
        changes_no_verdict(|board| framed(&"1. ___\n".repeat(5), frame, "") + board);
    }
}

#[test]
fn the_error_names_the_first_line_and_a_character_to_change() {
    let text = "Mine\n".to_owned() + &respelled("N", ".", "ROW", "");
    let error = |first, last| {
        format!(
            "<stdin>:{first}: {MISTYPED} (line {last}, column 2: unexpected 'N': a knight is 'k')"
        )
    };
    run(&[], [&text, VALID].concat()).fails(&error(2, 5));
    run(&[], [VALID, &text].concat()).fails(&error(7, 10));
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
    run(&[], format!("{VALID}k.j.k\n")).fails(&format!("<stdin>:6:3: unexpected 'j': {SQUARE}"));
}

#[test]
fn a_k_beside_a_slip_or_another_symbol_is_a_knight() {
    run(&[], format!("{VALID}..kj.\n")).fails(&format!("<stdin>:6:4: unexpected 'j': {SQUARE}"));
    is_called_a_board("ookoo\nooooo\nooooo\nooooo");
    // A dotted leader has as many dots, but not so many codes.
    let dotted = "Kn.Kn.Kn/...../Kn.Kn.Kn/...../Kn.Kn.Kn\n";
    run(&[], [VALID, dotted].concat()).fails("<stdin>:6:2: unexpected 'n': a knight is 'k'");
}

#[test]
fn a_dotted_leader_excuses_five_coded_ks_but_not_six() {
    let line = |codes| "9K ".repeat(codes) + "..........\n";
    changes_no_verdict(|board| line(5) + board);
    run(&[], line(6) + VALID).fails(&format!("<stdin>:1:1: unexpected '9': {SQUARE}"));
}

#[test]
fn a_line_that_holds_a_whole_board_is_refused() {
    let remark = "# found after a long afternoon of trial and error";
    for line in [
        format!("{} {remark}", flattened(VALID).trim_end()),
        format!("{} {remark}", VALID.replace('\n', "")),
        format!("{remark}, {}.", VALID.replace('\n', "")),
    ] {
        refused_between_boards(&line)
            .stderr(starts_with("nineknights: <stdin>:6:"))
            .stderr(ends_with("': a board needs a line of its own\n"));
    }
    for line in [
        &format!("..... ..xk. k.k.k .k.k. k.k.k {remark}"),
        &framed(VALID, "<tr><td>ROW</td></tr>", "</td><td>").replace('\n', ""),
        &format!("const BOARD: &str = {VALID:?}; {remark}"),
        &respelled("X", "O", "then ROW,", " ").replace('\n', " "),
        "kkkkk ----- kkkk- ----- ----",
        "----- --k-- ----- ----- -----",
        "00000 00010 10101 01010 10101",
        "Mine is 5/3N1/N1N1N/1N1N1/N1N1N.",
        "8/8/8/8/3k4/k1k1k3/1k1k4/k1k1k3 w - - 0 1",
    ] {
        is_called_a_board(line);
    }
}

#[test]
fn a_board_on_one_line_is_refused_however_few_its_knights() {
    for board in [
        "...N. N.... .N... ..... .....",
        "..... ..... ..N.. ..... .....",
        "#---- -#--- --#-- ---#- ----#",
        "…♞. ♞.... ..... ..... .....",
    ] {
        is_called_a_board(board);
        is_called_a_board(&format!("I tried {} first", board.replace(' ', "/")));
    }
    for between in ["", " ", ","] {
        let board = crate::oracle::spread("OOOXOXOOOOOOOOOOOOOOOOOOO", between);
        is_called_a_board(&board);
        is_called_a_board(&format!("board = [{board}]"));
    }
}

#[test]
fn a_drawing_with_blanks_for_empty_squares_is_refused() {
    let no_empty_row = "k...k\n.k.k.\n..k..\n.k.k.\nk...k\n";
    let alike_rows = "k.k.k\n.....\nk.k.k\n.....\nk.k.k\n";
    let seven = "k...k\n.k.k.\n..k..\n.....\nk...k\n";
    for board in [no_empty_row, alike_rows, seven] {
        for knight in ["X", "n", "♞", "马"] {
            for (frame, between) in [
                ("ROW", ""),
                ("ROW\n", " "),
                ("RANK ROW RANK", ""),
                ("RANK. ROW", " "),
                ("c ROW", ""),
                ("Row RANK ROW", ""),
                ("Next: ROW", ""),
                ("\"ROW\",", ""),
            ] {
                let drawing = framed(&board.replace('.', "~"), frame, between);
                let drawing = drawing.replace('~', " ").replace('k', knight);
                let lines: Vec<_> = drawing.lines().map(str::trim_end).collect();
                is_called_a_board(&lines.join("\n"));
            }
        }
    }
    is_called_a_board("XXXXX\n\n\n XXXX");
    is_called_a_board("e X X X\nd\nc X X X\nb\na X X X");
    is_called_a_board("XXX\nX\n  X\n    X\n  XXX");
    is_called_a_board("I I I\n\nI I I\n\nI I I");
    for row in ["X,,X", "X\t\tX", "X/ /X"] {
        is_called_a_board(&[row; 4].join("\n"));
    }
}

#[test]
fn a_drawing_with_brackets_for_empty_squares_is_refused() {
    // Alike rows pass for a form's, and so do rows of one or two, unless they have a gap.
    for board in [
        "k.k.k\n.....\nk.k.k\n.....\nk.k.k\n",
        "k...k\n.k.k.\n..k..\n.k.k.\nk...k\n",
        // The boxes at the ends of a row count toward its five.
        ".k.k.\n.k.k.\n.k.k.\n.k.k.\n..k..\n",
    ] {
        for (knight, empty, between) in [
            ("N", "[]", " "),
            ("N", "[]", ""),
            ("♞", "()", " "),
            ("[N]", "[ ]", ""),
            ("N", "{\u{a0}}", " "),
            ("N", "<>", " "),
            ("马", "（）", ""),
            ("【马】", "【\u{3000}】", ""),
        ] {
            let rows = framed(board, "ROW", between);
            is_called_a_board(&rows.replace('k', knight).replace('.', empty));
        }
    }
}

#[test]
fn no_slip_or_remark_ends_a_drawing() {
    for drawing in [
        "e X   X\nd  X X\nc   Y\nb  X X\na X   X",
        "X   X\n X X\n  X   <- centre\n X X\nX   X",
        "X X X\n(empty)\nX X X\n(empty)\nX X X",
        // Unlike an ornament of two equal rows, these are nine knights.
        "♞ ♞ ♞ ♞ ♞\nNine Knights\n♞ ♞ ♞ ♞",
    ] {
        is_called_a_board(drawing);
    }
}

#[test]
fn a_board_of_digits_is_told_what_a_square_is() {
    let digits = VALID.replace('.', "0").replace('k', "1");
    run(&[], &*digits).fails(&format!(
        "<stdin>:1: count of boards is 0, expected at least 1 (if these are squares, {SQUARE})"
    ));
    for board in [digits.replace('\n', ""), digits.replace("00000", "00001")] {
        let error = format!("nineknights: <stdin>:1: {MISTYPED}");
        run(&[], board + "\n" + VALID).stderr(starts_with(error));
    }
}

#[test]
fn boards_that_the_decoder_garbles_are_refused() {
    let is_refused = |bytes: Vec<u8>| {
        let outcome = run(&["--batch"], bytes).code(2).stdout("");
        outcome.stderr(contains("UTF-8"));
    };
    let prose = "Here is my second board, which took me a long time.\n".repeat(3);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        for between in ["", " ", ",", ";", "\t", " | "] {
            let board = framed(ATTACK, "ROW", between);
            for second in [board.replace('\n', "\r\n"), prose.clone() + &board, board] {
                // An odd number of bytes would give the fault away.
                let even = second.clone() + &" ".repeat(second.len() % 2);
                is_refused([utf16(VALID, to_bytes), even.into()].concat());
                let mut whole = utf16(&[VALID, "Next\n", &second].concat(), to_bytes);
                whole.remove(2 * VALID.len() + 4);
                is_refused(whole);
            }
        }
    }
}

#[test]
fn a_short_board_names_the_last_line_skipped() {
    let error = |line, skipped, why: &str| {
        format!("<stdin>:{line}: board has 4 rows, expected 5 (line {skipped} was skipped: {why})")
    };
    let foreign = |found| format!("unexpected '{found}': {SQUARE}");
    run(&[], with_row(1, "....\n")).fails(&error(3, 1, "row has 4 squares, expected 5"));
    run(&[], with_row(1, "Ann"))
        .fails("<stdin>:2: board has 4 rows, expected 5 (line 1 was skipped as text)");
    for strokes in ["-----", "------"] {
        run(&[], with_row(3, strokes)).fails(&error(1, 3, &foreign('-')));
    }
    run(
        &["--batch"],
        format!("First\n{VALID}{}", with_row(1, "..x..\n")),
    )
    .fails(&error(9, 7, &foreign('x')));
}

#[test]
fn a_border_is_no_row_with_hyphens_between_its_cells() {
    let short_board = format!("+-+-+-+-+-+\n{}", &VALID[6..]);
    run(&[], short_board).fails("<stdin>:2: board has 4 rows, expected 5");
}

#[test]
fn a_short_table_names_its_header_and_not_its_underline() {
    let rows = framed(&VALID[6..], "| ROW |", " | ");
    for underline in [
        "|---|---|---|---|---|",
        "|:-:|:-:|:-:|:-:|:-:|",
        "|-|-|-|-|-|",
        "=== === === === ===",
        "│───│───│───│───│───│",
    ] {
        for (header, hint) in [
            ("| a | b | c | d | e |", " as text".into()),
            (
                "| . | . | x | . | . |",
                format!(": unexpected 'x': {SQUARE}"),
            ),
        ] {
            run(&[], format!("{header}\n{underline}\n{rows}")).fails(&format!(
                "<stdin>:3: board has 4 rows, expected 5 (line 1 was skipped{hint})"
            ));
        }
    }
}

#[test]
fn a_rule_above_each_board_of_a_list_may_still_be_an_empty_row() {
    // The fast paths could learn this layout, and then pass over the fourth row of strokes.
    let board = format!("| - | - | - | - | - |\n{}", groups(&[1, 4]));
    let text = board.repeat(10) + &"| + | - | + | - | + |\n".repeat(3) + &board;
    run(&["--batch"], text).code(2).stderr(contains(MISTYPED));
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
    run(&[], double_spaced(&list) + "]\n").fails(&format!(
        "<stdin>:11:1: unexpected ']': {SQUARE} (the board has 4 rows so far) {skipped}"
    ));
    run(&["--batch"], list.repeat(2))
        .fails(&format!("<stdin>:6:15: unexpected 'm': {SQUARE} {skipped}"));
    run(&["--batch"], format!("{}{VALID}", double_spaced(&list)))
        .fails(&format!("<stdin>:11: {MISPLACED} {skipped}"));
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
        run(&[], in_place(1)).fails(&format!("<stdin>:1:1: {UNREADABLE} {FOUR_FOLLOW}"));
        for place in 2..=5 {
            run(&[], in_place(place)).fails(&format!("<stdin>:{place}:1: {UNREADABLE}"));
        }
        run(&["--batch"], [&row.repeat(5), VALID.as_bytes()].concat())
            .code(2)
            .stderr(contains(UNREADABLE));
    }
}

#[test]
fn a_row_whose_encoding_makes_it_pass_for_text_is_told_so_too() {
    let error = |line| format!("<stdin>:{line}:1: {UNREADABLE} {FOUR_FOLLOW}");
    // Three dots as an ellipsis, in GBK, CP949 and Shift-JIS.
    for row in [b"\xA1\xAD..\n", b"\xA1\xA6..\n", b"\x81\x63..\n"] {
        let board = [row, &VALID.as_bytes()[6..]].concat();
        run(&[], &*board).fails(&error(1));
        run(&["--batch"], [VALID.as_bytes(), &board].concat()).fails(&error(6));
        run(&["--batch"], [VALID.as_bytes(), &row.repeat(5)].concat()).fails(&format!(
            "<stdin>:6: {MISTYPED} (line 10, column 1: {UNREADABLE})"
        ));
    }
}
