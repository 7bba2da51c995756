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
    let span = targets.end().abs_diff(*targets.start());
    if span >= MOST_SOUGHT {
        return list(groups, numbers, stop, &mut |value, _| {
            value.to_integer().map(&mut *found);
            Ok(())
        });
    }
    let mut selections = Selections::new(numbers, groups.rules);
    let (mut are_missing, mut missing) = (vec![true; span as usize + 1], span + 1);
    let mut strike = |target: i64, are_missing: &mut [bool]| {
        found(target);
        targets.contains(&target)
            && mem::take(&mut are_missing[target.abs_diff(*targets.start()) as usize])
    };
    while missing > 0
        && let Some(Selection { numbers, .. }) = selections.next(stop)?
    {
        groups.trim();
        // Listing is quicker for many targets, but may never end. So it gets about the time that seeking would take.
        let (whole, mut patience) = (
            groups.id(&numbers),
            missing * 4_u64.pow(numbers.len() as u32 + 2),
        );
        let listing = groups.work_out(whole, stop, &mut |_, entry| {
            missing -= u64::from(
                entry
                    .value
                    .to_integer()
                    .is_some_and(|value| strike(value, &mut are_missing)),
            );
            patience -= 1;
            if missing > 0 && patience > 0 {
                Ok(())
            } else {
                Err(Interrupted)
            }
        });
        if listing.is_ok() {
            continue;
        }
        for (at, target) in targets.clone().enumerate() {
            stop.spend(1)?;
            if are_missing[at]
                && first_making(groups, &numbers, &Value::of(target), stop)?.is_some()
            {
                missing -= u64::from(strike(target, &mut are_missing));
            }
        }
    }
    stop.check()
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
