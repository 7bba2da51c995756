//! The record of one assumption: each node derived, why, and from which. Parents come before their
//! children, and the assumption is first.

use super::graph::Cause;
use super::node::Node;
use crate::sudoku::board::part::{Condition, Part};
use crate::sudoku::board::{Cell, DigitSet, Geometry, HouseId, Rules};
use crate::sudoku::logic::{Chain, Link, Reason, Technique};
use crate::sudoku::search::Filter;
use alloc::{vec, vec::Vec};
use core::ops::ControlFlow::{self, Break, Continue};
use smallvec::SmallVec;

/// A node's place in a [`Branch`].
pub(super) type Index = u16;
const ABSENT: Index = Index::MAX;
const NO_PROOF: u32 = u32::MAX;

/// A sum or a part of a constraint, and what a link that rests on it says.
pub(super) struct Clue {
    pub filter: Filter,
    pub reason: Reason,
}

/// The clues that have an open cell.
pub(super) struct Clues {
    /// Those of fewest cells come first, since they are the easiest to follow.
    pub all: Vec<Clue>,
    pub of_cell: Vec<SmallVec<[u32; 8]>>,
    /// The digit in each placed cell.
    pub placed: Vec<DigitSet>,
}

pub(super) struct Pattern {
    pub technique: Technique,
    pub houses: SmallVec<[HouseId; 2]>,
    /// Its candidates, as true nodes.
    pub nodes: SmallVec<[Node; 4]>,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub node: Node,
    pub cause: Cause,
    /// The nodes in its proof, itself and the assumption included.
    pub size: u16,
    /// Where its parents end in [`Branch::parents`]. They start where the entry before ends.
    parents_end: u32,
    /// Where its proof starts in [`Branch::proofs`]. A rival has none there, and adds only itself to its parent's.
    proof: u32,
}

/// An inner chain that a branch has used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Inner {
    /// A hash of its nodes. The same chain in another branch has the same.
    pub name: u64,
    /// Its nodes, and those of any chains within it.
    pub size: u32,
}

/// The entries of one branch, which may have been copied out of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Record<'a> {
    pub entries: &'a [Entry],
    pub parents: &'a [Index],
    pub inners: &'a [Inner],
}

impl Record<'_> {
    /// Visits each entry in the proof of a node that it has, from the node back.
    pub fn each_ancestor(self, end: Node, mut visit: impl FnMut(usize, Entry)) {
        let Some(end) = self.entries.iter().position(|entry| entry.node == end) else {
            return;
        };
        let mut pending = SmallVec::<[u64; 8]>::from_elem(0, end / 64 + 1);
        pending[end / 64] = 1 << (end % 64);
        for word in (0..pending.len()).rev() {
            while let Some(bit) = pending[word].checked_ilog2() {
                pending[word] ^= 1 << bit;
                let index = 64 * word + bit as usize;
                let start = index
                    .checked_sub(1)
                    .map_or(0, |before| self.entries[before].parents_end);
                for &parent in
                    &self.parents[start as usize..self.entries[index].parents_end as usize]
                {
                    pending[usize::from(parent / 64)] |= 1 << (parent % 64);
                }
                visit(index, self.entries[index]);
            }
        }
    }
}

pub(super) struct Branch<'a> {
    pub entries: Vec<Entry>,
    pub inners: Vec<Inner>,
    pub patterns: Vec<Pattern>,
    /// The clue of each finding that added a node.
    pub clues: Vec<&'a Clue>,
    parents: Vec<Index>,
    /// By [`Node::slot`].
    indices: Vec<Index>,
    /// The entries in some proofs, as bits. Each has just enough words for its own end.
    proofs: Vec<u64>,
}

