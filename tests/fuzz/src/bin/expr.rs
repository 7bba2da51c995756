//! Any text is an expression that reads back, or an error, for the parser and the answer check.

#![no_main]

use puzzlery::arithmetic::{Expr, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(expr) = text.parse::<Expr>() {
        assert_eq!(expr.to_string().parse(), Ok(expr.clone()));
        assert_eq!(expr.eval().is_ok(), expr.steps().is_ok());
    }
    let rules = Rules::TWENTY_FOUR
        .with_any_subset(true)
        .with_unary_minus(true);
    match rules.check(&[1, 2, 3, 4, -1], 4, text) {
        Ok(expr) => assert_eq!(expr.eval().unwrap().to_string(), "4"),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
