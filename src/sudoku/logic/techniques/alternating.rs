//! Alternating inference chains (AICs): strong and weak links in turn, with a strong one at each end.
//!
//! Say r1c1 holds 3 and 5, and the only 5s of column 7 are in r1c7 and r4c7. If r1c1 is not 3 it is
//! 5, so r1c7 is not, so r4c7 is. One end or the other is therefore true, and any candidate that
//! conflicts with both goes. If the ends conflict with each other, the chain closes into a *loop*,
//! which can be cut at any weak link.
//!
//! A *node* is a digit in one cell or, in a grouped chain, in the cells that a region shares with a
//! line. The search is breadth first, so it finds the shortest chain between any two nodes.

use super::link_graph::{LinkGraph, NodeId};
use crate::interrupt::Nanos;
use crate::sort::SharedSort;
use crate::sudoku::board::{Candidate, CellSet, Digit};
use crate::sudoku::logic::family::Scope;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::{collections::VecDeque, vec, vec::Vec};
use core::{cmp::Reverse, iter, mem};
use smallvec::SmallVec;

type Path = SmallVec<[NodeId; 16]>;

/// A chain from the start to some node. A chain of an even length ends in a strong link.
#[derive(Clone, Copy)]
struct Reached {
    node: NodeId,
    /// The place in the queue of the chain without its last node. The start has its own.
    before: usize,
    length: usize,
    is_grouped: bool,
}

