//! Any text is an expression that reads back, or an error, for the parser and the answer check.

#![no_main]

use puzzlery::arithmetic::{Expr, Problem, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(expr) = text.parse::<Expr>() {
        assert_eq!(expr.to_string().parse(), Ok(expr.clone()));
        assert_eq!(expr.eval().is_ok(), expr.steps().is_ok());
    }
    let rules = Rules::TWENTY_FOUR
        .with_any_subset(true)
        .with_unary_minus(true);
    let wide = (rules
        .with_powers(true)
        .with_factorials(true)
        .with_square_roots(true))
    .with_concatenation(true);
    for rules in [rules, wide, wide.with_fixed_order(true)] {
        let problem = Problem::new(&[1, 2, 3, 4, -1, 1, 12], 4)
            .unwrap()
            .with_rules(rules);
        for verdict in [
            problem.check(text),
            problem.check_steps(text),
            problem.check_response(text),
        ] {
            match verdict {
                Ok(expr) => assert_eq!(expr.eval().unwrap().to_string(), "4"),
                Err(error) => assert!(!error.to_string().is_empty()),
            }
        }
    }
});
