//! Solves a Sudoku as a player would, explains each step, and grades it.
//!
//! ```text
//! cargo run --release --example explain
//! cargo run --release --example explain -- 000000208920004000000208071036000000000709000000000640860401000000900027209000000
//! ```

mod common;

use clap::Parser;
use puzzlery::sudoku::Grid;
use std::io::{self, Write};
use std::process::ExitCode;

const PUZZLE: &str =
    ".3..72....6....3..5....9..6..4...9.31....34....65.....7......1.....87...9.24..75.";

/// Solves a Sudoku as a player would, explains each step, and grades it.
#[derive(Parser)]
struct Arguments {
    /// 81 cells, with `.` or `0` for a blank; by default a built-in puzzle
    #[arg(default_value = PUZZLE, hide_default_value = true)]
    puzzle: Grid,
}

fn main() -> ExitCode {
    common::exit_code(explain(&Arguments::parse().puzzle))
}

fn explain(puzzle: &Grid) -> io::Result<ExitCode> {
    // Only a puzzle with one solution has a grade, so the steps below may assume that.
    let grade = puzzle.grade().map_err(io::Error::other)?;
    let mut out = io::stdout().lock();
    writeln!(out, "{puzzle:#}\n")?;

    let mut steps = puzzle.solve_by_elimination().assuming_unique();
    for (number, step) in (1..).zip(&mut steps) {
        let (rating, technique) = (step.rating(), step.technique());
        writeln!(out, "{number:3}. [{rating} {technique}] {step}")?;
    }
    writeln!(out, "\n{:#}\n", steps.marks())?;

    write!(out, "Grade: {}", grade.difficulty())?;
    match (grade.rating(), grade.hardest()) {
        (Some(rating), Some(technique)) => writeln!(out, ", {rating} ({technique})")?,
        (Some(_), None) => writeln!(out, ", already solved")?,
        (None, _) => writeln!(out, ", beyond these techniques")?,
    }
    Ok(ExitCode::SUCCESS)
}
