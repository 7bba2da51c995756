//! Solves a file of Sudoku puzzles on every core, or explains a built-in one.
//!
//! ```text
//! cargo run --release --example solve
//! cargo run --release --example solve -- puzzles.txt > solutions.txt
//! ```

mod common;

use clap::Parser;
use puzzlery::sudoku::{
    Alphabet, Grid, ParseErrorKind, ReadError, Record, SolveError, solve_batch,
};
use rayon::prelude::*;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Instant;
use std::{iter, thread};

const PUZZLE: &str =
    "200000690050003000170009405003025018000040000720380500502600041000500070067000003";

/// The most puzzles that a thread takes at a time. `solve_batch` is fastest on thousands.
const BATCH: usize = 4096;

/// Solves Sudoku puzzles. With no file, explains a built-in one step by step.
///
/// Writes a line for each puzzle, in order: its solution, `unsolvable`, `ambiguous`, or `invalid`
/// if it cannot be read. Fails if any was invalid.
#[derive(Parser)]
struct Arguments {
    /// A file of puzzles, in any format, `-` for standard input, or one puzzle: its cells, a link or a code
    file: Option<PathBuf>,
    #[command(flatten)]
    notation: common::Notation,
}

fn main() -> ExitCode {
    let Arguments { file, notation } = Arguments::parse();
    common::exit_code(match file {
        Some(path) => solve_file(&path, &notation),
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

fn verdict(error: &SolveError) -> &'static str {
    match error {
        SolveError::MultipleSolutions => "ambiguous",
        _ => "unsolvable",
    }
}

fn solve_file(path: &Path, notation: &common::Notation) -> io::Result<ExitCode> {
    let (source, length) = common::open(path)?;
    let (progress, start) = (common::progress_bar(length), Instant::now());
    let mut records = notation.read(progress.wrap_read(source))?;
    let alphabet = notation.alphabet;
    // Two batches for each thread, so that one that is slow holds up the others less.
    let batches = 2 * rayon::current_num_threads();
    // Reading has its own thread, so that whoever sends one puzzle and waits gets its answer.
    let (sender, receiver) = mpsc::sync_channel(batches * BATCH);
    thread::spawn(move || records.try_for_each(|record| sender.send(record).ok()));

    let (mut total, mut solved, mut invalid) = (0, 0, 0);
    for first in &receiver {
        let chunk: Vec<_> = iter::once(first)
            .chain(receiver.try_iter())
            .take(batches * BATCH)
            .collect();
        let reports: Vec<Report> = chunk
            .par_chunks(chunk.len().div_ceil(batches))
            .map(|records| solve_records(records, alphabet))
            .collect::<io::Result<_>>()?;
        total += chunk
            .iter()
            .filter(|record| !record.as_ref().is_err_and(is_encoding))
            .count() as u64;
        progress.suspend(|| {
            reports.iter().try_for_each(|report| {
                solved += report.solved;
                invalid += report.invalid;
                io::stdout().write_all(&report.answers)?;
                io::stderr().write_all(&report.complaints)
            })
        })?;
    }
    progress.finish_and_clear();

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

fn is_encoding(error: &ReadError) -> bool {
    matches!(error, ReadError::Parse(error) if matches!(error.kind(), ParseErrorKind::Encoding { .. }))
}

fn solve_records(
    records: &[Result<Record, ReadError>],
    alphabet: Option<Alphabet>,
) -> io::Result<Report> {
    let grids: Vec<Grid> = records
        .iter()
        .flatten()
        .map(Record::grid)
        .cloned()
        .collect();
    let mut results = solve_batch(&grids).into_iter();

    let mut report = Report::default();
    for record in records {
        match record
            .as_ref()
            .map(|record| (record, results.next().expect("each grid has a result")))
        {
            Ok((_, Ok(solution))) => {
                report.solved += 1;
                match alphabet {
                    Some(alphabet) => {
                        writeln!(report.answers, "{}", solution.written_in(alphabet))?
                    }
                    None => writeln!(report.answers, "{solution}")?,
                }
            }
            Ok((record, Err(error))) => {
                writeln!(report.answers, "{}", verdict(&error))?;
                writeln!(report.complaints, "line {}: {error}", record.line())?;
            }
            Err(error) => {
                report.invalid += 1;
                // Bad bytes are a fault of a line, which may be only a title, so they take no answer's place.
                if !is_encoding(error) {
                    writeln!(report.answers, "invalid")?;
                }
                writeln!(report.complaints, "{}", common::complaint(error))?;
            }
        }
    }
    Ok(report)
}
