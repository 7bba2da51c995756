//! Simple chains and cycles: one path of implications, on the grid as it stands.
//!
//! If r1c1 is 5, then r1c8 is not 5, so it is 6, so r3c9 is not 6, so it is 5, so r3c2 is not 5. If
//! that leaves r1c1 as the only 5 of box 1, the path is a *cycle*. It also runs backwards, so r1c1
//! or r1c8 is 5, and no other cell of row 1 is. A path that instead ends in "r1c1 is not 5" is a
//! *forcing chain*, and removes that one candidate.

use super::branch::plain_link;
use super::closure::Closure;
use super::graph::{Cause, Graph, Id, Marks};
use super::links::{Hop, Kind, Links, Path};
use super::node::{Node, Nodes};
use crate::interrupt::{Nanos, Stop};
use crate::sort::SharedSort;
use crate::sudoku::board::Cell;
use crate::sudoku::logic::best::Best;
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::strategy::TechniqueSet;
use crate::sudoku::logic::{Chain, Evidence, Rating, Step, Technique};
use alloc::{vec, vec::Vec};
use smallvec::SmallVec;

/// Each kind with its cycles and forcing chains, in order of preference.
const KINDS: [(Kind, Technique, Option<Technique>); 3] = [
    (Kind::X, Technique::XCycle, Some(Technique::XChain)),
    (Kind::Y, Technique::YCycle, None),
    (Kind::Mixed, Technique::Cycle, Some(Technique::ForcingChain)),
];

pub(super) struct SimpleChain {
    pub technique: Technique,
    /// It ends in the opposite of its assumption or, for a cycle, in that again.
    pub path: Path,
    /// What a cycle removes, as false nodes in reading order. Any other chain proves its last node.
    pub victims: Nodes,
}

/// The chains by their rating, and then their number of nodes.
pub(super) type Shortest = Best<(Rating, usize), SimpleChain>;

impl SimpleChain {
    pub fn is_cycle(&self) -> bool {
        !self.victims.is_empty()
    }

    pub fn size(&self) -> usize {
        self.path.len() - usize::from(self.is_cycle())
    }

    pub fn end(&self) -> Node {
        self.path[self.path.len() - 1].0
    }

    /// Without its evidence.
    pub fn step(&self, graph: &Graph<'_>) -> Step {
        let rating = self.technique.rating().lengthened(self.size());
        let victims = self
            .victims
            .iter()
            .map(|victim| victim.claim(graph.geometry).candidate);
        match self.is_cycle() {
            true => Step::removing(self.technique, victims.collect()).rated(rating),
            false => self.end().step(graph.geometry, self.technique, rating),
        }
    }

    pub fn evidence(&self, graph: &Graph<'_>) -> Evidence {
        let links = self
            .path
            .windows(2)
            .map(|pair| plain_link(graph.rules, [pair[0].0], pair[1].0, pair[1].1));
        let chain = Chain {
            assumption: self.path[0].0.claim(graph.geometry),
            links: links.collect(),
        };
        let witnesses = |&victim: &Node| -> Vec<Cell> {
            let seen = [true, false].map(|is_true| witness(graph, &self.path, victim, is_true));
            seen.into_iter()
                .flatten()
                .map(|node| graph.geometry.cell(node.cell()))
                .collect()
        };
        Evidence {
            chains: vec![chain],
            groups: self.victims.iter().map(witnesses).collect(),
            ..Evidence::default()
        }
    }
}

/// A true or a false node of a cycle that a victim sees.
fn witness(
    graph: &Graph<'_>,
    cycle: &[(Node, Cause)],
    victim: Node,
    is_true: bool,
) -> Option<Node> {
    let (partner, others) = cycle[..cycle.len() - 1].split_last()?;
    let mut nodes = others.iter().rev().chain([partner]).map(|&(node, _)| node);
    nodes.find(|&node| {
        node.is_true() == is_true
            && node.digit() == victim.digit()
            && graph.geometry.are_peers(node.cell(), victim.cell())
    })
}

