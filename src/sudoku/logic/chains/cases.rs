//! The search for proofs by cases, or by contradiction. Each assumption is followed once, since it
//! serves in several proofs.
//!
//! A branch stops at its first contradiction. A proof's size is the sum over its ends, and that of
//! each different inner chain that they rest on. The smallest wins.

use super::branch::{Entry, Index, Inner, Record};
use super::closure::Closure;
use super::graph::{Cause, Graph, Membership};
use super::node::Node;
use super::spread::{Reach, Spread};
use crate::interrupt::{Nanos, Stop};
use crate::sort::SharedSort;
use crate::sudoku::board::HouseId;
use alloc::{vec, vec::Vec};
use core::ops::Range;
use smallvec::SmallVec;

/// What fills a branch.
pub(super) trait Follow<'a> {
    fn spread(&mut self) -> &mut Spread<'a>;

    /// Says whether the branch fails.
    fn follow(&mut self, assumption: Node, reach: Reach) -> bool;
}

impl<'a> Follow<'a> for Spread<'a> {
    fn spread(&mut self) -> &mut Spread<'a> {
        self
    }

    fn follow(&mut self, assumption: Node, reach: Reach) -> bool {
        Spread::follow(self, assumption, reach)
    }
}

/// The forms of proof, in order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// One candidate, true and false.
    Double,
    Cell,
    Region,
    Contradiction,
}

type Cases = SmallVec<[Node; 8]>;

pub(super) struct Proof {
    pub size: usize,
    pub form: Form,
    /// Of equal proofs, the one with the least comes first.
    turn: u64,
    pub cases: Cases,
    pub house: Option<HouseId>,
    pub conclusion: Node,
}

impl Proof {
    fn key(&self) -> (usize, Form, u64) {
        (self.size, self.form, self.turn)
    }
}

/// What a search looks for.
#[derive(Clone, Copy)]
pub(super) struct SearchOptions {
    pub reach: Reach,
    /// Whether the best proof of every conclusion is wanted, and not only the best of all.
    pub wants_all: bool,
    /// Whether [`Search::each_ancestor`] will be called. Branches with inner chains are always kept.
    pub keeps_records: bool,
    /// Cutting a dynamic branch short can change its later nodes, which the scale's steps must not.
    pub may_cut_short: bool,
}

/// Where a branch lies in the lists of a [`Search`].
#[derive(Clone)]
struct Followed {
    derived: Range<u32>,
    entries: Range<u32>,
    parents: Range<u32>,
    inners: Range<u32>,
    /// The size of proof at which it was cut off.
    longest: u16,
}

