//! Boards of `k` and `.` with colours, tags or encoded spaces between their squares.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::*;

/// A knight as `grep --color=always` writes it.
const GREP_KNIGHT: &str = "\x1b[01;31m\x1b[Kk\x1b[m\x1b[K";
const FRAMES: [&str; 8] = [
    "ROW",
    "RANK. ROW",
    "RANK.&nbsp;ROW",
    "Row RANK: ROW",
    "ROW\n",
    "> ROW\n>",
    "| ROW |\n|   |",
    "ROW\n-----\n+---+---+",
];

/// The rows as an e-mail may send them, with a code for the blank before each dot.
fn encoded(rows: &str) -> String {
    rows.replace('.', "=C2=A0.") + "\n"
}

#[test]
fn squares_among_any_codes_are_a_board() {
    for (knight, empty, between) in [
        ("<b>k</b>", ".", ""),
        ("[color=red]k[/color]", ".", ""),
        ("<mark>k</mark>", ".", ""),
        ("<span class=\"knight\">k</span>", ".", ""),
        ("k", ".", "=C2=A0"),
        ("k", ".", "&nbsp;"),
        ("k", ".", "%20"),
    ] {
        for frame in FRAMES {
            let board = respelled(knight, empty, frame, between);
            is_called_a_board(&board);
            is_called_a_board(&board.replace("...", "…"));
        }
    }
}

#[test]
fn a_grid_whose_box_drawing_was_garbled_is_a_board() {
    // `│` and `─` as Java prints them in ASCII, then as code pages 437 and 1252 show them.
    for (bar, rule) in [("?", "?"), ("Γöé", "ΓöÇ"), ("â”‚", "â”€")] {
        for padding in [" ", ""] {
            let frame = format!("{bar}{padding}ROW{padding}{bar}\n{}", rule.repeat(21));
            is_called_a_board(&framed(VALID, &frame, &[padding, bar, padding].concat()));
        }
    }
}

#[test]
fn nine_knights_do_in_place_of_three_different_rows() {
    let plainest = "k . k . k\n. . . . .\nk . k . k\n. . . . .\nk . k . k\n";
    is_called_a_board(&plainest.replace(' ', "&nbsp;"));
    is_called_a_board(&encoded("k...k\nk...k\nk....\nk...k\nk...k"));
    // Three different rows need no nine knights.
    is_called_a_board(&encoded("k...k\n.k.k.\n..k..\n..k..\nk...k"));
}

#[test]
fn lettered_labels_are_no_codes() {
    let rows = encoded("a k...k\nb .k.k.\nd ..k..\ne .k.k.\nf k...k");
    is_called_a_board(&rows.replace(' ', "=C2=A0"));
}

#[test]
fn a_coloured_board_is_told_of_its_codes() {
    let coloured = |board: &str| run(&[], board.replace('k', GREP_KNIGHT));
    coloured(ATTACK).fails(&format!("<stdin>:1:4: {CODES}"));
    // An empty row has no codes, so it is read as a row.
    coloured(VALID).fails(&format!("<stdin>:2:4: {CODES}"));
    coloured(&format!("{}.....\n", &VALID[6..])).fails(&format!("<stdin>:1:4: {CODES}"));
    run(&[], with_row(1, "\x1b[2m.....\x1b[0m"))
        .fails(&format!("<stdin>:1:1: {CODES} {FOUR_FOLLOW}"));
}

#[test]
fn a_bracketed_paste_is_told_of_its_codes() {
    run(&[], format!("\x1b[200~{ATTACK}\x1b[201~")).fails(&format!("<stdin>:1:1: {CODES}"));
}

#[test]
fn colours_hide_no_board_in_any_spelling() {
    // Each `{` starts a colour, and each `}` ends it.
    let boards = [
        respelled("{k}", ".", "ROW", ""),
        respelled("{K}", "{.}", "RANK. ROW", " "),
        respelled("{k}", ".", "{sample1.txt}{:}ROW", ""),
        respelled("{k}", ".", "ROW\x1b[0K", ""),
        respelled("{k}", ".", "ROW", "").replacen('.', "", 1),
        flattened(&respelled("{k}", ".", "ROW", "")),
        respelled("{N}", ".", "ROW", ""),
        respelled("{:horse:}", ".", "ROW", ""),
        respelled("{yes}", "{no}", "ROW", ":"),
        "{N}3{N}/1{N}1{N}1/2{N}2/1{N}1{N}1/{N}3{N}\n".to_owned(),
    ];
    for (start, end) in [
        ("\x1b[31m", "\x1b[0m"),
        ("\x1b[38:2::255:0:0m", "\x1b[m"),
        // What grep writes, then tput on xterm and on tmux.
        ("\x1b[01;31m\x1b[K", "\x1b[m\x1b[K"),
        ("\x1b[31m", "\x1b(B\x1b[m"),
        ("\x1b[31m", "\x1b[m\x0f"),
        // The lowest and the highest character within a sequence, then at its end.
        ("\x1b[1 q", "\x1b[?25h"),
        ("\x1b[1@", "\x1b[201~"),
    ] {
        for board in &boards {
            let coloured = board.replace('{', start).replace('}', end);
            run(&["--batch"], VALID.to_owned() + &coloured)
                .code(2)
                .stdout("")
                .stderr(starts_with("nineknights: <stdin>:6:").and(contains(CODES)));
        }
    }
}

