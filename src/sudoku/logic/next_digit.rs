//! The way to the next digit, for a player who keeps no notes.
//!
//! Logic runs until it places a digit. Then, from the last step back, a step is kept only if it removed
//! a candidate whose absence a kept step *rests on*. So the steps that are left still hold in turn.
//! A few easy steps are also tried without each, since a later one may not need all its grounds.

use super::grounds::Grounds;
use super::tutor::Tutor;
use super::{Hint, HintError, Level, Step, Strategy};
use crate::interrupt::{Interrupted, Stop};
use crate::sudoku::board::{Grid, PencilMarks};
use alloc::{vec, vec::Vec};

/// Up to so many steps are played again without each, which takes time by the square of their number.
const MOST_REPLAYED: usize = 8;

impl Grid {
    pub(crate) fn next_digit_by(
        &self,
        strategy: Option<&Strategy>,
        board: &Grid,
        stop: &Stop<'_>,
    ) -> Result<Vec<Hint>, HintError> {
        let marks = PencilMarks::from(board);
        let (mistakes, solution) = self.judge(&marks, stop)?;
        if let Some(&mistake) = mistakes.first() {
            return Ok(vec![Hint::Mistake(mistake)]);
        } else if *board == solution {
            return Ok(vec![Hint::Solved]);
        }
        let mut tutor = Tutor::new(self, &solution, strategy, &marks);
        let mut steps = Vec::<Step>::new();
        while steps.last().is_none_or(|step| step.placement().is_none()) {
            let Some(step) = tutor.next(stop)? else {
                return Ok(vec![Hint::Stuck]);
            };
            steps.push(step);
        }
        let mut grounds = Grounds::new(board.rules());
        let is_needed = Vec::from_iter(steps.iter().rev().map(|step| {
            let is_needed = step.placement().is_some()
                || step.eliminations().iter().any(|&lost| grounds.has(lost));
            is_needed.then(|| grounds.add(step)).is_some()
        }));
        let steps = steps.into_iter().zip(is_needed.into_iter().rev());
        let steps = shortened(&marks, retold(marks.clone(), steps, stop)?, stop)?;
        Ok(steps.into_iter().map(Hint::Step).collect())
    }
}

/// The steps that are needed. Each takes on what it too would remove of those that are dropped.
fn retold(
    mut marks: PencilMarks,
    steps: impl Iterator<Item = (Step, bool)>,
    stop: &Stop<'_>,
) -> Result<Vec<Step>, Interrupted> {
    let (mut kept, mut spared) = (Vec::new(), Vec::new());
    for (mut step, is_needed) in steps {
        if !is_needed {
            spared.extend_from_slice(step.eliminations());
            continue;
        }
        if !spared.is_empty() && step.placement().is_none() && is_quick_to_list(&step) {
            let is_wider = |other: &Step| {
                let added = other
                    .eliminations()
                    .iter()
                    .filter(|lost| spared.contains(lost));
                let others = other
                    .eliminations()
                    .iter()
                    .filter(|lost| !spared.contains(lost));
                added.count() > 0
                    && others.eq(step.eliminations())
                    && other.evidence().houses == step.evidence().houses
            };
            let wider = marks
                .steps_assuming_unique(step.technique(), stop)?
                .into_iter()
                .find(is_wider);
            step = wider.unwrap_or(step);
        }
        marks.apply(&step);
        kept.push(step);
    }
    Ok(kept)
}

/// Drops each step without which the others are found all the same, perhaps on other grounds.
fn shortened(
    marks: &PencilMarks,
    mut steps: Vec<Step>,
    stop: &Stop<'_>,
) -> Result<Vec<Step>, Interrupted> {
    if steps.len() > MOST_REPLAYED || !steps.iter().all(is_quick_to_list) {
        return Ok(steps);
    }
    for dropped in (0..steps.len() - 1).rev() {
        let (mut marks, mut shorter) = (marks.clone(), steps[..dropped].to_vec());
        shorter.iter().for_each(|step| marks.apply(step));
        for step in &steps[dropped + 1..] {
            let does_as_much = |other: &Step| {
                other.placement() == step.placement()
                    && step
                        .eliminations()
                        .iter()
                        .all(|lost| other.eliminations().contains(lost))
            };
            let listed = marks.steps_assuming_unique(step.technique(), stop)?;
            let Some(again) = listed.into_iter().find(does_as_much) else {
                break;
            };
            marks.apply(&again);
            shorter.push(again);
        }
        if shorter.len() + 1 == steps.len() {
            steps = shorter;
        }
    }
    Ok(steps)
}

/// Listing the findings of a harder technique would take longer than all the rest.
fn is_quick_to_list(step: &Step) -> bool {
    step.technique().level() <= Level::Hard
}
