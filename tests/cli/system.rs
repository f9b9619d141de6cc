//! Files, devices and pipes, as Linux has them.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;

use crate::helpers::*;

const MISSING: &str = "cannot read: No such file or directory (os error 2)";

/// The command, run in a folder that this user made, and bound by its permissions.
fn unprivileged(folder: &Path) -> assert_cmd::Command {
    let mut unprivileged = command(PROGRAM);
    if folder.metadata().unwrap().uid() == 0 {
        // Root reads and writes anything until it gives up its capabilities.
        unprivileged = command("setpriv");
        unprivileged.args(["--bounding-set=-all", "--inh-caps=-all", PROGRAM]);
    }
    unprivileged.current_dir(folder);
    unprivileged
}

#[test]
fn a_missing_file_is_named() {
    run_in(&folder("missing"), &["nope.txt"]).fails(&format!("nope.txt: {MISSING}"));
}

#[test]
fn a_folder_of_answers_is_told_how_to_name_its_files() {
    let folder = folder("directory");
    fs::create_dir(folder.join("answers")).unwrap();
    let cause = "cannot read: Is a directory (os error 21)";
    let reason = format!("{cause} (for the files in it, write answers/*)");
    for path in ["answers", "answers/"] {
        run_in(&folder, &[path]).fails(&format!("{path}: {reason}"));
    }
    let sheet =
        format!("file,verdict,boards,valid_boards,reason\nanswers,error,0,0,\"{reason}\"\n");
    run_in(&folder, &["--csv", "answers"]).code(2).stdout(sheet);
    // `--except` takes one path, so all its other files would be marked as answers.
    run_in(&folder, &["--except", "answers", "valid.txt"]).fails(&format!("answers: {cause}"));
}

#[test]
fn an_unreadable_file_is_named() {
    let folder = folder("unreadable");
    let file = folder.join("valid.txt");
    fs::set_permissions(&file, Permissions::from_mode(0o000)).unwrap();
    let outcome = unprivileged(&folder).arg("valid.txt").assert();
    outcome.fails("valid.txt: cannot read: Permission denied (os error 13)");
}

#[test]
fn test_data_names_the_path_that_it_cannot_write() {
    let folder = folder("test-data-fails");
    run_in(&folder, &["--test-data", "valid.txt/data"])
        .fails("valid.txt/data: cannot create: Not a directory (os error 20)");
    fs::create_dir(folder.join("locked")).unwrap();
    fs::set_permissions(folder.join("locked"), Permissions::from_mode(0o555)).unwrap();
    let outcome = unprivileged(&folder)
        .args(["--test-data", "locked"])
        .assert();
    outcome.fails("locked/01-valid.in: cannot write: Permission denied (os error 13)");
    symlink("nowhere", folder.join("02-valid.in")).unwrap();
    run_in(&folder, &["--test-data", "."])
        .fails("./02-valid.in: already exists, so nothing was written");
}

#[test]
fn test_data_removes_its_own_files_after_a_failed_write() {
    let folder = folder("test-data-undone");
    let before = files(&folder);

    // The first file is created, but takes no byte.
    command("sh")
        .args([
            "-c",
            "trap '' XFSZ; ulimit -f 0; exec \"$0\" --test-data .",
            PROGRAM,
        ])
        .current_dir(&folder)
        .assert()
        .fails("./01-valid.in: cannot write: File too large (os error 27)");
    assert_eq!(files(&folder), before);

    // Only the first 28 names are short enough for the longest path that Linux takes.
    let long = "./".repeat(2040);
    run_in(&folder, &["--test-data", &long]).fails(&format!(
        "{long}15-attack-a5-c4.in: cannot write: File name too long (os error 36)"
    ));
    assert_eq!(files(&folder), before);
}

#[test]
fn only_hidden_parts_of_a_file_name_are_escaped() {
    for (name, shown) in [
        (
            OsStr::new("a\n\x1b\u{200b}\u{fe0f}"),
            r"a\n\u{1b}\u{200b}\u{fe0f}",
        ),
        (
            OsStr::new("a\t\u{85}\u{2028}\u{200f}\u{202e}"),
            r"a\t\u{85}\u{2028}\u{200f}\u{202e}",
        ),
        (OsStr::from_bytes(b"caf\xE9"), r"caf\xe9"),
        (OsStr::new("it's a\\cafe\u{301}"), "it's a\\cafe\u{301}"),
    ] {
        command(PROGRAM)
            .arg(name)
            .assert()
            .fails(&format!("{shown}: {MISSING}"));
    }
}

#[test]
fn an_endless_line_is_refused() {
    run(&["/dev/zero"], "")
        .fails("/dev/zero:1: line is over 4096 bytes, expected a row of 5 squares");
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    for flag in [
        "--check",
        "--csv",
        "--explain",
        "--help",
        "--version",
        "--submission",
        "--submission=short",
    ] {
        writing_to(closed_pipe(), PROGRAM, &[flag]).gives(141, "", "");
        writing_to(full_disk(), PROGRAM, &[flag]).fails(FULL_DISK);
    }
}

#[test]
fn an_error_that_cannot_be_written_still_exits_2() {
    for argument in ["nope.txt", "--nope"] {
        Command::new(PROGRAM)
            .arg(argument)
            .stderr(full_disk())
            .assert()
            .gives(2, "", "");
    }
}
