//! Plausible mistakes, each of which some board from `--test-data` must expose.

use std::ops::Range;

use crate::helpers::*;
use crate::oracle;

/// The square at a row and a column, if there is one.
type SquareAt = fn(i32, i32) -> Option<i32>;
/// Whether to overlook an attack, given the board and the two squares.
type Overlooks = fn(u32, i32, i32) -> bool;
/// The verdict, given the board and the knights under attack.
type Accepts = fn(u32, u32) -> bool;

/// A textbook solver, in parts that can each go wrong. It looks only down the
/// board, so a mistake is not made good by the other knight of the pair.
struct Solver {
    offsets: Vec<(i32, i32)>,
    square_at: SquareAt,
    overlooks: Overlooks,
    accepts: Accepts,
}

impl Solver {
    fn sound() -> Solver {
        Solver {
            offsets: vec![(1, -2), (1, 2), (2, -1), (2, 1)],
            square_at: |row, column| within(row, column, 0..5, 0..5),
            overlooks: |_, _, _| false,
            accepts: |board, attacked| board.count_ones() == 9 && attacked == 0,
        }
    }

    fn is_exposed(&self) -> bool {
        CASES
            .iter()
            .any(|case| self.says_valid(case.board) != case.is_valid)
    }

    fn says_valid(&self, board: u32) -> bool {
        let mut attacked = 0;
        for (row, column) in (0..25).map(|square| (square / 5, square % 5)) {
            for (down, right) in &self.offsets {
                let squares =
                    (self.square_at)(row, column).zip((self.square_at)(row + down, column + right));
                if let Some((a, b)) = squares.filter(|&(a, b)| holds(board, (a as u32, b as u32))) {
                    attacked |= (1 << a | 1 << b) * u32::from(!(self.overlooks)(board, a, b));
                }
            }
        }
        (self.accepts)(board, attacked)
    }
}

fn within(row: i32, column: i32, rows: Range<i32>, columns: Range<i32>) -> Option<i32> {
    (rows.contains(&row) && columns.contains(&column)).then_some((5 * row + column).rem_euclid(25))
}

/// Asserts that the boards expose the sound solver with any of these as one of its parts.
#[track_caller]
fn exposes<Part: Clone>(part: fn(&mut Solver) -> &mut Part, mistakes: &[Part]) {
    for (index, mistake) in mistakes.iter().enumerate() {
        let mut solver = Solver::sound();
        assert!(!solver.is_exposed());
        *part(&mut solver) = mistake.clone();
        assert!(solver.is_exposed(), "mistake {index} passes");
    }
}

#[test]
fn a_solver_that_misses_any_one_pair_fails() {
    for missed in oracle::attacking_pairs() {
        let says_valid = |board: u32| {
            board.count_ones() == 9
                && oracle::attacking_pairs().all(|pair| pair == missed || !holds(board, pair))
        };
        assert!(
            CASES
                .iter()
                .any(|case| says_valid(case.board) != case.is_valid),
            "{missed:?}"
        );
    }
}

#[test]
fn a_solver_with_a_wrong_bound_or_a_wrapped_index_fails() {
    exposes::<SquareAt>(
        |solver| &mut solver.square_at,
        &[
            |row, column| within(row, column, 1..5, 0..5),
            |row, column| within(row, column, 0..4, 0..5),
            |row, column| within(row, column, 0..5, 1..5),
            |row, column| within(row, column, 0..5, 0..4),
            |row, column| within(row, column, 0..6, 0..5),
            |row, column| within(row, column, 0..5, -1..5),
            |row, column| within(row, column, 0..5, 0..6),
            // Python's negative index, and a flat array with no check of the column.
            |row, column| {
                within(
                    row,
                    if column < 0 { column + 5 } else { column },
                    0..5,
                    0..5,
                )
            },
            |row, column| Some(5 * row + column).filter(|square| (0..25).contains(square)),
        ],
    );
}

