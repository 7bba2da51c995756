//! A whole puzzle in one token: alone, in a sentence or a link, or beside an id, a rating or its
//! solution. The rest of the line is its title, as it was written.

use super::context::{Context, Found, is_any_cell};
use super::names::title_of_text;
use super::range::is_sound;
use super::record::Record;
use super::span::{Span, folded, is_among, is_spacing};
use super::sukaku;
use crate::sudoku::text::ParseErrorKind;
use alloc::{string::String, vec, vec::Vec};

/// The digits that a spreadsheet keeps of a number.
pub const SPREADSHEET_DIGITS: usize = 15;
/// A token of about the right length may have one stray in so many characters, and be a puzzle.
const STRAYS_IF_CLOSE: usize = 3;
/// The same for a much shorter token.
const STRAYS_IF_SHORT: usize = 10;

/// The puzzles on a line.
pub struct Puzzles {
    pub found: Vec<Found>,
    /// Where the first starts.
    pub column: usize,
}

/// `None` if no token of the line is long enough, and enough like cells, to be a puzzle.
pub fn read(line: Span<'_>, written: &str, context: &Context) -> Option<Puzzles> {
    let tokens = tokens(line, context);
    let (column, error) = (line.at.column, |error| vec![Err(error)]);
    if let Some(number) = tokens.iter().find(|&&token| is_scientific(token, context)) {
        return Some(Puzzles {
            found: error(number.at.error(ParseErrorKind::SpreadsheetNumber)),
            column,
        });
    }
    // Beside a token of about the right length, a much shorter one is an id.
    let mut puzzles = Vec::from_iter(
        tokens
            .iter()
            .copied()
            .filter(|&token| is_close(token, context)),
    );
    if puzzles.is_empty() {
        puzzles.extend(
            tokens
                .iter()
                .filter(|&&token| is_cells(token, STRAYS_IF_SHORT, context)),
        );
        let length = puzzles.first()?.len();
        if context.area().is_multiple_of(length) && tokens.iter().all(|token| token.len() == length)
        {
            // They are equal parts of one puzzle, or some of its rows.
            return None;
        }
    }
    let is_in_table = context.is_field || line.count_of(",;\t") > 0;
    let records = puzzles
        .iter()
        .map(|&token| puzzle(token, is_in_table, context));
    let found = records
        .collect::<Result<Vec<Record>, _>>()
        .map_or_else(error, |mut records| {
            if matches!(&records[..], [first, second] if first.is_full() || second.is_full()) {
                let solution = records.remove(usize::from(records[1].is_full()));
                records[0].extras().solution = Some(solution.grid);
            }
            let title = title(line, written, &puzzles).filter(|_| records.len() == 1);
            records
                .into_iter()
                .map(|record| Ok(record.titled(title.as_deref())))
                .collect()
        });
    Some(Puzzles {
        found,
        column: puzzles[0].at.column,
    })
}

pub fn tokens<'a>(line: Span<'a>, context: &Context) -> Vec<Span<'a>> {
    let ends_token = |symbol: char| is_spacing(symbol) || is_among(symbol, "()[]{}<?&#");
    // Bad bytes may hide a separator, so they part a whole puzzle from its neighbours.
    let is_parted = line.symbols.contains(&char::REPLACEMENT_CHARACTER)
        && (line.words(|symbol| ends_token(symbol) || !symbol.is_ascii()))
            .any(|run| run.len() == context.area());
    let words = line.words(|symbol| ends_token(symbol) || (is_parted && !symbol.is_ascii()));
    let mut tokens = Vec::from_iter(words);
    let is_word = |token: &Span<'_>| token.all(char::is_alphabetic);
    for index in 0..tokens.len() {
        let (token, before) = (tokens[index], &tokens[..index]);
        let Some(stop) = token.symbols.iter().rposition(|&symbol| symbol == '.') else {
            continue;
        };
        let (cells, suffix) = (token.part(0..stop), token.part(stop + 1..token.len()));
        if index == 0 || cell_count(cells) != context.area() || !is_word(&suffix) {
            continue;
        }
        // A full stop looks like a blank. So among dots it takes a suffix such as `html`, or a
        // sentence, or one word and a grid that an extra cell has not put out of step.
        let is_in_step = || is_sound(&puzzle(cells, false, context));
        let is_sentence = || is_word(&before[index - 1]) && (index > 1 || is_in_step());
        if suffix.len() > 1 || (suffix.is_empty() && (!cells.has_any(".") || is_sentence())) {
            tokens[index] = cells;
        }
    }
    tokens
}

fn cell_count(token: Span<'_>) -> usize {
    token.count(|symbol| symbol != '+')
}

