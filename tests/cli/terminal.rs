//! Typing and pasting.

use crate::helpers::*;

const PROMPT: &str = "Type five rows of five squares, 'k' for a knight and '.' for empty:\n";

/// What the command shows for a paste, and then whatever it left for the shell.
fn pasted(text: &str) -> String {
    let show_rest = "stty -icanon min 0 time 2; echo left:; cat";
    let screen = on_terminal(&format!("nineknights; {show_rest}"), text);
    screen.strip_prefix(PROMPT).unwrap().to_owned()
}

#[test]
fn a_terminal_gets_a_prompt_and_needs_no_ctrl_d() {
    assert_eq!(
        on_terminal("nineknights", VALID),
        format!("{PROMPT}valid\n")
    );
    assert_eq!(on_terminal("nineknights 2>/dev/null", VALID), "valid\n");
}

#[test]
fn a_paste_gets_the_answer_of_a_pipe_and_leaves_no_line_behind() {
    for text in [
        double_spaced(VALID),
        format!("{VALID}Sample Output\nvalid\n"),
        format!("{VALID}k.k.k\n"),
        with_row(2, "..x.."),
        VALID.repeat(500),
    ] {
        let piped = run(&[], &*text).get_output().clone();
        let answer = String::from_utf8([piped.stdout, piped.stderr].concat()).unwrap();
        assert_eq!(pasted(&text), answer + "left:\n");
    }
}

#[test]
fn an_arrow_key_gets_advice_that_names_it() {
    for left in ["\x1b[D", "\x1bOD"] {
        assert_eq!(
            on_terminal("nineknights", &format!(".k..{left}k\n")),
            format!("{PROMPT}nineknights: <stdin>:1:5: {CODES}\n")
        );
    }
}

#[test]
fn what_follows_ctrl_d_is_left_for_the_shell() {
    assert_eq!(pasted(&format!("{VALID}\x04ls\n")), "valid\nleft:\nls\n");
}

#[test]
fn a_line_that_is_no_row_is_answered_before_the_next_is_typed() {
    let turns = [
        (PROMPT, "quit\n"),
        ("Line 1 was skipped: it is not a row.\n", ",,,,,\n"),
        ("Line 2 was skipped: it is not a row.\n", "\n"),
        ("Line 3 was skipped: it is blank.\n", "+-------+\n"),
        ("Line 4 was skipped: it is not a row.\n", "2\n"),
        ("Line 5 was taken as a count of boards.\n", VALID),
        ("valid\n", EIGHT),
        ("invalid\n", ""),
    ];
    assert_eq!(
        in_turns("nineknights", &turns),
        turns.map(|turn| turn.0).concat()
    );
}

#[test]
fn a_second_dash_gets_the_next_board_typed() {
    let second_prompt = format!("<stdin>: valid\n{PROMPT}");
    let turns = [
        (PROMPT, VALID),
        (&second_prompt, EIGHT),
        ("<stdin>: invalid\n", ""),
    ];
    assert_eq!(
        in_turns("nineknights - -", &turns),
        turns.map(|turn| turn.0).concat()
    );
}

#[test]
fn a_batch_on_a_terminal_runs_until_ctrl_d() {
    assert_eq!(
        on_terminal("nineknights --batch", &format!("{VALID}{EIGHT}\x04")),
        "Type boards of five rows of five squares, 'k' for a knight and '.' for empty, \
         then Ctrl-D:\nvalid\ninvalid\n"
    );
}

#[test]
fn a_typed_board_is_answered_at_once_and_one_ctrl_d_ends_the_list() {
    let error = "nineknights: <stdin>:11: board has 4 rows, expected 5\n";
    let turns = [("Ctrl-D:\n", VALID), ("valid\n", "\x04")];
    assert!(in_turns("nineknights --batch", &turns).ends_with("Ctrl-D:\nvalid\n"));
    let last = format!("{}\x04", &VALID[6..]);
    let turns = [turns[0], ("valid\n", EIGHT), ("invalid\n", &last)];
    let screen = in_turns("nineknights --batch", &turns);
    assert!(screen.contains(&format!("valid\ninvalid\n{}", error.trim_end())));
}

#[test]
fn a_pasted_list_with_a_slip_gets_no_verdict() {
    let paste = format!("2\n{}{VALID}\x04", &VALID[6..]);
    let screen = on_terminal("nineknights", &paste);
    assert!(screen.contains("board has 4 rows") && !screen.contains("valid"));
}

#[test]
fn one_ctrl_d_ends_a_terminals_input() {
    let error = "nineknights: <stdin>:1: no board, expected 5 rows of 5 squares\n";
    assert_eq!(
        on_terminal("nineknights", "\x04"),
        format!("{PROMPT}{error}")
    );
}
