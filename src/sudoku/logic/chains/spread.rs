//! Following one assumption. True nodes are handled at once and false ones wait their turn, so
//! consequences spread breadth first. Each goes to its cell, then its region, row and column.
//!
//! In a *dynamic* spread a false node's candidate is deleted once it is handled, so that new links
//! appear. The next spread puts it back.

use super::branch::{Branch, Clues, Index};
use super::graph::{Cause, Graph, Marks, Membership};
use super::node::Node;
use crate::bits::{has_one, ones};
use crate::interrupt::{Nanos, Stop};
use crate::sudoku::board::Geometry;
use core::ops::ControlFlow::{self, Break, Continue};

const NODE_COST: Nanos = 20;

/// Which implications a spread uses.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    /// Whether it leaves out the two implications within a cell.
    pub is_one_digit: bool,
    pub is_dynamic: bool,
    pub patterns: Option<PatternOrder>,
    /// Nodes with longer proofs are not followed.
    pub longest: u16,
}

/// The order in which patterns are applied, which can change the size of a proof.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PatternOrder {
    /// What `Strategy::explainer` has always done, and seeds rest on.
    ByHouse,
    /// The scale's own.
    AsScanned,
}

pub(super) struct Spread<'a> {
    pub graph: &'a Graph<'a>,
    pub geometry: &'a Geometry,
    /// The grid on which assumptions are made.
    pub real: Marks,
    /// What is left after the deletions so far.
    pub live: Marks,
    pub branch: Branch<'a>,
    /// If the spread goes through cages and constraints.
    pub clues: Option<&'a Clues>,
    reach: Reach,
    /// The entries before this one have been handled.
    handled: usize,
    pub stop: &'a Stop<'a>,
}

impl<'a> Spread<'a> {
    pub fn new(graph: &'a Graph<'a>, stop: &'a Stop<'a>) -> Self {
        Spread {
            graph,
            geometry: graph.geometry,
            real: graph.marks.clone(),
            live: graph.marks.clone(),
            branch: Branch::new(graph.geometry),
            clues: None,
            reach: Reach::default(),
            handled: 0,
            stop,
        }
    }

    /// Makes later assumptions on some of the graph's candidates.
    pub fn rebase(&mut self, marks: &Marks) {
        self.real.copy_from(marks);
        self.live.copy_from(marks);
        self.handled = 0;
    }

    /// Fills `branch`. Says whether it stopped at a contradiction, which its last entry completes.
    /// If the call is stopped, the branch ends early.
    pub fn follow(&mut self, assumption: Node, reach: Reach) -> bool {
        if self.reach.is_dynamic {
            self.restore();
        }
        (self.reach, self.handled) = (reach, 0);
        self.branch.restart(assumption);
        let rivals = if assumption.is_true() {
            self.falsify_rivals(0)
        } else {
            Continue(())
        };
        rivals.is_break() || self.resume()
    }

    /// Goes on from the nodes that were added since the branch ran dry, and says whether it fails.
    pub fn resume(&mut self) -> bool {
        let first = self.handled;
        let is_refuted = self.run().is_break();
        _ = self
            .stop
            .spend(NODE_COST * (self.branch.entries.len() - first) as Nanos);
        is_refuted
    }

    fn restore(&mut self) {
        // After a long branch, copying all the candidates is quicker than putting each back.
        if self.real.houses.len() < self.handled {
            return self.live.copy_from(&self.real);
        }
        for entry in &self.branch.entries[..self.handled] {
            let (cell, digit) = (entry.node.cell(), entry.node.digit());
            self.live.cells[cell].insert(digit);
            for membership in &self.graph.memberships[cell] {
                self.live.houses[usize::from(membership.house)][digit.index()] |= membership.bit;
            }
        }
    }

    fn run(&mut self) -> ControlFlow<()> {
        loop {
            let first_unseen = self.handled;
            while let Some(&entry) = self.branch.entries.get(self.handled) {
                self.handled += 1;
                let is_too_long = entry.size >= self.reach.longest;
                // Only on the grid as it stands do the nodes come in order of size.
                if is_too_long && !self.reach.is_dynamic {
                    return Continue(());
                } else if !is_too_long && !entry.node.is_true() {
                    let known = self.branch.entries.len();
                    self.promote_survivors(entry.node)?;
                    if !self.reports_proofs(known) {
                        return Continue(());
                    }
                    (known..self.branch.entries.len())
                        .try_for_each(|index| self.falsify_rivals(index as Index))?;
                }
            }
            let goes_on = match (self.apply_clues(first_unseen)?, self.reach.patterns) {
                (false, Some(order)) => self.apply_patterns(order)?,
                (has_any, _) => has_any,
            };
            if !goes_on || self.handled == self.branch.entries.len() {
                return Continue(());
            }
        }
    }

