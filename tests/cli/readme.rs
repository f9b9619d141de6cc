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
    for (number, answer) in (1..).zip([VALID, &VALID[6..], ATTACK]) {
        fs::write(folder.join(format!("answers/{number}.txt")), answer).unwrap();
    }
    let sessions: String = blocks("console").collect();
    assert!(sessions.contains("\n$ nineknights --explain sample1.txt\n"));

    for example in sessions.split("\n$ ").skip(1) {
        let example = format!("{example}\n");
        let (command_line, shown) = example.split_once('\n').unwrap();
        let command_line = command_line.replace("cargo run -q -- tests/samples/", "nineknights ");
        shell(&folder, &command_line).stdout(shown.to_owned());
    }
}

#[test]
fn the_recipe_explains_a_solvers_first_mistake() {
    let recipe = blocks("sh")
        .find(|block| block.contains("--test-data"))
        .unwrap();
    let with_solver = |code: &str| {
        let folder = folder("recipe");
        let script = format!("printf '#!/bin/sh\\n{code}\\n' > solver; chmod +x solver");
        shell(&folder, &script).success();
        shell(&folder, &recipe)
    };
    let written = "wrote 81 boards to cases\n";
    with_solver("nineknights").prints(written);

    let first_invalid = CASES.iter().find(|case| !case.is_valid).unwrap();
    let explained = run(&["--explain"], oracle::text(first_invalid.board));
    let explanation = String::from_utf8_lossy(&explained.get_output().stdout);
    with_solver("echo valid").prints(&format!(
        "{written}wrong on cases/15-attack-a5-c4.in\n{explanation}"
    ));
}
