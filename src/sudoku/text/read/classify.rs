//! What a line is, and so which format owns it.

use super::cells::{Word, good};
use super::context::{Context, Found, is_any_cell};
use super::names::{is_date, is_numbering};
use super::row::{BLANK_LINE, Gap, MOST_FAULTS, RULING, Row};
use super::span::{Span, is_among, is_spacing};
use super::{hodoku, inline, list, sukaku};
use crate::sort::SharedSort;
use crate::sudoku::board::Digit;
use alloc::{vec, vec::Vec};

/// What rulings and the frames round titles are drawn with.
const STROKES: &str = "-+_*~\\";

pub enum Line {
    Gap(Gap),
    Comment,
    Text,
    /// The start of a list.
    List,
    Rows(Vec<Row>),
    Puzzles(inline::Puzzles),
}

impl Line {
    /// `line` is `written`, folded. `above` is the last row of a grid that has yet to be finished.
    pub fn of(line: Span<'_>, written: &str, above: Option<&Row>, context: &Context) -> Line {
        let bare = line.trimmed_of(" \t\"");
        if is_comment(bare, context) {
            return Line::Comment;
        } else if list::opens(line) {
            return Line::List;
        } else if let Some(found) = hodoku::read(line, context) {
            return Line::whole(found, line.at.column);
        } else if numbers_every_cell(written, context) {
            return Line::Gap(BLANK_LINE);
        } else if is_numbering(line, context.size()) {
            return Line::Text;
        }
        let words = match context.delimited(line) {
            Some(fields) if fields.len() >= context.size() => Some(fields),
            fields => context.walled(line).or(fields),
        };
        if let Some(words) = words {
            return Line::of_cells(words, line, above, context);
        }
        let may_be_title = above.is_none();
        if line.unspaced().next().is_none() && !line.has_any("=|") {
            Line::Gap(BLANK_LINE)
        } else if is_ruling(line, context) {
            Line::Gap(RULING)
        } else if may_be_title && is_dated(bare, context) {
            Line::Text
        } else if let Some(puzzles) = inline::read(line, written, context) {
            Line::Puzzles(puzzles)
        } else if may_be_title && is_title(bare, context) {
            Line::Text
        } else {
            let words = sukaku::row(line, context).unwrap_or_else(|| context.spaced(line));
            Line::of_cells(words, line, above, context)
        }
    }

    fn whole(found: Found, column: usize) -> Line {
        let found = vec![found];
        Line::Puzzles(inline::Puzzles { found, column })
    }

    /// Counting makes some cells a row, several rows or a whole grid, if they are not just text.
    fn of_cells(words: Vec<Word>, line: Span<'_>, above: Option<&Row>, context: &Context) -> Line {
        let (size, area, count) = (context.size(), context.area(), words.len());
        let filled = words.iter().filter(|word| !word.is_empty()).count();
        let is_drawn = line.unspaced().next().is_some() || line.has_any("|");
        let as_gap = if is_drawn { RULING } else { BLANK_LINE };
        let end = line.trimmed_of(" ").end();
        let row = |words| Row {
            as_gap,
            ..Row::new(words, end)
        };
        if filled == 0 && !(size..area).contains(&count) {
            Line::Gap(as_gap)
        } else if !are_cells(&words, line, above, context) {
            Line::Text
        } else if count < area && (filled <= 2 * size || count <= Digit::MAX.into()) {
            Line::Rows(vec![row(words)])
        } else if count < area && count % size == 0 && area % count == 0 {
            Line::Rows(words.chunks(size).map(Vec::from).map(row).collect())
        } else {
            let has_last_delimiter = count == area + 1 && words[area].is_empty();
            let cells = &words[..count - usize::from(has_last_delimiter)];
            Line::whole(context.assemble(cells, end), words[0].at.column)
        }
    }
}

/// Whether some words were meant as cells. Within a grid, it takes less to show that.
fn are_cells(words: &[Word], line: Span<'_>, above: Option<&Row>, context: &Context) -> bool {
    let (count, good) = (words.len(), good(words));
    // Digits of another size or alphabet count too. The grid's error will name it.
    let is_foreign = |width: usize| count == width && is_in_any_alphabet(line, words);
    let is_lettered = || count <= Digit::MAX.into() && line.count_of(".") > 2 && is_foreign(count);
    let is_wider =
        count > context.size() && (words.iter().all(Word::is_of_any_size) || is_lettered());
    is_wider
        || match above {
            Some(above) => {
                let is_word = count < context.fewest_in_row() && !line.unspaced().all(is_any_cell);
                (2 * good > count && !is_word) || is_foreign(above.words.len())
            }
            None => {
                let has_few_faults =
                    count - good <= MOST_FAULTS.max(good / 10) && 3 * good > 2 * count;
                (good >= context.fewest_in_row() && has_few_faults)
                    || is_foreign(context.size())
                    || is_foreign(context.area())
            }
        }
}

