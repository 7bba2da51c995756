//! Where the grids lie among rows that touch, as a spreadsheet saves them.
//!
//! With an empty field for a blank, a *void* row may be a row of a puzzle, a spacer or a margin, and
//! so may an empty column. This is the one place that guesses, and it has one rule: list the
//! readings, and take a grid only if every reading that stands has it. A reading falls only if
//! another fits far better than a few mistyped digits could explain: see [`Range::judged`] and [`by_digits`].

use super::context::{Context, Found};
use super::record::Record;
use super::row::Row;
use crate::interrupt::Stop;
use crate::sort::SharedSort;
use crate::sudoku::board::Grid;
use crate::sudoku::text::{ParseError, ParseErrorKind};
use alloc::{vec, vec::Vec};

/// The conflicts that a few mistyped digits may cause.
const SLIPS: usize = 3;
/// Up to 6x6, a puzzle may well have void rows, and it takes so many to show a pattern.
const TELLING_VOIDS: usize = 16;
/// How long solving may take to tell readings apart, in questions to a [`Stop`]: about 10 ms.
const PATIENCE: u32 = 100;

/// The places of one grid's rows.
type Places = Vec<usize>;

/// One way to take some rows as grids.
struct Reading {
    grids: Vec<Places>,
    /// Whether a grid with a conflict is taken too. Elsewhere a void row that makes up the count
    /// may stand in for a lost one.
    admits_conflicts: bool,
}

struct Range<'a> {
    rows: &'a [Row],
    context: &'a Context,
    /// Whether more rows are to come, so that the last grid need not be whole.
    goes_on: bool,
}

/// The grids of some rows, or their errors.
pub fn grids(rows: &[Row], context: &Context) -> Vec<Found> {
    let range = Range::new(rows, context, false);
    let (size, solid) = (context.size(), range.solid());
    let mut standing = range.standing(range.starts());
    // A title such as `7` looks like a row with one digit. Only proper puzzles below show that
    // it is no row.
    let holds = |reading: &Reading, test: fn(&Found) -> bool| {
        reading.grids.iter().all(|grid| test(&range.read(grid)))
    };
    let numbered = range.numbered_readings();
    if !numbered.is_empty() && !standing.iter().any(|reading| holds(reading, is_proper)) {
        let numbered = range.judged(numbered);
        if numbered.iter().any(|reading| holds(reading, is_telling)) {
            standing.clear();
        }
        standing.extend(numbered);
    }
    if !standing.is_empty() {
        return range
            .agreed(&standing)
            .into_iter()
            .map(|(_, found)| found)
            .collect();
    }
    if let Some(pair) = solid.windows(2).find(|pair| pair[1] - pair[0] > size) {
        // No grid spans so many void rows, though it may begin or end among them.
        let (above, below) = (&rows[..pair[0] + size], &rows[pair[1] + 1 - size..]);
        return [grids(above, context), grids(below, context)].concat();
    } else if solid.is_empty() {
        return Vec::new();
    } else if !solid.len().is_multiple_of(size) {
        return vec![grid(rows, context)];
    }
    // Void rows at odd places are passed over only if that leaves a proper puzzle.
    let each = solid.chunks(size).map(|places| {
        let found = range.read(places);
        match found.is_err() || is_proper(&found) {
            true => found,
            false => Err(ambiguous(&rows[places[0]])),
        }
    });
    each.collect()
}