#[test]
fn a_coloured_board_is_refused_in_any_frame() {
    for (knight, empty, between) in [
        (GREP_KNIGHT, ".", ""),
        ("\x1b[31mK\x1b[0m", ".", ""),
        ("\x1b[1;33mk\x1b[0m", "\x1b[2m.\x1b[0m", " "),
    ] {
        for frame in FRAMES {
            let board = respelled(knight, empty, frame, between);
            for board in [board.replace("...", "…"), board] {
                run(&["--batch"], format!("{VALID}{board}\n{VALID}"))
                    .code(2)
                    .stdout("")
                    .stderr(starts_with("nineknights: <stdin>:6:").and(contains("colours")));
            }
        }
    }
}

#[test]
fn a_code_with_no_end_hides_nothing() {
    // A bar or a letter could end a code, but no piece may stand within one.
    for frame in ["\x1b[ROW", "\x1b[ROW|", "\x1b[ROW\x1b[m", "\x1b[1;ROW done"] {
        is_called_a_board(&respelled("♞", ".", frame, ""));
    }
}

#[test]
fn any_escape_in_a_row_is_told_of_as_a_code() {
    for row in ["\x1bODk.k.k", "\x1b(Bk.k.k", "\x1bk.k.k"] {
        run(&[], with_row(3, row)).fails(&format!("<stdin>:3:1: {CODES}"));
    }
}

#[test]
fn a_coloured_border_is_a_ruled_line() {
    changes_no_verdict(|board| framed(board, "ROW\n\x1b[2m+---+---+\x1b[m\x1b[K", ""));
}

#[test]
fn a_coloured_heading_is_text() {
    let heading = "\x1b[01;31m\x1b[KNine\x1b[m\x1b[K Knights\n";
    changes_no_verdict(|board| heading.repeat(6) + board);
    run(&[], [heading, &VALID[6..]].concat())
        .fails("<stdin>:2: board has 4 rows, expected 5 (line 1 was skipped as text)");
}

#[test]
fn the_code_that_erases_a_line_is_no_label_and_knight() {
    run(&[], with_row(3, "\x1b[K.k.k")).fails(&format!("<stdin>:3:1: {CODES}"));
}

#[test]
fn a_coloured_answer_is_not_taken_for_the_hand_out() {
    let answer = VALID.to_owned() + &ATTACK.replace('k', GREP_KNIGHT);
    let handout = folder("coloured-answer").join("valid.txt");
    run(&["--except", handout.to_str().unwrap()], answer).fails(&format!("<stdin>:6:4: {CODES}"));
}

#[test]
fn the_first_and_last_line_may_have_more_codes_but_no_third_line() {
    let rows = encoded("<pre>k...k\n.k.k.\n.....END\n.k.k.\nk...k</div>");
    is_called_a_board(&rows.replace("END", ""));
    changes_no_verdict(|board| rows.replace("END", "<br>") + board);
}

#[test]
fn it_takes_five_lines_together_with_five_squares_each() {
    let with_middle = |middle| encoded(&format!("k...k\n.k.k.\n{middle}\n..k..\nk...k"));
    for middle in ["..k..", "and\n..k.."] {
        is_called_a_board(&with_middle(middle));
    }
    for middle in [
        "",
        "..k.",
        "..k...",
        "and.\n..k..",
        "and\nthen\n..k..",
        "\nand\n..k..",
    ] {
        changes_no_verdict(|board| with_middle(middle) + board);
    }
}

#[test]
fn a_form_above_a_board_does_not_hide_it() {
    for (knight, error) in [("<b>k</b>", MISTYPED), (GREP_KNIGHT, CODES)] {
        let text = "Name: .....\n".repeat(20) + &ATTACK.replace('k', knight);
        run(&[], text + VALID).code(2).stderr(contains(error));
    }
}

#[test]
fn logs_and_prose_with_five_squares_a_line_are_text() {
    for lines in [
        "check 1 ... ok\n",
        "check 1 ... ok\ncheck 2 .... no\n",
        // Indonesian has many a `k`.
        "Aku suka kuda kecil.\nKuda itu baik. Aku ikut\nOke. Adik naik kuda\n\
         Ya. Ok. Aku pergi.\nBaik. Cek lagi. Bisa\n",
        // Here the only ASCII letter is `k`.
        "Пусть k равно двум. Да. Тогда k мало.\nЭто шаг k. Потом ещё один. Вот k.\n\
         Хорошо. Берём k и снова k. Готово.\nНет. Число k чётное. Значит, k велико.\n\
         Ищем k. Пишем k в таблицу. Всё.\n",
    ] {
        changes_no_verdict(|board| board.to_owned() + &lines.repeat(6));
    }
}
