//! `--explain`: why a board fails, and the smallest fix.

use crate::helpers::*;
use crate::oracle;

const EXPLAIN: &[&str] = &["--explain"];

const ATTACK_EXPLAINED: &str = "\
invalid
5  . . . K .
4  . . . k .
3  k . K . .
2  . k . k .
1  k . k . k
   a b c d e
d5 attacks c3
fix: move d5 to a5
";

const VALID_EXPLAINED: &str = "\
valid
5  . . . . .
4  . . . k .
3  k . k . k
2  . k . k .
1  k . k . k
   a b c d e
both rules hold: 9 knights, no attacks
";

#[test]
fn an_attack_is_marked_and_fixed_by_a_move() {
    run(EXPLAIN, ATTACK).prints(ATTACK_EXPLAINED);
}

#[test]
fn a_valid_board_is_drawn_too() {
    run(EXPLAIN, VALID).prints(VALID_EXPLAINED);
}

#[test]
fn a_missing_knight_is_added() {
    let expected = "\
invalid
5  . . . . .
4  . . . k .
3  k . k . k
2  . k . k .
1  k . . . k
   a b c d e
8 knights, expected 9
fix: add a5
";
    run(EXPLAIN, EIGHT).prints(expected);
}

#[test]
fn the_empty_board_needs_nine_knights() {
    let expected = "\
invalid
5  . . . . .
4  . . . . .
3  . . . . .
2  . . . . .
1  . . . . .
   a b c d e
0 knights, expected 9
fix: add a5, add c5, add e5, add b4, add d4, add a3, add c3, add e3, add b2
";
    run(EXPLAIN, ".....\n".repeat(5)).prints(expected);
}

#[test]
fn the_full_board_lists_all_48_pairs() {
    let pairs: String = oracle::attacking_pairs()
        .map(|(a, b)| format!("{} attacks {}\n", square_name(a), square_name(b)))
        .collect();
    assert_eq!(pairs.lines().count(), 48);
    let expected = format!(
        "\
invalid
5  K K K K K
4  K K K K K
3  K K K K K
2  K K K K K
1  K K K K K
   a b c d e
25 knights, expected 9
{pairs}\
fix: remove a5, remove b5, remove c5, remove d5, remove e5, remove a4, remove a3, remove b3, \
remove c3, remove d3, remove e3, remove a2, remove b2, remove c2, remove d2, remove e2
"
    );
    run(EXPLAIN, "kkkkk\n".repeat(5)).prints(&expected);
}

#[test]
fn both_broken_rules_are_listed() {
    let expected = "\
invalid
5  . K . K .
4  . . . K .
3  K . K . .
2  . k . k .
1  k . k . k
   a b c d e
10 knights, expected 9
b5 attacks d4
b5 attacks a3
b5 attacks c3
d5 attacks c3
fix: move b5 to a5, remove d5
";
    run(EXPLAIN, ATTACK.replacen("...k.", ".k.k.", 1)).prints(expected);
}

#[test]
fn statuses_do_not_change() {
    run(&["--explain", "--check"], ATTACK).gives(1, ATTACK_EXPLAINED, "");
    run(EXPLAIN, "k...\n").fails("<stdin>:1: row has 4 squares, expected 5");
}

#[test]
fn a_blank_line_separates_explanations() {
    run(&["--explain", "--batch"], [ATTACK, VALID].concat())
        .prints(&format!("{ATTACK_EXPLAINED}\n{VALID_EXPLAINED}"));
    run_in(
        &folder("explain"),
        &["--explain", "bad.txt", "valid.txt", "attack.txt"],
    )
    .fails_after(
        &format!("valid.txt: {VALID_EXPLAINED}\nattack.txt: {ATTACK_EXPLAINED}"),
        "bad.txt:3:4: unexpected 'x': a square is 'k' or '.'",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_attacked_knights_in_colour_unless_told_not_to() {
    let screen = |setting| {
        let command_line = format!("{setting} nineknights --explain tests/samples/sample1.txt");
        on_terminal(&command_line, "")
    };
    assert_eq!(
        screen(""),
        ATTACK_EXPLAINED.replace('K', "\x1b[1m\x1b[31mK\x1b[0m")
    );
    assert_eq!(screen("NO_COLOR=1"), ATTACK_EXPLAINED);
}
