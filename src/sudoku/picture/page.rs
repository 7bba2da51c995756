//! Pictures on a sheet of paper, all equally wide and as large as they can be.
//!
//! Lengths are in tenths of a millimetre.

use super::drawing::Drawing;
use super::heading::Heading;
use super::svg::{FONTS, NAMESPACE, Number};
use super::title::{Title, WIDEST};
use super::{Length, Paint, Palette, Paper, Picture};
use crate::display::displayed_as;
use alloc::{string::String, vec::Vec};
use core::fmt;

/// The margin unless one is set, in millimetres, and the most of the shorter side that it takes.
const MARGIN: f64 = 15.0;
const MARGIN_SHARE: f64 = 0.1;
/// The least width and height within the margins.
const LEAST_ROOM: f64 = 100.0;
/// The least space between pictures, as a share of their width.
const GAP: f64 = 0.08;
/// The height for which a fixed slot is made, in widths: a grid, and a title of one line.
const SLOT_SHAPE: f64 = 1.08;
/// A heading or a footer is set as a title of this width, at most.
const TEXT_WIDTH: f64 = 1250.0;

/// A [`Page`] is too small, or its margins are too wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NoRoom;

impl core::error::Error for NoRoom {}

displayed_as! { NoRoom:
    _ => ("the page leaves less than 10 mm across or down within its margins"),
}

/// Pictures on one sheet of paper. Prints as a standalone SVG document of the paper's real size.
///
/// ```
/// use puzzlery::sudoku::{Grid, Page, Paper, Picture, Rules};
///
/// let puzzle = Grid::parse(&Rules::boxes(2, 2)?, "1.....2..3.....4")?;
/// let answer = Picture::new(&puzzle).with_entries(&puzzle.solve()?);
/// let page = Page::new(Paper::A4, [Picture::new(&puzzle), answer]);
/// assert!(page.to_string().contains(r#"width="210mm" height="297mm""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Page {
    size: [Length; 2],
    margins: [Length; 4],
    heading: String,
    footer: String,
    slots: Option<usize>,
    pictures: Vec<Picture>,
}

impl Page {
    /// Lays out any number of pictures in reading order, in as many columns as make them largest.
    /// The page has the background of the first.
    pub fn new(paper: Paper, pictures: impl IntoIterator<Item = Picture>) -> Page {
        Page::unchecked(paper.size(), pictures.into_iter().collect())
    }

    /// Like [`new`](Page::new), on paper of any size.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Length, Page, Picture, Rules};
    ///
    /// let picture = Picture::new(&Grid::empty(&Rules::CLASSIC));
    /// let page = Page::of_size(Length::inches(6.0), Length::inches(9.0), [picture])?
    ///     .with_margins([12.0, 12.0, 12.0, 20.0].map(Length::millimetres))?
    ///     .with_slots(2)
    ///     .with_footer("Page 1");
    /// assert!(page.to_string().contains(r#"width="152.4mm" height="228.6mm""#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is too small for a picture.
    pub fn of_size(
        width: Length,
        height: Length,
        pictures: impl IntoIterator<Item = Picture>,
    ) -> Result<Page, NoRoom> {
        Page::unchecked([width, height], pictures.into_iter().collect()).checked()
    }

    /// Sets the top, right, bottom and left margins. Without this they are 15 mm, or a tenth of the
    /// shorter side if that is less.
    ///
    /// # Errors
    ///
    /// If they leave no room for a picture.
    pub fn with_margins(mut self, margins: [Length; 4]) -> Result<Page, NoRoom> {
        self.margins = margins;
        self.checked()
    }

    /// Writes plain text above the pictures. Its first line is a title, and each other a paragraph, such as a rule.
    #[must_use]
    pub fn with_heading(mut self, heading: &str) -> Page {
        self.heading = heading.into();
        self
    }

    /// The size of the smallest text on the page, in points. Print needs about 6, which fewer pictures may give.
    /// It is infinite if there is no text.
    pub fn smallest_type(&self) -> f64 {
        const POINTS_IN_A_TENTH: f64 = 72.0 / 254.0;
        let has_text = !self.heading.is_empty() || !self.footer.is_empty();
        let own = has_text.then(|| self.text_width() / WIDEST);
        let sizes = self
            .placed()
            .into_iter()
            .map(|(drawing, [_, _, width])| drawing.smallest_type() * width);
        sizes.chain(own).fold(f64::INFINITY, f64::min) * POINTS_IN_A_TENTH
    }

    /// Writes plain text below the pictures, within the margins. It is fitted as a title is.
    #[must_use]
    pub fn with_footer(mut self, footer: &str) -> Page {
        self.footer = footer.into();
        self
    }

    /// Divides the page into so many equal slots, or one for each picture if there are more. Pictures
    /// then have the same places and size on every page of a book, however few the last one has.
    /// One that a key or a long title makes too tall for its slot shrinks.
    #[must_use]
    pub fn with_slots(mut self, slots: u8) -> Page {
        self.slots = Some(self.pictures.len().max(slots.into()));
        self
    }