impl Branch<'_> {
    pub fn new(geometry: &Geometry) -> Self {
        Branch {
            entries: Vec::new(),
            inners: Vec::new(),
            patterns: Vec::new(),
            clues: Vec::new(),
            parents: Vec::new(),
            indices: vec![ABSENT; Node::count(geometry)],
            proofs: Vec::new(),
        }
    }

    pub fn restart(&mut self, assumption: Node) {
        for entry in self.entries.drain(..) {
            self.indices[entry.node.slot()] = ABSENT;
        }
        self.inners.clear();
        self.patterns.clear();
        self.clues.clear();
        self.parents.clear();
        self.proofs.clear();
        self.proofs.push(1);
        self.push(assumption, Cause::Cell, 1, 0);
    }

    pub fn record(&self) -> Record<'_> {
        Record {
            entries: &self.entries,
            parents: &self.parents,
            inners: &self.inners,
        }
    }

    #[inline]
    pub fn index_of(&self, node: Node) -> Option<Index> {
        Some(self.indices[node.slot()]).filter(|&index| index != ABSENT)
    }

    #[inline]
    pub fn entry(&self, index: Index) -> Entry {
        self.entries[usize::from(index)]
    }

    pub fn parents(&self, index: Index) -> &[Index] {
        let start = index
            .checked_sub(1)
            .map_or(0, |before| self.entry(before).parents_end);
        &self.parents[start as usize..self.entry(index).parents_end as usize]
    }

    /// Records the rival of a true node.
    #[inline(always)]
    pub fn add(&mut self, node: Node, cause: Cause, parent: Index) {
        self.parents.push(parent);
        self.push(node, cause, self.entry(parent).size + 1, NO_PROOF);
    }

    /// Records a node that follows from several others together.
    pub fn add_joint(&mut self, node: Node, cause: Cause, parents: impl Iterator<Item = Node>) {
        let first = self.parents.len();
        parents.for_each(|parent| self.parents.push(self.indices[parent.slot()]));
        self.push_joint(node, cause, first);
    }

    /// Records the new nodes of one finding, up to the first that contradicts the branch.
    pub fn add_finding(
        &mut self,
        nodes: &[Node],
        cause: Cause,
        parents: &[Node],
    ) -> ControlFlow<()> {
        let known = self.entries.len();
        for &node in nodes {
            match self.index_of(node) {
                Some(_) => continue,
                None if self.entries.len() > known => self.add_sibling(node),
                None => self.add_joint(node, cause, parents.iter().copied()),
            }
            if self.index_of(node.opposite()).is_some() {
                return Break(());
            }
        }
        Continue(())
    }

    /// Records a node that has the cause and the parents of the latest.
    fn add_sibling(&mut self, node: Node) {
        let (latest, first) = (self.entries.len() as Index - 1, self.parents.len());
        self.parents
            .extend_from_within(first - self.parents(latest).len()..);
        self.push_joint(node, self.entry(latest).cause, first);
    }

    /// Its parents are those from `first` on.
    fn push_joint(&mut self, node: Node, cause: Cause, first: usize) {
        let (index, start) = (self.entries.len(), self.proofs.len());
        (0..index / 64).for_each(|_| self.proofs.push(0));
        self.proofs.push(1 << (index % 64));
        let (earlier, own) = self.proofs.split_at_mut(start);
        for mut parent in self.parents[first..]
            .iter()
            .map(|&parent| usize::from(parent))
        {
            if self.entries[parent].proof == NO_PROOF {
                own[parent / 64] |= 1 << (parent % 64);
                parent = self.parents[self.entries[parent].parents_end as usize - 1].into();
            }
            let words = &earlier[self.entries[parent].proof as usize..][..=parent / 64];
            own.iter_mut()
                .zip(words)
                .for_each(|(own, word)| *own |= word);
        }
        let size = own.iter().map(|word| word.count_ones() as u16).sum();
        self.push(node, cause, size, start as u32);
    }

    /// Leaves a node fewer parents. The sizes of proofs stay as they were.
    pub fn replace_parents(&mut self, index: Index, parents: &[Index]) {
        let end = self.entry(index).parents_end as usize;
        let count = self.parents(index).len();
        self.parents
            .splice(end - count..end, parents.iter().copied());
        for entry in &mut self.entries[index.into()..] {
            entry.parents_end -= (count - parents.len()) as u32;
        }
    }

    #[inline(always)]
    fn push(&mut self, node: Node, cause: Cause, size: u16, proof: u32) {
        self.indices[node.slot()] = self.entries.len() as Index;
        let parents_end = self.parents.len() as u32;
        self.entries.push(Entry {
            node,
            cause,
            size,
            parents_end,
            proof,
        });
    }

    /// The links that lead to these ends, and no others.
    pub fn chain(&self, rules: &Rules, ends: &[Node]) -> Chain {
        let mut is_needed = vec![false; self.entries.len()];
        for &end in ends {
            self.record()
                .each_ancestor(end, |index, _| is_needed[index] = true);
        }
        let needed =
            (1..self.entries.len() as Index).filter(|&index| is_needed[usize::from(index)]);
        let link = |index| {
            let premises = self
                .parents(index)
                .iter()
                .map(|&parent| self.entry(parent).node);
            self.link(
                rules,
                premises,
                self.entry(index).node,
                self.entry(index).cause,
            )
        };
        Chain {
            assumption: self.entry(0).node.claim(rules.geometry()),
            links: needed.map(link).collect(),
        }
    }

    /// An inner chain is named by its place in this branch.
    fn link(
        &self,
        rules: &Rules,
        premises: impl IntoIterator<Item = Node>,
        conclusion: Node,
        cause: Cause,
    ) -> Link {
        let geometry = rules.geometry();
        let link = plain_link(rules, premises, conclusion, cause);
        let reason = match cause {
            Cause::Cell | Cause::House(_) | Cause::Mate => return link,
            Cause::Inner(index) => Reason::Inner(index.into()),
            Cause::Clue(index) => self.clues[usize::from(index)].reason.clone(),
            Cause::Pattern(index) => {
                let Pattern {
                    technique,
                    houses,
                    nodes,
                } = &self.patterns[usize::from(index)];
                Reason::Pattern {
                    technique: *technique,
                    houses: houses
                        .iter()
                        .map(|&house| geometry.houses()[house])
                        .collect(),
                    candidates: nodes
                        .iter()
                        .map(|node| node.claim(geometry).candidate)
                        .collect(),
                }
            }
        };
        Link { reason, ..link }
    }
}

