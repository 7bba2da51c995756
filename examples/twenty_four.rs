//! Prints the ways to make 24, or another target, from four cards.
//!
//! ```text
//! cargo run --example twenty_four -- 1 5 5 5
//! cargo run --example twenty_four -- --target 10 --fixed-order 1 1 9 9
//! cargo run --example twenty_four -- --table 0..100 --powers --factorials --square-roots --concatenation 4 4 4 4
//! ```

use clap::Parser;
use puzzlery::arithmetic::{Expr, Problem, Rules};
use std::io::{self, Write};
use std::ops::RangeInclusive;

/// Prints the ways to make 24, or another target, from four cards.
#[derive(Parser)]
#[command(allow_negative_numbers = true)]
struct Arguments {
    /// Any four integers
    #[arg(num_args = 4, action = clap::ArgAction::Set, value_name = "CARD", default_values_t = [3, 3, 8, 8])]
    cards: Vec<i64>,
    /// The number to make
    #[arg(short, long, default_value_t = 24)]
    target: i64,
    /// Print the simplest way to make each target from FIRST to LAST
    #[arg(long, value_name = "FIRST..LAST", value_parser = range, allow_hyphen_values = true, conflicts_with = "target")]
    table: Option<RangeInclusive<i64>>,
    /// Allow 2^3
    #[arg(long)]
    powers: bool,
    /// Allow 3!
    #[arg(long)]
    factorials: bool,
    /// Allow √4
    #[arg(long)]
    square_roots: bool,
    /// Allow 12 for the cards 1 and 2
    #[arg(long)]
    concatenation: bool,
    /// Allow -(3)
    #[arg(long)]
    unary_minus: bool,
    /// Keep the cards in the order given
    #[arg(long)]
    fixed_order: bool,
}

fn range(text: &str) -> Result<RangeInclusive<i64>, &'static str> {
    let ends = text.split_once("..=").or(text.split_once(".."));
    let range = ends.and_then(|(first, last)| Some(first.parse().ok()?..=last.parse().ok()?));
    range
        .filter(|range| !range.is_empty())
        .ok_or("expected two integers, the lesser first, as in 0..100")
}

fn main() -> io::Result<()> {
    let arguments = Arguments::parse();
    let rules = Rules::TWENTY_FOUR
        .with_powers(arguments.powers)
        .with_factorials(arguments.factorials)
        .with_square_roots(arguments.square_roots)
        .with_concatenation(arguments.concatenation)
        .with_unary_minus(arguments.unary_minus)
        .with_fixed_order(arguments.fixed_order);
    let problem = |target| {
        let problem = Problem::new(&arguments.cards, target);
        problem
            .expect("four cards make a problem")
            .with_rules(rules)
    };
    let out = &mut io::stdout().lock();
    let printed = match arguments.table {
        Some(targets) => print_table(out, targets.map(problem)),
        None => print_solutions(out, &problem(arguments.target)),
    };
    // A reader such as `head` may have seen enough.
    printed.or_else(|error| {
        (error.kind() == io::ErrorKind::BrokenPipe)
            .then_some(())
            .ok_or(error)
    })
}

fn print_table(out: &mut dyn Write, problems: impl Iterator<Item = Problem>) -> io::Result<()> {
    let (mut made, mut all) = (0_u64, 0_u64);
    for problem in problems {
        let (target, simplest) = (problem.target(), problem.simplest());
        (made, all) = (made + u64::from(simplest.is_some()), all + 1);
        match simplest {
            Some(simplest) => writeln!(out, "{target:>4} = {simplest}")?,
            None => writeln!(out, "{target:>4}   cannot be made")?,
        }
    }
    writeln!(out, "{made} of {all} targets can be made")
}

fn print_solutions(out: &mut dyn Write, problem: &Problem) -> io::Result<()> {
    let (cards, target) = (problem.numbers(), problem.target());
    match problem.simplest() {
        Some(simplest) => writeln!(out, "simplest: {simplest} = {target}")?,
        None => writeln!(out, "{cards:?} cannot make {target}")?,
    }
    // Wider rules give thousands of solutions that differ only in their brackets.
    let mut solutions = match problem.rules() {
        Rules::TWENTY_FOUR => problem.solutions().collect(),
        _ => problem.essential_solutions(),
    };
    solutions.sort_by_cached_key(Expr::effort);
    solutions
        .iter()
        .try_for_each(|solution| writeln!(out, "{solution} = {target}"))
}
