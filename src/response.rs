//! The final answer in a model's whole response, for any kind of puzzle.
//!
//! It is found by its place and its look, never by whether it is right. So a response has one answer,
//! however many it offers. The time is linear in the length of the text.

/// The names of the tags round a model's thoughts.
const THOUGHTS: [&str; 2] = ["think", "thinking"];
const OPEN: &str = "<answer>";
const CLOSE: &str = "</answer>";
const WORDS: [&str; 2] = ["answer", "答案"];
const BOXED: &str = r"\boxed{";
/// Lines that only open or close a block of code or mathematics.
const FENCES: [&str; 6] = ["", "```", "$$", "$", r"\[", r"\]"];
/// What may trail an answer, besides any token between `<|` and `|>`.
#[rustfmt::skip]
const TRAILERS: [&str; 10] = [
    "</s>", "<eos>", "<pad>", "<end_of_turn>", "\u{feff}", "✅", "✔", "✓", "🎉", "\u{fe0f}",
];
/// An answer with no marker counts only if no more lines than this follow it.
const MOST_REMARKS: usize = 3;
/// What a pair of tags holds where it is only spoken of, as in a prompt.
const PLACEHOLDERS: [&str; 5] = ["", "and", "...", "…", "和"];
/// Words that keep the clause which they stand in from giving an answer. The `t` is that of `n't`.
#[rustfmt::skip]
const HEDGES: [&str; 20] = [
    "not", "t", "if", "whether", "or", "otherwise", "maybe", "perhaps", "doubt", "false", "wrong", "incorrect",
    "try", "不是", "不认为", "不确定", "或", "如果", "也许", "错误",
];
/// Words that take back an answer before them.
#[rustfmt::skip]
const RETRACTIONS: [&str; 12] = [
    "wrong", "incorrect", "mistake", "oops", "fails", "instead", "actually", "corrected", "correction", "try",
    "不对", "错了",
];
/// Words that make `the answer:` the start of a check, and no label.
const CHECKS: [&str; 6] = [
    "check",
    "checking",
    "verify",
    "verifying",
    "explanation",
    "验证",
];

/// How the answers to one kind of puzzle look.
pub(crate) trait Form {
    /// How many of these lines an answer takes that has the first. They may run up the text or down it.
    fn height(&self, lines: &mut dyn Iterator<Item = &str>) -> usize;

    /// Whether some text is meant as an answer, and is no remark about one.
    fn is_like(&self, text: &str) -> bool;

    /// Whether some text has not even a part of an answer.
    fn is_remark(&self, text: &str) -> bool;
}

/// What shows that some text is the answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Marker<'a> {
    Tags,
    /// With the text before the box.
    Box(&'a str),
    Label,
    /// It only stands last.
    None,
}

/// The part of a response that is its answer, if it has any.
pub(crate) fn final_answer<'a>(response: &'a str, form: &dyn Form) -> (Marker<'a>, &'a str) {
    let text = trimmed(spoken(response));
    let lower = text.to_ascii_lowercase();
    // Each kind of marker is sought only after the last of the kind before, so the last of all counts.
    let (mut found, mut from) = (None, 0);
    if let Some(inside) = tagged(text, &lower, form) {
        from = offset(text, inside) + inside.len();
        found = Some((Marker::Tags, inside));
    }
    if let Some(start) = last(&text[from..], BOXED).map(|at| from + at) {
        let inside = braced(&text[start + BOXED.len()..]);
        from = start + inside.map_or(0, |inside| BOXED.len() + inside.len());
        found = Some((
            Marker::Box(&text[..start]),
            inside.unwrap_or(&text[start..]),
        ));
    }
    let marked = labelled(text, &lower, from, form).or(found);
    let (marker, answer) = marked.unwrap_or_else(|| (Marker::None, ending(text, form)));
    (marker, bare(answer))
}

