//! The serde forms that need more than a derive. Reading validates as the constructors do.

mod board;
#[cfg(feature = "generate")]
mod generator;
#[cfg(feature = "logic")]
mod logic;
