//! Characters with their places. Folding is one for one, so columns are those of the original.

use crate::sudoku::text::error::Spot;
use alloc::{string::String, vec::Vec};
use core::ops::Range;

/// The ASCII that a character looks like, if any.
#[inline]
pub fn folded(symbol: char) -> char {
    match symbol {
        '\t' | ' '..='~' => symbol,
        _ => look_alike(symbol),
    }
}

fn look_alike(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0).unwrap_or(symbol),
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '、' => ',',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─'..='╿' => '+',
        // Byte-order marks, zero-width and direction marks, and DOS's end of file.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => ' ',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// The folded characters of a line, with the tags that forums put round code blanked out.
pub fn symbols(line: &str) -> Vec<char> {
    let mut symbols = Vec::with_capacity(line.len());
    match line.is_ascii() {
        true => symbols.extend(line.bytes().map(char::from).map(folded)),
        false => symbols.extend(line.chars().map(folded)),
    }
    for start in 0..symbols.len() {
        if matches!(symbols[start], '[' | '<') {
            let is_here = |tag: &&str| {
                symbols[start..]
                    .iter()
                    .take(tag.len())
                    .map(char::to_ascii_lowercase)
                    .eq(tag.chars())
            };
            let tag = [
                "[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>", "<br>",
            ]
            .into_iter()
            .find(is_here);
            symbols[start..start + tag.map_or(0, str::len)].fill(' ');
        }
    }
    symbols
}

/// Whether a character is one of these ASCII marks. Inlined, this is a few comparisons, where
/// `str::contains` is a call.
#[inline(always)]
pub fn is_among(symbol: char, marks: &str) -> bool {
    marks.bytes().any(|mark| char::from(mark) == symbol)
}

/// Whether a character may stand between cells.
pub fn is_spacing(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '\t' | '|' | '!' | ':' | ',' | ';' | '/' | '"' | '\'' | '`' | '>' | '='
    )
}

/// Some folded characters of one line.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub symbols: &'a [char],
    pub at: Spot,
}

impl<'a> Span<'a> {
    pub fn new(symbols: &'a [char], at: Spot) -> Self {
        Span { symbols, at }
    }

    pub fn len(self) -> usize {
        self.symbols.len()
    }

    pub fn is_empty(self) -> bool {
        self.symbols.is_empty()
    }

    pub fn end(self) -> Spot {
        self.at.plus(self.len())
    }

    pub fn part(self, range: Range<usize>) -> Span<'a> {
        Span {
            at: self.at.plus(range.start),
            symbols: &self.symbols[range],
        }
    }

    pub fn text(self) -> String {
        self.symbols.iter().collect()
    }

    pub fn count(self, is_counted: impl Fn(char) -> bool) -> usize {
        self.symbols
            .iter()
            .filter(|&&symbol| is_counted(symbol))
            .count()
    }

    /// How many of the characters are among these.
    #[inline(always)]
    pub fn count_of(self, marks: &str) -> usize {
        self.count(|symbol| is_among(symbol, marks))
    }

    #[inline(always)]
    pub fn has_any(self, marks: &str) -> bool {
        self.symbols.iter().any(|&symbol| is_among(symbol, marks))
    }

    /// The characters that could be cells, since they do not part them.
    pub fn unspaced(self) -> impl Iterator<Item = char> {
        self.symbols
            .iter()
            .copied()
            .filter(|&symbol| !is_spacing(symbol))
    }

    pub fn all(self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.symbols.iter().all(|&symbol| is_wanted(symbol))
    }

    /// The prefix is ASCII.
    #[inline(always)]
    pub fn starts_with(self, prefix: &str) -> bool {
        let mut pairs = prefix.bytes().zip(self.symbols);
        self.len() >= prefix.len() && pairs.all(|(byte, &symbol)| char::from(byte) == symbol)
    }

    pub fn trimmed(self, is_trimmed: impl Fn(char) -> bool) -> Span<'a> {
        let end = self
            .symbols
            .iter()
            .rposition(|&symbol| !is_trimmed(symbol))
            .map_or(0, |last| last + 1);
        let start = self.symbols[..end]
            .iter()
            .position(|&symbol| !is_trimmed(symbol));
        self.part(start.unwrap_or(0)..end)
    }

    #[inline(always)]
    pub fn trimmed_of(self, marks: &str) -> Span<'a> {
        self.trimmed(|symbol| is_among(symbol, marks))
    }

    /// The parts between separators, empty ones included.
    pub fn fields(
        self,
        is_separator: impl Fn(char) -> bool + Clone,
    ) -> impl Iterator<Item = Span<'a>> + Clone {
        self.symbols
            .split(move |&symbol| is_separator(symbol))
            .scan(self.at, |at, symbols| {
                let field = Span { symbols, at: *at };
                *at = field.end().plus(1);
                Some(field)
            })
    }

    pub fn words(
        self,
        is_separator: impl Fn(char) -> bool + Clone,
    ) -> impl Iterator<Item = Span<'a>> + Clone {
        self.fields(is_separator).filter(|field| !field.is_empty())
    }
}