/// What the last tags hold, or the rest of the text if they never close. Tags that are only spoken of do not count.
fn tagged<'a>(text: &'a str, lower: &str, form: &dyn Form) -> Option<&'a str> {
    let (mut end, is_closed) = (text.len(), lower.contains(CLOSE));
    loop {
        let open = last(&lower[..end], OPEN)?;
        let rest = &text[open + OPEN.len()..end];
        let close = is_closed.then(|| lower[open + OPEN.len()..end].find(CLOSE));
        let is_begun = || {
            rest.trim_start().starts_with(char::is_numeric)
                || !form.is_remark(answer_among(rest, rest.split('\n'), form))
        };
        match close.flatten().map(|length| &rest[..length]) {
            Some(inside) if !PLACEHOLDERS.contains(&inside.trim_matches([' ', '`'])) => {
                return Some(inside);
            }
            None if end == text.len() && is_begun() => return Some(rest),
            _ => end = open,
        }
    }
}

/// Where a part of some text starts in it.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// `rfind`, but many times quicker where there is no match.
fn last(text: &str, part: &str) -> Option<usize> {
    text.contains(part).then(|| text.rfind(part))?
}

/// What follows the last thought that ends, up to any that never does.
fn spoken(response: &str) -> &str {
    let (mut start, mut unclosed) = (0, [None; THOUGHTS.len()]);
    for (at, _) in response.match_indices('<') {
        let tag = &response[at + 1..];
        let name = tag.strip_prefix('/').unwrap_or(tag);
        for (thought, opened) in THOUGHTS.iter().zip(&mut unclosed) {
            match without(name, thought).filter(|rest| rest.starts_with(['>', ' ', '\n'])) {
                Some(_) if name.len() == tag.len() => *opened = opened.or(Some(at)),
                Some(rest) if rest.starts_with('>') => {
                    (start, *opened) = (offset(response, rest) + 1, None);
                }
                _ => {}
            }
        }
    }
    let end = unclosed.into_iter().flatten().min();
    &response[start..end.unwrap_or(response.len()).max(start)]
}

/// The text up to the brace that closes one which is open.
pub(crate) fn braced(text: &str) -> Option<&str> {
    let mut depth = 1_usize;
    let length = text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        depth == 0
    });
    Some(&text[..length?])
}

/// What follows the last label. Within a sentence, the word is a label only before the like of an answer.
fn labelled<'a>(
    text: &'a str,
    lower: &str,
    from: usize,
    form: &dyn Form,
) -> Option<(Marker<'a>, &'a str)> {
    let following = |rest: &str| answer_among(text, text[offset(text, rest)..].split('\n'), form);
    let has_word = |text: &&str| WORDS.iter().any(|word| text.contains(word));
    let lines = Some(&lower[from..]).filter(has_word)?.rsplit('\n');
    let (lead, start, answer) = lines.filter(has_word).find_map(|line| {
        let line = &text[offset(lower, line)..][..line.len()];
        let found = |(lead, rest)| (lead, offset(text, rest), following(rest));
        let in_sentence = mention(line).map(found);
        let is_start = offset(text, line) > from || from == 0;
        let heading = || Some(found(("", after_heading(line).filter(|_| is_start)?)));
        (in_sentence.filter(|(.., answer)| form.is_like(bare(answer)))).or_else(heading)
    })?;
    if is_hedged(lead) {
        return Some((Marker::None, &answer[..0]));
    }
    // Unlike tags, a label does not say where its answer ends. So that may come after some prose, or be replaced.
    let is_prose = !answer.contains(char::is_numeric) && form.is_remark(answer);
    let rest = &text[if is_prose {
        start
    } else {
        offset(text, answer) + answer.len()
    }..];
    let later = (is_prose || retracts(rest)).then(|| ending(rest, form));
    Some(match later.filter(|later| !form.is_remark(later)) {
        Some(later) => (Marker::None, later),
        None => (Marker::Label, answer),
    })
}

