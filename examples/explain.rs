//! Solves a Sudoku as a player would, explains each step, and grades it.
//!
//! ```text
//! cargo run --release --example explain
//! cargo run --release --example explain -- --pictures steps
//! cargo run --release --example explain -- 000000208920004000000208071036000000000709000000000640860401000000900027209000000
//! ```

mod common;
#[path = "common/save.rs"]
mod save;

use clap::Parser;
use puzzlery::sudoku::{Grid, PencilMarks, Picture};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const PUZZLE: &str =
    ".3..72....6....3..5....9..6..4...9.31....34....65.....7......1.....87...9.24..75.";

/// Solves a Sudoku as a player would, explains each step, and grades it.
#[derive(Parser)]
struct Arguments {
    /// 81 cells, with `.` or `0` for a blank; by default a built-in puzzle
    #[arg(default_value = PUZZLE, hide_default_value = true)]
    puzzle: Grid,
    /// Also draw each step into this folder, as step-001.svg and so on
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { puzzle, pictures } = Arguments::parse();
    let drawn = pictures.map_or(Ok(()), |folder| draw(&puzzle, &folder));
    common::exit_code(drawn.and_then(|()| explain(&puzzle)))
}

/// Draws each step on the pencil marks from before it, under its sentence.
fn draw(puzzle: &Grid, folder: &Path) -> io::Result<()> {
    puzzle.solve().map_err(io::Error::other)?;
    let mut marks = PencilMarks::from(puzzle);
    for (number, step) in (1..).zip(puzzle.solve_by_elimination().assuming_unique()) {
        let picture = Picture::new(puzzle).with_marks(&marks).with_step(&step);
        let picture = picture.with_title(&format!("{number}. {step}"));
        save::save(folder, &format!("step-{number:03}.svg"), picture)?;
        marks.apply(&step);
    }
    Ok(())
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
