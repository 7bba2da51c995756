//! The dealer: always solvable, within its settings, and the same for ever.

use crate::common::seeded;
use proptest::prelude::*;
use puzzlery::arithmetic::{DealError, Dealer, ProblemError, Rules};
use std::ops::RangeInclusive;

/// Users store seeds. These values must never change.
#[test]
fn golden_deals() {
    let dealers = [
        Dealer::new(1),
        Dealer::countdown(1),
        Dealer::new(u64::MAX)
            .with_numbers(3, -20..=20)
            .with_targets(-50..=50),
        Dealer::new(7)
            .with_pool(5, &[9, 2, 7, 5, 3, 11])
            .with_targets(100..=200),
        Dealer::new(7)
            .with_numbers(2, 1..=1_000_000_000)
            .with_targets(1..=i64::MAX),
    ];
    let mut dealt = Vec::new();
    for dealer in dealers {
        for index in [0, u64::MAX] {
            let problem = dealer.deal(index).unwrap();
            dealt.push(format!("{:?} {}", problem.numbers(), problem.target()));
        }
    }
    assert_eq!(
        dealt,
        [
            "[2, 10, 8, 10] 24",
            "[4, 12, 7, 5] 24",
            "[2, 9, 8, 9, 7, 25] 847",
            "[4, 25, 6, 5, 2, 9] 548",
            "[-11, 8, 9] 12",
            "[-18, 10, 1] -27",
            "[3, 11, 9, 2, 5] 118",
            "[5, 7, 3, 11, 9] 125",
            "[345007839, 719307529] 374299690",
            "[409210125, 764373851] 312789519114441375"
        ]
    );
}

#[test]
fn impossible_settings_end_in_an_error() {
    let error = |dealer: Dealer| dealer.deal(0).unwrap_err();
    let (dealer, empty) = (|| Dealer::new(0), || RangeInclusive::new(1, 0));
    assert_eq!(
        error(dealer().with_numbers(0, 1..=9)),
        ProblemError::NoNumbers.into()
    );
    assert_eq!(
        error(dealer().with_numbers(9, 1..=9)),
        ProblemError::TooManyNumbers { found: 9 }.into()
    );
    assert_eq!(
        error(dealer().with_numbers(4, empty())),
        DealError::NoValues
    );
    assert_eq!(error(dealer().with_targets(empty())), DealError::NoTargets);
    assert_eq!(
        error(dealer().with_pool(4, &[1, 2])),
        DealError::PoolTooSmall { count: 4, pool: 2 }
    );
    for hopeless in [
        dealer().with_numbers(4, 1..=1),
        dealer().with_pool(4, &[1, 24, 40, 50]),
        dealer()
            .with_numbers(8, 1..=13)
            .with_targets(i64::MAX..=i64::MAX),
        Dealer::countdown(0).with_targets(-5..=0),
    ] {
        assert_eq!(error(hopeless), DealError::NothingSolvable);
    }
}

#[test]
fn a_pool_is_drawn_without_replacement() {
    let dealer = Dealer::new(3).with_pool(4, &[4, 3, 2, 1]);
    for index in 0..20 {
        let mut numbers = dealer.deal(index).unwrap().numbers().to_vec();
        numbers.sort_unstable();
        assert_eq!(numbers, [1, 2, 3, 4]);
    }
}

#[test]
fn the_widest_ranges_are_dealt() {
    let all = || i64::MIN..=i64::MAX;
    let dealer = Dealer::new(5).with_numbers(2, all()).with_targets(all());
    assert!(dealer.deal(0).unwrap().is_solvable());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn deals_are_solvable_and_within_the_settings(seed: u64, index: u64, count in 1..=5usize, countdown: bool) {
        let rules = if countdown { Rules::COUNTDOWN } else { Rules::TWENTY_FOUR };
        let dealer = Dealer::new(seed).with_numbers(count, -5..=30).with_targets(10..=60);
        let problem = dealer.with_rules(rules).deal(index).unwrap();
        prop_assert_eq!((problem.numbers().len(), problem.rules()), (count, rules));
        prop_assert!(problem.numbers().iter().all(|number| (-5..=30).contains(number)));
        prop_assert!((10..=60).contains(&problem.target()));
        let value = problem.solutions().next().unwrap().eval().unwrap();
        prop_assert_eq!(value.to_string(), problem.target().to_string());
    }
}
