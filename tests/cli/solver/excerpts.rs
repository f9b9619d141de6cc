//! Which parts of a solver's output a report shows, and how.

use std::ops::RangeInclusive;

use super::*;

const LEFT_OUT: &str = "[... left out ...]";

/// What `seq` prints.
fn numbers(range: RangeInclusive<u32>) -> String {
    range.map(|number| format!("{number}\n")).collect()
}

fn with_gap(start: &str, end: &str) -> String {
    format!("{start}{LEFT_OUT}\n{end}")
}

#[track_caller]
fn shows(script: &str, output: &str, errors: &str) {
    fails(script, "01-valid", "wrong answer", output, errors);
}

#[test]
fn a_stream_that_fits_is_shown_whole() {
    shows("seq 16; seq 100 >&2", &numbers(1..=16), &numbers(1..=100));
    let line = "0".repeat(160) + "\n";
    shows("printf %0160d 0; printf %0160d 0 >&2", &line, &line);
}

#[test]
fn a_longer_stream_keeps_its_start_and_its_end() {
    let output = with_gap(&numbers(1..=4), &numbers(6..=17));
    let errors = with_gap(&numbers(1..=25), &numbers(27..=101));
    shows("seq 17; seq 101 >&2", &output, &errors);
}

#[test]
fn a_longer_line_keeps_its_start_and_its_end() {
    let zeros = "0".repeat(66);
    let line = format!("cause{zeros}{LEFT_OUT}{zeros}place\n");
    let script = "printf cause%0151dplace 0; printf cause%09999dplace 0 >&2";
    shows(script, &line, &line);
}

#[test]
fn a_line_is_measured_in_bytes_as_shown_and_cut_between_characters() {
    let line = format!("{}{LEFT_OUT}{}\n", "♞".repeat(24), "♞".repeat(23));
    shows(&format!("echo {}", "♞".repeat(54)), &line, BLANK);
    let nuls = r"\0".repeat(35);
    let line = format!("<{nuls}{LEFT_OUT}{nuls}>\n");
    shows("printf '<'; head -c 80 /dev/zero; echo '>'", &line, BLANK);
}

#[test]
fn controls_are_escaped_but_standard_error_keeps_tabs_and_loses_escape_sequences() {
    let print = r"printf '\tat\033[2J\ta\rb\r\n'";
    let output = "\\tat\\u{1b}[2J\\ta\\rb\n";
    let errors = "\tat\ta\\rb\n";
    shows(&format!("{print}; {print} >&2"), output, errors);
}

#[test]
fn a_coloured_trace_is_measured_without_its_colours() {
    let script = r"printf '\033[33m%d\033[0m ' $(seq 9) >&2";
    shows(script, BLANK, "1 2 3 4 5 6 7 8 9\n");
    let script = r"printf '\033[1;31m%0160d\033[0m' 0 >&2";
    shows(script, BLANK, &("0".repeat(160) + "\n"));
}

#[test]
fn a_colour_reset_after_the_last_line_adds_no_line() {
    let script = r"{ seq 100; printf '\033[0m'; } >&2";
    shows(script, BLANK, &numbers(1..=100));
    shows(r"printf '\033[33m\n\033[0m' >&2", BLANK, BLANK);
}

#[test]
fn an_unfinished_escape_sequence_hides_no_later_line() {
    for unfinished in [r"\033", r"\033[3", r"\033]0;title", r"\033P"] {
        // The colour is what gets the first line stripped.
        let script = format!(r"printf '\033[33ma{unfinished}\nb\n\033[33m♞\n' >&2");
        shows(&script, BLANK, "a\nb\n♞\n");
    }
}

