//! Text at the limit of depth, and past it, on a small stack.
//!
//! Frames are largest unoptimised: `cargo test --profile dev --test arithmetic depth`.

use puzzlery::arithmetic::{CheckError, Expr, ParseError, Rules};

const MAX: usize = Expr::MAX_DEPTH;

fn on_small_stack(work: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(64 << 10);
    thread.spawn(work).unwrap().join().unwrap();
}

/// Every way to nest, as what goes before and after the inner part.
const SHAPES: [(&str, &str); 17] = [
    ("1^", ""),
    ("(", ")^1"),
    ("", "!"),
    ("√", ""),
    (r"\sqrt{", "}"),
    ("1^{", "}"),
    ("(", ")"),
    ("-", ""),
    ("-(", ")"),
    ("", "+1"),
    ("", "(1)"),
    ("(", "*1)"),
    ("1-(", ")"),
    ("1/[", "]"),
    (r"\frac{", "}1"),
    (r"\frac1{", "}"),
    (r"\left(", r"\right)"),
];

fn nest((before, after): (&str, &str), levels: usize, inner: &str) -> String {
    format!("{}{inner}{}", before.repeat(levels), after.repeat(levels))
}

/// Judges the answer under several rules, and uses each verdict as a caller would.
fn judge(answer: &str) -> Vec<Result<Expr, CheckError>> {
    let free = Rules::TWENTY_FOUR.with_any_subset(true);
    let all_rules = [
        free.with_unary_minus(true),
        free,
        Rules::COUNTDOWN,
        Rules::TWENTY_FOUR,
        crate::ALL_OPERATORS
            .with_any_subset(true)
            .with_fixed_order(true),
    ];
    let verdicts = all_rules.map(|rules| rules.check(&[1; 2 * MAX], 1, answer));
    for verdict in &verdicts {
        match verdict {
            Ok(expr) => drop((expr.steps(), expr.to_string(), expr.to_latex())),
            Err(error) => drop(error.to_string()),
        }
    }
    verdicts.to_vec()
}

#[test]
fn the_deepest_answers_fit_64_kib() {
    on_small_stack(|| {
        for shape in SHAPES {
            let deepest = nest(shape, MAX - 1, "1");
            assert!(
                !matches!(judge(&deepest)[0], Err(CheckError::Syntax(_))),
                "{shape:?}"
            );
            if let Ok(expr) = deepest.parse::<Expr>() {
                drop(expr.eval());
            }
            judge(&format!(r"$\boxed{{{deepest}}} = {deepest}$."));
            judge(&format!("{deepest} = {deepest} = ?"));
        }
        assert!(judge(&nest((r"\boxed{", "}"), 4 * MAX, "1"))[0].is_ok());
    });
}

#[test]
fn faults_in_deep_answers_fit_64_kib() {
    on_small_stack(|| {
        let sum = nest(("1+(", ")"), MAX - 3, "1");
        assert!(matches!(
            judge(&format!("({sum})/(1-1)"))[0],
            Err(CheckError::IllegalStep { .. })
        ));
        assert!(matches!(
            judge(&format!("1*1 = {sum}"))[0],
            Err(CheckError::WrongValue {
                false_claim: Some(_),
                ..
            })
        ));
        for shape in SHAPES {
            judge(&nest(shape, MAX - 1, "?"));
            judge(&nest((shape.0, ""), MAX - 1, "1"));
            assert!(
                matches!(
                    judge(&nest(shape, MAX + 2, "1"))[0],
                    Err(CheckError::Syntax(ParseError::TooDeep { .. }))
                ),
                "{shape:?}"
            );
        }
    });
}
