//! Games as they are played: any rules, the simplest answer, a step at a time, and working.

use crate::oracle::Game;
use fastrand::Rng;
use puzzlery::arithmetic::{
    CheckError, Dealer, Expr, Op, PlayError, Problem, Rules, Step, StepFault, Sweep,
};

const OPERATORS: [Op; 4] = [Op::Add, Op::Sub, Op::Mul, Op::Div];

/// Any rules, a small hand, and a target that is mostly within reach.
fn case(seed: u64) -> (Problem, Game) {
    let rng = &mut Rng::with_seed(seed);
    let operators = Vec::from_iter(OPERATORS.into_iter().filter(|_| rng.u8(..3) > 0));
    let rules = Rules::TWENTY_FOUR
        .with_operators(&operators)
        .with_any_subset(rng.u8(..4) == 0);
    let rules = rules
        .with_whole_numbers(rng.u8(..3) == 0)
        .with_positive_integers(rng.u8(..6) == 0);
    let rules = rules.with_unary_minus(rng.u8(..5) == 0);
    let count = rng.usize(2..=if rules.unary_minus() { 3 } else { 4 });
    let least = if rng.u8(..4) == 0 { -3 } else { 0 };
    let numbers = Vec::from_iter((0..count).map(|_| rng.i64(least..=8)));
    let mut game = Game {
        target: 0,
        any_subset: rules.any_subset(),
        positive_integers: rules.positive_integers(),
        unary_minus: rules.unary_minus(),
        whole_numbers: rules.whole_numbers(),
        operators: rules.operators(),
    };
    assert_eq!(game.operators, operators);
    game.target = match rng.u8(..5) {
        0 => 0,
        1 => rng.i64(-9..40),
        _ => rng.choice(game.reachable(&numbers)).unwrap_or(1),
    };
    (
        Problem::new(&numbers, game.target)
            .unwrap()
            .with_rules(rules),
        game,
    )
}

fn leaves(problem: &Problem) -> Vec<Expr> {
    problem
        .numbers()
        .iter()
        .map(|&number| number.into())
        .collect()
}

#[test]
fn every_solver_obeys_any_rules() {
    for (problem, game) in (0..1500).map(case) {
        let (numbers, rules) = (problem.numbers(), problem.rules());
        println!("{problem:?}");
        game.assert_solutions(numbers, problem.solutions());
        let (simplest, least) = (problem.simplest(), game.least_effort(&leaves(&problem)));
        assert_eq!(simplest.as_ref().map(Expr::effort), least);
        assert_eq!(problem.is_solvable(), least.is_some());
        let essential = problem.essential_solutions();
        assert_eq!(essential.is_empty(), least.is_none());
        for solution in essential.iter().chain(&simplest) {
            assert!(problem.check(&solution.to_string()).is_ok(), "{solution}");
        }
        let closest = problem
            .closest()
            .map(|miss| game.miss(&miss, numbers).unwrap());
        assert_eq!(closest, game.nearest(numbers));
        assert_eq!(
            Sweep::new(rules).reachable(numbers, -5000..=5000).unwrap(),
            game.reachable(numbers)
        );
    }
}

#[test]
fn a_dealer_obeys_the_rules_even_where_solutions_are_rare() {
    let rules = Rules::TWENTY_FOUR
        .with_operators(&[Op::Sub, Op::Mul])
        .with_whole_numbers(true);
    let dealer = Dealer::new(1).with_numbers(3, 0..=99).with_rules(rules);
    for targets in [10..=10, 0..=i64::MAX] {
        assert!(
            dealer
                .clone()
                .with_targets(targets)
                .deal(0)
                .unwrap()
                .is_solvable()
        );
    }
}

#[test]
fn efforts_never_change() {
    for (text, effort) in [
        ("7", 0),
        ("1 + 2", 10),
        ("5 * 5 - 1", 24),
        ("1 - 2", 36),
        ("-(2)", 35),
        ("1 / 2", 65),
        ("13 * 14", 21),
        ("990 * 25 / 50", 42 + 24),
        ("1 / 0", u32::MAX),
    ] {
        assert_eq!(text.parse::<Expr>().unwrap().effort(), effort, "{text}");
    }
}

