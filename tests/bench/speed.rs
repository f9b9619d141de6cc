//! `cargo bench`: prints the table of speed and memory in this folder's README.

mod inputs;
#[path = "../support/oracle.rs"]
#[expect(dead_code)]
mod oracle;
mod programs;
#[path = "../support/random.rs"]
mod random;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::inputs::*;
use crate::programs::{Program, Run, SCRATCH, median_seconds};
use crate::random::Random;

const STATIC_BUILD: &str = "rustc --release --bin nineknights -- \
                            -C target-feature=+crt-static -C relocation-model=static";
const BASELINE_SPEED: &str = "the baseline's speed";
const LAYOUT_BOARDS: usize = 400_000;
const TEXT_BOARDS: usize = 400;
const STREAM_ROUNDS: usize = 5;
const SHORT_ROUNDS: usize = 21;
const START_ROUNDS: usize = 2001;

fn main() -> Result<()> {
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    fs::create_dir_all(SCRATCH)?;
    let release = Program::nineknights("default", "build --release")?;
    let static_build = Program::nineknights("static", STATIC_BUILD)?;
    let baseline = Program::c("baseline")?;

    println!("| work | measured | median times |");
    println!("|---|---|---|");
    many_boards(&release.with(&["--batch"]), &baseline)?;
    layouts(&release.with(&["--batch"]), &baseline)?;
    text(&release.with(&["--batch"]), &baseline)?;
    one_board(&release, &static_build, &baseline)
}

fn many_boards(batch: &Program, baseline: &Program) -> Result<()> {
    let file = &Path::new(SCRATCH).join("boards.txt");

    write_boards(file, oracle::ALL_BOARDS.map(oracle::text))?;
    check_agreement((batch, file), (baseline, file))?;
    let read_only = &Program::c("read_only")?;
    let [ours, textbook, reading] = median_seconds(
        [(batch, file), (baseline, file), (read_only, file)],
        STREAM_ROUNDS,
    )?;
    print_ratio(
        "all 2^25 boards in the exact judge form (1 GB)",
        BASELINE_SPEED,
        textbook,
        ours,
    );
    print_ratio(
        "the same, against a loop that only reads the file",
        "its time",
        ours,
        reading,
    );
    print_memory("2^25 boards", batch.peak_mib(file)?);

    let mut random = Random(1);
    write_boards(file, (0..8_000_000).map(|_| mixed_board(&mut random)))?;
    check_agreement((batch, file), (baseline, file))?;
    let [ours, reading] = median_seconds([(batch, file), (read_only, file)], SHORT_ROUNDS)?;
    print_ratio(
        "8 million boards, half of them valid, shuffled, against only reading",
        "its time",
        ours,
        reading,
    );
    Ok(fs::remove_file(file)?)
}

/// The baseline reads the same boards in the exact form, the only one that it knows.
fn layouts(batch: &Program, baseline: &Program) -> Result<()> {
    let [exact, file] = &["exact.txt", "layout.txt"].map(|name| Path::new(SCRATCH).join(name));
    let mut random = Random(2);
    let boards: Vec<_> = (0..LAYOUT_BOARDS)
        .map(|_| mixed_board(&mut random))
        .collect();
    write_boards(exact, boards.iter().cloned())?;
    let mut peak_mib: f64 = 0.0;
    for (layout, spellings) in LAYOUTS {
        let turns = boards.iter().zip(spellings.iter().cycle());
        write_boards(file, turns.map(|(board, respell)| respell(board)))?;
        check_agreement((batch, file), (baseline, exact))?;
        let [ours, textbook] = median_seconds([(batch, file), (baseline, exact)], SHORT_ROUNDS)?;
        print_ratio(
            &format!("400,000 boards, {layout}"),
            BASELINE_SPEED,
            textbook,
            ours,
        );
        peak_mib = peak_mib.max(batch.peak_mib(file)?);
    }
    print_memory("any of these layouts", peak_mib);
    Ok([exact, file].into_iter().try_for_each(fs::remove_file)?)
}

/// Lists with the same number of bytes of text after each board.
fn text(batch: &Program, baseline: &Program) -> Result<()> {
    let [exact, prose, cells] =
        &["exact.txt", "prose.txt", "cells.txt"].map(|name| Path::new(SCRATCH).join(name));
    let mut random = Random(3);
    let boards: Vec<_> = (0..TEXT_BOARDS).map(|_| mixed_board(&mut random)).collect();
    let followed_by = |line: TextLine| {
        let text = lines_of(line);
        boards.iter().map(move |board| board.clone() + &text)
    };
    write_boards(exact, boards.iter().cloned())?;
    write_boards(prose, followed_by(PROSE))?;
    check_agreement((batch, prose), (baseline, exact))?;
    let [ours, reading] = median_seconds(
        [(batch, prose), (&Program::c("read_only")?, prose)],
        SHORT_ROUNDS,
    )?;
    print_ratio(
        "400 boards in 4 MB of prose, against only reading",
        "its time",
        ours,
        reading,
    );

    for &(shape, line) in EMPTY_CELLS {
        write_boards(cells, followed_by(line))?;
        check_agreement((batch, cells), (baseline, exact))?;
        let [ours, on_prose] = median_seconds([(batch, cells), (batch, prose)], SHORT_ROUNDS)?;
        print_ratio(
            &format!("400 boards in 4 MB of {shape}"),
            "the time on prose",
            ours,
            on_prose,
        );
    }
    Ok([exact, prose, cells]
        .into_iter()
        .try_for_each(fs::remove_file)?)
}

fn one_board(release: &Program, static_build: &Program, baseline: &Program) -> Result<()> {
    let file = Path::new("tests/samples/sample1.txt");
    check_agreement((release, file), (baseline, file))?;
    check_agreement((static_build, file), (baseline, file))?;
    print_memory("1 board", release.peak_mib(file)?);

    let programs = [
        release,
        &Program::empty_rust()?,
        static_build,
        baseline,
        &release.with(&["--explain"]),
    ];
    let [ours, empty, ours_static, textbook, explained] =
        median_seconds(programs.map(|program| (program, file)), START_ROUNDS)?;
    print_ratio(
        "one board, whole process, default release build",
        "an empty Rust program's time",
        ours,
        empty,
    );
    print_ratio(
        "one board, static build",
        "the dynamically linked baseline's time",
        ours_static,
        textbook,
    );
    let ms = explained * 1e3;
    println!("| one board with `--explain`, whole process | {ms:.1} ms | |");
    Ok(())
}

fn check_agreement((ours, input): Run, (baseline, its_input): Run) -> Result<()> {
    let is_same = ours.output(input)? == baseline.output(its_input)?;
    ensure!(is_same, "the verdicts on {} differ", input.display());
    Ok(())
}

fn print_ratio(work: &str, unit: &str, seconds: f64, reference: f64) {
    let [ratio, ms, reference_ms] =
        [seconds / reference, seconds * 1e3, reference * 1e3].map(rounded);
    println!("| {work} | {ratio}x {unit} | {ms} / {reference_ms} ms |");
}

/// No finer than runs agree.
fn rounded(figure: f64) -> String {
    let decimals = usize::from(figure < 10.0) + usize::from(figure < 2.0);
    format!("{figure:.decimals$}")
}

fn print_memory(work: &str, mib: f64) {
    println!("| peak memory, {work} | {mib:.1} MiB | |");
}
