//! `--test-solver`: runs someone's program on each test board, as an online judge would.
//!
//! `attempt` judges the solver on one board. `process` starts and stops the solver, on Unix
//! in a `group` with its children, `clock` times it, and `failure` words the report.
//! `signals` holds back Ctrl-C and the like until the solver has been stopped, and
//! `stack` gives it room to recurse.

mod attempt;
mod clock;
mod failure;
#[cfg(unix)]
mod group;
mod process;
mod signals;
#[cfg(unix)]
mod stack;

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Result, anyhow};

use self::attempt::Judgement;
use self::signals::Signals;
use crate::report::complain;
use crate::{input, test_data};

/// How a solver did, with the text that says so.
pub enum Outcome {
    Passed(String),
    Failed(String),
}

/// Runs `command` on each board until it fails one. An error means that it could not be run.
pub fn test(command: &[OsString]) -> Result<Outcome> {
    if let Some(file) = second_program(command).map(input::shown) {
        complain(anyhow!(
            "warning: the command runs as one program, so {file} is only an argument to it"
        ));
    }
    // Most solvers need no large stack, so the test goes on if the system refuses.
    #[cfg(unix)]
    let _ = stack::raise_limit();
    let (signals, cases) = (Signals::catch()?, test_data::cases());
    for (done, (name, board)) in cases.iter().enumerate() {
        let progress = format!("{done} of {} boards done", cases.len());
        show_progress(&progress);
        let judgement = signals.hold_back(|| attempt::run(command, *board, &signals));
        show_progress(&" ".repeat(progress.len()));
        signals.end_if_caught()?;
        if let Judgement::Rejected { report } = judgement? {
            return Ok(Outcome::Failed(format!("{name}: {report}")));
        }
    }
    let boards = cases.len();
    Ok(Outcome::Passed(format!("all {boards} boards pass\n")))
}

/// The first file of the same kind as an earlier one, as in `python3 sub/*.py` or `exe/*`.
fn second_program(command: &[OsString]) -> Option<&Path> {
    let mut seen = HashSet::new();
    let mut files = command.iter().map(Path::new).filter(|word| word.is_file());
    files.find(|file| kind_of(file).is_some_and(|kind| !seen.insert(kind)))
}

/// What the files that one pattern matches have in common.
#[derive(PartialEq, Eq, Hash)]
enum Kind<'a> {
    Extension(&'a OsStr),
    NoExtension { folder: PathBuf },
}

fn kind_of(file: &Path) -> Option<Kind<'_>> {
    if let Some(extension) = file.extension() {
        return Some(Kind::Extension(extension));
    }
    // Made absolute, so that `./a` and `b` are in the same folder.
    let folder = path::absolute(file).ok()?.parent()?.to_owned();
    Some(Kind::NoExtension { folder })
}

/// Leaves the cursor at the start of the line, so that the next text replaces this.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        // The test can go on even if this cannot be shown.
        let _ = io::stderr().write_all(format!("\r{text}\r").as_bytes());
    }
}
