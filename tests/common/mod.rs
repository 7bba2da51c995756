//! What every suite needs: seeded property tests, and the outside data.
//!
//! The oracles beside this file share no code with the library. Each suite names its own.

#![allow(dead_code, reason = "no suite uses every helper")]

use proptest::test_runner::{Config, RngSeed};
use std::path::PathBuf;

/// Settings for a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x5EED),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The path of a conformance file, under the folder that `PUZZLERY_DATA` names.
pub fn data_path(name: &str) -> PathBuf {
    let folder = std::env::var_os("PUZZLERY_DATA").expect("PUZZLERY_DATA names the data folder");
    PathBuf::from(folder).join(name)
}

/// The text of a conformance file.
pub fn data(name: &str) -> String {
    let path = data_path(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The fields of each row of a conformance table, below its heading.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let fields = |row: &str| row.split('\t').map(String::from).collect();
    data(name).lines().skip(1).map(fields).collect()
}

/// Spearman's correlation. Ties share their rank.
pub fn rank_correlation<T: PartialOrd>(first: &[T], second: &[T]) -> f64 {
    let [x, y] = [first, second].map(|values| {
        let sign = |a: &T, b: &T| f64::from(i8::from(a > b) - i8::from(a < b));
        let centred_rank = |value| values.iter().map(|other| sign(value, other)).sum::<f64>();
        Vec::from_iter(values.iter().map(centred_rank))
    });
    let dot = |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).sqrt()
}
