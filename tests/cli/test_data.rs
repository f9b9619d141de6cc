//! `--test-data`: boards that expose a wrong solver.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::helpers::*;
use crate::oracle;

/// The count of knights and the attacks on the one board with this name.
#[track_caller]
fn faults(name: &str) -> (u32, Vec<(u32, u32)>) {
    let board = named(name);
    let attacks = oracle::attacking_pairs().filter(|&pair| holds(board, pair));
    (board.count_ones(), attacks.collect())
}

#[track_caller]
fn named(name: &str) -> u32 {
    CASES
        .iter()
        .find(|case| &case.name[3..] == name)
        .expect(name)
        .board
}

#[test]
fn the_boards_are_numbered_different_and_the_same_on_every_run() {
    let boards: BTreeSet<_> = CASES.iter().map(|case| case.board).collect();
    assert_eq!((boards.len(), CASES.len()), (81, 81));
    for (number, case) in (1..).zip(CASES.iter()) {
        assert!(case.name.starts_with(&format!("{number:02}-")));
        assert_eq!(case.name.ends_with("-valid"), case.is_valid);
    }
    let [first, second] = ["test-data-1", "test-data-2"].map(|name| {
        let folder = folder(name);
        write_test_data(&folder);
        files(&folder.join("data/secret"))
    });
    assert_eq!(first, second);
}

#[test]
fn the_valid_boards_hold_every_pair_that_a_solution_can() {
    let pairs_in = |boards: &[u32]| -> Vec<_> {
        let pairs = (0..25).flat_map(|a| (a + 1..25).map(move |b| (a, b)));
        pairs
            .filter(|&pair| boards.iter().any(|&board| holds(board, pair)))
            .collect()
    };
    let valid: Vec<_> = CASES
        .iter()
        .filter(|case| case.is_valid)
        .map(|case| case.board)
        .collect();
    assert_eq!(pairs_in(&valid), pairs_in(&oracle::VALID_BOARDS));
    assert_eq!((pairs_in(&valid).len(), valid.len()), (248, 14));
}

#[test]
fn each_attack_stands_alone_among_nine_knights() {
    for (a, b) in oracle::attacking_pairs() {
        let name = format!("attack-{}-{}", square_name(a), square_name(b));
        assert_eq!(faults(&name), (9, vec![(a, b)]));
    }
}

#[test]
fn an_attack_jumps_over_knights_and_comes_with_others() {
    assert_eq!(faults("jump-a5-c4"), (9, vec![(0, 7)]));
    assert!(holds(named("jump-a5-c4"), (1, 6)));
    let (knights, attacks) = faults("several-attacks");
    assert_eq!((knights, attacks.len()), (9, 4));
}

#[test]
fn every_wrong_count_is_there() {
    for knights in (0..=13).filter(|&knights| knights != 9) {
        assert_eq!(faults(&format!("knights-{knights}")), (knights, vec![]));
    }
    for (knights, attack) in [(8, (0, 7)), (10, (19, 22)), (11, (8, 19))] {
        assert_eq!(
            faults(&format!("knights-{knights}-one-attack")),
            (knights, vec![attack])
        );
    }
    assert_eq!(named("full-board").count_ones(), 25);
}

#[test]
fn nothing_is_written_if_any_file_exists() {
    let folder = folder("test-data-exists");
    let last = "81-knights-11-one-attack.ans";
    fs::write(folder.join(last), "mine").unwrap();
    let before = files(&folder);
    let path = Path::new(".").join(last);
    run_in(&folder, &["--test-data", "."]).fails(&format!(
        "{}: already exists, so nothing was written",
        path.display()
    ));
    assert_eq!(files(&folder), before);
}

#[test]
fn a_missing_folder_may_end_in_a_dot() {
    let folder = folder("test-data-dot");
    run_in(&folder, &["--test-data", "new/."]).prints("wrote 81 boards to new/.\n");
    assert_eq!(files(&folder.join("new")).len(), 2 * 81);
}

#[test]
fn it_takes_a_folder_and_no_other_argument() {
    let folder = folder("test-data-usage");
    run_in(&folder, &["--test-data"]).code(2).stdout("");
    for other in ["valid.txt", "--check", "--submission"] {
        run_in(&folder, &["--test-data", "data", other])
            .code(2)
            .stdout("");
    }
    assert!(!folder.join("data").exists());
}
