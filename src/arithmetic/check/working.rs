//! Judging working a step at a time. The values that are *available* are the numbers dealt and the
//! results so far, each with the expression that made it. A step uses some up, and adds its own.

use super::answer::{self, trim};
use super::response::{after_label, is_fence};
use super::{CheckError, WorkingFault};
use crate::arithmetic::expr::{Node, are_equal, rational};
use crate::arithmetic::{Expr, Op, ParseError, Problem, Rational, Rules};
use crate::sort::SharedSort;
use alloc::{boxed::Box, vec, vec::Vec};
use core::convert::Infallible;
use core::ops::Range;

/// No step of eight values has more, even if each is a negated fraction.
const MOST_NODES: usize = 40;

type Available = Vec<(Rational, Expr)>;

impl Problem {
    /// Judges working such as `75 x 8 = 600, 600 + 25 = 625`, and returns the expression that it builds.
    ///
    /// Steps stand on lines of their own, or between commas or semicolons. Each is written as for
    /// [`check`](Problem::check), of numbers dealt and of earlier results, and may have several
    /// operators. It may be numbered, and end in `(left: 3 8/3)`, which must be true. The last step must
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
        let dealt = |&number: &i64| (rational(number), Expr::Number(number));
        let mut sheet = Sheet {
            text: working,
            rules: self.rules(),
            available: self.numbers().iter().map(dealt).collect(),
            nodes: 0,
        };
        let (mut number, mut answers) = (0, Vec::new());
        for step in steps(working) {
            let written = &working[step.clone()];
            if let Some(rest) = after_label(written) {
                // It may also just repeat the target.
                let is_target = rest.trim().trim_end_matches('.').parse() == Ok(self.target());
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
        let offset = working.len();
        let last = sheet.available.pop().filter(|_| number > 0);
        let (_, last) = last.ok_or(ParseError::UnexpectedEnd { offset })?;
        let expr = self
            .rules()
            .judge(self.numbers(), self.target(), last, Vec::new())?;
        for answer in answers {
            self.rules()
                .check_part(self.numbers(), self.target(), working, answer)?;
        }
        Ok(expr)
    }
}

/// The text of each step. A comma within brackets, or after a backslash, separates none.
fn steps(text: &str) -> Vec<Range<usize>> {
    let (mut steps, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, symbol) in text.char_indices().chain([(text.len(), '\n')]) {
        match symbol {
            '(' | '（' => depth += 1,
            ')' | '）' => depth = depth.saturating_sub(1),
            ',' | ';' | '，' | '；' if depth > 0 || text[..at].ends_with('\\') => {}
            ',' | ';' | '，' | '；' | '\n' | '\r' => {
                steps.extend(Some(trim(text, start..at)).filter(|step| !step.is_empty()));
                (start, depth) = (at + symbol.len_utf8(), 0);
            }
            _ => {}
        }
    }
    steps
}

/// The length of a leading bullet, `1.`, `1)` or `Step 1:`. After a bare number, `:` would be a division.
fn numbering(step: &str) -> usize {
    if let Some(bullet) = ["- ", "* ", "• "]
        .iter()
        .find(|&bullet| step.starts_with(bullet))
    {
        return bullet.len();
    }
    let named = step
        .strip_prefix("Step")
        .or(step.strip_prefix("step"))
        .map(str::trim_start);
    let number = named.unwrap_or(step);
    let rest = number.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let ends: &[&str] = if named.is_some() {
        &[":", ".", ")"]
    } else {
        &[". ", ") "]
    };
    let after = ends
        .iter()
        .find_map(|end| rest.strip_prefix(end))
        .filter(|_| rest.len() < number.len());
    after.map_or(0, |after| step.len() - after.len())
}

struct Sheet<'a> {
    text: &'a str,
    rules: Rules,
    /// The latest result is last.
    available: Available,
    /// In all the steps so far, which bounds the depth of any expression.
    nodes: usize,
}

/// One way to understand a step, or a part of one.
struct Reading {
    value: Rational,
    expr: Expr,
    left: Available,
}

