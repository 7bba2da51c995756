//! Composing a puzzle: building toward a level, a number of givens, and rules of its own.
//!
//! A *draft* always has one solution and is never too hard. It is *loosened* until it needs every
//! given and clue. If it is then too easy or has too many givens, it is *shaken* a little and loosened
//! again, and kept unless it is worse. Givens that the settings demand are put back last.
//!
//! | Module | Job |
//! |---|---|
//! | `aim`, `givens`, `lesson`, `judge` | what is wanted, and how near a draft is |
//! | `loosen` | taking out givens and clues, and putting givens back |
//! | `regions`, `cages`, `placing` | random rules that are true of a solution |

mod aim;
mod cages;
mod draft;
mod givens;
mod judge;
mod lesson;
mod loosen;
mod placing;
mod plane;
mod regions;

use super::carve::Carver;
use super::deep::deep_puzzle;
use super::fill::fill;
use super::symmetry::Orbit;
use super::{GenerateError, Obstacle, Settings};
use crate::interrupt::Stop;
use crate::random::Stream;
use crate::sudoku::board::Grid;
use crate::sudoku::logic::Level;
use aim::Aim;
use alloc::vec::Vec;
use cages::{Cells, Cutter};
use core::cmp::Reverse;
use draft::Draft;
use judge::{Hardness, Judge};

/// So many changes in a row without a gain end the work on one solution.
const PATIENCE: usize = 150;
/// So many solutions are tried for a killer without givens, before it may have some.
const BARE_STARTS: usize = 3;
/// How many groups of givens a shake puts back.
const SHAKEN: usize = 3;

pub(super) fn compose(
    settings: &Settings,
    stream: &mut Stream,
    work_left: &mut u64,
    stop: &Stop<'_>,
) -> Result<Grid, GenerateError> {
    let aim = Aim::of(settings, stream)?;
    let mut composer = Composer {
        settings,
        aim: &aim,
        judge: Judge::new(&aim, settings, *work_left, stop),
        orbits: settings.symmetry.orbits(settings.rules.canvas())?,
        cage_turns: &[],
        stream,
        stop,
    };
    let is_deep = settings
        .lesson()
        .is_some_and(|lesson| settings.needs_deep_puzzle(lesson));
    let puzzle = if is_deep {
        composer.deep_lesson()
    } else if aim.givens.is_classic_rung && aim.goal.is_none() && aim.lesson.is_none() {
        composer.sample()
    } else {
        composer.build()
    };
    *work_left = composer.judge.work_left;
    puzzle
}

/// How near a loosened draft is to the aim. The greater is nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fitness {
    surplus_givens: Reverse<usize>,
    uses_its_kinds: bool,
    /// How many givens it can have and stay hard enough, up to the least that it must.
    padded_givens: usize,
    hardness: Hardness,
}

struct Composer<'a> {
    settings: &'a Settings,
    aim: &'a Aim,
    judge: Judge<'a>,
    orbits: Vec<Orbit>,
    /// Those that the cages of this solution keep.
    cage_turns: &'a [Vec<usize>],
    stream: &'a mut Stream,
    stop: &'a Stop<'a>,
}

impl<'a> Composer<'a> {
    fn solution(&mut self) -> Result<Option<Grid>, GenerateError> {
        let (rules, oracle) = (&self.settings.rules, &mut self.judge.oracle);
        if !self.settings.random_regions {
            return fill(rules, self.stream, oracle, self.stop).map(Some);
        }
        let boxed = match fill(&regions::boxed(rules), self.stream, oracle, self.stop) {
            Err(GenerateError::NoSolution) => return Err(Obstacle::Regions.into()),
            filled => filled?,
        };
        Ok(regions::drifted(boxed, self.stream, self.stop)?)
    }

    fn build(&mut self) -> Result<Grid, GenerateError> {
        let mut starts = 0;
        loop {
            starts += 1;
            if let Some(solution) = self.solution()?
                && let Some(draft) = self.first_draft(&solution, starts > BARE_STARTS)?
                && let Some(puzzle) = self.refine(draft)?
            {
                return Ok(puzzle);
            }
            // Even a solution that gave no draft has cost something.
            self.judge.count_trials(10 * PATIENCE as u64);
            self.judge.check_work()?;
        }
    }

