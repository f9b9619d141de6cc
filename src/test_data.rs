//! Boards that expose a wrong solver, written as a judge's test files.

use std::fs::{self, File};
use std::io::Write;
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::board::{Board, SQUARES, Square};
use crate::input::shown;
use crate::rules::{self, KNIGHTS};
use crate::solutions::{SOLUTIONS, completions};

/// Writes `NAME.in` and `NAME.ans` for each board, and says how many boards there are.
pub fn write(folder: &Path) -> Result<usize> {
    let (cases, mut files) = (cases(), Vec::new());
    for (name, board) in &cases {
        let path = |extension| folder.join(format!("{name}.{extension}"));
        files.push((path("in"), board.to_string()));
        files.push((path("ans"), rules::judge(*board).line().to_owned()));
    }
    // Unlike `Path::exists`, this sees a link that leads nowhere.
    let exists = |path: &&PathBuf| path.symlink_metadata().is_ok();
    if let Some(path) = files.iter().map(|(path, _)| path).find(exists) {
        bail!("{}: already exists, so nothing was written", shown(path));
    }
    // The components leave out a final `.`, on which creating a missing folder fails.
    fs::create_dir_all(folder.components().collect::<PathBuf>())
        .with_context(|| format!("{}: cannot create", shown(folder)))?;
    write_all_or_none(&files)?;
    Ok(cases.len())
}

/// Removes its files if a write fails, since they would block the next run.
fn write_all_or_none(files: &[(PathBuf, String)]) -> Result<()> {
    let mut created = Vec::new();
    for (path, text) in files {
        let file = File::create_new(path).inspect(|_| created.push(path));
        if let Err(cause) = file.and_then(|mut file| file.write_all(text.as_bytes())) {
            for path in created {
                // The failed write is the error to report.
                let _ = fs::remove_file(path);
            }
            return Err(cause).context(format!("{}: cannot write", shown(path)));
        }
    }
    Ok(())
}

/// Different boards, each named for its place and what it tests: `15-attack-a5-c4`.
pub fn cases() -> Vec<(String, Board)> {
    let mut cases: Vec<_> = cover().map(|board| ("valid".to_owned(), board)).collect();
    let mut add = |name: String, start: &[Square], knights| {
        let start = start.iter().copied().fold(Board::EMPTY, Board::with);
        let is_new = |board: &Board| cases.iter().all(|(_, used)| used != board);
        let board = completions(start, knights).into_iter().find(is_new);
        cases.push((name, board.expect("every case has a board")));
    };
    for (a, b) in rules::attacks(Board::FULL) {
        add(format!("attack-{a}-{b}"), &[a, b], KNIGHTS);
    }
    // From a5 to c4, a knight passes over b5 and b4.
    let [a5, b5, b4, c4] = [0, 1, 6, 7].map(Square::nth);
    add(format!("jump-{a5}-{c4}"), &[a5, b5, b4, c4], KNIGHTS);
    let all: Vec<_> = Square::all().collect();
    // The nine squares from d5 have four attacks. An even number exposes a solver
    // that flips a flag at each attack, so that they cancel in pairs.
    add("several-attacks".into(), &all[3..12], KNIGHTS);
    // At most, knights fill the squares of one colour.
    for knights in (0..=SQUARES.div_ceil(2) as u32).filter(|&knights| knights != KNIGHTS) {
        add(format!("knights-{knights}"), &[], knights);
    }
    add("full-board".into(), &all, Board::FULL.count());
    // These expose counting only the safe knights, or only until an attack. In reading order,
    // e2 ends its row as the ninth knight of ten, and as the tenth of eleven. So a count that
    // stops at e2 comes to nine on one board, whether it takes in that knight or not.
    let [d4, e2, c1] = [8, 19, 22].map(Square::nth);
    for (knights, attack) in [(8, [a5, c4]), (10, [e2, c1]), (11, [d4, e2])] {
        add(format!("knights-{knights}-one-attack"), &attack, knights);
    }
    let numbered = |(number, (name, board))| (format!("{number:02}-{name}"), board);
    (1..).zip(cases).map(numbered).collect()
}

/// A few solutions that between them hold every pair of squares that any solution holds,
/// so a solver that imagines an attack fails on one. Each adds as many new pairs as it can.
fn cover() -> impl Iterator<Item = Board> {
    let pairs = Square::all().flat_map(|a| Square::all().map(move |b| Board::from(a).with(b)));
    let holds = |board: Board, pair: Board| board.overlap(pair) == pair;
    let mut missing: Vec<_> = pairs.filter(|pair| pair.count() == 2).collect();
    iter::from_fn(move || {
        let gain = |board| missing.iter().filter(|&&pair| holds(board, pair)).count();
        let best = SOLUTIONS.iter().copied().max_by_key(|&board| gain(board));
        let best = best.filter(|&board| gain(board) > 0)?;
        missing.retain(|&pair| !holds(best, pair));
        Some(best)
    })
}
