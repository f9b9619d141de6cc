//! Keeps the README's examples true.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;

use crate::helpers::*;
use crate::oracle;

/// The code blocks in this language, with LF line ends whatever the checkout has.
fn blocks(language: &str) -> impl Iterator<Item = String> {
    let blocks = include_str!("../../README.md").split("```");
    blocks.filter_map(move |block| Some(block.strip_prefix(language)?.trim_end().replace('\r', "")))
}

fn shell(folder: &Path, script: &str) -> Assert {
    command("sh")
        .args(["-c", &format!("exec 2>&1; {script}")])
        .current_dir(folder)
        .env("PATH", path_with_program())
        .assert()
}

#[test]
fn every_console_example_prints_what_it_shows() {
    let folder = folder("readme");
    for (number, sample) in (1..).zip([ATTACK, VALID, EIGHT]) {
        fs::write(folder.join(format!("sample{number}.txt")), sample).unwrap();
    }
    fs::create_dir(folder.join("answers")).unwrap();
    for (number, answer) in (1..).zip([VALID, &VALID[6..], &[VALID, ATTACK].concat()]) {
        fs::write(folder.join(format!("answers/{number}.txt")), answer).unwrap();
    }
    let sessions: String = blocks("console").collect();
    assert!(sessions.contains("\n$ nineknights --explain sample1.txt\n"));

    for example in sessions.split("\n$ ").skip(1) {
        let example = format!("{example}\n");
        let (command_line, shown) = example.split_once('\n').unwrap();
        shell(&folder, command_line).stdout(shown.to_owned());
    }
}

/// Runs the README's loop on a solver with this shell code.
fn test_solver(name: &str, code: &str) -> Assert {
    let folder = folder(&format!("solver-{name}"));
    fs::write(folder.join("code"), format!("#!/bin/sh\n{code}\n")).unwrap();
    let recipe = blocks("sh").find(|block| block.contains("--test-data"));
    // A file that this process wrote may be held open by another test's child, and not run.
    shell(
        &folder,
        &format!("cp code solver; chmod +x solver; {}", recipe.unwrap()),
    )
}

#[test]
fn the_loop_passes_what_a_judge_accepts() {
    for code in [
        "nineknights",
        "nineknights | tr a-z A-Z",
        "nineknights; echo",
        r#"printf '\n  %s \r\n' "$(nineknights)""#,
        r#"printf %s "$(nineknights)""#,
    ] {
        test_solver("right", code).prints("wrote 81 boards to cases\nall boards pass\n");
    }
}

#[test]
fn the_loop_shows_the_first_board_that_a_judge_would_fail() {
    for (code, name, status, printed) in [
        ("echo valid", "15-attack-a5-c4", 0, "valid\n"),
        (
            "nineknights | sed 's/^in/in /'",
            "15-attack-a5-c4",
            0,
            "in valid\n",
        ),
        ("nineknights; echo done", "01-valid", 0, "valid\ndone\n"),
        ("true", "01-valid", 0, ""),
        ("nineknights; exit 1", "01-valid", 1, "valid\n"),
        ("printf hm; while :; do :; done", "01-valid", 124, "hm\n"),
        (
            "trap '' XFSZ; yes 2>/dev/null",
            "01-valid",
            1,
            &"y\n".repeat(5),
        ),
    ] {
        let case = CASES.iter().find(|case| case.name == name).unwrap();
        let explained = run(&["--explain"], oracle::text(case.board));
        let explanation = String::from_utf8_lossy(&explained.get_output().stdout);
        let screen = format!(
            "wrote 81 boards to cases\n\
             cases/{name}.in: exit status {status} (124 is a time-out), output:\n\
             {printed}expected: {explanation}"
        );
        test_solver("wrong", code).gives(1, &screen, "");
    }
}
