//! How rules reach the search that solves them.
//!
//! Only the rules that are not classic hold a pointer to it. So a program that builds none links
//! neither that search nor any constraint, which together are most of a small solver's size.

use super::Grid;
use crate::interrupt::{Interrupted, Stop};
use alloc::boxed::Box;
use core::panic::{RefUnwindSafe, UnwindSafe};
use core::{fmt, task::Poll};

/// A search that can stop and go on.
pub(crate) trait Searcher: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The next solution, unless about `work` guesses are spent first.
    fn next_within(
        &mut self,
        work: u64,
        stop: &Stop<'_>,
    ) -> Result<Poll<Option<Grid>>, Interrupted>;

    /// Skips up to `limit` solutions without writing them, and says how many.
    fn count_up_to(&mut self, limit: u64, stop: &Stop<'_>) -> Result<u64, Interrupted>;

    fn boxed(&self) -> Box<dyn Searcher>;
}

impl Clone for Box<dyn Searcher> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl fmt::Debug for dyn Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
