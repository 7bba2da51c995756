//! The reasons for chains, link by link. A claim is followed by its ground, in brackets, unless the
//! claim just before it plainly rules it out.

use super::phrases::{and, equation, grouped, house, houses, joined, or};
use crate::sort::SharedSort;
use crate::sudoku::board::{Candidate, DigitSet, House};
use crate::sudoku::logic::{Chain, Claim, Link, Reason, Step, Technique};
use alloc::{format, string::String, vec, vec::Vec};

pub(super) fn cycle(step: &Step) -> Option<String> {
    let chain = step.evidence().chains.first()?;
    let pairs = step.eliminations().iter().zip(&step.evidence().groups);
    let victims = grouped(pairs.map(|(victim, pair)| ((victim.digit, pair), victim.cell)));
    let upshots = victims.iter().map(|((digit, pair), cells)| {
        let see = if cells.len() == 1 { "sees" } else { "see" };
        format!("{digit} is in {}, and {} {see} both", or(*pair), and(cells))
    });
    Some(format!(
        "In this {}, if {}. The loop also runs backwards, so its claims are all right or all wrong. Thus {}",
        step.technique(),
        told(step, chain),
        joined(upshots, "; ")
    ))
}

pub(super) fn forcing(step: &Step) -> Option<String> {
    let reason = match &step.evidence().chains[..] {
        [only] => refutation(step, only),
        several => cases(step, several)?,
    };
    Some(laws(step) + &reason)
}

/// A numbered line for each inner step, indented by its depth. It holds only within its case.
pub(super) fn inner_proofs(step: &Step) -> String {
    let (inner, mut lines) = (step.evidence().inner.iter(), String::new());
    for ((number, inner), depth) in (1..)
        .zip(inner)
        .zip(step.inner_depths().unwrap_or_default())
    {
        let (indent, inner) = ("  ".repeat(depth), inner.step());
        lines += &format!("\n{indent}Proof {number}, within that case. {inner}");
        if inner.placement().is_some() {
            lines += " That removes the cell's other candidates.";
        }
    }
    lines
}

/// The law of each constraint on which a link rests, so that the links need only name it.
fn laws(step: &Step) -> String {
    let links = step.evidence().chains.iter().flat_map(|chain| &chain.links);
    let laws = links.filter_map(|link| match &link.reason {
        Reason::Law { constraint, .. } => Some((constraint.law() + ". ", ())),
        _ => None,
    });
    grouped(laws).into_iter().map(|(law, _)| law).collect()
}

fn refutation(step: &Step, chain: &Chain) -> String {
    let name = match step.technique() {
        Technique::XChain => "X-chain",
        Technique::ForcingChain if is_xy_chain(chain) => "XY-chain",
        Technique::Nishio => "Nishio chain",
        Technique::DynamicChains | Technique::DynamicChainsPlus => "dynamic chain",
        Technique::ClueChains | Technique::ClueChainsPlus => "clue chain",
        Technique::NestedChains => "nested chain",
        _ => "forcing chain",
    };
    let Candidate { cell, digit } = end(chain).candidate;
    let clash = match end(chain).candidate == chain.assumption.candidate {
        true => String::from("That contradicts the assumption"),
        false => format!("But {cell} cannot both be {digit} and not be {digit}"),
    };
    format!("In this {name}, if {}. {clash}", told(step, chain))
}

/// Whether it runs only through cells of two candidates.
fn is_xy_chain(chain: &Chain) -> bool {
    let is_xy = |link: &Link| link.conclusion.is_true == (link.reason == Reason::Cell);
    chain.assumption.is_true && chain.links.iter().all(is_xy)
}

fn cases(step: &Step, chains: &[Chain]) -> Option<String> {
    let first = chains.first()?;
    let Candidate { cell, digit } = first.assumption.candidate;
    let starts = || chains.iter().map(|chain| chain.assumption.candidate);
    let split = match step.evidence().houses.first() {
        Some(&own) => format!(
            "each place for {digit} in {} ({})",
            house(step, own),
            or(starts().map(|start| start.cell))
        ),
        None if chains.iter().any(|chain| !chain.assumption.is_true) => {
            format!("{cell} with and without {digit}")
        }
        None => format!(
            "each candidate of {cell} ({})",
            or(starts().map(|start| start.digit))
        ),
    };
    let name = match step.technique() {
        Technique::DynamicChainsPlus => Technique::DynamicChains,
        Technique::ClueChainsPlus => Technique::ClueChains,
        name => name,
    };
    let linked = chains.iter().filter(|chain| !chain.links.is_empty());
    let always = if chains.len() == 2 {
        "Either way"
    } else {
        "In every case"
    };
    Some(format!(
        "These {name} try {split}. If {}. {always} {}",
        joined(linked.map(|chain| told(step, chain)), ". If "),
        end(first)
    ))
}

fn end(chain: &Chain) -> Claim {
    let last = chain.links.last();
    last.map_or(chain.assumption, |link| link.conclusion)
}

