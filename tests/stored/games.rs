//! What a game stores beside its grids: hints, conflicts, and settings.

use crate::{assert_refused, assert_round_trips, values::variant};
use puzzlery::sudoku::{
    Cell, Conflict, ConstraintKind, Difficulty, Generator, Grid, Hint, Level, Mistake, Rating,
    Rules, Strategy, Symmetry, Technique,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::fmt::Debug;

fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, form: Value) {
    assert_eq!(serde_json::to_value(&value).unwrap(), form);
    assert_round_trips(&value);
}

#[test]
fn hints_and_conflicts_are_stored_by_their_variants() {
    let (cell, corner) = (Cell::new(0, 0), json!({"row": 0, "column": 0}));
    assert_stored_as(Hint::Solved, json!("Solved"));
    assert_stored_as(Hint::Stuck, json!("Stuck"));
    assert_stored_as(
        Hint::Mistake(Mistake::WrongDigit(cell)),
        json!({"Mistake": {"WrongDigit": corner}}),
    );
    assert_stored_as(
        Mistake::MissingCandidate(cell),
        json!({"MissingCandidate": corner}),
    );
    let puzzle = Generator::new(1).generate(0).unwrap();
    assert_round_trips(&puzzle.hint(&(&puzzle).into()).unwrap());

    let conflicts = Grid::parse(&variant(), "11..4...4.......")
        .unwrap()
        .conflicts();
    let has = |kind: fn(&Conflict) -> bool| conflicts.iter().any(kind);
    assert!(has(|found| matches!(found, Conflict::CageRepeat { .. })));
    assert!(has(|found| matches!(found, Conflict::CageSum { .. })));
    assert_round_trips(&conflicts);
    let cells = json!([corner, {"row": 0, "column": 1}]);
    assert_stored_as(
        conflicts[0].clone(),
        json!({"Repeat": {"house": {"Region": 0}, "digit": 1, "cells": cells}}),
    );
}

#[test]
fn a_strategy_is_stored_by_the_names_of_its_techniques() {
    let strategy = Strategy::of(&[Technique::XyWing, Technique::NakedSingle]);
    assert_stored_as(strategy, json!({"techniques": ["XyWing", "NakedSingle"]}));
    assert_round_trips(&[Strategy::explainer(), Strategy::of(&[])]);
    assert_refused::<Strategy>(json!({"techniques": ["Guess"]}), "not a technique");
}

#[test]
fn a_dealer_stores_its_split_and_rules_for_children() {
    use puzzlery::arithmetic::{Dealer, Op, Rules};
    let rules = Rules::TWENTY_FOUR
        .with_operators(&[Op::Sub, Op::Add])
        .with_whole_numbers(true)
        .with_face_cards(true);
    let dealer = Dealer::new(0)
        .with_rules(rules)
        .with_split(0..8, 10)
        .with_effort(30..=40)
        .with_large_tiles(0)
        .with_unsolvable(true);
    let form = json!({
        "rules": {"operators": ["Add", "Sub"], "whole_numbers": true, "face_cards": true},
        "split": {"parts": {"start": 0, "end": 8}, "of": 10}, "effort": {"start": 30, "end": 40},
        "large_tiles": 0, "unsolvable": true,
    });
    assert_stored_as(dealer, form);
}

#[test]
fn a_generator_stores_the_settings_that_were_made() {
    assert_stored_as(Generator::new(7), json!({"seed": 7}));
    let generator = Generator::new(u64::MAX)
        .with_rules(&Rules::boxes(2, 3).unwrap())
        .with_symmetry(Symmetry::QuarterTurn)
        .with_ratings(Difficulty::Hard.ratings())
        .with_ratings(Rating::from_tenths(30)..=Rating::from_tenths(45))
        .with_technique(Technique::XWing)
        .with_work_limit(9);
    let form = json!({
        "seed": u64::MAX, "rules": {"boxes": [2, 3]}, "symmetry": "QuarterTurn", "difficulty": "Hard",
        "ratings": {"start": 30, "end": 45}, "technique": "XWing", "work_limit": 9,
    });
    assert_stored_as(generator, form);
    let composed = Generator::new(7)
        .with_level(Level::Hard)
        .with_clues(0..=9)
        .with_random_regions()
        .with_random_cages(2..=4)
        .with_random_constraints(&[ConstraintKind::Xv, ConstraintKind::Arrow]);
    let form = json!({
        "seed": 7, "level": "Hard", "clues": {"start": 0, "end": 9}, "random_regions": true,
        "random_cages": {"start": 2, "end": 4}, "random_constraints": ["Arrow", "Xv"],
    });
    assert_stored_as(composed, form);
    assert_round_trips(&Symmetry::ALL.to_vec());
    assert_refused::<Generator>(
        json!({"seed": 1, "colour": "red"}),
        "unknown field `colour`",
    );
}