/// Whether a line is capitals and blanks, and unlike a heading in capitals or the letters of columns.
fn is_in_any_alphabet(line: Span<'_>, words: &[Word]) -> bool {
    let fits = |symbol: char| match symbol.to_digit(36) {
        Some(value) => is_any_cell(symbol) && (value as usize) < 10 + words.len(),
        None => is_any_cell(symbol),
    };
    let has_blanks = words.iter().filter_map(Word::blank).count() > 1;
    let is_shuffled = || {
        let mut symbols = Vec::from_iter(line.unspaced().filter(char::is_ascii_alphanumeric));
        let is_in_order = symbols.is_sorted();
        symbols.sort_shared();
        !is_in_order && symbols.windows(2).all(|pair| pair[0] != pair[1])
    };
    let has_names = line.count(|symbol| symbol.is_ascii_uppercase()) > 0
        && line.unspaced().count() > words.len();
    line.unspaced().all(fits)
        && !has_names
        && (has_blanks || words.len() > Digit::MAX.into() || is_shuffled())
}

/// A `#` may also flag a cell's pencil marks, or start the id of a puzzle on the same line.
fn is_comment(line: Span<'_>, context: &Context) -> bool {
    let is_marks = || {
        let mut cells = line.words(is_spacing).map(|word| context.cell(word));
        cells.clone().count() == context.size() && !cells.any(|cell| cell.is_bad())
    };
    let is_id = || {
        let first_of = |ends: fn(char) -> bool| line.fields(ends).next().unwrap_or(line).len();
        let field = first_of(|symbol| is_among(symbol, ",;\t"));
        // In a remark, a space would follow the comma.
        let is_field = line
            .symbols
            .get(field + 1)
            .is_some_and(|&next| next != ' ' || field == first_of(is_spacing));
        let end = if is_field {
            field
        } else {
            first_of(is_spacing)
        };
        let (id, rest) = (line.part(1..end), line.part(end..line.len()));
        let is_puzzle = |token| inline::is_close(token, context);
        (is_field || id.count(|symbol| symbol.is_ascii_digit()) > 0)
            && !id.is_empty()
            && !id.words(is_spacing).any(is_puzzle)
            && inline::tokens(rest, context).into_iter().any(is_puzzle)
    };
    line.starts_with("//") || (line.starts_with("#") && !is_marks() && !is_id())
}

/// Whether a line is `0,1,2` and so on, as pandas heads a table with a column for each cell.
fn numbers_every_cell(line: &str, context: &Context) -> bool {
    let numbers = line
        .split([',', ';', '\t'])
        .map(|field| field.trim().parse().ok());
    line.starts_with('0') && numbers.eq((0..context.area()).map(Some))
}

/// Whether a line is only strokes. As many of one stroke as a row has cells may be blanks.
fn is_ruling(line: Span<'_>, context: &Context) -> bool {
    let marks = line.unspaced().count();
    let (strokes, corners) = (line.count_of(STROKES), line.count_of("."));
    let is_row = || {
        marks == context.size()
            && ["-", "_", "*"]
                .iter()
                .any(|mark| line.count_of(mark) == marks)
    };
    marks == strokes + corners
        && !is_row()
        && (strokes > corners || corners == 0 || line.has_any("="))
}

/// Whether a line is a date. No row has both zeros and other blanks, as a date in this century has.
fn is_dated(line: Span<'_>, context: &Context) -> bool {
    let has_one_blank = line.all(|symbol| symbol.is_ascii_digit()) || !line.has_any("0");
    is_date(line) && !(line.unspaced().count() == context.size() && has_one_blank)
}

/// Whether a short line starts with a word, like `No. 123456`, or is framed, like `--- 12 ---`.
fn is_title(line: Span<'_>, context: &Context) -> bool {
    let (cells, size) = (line.unspaced().count(), context.size());
    match Vec::from_iter(line.words(is_spacing))[..] {
        _ if cells > 2 * size => false,
        [first, _, last] if first.len() > 1 && first.count_of(STROKES) == first.len() => {
            first.symbols == last.symbols && cells != size
        }
        [first, _, ..] => {
            let is_row_of_letters =
                cells == size && line.unspaced().all(is_any_cell) && line.count_of(".|") > 1;
            first.count(|symbol| symbol.is_alphabetic() && !context.is_cell(symbol)) > 1
                && !is_row_of_letters
        }
        _ => false,
    }
}
