//! The tokens of JSON and of programs: brackets, keys, comments, and values that are words or strings. A
//! string ends at its own quote or, unless three quotes opened it, with its line.

use super::{line::folded, line::is_spacing, prelude::*};

pub const NULLS: [&str; 5] = ["None", "null", "nan", "NaN", "nil"];
const THREES: [&str; 2] = ["\"\"\"", "'''"];

/// If more text may change a token, the error is what would end it, which is empty for any character.
pub type Awaiting<T> = Result<T, &'static str>;

pub enum Token<'t> {
    /// A bracket, a comma or a space.
    Mark(char),
    /// A word or string before `:` or `=`.
    Key(Cow<'t, str>),
    /// A word or string, and how many quotes stand before it.
    Value(Cow<'t, str>, usize),
    /// A comment, or the name of a function or a type.
    Remark,
}

/// Whether a line starts a list, as opposed to having brackets in a title, round pencil marks or
/// round a block of code.
pub fn opens_list(line: &str) -> bool {
    let is_numeral = |symbol| matches!(symbol, '0'..='9' | '.' | '-');
    let is_value = |word: &str| word.chars().all(is_numeral) || NULLS.contains(&word);
    line.match_indices(['[', '{', '(']).any(|(index, opener)| {
        // So many characters after a bracket show what it is.
        let rest = line[index + 1..line.len().min(index + 40)].trim();
        let words = rest.split([' ', ',', '\t']).filter(|word| !word.is_empty());
        let (mut values, before) = (words.map(is_value), line[..index].trim_end());
        let is_code = || before.ends_with(char::is_alphabetic) && !before.contains(']');
        match (opener, rest.chars().next(), values.next(), values.next()) {
            ("(", None | Some('"' | '\''), ..) => false,
            ("{", None, ..) => !before.ends_with(')') && !is_code(),
            (_, None | Some('[' | '{' | '(' | '"' | '\''), ..) => true,
            (.., Some(true), second) => second.unwrap_or(rest.ends_with(',')),
            _ => matches!(rest.get(..2), Some("np" | "% " | "# " | "//")),
        }
    })
}

/// The first token of some text, and its length. `previous` started the last token that was no space.
/// Outside all brackets a quote opens no string, since it may enclose the list, as in a field of a table.
pub fn first(text: &str, previous: char, is_in_list: bool) -> Awaiting<(Token<'_>, usize)> {
    let opener = text.chars().next().ok_or("")?;
    let (symbol, length) = (folded(opener), opener.len_utf8());
    let until = |closer: &'static str| text[2..].find(closer).map(|at| at + 2).ok_or(closer);
    let is_mark = |mark| is_spacing(mark) || matches!(mark, '(' | ')' | '[' | ']' | '{' | '}');
    // After a name, `//` and `%` are arithmetic.
    let is_slashed = text.starts_with("//") && !previous.is_alphabetic();
    let is_comment = symbol == '#' || is_slashed || symbol == '%' && ",[|".contains(previous);
    let (value, quotes, end) = if is_comment {
        return Ok((Token::Remark, text.find('\n').ok_or("\n")?));
    } else if text.starts_with("/*") {
        return Ok((Token::Remark, until("*/")? + 2));
    } else if is_in_list && let Some(three) = THREES.iter().find(|it| text.starts_with(*it)) {
        until(three).map(|end| (text.get(3..end).unwrap_or("").into(), 3, end + 3))?
    } else if is_in_list && matches!(symbol, '"' | '\'') {
        quoted(&text[length..], opener).map(|(string, rest)| (string, 1, text.len() - rest))?
    } else if is_mark(symbol) {
        return Ok((Token::Mark(symbol), length));
    } else {
        // An apostrophe within a word, as in `it's`, opens nothing, but `u'…'` does.
        let is_prefix = text.get(1..2) == Some("'");
        let is_end = |mark| is_mark(folded(mark)) && (mark != '\'' || is_prefix);
        let end = text.find(is_end).ok_or("")?;
        let is_called = text[end..].starts_with(['(', '[', '{', '!', '"', '\'']);
        if is_called && end < 16 && symbol.is_alphabetic() {
            return Ok((Token::Remark, end));
        }
        (text[..end].into(), 0, end)
    };
    match text[end..].trim_start().chars().next().map(folded) {
        None if is_in_list => Err(""),
        Some(':' | '=') => Ok((Token::Key(value), end)),
        _ => Ok((Token::Value(value, quotes), end)),
    }
}

/// The string after an opening quote, and the length of what follows. If that is a word processor's, any quote of the
/// kind ends it. An escape that is not known stays as it is written.
fn quoted(text: &str, quote: char) -> Awaiting<(Cow<'_, str>, usize)> {
    let is_closer = |mark| mark == quote || (!quote.is_ascii() && folded(mark) == folded(quote));
    let (mut string, mut rest) = (Cow::from(""), text);
    loop {
        let end = rest.find(|mark| mark == '\\' || mark == '\n' || is_closer(mark));
        let (before, after) = rest.split_at(end.ok_or("")?);
        string += before;
        let Some(escaped) = after.strip_prefix('\\') else {
            return Ok((string, after.strip_prefix(is_closer).unwrap_or(after).len()));
        };
        let (symbol, length) = escape(escaped).unwrap_or(('\\', 0));
        string.to_mut().push(symbol);
        rest = &escaped[length..];
    }
}

/// The character that the text after a backslash stands for, and the length of that text.
fn escape(text: &str) -> Option<(char, usize)> {
    let hex = |start: usize, end| u32::from_str_radix(text.get(start..end)?, 16).ok();
    let (code, length) = match (text.chars().next()?, hex(1, 5)) {
        (symbol @ ('\\' | '/' | '"' | '\''), _) => (symbol.into(), 1),
        ('u', Some(top @ 0xd800..0xdc00)) => (0x10000 + top % 1024 * 1024 + hex(7, 11)? % 1024, 11),
        ('u', code) => (code?, 5),
        ('x', _) => (hex(1, 3)?, 3),
        (letter, _) => (b"\n\r\t"["nrt".find(letter)?].into(), 1),
    };
    Some((char::from_u32(code)?, length))
}