    /// Reports the work of counting the proofs of the entries from `first` on. False if the call is stopped.
    #[inline]
    pub fn reports_proofs(&self, first: usize) -> bool {
        let count = self.branch.entries.len();
        self.stop.allows(((count - first) * count / 8) as Nanos)
    }

    /// True makes false.
    pub fn falsify_rivals(&mut self, parent: Index) -> ControlFlow<()> {
        let node = self.branch.entry(parent).node;
        let (cell, digit) = (node.cell(), node.digit());
        let branch = &mut self.branch;
        // Most rivals are false already, and that test must not cost a call.
        let mut falsify = |cell, digit, cause| {
            let rival = Node::new(cell, digit, false);
            match branch.index_of(rival) {
                Some(_) => Continue(()),
                None => add_rival(branch, rival, cause, parent),
            }
        };
        if !self.reach.is_one_digit {
            (self.live.cells[cell] - digit.into())
                .iter()
                .try_for_each(|other| falsify(cell, other, Cause::Cell))?;
        }
        for &Membership { house, bit } in &self.graph.memberships[cell] {
            let members = self.geometry.members(house.into());
            for place in ones(self.live.houses[usize::from(house)][digit.index()] & !bit) {
                falsify(members[place].into(), digit, Cause::House(house))?;
            }
        }
        let mut mates = self
            .graph
            .mates(cell)
            .iter()
            .filter(|&&mate| self.live.cells[mate].contains(digit));
        mates.try_for_each(|&mate| falsify(mate, digit, Cause::Mate))
    }

    /// False makes true.
    fn promote_survivors(&mut self, node: Node) -> ControlFlow<()> {
        let (cell, digit) = (node.cell(), node.digit());
        let others = self.live.cells[cell] - digit.into();
        if self.reach.is_dynamic {
            self.live.cells[cell] = others;
        }
        if !self.reach.is_one_digit
            && let Some(last) = others.single()
        {
            let parents = (self.real.cells[cell] - others)
                .iter()
                .map(|gone| Node::new(cell, gone, false));
            self.conclude(Node::new(cell, last, true), Cause::Cell, parents)?;
        }
        for &Membership { house, bit } in &self.graph.memberships[cell] {
            let places = &mut self.live.houses[usize::from(house)][digit.index()];
            let others = *places & !bit;
            if self.reach.is_dynamic {
                *places = others;
            }
            if has_one(others) {
                let last = self.geometry.members(house.into())[others.trailing_zeros() as usize];
                let gone = self.real.houses[usize::from(house)][digit.index()] & !others;
                let parents = self.graph.nodes_at(house.into(), gone, digit, false);
                self.conclude(
                    Node::new(last.into(), digit, true),
                    Cause::House(house),
                    parents,
                )?;
            }
        }
        Continue(())
    }

    /// Records a node, unless it is known.
    #[inline]
    fn conclude(
        &mut self,
        node: Node,
        cause: Cause,
        parents: impl Iterator<Item = Node>,
    ) -> ControlFlow<()> {
        if self.branch.index_of(node).is_none() {
            self.branch.add_joint(node, cause, parents);
            if self.branch.index_of(node.opposite()).is_some() {
                return Break(());
            }
        }
        Continue(())
    }

    /// Records the nodes that one finding removes, and says whether any was new.
    pub fn conclude_all(
        &mut self,
        victims: &[Node],
        cause: Cause,
        parents: &[Node],
    ) -> ControlFlow<(), bool> {
        let known = self.branch.entries.len();
        self.branch.add_finding(victims, cause, parents)?;
        Continue(self.reports_proofs(known) && self.branch.entries.len() > known)
    }
}

#[inline(never)]
fn add_rival(branch: &mut Branch<'_>, rival: Node, cause: Cause, parent: Index) -> ControlFlow<()> {
    branch.add(rival, cause, parent);
    match branch.index_of(rival.opposite()).is_some() {
        true => Break(()),
        false => Continue(()),
    }
}
