//! Text that states its own rules: a code, an f-puzzles link, or the JSON of f-puzzles or of our stored
//! form. It is read whole or refused, also where the feature that reads it is off.

use super::{context::Context, line::FOREIGN, line::Line, line::count_of, prelude::*};
use super::{record::Found, record::Record};
use crate::sudoku::codes;

/// The sites whose links may hold a short id in place of a payload, which starts `N4Ig`.
const SITES: [&str; 3] = ["sudokupad.app/", "f-puzzles.com/?", "cryptic.com/sudoku"];

impl Line<'_> {
    pub fn stated(&self) -> Option<Found> {
        let text = self.text.trim();
        let is_edge = |symbol| symbol == FOREIGN || " \t\"'`<>();".contains(symbol);
        let is_site = || !text.contains(' ') && SITES.iter().any(|site| text.contains(site));
        if let Some(payload) = text.find("N4Ig").or_else(|| is_site().then_some(0)) {
            // A space may stand for a `+` of the payload, which knows its own end.
            let edge = text[..payload].rfind(|symbol| is_edge(symbol) || symbol == ',');
            let link = &text[edge.map_or(0, |edge| edge + 1)..];
            return Some(fpuzzles(link, self.start(link)));
        }
        let words = text.contains([':', '%']).then(|| text.split(is_edge))?;
        words.flat_map(|word| word.split('#')).find_map(|word| {
            let (at, code) = (self.start(word), word.trim_end_matches(['.', '!', '?']));
            let grid = codes::read(&code.replace("%3A", ":").replace("%2C", ","))?;
            let record = grid.map(|grid| Record::new(grid, at));
            Some(record.map_err(|flaw| at.syntax(flaw)))
        })
    }
}

/// `None` for any other object, and for a stored grid whose rules are those that it is read under.
pub fn in_json(object: &str, at: Spot, context: &Context) -> Option<Found> {
    (object.contains("\"rules\"") || object.contains("\"size\"")).then_some(())?;
    let compact = String::from_iter(object.split_whitespace());
    let has = |part: &str| compact.contains(part);
    // A key within a further brace is that of some puzzle in a collection.
    let is_outside = |(before, _): (&str, _)| count_of(before, "{") == count_of(before, "}") + 1;
    let owns = |key| compact.split_once(key).is_some_and(is_outside);
    // Other programs' cells are objects too, but with other fields.
    if owns(r#""grid":[[{"#) && (has("\"given") || has("{}") || has(r#"{"region":1}"#)) {
        return Some(fpuzzles(object, at));
    }
    let is_known = |(height, width)| has(&format!(r#""rules":{{"boxes":[{height},{width}]}}"#));
    let has_layout = has(r#""rules":{"#) && (has(r#""boxes":["#) || has(r#""regions":["#));
    let is_stored = has_layout && owns(r#""cells":""#);
    (is_stored && !context.rules.box_size().is_some_and(is_known)).then(|| stored(object, at))
}

#[cfg(feature = "fpuzzles")]
fn fpuzzles(text: &str, at: Spot) -> Found {
    use crate::sudoku::fpuzzles::{Error, Puzzle};
    let refusal = |error| match error {
        Error::Unsupported(all) | Error::Unread(all) => at.unread(&all.join("; ")),
        error => at.syntax(format!("{error}")),
    };
    let puzzle: Puzzle = text.parse().map_err(refusal)?;
    let mut record = Record::new(puzzle.grid().map_err(refusal)?.clone(), at);
    record.entitle(puzzle.title());
    Ok(record)
}

#[cfg(not(feature = "fpuzzles"))]
fn fpuzzles(_: &str, at: Spot) -> Found {
    Err(at.unread("those of f-puzzles, which need the feature `fpuzzles`"))
}

#[cfg(all(feature = "fpuzzles", feature = "serde"))]
fn stored(text: &str, at: Spot) -> Found {
    let grid = serde_json::from_str(text).map(|grid| Record::new(grid, at));
    grid.map_err(|error| at.syntax(format!("in this stored grid, {error}")))
}

#[cfg(not(all(feature = "fpuzzles", feature = "serde")))]
fn stored(_: &str, at: Spot) -> Found {
    Err(at.unread("those of a stored grid, which need the features `serde` and `fpuzzles`"))
}
