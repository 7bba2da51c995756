//! A naive solver for the relatives of 24: write the numbers in every order, join them in every way, and build every
//! tree over them. It reads the rules through their getters alone.

use num_traits::{One, Signed, ToPrimitive, Zero};
use puzzlery::arithmetic::{Expr, Op, Rational, Rules};
use std::collections::BTreeSet;

/// Every legal tree that has no needless unary operator, with its value and how many dealt numbers it uses.
pub fn trees(hand: &[i64], rules: Rules) -> Vec<(Expr, Rational, usize)> {
    let mut rows = BTreeSet::new();
    write_rows(&[], hand, rules, &mut |row, left| {
        if left == 0 || rules.any_subset() {
            rows.insert((hand.len() - left, row.to_vec()));
        }
    });
    let over_row = |(used, row): (usize, Vec<i64>)| {
        over(&row, rules)
            .into_iter()
            .map(move |(tree, value)| (tree, value, used))
    };
    rows.into_iter().flat_map(over_row).collect()
}

/// Shows each row of numbers that goes on from `row`, and how many of `rest` it leaves.
fn write_rows(row: &[i64], rest: &[i64], rules: Rules, show: &mut dyn FnMut(&[i64], usize)) {
    for (at, &next) in rest.iter().enumerate() {
        let skipped = if rules.fixed_order() { at } else { 0 };
        let later = [&rest[skipped..at], &rest[at + 1..]].concat();
        let mut longer = vec![[row, &[next]].concat()];
        if let Some((&last @ 1.., earlier)) = row.split_last().filter(|_| rules.concatenation()) {
            let joined = format!("{last}{next}").parse().ok();
            longer.extend(joined.map(|joined| [earlier, &[joined]].concat()));
        }
        for row in longer {
            show(&row, later.len() + skipped);
            write_rows(&row, &later, rules, &mut |row, left| {
                show(row, left + skipped)
            });
        }
    }
}

fn over(row: &[i64], rules: Rules) -> Vec<(Expr, Rational)> {
    let mut trees = Vec::new();
    if let [number] = *row {
        trees.extend(
            legal(Rational::from_integer(number.into()), rules)
                .map(|value| (Expr::Number(number), value)),
        );
    }
    let ops = Vec::from_iter(
        rules
            .operators()
            .iter()
            .copied()
            .chain(rules.powers().then_some(Op::Pow)),
    );
    for cut in 1..row.len() {
        let rights = over(&row[cut..], rules);
        for (left, a) in over(&row[..cut], rules) {
            for (right, b) in &rights {
                for &op in &ops {
                    let tree = || Expr::Binary(op, left.clone().into(), right.clone().into());
                    trees.extend(
                        binary(op, &a, b)
                            .and_then(|value| legal(value, rules))
                            .map(|value| (tree(), value)),
                    );
                }
            }
        }
    }
    let mut at = 0;
    while let Some((tree, value)) = trees.get(at).cloned() {
        at += 1;
        let may_negate = rules.unary_minus() && !matches!(tree, Expr::Neg(_));
        let wraps = [
            (Expr::Neg as fn(_) -> _, may_negate.then(|| -&value)),
            (
                Expr::Factorial,
                rules.factorials().then(|| factorial(&value)).flatten(),
            ),
            (
                Expr::SquareRoot,
                rules.square_roots().then(|| root(&value)).flatten(),
            ),
        ];
        for (wrap, result) in wraps {
            let result = result
                .and_then(|result| legal(result, rules))
                .filter(|result| *result != value);
            trees.extend(result.map(|result| (wrap(tree.clone().into()), result)));
        }
    }
    trees
}

fn binary(op: Op, a: &Rational, b: &Rational) -> Option<Rational> {
    match op {
        Op::Add => Some(a + b),
        Op::Sub => Some(a - b),
        Op::Mul => Some(a * b),
        Op::Div => (!b.is_zero()).then(|| a / b),
        _ if !b.is_integer() || a.is_zero() && !b.is_positive() => None,
        _ if a.is_zero() => Some(Rational::zero()),
        _ if a.abs().is_one() => Some(a.pow(b.numer().bit(0).into())),
        _ => Some(a.pow(b.to_i32().filter(|exponent| exponent.unsigned_abs() < 70)?)),
    }
}

fn factorial(value: &Rational) -> Option<Rational> {
    let last = value
        .to_u128()
        .filter(|&last| value.is_integer() && last < 30)?;
    Some(Rational::from_integer((1..=last).product::<u128>().into()))
}

fn root(value: &Rational) -> Option<Rational> {
    let root = Rational::new(value.numer().abs().sqrt(), value.denom().sqrt());
    (&root * &root == *value).then_some(root)
}

fn legal(value: Rational, rules: Rules) -> Option<Rational> {
    let is_whole = value.is_integer() && !value.is_negative();
    let is_huge = value.numer().abs().max(value.denom().clone()) > 10_u64.pow(18).into();
    let is_refused = (rules.whole_numbers() || rules.positive_integers()) && !is_whole
        || rules.positive_integers() && value.is_zero()
        || (rules.powers() || rules.factorials()) && is_huge;
    (!is_refused).then_some(value)
}

/// A text that is equal for trees that differ only by swapping operands of `+` and `*`, where the order is free.
pub fn class(tree: &Expr, rules: Rules) -> String {
    match tree {
        Expr::Binary(op, left, right) => {
            let mut operands = [left, right].map(|operand| class(operand, rules));
            if matches!(op, Op::Add | Op::Mul) && !rules.fixed_order() {
                operands.sort();
            }
            format!("({} {op} {})", operands[0], operands[1])
        }
        Expr::Neg(operand) => format!("n{}", class(operand, rules)),
        Expr::Factorial(operand) => format!("f{}", class(operand, rules)),
        Expr::SquareRoot(operand) => format!("r{}", class(operand, rules)),
        number => number.to_string(),
    }
}
