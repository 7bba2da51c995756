//! What a game stores beside its grids: hints, conflicts, and settings.

use crate::{assert_refused, assert_round_trips, values::variant};
use puzzlery::Edition;
use puzzlery::sudoku::{
    Cage, Cell, Conflict, ConstraintKind, Difficulty, Generator, Grid, Hint, Level, Mistake,
    Rating, Rules, Strategy, Symmetry, Technique,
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
    let modes = json!({"on_scale": 0, "prefers_easiest": true, "scans_patterns": false, "places_digits": true});
    assert_stored_as(
        strategy,
        json!({"techniques": ["XyWing", "NakedSingle"], "modes": modes}),
    );
    assert_round_trips(&[Strategy::explainer(), Strategy::nested(), Strategy::of(&[])]);
    assert_refused::<Strategy>(json!({"techniques": ["Guess"]}), "not a technique");
    let modes = json!({"on_scale": 9, "prefers_easiest": false, "scans_patterns": false, "places_digits": false});
    assert_refused::<Strategy>(
        json!({"techniques": ["HiddenSingle"], "modes": modes}),
        "only the first 1",
    );
}

#[test]
fn a_strategy_without_modes_has_those_that_its_list_had() {
    let opened = |techniques: &[Technique]| {
        serde_json::from_value::<Strategy>(json!({"techniques": techniques})).unwrap()
    };
    for named in [
        Strategy::explainer(),
        Strategy::nested(),
        Strategy::of(&[Technique::NakedSingle, Technique::WWing]),
    ] {
        assert_eq!(opened(named.techniques()), named);
    }
    let cage = Rules::CLASSIC.with_cage(5, &[Cell::new(0, 0)]).unwrap();
    let old = opened(&[Technique::WWing, Technique::CageCombination]);
    let step = Grid::empty(&cage)
        .solve_by_elimination()
        .with_strategy(&old)
        .next();
    assert_eq!(step.unwrap().eliminations().len(), 8);
    let singles =
        serde_json::to_value(opened(&[Technique::HiddenSingle, Technique::WWing])).unwrap();
    assert_eq!(
        singles["modes"],
        json!({"on_scale": 1, "prefers_easiest": false, "scans_patterns": false, "places_digits": false})
    );
}

#[test]
fn a_stored_difficulty_opens_as_its_ratings() {
    let opened = |form| serde_json::from_value::<Generator>(form).unwrap();
    let first = Generator::new(7).with_edition(Edition::First);
    let hard = first.clone().with_ratings(Difficulty::Hard.ratings());
    assert_eq!(opened(json!({"seed": 7, "difficulty": "Hard"})), hard);
    let both = json!({"seed": 7, "difficulty": "Hard", "ratings": {"start": 30, "end": 90}});
    assert_eq!(
        opened(both),
        first.with_ratings(Rating::from_tenths(30)..=Rating::from_tenths(49))
    );
}

/// The puzzle is the one that version 0.1.1 gave.
#[test]
fn a_first_edition_keeps_how_its_cages_were_added() {
    let cage = json!({"sum": 7, "cells": [{"row": 0, "column": 0}, {"row": 0, "column": 1}]});
    let form = json!({"seed": 5, "rules": {"boxes": [2, 3], "constraints": [{"Cage": cage}]}});
    let mut generator: Generator = serde_json::from_value(form).unwrap();
    for _ in 0..2 {
        assert_eq!(
            generator.generate(0).unwrap().to_string(),
            "3..2...6.........11....6..213......."
        );
        generator = postcard::from_bytes(&postcard::to_allocvec(&generator).unwrap()).unwrap();
    }
}

#[test]
fn cages_that_overlap_read_back() {
    let cage =
        |sum, column| Cage::new(sum, &[Cell::new(0, column), Cell::new(0, column + 1)]).unwrap();
    let cages = [cage(3, 0), cage(4, 0), cage(5, 1), cage(9, 2), cage(9, 5)];
    assert_round_trips(
        &cages
            .into_iter()
            .try_fold(Rules::CLASSIC, Rules::with_constraint)
            .unwrap(),
    );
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
        "large_tiles": 0, "unsolvable": true, "edition": "Second",
    });
    assert_stored_as(dealer, form);
}

#[test]
fn a_generator_stores_the_settings_that_were_made() {
    assert_stored_as(Generator::new(7), json!({"edition": "Second", "seed": 7}));
    assert_stored_as(
        Generator::new(7).with_edition(Edition::First),
        json!({"edition": "First", "seed": 7}),
    );
    let generator = Generator::new(u64::MAX)
        .with_rules(&Rules::boxes(2, 3).unwrap())
        .with_symmetry(Symmetry::QuarterTurn)
        .with_ratings(Rating::from_tenths(30)..=Rating::from_tenths(45))
        .with_technique(Technique::XWing)
        .with_work_limit(9);
    let form = json!({
        "seed": u64::MAX, "rules": {"boxes": [2, 3]}, "symmetry": "QuarterTurn", "edition": "Second",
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
        "edition": "Second", "seed": 7, "level": "Hard", "clues": {"start": 0, "end": 9}, "random_regions": true,
        "random_cages": {"start": 2, "end": 4}, "random_constraints": ["Arrow", "Xv"],
    });
    assert_stored_as(composed, form);
    assert_round_trips(&Symmetry::ALL.to_vec());
    assert_refused::<Generator>(
        json!({"seed": 1, "colour": "red"}),
        "unknown field `colour`",
    );
}
