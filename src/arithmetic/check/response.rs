//! Judging the final answer in a whole response.

use super::answer::{self, EQUALS};
use super::{CheckError, no_solution::is_claim};
use crate::arithmetic::expr::{Bracket, Notation, Token, rational};
use crate::arithmetic::{Expr, Problem, Rules};
use crate::interrupt::Stop;
use crate::response::{
    Form, Marker, final_answer, first_word, has_any, is_hedged, offset, retracts,
};

/// Words that are a part of a formula which they stand next to, as in `5 plus …` or `half of …`.
#[rustfmt::skip]
const OPERATIONS: [&str; 23] = [
    "plus", "minus", "times", "over", "mod", "add", "subtract", "multiply", "divide", "by", "from", "of",
    "half", "twice", "negative", "squared", "cubed", "sqrt", "cbrt", "root", "factorial", "fact", "abs",
];

impl Problem {
    /// Finds the final answer in a longer text, such as a model's response, and judges it as
    /// [`check`](Problem::check) does.
    ///
    /// That is the last of `<answer>…</answer>`, `\boxed{…}` and a label such as `Answer:` or `The answer is`.
    /// Failing those, it is an expression that ends the text, but for a few remarks. No earlier answer counts,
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
        let (mut marker, mut answer) = final_answer(response, &notation);
        // A box that only repeats the target gives no answer, so it takes the place of none.
        if let Marker::Box(before) = marker
            && boxed_value(answer) == Some(target)
            && !numbers.contains(&target)
            && formula(before, answer, notation).is_none()
            && before
                .rsplit('\n')
                .take(1)
                .all(|line| notation.is_remark(line))
        {
            let earlier = final_answer(before, &notation);
            if earlier.0 != Marker::None {
                (marker, answer) = earlier;
            }
        }
        let (answer, claim) = match marker {
            Marker::Box(before) => formula(before, answer, notation).unwrap_or((answer, target)),
            Marker::Tags => (answer, target),
            Marker::Label => (first_statement(answer, notation), target),
            Marker::None => (
                after_prose(last_statement(answer, notation), notation),
                target,
            ),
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
        let mut numbers = formula
            .map(|(token, _)| token)
            .skip_while(|&token| !token.is_number() && token != Token::Root);
        let has_operator =
            numbers.any(|token| matches!(token, Token::Operator(_) | Token::Open(_) | Token::Root));
        let before_prose = || {
            let prose = self.tokens(text).find(is_prose);
            &text[..prose.map_or(text.len(), |(_, prose)| offset(text, prose))]
        };
        has_operator && numbers.any(Token::is_number)
            || has_unary(before_prose(), *self)
            || is_claim(before_remarks(text, *self), None)
            || is_claim(last_sentence(text), None)
    }

    fn is_remark(&self, text: &str) -> bool {
        !has_operation(text, *self) && !self.is_like(text)
    }
}

/// Whether an operator has its operands anywhere in some text.
fn has_operation(text: &str, notation: Notation) -> bool {
    let mut tokens = notation
        .tokens(text)
        .map(|(token, _)| token)
        .filter(|&token| token != Token::Space);
    let mut before = [Token::End; 2];
    tokens.any(|token| {
        let [left, middle] = before;
        let ends_value = |token: Token| token.is_number() || matches!(token, Token::Close(_));
        // A factorial ends a value, as a bracket does.
        let is_factorial = token == Token::Factorial && ends_value(middle);
        before = [
            middle,
            if is_factorial {
                Token::Close(Bracket::Round)
            } else {
                token
            },
        ];
        let starts_value = token.is_number() || matches!(token, Token::Open(_) | Token::Fraction);

        // A product may have no sign, and a fraction has none.
        let is_implied = left.is_number() && matches!(middle, Token::Open(_)) && token.is_number()
            || token == Token::Fraction;
        ends_value(left) && starts_value && matches!(middle, Token::Operator(_)) || is_implied
    }) || has_unary(text, notation)
}

/// Whether some text has a root, a raised exponent, or a factorial whose value follows. A bare `24!` is mostly a cry.
fn has_unary(text: &str, notation: Notation) -> bool {
    let mut last = Token::End;
    let mut tokens = notation
        .tokens(text)
        .filter(|&(token, _)| token != Token::Space);
    tokens.any(|(token, rest)| match core::mem::replace(&mut last, token) {
        Token::Root => token.is_number() || matches!(token, Token::Open(_) | Token::Fraction),
        Token::Digit(_) | Token::Card(_) | Token::Close(_) => {
            matches!(token, Token::Superscript(_)) || rest.starts_with("! =")
        }
        _ => false,
    })
}