/// A link by the rule of a cell, a house or two peers.
pub(super) fn plain_link(
    rules: &Rules,
    premises: impl IntoIterator<Item = Node>,
    conclusion: Node,
    cause: Cause,
) -> Link {
    let geometry = rules.geometry();
    let premises = Vec::from_iter(premises.into_iter().map(|node| node.claim(geometry)));
    let conclusion = conclusion.claim(geometry);
    let reason = match cause {
        Cause::House(house) => Reason::House(geometry.houses()[usize::from(house)]),
        Cause::Mate => why_peers(
            rules,
            [premises[0], conclusion].map(|claim| claim.candidate.cell),
        ),
        _ => Reason::Cell,
    };
    Link {
        premises,
        conclusion,
        reason,
    }
}

/// The rule by which two cells that share no house differ.
fn why_peers(rules: &Rules, cells: [Cell; 2]) -> Reason {
    let holds_both = |group: &[Cell]| cells.iter().all(|cell| group.contains(cell));
    let parts_them =
        |part: &Part| matches!(part.condition, Condition::Distinct) && holds_both(&part.cells);
    let mut constraints = rules.constraint_parts();
    match constraints.find(|(_, parts)| parts.iter().any(parts_them)) {
        Some((constraint, _)) => Reason::Constraint(constraint.clone().into()),
        None => Reason::Cage,
    }
}
