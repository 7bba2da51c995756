//! Judging working a step at a time. The values that are *available* are the numbers dealt and the
//! results so far, each with the expression that made it. A step uses some up, and adds its own.

use super::layout::{self, numbering};
use super::reading::{Available, Reader, Reading};
use super::{CheckError, WorkingFault, answer, term::Term};
use crate::arithmetic::expr::{Unary, are_equal, rational};
use crate::arithmetic::{Expr, ParseError, Problem};
use crate::interrupt::Stop;
use crate::response::{after_label, is_fence};
use crate::sort::SharedSort;
use alloc::{boxed::Box, vec, vec::Vec};

use core::ops::Range;

impl Problem {
    /// Judges working such as `75 x 8 = 600, 600 + 25 = 625`, and returns the expression that it builds.
    ///
    /// Steps stand on lines of their own, or between commas or semicolons. Each is written as for
    /// [`check`](Problem::check), of numbers dealt and of earlier results, and may have several
    /// operators. A value may be an exact decimal such as `2.5`, or have a separator of thousands where
    /// that cannot be a list. A step may be numbered, and end in `(left: 3 8/3)`, which must be true. The last step must
    /// make the target. An `Answer:` line after it must be right too. It reads what [`Expr::steps`] prints,
    /// as far as the values fit 64 bits.
    ///
    /// ```
    /// use puzzlery::arithmetic::{Problem, Rules};
    ///
    /// let problem = Problem::new(&[3, 8, 25, 75], 625)?.with_rules(Rules::COUNTDOWN);
    /// assert_eq!(problem.check_steps("75 x 8 = 600, 600 + 25 = 625")?.to_string(), "75 * 8 + 25");
    /// let fault = problem.check_steps("75 x 8 = 600, 600 + 26 = 626").unwrap_err();
    /// assert_eq!(fault.to_string(), "step 2, `600 + 26 = 626`: 26 is not available");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`CheckError::BadStep`] for the first step that is wrong. If none is, then numbers that are left
    /// over, or a value that is not the target, as for `check`.
    pub fn check_steps(&self, working: &str) -> Result<Expr, CheckError> {
        answer::check_length(working.len(), self.numbers().len())?;
        // A comma is a separator of thousands only if the working cannot be a list at that place.
        let as_list = self.check_each(working, layout::steps(working, false));
        as_list.or_else(|_| self.check_each(working, layout::steps(working, true)))
    }

    fn check_each(&self, working: &str, steps: Vec<Range<usize>>) -> Result<Expr, CheckError> {
        let dealt = |&number: &i64| (rational(number), Expr::Number(number));
        let mut sheet = Sheet {
            text: working,
            problem: self,
            reader: Reader::new(self),
            readings: vec![self.numbers().iter().map(dealt).collect()],
            nodes: 0,
        };
        let (mut number, mut answers) = (0, Vec::new());
        for step in steps {
            let written = &working[step.clone()];
            if let Some(rest) = after_label(written) {
                // It may also just repeat the target.
                let is_target =
                    rest.trim().replace(',', "").trim_end_matches('.').parse() == Ok(self.target());
                answers.extend((!is_target).then_some(step.end - rest.len()..step.end));
            } else if !written.eq_ignore_ascii_case("steps:") && !is_fence(written) {
                number += 1;
                let blame = |fault| CheckError::BadStep {
                    number,
                    written: written.into(),
                    fault: Box::new(fault),
                };
                sheet.take(step).map_err(blame)?;
            }
        }
        let judge = |mut available: Available| {
            let last = available.pop().filter(|_| number > 0);
            let (_, last) = last.ok_or(ParseError::UnexpectedEnd {
                offset: working.len(),
            })?;
            self.rules()
                .judge(self.numbers(), self.target(), last, Vec::new())
        };
        let verdicts = sheet.readings.into_iter().map(judge);
        let expr = verdicts
            .min_by_key(Result::is_err)
            .expect("a sheet has a reading")?;
        for answer in answers {
            self.rules().check_part(
                self.numbers(),
                self.target(),
                working,
                answer,
                &Stop::never(),
            )?;
        }
        Ok(expr)
    }
}

struct Sheet<'a> {
    text: &'a str,
    problem: &'a Problem,
    reader: Reader<'a>,
    /// What is available, by each way to understand the steps so far. There is at least one.
    readings: Vec<Available>,
    /// In all the steps so far, which bounds the depth of any expression.
    nodes: usize,
}

impl Sheet<'_> {
    fn take(&mut self, step: Range<usize>) -> Result<(), WorkingFault> {
        let (text, start) = (self.text, step.start + numbering(&self.text[step.clone()]));
        let rules = self.problem.rules();
        let list = text[start..step.end]
            .to_ascii_lowercase()
            .rfind("(left")
            .map(|at| start + at);
        let sides = answer::sides(
            text,
            start..list.unwrap_or(step.end),
            rules,
            self.problem.target(),
        );
        let mut sides: Vec<_> = sides
            .into_iter()
            .map(|side| Term::parse(text, side, rules))
            .collect::<Result<_, _>>()?;
        let is_worked = |term: &Term| !matches!(term, Term::Value(_) | Term::Unary(Unary::Neg, _));
        let is_reversed =
            matches!(&sides[..], [(Term::Value(_), _), (second, _), ..] if is_worked(second));
        let (written, nodes) = sides.remove(usize::from(is_reversed));
        self.nodes += nodes;
        if self.nodes > Expr::MAX_DEPTH {
            return Err(ParseError::TooDeep { offset: start }.into());
        }

        let mut readings = self.reader.steps(&written, &self.readings)?;
        let first = readings[0].value.clone();
        let claims = Vec::from_iter(sides.iter().map(|(claim, _)| claim.value()));
        readings.retain(|reading| {
            claims
                .iter()
                .all(|claim| claim.iter().any(|claim| are_equal(claim, &reading.value)))
        });
        if readings.is_empty() {
            return Err(WorkingFault::WrongResult(first));
        } else if !rules.tell_equal_values_apart() {
            readings.truncate(1);
        }
        self.readings = readings.into_iter().map(Reading::into_available).collect();
        list.map_or(Ok(()), |at| {
            self.keep_as_listed(at + "(left".len()..step.end)
        })
    }

    fn keep_as_listed(&mut self, list: Range<usize>) -> Result<(), WorkingFault> {
        let mut fault = None;
        for available in core::mem::take(&mut self.readings) {
            match self.check_list(&available, list.clone()) {
                Ok(()) => self.readings.push(available),
                Err(own) => _ = fault.get_or_insert(own),
            }
        }
        fault
            .filter(|_| self.readings.is_empty())
            .map_or(Ok(()), Err)
    }

    /// A comma parts two values, unless only a separator of thousands gives the list its true length.
    fn check_list(&self, available: &Available, list: Range<usize>) -> Result<(), WorkingFault> {
        let mut left = Vec::from_iter(available.iter().map(|(value, _)| value.clone()));
        left.sort_shared();
        let (mut items, mut listed) = (layout::items(self.text, list.clone(), false), Vec::new());
        if items.len() > left.len() {
            items = layout::items(self.text, list, true);
        }
        for item in &items {
            listed.extend(
                Term::parse(self.text, item.clone(), self.problem.rules())?
                    .0
                    .value(),
            );
        }
        listed.sort_shared();
        let are_same = listed
            .iter()
            .zip(&left)
            .all(|(one, other)| are_equal(one, other));
        match are_same && [items.len(), listed.len()] == [left.len(); 2] {
            true => Ok(()),
            false => Err(WorkingFault::WrongLeft(left)),
        }
    }
}