impl CellScan<'_> {
    pub fn simple_chain(&self) -> Option<Step> {
        let (graph, mut best) = (Graph::new(self.working), self.best());
        let mut links = Links::new(&graph);
        links.find(&graph.marks);
        let mut search = SimpleSearch {
            links: &mut links,
            marks: &graph.marks,
            best: &mut best,
            stop: self.stop,
        };
        search.run(self.allowed, self.solution);
        best.find_map(|chain| self.explained(chain.step(&graph), || chain.evidence(&graph)))
    }
}

pub(super) struct SimpleSearch<'s, 'a> {
    /// Found for these marks.
    pub links: &'s mut Links<'a>,
    pub marks: &'s Marks,
    pub best: &'s mut Shortest,
    pub stop: &'s Stop<'s>,
}

/// A candidate, and which proofs from it the closure and the solution leave possible.
#[derive(Clone, Copy)]
struct Start {
    node: Node,
    may_cycle: bool,
    may_fail: bool,
    may_hold: bool,
}

impl SimpleSearch<'_, '_> {
    pub fn run(&mut self, allowed: TechniqueSet, solution: Option<&[u8]>) {
        let starts = self.starts(solution);
        for (kind, cycle, chain) in KINDS {
            let [cycle, chain] =
                [Some(cycle), chain].map(|own| own.filter(|&own| allowed.contains(own)));
            let Some(base) = cycle.or(chain).map(Technique::rating) else {
                continue;
            };
            let (mut key, mut longest) = (None, u16::MAX - 2);
            for start in starts.iter().take_while(|_| self.stop.allows(20)) {
                if key.as_ref() != self.best.key() {
                    key = self.best.key().copied();
                    longest = longest_to_beat(key, base);
                }
                let partners = self.links.partners(self.links.graph.id(start.node));
                let is_end = partners.iter().any(|partner| kind.allows_strong(partner.1));
                let cycle = cycle.filter(|_| is_end && start.may_cycle);
                let removal = chain.filter(|_| start.may_fail);
                if cycle.or(removal).is_some() {
                    self.assume_true(start.node, (kind, longest), cycle, removal);
                }
                if let Some(technique) = chain.filter(|_| is_end && start.may_hold) {
                    self.assume_false(start.node, (kind, longest), technique);
                }
            }
        }
    }

    fn starts(&self, solution: Option<&[u8]>) -> Vec<Start> {
        let closure = self.links.closure.as_ref();
        if closure.is_some_and(|closure| !closure.refutes_any()) {
            return Vec::new();
        }
        let may = |test: &dyn Fn(&Closure) -> bool| closure.is_none_or(test);
        let live = (0..)
            .zip(&self.links.graph.starts)
            .filter(|&(_, &node)| self.marks.has(node));
        let starts = live.map(|(id, &node): (Id, _)| {
            let partners = self.links.partners(id);
            let is_forced = |closure: &Closure| {
                partners
                    .iter()
                    .any(|&(partner, _)| closure.falsifies(id, partner))
            };
            Start {
                node,
                may_cycle: !partners.is_empty() && may(&|closure| closure.refutes_either_way(id)),
                may_fail: node.may_be_wrong(solution) && may(&|closure| closure.refutes(id)),
                may_hold: node.opposite().may_be_wrong(solution) && may(&is_forced),
            }
        });
        starts
            .filter(|start| start.may_cycle || start.may_fail || start.may_hold)
            .collect()
    }

