//! Whatever stands beside a puzzle and was not accounted for: titles, comments, other fields and lists.
//!
//! Every format hands such text here. If it names a rule, or is data such as cells and sums, it is a
//! *sign* that the grid is only half a puzzle. A sure sign refuses the grid. Any other refuses it
//! unless it has exactly one solution as it stands, since a further rule could then add nothing.

use super::names::{Role, is_date};
use super::prelude::*;
use crate::{interrupt::Stop, sudoku::search::SolveError};

/// How the names of rules start. Classic puzzles are described with the last, so it counts only in keys.
const NAMES: &str = "killer cage sumocue jigsaw irregular squiggly nonomino samurai gattai overlap \
    diagonal windoku hyper thermo arrow kropki sandwich knight antiknight antiking consecutive \
    nonconsecutive renban whisper palindrome skyscraper disjoint futoshiki inequalit kenken \
    calcudoku 杀手 锯齿 对角线 武士 region";
/// So many small numbers or names of cells are data, and no id, date or rating.
const MANY: usize = 8;
const DATA: &str = "lists of numbers or cells, as for cages or regions";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sign {
    pub error: ParseError,
    pub is_sure: bool,
}

impl Sign {
    pub fn new(at: Spot, what: &str, is_sure: bool) -> Option<Sign> {
        let error = at.unread(what);
        Some(Sign { error, is_sure })
    }

    /// A grid that has a variant's rules may have the very ones meant, so a sign counts for less.
    pub fn tells_against(&self, grid: &Grid) -> bool {
        let rules = grid.rules();
        let is_plain = rules.box_size().is_some() && rules.all_constraints().is_empty();
        (self.is_sure && is_plain) || ((self.is_sure || is_plain) && is_proper(grid) == Some(false))
    }
}

/// Whether a grid has exactly one solution, if that is seen within about 10 ms.
pub fn is_proper(grid: &Grid) -> Option<bool> {
    let (mut questions, solve) = (0..100, |stop: &Stop<'_>| grid.solve_or_stop(stop));
    let solved = Stop::when(|| questions.next().is_none(), solve);
    (solved != Err(SolveError::Interrupted)).then_some(solved.is_ok())
}

#[derive(Default)]
pub struct Leftovers {
    /// The first of the surest signs so far.
    pub sign: Option<Sign>,
    /// How many small numbers and names of cells there have been.
    pub data: usize,
}

impl Leftovers {
    pub fn raise(&mut self, sign: Option<Sign>) {
        if sign.as_ref().map(|new| new.is_sure) > self.sign.as_ref().map(|old| old.is_sure) {
            self.sign = sign;
        }
    }

    /// Takes in a title, a comment or a string. Numbers count only where little else stands.
    pub fn note(&mut self, text: &str, at: Spot) {
        let words = text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '.');
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        self.raise(rule_among(&words).and_then(|name| Sign::new(at, &name, false)));
        let data = words.iter().filter(|word| is_datum(word)).count();
        if data > 2 && 2 * data > words.len() && !is_date(text) {
            self.note_data(data, at);
        }
    }

    pub fn note_data(&mut self, count: usize, at: Spot) {
        self.data += count;
        if self.data >= MANY {
            self.raise(Sign::new(at, DATA, false));
        }
    }

    /// Takes in a key, and the text of its value. A plain word, as in `"region": "EU"`, is no data.
    pub fn note_field(&mut self, key: &str, value: &str, at: Spot) {
        let (name, value) = (key.to_lowercase(), value.trim());
        let is_among = |list: &str| list.split(' ').any(|word| value.eq_ignore_ascii_case(word));
        let is_stated = is_among("true yes") || !value.chars().all(char::is_alphabetic);
        let words = || Vec::from_iter(value.split(|symbol: char| !symbol.is_alphanumeric()));
        let is_named = || is_among("x") || rule_among(&words()).is_some();
        if value.is_empty() || is_among("false 0 no none null [] {} classic standard normal") {
        } else if NAMES.split(' ').any(|rule| name.contains(rule)) {
            self.raise(Sign::new(at, &format!("{key:.40}"), is_stated));
        } else if Role::of_name(key) == Some(Role::Rules) && (name == "variant" || is_named()) {
            self.raise(Sign::new(at, &format!("{key} {value:.40}"), is_named()));
        }
    }
}

/// Whether a word is like `12`, `r3c4` or `C4`.
pub fn is_datum(word: &str) -> bool {
    let is_small = |number: &str| number.len() <= 2 && number.parse::<u8>().is_ok();
    let rest = word.strip_prefix(char::is_alphabetic).unwrap_or(word);
    word.len() <= 6 && rest.split(['c', 'C']).all(is_small)
}

fn rule_among(words: &[&str]) -> Option<String> {
    let is_long = |word: &&&str| word.len() > 3 && word.starts_with(char::is_alphabetic);
    let mut lower = words.iter().filter(is_long).map(|word| word.to_lowercase());
    let has_x = words.iter().any(|word| word.eq_ignore_ascii_case("x"));
    let name = lower.find(|word| {
        let is_in = |name: &str| word.starts_with(name) || !name.is_ascii() && word.contains(name);
        (has_x && word == "sudoku") || NAMES.rsplit(' ').skip(1).any(is_in)
    })?;
    Some(format!("{name:.40}").replace("sudoku", "Sudoku X"))
}