impl Sheet<'_> {
    fn take(&mut self, step: Range<usize>) -> Result<(), WorkingFault> {
        let (text, start) = (self.text, step.start + numbering(&self.text[step.clone()]));
        let list = text[step.clone()]
            .to_ascii_lowercase()
            .rfind("(left")
            .map(|at| step.start + at)
            .filter(|&at| at >= start);
        let mut sides = answer::sides(text, start..list.unwrap_or(step.end), self.rules)?;
        let is_reversed = matches!(sides[..], [Expr::Number(_), Expr::Binary(..), ..]);
        let written = sides.remove(usize::from(is_reversed));
        let mut nodes = 0;
        let Ok(()) = written.try_fold::<(), Infallible>(|_, _| {
            nodes += 1;
            Ok(())
        });
        self.nodes += nodes;
        if nodes > MOST_NODES || self.nodes > Expr::MAX_DEPTH {
            return Err(ParseError::TooDeep { offset: start }.into());
        }

        let mut fault = None;
        let mut readings = self.operations(&written, &self.available, &mut fault);
        readings.extend(self.leaf(&written, &self.available, &mut fault));
        let is_as_claimed =
            |reading: &Reading| sides.iter().all(|claim| claim.is_worth(&reading.value));
        let Reading { value, expr, left } =
            match (readings.iter().position(is_as_claimed), readings.first()) {
                (Some(index), _) => readings.swap_remove(index),
                (None, Some(first)) => return Err(WorkingFault::WrongResult(first.value.clone())),
                (None, None) => return Err(fault.expect("a step without a reading has a fault")),
            };
        self.available = left;
        self.available.push((value, expr));
        list.map_or(Ok(()), |at| self.check_list(at + "(left".len()..step.end))
    }

    fn check_list(&self, list: Range<usize>) -> Result<(), WorkingFault> {
        let (mut listed, mut start) = (Vec::new(), list.start);
        let is_gap = |symbol: char| symbol.is_whitespace() || ",，:：()。.".contains(symbol);
        for piece in self.text[list].split_inclusive(is_gap) {
            let item = start..start + piece.trim_end_matches(is_gap).len();
            if !item.is_empty() {
                listed.push(answer::parse(self.text, item, self.rules)?.eval());
            }
            start += piece.len();
        }
        let mut left = Vec::from_iter(self.available.iter().map(|(value, _)| value.clone()));
        left.sort_shared();
        let is_listed = |value: &Rational| {
            let equals = |own: &&Rational| are_equal(own, value);
            listed.iter().flatten().filter(equals).count() == left.iter().filter(equals).count()
        };
        match listed.len() == left.len() && left.iter().all(is_listed) {
            true => Ok(()),
            false => Err(WorkingFault::WrongLeft(left)),
        }
    }

    /// The ways to make what is written from some values. Those that take `8/3` as one value come first.
    /// Notes the first fault that is met.
    fn readings(
        &self,
        written: &Expr,
        available: &Available,
        fault: &mut Option<WorkingFault>,
    ) -> Vec<Reading> {
        let mut readings = Vec::from_iter(self.leaf(written, available, fault));
        readings.extend(self.operations(written, available, fault));
        readings
    }

    /// What is written as one available value: a number, or a fraction of two.
    fn leaf(
        &self,
        written: &Expr,
        available: &Available,
        fault: &mut Option<WorkingFault>,
    ) -> Option<Reading> {
        let value = match written {
            Expr::Number(number) => rational(*number),
            Expr::Binary(Op::Div, above, below)
                if matches!((&**above, &**below), (Expr::Number(_), Expr::Number(_))) =>
            {
                written.eval().ok().filter(|value| !value.is_integer())?
            }
            _ => return None,
        };
        // The latest of equal values is taken, so that no result is wasted.
        let Some(index) = available
            .iter()
            .rposition(|(own, _)| are_equal(own, &value))
        else {
            // A fraction may yet be a division.
            if value.is_integer() {
                fault.get_or_insert(WorkingFault::Unavailable(value));
            }
            return None;
        };
        let mut left = available.clone();
        let (value, expr) = left.remove(index);
        let legal = self
            .rules
            .check_value(&value)
            .map_err(|illegal| fault.get_or_insert(WorkingFault::Illegal(illegal)));
        legal.is_ok().then_some(Reading { value, expr, left })
    }

    /// What is written as an operation on other readings.
    fn operations(
        &self,
        written: &Expr,
        available: &Available,
        fault: &mut Option<WorkingFault>,
    ) -> Vec<Reading> {
        let shapes = match written {
            Expr::Number(number @ ..0) => {
                Vec::from_iter(number.checked_neg().map(|size| -Expr::Number(size)))
            }
            Expr::Number(_) => Vec::new(),
            // `6 * 8/3` parses as `(6 * 8) / 3`, and `6 / 1/3` likewise.
            Expr::Binary(Op::Div, product, below) => match &**product {
                Expr::Binary(op @ (Op::Mul | Op::Div), left, above) => {
                    let fraction = (**above).clone() / (**below).clone();
                    match self.leaf(&fraction, available, &mut None) {
                        Some(_) => vec![op.join((**left).clone(), fraction), written.clone()],
                        None => vec![written.clone()],
                    }
                }
                _ => vec![written.clone()],
            },
            _ => vec![written.clone()],
        };
        let mut readings = Vec::new();
        for shape in &shapes {
            let mut steps = Vec::new();
            match shape {
                Expr::Neg(operand) => {
                    let operands = self.readings(operand, available, fault).into_iter();
                    steps.extend(operands.map(|own| (Node::Neg(own.value), -own.expr, own.left)));
                }
                Expr::Binary(op, left, right) => {
                    for first in self.readings(left, available, fault) {
                        let seconds = self.readings(right, &first.left, fault).into_iter();
                        steps.extend(seconds.map(|second| {
                            (
                                Node::Binary(*op, first.value.clone(), second.value),
                                op.join(first.expr.clone(), second.expr),
                                second.left,
                            )
                        }));
                    }
                }
                Expr::Number(_) => {}
            }
            for (node, expr, left) in steps {
                match self.rules.legal_value(node) {
                    Ok(value) => readings.push(Reading { value, expr, left }),
                    Err(illegal) => _ = fault.get_or_insert(WorkingFault::Illegal(illegal)),
                }
            }
        }
        readings
    }
}
