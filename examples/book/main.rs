//! Writes a book of Sudoku puzzles and their answers, as SVG pages to print.
//!
//! ```text
//! cargo run --release --example book -- book --count 24 --level hard --paper letter
//! cargo run --release --example book -- book --variant classic,killer,samurai --level easy,hard --paper 6x9in
//! ```

mod chapters;
#[path = "../common/mod.rs"]
mod common;
mod lengths;

use chapters::Chapter;
use clap::Parser;
use common::language::Language;
use common::recipe::{Recipe, Style};
use puzzlery::sudoku::{Length, NoRoom, Page, Picture};
use std::io::{self, Write};
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::process::ExitCode;

/// The smallest type that prints well, in points.
const SMALLEST: f64 = 6.0;
/// With more, they are too small to write in.
const CELLS_ON_A_PAGE: usize = 6 * 12 * 12;

/// Writes pages of puzzles, puzzles-001.svg and so on, and their key, answers-001.svg and so on.
#[derive(Parser)]
struct Arguments {
    /// Where the pages go; files of the same names are replaced
    folder: PathBuf,
    /// Takes the puzzles from this file, in any format, and makes none; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "count", "edition", "ratings", "level", "variant", "clues", "size", "cage_cells"])]
    from: Option<PathBuf>,
    /// A4, letter, or a width and a height such as 148x210mm or 6x9in
    #[arg(long, default_value = "a4", value_parser = lengths::paper)]
    paper: [Length; 2],
    /// One length such as 12mm, or four with commas: top, outer, bottom and inner
    #[arg(long, value_parser = lengths::margins)]
    margins: Option<[Length; 4]>,
    /// Text to go beside each page's number
    #[arg(long)]
    footer: Option<String>,
    /// The most puzzles on a page: by default 6, or fewer of a large board. Answers go twice as many. There
    /// are fewer of either where their text would be too small
    #[arg(long)]
    per_page: Option<NonZeroU8>,
    /// The same seed and settings always give the same puzzles
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many puzzles to make
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    count: u64,
    #[command(flatten)]
    notation: common::Notation,
    #[command(flatten)]
    recipe: Recipe,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    language: Language,
}

fn main() -> ExitCode {
    common::exit_code(write_book(&Arguments::parse()))
}

/// Odd pages are bound on the left, and even ones on the right.
fn page(arguments: &Arguments, pictures: &[Picture], folio: usize) -> Result<Page, NoRoom> {
    let [width, height] = arguments.paper;
    let footer = arguments.footer.iter().map(|text| format!("{text} · "));
    let page = Page::of_size(width, height, pictures.to_vec())?
        .with_footer(&format!("{}{folio}", String::from_iter(footer)));
    match arguments.margins {
        Some([top, outer, bottom, inner]) if folio.is_multiple_of(2) => {
            page.with_margins([top, inner, bottom, outer])
        }
        Some(margins) => page.with_margins(margins),
        None => Ok(page),
    }
}

/// The puzzles of a chapter, or their answers.
struct Section {
    name: String,
    heading: String,
    pictures: Vec<Picture>,
    most_on_a_page: u8,
}

impl Section {
    /// The puzzles, and then the answers.
    fn both(arguments: &Arguments, chapter: &Chapter) -> io::Result<[Section; 2]> {
        let (language, rules) = (&arguments.language, chapter.puzzles[0].1.rules());
        let roomy = (CELLS_ON_A_PAGE / (usize::from(rules.height()) * usize::from(rules.width())))
            .clamp(1, 6);
        let per_page = arguments.per_page.map_or(roomy as u8, NonZeroU8::get);
        let (mut questions, mut answers) = (Vec::new(), Vec::new());
        for (title, puzzle) in &chapter.puzzles {
            let picture = language
                .picture(puzzle)
                .with_alphabet(arguments.notation.alphabet.unwrap_or_default());
            let picture = arguments.style.apply(picture).with_title(title);
            questions.push(picture.clone());
            answers.push(picture.with_entries(&puzzle.solve().map_err(io::Error::other)?));
        }
        let Chapter { name, rules, .. } = chapter;
        let key = [language.pick("Answers", "答案"), name].join(if name.is_empty() {
            ""
        } else {
            language.pick(": ", "：")
        });
        Ok([
            Section {
                name: name.clone(),
                heading: format!("{name}\n{rules}"),
                pictures: questions,
                most_on_a_page: per_page,
            },
            Section {
                name: key.clone(),
                heading: key,
                pictures: answers,
                most_on_a_page: per_page.saturating_mul(2),
            },
        ])
    }

    /// With as many pictures on each as leave all text large enough. `before` pages come before them.
    fn pages(&self, arguments: &Arguments, before: usize) -> io::Result<Vec<Page>> {
        let mut smallest = 0.0;
        'slots: for slots in (1..=self.most_on_a_page).rev() {
            let mut pages = Vec::new();
            for (folio, pictures) in (before + 1..).zip(self.pictures.chunks(slots.into())) {
                let page = page(arguments, pictures, folio)
                    .map_err(io::Error::other)?
                    .with_heading(&self.heading)
                    .with_slots(slots);
                smallest = page.smallest_type();
                if smallest < SMALLEST {
                    continue 'slots;
                }
                pages.push(page);
            }
            return Ok(pages);
        }
        Err(io::Error::other(format!(
            "the puzzles of {:?} do not fit this paper: even one on a page has text of {:.1} pt, and print needs {SMALLEST}",
            self.name,
            (smallest * 10.0).floor() / 10.0
        )))
    }
}

fn write_book(arguments: &Arguments) -> io::Result<ExitCode> {
    // A page with no room is refused before any puzzle is made.
    page(arguments, &[], 1).map_err(io::Error::other)?;
    let (chapters, any_bad) = match &arguments.from {
        Some(path) => chapters::read(arguments, path)?,
        None => {
            if arguments.count < arguments.recipe.round() {
                let chapters = arguments.recipe.round();
                writeln!(
                    io::stderr(),
                    "some chapters are left out: all {chapters} need --count {chapters} or more"
                )?;
            }
            // One puzzle of each chapter shows whether it can be made and printed, before the long work.
            for sample in
                chapters::generated(arguments, arguments.count.min(arguments.recipe.round()))?
            {
                Section::both(arguments, &sample)?[0].pages(arguments, 0)?;
            }
            (chapters::generated(arguments, arguments.count)?, false)
        }
    };
    let sections = chapters
        .iter()
        .map(|chapter| Section::both(arguments, chapter))
        .collect::<io::Result<Vec<_>>>()?;
    let mut pages = Vec::new();
    for (part, name) in ["puzzles", "answers"].into_iter().enumerate() {
        let mut names = (1..).map(|number| format!("{name}-{number:03}.svg"));
        for both in &sections {
            let own = both[part].pages(arguments, pages.len())?;
            pages.extend(own.into_iter().zip(&mut names));
        }
        if let Some(next) = names
            .next()
            .filter(|next| arguments.folder.join(next).exists())
        {
            writeln!(
                io::stderr(),
                "{next} and any later {name} are left from another book: remove them before printing"
            )?;
        }
    }
    for (page, name) in pages {
        common::save(&arguments.folder, &name, page)?;
    }
    writeln!(
        io::stdout(),
        "The pages are in {}",
        arguments.folder.display()
    )?;
    Ok(ExitCode::from(u8::from(any_bad)))
}
