//! Prints the solutions of a Countdown numbers round, or the closest miss.
//!
//! ```text
//! cargo run --release --example countdown -- --target 952 3 6 25 50 75 100
//! ```

use clap::Parser;
use puzzlery::arithmetic::{Problem, Rules};
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

/// Prints the solutions of a Countdown numbers round, or the closest miss.
#[derive(Parser)]
struct Arguments {
    /// The number to make
    #[arg(short, long, default_value_t = 765, requires = "tiles", value_parser = clap::value_parser!(i64).range(1..))]
    target: i64,
    /// One to eight positive integers
    #[arg(default_values_t = [1, 3, 7, 10, 25, 50], requires = "target", value_name = "TILE", value_parser = clap::value_parser!(i64).range(1..))]
    tiles: Vec<i64>,
}

fn main() -> ExitCode {
    if let Err(error) = play(Arguments::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn play(Arguments { target, tiles }: Arguments) -> Result<(), Box<dyn Error>> {
    let problem = Problem::new(&tiles, target)?.with_rules(Rules::COUNTDOWN);
    let mut out = io::stdout().lock();
    if let Some(simplest) = problem.simplest() {
        writeln!(out, "simplest: {simplest} = {target}")?;
        simplest
            .steps()?
            .iter()
            .try_for_each(|step| writeln!(out, "    {step:#}"))?;
    } else {
        writeln!(out, "{tiles:?} cannot make {target}")?;
        if let Some(closest) = problem.closest() {
            writeln!(out, "closest: {closest} = {}", closest.eval()?)?;
        }
    }
    Ok(problem
        .solutions()
        .try_for_each(|solution| writeln!(out, "{solution} = {target}"))?)
}
