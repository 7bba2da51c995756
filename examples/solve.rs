//! Solves a file of Sudoku puzzles on every core, or explains a built-in one.
//!
//! ```text
//! cargo run --release --example solve
//! cargo run --release --example solve -- puzzles.txt > solutions.txt
//! ```

mod common;

use clap::Parser;
use common::{Input, Line};
use puzzlery::sudoku::{Grid, SolveError, solve_batch};
use rayon::prelude::*;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

const PUZZLE: &str =
    "200000690050003000170009405003025018000040000720380500502600041000500070067000003";

/// Lines that a thread takes at a time.
const BATCH_LINES: usize = 512;

/// Solves Sudoku puzzles. With no file, explains a built-in one step by step.
///
/// Writes a line for each puzzle, in order: its solution, `unsolvable`, `ambiguous`, or `invalid`
/// if it cannot be read. Blank lines and `#` comments are skipped. Fails if any line was invalid.
#[derive(Parser)]
struct Arguments {
    /// A file of one puzzle a line, with `.` or `0` for a blank; `-` is standard input
    file: Option<PathBuf>,
}

fn main() -> ExitCode {
    common::exit_code(match Arguments::parse().file {
        Some(path) => solve_file(&path),
        None => explain(),
    })
}

fn explain() -> io::Result<ExitCode> {
    let puzzle: Grid = PUZZLE.parse().map_err(io::Error::other)?;
    let mut out = io::stdout().lock();
    writeln!(out, "{puzzle:#}\n")?;
    let mut steps = puzzle.solve_by_elimination();
    for (number, step) in (1..).zip(&mut steps) {
        writeln!(out, "{number:2}. {step}")?;
    }
    writeln!(out, "\n{:#}", steps.marks().grid())?;
    Ok(ExitCode::SUCCESS)
}

fn solve_file(path: &Path) -> io::Result<ExitCode> {
    let mut input = Input::open(path)?;
    let start = Instant::now();
    let (mut total, mut solved, mut invalid) = (0, 0, 0);
    while let Some(chunk) = input.next_chunk()? {
        let batches = chunk.par_chunks(BATCH_LINES);
        let reports: Vec<Report> = batches.map(solve_lines).collect::<io::Result<_>>()?;
        total += chunk.len() as u64;
        input.progress.suspend(|| {
            reports.iter().try_for_each(|report| {
                solved += report.solved;
                invalid += report.invalid;
                io::stdout().write_all(&report.answers)?;
                io::stderr().write_all(&report.complaints)
            })
        })?;
    }
    input.progress.finish_and_clear();

    let elapsed = start.elapsed();
    let rate = total as f64 / elapsed.as_secs_f64();
    writeln!(
        io::stderr(),
        "solved {solved} of {total} puzzles in {elapsed:.1?} ({rate:.0} puzzles/s)"
    )?;
    Ok(ExitCode::from(u8::from(invalid > 0)))
}

/// What a batch has to say, already as text, so that one thread can write for all.
#[derive(Default)]
struct Report {
    answers: Vec<u8>,
    complaints: Vec<u8>,
    solved: u64,
    invalid: u64,
}

fn solve_lines(lines: &[Line]) -> io::Result<Report> {
    let parsed: Vec<_> = lines.iter().map(Line::grid).collect();
    let grids: Vec<Grid> = parsed.iter().flatten().cloned().collect();
    let mut results = solve_batch(&grids).into_iter();

    let mut report = Report::default();
    for (line, parsed) in lines.iter().zip(parsed) {
        match parsed.map(|_| results.next().expect("each grid has a result")) {
            Ok(Ok(solution)) => {
                report.solved += 1;
                writeln!(report.answers, "{solution}")?;
            }
            Ok(Err(error)) => {
                let verdict = match error {
                    SolveError::MultipleSolutions => "ambiguous",
                    _ => "unsolvable",
                };
                writeln!(report.answers, "{verdict}")?;
                writeln!(report.complaints, "line {}: {error}", line.number)?;
            }
            Err(message) => {
                report.invalid += 1;
                writeln!(report.answers, "invalid")?;
                writeln!(report.complaints, "{message}")?;
            }
        }
    }
    Ok(report)
}
