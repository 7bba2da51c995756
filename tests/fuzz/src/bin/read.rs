//! Any file gives the same puzzles however its bytes arrive, and any text can be imported or refused.

#![no_main]

use puzzlery::sudoku::{ReadError, Record, import, read};
use std::io::Read;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (rules, bytes) = puzzlery_fuzz::with_rules(data);
    let outcome = |cut: usize| {
        let records = read(bytes[..cut].chain(&bytes[cut..])).with_rules(&rules);
        let told = |record: Result<Record, ReadError>| record.map_err(|error| format!("{error}"));
        Vec::from_iter(records.map(told))
    };
    // After a whole line the reader gives what it has, since the sender may be waiting.
    let is_within_line = |&cut: &usize| cut == 0 || !b"\r\n".contains(&bytes[cut - 1]);
    let cut = (0..=bytes.len() / 3).rfind(is_within_line);
    assert_eq!(outcome(0), outcome(cut.unwrap_or(0)));
    if let (Some(7), Ok(text)) = (data.first(), str::from_utf8(bytes)) {
        drop(import(text));
    }
});
