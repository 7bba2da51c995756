//! The serde forms: pinned files that every release must open, round trips, and validation.

#[path = "../common/constraints.rs"]
mod clues;

mod constraints;
mod dealer;
mod format_2;
mod format_3;
mod games;
mod saved_games;
mod values;

use puzzlery::arithmetic::{Expr, Problem};
use puzzlery::sudoku::{
    Cage, Cell, Digit, Generator, Grade, Grid, PencilMarks, Rules, Step, Strategy, Technique,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::fmt::Debug;
use values::{Values, values};

const JSON: &str = include_str!("v1.json");

#[test]
fn version_1_opens_whole() {
    let stored: Values = serde_json::from_str(JSON).unwrap();
    assert_eq!(
        postcard::from_bytes::<Values>(include_bytes!("v1.postcard")).unwrap(),
        stored
    );
    assert_eq!(
        serde_json::to_value(&stored).unwrap(),
        JSON.parse::<Value>().unwrap()
    );
    assert!(stored.steps.iter().all(|step| {
        !step
            .to_string()
            .starts_with(&format!("By {}:", step.technique()))
    }));
    assert_eq!((stored.steps.len(), stored.techniques.len()), (STEPS, 47));
    assert_eq!(
        Values {
            steps: Vec::new(),
            techniques: Vec::new(),
            ..stored
        },
        values()
    );
}

const STEPS: usize = 8;

fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(
        &serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(),
        value
    );
    assert_eq!(
        &postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(),
        value
    );
}

#[test]
fn whole_games_round_trip() {
    let killer = Rules::CLASSIC
        .with_cage(10, &[Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)])
        .unwrap();
    for rules in [Rules::CLASSIC, Rules::CLASSIC.with_diagonals(), killer] {
        for index in 0..20 {
            let puzzle = Generator::new(3)
                .with_rules(&rules)
                .generate(index)
                .unwrap();
            assert_round_trips(&(puzzle.clone(), puzzle.grade().unwrap()));
            let mut steps = puzzle.solve_by_elimination().assuming_unique();
            while let Some(step) = steps.next() {
                assert_round_trips(&(step, steps.marks().clone()));
            }
        }
    }
    assert_round_trips(&Technique::ALL.to_vec());
}

#[test]
fn nested_steps_round_trip_and_have_a_bounded_depth() {
    let puzzle: Grid =
        "5..8...6..7......3.....92..6..5......1..8...7..8..3.9.....4...12..6..4...34..5..."
            .parse()
            .unwrap();
    let mut steps = puzzle
        .solve_by_elimination()
        .with_strategy(&Strategy::nested());
    let step = steps
        .find(|step| step.technique() == Technique::NestedChains)
        .unwrap();
    assert_round_trips(&step);

    // Each of `count` inner steps names the one `ahead` places on, but for the last.
    let chained = |count: usize, ahead: usize| {
        let mut form = serde_json::to_value(&step).unwrap();
        let mut inner = vec![form["evidence"]["inner"][0].clone(); count];
        for (place, own) in inner[..count - 1].iter_mut().enumerate() {
            own["evidence"]["chains"][0]["links"][0]["reason"] = json!({"Inner": place + ahead});
        }
        form["evidence"] = json!({"chains": inner[0]["evidence"]["chains"], "inner": inner});
        form["evidence"]["chains"][0]["links"][0]["reason"] = json!({"Inner": 0});
        form
    };
    let deep: Step = serde_json::from_value(chained(8, 1)).unwrap();
    assert!(deep.to_string().contains(&format!("\n{:16}Proof 8,", "")));
    assert_refused::<Step>(chained(9, 1), "deeper than 8");
    assert_refused::<Step>(chained(3, 0), "not listed after");
    assert_refused::<Step>(chained(3, 2), "not listed after");
}

fn assert_refused<T: DeserializeOwned + Debug>(value: Value, cause: &str) {
    let message = serde_json::from_value::<T>(value).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn reading_validates() {
    let (small, corner) = (json!({"boxes": [2, 2]}), json!({"row": 0, "column": 0}));
    let grid = |cells: &str| json!({"rules": small, "cells": format!("{cells:.<16}")});
    assert_refused::<Digit>(json!(26), "26 is not a digit");
    assert_refused::<Cage>(json!({"sum": 3, "cells": []}), "not 0");
    assert_refused::<Rules>(json!({}), "either");
    assert_refused::<Rules>(json!({"boxes": [6, 6]}), "boxes of 6x6");
    assert_refused::<Rules>(
        json!({"boxes": [2, 2], "knights": true}),
        "unknown field `knights`",
    );
    assert_refused::<Rules>(
        json!({"boxes": [2, 2], "cages": [{"sum": 5, "cells": [corner]}]}),
        "no digits make",
    );
    assert!(serde_json::from_str::<Rules>(r#"{"boxes": [2, 2], "boxes": [3, 3]}"#).is_err());
    assert_refused::<Grid>(grid("5"), "r1c1 holds 5");
    assert_refused::<Grid>(grid("x"), "'x' is not a digit");
    assert_refused::<Grid>(grid(&"1".repeat(17)), "expected 16 cells, found 17");
    assert_refused::<PencilMarks>(
        json!({"grid": grid("1"), "candidates": vec!["12"; 16]}),
        "r1c1 holds 1",
    );
    assert_refused::<PencilMarks>(
        json!({"grid": grid(""), "candidates": vec!["15"; 16]}),
        "largest digit is 4",
    );
    assert_refused::<PencilMarks>(json!({"grid": grid(""), "candidates": ["1"]}), "found 1");
    assert_refused::<Grade>(json!({"rating": null, "hardest": "XWing"}), "hardest");
    assert_refused::<Technique>(json!("Guess"), "not a technique");
    let step = |eliminations| json!({"technique": "XWing", "rating": 32, "placement": null, "eliminations": eliminations, "evidence": {}});
    assert_refused::<Step>(step(vec![]), "either");
    assert_refused::<Step>(
        step(vec![json!({"cell": corner, "digit": 1}); 2]),
        "repeated",
    );
    assert_refused::<Problem>(
        json!({"numbers": vec![1; 9], "target": 1, "rules": {}}),
        "at most 8",
    );
}

#[test]
fn an_expression_is_stored_only_as_deep_as_it_can_be_read() {
    let sum = |terms| (1..terms).fold(Expr::Number(1), |sum, _| sum + Expr::Number(1));
    assert_round_trips(&sum(Expr::MAX_DEPTH));
    assert!(serde_json::to_string(&sum(Expr::MAX_DEPTH + 1)).is_err());
    assert_refused::<Expr>(json!(sum(Expr::MAX_DEPTH + 1).to_string()), "256 levels");
}
