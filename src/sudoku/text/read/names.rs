//! What the words around a puzzle say: names of fields, headings and titles.

use super::prelude::*;

/// What a field or a block holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Puzzle,
    Solution,
    Title,
    /// The puzzle with a player's entries.
    State,
    /// The name of a variant.
    Rules,
    /// The region or cage of each cell, or which cells are given. Only its cells show this.
    Map,
}

impl Role {
    /// By the name of a column or key, in any case, singular or plural.
    pub fn of_name(name: &str) -> Option<Role> {
        let letters = name.chars().take(40).filter(|one| one.is_alphanumeric());
        let word = String::from_iter(letters.map(|letter| letter.to_ascii_lowercase()));
        match word.strip_suffix('s').unwrap_or(&word) {
            "puzzle" | "quiz" | "quizze" | "question" | "problem" | "grid" | "board" | "sudoku"
            | "mission" => Some(Role::Puzzle),
            "solution" | "answer" | "solved" | "sol" | "output" => Some(Role::Solution),
            "title" | "name" | "id" | "label" | "puzzleid" => Some(Role::Title),
            "type" | "variant" | "kind" | "mode" | "rule" | "constraint" => Some(Role::Rules),
            "state" => Some(Role::State),
            _ => (name == "#").then_some(Role::Title),
        }
    }

    /// A heading such as `The solution is:` makes its grid part of the record above. Others are titles.
    pub fn of_heading(heading: &str) -> Role {
        let heading = heading.to_lowercase().replace("expected", "solution");
        let mut roles = heading.split_whitespace().filter_map(Role::of_name);
        let part = roles.find(|role| matches!(role, Role::Solution | Role::State));
        part.unwrap_or(Role::Title)
    }
}

/// The title that some text gives, less the empty fields and quotes that a spreadsheet adds.
pub fn title_of_text(text: &str) -> Option<String> {
    let title = text.trim_matches(|mark: char| mark.is_whitespace() || ",;\u{feff}".contains(mark));
    let inside = enclosed(title, '"', '"');
    let inside = inside.filter(|inside| !inside.replace("\"\"", "").contains('"'));
    let title = inside.map_or_else(|| title.into(), |inside| inside.replace("\"\"", "\""));
    let is_code = matches!(title.get(..3), Some("```" | "~~~")) || title.starts_with("sep=");
    let is_noise = is_code || title.is_empty() || title == ">" || title.ends_with('{');
    (!is_noise && Role::of_name(&title) != Some(Role::Puzzle)).then_some(title)
}

/// The title in a comment. Of an .sdk file's headers, such as `#ARuud`, only `#D` is one.
pub fn title_of_comment(line: &str) -> Option<String> {
    let text = line.trim_start().trim_start_matches(['"', '#', '/', '%']);
    match text.as_bytes() {
        [b'D', next, ..] if !next.is_ascii_lowercase() => title_of_text(&text[1..]),
        [header, ..] if b"ABCHLNSTU!".contains(header) => None,
        _ => title_of_text(text),
    }
}

/// Whether short text starts like `2024-03-08`, `8.3.2024` or `20240308`, whose characters are all cells.
pub fn is_date(text: &str) -> bool {
    let date = text.split([' ', 'T', ',']).next().unwrap_or(text);
    let parts = (date.split(['-', '.', '/'])).take(if text.len() <= 32 { 4 } else { 0 });
    match Vec::from_iter(parts.map(|part| part.parse().unwrap_or(0)))[..] {
        [1900..2100, 1..=31, 1..=31] | [1..=31, 1..=31, 1900..2100] => true,
        [1..=31, 1..=31, 10..100] => date.len() == 8,
        [all] => date.len() == 8 && matches!([all / 10000, all / 100 % 100], [1900..2100, 1..=12]),
        _ => false,
    }
}
