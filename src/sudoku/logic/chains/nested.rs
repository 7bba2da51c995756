//! Nested chains: dynamic chains plus, whose branches run chains of their own.
//!
//! If r1c1 is 5, a few cells fill and then nothing more follows. But among the candidates that are
//! left, a chain now shows that r4c4 is not 2, and from there the branch reaches a contradiction.
//!
//! There are several *levels* of inner chains. The first level with any proof gives the step.

use super::cases::{Follow, Search, SearchOptions};
use super::graph::Graph;
use super::inner::{Nested, Nesting};
use super::spread::PatternOrder;
use crate::interrupt::Interrupted;
use crate::sudoku::logic::family::Forcing;
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::{Rating, Step, Technique};
use crate::sudoku::search::SolveError;
use alloc::vec::Vec;

const fn level(
    tenths: u8,
    has_simple_chains: bool,
    forcing: Option<(Forcing, &'static Nesting)>,
) -> Nesting {
    Nesting {
        base: Some(Rating::from_tenths(tenths)),
        has_simple_chains,
        forcing,
    }
}

static FLAT: Nesting = Nesting {
    base: None,
    has_simple_chains: false,
    forcing: None,
};
static SIMPLE: Nesting = level(95, true, None);
static STATIC: Nesting = level(100, true, Some((Forcing::Static, &FLAT)));
static DYNAMIC: [Nesting; 4] = [
    level(105, false, Some((Forcing::Dynamic, &FLAT))),
    level(105, false, Some((Forcing::Plus, &FLAT))),
    level(105, false, Some((Forcing::Plus, &SIMPLE))),
    level(105, false, Some((Forcing::Plus, &STATIC))),
];

/// With more, one level would keep too many branches, and take hours. A 9x9 has at most 729.
const MOST_CANDIDATES: usize = 1024;

impl CellScan<'_> {
    pub fn nested_chains(&self) -> Option<Step> {
        let graph =
            Some(Graph::new(self.working)).filter(|graph| graph.starts.len() <= MOST_CANDIDATES)?;
        let clues = self
            .geometry
            .has_clues()
            .then(|| self.chain_clues())
            .transpose()
            .ok()?;
        let quick = [&SIMPLE, &STATIC];
        for (level, nesting) in quick.into_iter().chain(&DYNAMIC).enumerate() {
            // The deeper levels take long to find nothing.
            if level == quick.len() && !self.has_wrong_candidate().ok()? {
                break;
            }
            let mut nested = Nested::new(&graph, nesting, self.stop);
            nested.spread().clues = clues.as_ref();
            let base = nesting.base?;
            let options = |wants_all| SearchOptions {
                reach: Forcing::Plus.reach(PatternOrder::AsScanned),
                wants_all,
                keeps_records: false,
                may_cut_short: false,
            };
            // The deeper levels give the highest ratings, so a grade takes their steps exactly.
            if level < quick.len()
                && let Some(step) =
                    self.refute_within_reach(&graph, &mut nested, options(true), base)
            {
                return Some(step);
            }
            let mut search = Search::new(&graph, options(self.is_listing()), self.stop);
            search.try_everything(&mut nested, &graph.starts, self.solution);
            let proofs = search.take_proofs();
            if !proofs.is_empty() || self.stop.check().is_err() {
                let mut proofs = proofs.iter().take_while(|_| self.stop.check().is_ok());
                return proofs.find_map(|proof| {
                    let step = proof.step(&graph, Technique::NestedChains, base);
                    self.explained(step, || nested.explain(&search, proof))
                });
            }
        }
        None
    }

    /// For a grade: removes at once every candidate whose refutation would not raise the rating.
    fn refute_within_reach<'a>(
        &'a self,
        graph: &'a Graph<'a>,
        nested: &mut Nested<'a>,
        options: SearchOptions,
        base: Rating,
    ) -> Option<Step> {
        let mut search = (self.reached > base).then(|| Search::new(graph, options, self.stop))?;
        let wrong = graph
            .starts
            .iter()
            .filter(|start| start.may_be_wrong(self.solution));
        wrong.for_each(|&start| search.follow(nested, start));
        let proofs = search.take_proofs();
        let within = proofs
            .iter()
            .filter(|proof| base.lengthened(proof.size) <= self.reached);
        let victims =
            Vec::from_iter(within.map(|proof| proof.conclusion.claim(graph.geometry).candidate));
        let rating = base.lengthened(proofs.first()?.size);
        (!victims.is_empty())
            .then(|| Step::removing(Technique::NestedChains, victims).rated(rating))
    }

    /// Whether some candidate is in no solution, so that there is anything to prove.
    fn has_wrong_candidate(&self) -> Result<bool, Interrupted> {
        if self.solution.is_some() {
            return Ok(true);
        }
        let marks = self.to_marks();
        match marks.true_candidates(self.stop) {
            Err(SolveError::Interrupted) => Err(Interrupted),
            found => Ok(found != Ok(marks)),
        }
    }
}
