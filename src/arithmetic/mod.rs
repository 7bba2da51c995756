//! The arithmetic module.
