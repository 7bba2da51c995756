//! Stopping a long call. The caller owns the clock, and the library only estimates its own work.
//!
//! Loops report what they do to a [`Stop`], which asks the caller about ten times a millisecond.
//! Once it has been told to stop it says so for ever. A search may therefore just leave its loops,
//! provided that it calls [`Stop::check`] before anything that it found is used.

use crate::message::{Message, Say, displayed_as_said, message};
use core::cell::{Cell, RefCell};

/// The caller's `stop` returned `true`, so the call ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interrupted;

impl core::error::Error for Interrupted {}

impl Say for Interrupted {
    fn message(&self) -> Message {
        message!(
            "interrupted",
            "the call was stopped before it had an answer"
        )
    }
}

displayed_as_said!(Interrupted);

/// An estimate of some work, in nanoseconds of an optimised build. One that is off by a factor of
/// five does no harm.
pub(crate) type Nanos = u64;

/// The work between two questions.
const INTERVAL: Nanos = 100_000;

pub(crate) struct Stop<'a> {
    ask: &'a dyn Fn() -> bool,
    /// The work left before the next question. It is zero exactly if the call is stopped.
    left: Cell<Nanos>,
}

impl Stop<'_> {
    /// Runs `work` until `stop` returns `true`. It is asked first of all, so that a loop over short
    /// calls can be stopped too.
    pub fn when<T, E: From<Interrupted>>(
        stop: impl FnMut() -> bool,
        work: impl FnOnce(&Stop<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let stop = RefCell::new(stop);
        let stop = Stop {
            ask: &|| stop.borrow_mut()(),
            left: Cell::new(INTERVAL),
        };
        stop.ask()?;
        work(&stop)
    }

    /// For a call that nobody can stop.
    #[inline]
    pub fn never() -> Stop<'static> {
        Stop {
            ask: &|| false,
            left: Cell::new(Nanos::MAX),
        }
    }

    /// For a call that ends after some work.
    #[cfg(feature = "arithmetic")]
    pub fn after(work: Nanos) -> Stop<'static> {
        Stop {
            ask: &|| true,
            left: Cell::new(work),
        }
    }

    /// Reports some work.
    #[inline]
    pub fn spend(&self, work: Nanos) -> Result<(), Interrupted> {
        if work >= self.left.get() {
            return self.ask();
        }
        self.left.set(self.left.get() - work);
        Ok(())
    }

    /// [`Stop::spend`], as the condition of a loop.
    #[inline]
    pub fn allows(&self, work: Nanos) -> bool {
        self.spend(work).is_ok()
    }

    /// Fails if any earlier report did.
    #[inline]
    pub fn check(&self) -> Result<(), Interrupted> {
        self.spend(0)
    }

    #[cold]
    fn ask(&self) -> Result<(), Interrupted> {
        if self.left.get() == 0 || (self.ask)() {
            self.left.set(0);
            return Err(Interrupted);
        }
        self.left.set(INTERVAL);
        Ok(())
    }
}

/// Runs to its end some work that can fail only by being stopped.
#[inline]
pub(crate) fn uninterrupted<T>(work: impl FnOnce(&Stop<'_>) -> Result<T, Interrupted>) -> T {
    work(&Stop::never()).expect("nothing stops this call")
}
