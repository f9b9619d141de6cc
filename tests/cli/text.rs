//! Text around boards.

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
fn a_title_may_look_like_a_row() {
    for title in [
        "== 1 ==",
        "**1**",
        "2/2/2020",
        "(K)",
        "+---+",
        "_____",
        ",,,,",
        "Row 1: ...k.",
        "+---+---+---+---+---+---+",
        "============ 1 ============",
        "************A************",
        "*-*-* *-*-* *-*-* *-*-* *-*-*",
        "##---------------------##",
        "Name: ..........\nClass: ..........\nDate: ..........\nMark: ..........",
        "Surname: ..... Class: ..... Date: ..... Score: .....",
    ] {
        changes_no_verdict(|board| format!("{title}\n{board}{title}\n"));
    }
}

#[test]
fn a_blank_template_is_text_at_any_length() {
    for line in [
        ",,,,",
        "b,,,,,",
        "['','','','',''],",
        "_____",
        "_ _ _ _ _",
        "-----",
        "+-+-+",
        "Name: .....",
        "Mark: ..........",
        "a) ..........",
        "3. _____",
        "| _ _ _ _ _ | 3",
        "+---+---+---+---+---+\n|   |   |   |   |   |",
        "+---+\n| 3 |   |   |   |   |   |",
    ] {
        for length in [5, 2000] {
            let template = format!("{line}\n").repeat(length);
            changes_no_verdict(|board| [&template, board, &template].concat());
        }
    }
    changes_no_verdict(|board| framed(board, "ROW", ",") + &",,,,\n".repeat(5));
}

#[test]
fn headings_in_different_symbols_do_not_add_up_to_a_board() {
    for headings in [
        "== 1 ==\nyes\n== 2 ==\nno\n== 3 ==\n",
        "**A**\n**B**\n**C**\n**D**\n",
        "2/2/2020\nName: .....\nClass: .....\n== 1 ==\n",
    ] {
        changes_no_verdict(|board| format!("{headings}{board}"));
    }
}

#[test]
fn a_lettered_list_may_reach_k() {
    for stop in ["", "."] {
        let boards = ('A'..='L').map(|letter| format!("{letter}{stop}\n{VALID}"));
        run(&["--batch"], boards.collect::<String>()).prints(&"valid\n".repeat(12));
    }
}

#[test]
fn a_few_remarks_or_dividers_do_not_add_up_to_a_board() {
    let remarks = [
        "Row 1 is k.kkk so four.",
        "- k.k.k (no)",
        "Row 2: ...k.",
        "B W B W B",
        "*-*-*",
        "OK.",
    ];
    for text in remarks.map(|line| format!("{line}\n").repeat(3)) {
        changes_no_verdict(|board| [&text, board, &text].concat());
    }
    for text in [
        "I put ...k. in the second row.\nThen k.k.k goes below it,\nand .k.k. below that.\n",
        "Love,\nx x x\nx x x\n",
        "Row 2 is ...k.\nRow 3 is k.k.k\nRow 4 is .k.k.\n",
        ".-.-.-.-.-.-.\nHomework\n.-.-.-.-.-.-.\nWeek 3\n.-.-.-.-.-.-.\n",
    ] {
        changes_no_verdict(|board| [text, board, text].concat());
    }
}

#[test]
fn a_heading_or_a_dotted_line_needs_no_line_end() {
    for end in ["Comments:\n..........", "……", "K", "K.", "- K", "A. K."] {
        run(&["--batch"], [VALID, end].concat()).prints("valid\n");
    }
    for end in ["..........", "K", "K.", "- K", "A. K."] {
        run(&["--batch", "--strict"], [VALID, end].concat()).code(2);
        run(&[], ["2\n", VALID, end].concat()).code(2);
    }
}