#[test]
fn a_solver_with_any_one_wrong_offset_fails() {
    let sound = Solver::sound().offsets;
    for (index, down, right) in
        (0..4).flat_map(|i| (0..3).flat_map(move |d| (-2..3).map(move |r| (i, d, r))))
    {
        let mut offsets = sound.clone();
        offsets[index] = (down, right);
        if offsets != sound {
            exposes(|solver| &mut solver.offsets, &[offsets]);
        }
    }
}

#[test]
fn a_solver_that_lets_knights_block_a_jump_fails() {
    fn between(a: i32, b: i32) -> u32 {
        let middle = |x: i32, y: i32| [(x + y) / 2, (x + y + 1) / 2];
        let (rows, columns) = (middle(a / 5, b / 5), middle(a % 5, b % 5));
        1 << (5 * rows[0] + columns[0]) | 1 << (5 * rows[1] + columns[1])
    }
    exposes::<Overlooks>(
        |solver| &mut solver.overlooks,
        &[
            |board, a, b| board & between(a, b) != 0,
            |board, a, b| board & between(a, b) == between(a, b),
        ],
    );
}

#[test]
fn a_solver_whose_attacks_cancel_in_pairs_fails() {
    let flips_at_each_attack: Accepts = |board, _| {
        let attacks = oracle::attacking_pairs().filter(|&pair| holds(board, pair));
        board.count_ones() == 9 && attacks.fold(true, |is_safe, _| !is_safe)
    };
    exposes(|solver| &mut solver.accepts, &[flips_at_each_attack]);
}

#[test]
fn a_solver_with_a_wrong_last_step_fails() {
    const ONE_COLOUR: u32 = 0x155_5555;
    exposes::<Accepts>(
        |solver| &mut solver.accepts,
        &[
            |board, _| board.count_ones() == 9 && [0, board].contains(&(board & ONE_COLOUR)),
            |board, attacked| board.count_ones() >= 9 && attacked == 0,
            |board, attacked| board.count_ones() <= 9 && attacked == 0,
            |_, attacked| attacked == 0,
            |board, _| board.count_ones() == 9,
            |board, attacked| (board & !attacked).count_ones() == 9,
        ],
    );
}

/// Which knights a solver looks at, to see if one attacks the knight that it has come to.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Attackers {
    Anywhere,
    Earlier,
}

/// What a solver does when it comes to an attacked knight.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Then {
    Stops,
    StopsAfterRow,
    SkipsRestOfRow,
}

/// How many knights a solver counts in reading order, if an attack cuts its count short.
fn cut_count(board: u32, (attackers, then, counts_attacked): (Attackers, Then, bool)) -> u32 {
    let is_attacked = |square| {
        let mut attacks = oracle::attacking_pairs().filter(|&pair| holds(board, pair));
        attacks.any(|(earlier, later)| {
            square == later || (square == earlier && attackers == Attackers::Anywhere)
        })
    };
    let mut count = 0;
    for row in 0..5 {
        let mut has_met_attack = false;
        for square in (5 * row..5 * row + 5).filter(|square| board >> square & 1 == 1) {
            count += u32::from(counts_attacked || !is_attacked(square));
            has_met_attack |= is_attacked(square);
            if has_met_attack && then != Then::StopsAfterRow {
                break;
            }
        }
        if has_met_attack && then != Then::SkipsRestOfRow {
            break;
        }
    }
    count
}

#[test]
fn a_solver_that_goes_by_a_count_that_an_attack_cuts_short_fails() {
    for solver in [
        (Attackers::Anywhere, Then::StopsAfterRow, true),
        (Attackers::Anywhere, Then::Stops, true),
        (Attackers::Anywhere, Then::SkipsRestOfRow, false),
        (Attackers::Earlier, Then::Stops, false),
        (Attackers::Earlier, Then::StopsAfterRow, false),
    ] {
        let is_wrong = |case: &&Case| (cut_count(case.board, solver) == 9) != case.is_valid;
        let failed: Vec<_> = CASES.iter().filter(is_wrong).collect();
        assert!(!failed.is_empty(), "{solver:?} passes");
        assert!(failed.iter().all(|case| !case.is_valid), "{solver:?}");
    }
}
