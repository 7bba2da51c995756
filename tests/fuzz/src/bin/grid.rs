//! Any text is a grid that reads back, or an error.

#![no_main]

use puzzlery::Grid;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (rules, text) = puzzlery_fuzz::with_rules(data);
    if let Ok(grid) = Grid::parse(&rules, &String::from_utf8_lossy(text)) {
        let numbered = grid.numbered();
        for text in [
            format!("{grid}"),
            format!("{grid:#}"),
            format!("{numbered}"),
            format!("{numbered:#}"),
        ] {
            assert_eq!(Grid::parse(&rules, &text).as_ref(), Ok(&grid), "{text}");
        }
    }
});