/// Takes the grids of the first half of some rows that go on, and marks where the rest may start.
pub fn take_first_grids(rows: &mut Vec<Row>, context: &Context) -> Vec<Found> {
    let (range, half) = (Range::new(rows, context, true), rows.len() / 2);
    let standing = range.standing(range.starts());
    let is_late = |grid: &&Places| range.first_solid(grid) >= half;
    let next = |reading: &Reading| Some(reading.grids.iter().find(is_late)?[0]);
    let mut tops = Vec::from_iter(standing.iter().filter_map(next));

    // The total count is not known yet, so it cannot show that a row was lost. But the grids after
    // such a row would have conflicts, and be free of them if they started at another row.
    let mut late = standing
        .iter()
        .flat_map(|reading| &reading.grids)
        .filter(is_late);
    let mut is_in_step = !standing.is_empty();
    if !is_in_step || !late.all(|grid| is_sound(&range.read(grid))) {
        let afresh = range.standing((half - context.size()..half + context.size()).collect());
        let fresh_tops = Vec::from_iter(afresh.iter().filter_map(next));
        is_in_step = tops.iter().any(|top| fresh_tops.contains(top));
        if !is_in_step {
            tops = fresh_tops;
        }
    }
    let cut = tops.iter().copied().min().unwrap_or(half);
    let found = match is_in_step {
        true => Vec::from_iter(
            range
                .agreed(&standing)
                .into_iter()
                .filter_map(|(first, found)| (first < half).then_some(found)),
        ),
        false if tops.is_empty() => grids(&rows[..cut], context),
        false => vec![grid(&rows[..cut], context)],
    };
    tops.into_iter().for_each(|top| rows[top].may_be_top = true);
    rows.drain(..cut);
    found
}

impl<'a> Range<'a> {
    fn new(rows: &'a [Row], context: &'a Context, goes_on: bool) -> Self {
        Range {
            rows,
            context,
            goes_on,
        }
    }

    fn is_solid(&self, row: usize) -> bool {
        self.rows[row].void.is_none()
    }

    fn solid(&self) -> Vec<usize> {
        Vec::from_iter((0..self.rows.len()).filter(|&row| self.is_solid(row)))
    }

    fn first_solid(&self, grid: &Places) -> usize {
        *grid
            .iter()
            .find(|&&row| self.is_solid(row))
            .unwrap_or(&grid[0])
    }

    fn voids(&self, grids: &[Places]) -> usize {
        grids
            .iter()
            .flatten()
            .filter(|&&row| !self.is_solid(row))
            .count()
    }

    /// The rows at which the first grid may start.
    fn starts(&self) -> Vec<usize> {
        let marked = Vec::from_iter((0..self.rows.len()).filter(|&row| self.rows[row].may_be_top));
        match self.solid().first() {
            Some(&first) if marked.is_empty() => {
                (first.saturating_sub(self.context.size() - 1)..=first).collect()
            }
            _ => marked,
        }
    }

    /// Every reading that the count allows, of the rows from `start`: grids with equally many void
    /// rows between them, or the solid rows alone if the others rule them evenly.
    fn readings(&self, start: usize) -> Vec<Vec<Places>> {
        let (size, count) = (self.context.size(), self.rows.len());
        let solid = Vec::from_iter((start..count).filter(|&row| self.is_solid(row)));
        let Some(&last) = solid.last() else {
            return Vec::new();
        };
        let widest = solid.windows(2).map(|pair| pair[1] - pair[0] - 1).max();
        let fits = |&period: &usize| {
            solid.iter().all(|row| (row - start) % period < size)
                && (self.goes_on || last - (last - start) % period + size <= count)
        };
        let spaced = (size..=size + widest.unwrap_or(0))
            .filter(fits)
            .map(|period| {
                let tops = (start..=last)
                    .step_by(period)
                    .filter(|top| top + size <= count);
                Vec::from_iter(tops.map(|top| Vec::from_iter(top..top + size)))
            });
        let whole = &solid[..solid.len() - if self.goes_on { solid.len() % size } else { 0 }];
        let gaps = (0..whole.len()).map(|index| whole[index] - whole[index.saturating_sub(1)]);
        let ruled = self
            .context
            .is_evenly_ruled(gaps)
            .then(|| whole.chunks(size).map(Vec::from).collect());
        let has_digits = |grid: &Places| grid.iter().any(|&row| self.is_solid(row));
        spaced
            .chain(ruled)
            .filter(|grids| !grids.is_empty() && grids.iter().all(has_digits))
            .collect()
    }

