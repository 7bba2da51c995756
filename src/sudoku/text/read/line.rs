//! A line folded to ASCII, so that every format sees one spelling of each mark. Any slice of the
//! folded text knows where it was written, and how.

use super::{context::Context, prelude::*};

/// What a character folds to if it looks like no ASCII.
pub const FOREIGN: char = '\x7f';

pub fn folded(symbol: char) -> char {
    match symbol {
        '\t' | ' '..='~' => symbol,
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '…' | '□' | '☐' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '、' => ',',
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─'..='╿' => '+',
        // Byte-order marks, zero-width and direction marks, and DOS's end of file.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => ' ',
        _ if symbol.is_whitespace() => ' ',
        _ => FOREIGN,
    }
}

/// Whether a character may stand between cells.
pub fn is_spacing(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '|' | '!' | ':' | ',' | ';' | '/')
        || matches!(symbol, '"' | '\'' | '`' | '>' | '=')
}

/// The runs between spacing.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_spacing).filter(|word| !word.is_empty())
}

pub fn count(text: &str, is_counted: impl Fn(char) -> bool) -> usize {
    text.bytes().filter(|&byte| is_counted(byte.into())).count()
}

/// How many of some text's characters are among these.
#[inline]
pub fn count_of(text: &str, marks: &str) -> usize {
    count(text, |one| marks.bytes().any(|mark| one == mark.into()))
}

/// How often the commonest delimiter of fields is used, and which it is.
pub fn delimiter(text: &str) -> (usize, &'static str) {
    let uses = ["|", "\t", ";", ","].map(|mark| (count_of(text, mark), mark));
    *uses.iter().max_by_key(|uses| uses.0).unwrap_or(&uses[0])
}

pub struct Line<'a> {
    pub text: Cow<'a, str>,
    pub written: &'a str,
    /// The written character and byte of each folded one, and of the end. Empty if nothing was folded.
    origins: Vec<(usize, usize)>,
    pub at: Spot,
    pub context: &'a Context,
}

impl<'a> Line<'a> {
    pub fn new(written: &'a str, at: Spot, context: &'a Context) -> Line<'a> {
        let (mut text, mut origins) = (Cow::from(written), Vec::new());
        if count(written, |symbol| !matches!(symbol, '\t' | ' '..='~')) > 0 {
            text = written.replace('…', "...").chars().map(folded).collect();
            for (index, (byte, symbol)) in written.char_indices().enumerate() {
                origins.extend(&[(index, byte); 3][..if symbol == '…' { 3 } else { 1 }]);
            }
            origins.push((written.chars().count(), written.len()));
        }
        Line {
            text,
            written,
            origins,
            at,
            context,
        }
    }

    /// Where a slice of the folded text starts in it.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn origin(&self, offset: usize) -> (usize, usize) {
        *self.origins.get(offset).unwrap_or(&(offset, offset))
    }

    pub fn start(&self, part: &str) -> Spot {
        self.at.plus(self.origin(self.offset(part)).0)
    }

    pub fn end(&self, part: &str) -> Spot {
        self.start(&part[part.len()..])
    }

    pub fn as_written(&self, part: &str) -> &'a str {
        let start = self.offset(part);
        &self.written[self.origin(start).1..self.origin(start + part.len()).1]
    }
}
