//! One run of a solver on one board: wait for it to end, let its output arrive, and judge.

use std::ffi::OsString;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;

use super::clock::Clock;
use super::failure;
use super::process::Solver;
use super::signals::Signals;
use crate::board::Board;
use crate::rules;

const TIME_LIMIT: Duration = Duration::from_secs(5);
/// How long the pipes get to drain after the solver ends. Its child may never close them.
const SETTLING_TIME: Duration = Duration::from_millis(50);

pub enum Judgement {
    Accepted,
    Rejected { report: String },
}

/// An error means that the solver could not be run. Either way, it is stopped on return.
pub fn run(command: &[OsString], board: Board, signals: &Signals) -> Result<Judgement> {
    let mut attempt = Attempt {
        solver: Solver::start(command, board)?,
        clock: Clock::start(),
        board,
        signals,
    };
    let status = attempt.wait_for_end()?;
    if status.is_some() {
        attempt.let_pipes_drain();
    }
    attempt.judge(status)
}

struct Attempt<'a> {
    solver: Solver,
    clock: Clock,
    board: Board,
    signals: &'a Signals,
}

impl Attempt<'_> {
    /// There is no status if the solver is still running when the wait must stop.
    fn wait_for_end(&mut self) -> io::Result<Option<ExitStatus>> {
        loop {
            self.clock.tick();
            let status = self.solver.process.try_wait()?;
            if status.is_some() || self.must_stop(TIME_LIMIT) {
                return Ok(status);
            }
        }
    }

    /// A judge waits for the solver alone, so a child's later answer is not awaited.
    fn let_pipes_drain(&mut self) {
        let settled_at = self.clock.elapsed() + SETTLING_TIME;
        while !self.solver.are_pipes_closed() && !self.must_stop(settled_at) {
            self.clock.tick();
        }
    }

    fn must_stop(&self, deadline: Duration) -> bool {
        self.clock.elapsed() >= deadline
            || self.signals.is_any_caught()
            || self.solver.has_too_much_output()
    }

    fn judge(&self, status: Option<ExitStatus>) -> Result<Judgement> {
        let limit = TIME_LIMIT.as_secs();
        let how = match status {
            _ if self.solver.has_too_much_output() => "too much output".to_owned(),
            None => format!("time limit\nThe limit is {limit} seconds, and includes any building."),
            Some(status) if !status.success() => format!("run-time error, {status}"),
            Some(_) if !self.has_right_answer() => "wrong answer".to_owned(),
            Some(_) => return Ok(Judgement::Accepted),
        };
        let (output, errors) = (self.solver.output.bytes(), self.solver.errors.bytes());
        let report = failure::describe(&how, self.board, &output, &errors)?;
        Ok(Judgement::Rejected { report })
    }

    /// Whether the output is the board's verdict, in any case and with any space around it.
    fn has_right_answer(&self) -> bool {
        let bytes = self.solver.output.bytes();
        let output = String::from_utf8_lossy(&bytes);
        let answer = output.trim_matches(|c: char| c.is_ascii() && c.is_whitespace());
        answer.eq_ignore_ascii_case(rules::judge(self.board).line().trim_end())
    }
}
