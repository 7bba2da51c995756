//! Playing and dealing under the wider rules, and dealing by time.

use crate::ALL_OPERATORS;
use puzzlery::arithmetic::{
    DealError, Dealer, Op, PlayError, Position, Problem, Rules, StepFault, human_time_24,
};
use std::collections::HashSet;

const PLAIN: Rules = Rules::TWENTY_FOUR;
const IN_ORDER: Rules = PLAIN.with_fixed_order(true);

fn start(numbers: &[i64], target: i64, rules: Rules) -> Position {
    Problem::new(numbers, target)
        .unwrap()
        .with_rules(rules)
        .position()
}

fn values(position: Result<Position, PlayError>) -> String {
    Vec::from_iter(
        position
            .unwrap()
            .values()
            .iter()
            .map(|value| value.to_string()),
    )
    .join(" ")
}

#[test]
fn each_move_obeys_the_rules() {
    let illegal = |fault| Err(PlayError::Illegal(fault));
    let (wide, plain) = (
        start(&[9, 0, 2], 24, ALL_OPERATORS),
        start(&[9, 0, 2], 24, PLAIN),
    );
    assert_eq!(
        values(wide.square_root(0).and_then(|next| next.factorial(0))),
        "6 0 2"
    );
    assert_eq!(values(wide.play(2, Op::Pow, 0)), "512 0");
    assert_eq!(
        values(
            wide.concatenate(2, 1)
                .and_then(|next| next.concatenate(0, 1))
        ),
        "920"
    );
    assert_eq!(wide.concatenate(1, 2), illegal(StepFault::CannotJoin));
    assert_eq!(
        wide.square_root(0).unwrap().concatenate(0, 2),
        illegal(StepFault::CannotJoin)
    );
    assert_eq!(wide.concatenate(0, 0), Err(PlayError::SameValue(0)));
    assert_eq!(wide.factorial(3), Err(PlayError::NoValue(3)));
    assert_eq!(
        wide.factorial(0).unwrap().factorial(0),
        illegal(StepFault::TooLarge)
    );
    assert_eq!(plain.play(0, Op::Pow, 2), illegal(StepFault::Power));
    assert_eq!(plain.factorial(0), illegal(StepFault::Factorial));
    assert_eq!(plain.square_root(0), illegal(StepFault::SquareRoot));
    assert_eq!(plain.concatenate(0, 1), illegal(StepFault::Concatenation));

    let ordered = start(&[9, 0, 2], 24, IN_ORDER);
    assert_eq!(values(ordered.play(1, Op::Sub, 2)), "9 -2");
    assert_eq!(
        [ordered.play(2, Op::Sub, 1), ordered.play(0, Op::Sub, 2)],
        [(); 2].map(|()| illegal(StepFault::Order))
    );
    assert_eq!(
        values(start(&[9, 0, 2], 24, IN_ORDER.with_any_subset(true)).play(0, Op::Sub, 2)),
        "7"
    );
}

#[test]
fn a_result_is_never_joined_by_a_hint() {
    let rules = PLAIN.with_concatenation(true);
    assert_eq!(
        start(&[2, 4], 24, rules).hint().unwrap().to_string(),
        "2 ‖ 4 = 24"
    );
    assert!(
        !start(&[1, 1, 4], 24, rules)
            .play(0, Op::Add, 1)
            .unwrap()
            .is_winnable()
    );
}

#[test]
fn dealt_problems_obey_their_rules() {
    let wide = Dealer::new(3)
        .with_numbers(3, 1..=9)
        .with_targets(2_000..=3_000)
        .with_rules(ALL_OPERATORS);
    // So rare that the dealer must combine numbers.
    let rare = Dealer::new(3)
        .with_numbers(3, 1..=100_000)
        .with_targets(1..=1 << 50);
    for dealer in [
        wide,
        rare.clone().with_rules(IN_ORDER),
        rare.with_rules(PLAIN.with_powers(true)),
    ] {
        assert!((0..2).all(|index| dealer.deal(index).unwrap().is_solvable()));
    }
    assert!(
        !Dealer::new(0)
            .with_rules(ALL_OPERATORS)
            .with_unsolvable(true)
            .deal(0)
            .unwrap()
            .is_solvable()
    );
}

#[test]
fn each_order_is_a_problem_of_its_own() {
    let tickets = Dealer::new(5)
        .with_numbers(4, 0..=9)
        .with_targets(10..=10)
        .with_rules(IN_ORDER);
    assert_eq!(
        HashSet::<_>::from_iter(tickets.distinct().map(|one| one.sorted())).len(),
        5_878
    );
    let pool = tickets.with_pool(3, &[1, 1, 8, 100]);
    let mut hands = Vec::from_iter(pool.distinct().map(|one| one.numbers().to_vec()));
    hands.sort();
    assert_eq!(hands, [[1, 1, 8], [1, 8, 1], [8, 1, 1]]);
}

#[test]
fn hands_of_the_same_digits_fall_in_one_part() {
    let dealer = Dealer::new(0)
        .with_pool(2, &[1, 2, 12, 21])
        .with_rules(PLAIN.with_concatenation(true));
    for target in [112, 121, 122, 212] {
        let count = |part| {
            dealer
                .clone()
                .with_targets(target..=target)
                .with_split(part..part + 1, 7)
                .distinct()
                .count()
        };
        assert_eq!((0..7).filter(|&part| count(part) > 0).count(), 1);
    }
}

#[test]
fn ranges_of_seconds_part_the_solvable_hands() {
    let seconds = |problem: Problem| {
        human_time_24(problem.numbers().try_into().unwrap())
            .unwrap()
            .as_secs() as u32
    };
    let counts = [0..=5, 6..=9, 10..=u32::MAX].map(|range| {
        let dealer = Dealer::new(2).with_seconds(range.clone());
        assert!(range.contains(&seconds(dealer.deal(0).unwrap())));
        dealer
            .distinct()
            .inspect(|one| assert!(range.contains(&seconds(one.clone()))))
            .count()
    });

    // Seeds are stored, so the times never change.
    assert_eq!((counts, counts.iter().sum()), ([128, 631, 603], 1_362));
    assert_eq!(
        Dealer::countdown(0).with_seconds(5..=9).deal(0),
        Err(DealError::NoHumanTime)
    );
    assert_eq!(
        Dealer::new(0)
            .with_seconds(0..=1)
            .distinct()
            .next_until(|| false),
        Err(DealError::NothingSolvable)
    );
}
