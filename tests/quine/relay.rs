//! Rings, run stage by stage until they close.

use crate::toolchains::output_of;
use puzzlery::quine::Language::{self, *};
use puzzlery::quine::{QuineError, relay};

/// The ring comes back to its first program after its last stage, and no sooner.
fn closes(languages: &[Language]) {
    let first = relay(languages).unwrap();
    let mut seen = Vec::new();
    let mut program = first.clone();
    for &language in languages {
        assert!(program.is_ascii() && !seen.contains(&program));
        let next = output_of(language, &program);
        seen.push(std::mem::replace(&mut program, next));
    }
    assert_eq!(program, first, "{languages:?}");
}

#[test]
fn rings_of_rust_close() {
    closes(&[Rust]);
    closes(&[Rust; 3]);
}

#[test]
#[ignore = "needs python3, cc and node"]
fn each_language_alone_is_a_quine() {
    for language in [Python, C, JavaScript] {
        closes(&[language]);
    }
}

#[test]
#[ignore = "needs python3, cc and node"]
fn every_language_can_follow_every_other() {
    // A de Bruijn sequence: each of the 16 pairs is adjacent once.
    let order = [1, 1, 2, 1, 3, 2, 2, 3, 3, 0, 0, 1, 0, 2, 0, 3];
    closes(&order.map(|index| [Rust, Python, C, JavaScript][index]));
}

#[test]
fn a_stage_adds_under_a_kilobyte() {
    for language in [Rust, Python, C, JavaScript] {
        for count in [1, 10, 1000] {
            let size = relay(&vec![language; count]).unwrap().len();
            assert!(size < 1000 * (count + 1), "{count} of {language}: {size}");
        }
    }
}

#[test]
fn a_ring_needs_a_language() {
    assert_eq!(relay(&[]), Err(QuineError::EmptyRelay));
    let message = QuineError::EmptyRelay.to_string();
    assert_eq!(message, "a relay needs at least one language");
}
