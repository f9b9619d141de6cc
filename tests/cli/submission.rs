//! The one-file programs, compiled as judges compile them.

mod short;

use std::env;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use predicates::str::{contains, starts_with};

use crate::helpers::*;
use crate::oracle;

fn printed(flag: &str) -> String {
    let outcome = run(&[flag], "").success();
    let source = String::from_utf8(outcome.get_output().stdout.clone()).unwrap();
    assert!(source.is_ascii() && !source.contains('\r'));
    source
}

/// Compiles the printed file with `JUDGE_RUSTC`, or else with the usual compiler.
fn compile(flag: &str, edition: &str) -> PathBuf {
    let folder = &folder(&format!("edition-{edition}{flag}"));
    fs::write(folder.join("main.rs"), printed(flag)).unwrap();
    command(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()))
        .current_dir(folder)
        .args(["-D", "warnings", "--edition", edition, "main.rs"])
        .assert()
        .prints("");
    folder.join("main")
}

/// Nine knights of which only `a` and `b` attack each other.
fn with_one_attack(valid: &[u32], (a, b): (u32, u32)) -> u32 {
    let moved_to_b = |&board: &u32| (0..25).map(move |from| board & !(1 << from) | 1 << b);
    let is_calm_without = |board: u32, square: u32| oracle::is_attack_free(board & !(1 << square));
    let mut nines = valid
        .iter()
        .flat_map(moved_to_b)
        .filter(|board| board.count_ones() == 9);
    nines
        .find(|&board| {
            board >> a & 1 == 1 && is_calm_without(board, a) && is_calm_without(board, b)
        })
        .unwrap()
}

/// Boards that break one rule by as little as possible.
static NEAR_MISSES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let valid = &oracle::VALID_BOARDS;
    let attacks = oracle::attacking_pairs().map(|pair| with_one_attack(valid, pair));
    let eights = valid.iter().map(|board| board & (board - 1));
    let tens = oracle::ALL_BOARDS
        .filter(|&board| board.count_ones() == 10 && oracle::is_attack_free(board));
    let misses: Vec<_> = attacks.chain(eights).chain(tens).collect();
    assert_eq!(misses.len(), 48 + 3679 + 994);
    misses
});

fn counted(boards: &[u32]) -> String {
    let rows: String = boards.iter().map(|&board| oracle::text(board)).collect();
    format!("{}\n{rows}", boards.len())
}