    fn unchecked(size: [Length; 2], pictures: Vec<Picture>) -> Page {
        let shorter = size[0].min(size[1]).tenths() / 10.0;
        let margins = [Length::millimetres(MARGIN.min(MARGIN_SHARE * shorter)); 4];
        Page {
            size,
            margins,
            heading: String::new(),
            footer: String::new(),
            slots: None,
            pictures,
        }
    }

    fn checked(self) -> Result<Page, NoRoom> {
        let has_room = self.room().iter().all(|&length| length >= LEAST_ROOM);
        has_room.then_some(self).ok_or(NoRoom)
    }

    /// The width and the height within the margins.
    fn room(&self) -> [f64; 2] {
        let [width, height] = self.size.map(Length::tenths);
        let [top, right, bottom, left] = self.margins.map(Length::tenths);
        [width - left - right, height - top - bottom]
    }

    fn text_width(&self) -> f64 {
        self.room().into_iter().fold(TEXT_WIDTH, f64::min)
    }

    fn texts(&self) -> (Heading, Title) {
        (
            Heading::new(&self.heading, self.text_width()),
            Title::small(&self.footer, self.text_width()),
        )
    }

    /// Each picture, with its left edge, its top and its width.
    fn placed(&self) -> Vec<(Drawing<'_>, [f64; 3])> {
        let (drawings, mut places) = (
            Vec::from_iter(self.pictures.iter().map(Drawing::new)),
            Vec::new(),
        );
        let ([top, _, _, left], [across, down]) = (self.margins.map(Length::tenths), self.room());
        let (heading, footer) = self.texts();
        let (top, down) = (
            top + heading.height(),
            (down - heading.height() - footer.height()).max(1.0),
        );
        // Heights are in widths. The grids of a row stand level, however long their titles.
        let shape = |drawing: &Drawing| drawing.height() / drawing.width();
        let head = |drawing: &Drawing| drawing.headroom() / drawing.width();
        let headroom = |row: &[Drawing]| row.iter().map(head).fold(0.0, f64::max);
        let extent = |row: &[Drawing]| {
            headroom(row)
                + row
                    .iter()
                    .map(|own| shape(own) - head(own))
                    .fold(1.0, f64::max)
        };
        let (count, tallest) = self
            .slots
            .map_or((drawings.len(), extent(&drawings)), |slots| {
                (slots, SLOT_SHAPE)
            });

        let rows = |columns| count.div_ceil(columns);
        let widest = |columns| fit(across, columns, 1.0).min(fit(down, rows(columns), tallest));
        let best = (1..=count).max_by(|&a, &b| widest(a).total_cmp(&widest(b)));
        let columns = best.unwrap_or(1);
        let (side, gap) = (widest(columns), GAP * widest(columns));
        for (row, drawings) in drawings.chunks(columns).enumerate() {
            let (start, spare) = place(down, rows(columns), side * tallest, gap, row);
            for (column, drawing) in drawings.iter().enumerate() {
                // A picture that is taller than its slot takes the spare room below, and then shrinks.
                let own = headroom(drawings) - head(drawing) + shape(drawing);
                let width = side.min((side * tallest + spare) / own);
                let x = left + place(across, columns, side, gap, column).0 + (side - width) / 2.0;
                let y = top + start + width * (headroom(drawings) - head(drawing));
                places.push([x, y, width]);
            }
        }
        drawings.into_iter().zip(places).collect()
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = self.size.map(Length::tenths);
        let [real_width, real_height] = [width, height].map(|length| Number(length / 10.0));
        writeln!(
            f,
            r#"<svg xmlns="{NAMESPACE}" width="{real_width}mm" height="{real_height}mm" viewBox="0 0 {width} {height}">"#
        )?;
        let palette = self
            .pictures
            .first()
            .map_or_else(Palette::light, |first| first.palette.clone());
        let paper = palette.of(Paint::Paper);
        writeln!(
            f,
            r#"<rect width="{width}" height="{height}" fill="{paper}"/>"#
        )?;

        let ([top, _, _, left], [across, down]) = (self.margins.map(Length::tenths), self.room());
        for (drawing, [x, y, width]) in self.placed() {
            let [x, y, width, height] =
                [x, y, width, width * (drawing.height() / drawing.width())].map(Number);
            drawing.write(
                f,
                format_args!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#),
            )?;
        }
        let (heading, footer) = self.texts();
        if heading.height() + footer.height() > 0.0 {
            let x = Number(left + (across - self.text_width()) / 2.0);
            writeln!(
                f,
                r#"<g transform="translate({x})" font-family="{FONTS}" text-anchor="middle">"#
            )?;
            heading.write(f, top, palette.of(Paint::Ink))?;
            footer.write(f, top + down - footer.height(), palette.of(Paint::Pencil))?;
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</svg>")
    }
}

/// The width at which `count` pictures, each `extent` widths long, fill a length.
fn fit(length: f64, count: usize, extent: f64) -> f64 {
    length / (count as f64 * (extent + GAP) - GAP)
}

/// Where one of `count` pictures starts when the room to spare is shared out around them, and that share.
fn place(length: f64, count: usize, extent: f64, gap: f64, index: usize) -> (f64, f64) {
    let spare = (length + gap - count as f64 * (extent + gap)) / (count + 1) as f64;
    (spare + index as f64 * (extent + gap + spare), spare)
}
