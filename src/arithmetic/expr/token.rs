//! Text to tokens. The two notations differ in spelling here, and share the parser's grammar.
//!
//! Nothing but spacing is skipped: whatever is not understood becomes [`Token::Unknown`].

use super::Op;
use crate::arithmetic::Rules;
use crate::response::{is_power, narrow};

/// Longer words come first. A bare `除` divides the other way round, or is a slip, so it is not here.
#[rustfmt::skip]
const WORDS: [(&str, Op); 10] = [
    ("加上", Op::Add), ("加", Op::Add), ("减去", Op::Sub), ("减", Op::Sub),
    ("減去", Op::Sub), ("減", Op::Sub), ("乘以", Op::Mul), ("乘上", Op::Mul), ("乘", Op::Mul), ("除以", Op::Div),
];
/// The commands of LaTeX that only set the look of what is in their braces.
pub(in crate::arithmetic) const STYLES: [&str; 6] =
    ["boxed", "text", "textbf", "texttt", "mathrm", "mathbf"];

/// Which spellings are understood.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::arithmetic) enum Notation {
    /// What `Display` writes, and the other spellings of powers and roots.
    Plain,
    /// Also Unicode and LaTeX, as people write them.
    Written,
    /// Also the letters of the ace and the face cards.
    Cards,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::arithmetic) enum Bracket {
    Round,
    Square,
    Curly,
    /// `\{` and `\}`, which LaTeX shows, unlike bare braces.
    Escaped,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::arithmetic) enum Token {
    Digit(u8),
    Card(u8),
    /// A raised digit, as in `5²`.
    Superscript(u8),
    SuperscriptMinus,
    Operator(Op),
    Factorial,
    Root,
    Open(Bracket),
    Close(Bracket),
    Fraction,
    Space,
    Unknown,
    End,
}

pub(super) const MINUS: Token = Token::Operator(Op::Sub);

impl Token {
    /// Whether it is an operator that follows its operand.
    pub(in crate::arithmetic) fn is_postfix(self) -> bool {
        matches!(
            self,
            Token::Factorial | Token::Superscript(_) | Token::SuperscriptMinus
        )
    }

    pub(in crate::arithmetic) fn is_number(self) -> bool {
        matches!(self, Token::Digit(_) | Token::Card(_))
    }
}

impl Notation {
    /// That of an answer.
    pub(in crate::arithmetic) fn of(rules: Rules) -> Notation {
        match rules.face_cards {
            true => Notation::Cards,
            false => Notation::Written,
        }
    }

    /// Each token of some prose, with the text that starts there.
    pub(in crate::arithmetic) fn tokens(self, text: &str) -> impl Iterator<Item = (Token, &str)> {
        let mut at = 0;
        core::iter::from_fn(move || {
            let (before, rest) = text.split_at(at);
            let (token, length) = match rest.strip_prefix("**") {
                Some(after) if !is_power(before, after) => (Token::Operator(Op::Mul), 1),
                _ => self.token(rest),
            };
            at += length;
            (token != Token::End).then_some((token, rest))
        })
    }

    /// The token that `text` starts with, and its length in bytes.
    #[inline]
    pub(super) fn token(self, text: &str) -> (Token, usize) {
        match text.as_bytes() {
            // These make up most of any expression, and are the same in every notation.
            [b' ', ..] => (Token::Space, 1),
            [digit @ b'0'..=b'9', ..] => (Token::Digit(digit - b'0'), 1),
            _ => self.symbol(text),
        }
    }