#[test]
fn contents_and_empty_tables_are_text_at_any_length() {
    for line in [
        "An introduction to chess ......... 3",
        "An introduction to chess . . . . . . . . 3",
        "How a knight can find its way back......................12",
        "Thanks. I think the knight in the back rank works. Take a look. K. K.",
        "\t\t\t\t",
        ",,,,,",
        "|   |   |   |",
    ] {
        changes_no_verdict(|board| format!("{line}\n").repeat(6) + board);
    }
}

#[test]
fn a_long_dotted_line_is_not_a_whole_board() {
    let form = format!("Name: {}\n", ".".repeat(30)).repeat(6);
    changes_no_verdict(|board| format!("{form}{board}"));
}

#[test]
fn empty_cells_do_not_make_two_rows_a_board() {
    for cells in [",,,,,", "|   |   |   |   |"] {
        changes_no_verdict(|board| format!("{cells}\nN.N.N\nN.N.N\n{cells}\n{board}"));
    }
}

#[test]
fn text_may_be_in_any_encoding() {
    // 样例 1 in GBK, “Réponse…” in Windows-1252, and Ход конём. in Windows-1251.
    for text in [
        &b"\xD1\xF9\xC0\xFD 1\n"[..],
        b"\x93R\xE9ponse\x85\x94\n",
        &b"\xD5\xEE\xE4 \xEA\xEE\xED\xB8\xEC.\n".repeat(6),
        &b"\xEA\xEA\xEA\xEA:\n".repeat(6),
        &[&[0xEA; 24][..], b"1\n"].concat(),
    ] {
        run(&[], [text, VALID.as_bytes(), text].concat()).prints("valid\n");
    }
}

#[test]
fn a_title_in_any_script_is_text_in_utf16() {
    for title in [
        "九个骑士，欠一步",
        "ਮੋਮੋ ਨੌਂ ਘੋੜੇ",
        "मोम का घोड़ा",
        &"⸻".repeat(30),
        &"†".repeat(30),
    ] {
        changes_no_verdict(|board| utf16(&format!("{title}\n{board}{title}"), u16::to_le_bytes));
    }
}

#[test]
fn dividers_numbers_and_forms_are_text_however_many() {
    for lines in [
        "*-*-*\nNext part\n",
        "*-*-*-*-*\n",
        "2022-02-22\nchess (1.1.1-1)\n",
        "(-1, 2), (2, -1), (1, -2), (-2, 1)\n",
        "SIZE_OF_RSASSA_KEY /* 0000 0110 */\n",
        "y = x*x/(x+1)*2\n",
        "Ooooo, a knight!\n",
        "Run with 10000 tries, then 01000.\n",
        "1. ___\n2. ___\n",
        "Clear | x |   |   |   |   |\nNeat |   | x |   |   |   |\n",
        "See a/b/c/d/e, 5/5/5/5/5 or (k).\n(k)\n",
        "apple\nmango\n",
        "Student 1,x,,,,,,,x\n",
        "- [x]\n- [x]\n",
        "Name: XXX\nID: XXXXX\n",
        "X X\nA\nB\nC\n",
        "use std::path::Path;\n",
    ] {
        changes_no_verdict(|board| board.to_owned() + &lines.repeat(6));
    }
}

#[test]
fn borders_and_a_repeated_ornament_are_no_board_of_strokes() {
    for lines in [
        "+---+---+\n+-+-+-+-+-+\n+----+\n-----\n",
        "+---+\n+----+\n",
        "|---|--|---|--|--|\n|--|---|--|--|---|\n",
        "-=-=-\nNine Knights\n-=-=-\n",
    ] {
        changes_no_verdict(|board| board.to_owned() + &lines.repeat(6));
    }
}

#[test]
fn short_dividers_with_text_between_are_no_board_of_strokes() {
    for (first, second) in [
        ("-----", "+---+"),
        ("=====", "-=-=-"),
        ("-=-=-", "=-=-="),
        ("- - - - -", "--+--"),
    ] {
        for text in [
            "Title",
            "| A |",
            "C++",
            "Name: _____",
            "===== Title =====",
            "== 12 ==",
            "--C+",
        ] {
            let lines = [first, text, first, second, text, second, ""].join("\n");
            changes_no_verdict(|board| [&lines.repeat(3), board, &lines].concat());
        }
    }
}

