//! The candidates of a grid, and which are *rivals*: two that cannot both be true.
//!
//! A branch only ever deletes candidates, so one graph serves it and every chain nested in it.

use super::node::Node;
use crate::bits::ones;
use crate::sudoku::board::{Digit, DigitSet, Geometry, HouseId, HouseKind, Rules};
use crate::sudoku::logic::cell_view::CellView;
use crate::sudoku::logic::subsets::Masks;
use alloc::{vec, vec::Vec};
use smallvec::SmallVec;

/// A candidate's place in [`Graph::starts`].
pub(super) type Id = u16;

/// A [`Reason`](crate::sudoku::Reason) in two bytes and a tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Cell,
    House(u16),
    /// A cage or a constraint makes the two cells peers.
    Mate,
    /// A place in the branch's patterns.
    Pattern(u16),
    /// A place in its clues.
    Clue(u16),
    /// A place in its inner chains.
    Inner(u16),
}

/// The candidates, by cell and by house.
#[derive(Clone)]
pub(super) struct Marks {
    pub cells: Vec<DigitSet>,
    /// For each house, the places of each digit.
    pub houses: Vec<Masks>,
}

impl Marks {
    pub fn has(&self, node: Node) -> bool {
        self.cells[node.cell()].contains(node.digit())
    }

    pub fn copy_from(&mut self, other: &Marks) {
        self.cells.copy_from_slice(&other.cells);
        self.houses.copy_from_slice(&other.houses);
    }
}

/// A house of a cell, and the cell's place there as a bit.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub house: u16,
    pub bit: u32,
}

pub(super) struct Graph<'a> {
    pub rules: &'a Rules,
    pub geometry: &'a Geometry,
    pub is_jigsaw: bool,
    /// Regions, rows, columns, then any others: the order in which the scale tries them.
    pub houses: Vec<HouseId>,
    /// Each cell's houses, in that order.
    pub memberships: Vec<SmallVec<[Membership; 3]>>,
    /// The peers with which each cell shares no house. Empty if no cell has any.
    mates: Vec<Vec<usize>>,
    pub marks: Marks,
    /// Every candidate as a true node, by cell and then digit.
    pub starts: Vec<Node>,
    ids: Vec<Id>,
}

impl<'a> Graph<'a> {
    pub fn new(working: &'a CellView) -> Self {
        use HouseKind::{Column, Other, Region, Row};
        let (rules, candidates) = (&working.rules, &working.candidates);
        let geometry = rules.geometry();
        let houses = [Region, Row, Column, Other].map(|kind| geometry.houses_of_kind(kind));
        let houses = Vec::from_iter(houses.into_iter().flatten());
        let mut memberships = vec![SmallVec::new(); candidates.len()];
        for &house in &houses {
            for (place, &cell) in geometry.members(house).iter().enumerate() {
                let (cell, bit) = (usize::from(cell), 1 << place);
                memberships[cell].push(Membership {
                    house: house as u16,
                    bit,
                });
            }
        }
        let (mut starts, mut ids) = (Vec::with_capacity(256), vec![0; Node::count(geometry) / 2]);
        for (cell, &set) in candidates.iter().enumerate() {
            for start in set.iter().map(|digit| Node::new(cell, digit, true)) {
                ids[start.slot() / 2] = starts.len() as Id;
                starts.push(start);
            }
        }
        let cells = (0..candidates.len()).filter(|_| geometry.has_clues());
        Graph {
            rules,
            geometry,
            is_jigsaw: working.is_jigsaw,
            houses,
            memberships,
            mates: cells
                .map(|cell| geometry.mates(cell).into_iter().collect())
                .collect(),
            marks: Marks {
                cells: candidates.to_vec(),
                houses: working.house_places.clone(),
            },
            starts,
            ids,
        }
    }

    #[inline]
    pub fn id(&self, node: Node) -> Id {
        self.ids[node.slot() / 2]
    }

    #[inline]
    pub fn node(&self, id: Id, is_true: bool) -> Node {
        let start = self.starts[usize::from(id)];
        if is_true { start } else { start.opposite() }
    }

    #[inline]
    pub fn mates(&self, cell: usize) -> &[usize] {
        self.mates.get(cell).map_or(&[], |mates| mates)
    }

    /// The nodes of a digit at some places in a house.
    #[inline]
    pub fn nodes_at(
        &self,
        house: HouseId,
        places: u32,
        digit: Digit,
        is_true: bool,
    ) -> impl Iterator<Item = Node> + Clone + use<'a> {
        let members = self.geometry.members(house);
        ones(places).map(move |place| Node::new(members[place].into(), digit, is_true))
    }

    /// Visits each of a candidate's rivals among some marks, once, as a false node with the first rule.
    #[inline]
    pub fn each_rival(&self, marks: &Marks, node: Node, mut visit: impl FnMut(Node, Cause)) {
        let (cell, digit, mut earlier) = (node.cell(), node.digit(), 0);
        for other in marks.cells[cell] - digit.into() {
            visit(Node::new(cell, other, false), Cause::Cell);
        }
        let own = &self.memberships[cell];
        for (count, &Membership { house, bit }) in own.iter().enumerate() {
            let places = marks.houses[usize::from(house)][digit.index()] & !bit;
            for rival in self.nodes_at(house.into(), places, digit, false) {
                let holds_it =
                    |other: &Membership| self.geometry.is_in(other.house.into(), rival.cell());
                if self.geometry.house_bits()[rival.cell()] & earlier == 0
                    || !own[..count].iter().any(holds_it)
                {
                    visit(rival, Cause::House(house));
                }
            }
            earlier |= 1 << (house % 128);
        }
        for &mate in self
            .mates(cell)
            .iter()
            .filter(|&&mate| marks.cells[mate].contains(digit))
        {
            visit(Node::new(mate, digit, false), Cause::Mate);
        }
    }

    /// The first rule by which two candidates are rivals.
    #[inline]
    pub fn rivalry(&self, a: Node, b: Node) -> Option<Cause> {
        if a.cell() == b.cell() {
            return (a.digit() != b.digit()).then_some(Cause::Cell);
        } else if a.digit() != b.digit() || !self.geometry.are_peers(a.cell(), b.cell()) {
            return None;
        }

        let shared = self.memberships[a.cell()]
            .iter()
            .find(|membership| self.geometry.is_in(membership.house.into(), b.cell()));
        Some(shared.map_or(Cause::Mate, |membership| Cause::House(membership.house)))
    }
}
