//! Matching the numbers of an answer with those dealt, where digits may be joined or the order is fixed.
//!
//! `111` may be 1 and 11, or three ones, and only the later numbers can tell. So every *taking*, or way to take
//! them from the hand, is followed at once. Two that leave the same numbers unused are one.

use crate::arithmetic::{ParseError, Rules};
use crate::sort::SharedSort;
use alloc::{collections::BTreeMap, string::ToString, vec, vec::Vec};

/// Eight numbers have at most 256.
const MOST_TAKINGS: usize = 1024;

/// By the numbers that it leaves, the places of the negative numbers that it reads as negations.
type Takings = BTreeMap<Vec<i64>, Vec<usize>>;

/// The best way to take an answer's numbers.
pub(super) struct Match {
    /// The places of those that are a unary minus on a dealt number.
    pub negated: Vec<usize>,
    /// Those that cannot be had.
    pub extra: Vec<i64>,
    pub unused: Vec<i64>,
}

pub(super) fn best_match(written: &[i64], hand: &[i64], rules: Rules) -> Result<Match, ParseError> {
    let (mut takings, mut extra) = (start(hand, rules), Vec::new());
    for (place, &number) in written.iter().enumerate() {
        let mut next = after(number, &takings, rules)?;
        if let Some(size @ 1..) = number.checked_neg() {
            for (unused, negated) in after(size, &takings, rules)? {
                add(&mut next, unused, [&negated[..], &[place]].concat())?;
            }
        }
        match next.is_empty() {
            true => extra.push(number),
            false => takings = next,
        }
    }
    let faults = |(unused, negated): &(Vec<i64>, Vec<usize>)| {
        (
            if rules.any_subset { 0 } else { unused.len() },
            negated.len(),
        )
    };
    let (unused, negated) = takings.into_iter().min_by_key(faults).unwrap_or_default();
    Ok(Match {
        negated,
        extra,
        unused,
    })
}

/// What is left of a hand, in ascending order, after each way to make a number of its digits.
pub(super) fn leftovers(number: i64, hand: &[i64], rules: Rules) -> Vec<Vec<i64>> {
    let rules = rules.with_fixed_order(false);
    after(number, &start(hand, rules), rules).map_or(Vec::new(), |all| all.into_keys().collect())
}

fn start(hand: &[i64], rules: Rules) -> Takings {
    let mut unused = hand.to_vec();
    if !rules.fixed_order {
        unused.sort_shared();
    }
    let mut takings = Takings::new();
    takings.insert(unused, Vec::new());
    takings
}

/// The takings that go on to take a number, whole or in pieces.
fn after(number: i64, takings: &Takings, rules: Rules) -> Result<Takings, ParseError> {
    let (text, may_split) = (number.to_string(), rules.concatenation && number > 0);
    // By how many of its characters they have taken.
    let mut reached = vec![Takings::new(); text.len() + 1];
    for end in (1..=text.len()).filter(|&end| may_split || end == text.len()) {
        let (before, rest) = reached.split_at_mut(end);
        for (start, earlier) in before.iter().enumerate() {
            let digits = &text[start..end];
            let Some(piece) = digits
                .parse()
                .ok()
                .filter(|_| digits.len() == 1 || !digits.starts_with('0'))
            else {
                continue;
            };
            for (unused, negated) in if start == 0 { takings } else { earlier } {
                if let Some(left) = without(piece, unused, rules) {
                    add(&mut rest[0], left, negated.clone())?;
                }
            }
        }
    }
    Ok(reached.pop().unwrap_or_default())
}

fn without(number: i64, unused: &[i64], rules: Rules) -> Option<Vec<i64>> {
    let at = unused.iter().position(|&own| own == number)?;
    match rules.fixed_order {
        true => (at == 0 || rules.any_subset).then(|| unused[at + 1..].to_vec()),
        false => Some([&unused[..at], &unused[at + 1..]].concat()),
    }
}

/// Of two takings that leave the same, the one with fewer negations stays.
fn add(takings: &mut Takings, unused: Vec<i64>, negated: Vec<usize>) -> Result<(), ParseError> {
    if takings
        .get(&unused)
        .is_none_or(|own| negated.len() < own.len())
    {
        takings.insert(unused, negated);
    }
    match takings.len() > MOST_TAKINGS {
        true => Err(ParseError::TooManyReadings),
        false => Ok(()),
    }
}
