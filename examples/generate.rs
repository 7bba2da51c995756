//! Generates Sudoku puzzles on every core, one a line, in the order of their indices.
//!
//! ```text
//! cargo run --release --example generate -- --seed 7 --level hard --indices 0..1000
//! cargo run --release --example generate -- --practice w-wing --pictures lessons
//! cargo run --release --features fpuzzles --example generate -- --variant killer --level hard
//! ```
//!
//! Machines that take different indices of one seed share a job, and their outputs concatenate.

mod common;

use clap::Parser;
use common::recipe::{Recipe, Style};

use puzzlery::sudoku::{Generator, Grid, Picture, Rules, Symmetry, Technique};

use std::ops::Range;
use std::path::PathBuf;
use std::process::ExitCode;

/// Generates puzzles with exactly one solution. Fails at the first index that has none.
///
/// Digits alone cannot state a variant. For one, pass --pictures, or build with `--features fpuzzles,serde`.
#[derive(Parser)]
struct Arguments {
    /// The same seed and settings always give the same puzzles
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Which puzzles to make: from the first index, up to but not including the second
    #[arg(long, default_value = "0..10", value_parser = indices)]
    indices: Range<u64>,
    /// The height and width of a box
    #[arg(long, default_value = "3x3", value_parser = common::boxes)]
    boxes: Rules,
    /// The symmetry of the givens, such as rotational
    #[arg(long, default_value_t)]
    symmetry: Symmetry,
    /// A technique that the hints must show, with none harder, such as x-wing
    #[arg(long)]
    technique: Option<Technique>,
    /// How long to look for rare settings
    #[arg(long, default_value_t = Generator::DEFAULT_WORK_LIMIT)]
    work_limit: u64,
    #[command(flatten)]
    recipe: Recipe,
    /// Adds to each line, after tabs, the marks on which this technique comes next, and its step
    #[arg(long, value_name = "TECHNIQUE")]
    practice: Option<Technique>,
    /// Also draws each puzzle in this folder, as 0.svg and so on; files of the same names are replaced
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
    #[command(flatten)]
    style: Style,
}

fn indices(text: &str) -> Result<Range<u64>, &'static str> {
    let ends = text.split_once("..");
    let range = ends.and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?));
    range
        .filter(|range| range.start <= range.end)
        .ok_or("expected a range, such as 1000..2000")
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut generator = Generator::new(arguments.seed)
        .with_symmetry(arguments.symmetry)
        .with_work_limit(arguments.work_limit);
    if let Some(technique) = arguments.technique {
        generator = generator.with_technique(technique);
    }
    let (indices, count) = (
        arguments.indices.clone(),
        arguments.indices.end - arguments.indices.start,
    );
    let line = |index| {
        make(&generator, &arguments, index)
            .map_err(|error| format!("index {index}: {error}").into())
    };
    common::exit_code(common::write_in_order(indices, count, line).map(|_| ExitCode::SUCCESS))
}

/// The line for an index. Its picture is saved on the way.
fn make(
    generator: &Generator,
    arguments: &Arguments,
    index: u64,
) -> Result<String, common::Failure> {
    let generator = arguments
        .recipe
        .apply(generator.clone(), &arguments.boxes, index)?;
    let practice = arguments
        .practice
        .map(|technique| generator.practice(technique, index))
        .transpose()?;
    let puzzle = practice.as_ref().map_or_else(
        || generator.generate(index),
        |made| Ok(made.puzzle().clone()),
    )?;
    let advice = "digits alone would lose the variant: pass `--pictures`, or build with `--features fpuzzles,serde` for links and JSON";
    let is_plain = [&arguments.boxes, &Rules::samurai()].contains(&puzzle.rules());
    let line = if is_plain {
        Some(puzzle.to_string())
    } else {
        with_its_rules(&puzzle)
    };
    let mut line = line
        .or(arguments
            .pictures
            .as_ref()
            .map(|_| "see the picture".into()))
        .ok_or(advice)?;
    let mut picture = Picture::new(&puzzle);
    if let Some(practice) = practice {
        // A chain has a line for each link, and a row must stay one line.
        let step = practice.step().to_string();
        let step = Vec::from_iter(step.split_whitespace()).join(" ");
        line += &format!("\t{}\t{step}", practice.marks());
        picture = picture
            .with_marks(practice.marks())
            .with_step(practice.step());
    }
    if let Some(folder) = &arguments.pictures {
        common::save(
            folder,
            &format!("{index}.svg"),
            arguments.style.apply(picture),
        )?;
    }
    Ok(line)
}

/// A link if one can say them, or else the stored form.
fn with_its_rules(_puzzle: &Grid) -> Option<String> {
    let text = None;
    #[cfg(feature = "fpuzzles")]
    let text = text.or(puzzlery::sudoku::fpuzzles::Puzzle::new(_puzzle)
        .to_link()
        .ok());
    #[cfg(feature = "serde")]
    let text = text.or_else(|| serde_json::to_string(_puzzle).ok());
    text
}
