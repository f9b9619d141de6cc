//! Keeps the README's examples true.

use std::fs;

use crate::helpers::*;

#[test]
fn every_console_example_prints_what_it_shows() {
    let folder = folder("readme");
    for (number, sample) in (1..).zip([ATTACK, VALID, EIGHT]) {
        fs::write(folder.join(format!("sample{number}.txt")), sample).unwrap();
    }
    let blocks = include_str!("../../README.md").split("```");
    let sessions: String = blocks
        .filter_map(|block| block.strip_prefix("console"))
        .map(str::trim_end)
        .collect();
    assert!(sessions.contains("\n$ nineknights --explain < sample1.txt\n"));

    for example in sessions.split("\n$ ").skip(1) {
        let example = format!("{example}\n");
        let (command_line, shown) = example.split_once('\n').unwrap();
        let command_line = command_line.replace("cargo run -q -- tests/samples/", "nineknights ");
        command("sh")
            .args(["-c", &format!("exec 2>&1; {command_line}")])
            .current_dir(&folder)
            .env("PATH", path_with_program())
            .assert()
            .stdout(shown.to_owned());
    }
}
