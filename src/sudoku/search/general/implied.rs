//! Sums that follow from the stated ones, and that narrowing would not find by itself.

use crate::interrupt::{Nanos, Stop};
use crate::sort::SharedSort;
use crate::sudoku::board::part::{Condition, Part, Side};
use crate::sudoku::board::{Cell, Geometry, HouseId, HouseKind, Rules};
use crate::sudoku::search::sums::fullest_house;
use alloc::{vec, vec::Vec};
use smallvec::SmallVec;

/// Longer sums with repeats allowed rule out next to nothing.
const MOST_LOOSE_CELLS: usize = 6;
/// A sum is worth joining to others if it has at most this slack for each cell, and is among so many
/// with the least.
const SLACK_FOR_CELL: i32 = 4;
const MOST_JOINED: usize = 48;
/// A joined sum with more slack rules out next to nothing.
const MOST_SLACK: i32 = 30;
/// What finding a sum's slack costs, for each cell.
const SLACK_COST: Nanos = 100;

/// Some cells, each added or taken away, come to a total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Linear {
    terms: SmallVec<[(u16, i8); 10]>,
    total: i32,
}

impl Linear {
    /// What a part says about its first side and each other, where that is so simple.
    pub fn of(part: &Part, size: u8) -> impl Iterator<Item = Linear> {
        let sides = match &part.condition {
            Condition::Sums(sides)
                if sides
                    .iter()
                    .all(|side| !side.is_number || side.cells.len() < 2) =>
            {
                &sides[..]
            }
            _ => &[],
        };
        sides.iter().skip(1).filter_map(move |side| {
            let signed = |side: &'_ Side, sign| {
                Vec::from_iter(
                    side.cells
                        .iter()
                        .map(|cell| (cell.place(size) as u16, sign)),
                )
            };
            let mut terms = SmallVec::<[(u16, i8); 10]>::from_vec(
                [signed(side, 1), signed(&sides[0], -1)].concat(),
            );
            terms.sort_shared();
            let total = sides[0].constant - side.constant;
            terms
                .windows(2)
                .all(|pair| pair[0].0 != pair[1].0)
                .then_some(Linear { terms, total })
        })
    }

    fn negated(&self) -> Linear {
        let terms = self
            .terms
            .iter()
            .map(|&(cell, sign)| (cell, -sign))
            .collect();
        Linear {
            terms,
            total: -self.total,
        }
    }

    /// The sum of two, unless it would count a cell twice.
    fn plus(&self, other: &Linear) -> Option<Linear> {
        let mut terms = self.terms.clone();
        for &(cell, sign) in &other.terms {
            match terms.binary_search_by_key(&cell, |term| term.0) {
                Ok(place) if terms[place].1 == sign => return None,
                Ok(place) => _ = terms.remove(place),
                Err(place) => terms.insert(place, (cell, sign)),
            }
        }
        Some(Linear {
            terms,
            total: self.total + other.total,
        })
    }

    /// Its *slack*: how far its total is above the least that its cells can come to.
    fn slack(&self, geometry: &Geometry) -> i32 {
        let mut slack = self.total;
        for sign in [1, -1] {
            let mut rest = SmallVec::<[usize; 32]>::from_iter(
                self.terms
                    .iter()
                    .filter(|term| term.1 == sign)
                    .map(|term| term.0.into()),
            );
            while !rest.is_empty() {
                let (house, before) = (fullest_house(geometry, &rest), rest.len());
                rest.retain(|cell| geometry.house_masks()[*cell] >> house & 1 == 0);
                let count = (before - rest.len()) as i32;
                slack -= count * (count + 1) / 2
                    - if sign < 0 {
                        count * (geometry.size() as i32 + 1)
                    } else {
                        0
                    };
            }
        }
        slack
    }

    fn to_part(&self, size: u8) -> Part {
        let side = |sign| {
            let terms = self.terms.iter().filter(|term| term.1 == sign);
            Side::sum_of(terms.map(|term| Cell::at(term.0.into(), size)))
        };
        Part::sums([
            Side {
                constant: self.total,
                ..side(-1)
            },
            side(1),
        ])
    }
}

/// Which sums are taken away from some houses.
#[derive(Clone, Copy)]
enum Taken {
    Within,
    Mostly,
    Touching,
}

