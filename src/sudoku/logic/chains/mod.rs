//! Chains: assume that a candidate is true, or false, and follow what that implies.
//!
//! A *node* is a claim about one candidate. There are four implications:
//!
//! | | true makes false | false makes true |
//! |---|---|---|
//! | house | the same digit in every peer | the digit's only other place |
//! | cell | the cell's other candidates | the cell's only other candidate |
//!
//! A *branch* is everything derived from one assumption, each node by the first way found. The
//! rating grows with the number of nodes in the proof.

mod branch;
mod forcing;
mod node;
mod patterns;
mod simple;
mod spread;

pub(super) use forcing::Level;

use super::Rating;
use super::position::Position;
use node::Node;

impl<const W: usize> Position<'_, W> {
    /// False if the solution is known and bears the claim out, so that no chain can refute it.
    fn may_be_wrong(&self, node: Node) -> bool {
        self.solution
            .is_none_or(|cells| (cells[node.cell()] == node.digit().get()) != node.is_true())
    }
}

/// A tenth more for each of 4, 6, 8, 12, 16, 24… that the nodes between the two ends exceed.
fn rating(base: u8, nodes: usize) -> Rating {
    let thresholds = (0..32).map(|index| (4 + index % 2 * 2) << (index / 2));
    let bonus = thresholds
        .take_while(|threshold| nodes > threshold + 2)
        .count();
    Rating::from_tenths(base + bonus as u8)
}
