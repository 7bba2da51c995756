//! The stored settings of a `Dealer`.

use crate::{assert_refused, assert_round_trips};
use puzzlery::Edition;
use puzzlery::arithmetic::{DealError, Dealer, Rules};
use serde_json::json;
use std::ops::RangeInclusive;

/// Users store these. They must never change.
#[test]
fn a_dealer_stores_the_settings_that_were_changed() {
    let ranged = Dealer::new(7)
        .with_numbers(5, -9..=50)
        .with_targets(10..=99)
        .with_rules(Rules::COUNTDOWN);
    let pooled = Dealer::new(1).with_pool(2, &[3, 1, 2]);
    let forms = [
        (Dealer::new(0), json!({})),
        (Dealer::new(u64::MAX), json!({"seed": u64::MAX})),
        (
            pooled.clone(),
            json!({"seed": 1, "count": 2, "pool": [1, 2, 3]}),
        ),
        (
            ranged,
            json!({
                "seed": 7,
                "count": 5,
                "numbers": {"start": -9, "end": 50},
                "targets": {"start": 10, "end": 99},
                "rules": {"any_subset": true, "positive_integers": true},
            }),
        ),
    ];
    for (dealer, mut form) in forms {
        let first = dealer.clone().with_edition(Edition::First);
        assert_eq!(
            serde_json::from_value::<Dealer>(form.clone()).unwrap(),
            first
        );
        assert_round_trips(&first);
        form["edition"] = json!("Second");
        assert_eq!(serde_json::to_value(&dealer).unwrap(), form);
        assert_round_trips(&dealer);
    }
    let binary = b"\x03\x04seed\x01\x05count\x02\x04pool\x01\x03\x02\x04\x06";
    assert_eq!(
        postcard::from_bytes(binary),
        Ok(pooled.with_edition(Edition::First))
    );
}

#[test]
fn any_settings_round_trip() {
    let deck: Vec<i64> = (1..=13).flat_map(|card| [card; 4]).collect();
    assert_round_trips(&Dealer::countdown(3));
    assert_round_trips(&Dealer::new(3).with_pool(6, &deck));
    assert_round_trips(&Dealer::new(3).with_pool(9, &[]));
    assert_round_trips(&Dealer::new(3).with_numbers(0, i64::MIN..=i64::MAX));
    assert_round_trips(&Dealer::new(3).with_targets(RangeInclusive::new(5, 2)));
}

#[test]
fn the_wider_rules_and_seconds_are_stored_by_name() {
    let rules = (Rules::TWENTY_FOUR
        .with_powers(true)
        .with_factorials(true)
        .with_square_roots(true))
    .with_concatenation(true)
    .with_fixed_order(true);
    let dealer = Dealer::new(0).with_rules(rules).with_seconds(5..=9);
    let form = json!({
        "edition": "Second",
        "rules": {"powers": true, "factorials": true, "square_roots": true, "concatenation": true, "fixed_order": true},
        "seconds": {"start": 5, "end": 9},
    });
    assert_eq!(serde_json::to_value(&dealer).unwrap(), form);
    assert_round_trips(&dealer);
    assert_round_trips(&"-√4!^-2".parse::<puzzlery::Expr>().unwrap());
    assert_refused::<Rules>(json!({"operators": ["Pow"]}), "set `powers`");
}

#[test]
fn a_spent_range_stays_empty() {
    let mut spent = 24..=24;
    spent.next();
    let form = serde_json::to_value(Dealer::new(0).with_targets(spent)).unwrap();
    let read: Dealer = serde_json::from_value(form).unwrap();
    assert_eq!(read.deal(0), Err(DealError::NoTargets));
}

#[test]
fn reading_does_what_the_setters_do() {
    let read: Dealer =
        serde_json::from_value(json!({"edition": "Second", "pool": [9, 2, 7, 5]})).unwrap();
    assert_eq!(read, Dealer::new(0).with_pool(4, &[2, 5, 7, 9]));
    assert_refused::<Dealer>(
        json!({"pool": [1], "numbers": {"start": 1, "end": 9}}),
        "not both",
    );
    assert_refused::<Dealer>(json!({"jokers": 2}), "unknown field `jokers`");
}