#[test]
fn a_star_or_an_underscore_within_a_word_starts_no_emphasis() {
    for line in ["length = 2*a + a + a*n\n", "turn_on('NON_STOP', 1)\n"] {
        changes_no_verdict(|board| board.to_owned() + &line.repeat(6));
    }
}

#[test]
fn labels_ticks_and_banners_are_no_drawing() {
    for text in [
        "(i)\n(ii)\n(iii)\n(i)\n",
        "I\nII\nIII\nI\nII\n",
        "a) (i) (ii)\nb) (i) (ii)\nc) (i)\n",
        "Date: XX/XX\nDue: XX/XX\n",
        "Date: XX / XX\nDue: X / XX\n",
        "1,Y,Y\n2,Y,Y\n3,Y,Y\n4,Y,Y\n",
        "1,Y,Y\n2,Y,\n3,Y,Y\n4,Y,Y\n",
        "1\tY\tY\tY\n2\tY\tY\tY\n3\tY\tY\tY\n",
        &"| Y | Y | Y |\n".repeat(3),
        &"[ ] [x] [ ]\n".repeat(9),
        &"[x] [x] [ ]\n".repeat(9),
        &"【x】【x】\n".repeat(9),
        &"「x」『x』\n".repeat(9),
        "♞ ♞ ♞ ♞\nNine Knights\n♞ ♞ ♞ ♞\n",
        "x x x x\n\nHomework 3:\n\nx x x x\n",
    ] {
        changes_no_verdict(|board| [text, board, text].concat());
    }
}

#[test]
fn a_quiz_is_no_drawing() {
    for ticks in [
        "[x][ ][x]",
        "(x) ( ) (x) ( )",
        "[ ][x][ ][x]",
        "[x][ ][ ][x][ ][ ]",
        // These come to five, but no empty box lies between two ticks.
        "[ ][x][ ][ ][ ]",
    ] {
        let quiz: String = (1..=9).map(|n| format!("{n}. {ticks}\n")).collect();
        changes_no_verdict(|board| board.to_owned() + &quiz);
    }
}

#[test]
fn the_k_of_a_word_or_a_code_on_a_form_is_no_knight() {
    for (label, entry) in [
        ("Task", "Knights"),
        ("Class", "9K ......................."),
        ("Room", "K12"),
        ("Grade", "K-12"),
        ("Name", "Kim"),
        ("Work", "OK"),
        ("Work", "OK  Style ........ OK"),
        ("Mark", ""),
    ] {
        for gap in ["", " "] {
            let line = |dots| format!("{label}{gap}{}{gap}{entry}\n", ".".repeat(dots));
            let form: String = (5..30).map(line).collect();
            changes_no_verdict(|board| [&form, board, &form].concat());
        }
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
            "<stdin>:2:{column}: unexpected '{found}': {SQUARE} (the board has 1 row so far)"
        ));
    }
}

#[test]
fn a_nul_is_never_text() {
    let error = |line| format!(r"<stdin>:{line}:6: unexpected '\0': {ENCODINGS}");
    run(&[], format!("title\0\n{VALID}")).fails(&error(1));
    run(&[], format!("{VALID}title\0\n")).fails(&error(6));
}

#[test]
fn a_thousand_lines_of_text_are_the_most_in_a_row() {
    let text = "text\n".repeat(1000);
    let spaced = VALID.replace('k', " k");
    run(&["--batch"], [&text, VALID, &text, &spaced, &text].concat()).prints("valid\nvalid\n");
    run(&[], [&text, "1\n", &text, VALID].concat()).prints("valid\n");
    for more in ["\nmore\n", "\nok\n", "\n1.\n"] {
        run(&[], [&text, more, VALID].concat())
            .fails("<stdin>:1002: over 1000 lines of text, expected a board");
    }
}
