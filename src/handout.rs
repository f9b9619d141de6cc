//! `--except`: the boards that were handed out, and so earn no mark.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::board::{Board, Mode, Parser};
use crate::input::{self, Inputs, Refusal};

pub struct Handout {
    /// What messages call its files.
    name: String,
    boards: HashSet<Board>,
}

impl Handout {
    /// With no path, nothing was handed out.
    pub fn read(paths: &[PathBuf], inputs: &mut Inputs) -> Result<Handout> {
        let (mut names, mut boards) = (Vec::new(), HashSet::new());
        for path in paths {
            // A hand-out has text, whatever the answers may have.
            let (batch, strict) = (true, false);
            let refusal = inputs.feed(path, Parser::new(Mode { batch, strict }), |more| {
                boards.extend(more);
                Ok(())
            })?;
            let name = input::name(path);
            if let Some(refusal) = refusal {
                bail!(with_remedy(refusal).message(&name));
            }
            names.push(name);
        }
        let name = names.join(" and ");
        Ok(Handout { name, boards })
    }

    /// Those of the boards that were not handed out.
    pub fn others<'a>(&self, boards: &'a [Board]) -> Cow<'a, [Board]> {
        if self.boards.is_empty() {
            return Cow::Borrowed(boards);
        }
        let is_other = |board: &Board| !self.boards.contains(board);
        boards.iter().copied().filter(is_other).collect()
    }

    /// What an input gets if it has no other board.
    pub fn refusal(&self) -> Refusal {
        Refusal::Whole(format!("no board other than those in {}", self.name))
    }
}

/// A hand-out is never read in part: a grid that was passed over may be an example, and
/// its copies would earn marks.
fn with_remedy(refusal: Refusal) -> Refusal {
    let Refusal::Malformed(error) = refusal else {
        return refusal;
    };
    let remedy = if error.lacks_boards {
        "if no board was handed out, --except is not needed: use --batch in its place"
    } else {
        "this is the file of --except, which needs only the examples and any blank grid"
    };
    Refusal::Malformed(error.with_hint(Some(remedy)))
}
