//! Five lines of five groups: five boards side by side, or a board on each line?

use crate::helpers::*;

const BATCH: &[&str] = &["--batch"];
/// What stands between the squares of a group, and between groups.
const WIDE: [(&str, &str); 8] = [
    ("", "  "),
    ("", "\t"),
    ("", " | "),
    ("", ",,"),
    (" ", "   "),
    (",", ",,"),
    (";", ";;"),
    ("\t", "\t\t"),
];

/// The valid board on one line.
fn line((within, between): (&str, &str)) -> String {
    framed(VALID, "ROW", within)
        .trim_end()
        .replace('\n', between)
        + "\n"
}

fn refusal(line: usize) -> String {
    format!(
        "<stdin>:{line}: these 5 lines may be 5 boards side by side: if so, put each below the \
         last; if each line is a board, put a single space between its groups"
    )
}

#[test]
fn five_wide_lines_at_the_start_are_refused() {
    for five in WIDE.map(|gaps| line(gaps).repeat(5)) {
        for after in [
            "",
            "\n",
            "The end\n",
            VALID,
            &flattened(VALID),
            &format!("\n{five}"),
        ] {
            run(BATCH, [&five, after].concat()).fails(&refusal(1));
        }
        run(BATCH, five.trim_end()).fails(&refusal(1));
        run(BATCH, double_spaced(&five)).fails(&refusal(1));
        run(&[], format!("Answers\n5\n{five}")).fails(&refusal(3));
    }
}

#[test]
fn any_other_number_of_wide_lines_is_read() {
    for gaps in WIDE {
        for lines in [1, 4, 6, 10, 11, 200] {
            run(BATCH, line(gaps).repeat(lines)).prints(&"valid\n".repeat(lines));
        }
    }
}

#[test]
fn five_lines_that_cannot_be_side_by_side_are_read() {
    let five = &"valid\n".repeat(5);
    for between in [" ", "/", " / ", "", "', '"] {
        run(BATCH, line(("", between)).repeat(5)).prints(five);
    }
    run(BATCH, line(("\t", "\t")).repeat(5)).prints(five);
    let wide = line(WIDE[0]);
    run(BATCH, format!("Next\n{wide}").repeat(5)).prints(five);
    run(BATCH, wide.repeat(4) + &flattened(VALID)).prints(five);
    run(BATCH, VALID.to_owned() + &wide.repeat(5)).prints(&"valid\n".repeat(6));
}
