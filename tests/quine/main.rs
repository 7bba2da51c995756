//! Quines, checked by the compiler itself and by programs whose sealed form is known.

#[path = "../common/mod.rs"]
mod common;

mod compiled;
mod drafts;
mod errors;
mod properties;
