use crate::common;
use proptest::prelude::*;
use puzzlery::arithmetic::{CheckError, Expr, ParseError, Problem, Rules, StepFault};

const PLAIN: Rules = Rules::TWENTY_FOUR;
const SIGNED: Rules = PLAIN.with_unary_minus(true);

fn check(hand: &[i64], answer: &str) -> Result<Expr, CheckError> {
    PLAIN.check(hand, 24, answer)
}

#[test]
fn reads_what_people_write() {
    assert!(check(&[4, 8, 7, 8], "7*8-4*8").is_ok());
    assert!(check(&[4, 8, 7, 8], "(4-8+7)*(8)").is_ok());
    for answer in [
        "(1+2+3)×4",
        "[1+2+3]x4",
        "{1+2+3}·4.",
        "（１＋２＋３）＊４＝２４。",
        "(1+2+3)(4)",
        r"$\left(1+2+3\right)\times4$",
        r"$$\Bigl\{1+2+3\Bigr\} \, \cdot 4 = 24.$$",
        r"\[ \boxed{(1+2+3)\*4 = 24} \]",
        r"\boxed{(1+2+3)*4} = \boxed{24}",
        r"\((1+2+3)*4\) = 24",
        "$(1+2+3)*4$ = $24$",
        " **`(1+2+3)*4`**\n",
        "24 = (1+2+3)*4",
        "(1+2+3)*4 = 6*4 = 24",
    ] {
        assert_eq!(
            check(&[1, 2, 3, 4], answer),
            Ok("(1+2+3)*4".parse().unwrap()),
            "{answer}"
        );
    }
    for answer in [
        "8÷(3−8:3)",
        r"\dfrac{8}{3-\frac83}",
        r"8 \div \left[3 – \frac {8} {3}\right]",
    ] {
        assert_eq!(
            check(&[3, 3, 8, 8], answer),
            Ok("8/(3-8/3)".parse().unwrap()),
            "{answer}"
        );
    }
}

#[test]
fn refuses_what_it_could_misread() {
    for answer in [
        "",
        "=",
        "$",
        "2.5*8+4",
        ".5*48",
        "1,000",
        "1 2",
        r"1\,000",
        "√-4",
        r"\sqrt[3](8)",
        "²5",
        "5⁻",
        "8/2√4",
        "1e3",
        "+24",
        "8/2(1+3)",
        "(1+2)8",
        "2{4}",
        "1 1/2",
        "1½",
        r"2\frac{1}{2}",
        r"\frac123",
        r"\frac{1}",
        "(1+2]*8",
        r"{1+2\}*8",
        r"\left 24",
        r"\timesx",
        "$24",
        "$2$$4$",
        "24 =",
        "24 == 24",
        "24 != 24",
        "24 = 24.5",
        "24 ≈ 24",
        "Answer: 24",
        "24\n24",
        r"\boxed{2}\boxed{4}",
    ] {
        assert!(
            matches!(check(&[24], answer), Err(CheckError::Syntax(_))),
            "{answer}"
        );
    }
}

#[test]
fn the_first_fault_comes_with_particulars() {
    let countdown = Rules::COUNTDOWN;
    for (rules, hand, answer, message) in [
        (
            PLAIN,
            &[1, 1, 2, 5][..],
            "5**2-1*1",
            "forbidden power in 5^2",
        ),
        (PLAIN, &[1, 2, 7, 7], "7*7//2*1", "unexpected '/' at byte 4"),
        (PLAIN, &[2, 4, 5, 8], "2.5*8+4", "unexpected '.' at byte 1"),
        (PLAIN, &[1], "$４×6 = ?$", "unexpected '?' at byte 10"),
        (
            PLAIN,
            &[3, 3, 8, 8],
            "1*2*3*4",
            "wrong numbers: 1, 2, 4 not available; 3, 8, 8 not used",
        ),
        (PLAIN, &[4, 3, 4, 6], "4*6", "wrong numbers: 3, 4 not used"),
        (
            countdown,
            &[4, 6],
            "4/(4-4)",
            "wrong numbers: 4, 4 not available",
        ),
        (PLAIN, &[], "24", "wrong numbers: 24 not available"),
        (
            PLAIN,
            &[1, 4, 4],
            "1/(4-4) = 24",
            "division by zero in 1 / (4 - 4)",
        ),
        (PLAIN, &[1, 25], "-1+25", "unary minus in -(1)"),
        (PLAIN, &[0, 24], "-0+24", "unary minus in -(0)"),
        (
            countdown,
            &[3, 2, 16],
            "3/2*16",
            "fractional value in 3 / 2",
        ),
        (
            countdown,
            &[3, 3, 24],
            "3-3+24",
            "zero or negative value in 3 - 3",
        ),
        (
            countdown,
            &[-1, 25],
            "25+-1",
            "zero or negative value in -1",
        ),
        (PLAIN, &[4, 6], "4+6 = 24", "the answer makes 10, not 24"),
        (
            PLAIN,
            &[4, 6],
            "4*6 = 25",
            "the answer makes 24, but claims 25",
        ),
        (
            PLAIN,
            &[4, 6],
            "4*6 = 1/0 = 24",
            "the answer makes 24, but claims 1 / 0",
        ),
    ] {
        assert_eq!(
            rules.check(hand, 24, answer).unwrap_err().to_string(),
            message
        );
    }
    assert!(countdown.check(&[4, 3, 4, 6], 24, "4*6").is_ok());
}

