//! The strong and weak links of a position, on which alternating chains run.
//!
//! A *strong* link leads to a node that is true if this one is false. A *weak* link leads to one that
//! is false if this one is true. Only nodes that have a strong link are kept.

use crate::bits::is_pair;
use crate::interrupt::Nanos;
use crate::sort::SharedSort;
use crate::sudoku::board::{CellSet, Digit, HouseId, HouseKind};
use crate::sudoku::logic::family::Scope;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{ChainNode, Evidence};
use alloc::{vec, vec::Vec};
use smallvec::SmallVec;

pub(super) type NodeId = usize;

/// The claim that one of some cells holds a digit.
pub(super) struct Node<const W: usize> {
    pub digit: Digit,
    pub cells: CellSet<W>,
    /// The digit's places that see all the cells.
    pub seen_by: CellSet<W>,
}

#[derive(Default)]
pub(super) struct LinkGraph<const W: usize> {
    pub nodes: Vec<Node<W>>,
    pub strong: Vec<SmallVec<[NodeId; 8]>>,
    pub weak: Vec<SmallVec<[NodeId; 8]>>,
    /// The nodes whose first cell is each cell.
    starting_at: Vec<SmallVec<[NodeId; 8]>>,
}

impl<const W: usize> LinkGraph<W> {
    pub fn is_group(&self, node: NodeId) -> bool {
        self.nodes[node].cells.has_several()
    }
}

impl<const W: usize> Scan<'_, W> {
    /// `None` if the call is stopped.
    pub(super) fn link_graph(&self, scope: Scope) -> Option<LinkGraph<W>> {
        let mut graph = LinkGraph {
            starting_at: vec![SmallVec::new(); self.placed.len()],
            ..LinkGraph::default()
        };
        for cell in self.holding(2..=2) {
            let mut ends = self.candidates[cell]
                .iter()
                .map(|digit| (digit, CellSet::of(cell)));
            self.link_strongly(&mut graph, [ends.next()?, ends.next()?]);
        }
        for house in self.geometry.house_ids().filter(|_| scope != Scope::Cells) {
            for digit in self.missing[house] {
                if scope != Scope::Groups && !is_pair(self.places_of(house, digit)) {
                    continue;
                }
                self.stop.spend(100 * W as Nanos).ok()?;
                let places = self.places_in(house, digit);
                let parts = self.nodes_among(house, places, scope);
                for (index, &a) in parts.iter().enumerate() {
                    for &b in parts[..index].iter().filter(|&&b| a | b == places) {
                        self.link_strongly(&mut graph, [(digit, a), (digit, b)]);
                    }
                }
            }
        }
        for a in &graph.nodes {
            self.stop.spend((W * graph.nodes.len()) as Nanos).ok()?;
            let conflicts = |b: &Node<W>| match a.digit == b.digit {
                true => b.cells.is_within(a.seen_by),
                false => scope != Scope::Cells && a.cells == b.cells && !a.cells.has_several(),
            };
            let rivals = (0..graph.nodes.len()).filter(|&other| conflicts(&graph.nodes[other]));
            graph.weak.push(rivals.collect());
        }
        Some(graph)
    }

    /// The cells that may be a node, among some but not all of a digit's places in a house.
    fn nodes_among(
        &self,
        house: HouseId,
        places: CellSet<W>,
        scope: Scope,
    ) -> SmallVec<[CellSet<W>; 8]> {
        let mut parts = SmallVec::new();
        if scope == Scope::Groups || places.len() == 2 {
            parts.extend(places.into_iter().map(CellSet::of));
        }
        let crossing: &[HouseKind] = match self.geometry.kind(house) {
            _ if scope != Scope::Groups => &[],
            HouseKind::Region => &[HouseKind::Row, HouseKind::Column],
            _ => &[HouseKind::Region],
        };
        for &kind in crossing {
            for cell in places {
                let part = places & self.house(self.geometry.house_of(cell, kind));
                if part != places && !parts.contains(&part) {
                    parts.push(part);
                }
            }
        }
        parts
    }

    fn link_strongly(&self, graph: &mut LinkGraph<W>, ends: [(Digit, CellSet<W>); 2]) {
        let [a, b] = ends.map(|(digit, cells)| {
            let known = &mut graph.starting_at[cells.into_iter().next().unwrap_or(0)];
            let is_same = |node: &Node<W>| node.digit == digit && node.cells == cells;
            if let Some(&id) = known.iter().find(|&&id| is_same(&graph.nodes[id])) {
                return id;
            }
            known.push(graph.nodes.len());
            let seen_by = self.seeing_all(cells) & self.places(digit);
            graph.nodes.push(Node {
                digit,
                cells,
                seen_by,
            });
            graph.strong.push(SmallVec::new());
            graph.nodes.len() - 1
        });
        if !graph.strong[a].contains(&b) {
            graph.strong[a].push(b);
            graph.strong[b].push(a);
        }
    }

    /// The evidence of some nodes that are linked strongly and weakly in turn.
    pub(super) fn chain_evidence(&self, nodes: &[(Digit, CellSet<W>)]) -> Evidence {
        let mut evidence = Evidence::default();
        for (index, &(digit, cells)) in nodes.iter().enumerate() {
            let partner = (index % 2 == 1).then(|| nodes[index - 1]);
            let house = partner
                .filter(|partner| partner.0 == digit)
                .and_then(|(_, others)| {
                    let mut houses = self.geometry.houses_holding(cells | others);
                    houses.find(|&house| self.places_in(house, digit) == cells | others)
                });
            evidence.path.push(ChainNode {
                digit,
                cells: self.cells(cells),
                house: house.map(|house| self.geometry.houses()[house]),
            });
            evidence
                .candidates
                .extend(self.candidates_of(cells, digit.into()));
        }
        evidence.candidates.sort_shared();
        evidence.candidates.dedup();
        evidence
    }
}
