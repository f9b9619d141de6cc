//! `cargo bench`: prints the table of speed and memory in this folder's README.

#[path = "../support/oracle.rs"]
#[expect(dead_code)]
mod oracle;
mod programs;
#[path = "../support/random.rs"]
mod random;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::programs::{Program, Run, SCRATCH, median_seconds};
use crate::random::Random;

const STATIC_BUILD: &str = "rustc --release --bin nineknights -- \
                            -C target-feature=+crt-static -C relocation-model=static";
const BASELINE_SPEED: &str = "the baseline's speed";
const LAYOUT_BOARDS: usize = 400_000;
const STREAM_ROUNDS: usize = 5;
const SHORT_ROUNDS: usize = 21;
const START_ROUNDS: usize = 2001;

/// Rewrites a board that is in the exact form.
type Respell = fn(&str) -> String;

/// The layouts of a list. The boards take a layout's spellings in turn.
const LAYOUTS: &[(&str, &[Respell])] = &[
    ("CRLF", &[|board| board.replace('\n', "\r\n")]),
    (
        "a blank line between boards",
        &[|board| format!("{board}\n")],
    ),
    ("a space after each row", &[PADDED]),
    ("a blank line after each row", &[DOUBLE_SPACED]),
    (
        "a board on one line",
        &[|board| board.replacen('\n', " ", 4)],
    ),
    ("commas", &[|board| spread(board, ",", "\n")]),
    (
        "spaced squares, CRLF and a blank line between boards",
        &[|board| spread(board, " ", "\r\n") + "\r\n"],
    ),
    (
        "a layout that changes with every board",
        &[|board| PADDED(board) + "\n", DOUBLE_SPACED],
    ),
];
const PADDED: Respell = |board| board.replace('\n', " \n");
const DOUBLE_SPACED: Respell = |board| board.replace('\n', "\n\n");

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

/// As likely valid as not. In counting order nearly all are invalid, which a processor predicts.
fn mixed_board(random: &mut Random) -> String {
    oracle::text(if random.one_in(2) {
        random.pick(&oracle::VALID_BOARDS)
    } else {
        random.board()
    })
}

fn spread(board: &str, between: &str, line_end: &str) -> String {
    board
        .lines()
        .map(|row| oracle::spread(row, between) + line_end)
        .collect()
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

fn write_boards(path: &Path, boards: impl Iterator<Item = String>) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    for board in boards {
        file.write_all(board.as_bytes())?;
    }
    // Writing back in the background would disturb the timings.
    Ok(file.into_inner()?.sync_all()?)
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
