//! Quines, checked by the real compilers and by programs whose sealed form is known.

#[path = "../common/mod.rs"]
mod common;

mod compiled;
mod drafts;
mod embed;
mod errors;
mod properties;
mod relay;
mod repr;
mod stale;
mod toolchains;
mod workshop;
