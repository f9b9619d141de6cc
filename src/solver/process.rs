//! Starting a solver, collecting what it writes, and stopping it.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use anyhow::{Context, Result, anyhow};
use tempfile::TempPath;

use crate::board::Board;
use crate::input::shown;

/// Stands in for whatever is cut from a solver's output.
pub const LEFT_OUT: &str = "[... left out ...]";
const MAX_OUTPUT_BYTES: usize = 1024 * 1024;
const HOW_TO_START: &str =
    "give the command that runs the solver, unquoted, such as python3 solver.py or ./a.out";

/// A running solver. Dropping this stops it, and on Unix all that it started too.
pub struct Solver {
    pub process: Child,
    pub output: Pipe,
    pub errors: Pipe,
    /// Removes the board's file when it is dropped, after the solver has been stopped.
    _input_path: TempPath,
}

impl Solver {
    pub fn start(words: &[OsString], board: Board) -> Result<Solver> {
        let (input, input_path) = file_of(board).with_context(|| {
            let folder = shown(&env::temp_dir());
            format!("{folder}: cannot write in this temporary folder")
        })?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(input);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        let process = super::group::start(&mut command);
        #[cfg(not(unix))]
        let process = command.spawn();
        let process = process.map_err(|cause| {
            let program = shown(Path::new(&words[0]));
            anyhow!("{program}: cannot start: {cause} ({HOW_TO_START})")
        })?;
        // Built before its threads start, so that it is stopped if one of them cannot.
        let (output, errors) = Default::default();
        let mut solver = Solver {
            process,
            output,
            errors,
            _input_path: input_path,
        };
        let pipes = (solver.process.stdout.take(), solver.process.stderr.take());
        solver.output.collect(pipes.0.expect("it is piped"))?;
        solver.errors.collect(pipes.1.expect("it is piped"))?;
        Ok(solver)
    }

    /// If so, all that it wrote has been collected.
    pub fn are_pipes_closed(&self) -> bool {
        self.output.is_closed() && self.errors.is_closed()
    }

    pub fn has_too_much_output(&self) -> bool {
        self.output.bytes().len() > MAX_OUTPUT_BYTES
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        #[cfg(unix)]
        super::group::kill(&self.process);
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Judges give a regular file, and solvers that ask for its size or map it rely on that.
/// It needs a name too, as PHP opens `/dev/stdin` by the name that it links to.
fn file_of(board: Board) -> io::Result<(File, TempPath)> {
    // Unlike `tempfile()`, `make` keeps the usual permissions, for a solver run as another user.
    let mut file = tempfile::Builder::new()
        .prefix("nineknights-")
        .make(|path| File::create_new(path))?;
    file.write_all(board.to_string().as_bytes())?;
    Ok((File::open(&file)?, file.into_temp_path()))
}

/// What has come through a pipe. A read has no time limit, so a thread shares and fills this.
#[derive(Default)]
pub struct Pipe(Arc<Mutex<Vec<u8>>>);

impl Pipe {
    fn collect(&self, mut source: impl Read + Send + 'static) -> io::Result<()> {
        let (pipe, mut buffer) = (Pipe(Arc::clone(&self.0)), vec![0; 64 * 1024]);
        let read_all = move || {
            while let Ok(length @ 1..) = source.read(&mut buffer) {
                let mut bytes = pipe.bytes();
                bytes.extend(&buffer[..length]);
                // A flood loses its middle, but keeps enough to show that it is too much.
                if bytes.len() > 2 * MAX_OUTPUT_BYTES {
                    let middle = MAX_OUTPUT_BYTES / 2..MAX_OUTPUT_BYTES * 3 / 2;
                    bytes.splice(middle, format!("\n{LEFT_OUT}\n").bytes());
                }
            }
        };
        thread::Builder::new().spawn(read_all).map(drop)
    }

    pub fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().expect("no holder of the lock panics")
    }

    /// The thread gives up its share when the pipe closes.
    fn is_closed(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }
}
