//! Questions about all the values of a hand.

use super::groups::{Flow, Groups};
use super::selections::{Numbers, Selection, Selections};
use super::value::Value;
use super::walk::Walk;
use crate::arithmetic::expr::rational;
use crate::arithmetic::window::Window;
use crate::arithmetic::{Expr, Rational, Rules};
use crate::interrupt::{Interrupted, Stop};
use alloc::{vec, vec::Vec};
use core::mem;
use core::ops::RangeInclusive;
use num_traits::Signed;

/// Among more targets than this, none is sought on its own.
const MOST_SOUGHT: u64 = 1 << 20;

/// Of the nearest expressions, one with the fewest dealt numbers.
pub(in crate::arithmetic) fn closest(
    numbers: &[i64],
    target: i64,
    rules: Rules,
    stop: &Stop<'_>,
) -> Result<Option<Expr>, Interrupted> {
    let (mut groups, target) = (Groups::new(rules, &[]), rational(target));
    let mut best = None::<(Rational, Value, Numbers)>;
    // The values that could beat the best, which spares nearly all exact work.
    let mut window = Window::EVERYTHING;
    list(&mut groups, numbers, stop, &mut |value, selection| {
        if !window.meets(&[value.estimate()])
            || best.as_ref().is_some_and(|(_, own, _)| own == value)
        {
            return Ok(());
        }
        let error = (value.to_rational() - &target).abs();
        if best.as_ref().is_none_or(|(least, ..)| error < *least) {
            let [from, to] =
                [&target - &error, &target + &error].map(|end| Value::of_rational(end).estimate());
            (window, best) = (
                Window::between(from, to),
                Some((error, value.clone(), selection.clone())),
            );
        }
        stop.spend(2000)
    })?;
    best.map_or(Ok(None), |(_, value, selection)| {
        first_making(&mut groups, &selection, &value, stop)
    })
}

/// Shows `found` each of the targets that can be made, perhaps more than once, and perhaps other integers.
pub(in crate::arithmetic) fn sweep(
    groups: &mut Groups,
    numbers: &[i64],
    targets: RangeInclusive<i64>,
    stop: &Stop<'_>,
    found: &mut dyn FnMut(i64),
) -> Flow {
    if targets.end().abs_diff(*targets.start()) >= MOST_SOUGHT {
        return list(groups, numbers, stop, &mut |value, _| {
            value.to_integer().map(&mut *found);
            Ok(())
        });
    }
    let (mut selections, mut missing) = (
        Selections::new(numbers, groups.rules),
        Missing::of(targets.clone()),
    );
    while missing.count > 0
        && let Some(Selection { numbers, .. }) = selections.next(stop)?
    {
        groups.trim();
        // Listing is quicker for many targets, but may never end. So it gets about the time that seeking would take.
        let mut patience = missing.count * 4_u64.pow(numbers.len() as u32 + 2);
        let whole = groups.id(&numbers);
        let listing = groups.work_out(whole, stop, &mut |_, entry| {
            if let Some(value) = entry.value.to_integer() {
                missing.strike(value, found);
            }
            patience -= 1;
            (missing.count > 0 && patience > 0)
                .then_some(())
                .ok_or(Interrupted)
        });
        if listing.is_ok() {
            continue;
        }
        for (at, target) in targets.clone().enumerate() {
            stop.spend(1)?;
            if missing.flags[at]
                && first_making(groups, &numbers, &Value::of(target), stop)?.is_some()
            {
                missing.strike(target, found);
            }
        }
    }
    stop.check()
}

/// The targets that have not been made yet.
struct Missing {
    targets: RangeInclusive<i64>,
    /// One for each target.
    flags: Vec<bool>,
    count: u64,
}

impl Missing {
    fn of(targets: RangeInclusive<i64>) -> Missing {
        let count = targets.end().abs_diff(*targets.start()) + 1;
        Missing {
            targets,
            flags: vec![true; count as usize],
            count,
        }
    }

    fn strike(&mut self, value: i64, found: &mut dyn FnMut(i64)) {
        found(value);
        if self.targets.contains(&value) {
            let at = value.abs_diff(*self.targets.start()) as usize;
            self.count -= u64::from(mem::take(&mut self.flags[at]));
        }
    }
}

/// Visits every value of every selection, perhaps more than once.
fn list(
    groups: &mut Groups,
    numbers: &[i64],
    stop: &Stop<'_>,
    visit: &mut dyn FnMut(&Value, &Numbers) -> Flow,
) -> Flow {
    let mut selections = Selections::new(numbers, groups.rules);
    while let Some(selection) = selections.next(stop)? {
        groups.trim();
        let whole = groups.id(&selection.numbers);
        groups.work_out(whole, stop, &mut |_, entry| {
            visit(&entry.value, &selection.numbers)
        })?;
    }
    Ok(())
}

fn first_making(
    groups: &mut Groups,
    numbers: &Numbers,
    goal: &Value,
    stop: &Stop<'_>,
) -> Result<Option<Expr>, Interrupted> {
    let mut first = None;
    _ = Walk::new(groups, numbers, &mut Vec::new(), stop).run(goal, &mut |walk, tree| {
        walk.pause(|| first = Some(tree.write()))
    });
    stop.check().map(|()| first)
}
