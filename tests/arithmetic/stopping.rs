//! Calls that can be stopped. Questions are counted, and no clock is read.

use puzzlery::Interrupted;
use puzzlery::arithmetic::{DealError, Dealer, Problem, ProblemError, Rules, Sweep};
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::task::Poll;

const EVERYTHING: RangeInclusive<i64> = i64::MIN..=i64::MAX;
const ANY_SUBSET: Rules = Rules::TWENTY_FOUR.with_any_subset(true);
const LARGE: [i64; 8] = [
    100003, 200003, 300007, 400009, 500009, 600011, 700001, 800011,
];

type Stop<'a> = &'a mut dyn FnMut() -> bool;

fn problem(numbers: &[i64], target: i64, rules: Rules) -> Problem {
    Problem::new(numbers, target).unwrap().with_rules(rules)
}

/// Says yes to the question with this number, from 1, and to no other. Gives the questions asked.
fn stop_at<R>(question: usize, call: impl FnOnce(Stop<'_>) -> R) -> (R, usize) {
    let mut asked = 0;
    let result = call(&mut || {
        asked += 1;
        asked == question
    });
    (result, asked)
}

/// Unstopped, the call gives `plain`. Stopped early, late or between, it fails and asks no more.
fn assert_stops<T: PartialEq + Debug, E: From<Interrupted> + PartialEq + Debug>(
    plain: T,
    call: impl Fn(Stop<'_>) -> Result<T, E>,
) {
    let (result, questions) = stop_at(0, &call);
    assert_eq!(result, Ok(plain));
    assert!(questions >= 5, "only {questions} questions");
    for question in (1..questions).step_by(questions / 5).chain([questions]) {
        assert_eq!(
            stop_at(question, &call),
            (Err(Interrupted.into()), question)
        );
    }
}

#[test]
fn a_stopped_search_is_an_error() {
    let unsolvable = [
        problem(&[2, 3, 5, 7, 11, 13], 987_654, ANY_SUBSET),
        problem(
            &[3, 7, 25, 50, 75, 100, 101],
            987_654_321_987,
            Rules::COUNTDOWN,
        ),
        problem(&[2, 3, 7, 9], 987_653, crate::ALL_OPERATORS),
        problem(
            &[i64::MAX, i64::MIN, 1 << 50, -77, 5],
            123_456,
            Rules::TWENTY_FOUR,
        ),
    ];
    for problem in unsolvable {
        assert_stops(false, |stop| problem.is_solvable_until(stop));
        assert_stops(problem.closest(), |stop| problem.closest_until(stop));
    }
    let zero = problem(&[0, 1, 2, 3, 4], 0, ANY_SUBSET);
    assert_stops(zero.essential_solutions(), |stop| {
        zero.essential_solutions_until(stop)
    });
}

#[test]
fn a_stopped_deal_is_an_error() {
    let dealer = Dealer::new(7)
        .with_numbers(5, 1..=1000)
        .with_targets(1_000_000..=2_000_000);
    assert_stops(dealer.deal(0).unwrap(), |stop| dealer.deal_until(0, stop));
    assert_eq!(dealer.deal_until(0, || true), Err(DealError::Interrupted));
    assert_eq!(
        DealError::from(ProblemError::Interrupted),
        DealError::Interrupted
    );
    assert_eq!(DealError::Interrupted.to_string(), Interrupted.to_string());
}

#[test]
fn a_stopped_sweep_stays_right() {
    let cases: [(&[i64], _, _); 4] = [
        (&[3, 7, 25, 50, 75, 101], EVERYTHING, Rules::COUNTDOWN),
        (&[3, 3, 7, 25, 50, 75, 101], 100..=999, Rules::COUNTDOWN),
        (&[2, 3, 5, 7, 11], 1..=60, ANY_SUBSET),
        (
            &[i64::MAX, i64::MAX - 1, 1 << 50, 3],
            EVERYTHING,
            ANY_SUBSET,
        ),
    ];
    for (numbers, targets, rules) in cases {
        let expected = Sweep::new(rules)
            .reachable(numbers, targets.clone())
            .unwrap();
        let of_fewer = Sweep::new(rules).reachable(&numbers[1..], 1..=50);
        assert_stops(expected.clone(), |stop| {
            let mut sweep = Sweep::new(rules);
            let result = sweep.reachable_until(numbers, targets.clone(), stop);
            assert_eq!(sweep.clone().reachable(&numbers[1..], 1..=50), of_fewer);
            assert_eq!(sweep.reachable(numbers, targets.clone()).unwrap(), expected);
            result
        });
    }
}

#[test]
fn the_longest_calls_keep_asking() {
    let huge = LARGE.map(|number| i64::MAX - number * number);
    let hard = problem(&huge, 123_456_789, Rules::TWENTY_FOUR);
    let zero = problem(&[0, 1, 2, 3, 4, 5, 6, 7], 0, ANY_SUBSET);
    let deal = |count, stop: Stop<'_>| {
        let dealer = Dealer::new(1).with_numbers(count, EVERYTHING);
        dealer.deal_until(0, stop) == Err(DealError::Interrupted)
    };
    let sweep = |numbers: &[i64], rules, stop: Stop<'_>| {
        Sweep::new(rules).reachable_until(numbers, EVERYTHING, stop)
            == Err(ProblemError::Interrupted)
    };
    let calls: [&dyn Fn(Stop<'_>) -> bool; 7] = [
        &|stop| hard.is_solvable_until(stop).is_err(),
        &|stop| hard.closest_until(stop).is_err(),
        &|stop| zero.essential_solutions_until(stop).is_err(),
        &|stop| deal(4, stop),
        &|stop| deal(8, stop),
        &|stop| sweep(&huge, ANY_SUBSET, stop),
        &|stop| sweep(&[7, 11, 25, 37, 50, 75, 100, 199], Rules::COUNTDOWN, stop),
    ];
    for call in calls {
        assert_eq!(stop_at(50, call), (true, 50));
    }
}

#[test]
fn a_short_call_asks_once() {
    let cards = problem(&[3, 3, 8, 8], 24, Rules::TWENTY_FOUR);
    assert_eq!(
        stop_at(0, |stop| cards.is_solvable_until(stop)),
        (Ok(true), 1)
    );
    assert_eq!(
        stop_at(0, |stop| cards.closest_until(stop)),
        (Ok(cards.closest()), 1)
    );
}

/// The solution lies in the last of 70 subsets of four numbers, and each has a table to build.
#[test]
fn building_tables_counts_as_work() {
    let target = LARGE[4] * LARGE[5] + LARGE[6] * LARGE[7];
    let problem = problem(&LARGE, target, ANY_SUBSET);
    let mut solutions = problem.solutions();
    let mut pauses = 0;
    let first = loop {
        match solutions.next_within(1000) {
            Poll::Ready(found) => break found,
            Poll::Pending => pauses += 1,
        }
    };
    assert_eq!(first, problem.solutions().next());
    assert!(pauses >= 70, "only {pauses} pauses");
}

#[test]
fn a_stopped_search_for_the_simplest_is_an_error() {
    let problem = problem(&[1, 2, 3, 4, 5, 6], 24, Rules::TWENTY_FOUR);
    let (whole, questions) = stop_at(usize::MAX, |stop| problem.simplest_until(stop));
    assert_eq!((whole, questions > 3), (Ok(problem.simplest()), true));
    assert_eq!(
        stop_at(questions / 2, |stop| problem.simplest_until(stop)).0,
        Err(Interrupted)
    );
}
