//! Whatever stands beside a puzzle and was not accounted for: titles, comments, other fields and lists.
//! Every format hands such text here. If it names a rule, or is data such as cells and sums, it is a
//! *sign* that the grid is only half a puzzle. A sure sign refuses the grid. Any other refuses it unless
//! it has exactly one solution as it stands, since a further rule could then add nothing.

use super::{names::Role, names::is_date, prelude::*};
use crate::{interrupt::Stop, sudoku::search::SolveError};

/// The names of rules. Classic puzzles have regions too, so that word counts only in a key.
#[rustfmt::skip]
const NAMES: [&str; 40] = [
    "killer", "cage", "sumocue", "jigsaw", "irregular", "squiggly", "nonomino", "samurai", "gattai",
    "diagonal", "sudoku x", "sudoku-x", "x-sudoku", "x sudoku", "windoku", "hyper ", "hypersudoku",
    "thermo", "arrow", "kropki", "sandwich", "knight", "antiknight", "antiking", "anti-king",
    "anti_king", "consecutive", "nonconsecutive", "renban", "whisper", "palindrome", "skyscraper",
    "disjoint", "futoshiki", "kenken", "calcudoku", "杀手", "锯齿", "对角线", "武士",
];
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
        let words = words.filter(|word| !word.is_empty());
        self.raise(rule_in(text).and_then(|name| Sign::new(at, name.trim(), false)));
        let data = words.clone().filter(|word| is_datum(word)).count();
        if data > 2 && 2 * data > words.count() && !is_date(text) {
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
        let value = value.trim();
        let is_among = |list: &str| list.split(' ').any(|word| value.eq_ignore_ascii_case(word));
        let is_stated = is_among("true yes") || !value.chars().all(char::is_alphabetic);
        let is_named = || is_among("x") || rule_in(value).is_some();
        if value.is_empty() || is_among("false 0 no none null [] {} classic standard normal") {
        } else if rule_in(key).is_some() || key.to_lowercase().contains("region") {
            self.raise(Sign::new(at, &format!("{key:.40}"), is_stated));
        } else if Role::of_name(key) == Some(Role::Rules) && (key == "variant" || is_named()) {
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

/// The first name of a rule that starts a word, or a part of one as in `isDiagonal`.
fn rule_in(text: &str) -> Option<&str> {
    let is_first = |at: usize| !text[..at].ends_with(|last: char| last.is_ascii_alphanumeric());
    let is_start = |&(at, one): &(_, char)| one >= 'A' && (!one.is_lowercase() || is_first(at));
    text.char_indices().filter(is_start).find_map(|(at, _)| {
        let here = |name: &str| text.get(at..at + name.len()).unwrap_or("");
        (NAMES.into_iter()).find(|name| here(name).eq_ignore_ascii_case(name))
    })
}
