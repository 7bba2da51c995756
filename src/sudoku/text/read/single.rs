//! Text that should hold exactly one puzzle: a string to parse, or a field of a file.

use super::{context::Context, line::Line, line::words, names::Role, prelude::*, record::Found};
use super::{record::is, scanner::Scanner};

impl Context {
    pub fn new(rules: &Rules, alphabet: Option<Alphabet>, prefers_marks: bool) -> Context {
        Context {
            rules: rules.clone(),
            alphabet,
            prefers_marks,
            depth: 0,
            read_field,
        }
    }
}

pub fn one_grid(rules: &Rules, alphabet: Option<Alphabet>, text: &str) -> Result<Grid, ParseError> {
    Ok(under(&Context::new(rules, alphabet, false), text)?.grid)
}

pub fn one_set_of_marks(rules: &Rules, text: &str) -> Result<PencilMarks, ParseError> {
    let record = under(&Context::new(rules, None, true), text)?;
    Ok((record.marks().cloned()).unwrap_or_else(|| PencilMarks::from(&record.grid)))
}

fn under(context: &Context, text: &str) -> Found {
    let record = only(context, text, Spot::START)?;
    match *record.grid.rules() == context.rules {
        true => Ok(record),
        false => Err(Spot::line(record.line).unread("not those of this call; use `import`")),
    }
}

fn read_field(context: &Context, text: &str, start: Spot) -> Found {
    let mut within = context.clone();
    within.depth += 1;
    let is_plain = PlainLine::new(text.as_bytes()).is_some();
    match context.depth {
        _ if is_plain => Line::new(text, start, &within).puzzle(text),
        2.. => Err(start.error(Cause::NoPuzzle)),
        _ => only(&within, text, start),
    }
}

/// The only record in some text, which starts at `start`. That of a field may be a map.
pub fn only(context: &Context, text: &str, start: Spot) -> Found {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut scanner = Scanner::default();
    scanner.feed_lines(&text, start, context);
    scanner.finish(context);
    let queue = &mut scanner.queue;
    if context.depth > 0 && queue.found.len() == 1 && is(Role::Map, &queue.found[0]) {
        return queue.found[0].clone();
    }
    match (queue.pop(), queue.pop(), queue.leftovers.sign.take()) {
        (Some(Ok(_)), Some(next), _) => Err(Spot::line(next?.line).error(Cause::SeveralPuzzles)),
        (Some(first), ..) => first,
        (None, _, Some(sign)) => Err(sign.error),
        // It was meant as a puzzle, so its characters say what is wrong.
        (None, ..) => {
            let mut cells = Vec::new();
            for (line, at) in text.lines().zip(start.and_lines_below()) {
                let line = Line::new(line, at, context);
                cells.extend(words(&line.text).flat_map(|word| line.characters(word)));
            }
            context.assemble(&cells, start.after(text.trim_end()))?;
            Err(start.error(Cause::NoPuzzle))
        }
    }
}
