//! Judges Nine Knights boards in three steps, all in `judge_inputs`: `input` reads
//! the text, `board` parses it into boards, and `rules` judges each board.

// `--submission` copies these two for judges with Rust 1.63, so clippy must allow nothing newer.
#[clippy::msrv = "1.63"]
mod board;
#[clippy::msrv = "1.63"]
mod rules;

mod explain;
mod fix;
mod handout;
mod input;
mod options;
mod report;
mod sheet;
mod solutions;
mod solver;
mod submission;
mod test_data;
#[cfg(test)]
mod testing;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::anyhow;

use crate::handout::Handout;
use crate::input::Inputs;
use crate::options::Options;
use crate::report::{Judged, Listing, Report};
use crate::rules::Verdict;
use crate::sheet::Sheet;
use crate::solver::Outcome;

/// The exit statuses, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    /// An invalid board under `--check`, or a solver that failed.
    Failure = 1,
    NoVerdict = 2,
    /// What a shell reports for a program that SIGPIPE ended.
    ClosedPipe = 141,
}

/// A bad input does not stop the others. Fails only if standard output does.
fn judge_inputs(options: &Options) -> io::Result<Status> {
    let (mut inputs, mut worst) = (Inputs::default(), Status::Success);
    let handout = match Handout::read(&options.except, &mut inputs) {
        Ok(handout) => handout,
        Err(error) => return Ok(fail(error)),
    };
    let mut report: Box<dyn Report> = match options.csv {
        true => Box::new(Sheet::start()?),
        false => Box::new(Listing::new(options)),
    };
    for path in &options.paths {
        let (name, mut has_verdict) = (input::name(path), false);
        let parser = board::Parser::new(options.mode());
        let refusal = inputs.feed(path, parser, |written| {
            let boards = handout.others(written);
            let verdicts: Vec<_> = boards.iter().copied().map(rules::judge).collect();
            has_verdict |= !verdicts.is_empty();
            if options.check && verdicts.contains(&Verdict::Invalid) {
                worst = worst.max(Status::Failure);
            }
            let judged = Judged {
                written,
                boards: &boards,
                verdicts: &verdicts,
            };
            report.boards(&name, judged)
        })?;
        let refusal = refusal.map(|refusal| input::with_folder_hint(refusal, path));
        let refusal = refusal.or_else(|| (!has_verdict).then(|| handout.refusal()));
        if refusal.is_some() {
            worst = Status::NoVerdict;
        }
        report.end(&name, refusal)?;
    }
    Ok(worst)
}

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| match error.kind() {
        ErrorKind::BrokenPipe => Status::ClosedPipe,
        _ => fail(anyhow!(error).context("<stdout>: cannot write")),
    });
    ExitCode::from(status as u8)
}

/// Does what the command line asks. Fails only if standard output does.
fn run() -> io::Result<Status> {
    let options = match Options::read() {
        Ok(options) => options,
        Err(misuse) if misuse.use_stderr() => {
            let _ = misuse.print();
            return Ok(Status::NoVerdict);
        }
        // Left to itself, clap would exit 0 after failing to write the help.
        Err(help) => return help.print().map(|()| Status::Success),
    };
    let done = if let Some(command) = &options.test_solver {
        solver::test(command).map(|outcome| match outcome {
            Outcome::Passed(text) => (text, Status::Success),
            Outcome::Failed(text) => (text, Status::Failure),
        })
    } else if let Some(folder) = &options.test_data {
        let text = |boards| format!("wrote {boards} boards to {}\n", input::shown(folder));
        test_data::write(folder).map(|boards| (text(boards), Status::Success))
    } else if let Some(submission) = options.submission {
        Ok((submission.source(), Status::Success))
    } else {
        return judge_inputs(&options);
    };
    let (text, status) = done.unwrap_or_else(|error| (String::new(), fail(error)));
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()?;
    Ok(status)
}

fn fail(error: anyhow::Error) -> Status {
    report::complain(error);
    Status::NoVerdict
}
