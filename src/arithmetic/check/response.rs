//! Judging the final answer in a whole response.

use super::answer::{self, EQUALS};
use super::{CheckError, no_solution::is_claim};
use crate::arithmetic::expr::{Notation, Token, rational};
use crate::arithmetic::{Expr, Problem, Rules};
use crate::interrupt::Stop;
use crate::response::{Form, Marker, final_answer, offset};

impl Problem {
    /// Finds the final answer in a longer text, such as a model's response, and judges it as
    /// [`check`](Problem::check) does.
    ///
    /// That is the last of `<answer>…</answer>`, `\boxed{…}` and a label such as `Answer:` or `The answer is`.
    /// Failing those, it is a last line or block of code that is an expression. No earlier answer counts,
    /// even if it is right, and nor does anything within or before a `<think>` block. In
    /// `… = \boxed{24}` the answer is the formula before the box. [The guide](crate::guide::training) has the details.
    ///
    /// The time is linear in the length of the text, but a claim of "no solution" is judged by solving.
    ///
    /// ```
    /// use puzzlery::arithmetic::{CheckError, Problem};
    ///
    /// let problem = Problem::new(&[1, 2, 3, 4], 24)?;
    /// assert!(problem.check_response("Try 4 * 6.\n<answer>(1 + 2 + 3) * 4</answer>").is_ok());
    /// assert!(problem.check_response("Answer: 1 * 2 * 3 * 4\nNo, wait.\nAnswer: 4 * 6").is_err());
    /// assert_eq!(problem.check_response("No solution."), Err(CheckError::NoSolutionClaimed { rightly: false }));
    /// # Ok::<(), puzzlery::arithmetic::ProblemError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`CheckError::NoAnswer`], or as for `check`. Offsets count from the start of the response.
    pub fn check_response(&self, response: &str) -> Result<Expr, CheckError> {
        (self.rules()).check_response(self.numbers(), self.target(), response)
    }

    /// [`check_response`](Problem::check_response), or [`CheckError::Interrupted`] if `stop` returns `true` first.
    ///
    /// # Errors
    ///
    /// As for `check_response`.
    pub fn check_response_until(
        &self,
        response: &str,
        stop: impl FnMut() -> bool,
    ) -> Result<Expr, CheckError> {
        let (rules, numbers, target) = (self.rules(), self.numbers(), self.target());
        Stop::when(stop, |stop| {
            rules.check_final(numbers, target, response, stop)
        })
    }
}

impl Rules {
    /// [`Problem::check_response`], for a hand of any size.
    ///
    /// # Errors
    ///
    /// As for that. With more than [`Problem::MAX_NUMBERS`], "no solution" cannot be judged, and is no answer.
    pub fn check_response(
        &self,
        numbers: &[i64],
        target: i64,
        response: &str,
    ) -> Result<Expr, CheckError> {
        self.check_final(numbers, target, response, &Stop::never())
    }

    fn check_final(
        &self,
        numbers: &[i64],
        target: i64,
        response: &str,
        stop: &Stop<'_>,
    ) -> Result<Expr, CheckError> {
        let notation = Notation::of(*self);
        let (marker, answer) = final_answer(response, &notation);
        let (answer, claim) = match marker {
            Marker::Box(before) => formula(before, answer, notation).unwrap_or((answer, target)),
            Marker::Label => (first_sentence(answer), target),
            _ => (answer, target),
        };
        let start = offset(response, answer);
        match self.check_part(numbers, target, response, start..start + answer.len(), stop) {
            Err(CheckError::Syntax(_)) if marker == Marker::None => Err(CheckError::NoAnswer),
            Ok(_) if claim != target => Err(CheckError::WrongValue {
                value: rational(target),
                target,
                false_claim: Some(claim.into()),
            }),
            verdict => verdict,
        }
    }
}

impl Form for Notation {
    fn height(&self, _: &mut dyn Iterator<Item = &str>) -> usize {
        1
    }

    /// A lone number is not: it only repeats the target.
    fn is_like(&self, text: &str) -> bool {
        let formula = self.tokens(text).take_while(|token| !is_prose(token));
        let mut numbers = formula.skip_while(|(token, _)| !token.is_number());
        let has_operator =
            numbers.any(|(token, _)| matches!(token, Token::Operator(_) | Token::Open(_)));
        has_operator && numbers.any(|(token, _)| token.is_number())
            || is_claim(first_sentence(text))
    }
}

/// An answer without any sentences after it, unless they have more numbers.
fn first_sentence(answer: &str) -> &str {
    let parts = answer.split_once(". ").or(answer.split_once('。'));
    let parts = parts.filter(|(_, rest)| !rest.contains(char::is_numeric));
    parts.map_or(answer, |(first, _)| first)
}

/// In `Thus $(1 + 2) * 8 = \boxed{24}$` the box holds only the value, and the answer is the formula before it.
fn formula<'a>(before: &'a str, boxed: &str, notation: Notation) -> Option<(&'a str, i64)> {
    answer::check_length(boxed.len(), 0).ok()?;
    let value = answer::unwrapped(boxed).parse().ok()?;
    let before = before.trim_end_matches([' ', '$']);
    let before = EQUALS.iter().find_map(|sign| before.strip_suffix(sign))?;
    let before = before.trim_end_matches([' ', '$']);
    let after = |opener: &str| before.rfind(opener).map_or(0, |at| at + opener.len());
    let start = ["\n", "$", r"\(", r"\["].map(after).into_iter().max()?;
    Some((after_prose(&before[start..], notation), value))
}

/// What follows the words that lead up to a formula. A word between two numbers, as in `5 plus 4 * 6`, or one
/// that touches a bracket, as in `sqrt(4)`, is a part of the formula.
fn after_prose(line: &str, notation: Notation) -> &str {
    let Some((_, word)) = notation.tokens(line).filter(is_prose).last() else {
        return line;
    };
    let mut letters = word.chars();
    let is_chinese = letters.next().is_some_and(|letter| !letter.is_ascii());
    let rest = letters
        .as_str()
        .trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let before = line[..offset(line, word)].trim_end_matches(char::is_alphabetic);
    let is_between = before
        .trim_end()
        .ends_with(|last: char| last.is_numeric() || last == ')');
    let pause = |mark: &str| Some(rest.rfind(mark)? + mark.len());
    match [", ", ": ", "，", "："]
        .map(pause)
        .into_iter()
        .max()
        .flatten()
    {
        Some(end) => &rest[end..],
        None if (is_chinese || rest.starts_with(' ')) && !is_between => rest,
        None => line,
    }
}

/// Whether a token is a letter that no expression has.
fn is_prose(&(token, text): &(Token, &str)) -> bool {
    token == Token::Unknown && text.starts_with(char::is_alphabetic)
}
