//! Parses, solves and prints a 9x9. `.ci/portable` runs it as WebAssembly, and holds its size to a limit.

use std::hint::black_box;
use std::process::ExitCode;

const PUZZLE: &str =
    "000000208920004000000208071036000000000709000000000640860401000000900027209000000";

fn solved(text: &str) -> Result<String, Box<dyn std::error::Error>> {
    Ok(text.parse::<puzzlery::Grid>()?.solve()?.to_string())
}

fn main() -> ExitCode {
    let answer = solved(black_box(PUZZLE)).unwrap_or_else(|error| error.to_string());
    let keeps = |(given, digit)| given == b'0' || given == digit;
    let is_solved = answer.len() == 81 && !answer.contains('.');
    match is_solved && PUZZLE.bytes().zip(answer.bytes()).all(keeps) {
        true => ExitCode::SUCCESS,
        false => ExitCode::FAILURE,
    }
}
