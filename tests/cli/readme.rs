//! Keeps the README's examples true.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;

use crate::helpers::*;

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
