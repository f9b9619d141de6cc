//! Every way to part a few rows into groups, against the rule in one sentence.

use std::ops::Range;

use super::{BATCH, ONE, WHOLE, read, sound};
use crate::board::Parser;
use crate::testing::{Random, oracle};

/// Every way to split this many rows. A group is a range of rows, counted from 0.
fn splits(rows: usize) -> impl Iterator<Item = Vec<Range<usize>>> {
    (0..1 << (rows - 1)).map(move |breaks: u32| {
        let mut starts = vec![0];
        starts.extend((1..rows).filter(|row| breaks >> (row - 1) & 1 == 1));
        starts.push(rows);
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    })
}

/// A group of rows is either within one board, or is whole boards.
fn is_allowed(group: &Range<usize>) -> bool {
    group.start / 5 == (group.end - 1) / 5 || (group.start % 5 == 0 && group.end % 5 == 0)
}

/// The text of each group, when the rows are those of these boards.
fn texts_of(groups: &[Range<usize>], boards: &[u32]) -> Vec<String> {
    let text: String = boards.iter().copied().map(oracle::text).collect();
    let rows: Vec<_> = text.split_inclusive('\n').collect();
    groups.iter().map(|at| rows[at.clone()].concat()).collect()
}

#[test]
fn a_list_is_read_just_if_each_group_is_within_one_board_or_is_whole_boards() {
    let mut random = Random(17);
    for length in 4..=11 {
        for groups in splits(length) {
            let boards = [random.board(), random.board(), random.board()];
            let texts = texts_of(&groups, &boards);
            let is_sound = length % 5 == 0 && groups.iter().all(is_allowed);
            for (between, end) in [("\n", ""), ("\n", "\n"), ("+---+\n", "The end\n")] {
                let list = texts.join(between) + end;
                let mut inputs = vec![(list.clone(), BATCH)];
                if length > 5 {
                    inputs.push((format!("2\n{list}"), ONE));
                }
                for (text, mode) in inputs {
                    let outcome = read(text.as_bytes(), WHOLE, mode);
                    if is_sound {
                        assert_eq!(outcome, sound(&boards[..length / 5]), "{groups:?}");
                    } else {
                        assert!(outcome.0.is_empty() && outcome.1.is_some(), "{groups:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_parted_board_waits_for_the_end_of_its_group_unless_it_is_double_spaced() {
    let board = Random(18).board();
    for groups in splits(5) {
        let texts = texts_of(&groups, &[board]);
        let (mut parser, mut boards) = (Parser::new(BATCH), Vec::new());
        let mut answered_after = |text: &str| {
            parser.feed(text.as_bytes(), &mut boards).unwrap();
            (boards.len(), parser.is_between_boards())
        };
        let is_prompt = matches!(groups.len(), 1 | 5);
        let at_once = (usize::from(is_prompt), is_prompt);
        assert_eq!(answered_after(&texts.join("\n")), at_once, "{groups:?}");
        assert_eq!(answered_after("\n"), (1, true), "{groups:?}");
    }
}
