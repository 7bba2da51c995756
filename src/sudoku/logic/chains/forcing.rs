//! Nishio, and forcing and dynamic chains: proofs by cases, or by contradiction.
//!
//! If r5c5 holds 1, 2 and 3, and each of the three leads to "r9c1 is not 7", then r9c1 is not 7.
//! The cases may also be a digit's places in a house, or one candidate being true and false. If a
//! single assumption makes some candidate both true and false, the assumption is wrong.

use super::cases::{Follow, Form, Proof, Search, SearchOptions};
use super::graph::Graph;
use super::links::Links;
use super::node::Node;
use super::spread::{PatternOrder, Reach, Spread};
use crate::sudoku::logic::family::Forcing;
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::{Chain, Evidence, Rating, Step, Technique};
use alloc::vec::Vec;

impl Forcing {
    pub(super) fn reach(self, order: PatternOrder) -> Reach {
        Reach {
            is_one_digit: self == Forcing::Nishio,
            is_dynamic: self != Forcing::Static,
            patterns: matches!(self, Forcing::Plus | Forcing::CluesPlus).then_some(order),
            longest: u16::MAX,
        }
    }

    pub(super) fn technique(self, form: Form) -> Technique {
        match (self, form) {
            (Forcing::Nishio, _) => Technique::Nishio,
            (Forcing::Static, Form::Cell) => Technique::CellForcingChains,
            (Forcing::Static, _) => Technique::RegionForcingChains,
            (Forcing::Dynamic, _) => Technique::DynamicChains,
            (Forcing::Plus, _) => Technique::DynamicChainsPlus,
            (Forcing::Clues, _) => Technique::ClueChains,
            (Forcing::CluesPlus, _) => Technique::ClueChainsPlus,
        }
    }

    fn uses_clues(self) -> bool {
        matches!(self, Forcing::Clues | Forcing::CluesPlus)
    }
}

impl CellScan<'_> {
    pub fn forcing_chains(&self, forcing: Forcing) -> Option<Step> {
        let clues = forcing
            .uses_clues()
            .then(|| self.chain_clues())
            .transpose()
            .ok()?;
        let graph = Graph::new(self.working);
        let mut spread = Spread::new(&graph, self.stop);
        spread.clues = clues.as_ref();
        let order = if self.modes.scans_patterns {
            PatternOrder::AsScanned
        } else {
            PatternOrder::ByHouse
        };
        let options = SearchOptions {
            reach: forcing.reach(order),
            wants_all: self.is_listing(),
            keeps_records: false,
            may_cut_short: forcing.uses_clues() || self.modes.prefers_easiest,
        };
        let mut search = Search::new(&graph, options, self.stop);
        let admits = |form| self.allowed.contains(forcing.technique(form));
        match forcing {
            Forcing::Nishio => {
                let fresh = graph
                    .starts
                    .iter()
                    .filter(|start| self.fresh.digits.contains(start.digit()));
                let assumptions = fresh.flat_map(|&start| [start, start.opposite()]);
                assumptions
                    .filter(|node| node.may_be_wrong(self.solution))
                    .for_each(|node| search.follow(&mut spread, node));
            }
            Forcing::Static => {
                let mut links = Links::new(&graph);
                links.find(&graph.marks);
                search.split_statically(&mut spread, &graph.starts, &mut links, admits);
            }
            // Where branches are cut short their order matters, and must not depend on knowing the solution.
            _ if options.may_cut_short => search.try_everything(&mut spread, &graph.starts, None),
            _ => search.try_everything(&mut spread, &graph.starts, self.solution),
        }
        search.take_proofs().into_iter().find_map(|proof| {
            let technique = forcing.technique(proof.form);
            let step = proof.step(&graph, technique, technique.rating());
            self.explained(step, || {
                proof.evidence(&graph, |case| proof.chain(&search, &mut spread, case))
            })
        })
    }
}

impl<'a> Search<'a> {
    /// For static chains, on the marks for which some links were found.
    pub fn split_statically(
        &mut self,
        spread: &mut dyn Follow<'a>,
        starts: &[Node],
        links: &mut Links<'a>,
        admits: impl Fn(Form) -> bool,
    ) {
        links
            .closure
            .iter_mut()
            .for_each(|closure| closure.follow_all());
        self.split_cases(spread, starts, links.closure.as_ref(), admits);
    }

    /// For dynamic chains: every assumption that may fail, and then every proof by cases.
    pub fn try_everything(
        &mut self,
        follower: &mut dyn Follow<'a>,
        starts: &[Node],
        solution: Option<&[u8]>,
    ) {
        let assumptions = starts.iter().flat_map(|&start| [start, start.opposite()]);
        assumptions
            .filter(|node| node.may_be_wrong(solution))
            .for_each(|node| self.follow(follower, node));
        self.split_cases(follower, starts, None, |_| true);
    }
}

impl Proof {
    /// Without its evidence.
    pub fn step(&self, graph: &Graph<'_>, technique: Technique, base: Rating) -> Step {
        self.conclusion
            .step(graph.geometry, technique, base.lengthened(self.size))
    }

    pub fn evidence(
        &self,
        graph: &Graph<'_>,
        chain: impl FnMut(Node) -> Option<Chain>,
    ) -> Evidence {
        Evidence {
            houses: Vec::from_iter(self.house.map(|house| graph.geometry.houses()[house])),
            chains: self.cases.iter().copied().map_while(chain).collect(),
            ..Evidence::default()
        }
    }

    /// Follows one of its cases again. `None` if the call is stopped, since the branch may then lack its end.
    pub fn chain<'a>(
        &self,
        search: &Search<'a>,
        follower: &mut dyn Follow<'a>,
        case: Node,
    ) -> Option<Chain> {
        follower.follow(case, search.reach_of(case));
        let spread = follower.spread();
        spread.stop.check().ok()?;
        let last = spread
            .branch
            .entries
            .last()
            .map_or(case, |entry| entry.node);
        let ends = match self.form {
            Form::Contradiction => &[last.opposite(), last][..],
            _ => &[self.conclusion],
        };
        spread.trim(ends);
        Some(spread.branch.chain(spread.graph.rules, ends))
    }
}