/// `r1c1 is 5, then r1c8 is not 5, so r1c8 is 6 (its last candidate)`.
fn told(step: &Step, chain: &Chain) -> String {
    let (mut text, mut latest) = (format!("{}", chain.assumption), vec![chain.assumption]);
    let links = in_threads(&chain.links);
    // What a clue removes at one stroke is told at once.
    let is_one_stroke = |a: &&Link, b: &&Link| {
        matches!(
            a.reason,
            Reason::Sum { .. } | Reason::Law { .. } | Reason::Inner(_)
        ) && (&a.reason, &a.premises) == (&b.reason, &b.premises)
    };
    for (index, stroke) in links.chunk_by(is_one_stroke).enumerate() {
        let link = stroke[0];
        let follows = link.premises.iter().any(|premise| latest.contains(premise));
        let conjunction = match index {
            0 => ", then",
            _ if follows => ", so",
            _ => "; also",
        };
        let conclusions = Vec::from_iter(stroke.iter().map(|link| link.conclusion));
        text += &format!("{conjunction} {}", claims(&conclusions));
        if !(follows && is_plain(link)) {
            text += &format!(" ({})", ground(step, link, &latest));
        }
        latest = conclusions;
    }
    text
}

/// `r1c1 is 5 and r1c2 is not 3 or 4`.
fn claims(claims: &[Claim]) -> String {
    let by_cell = grouped(
        claims
            .iter()
            .map(|claim| ((claim.candidate.cell, claim.is_true), claim.candidate.digit)),
    );
    and(by_cell.into_iter().map(|((cell, is_true), digits)| {
        format!(
            "{cell} is {}{}",
            if is_true { "" } else { "not " },
            or(DigitSet::from_iter(digits))
        )
    }))
}

/// The links depth first, so that each comes straight after a premise wherever it can. They are
/// found breadth first, which would have the reader hop between all the threads at once.
fn in_threads(links: &[Link]) -> Vec<&Link> {
    let (mut order, mut is_told) = (Vec::new(), vec![false; links.len()]);
    let is_premise = |index: usize| {
        let mut later = links[index + 1..].iter();
        later.any(|link| link.premises.contains(&links[index].conclusion))
    };
    let ends = (0..links.len()).filter(|&index| !is_premise(index));
    let mut pending: Vec<usize> = ends.rev().collect();
    while let Some(&index) = pending.last() {
        let is_wanted = |&earlier: &usize| {
            !is_told[earlier] && links[index].premises.contains(&links[earlier].conclusion)
        };
        match (0..index).rfind(is_wanted) {
            Some(earlier) => pending.push(earlier),
            None => {
                is_told[index] = true;
                order.extend(pending.pop().map(|index| &links[index]));
            }
        }
    }
    order
}

/// Whether any player sees at a glance that the premise rules the candidate out.
fn is_plain(link: &Link) -> bool {
    use House::{Column, Region, Row};
    !link.conclusion.is_true
        && matches!(
            link.reason,
            Reason::Cell | Reason::House(Row(_) | Column(_) | Region(_))
        )
}

/// A clue's ground repeats its premises, unless they are what was just `said`.
fn ground(step: &Step, link: &Link, said: &[Claim]) -> String {
    let given = match link.premises.iter().all(|premise| said.contains(premise)) {
        true => String::new(),
        false => format!(", where {}", claims(&link.premises)),
    };
    let premises = || link.premises.iter().map(|premise| premise.candidate);
    let cells = || and(premises().map(|held| held.cell));
    match (&link.reason, link.conclusion.is_true) {
        (Reason::Cell, true) => String::from("its last candidate"),
        (Reason::Cell, false) => format!("it is {}", and(premises().map(|held| held.digit))),
        (&Reason::House(own), true) => format!("last place in {}", house(step, own)),
        (Reason::House(_), false) if is_plain(link) => format!("sees {}", cells()),
        (&Reason::House(own), false) => format!("shares {} with {}", house(step, own), cells()),
        (Reason::Constraint(constraint), _) => format!("differs from {} by {constraint}", cells()),
        (Reason::Law { constraint, .. }, _) => format!("by {constraint}{given}"),
        (
            Reason::Sum {
                houses: within,
                added,
                subtracted,
                total,
            },
            _,
        ) => {
            let equation = equation(added, subtracted, *total);
            match within[..] {
                [] => format!("the cage {equation}{given}"),
                _ => format!(
                    "by the cages of {}, {equation}{given}",
                    houses(step, within)
                ),
            }
        }
        (Reason::Inner(index), _) => format!("by proof {}{given}", index.saturating_add(1)),
        (Reason::Cage, _) => format!("shares a cage with {}", cells()),
        (
            Reason::Pattern {
                technique,
                houses: within,
                candidates,
            },
            _,
        ) => {
            let digits: DigitSet = candidates.iter().map(|held| held.digit).collect();
            let mut cells = Vec::from_iter(candidates.iter().map(|held| held.cell));
            cells.sort_shared();
            cells.dedup();
            format!(
                "{technique} on {} in {}, at {}",
                and(digits),
                houses(step, within),
                and(cells)
            )
        }
    }
}
