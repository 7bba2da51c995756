//! A whole puzzle in one token: alone, in a sentence or a link, or beside an id, a rating or its
//! solution. The rest of the line is its title, as it was written.

use super::{context::BLANKS, leftovers::Leftovers, leftovers::data_in, line::FOREIGN, line::Line};
use super::{line::count, line::is_spacing, names::Role, names::title_of_text, pairing::join_all};
use super::{prelude::*, range::is_sound, record::Found, record::Record};

/// The digits that a spreadsheet keeps of a number.
const SPREADSHEET_DIGITS: usize = 15;

impl Line<'_> {
    /// `None` if no token is like a puzzle.
    pub fn puzzles(&self) -> Option<Vec<Found>> {
        let (tokens, area) = (self.tokens(&self.text), self.context.area());
        // Beside a token of about the right length, a much shorter one is an id.
        let mut puzzles = Vec::from_iter(tokens.iter().filter(|token| self.is_close(token)));
        if puzzles.is_empty() {
            let is_long = |token: &str| token.len() > 25 && self.is_cells(token, 10);
            puzzles.extend(tokens.iter().filter(|token| is_long(token)));
            // They may be equal parts of one puzzle.
            (puzzles.first()?.len() * tokens.len() != area).then_some(())?;
        }
        let mut found = Vec::from_iter(puzzles.iter().map(|token| self.puzzle(token)));
        if let Some(Err(error)) = found.iter().find(|found| found.is_err()) {
            return Some(vec![Err(error.clone())]);
        } else if let [Ok(first), Ok(second)] = &mut found[..] {
            let full = if second.is_full() { second } else { first };
            full.name(full.is_full().then_some(Role::Solution));
        }
        join_all(&mut found);
        let (title, mut leftovers) = (self.title(&puzzles), Leftovers::default());
        leftovers.note_names(self.written, self.at);
        leftovers.note_data(data_in(&title), self.at);
        let title = (found.len() == 1).then_some(&title[..]);
        for record in found.iter_mut().flatten() {
            record.suspect(leftovers.sign.as_ref());
            record.entitle(title);
        }
        Some(found)
    }

    pub fn tokens<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let is_bracket = |mark| matches!(mark, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '&' | '#');
        let (area, mut tokens) = (self.context.area(), Vec::new());
        for token in text.split(|mark| is_spacing(mark) || is_bracket(mark)) {
            // Foreign words and marks may touch a puzzle, and part it off if that leaves it whole.
            let pieces = |marks: &'static [char]| token.split(marks).map(|run| self.unstopped(run));
            let is_long = token.len() > area && token.len() != area * self.context.size();
            let mut marks = (1..=3).map(|count| &[FOREIGN, '?', '.'][..count]);
            match marks.find(|marks| is_long && pieces(marks).any(|piece| piece.len() == area)) {
                Some(marks) => tokens.extend(pieces(marks)),
                None => tokens.extend((!token.is_empty()).then_some(token)),
            }
        }
        tokens
    }

    /// A dot after a puzzle may be a cell too many. To be a full stop it takes a suffix such as `html`,
    /// or a word before it, and a grid that an extra cell has not put out of step.
    fn unstopped<'t>(&self, token: &'t str) -> &'t str {
        let (cells, rest) = token.split_at(token.len().min(self.context.area()));
        let before = || self.text[..self.offset(token)].trim_end_matches(is_spacing);
        let is_letter = |symbol: char| symbol.is_ascii_alphabetic() || symbol == FOREIGN;
        match rest.strip_prefix('.') {
            Some("") if before().ends_with(is_letter) && is_sound(&self.puzzle(cells)) => cells,
            Some(suffix) if suffix.len() > 1 && suffix.chars().all(is_letter) => cells,
            _ => token,
        }
    }

    /// Whether a token is a puzzle, lacks no more than a row of one, or was one before a spreadsheet.
    pub fn is_close(&self, token: &str) -> bool {
        let is_stray = |mark: &char| !mark.is_numeric() && !BLANKS.contains(mark);
        // Its alphabet or its mark for a blank may be unknown, but a title has too few digits.
        let strays = || token.chars().filter(is_stray);
        let is_lettered = |side| strays().all(|it| Alphabet::Letters.digit(it, side).is_some());
        let has_one = || strays().min() == strays().max() && count(token, char::is_numeric) > 9;
        let is_foreign = || side_of(token.len()).is_some_and(|side| is_lettered(side) || has_one());
        let is_long = token.len() + self.context.size() >= self.context.area();
        (is_long && (self.is_cells(token, 3) || is_foreign())) || self.is_scientific(token)
    }

    /// Whether a token is longer than two rows, and has at most one stray in so many characters.
    fn is_cells(&self, token: &str, one_in: usize) -> bool {
        let (context, length) = (self.context, token.len());
        let strays = count(token, |symbol| !context.is_cell(symbol) && symbol != '+');
        let is_hash = || strays > 2 && token.bytes().all(|byte| byte.is_ascii_hexdigit());
        let is_line = || count(token, |it| it.is_alphanumeric() && context.is_cell(it)) == 0;
        let is_other = || length != context.area() && (is_line() || is_hash());
        !token.contains("e+0")
            && length > 2 * context.size()
            && strays * one_in <= length
            && !is_other()
    }

    /// Whether a token is like `4.3E+78`, with about as many digits as a grid has cells.
    fn is_scientific(&self, token: &str) -> bool {
        let short = if token.len() <= 32 { token } else { "" };
        let (number, power) = short.split_once(['e', 'E']).unwrap_or_default();
        let is_marked = power.starts_with('+') || number.contains('.') && self.context.size() < 14;
        let is_long = |power| (self.context.area() / 2..=self.context.area()).contains(&power);
        is_marked && number.parse::<f64>().is_ok() && power.parse().is_ok_and(is_long)
    }

    pub fn puzzle(&self, token: &str) -> Found {
        let (context, expected, found) = (self.context, self.context.area(), token.len());
        let is_field = context.depth > 0 || self.text.contains([',', ';', '\t']);
        let is_number = is_field && !token.starts_with('0') && token.chars().all(char::is_numeric);
        let (at, kept) = (self.start(token), token.trim_end_matches('0').len());
        let is_rounded = found > 30 && (context.size() + 1..=SPREADSHEET_DIGITS).contains(&kept);
        if self.is_scientific(token) || (is_number && is_rounded) {
            return Err(at.error(Cause::SpreadsheetNumber));
        } else if is_number && found < expected && token.contains('0') {
            return Err(at.error(Cause::LostZeros { expected, found }));
        }
        if let Some(plain) = PlainLine::new(token.as_bytes())
            && context.is_classic()
            && !plain.has_runs()
        {
            return Ok(Record::new(plain.grid(), at));
        }
        let cells = self.sukaku(token, expected);
        let cells = cells.unwrap_or_else(|| self.characters(token).collect());
        context.assemble(&cells, self.end(token))
    }

    /// The parts of the line round its puzzles, less the quotes, links and tags that touch them.
    fn title(&self, puzzles: &[&&str]) -> String {
        let (mut parts, mut rest) = (Vec::new(), &self.text[..]);
        let is_joint = |symbol| matches!(symbol, ' ' | '\t' | ',' | ';' | '|' | ':' | '=');
        for puzzle in puzzles {
            let before = &rest[..self.offset(puzzle).saturating_sub(self.offset(rest))];
            let start = before.trim_end_matches(|symbol| !matches!(symbol, ' ' | '\t'));
            let is_link = before[start.len()..].contains("://") || before.ends_with('>');
            let unquoted = before.trim_end_matches(['"', '\'', '`', '(', '[']);
            parts.push(if is_link { start } else { unquoted });
            rest = &self.text[self.offset(puzzle) + puzzle.len()..];
            rest = rest.trim_start_matches(['"', '\'', '`', ')', ']', '!', '?']);
            if rest.starts_with(['.', '&', '<']) {
                rest = rest.trim_start_matches(|symbol| !is_joint(symbol) || symbol == '=');
            }
        }
        let title = |part: &str| title_of_text(self.as_written(part.trim_matches(is_joint)));
        Vec::from_iter(parts.into_iter().chain([rest]).filter_map(title)).join(" ")
    }
}