/// An answer without the words after it, unless they could go on with it, take it back or give another.
fn before_remarks(text: &str, notation: Notation) -> &str {
    if answer::check_length(text.len(), 0).is_err() {
        return text;
    }
    let pauses = [". ", "。", ", ", "，", " (", "（"]
        .into_iter()
        .flat_map(|pause| {
            let starts_words = move |&(at, _): &(usize, &str)| {
                let rest = &text[at + pause.len()..];
                notation.tokens(rest).take(2).any(|token| is_prose(&token))
            };
            text.match_indices(pause).find(starts_words)
        });
    let mut cuts = pauses.filter_map(|(at, pause)| {
        let (answer, rest) = (&text[..at], &text[at + pause.len()..]);
        let is_claimed = is_claim(answer, None);
        let is_whole = is_claimed
            || EQUALS.iter().any(|sign| answer.contains(sign))
            || first_word(rest) == "which"
            || pause.starts_with(['.', '。']) && !rest.contains(char::is_numeric);
        let is_remark = !has_operation(rest, notation)
            && !is_claim(last_sentence(rest), None)
            && !retracts(rest)
            && !has_any(first_word(rest), &OPERATIONS);
        (is_whole && is_remark && (is_claimed || has_operation(answer, notation))).then_some(answer)
    });
    cuts.next().unwrap_or(text)
}

fn last_sentence(text: &str) -> &str {
    let body = text.trim_end_matches(['。', ' ']);
    let after = |stop: &str| body.rfind(stop).map_or(0, |at| at + stop.len());
    &text[after(". ").max(after("。"))..]
}

/// The first formula after a label. The words before it must not have an answer of their own.
fn first_statement(text: &str, notation: Notation) -> &str {
    let text = before_remarks(text, notation);
    let formula = after_prose(text, notation);
    match notation.is_remark(&text[..offset(text, formula)]) {
        true => formula,
        false => text,
    }
}

/// The last sentence of a line that is more than a remark.
fn last_statement(text: &str, notation: Notation) -> &str {
    // The lines of a block are all one answer.
    match text.contains('\n') {
        true => text,
        false => last_sentence(before_remarks(text, notation)),
    }
}

fn boxed_value(boxed: &str) -> Option<i64> {
    answer::check_length(boxed.len(), 0).ok()?;
    answer::unwrapped(boxed).parse().ok()
}

/// In `Thus $(1 + 2) * 8 = \boxed{24}$` the box holds only the value, and the answer is the formula before it.
fn formula<'a>(before: &'a str, boxed: &str, notation: Notation) -> Option<(&'a str, i64)> {
    let value = boxed_value(boxed)?;
    let before = before.trim_end_matches([' ', '$']);
    let before = EQUALS.iter().find_map(|sign| before.strip_suffix(sign))?;
    let before = before.trim_end_matches([' ', '$']);
    let after = |opener: &str| before.rfind(opener).map_or(0, |at| at + opener.len());
    let start = ["\n", "$", r"\(", r"\["].map(after).into_iter().max()?;
    Some((after_prose(&before[start..], notation), value))
}

/// What follows the words that lead up to a formula, unless they hedge. A word that touches a bracket, as in
/// `abs(4)`, is a part of the formula.
fn after_prose(line: &str, notation: Notation) -> &str {
    let last = notation.tokens(line).filter(is_prose).last();
    let Some((_, word)) = last.filter(|_| !line.contains('\n') && !is_claim(line, None)) else {
        return line;
    };
    let mut letters = word.chars();
    letters.next();
    let rest = &line[offset(line, letters.as_str())..];
    let rest = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let words = &line[..offset(line, rest)];
    let last_word = &words[words.trim_end_matches(char::is_alphabetic).len()..];
    let is_apart = !word.starts_with(|letter: char| letter.is_ascii()) || rest.starts_with(' ');
    let pause = |mark: &str| Some(rest.rfind(mark)? + mark.len());
    let pause = [", ", ": ", ":** ", "，", "："]
        .map(pause)
        .into_iter()
        .max()
        .flatten();
    let formula = match pause {
        Some(end) if !has_operation(&rest[..end], notation) => &rest[end..],
        None if is_apart && !has_any(last_word, &OPERATIONS) => rest,
        _ => return line,
    };
    // A lone number only repeats the target, or belongs to the words.
    match is_hedged(&line[..offset(line, formula)]) || !has_operation(formula, notation) {
        true => line,
        false => formula,
    }
}

/// Whether a token is a letter that no expression has.
fn is_prose(&(token, text): &(Token, &str)) -> bool {
    token == Token::Unknown && text.starts_with(char::is_alphabetic)
}
