use crate::{TWENTY_FOUR, common};
use proptest::prelude::*;
use puzzlery::{Expr, solve_24};
use std::task::Poll;

fn texts(cards: [i64; 4]) -> Vec<String> {
    solve_24(cards).map(|expr| expr.to_string()).collect()
}

#[test]
fn famous_hands() {
    assert_eq!(texts([3, 3, 8, 8]), ["8 / (3 - 8 / 3)"]);
    assert_eq!(texts([1, 2, 1, 7]), ["(1 + 2) * (1 + 7)"]);
}

#[test]
fn nothing_rounds_or_wraps() {
    assert_eq!(solve_24([1, 24, 40, 50]).next(), None);
    assert_eq!(solve_24([1 << 32, 1 << 33, 24, 1 << 40]).next(), None);
}

#[test]
fn zero_negatives_and_extremes_are_ordinary_cards() {
    let (min, max) = (i64::MIN, i64::MAX);
    for cards in [
        [0, 0, 0, 24],
        [-1, -2, -3, -4],
        [min, min, 4, 6],
        [min, max, 5, 5],
        [-24, 0, 7, 7],
    ] {
        assert!(solve_24(cards).next().is_some(), "{cards:?}");
        TWENTY_FOUR.assert_solutions(&cards, solve_24(cards));
    }
}

#[test]
fn the_deck_has_its_known_totals() {
    let card = |hand: i64, place| hand / 13_i64.pow(place) % 13 + 1;
    let hands = (0..13_i64.pow(4)).map(|hand| [0, 1, 2, 3].map(|place| card(hand, place)));
    let counts: Vec<usize> = hands
        .filter(|h| h.is_sorted())
        .map(|h| solve_24(h).count())
        .collect();
    assert_eq!(counts.len(), 1_820);
    assert_eq!(counts.iter().filter(|&&count| count > 0).count(), 1_362);
    assert_eq!(counts.iter().sum::<usize>(), 4_078);
}

#[test]
fn a_budget_pauses_the_search() {
    let mut solutions = solve_24([3, 3, 8, 8]);
    assert_eq!(solutions.next_within(0), Poll::Pending);
    assert_eq!(solutions.next_within(1), Poll::Pending);
    assert_eq!(solutions.clone().count(), 1);
}

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn every_hand_has_its_listed_count() {
    let table = common::data("arithmetic/hands.tsv");
    assert_eq!(table.lines().skip(1).count(), 1_820);
    for row in table.lines().skip(1) {
        let fields: Vec<i64> = row.split_whitespace().map(|f| f.parse().unwrap()).collect();
        let cards = fields[..4].try_into().unwrap();
        assert_eq!(solve_24(cards).count() as i64, fields[4], "{row}");
    }
}

/// Small cards, and hands whose huge cards can cancel, at every width of integer.
fn hands() -> impl Strategy<Value = [i64; 4]> {
    let small = prop_oneof![-4..=13_i64, prop::sample::select(&[0, 1, 24, -24][..])];
    let huge = (
        any::<i64>(),
        0..60_u32,
        0..3_i64,
        small.clone(),
        small.clone(),
    )
        .prop_map(|(n, shift, gap, a, b)| [n >> shift, a, (n >> shift).saturating_add(gap), b]);
    prop_oneof![2 => prop::array::uniform4(small), 1 => huge]
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn solutions_match_the_oracle(cards in hands()) {
        TWENTY_FOUR.assert_solutions(&cards, solve_24(cards));
    }

    #[test]
    fn neither_budget_nor_card_order_changes_the_solutions(cards in hands(), work in 1..20_u64) {
        let [a, b, c, d] = cards;
        let mut solutions = solve_24([c, a, d, b]);
        let mut found: Vec<Expr> = Vec::new();
        loop {
            match solutions.next_within(work) {
                Poll::Ready(Some(expr)) => found.push(expr),
                Poll::Ready(None) => break,
                Poll::Pending => {}
            }
        }
        prop_assert_eq!(found, solve_24(cards).collect::<Vec<_>>());
        prop_assert_eq!(solutions.next(), None);
    }
}
