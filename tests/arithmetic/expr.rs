use crate::{TWENTY_FOUR, common, oracle};
use proptest::prelude::*;
use puzzlery::arithmetic::{CheckError, EvalError, Expr, Op, ParseError};

fn parse(text: &str) -> Result<Expr, ParseError> {
    text.parse()
}

#[test]
fn a_negative_number_is_not_a_negation() {
    assert_eq!(parse("-3"), Ok(Expr::Number(-3)));
    assert_eq!(parse("-9223372036854775808"), Ok(Expr::Number(i64::MIN)));
    assert_eq!(parse("1-3"), Ok(Expr::from(1) - Expr::from(3)));
    assert_eq!((-Expr::Number(3)).to_string(), "-(3)");
}

#[test]
fn a_width_pads_the_whole_expression() {
    let sum = Expr::from(1) + Expr::from(2);
    assert_eq!(
        format!("{sum:7}|{sum:>7}|{sum:.^7.1}"),
        "1 + 2  |  1 + 2|.1 + 2."
    );
}

#[test]
fn errors_say_what_and_where() {
    for (text, message) in [
        ("", "expected a number at byte 0, where the text ends"),
        ("1 +", "expected a number at byte 3, where the text ends"),
        ("1 2", "unexpected '2' at byte 2"),
        ("2.5", "unexpected '.' at byte 1"),
        ("5* *2", "unexpected '*' at byte 3"),
        ("{1}", "unexpected '{' at byte 0"),
        ("2√4", "unexpected '√' at byte 1"),
        ("1 × 2", "unexpected '×' at byte 2"),
        ("1)", "unexpected ')' at byte 1"),
        ("2 * (1", "the bracket at byte 4 is never closed"),
        (
            "1+9223372036854775808",
            "the number at byte 2 does not fit 64 bits",
        ),
        (&"(".repeat(999), "more than 256 levels deep at byte 256"),
    ] {
        assert_eq!(parse(text).unwrap_err().to_string(), message);
    }
    let division = parse("1 + 1 / (2 - 2)").unwrap();
    assert_eq!(division.eval(), Err(EvalError::DivisionByZero { step: 2 }));
}

/// A tree of the given depth for each way to nest.
fn towers(depth: usize) -> [Expr; 3] {
    let steps: [fn(Expr) -> Expr; 3] = [|e| e + Expr::from(1), |e| Expr::from(1) + e, |e| -e];
    steps.map(|step| (1..depth).fold(Expr::from(1), |expr, _| step(expr)))
}

#[test]
fn the_parser_stops_at_depth_256() {
    for tree in towers(256) {
        assert_eq!(parse(&tree.to_string()), Ok(tree));
    }
    let huge = ["1+", "1*", "-", "(", "-(", "1^", "√", "1^-", "1!+", "1²^"]
        .map(|unit| unit.repeat(1_000_000) + "1");
    for text in towers(257).map(|tree| tree.to_string()).iter().chain(&huge) {
        assert!(matches!(parse(text), Err(ParseError::TooDeep { .. })));
    }
}

#[test]
fn eval_and_display_take_any_depth() {
    for (tree, value) in towers(100_000).into_iter().zip(["100000", "100000", "-1"]) {
        assert_eq!(tree.eval().unwrap().to_string(), value);
        assert!(tree.to_string().len() > 100_000);
        // Dropping it whole would recurse.
        let mut parts = vec![tree];
        while let Some(part) = parts.pop() {
            match part {
                Expr::Number(_) => {}
                Expr::Neg(operand) => parts.push(*operand),
                Expr::Binary(_, left, right) => parts.extend([*left, *right]),
                other => unreachable!("{other:?}"),
            }
        }
    }
}

pub fn trees() -> impl Strategy<Value = Expr> {
    let numbers = prop_oneof![4 => -3..=3_i64, 1 => any::<i64>(), 1 => Just(i64::MIN)];
    numbers.prop_map(Expr::Number).prop_recursive(6, 32, 2, |inner| {
        let op = prop::sample::select(&[Op::Add, Op::Sub, Op::Mul, Op::Div][..]);
        prop_oneof![
            1 => inner.clone().prop_map(|operand| -operand),
            4 => (op, inner.clone(), inner).prop_map(|(op, a, b)| Expr::Binary(op, a.into(), b.into())),
        ]
    })
}

/// With powers, factorials and roots.
fn wide_trees() -> impl Strategy<Value = Expr> {
    (-3..=4_i64)
        .prop_map(Expr::Number)
        .prop_recursive(5, 24, 2, |inner| {
            let op =
                prop::sample::select(&[Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Pow, Op::Pow][..]);
            let unary = prop::sample::select(&[Expr::Neg, Expr::Factorial, Expr::SquareRoot][..]);
            prop_oneof![
                (unary, inner.clone()).prop_map(|(unary, operand)| unary(operand.into())),
                (op, inner.clone(), inner).prop_map(|(op, a, b)| Expr::Binary(
                    op,
                    a.into(),
                    b.into()
                )),
            ]
        })
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn latex_reads_back_with_the_same_value(tree in wide_trees()) {
        let claim = format!("99 * 99 = {}", tree.to_latex());
        let verdict = crate::ALL_OPERATORS.check(&[99, 99], 9801, &claim);
        let Err(CheckError::WrongValue { false_claim: Some(read), .. }) = verdict else { panic!("{verdict:?}") };
        prop_assert_eq!(read.eval(), tree.eval());
    }

    #[test]
    fn print_then_parse_is_exact(tree in prop_oneof![trees(), wide_trees()]) {
        prop_assert_eq!(parse(&tree.to_string()), Ok(tree));
    }

    #[test]
    fn every_bracket_is_needed(tree in prop_oneof![trees(), wide_trees()]) {
        let text = tree.to_string();
        let mut opened = Vec::new();
        for (at, bracket) in text.match_indices(['(', ')']) {
            if bracket == "(" {
                opened.push(at);
            } else {
                let mut without = text.clone();
                without.remove(at);
                without.remove(opened.pop().unwrap());
                prop_assert_ne!(parse(&without), Ok(tree.clone()));
            }
        }
    }

    #[test]
    fn eval_matches_the_oracle(tree in trees()) {
        let game = oracle::Game { unary_minus: true, ..TWENTY_FOUR };
        prop_assert_eq!(tree.eval().ok(), game.value(&tree));
    }

    #[test]
    fn whatever_parses_prints_back(text in "[-+*/()^!√²⁻ 0-9×\u{a0}]{0,8}") {
        if let Ok(tree) = parse(&text) {
            prop_assert_eq!(parse(&tree.to_string()), Ok(tree));
        }
    }
}

#[test]
fn small_values_are_padded_and_never_cut() {
    let expr: Expr = "8 / (1 / 3)".parse().unwrap();
    let steps = expr.steps().unwrap();
    let negation = &(-Expr::Number(3)).steps().unwrap()[0];
    let fault = puzzlery::arithmetic::StepFault::UnaryMinus;
    assert_eq!(format!("{:>3}|{expr:>12.2}", Op::Mul), "  *| 8 / (1 / 3)");
    assert_eq!(format!("{:_^16.2}", steps[1]), "_8 / (1/3) = 24_");
    assert_eq!(
        format!("{negation:10}|{fault:>12.2}"),
        "-(3) = -3 | unary minus"
    );
}