/// Whether a token is a puzzle, or lacks no more than a row of one.
pub fn is_close(token: Span<'_>, context: &Context) -> bool {
    // Its alphabet or its mark for a blank may be unknown, but a title has too few digits.
    let has_givens = || token.count(|symbol| context.is_digit(symbol)) > context.size();
    let has_one_stray = |stray: &char| token.all(|own| own == *stray || is_any_cell(own));
    let stray = || token.symbols.iter().find(|&&symbol| !is_any_cell(symbol));
    let is_foreign = || stray().is_none_or(|stray| has_one_stray(stray) && has_givens());
    token.len() + context.size() >= context.area()
        && (is_cells(token, STRAYS_IF_CLOSE, context)
            || (token.len() == context.area() && is_foreign()))
}

/// Whether a token is longer than two rows, and has at most one stray in so many characters.
fn is_cells(token: Span<'_>, one_in: usize, context: &Context) -> bool {
    if token.len() <= 2 * context.size() {
        return false;
    }
    let strays = context
        .characters(token)
        .filter(|word| word.is_bad())
        .count();
    let is_dotted_line = || token.count(|symbol| symbol == '0' || context.is_digit(symbol)) == 0;
    let is_hash = || strays > 2 && token.all(|symbol| symbol.is_ascii_hexdigit());
    let is_other = token.len() != context.area()
        && (is_dotted_line() || is_hash() || context.value(token).is_some());
    strays * one_in <= token.len() && !is_other
}

/// Whether a token is like `4.3E+78`, with about as many digits as a grid has cells.
fn is_scientific(token: Span<'_>, context: &Context) -> bool {
    let Some(index) = token
        .symbols
        .iter()
        .position(|symbol| matches!(symbol, 'e' | 'E'))
    else {
        return false;
    };
    let (mantissa, exponent) = (token.part(0..index), token.part(index + 1..token.len()));
    let is_long = |power: usize| (context.area() / 2..=context.area()).contains(&power);
    (exponent.starts_with("+") || (mantissa.count_of(".") == 1 && !context.is_digit('E')))
        && exponent.text().parse().is_ok_and(is_long)
        && mantissa.text().parse::<f64>().is_ok()
}

fn puzzle(token: Span<'_>, is_in_table: bool, context: &Context) -> Found {
    if let Some(cells) = sukaku::cells(token, context) {
        return context.assemble(&cells, token.end());
    }
    if is_in_table && token.all(|symbol| symbol.is_ascii_digit()) && !token.starts_with("0") {
        let (expected, found) = (context.area(), token.len());
        let significant = token.trimmed_of("0").len();
        if found > 2 * SPREADSHEET_DIGITS
            && (context.size() + 1..=SPREADSHEET_DIGITS).contains(&significant)
        {
            return Err(token.at.error(ParseErrorKind::SpreadsheetNumber));
        } else if found < expected && token.symbols.contains(&'0') {
            return Err(token
                .at
                .error(ParseErrorKind::LostZeros { expected, found }));
        }
    }
    context.assemble(&Vec::from_iter(context.characters(token)), token.end())
}

/// The parts of the line round its puzzles, less what only parts them from a puzzle.
fn title(line: Span<'_>, written: &str, puzzles: &[Span<'_>]) -> Option<String> {
    let (written, mut parts, mut start) = (Vec::from_iter(written.chars()), Vec::new(), 0);
    let places = puzzles
        .iter()
        .map(|puzzle| puzzle.at.column - line.at.column)
        .zip(puzzles);
    for (end, length) in places
        .map(|(place, puzzle)| (place, puzzle.len()))
        .chain([(line.len(), 0)])
    {
        // Forum tags are blanked in the line, but not in what was written.
        let kept = (start..end).map(|index| {
            if line.symbols[index] == folded(written[index]) {
                written[index]
            } else {
                ' '
            }
        });
        let part = String::from_iter(kept);
        let is_joint = |symbol: char| symbol.is_whitespace() || ",;|:=\u{feff}".contains(symbol);
        let mut text = part.as_str();
        if start > 0 {
            text = text.trim_start_matches(|symbol| is_among(symbol, "\"'`)]}!?"));
            // A full stop, or the rest of a link or a tag.
            text = text.strip_prefix(['.', '&', '<']).map_or(text, |rest| {
                rest.trim_start_matches(|symbol| !is_joint(symbol) || symbol == '=')
            });
        }
        if length > 0 {
            text = text.trim_end_matches(|symbol| is_among(symbol, "\"'`([{"));
            let last_word = text.rsplit(char::is_whitespace).next().unwrap_or("");
            if last_word.contains("://") || last_word.ends_with('>') {
                text = &text[..text.len() - last_word.len()];
            }
        }
        parts.extend(title_of_text(text.trim_matches(is_joint)));
        start = end + length;
    }
    (!parts.is_empty()).then(|| parts.join(" "))
}
