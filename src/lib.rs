#![doc = include_str!("guide/links.md")]
#![doc = include_str!("guide/gallery.md")]
// Its examples use several features, so they are tested only where those are on.
#![cfg_attr(
    any(not(doctest), all(feature = "logic", feature = "arithmetic", feature = "quine")),
    doc = include_str!("../README.md")
)]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// A lower layer keeps helpers for the layers above it. The full build finds those that nobody uses.
#![cfg_attr(
    not(all(
        feature = "generate",
        feature = "picture",
        feature = "files",
        feature = "arithmetic",
        feature = "serde",
        feature = "fpuzzles",
        feature = "iss"
    )),
    allow(dead_code, unused_imports, unused_macros)
)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "arithmetic")]
pub mod arithmetic;
#[cfg(all(
    doc,
    any(
        not(doctest),
        all(
            feature = "generate",
            feature = "picture",
            feature = "files",
            feature = "arithmetic",
            feature = "quine"
        )
    )
))]
pub mod guide;
#[cfg(feature = "quine")]
pub mod quine;
#[cfg(feature = "sudoku")]
pub mod sudoku;

mod bits;
#[cfg(any(feature = "sudoku", feature = "arithmetic", feature = "translations"))]
mod display;
mod edition;
#[cfg(any(feature = "sudoku", feature = "arithmetic"))]
mod interrupt;
#[cfg(any(feature = "sudoku", feature = "arithmetic", feature = "translations"))]
mod message;
mod pad;
#[cfg(feature = "translations")]
mod phrasebook;
#[cfg(any(feature = "generate", feature = "arithmetic"))]
mod random;
#[cfg(any(feature = "files", feature = "arithmetic"))]
mod response;
mod sort;
#[cfg(any(feature = "generate", feature = "arithmetic"))]
mod split;
#[cfg(feature = "serde")]
mod stored;

#[cfg(feature = "arithmetic")]
pub use arithmetic::{Expr, solve_24};
#[cfg(any(feature = "generate", feature = "arithmetic"))]
pub use edition::Edition;
#[cfg(any(feature = "sudoku", feature = "arithmetic"))]
pub use interrupt::Interrupted;
#[cfg(any(feature = "sudoku", feature = "arithmetic", feature = "translations"))]
pub use message::{Message, Say};
#[cfg(feature = "translations")]
pub use phrasebook::{Phrasebook, PhrasebookError};
#[cfg(feature = "sudoku")]
pub use sudoku::Grid;
