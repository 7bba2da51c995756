//! Solving under rules with powers, factorials, roots, concatenation or a fixed order.

use crate::{ALL_OPERATORS, common, naive};
use num_traits::{Signed, ToPrimitive};
use proptest::prelude::*;
use puzzlery::arithmetic::{Expr, Op, Problem, Rational, Rules, Sweep};
use std::collections::BTreeSet;
use std::task::Poll;

const PLAIN: Rules = Rules::TWENTY_FOUR;

fn problem(numbers: &[i64], target: i64, rules: Rules) -> Problem {
    Problem::new(numbers, target).unwrap().with_rules(rules)
}

fn texts(solutions: impl IntoIterator<Item = Expr>) -> Vec<String> {
    let mut texts = Vec::from_iter(solutions.into_iter().map(|expr| expr.to_string()));
    texts.sort();
    texts
}

/// Any rules that have at least one of the five choices.
fn rules() -> impl Strategy<Value = Rules> {
    let rarely = || prop::bool::weighted(0.2);
    let operators = prop_oneof![3 => Just(PLAIN.operators().to_vec()), 1 => prop::sample::subsequence(PLAIN.operators(), 0..4)];
    (
        1..32_u8,
        operators,
        [rarely(), rarely(), rarely(), rarely()],
    )
        .prop_map(|(bits, operators, old)| {
            let has = |bit: u8| bits >> bit & 1 == 1;
            (PLAIN
                .with_powers(has(0))
                .with_factorials(has(1))
                .with_square_roots(has(2)))
            .with_concatenation(has(3))
            .with_fixed_order(has(4))
            .with_operators(&operators)
            .with_any_subset(old[0])
            .with_unary_minus(old[1])
            .with_whole_numbers(old[2])
            .with_positive_integers(old[3])
        })
}

/// Rules, and a hand that is small enough to build all its trees.
fn games() -> impl Strategy<Value = (Rules, Vec<i64>)> {
    let odd = prop::sample::select(vec![
        -1,
        -2,
        -4,
        10,
        11,
        12,
        16,
        19,
        20,
        60,
        1 << 32,
        10_i64.pow(18),
        i64::MAX,
        i64::MIN,
    ]);
    let number = prop_oneof![3 => 0..=2_i64, 4 => 0..=9_i64, 2 => odd];
    (rules(), prop::collection::vec(number, 1..=4)).prop_map(|(rules, mut hand)| {
        let unary = [
            rules.factorials(),
            rules.square_roots(),
            rules.unary_minus(),
        ];
        let most = match unary.into_iter().filter(|&has| has).count() {
            0 => 4,
            1 | 2 if rules.fixed_order() && !rules.unary_minus() => 4,
            3 if !rules.fixed_order() => 2,
            _ => 3,
        };
        hand.truncate(most);
        (rules, hand)
    })
}

/// Plays hints to the end, and gives them as written working.
fn follow_hints(problem: &Problem) -> String {
    let (mut position, mut working) = (problem.position(), Vec::new());
    while let Some(hint) = position.hint() {
        assert!(position.is_winnable() && working.len() < 30);
        position = position.after(&hint).unwrap();
        working.push(hint.to_string());
    }
    assert!(position.is_won(), "{problem:?} after {working:?}");
    working.join("\n")
}