pub(super) struct Search<'a> {
    graph: &'a Graph<'a>,
    options: SearchOptions,
    /// The place and the size of each node that is derived before any contradiction, one branch after another.
    derived: Vec<[u16; 2]>,
    /// The records that are kept, likewise.
    entries: Vec<Entry>,
    parents: Vec<Index>,
    inners: Vec<Inner>,
    /// By [`Search::place`].
    branches: Vec<Option<Followed>>,
    /// For each node: the number of the latest case such that it and every case before it, in the
    /// proof at hand, derive the node; and the sum of their sizes.
    tally: Vec<(u32, u32)>,
    cases_tallied: u32,
    turns: u64,
    proofs: Vec<Proof>,
    /// Where each conclusion is in `proofs`, if all are wanted.
    proof_of: Vec<Option<u16>>,
    stop: &'a Stop<'a>,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph<'a>, options: SearchOptions, stop: &'a Stop<'a>) -> Self {
        let nodes = 2 * graph.starts.len();
        Search {
            graph,
            options,
            derived: Vec::with_capacity(4096),
            entries: Vec::new(),
            parents: Vec::new(),
            inners: Vec::new(),
            branches: vec![None; nodes],
            tally: vec![(0, 0); nodes],
            cases_tallied: 0,
            turns: 0,
            proofs: Vec::new(),
            proof_of: vec![None; if options.wants_all { nodes } else { 0 }],
            stop,
        }
    }

    /// Forgets every branch, for a search on other marks.
    pub fn restart(&mut self) {
        self.derived.clear();
        self.entries.clear();
        self.parents.clear();
        self.inners.clear();
        self.branches.fill(None);
        self.tally.fill((0, 0));
        (self.cases_tallied, self.turns) = (0, 0);
    }

    fn place(&self, node: Node) -> usize {
        place_in(self.graph, node)
    }

    /// The proofs that were kept, the best first. Their branches stay until a restart.
    pub fn take_proofs(&mut self) -> Vec<Proof> {
        self.proof_of.fill(None);
        self.proofs.sort_shared_by_key(Proof::key);
        core::mem::take(&mut self.proofs)
    }

    /// The reach with which a case was followed.
    pub fn reach_of(&self, case: Node) -> Reach {
        let longest = self.branches[self.place(case)]
            .as_ref()
            .map_or(u16::MAX, |followed| followed.longest);
        Reach {
            longest,
            ..self.options.reach
        }
    }

    fn record(&self, case: Node) -> Record<'_> {
        let Some(followed) = &self.branches[self.place(case)] else {
            return Record::default();
        };
        let [entries, parents, inners] = [&followed.entries, &followed.parents, &followed.inners]
            .map(|range| range.start as usize..range.end as usize);
        Record {
            entries: &self.entries[entries],
            parents: &self.parents[parents],
            inners: &self.inners[inners],
        }
    }

    /// What a case derives before it fails.
    fn derived(&self, case: Node) -> Range<usize> {
        let followed = self.branches[self.place(case)].as_ref();
        followed.map_or(0..0, |own| {
            own.derived.start as usize..own.derived.end as usize
        })
    }

    /// Visits the entries that each end of a proof rests on, with the end's number.
    pub fn each_ancestor(
        &self,
        proof: &Proof,
        mut visit: impl FnMut(usize, &Record<'_>, usize, Entry),
    ) {
        let mut from = |number, case, end| {
            let record = self.record(case);
            record.each_ancestor(end, |index, entry| visit(number, &record, index, entry));
        };
        match (proof.form, self.record(proof.cases[0]).entries) {
            (Form::Contradiction, [.., last]) => {
                from(usize::from(last.node.is_true()), proof.cases[0], last.node);
                from(
                    usize::from(!last.node.is_true()),
                    proof.cases[0],
                    last.node.opposite(),
                );
            }
            _ => (0..)
                .zip(&proof.cases)
                .for_each(|(number, &case)| from(number, case, proof.conclusion)),
        }
    }

    /// Follows an assumption, unless that was done, and offers any contradiction.
    pub fn follow(&mut self, follower: &mut dyn Follow<'a>, assumption: Node) {
        let (
            place,
            SearchOptions {
                reach,
                wants_all,
                keeps_records,
                may_cut_short,
            },
        ) = (self.place(assumption), self.options);
        if self.branches[place].is_some() || !self.stop.allows(10) {
            return;
        }
        let best = self
            .proofs
            .first()
            .filter(|_| !wants_all && (may_cut_short || !reach.is_dynamic));
        let longest = best
            .and_then(|best| best.size.try_into().ok())
            .unwrap_or(u16::MAX);
        let fails = follower.follow(assumption, Reach { longest, ..reach });
        let branch = &follower.spread().branch;
        let record = branch.record();
        let (graph, start) = (self.graph, self.derived.len() as u32);
        let consistent = &record.entries[..record.entries.len() - usize::from(fails)];
        self.derived.extend(
            consistent
                .iter()
                .map(|entry| [place_in(graph, entry.node) as u16, entry.size]),
        );
        let kept = if keeps_records || !record.inners.is_empty() {
            record
        } else {
            Record::default()
        };
        self.branches[place] = Some(Followed {
            derived: start..self.derived.len() as u32,
            entries: append(&mut self.entries, kept.entries),
            parents: append(&mut self.parents, kept.parents),
            inners: append(&mut self.inners, kept.inners),
            longest,
        });
        if let Some(last) = record.entries.last().filter(|_| fails && reach.is_dynamic)
            && let Some(other) = branch.index_of(last.node.opposite())
        {
            self.offer(Proof {
                size: usize::from(last.size) + usize::from(branch.entry(other).size),
                form: Form::Contradiction,
                turn: place as u64,
                cases: Cases::from_slice(&[assumption]),
                house: None,
                conclusion: assumption.opposite(),
            });
        }
    }

    /// Tries every proof by cases of the forms that it `admits`, from each cell of some marks.
    /// A static search skips those on which a closure shows no agreement.
    pub fn split_cases(
        &mut self,
        follower: &mut dyn Follow<'a>,
        starts: &[Node],
        closure: Option<&Closure>,
        admits: impl Fn(Form) -> bool,
    ) {
        let (graph, is_dynamic) = (self.graph, self.options.reach.is_dynamic);
        let mut agree = |follower: &mut dyn Follow<'a>, form, cases: Cases, house| {
            if cases.len() > 1
                && closure
                    .is_none_or(|closure| closure.agree(cases.iter().map(|&case| graph.id(case))))
            {
                cases.iter().for_each(|&case| self.follow(follower, case));
                self.agree(form, cases, house);
            }
        };
        // For static chains the scale skips a cell with fewer than three candidates. It then also
        // skips the proofs by places in a house whose first place is that cell.
        for of_cell in starts
            .chunk_by(|a, b| a.cell() == b.cell())
            .filter(|of_cell| is_dynamic || of_cell.len() > 2)
        {
            if admits(Form::Cell) {
                agree(follower, Form::Cell, of_cell.into(), None);
            }
            for &start in of_cell {
                if is_dynamic && of_cell.len() > 2 {
                    agree(
                        follower,
                        Form::Double,
                        Cases::from_slice(&[start, start.opposite()]),
                        None,
                    );
                }
                for &Membership { house, bit } in graph.memberships[start.cell()]
                    .iter()
                    .filter(|_| admits(Form::Region))
                {
                    let (house, digit) = (usize::from(house), start.digit());
                    let places = follower.spread().real.houses[house][digit.index()];
                    if places & (bit - 1) == 0 {
                        agree(
                            follower,
                            Form::Region,
                            graph.nodes_at(house, places, digit, true).collect(),
                            Some(house),
                        );
                    }
                }
            }
        }
    }

    /// Offers the nodes that every case derives: true ones first, and then in the first case's order.
    fn agree(&mut self, form: Form, cases: Cases, house: Option<HouseId>) {
        let nodes: usize = cases.iter().map(|&case| self.derived(case).len()).sum();
        if !self.stop.allows(2 * nodes as Nanos) {
            return;
        }
        self.cases_tallied += 1;
        for &[place, size] in &self.derived[self.derived(cases[1])] {
            self.tally[usize::from(place)] = (self.cases_tallied, size.into());
        }
        for &case in &cases[2..] {
            for &[place, size] in &self.derived[self.derived(case)] {
                let (latest, total) = &mut self.tally[usize::from(place)];
                *total = total.wrapping_add(size.into());
                *latest += u32::from(*latest == self.cases_tallied);
            }
            self.cases_tallied += 1;
        }
        let first = self.derived(cases[0]);
        let (turns, count) = (self.turns, first.len() as u32);
        self.turns += 2 * u64::from(count);
        for (order, index) in (0..).zip(first) {
            let [place, size] = self.derived[index];
            let (latest, total) = self.tally[usize::from(place)];
            if latest != self.cases_tallied {
                continue;
            }
            let conclusion = self.graph.node(place / 2, place % 2 == 0);
            let size = total as usize + usize::from(size);
            if self
                .rival_of(conclusion)
                .is_none_or(|rival| size <= self.proofs[rival].size)
            {
                let turn = turns
                    + order
                    + if conclusion.is_true() {
                        0
                    } else {
                        count.into()
                    };
                self.offer(Proof {
                    size,
                    form,
                    turn,
                    cases: cases.clone(),
                    house,
                    conclusion,
                });
            }
        }
    }

    /// The place of the proof that one of this conclusion must beat.
    fn rival_of(&self, conclusion: Node) -> Option<usize> {
        match self.options.wants_all {
            true => self.proof_of[self.place(conclusion)].map(usize::from),
            false => self.proofs.first().map(|_| 0),
        }
    }

    /// Takes a proof whose size is yet without its inner chains.
    fn offer(&mut self, mut proof: Proof) {
        let rival = self.rival_of(proof.conclusion);
        let wins = |proof: &Proof| rival.is_none_or(|rival| proof.key() < self.proofs[rival].key());
        if wins(&proof)
            && proof
                .cases
                .iter()
                .any(|&case| !self.record(case).inners.is_empty())
        {
            proof.size += self.inner_size(&proof);
        }
        match rival {
            _ if !wins(&proof) => {}
            Some(rival) => self.proofs[rival] = proof,
            None => {
                let place = self.place(proof.conclusion);
                if let Some(slot) = self.proof_of.get_mut(place) {
                    *slot = Some(self.proofs.len() as u16);
                }
                self.proofs.push(proof);
            }
        }
    }

    fn inner_size(&self, proof: &Proof) -> usize {
        let mut inners = SmallVec::<[Inner; 32]>::new();
        let nested = proof
            .cases
            .iter()
            .copied()
            .filter(|&case| !self.record(case).inners.is_empty());
        let proof = Proof {
            cases: nested.collect(),
            ..*proof
        };
        self.each_ancestor(&proof, |_, record, _, entry| {
            if let Cause::Inner(index) = entry.cause {
                inners.push(record.inners[usize::from(index)]);
            }
        });
        _ = self.stop.spend(10 * proof.size as Nanos);
        inners.sort_shared();
        inners.dedup();
        inners.iter().map(|inner| inner.size as usize).sum()
    }
}

/// A true node comes just before its opposite.
#[inline]
fn place_in(graph: &Graph<'_>, node: Node) -> usize {
    2 * usize::from(graph.id(node)) + usize::from(!node.is_true())
}

fn append<T: Copy>(list: &mut Vec<T>, items: &[T]) -> Range<u32> {
    let start = list.len() as u32;
    list.extend_from_slice(items);
    start..list.len() as u32
}
