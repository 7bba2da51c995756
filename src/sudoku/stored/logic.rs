//! The serde forms of techniques, strategies, steps and grades.
//!
//! A step is stored without its board, so reading checks its shape and not its truth.

use crate::stored::{Invalid, open_map, stored_as};
use crate::sudoku::board::Candidate;
use crate::sudoku::logic::{Evidence, Grade, InnerStep, Modes, Rating, Step, Strategy, Technique};
use alloc::{format, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

// By name in every format, so that a stored technique does not depend on its place in the table.
stored_as!(
    Technique,
    String,
    |technique| technique.identifier().into(),
    |name| {
        let known = Technique::ALL
            .iter()
            .find(|technique| technique.identifier() == name);
        Ok(*known.ok_or_else(|| format!("{name:?} is not a technique"))?)
    }
);

#[derive(Default)]
struct StrategyForm {
    techniques: Vec<Technique>,
    /// Always written.
    modes: Option<Modes>,
}

open_map!(StrategyForm { techniques, modes });
stored_as!(
    Strategy,
    StrategyForm,
    |strategy| StrategyForm {
        techniques: strategy.techniques().into(),
        modes: Some(strategy.modes),
    },
    StrategyForm::build,
);

impl StrategyForm {
    fn build(self) -> Result<Strategy, Invalid> {
        let pairs = self.techniques.iter().zip(Technique::ALL);
        let on_scale = pairs.take_while(|(own, listed)| own == listed).count();
        // Format 2 named no modes. Its lists had those that their techniques suggest.
        let is_for_players = |&own: &Technique| {
            own as usize > Technique::PatternConstraint as usize && own != Technique::NestedChains
        };
        let prefers_easiest = on_scale == 0 && self.techniques.iter().any(is_for_players);
        let works_on_clues = self.techniques.iter().any(|own| own.family().needs_clues());
        let modes = self.modes.unwrap_or(Modes {
            on_scale,
            prefers_easiest,
            // No clue placed a digit then. A list that this cannot affect is still what `of` gives.
            places_digits: prefers_easiest && !works_on_clues,
            scans_patterns: self.techniques.contains(&Technique::NestedChains),
        });
        if modes.on_scale > on_scale {
            return Err(format!("only the first {on_scale} techniques are on the scale").into());
        }
        Ok(Strategy {
            techniques: self.techniques.into(),
            modes,
        })
    }
}

open_map!(Evidence {
    houses,
    cover,
    digits,
    groups,
    candidates,
    cage,
    sum,
    combinations,
    chains,
    escape,
    constraint,
    premises,
    cages,
    blockers,
    fins,
    colours,
    path,
    sets,
    restricted,
    is_jigsaw,
    inner
});

/// The deepest that a stored inner step may lie. The library makes none deeper than 2.
const MOST_DEPTH: usize = 8;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Step", deny_unknown_fields)]
struct StepForm<E> {
    technique: Technique,
    rating: Rating,
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
    evidence: E,
}

impl<E> StepForm<E> {
    fn of(step: &Step, evidence: E) -> Self {
        StepForm {
            technique: step.technique(),
            rating: step.rating(),
            placement: step.placement(),
            eliminations: step.eliminations().into(),
            evidence,
        }
    }

    fn read(self, evidence: fn(E) -> Evidence) -> Result<Step, Invalid> {
        let step = match self.placement {
            Some(placement) if self.eliminations.is_empty() => {
                Step::placing(self.technique, placement)
            }
            None if !self.eliminations.is_empty() => {
                Step::removing(self.technique, self.eliminations)
            }
            _ => return Err("a step has either a placement or eliminations".into()),
        };
        match step.eliminations().is_sorted_by(|a, b| a < b) {
            true => Ok(step
                .rated(self.rating)
                .with_evidence(evidence(self.evidence))),
            false => Err("a step's eliminations are in order, with none repeated".into()),
        }
    }
}

stored_as!(
    Step,
    StepForm<Evidence>,
    |step| StepForm::of(step, step.evidence().clone()),
    |form| {
        let step = form.read(|evidence| evidence)?;
        let depths = step
            .inner_depths()
            .ok_or("a link names an inner step that is not listed after its own")?;
        match depths.iter().all(|&depth| depth <= MOST_DEPTH) {
            true => Ok(step),
            false => Err(format!("inner steps are nested deeper than {MOST_DEPTH}").into()),
        }
    }
);

/// It has no inner steps of its own, so no stored data can make reading recurse.
#[derive(Default)]
struct InnerEvidence {
    all: Evidence,
}

open_map!(InnerEvidence { houses in all, groups in all, chains in all, is_jigsaw in all });
stored_as!(
    InnerStep,
    StepForm<InnerEvidence>,
    |InnerStep(step)| {
        let all = step.evidence().clone();
        StepForm::of(step, InnerEvidence { all })
    },
    |form| form.read(|inner| inner.all).map(InnerStep),
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grade", deny_unknown_fields)]
struct GradeForm {
    rating: Option<Rating>,
    hardest: Option<Technique>,
}

stored_as!(
    Grade,
    GradeForm,
    |grade| GradeForm {
        rating: grade.rating(),
        hardest: grade.hardest()
    },
    |GradeForm { rating, hardest }| match rating.is_some_and(|rating| rating.tenths() > 0)
        == hardest.is_some()
    {
        true => Ok(Grade { rating, hardest }),
        false => Err("a grade has a hardest technique exactly if its rating is above zero".into()),
    },
);