/// Whatever a solution is written as, the checkers take it.
fn assert_accepted(problem: &Problem, solution: &Expr) {
    for text in [solution.to_string(), solution.to_latex()] {
        assert!(problem.check(&text).is_ok(), "{text} for {problem:?}");
    }
    let steps = solution.steps().unwrap();
    let fits = |value: &Rational| value.numer().bits().max(value.denom().bits()) < 64;
    if !steps.is_empty()
        && steps.iter().all(|step| fits(step.result()))
        && !problem.numbers().contains(&i64::MIN)
    {
        let working = Vec::from_iter(steps.iter().map(|step| step.to_string())).join("\n");
        let verdict = problem.check_steps(&working);
        assert!(verdict.is_ok(), "{verdict:?} on {working} for {problem:?}");
    }
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn every_call_agrees_with_the_naive_solver((rules, hand) in games(), pick: prop::sample::Index, near in -30..=130_i64) {
        let trees = naive::trees(&hand, rules);
        let integers = BTreeSet::from_iter(trees.iter().filter(|tree| tree.1.is_integer()).filter_map(|tree| tree.1.to_i64()));
        let (integers, mut sweep) = (Vec::from_iter(integers), Sweep::new(rules));
        prop_assert_eq!(&sweep.reachable(&hand, i64::MIN..=i64::MAX).unwrap(), &integers);
        let few = Vec::from_iter(integers.iter().copied().filter(|target| (-1..=4).contains(target)));
        prop_assert_eq!(sweep.reachable(&hand, -1..=4).unwrap(), few);

        for target in [0, 1, near].into_iter().chain((!integers.is_empty()).then(|| *pick.get(&integers))) {
            let (problem, goal) = (problem(&hand, target, rules), Rational::from_integer(target.into()));
            let right = Vec::from_iter(trees.iter().filter(|tree| tree.1 == goal).map(|tree| &tree.0));
            let solutions = Vec::from_iter(problem.solutions());
            let mut classes = Vec::from_iter(solutions.iter().map(|tree| naive::class(tree, rules)));
            classes.sort();
            let expected = BTreeSet::from_iter(right.iter().map(|tree| naive::class(tree, rules)));
            prop_assert_eq!(classes, Vec::from_iter(expected), "for {}", target);
            prop_assert_eq!(problem.is_solvable(), !right.is_empty());
            prop_assert_eq!(problem.position().is_winnable(), !right.is_empty());
            solutions.iter().step_by(1 + solutions.len() / 20).for_each(|solution| assert_accepted(&problem, solution));

            prop_assert_eq!(problem.simplest().map(|one| one.effort()), right.iter().map(|tree| tree.effort()).min());
            if !right.is_empty() {
                follow_hints(&problem);
            }
            let miss = |tree: &(Expr, Rational, usize)| ((&tree.1 - &goal).abs(), tree.2);
            let closest = problem.closest().map(|expr| trees.iter().filter(|tree| tree.0 == expr).map(miss).min().unwrap());
            prop_assert_eq!(closest, trees.iter().map(miss).min());
        }
    }

    #[test]
    fn the_checker_takes_only_the_trees_of_its_rules((loose, hand) in games(), strict in rules()) {
        let legal = BTreeSet::from_iter(naive::trees(&hand, strict.with_unary_minus(false)).iter().map(|tree| tree.0.to_string()));
        let strict = strict.with_unary_minus(false);
        prop_assume!(legal.len() < 50_000);
        let trees = naive::trees(&hand, loose.with_unary_minus(false));
        for (tree, value, _) in trees.iter().step_by(1 + trees.len() / 100) {
            if let Some(target) = value.to_i64().filter(|_| value.is_integer()) {
                let text = tree.to_string();
                prop_assert_eq!(strict.check(&hand, target, &text).is_ok(), legal.contains(&text), "{}", text);
            }
        }
    }

    #[test]
    fn a_paused_search_goes_on_where_it_was((rules, hand) in games(), target in 0..=6_i64, work in 1..40_u64) {
        let (mut paused, mut found) = (problem(&hand, target, rules).solutions(), Vec::new());
        let expected = Vec::from_iter(paused.clone().take(300));
        while found.len() < 300 {
            match paused.next_within(work) {
                Poll::Ready(None) => break,
                Poll::Ready(Some(solution)) => found.push(solution),
                Poll::Pending => {}
            }
        }
        prop_assert_eq!(found, expected);
    }
}

/// Hands so large that some of their parts get no table.
#[test]
fn large_hands_agree_with_the_plain_search() {
    // Negative numbers are never joined.
    let hand = [-3, -5, -7, -11, -13, -17];
    let wide = PLAIN.with_concatenation(true);
    let expected = Sweep::new(PLAIN).reachable(&hand, 2_000..=2_100).unwrap();
    assert!((10..100).contains(&expected.len()), "{}", expected.len());
    assert_eq!(
        Sweep::new(wide).reachable(&hand, 2_000..=2_100).unwrap(),
        expected
    );
    for target in [0, 1, 24, 2_001, 2_002, 999_999] {
        let [plain, wide] = [PLAIN, wide].map(|rules| problem(&hand, target, rules));
        assert_eq!(
            plain.simplest().map(|one| one.effort()),
            wide.simplest().map(|one| one.effort())
        );
    }
    let error = |rules| {
        problem(&hand, 700_001, rules)
            .closest()
            .unwrap()
            .eval()
            .unwrap()
    };
    assert_eq!(error(wide), error(PLAIN));
}

