//! The strong links of some marks, and the shortest paths along them.
//!
//! A *hop* goes from a true candidate, through a rival that is then false, to that one's partner,
//! which is then true. A rival without a partner leads nowhere, so the search never visits it.

use super::closure::Closure;
use super::graph::{Cause, Graph, Id, Marks};
use super::node::Node;
use crate::bits::{is_pair, ones};
use crate::sudoku::board::Digit;
use alloc::{vec, vec::Vec};
use core::ops::Range;
use smallvec::SmallVec;

/// Which rules a chain may use. A true node always falsifies its digit in every peer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// One digit.
    X,
    /// Through cells of two candidates.
    Y,
    Mixed,
}

impl Kind {
    pub fn allows_weak(self, cause: Cause) -> bool {
        self == Kind::Mixed || cause != Cause::Cell
    }

    pub fn allows_strong(self, cause: Cause) -> bool {
        self == Kind::Mixed || (cause == Cause::Cell) == (self == Kind::Y)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub rival: Id,
    pub weak: Cause,
    pub next: Id,
    pub strong: Cause,
}

/// A true node that a search has reached.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub hop: Hop,
    /// The visit that it came from, unless it is the start or one of its partners.
    from: Option<u16>,
    /// The nodes on its path.
    pub size: u16,
}

/// Nodes from an assumption on, each with the rule by which it follows from the one before.
pub(super) type Path = SmallVec<[(Node, Cause); 12]>;

pub(super) struct Links<'a> {
    pub graph: &'a Graph<'a>,
    pub closure: Option<Closure>,
    /// For each candidate, those that are true if it is false.
    partners: Vec<SmallVec<[(Id, Cause); 4]>>,
    /// Those that have any.
    ends: Vec<Id>,
    /// Each candidate's are listed when a search first reaches it.
    hops: Vec<Hop>,
    hops_of: Vec<Option<Range<u32>>>,
    /// The latest search, breadth first.
    pub visits: Vec<Visit>,
    is_visited: Vec<bool>,
}

impl<'a> Links<'a> {
    /// Without any marks yet.
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let count = graph.starts.len();
        Links {
            graph,
            closure: Closure::new(graph),
            partners: vec![SmallVec::new(); count],
            ends: Vec::new(),
            hops: Vec::new(),
            hops_of: vec![None; count],
            visits: Vec::new(),
            is_visited: vec![false; count],
        }
    }

    /// Finds the links of some marks. Every search until the next call must be given the same.
    pub fn find(&mut self, marks: &Marks) {
        let graph = self.graph;
        self.ends
            .drain(..)
            .for_each(|end| self.partners[usize::from(end)].clear());
        if !self.hops.is_empty() || !self.visits.is_empty() {
            self.hops.clear();
            self.hops_of.fill(None);
        }
        for (cell, set) in marks
            .cells
            .iter()
            .enumerate()
            .filter(|(_, set)| is_pair(set.bits()))
        {
            let digits = [set.bits().trailing_zeros(), set.bits().ilog2()];
            self.join(
                digits.map(|index| Node::new(cell, Digit::at(index as usize), true)),
                Cause::Cell,
            );
        }
        for &house in &graph.houses {
            let masks = &marks.houses[house][..graph.geometry.size()];
            let members = graph.geometry.members(house);
            let pairs = masks.iter().rev().fold(0_u32, |pairs, &places| {
                pairs << 1 | u32::from(is_pair(places))
            });
            for index in ones(pairs) {
                let places = [masks[index].trailing_zeros(), masks[index].ilog2()];
                let nodes = places
                    .map(|place| Node::new(members[place as usize].into(), Digit::at(index), true));
                self.join(nodes, Cause::House(house as u16));
            }
        }
        if let Some(closure) = &mut self.closure {
            let partners = |&end: &Id| {
                self.partners[usize::from(end)]
                    .iter()
                    .map(move |&(partner, _)| [end, partner])
            };
            closure.close(graph, marks, self.ends.iter().flat_map(partners));
        }
    }

    fn join(&mut self, nodes: [Node; 2], cause: Cause) {
        let [a, b] = nodes.map(|node| self.graph.id(node));
        if self.partners(a).iter().all(|&(partner, _)| partner != b) {
            for [end, partner] in [[a, b], [b, a]] {
                let partners = &mut self.partners[usize::from(end)];
                self.ends.extend(partners.is_empty().then_some(end));
                partners.push((partner, cause));
            }
        }
    }

    pub fn partners(&self, id: Id) -> &[(Id, Cause)] {
        &self.partners[usize::from(id)]
    }

    fn hops_from(&mut self, marks: &Marks, id: Id) -> Range<usize> {
        let range = self.hops_of[usize::from(id)].get_or_insert_with(|| {
            let start = self.hops.len() as u32;
            self.graph
                .each_rival(marks, self.graph.node(id, true), |rival, weak| {
                    let rival = self.graph.id(rival);
                    for &(next, strong) in &self.partners[usize::from(rival)] {
                        self.hops.push(Hop {
                            rival,
                            weak,
                            next,
                            strong,
                        });
                    }
                });
            start..self.hops.len() as u32
        });
        range.start as usize..range.end as usize
    }

    /// Visits the true nodes that an assumption leads to by paths of at most `longest` nodes, until one
    /// `is_goal`. Gives each hop back to a true assumption to `on_return`, with the visit that it leaves.
    pub fn search(
        &mut self,
        marks: &Marks,
        assumption: Node,
        (kind, longest): (Kind, u16),
        is_goal: impl Fn(Id) -> bool,
        mut on_return: impl FnMut(usize, Hop),
    ) {
        self.visits
            .drain(..)
            .for_each(|visit| self.is_visited[usize::from(visit.hop.next)] = false);
        let start = self.graph.id(assumption);
        let first = |(next, strong), size| Visit {
            hop: Hop {
                rival: start,
                weak: Cause::Cell,
                next,
                strong,
            },
            from: None,
            size,
        };
        if assumption.is_true() {
            self.visits.push(first((start, Cause::Cell), 1));
        } else {
            let partners = self.partners[usize::from(start)]
                .iter()
                .filter(|partner| kind.allows_strong(partner.1));
            self.visits
                .extend(partners.map(|&partner| first(partner, 2)));
        }
        self.visits
            .iter()
            .for_each(|visit| self.is_visited[usize::from(visit.hop.next)] = true);
        let mut index = 0;
        while let Some(&Visit { hop, size, .. }) = self.visits.get(index) {
            for place in self.hops_from(marks, hop.next) {
                let hop = self.hops[place];
                if !(kind.allows_weak(hop.weak) && kind.allows_strong(hop.strong)) {
                    continue;
                } else if hop.next == start && assumption.is_true() {
                    on_return(index, hop);
                } else if size + 2 <= longest
                    && !core::mem::replace(&mut self.is_visited[usize::from(hop.next)], true)
                {
                    self.visits.push(Visit {
                        hop,
                        from: Some(index as u16),
                        size: size + 2,
                    });
                    if is_goal(hop.next) {
                        return;
                    }
                }
            }
            index += 1;
        }
    }

    /// The path of the latest search to one of its visits.
    pub fn path(&self, mut index: usize) -> Path {
        let mut path = Path::new();
        loop {
            let Visit { hop, from, size } = self.visits[index];
            path.push((self.graph.node(hop.next, true), hop.strong));
            path.extend((size > 1).then(|| (self.graph.node(hop.rival, false), hop.weak)));
            match from {
                Some(from) => index = from.into(),
                None => break,
            }
        }
        path.reverse();
        path
    }
}