    /// Every reading in which each grid is equally far below its number, and the numbers count up.
    fn numbered_readings(&self) -> Vec<Vec<Places>> {
        let (size, count, solid) = (self.context.size(), self.rows.len(), self.solid());
        let [first, second, ..] = solid[..] else {
            return Vec::new();
        };
        let Some(number) = self.rows[first].lone_number() else {
            return Vec::new();
        };
        let reading = |(drop, period): (usize, usize)| {
            let titles = (first..=solid[solid.len() - 1]).step_by(period);
            let fits = |(title, number): (usize, u8)| {
                self.rows[title].lone_number() == Some(number) && title + drop + size <= count
            };
            let is_placed = |row: &usize| {
                let below = (row - first) % period;
                below == 0 || (drop..drop + size).contains(&below)
            };
            let grids = titles
                .clone()
                .map(|title| Vec::from_iter(title + drop..title + drop + size));
            (titles.zip(number..).all(fits) && solid.iter().all(is_placed)).then(|| grids.collect())
        };
        let drops = (1..=second - first).rev().take(size);
        let shapes =
            drops.flat_map(|drop| (0..size).map(move |spacer| (drop, drop + size + spacer)));
        shapes.filter_map(reading).collect()
    }

    fn standing(&self, starts: Vec<usize>) -> Vec<Reading> {
        self.judged(
            starts
                .into_iter()
                .flat_map(|start| self.readings(start))
                .collect(),
        )
    }

    /// The readings that stand. One falls if it takes far more void rows into its grids than another
    /// does, as when it cuts a grid in two and fills both parts from the margins.
    fn judged(&self, mut readings: Vec<Vec<Places>>) -> Vec<Reading> {
        readings.sort_shared();
        readings.dedup();
        let fewest = readings
            .iter()
            .map(|grids| self.voids(grids))
            .min()
            .unwrap_or(0);
        let telling = Some(self.context.size())
            .filter(|&size| size > 6)
            .unwrap_or(TELLING_VOIDS);
        readings.retain(|grids| self.voids(grids) < fewest + telling);
        let first = self.solid().first().copied();
        let reading = |grids: Vec<Places>| Reading {
            admits_conflicts: self.voids(&grids) == 0
                && (self.rows[0].may_be_top || Some(grids[0][0]) == first),
            grids,
        };
        let read = |grids: &Vec<Places>| grids.iter().map(|grid| self.placements(grid)).collect();
        by_digits(readings, read).into_iter().map(reading).collect()
    }

    /// The grids that all these readings have, and an error for each other, by first solid row.
    fn agreed(&self, readings: &[Reading]) -> Vec<(usize, Found)> {
        let mut grids = Vec::from_iter(readings.iter().flat_map(|reading| &reading.grids));
        grids.sort_shared_by_key(|grid| self.first_solid(grid));
        grids.dedup_by_key(|grid| self.first_solid(grid));
        let read = Vec::from_iter(grids.into_iter().map(|grid| (grid, self.read(grid))));
        // A damaged row may be no row at all, and then the count is wrong.
        let is_damaged = read.iter().any(|(_, found)| found.is_err());
        let is_taken = |grid: &Places, found: &Found| {
            readings
                .iter()
                .all(|other| other.grids.binary_search(grid).is_ok())
                && (readings[0].admits_conflicts
                    || (is_sound(found) && (!is_damaged || is_proper(found))))
        };
        let judged = read.into_iter().map(|(grid, found)| {
            let first = self.first_solid(grid);
            match found.is_err() || is_taken(grid, &found) {
                true => (first, found),
                false => (first, Err(ambiguous(&self.rows[first]))),
            }
        });
        judged.collect()
    }

    /// The grid of these rows in each place that their empty columns allow, or their fault.
    fn placements(&self, places: &[usize]) -> Vec<Found> {
        let rows = Vec::from_iter(places.iter().map(|&row| &self.rows[row]));
        let (size, width) = (self.context.size(), rows[0].words.len());
        let is_even = width >= size && rows.iter().all(|row| row.words.len() == width);
        let is_empty =
            |&column: &usize| is_even && rows.iter().all(|row| row.words[column].is_empty());
        let spare = width.saturating_sub(size);
        let before = (0..spare).take_while(is_empty).count();
        let after = (0..width).rev().take(spare).take_while(is_empty).count();
        let is_wide_enough = is_even && before + after >= spare;
        if rows.len() != size || !is_wide_enough {
            return vec![Err(self.context.misshapen(&rows, is_wide_enough))];
        }
        let from = |start: usize| {
            let parts = rows.iter().map(|row| &row.words[start..start + size]);
            self.context
                .assemble(&Vec::from_iter(parts).concat(), rows[0].end)
        };
        (spare - after..=before).map(from).collect()
    }

