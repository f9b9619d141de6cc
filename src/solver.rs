//! `--test-solver`: runs someone's program on each test board, as an online judge would.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use signal_hook::consts::SIGINT;

use crate::board::{Board, escaped};
use crate::{explain, input, rules, test_data};

const TIME_LIMIT: Duration = Duration::from_secs(5);
const MAX_OUTPUT_BYTES: usize = 1024 * 1024;
/// How long a right answer must stand if the solver has ended but left its pipes open.
const SETTLING_TIME: Duration = Duration::from_millis(50);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// A report shows the end of each stream, within both of these.
const SHOWN_LINES: usize = 16;
const SHOWN_CHARACTERS: usize = 1200;

/// How a solver did, with the text that says so.
pub enum Outcome {
    Passed(String),
    Failed(String),
}

/// Runs `command` on each board until it fails one. An error means that it could not be run.
pub fn test(command: &[OsString]) -> Result<Outcome> {
    // Ctrl-C reaches the solver too, but one that ignores it must be killed before this ends.
    let is_interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGINT, Arc::clone(&is_interrupted))?;

    let cases = test_data::cases();
    for (done, (name, board)) in cases.iter().enumerate() {
        let progress = format!("{done} of {} boards done", cases.len());
        show_progress(&progress);
        let mut streams = Streams::default();
        let failure = run(command, *board, &mut streams, &is_interrupted);
        show_progress(&" ".repeat(progress.len()));
        if is_interrupted.load(Ordering::SeqCst) {
            signal_hook::low_level::emulate_default_handler(SIGINT)?;
        }
        let context = || format!("{}: cannot start", input::shown(Path::new(&command[0])));
        if let Some(failure) = failure.with_context(context)? {
            return Ok(Outcome::Failed(report(name, &failure, *board, &streams)?));
        }
    }
    Ok(Outcome::Passed(format!(
        "all {} boards pass\n",
        cases.len()
    )))
}

/// Leaves the cursor at the start of the line, so that the next text replaces this.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        // The test can go on even if this cannot be shown.
        let _ = io::stderr().write_all(format!("\r{text}\r").as_bytes());
    }
}

/// What the solver has written: all of its output, but only the end of its errors.
#[derive(Default)]
struct Streams {
    output: Vec<u8>,
    errors: Vec<u8>,
}

/// Bytes that the solver wrote, by stream.
enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl Streams {
    fn add(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Errors(bytes) => self.errors.extend(bytes),
        }
        if self.errors.len() > MAX_OUTPUT_BYTES {
            self.errors.drain(..MAX_OUTPUT_BYTES / 2);
        }
    }

    /// Whether the output is the board's verdict, in any case and with any space around it.
    fn is_right(&self, board: Board) -> bool {
        let output = String::from_utf8_lossy(&self.output);
        let answer = output.trim_matches(|c: char| c.is_ascii() && c.is_whitespace());
        answer.eq_ignore_ascii_case(rules::judge(board).line().trim_end())
    }
}

/// A running solver, which is stopped when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Starts the solver on a board. The channel gets all that the solver writes.
fn start(command: &[OsString], board: Board) -> io::Result<(Running, Receiver<Chunk>)> {
    let mut child = Command::new(&command[0])
        .args(&command[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
        unreachable!("all three are piped");
    };
    let solver = Running(child);
    // A board fits in any pipe, so this cannot block. A solver is free not to read it.
    let _ = stdin.write_all(board.to_string().as_bytes());
    let (sender, chunks) = mpsc::sync_channel(1);
    forward(stdout, Chunk::Output, sender.clone())?;
    forward(stderr, Chunk::Errors, sender)?;
    Ok((solver, chunks))
}

/// Runs the solver on a board, and returns how it failed, if it did.
fn run(
    command: &[OsString],
    board: Board,
    streams: &mut Streams,
    is_interrupted: &AtomicBool,
) -> io::Result<Option<String>> {
    let (mut solver, chunks) = start(command, board)?;
    let deadline = Instant::now() + TIME_LIMIT;
    let mut ended_at = None;
    loop {
        let received = chunks.recv_timeout(POLL_INTERVAL);
        let are_pipes_closed = matches!(received, Err(RecvTimeoutError::Disconnected));
        if let Ok(chunk) = received {
            streams.add(chunk);
        }
        if streams.output.len() > MAX_OUTPUT_BYTES {
            return Ok(Some("too much output".into()));
        }
        let must_stop = Instant::now() >= deadline || is_interrupted.load(Ordering::SeqCst);
        if let Some(status) = solver.0.try_wait()? {
            // A child of the solver may keep the pipes open for ever.
            let has_settled = ended_at.get_or_insert_with(Instant::now).elapsed() > SETTLING_TIME;
            if are_pipes_closed || must_stop || (has_settled && streams.is_right(board)) {
                let crash = (!status.success()).then(|| format!("run-time error, {status}"));
                return Ok(crash.or((!streams.is_right(board)).then(|| "wrong answer".into())));
            }
        } else if must_stop {
            return Ok(Some("time limit".into()));
        } else if are_pipes_closed {
            // The channel no longer does the waiting.
            thread::sleep(POLL_INTERVAL);
        }
    }
}

/// Sends on what comes through a pipe. A read has no time limit, so a thread does it.
fn forward(
    mut pipe: impl Read + Send + 'static,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let mut buffer = vec![0; 64 * 1024];
    let forward_all = move || {
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(chunk(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(forward_all).map(drop)
}

fn report(name: &str, failure: &str, board: Board, streams: &Streams) -> Result<String> {
    let (output, errors) = (end_of(&streams.output), end_of(&streams.errors));
    let mut expected = rules::judge(board).line().as_bytes().to_vec();
    explain::write(&mut expected, board, false)?;
    let expected = String::from_utf8(expected)?;
    Ok(format!(
        "{name}: {failure}\n\n\
         input:\n{board}\n\
         standard output:\n{output}\n\
         standard error:\n{errors}\n\
         expected:\n{expected}"
    ))
}

/// The last lines of a stream, safe to print on a terminal.
fn end_of(stream: &[u8]) -> String {
    let text = String::from_utf8_lossy(stream.trim_ascii_end());
    let hidden_lines = text.lines().count().saturating_sub(SHOWN_LINES);
    let lines = text.lines().skip(hidden_lines);
    let end: String = lines.map(|line| escaped(line, |_| false) + "\n").collect();
    let hidden_characters = end.chars().count().saturating_sub(SHOWN_CHARACTERS);
    let note = match hidden_lines + hidden_characters {
        0 if end.is_empty() => "(blank)\n",
        0 => "",
        _ => "(only the end is shown)\n",
    };
    note.chars()
        .chain(end.chars().skip(hidden_characters))
        .collect()
}
