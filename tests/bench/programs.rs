//! Building and timing the programs that the benchmark compares.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

pub const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/bench");

pub struct Program {
    path: PathBuf,
    args: &'static [&'static str],
}

impl Program {
    /// The command as `cargo <build>` makes it for users, free of the tests' features.
    pub fn nineknights(name: &str, build: &str) -> Result<Program> {
        let target = Path::new(SCRATCH).join(name);
        succeed(
            Command::new(env!("CARGO"))
                .args(build.split(' '))
                .env("CARGO_TARGET_DIR", &target),
        )?;
        Ok(Program {
            path: target.join("release/nineknights"),
            args: &[],
        })
    }

    pub fn c(name: &str) -> Result<Program> {
        let path = Path::new(SCRATCH).join(name);
        succeed(
            Command::new("cc")
                .args(["-O2", &format!("tests/bench/{name}.c"), "-o"])
                .arg(&path),
        )?;
        Ok(Program { path, args: &[] })
    }

    /// `fn main() {}`, with the settings of the release profile.
    pub fn empty_rust() -> Result<Program> {
        fs::write(Path::new(SCRATCH).join("empty.rs"), "fn main() {}")?;
        let profile = ["-O", "-Clto", "-Cpanic=abort", "-Cstrip=symbols"];
        succeed(
            Command::new("rustc")
                .current_dir(SCRATCH)
                .args(profile)
                .arg("empty.rs"),
        )?;
        Ok(Program {
            path: Path::new(SCRATCH).join("empty"),
            args: &[],
        })
    }

    pub fn with(&self, args: &'static [&'static str]) -> Program {
        Program {
            path: self.path.clone(),
            args,
        }
    }

    pub fn output(&self, input: &Path) -> Result<Vec<u8>> {
        Ok(succeed(&mut self.command(input)?)?.stdout)
    }

    /// The peak resident memory, as GNU time reports it.
    pub fn peak_mib(&self, input: &Path) -> Result<f64> {
        let mut time = Command::new("time");
        time.args(["-f", "%M"]).arg(&self.path).args(self.args);
        let report = succeed(time.stdin(File::open(input)?).stdout(Stdio::null()))?.stderr;
        Ok(String::from_utf8(report)?.trim().parse::<f64>()? / 1024.0)
    }

    fn seconds(&self, input: &Path) -> Result<f64> {
        let mut command = self.command(input)?;
        command.stdout(Stdio::null());
        let start = Instant::now();
        ensure!(command.status()?.success(), "{command:?} failed");
        Ok(start.elapsed().as_secs_f64())
    }

    fn command(&self, input: &Path) -> Result<Command> {
        let mut command = Command::new(&self.path);
        // Cargo's library path would slow the start of every dynamically linked program.
        command.env_remove("LD_LIBRARY_PATH");
        command.args(self.args).stdin(File::open(input)?);
        Ok(command)
    }
}

/// A program and its input.
pub type Run<'a> = (&'a Program, &'a Path);

/// Each run's median time. They take turns, so that drift affects all alike.
pub fn median_seconds<const N: usize>(runs: [Run; N], rounds: usize) -> Result<[f64; N]> {
    let mut times = runs.map(|_| Vec::new());
    for _ in 0..rounds {
        for ((program, input), times) in runs.iter().zip(&mut times) {
            times.push(program.seconds(input)?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    }))
}

fn succeed(command: &mut Command) -> Result<std::process::Output> {
    let output = command
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed:\n{complaint}");
    Ok(output)
}