/// The last lines or, if they are only remarks, the block of code or the paragraph just above them.
fn ending<'a>(text: &'a str, form: &dyn Form) -> &'a str {
    let last_of = |text: &'a str| answer_among(text, text.rsplit('\n'), form);
    let are_remarks = |text: &str| {
        text.lines().filter(|line| !is_fence(line)).count() <= MOST_REMARKS
            && !retracts(text)
            && !has_any(text, &["wait"])
    };
    let block = || {
        let mut parts = text.rsplit("```");
        let (remarks, block, _) = (parts.next()?, parts.next()?, parts.next()?);
        let is_closed = parts.count().is_multiple_of(2);
        let code = block
            .split_once('\n')
            .filter(|(name, _)| form.is_remark(name));
        let code = bare(code.map_or(block, |(_, code)| code));
        (is_closed && are_remarks(remarks) && form.is_like(code)).then_some(code)
    };
    let paragraph = || {
        let gaps = text.rsplit('\n').filter(|line| line.trim().is_empty());
        let parts = gaps
            .take(MOST_REMARKS)
            .map(|gap| text.split_at(offset(text, gap)));
        let parts = parts.take_while(|(_, rest)| are_remarks(rest) && form.is_remark(rest));
        parts
            .map(|(before, _)| last_of(before))
            .find(|answer| form.is_like(bare(answer)))
    };
    let last = last_of(text);
    let above = || text.contains('`').then(block).flatten().or_else(paragraph);
    (!form.is_like(last)).then(above).flatten().unwrap_or(last)
}

/// Whether some text has one of these words. Chinese has no spaces, so there a word may stand anywhere.
pub(crate) fn has_any(text: &str, words: &[&str]) -> bool {
    let is_listed = |own: &str| words.iter().any(|word| own.eq_ignore_ascii_case(word));
    text.split(|symbol: char| !symbol.is_ascii_alphabetic())
        .any(is_listed)
        || !text.is_ascii()
            && words
                .iter()
                .any(|word| !word.is_ascii() && text.contains(word))
}

/// The first word of some text, or its first two characters of Chinese.
pub(crate) fn first_word(text: &str) -> &str {
    let text = text.trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
    let end = match text.starts_with(|symbol: char| symbol.is_ascii()) {
        true => text.find(|symbol: char| !symbol.is_ascii_alphanumeric()),
        false => text.char_indices().nth(2).map(|(at, _)| at),
    };
    &text[..end.unwrap_or(text.len())]
}

/// The last sentence of some words that lead up to an answer, and its last clause.
fn last_clause(lead: &str) -> (&str, &str) {
    let lead = lead.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
    let sentence = lead
        .rsplit(['.', '!', '?', '。', '！', '？'])
        .next()
        .unwrap_or(lead);
    (
        sentence,
        sentence
            .rsplit([',', ';', '，', '；'])
            .next()
            .unwrap_or(sentence),
    )
}

/// Whether the words that lead up to an answer deny it, or offer it as one of several.
pub(crate) fn is_hedged(lead: &str) -> bool {
    let (sentence, clause) = last_clause(lead);
    has_any(clause, &HEDGES)
        || has_any(
            first_word(sentence),
            &["if", "or", "otherwise", "如果", "或"],
        )
}

/// Whether the words after an answer take it back, or go on to another.
pub(crate) fn retracts(remarks: &str) -> bool {
    has_any(remarks, &RETRACTIONS) || has_any(first_word(remarks), &["or", "maybe", "not", "或"])
}

/// The answer that has the first of these lines which says anything.
fn answer_among<'a>(
    text: &'a str,
    lines: impl Iterator<Item = &'a str> + Clone,
    form: &dyn Form,
) -> &'a str {
    let lines = lines.skip_while(|line| is_fence(line));
    let height = form.height(&mut lines.clone().map(|line| -> &str { line }));
    let spans = (lines.take(height)).map(|line| [0, line.len()].map(|by| offset(text, line) + by));
    let span = spans.reduce(|[start, end], [from, to]| [start.min(from), end.max(to)]);
    let [start, end] = span.unwrap_or([text.len(); 2]);
    &text[start..end]
}

/// An answer without a label before it, fences round it, or the end of bold type that began before it.
fn bare(answer: &str) -> &str {
    let answer = trimmed(answer);
    let first = answer.split('\n').next().unwrap_or(answer);
    let answer = &answer[after_label(first).map_or(0, |rest| offset(answer, rest))..];
    let mut said = answer.split('\n').filter(|line| !is_fence(line));
    let first = said.next().unwrap_or(&answer[..0]);
    let last = said.next_back().unwrap_or(first);
    let body = trimmed(&answer[offset(answer, first)..offset(answer, last) + last.len()]);
    let body = body.trim_start_matches(['>', '#']).trim_start();
    let unbolded = body.trim_end_matches(['.', '。']).strip_suffix("**");
    (unbolded.filter(|_| bold_marks(body) % 2 == 1)).unwrap_or(body)
}