impl Reached {
    /// Only the first chain with each state is followed.
    fn state(self) -> usize {
        4 * self.node + 2 * (self.length % 2) + usize::from(self.is_grouped)
    }
}

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn alternating_chain(&self, technique: Technique, scope: Scope) -> Option<Step> {
        // Two cells of two candidates would be a naked pair.
        let shortest = if scope == Scope::Cells { 6 } else { 4 };
        let graph = self.link_graph(scope)?;
        let (mut best, mut queue) = (self.best(), Vec::new());
        let mut visited_from = vec![NodeId::MAX; 4 * graph.nodes.len()];
        // A list also holds the loops that remove nothing where they are cut, at their start.
        let starts = match self.is_listing() {
            true => Vec::from_iter(0..graph.nodes.len()),
            false => self.fruitful_starts(&graph)?,
        };
        for start in starts {
            queue.clear();
            queue.push(Reached {
                node: start,
                before: 0,
                length: 1,
                is_grouped: graph.is_group(start),
            });
            let mut index = 0;
            while let Some(&chain) = queue.get(index) {
                if best.key().is_some_and(|&(length, _)| length < chain.length) {
                    break;
                }
                self.stop.spend(30 * W as Nanos).ok()?;
                let ends_strongly = chain.length % 2 == 0;
                if ends_strongly
                    && chain.length >= shortest
                    && chain.is_grouped == (scope == Scope::Groups)
                    && self.may_remove(&graph, start, chain.node)
                {
                    let mut path = Path::from_iter(backwards(&queue, index));
                    path.reverse();
                    let is_loop = scope != Scope::Cells && graph.weak[chain.node].contains(&start);
                    let closed = is_loop.then(|| path.iter().copied().chain([start]).collect());
                    // A loop removes at least what the open chain does, so it wins where one is chosen.
                    for path in iter::once(path).chain(closed) {
                        let victims = self.chain_victims(&graph, &path);
                        let key = (chain.length, Reverse(victims.len()));
                        best.offer(key, || (!victims.is_empty()).then_some((path, victims)));
                    }
                }
                let links = [&graph.strong, &graph.weak][usize::from(ends_strongly)];
                for &node in &links[chain.node] {
                    let longer = Reached {
                        node,
                        before: index,
                        length: chain.length + 1,
                        is_grouped: chain.is_grouped || graph.is_group(node),
                    };
                    // A chain may end at its start, which is then true. It visits no other node twice.
                    let returns = node == start && !ends_strongly;
                    if visited_from[longer.state()] != start
                        && (returns || backwards(&queue, index).all(|earlier| earlier != node))
                        && (chain.node != start || index == 0)
                    {
                        visited_from[longer.state()] = start;
                        queue.push(longer);
                    }
                }
                index += 1;
            }
        }
        best.find_map(|(path, victims)| {
            let rating = technique.rating().lengthened(path.len());
            let step = Step::removing(technique, victims.clone()).rated(rating);
            self.explained(step, || self.path_evidence(&graph, path))
        })
    }

    /// The nodes that conflict with some candidate with which the far end of a chain from them does too.
    fn fruitful_starts(&self, graph: &LinkGraph<W>) -> Option<Vec<NodeId>> {
        // Only the words that the board fills are kept, since all the time goes to passing them on.
        let (words, count) = (self.placed.len().div_ceil(64), graph.nodes.len());
        let size = words * self.geometry.size();
        let of = |node: NodeId| node * size..(node + 1) * size;
        // For each node and digit, the cells that lose it if the node is true, and if it is false.
        let mut if_true = vec![0; count * size];
        for (node, lost) in graph.nodes.iter().zip(if_true.chunks_mut(size)) {
            let mut put = |digit: Digit, cells: &CellSet<W>| {
                lost[digit.index() * words..][..words].copy_from_slice(&cells.words()[..words])
            };
            if let Some(cell) = node.cells.single() {
                self.candidates[cell]
                    .iter()
                    .for_each(|digit| put(digit, &node.cells));
            }
            put(node.digit, &node.seen_by);
        }
        let (conflicts, mut if_false) = (if_true.clone(), vec![0; count * size]);
        let absorb = |into: &mut [u64], from: &[u64]| {
            let pairs = into.iter_mut().zip(from);
            pairs.fold(0, |gained, (own, &more)| {
                gained | more & !mem::replace(own, *own | more)
            }) != 0
        };
        let mut pending = VecDeque::from_iter(0..count);
        let mut is_pending = vec![true; count];
        while let Some(node) = pending.pop_front() {
            self.stop.spend((10 * size) as Nanos).ok()?;
            is_pending[node] = false;
            for &partner in &graph.strong[node] {
                if absorb(&mut if_false[of(partner)], &if_true[of(node)]) {
                    for &rival in &graph.weak[partner] {
                        if absorb(&mut if_true[of(rival)], &if_false[of(partner)])
                            && !mem::replace(&mut is_pending[rival], true)
                        {
                            pending.push_back(rival);
                        }
                    }
                }
            }
        }
        let is_fruitful = |&node: &NodeId| {
            iter::zip(&conflicts[of(node)], &if_false[of(node)]).any(|(a, &b)| a & b != 0)
        };
        Some((0..count).filter(is_fruitful).collect())
    }

    /// A quick test, which most pairs of ends fail.
    fn may_remove(&self, graph: &LinkGraph<W>, start: NodeId, end: NodeId) -> bool {
        let (a, b) = (&graph.nodes[start], &graph.nodes[end]);
        match a.digit == b.digit {
            true => a.seen_by.meets(b.seen_by | b.cells),
            false => a.seen_by.meets(b.cells) || b.seen_by.meets(a.cells) || a.cells == b.cells,
        }
    }

    /// A loop, which has its first node last too, has an odd length.
    fn chain_victims(&self, graph: &LinkGraph<W>, path: &[NodeId]) -> Vec<Candidate> {
        let mut victims = Vec::new();
        match *path {
            [_, ref rest @ ..] if rest.len() % 2 == 0 => {
                for &ends in rest.as_chunks().0 {
                    self.add_victims(graph, ends, &mut victims);
                }
            }
            [first, .., last] => self.add_victims(graph, [first, last], &mut victims),
            _ => {}
        }
        victims.sort_shared();
        victims.dedup();
        victims
    }

    /// Adds the candidates that conflict with both of two nodes, one of which is true.
    fn add_victims(&self, graph: &LinkGraph<W>, ends: [NodeId; 2], victims: &mut Vec<Candidate>) {
        let [a, b] = ends.map(|node| &graph.nodes[node]);
        if a.cells == b.cells && !a.cells.has_several() {
            let others = self.rules.digits() - a.digit.into() - b.digit.into();
            victims.extend(self.candidates_of(a.cells, others));
        } else if a.digit == b.digit {
            victims.extend(self.candidates_of(a.seen_by & b.seen_by, a.digit.into()));
        } else {
            for (own, other) in [(a, b), (b, a)] {
                let cell = own.cells.single().map_or(CellSet::EMPTY, CellSet::of);
                victims.extend(self.candidates_of(cell & other.seen_by, other.digit.into()));
            }
        }
    }

    fn path_evidence(&self, graph: &LinkGraph<W>, path: &[NodeId]) -> Evidence {
        let nodes = path.iter().map(|&node| &graph.nodes[node]);
        self.chain_evidence(&Vec::from_iter(nodes.map(|node| (node.digit, node.cells))))
    }
}

/// The nodes of a chain in the queue, from its last to its first.
fn backwards(queue: &[Reached], index: usize) -> impl Iterator<Item = NodeId> {
    let places = iter::successors(Some(index), |&at| (at > 0).then(|| queue[at].before));
    places.map(|at| queue[at].node)
}
