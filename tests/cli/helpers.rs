//! Running the command, and comparing everything that it says.

mod cases;
#[cfg(target_os = "linux")]
mod linux;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::{contains, starts_with};

pub use self::cases::*;
#[cfg(target_os = "linux")]
pub use self::linux::*;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_nineknights");
/// Turns a hang into a failure. It is no measure of speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

// The samples, spelled out because a checkout may give their files CRLF.
pub const ATTACK: &str = "\
...k.
...k.
k.k..
.k.k.
k.k.k
";
pub const VALID: &str = "\
.....
...k.
k.k.k
.k.k.
k.k.k
";
pub const EIGHT: &str = "\
.....
...k.
k.k.k
.k.k.
k...k
";
/// With `k.k.k` above them, these are a solution.
pub const FOUR_ROWS: &str = ".k.k.\nk.k.k\n...k.\n.....\n";

pub const SQUARE: &str = "a square is 'k' or '.'";
pub const CODES: &str =
    r"unexpected '\u{1b}': colours and arrow keys leave codes: write the board without them";
pub const OWN_LINE: &str = "a row needs a line of its own";
pub const MISTYPED: &str = "the text from here looks like a mistyped board: \
                            write five rows of five squares, 'k' for a knight and '.' for empty";
pub const FOUR_FOLLOW: &str = "(4 rows follow, so this line was taken for the first)";
pub const CUT_SHORT: &str = "(the input ends within this row, so it may have been cut)";
pub const EARLIER: &str = "(a row may be missing or doubled in an earlier board: \
                           blank lines between boards, and nowhere else, will locate it)";
pub const MISPLACED: &str = "group of rows starts in the middle of a board and runs past its end, \
                             expected part of one board or whole boards between blank lines";
pub const UNREADABLE: &str = "unreadable character: save the file as UTF-8 plain text";
pub const ENCODINGS: &str =
    "expected text in UTF-8, or UTF-16 with a byte-order mark, whole and unmixed";

pub fn command(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.timeout(PATIENCE).env_remove("CLICOLOR_FORCE");
    command
}

pub fn run(args: &[&str], stdin: impl Into<Vec<u8>>) -> Assert {
    command(PROGRAM).args(args).write_stdin(stdin).assert()
}

pub fn run_in(folder: &Path, args: &[&str]) -> Assert {
    command(PROGRAM).current_dir(folder).args(args).assert()
}

/// A running program's lines as they come, so that a wait for one can time out.
pub fn lines_of(output: ChildStdout) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    let mut lines = BufReader::new(output).lines();
    thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    receiver
}

