use super::*;
use crate::testing::{Random, numbered, oracle};

/// Every board's distance in steps from a valid one, by breadth-first search
/// outwards from the valid boards. Each step can be undone by one step.
fn distances() -> Vec<u8> {
    let mut distances = vec![u8::MAX; oracle::ALL_BOARDS.len()];
    for &board in oracle::VALID_BOARDS.iter() {
        distances[board as usize] = 0;
    }
    // A move lifts a knight and puts it down. Many boards look the same with a
    // knight lifted, so only the first to get there needs to put it down.
    let mut was_lifted_to = vec![false; distances.len()];
    for steps in 0..25 {
        for board in 0..distances.len() {
            if distances[board] != steps {
                continue;
            }
            let mut reach = |next: usize| distances[next] = distances[next].min(steps + 1);
            for next in (0..25).map(|square| board ^ 1 << square) {
                reach(next);
                if next < board && !std::mem::replace(&mut was_lifted_to[next], true) {
                    (0..25).for_each(|square| reach(next | 1 << square));
                }
            }
        }
    }
    distances
}

/// Turns one square over, after checking what it holds.
fn flip(board: u32, name: &str, holds_knight: bool) -> u32 {
    let column = "abcde".find(&name[..1]).unwrap();
    let row = "54321".find(&name[1..]).unwrap();
    let bit = 1 << (row * 5 + column);
    assert_eq!(
        board & bit != 0,
        holds_knight,
        "{name} on {:?}",
        numbered(board)
    );
    board ^ bit
}

fn apply(board: u32, step: &str) -> u32 {
    match step.split(' ').collect::<Vec<_>>()[..] {
        ["move", from, "to", to] => flip(flip(board, to, false), from, true),
        ["add", square] => flip(board, square, false),
        ["remove", square] => flip(board, square, true),
        _ => panic!("unknown step: {step}"),
    }
}

#[test]
fn the_printed_fix_makes_the_board_valid_and_none_is_shorter() {
    let distances = distances();
    let mut random = Random(7);
    let mut boards = Vec::new();
    for &solution in oracle::VALID_BOARDS.iter() {
        let (a, b) = (random.board(), random.board());
        let nearly = solution ^ 1 << random.below(25) ^ 1 << random.below(25);
        boards.extend([nearly, a, a & b, a | b]);
    }
    for board in boards.into_iter().filter(|&board| !oracle::is_valid(board)) {
        let mut text = Vec::new();
        write(&mut text, numbered(board), false).unwrap();
        let text = String::from_utf8(text).unwrap();
        let steps = text.trim_end().split_once("\nfix: ").unwrap().1.split(", ");

        assert!(
            oracle::is_valid(steps.clone().fold(board, apply)),
            "\n{text}"
        );
        assert_eq!(steps.count(), distances[board as usize].into(), "\n{text}");
    }
}
