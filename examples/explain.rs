//! Solves a Sudoku as a player would, explains each step, and grades it.
//!
//! ```text
//! cargo run --release --example explain
//! cargo run --release --example explain -- puzzles.sdk --pictures steps
//! cargo run --release --example explain -- 000000208920004000000208071036000000000709000000000640860401000000900027209000000
//! ```

mod common;

use clap::Parser;
use common::language::Language;
use puzzlery::Say;
use puzzlery::sudoku::{Grid, PencilMarks, Rating, Rules, Solver, Strategy};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const PUZZLE: &str =
    ".3..72....6....3..5....9..6..4...9.31....34....65.....7......1.....87...9.24..75.";

/// Solves a Sudoku as a player would, explains each step, and grades it.
#[derive(Parser)]
struct Arguments {
    /// A file of puzzles in any format, `-` for standard input, or one puzzle: its cells, a link or a code
    #[arg(default_value = PUZZLE, hide_default_value = true)]
    puzzles: PathBuf,
    #[command(flatten)]
    notation: common::Notation,
    /// Take the steps of the rating scale, and not those that a player would
    #[arg(long)]
    scale: bool,
    /// Also draw each step into this folder, as puzzle-1/step-001.svg and so on
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
    #[command(flatten)]
    language: Language,
}

fn main() -> ExitCode {
    common::exit_code(explain_all(&Arguments::parse()))
}

fn explain_all(arguments: &Arguments) -> io::Result<ExitCode> {
    let mut count = 0;
    let visit = |title: String, puzzle: Grid| {
        count += 1;
        let folder = arguments.pictures.as_ref();
        let folder = folder.map(|folder| folder.join(format!("puzzle-{count}")));
        explain(&title, &puzzle, arguments, folder.as_deref())
    };
    let (source, _) = common::open(&arguments.puzzles)?;
    let any_bad =
        common::each_puzzle(arguments.notation.read(source)?, &arguments.language, visit)?;
    Ok(ExitCode::from(u8::from(any_bad)))
}

fn explain(
    title: &str,
    puzzle: &Grid,
    arguments: &Arguments,
    folder: Option<&Path>,
) -> io::Result<()> {
    // Only a puzzle with one solution has a grade, so the steps below may assume that.
    let grade = puzzle.grade().map_err(io::Error::other)?;
    let opening = Solver::new().opening(puzzle).map_err(io::Error::other)?;
    let summary = puzzle.summary().map_err(io::Error::other)?;
    let mut steps = puzzle.solve_by_elimination().assuming_unique();
    if arguments.scale {
        // Nested chains could take hours under other rules.
        let is_classic = *puzzle.rules() == Rules::CLASSIC;
        steps = steps.with_strategy(&if is_classic {
            Strategy::nested()
        } else {
            Strategy::explainer()
        });
    }
    let (mut marks, mut out) = (PencilMarks::from(puzzle), io::stdout().lock());
    let language = &arguments.language;
    writeln!(out, "{title}\n{puzzle:#}\n")?;
    if *puzzle.rules() != Rules::CLASSIC {
        writeln!(out, "{}\n", language.say(&puzzle.rules().describe()))?;
    }
    for (number, step) in (1..).zip(steps) {
        let words = language.say(&step.message());
        if let Some(folder) = folder {
            let title = format!("{number}. {}", words.lines().next().unwrap_or_default());
            let picture = language.picture(puzzle).with_marks(&marks).with_step(&step);
            common::save(
                folder,
                &format!("step-{number:03}.svg"),
                picture.with_title(&title),
            )?;
        }
        let (rating, technique) = (step.rating(), language.say(&step.technique().message()));
        writeln!(
            out,
            "{number:3}. [{rating} {technique}] {}",
            words.replace('\n', "\n     ")
        )?;
        marks.apply(&step);
    }
    writeln!(out, "\n{marks:#}\n")?;
    let rating = |rating: Option<Rating>| rating.map(|rating| rating.to_string());
    for (label, value) in [
        (
            ("Level: ", "难度："),
            Some(language.say(&summary.level().message())),
        ),
        (("Score: ", "难度分："), Some(summary.score().to_string())),
        (("Grade: ", "评分："), Some(language.say(&grade.message()))),
        (
            ("Up to the first placement: ", "首次填数前："),
            rating(opening.first_placement()),
        ),
        (("First step: ", "第一步："), rating(opening.first_step())),
    ] {
        if let Some(value) = value {
            writeln!(out, "{}{value}", language.pick(label.0, label.1))?;
        }
    }
    writeln!(out)
}
