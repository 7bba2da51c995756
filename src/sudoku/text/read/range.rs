//! Where the grids lie among rows that touch, as a spreadsheet saves them. With an empty field for a
//! blank, a *void* row may be a row of a puzzle, a spacer or a margin, and so may an empty column. There
//! is one rule: list the readings, and take a grid only if every reading that stands has it. A reading
//! falls only if another fits far better than a few slips could explain.

use super::{context::Context, leftovers::is_proper, prelude::*, record::Found, row::Gap};
use super::{row::Row, shape::grid, shape::is_margin, shape::misshapen};

/// Each grid of one way to take the rows, with the place of its first digits.
type Reading = Vec<(Spot, Found)>;

/// The grids of some rows, or their errors.
pub fn grids(rows: &[Row], context: &Context) -> Vec<Found> {
    let (size, width) = (context.size(), rows.first().map_or(0, Row::width));
    // Among empty fields a title may look like a row, so then only one grid is sure by its count.
    let is_range = |row: &Row| row.void.is_some() || rows.len() > size && row.empties() > 0;
    if width <= size && rows.len().is_multiple_of(size) && !rows.iter().any(is_range) {
        return Vec::from_iter(rows.chunks(size).map(|rows| grid(rows, 0, context)));
    }
    let (spare, is_margin) = (width.saturating_sub(size), |at: &_| is_margin(rows, *at));
    let before = (0..spare).take_while(is_margin).count();
    let after = (size..width).rev().take_while(is_margin).count();
    let top = |rows: &[Row]| rows.iter().find(|row| row.void.is_none()).map(Row::start);
    let mut readings: Vec<Reading> = Vec::new();
    for places in places(rows, context) {
        let taken = Vec::from_iter(places.iter().map(|&row| rows[row].clone()));
        for left in spare - after..=before {
            let read = |rows| Some((top(rows)?, grid(rows, left, context)));
            readings.extend(taken.chunks(size).map(read).collect::<Option<Reading>>());
        }
    }
    drop_misfits(&mut readings, size);
    let Some(longest) = readings.iter().max_by_key(|reading| reading.len()) else {
        let has_margins = spare > 0 && before + after >= spare;
        return Vec::from_iter(top(rows).map(|_| misshapen(rows, has_margins, context)));
    };
    // A void row that makes up the count may stand in for a lost one, and so put all below out of step.
    let sound = longest.iter().filter(|(_, found)| is_sound(found)).count();
    let judged = longest.iter().map(|grid @ (top, found)| {
        let is_agreed = readings.iter().all(|other| other.contains(grid));
        match found.is_err() || (is_agreed && 2 * sound > longest.len() && is_sound(found)) {
            true => found.clone(),
            false => Err(top.error(Cause::AmbiguousRange)),
        }
    });
    judged.collect()
}

/// Every way that the count allows to pick the rows of whole grids: at equal steps, or the solid ones.
fn places(rows: &[Row], context: &Context) -> Vec<Vec<usize>> {
    let solid = Vec::from_iter((0..rows.len()).filter(|&row| rows[row].void.is_none()));
    let (Some(&first), Some(&last), size) = (solid.first(), solid.last(), context.size()) else {
        return Vec::new();
    };
    let gaps = (0..solid.len()).map(|index| solid[index] - solid[index.saturating_sub(1)]);
    let mut all = Vec::from_iter(is_evenly_ruled(gaps.clone(), context).then(|| solid.clone()));
    for step in size..size + gaps.max().unwrap_or(0).max(1) {
        for start in first.saturating_sub(size - 1)..=first {
            let is_in = |row: &usize| (row - start) % step < size;
            let end = last - (last - start) % step + size;
            let fits = end <= rows.len() && solid.iter().all(is_in);
            let places = fits.then(|| Vec::from_iter((start..end).filter(is_in)));
            all.extend(places.filter(|places| !all.contains(places)));
        }
    }
    all
}

/// A wrong reading cuts grids in two, and fills them from the margins. That takes more void rows, and
/// breaks up the boxes. Up to 6x6 a puzzle may well have void rows, and be proper by accident.
fn drop_misfits(readings: &mut Vec<Reading>, size: usize) {
    let conflicts = |all: &Reading| all.iter().map(|grid| conflicts(&grid.1)).sum::<usize>();
    let is_proper = |grid: &(_, Found)| is_proper(&grid.1.as_ref().ok()?.grid);
    let are_proper = |all: &Reading| all.iter().all(|grid| is_proper(grid) == Some(true));
    let fewest = readings.iter().map(Vec::len).min().unwrap_or(0);
    readings.retain(|all| (all.len() - fewest) * size < if size > 6 { 1 } else { 16 });
    if readings.len() > 1 && size > 6 && readings.iter().any(are_proper) {
        readings.retain(are_proper);
    } else if let (2.., Some(least)) = (readings.len(), readings.iter().map(conflicts).min()) {
        readings.retain(|all| 2 * least > fewest || conflicts(all) <= 3 * least + 3);
    }
}

/// Where a grid ends, about half way down some rows that go on.
pub fn cut(rows: &[Row], context: &Context) -> usize {
    let (size, half) = (context.size(), rows.len() / 2);
    if rows.iter().all(|row| row.void.is_none()) {
        // A lost row puts the count out of step, and then many more grids are sound at another place.
        let above = |cut: usize| grids(&rows[cut - 16 * size..cut], context);
        let sound = |cut| above(cut).into_iter().filter(is_sound).count();
        let mut others = half..half + if sound(half) < 8 { size } else { 0 };
        return others.find(|&cut| sound(cut) > 14).unwrap_or(half);
    }
    let all = (half..half + 3 * size).flat_map(|cut| places(&rows[..cut], context));
    let ends = all.filter_map(|places| Some((places.len(), places.last()? + 1)));
    ends.min().map_or(half, |(_, end)| end)
}

/// Whether the gaps among some rows are those of whole grids that are ruled evenly: within a grid, one
/// width between all bands and one between all other rows.
pub fn is_evenly_ruled(gaps: impl ExactSizeIterator<Item = Gap>, context: &Context) -> bool {
    let (size, count, mut widths) = (context.size(), gaps.len(), [None; 2]);
    let band = context.rules.box_size().map_or(1, |boxes| boxes.0.into());
    let is_even = |(row, gap)| *widths[usize::from(row % band == 0)].get_or_insert(gap) == gap;
    count % size == 0 && gaps.enumerate().filter(|gap| gap.0 % size > 0).all(is_even)
}

fn conflicts(found: &Found) -> usize {
    found.iter().map(|one| one.grid.conflicts().len()).sum()
}

/// Whether it is a grid that breaks no rule.
pub fn is_sound(found: &Found) -> bool {
    found.is_ok() && conflicts(found) == 0
}