#[test]
fn eight_numbers_give_their_first_solutions_lazily() {
    let digits = [1, 2, 3, 4, 5, 6, 7, 8];
    for rules in [
        ALL_OPERATORS.with_concatenation(false),
        ALL_OPERATORS.with_fixed_order(true),
    ] {
        let problem = problem(&digits, 2027, rules);
        let some = Vec::from_iter(problem.solutions().take(200));
        assert_eq!(
            BTreeSet::from_iter(some.iter().map(|one| naive::class(one, rules))).len(),
            200
        );
        some.iter()
            .for_each(|solution| assert_accepted(&problem, solution));
    }
    let eights = problem(
        &[8; 8],
        1000,
        PLAIN.with_concatenation(true).with_operators(&[Op::Add]),
    );
    assert_eq!(eights.essential_solutions().len(), 1);
    assert_eq!(
        eights.check_steps(&follow_hints(&eights)).unwrap().effort(),
        eights.simplest().unwrap().effort()
    );
}

#[test]
fn the_published_counts_for_make_ten() {
    let count = |rules| {
        let digits = |ticket: i64| [1000, 100, 10, 1].map(|place| ticket / place % 10);
        (0..10_000)
            .filter(|&ticket| problem(&digits(ticket), 10, rules).is_solvable())
            .count()
    };
    assert_eq!(
        [PLAIN, PLAIN.with_fixed_order(true)].map(count),
        [8_147, 5_878]
    );
}

#[test]
fn each_expression_comes_once_and_needless_operators_never() {
    let joins = PLAIN.with_concatenation(true);
    assert_eq!(texts(problem(&[1, 11], 111, joins).solutions()), ["111"]);
    assert_eq!(
        texts(
            problem(
                &[1, 2, 12],
                12,
                joins.with_any_subset(true).with_operators(&[])
            )
            .solutions()
        ),
        ["12"]
    );
    assert!(!problem(&[0, 5], 5, joins.with_operators(&[])).is_solvable());
    assert_eq!(
        texts(problem(&[1], 1, ALL_OPERATORS.with_unary_minus(true)).solutions()),
        ["1"]
    );
    assert_eq!(texts(problem(&[0], 1, ALL_OPERATORS).solutions()), ["0!"]);
    assert_eq!(
        texts(problem(&[81], 720, ALL_OPERATORS).solutions()),
        ["√√81!!"]
    );
}

#[test]
fn the_bound_is_a_rule_of_powers_and_factorials_alone() {
    let hand = [10_i64.pow(18), 10, 100];
    let in_order = PLAIN
        .with_fixed_order(true)
        .with_operators(&[Op::Mul, Op::Div]);
    let ways = |rules| texts(problem(&hand, 10_i64.pow(17), rules).solutions()).len();
    assert_eq!(
        [
            in_order.with_square_roots(true),
            in_order.with_factorials(true)
        ]
        .map(|rules| ways(rules) > 1),
        [true, false]
    );
    assert!(problem(&[10, 18], 10_i64.pow(18), PLAIN.with_powers(true)).is_solvable());
    assert!(!problem(&[2, 60], 1 << 60, PLAIN.with_powers(true)).is_solvable());
}

#[test]
fn essential_solutions_overlook_brackets_and_needless_parts() {
    let in_order = problem(&[1, 2, 3, 4], 24, PLAIN.with_fixed_order(true));
    assert_eq!(in_order.solutions().count(), 7);
    assert_eq!(in_order.essential_solutions().len(), 2);
    let with_one = problem(&[1, 4], 24, PLAIN.with_factorials(true));
    assert_eq!(
        (
            with_one.solutions().count(),
            with_one.essential_solutions().len()
        ),
        (4, 1)
    );
}

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn the_relatives_make_the_recorded_targets() {
    let table = common::data("arithmetic/relatives.tsv");
    let integers = |field: &str| {
        Vec::from_iter(
            field
                .split_whitespace()
                .map(|word| word.parse::<i64>().unwrap()),
        )
    };
    assert!(table.lines().count() > 200);
    for row in table.lines().skip(1) {
        let [names, hand, targets] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let rules = (PLAIN
            .with_powers(names.contains("powers"))
            .with_factorials(names.contains("factorials")))
        .with_square_roots(names.contains("square_roots"))
        .with_concatenation(names.contains("concatenation"))
        .with_fixed_order(names.contains("fixed_order"));
        let (hand, targets) = (integers(hand), integers(targets));
        assert_eq!(
            Sweep::new(rules).reachable(&hand, 0..=100).unwrap(),
            targets,
            "{row}"
        );
        let is_made = |&target: &i64| {
            let problem = problem(&hand, target, rules);
            problem
                .simplest()
                .inspect(|simplest| assert_accepted(&problem, simplest))
                .is_some()
        };
        assert_eq!(Vec::from_iter((0..=100).filter(is_made)), targets, "{row}");
    }
}
