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

use crate::programs::{Program, SCRATCH, median_seconds};
use crate::random::Random;

const STATIC_BUILD: &str = "rustc --release --bin nineknights -- \
                            -C target-feature=+crt-static -C relocation-model=static";
const STREAM_ROUNDS: usize = 5;
const SHUFFLED_ROUNDS: usize = 21;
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

    println!("| work | target | measured | median times |");
    println!("|---|---|---|---|");
    many_boards(&release.with(&["--batch"]), &baseline)?;
    one_board(&release, &static_build, &baseline)
}

fn many_boards(batch: &Program, baseline: &Program) -> Result<()> {
    let file = &Path::new(SCRATCH).join("boards.txt");

    write_boards(file, oracle::ALL_BOARDS.map(oracle::text))?;
    check_agreement(batch, baseline, file)?;
    let read_only = &Program::c("read_only")?;
    let [ours, textbook, reading] =
        median_seconds([batch, baseline, read_only], file, STREAM_ROUNDS)?;
    print_ratio(
        "all 2^25 boards in the exact judge form (1 GB)",
        "at least 45x the baseline's speed",
        textbook,
        ours,
    );
    print_ratio(
        "the same, against a loop that only reads the file",
        "at most 3.5x its time",
        ours,
        reading,
    );
    print_memory("2^25 boards", batch.peak_mib(file)?);

    // In counting order nearly all boards are invalid, which a processor predicts.
    let mut random = Random(1);
    let shuffled = (0..8_000_000).map(|_| {
        if random.one_in(2) {
            random.pick(&oracle::VALID_BOARDS)
        } else {
            random.board()
        }
    });
    write_boards(file, shuffled.map(oracle::text))?;
    check_agreement(batch, baseline, file)?;
    let [ours, reading] = median_seconds([batch, read_only], file, SHUFFLED_ROUNDS)?;
    print_ratio(
        "8 million boards, half of them valid, shuffled, against only reading",
        "at most 3.5x its time",
        ours,
        reading,
    );

    for (form, line_end, gap, target) in [
        ("CRLF", "\r\n", "", 2),
        ("a blank line between them", "\n", "\n", 8),
    ] {
        let boards = oracle::ALL_BOARDS.step_by(7).map(oracle::text);
        write_boards(
            file,
            boards.map(|board| board.replace('\n', line_end) + gap),
        )?;
        check_agreement(batch, baseline, file)?;
        let [ours, textbook] = median_seconds([batch, baseline], file, STREAM_ROUNDS)?;
        print_ratio(
            &format!("every seventh board, with {form}"),
            &format!("at least {target}x the baseline's speed"),
            textbook,
            ours,
        );
    }
    Ok(fs::remove_file(file)?)
}

fn one_board(release: &Program, static_build: &Program, baseline: &Program) -> Result<()> {
    let file = Path::new("tests/samples/sample1.txt");
    check_agreement(release, baseline, file)?;
    check_agreement(static_build, baseline, file)?;
    print_memory("1 board", release.peak_mib(file)?);

    let programs = [
        release,
        &Program::empty_rust()?,
        static_build,
        baseline,
        &release.with(&["--explain"]),
    ];
    let [ours, empty, ours_static, textbook, explained] =
        median_seconds(programs, file, START_ROUNDS)?;
    print_ratio(
        "one board, whole process, default release build",
        "at most 1.2x an empty Rust program's time",
        ours,
        empty,
    );
    print_ratio(
        "one board, static build",
        "at most 1x the dynamically linked baseline's time",
        ours_static,
        textbook,
    );
    let ms = explained * 1e3;
    println!("| one board with `--explain`, whole process | under 20 ms | {ms:.1} ms | |");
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

fn check_agreement(ours: &Program, baseline: &Program, input: &Path) -> Result<()> {
    ensure!(
        ours.output(input)? == baseline.output(input)?,
        "the verdicts on {} differ",
        input.display()
    );
    Ok(())
}

fn print_ratio(work: &str, target: &str, seconds: f64, reference: f64) {
    let [ratio, ms, reference_ms] =
        [seconds / reference, seconds * 1e3, reference * 1e3].map(rounded);
    println!("| {work} | {target} | {ratio}x | {ms} / {reference_ms} ms |");
}

/// No finer than runs agree, yet fine enough to compare with a target.
fn rounded(figure: f64) -> String {
    let decimals = usize::from(figure < 10.0) + usize::from(figure < 2.0);
    format!("{figure:.decimals$}")
}

fn print_memory(work: &str, mib: f64) {
    println!("| peak memory, {work} | under 4 MiB | {mib:.1} MiB | |");
}
