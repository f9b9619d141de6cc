//! `--submission=short`, which states the rules a second time.

use std::io::BufRead;

use super::{NEAR_MISSES, compile, counted, printed};
use crate::helpers::*;
use crate::oracle;
use crate::random::Random;

const FLAG: &str = "--submission=short";

fn works_in(edition: &str) {
    let program = compile(FLAG, edition);
    let submit = |input: &[u8]| command(&program).write_stdin(input).assert();

    let mut random = Random(1);
    let mut boards = [&oracle::VALID_BOARDS[..], &NEAR_MISSES].concat();
    boards.extend(CASES.iter().map(|case| case.board));
    for _ in 0..20_000 {
        let moved =
            random.pick(&oracle::VALID_BOARDS) ^ 1 << random.below(25) ^ 1 << random.below(25);
        boards.push(if random.one_in(4) {
            random.board()
        } else {
            moved
        });
    }
    for input in [
        counted(&boards),
        ATTACK.to_owned(),
        format!("\u{feff}{}", VALID.trim_end().replace('\n', "\r\n")),
        format!(
            "\u{feff}2\n\n{}\t{}",
            double_spaced(EIGHT),
            flattened(VALID)
        ),
    ] {
        let expected = run(&[], &*input).success();
        assert_eq!(submit(input.as_bytes()).get_output(), expected.get_output());
    }

    let bad_row = |number| format!("row {number} is not five of 'k' and '.'");
    for (input, error) in [
        (String::new(), "0 rows for 1 board(s) of 5".into()),
        ("0\n".into(), "0 rows for 0 board(s) of 5".into()),
        (VALID[6..].into(), "4 rows for 1 board(s) of 5".into()),
        (VALID.repeat(2), "10 rows for 1 board(s) of 5".into()),
        (format!("2\n{VALID}"), "5 rows for 2 board(s) of 5".into()),
        (with_row(2, "...k"), bad_row(2)),
        (with_row(3, "k.k.k."), bad_row(3)),
        (with_row(4, "…k."), bad_row(4)),
        (format!("2\n{VALID}{}", with_row(5, "k.K.k")), bad_row(10)),
        (format!("+1\n{VALID}"), bad_row(1)),
    ] {
        submit(input.as_bytes()).fails(&error);
    }
    let huge_count = format!("{}\n{VALID}", u64::MAX);
    for input in [b"\xFF\xFEk\0", huge_count.as_bytes(), &[b'9'; 30]] {
        let outcome = submit(input).code(2).stdout("");
        assert_eq!(outcome.get_output().stderr.lines().count(), 1);
    }

    #[cfg(target_os = "linux")]
    writing_to(full_disk(), &program, &[]).fails("No space left on device (os error 28)");
}

#[test]
fn it_works_in_edition_2015() {
    works_in("2015");
}

#[test]
fn it_works_in_edition_2018() {
    works_in("2018");
}

#[test]
fn it_works_in_edition_2021() {
    works_in("2021");
}

#[test]
fn it_works_in_edition_2024() {
    works_in("2024");
}

#[test]
fn it_is_its_source_file_of_at_most_60_lines() {
    let source = printed(FLAG);
    assert_eq!(
        source,
        include_str!("../../../src/submission/short.rs").replace('\r', "")
    );
    assert!(source.lines().count() <= 60);
}