    fn symbol(self, text: &str) -> (Token, usize) {
        let Some(first) = text.chars().next() else {
            return (Token::End, 0);
        };
        let is_next = |word: &str| {
            text.get(..word.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        match (self, first) {
            (_, '*') if is_next("**") => (Token::Operator(Op::Pow), 2),
            (_, 's' | 'S') if is_next("sqrt") => (Token::Root, 4),
            // `\sqrt[3]` is another root.
            (_, '\\') if is_next(r"\sqrt") && !text[5..].trim_start().starts_with('[') => {
                (Token::Root, 5)
            }
            (Notation::Plain, _) => (plain(first), first.len_utf8()),
            (_, '\\') => {
                let (token, length) = command(&text[1..]);
                (token, 1 + length)
            }
            (_, '根') if is_next("根号") || is_next("根號") => (Token::Root, "根号".len()),
            (_, '一'..='鿿') => {
                let word = WORDS.iter().find(|(word, _)| text.starts_with(word));
                word.map_or((Token::Unknown, first.len_utf8()), |&(word, op)| {
                    (Token::Operator(op), word.len())
                })
            }
            (Notation::Written, _) => (written(first), first.len_utf8()),
            (Notation::Cards, _) => (
                card(first).map_or(written(first), Token::Card),
                first.len_utf8(),
            ),
        }
    }
}

fn plain(character: char) -> Token {
    match character {
        '0'..='9' => Token::Digit(character as u8 - b'0'),
        '(' => Token::Open(Bracket::Round),
        ')' => Token::Close(Bracket::Round),
        '{' => Token::Open(Bracket::Curly),
        '}' => Token::Close(Bracket::Curly),
        '+' => Token::Operator(Op::Add),
        '-' => Token::Operator(Op::Sub),
        '*' => Token::Operator(Op::Mul),
        '/' => Token::Operator(Op::Div),
        '^' => Token::Operator(Op::Pow),
        '!' => Token::Factorial,
        '√' => Token::Root,
        '⁻' => Token::SuperscriptMinus,
        '¹' => Token::Superscript(1),
        '²' | '³' | '⁰' | '⁴'..='⁹' => Token::Superscript(character as u8 % 16),
        _ if character.is_whitespace() => Token::Space,
        _ => Token::Unknown,
    }
}

fn written(character: char) -> Token {
    match narrow(character) {
        '−' | '–' | '—' | '‐' | '‑' | '➖' => Token::Operator(Op::Sub),
        '×' | 'x' | 'X' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' => {
            Token::Operator(Op::Mul)
        }
        '÷' | '∕' | ':' | '➗' => Token::Operator(Op::Div),
        '➕' => Token::Operator(Op::Add),
        '[' | '【' => Token::Open(Bracket::Square),
        ']' | '】' => Token::Close(Bracket::Square),
        // LaTeX's non-breaking space, the zero-width space, a byte order mark, and the emoji variation selector.
        '~' | '\u{200b}' | '\u{feff}' | '\u{fe0f}' => Token::Space,
        other => plain(other),
    }
}

fn card(character: char) -> Option<u8> {
    match narrow(character).to_ascii_uppercase() {
        'A' => Some(1),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}

/// Reads what follows a backslash.
fn command(text: &str) -> (Token, usize) {
    let (name, rest) = split_name(text);
    let token = match name {
        "left" | "right" | "big" | "bigl" | "bigr" | "Big" | "Bigl" | "Bigr" | "bigg" | "biggl"
        | "biggr" | "Bigg" | "Biggl" | "Biggr" => {
            let bracket = rest.trim_start();
            let (token, length) = sized_bracket(bracket);
            return (token, text.len() - bracket.len() + length);
        }
        _ if STYLES.contains(&name) && rest.starts_with('{') => {
            return (Token::Open(Bracket::Curly), name.len() + 1);
        }
        _ => simple_command(name),
    };
    (token, name.len())
}

/// A command's name is a run of letters, or else one character.
fn split_name(text: &str) -> (&str, &str) {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    text.split_at(letters.max(text.chars().next().map_or(0, char::len_utf8)))
}

fn simple_command(name: &str) -> Token {
    match name {
        "times" | "cdot" | "ast" | "*" => Token::Operator(Op::Mul),
        "div" => Token::Operator(Op::Div),
        "frac" | "dfrac" | "tfrac" | "cfrac" => Token::Fraction,
        "{" | "lbrace" => Token::Open(Bracket::Escaped),
        "}" | "rbrace" => Token::Close(Bracket::Escaped),
        "lbrack" => Token::Open(Bracket::Square),
        "rbrack" => Token::Close(Bracket::Square),
        "," | ";" | ":" | "!" | " " | "quad" | "qquad" | "displaystyle" | "textstyle" => {
            Token::Space
        }
        _ => Token::Unknown,
    }
}

/// The bracket that must follow `\left` and its like.
fn sized_bracket(text: &str) -> (Token, usize) {
    let (token, length) = match text.strip_prefix('\\').map(split_name) {
        Some((name, _)) => (simple_command(name), 1 + name.len()),
        None => Notation::Written.token(text),
    };
    match token {
        Token::Open(_) | Token::Close(_) => (token, length),
        _ => (Token::Unknown, 0),
    }
}

/// Whether the comma that `after` starts with stands as a separator of thousands does, as in `23,850`.
pub(in crate::arithmetic) fn is_thousands(before: &str, after: &str) -> bool {
    let rest = before.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_lead = (1..=3).contains(&(before.len() - rest.len())) && !rest.ends_with('.');
    let digits = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count();
    is_lead && after.strip_prefix(',').map(digits) == Some(3)
}
