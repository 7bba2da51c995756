//! Innies and outies. A house adds up to a known total, 45 on a 9x9 grid. Take away the cages that
//! lie in some houses, and the cells left over have a known sum too.

use crate::interrupt::{Nanos, Stop};
use crate::sort::SharedSort;
use crate::sudoku::board::{Geometry, House, HouseId, Rules};
use alloc::{vec, vec::Vec};

/// The cells `inside` some houses, less the cells `outside` them, come to `total`.
#[derive(Clone, Debug)]
pub(crate) struct ImpliedSum {
    /// Houses that share no cell.
    pub houses: Vec<HouseId>,
    /// The places among the rules' cages of those that are taken away.
    pub cages: Vec<usize>,
    pub inside: Vec<usize>,
    pub outside: Vec<usize>,
    pub total: i32,
}

/// Which part of a cage that crosses the edge of the houses is counted.
#[derive(Clone, Copy)]
enum Part {
    Inside,
    Outside,
    Smaller,
}

/// The sums of at most `most_cells` cells that the cages imply, those of fewest cells first. If
/// it is stopped, there are none.
pub(crate) fn implied_sums(rules: &Rules, most_cells: usize, stop: &Stop<'_>) -> Vec<ImpliedSum> {
    let mut sums = Vec::new();
    if rules.cages().is_empty() {
        return sums;
    }
    for houses in areas(rules.geometry()) {
        if !stop.allows(20 * rules.area() as Nanos) {
            return Vec::new();
        }
        for part in [Part::Inside, Part::Outside, Part::Smaller] {
            let sum = leftover(rules, &houses, part);
            if (1..=most_cells).contains(&sum.len()) || sum.len() == 0 && sum.total != 0 {
                sums.push(sum);
            }
        }
    }
    sums.sort_shared_by(|a, b| (a.key(), a.houses.len()).cmp(&(b.key(), b.houses.len())));
    sums.dedup_by(|a, b| a.key() == b.key());
    sums
}

impl ImpliedSum {
    fn len(&self) -> usize {
        self.inside.len() + self.outside.len()
    }

    fn key(&self) -> (usize, &[usize], &[usize], i32) {
        (self.len(), &self.inside, &self.outside, self.total)
    }
}

/// Each house, each run of rows or of columns, and each two regions that a cage joins.
fn areas(geometry: &Geometry) -> Vec<Vec<HouseId>> {
    let size = geometry.size();
    let mut areas = Vec::new();
    for first in geometry.house_ids() {
        areas.push(vec![first]);
        if let House::Row(line) | House::Column(line) = geometry.houses()[first] {
            let end = first + size - usize::from(line);
            areas.extend((first + 1..end).map(|last| (first..=last).collect()));
        }
    }
    let mut pairs = Vec::new();
    for cage in geometry.cages() {
        let regions = || {
            cage.iter()
                .filter_map(|&cell| geometry.houses_of(cell).next())
        };
        for a in regions() {
            pairs.extend(regions().filter(|&b| a < b).map(|b| vec![a, b]));
        }
    }
    pairs.sort_shared();
    pairs.dedup();
    areas.extend(pairs);
    areas
}

fn leftover(rules: &Rules, houses: &[HouseId], part: Part) -> ImpliedSum {
    let geometry = rules.geometry();
    let mut is_left = vec![false; rules.area()];
    for &cell in houses.iter().flat_map(|&house| geometry.members(house)) {
        is_left[usize::from(cell)] = true;
    }
    let mut total = houses.len() as i32 * i32::from(rules.digits().sum());
    let (mut outside, mut cages) = (Vec::new(), Vec::new());
    for (place, (cage, cells)) in rules.cages().iter().zip(geometry.cages()).enumerate() {
        let inside = cells.iter().filter(|&&cell| is_left[cell]).count();
        let take_away = match part {
            Part::Inside => inside == cells.len(),
            Part::Outside => inside > 0,
            Part::Smaller => 2 * inside > cells.len(),
        };
        if take_away {
            cages.push(place);
            total -= i32::from(cage.sum());
            outside.extend(
                cells
                    .iter()
                    .filter(|&&cell| !core::mem::take(&mut is_left[cell])),
            );
        }
    }
    outside.sort_shared();
    ImpliedSum {
        houses: houses.to_vec(),
        cages,
        inside: (0..is_left.len()).filter(|&cell| is_left[cell]).collect(),
        outside,
        total,
    }
}
