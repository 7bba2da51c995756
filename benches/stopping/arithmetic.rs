//! The worst inputs of the arithmetic calls that can be stopped. Each runs for a second or more.

use puzzlery::arithmetic::{DealError, Dealer, Problem, Rules, Sweep};
use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::task::Poll;
use std::time::{Duration, Instant};

const EVERYTHING: RangeInclusive<i64> = i64::MIN..=i64::MAX;

const SMALL: [i64; 8] = [2, 3, 5, 7, 11, 13, 17, 19];
const MEDIUM: [i64; 8] = [11, 23, 137, 541, 839, 1223, 1583, 1999];
const LARGE: [i64; 8] = [
    100003, 200003, 300007, 400009, 500009, 600011, 700001, 800011,
];

/// Near `i64::MAX`, and with no simple relation between them.
fn huge() -> [i64; 8] {
    [
        0,
        1_009,
        50_021,
        700_001,
        9_000_011,
        80_000_023,
        600_000_001,
        5_000_000_029,
    ]
    .map(|gap| i64::MAX - gap)
}

fn problem(numbers: &[i64], target: i64, rules: Rules) -> Problem {
    Problem::new(numbers, target).unwrap().with_rules(rules)
}

pub fn cases(measure: &mut dyn FnMut(&str, crate::Call<'_>)) {
    let any_subset = Rules::TWENTY_FOUR.with_any_subset(true);
    let loosest = any_subset.with_unary_minus(true);

    let unsolvable = problem(&huge(), 123_456_789_123, loosest);
    measure("is_solvable, eight numbers near i64::MAX", &|stop| {
        unsolvable.is_solvable_until(|| stop()).is_err()
    });
    measure("closest, eight numbers near i64::MAX", &|stop| {
        unsolvable.closest_until(|| stop()).is_err()
    });
    let rich = problem(&SMALL, 24, Rules::TWENTY_FOUR);
    measure("simplest, eight numbers up to 19", &|stop| {
        rich.simplest_until(|| stop()).is_err()
    });
    measure("simplest, eight numbers near i64::MAX", &|stop| {
        unsolvable.simplest_until(|| stop()).is_err()
    });
    let far = problem(&MEDIUM, 987_654_321_987, Rules::TWENTY_FOUR);
    measure("closest, eight numbers up to 2,000", &|stop| {
        far.closest_until(|| stop()).is_err()
    });

    let wide = (loosest
        .with_powers(true)
        .with_factorials(true)
        .with_square_roots(true))
    .with_concatenation(true);
    let roots = Rules::TWENTY_FOUR.with_square_roots(true);
    for (name, numbers, rules) in [
        ("six digits, every operator", &[2, 3, 4, 7, 8, 9][..], wide),
        (
            "eight digits, every operator",
            &[2, 3, 4, 5, 6, 7, 8, 9],
            wide,
        ),
        (
            "eight numbers up to 19, with powers",
            &SMALL,
            Rules::TWENTY_FOUR.with_powers(true),
        ),
        ("eight numbers near i64::MAX, with roots", &huge(), roots),
    ] {
        let unsolved = problem(numbers, 987_654_321_987_654_323, rules);
        measure(&format!("is_solvable, {name}"), &|stop| {
            unsolved.is_solvable_until(|| stop()).is_err()
        });
    }

    let zero = problem(&[0, 1, 2, 3, 4, 5, 6, 7], 0, loosest);
    measure("essential_solutions, eight numbers, target 0", &|stop| {
        zero.essential_solutions_until(|| stop()).is_err()
    });

    let lazy = problem(&LARGE, 24, any_subset);
    measure("next_within(1), eight numbers up to 800,011", &|stop| {
        let mut solutions = lazy.solutions();
        while !stop() {
            if solutions.next_within(1) == Poll::Ready(None) {
                return false;
            }
        }
        true
    });

    for (name, count) in [("four", 4), ("eight", 8)] {
        let dealer = Dealer::new(1).with_numbers(count, EVERYTHING);
        measure(&format!("deal, {name} numbers from all of i64"), &|stop| {
            dealer.deal_until(0, || stop()) == Err(DealError::Interrupted)
        });
    }

    let sweeps = [
        ("eight numbers up to 19", SMALL, loosest),
        (
            "eight Countdown tiles",
            [7, 11, 25, 37, 50, 75, 100, 199],
            Rules::COUNTDOWN,
        ),
        // Last, since the allocator pauses after its millions of big integers are dropped.
        ("eight numbers near i64::MAX", huge(), loosest),
    ];
    for (name, numbers, rules) in sweeps {
        // Each call gets a fresh sweep, which outlives it: dropping one is not part of stopping.
        let used = RefCell::new(Vec::new());
        measure(&format!("reachable, {name}, every target"), &|stop| {
            let mut sweep = Sweep::new(rules);
            let targets = sweep.reachable_until(&numbers, EVERYTHING, || stop());
            let stopped = targets.is_err();
            used.borrow_mut().push((sweep, targets));
            stopped
        });
    }
}

/// The way out of `essential_solutions_until` when it has the most to free: the numbers from 1 to
/// `last` for 24, with all but one solution written out.
pub fn latest_exit(last: i64) -> Duration {
    let problem = problem(&Vec::from_iter(1..=last), 24, Rules::TWENTY_FOUR);
    let mut questions = 0;
    let unstopped = problem.essential_solutions_until(|| {
        questions += 1;
        false
    });
    drop(unstopped.unwrap());
    let mut asked_at = Instant::now();
    let stopped = problem.essential_solutions_until(|| {
        (questions, asked_at) = (questions - 1, Instant::now());
        questions == 0
    });
    assert!(stopped.is_err());
    asked_at.elapsed()
}
