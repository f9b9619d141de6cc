//! How the solver's command is given, and the slips that people make in it.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;

use super::*;

#[test]
fn a_command_that_cannot_be_started_gets_the_cause_and_a_hint() {
    let folder = folder("solver-slips");
    for (name, mode) in [("solver.py", 0o644), ("no-shebang.py", 0o755)] {
        // A process of its own writes it, as a file that this one has open cannot be run.
        let mut copy = command("cp");
        copy.args(["valid.txt", name]).current_dir(&folder).unwrap();
        fs::set_permissions(folder.join(name), Permissions::from_mode(mode)).unwrap();
    }
    let missing = "No such file or directory (os error 2)";
    for (word, cause) in [
        ("solver.py", missing),
        ("python3 solver.py", missing),
        ("--help", missing),
        ("", missing),
        ("./solver.py", "Permission denied (os error 13)"),
        ("./no-shebang.py", "Exec format error (os error 8)"),
    ] {
        let shown = if word.is_empty() { "''" } else { word };
        let mut tester = command(PROGRAM);
        tester.args(["--test-solver", word]).current_dir(&folder);
        // A folder on the user's PATH that may not be read would change the cause.
        tester.env("PATH", Path::new(PROGRAM).parent().unwrap());
        tester.assert().fails(&format!(
            "{shown}: cannot start: {cause} (give the command that runs the solver, \
             unquoted, such as python3 solver.py or ./a.out)"
        ));
    }
}

#[test]
fn a_second_file_of_the_same_kind_gets_a_warning() {
    let folder = folder("solver-folder");
    fs::create_dir(folder.join("exe")).unwrap();
    fs::create_dir(folder.join("folder.sh")).unwrap();
    for name in ["a.sh", "b.sh", "c.sh", "a", "b", "exe/a", "exe/b"] {
        fs::write(folder.join(name), format!("'{PROGRAM}'")).unwrap();
    }
    let test = |words: &[&str]| run_in(&folder, &[&["--test-solver", "sh"], words].concat());
    for (words, second) in [
        (["a.sh", "valid.txt", "b.sh", "c.sh"].as_slice(), "b.sh"),
        (&["exe/a", "exe/b"], "exe/b"),
        (&["./a", "b"], "b"),
    ] {
        let warning = format!(
            "nineknights: warning: the command runs as one program, \
             so {second} is only an argument to it\n"
        );
        test(words).gives(0, PASSED, &warning);
    }
    test(&["a.sh", "valid.txt", "gone.sh", "folder.sh", "a", "exe/a"]).prints(PASSED);
}

#[test]
fn all_that_follows_is_the_command_and_nothing_may_precede_it() {
    run(
        &["--test-solver", "echo", "--", "--help", "-h", "$HOME", "*"],
        "",
    )
    .code(1)
    .stdout(contains("standard output:\n-- --help -h $HOME *\n"));
    run(&["--test-solver"], "").code(2).stdout("");
    for other in ["--check", "valid.txt", "--submission"] {
        run(&[other, "--test-solver", PROGRAM], "")
            .code(2)
            .stdout("");
    }
}

#[test]
fn a_double_dash_before_the_command_is_skipped() {
    run(&["--test-solver", "--", PROGRAM], "").prints(PASSED);
    run(&["--test-solver", "--", "--"], "")
        .code(2)
        .stderr(contains("--: cannot start"));
    run(&["--test-solver", "--"], "")
        .code(2)
        .stdout("")
        .stderr(contains("a value is required for '--test-solver"));
}

/// The tips in the usage error that these arguments get.
#[track_caller]
fn tips(arguments: &str) -> Vec<String> {
    let arguments: Vec<_> = arguments.split(' ').collect();
    let misuse = run(&arguments, "").code(2).stdout("");
    let error = String::from_utf8_lossy(&misuse.get_output().stderr);
    let tips = error.lines().filter_map(|line| line.split_once("tip: "));
    tips.map(|(_, tip)| tip.to_owned()).collect()
}

#[test]
fn an_equals_sign_suits_a_command_of_one_word_and_a_longer_one_gets_a_tip() {
    run(&[&format!("--test-solver={PROGRAM}")], "").prints(PASSED);
    for arguments in [
        "--test-solver=python3 solver.py",
        "--test-solver= python3 solver.py",
        "--test-solver=php -d display_errors=stderr solver.php",
        // Left to itself, clap would suggest `--strict`.
        "--test-solver=node --use-strict solver.js",
    ] {
        let tip = "write '--test-solver' with a space, not '='";
        assert_eq!(tips(arguments), [tip], "{arguments}");
    }
}

#[test]
fn a_conflict_with_another_option_gets_no_tip() {
    for arguments in [
        "--check --test-solver python3 solver.py",
        "--check --test-solver=./a.out",
        "--test-solver=./a.out --check",
        "--submission --check",
        // Without the slip in the `=`, these would still be refused.
        "--check --test-solver=python3 solver.py",
        "--check --submission short",
        // After `--`, these words are paths.
        "--csv --explain -- --test-solver=x y",
        "--csv --explain -- --submission short",
    ] {
        assert_eq!(tips(arguments), [""; 0], "{arguments}");
    }
}

#[test]
fn a_mistyped_option_before_the_flag_keeps_its_own_tip() {
    let tip = "a similar argument exists: '--batch'";
    assert_eq!(tips("--bacth --test-solver=./a.out b.txt"), [tip]);
}
