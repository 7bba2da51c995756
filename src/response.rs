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
/// A block of code is the answer only if no more lines than this follow it.
const MOST_REMARKS: usize = 3;

/// How the answers to one kind of puzzle look.
pub(crate) trait Form {
    /// How many of these lines an answer takes that has the first. They may run up the text or down it.
    fn height(&self, lines: &mut dyn Iterator<Item = &str>) -> usize;

    /// Whether some text is meant as an answer, and is no remark about one.
    fn is_like(&self, text: &str) -> bool;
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
    if let Some(open) = last(&lower, CLOSE).and_then(|end| lower[..end].rfind(OPEN)) {
        from = open + lower[open..].find(CLOSE).unwrap_or_default();
        found = Some((Marker::Tags, &text[open + OPEN.len()..from]));
    }
    if let Some(start) = last(&text[from..], BOXED).map(|at| from + at) {
        let inside = braced(&text[start + BOXED.len()..]);
        from = start + inside.map_or(0, |inside| BOXED.len() + inside.len());
        found = Some((
            Marker::Box(&text[..start]),
            inside.unwrap_or(&text[start..]),
        ));
    }
    let unclosed = || Some((Marker::Tags, &text[last(&lower, OPEN)? + OPEN.len()..]));
    let labelled = labelled(text, &lower, from, form).map(|answer| (Marker::Label, answer));
    let marked = labelled.or(found).or_else(unclosed);
    let (marker, answer) = marked.unwrap_or_else(|| (Marker::None, ending(text, form)));
    (marker, bare(answer))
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
fn braced(text: &str) -> Option<&str> {
    let mut depth = 1_usize;
    let length = text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        depth == 0
    });
    Some(&text[..length?])
}

/// What follows the last label. Within a sentence, the word is a label only before the like of an answer.
fn labelled<'a>(text: &'a str, lower: &str, from: usize, form: &dyn Form) -> Option<&'a str> {
    let following = |rest: &str| answer_among(text, text[offset(text, rest)..].split('\n'), form);
    let has_word = |text: &&str| WORDS.iter().any(|word| text.contains(word));
    let lines = Some(&lower[from..]).filter(has_word)?.rsplit('\n');
    lines.filter(has_word).find_map(|line| {
        let line = &text[offset(lower, line)..][..line.len()];
        let in_sentence = after_mention(line).map(following);
        let is_start = offset(text, line) > from || from == 0;
        let heading = || after_heading(line).filter(|_| is_start).map(following);
        (in_sentence.filter(|answer| form.is_like(bare(answer)))).or_else(heading)
    })
}

/// The last lines or, if they are only a remark, the block of code just above them.
fn ending<'a>(text: &'a str, form: &dyn Form) -> &'a str {
    let last = answer_among(text, text.rsplit('\n'), form);
    let block = || {
        let mut parts = text.rsplit("```");
        let (remarks, block, _) = (parts.next()?, parts.next()?, parts.next()?);
        let is_closed = parts.count().is_multiple_of(2);
        let remarks = remarks.lines().filter(|line| !is_fence(line)).count();
        let code = bare(block.split_once('\n').map_or(block, |(_, code)| code));
        (is_closed && remarks <= MOST_REMARKS && form.is_like(code)).then_some(code)
    };
    let block = text.contains('`').then(block).flatten();
    block.filter(|_| !form.is_like(last)).unwrap_or(last)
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
    let unbolded = body.trim_end_matches(['.', '。']).strip_suffix("**");
    (unbolded.filter(|_| body.matches("**").count() % 2 == 1)).unwrap_or(body)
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

/// The rest of a line after its last `answer is` or `answer:`. A heading may also just end in the word.
fn after_mention(line: &str) -> Option<&str> {
    let mut starts = line.bytes().enumerate().rev();
    starts.find_map(|(at, byte)| {
        let word = WORDS[usize::from(!byte.is_ascii())];
        let is_start = byte.eq_ignore_ascii_case(&word.as_bytes()[0]);
        let rest = without(is_start.then(|| &line[at..])?, word)?;
        let rest = rest.trim_start_matches(['*', ' ', '\r']);
        let after_verb = ["is", "是", "为"]
            .iter()
            .find_map(|verb| without(rest, verb));
        let after_word = after_colon(after_verb.unwrap_or(rest)).or(after_verb);
        after_word.or(rest.is_empty().then_some(rest))
    })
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
