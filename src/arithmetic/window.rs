//! The values that could still lead to a wanted result, in floating point.
//!
//! Every bound is rounded outwards, so a window may hold too much but never too little. It only
//! spares exact work, and decides no result. Eight 64-bit numbers cannot make a float overflow or
//! underflow.

use super::operation::Operation;
use super::operators::BasicOp;

/// Twice the roundings of an operation: three in its known operand, one of its own, and three in the
/// estimate that is then held against it.
const SLACK: f64 = 7.0 * f64::EPSILON;

/// How far a bound of zero is moved outwards, so that it has a reciprocal.
const TINY: f64 = 1e-100;

/// An arc of the number line, whose ends meet at infinity.
#[derive(Clone, Copy)]
pub(super) struct Window {
    from: f64,
    to: f64,
    /// Whether it passes through infinity, and so holds all above `from` and all below `to`.
    wraps: bool,
}

impl Window {
    pub const EVERYTHING: Window = Window {
        from: 0.0,
        to: 0.0,
        wraps: true,
    };

    pub fn between(from: f64, to: f64) -> Window {
        let wraps = false;
        Window { from, to, wraps }.plus(0.0)
    }

    pub fn around(centre: f64, radius: f64) -> Window {
        Window::between(-radius, radius).plus(centre)
    }

    /// The values that an operation takes into this window, unless there are plainly none.
    #[inline]
    pub fn before(self, operation: Operation, known: f64) -> Option<Window> {
        Some(match (operation.op, operation.known_is_left) {
            (BasicOp::Add, _) => self.plus(-known),
            (BasicOp::Sub, false) => self.plus(known),
            (BasicOp::Sub, true) => self.times(-1.0).plus(known),
            (BasicOp::Div, false) if known == 0.0 => return None,
            _ if known == 0.0 => self.holds_zero().then_some(Window::EVERYTHING)?,
            (BasicOp::Mul, _) => self.times(known.recip()),
            (BasicOp::Div, false) => self.times(known),
            (BasicOp::Div, true) => self.reciprocal().times(known),
        })
    }

    /// Whether it may hold a value of a table, given their estimates in the values' order.
    #[inline]
    pub fn meets(self, estimates: &[f64]) -> bool {
        let (Some(&least), Some(&greatest)) = (estimates.first(), estimates.last()) else {
            return false;
        };
        let (reaches_up, reaches_down) = (greatest >= self.from, least <= self.to);
        if self.wraps {
            return reaches_up || reaches_down;
        }
        // A target that is hard to reach mostly asks for a value beyond the table's ends.
        reaches_up && reaches_down && {
            let first = estimates.partition_point(|&estimate| estimate < self.from);
            estimates.get(first).is_some_and(|&value| value <= self.to)
        }
    }

    /// The items of a table that it may hold, given that their estimates ascend.
    #[inline]
    pub fn select<T>(self, table: &[(f64, T)]) -> impl Iterator<Item = &(f64, T)> {
        let (below, rest) = table.split_at(table.partition_point(|item| item.0 < self.from));
        let (bounded, open) = match self.wraps {
            true => (below, rest),
            false => (rest, &[][..]),
        };
        bounded
            .iter()
            .take_while(move |item| item.0 <= self.to)
            .chain(open)
    }

    pub fn holds_zero(self) -> bool {
        match self.wraps {
            true => self.from <= 0.0 || self.to >= 0.0,
            false => self.from <= 0.0 && self.to >= 0.0,
        }
    }

    fn plus(self, term: f64) -> Window {
        // By the size of the terms, since they may cancel.
        let slack = |bound: f64| SLACK * (bound.abs() + term.abs());
        Window {
            from: self.from + term - slack(self.from),
            to: self.to + term + slack(self.to),
            ..self
        }
    }

    fn times(self, factor: f64) -> Window {
        let (from, to) = match factor < 0.0 {
            true => (self.to * factor, self.from * factor),
            false => (self.from * factor, self.to * factor),
        };
        Window { from, to, ..self }.plus(0.0)
    }

    fn reciprocal(self) -> Window {
        let from = if self.from == 0.0 { -TINY } else { self.from };
        let to = if self.to == 0.0 { TINY } else { self.to };
        if self.wraps && from <= to {
            return Window::EVERYTHING;
        }
        Window {
            from: to.recip(),
            to: from.recip(),
            wraps: self.holds_zero(),
        }
    }
}
