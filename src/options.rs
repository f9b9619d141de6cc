//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Parser;
use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::board::Mode;
use crate::input::STDIN;
use crate::submission::Submission;

const MANUAL: &str = "\
Format:
  Five rows of five squares: 'k' is a knight and '.' is empty. Blanks, frames
  such as 2. [k,.,k,.,k] and ruled lines are ignored.
  Text around boards is skipped, unless it looks like a mistyped board or one in
  another notation, such as rows of XOXOX, which is refused.
  A list that stops within a row is refused, as it may have been cut short,
  unless its last line may be a heading or a line to write on.
  A number alone before the first board says how many follow.

Examples:
  $ cat board.txt
  .....
  ...k.
  k.k.k
  .k.k.
  k.k.k
  $ nineknights board.txt
  valid
  $ nineknights --test-solver python3 solver.py
  all 81 boards pass

Exit status:
  0    every board got a verdict, valid or invalid; or the solver passed
  1    with --check, a board is invalid; or the solver failed
  2    bad input, bad usage, a failed write, or a solver that cannot be started
  141  the output pipe was closed";

/// Judge a Nine Knights board: nine knights on 5x5 squares, none attacking another
#[derive(Parser)]
#[command(version, after_help = MANUAL, args_override_self = true)]
pub struct Options {
    /// Files to judge; '-' is standard input
    #[arg(value_name = "PATH", default_value = STDIN)]
    // The usual parser would refuse the whole list for one empty path.
    #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
    pub paths: Vec<PathBuf>,

    /// Take any number of boards from each input
    #[arg(long)]
    batch: bool,

    /// Give no verdict to the boards in FILE, such as a hand-out; implies --batch
    #[arg(long, value_name = "FILE")]
    pub except: Vec<PathBuf>,

    /// Allow only rows, blank lines and a count: skip no text
    #[arg(long)]
    strict: bool,

    /// Exit with status 1 if a board is invalid
    #[arg(long)]
    pub check: bool,

    /// Draw each board, list the rules it breaks and give the shortest fix
    #[arg(long)]
    pub explain: bool,

    /// Print one row of a spreadsheet for each input, refusals included
    #[arg(long, conflicts_with = "explain")]
    pub csv: bool,

    /// Run a solver on boards that expose mistakes, and show its first failure;
    /// all that follows is the solver's command and arguments
    #[arg(long, value_name = "COMMAND", exclusive = true, verbatim_doc_comment)]
    #[arg(num_args = 1.., allow_hyphen_values = true)]
    pub test_solver: Option<Vec<OsString>>,

    /// Write those boards and their verdicts into DIR, for a problem package
    #[arg(long, value_name = "DIR", exclusive = true)]
    pub test_data: Option<PathBuf>,

    /// Print one Rust file for an online judge: short is 60 lines for bare rows;
    /// full, the default, is for a judge whose input has frames or text
    #[arg(long, value_name = "short|full", exclusive = true)]
    #[arg(verbatim_doc_comment, hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "full")]
    pub submission: Option<Submission>,
}

impl Options {
    /// Reads the command line. The error is a misuse, or the help or version to print.
    pub fn read() -> Result<Options, clap::Error> {
        // Windows shells leave `*.txt` for the program to expand.
        let mut words: Vec<OsString> = wild::args_os().collect();
        // By habit, `--` may stand before a command. clap would take it for the command's name.
        if matches!(&words[..], [_, flag, next, ..] if flag == "--test-solver" && next == "--") {
            words.remove(2);
        }
        Options::try_parse_from(words).map_err(with_tip)
    }

    pub fn mode(&self) -> Mode {
        Mode {
            batch: self.batch || !self.except.is_empty(),
            strict: self.strict,
        }
    }
}

/// Adds the remedy for an `=` that is missing or out of place. Either slip makes clap take the
/// flag's next word for a path, or for an unknown option. Both flags must be given alone, so
/// the remedy works only if the flag is the first word.
fn with_tip(mut error: clap::Error) -> clap::Error {
    let word = |position| wild::args_os().nth(position).unwrap_or_default();
    let (flag, next) = (word(1), word(2));
    let conflicts_with_path =
        error.kind() == ErrorKind::ArgumentConflict && !next.to_string_lossy().starts_with('-');
    let is_unknown = error.kind() == ErrorKind::UnknownArgument;
    let tip = match flag.to_string_lossy().split_inclusive('=').next() {
        Some("--submission") if conflicts_with_path => {
            "write '--submission=short' or '--submission=full'"
        }
        Some("--test-solver=") if conflicts_with_path || is_unknown => {
            "write '--test-solver' with a space, not '='"
        }
        _ => return error,
    };
    // This replaces clap's own tips, such as its guess at a similar option.
    let tips = ContextValue::StyledStrs(vec![tip.into()]);
    error.insert(ContextKind::Suggested, tips);
    error.remove(ContextKind::SuggestedArg);
    error
}
