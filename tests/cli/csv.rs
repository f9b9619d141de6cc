//! `--csv`: one row of a spreadsheet for each input.

use std::fs;

use crate::helpers::*;

const HEADER: &str = "file,verdict,boards,valid_boards,reason\n";

#[test]
fn every_input_gets_one_row_in_order() {
    let folder = folder("csv");
    let both = ATTACK.replace("k.k.k", "k.k..");
    fs::write(folder.join("both.txt"), both).unwrap();
    fs::write(
        folder.join("list.txt"),
        ["3\n", VALID, ATTACK, EIGHT].concat(),
    )
    .unwrap();
    fs::write(
        folder.join("cut.txt"),
        ["3\n", VALID, EIGHT, &VALID[6..]].concat(),
    )
    .unwrap();
    fs::write(folder.join("two.txt"), VALID.repeat(2)).unwrap();
    let cause = fs::File::open(folder.join("gone.txt")).unwrap_err();
    let files = [
        "valid.txt",
        "both.txt",
        "bad.txt",
        "list.txt",
        "cut.txt",
        "two.txt",
        "gone.txt",
    ];
    let rows = format!(
        "{HEADER}\
valid.txt,valid,1,1,
both.txt,invalid,1,0,\"8 knights, expected 9; d5 attacks c3\"
bad.txt,error,0,0,\"line 3, column 4: unexpected 'x': {SQUARE}\"
list.txt,mixed,3,1,board 2: d5 attacks c3 (the last board is invalid)
cut.txt,error,0,0,\"line 12: board has 4 rows, expected 5 {EARLIER}\"
two.txt,error,0,0,\"line 6: a sixth row or a second board, expected one board (use --batch for more)\"
gone.txt,error,0,0,cannot read: {cause}
"
    );
    run_in(&folder, &[&["--csv"][..], &files].concat()).gives(2, &rows, "");
}

#[test]
fn it_works_with_batch_check_and_strict_but_not_explain() {
    let row = |cells: &str| format!("{HEADER}<stdin>,{cells}\n");
    let attack = row("invalid,1,0,d5 attacks c3");
    run(&["--csv"], ATTACK).prints(&attack);
    run(&["--csv", "--batch", "--check"], ATTACK).gives(1, &attack, "");
    run(&["--csv", "--batch"], VALID.repeat(9999) + ATTACK).prints(&row(
        "mixed,10000,9999,board 10000: d5 attacks c3 (the last board is invalid)",
    ));
    let text = row(&format!(
        "error,0,0,\"line 1, column 1: unexpected 'i': {SQUARE} (--strict skips no text)\""
    ));
    run(&["--csv", "--strict"], "idk\n").gives(2, &text, "");
    run(&["--csv", "--explain"], VALID).code(2).stdout("");
}

#[test]
fn valid_and_invalid_boards_in_one_input_are_mixed() {
    for (boards, cells) in [
        (
            [ATTACK, VALID],
            "mixed,2,1,board 1: d5 attacks c3 (the last board is valid)",
        ),
        (
            [VALID, ATTACK],
            "mixed,2,1,board 2: d5 attacks c3 (the last board is invalid)",
        ),
        ([ATTACK, EIGHT], "invalid,2,0,board 1: d5 attacks c3"),
    ] {
        let rows = format!("{HEADER}<stdin>,{cells}\n");
        run(&["--csv", "--batch"], boards.concat()).prints(&rows);
        run(&["--csv", "--batch", "--check"], boards.concat()).gives(1, &rows, "");
    }
}

#[test]
fn standard_input_that_is_not_read_again_gets_its_row() {
    let rows = format!(
        "{HEADER}<stdin>,error,0,0,\"line 1, column 3: unexpected 'j': {SQUARE}\"\n\
         <stdin>,error,0,0,not read again after an error\n"
    );
    run(&["--csv", "-", "-"], "k.j.k").gives(2, &rows, "");
}

#[test]
fn a_reason_with_a_semicolon_is_quoted() {
    run(&["--csv"], ".k.k.\n.....\n..k.k\n.k.k.\nk.k.k\n").prints(&format!(
        "{HEADER}<stdin>,invalid,1,0,\"b5 attacks c3; d5 attacks c3; d5 attacks e3\"\n"
    ));
}

#[test]
fn a_name_stays_text() {
    let folder = folder("csv-names");
    for (name, cell) in [
        ("=1+1", "./=1+1"),
        ("+1", "./+1"),
        ("-1", "./-1"),
        ("@a", "./@a"),
        (" =1", "./ =1"),
        ("＝1", "./＝1"),
        ("＋1", "./＋1"),
        ("－1", "./－1"),
        ("＠a", "./＠a"),
        ("\u{3000}=1", "./\u{3000}=1"),
        ("a;=1+1;", "\"a;=1+1;\""),
        ("山田\u{3000}花子.txt", "山田\u{3000}花子.txt"),
        ("Zoë, 2-b", "\"Zoë, 2-b\""),
    ] {
        fs::write(folder.join(name), VALID).unwrap();
        run_in(&folder, &["--csv", "--", name]).prints(&format!("{HEADER}{cell},valid,1,1,\n"));
    }
}
