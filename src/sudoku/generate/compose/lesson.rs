//! A lesson: a puzzle whose hints show a technique, and none that a player tries after it.

use crate::sudoku::generate::{Obstacle, Settings};
use crate::sudoku::logic::{Level, Strategy, Technique};

pub(super) struct Lesson {
    pub technique: Technique,
    /// All that the puzzle may need.
    pub strategy: Strategy,
}

impl Lesson {
    pub fn new(technique: Technique, settings: &Settings) -> Result<Lesson, Obstacle> {
        let mut strategy = Strategy::player_of(settings.edition);
        let level = settings.level.unwrap_or(technique.level());
        if !strategy.techniques().contains(&technique) {
            return Err(Obstacle::NoLesson(technique));
        } else if !settings.may_need(technique) {
            return Err(Obstacle::Technique(technique));
        } else if level.max(Level::Easy) != technique.level() {
            return Err(Obstacle::Grade(level));
        }
        let mut is_due = true;
        strategy.techniques.to_mut().retain(|&own| {
            let is_kept = is_due || goes_with(technique, own);
            is_due &= own != technique;
            is_kept
        });
        Ok(Lesson {
            technique,
            strategy,
        })
    }
}

/// Whether a lesson may need a technique that comes after its own.
fn goes_with(technique: Technique, later: Technique) -> bool {
    use Technique::*;
    match (technique, later) {
        (HiddenSingle, NakedSingle) => false,
        // They are tried as one.
        (CellForcingChains, RegionForcingChains) => true,
        // Cages and clues would be of no use without them.
        _ => later.level() == Level::Easy,
    }
}
