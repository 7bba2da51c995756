//! The quine module.
