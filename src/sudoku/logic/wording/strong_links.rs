//! The reason for strong links on one digit. A group of cells is written `r1c1/r1c2`.

use super::phrases::{and, joined};
use crate::sudoku::logic::{Step, Technique};
use alloc::{format, string::String, vec::Vec};

pub(super) fn links(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let digit = evidence.digits.single()?;
    let ends: Vec<String> = evidence
        .groups
        .iter()
        .map(|cells| joined(cells, "/"))
        .collect();
    let (first, last) = (ends.first()?, ends.last()?);

    let pairs = evidence.houses.iter().zip(ends.chunks_exact(2));
    let links =
        pairs.map(|(house, ends)| format!("{house} has its {digit} in {} or {}", ends[0], ends[1]));
    let facing = ends
        .iter()
        .skip(1)
        .step_by(2)
        .zip(ends.iter().cycle().skip(2).step_by(2));
    let joints = evidence
        .cover
        .iter()
        .zip(facing)
        .map(|(house, (a, b))| format!("{a} and {b} share {house}"));
    let pattern = match step.technique() {
        Technique::ThreeStrongLinks | Technique::FourStrongLinks => {
            format!("these {}", step.technique())
        }
        name => format!("this {name}"),
    };
    let upshot = match evidence.cover.len() == evidence.houses.len() {
        true => format!("the loop has a {digit} in each of those pairs"),
        false => format!("{first} or {last} is {digit}, and no cell that sees both can be"),
    };
    Some(format!(
        "In {pattern}, {}. Since {}, {upshot}",
        and(links),
        and(joints)
    ))
}
