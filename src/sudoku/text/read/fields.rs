//! Named values that make one record: an object, or a row of a table. Each value is a grid, the title, or
//! left over. A solution never passes for the puzzle.

use super::record::is;
use super::{leftovers::Leftovers, line::Line, line::count, line::is_spacing, names::Role};
use super::{names::is_date, pairing::join_all, prelude::*, record::Found, record::Record};

#[derive(Default)]
pub struct Fields {
    pub found: Vec<Found>,
    pub leftovers: Leftovers,
    title: Option<String>,
    /// Why a short field named as a puzzle is none. Beside a real one it is an id or the like.
    stand_in: Option<Found>,
    is_spoilt: bool,
    /// Whether there has been a puzzle, among those already given too.
    pub has_puzzles: bool,
}

impl Line<'_> {
    /// The grid or the error of a string, if its name or its look says that it was meant as one.
    pub fn field(&self, is_named: bool) -> Option<Found> {
        let (text, context) = (self.text.trim(), self.context);
        if text.len() <= (context.area() / 2).max(2 * context.size()) && !text.contains("E+") {
            return self.stated();
        }
        let found = (context.read_field)(context, self.written, self.at);
        if found.is_ok() || is_named {
            return Some(found);
        }
        let cells = count(text, |symbol| context.is_cell(symbol));
        let marks = count(text, |symbol| !is_spacing(symbol));
        let is_one = marks == text.len() || cells.abs_diff(context.area()) <= context.size();
        let is_cells = is_one && 8 * cells >= 7 * marks && text.contains(char::is_alphanumeric);
        (Some(found).filter(|_| is_cells && !is_date(text))).or_else(|| self.stated())
    }
}

impl Fields {
    /// Takes in a string or a word. `role` is what its key says, or else that of the list that it is in.
    pub fn take(&mut self, key: &str, role: Option<Role>, value: &Line<'_>) {
        let (named, text) = (Role::of_name(key), value.written);
        // A variable's name is no puzzle, whatever its key.
        let is_variable = text.starts_with(char::is_alphabetic) && !text.contains('/');
        let is_named = matches!(named, Some(Role::Puzzle | Role::Solution));
        let mut found = value.field(is_named).filter(|_| named != Some(Role::Title));
        if let Some(Ok(record)) = &mut found {
            // Under another name, a grid that has the givens of the puzzle is its state.
            record.name(role.or(Some(Role::State)));
        } else if named == Some(Role::Title) {
            self.title.get_or_insert_with(|| text.into());
            self.leftovers.note_names(text, value.at);
        } else if named == Some(Role::Puzzle) && found.is_none() && !is_variable {
            self.stand_in = Some((value.context.read_field)(value.context, text, value.at));
        }
        // Small numbers in several fields are ids and ratings.
        if found.is_none() && text.len() > 5 && named != Some(Role::Title) {
            self.leftovers.note(text, value.at);
        }
        if !is_named && !found.iter().any(|found| is(Role::Map, found)) {
            self.leftovers.note_field(key, text, value.at);
        }
        self.is_spoilt |= named == Some(Role::Solution) && matches!(found, Some(Err(_)));
        self.found.extend(found);
    }

    /// The records so far. Solutions that found no puzzle stay behind.
    pub fn finish(&mut self) -> Vec<Found> {
        let map = self.found.iter().flatten().find_map(Record::as_map);
        self.leftovers.raise(map);
        let (mut found, sign) = (mem::take(&mut self.found), self.leftovers.sign.as_ref());
        join_all(&mut found);
        let is_left = |one: &mut Found| is(Role::Solution, one) && one.iter().all(Record::is_full);
        self.found = found.extract_if(.., is_left).collect();
        if let Some(sure) = sign.filter(|sign| sign.is_sure && found.iter().any(Result::is_err)) {
            found = vec![Err(sure.error.clone())];
        }
        // A fault in its solution spoils a puzzle.
        if let (true, [Err(error), _] | [_, Err(error)]) = (self.is_spoilt, &found[..]) {
            found = vec![Err(error.clone())];
        }
        let [is_empty, is_alone] = [0, 1].map(|count| found.len() == count && !self.has_puzzles);
        for record in found.iter_mut().flatten() {
            record.suspect(sign);
            record.entitle(self.title.as_deref().filter(|_| is_alone));
            record.name(Some(Role::Puzzle));
        }
        found.extend(self.stand_in.take().filter(|_| is_empty));
        self.has_puzzles |= !found.is_empty();
        found
    }
}
