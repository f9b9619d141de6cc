use super::*;
use crate::board::SQUARES;
use crate::testing::{numbered, oracle};

fn is_attack_free(board: Board) -> bool {
    attacked_by(board).overlap(board) == Board::EMPTY
}

#[test]
fn every_board_is_judged_as_the_pairwise_checker_judges_it() {
    for number in oracle::ALL_BOARDS {
        let board = numbered(number);
        let is_valid = judge(board) == Verdict::Valid;
        assert_eq!(is_valid, oracle::is_valid(number), "{board:?}");
        assert_eq!(
            is_attack_free(board),
            oracle::is_attack_free(number),
            "{board:?}"
        );
    }
    assert_eq!(oracle::VALID_BOARDS.len(), 3679);
}

#[test]
fn attack_free_boards_are_as_many_as_published() {
    // OEIS A244081, the row for 5x5, by number of knights.
    let published = [
        1, 25, 252, 1360, 4436, 9386, 13384, 12996, 8526, 3679, 994, 158, 15, 1,
    ];
    let mut counted = [0; SQUARES + 1];
    for board in oracle::ALL_BOARDS.map(numbered) {
        counted[board.count() as usize] += u32::from(is_attack_free(board));
    }
    assert_eq!(counted[..14], published);
    assert_eq!(counted[14..], [0; 12]);
}

#[test]
fn a_knight_attacks_the_squares_an_l_away_and_no_others() {
    let mut targets = [0; SQUARES];
    for (a, b) in oracle::attacking_pairs() {
        targets[a as usize] |= 1 << b;
        targets[b as usize] |= 1 << a;
    }
    for (square, expected) in targets.into_iter().enumerate() {
        assert_eq!(attacked_by(numbered(1 << square)), numbered(expected));
    }
}
