//! The one-file program, compiled as judges compile it.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use crate::helpers::*;
use crate::oracle;

/// Compiles the printed file with `JUDGE_RUSTC`, or else with the usual compiler.
fn compile(edition: &str, folder: &Path) -> PathBuf {
    let printed = run_in(folder, &["--submission"]).success();
    fs::write(folder.join("main.rs"), &printed.get_output().stdout).unwrap();
    command(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()))
        .current_dir(folder)
        .args(["-D", "warnings", "--edition", edition, "main.rs"])
        .assert()
        .prints("");
    folder.join("main")
}

/// Boards that break one rule by as little as possible.
fn near_misses(valid: &[u32]) -> Vec<u32> {
    let with_another_knight = |board: u32| (0..25).map(move |square| board | 1 << square);
    let mut misses = Vec::new();
    for (a, b) in (0..25).flat_map(|a| (a..25).map(move |b| (a, b))) {
        if oracle::attacks(a, b) {
            // Move a knight of a valid board to `b`, where it attacks `a` alone.
            let moved = valid
                .iter()
                .flat_map(|board| (0..25).map(move |from| board & !(1 << from) | 1 << b));
            let mut only_this_pair = moved.filter(|&board| {
                board.count_ones() == 9
                    && board >> a & 1 == 1
                    && oracle::is_attack_free(board ^ 1 << a)
                    && oracle::is_attack_free(board ^ 1 << b)
            });
            misses.push(only_this_pair.next().unwrap());
        }
    }
    assert_eq!(misses.len(), 48);
    let eights = valid.iter().map(|board| board & (board - 1));
    let tens = valid.iter().flat_map(|&board| with_another_knight(board));
    let mut tens: Vec<_> = tens
        .filter(|&board| board.count_ones() == 10 && oracle::is_attack_free(board))
        .collect();
    tens.sort();
    tens.dedup();
    assert_eq!(tens.len(), 994);
    misses.into_iter().chain(eights).chain(tens).collect()
}

fn counted(boards: &[u32]) -> String {
    let rows: String = boards.iter().map(|&board| oracle::text(board)).collect();
    format!("{}\n{rows}", boards.len())
}

fn works_in(edition: &str) {
    let program = compile(edition, &folder(&format!("edition-{edition}")));
    let submit = |input: &str| command(&program).write_stdin(input).assert();

    submit(ATTACK).prints("invalid\n");
    submit(VALID).prints("valid\n");
    submit(EIGHT).prints("invalid\n");
    submit(&format!("\u{feff}Sample\r\n{}", double_spaced(VALID))).prints("valid\n");

    let valid = oracle::valid_boards();
    let misses = near_misses(&valid);
    submit(&counted(&valid)).prints(&"valid\n".repeat(3679));
    submit(&counted(&misses)).prints(&"invalid\n".repeat(misses.len()));

    for malformed in [
        String::new(),
        with_row(3, "k.k\u{200b}k"),
        VALID.repeat(2),
        format!("2\n{VALID}N"),
        format!("2\n{}", groups(&[4, 6])),
    ] {
        let expected = run(&[], &*malformed).code(2);
        assert_eq!(submit(&malformed).get_output(), expected.get_output());
    }

    #[cfg(target_os = "linux")]
    {
        use crate::system::{FULL_DISK, closed_pipe, full_disk, writing_to};
        writing_to(closed_pipe(), &program, &[]).gives(141, "", "");
        writing_to(full_disk(), &program, &[]).fails(FULL_DISK);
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
fn it_is_small_ascii_without_tests() {
    let printed = run(&["--submission"], "").success();
    let source = std::str::from_utf8(&printed.get_output().stdout).unwrap();
    assert!(source.is_ascii());
    assert!(source.len() < 32 * 1024, "{} bytes", source.len());
    assert!(source.contains("Made by `nineknights --submission`"));
    assert!(!source.contains("(test)") && !source.contains("#[test]"));
}

#[test]
fn it_takes_no_other_argument() {
    run(&["--submission", "board.txt"], "").code(2).stdout("");
}
