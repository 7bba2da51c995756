//! Nishio, and forcing and dynamic chains: proofs by cases, or by contradiction.
//!
//! If r5c5 holds 1, 2 and 3, and each of the three leads to "r9c1 is not 7", then r9c1 is not 7.
//! The cases may also be a digit's places in a house, or one candidate being true and false. If a
//! single assumption makes some candidate both true and false, the assumption is wrong.
//!
//! A branch stops at its first contradiction. A proof's size is the sum over its ends, and the
//! smallest wins.

use super::node::Node;
use super::rating;
use super::spread::{Reach, Seat, Spread};
use crate::sudoku::board::HouseId;
use crate::sudoku::logic::best::Best;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::technique::TechniqueSet;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::{vec, vec::Vec};
use core::ops::Range;
use smallvec::SmallVec;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sudoku::logic) enum Level {
    /// Contradictions on one digit.
    Nishio,
    /// Cases, on the grid as it stands.
    Static,
    /// Anything, with each false candidate deleted.
    Dynamic,
    /// As dynamic, with small patterns too.
    Plus,
}

impl Level {
    fn reach(self) -> Reach {
        Reach {
            is_dynamic: self != Level::Static,
            uses_patterns: self == Level::Plus,
            stops_at_contradiction: true,
            ..if self == Level::Nishio {
                Reach::X
            } else {
                Reach::MIXED
            }
        }
    }

    /// The technique, and its base rating.
    fn kind(self, form: Form) -> (Technique, u8) {
        match (self, form) {
            (Level::Nishio, _) => (Technique::Nishio, 75),
            (Level::Static, Form::Cell) => (Technique::CellForcingChains, 80),
            (Level::Static, _) => (Technique::RegionForcingChains, 80),
            (Level::Dynamic, _) => (Technique::DynamicChains, 85),
            (Level::Plus, _) => (Technique::DynamicChainsPlus, 90),
        }
    }
}

/// The forms of proof, in order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Double,
    Cell,
    Region,
    Contradiction,
}

type Cases = SmallVec<[Node; 8]>;

struct Proof {
    form: Form,
    size: usize,
    cases: Cases,
    house: Option<HouseId>,
    conclusion: Node,
}

/// What each assumption leads to, kept because each serves in several proofs.
struct Search {
    /// Each node derived, with the size of its proof, one branch after another.
    derived: Vec<(Node, u16)>,
    /// Where the branch of each assumption lies in `derived`, by [`Node::slot`].
    branches: Vec<Range<usize>>,
    /// For each node, the latest case that derived it after all cases before, and their sizes.
    tally: Vec<(u32, u32)>,
    cases_tallied: u32,
    best: Best<(usize, Form), Proof>,
}

impl<const W: usize> Position<'_, W> {
    pub(in crate::sudoku::logic) fn forcing_chains(
        &self,
        level: Level,
        allowed: TechniqueSet,
    ) -> Option<Step> {
        let mut spread = Spread::new(self.geometry, &self.candidates);
        let (starts, nodes) = (spread.starts(), Node::count(self.geometry));
        let mut search = Search {
            derived: Vec::new(),
            branches: vec![0..0; nodes],
            tally: vec![(0, 0); nodes],
            cases_tallied: 0,
            best: Best::new(),
        };
        for assumption in starts.iter().flat_map(|&start| [start, start.opposite()]) {
            let is_needed = match level {
                Level::Nishio => {
                    self.fresh.digits.contains(assumption.digit()) && self.may_be_wrong(assumption)
                }
                Level::Static => assumption.is_true(),
                Level::Dynamic | Level::Plus => true,
            };
            if is_needed {
                search.follow(&mut spread, assumption, level);
            }
        }
        if level != Level::Nishio {
            let admits = |form| allowed.contains(level.kind(form).0);
            for of_cell in starts.chunk_by(|a, b| a.cell() == b.cell()) {
                search.split_cases(&spread, of_cell, level, admits);
            }
        }

        let Proof {
            form,
            size,
            cases,
            house,
            conclusion,
        } = search.best.into_finding()?;
        let (technique, base) = level.kind(form);
        self.explained(
            conclusion.step(self.geometry, technique, rating(base, size)),
            || {
                let chain = |&case: &Node| {
                    spread.follow(case, level.reach());
                    let last = spread
                        .branch
                        .entries
                        .last()
                        .map_or(case, |entry| entry.node);
                    match form {
                        Form::Contradiction => {
                            spread.branch.chain(self.geometry, &[last.opposite(), last])
                        }
                        _ => spread.branch.chain(self.geometry, &[conclusion]),
                    }
                };
                Evidence {
                    houses: self.houses(house),
                    chains: cases.iter().map(chain).collect(),
                    ..Evidence::default()
                }
            },
        )
    }
}

