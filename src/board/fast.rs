//! Short cuts that read many boards at once. They change no result, so a reader can
//! skip this module.
//!
//! `exact` takes five bare rows. `layout` takes boards that are written like an earlier
//! one, which was read line by line. Whatever neither takes is left to the parser.

pub mod exact;
pub mod layout;
// Compiled only so that rustfmt and clippy see it.
#[expect(dead_code)]
mod stand_in;

use self::layout::Layout;
use super::grammar::Grammar;
use super::lines::Lines;
use super::{Board, SIDE};

/// Learning from every board would slow a list whose layout keeps changing.
const LEARN_EVERY_NTH_BOARD: usize = 64;

/// All that the reading of the next board depends on, besides its bytes and the count.
///
/// The last skipped line is not here. It can refuse only a board that starts directly below it and
/// has a gap, and no fast path takes such a board. `exact` allows no gap. A layout with a gap is
/// kept with `unparted_rows` above 0, so it never fits directly below text, where that is 0.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ParserState {
    after_cr: bool,
    group_rows: u64,
    unparted_rows: u64,
}

/// A place in the current chunk that is not within a line or a board.
#[derive(Clone, Copy)]
struct Place {
    offset: usize,
    lines_before: u64,
    boards_before: usize,
    state: ParserState,
}

/// The layout of a board that left the parser in the state in which it found it.
/// From that state, any board in the same layout would do the same.
struct KeptLayout {
    layout: Layout,
    state: ParserState,
    lines: u64,
}

#[derive(Default)]
pub struct FastPaths {
    kept: Option<KeptLayout>,
    /// Where the next board's bytes start, with any blank or ruled lines above it.
    board_start: Option<Place>,
    boards_until_learning: usize,
}

impl FastPaths {
    /// Takes whole boards from `offset` in the chunk, if a fast path fits them, and moves
    /// `lines` and `grammar` past them. Returns how many bytes it took.
    ///
    /// It is called before each line, from offset 0 on, and so sees where boards end.
    pub fn take(
        &mut self,
        chunk: &[u8],
        offset: usize,
        lines: &mut Lines,
        grammar: &mut Grammar,
        boards: &mut Vec<Board>,
    ) -> Option<usize> {
        if offset == 0 {
            self.board_start = None;
        }
        let (group_rows, unparted_rows) = grammar.recent_rows().filter(|_| !lines.is_mid_line())?;
        let state = ParserState {
            after_cr: lines.is_after_cr(),
            group_rows,
            unparted_rows,
        };
        let here = Place {
            offset,
            lines_before: lines.ended(),
            boards_before: boards.len(),
            state,
        };
        self.learn(chunk, here, grammar);

        let (text, at_most) = (&chunk[offset..], grammar.boards_left());
        // After a lone row, five more would be a group that starts in mid-board.
        if state.group_rows != 1 {
            if let (taken @ 1.., bytes) = exact::take(text, at_most, boards) {
                lines.advance((taken * SIDE) as u64, false);
                grammar.advance(taken, taken * SIDE);
                return Some(bytes);
            }
        }
        let kept = self.kept.as_ref().filter(|kept| kept.state == state)?;
        let (taken, bytes) = kept.layout.take(text, at_most, boards);
        if taken == 0 {
            return None;
        }
        lines.advance(taken as u64 * kept.lines, state.after_cr);
        grammar.advance(taken, 0);
        Some(bytes)
    }

    /// If one board has just ended here, considers keeping its layout.
    fn learn(&mut self, chunk: &[u8], here: Place, grammar: &Grammar) {
        let start = *self.board_start.get_or_insert(here);
        let boards = here.boards_before - start.boards_before;
        if boards > 0 {
            self.board_start = Some(here);
        }
        if boards != 1 {
            return;
        }
        if self.boards_until_learning > 0 {
            self.boards_until_learning -= 1;
        } else if here.state == start.state && !grammar.has_skipped_since(start.lines_before) {
            let layout = Layout::learn(&chunk[start.offset..here.offset]);
            self.kept = layout.map(|layout| KeptLayout {
                layout,
                state: here.state,
                lines: here.lines_before - start.lines_before,
            });
            self.boards_until_learning = LEARN_EVERY_NTH_BOARD - 1;
        }
    }
}
