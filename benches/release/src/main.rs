//! The same calls on the last release and on today's source, in one interleaved run.

#![allow(
    clippy::duplicate_mod,
    reason = "the tasks are compiled once for each version"
)]

#[path = "../../peers/src/lib.rs"]
mod racing;

#[path = "."]
mod old {
    use released as library;
    pub mod tasks;

    fn first_edition() -> library::sudoku::Generator {
        library::sudoku::Generator::new(1)
    }
}

#[path = "."]
mod new {
    use puzzlery as library;
    pub mod tasks;

    /// It gives the release's puzzles.
    fn first_edition() -> library::sudoku::Generator {
        library::sudoku::Generator::new(1).with_edition(library::Edition::First)
    }
}

fn main() {
    println!("| Task | Release, ms | Now, ms | Ratio |\n|---|---|---|---|");
    for ((name, mut old), (_, mut new)) in old::tasks::all().into_iter().zip(new::tasks::all()) {
        if racing::wanted(name) {
            let [old, new] = racing::race([&mut old, &mut new]).map(|seconds| seconds * 1e3);
            println!("| {name} | {old:.2} | {new:.2} | {:.2} |", old / new);
        }
    }
}
