//! Reading, writing and judging powers, factorials, roots, joined digits and order.

use crate::ALL_OPERATORS;
use puzzlery::arithmetic::{CheckError, EvalError, Expr, ParseError, Problem, Rules, StepFault};

const PLAIN: Rules = Rules::TWENTY_FOUR;
const IN_ORDER: Rules = ALL_OPERATORS.with_fixed_order(true);

fn expr(text: &str) -> Expr {
    text.parse().unwrap()
}

/// The expression as it was read, or the fault.
fn said(verdict: Result<Expr, CheckError>) -> String {
    verdict.map_or_else(|fault| fault.to_string(), |expr| expr.to_string())
}

#[test]
fn operators_are_read_as_people_write_them() {
    for (written, printed, value) in [
        ("2 ** 3 ** 2", "2^3^2", "512"),
        ("(2^3)^2", "(2^3)^2", "64"),
        ("-2^2", "-2^2", "-4"),
        ("-2²", "-2^2", "-4"),
        ("(-2)^{2}", "(-2)^2", "4"),
        ("2^-1 * 4", "2^-1 * 4", "2"),
        ("2⁻¹⁰", "2^-10", "1/1024"),
        ("2^3!", "2^3!", "64"),
        ("-3!", "-3!", "-6"),
        ("(3!)!", "3!!", "720"),
        ("sqrt(9)!", "√9!", "6"),
        (r"\sqrt{\sqrt{16}}", "√√16", "2"),
        ("SQRT(4 / 9)^2", "√(4 / 9)^2", "4/9"),
        ("(-1)^(19! + 1)", "(-1)^(19! + 1)", "-1"),
        ("0! + 0^5", "0! + 0^5", "1"),
    ] {
        assert_eq!(expr(written).to_string(), printed);
        assert_eq!(expr(written).eval().unwrap().to_string(), value);
    }
}

#[test]
fn steps_and_latex_keep_their_operands_together() {
    let whole = expr("√(4 / 9)^-2 * (1 + 2)!");
    let steps = Vec::from_iter(whole.steps().unwrap().iter().map(|step| step.to_string()));
    assert_eq!(
        steps,
        [
            "4 / 9 = 4/9",
            "√(4/9) = 2/3",
            "(2/3)^(-2) = 9/4",
            "1 + 2 = 3",
            "3! = 6",
            "9/4 * 6 = 27/2"
        ]
    );
    assert_eq!(
        whole.to_latex(),
        r"\sqrt{\frac{4}{9}}^{-2} \times \left(1 + 2\right)!"
    );
    assert_eq!(
        ["2^3", "√4", "3!"].map(|text| expr(text).effort()),
        [20, 18, 20]
    );
}

#[test]
fn what_has_no_value_says_why() {
    use StepFault::*;
    for (text, step, fault) in [
        ("9^9^9^9", 2, TooLarge),
        ("9!!!!", 2, TooLarge),
        ("20!", 1, TooLarge),
        ("(1 / 10)^19", 2, TooLarge),
        ("10^18 + 1", 2, TooLarge),
        ("4^(1 / 2)", 2, FractionalExponent),
        ("0^0", 1, PowerOfZero),
        ("0^-1", 1, PowerOfZero),
        ("(-1)!", 1, FactorialOfNonWhole),
        ("(1 / 2)!", 2, FactorialOfNonWhole),
        ("√2 * √2", 1, IrrationalRoot),
        ("√(-4)", 1, IrrationalRoot),
    ] {
        assert_eq!(
            expr(text).eval(),
            Err(EvalError::NoValue { step, fault }),
            "{text}"
        );
    }
    assert_eq!(
        expr("9!!!!").eval().unwrap_err().to_string(),
        "numerator or denominator above 10^18 in step 2"
    );
    assert!(
        expr("√(9223372036854775807 * 9223372036854775807)")
            .eval()
            .is_ok()
    );
}