    fn read(&self, places: &[usize]) -> Found {
        let all = self.placements(places);
        let (top, has_rivals) = (&self.rows[places[0]], all.len() > 1);
        // A line of several rows could also hold one row each of several grids.
        let shares_line = places
            .get(1)
            .is_some_and(|&next| self.rows[next].end == top.end);
        if shares_line && conflicts(&all[0]) > 0 {
            return Err(top
                .start()
                .syntax("these seem to be grids side by side; put each below the last"));
        }
        let mut standing = by_digits(all, |found| vec![vec![found.clone()]]);
        match standing.swap_remove(0) {
            found if found.is_err() || !has_rivals || (standing.is_empty() && is_sound(&found)) => {
                found
            }
            _ => Err(ambiguous(top)),
        }
    }
}

/// The grid of exactly these rows, which may have empty columns to either side.
pub fn grid(rows: &[Row], context: &Context) -> Found {
    Range::new(rows, context, false).read(&Vec::from_iter(0..rows.len()))
}

/// The readings that their digits leave standing. `read` gives the placements of each grid.
///
/// A wrong reading breaks up the boxes. So one falls if another has hardly any conflicts and it has
/// far more. If another makes every grid a proper puzzle, one conflict or one more grid is enough.
fn by_digits<T>(readings: Vec<T>, read: impl Fn(&T) -> Vec<Vec<Found>>) -> Vec<T> {
    if readings.len() < 2 {
        return readings;
    }
    let fewest = |placements: &Vec<Found>| placements.iter().map(conflicts).min().unwrap_or(0);
    let mut judged = Vec::from_iter(readings.into_iter().map(|reading| {
        let grids = read(&reading);
        (grids.iter().map(fewest).sum::<usize>(), grids, reading)
    }));
    let least = judged.iter().map(|&(count, ..)| count).min().unwrap_or(0);
    if judged.iter().all(|(_, grids, _)| 2 * least <= grids.len()) {
        judged.retain(|&(count, ..)| count <= 3 * least + SLIPS);
    }
    let has_proper = |placements: &Vec<Found>| placements.iter().any(is_telling);
    let proper = judged.iter().filter(|(count, grids, _)| {
        judged.len() > 1 && *count == 0 && grids.iter().all(has_proper)
    });
    if let Some(most) = proper.map(|(_, grids, _)| grids.len()).max() {
        judged.retain(|(count, grids, _)| *count == 0 && grids.len() <= most);
    }
    judged.into_iter().map(|(.., reading)| reading).collect()
}

fn conflicts(found: &Found) -> usize {
    found
        .as_ref()
        .map_or(0, |record| record.grid.conflicts().len())
}

/// Whether it is a grid that breaks no rule.
pub fn is_sound(found: &Found) -> bool {
    found.is_ok() && conflicts(found) == 0
}

/// Whether it is a grid that is soon seen to have exactly one solution.
fn is_proper(found: &Found) -> bool {
    let mut questions = 0..PATIENCE;
    let solve = |grid: &Grid| {
        Stop::when(
            || questions.next().is_none(),
            |stop| grid.solve_or_stop(stop),
        )
    };
    found
        .as_ref()
        .map(Record::grid)
        .map(solve)
        .is_ok_and(|solved| solved.is_ok())
}

/// Whether it is a proper puzzle, and too large to be one by accident.
fn is_telling(found: &Found) -> bool {
    let is_large = |record: &Record| record.grid.rules().size() > 4;
    found.as_ref().is_ok_and(is_large) && is_proper(found)
}

fn ambiguous(first: &Row) -> ParseError {
    first.start().error(ParseErrorKind::AmbiguousRange)
}
