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
}

#[path = "."]
mod new {
    use puzzlery as library;
    pub mod tasks;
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
