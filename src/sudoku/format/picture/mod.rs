//! Grids as SVG.
//!
//! The output is shapes and text with presentation attributes. It has no ids, style sheets or
//! markers, so pictures cannot clash in one document, and small renderers draw them as browsers do.

mod badges;
mod board;
mod digits;
mod layout;
mod links;
mod outline;
mod page;
mod palette;
mod scene;
mod svg;
mod title;

pub use page::{Page, Paper};

use crate::sudoku::board::{Grid, PencilMarks};
use crate::sudoku::logic::Step;
use alloc::string::String;
use core::fmt;
use layout::Layout;
use scene::Scene;
use svg::{Escaped, FONTS, NAMESPACE, Number};
use title::Title;

/// A drawing of a grid, under any rules. Prints as a standalone SVG document.
///
/// Marks and entries of another size than the grid are left out, as is any part of a step that
/// does not fit it.
///
/// ```
/// use puzzlery::sudoku::{Generator, PencilMarks, Picture};
///
/// let puzzle = Generator::new(7).generate(0)?;
/// let marks = PencilMarks::from(&puzzle);
/// let step = marks.solve_by_elimination().next().unwrap();
/// let picture = Picture::new(&puzzle).with_marks(&marks).with_step(&step);
/// assert!(picture.with_title("Where to start").to_string().starts_with("<svg"));
/// # Ok::<(), puzzlery::sudoku::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    givens: Grid,
    title: String,
    entries: Option<Grid>,
    marks: Option<PencilMarks>,
    step: Option<Step>,
}

impl Picture {
    /// The grid's rules, with its digits as the givens.
    pub fn new(grid: &Grid) -> Picture {
        Picture {
            givens: grid.clone(),
            title: String::new(),
            entries: None,
            marks: None,
            step: None,
        }
    }

    /// Writes plain text above the grid.
    ///
    /// A long title is set smaller and wrapped, and cut short after eight lines. The document's
    /// `<title>` holds all of it. Characters that XML forbids become U+FFFD.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Picture {
        self.title = title.into();
        self
    }

    /// Fills the blanks from another grid, such as the solution, in a lighter type than the givens.
    #[must_use]
    pub fn with_entries(mut self, entries: &Grid) -> Picture {
        self.entries = self.fits(entries).then(|| entries.clone());
        self
    }

    /// Shows the marks' placed digits as entries, and their candidates in the cells still open.
    #[must_use]
    pub fn with_marks(mut self, marks: &PencilMarks) -> Picture {
        self.marks = self.fits(marks.placed()).then(|| marks.clone());
        self
    }

    /// Shows a step and its evidence, and numbers the rows and columns.
    ///
    /// Pair it with the marks from before the step. Without marks, only the candidates that the
    /// step is about appear.
    #[must_use]
    pub fn with_step(mut self, step: &Step) -> Picture {
        self.step = Some(step.clone());
        self
    }

    fn fits(&self, grid: &Grid) -> bool {
        grid.rules().size() == self.givens.rules().size()
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawing = Drawing::new(self);
        let (width, height) = (Number(drawing.width()), Number(drawing.height()));
        drawing.write(
            f,
            format_args!(r#"xmlns="{NAMESPACE}" width="{width}" height="{height}""#),
        )
    }
}

/// A picture, measured and ready to be written.
struct Drawing<'a> {
    picture: &'a Picture,
    layout: Layout,
    title: Title,
}

impl Drawing<'_> {
    fn new(picture: &Picture) -> Drawing<'_> {
        let layout = Layout::new(picture.givens.rules(), picture.step.is_some());
        let title = Title::new(&picture.title, layout.side());
        Drawing {
            picture,
            layout,
            title,
        }
    }

    fn width(&self) -> f64 {
        self.layout.side() + 2.0 * self.layout.margin
    }

    fn height(&self) -> f64 {
        self.width() + self.title.height()
    }

    /// Writes an `<svg>` element, which `placing` gives its position and size.
    fn write(&self, f: &mut fmt::Formatter<'_>, placing: fmt::Arguments<'_>) -> fmt::Result {
        let (picture, layout) = (self.picture, &self.layout);
        let (rules, scene) = (picture.givens.rules(), Scene::new(picture));
        let top = -layout.margin - self.title.height();
        let [x, y, width, height] = [-layout.margin, top, self.width(), self.height()].map(Number);
        writeln!(
            f,
            r#"<svg {placing} viewBox="{x} {y} {width} {height}" role="img" font-family="{FONTS}" text-anchor="middle">"#
        )?;
        if !picture.title.is_empty() {
            writeln!(f, "<title>{}</title>", Escaped(&picture.title))?;
        }
        writeln!(
            f,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="white"/>"#
        )?;
        self.title.write(f, top)?;
        if picture.step.is_some() {
            board::coordinates(f, layout)?;
        }

        // From the back to the front.
        board::shading(f, rules, &scene)?;
        board::lines(f, rules, layout)?;
        board::frames(f, &scene)?;
        board::cages(f, rules)?;
        board::labels(f, layout)?;
        links::write(f, &scene, layout)?;
        digits::write(f, &scene, layout)?;
        badges::write(f, &scene, layout)?;
        writeln!(f, "</svg>")
    }
}
