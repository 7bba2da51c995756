//! Hints where some value is no `i64`, held against playing every game to its end.

use fastrand::Rng;
use puzzlery::arithmetic::num_traits::{Signed, ToPrimitive};
use puzzlery::arithmetic::{Op, Position, Problem, Rational, Rules, Step};

const OPERATORS: [Op; 4] = [Op::Add, Op::Sub, Op::Mul, Op::Div];

fn size(value: &Rational) -> u64 {
    let size = value.numer().abs().max(value.denom().clone());
    size.to_u64().unwrap_or(u64::MAX)
}

/// By the table of `Expr::effort`, for a step with `+` or a unary minus.
fn effort_of_result(result: &Rational) -> u32 {
    let large = match size(result) {
        0..25 => 0,
        25..100 => 1,
        100..1000 => 3,
        size => 12 * (size.ilog10() - 2),
    };
    10 + large + 25 * u32::from(result.is_negative()) + 50 * u32::from(!result.is_integer())
}

fn effort_of_step(op: Op, [left, right, result]: [&Rational; 3]) -> u32 {
    let beyond_tables = |one, other| 6 * u32::from(size(one).min(size(other)) > 12);
    effort_of_result(result)
        + match op {
            Op::Add => 0,
            Op::Sub => 1,
            Op::Mul => 2 + beyond_tables(left, right),
            _ => 5 + beyond_tables(right, result),
        }
}

/// Between two operations, values are negated from left to right, so that every game ends.
fn least_effort(position: &Position, first_to_negate: usize) -> Option<u32> {
    if position.is_won() {
        return Some(0);
    }
    let (values, mut efforts) = (position.values(), Vec::new());
    for left in 0..values.len() {
        if left >= first_to_negate
            && let Ok(next) = position.negate(left)
        {
            let own = effort_of_result(&next.values()[left]);
            efforts.extend(least_effort(&next, left + 1).map(|rest| own + rest));
        }
        for (right, op) in (0..values.len()).flat_map(|right| OPERATORS.map(|op| (right, op))) {
            if (left < right || matches!(op, Op::Sub | Op::Div))
                && let Ok(next) = position.play(left, op, right)
            {
                let result = &next.values()[left.min(right)];
                let own = effort_of_step(op, [&values[left], &values[right], result]);
                efforts.extend(least_effort(&next, 0).map(|rest| own + rest));
            }
        }
    }
    efforts.into_iter().min()
}

/// The effort of following the hints, if they win.
fn hinted_effort(mut position: Position) -> Option<u32> {
    let mut effort = 0;
    while let Some(step) = position.hint() {
        assert!(position.is_winnable() && !position.is_won());
        position = position.after(&step).unwrap();
        effort += match &step {
            Step::Binary {
                left, op, right, ..
            } => effort_of_step(*op, [left, right, step.result()]),
            _ => effort_of_result(step.result()),
        };
    }
    position.is_won().then_some(effort)
}

/// Any rules, after a step or two. Numbers repeat, so that fractions and huge values can cancel.
fn random_position(rng: &mut Rng) -> (Position, Rules) {
    let operators = Vec::from_iter(OPERATORS.into_iter().filter(|_| rng.u8(..5) > 0));
    let rules = Rules::TWENTY_FOUR
        .with_operators(&operators)
        .with_any_subset(rng.u8(..3) == 0)
        .with_whole_numbers(rng.u8(..5) == 0)
        .with_positive_integers(rng.u8(..3) == 0)
        .with_unary_minus(rng.u8(..3) == 0);
    let pool = match rng.u8(..6) {
        0 => [i64::MAX, i64::MAX, i64::MIN, 2, 1, 0],
        1 => [1 << 32, 1 << 32, 1 << 32, 1 << 62, 4, -1],
        2 | 3 => [1 << 62, 1 << 62, 1 << 62, 4, 4, 2],
        _ => [(); 6].map(|()| rng.i64(-3..=6)),
    };
    let (steps, left) = (rng.usize(1..=2), rng.usize(1..=4));
    let count = steps + left.min(if rules.unary_minus() { 3 } else { 4 });
    let numbers = Vec::from_iter((0..count).map(|_| pool[rng.usize(..6)]));
    let problem = Problem::new(&numbers, rng.i64(-1..=4)).unwrap();
    let mut position = problem.with_rules(rules).position();
    while position.values().len() > count - steps {
        let (at, op) = (rng.usize(1..position.values().len()), rng.usize(..7).min(3));
        match position.play(at - 1, OPERATORS[op], at) {
            Ok(next) => {
                position = next
                    .negate(at - 1)
                    .ok()
                    .filter(|_| rng.bool())
                    .unwrap_or(next)
            }
            Err(_) => return random_position(rng),
        }
    }
    (position, rules)
}

#[test]
fn hints_take_the_least_effort_from_fractions_and_huge_values() {
    let rng = &mut Rng::with_seed(1);
    let fits = |value: &Rational| value.is_integer() && value.to_i64().is_some();
    let positions = std::iter::repeat_with(|| random_position(rng));
    let unfit = positions.filter(|(position, _)| !position.values().iter().all(fits));
    let mut wins = [0; 8];
    for (position, rules) in unfit.take(3000) {
        let least = least_effort(&position, 0);
        assert_eq!(position.is_winnable(), least.is_some(), "{position:?}");
        assert_eq!(hinted_effort(position.clone()), least, "{position:?}");
        let any = |holds: fn(&Rational) -> bool| position.values().iter().any(holds);
        let kinds = [
            any(|value| !value.is_integer() && value.is_negative()),
            any(|value| value.to_i64().is_none()),
            any(|value| value.numer().bits() == 0),
            rules.any_subset(),
            rules.unary_minus(),
            rules.whole_numbers(),
            rules.positive_integers(),
            rules.operators().len() < 4,
        ];
        for (wins, holds) in wins.iter_mut().zip(kinds) {
            *wins += usize::from(holds && least > Some(0));
        }
    }
    assert!(wins.iter().all(|&wins| wins >= 10), "{wins:?}");
}

#[test]
fn hints_win_a_full_hand_that_holds_a_value_beyond_i64() {
    let problem = Problem::new(&[i64::MIN, i64::MAX, 1, 1, 1, 1, 1, 1], 7).unwrap();
    let start = problem.with_rules(Rules::TINY_ZERO).position();
    assert!(hinted_effort(start.negate(0).unwrap()).is_some());
}

#[test]
fn a_hint_among_seven_values_with_a_fraction_leads_to_a_win() {
    let start = Problem::new(&[2, 3, 5, 7, 11, 13, 17, 19], 24).unwrap();
    assert!(hinted_effort(start.position().play(0, Op::Div, 1).unwrap()).is_some());
}
