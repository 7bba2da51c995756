//! What the settings ask of a composed puzzle, and whether anything can meet them.

use super::plane::{Area, piece};
use crate::sudoku::board::{Constraint, Rules};
use crate::sudoku::generate::goal::Goal;
use crate::sudoku::generate::{GenerateError, Obstacle, Settings};
use crate::sudoku::logic::Level;
use alloc::vec;
use core::ops::RangeInclusive;

/// No classic puzzle has fewer givens (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLASSIC: usize = 17;

/// Above this size the solver can take very long to show that a clue may go, and logic cannot.
pub(super) const LARGEST_SEARCHED: u8 = 12;

pub(super) struct Aim {
    /// The level of the hardest step, which for a beginner is easy.
    pub level: Option<Level>,
    /// No step may be above it. At `Extreme`, any puzzle with one solution will do.
    pub ceiling: Level,
    /// A clue stays if the puzzle would be above this level without it.
    pub ceiling_for_clues: Level,
    pub givens: RangeInclusive<usize>,
    pub cage_lengths: Option<RangeInclusive<usize>>,
    pub goal: Option<Goal>,
}

impl Aim {
    pub fn of(settings: &Settings) -> Result<Aim, GenerateError> {
        if settings.random_regions && settings.rules.constraints().iter().any(follows_regions) {
            return Err(Obstacle::Regions.into());
        }
        let (clues, lengths) = (settings.clues.as_ref(), settings.random_cages.as_ref());
        if clues.is_some_and(|range| range.is_empty())
            || lengths.is_some_and(|range| range.is_empty())
        {
            return Err(Obstacle::EmptyRange.into());
        }
        let goal = Goal::of(settings)?;
        if let (Some(goal), Some(level)) = (&goal, settings.level)
            && !goal.may_have(level)
        {
            return Err(Obstacle::Grade(level).into());
        }
        let level = settings.level.map(|level| level.max(Level::Easy));
        let ceiling = level.unwrap_or(Level::Extreme);
        let highest_for_clues = if settings.rules.size() <= LARGEST_SEARCHED {
            Level::Extreme
        } else {
            Level::Hard
        };
        Ok(Aim {
            level,
            ceiling,
            ceiling_for_clues: if ceiling == Level::Extreme {
                highest_for_clues
            } else {
                ceiling
            },
            givens: givens(settings)?,
            cage_lengths: lengths
                .map(|lengths| cage_lengths(lengths, &settings.rules))
                .transpose()?,
            goal,
        })
    }
}

/// Whether a constraint means something else once the regions move. Every kind must say.
fn follows_regions(constraint: &Constraint) -> bool {
    use Constraint::*;
    match constraint {
        DisjointGroups(_) | RegionSumLine(_) => true,
        Diagonal(_) | AntiKnight(_) | AntiKing(_) | Odd(_) | Even(_) | Candidates(_) | Cage(_)
        | BlankCage(_) | ExtraRegion(_) | Thermometer(_) | WhiteDot(_) | BlackDot(_) | Xv(_)
        | Maximum(_) | Minimum(_) | Whispers(_) | Palindrome(_) | Clones(_) | NonConsecutive(_)
        | NegativeRatio(_) | NegativeXv(_) | Arrow(_) | LittleKiller(_) | ZipperLine(_)
        | Renban(_) | BetweenLine(_) | LockoutLine(_) | EntropicLine(_) | ModularLine(_)
        | Quadruple(_) | Sandwich(_) | XSum(_) | Skyscraper(_) | Relation(_) => false,
    }
}

fn givens(settings: &Settings) -> Result<RangeInclusive<usize>, Obstacle> {
    let (rules, area) = (&settings.rules, settings.rules.area());
    let fewest = match rules.geometry().has_clues() || settings.adds_clues() {
        true => 0,
        false if rules.is_classic() && !settings.random_regions => FEWEST_CLASSIC,
        // Two digits that are never given could be swapped.
        false => usize::from(rules.size()) - 1,
    };
    let for_beginners = Level::beginners_givens(area);
    let (least, most) = match settings.level {
        Some(Level::Beginner) => (for_beginners, area),
        Some(Level::Easy) => (fewest, for_beginners - 1),
        _ => (fewest, area),
    };
    let (low, high) = settings
        .clues
        .clone()
        .map_or((0, area), RangeInclusive::into_inner);
    let wanted = low.max(least)..=high.min(most);
    let mut is_count = vec![false; area + 1];
    is_count[0] = true;
    for orbit in settings.symmetry.orbits(rules.size()) {
        (orbit.len()..=area)
            .rev()
            .for_each(|count| is_count[count] |= is_count[count - orbit.len()]);
    }
    match wanted.clone().any(|count| is_count[count]) {
        true => Ok(wanted),
        false if wanted.is_empty() => Err(Obstacle::Givens { least, most }),
        false => Err(Obstacle::Symmetry),
    }
}

fn cage_lengths(
    lengths: &RangeInclusive<u8>,
    rules: &Rules,
) -> Result<RangeInclusive<usize>, Obstacle> {
    let least = usize::from(*lengths.start()).max(1);
    let most = usize::from(rules.size().min(*lengths.end()));
    let mut rest = uncaged(rules);
    while let Some(start) = rest.into_iter().next() {
        let piece = piece(rest, start, rules.size().into());
        if least > most || piece.len() / least * most < piece.len() {
            return Err(Obstacle::Cages {
                cells: piece.len(),
                first: rules.geometry().cell(start),
            });
        }
        rest -= piece;
    }
    Ok(least..=most)
}

pub(super) fn uncaged(rules: &Rules) -> Area {
    let caged = rules.geometry().cages().iter().flatten().copied();
    Area::from_iter(0..rules.area()) - caged.collect()
}
