//! Terminals, inputs that come in pieces, and failing outputs.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::iter;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::process::{Command, Stdio};
use std::sync::mpsc::RecvTimeoutError;

use assert_cmd::assert::{Assert, OutputAssertExt};

use super::{PATIENCE, lines_of, path_with_program};

pub const FULL_DISK: &str = "<stdout>: cannot write: No space left on device (os error 28)";

/// Types into a terminal that stays open, and returns what the command showed on it.
pub fn on_terminal(command_line: &str, typed: &str) -> String {
    in_turns(command_line, &[("", typed)])
}

/// As `on_terminal`, but each turn waits for the screen to end in its cue before it types.
pub fn in_turns(command_line: &str, turns: &[(&str, &str)]) -> String {
    let mut script = Command::new("script")
        .args([
            "--quiet",
            "--echo=never",
            "--command",
            command_line,
            "/dev/null",
        ])
        .env_clear()
        .env("PATH", path_with_program())
        .env("TERM", "xterm")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("terminal tests need util-linux's `script`");
    let mut keyboard = script.stdin.take().unwrap();
    let lines = lines_of(script.stdout.take().unwrap());
    let next_line = || match lines.recv_timeout(PATIENCE) {
        Err(RecvTimeoutError::Timeout) => panic!("still waiting for input"),
        line => line.ok().map(|line| line + "\n"),
    };

    let mut screen = String::new();
    for (cue, typed) in turns {
        while !screen.ends_with(cue) {
            screen += &next_line().unwrap_or_else(|| panic!("no {cue:?} in {screen:?}"));
        }
        keyboard.write_all(typed.as_bytes()).unwrap();
    }
    screen.extend(iter::from_fn(next_line));
    script.wait().unwrap();
    screen
}

/// Runs `program` on an input that gives one piece a read, as a pipe does only by chance.
pub fn reading_pieces(program: impl AsRef<OsStr>, pieces: &[&str]) -> Assert {
    let (writer, reader) = UnixDatagram::pair().unwrap();
    // An empty piece reads as the end of the input.
    for piece in pieces.iter().chain(&[""]) {
        writer.send(piece.as_bytes()).unwrap();
    }
    Command::new(program).stdin(OwnedFd::from(reader)).assert()
}

/// Runs `program` on a valid board, with its output sent to `stdout`.
pub fn writing_to(stdout: impl Into<Stdio>, program: impl AsRef<OsStr>, args: &[&str]) -> Assert {
    let board = File::open("tests/samples/sample2.txt").unwrap();
    Command::new(program)
        .args(args)
        .stdin(board)
        .stdout(stdout)
        .assert()
}

/// A socket that is shut for writing fails as a closed pipe does. Unlike a pipe,
/// it stays shut when a process that another test is starting holds a copy.
pub fn closed_pipe() -> OwnedFd {
    let (socket, _) = UnixStream::pair().unwrap();
    socket.shutdown(Shutdown::Write).unwrap();
    socket.into()
}

pub fn full_disk() -> File {
    File::options().write(true).open("/dev/full").unwrap()
}
