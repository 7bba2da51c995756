//! Grids and pencil marks as text: one line, or a block with the boxes ruled off.

use crate::sudoku::board::{Digit, Grid, PencilMarks, Rules};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt;

fn symbol(value: u8) -> u8 {
    Digit::new(value).map_or(b'.', Digit::symbol)
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            let symbols = self.cells().iter().map(|&value| char::from(symbol(value)));
            return write_block(
                f,
                self.rules(),
                &symbols.map(String::from).collect::<Vec<_>>(),
            );
        }
        // One write is many times faster than one a character.
        let line = self.as_classic().map(symbol);
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

impl fmt::Display for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.placed().cells().iter().zip(self.sets());
        let words: Vec<String> = cells
            .map(|(&value, set)| match (value, set.len()) {
                (0, 0 | 1) => format!("[{set}]"),
                _ => set.to_string(),
            })
            .collect();
        match f.alternate() {
            true => write_block(f, self.rules(), &words),
            false => f.write_str(&words.join(" ")),
        }
    }
}

impl fmt::Debug for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PencilMarks({self})")
    }
}

/// Writes a word for each cell, in aligned columns with the boxes ruled off.
fn write_block(f: &mut fmt::Formatter<'_>, rules: &Rules, words: &[String]) -> fmt::Result {
    let size = usize::from(rules.size());
    let (height, width) = (3, 3);
    let widest = |column| {
        words
            .iter()
            .skip(column)
            .step_by(size)
            .map(String::len)
            .max()
    };
    let widths: Vec<usize> = (0..size).filter_map(widest).collect();
    let mut rule = String::from("+");
    for stack in widths.chunks(width) {
        rule += &"-".repeat(stack.iter().sum::<usize>() + width + 1);
        rule += "+";
    }
    f.write_str(&rule)?;
    for (row, words) in (1..).zip(words.chunks(size)) {
        f.write_str("\n|")?;
        for (column, (word, &padded)) in (1..).zip(words.iter().zip(&widths)) {
            let wall = if column % width == 0 { " |" } else { "" };
            write!(f, " {word:padded$}{wall}")?;
        }
        if row % height == 0 {
            write!(f, "\n{rule}")?;
        }
    }
    Ok(())
}