#[test]
fn hints_win_from_any_position_by_the_least_effort() {
    let mut fractions = 0;
    for (seed, (problem, game)) in (0..).zip((2000..3500).map(case)) {
        let (op, mut values) = (OPERATORS[(seed % 6).min(3)], leaves(&problem));
        let first = Expr::Binary(op, values.remove(0).into(), values[0].clone().into());
        let Ok(mut position) = problem.position().play(0, op, 1) else {
            assert_eq!(game.value(&first), None);
            continue;
        };
        fractions += usize::from(!position.values()[0].is_integer());
        let mut effort = first.effort();
        values[0] = first.clone();
        let least = game.least_effort(&values);
        assert_eq!(position.is_winnable(), least.is_some(), "{position:?}");
        while let Some(step) = position.hint() {
            position = position.after(&step).unwrap();
            let text = step.to_string().split(" = ").next().unwrap().to_string();
            let operands = match &step {
                Step::Binary { left, right, .. } => vec![left, right],
                Step::Negation { operand, .. } => vec![operand],
                _ => unreachable!(),
            };
            if operands.iter().all(|value| value.is_integer()) {
                effort = effort.saturating_add(text.parse::<Expr>().unwrap().effort());
            } else {
                effort = u32::MAX;
            }
        }
        assert_eq!(position.is_won(), least.is_some(), "{position:?}");
        if position.is_won() && !game.any_subset && effort < u32::MAX {
            assert_eq!(Some(effort), least, "{problem:?} after {first}");
        }
    }
    assert!(fractions > 100, "{fractions}");
}

#[test]
fn a_step_that_cannot_be_played_says_why() {
    let start = Problem::new(&[2, 3], 1)
        .unwrap()
        .with_rules(Rules::COUNTDOWN)
        .position();
    assert_eq!(start.play(0, Op::Add, 2), Err(PlayError::NoValue(2)));
    assert_eq!(start.play(1, Op::Add, 1), Err(PlayError::SameValue(1)));
    assert_eq!(
        start.play(0, Op::Div, 1),
        Err(PlayError::Illegal(StepFault::NotInteger))
    );
    assert_eq!(
        start.negate(0),
        Err(PlayError::Illegal(StepFault::UnaryMinus))
    );
}

#[test]
fn the_steps_of_any_solution_read_back() {
    let cards = [[3, 3, 8, 8], [1, 5, 5, 5], [1, 3, 4, 6], [1, 2, 1, 12]]
        .map(|cards| Problem::new(&cards, 24).unwrap());
    for problem in (0..1000).map(|seed| case(seed).0).chain(cards) {
        for solution in problem
            .solutions()
            .filter(|solution| !matches!(solution, Expr::Number(_)))
        {
            let steps = solution.steps().unwrap();
            let plain = Vec::from_iter(steps.iter().map(|step| format!("{step}"))).join("\n");
            let fancy = Vec::from_iter(steps.iter().map(|step| format!("{step:#}"))).join(", ");
            assert!(!fancy.contains(" * ") && !fancy.contains(" / "));
            for working in [plain, fancy] {
                let read = problem
                    .check_steps(&working)
                    .map(|read| read.eval().unwrap());
                assert_eq!(
                    read.as_ref(),
                    Ok(steps.last().unwrap().result()),
                    "{problem:?}\n{working}"
                );
            }
        }
    }
}