/// Some houses add up to a known total. Taking the sums in them away from that leaves a shorter one.
pub(super) fn innies_and_outies(rules: &Rules, known: &[Linear], stop: &Stop<'_>) -> Vec<Part> {
    let (geometry, size) = (rules.geometry(), rules.size());
    let (mut found, mut signs) = (Vec::new(), vec![0_i8; rules.area()]);
    let cost =
        (2 * rules.area() + known.iter().map(|sum| 2 * sum.terms.len()).sum::<usize>()) as Nanos;
    for houses in areas(geometry, known) {
        for taken in [Taken::Within, Taken::Mostly, Taken::Touching] {
            if !stop.allows(cost) {
                return Vec::new();
            }
            signs.fill(0);
            houses
                .iter()
                .flat_map(|&house| geometry.members(house))
                .for_each(|&cell| signs[usize::from(cell)] = 1);
            let (mut count, mut total) = (
                houses.len() * geometry.size(),
                houses.len() as i32 * i32::from(rules.digits().sum()),
            );
            let mut used = 0;
            for sum in known {
                let (mut same, mut opposite) = (0, 0);
                for &(cell, sign) in &sum.terms {
                    let product = signs[usize::from(cell)] * sign;
                    (same, opposite) = (
                        same + usize::from(product > 0),
                        opposite + usize::from(product < 0),
                    );
                }
                let is_taken = match taken {
                    Taken::Within => same == sum.terms.len(),
                    Taken::Mostly => 2 * same > sum.terms.len(),
                    Taken::Touching => same > 0,
                };
                if is_taken && opposite == 0 {
                    sum.terms
                        .iter()
                        .for_each(|&(cell, sign)| signs[usize::from(cell)] -= sign);
                    (count, total, used) = (
                        count + sum.terms.len() - 2 * same,
                        total - sum.total,
                        used + 1,
                    );
                }
            }
            if used > 0 && count < geometry.size() && (count > 0 || total != 0) {
                let terms = (0..)
                    .zip(signs.iter().copied())
                    .filter(|term| term.1 != 0)
                    .collect();
                found.push(Linear { terms, total });
            }
        }
    }
    found.sort_shared();
    found.dedup();
    let all_differ = |sum: &Linear| {
        let sees_the_rest = |(index, a): (usize, &(u16, i8))| {
            sum.terms[..index]
                .iter()
                .all(|b| a.1 == b.1 && geometry.are_peers(a.0.into(), b.0.into()))
        };
        sum.terms.iter().enumerate().all(sees_the_rest)
    };
    found.retain(|sum| {
        stop.allows(500)
            && (sum.terms.len() <= MOST_LOOSE_CELLS || all_differ(sum))
            && !known.contains(sum)
    });
    found.iter().map(|sum| sum.to_part(size)).collect()
}

/// Sums that are each near their least, or each near their greatest, and share houses. Together they
/// have fewer small digits to draw on than each seems to have alone.
pub(super) fn joined_sums(rules: &Rules, known: &[Linear], stop: &Stop<'_>) -> Vec<Part> {
    let geometry = rules.geometry();
    let both_ways = known.iter().flat_map(|sum| [sum.clone(), sum.negated()]);
    let both_ways = both_ways.take_while(|sum| stop.allows(SLACK_COST * sum.terms.len() as Nanos));
    let mut tight = Vec::from_iter(both_ways.map(|sum| (sum.slack(geometry), sum)));
    tight.retain(|(slack, sum)| *slack <= SLACK_FOR_CELL * sum.terms.len() as i32);
    tight.sort_shared();
    tight.truncate(MOST_JOINED);
    let mut found = Vec::new();
    for (first, (mut slack, mut sum)) in tight.iter().cloned().enumerate() {
        let mut used = vec![first];
        loop {
            let joined = (0..tight.len())
                .filter(|other| !used.contains(other))
                .filter_map(|other| {
                    let joined = sum
                        .plus(&tight[other].1)
                        .filter(|joined| !joined.terms.is_empty())?;
                    stop.spend(SLACK_COST * joined.terms.len() as Nanos).ok()?;
                    let less = joined.slack(geometry);
                    (less <= slack && less < slack + tight[other].0)
                        .then_some((less, other, joined))
                });
            let Some((less, other, joined)) = joined.min() else {
                break;
            };
            (slack, sum) = (less, joined);
            used.push(other);
        }
        if used.len() > 1 && slack <= MOST_SLACK {
            found.push(sum.negated().min(sum));
        }
    }
    found.sort_shared();
    found.dedup();
    found.iter().map(|sum| sum.to_part(rules.size())).collect()
}

/// Each house, each run of rows or of columns, and each two regions that a sum joins.
fn areas(geometry: &Geometry, known: &[Linear]) -> Vec<SmallVec<[HouseId; 9]>> {
    if known.is_empty() {
        return Vec::new();
    }
    let mut areas = Vec::from_iter(geometry.runs_of_lines().map(SmallVec::from_iter));
    let others = geometry
        .houses_of_kind(HouseKind::Region)
        .chain(geometry.houses_of_kind(HouseKind::Other));
    areas.extend(others.map(|house| SmallVec::from_iter([house])));
    let mut joined = [0_u32; 32];
    for sum in known {
        let regions = sum
            .terms
            .iter()
            .map(|term| geometry.house_of(term.0.into(), HouseKind::Region));
        let all = regions.clone().fold(0, |all, region| all | 1 << region);
        regions.for_each(|region| joined[region] |= all);
    }
    for (a, others) in joined.into_iter().enumerate() {
        areas.extend(
            crate::bits::ones(others)
                .filter(|&b| a < b)
                .map(|b| SmallVec::from_iter([a, b])),
        );
    }
    areas
}