impl Search {
    fn follow(&mut self, spread: &mut Spread<'_>, assumption: Node, level: Level) {
        let fails = spread.follow(assumption, level.reach());
        let (branch, start) = (&spread.branch, self.derived.len());
        let (consistent, clash) = branch
            .entries
            .split_at(branch.entries.len() - usize::from(fails));
        if level != Level::Nishio {
            self.derived
                .extend(consistent.iter().map(|entry| (entry.node, entry.size)));
            self.branches[assumption.slot()] = start..self.derived.len();
        }
        if let [last] = clash
            && level != Level::Static
            && let Some(other) = branch.index_of(last.node.opposite())
        {
            let (form, size) = (
                Form::Contradiction,
                usize::from(last.size) + usize::from(branch.entry(other).size),
            );
            let (cases, conclusion) = (Cases::from_slice(&[assumption]), assumption.opposite());
            self.best.offer((size, form), || {
                Some(Proof {
                    form,
                    size,
                    cases,
                    house: None,
                    conclusion,
                })
            });
        }
    }

    /// Tries every proof by cases that starts from these, the candidates of one cell.
    fn split_cases(
        &mut self,
        spread: &Spread<'_>,
        of_cell: &[Node],
        level: Level,
        admits: impl Fn(Form) -> bool,
    ) {
        // The scale passes over such a cell, and even the regions that start in it.
        if level == Level::Static && of_cell.len() < 3 {
            return;
        }
        if admits(Form::Cell) {
            self.agree(Form::Cell, of_cell.into(), None);
        }
        for &start in of_cell {
            if level != Level::Static && of_cell.len() > 2 {
                self.agree(
                    Form::Double,
                    Cases::from_slice(&[start, start.opposite()]),
                    None,
                );
            }
            for &Seat { house, bit } in spread.seats[start.cell()]
                .iter()
                .filter(|_| admits(Form::Region))
            {
                let (house, digit) = (usize::from(house), start.digit());
                let places = spread.real.houses[house][digit.index()];
                if places & (bit - 1) == 0 {
                    self.agree(
                        Form::Region,
                        spread.nodes_at(house, places, digit, true).collect(),
                        Some(house),
                    );
                }
            }
        }
    }

    /// Offers the best of the nodes that every case derives.
    fn agree(&mut self, form: Form, cases: Cases, house: Option<HouseId>) {
        let [first, second, rest @ ..] = &cases[..] else {
            return;
        };
        let derived = |case: &Node| &self.derived[self.branches[case.slot()].clone()];
        self.cases_tallied += 1;
        for &(node, size) in derived(second) {
            self.tally[node.slot()] = (self.cases_tallied, size.into());
        }
        for case in rest {
            for &(node, size) in derived(case) {
                let (latest, total) = &mut self.tally[node.slot()];
                *total = total.wrapping_add(size.into());
                *latest += u32::from(*latest == self.cases_tallied);
            }
            self.cases_tallied += 1;
        }
        let common = derived(first).iter().filter_map(|&(node, size)| {
            let (latest, total) = self.tally[node.slot()];
            (latest == self.cases_tallied).then(|| (total as usize + usize::from(size), node))
        });
        if let Some((size, conclusion)) = common.min_by_key(|&(size, node)| (size, !node.is_true()))
        {
            self.best.offer((size, form), || {
                Some(Proof {
                    form,
                    size,
                    cases,
                    house,
                    conclusion,
                })
            });
        }
    }
}