fn works_in(edition: &str) {
    let program = compile("--submission", edition);
    let submit = |input: &str| command(&program).write_stdin(input).assert();

    submit(ATTACK).prints("invalid\n");
    submit(VALID).prints("valid\n");
    submit(EIGHT).prints("invalid\n");
    submit(&format!("\u{feff}Sample\r\n{}", double_spaced(VALID))).prints("valid\n");
    submit("Input\n['.....', '...k.', 'k.k.k', '.k.k.', 'k.k.k']\nOutput\n").prints("valid\n");
    submit(&framed(VALID, "> 10. ROW\n>", "")).prints("valid\n");

    submit(&format!("2\n{}", groups(&[1, 4, 3, 2]))).prints("invalid\ninvalid\n");

    submit(&counted(&oracle::VALID_BOARDS)).prints(&"valid\n".repeat(3679));
    submit(&counted(&NEAR_MISSES)).prints(&"invalid\n".repeat(NEAR_MISSES.len()));

    submit(&format!("10002\n{}", VALID.repeat(10_001)))
        .code(2)
        .stdout("valid\n".repeat(10_001));

    for malformed in [
        String::new(),
        with_row(3, "k.k\u{2800}k"),
        with_row(1, "..x.."),
        VALID.repeat(2),
        format!("2\n{VALID}N.N.N"),
        VALID.to_owned() + &VALID.replace('.', " ").replace('k', "X"),
        format!("2\n{}", groups(&[4, 6])),
        format!("2\n{}", groups(&[1, 9])),
        format!("10000\n{}", &VALID.repeat(10_000)[6..]),
    ] {
        let refused = submit(&malformed).code(2).stdout("");
        let error = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(error.starts_with("nineknights: <stdin>:"), "{error}");
        // The command may add hints.
        let outcome = run(&[], malformed).code(2).stdout("");
        outcome.stderr(starts_with(error.trim_end()));
    }

    // Its advice is plainer than the command's, but the place is the same.
    submit(&with_row(2, "...N.")).fails(&format!("<stdin>:2:4: unexpected 'N': {SQUARE}"));
    let stray = format!("Mine is k.k.k.\n{FOUR_ROWS}\n.....\n");
    submit(&stray).fails(&format!(
        "<stdin>:1:1: unexpected 'M': {SQUARE} {FOUR_FOLLOW}"
    ));

    #[cfg(target_os = "linux")]
    {
        writing_to(closed_pipe(), &program, &[]).gives(141, "", "");
        writing_to(full_disk(), &program, &[]).fails(FULL_DISK);

        let slipped = ["2\n", &with_row(3, "").replace("\n\n", "\n"), VALID].concat();
        for cut in 1..slipped.len() {
            let (first, second) = slipped.split_at(cut);
            let outcome = reading_pieces(&program, &[first, second]);
            outcome.code(2).stdout("").stderr(contains("4 rows"));
        }
    }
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
fn it_fits_the_limit_of_online_judges() {
    const LIMIT: usize = 64 * 1024;
    // PowerShell and a browser's text box both send CRLF.
    let bytes = printed("--submission").replace('\n', "\r\n").len();
    assert!(
        bytes < LIMIT,
        "the full submission is {bytes} bytes with CRLF, but judges need under {LIMIT}. \
         To find room, change how src/submission.rs prints its MODULES. \
         Do not join lines or shorten names in the source."
    );
}

#[test]
fn it_can_be_pasted_into_a_terminal() {
    // A terminal keeps 4,095 bytes of a line on Linux, and reportedly 1,024 on macOS.
    for line in printed("--submission").lines() {
        assert!(line.len() <= 1000, "{} bytes: {line}", line.len());
    }
}

#[test]
fn it_has_no_tests_and_opens_with_the_rules() {
    let source = printed("--submission");
    assert_eq!(printed("--submission=full"), source);
    assert!(source.contains("Made by `nineknights --submission`"));
    assert!(source.find("mod rules {").unwrap() < source.find("fn main").unwrap());
    assert!(!source.contains("(test)") && !source.contains("#[test]"));
}

#[test]
fn its_first_lines_point_to_the_short_file() {
    let opening: String = printed("--submission").lines().take(4).collect();
    let lines = printed("--submission=short").lines().count();
    let advice = format!("the {lines} lines that `nineknights --submission=short`");
    assert!(opening.contains(&advice), "{opening}");
}

#[test]
fn the_rules_are_printed_as_written_and_the_board_without_comments() {
    let source = printed("--submission");
    let (_, rest) = source.split_once("mod rules {\n").unwrap();
    let written = include_str!("../../src/rules.rs").replace('\r', "");
    let (rules, _) = written.split_once("\n// The full submission ends").unwrap();
    assert!(rest.starts_with(&format!("{rules}}}\n")));

    let (_, modules) = rest.split_once("mod board {").unwrap();
    let is_comment = |line: &str| line.trim_start().starts_with("//");
    assert!(!modules.lines().any(is_comment));
    let board = include_str!("../../src/board.rs").replace('\r', "");
    let start = board.find("pub fn reach").unwrap();
    let length = board[start..].find("\n}").unwrap();
    assert!(modules.contains(&board[start..][..length]));
}

#[test]
fn it_takes_no_other_argument() {
    for args in [
        &["--submission=long"][..],
        &["--submission=short", "--check"],
    ] {
        run(args, "").code(2).stdout("");
    }
}

#[test]
fn a_value_after_a_space_is_shown_how_to_be_written() {
    run(&["--submission", "short"], "")
        .code(2)
        .stdout("")
        .stderr(contains("tip: write '--submission=short'"));
}
