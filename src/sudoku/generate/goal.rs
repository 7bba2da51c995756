//! The grades that a puzzle may have. They are those of [`Strategy::explainer`], which never changes.

use super::{Obstacle, Settings};
use crate::interrupt::{Interrupted, Stop};
use crate::sudoku::board::Grid;
use crate::sudoku::logic::{Difficulty, Grade, Level, Rating, Strategy, Technique};
use core::ops::RangeInclusive;

/// On a large grid chains are slow, so ratings above this are made only when asked for.
const LARGE_CEILING: Rating = Rating::from_tenths(64);
/// How many tenths above the least rating asked for they may then go.
const LARGE_LEEWAY: usize = 5;

pub(super) struct Goal {
    floor: Rating,
    ceiling: Rating,
    technique: Option<Technique>,
}

impl Goal {
    /// `None` if any puzzle will do.
    pub fn of(settings: &Settings) -> Result<Option<Goal>, Obstacle> {
        let technique = settings.technique.filter(|_| settings.lesson().is_none());
        let possible = technique.map(|wanted| wanted.ratings().bounds());
        let Some(asked) = settings.ratings.clone().or(possible.clone()) else {
            return Ok(None);
        };
        check(settings, &asked, technique)?;
        let possible = possible.unwrap_or(asked.clone());
        let floor = *asked.start().max(possible.start());
        let mut ceiling = *asked.end().min(possible.end());
        if settings.is_large() {
            ceiling = ceiling.min(LARGE_CEILING.max(floor.plus(LARGE_LEEWAY)));
        }
        Ok(Some(Goal {
            floor,
            ceiling,
            technique,
        }))
    }

    /// Fails if no puzzle of the settings' level can have such a grade.
    pub fn check_level(&self, settings: &Settings) -> Result<(), Obstacle> {
        let [least, most] = match settings.implied_level() {
            None => return Ok(()),
            // The scale takes a house sum single for innies and outies.
            Some(Level::Beginner | Level::Easy) if settings.may_need(Technique::HouseSumSingle) => {
                [0, 30]
            }
            Some(Level::Beginner | Level::Easy) => [0, 26],
            Some(Level::Medium) => [17, 40],
            Some(Level::Hard | Level::Expert) => [30, u8::MAX],
            Some(Level::Extreme) => [50, u8::MAX],
        };
        match (
            self.floor.tenths() <= most && least <= self.ceiling.tenths(),
            settings.level,
        ) {
            (true, _) => Ok(()),
            (false, Some(level)) => Err(Obstacle::Grade(level)),
            (false, None) => Err(Obstacle::Ratings {
                least: self.floor,
                most: self.ceiling,
                technique: settings.technique,
            }),
        }
    }

    /// Whether only an easy puzzle will do.
    pub fn is_easy(&self) -> bool {
        Difficulty::from(self.ceiling) == Difficulty::Easy
    }

    /// The grade of a proper puzzle, unless it is too hard.
    pub fn grade(
        &self,
        puzzle: &Grid,
        solution: &Grid,
        stop: &Stop<'_>,
    ) -> Result<Option<Grade>, Interrupted> {
        let grade = puzzle.grade_by(&Strategy::explainer(), solution, self.ceiling, stop)?;
        Ok(grade.rating().and(Some(grade)))
    }

    /// Whether a grade that is not too hard is hard enough.
    pub fn is_met_by(&self, grade: Grade) -> bool {
        grade.rating() >= Some(self.floor)
            && self
                .technique
                .is_none_or(|wanted| grade.hardest() == Some(wanted))
    }
}

/// Fails unless a step that the settings allow can have one of these ratings.
fn check(
    settings: &Settings,
    ratings: &RangeInclusive<Rating>,
    technique: Option<Technique>,
) -> Result<(), Obstacle> {
    let mut techniques = Strategy::explainer().order().concat();
    if let Some(wanted) = technique {
        if !techniques.contains(&wanted) {
            return Err(Obstacle::NotGraded(wanted));
        } else if !settings.may_need(wanted) {
            return Err(Obstacle::Technique(wanted));
        }
        techniques = [wanted].into();
    }
    let can_be_hardest = |&own: &Technique| {
        settings.may_need(own) && own.ratings().meet(ratings, settings.rules.size())
    };
    match techniques.iter().any(can_be_hardest) {
        true => Ok(()),
        false if ratings.is_empty() => Err(Obstacle::EmptyRange),
        false => Err(Obstacle::Ratings {
            least: *ratings.start(),
            most: *ratings.end(),
            technique,
        }),
    }
}
