//! A title, fitted to the width of the grid.
//!
//! SVG does not wrap text, and the reader's fonts are unknown, so widths are generous estimates.
//! The title also has a viewport of its own, which clips any glyph that outgrows its estimate.

use super::svg::{Escaped, Font, Number, layer};
use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Formatter};

/// The width of a line in ems, at the largest type and at the smallest.
const NARROWEST: f64 = 22.0;
pub const WIDEST: f64 = 40.0;
const MOST_LINES: usize = 8;
/// From one line to the next, in ems.
const LEADING: f64 = 1.35;

pub struct Title {
    lines: Vec<String>,
    width: f64,
    /// The size of the type.
    em: f64,
    is_right_to_left: bool,
}

impl Title {
    pub fn new(text: &str, width: f64) -> Title {
        let text = Vec::from_iter(text.split_ascii_whitespace()).join(" ");
        let ems = text.chars().map(advance).sum::<f64>();
        let first_letter = text.chars().find(|letter| letter.is_alphabetic());
        Title {
            lines: wrap(&text),
            width,
            em: width / ems.clamp(NARROWEST, WIDEST),
            is_right_to_left: first_letter.is_some_and(is_right_to_left),
        }
    }

    /// In the smallest type, however short it is.
    pub fn small(text: &str, width: f64) -> Title {
        Title {
            em: width / WIDEST,
            ..Title::new(text, width)
        }
    }

    /// Every title of one line is equally high, whatever its type.
    pub fn height(&self) -> f64 {
        match self.lines.len() {
            0 => 0.0,
            count => libm::ceil(self.baseline(count - 1) + 0.45 * self.width / NARROWEST),
        }
    }

    fn baseline(&self, line: usize) -> f64 {
        1.25 * self.width / NARROWEST + LEADING * self.em * line as f64
    }

    pub fn write(&self, f: &mut Formatter<'_>, top: f64, colour: &str) -> fmt::Result {
        if self.lines.is_empty() {
            return Ok(());
        }
        let [top, width, height] = [top, self.width, self.height()].map(Number);
        writeln!(f, r#"<svg y="{top}" width="{width}" height="{height}">"#)?;
        let lines = self.lines.iter().enumerate().map(|(index, line)| {
            let [x, y] = [self.width / 2.0, self.baseline(index)].map(Number);
            format!(r#"<text x="{x}" y="{y}">{}</text>"#, Escaped(line))
        });
        let direction = if self.is_right_to_left { "rtl" } else { "ltr" };
        let style = format!(
            r#"{} direction="{direction}""#,
            Font::regular(self.em, colour)
        );
        layer(f, "title", &style, &Vec::from_iter(lines))?;
        writeln!(f, "</svg>")
    }
}

/// Breaks at spaces, or anywhere in a word that would leave half a line empty.
pub fn wrap(mut rest: &str) -> Vec<String> {
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let end = fitting(rest, WIDEST);
        if end < rest.len() && lines.len() + 1 == MOST_LINES {
            lines.push(format!(
                "{}…",
                &rest[..fitting(rest, WIDEST - advance('…'))]
            ));
            break;
        }
        let space = rest[..end].rfind(' ');
        let space = space.filter(|&space| end < rest.len() && space >= end / 2);
        let (line, after) = rest.split_at(space.unwrap_or(end));
        lines.push(line.into());
        rest = after.trim_start_matches(' ');
    }
    lines
}

/// The length in bytes of the longest start of a text that fits in so many ems.
fn fitting(text: &str, mut ems: f64) -> usize {
    let overflow = text.find(|character| {
        ems -= advance(character);
        ems < 0.0
    });
    overflow.unwrap_or(text.len())
}

/// A character's width in ems, or a little more, in the usual sans-serif fonts.
fn advance(character: char) -> f64 {
    match character {
        // Accents, joiners and variation selectors, which must stay with what they follow.
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' => 0.0,
        ' ' | '\'' | ',' | '.' | ':' | ';' | '/' | 'I' | 'i' | 'j' | 'l' => 0.34,
        '!' | '(' | ')' | '-' | 'f' | 'r' | 't' => 0.42,
        'M' | 'W' | 'm' | 'w' | '%' | '@' => 1.02,
        'a'..='z' | '0'..='9' => 0.64,
        '!'..='~' => 0.84,
        'Æ' | 'æ' | 'Œ' | 'œ' | 'Ж' | 'ж' | 'Ш' | 'ш' | 'Щ' | 'щ' | 'Ю' | 'Љ' | 'Њ' => {
            1.1
        }
        // Latin, Greek, Cyrillic, Armenian, Hebrew and Arabic.
        '\u{a0}'..='\u{6ff}' => 0.88,
        // Symbols and emoji.
        '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => 1.4,
        _ => 1.05,
    }
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