#[test]
fn answers_are_judged_by_the_rules() {
    let subset = IN_ORDER.with_any_subset(true);
    let signed = ALL_OPERATORS.with_unary_minus(true);
    for (rules, hand, target, answer, verdict) in [
        (
            PLAIN,
            &[5, 2, 1][..],
            24,
            "5² − 1",
            "forbidden power in 5^2",
        ),
        (
            PLAIN,
            &[1, 3],
            24,
            "(1+3)!",
            "forbidden factorial in (1 + 3)!",
        ),
        (
            PLAIN,
            &[4, 12],
            24,
            r"12\sqrt{4}",
            "forbidden square root in √4",
        ),
        (
            PLAIN,
            &[4, 6],
            24,
            "4*6 = 4! = 24",
            "forbidden factorial in 4!",
        ),
        (
            PLAIN,
            &[2, 4],
            24,
            "24",
            "wrong numbers: 24 not available; 2, 4 not used",
        ),
        (
            ALL_OPERATORS,
            &[9; 4],
            1,
            "9^9^9^9",
            "numerator or denominator above 10^18 in 9^9^9",
        ),
        (
            ALL_OPERATORS,
            &[9],
            1,
            "9!!!!",
            "numerator or denominator above 10^18 in 9!!",
        ),
        (ALL_OPERATORS, &[3], 6, "6 = 3!", "3!"),
        (ALL_OPERATORS, &[3], 6, "3!=6", "3!"),
        (ALL_OPERATORS, &[3], 6, "3 != 6", "unexpected '=' at byte 3"),
        (ALL_OPERATORS, &[2, 5], 10, "2 × 5 = 10!", "2 * 5"),
        (ALL_OPERATORS, &[2, 3, 3], 24, "**2**3*3**", "2^3 * 3"),
        (
            ALL_OPERATORS,
            &[1, 1, 2, 11],
            113,
            "111 + 2 * 1",
            "111 + 2 * 1",
        ),
        (
            ALL_OPERATORS,
            &[1, 1, 2, 11],
            13,
            "11 + 2 * 1 * 1",
            "11 + 2 * 1 * 1",
        ),
        (
            ALL_OPERATORS,
            &[1, 1, 2, 11],
            23,
            "11 + 12",
            "wrong numbers: 1 not used",
        ),
        (
            ALL_OPERATORS,
            &[0, 5, 2],
            10,
            "05 * 2",
            "wrong numbers: 0 not used",
        ),
        (
            ALL_OPERATORS,
            &[-1, 2],
            -12,
            "-12",
            "wrong numbers: -12 not available; -1, 2 not used",
        ),
        (signed, &[1, 2, -12], 144, "-12 * -12", "-(12) * -12"),
        (IN_ORDER, &[2, 0, 2, 7], 47, "20 + 27", "20 + 27"),
        (
            IN_ORDER,
            &[2, 0, 2, 7],
            47,
            "27 + 20",
            "numbers out of order in 27 + 20",
        ),
        (
            IN_ORDER,
            &[2, 0, 2, 7],
            48,
            "21 + 27",
            "wrong numbers: 21 not available; 0, 2 not used",
        ),
        (subset, &[1, 5, 2], 12, "12", "12"),
        (subset, &[1, 5, 2], 21, "21", "numbers out of order in 21"),
    ] {
        assert_eq!(said(rules.check(hand, target, answer)), verdict, "{answer}");
    }
}

#[test]
fn long_hands_are_split_unless_they_are_contrived() {
    let digits = Vec::from_iter((0..300).map(|at| at % 9 + 1));
    let answer = Vec::from_iter(
        digits
            .chunks(3)
            .map(|three| format!("{}{}{}", three[0], three[1], three[2])),
    )
    .join("+");
    let sum = (123 + 456 + 789) * 33 + 123;
    assert!(
        ALL_OPERATORS.check(&digits, sum, &answer).is_ok()
            && IN_ORDER.check(&digits, sum, &answer).is_ok()
    );
    let ones = Vec::from_iter(
        [1, 11, 111, 1111, 11111, 111111]
            .into_iter()
            .flat_map(|ones| [ones; 40]),
    );
    let verdict = ALL_OPERATORS.check(&ones, 0, &["111111111111111111"; 20].join("-"));
    assert_eq!(
        verdict,
        Err(CheckError::Syntax(ParseError::TooManyReadings))
    );
}

