//! A first row that was skipped as text, and so left its board short.

use predicates::str::starts_with;

use crate::helpers::*;

#[test]
fn it_takes_the_blame_whatever_follows_the_four_rows() {
    let more_rows = [
        ("Mine: k.k.k", format!("1: unexpected 'M': {OWN_LINE}")),
        (
            "[14/10/2024, 19:42:10] Sam: k.k.k",
            format!("5: unexpected '1': {OWN_LINE}"),
        ),
    ];
    for (row, fault) in spoilt_rows().into_iter().chain(more_rows) {
        for after in [
            "",
            "\n",
            "Thanks\n",
            "\nThanks\n",
            "\nI began with k.k.k at the top\n",
            "Mark: .....\n",
            "-----\nSam\n",
            "+---+---+\n",
            &flattened(VALID),
        ] {
            for flags in [&[][..], &["--batch"]] {
                run(flags, format!("{row}\n{FOUR_ROWS}{after}"))
                    .fails(&format!("<stdin>:1:{fault} {FOUR_FOLLOW}"));
            }
        }
    }
}

#[test]
fn it_takes_the_blame_though_it_is_as_short_as_a_heading() {
    for row in [
        &b". . . ."[..],
        "….".as_bytes(),
        "N…N".as_bytes(),
        "x….".as_bytes(),
        b"..x.",
        b"N.M.k",
        b"N,,N,,N",
        // `…k.` and `…..` in Windows-1252.
        b"\x85k.",
        b"\x85..",
    ] {
        blames_spoilt_first_row([row, b"\n", FOUR_ROWS.as_bytes()].concat());
    }
}

#[test]
fn it_takes_the_blame_between_the_boards_of_a_list() {
    let list = format!("3\n{VALID}\nMy board: k.k.k\n{FOUR_ROWS}\n{VALID}");
    run(&[], list).fails(&format!(
        "<stdin>:8:1: unexpected 'M': {OWN_LINE} {FOUR_FOLLOW}"
    ));
}

#[test]
fn a_heading_takes_no_blame_for_a_dropped_row() {
    for heading in [
        &b"My board:"[..],
        b"2.",
        b"K.",
        b"1.2.",
        b"1.2.3.",
        b"Ok.",
        b"O.K.",
        b"e.g.",
        b"# Ok.",
        b"Q.E.D.",
        b"**K**",
        b"== 1 ==",
        b"Name: .....",
        b"Mark: ..........",
        b"*****",
        b"-----",
        b"+---+",
        // 样例 1 in GBK.
        b"\xD1\xF9\xC0\xFD 1",
    ] {
        run(&[], [heading, b"\n", FOUR_ROWS.as_bytes()].concat()).stderr(starts_with(
            "nineknights: <stdin>:2: board has 4 rows, expected 5 (line 1 was skipped",
        ));
    }
}

#[test]
fn a_line_like_a_row_takes_no_blame_unless_four_rows_are_all_that_follow_it() {
    let skipped = format!("(line 1 was skipped: unexpected 'T': {OWN_LINE})");
    for (below, error) in [
        (&FOUR_ROWS[6..], "2: board has 3 rows, expected 5"),
        (&format!("\n{FOUR_ROWS}"), "3: board has 4 rows, expected 5"),
        (
            &with_row(3, "k.j.k"),
            &format!("4:3: unexpected 'j': {SQUARE}"),
        ),
        (
            &with_row(5, "..x.."),
            &format!("6:3: unexpected 'x': {SQUARE}"),
        ),
        (
            &with_row(5, "\n..x.."),
            &format!("7:3: unexpected 'x': {SQUARE}"),
        ),
        (
            &with_row(5, "k.k.k (edited)"),
            &format!("6:8: unexpected 'e': {OWN_LINE}"),
        ),
    ] {
        run(&[], format!("Try a row of k.k.k\n{below}"))
            .fails(&format!("<stdin>:{error} {skipped}"));
    }
}

#[test]
fn it_takes_the_blame_below_a_board_with_a_ruled_line_inside() {
    let parted = VALID.replacen("k.k.k\n", "k.k.k\n-----\n", 1);
    let list = format!("Try k.k.k first\n{parted}\n..x..\n{FOUR_ROWS}");
    run(&["--batch"], list).fails(&format!(
        "<stdin>:9:3: unexpected 'x': {SQUARE} {FOUR_FOLLOW}"
    ));
}