    /// Classic puzzles on their rung are common enough that fresh minimal ones meet the aim sooner than
    /// shaken ones do.
    fn sample(&mut self) -> Result<Grid, GenerateError> {
        loop {
            let solution = fill(
                &self.settings.rules,
                self.stream,
                &mut self.judge.oracle,
                self.stop,
            )?;
            self.stream.shuffle(&mut self.orbits);
            let carver = Carver {
                solution: &solution,
                oracle: Some(&mut self.judge.oracle),
                goal: None,
                stop: self.stop,
            };
            let draft = Draft {
                puzzle: carver.carve(&self.orbits)?,
                ..Draft::new(&solution)
            };
            if draft.givens() <= *self.aim.givens.allowed.end()
                && let Some((_, Some(puzzle))) = self.assess(&draft, None)?
            {
                return Ok(puzzle);
            }
            self.judge.count_trials(10);
            self.judge.check_work()?;
        }
    }

    fn deep_lesson(&mut self) -> Result<Grid, GenerateError> {
        loop {
            let puzzle = deep_puzzle(self.stream);
            let solution = puzzle.solve().expect("the kept puzzles are proper");
            let draft = Draft {
                puzzle,
                ..Draft::new(&solution)
            };
            if self.is_hard_enough(&draft)? {
                return Ok(draft.puzzle);
            }
            self.judge.check_work()?;
        }
    }

