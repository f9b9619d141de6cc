//! `--test-solver`: runs someone's program on each test board, as an online judge would.

#[cfg(unix)]
mod group;
mod process;
mod report;
mod signals;

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use self::process::{MAX_OUTPUT_BYTES, Solver};
use self::signals::Signals;
use crate::board::Board;
use crate::report::complain;
use crate::{input, rules, test_data};

const TIME_LIMIT: Duration = Duration::from_secs(5);
/// How long a right answer must stand if the solver has ended but left its pipes open.
const SETTLING_TIME: Duration = Duration::from_millis(50);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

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
    let (signals, cases) = (Signals::catch()?, test_data::cases());
    for (done, (name, board)) in cases.iter().enumerate() {
        let progress = format!("{done} of {} boards done", cases.len());
        show_progress(&progress);
        let failure = run(command, *board, &signals);
        show_progress(&" ".repeat(progress.len()));
        signals.end_if_caught()?;
        if let Some(failure) = failure? {
            return Ok(Outcome::Failed(format!("{name}: {failure}")));
        }
    }
    let boards = cases.len();
    Ok(Outcome::Passed(format!("all {boards} boards pass\n")))
}

/// The first file with the same extension as an earlier one, as in `python3 sub/*.py`.
fn second_program(command: &[OsString]) -> Option<&Path> {
    let mut seen = HashSet::new();
    let mut files = command.iter().map(Path::new).filter(|word| word.is_file());
    files.find(|file| file.extension().is_some_and(|kind| !seen.insert(kind)))
}

/// Leaves the cursor at the start of the line, so that the next text replaces this.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        // The test can go on even if this cannot be shown.
        let _ = io::stderr().write_all(format!("\r{text}\r").as_bytes());
    }
}

/// Runs the solver on a board, and returns the report if it fails.
fn run(command: &[OsString], board: Board, signals: &Signals) -> Result<Option<String>> {
    let mut solver = Solver::start(command, board)?;
    let deadline = Instant::now() + TIME_LIMIT;
    let mut ended_at = None;
    let failure = loop {
        thread::sleep(POLL_INTERVAL);
        // Asked first, so that the output that is judged below is then complete.
        let are_pipes_closed = solver.output.is_closed() && solver.errors.is_closed();
        if solver.output.bytes().len() > MAX_OUTPUT_BYTES {
            break "too much output".to_owned();
        }
        let must_stop = Instant::now() >= deadline || signals.is_any_caught();
        if let Some(status) = solver.process.try_wait()? {
            let is_right = is_answer(&solver.output.bytes(), board);
            // A child of the solver may keep the pipes open for ever.
            let has_settled = ended_at.get_or_insert_with(Instant::now).elapsed() > SETTLING_TIME;
            if are_pipes_closed || must_stop || (has_settled && is_right) {
                match status.success() {
                    true if is_right => return Ok(None),
                    true => break "wrong answer".to_owned(),
                    false => break format!("run-time error, {status}"),
                }
            }
        } else if must_stop {
            let limit = TIME_LIMIT.as_secs();
            break format!("time limit\nThe limit is {limit} seconds, and includes any building.");
        }
    };
    let (output, errors) = (solver.output.bytes(), solver.errors.bytes());
    report::failure(&failure, board, &output, &errors).map(Some)
}

/// Whether the output is the board's verdict, in any case and with any space around it.
fn is_answer(output: &[u8], board: Board) -> bool {
    let output = String::from_utf8_lossy(output);
    let answer = output.trim_matches(|c: char| c.is_ascii() && c.is_whitespace());
    answer.eq_ignore_ascii_case(rules::judge(board).line().trim_end())
}
