//! What `--test-data` writes.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::{Outcome, folder, run_in};
use crate::oracle;

pub struct Case {
    pub name: String,
    pub board: u32,
    pub is_valid: bool,
}

pub fn write_test_data(folder: &Path) {
    run_in(folder, &["--test-data", "data/secret"]).prints("wrote 81 boards to data/secret\n");
}

/// Each file's name and text, in order of name.
pub fn files(folder: &Path) -> Vec<(String, String)> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        (
            entry.file_name().into_string().unwrap(),
            fs::read_to_string(entry.path()).unwrap(),
        )
    };
    entries
        .map(read)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

/// The written cases, once their files have proved to be in the exact form.
pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let folder = folder("test-data");
    write_test_data(&folder);
    let case = |pair: &[(String, String)]| {
        let ((answer_file, answer), (board_file, text)) = (&pair[0], &pair[1]);
        let name = board_file.strip_suffix(".in").unwrap().to_owned();
        assert_eq!(*answer_file, format!("{name}.ans"));
        let squares = text.bytes().rev().filter(|&byte| byte != b'\n');
        let board = squares.fold(0, |board, square| 2 * board + u32::from(square == b'k'));
        assert_eq!(*text, oracle::text(board));
        let is_valid = oracle::is_valid(board);
        assert_eq!(answer, if is_valid { "valid\n" } else { "invalid\n" });
        Case {
            name,
            board,
            is_valid,
        }
    };
    files(&folder.join("data/secret"))
        .chunks(2)
        .map(case)
        .collect()
});

pub fn holds(board: u32, (a, b): (u32, u32)) -> bool {
    board >> a & board >> b & 1 == 1
}
