//! Solves a Sudoku as a player would, explains each step, and grades it.
//!
//! ```text
//! cargo run --release --example explain
//! cargo run --release --example explain -- puzzles.sdk --pictures steps
//! cargo run --release --example explain -- 000000208920004000000208071036000000000709000000000640860401000000900027209000000
//! ```

mod common;

use clap::Parser;
use puzzlery::sudoku::{Grid, PencilMarks, Picture, Solver, Step, Strategy};
use std::io::{self, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const PUZZLE: &str =
    ".3..72....6....3..5....9..6..4...9.31....34....65.....7......1.....87...9.24..75.";

/// Solves a Sudoku as a player would, explains each step, and grades it.
#[derive(Parser)]
struct Arguments {
    /// A file of puzzles in any format, `-` for standard input, the cells of one puzzle, or an f-puzzles link
    #[arg(default_value = PUZZLE, hide_default_value = true)]
    puzzles: PathBuf,
    #[command(flatten)]
    notation: common::Notation,
    /// Take the steps that a player would, and not those of the rating scale
    #[arg(long)]
    player: bool,
    /// Also draw each step into this folder, as puzzle-1/step-001.svg and so on
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

fn main() -> ExitCode {
    common::exit_code(explain_all(&Arguments::parse()))
}

fn explain_all(arguments: &Arguments) -> io::Result<ExitCode> {
    let mut count = 0;
    let mut visit = |title: String, puzzle: Grid| {
        count += 1;
        let folder = arguments.pictures.as_ref();
        let folder = folder.map(|folder| folder.join(format!("puzzle-{count}")));
        explain(&title, &puzzle, arguments.player, folder.as_deref())
    };
    let text = arguments.puzzles.to_string_lossy();
    let is_cells = text.len() >= 16
        && text.matches(|symbol: char| !symbol.is_alphabetic()).count() > text.len() / 2;
    let source: Box<dyn Read> = match (
        common::linked(&arguments.puzzles),
        common::open(&arguments.puzzles),
    ) {
        (Some(Ok((title, puzzle))), _) => return visit(title, puzzle).map(|()| ExitCode::SUCCESS),
        (_, Err(_)) if is_cells && !text.contains("\"size\"") => Box::new(text.as_bytes()),
        (Some(Err(error)), _) => return Err(error),
        (None, opened) => opened?.0,
    };
    let any_bad = common::each_puzzle(arguments.notation.read(source)?, visit)?;
    Ok(ExitCode::from(u8::from(any_bad)))
}

fn has_clues(puzzle: &Grid) -> bool {
    !(puzzle.rules().cages().is_empty() && puzzle.rules().constraints().is_empty())
}

/// The steps of one strategy, and then of the next wherever that is stuck.
fn steps(puzzle: &Grid, is_for_player: bool) -> impl Iterator<Item = Step> {
    // The scale's chains do not run through cages and constraints, and the player's do. Nested
    // chains could take hours there.
    let has_clues = has_clues(puzzle);
    let scale = (!is_for_player).then(Strategy::explainer);
    let player = (is_for_player || has_clues).then(Strategy::player);
    let mut later = [scale, player, (!has_clues).then(Strategy::nested)]
        .into_iter()
        .flatten();
    let mut steps = puzzle
        .solve_by_elimination()
        .assuming_unique()
        .with_strategy(&Strategy::of(&[]));
    iter::from_fn(move || {
        steps.next().or_else(|| {
            later.find_map(|strategy| {
                steps = steps.clone().with_strategy(&strategy);
                steps.next()
            })
        })
    })
}

fn explain(
    title: &str,
    puzzle: &Grid,
    is_for_player: bool,
    folder: Option<&Path>,
) -> io::Result<()> {
    // Only a puzzle with one solution has a grade, so the steps below may assume that.
    let (mut solver, mut grade) = (Solver::new(), puzzle.grade().map_err(io::Error::other)?);
    if grade.rating().is_none() && !has_clues(puzzle) {
        solver = solver.with_strategy(&Strategy::nested());
        grade = solver.grade(puzzle).map_err(io::Error::other)?;
    }
    let opening = solver.opening(puzzle).map_err(io::Error::other)?;
    let level = solver.level(puzzle).map_err(io::Error::other)?;
    let (mut marks, mut out) = (PencilMarks::from(puzzle), io::stdout().lock());
    writeln!(out, "{title}\n{puzzle:#}\n")?;
    for (number, step) in (1..).zip(steps(puzzle, is_for_player)) {
        if let Some(folder) = folder {
            let picture = Picture::new(puzzle).with_marks(&marks).with_step(&step);
            let picture = picture.with_title(&format!(
                "{number}. {}",
                step.to_string().lines().next().unwrap_or_default()
            ));
            common::save(folder, &format!("step-{number:03}.svg"), picture)?;
        }
        let (rating, technique) = (step.rating(), step.technique());
        writeln!(out, "{number:3}. [{rating} {technique}] {step}")?;
        marks.apply(&step);
    }
    writeln!(out, "\n{marks:#}\n\nLevel: {level}\nGrade: {grade}")?;
    if let Some((placement, first)) = opening.first_placement().zip(opening.first_step()) {
        writeln!(
            out,
            "Up to the first placement: {placement}. First step: {first}."
        )?;
    }
    writeln!(out)
}