#[test]
fn a_response_may_end_in_any_operator() {
    let problem = Problem::new(&[2, 3, 9], 24)
        .unwrap()
        .with_rules(ALL_OPERATORS);
    for response in [
        "Let me see.\nThe answer is 2^3 * sqrt(9) = 24!",
        "So we get √9 × 2³.",
        "**Answer: 2**3 * sqrt(9)**",
        "答案：根号9×2^3=24",
        "2^3 * √9 = 24\n\nThis makes **24** (as required).",
        "Thus the expression is (9 - 3 - 2)!",
        "Hence $(3! - 2)! = 4!$ fails.\n\\boxed{\\sqrt{9} \\cdot 2^{3}}",
        "<answer>3! * 2 * 9^0</answer> no, <answer>(9 + 3) * 2!</answer>",
    ] {
        assert!(problem.check_response(response).is_ok(), "{response}");
    }
    let lone = Problem::new(&[2, 4], 24)
        .unwrap()
        .with_rules(ALL_OPERATORS.with_any_subset(true));
    assert!(lone.check_response("So we get 4! = 24").is_ok());
    assert!(
        [
            "Answer: fact (24)",
            "答案：根号(4!)=24",
            "The answer is 4!!"
        ]
        .iter()
        .all(|wrong| lone.check_response(wrong).is_err())
    );
    assert!(
        ALL_OPERATORS
            .check_response(&[2, 4], 16, "4² = 16\n\nHope that helps.")
            .is_ok()
    );
    assert_eq!(
        problem.check_response("No solution."),
        Err(CheckError::NoSolutionClaimed { rightly: false })
    );
}

#[test]
fn working_takes_whichever_equal_value_is_right() {
    for (rules, hand, target, working, verdict) in [
        (
            IN_ORDER,
            &[4, 2, 2][..],
            1,
            "2 + 2 = 4, 4 / 4 = 1",
            "4 / (2 + 2)",
        ),
        (
            IN_ORDER,
            &[2, 2, 4],
            1,
            "2 + 2 = 4, 4 / 4 = 1",
            "(2 + 2) / 4",
        ),
        (
            IN_ORDER,
            &[1, 2, 3],
            9,
            "2 + 1 = 3, 3 * 3 = 9",
            "step 1, `2 + 1 = 3`: numbers out of order",
        ),
        (
            ALL_OPERATORS,
            &[1, 2, 3, 4],
            24,
            "3 * 4 = 12, 12 + 12 = 24",
            "3 * 4 + 12",
        ),
        (
            ALL_OPERATORS,
            &[1, 2, 3, 4],
            24,
            "3 * 4 = 12, 12! = 479001600 (left: 12 479001600)",
            "wrong numbers: 3, 4 not used",
        ),
        (
            ALL_OPERATORS,
            &[1, 1, 4],
            24,
            "1 + 1 = 2, 24 = 24",
            "step 2, `24 = 24`: 24 is not available",
        ),
        (
            ALL_OPERATORS,
            &[12, 5, 7],
            24,
            "1 ‖ 2 = 12, 12 + 5 + 7 = 24",
            "step 1, `1 ‖ 2 = 12`: 1 is not available",
        ),
        (IN_ORDER, &[1, 2, 5], 125, "1 || 2 || 5 = 125", "125"),
        (
            ALL_OPERATORS,
            &[9, 4],
            24,
            "√9 = 3; 6 = 3!; 6 x 4 = 24",
            "√9! * 4",
        ),
        (
            PLAIN,
            &[2, 4, 3],
            24,
            "2 * 4 = 2^3, 8 * 3 = 24",
            "step 1, `2 * 4 = 2^3`: forbidden power",
        ),
    ] {
        let problem = Problem::new(hand, target).unwrap().with_rules(rules);
        assert_eq!(said(problem.check_steps(working)), verdict, "{working}");
    }
}

#[test]
fn many_equal_values_do_not_multiply_the_readings() {
    let ones = Problem::new(&[1; 8], 1).unwrap().with_rules(ALL_OPERATORS);
    assert!(ones.check_steps(&"1 * 1 = 1\n".repeat(7)).is_ok());
    let sixes = Problem::new(&[3, 6, 9, 36, 81, 1296, 6561, 43_046_721], 48).unwrap();
    let working = "3!=6, √9!=6, √36=6, √√81!=6, √√1296=6, √√√6561!=6, √√√√43046721!=6, 6=6, 6=6, 6+6+6+6+6+6+6+6=48";
    for rules in [ALL_OPERATORS, IN_ORDER] {
        assert_eq!(
            sixes
                .clone()
                .with_rules(rules)
                .check_steps(working)
                .map(drop),
            Ok(())
        );
    }
}