#[test]
fn an_escape_with_no_bracket_after_it_is_shown_and_hides_nothing() {
    for (printed, shown) in [
        (r"c=\033 next=k", r"c=\u{1b} next=k"),
        (r"row[0]=\033 row[1]=\0", r"row[0]=\u{1b} row[1]=\0"),
        (r"\033]0;title\007text", r"\u{1b}]0;title\u{7}text"),
    ] {
        let script = format!(r"printf '\033[33mrow\033[0m\n{printed}\n' >&2");
        shows(&script, BLANK, &format!("row\n{shown}\n"));
    }
}

#[test]
fn a_coloured_line_loses_its_other_sequences_and_controls_too() {
    let link = r"\033]8;;file:///a.c\007a.c\033]8;;\007";
    let tput_sgr0 = r"\033(B\033[m";
    let script = format!(r"printf '\033[1m{link}{tput_sgr0}: k\0.\001.\177.' >&2");
    shows(&script, BLANK, "a.c: k...\n");
}

#[test]
fn a_line_below_a_coloured_one_still_shows_its_controls() {
    let script = r"printf '\033[33mrow\033[0m\nk\0.\177\r\r\n.' >&2";
    shows(script, BLANK, "row\nk\\0.\\u{7f}\\r\n.\n");
}

#[test]
fn a_flood_keeps_its_true_start_and_end() {
    let errors = with_gap(&numbers(1..=25), &numbers(999_926..=1_000_000));
    shows("seq 1000000 >&2", BLANK, &errors);
}

#[test]
fn a_flood_of_a_few_huge_lines_shows_where_some_were_lost() {
    let script = "{ printf %01000000d 1; echo; echo lost; printf %02000000d 2; } >&2";
    let zeros = "0".repeat(70);
    let line = |last| format!("0{zeros}{LEFT_OUT}{zeros}{last}\n");
    shows(script, BLANK, &with_gap(&line(0), &line(2)));
}

#[test]
fn a_flood_of_output_is_too_much() {
    let output = with_gap("first\ny\ny\ny\n", &"y\n".repeat(12));
    let script = "echo first; exec yes";
    fails(script, "01-valid", "too much output", &output, BLANK);
}

#[test]
fn a_flood_of_errors_meets_the_time_limit() {
    let errors = with_gap(&"y\n".repeat(25), &"y\n".repeat(75));
    fails("exec yes >&2", "01-valid", TIME_LIMIT, BLANK, &errors);
}

#[test]
fn a_flood_of_short_lines_is_reported_within_32_mib() {
    let capped = r#"ulimit -v 32768 && exec "$0" --test-solver sh -c "$1""#;
    for (line, shown) in [("", "\n"), ("y", "y\n"), ("\x1b[33my", "y\n")] {
        // Just under the 2 MiB that are kept whole. A stream of empty lines alone is blank.
        let lines = 2_000_000 / (line.len() + 1);
        let script = format!("{{ yes '{line}' | head -n {lines}; echo end; }} >&2");
        let errors = with_gap(&shown.repeat(25), &(shown.repeat(74) + "end\n"));
        let report = report("01-valid", "wrong answer", BLANK, &errors);
        let mut tester = command("sh");
        tester.args(["-c", capped, PROGRAM, &script]);
        // Larger thread stacks would not fit under the cap. Nor would a large locale
        // archive, and bash's warning about that would enter the report.
        tester.env_remove("RUST_MIN_STACK").env("LC_ALL", "C");
        tester.assert().gives(1, &report, "");
    }
}

#[test]
fn a_flood_of_anything_makes_a_short_report() {
    // A letter, a character of four bytes, a control, and a byte that is not UTF-8.
    for character in ["k", "🐴", r"\001", r"\377"] {
        let line = character.repeat(500);
        let script = format!(r#"yes "$(printf '{line}')" | head -n 10000 >&2"#);
        let outcome = test(&script).code(1).stdout(contains(LEFT_OUT));
        let report = String::from_utf8(outcome.get_output().stdout.clone()).unwrap();
        assert!(report.lines().count() < 130, "{report}");
        assert!(report.len() < 20_000, "{report}");
    }
}