/// Sends `opening` and four boards, and waits for each verdict before it goes on.
pub fn converse(program: &mut process::Command, opening: &str, encode: fn(&str) -> Vec<u8>) {
    let piped = program.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let answers = lines_of(child.stdout.take().unwrap());

    for (sent, verdict) in [
        // This fills the first read exactly, so no short read shows that the writer waits.
        (
            format!("{opening}{VALID:>0$}", 1024 - opening.len()),
            "valid",
        ),
        (EIGHT.replace('\n', "\r"), "invalid"),
        (format!("{VALID}..."), "valid"),
        (VALID[3..].to_owned(), "valid"),
    ] {
        stdin.write_all(&encode(&sent)).unwrap();
        assert_eq!(answers.recv_timeout(PATIENCE).unwrap(), verdict);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[track_caller]
pub fn changes_no_verdict<T: Into<Vec<u8>>>(form: impl Fn(&str) -> T) {
    run(&[], form(VALID)).prints("valid\n");
    run(&[], form(ATTACK)).prints("invalid\n");
}

/// Asserts that `text` is refused between two valid boards, where it starts on line 6.
#[track_caller]
pub fn refused_between_boards(text: &str) -> Assert {
    run(&["--batch"], format!("{VALID}{text}\n{VALID}"))
        .code(2)
        .stdout("")
}

/// Asserts that `text`, between two valid boards, is called a board from its first line on.
#[track_caller]
pub fn is_called_a_board(text: &str) {
    refused_between_boards(text)
        .stderr(starts_with(format!("nineknights: <stdin>:6: {MISTYPED} (")));
}

/// Asserts that `input` is refused for its first line, which is taken for a spoilt row.
#[track_caller]
pub fn blames_spoilt_first_row(input: impl Into<Vec<u8>>) {
    run(&[], input)
        .code(2)
        .stderr(starts_with("nineknights: <stdin>:1:"))
        .stderr(contains(FOUR_FOLLOW));
}

/// A `PATH` on which a shell finds the program under test.
#[cfg(unix)]
pub fn path_with_program() -> String {
    let folder = Path::new(PROGRAM).parent().unwrap();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

/// A fresh folder that holds `valid.txt`, `attack.txt` and `bad.txt`.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("valid.txt"), VALID).unwrap();
    fs::write(folder.join("attack.txt"), ATTACK).unwrap();
    fs::write(folder.join("bad.txt"), with_row(3, "k.kxk")).unwrap();
    folder
}

/// The valid sample with one row, counted from 1, replaced.
pub fn with_row(number: usize, row: &str) -> String {
    let mut rows: Vec<_> = VALID.lines().collect();
    rows[number - 1] = row;
    rows.join("\n") + "\n"
}

/// Rows that pass for text, each with the column and sentence of its error.
pub fn spoilt_rows() -> [(&'static str, String); 6] {
    [
        ("My board: k.k.k", format!("1: unexpected 'M': {OWN_LINE}")),
        (
            "My board is k.k.k.",
            format!("1: unexpected 'M': {OWN_LINE}"),
        ),
        ("k.k.k (edited)", format!("8: unexpected 'e': {OWN_LINE}")),
        ("N.N.N", "1: unexpected 'N': a knight is 'k'".into()),
        ("..x..", format!("3: unexpected 'x': {SQUARE}")),
        ("....", " row has 4 squares, expected 5".into()),
    ]
}

/// Each row of a board with `between` in its gaps, in place of the `ROW` in `frame`.
/// `RANK` is the row's number in chess.
pub fn framed(board: &str, frame: &str, between: &str) -> String {
    let line = |(row, rank): (&str, &str)| {
        frame
            .replace("RANK", rank)
            .replace("ROW", &crate::oracle::spread(row, between))
            + "\n"
    };
    board
        .lines()
        .zip(["5", "4", "3", "2", "1"])
        .map(line)
        .collect()
}

/// A valid board with no empty row, in these two symbols.
pub fn respelled(knight: &str, empty: &str, frame: &str, between: &str) -> String {
    let board = "k...k\n.k.k.\n..k..\n.k.k.\nk...k\n"
        .replace('k', "\0")
        .replace('.', "\x01");
    framed(&board, frame, between)
        .replace('\0', knight)
        .replace('\x01', empty)
}

pub fn square_name(square: u32) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 5), 5 - square / 5)
}

pub fn flattened(board: &str) -> String {
    board.trim_end().replace('\n', " ") + "\n"
}

pub fn double_spaced(text: &str) -> String {
    text.replace('\n', "\n\n")
}

/// Empty rows, in groups of these sizes with a blank line after each.
pub fn groups(sizes: &[usize]) -> String {
    sizes
        .iter()
        .map(|&rows| ".....\n".repeat(rows) + "\n")
        .collect()
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(to_bytes)
        .collect()
}

pub trait Outcome: Sized {
    #[track_caller]
    fn gives(self, status: i32, stdout: &str, stderr: &str);

    #[track_caller]
    fn prints(self, stdout: &str) {
        self.gives(0, stdout, "");
    }

    #[track_caller]
    fn fails(self, error: &str) {
        self.fails_after("", error);
    }

    #[track_caller]
    fn fails_after(self, stdout: &str, error: &str) {
        self.gives(2, stdout, &format!("nineknights: {error}\n"));
    }
}

impl Outcome for Assert {
    fn gives(self, status: i32, stdout: &str, stderr: &str) {
        self.stderr(stderr.to_owned())
            .stdout(stdout.to_owned())
            .code(status);
    }
}
