//! JSON to a puzzle. Every key is a rule, is known to be none, or is refused.

use super::clues::{FLAGS, NEGATIVES, default_regions, has_unsettled_ratio, is_known, reader};
use super::entry::{Entry, Flaw, is_empty, list, object, shown, small};
use super::error::{Error, LONGEST};
use super::{Puzzle, link, signs};
use crate::sort::SharedSort;
use crate::sudoku::board::constraint::Candidates;
use crate::sudoku::board::{Cell, Constraint, Digit, Grid, Rules};
use alloc::{format, string::String, vec, vec::Vec};
use core::str::FromStr;
use serde_json::{Map, Value};

/// The keys that are no clues and no drawings.
const OTHER_KEYS: [&str; 14] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "fogofwar",
    "foglight",
    "triggereffect",
    "metadata",
];

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Puzzle, Error> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let json = match text.starts_with('{') {
            _ if text.len() > LONGEST => return Err(Error::TooLarge),
            true => text.into(),
            false => link::to_json(text)?,
        };
        let keys: Map<String, Value> = serde_json::from_str(&json)
            .map_err(|error| Error::NotAPuzzle(format!("the JSON is malformed: {error}")))?;
        if keys.contains_key("formatVersion") {
            return Err(Error::NotAPuzzle(link::SUDOKU_MAKER.into()));
        } else if let Some(key) = ["grid", "size"]
            .into_iter()
            .find(|&key| !keys.contains_key(key))
        {
            return Err(Error::NotAPuzzle(format!("the JSON has no {key}")));
        }
        read(&keys)
    }
}

/// What has been read so far.
#[derive(Default)]
struct Draft {
    regions: Vec<u8>,
    givens: Vec<u8>,
    constraints: Vec<Constraint>,
    unsupported: Vec<String>,
    ignored: Vec<String>,
}

fn read(keys: &Map<String, Value>) -> Result<Puzzle, Error> {
    let malformed = |key: &str, flaw| Error::Malformed {
        key: key.into(),
        flaw,
    };
    let size = small(&keys["size"]).and_then(|size| match size {
        4..=Digit::MAX => Ok(size),
        _ => Err(format!("a grid has 4 to 25 digits, not {size}")),
    });
    let size = size.map_err(|flaw| malformed("size", flaw))?;
    let mut draft = Draft::default();
    draft
        .read_grid(&keys["grid"], size)
        .map_err(|flaw| malformed("grid", flaw))?;
    let clues = keys
        .iter()
        .filter(|(key, value)| !OTHER_KEYS.contains(&&key[..]) && !is_empty(value));
    let flaws = Vec::from_iter(
        clues.filter_map(|(key, _)| Some(malformed(key, draft.read_key(key, keys, size).err()?))),
    );
    if !draft.unsupported.is_empty() {
        return Err(Error::Unsupported(draft.unsupported));
    } else if let Some(error) = flaws.into_iter().next() {
        return Err(error);
    } else if has_unsettled_ratio(&draft.constraints) {
        return Err(malformed(
            "negative",
            "its meaning beside a ratio other than 2 is unsettled".into(),
        ));
    }
    draft.constraints.sort_shared();
    let mut clues = draft.constraints.into_iter();
    let rules = clues.try_fold(Rules::jigsaw(&draft.regions)?, Rules::with_checked)?;
    let grid = Grid::from_cells(&rules, &draft.givens)
        .map_err(|error| malformed("grid", format!("{error}")))?;
    draft.ignored.extend(signs::in_cells(&keys["grid"]));
    draft.ignored.extend(signs::in_solution(keys, &grid));
    let text = |key| keys.get(key).and_then(Value::as_str).map(String::from);
    Ok(Puzzle {
        grid,
        title: text("title"),
        author: text("author"),
        ruleset: text("ruleset"),
        ignored: draft.ignored,
    })
}

impl Draft {
    fn read_grid(&mut self, grid: &Value, size: u8) -> Result<(), Flaw> {
        let sized = |value, what: &str| match list(value)? {
            items if items.len() == usize::from(size) => Ok(items),
            items => Err(format!("expected {size} {what}, found {}", items.len())),
        };
        (self.regions, self.givens) = (default_regions(size), vec![0; usize::from(size).pow(2)]);
        for (row, cells) in (0..).zip(sized(grid, "rows")?) {
            for (column, fields) in (0..).zip(sized(cells, "cells in each row")?) {
                let cell = Cell::new(row, column);
                self.read_cell(cell, Entry { fields, size })
                    .map_err(|flaw| format!("at {cell}, {flaw}"))?;
            }
        }
        Ok(())
    }

    fn read_cell(&mut self, cell: Cell, entry: Entry<'_>) -> Result<(), Flaw> {
        let (fields, index) = (entry.fields, cell.place(entry.size));
        object(fields)?;
        if !is_empty(&fields["given"]) && fields["given"] != 0 && !is_empty(&fields["value"]) {
            self.givens[index] = entry.digit(&fields["value"])?.get();
        }
        if let Some(region) = fields.get("region") {
            self.regions[index] = small(region).map_err(|_| {
                format!("the region is {}, but every cell needs one", shown(region))
            })?;
        }
        let digits = entry.digits("givenPencilMarks")?.into_iter().collect();
        self.constraints.extend(
            Some(Candidates { cell, digits })
                .filter(|_| !digits.is_empty())
                .map(Constraint::from),
        );
        Ok(())
    }

    fn read_key(&mut self, key: &str, keys: &Map<String, Value>, size: u8) -> Result<(), Flaw> {
        let value = &keys[key];
        if let Some((_, rule)) = FLAGS.into_iter().find(|(flag, _)| *flag == key) {
            value
                .as_bool()
                .ok_or_else(|| format!("expected true or false, found {}", shown(value)))?;
            self.constraints.push(rule);
        } else if let Some(read) = reader(key) {
            let mut notes = Vec::new();
            for fields in list(value)? {
                let unknown = object(fields)?.iter().filter(|&(field, value)| {
                    !is_known(key, field) && !value.is_null() && value != ""
                });
                notes.extend(
                    unknown.map(|(field, _)| format!("the field {}", shown(&field[..].into()))),
                );
                self.constraints
                    .extend(read(Entry { fields, size }, &mut notes)?);
            }
            self.ignored
                .extend(notes.iter().map(|note| format!("{key}: {note}")));
        } else if key == "negative" {
            for name in list(value)? {
                match NEGATIVES.into_iter().find(|(known, _)| name == known) {
                    Some((_, rule)) => self.constraints.push(rule),
                    None => self.unsupported.push(format!("negative {}", shown(name))),
                }
            }
        } else if signs::DRAWINGS.contains(&key) {
            self.ignored.extend(signs::in_drawings(key, keys)?);
        } else {
            self.unsupported.push(key.into());
        }
        Ok(())
    }
}
