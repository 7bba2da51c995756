//! Holds the golden results against their pinned values; `.ci/portable` runs it.
//!
//! Bare WebAssembly cannot print, so the exit code tells the first line that differs, counting
//! through `seeds.txt`, `seeds_2.txt` and then `answers.txt`.

#[path = "../../golden/results.rs"]
mod results;
#[path = "../../golden/second_edition.rs"]
mod second_edition;

use std::process::ExitCode;

const PINNED: &str = concat!(
    include_str!("../../golden/seeds.txt"),
    include_str!("../../golden/seeds_2.txt"),
    include_str!("../../golden/answers.txt")
);

fn main() -> ExitCode {
    let found = results::seeds() + &second_edition::seeds() + &results::answers();
    if found == PINNED {
        return ExitCode::SUCCESS;
    }
    let pairs = found.lines().zip(PINNED.lines());
    let line = 1 + pairs.take_while(|(found, pinned)| found == pinned).count();
    eprintln!("golden line {line} differs; this platform gives:\n{found}");
    ExitCode::from(u8::try_from(line).unwrap_or(u8::MAX))
}
