//! One object in a list of clues, and its fields as cells and numbers.

use crate::sudoku::board::constraint::{Edge, Lane};
use crate::sudoku::board::{Cell, Digit};
use alloc::{format, string::String, string::ToString, vec::Vec};
use serde_json::{Map, Value};

/// What is wrong with a value.
pub type Flaw = String;

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub fields: &'a Value,
    pub size: u8,
}

/// A clue's `value`.
pub enum Written {
    Nothing,
    Number(u16),
    Text(String),
}

impl Entry<'_> {
    pub fn cell(self) -> Result<Cell, Flaw> {
        self.on_grid(&self.fields["cell"])
    }

    pub fn cells(self, field: &str) -> Result<Vec<Cell>, Flaw> {
        self.all_on_grid(&self.fields[field])
    }

    pub fn pair(self) -> Result<[Cell; 2], Flaw> {
        let cells = self.cells("cells")?.try_into();
        cells.map_err(|cells: Vec<Cell>| format!("expected two cells, found {}", cells.len()))
    }

    /// Its lines, less those too short to be a rule.
    pub fn lines(self) -> Result<Vec<Vec<Cell>>, Flaw> {
        let lines = list(&self.fields["lines"])?
            .iter()
            .map(|line| self.all_on_grid(line));
        lines
            .filter(|line| !line.as_ref().is_ok_and(|line| line.len() < 2))
            .collect()
    }

    /// The row and column of its cell, counted from 0, so that one outside the grid may be -1.
    pub fn position(self) -> Result<(i16, i16), Flaw> {
        position(&self.fields["cell"])
    }

    pub fn lane(self) -> Result<Lane, Flaw> {
        let (size, on_grid) = (i16::from(self.size), 0..i16::from(self.size));
        let (edge, index) = match self.position()? {
            (-1, column) => (Edge::Top, column),
            (row, -1) => (Edge::Left, row),
            (row, column) if row == size => (Edge::Bottom, column),
            (row, column) if column == size => (Edge::Right, row),
            _ => (Edge::Top, -1),
        };
        match on_grid.contains(&index) {
            true => Ok(Lane {
                edge,
                index: index as u8,
            }),
            false => Err(format!(
                "{} is not at the end of a row or a column",
                shown(&self.fields["cell"])
            )),
        }
    }

    pub fn value(self) -> Result<Written, Flaw> {
        written(&self.fields["value"])
    }

    /// Its value, which must be a small number if there is one.
    pub fn value_or(self, default: u8) -> Result<u8, Flaw> {
        match self.value()? {
            Written::Nothing => Ok(default),
            _ => small(&self.fields["value"]),
        }
    }

    pub fn digits(self, field: &str) -> Result<Vec<Digit>, Flaw> {
        let values = Some(&self.fields[field]).filter(|values| !values.is_null());
        values
            .map_or(Ok(&[][..]), list)?
            .iter()
            .map(|value| self.digit(value))
            .collect()
    }

    pub fn digit(self, value: &Value) -> Result<Digit, Flaw> {
        let digit = Digit::new(small(value)?).filter(|digit| digit.get() <= self.size);
        digit.ok_or_else(|| format!("{} is not a digit of this grid", shown(value)))
    }

    fn all_on_grid(self, cells: &Value) -> Result<Vec<Cell>, Flaw> {
        list(cells)?.iter().map(|cell| self.on_grid(cell)).collect()
    }

    fn on_grid(self, name: &Value) -> Result<Cell, Flaw> {
        let off_grid = || format!("{} is off the {1}x{1} grid", shown(name), self.size);
        cell_at(position(name)?, self.size).ok_or_else(off_grid)
    }
}

pub fn cell_at((row, column): (i16, i16), size: u8) -> Option<Cell> {
    let cell = Cell::new(row.try_into().ok()?, column.try_into().ok()?);
    cell.index(size).and(Some(cell))
}

fn position(name: &Value) -> Result<(i16, i16), Flaw> {
    let parse = |name: &str| {
        let (row, column) = name
            .trim()
            .strip_prefix(['R', 'r'])?
            .split_once(['C', 'c'])?;
        let [row, column] =
            [row, column].map(|number| Some(i16::from(number.parse::<u8>().ok()?) - 1));
        row.zip(column)
    };
    name.as_str()
        .and_then(parse)
        .ok_or_else(|| format!("expected a cell such as \"R1C2\", found {}", shown(name)))
}

pub fn list(value: &Value) -> Result<&[Value], Flaw> {
    let items = value.as_array().map(Vec::as_slice);
    items.ok_or_else(|| format!("expected a list, found {}", shown(value)))
}

pub fn object(value: &Value) -> Result<&Map<String, Value>, Flaw> {
    let fields = value.as_object();
    fields.ok_or_else(|| format!("expected an object, found {}", shown(value)))
}

/// A number may be written as a string.
fn written(value: &Value) -> Result<Written, Flaw> {
    let text = value
        .as_str()
        .map_or_else(|| value.to_string(), |text| text.trim().into());
    match text.parse::<f64>() {
        _ if value.is_null() || text.is_empty() => Ok(Written::Nothing),
        Ok(number) if f64::from(number as u16) == number => Ok(Written::Number(number as u16)),
        Ok(number) if number.is_finite() => Err(format!("no clue can be {}", shown(value))),
        _ => Ok(Written::Text(text)),
    }
}

pub fn small(value: &Value) -> Result<u8, Flaw> {
    match written(value) {
        Ok(Written::Number(number @ ..=255)) => Ok(number as u8),
        _ => Err(format!(
            "expected a small whole number, found {}",
            shown(value)
        )),
    }
}

/// The start of a value, for a message.
pub fn shown(value: &Value) -> String {
    format!("{:.40}", value.to_string())
}

/// Whether a value says nothing, as the editor writes an unused key.
pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}
