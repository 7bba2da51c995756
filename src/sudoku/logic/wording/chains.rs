//! The reasons for chains, link by link. Each claim is followed by its ground, in brackets.

use super::phrases::{and, joined, or};
use crate::sudoku::board::{Candidate, Cell, DigitSet};
use crate::sudoku::logic::{Chain, Link, Reason, Step};
use alloc::collections::BTreeSet;
use alloc::{format, string::String, vec::Vec};

pub(super) fn cycle(step: &Step) -> Option<String> {
    let chain = step.evidence().chains.first()?;
    Some(format!(
        "{}. This {} also runs backwards, so either all of that is so or all of it is the other way round. A cell that sees both an \"is\" and an \"is not\" of one digit cannot have it",
        told(chain),
        step.technique()
    ))
}

pub(super) fn forcing(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let end = |chain: &Chain| {
        chain
            .links
            .last()
            .map_or(chain.assumption, |link| link.conclusion)
    };
    let first = evidence.chains.first()?;
    if let [only] = &evidence.chains[..] {
        let Candidate { cell, digit } = end(only).candidate;
        return Some(format!(
            "{}. But {cell} cannot both be {digit} and not be {digit}",
            told(only)
        ));
    }
    let start = first.assumption.candidate;
    let cases = || evidence.chains.iter().map(|chain| chain.assumption);
    let split = match evidence.houses.first() {
        Some(house) => format!(
            "In {house}, {} is in {}",
            start.digit,
            or(cases().map(|case| case.candidate.cell))
        ),
        None if cases().any(|case| !case.is_true) => {
            format!("Either {} is {} or it is not", start.cell, start.digit)
        }
        None => format!(
            "{} is {}",
            start.cell,
            or(cases().map(|case| case.candidate.digit))
        ),
    };
    let told: Vec<String> = evidence
        .chains
        .iter()
        .filter(|chain| !chain.links.is_empty())
        .map(told)
        .collect();
    Some(format!(
        "{split}. {}. In every case {}",
        told.join(". "),
        end(first)
    ))
}

/// `If r1c1 is 5, then r1c8 is not 5 (sees r1c1), so r1c8 is 6 (last candidate)`.
fn told(chain: &Chain) -> String {
    let (mut text, mut latest) = (format!("If {}", chain.assumption), None);
    for link in &chain.links {
        let conjunction = match latest.replace(link.conclusion) {
            None => ", then",
            Some(before) if link.premises.contains(&before) => ", so",
            Some(_) => "; also",
        };
        text += &format!("{conjunction} {} ({})", link.conclusion, ground(link));
    }
    text
}

fn ground(link: &Link) -> String {
    let premises = link.premises.iter().map(|premise| premise.candidate);
    match (&link.reason, link.conclusion.is_true) {
        (Reason::Cell, true) => String::from("its last candidate"),
        (Reason::Cell, false) => format!("it is {}", joined(premises.map(|held| held.digit), ", ")),
        (Reason::House(house), true) => format!("the last place in {house}"),
        (Reason::House(_), false) => format!("sees {}", and(premises.map(|held| held.cell))),
        (Reason::Cage, _) => format!("shares a cage with {}", and(premises.map(|held| held.cell))),
        (
            Reason::Pattern {
                technique,
                houses,
                candidates,
            },
            _,
        ) => {
            let digits: DigitSet = candidates.iter().map(|held| held.digit).collect();
            let cells: BTreeSet<Cell> = candidates.iter().map(|held| held.cell).collect();
            format!(
                "{technique}: {} in {}, in {}",
                and(digits),
                and(cells),
                and(houses)
            )
        }
    }
}