#[test]
fn values_are_exact() {
    let near = PLAIN.check(&[500, 1, 99, 100], 500, "500+1/99/100");
    assert_eq!(
        near.unwrap_err().to_string(),
        "the answer makes 4950001/9900, not 500"
    );
    let wrapped = check(&[1 << 32, 1 << 32, 24], "4294967296*4294967296+24");
    assert!(matches!(wrapped, Err(CheckError::WrongValue { .. })));
}

#[test]
fn a_dealt_negative_number_is_not_a_unary_minus() {
    assert!(check(&[-4, -6], "-4 × (− 6)").is_ok());
    for (hand, answer) in [
        (&[4, -4, 8][..], "-4*-4+8"),
        (&[1, 25], "-(1-25)"),
        (&[-24], "--24"),
    ] {
        let verdict = check(hand, answer);
        assert!(matches!(
            verdict,
            Err(CheckError::IllegalStep {
                fault: StepFault::UnaryMinus,
                ..
            })
        ));
        assert!(SIGNED.check(hand, 24, answer).is_ok());
    }
    assert!(matches!(
        SIGNED.check(&[-24], 24, "24"),
        Err(CheckError::WrongNumbers { .. })
    ));
}

#[test]
fn limits_hold_at_their_edges() {
    let too_long = Err(ParseError::TooLong { limit: 4224 }.into());
    assert!(check(&[24], &format!("{:4224}", 24)).is_ok());
    assert_eq!(check(&[24], &format!("{:4225}", 24)), too_long);
    for unit in ["(", "9", r"\frac{", "$"] {
        assert_eq!(check(&[24], &unit.repeat(4_000_000)), too_long);
    }
    let nested = |depth| {
        check(
            &[24],
            &format!("{}24{}", "[".repeat(depth), "]".repeat(depth)),
        )
    };
    assert!(nested(256).is_ok());
    assert_eq!(nested(257), Err(ParseError::TooDeep { offset: 256 }.into()));
    assert!(PLAIN.check(&[1; 256], 256, &["1"; 256].join("+")).is_ok());
    let lone = |number, text| PLAIN.check(&[number], number, text);
    assert!(lone(i64::MIN, "−9223372036854775808").is_ok());
    assert!(lone(i64::MAX, "9223372036854775807").is_ok());
    assert_eq!(
        lone(0, "9223372036854775808"),
        Err(ParseError::NumberTooLarge { offset: 0 }.into())
    );
    assert!(matches!(
        lone(0, "-9223372036854775808"),
        Err(CheckError::WrongNumbers { .. })
    ));
}

fn numbers_of(expr: &Expr) -> Vec<i64> {
    match expr {
        Expr::Number(number) => vec![*number],
        Expr::Neg(operand) => numbers_of(operand),
        Expr::Binary(_, left, right) => [numbers_of(left), numbers_of(right)].concat(),
        other => unreachable!("{other:?}"),
    }
}

const SCRAPS: &[&str] = &[
    "1", "２", "-", "−", "*", "/", "(", ")", "{", "}", "[", "$", "＝", "。", " ", "\\", "é",
    r"\frac", r"\left", r"\boxed{", r"\(", r"\)",
];

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn printed_solutions_pass(
        hand in prop::collection::vec(-4..=9_i64, 1..=4),
        target in -6..=24_i64,
        (subset, positive, minus) in any::<(bool, bool, bool)>(),
    ) {
        let rules = SIGNED.with_any_subset(subset).with_positive_integers(positive);
        let problem = Problem::new(&hand, target).unwrap().with_rules(rules.with_unary_minus(minus));
        for solution in problem.solutions().take(8) {
            prop_assert_eq!(problem.check(&solution.to_string()), Ok(solution.clone()));
            let latex = format!("${} = {target}$", solution.to_latex());
            prop_assert_eq!(problem.check(&latex), Ok(solution));
        }
    }

    #[test]
    fn latex_reads_back_and_each_step_is_true(tree in crate::expr::trees()) {
        let Ok(value) = tree.eval() else { return Ok(()) };
        let target = value.to_integer().try_into().unwrap_or(0);
        match SIGNED.check(&numbers_of(&tree), target, &tree.to_latex()) {
            Err(CheckError::WrongValue { value: read, .. }) => prop_assert_eq!(read, value),
            verdict => prop_assert_eq!(verdict, Ok(tree.clone())),
        }
        for step in tree.steps().unwrap() {
            let line = step.to_string();
            let (sum, result) = line.split_once(" = ").unwrap();
            match sum.parse::<Expr>() {
                Err(ParseError::NumberTooLarge { .. }) => {}
                sum => prop_assert_eq!(sum.unwrap().eval().unwrap().to_string(), result),
            }
        }
    }

    #[test]
    fn no_text_panics(scraps in prop::collection::vec(prop::sample::select(SCRAPS), 0..9)) {
        let text = scraps.concat();
        if let Err(CheckError::Syntax(ParseError::UnexpectedCharacter { found, offset })) =
            check(&[1, 2], &text)
        {
            prop_assert!(text[offset..].starts_with(found));
        }
    }
}

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn agrees_with_every_verdict_on_model_answers() {
    let table = common::data("arithmetic/model-answers.tsv");
    let rows: Vec<_> = table.lines().skip(1).collect();
    assert_eq!(rows.len(), 6679);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let hand: Vec<i64> = fields[0].split(' ').map(|n| n.parse().unwrap()).collect();
        let answer = fields[1].rsplit("Answer: ").next().unwrap();
        let judged = answer.split('=').next().unwrap();
        assert_eq!(check(&hand, judged).is_ok(), fields[2] == "ok", "{row}");
    }
}
