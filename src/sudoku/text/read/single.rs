//! Text that should hold exactly one puzzle: a string to parse, or a field of a file.

use super::context::{Context, Found};
use super::inline::SPREADSHEET_DIGITS;
use super::record::Record;
use super::scanner::Scanner;
use super::span::{folded, is_spacing};
use crate::sudoku::board::{Grid, PencilMarks, Rules};
use crate::sudoku::text::error::Spot;
use crate::sudoku::text::plain::PlainLine;
use crate::sudoku::text::{Alphabet, ParseError, ParseErrorKind};

pub fn one_grid(rules: &Rules, alphabet: Option<Alphabet>, text: &str) -> Result<Grid, ParseError> {
    let context = Context {
        rules: rules.clone(),
        alphabet,
        ..Context::default()
    };
    Ok(one_puzzle(&context, text, Spot::START)?.grid)
}

pub fn one_set_of_marks(rules: &Rules, text: &str) -> Result<PencilMarks, ParseError> {
    let context = Context {
        prefers_marks: true,
        rules: rules.clone(),
        ..Context::default()
    };
    let mut record = one_puzzle(&context, text, Spot::START)?;
    let marks = record.extras().marks.take();
    Ok(marks.unwrap_or_else(|| PencilMarks::from(&record.grid)))
}

/// The only puzzle in some text, which starts at `start`.
pub fn one_puzzle(context: &Context, text: &str, start: Spot) -> Found {
    // A spreadsheet that rounds a field to a number leaves it ending in zeros.
    let may_be_rounded = || {
        text.bytes()
            .skip(SPREADSHEET_DIGITS)
            .all(|byte| byte == b'0')
    };
    if let Some(plain) = PlainLine::new(text.as_bytes())
        && context.is_classic()
        && !may_be_rounded()
    {
        return Ok(Record::new(plain.grid(), start.line));
    }
    let mut scanner = Scanner::new(
        Context {
            is_single: true,
            ..context.clone()
        },
        one_puzzle,
    );
    let lines = text
        .split('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    for (line, at) in lines.zip(start.and_lines_below()) {
        scanner.feed(line, at, false);
        if scanner.queue.ready.len() > 1 {
            break;
        }
    }
    scanner.finish();
    let mut found = scanner.queue.ready.into_iter();
    match (found.next(), found.next()) {
        (Some(Ok(_)), Some(second)) => {
            Err(Spot::line(second?.line).error(ParseErrorKind::SeveralPuzzles))
        }
        (Some(first), _) => first,
        (None, _) => Err(why_no_puzzle(context, text, start)),
    }
}

/// The fault of text that was meant as a puzzle, but is too unlike one for any format.
fn why_no_puzzle(context: &Context, text: &str, start: Spot) -> ParseError {
    let mut cells = text
        .char_indices()
        .filter(|&(_, symbol)| !is_spacing(folded(symbol)));
    let count = cells.clone().count();
    match cells.find(|&(_, symbol)| !context.is_cell(folded(symbol))) {
        Some((offset, stray)) => start
            .after(&text[..offset])
            .error(ParseErrorKind::StrayCharacter(stray)),
        None if count == context.area() => start.error(ParseErrorKind::NoPuzzle),
        None => start
            .after(text.trim_end())
            .error(context.wrong_length(count)),
    }
}
