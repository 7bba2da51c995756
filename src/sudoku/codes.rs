//! Two codes that state a puzzle with its rules on one line. Each starts with the shape of the grid.
//!
//! The killer code `3x3::k:` has a number for each cell: 256 times its cage's sum, plus a number that
//! tells cages apart. `3x3:d:k:` adds the diagonals.
//!
//! A game id of Tatham's Solo is `3x3`, or `9j` for a jigsaw, with `x` for the diagonals and `k` for a
//! killer. After a colon come the givens, then a jigsaw's walls, then a killer's walls and sums.

use super::board::{Grid, Rules};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::iter::repeat_n;

type Read<T> = Result<T, Box<dyn core::error::Error>>;

/// The puzzle of a code that ends some word, such as a link, or what is wrong with it.
pub fn within(word: &str) -> Option<Result<Grid, String>> {
    let word = word.trim_end_matches(['.', '!', '?']);
    let word = word.replace("%3A", ":").replace("%2C", ",");
    word.match_indices(':').take(4).find_map(|(colon, _)| {
        let shape = word[..colon]
            .rsplit(|symbol: char| !symbol.is_alphanumeric())
            .next()?;
        read(shape, &word[colon + 1..])
    })
}

/// `None` if it is neither code.
fn read(shape: &str, body: &str) -> Option<Result<Grid, String>> {
    let (sizes, flags) = shape.split_at(shape.trim_end_matches(char::is_lowercase).len());
    let jigsaw = flags.contains('j').then_some(("1", sizes));
    let (height, width) = sizes.split_once('x').or(jigsaw)?;
    let rules = Rules::boxes(height.parse().ok()?, width.parse().ok()?).ok()?;
    let has_numbers = body.contains(|symbol| matches!(symbol, '_' | '1'..='9'));
    let is_solo = has_numbers && body.contains(char::is_lowercase);
    let (name, grid) = match body.split_once(":k:") {
        Some(("", cells)) => ("killer code", killer(rules, cells)),
        Some(("d", cells)) => ("killer code", killer(rules.with_diagonals(), cells)),
        _ => is_solo.then(|| ("game id of Tatham's Solo", solo(rules, flags, body)))?,
    };
    Some(grid.map_err(|flaw| format!("this {name} cannot be read: {flaw}")))
}

fn killer(rules: Rules, cells: &str) -> Read<Grid> {
    let numbers: Result<Vec<u16>, _> = cells.split_terminator(':').map(str::parse).collect();
    let numbers = counted(numbers?, rules.area(), "cells")?;
    let sums = Vec::from_iter(numbers.iter().map(|number| number / 256));
    Ok(Grid::empty(&with_cages(rules, &numbers, &sums)?))
}

fn solo(mut rules: Rules, flags: &str, body: &str) -> Read<Grid> {
    let (size, area) = (usize::from(rules.size()), rules.area());
    let has = |flag| usize::from(flags.contains(flag));
    let parts = Vec::from_iter(body.split_terminator(','));
    let parts = counted(parts, 1 + has('j') + 2 * has('k'), "parts")?;
    let givens = numbers(parts[0], area)?.into_iter().map(u8::try_from);
    if flags.contains('j') {
        let labels = patches(parts[1], size)?.into_iter().map(u8::try_from);
        rules = Rules::jigsaw(&labels.collect::<Result<Vec<u8>, _>>()?)?;
    }
    if let (true, [.., walls, sums]) = (flags.contains('k'), &parts[..]) {
        rules = with_cages(rules, &patches(walls, size)?, &numbers(sums, area)?)?;
    }
    if flags.contains('x') {
        rules = rules.with_diagonals();
    }
    Ok(Grid::from_cells(
        &rules,
        &givens.collect::<Result<Vec<u8>, _>>()?,
    )?)
}

/// A cage for each label that has a sum at one of its cells.
fn with_cages(mut rules: Rules, labels: &[u16], sums: &[u16]) -> Read<Rules> {
    for ((cell, label), &sum) in rules.cells().zip(labels).zip(sums) {
        if sum > 0 && rules.cage_of(cell).is_none_or(|cage| cage.sum() != sum) {
            let cells = rules
                .cells()
                .zip(labels)
                .filter(|&(_, other)| other == label);
            rules = rules.with_cage(sum, &Vec::from_iter(cells.map(|(cell, _)| cell)))?;
        }
    }
    Ok(rules)
}

/// Numbers with `_` between them, where a letter from `a` to `z` is 1 to 26 zeros.
fn numbers(text: &str, area: usize) -> Read<Vec<u16>> {
    let (mut numbers, is_end) = (Vec::new(), |mark| matches!(mark, '_' | 'a'..='z'));
    for piece in text.split_inclusive(is_end) {
        let (digits, end) = piece.split_at(piece.trim_end_matches(is_end).len());
        numbers.extend(
            (!digits.is_empty())
                .then(|| digits.parse::<u16>())
                .transpose()?,
        );
        numbers.extend(repeat_n(0, end.bytes().map(run).sum()));
    }
    counted(numbers, area, "cells")
}

fn run(letter: u8) -> usize {
    letter.saturating_sub(b'a' - 1).into()
}

/// A label for each cell, from the edges: those between columns row by row, then the others column by
/// column, then one that ends the list. A letter is so many open edges and a wall, but `z` is 25 and no wall.
fn patches(text: &str, size: usize) -> Read<Vec<u16>> {
    let edges =
        |letter| repeat_n(true, run(letter).min(25)).chain((letter != b'z').then_some(false));
    let (half, edges) = (size * (size - 1), text.bytes().flat_map(edges));
    let are_open = counted(edges.collect(), 2 * half + 1, "edges")?;
    let mut labels = Vec::from_iter(0..(size * size) as u16);
    for edge in (0..2 * half).filter(|&edge| are_open[edge]) {
        let (along, across) = if edge < half { (1, size) } else { (size, 1) };
        let cell = edge % half / (size - 1) * across + edge % (size - 1) * along;
        let (kept, gone) = (labels[cell], labels[cell + along]);
        // The labels close up, so that those of regions fit a byte.
        let merged = |label: u16| if label == gone { kept } else { label };
        let closed = |label: u16| label - u16::from(label > gone && kept != gone);
        labels = labels.into_iter().map(merged).map(closed).collect();
    }
    Ok(labels)
}

fn counted<T>(items: Vec<T>, expected: usize, noun: &str) -> Read<Vec<T>> {
    let flaw = format!("expected {expected} {noun}, found {}", items.len());
    (items.len() == expected)
        .then_some(items)
        .ok_or(flaw.into())
}