    fn assume_true(
        &mut self,
        start: Node,
        reach: (Kind, u16),
        cycle: Option<Technique>,
        removal: Option<Technique>,
    ) {
        let (graph, mut returns) = (self.links.graph, SmallVec::<[(usize, Hop); 8]>::new());
        let rivalry = |id| {
            graph
                .rivalry(graph.node(id, true), start)
                .filter(|&cause| reach.0.allows_weak(cause))
        };
        let is_goal = |id| cycle.is_none() && rivalry(id).is_some();
        self.links
            .search(self.marks, start, reach, is_goal, |visit, hop| {
                returns.extend((visit > 0).then_some((visit, hop)))
            });
        _ = self.stop.spend(30 * self.links.visits.len() as Nanos);
        if let Some(technique) = cycle {
            let partners = self.links.partners(graph.id(start));
            returns.sort_shared_by_key(|&(visit, hop)| {
                (
                    visit,
                    partners.iter().position(|partner| partner.0 == hop.rival),
                )
            });
            for (visit, hop) in returns {
                self.offer_cycle(visit, hop, technique);
            }
        }
        let mut visits = self.links.visits.iter().enumerate();
        if let Some(technique) = removal
            && let Some((visit, cause)) =
                visits.find_map(|(index, visit)| Some((index, rivalry(visit.hop.next)?)))
        {
            self.offer_refutation(visit, Some((start.opposite(), cause)), technique);
        }
    }

    fn assume_false(&mut self, start: Node, reach: (Kind, u16), technique: Technique) {
        let id = self.links.graph.id(start);
        self.links.search(
            self.marks,
            start.opposite(),
            reach,
            |next| next == id,
            |_, _| {},
        );
        _ = self.stop.spend(30 * self.links.visits.len() as Nanos);
        if self
            .links
            .visits
            .last()
            .is_some_and(|visit| visit.hop.next == id)
        {
            self.offer_refutation(self.links.visits.len() - 1, None, technique);
        }
    }

    fn offer_refutation(
        &mut self,
        visit: usize,
        last: Option<(Node, Cause)>,
        technique: Technique,
    ) {
        let size = usize::from(self.links.visits[visit].size) + usize::from(last.is_some());
        self.best
            .offer((technique.rating().lengthened(size), size), || {
                let mut path = self.links.path(visit);
                path.extend(last);
                Some(SimpleChain {
                    technique,
                    path,
                    victims: Nodes::new(),
                })
            });
    }

    fn offer_cycle(&mut self, visit: usize, hop: Hop, technique: Technique) {
        let (links, graph) = (&*self.links, self.links.graph);
        let size = usize::from(links.visits[visit].size) + 1;
        self.best
            .offer((technique.rating().lengthened(size), size), || {
                self.stop.spend(50 * size as Nanos).ok()?;
                let (mut path, partner) = (links.path(visit), graph.node(hop.rival, false));
                if path.iter().any(|&(node, _)| node == partner) {
                    return None;
                }
                path.extend([(partner, hop.weak), (path[0].0, hop.strong)]);
                // A victim lies outside the cycle's cells, and sees both a true and a false node of its digit.
                let mut victims = Nodes::new();
                for &(node, _) in path.iter().step_by(2).skip(1) {
                    graph.each_rival(self.marks, node, |rival, _| {
                        let is_victim = links
                            .closure
                            .as_ref()
                            .is_none_or(|closure| closure.refutes(graph.id(rival)))
                            && path.iter().all(|(own, _)| own.cell() != rival.cell())
                            && witness(graph, &path, rival, false).is_some();
                        victims.extend(is_victim.then_some(rival));
                    });
                }
                victims.sort_shared();
                victims.dedup();
                (!victims.is_empty()).then_some(SimpleChain {
                    technique,
                    path,
                    victims,
                })
            });
    }
}

/// The most nodes with which a chain of this base rating could still beat a key.
fn longest_to_beat(key: Option<(Rating, usize)>, base: Rating) -> u16 {
    let loses =
        |nodes: u16| key.is_some_and(|key| (base.lengthened(nodes.into()), nodes.into()) >= key);
    (0..u16::MAX - 2)
        .step_by(2)
        .find(|&nodes| loses(nodes + 2))
        .unwrap_or(u16::MAX - 2)
}