#[test]
fn working_is_read_as_people_write_it_and_its_first_bad_step_is_named() {
    let problem = Problem::new(&[4, 4, 6, 8], 24).unwrap();
    for working in [
        "Steps:\r\n4 + 8 = 12 (left: 4 6 12)\r\n6 - 4 = 2 (left: 2, 12)\r\n2 * 12 = 24 (left: 24)\r\nAnswer: (6 - 4) * (4 + 8) = 24",
        "\u{feff}1. 4+8=12\n2) 12 x (6-4) = 24.",
        "```\n- 4 + 8 = 12\n* 24 = 12 * (6 - 4) = 12 * 2\n```\nAnswer: 24",
        "Step 1: 12 = 4 + 8; Step 2: 6 − 4 = 2; 12 × 2",
    ] {
        assert!(problem.check_steps(working).is_ok(), "{working}");
    }
    let fractions = Problem::new(&[3, 3, 8, 8], 24).unwrap();
    assert!(
        fractions
            .check_steps("8/3=8/3, 3-8/3=1/3, 8 ÷ 1/3=24")
            .is_ok()
    );
    for (working, message) in [
        (
            "4 + 8 = 13, 6 - 5 = 1",
            "step 1, `4 + 8 = 13`: that makes 12",
        ),
        (
            "4 + 8 = 12, 8 - 6 = 2",
            "step 2, `8 - 6 = 2`: 8 is not available",
        ),
        (
            "4 + 8 = 12 (left: 6 12)",
            "step 1, `4 + 8 = 12 (left: 6 12)`: that leaves 4 6 12",
        ),
        (
            "4 - 4 = 0, 6 / 0 = 0",
            "step 2, `6 / 0 = 0`: division by zero",
        ),
        ("4 + 8 = 12, so", "step 2, `so`: unexpected 's' at byte 12"),
        ("4 * 6 = 24", "wrong numbers: 4, 8 not used"),
        ("4 + 4 + 6 + 8 = 22", "the answer makes 22, not 24"),
        (" \n", "expected a number at byte 2, where the text ends"),
    ] {
        assert_eq!(
            problem.check_steps(working).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn a_decimal_in_working_is_one_exact_value() {
    let problem = Problem::new(&[2, 3, 5, 12], 24).unwrap();
    for working in [
        "5 / 2 = 2.5 (left: 2.5 3 12.), 3 - 2.50 = 0.5, 12 / 0.5 = 24.0.",
        "1. 5/2 = 2.5\n2. 12 / (3 - 5/2) = 24",
        "第一步：5除以2等于2.5。第二步，3减2.5=0.5；第3步:12除以0.5=24",
    ] {
        assert_eq!(
            problem.check_steps(working).unwrap().to_string(),
            "12 / (3 - 5 / 2)"
        );
    }
    for (working, fault) in [
        ("3 - 2.5 = 0.5, 12 / 0.5 = 24", "5/2 is not available"),
        ("5 / 3 = 1.667", "that makes 5/3"),
        ("2 - 5 = -3.0, -3 / 12 = -0.2", "that makes -1/4"),
    ] {
        let told = problem.check_steps(working).unwrap_err().to_string();
        assert!(told.ends_with(fault), "{told}");
    }
    assert!(problem.check("12 / (3 - 2.5)").is_err());
}

#[test]
fn a_comma_parts_thousands_only_where_it_cannot_part_steps() {
    let problem = Problem::new(&[3, 6, 25, 50, 75, 100], 952).unwrap();
    let problem = problem.with_rules(Rules::COUNTDOWN);
    for working in [
        "100 + 6 = 106, 106 * 3 = 318, 318 * 75 = 23,850, 23,850 - 50 = 23,800, 23,800 / 25 = 952",
        "100+6=106,106*3=318,318*75=23,850,23,850-50=23,800,23,800/25=952",
        "100+6=106 (left: 3,25,50,75,106)\n106*3*75=23,850 (left: 25, 50, 23,850)\n(23,850-50)/25=952",
        "100 + 6,106 * 3,318 * 75,23850 - 50,23800 / 25",
    ] {
        assert!(problem.check_steps(working).is_ok(), "{working}");
    }
    let told = problem
        .check_steps("100+6=106,106*3*75 = 23,851")
        .unwrap_err();
    assert_eq!(
        told.to_string(),
        "step 2, `106*3*75 = 23,851`: that makes 23850"
    );
}

#[test]
fn answers_are_read_as_players_type_them() {
    let problem = Problem::new(&[1, 2, 1, 7], 24).unwrap();
    for ending in ["=", " = ", "=24！", "=24点", "＝24点！", "=3*8"] {
        assert!(
            problem
                .check(&format!("\u{feff}(1+2)*(1+7){ending}"))
                .is_ok(),
            "{ending}"
        );
    }
    for answer in ["3*8=(1+2)*(1+7)", "=(1+2)*(1+7)", "24=3*8=(1+2)*(1+7)"] {
        assert_eq!(
            problem.check(answer).unwrap().to_string(),
            "(1 + 2) * (1 + 7)"
        );
    }
    assert!(matches!(
        problem.check("3*9=(1+2)*(1+7)"),
        Err(CheckError::WrongValue { .. })
    ));
    assert_eq!(
        problem.check("1+=2").unwrap_err().to_string(),
        "unexpected '=' at byte 2"
    );
    assert!(problem.check("(1+2)*(1+7)！").is_err());

    let cards = Problem::new(&[1, 2, 13, 12], 27).unwrap();
    assert!(matches!(
        cards.check("(A+2)*K-Q"),
        Err(CheckError::Syntax(_))
    ));
    let cards = cards.with_rules(Rules::TWENTY_FOUR.with_face_cards(true));
    assert_eq!(
        cards.check("(A+2)xk—Q").unwrap().to_string(),
        "(1 + 2) * 13 - 12"
    );
    assert!(
        cards
            .check_steps("A + 2 = 3, 3 * K = 39 (left: Q 39), 39 - Q = 27")
            .is_ok()
    );
}
