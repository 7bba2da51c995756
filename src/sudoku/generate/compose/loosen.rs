//! Taking out what a draft does not need, and putting back the givens that the settings demand.

use super::Composer;
use super::aim::LARGEST_SEARCHED;
use super::draft::Draft;
use super::placing::Clue;
use crate::sort::SharedSort;
use crate::sudoku::generate::GenerateError;
use crate::sudoku::logic::Level;
use alloc::collections::VecDeque;
use alloc::vec::Vec;

/// With clues, a grid is large above this size.
const LARGEST_WITH_CLUES: u8 = 9;
/// On a large grid, one cell in so many stays given while the solver is asked about the clues.
const HELD_SHARE: usize = 4;

impl Composer<'_> {
    /// Givens go before clues. But the solver is slow where there are many weak clues and hardly any
    /// givens, so it is only asked about givens once the clues are few. On a large grid it is slow even
    /// then, so some givens are held back, and no more go than the aim demands.
    pub(super) fn loosen(&mut self, draft: &mut Draft<'_>) -> Result<(), GenerateError> {
        let ceiling = self.aim.ceiling;
        let largest = if draft.clues.is_empty() {
            LARGEST_SEARCHED
        } else {
            LARGEST_WITH_CLUES
        };
        let is_large = self.settings.rules.size() > largest;
        if ceiling < Level::Extreme || draft.clues.is_empty() && !is_large {
            self.drop_givens(draft, ceiling, |_, _| Ok(false))?;
            return self.drop_clues(draft, ceiling);
        }
        let most = *self.aim.givens.allowed.end();
        let held = match is_large && !draft.clues.is_empty() {
            true => most.min(self.settings.rules.area() / HELD_SHARE),
            false => 0,
        };
        self.drop_givens(draft, Level::Hard, |_, draft| Ok(draft.givens() <= held))?;
        self.drop_clues(draft, self.aim.ceiling_for_clues)?;
        self.drop_givens(draft, ceiling, |composer, draft| {
            Ok(is_large && draft.givens() <= most && composer.is_hard_enough(draft)?)
        })
    }

    fn drop_givens(
        &mut self,
        draft: &mut Draft<'_>,
        ceiling: Level,
        is_done: impl Fn(&mut Self, &Draft<'_>) -> Result<bool, GenerateError>,
    ) -> Result<(), GenerateError> {
        self.stream.shuffle(&mut self.orbits);
        let mut has_changed = true;
        for orbit in self.orbits.clone() {
            if draft.has(&orbit) {
                if has_changed && is_done(self, draft)? {
                    break;
                }
                draft.set(&orbit, false);
                has_changed = self.judge.admits_up_to(draft, ceiling)?;
                draft.set(&orbit, !has_changed);
            }
        }
        Ok(())
    }

    /// The last clue of each kind is tried last, so that a mix keeps all its kinds where it can.
    fn drop_clues(&mut self, draft: &mut Draft<'_>, ceiling: Level) -> Result<(), GenerateError> {
        let mut order = draft.clues.clone();
        self.stream.shuffle(&mut order);
        let mut pending = VecDeque::from_iter(order.into_iter().map(|clue| (clue, false)));
        while let Some((clue, has_waited)) = pending.pop_front() {
            let trial = draft.without(&clue);
            if !has_waited && trial.clues.iter().all(|other| other.kind != clue.kind) {
                pending.push_back((clue, true));
            } else if self.judge.admits_up_to(&trial, ceiling)? {
                *draft = trial;
            }
        }
        Ok(())
    }

    /// Adds givens that leave a draft hard enough, until it has as many as it wishes for. Givens make clues
    /// needless, so a few clues are spared, and let go one by one only when no given fits beside them.
    pub(super) fn pad(&mut self, draft: &mut Draft<'_>) -> Result<(), GenerateError> {
        let (wanted, ceiling) = (self.aim.givens.padded.clone(), self.aim.ceiling_for_clues);
        let mut spared = draft.clues.clone();
        // The first of each kind comes before the second of any.
        let rank = |clue: &Clue| {
            draft
                .clues
                .iter()
                .take_while(|&other| other != clue)
                .filter(|other| other.kind == clue.kind)
                .count()
        };
        spared.sort_shared_by_key(rank);
        spared.truncate(draft.solution.rules().size().into());
        self.stream.shuffle(&mut self.orbits);
        let mut orbits = Vec::from_iter(
            self.orbits
                .iter()
                .filter(|orbit| !draft.has(orbit))
                .cloned(),
        );
        for count in (0..=spared.len()).rev() {
            let lacking = Vec::from_iter(spared[..count].iter().map(|clue| draft.without(clue)));
            // A mere wish is no reason to give up the last clue.
            let is_last = count == 0 && !spared.is_empty();
            let enough = if is_last {
                self.aim.givens.allowed.start()
            } else {
                wanted.start()
            };
            for orbit in core::mem::take(&mut orbits) {
                let givens = draft.givens();
                if givens >= *enough || givens + orbit.len() > *wanted.end() {
                    continue;
                }
                draft.set(&orbit, true);
                if self.any_is_admitted(&lacking, draft, ceiling)? {
                    draft.set(&orbit, false);
                    orbits.push(orbit);
                } else if !self.is_hard_enough(draft)? {
                    draft.set(&orbit, false);
                }
            }
        }
        self.drop_clues(draft, ceiling)
    }

    /// Whether the rules of any of some drafts would do with the givens of another.
    fn any_is_admitted(
        &mut self,
        drafts: &[Draft<'_>],
        givens: &Draft<'_>,
        ceiling: Level,
    ) -> Result<bool, GenerateError> {
        for draft in drafts {
            let mut trial = Draft::new(draft.solution);
            trial.puzzle = givens.puzzle.under(draft.puzzle.rules());
            if self.judge.admits_up_to(&trial, ceiling)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn is_hard_enough(&mut self, draft: &Draft<'_>) -> Result<bool, GenerateError> {
        Ok(self
            .judge
            .hardness(draft, 0)?
            .is_some_and(|hardness| hardness.is_enough))
    }
}
