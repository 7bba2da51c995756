//! Links as they are passed round, and payloads that are damaged or too large.

use super::*;

/// A puzzle, and a payload for it that has both `+` and `/`.
fn sample() -> (Puzzle, String) {
    let titled = |number| {
        json_with(
            9,
            json!({ "title": format!("№ {number} 🧩"), "antiking": true }),
        )
    };
    let mut samples = (0..)
        .map(titled)
        .map(|json| (json.parse().unwrap(), lz_str::compress_to_base64(&json)));
    samples
        .find(|(_, payload)| payload.contains('+') && payload.contains('/'))
        .unwrap()
}

#[test]
fn every_form_of_link_gives_the_puzzle() {
    let (puzzle, payload) = sample();
    let escaped = payload
        .replace('+', "%2B")
        .replace('/', "%2F")
        .replace('=', "%3D");
    let (first, rest) = payload.split_at(60);
    for payload in [
        &payload,
        &escaped,
        payload.trim_end_matches('='),
        &payload.replace('+', " "),
        &format!("{first}\r\n{rest}"),
        &format!("{first}\n    {rest}"),
    ] {
        for link in [
            format!("\u{feff} {payload}\n"),
            format!("https://www.f-puzzles.com/?load={payload}"),
            format!("<https://sudokupad.app/fpuzzles{payload}>"),
            format!("Try [this](https://sudokupad.app/fpuzzles{payload})."),
            format!("f-puzzles.com/?load={payload}&solve=1"),
            format!("https://sudokupad.app/fpuzzles{payload}?setting-nogrid=1"),
            format!("sudokupad.app/sudoku/fpuz{payload}#top"),
            format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}"),
        ] {
            assert_eq!(link.parse().as_ref(), Ok(&puzzle), "{link}");
        }
    }
}

#[test]
fn what_is_no_puzzle_is_told_apart() {
    let (_, payload) = sample();
    let maker =
        lz_str::compress_to_encoded_uri_component(r#"{"formatVersion": "1.5.0", "puzzle": {}}"#);
    for (text, expected) in [
        ("https://sudokupad.app/abc123".into(), "short id"),
        ("https://f-puzzles.com/?id=abc123".into(), "short id"),
        (
            format!("https://sudokupad.app/scl{payload}"),
            "own scl format",
        ),
        (
            format!("https://sudokumaker.app/?puzzle={maker}"),
            "SudokuMaker",
        ),
        (maker, "SudokuMaker"),
        (payload[..payload.len() / 2].into(), "cut short"),
        (payload.replace('+', "*"), "damaged"),
        ("{\"size\": 9}".into(), "no grid"),
        (format!("{{\"grid\": {}", "[".repeat(100_000)), "malformed"),
        (String::new(), "not f-puzzles"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert!(
            matches!(&error, Error::NotAPuzzle(why) if why.contains(expected)),
            "{error}"
        );
    }
}

#[test]
fn a_payload_may_swell_to_one_mebibyte() {
    let padded = |length: usize| {
        let bare = json_with(4, json!({ "ruleset": "" })).len();
        lz_str::compress_to_base64(&json_with(
            4,
            json!({ "ruleset": "a".repeat(length - bare) }),
        ))
    };
    assert!(padded(1 << 20).len() < 5000 && padded(1 << 20).parse::<Puzzle>().is_ok());
    assert_eq!(
        padded((1 << 20) + 1).parse::<Puzzle>(),
        Err(Error::TooLarge)
    );
    assert_eq!(
        json_with(4, json!({ "title": "a".repeat(1 << 20) })).parse::<Puzzle>(),
        Err(Error::TooLarge)
    );
}

#[test]
fn collapsed_slashes_are_put_back() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut most_lost = 0;
    for length in (0..300).map(|step| 10 * step) {
        let prose = String::from_iter((0..length).map(|_| rng.alphanumeric()));
        // These characters are mostly ones in binary, and so is a slash.
        let title = String::from_iter((0..length % 7).map(|_| rng.char('\u{ffe0}'..'\u{fff0}')));
        let json = json_with(9, json!({ "author": title, "ruleset": prose }));
        let mut link = format!(
            "https://sudokupad.app/fpuzzles{}",
            lz_str::compress_to_base64(&json)
        );
        let whole = link.len();
        while link.contains("//") {
            link = link.replace("//", "/");
        }
        most_lost = most_lost.max(whole - link.len() - 1);
        assert_eq!(link.parse::<Puzzle>(), json.parse(), "{link}");
    }
    assert!(most_lost >= 3);
}