    fn cutter<'b>(&self, solution: &'b Grid) -> Option<Cutter<'b>>
    where
        'a: 'b,
    {
        let (caging, size) = (self.aim.caging.as_ref()?, solution.rules().size().into());
        Some(Cutter {
            digits: solution.cells(),
            size,
            plane: &caging.plane,
            turns: self.cage_turns,
            lengths: caging.lengths.clone(),
            is_calc: self.settings.calc_cages,
        })
    }

    /// Cages with the first of the aim's symmetries that their lengths allow.
    fn cover(&mut self, solution: &Grid) -> Result<Option<Vec<Cells>>, GenerateError> {
        for turns in self.aim.caging.iter().flat_map(|caging| &caging.symmetries) {
            self.cage_turns = turns;
            if let Some(cutter) = self.cutter(solution)
                && let Some(cages) =
                    cutter.cover(aim::uncaged(solution.rules()), self.stream, self.stop)?
            {
                return Ok(Some(cages));
            }
        }
        Ok(None)
    }

    /// A killer that needs no givens if one is found, or else the whole solution with all the clues that fit.
    fn first_draft<'b>(
        &mut self,
        solution: &'b Grid,
        may_give: bool,
    ) -> Result<Option<Draft<'b>>, GenerateError> {
        let (mut draft, cages) = (Draft::new(solution), self.cover(solution)?);
        if let Some(cutter) = self.cutter(solution) {
            let Some(cages) = cages else {
                return Ok(None);
            };
            draft.has_calc_cages = cutter.is_calc;
            draft = draft.with(cages, Vec::new());
            if self.settings.random_constraints.is_empty() {
                draft.puzzle.cells_mut().fill(0);
                // Patterns that assume one solution would hide the cells where there are two.
                for ceiling in [Level::Medium, Level::Hard] {
                    if self.recut_until_solved(
                        &mut draft,
                        &cutter,
                        ceiling.min(self.aim.ceiling),
                    )? {
                        return Ok(Some(draft));
                    }
                }
                if !may_give || *self.aim.givens.allowed.end() == 0 {
                    return Ok(None);
                }
                draft.puzzle.cells_mut().copy_from_slice(solution.cells());
            }
        }
        self.crowded(draft).map(Some)
    }

    /// Cuts the cages anew where logic is stuck, and keeps each cut with which it gets as far.
    fn recut_until_solved(
        &mut self,
        draft: &mut Draft<'_>,
        cutter: &Cutter<'_>,
        ceiling: Level,
    ) -> Result<bool, GenerateError> {
        // The easier the level, the more it needs sums that have few combinations.
        let ways = if ceiling == Level::Easy { 4 } else { 2 };
        let (mut progress, mut idle) = (self.judge.progress(draft, ceiling)?, 0);
        while let Some(&cell) = self.stream.pick(&progress.open).filter(|_| idle < PATIENCE) {
            self.judge.count_trials(1);
            idle += 1;
            let Some(cages) = cutter.vary(&draft.cages, cell, ways, self.stream) else {
                continue;
            };
            let trial = draft.with(cages, Vec::new());
            let further = self.judge.progress(&trial, ceiling)?;
            if further.left <= progress.left && (further.left > 0 || self.judge.admits(&trial)?) {
                idle *= usize::from(further.left == progress.left);
                (*draft, progress) = (trial, further);
            }
        }
        Ok(progress.left == 0 && self.judge.admits(draft)?)
    }

    fn crowded<'b>(&mut self, draft: Draft<'b>) -> Result<Draft<'b>, GenerateError> {
        let (kinds, mut clues) = (self.settings.kinds(), draft.clues.clone());
        if kinds.is_empty() {
            return Ok(draft);
        }
        placing::crowd(&mut clues, kinds, draft.solution, self.stream, self.stop)?;
        Ok(draft.with(draft.cages.clone(), clues))
    }

    fn refine(&mut self, mut draft: Draft<'_>) -> Result<Option<Grid>, GenerateError> {
        let (mut best, mut best_fitness, mut idle) = (draft.clone(), None, 0);
        while idle < PATIENCE {
            self.loosen(&mut draft)?;
            let (fitness, puzzle) = self.assess(&draft, best_fitness)?.unzip();
            if let Some(puzzle) = puzzle.flatten() {
                return Ok(Some(puzzle));
            }
            self.judge.check_work()?;
            idle = if fitness > best_fitness { 0 } else { idle + 1 };
            if fitness >= best_fitness {
                (best, best_fitness) = (draft, fitness);
            }
            draft = self.shaken(best.clone())?;
        }
        Ok(None)
    }

    /// The fitness of a loosened draft unless it is too hard, and the puzzle if it meets the aim.
    fn assess(
        &mut self,
        draft: &Draft<'_>,
        best: Option<Fitness>,
    ) -> Result<Option<(Fitness, Option<Grid>)>, GenerateError> {
        let (least, most) = self.aim.givens.allowed.clone().into_inner();
        let bar = match best {
            _ if draft.givens() > most => usize::MAX,
            Some(best) if best.surplus_givens.0 == 0 && !best.hardness.is_enough => {
                best.hardness.left
            }
            _ => 0,
        };
        let Some(hardness) = self.judge.hardness(draft, bar)? else {
            return Ok(None);
        };
        let (mut padded, mut is_enough) = (draft.clone(), hardness.is_enough);
        if is_enough && draft.givens() < *self.aim.givens.padded.start() {
            self.pad(&mut padded)?;
            is_enough = self.is_hard_enough(&padded)?;
        }
        let fitness = Fitness {
            surplus_givens: Reverse(draft.givens().saturating_sub(most)),
            uses_its_kinds: self.settings.random_constraints.is_empty() || !padded.clues.is_empty(),
            padded_givens: if is_enough {
                padded.givens().min(least)
            } else {
                0
            },
            hardness,
        };
        let is_done = is_enough
            && fitness.uses_its_kinds
            && self.aim.givens.allowed.contains(&padded.givens());
        Ok(Some((fitness, is_done.then_some(padded.puzzle))))
    }

    /// The draft with a few other cages, some more givens, and all the clues that fit.
    fn shaken<'b>(&mut self, mut draft: Draft<'b>) -> Result<Draft<'b>, GenerateError> {
        if draft.givens() > 0 || draft.cages.is_empty() {
            self.stream.shuffle(&mut self.orbits);
            let blank = Vec::from_iter(
                self.orbits
                    .iter()
                    .filter(|orbit| !draft.has(orbit))
                    .take(SHAKEN),
            );
            blank.into_iter().for_each(|orbit| draft.set(orbit, true));
        }
        let cell = self.stream.index(draft.solution.cells().len());
        if let Some(cutter) = self.cutter(draft.solution)
            && let Some(cages) = cutter.vary(&draft.cages, cell, 1, self.stream)
        {
            let trial = draft.with(cages, draft.clues.clone());
            if self.judge.admits(&trial)? {
                draft = trial;
            }
        }
        self.crowded(draft)
    }
}