/// How many `**` start or end bold type.
pub(crate) fn bold_marks(text: &str) -> usize {
    text.match_indices("**")
        .filter(|&(at, _)| !is_power(&text[..at], &text[at + 2..]))
        .count()
}

/// Whether a `**` stands evenly between two values, as in `2**3`, and so is no mark of bold type.
pub(crate) fn is_power(before: &str, after: &str) -> bool {
    before.ends_with(' ') == after.starts_with(' ')
        && before
            .trim_end()
            .ends_with(|last: char| last.is_numeric() || ")!".contains(last))
        && after
            .trim_start()
            .starts_with(|next: char| next.is_numeric() || "(-√s".contains(next))
}

/// Some text without white space round it, or a model's end tokens after it.
fn trimmed(text: &str) -> &str {
    let mut text =
        text.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
    loop {
        text = text.trim_end();
        let before_token = || {
            let (before, name) = text.strip_suffix('>')?.rsplit_once('<')?;
            let name = name.strip_prefix(['|', '｜'])?.strip_suffix(['|', '｜'])?;
            (!name.contains(char::is_whitespace)).then_some(before)
        };
        let before_trailer = TRAILERS.iter().find_map(|end| text.strip_suffix(end));
        match before_trailer.or_else(before_token) {
            Some(shorter) => text = shorter,
            None => return text,
        }
    }
}

pub(crate) fn is_fence(line: &str) -> bool {
    let (line, is_name) = (line.trim(), |name: &str| {
        name.bytes().all(|it| it.is_ascii_alphabetic())
    });
    FENCES.contains(&line) || line.strip_prefix("```").is_some_and(is_name)
}

/// The rest of a line after a label such as `Answer:` or `the answer is`.
pub(crate) fn after_label(line: &str) -> Option<&str> {
    let after_mention = |text| Some(mention(text).filter(|(lead, _)| !is_hedged(lead))?.1);
    after_heading(line)
        .map(|rest| after_mention(rest).unwrap_or(rest))
        .or_else(|| after_mention(line))
}

/// The rest of a line that starts with `Answer:`, in any case, and perhaps after Markdown or an emoji.
fn after_heading(line: &str) -> Option<&str> {
    let mut rest = line.trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
    for word in ["the ", "final ", "最终"] {
        rest = without(rest, word).unwrap_or(rest);
    }
    after_colon(WORDS.iter().find_map(|word| without(rest, word))?)
}

/// A line before and after its last `answer is` or `answer:`. A heading may also just end in the word.
fn mention(line: &str) -> Option<(&str, &str)> {
    let mut starts = line.bytes().enumerate().rev();
    let (lead, rest, has_verb) = starts.find_map(|(at, byte)| {
        let word = WORDS[usize::from(!byte.is_ascii())];
        let is_start = byte.eq_ignore_ascii_case(&word.as_bytes()[0]);
        let rest = without(is_start.then(|| &line[at..])?, word)?;
        let rest = rest.trim_start_matches(['*', ' ', '\r']);
        let after_verb = ["is", "是", "为"]
            .iter()
            .find_map(|verb| without(rest, verb));
        let after_word = after_colon(after_verb.unwrap_or(rest)).or(after_verb);
        let rest = after_word.or(rest.is_empty().then_some(rest))?;
        Some((&line[..at], rest, after_verb.is_some()))
    })?;
    (has_verb || !has_any(last_clause(lead).1, &CHECKS)).then_some((lead, rest))
}

fn after_colon(text: &str) -> Option<&str> {
    let rest = text
        .trim_start_matches(['*', ' '])
        .strip_prefix([':', '：'])?;
    Some(rest.strip_prefix("**").unwrap_or(rest))
}

/// The rest of some text that starts with a word, in any case.
fn without<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// The ASCII twin of a full-width form. Other characters stay as they are.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}
