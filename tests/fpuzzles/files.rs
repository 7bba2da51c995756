//! `read` and `import` keep the rules of links and of JSON.

use super::*;
use puzzlery::sudoku::constraint::AntiKnight;
use puzzlery::sudoku::{Grid, Record, Rules, import};

fn variant() -> Grid {
    let rules = Rules::jigsaw(b"aaabcabbccdbcddd").unwrap();
    let mut cells = [0; 16];
    cells[5] = 3;
    Grid::from_cells(&rules.with_constraint(AntiKnight).unwrap(), &cells).unwrap()
}

fn records(text: &str) -> Vec<Result<Record, String>> {
    let records = puzzlery::sudoku::read(text.as_bytes());
    records
        .map(|record| record.map_err(|error| error.to_string()))
        .collect()
}

/// Checks that text which holds the variant gives it, alone and among others.
fn assert_read(text: &str) {
    assert_eq!(
        import(text).map_err(|error| error.to_string()),
        Ok(variant()),
        "{text}"
    );
    let classic = ".".repeat(81);
    let found = records(&format!("{classic}\n{text}\n{text}\n{classic}\n"));
    let grids = Vec::from_iter(found.into_iter().map(|record| record.unwrap().into_grid()));
    assert_eq!(
        (grids.len(), &grids[1], &grids[2]),
        (4, &variant(), &variant()),
        "{text}"
    );
}

#[test]
fn a_link_or_its_json_is_read_with_its_rules() {
    let puzzle = Puzzle::new(&variant()).with_title("Monday");
    let (link, json) = (puzzle.to_link().unwrap(), puzzle.to_json().unwrap());
    let pretty = format!("{:#}", json.parse::<Value>().unwrap());
    for text in [
        format!("Try [this]({link}), it is good."),
        format!("7,{link},hard"),
        format!("{link}\t12 [3] 4\tA step with {{1, 2}} in it"),
        format!("{{\"id\": 7, \"url\": \"{link}\"}}"),
        format!("{{\"size\": 1, \"puzzles\": [{json}]}}"),
        link.clone(),
        json,
        pretty,
    ] {
        assert_read(&text);
    }
    assert_eq!(records(&link)[0].as_ref().unwrap().title(), Some("Monday"));
    let lines = link.as_bytes().chunks(72).map(String::from_utf8_lossy);
    let mail = String::from_iter(lines.map(|line| format!("> {line}\n")));
    assert_eq!(
        import(&format!("Ann wrote:\n{mail}\nThanks")).ok(),
        Some(variant())
    );
}

#[test]
fn a_puzzle_that_may_have_other_rules_is_refused() {
    for (keys, word) in [
        (
            json!({"circle": [{"cells": ["R1C1"]}]}),
            "circle: 1 drawing",
        ),
        (json!({"novelty": true}), "novelty"),
    ] {
        let json = json_with(9, keys);
        for text in [lz_str::compress_to_base64(&json), json] {
            assert!(
                matches!(&records(&text)[..], [Err(error)] if error.contains(word)),
                "{text}"
            );
            assert!(import(&text).unwrap_err().to_string().contains(word));
        }
    }
    assert!(
        import("https://sudokupad.app/abc123")
            .unwrap_err()
            .to_string()
            .contains("short id")
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_grid_is_read_with_its_rules() {
    let (stored, pretty) = (
        serde_json::to_string(&variant()).unwrap(),
        serde_json::to_string_pretty(&variant()).unwrap(),
    );
    let marks = serde_json::to_string(&puzzlery::sudoku::PencilMarks::from(&variant())).unwrap();
    for text in [
        format!("[{stored}]"),
        format!("{{\"name\": \"Monday\", \"puzzle\": {stored}}}"),
        json!(variant()).to_string(),
        stored.clone(),
        pretty,
        marks,
    ] {
        assert_read(&text);
    }
    let unknown = stored.replace("AntiKnight", "AntiQueen");
    assert!(matches!(&records(&unknown)[..], [Err(error)] if error.contains("AntiQueen")));
}
