//! The little of SVG's syntax that pictures use.
//!
//! Coordinates come from arithmetic and square roots alone, which round alike on every processor.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display, Formatter, Write};
use core::ops::{Add, Mul, Sub};

pub const NAMESPACE: &str = "http://www.w3.org/2000/svg";
pub const FONTS: &str = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";

/// Prints to a tenth, without a trailing `.0`.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", libm::round(self.0 * 10.0) / 10.0 + 0.0)
    }
}

/// A position or an offset: rightwards, then downwards.
#[derive(Clone, Copy, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn length(self) -> f64 {
        libm::sqrt(self.0 * self.0 + self.1 * self.1)
    }

    /// The same direction at a length of 1. The caller passes no zero.
    pub fn unit(self) -> Point {
        self * (1.0 / self.length())
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Point {
        Point(-self.1, self.0)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point(self.0 * factor, self.1 * factor)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.0), Number(self.1))
    }
}

/// Prints any text as the content of an element, or of an attribute in double quotes.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            // A parser would rewrite a bare line end.
            '\t' | '\n' | '\r' => write!(f, "&#{};", u32::from(character)),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}

/// Writes some elements as a named group that shares a style, or nothing if there are none.
pub fn layer(f: &mut Formatter<'_>, name: &str, style: &str, elements: &[String]) -> fmt::Result {
    if elements.is_empty() {
        return Ok(());
    }
    let elements = elements.join("\n");
    writeln!(f, "<g class=\"sudoku-{name}\" {style}>\n{elements}\n</g>")
}

/// The style of shapes.
pub fn paint(fill: &str, stroke: &str, width: f64) -> String {
    let width = Number(width);
    format!(r#"fill="{fill}" stroke="{stroke}" stroke-width="{width}""#)
}

/// The style of lines that are broken into dashes.
pub fn dashed(style: &str, dash: f64, gap: f64) -> String {
    format!(r#"{style} stroke-dasharray="{}""#, Point(dash, gap))
}

/// A size, weight and colour of type.
#[derive(Clone, Copy)]
pub struct Font<'a> {
    pub size: f64,
    pub is_bold: bool,
    pub colour: &'a str,
}

impl<'a> Font<'a> {
    pub const fn regular(size: f64, colour: &'a str) -> Self {
        Font {
            size,
            is_bold: false,
            colour,
        }
    }

    pub const fn bold(size: f64, colour: &'a str) -> Self {
        Font {
            size,
            is_bold: true,
            colour,
        }
    }

    /// Writes a layer of texts that need no escaping, each centred on a point.
    pub fn write(
        self,
        f: &mut Formatter<'_>,
        name: &str,
        texts: &[(Point, String)],
    ) -> fmt::Result {
        let texts = Vec::from_iter(texts.iter().map(|(at, text)| self.text(*at, text)));
        layer(f, name, &format!("{self}"), &texts)
    }

    /// One such text, without its style.
    pub fn text(self, Point(x, y): Point, text: &str) -> String {
        // Half the height of a digit. Not every renderer knows `dominant-baseline`.
        let (x, y) = (Number(x), Number(y + 0.355 * self.size));
        format!(r#"<text x="{x}" y="{y}">{text}</text>"#)
    }
}

impl Display for Font<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (size, colour) = (Number(self.size), self.colour);
        let weight = if self.is_bold { "bold" } else { "normal" };
        write!(
            f,
            r#"font-size="{size}" font-weight="{weight}" fill="{colour}""#
        )
    }
}

pub fn path(data: String) -> String {
    format!(r#"<path d="{data}"/>"#)
}

/// The path data of a line through some points.
pub fn through(points: &[Point]) -> String {
    let command = |(index, point)| format!("{}{point}", if index == 0 { 'M' } else { 'L' });
    points.iter().enumerate().map(command).collect()
}

/// The path data of a polygon.
pub fn around(corners: &[Point]) -> String {
    through(corners) + "Z"
}

pub fn circle(Point(x, y): Point, radius: f64) -> String {
    let [x, y, radius] = [x, y, radius].map(Number);
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#)
}
