//! The reasons for steps that rest on the puzzle having one solution.

use super::phrases::{and, or};
use crate::sudoku::logic::{Escape, Step, Technique};
use alloc::{format, string::String};

pub(super) fn escape(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let extras = or(&evidence.candidates);
    let threat = match step.technique() {
        Technique::Bug => String::from(
            "With two candidates in every cell and two places for every digit (a BUG), the puzzle could not have just one solution",
        ),
        name => format!(
            "If {} held only {} (a {name}), the two could be swapped for a second solution",
            and(evidence.groups.first()?),
            and(evidence.digits)
        ),
    };
    let need = format!("{threat}. So it needs {extras}");
    let in_house = || {
        Some((
            evidence.houses.first()?,
            and(*evidence.combinations.first()?),
        ))
    };
    let roof = evidence.groups.get(1)?;
    Some(match evidence.escape? {
        Escape::OneCell => need,
        Escape::OneDigit => {
            format!("{need}, and no cell that sees each of those can have that digit")
        }
        Escape::NakedSet => {
            let ((house, digits), cells) = (in_house()?, and(evidence.groups.get(2)?));
            format!("{need}. Together with {cells}, that uses up {digits} in {house}")
        }
        Escape::HiddenSet => {
            let ((house, digits), cells) = (in_house()?, and(evidence.groups.get(2)?));
            format!(
                "{need}. In {house}, that leaves {digits} only {cells} and one of {}, so they fill those cells",
                and(roof)
            )
        }
        Escape::LockedDigit => {
            let (house, digit) = in_house()?;
            format!(
                "{need}. In {house}, {digit} fits only in {}, so one is {digit} and the other takes such a digit",
                and(roof)
            )
        }
    })
}
