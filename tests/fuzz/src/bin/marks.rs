//! Any text is pencil marks that read back, or an error.

#![no_main]

use puzzlery::sudoku::PencilMarks;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (rules, text) = puzzlery_fuzz::with_rules(data);
    if let Ok(marks) = PencilMarks::parse(&rules, &String::from_utf8_lossy(text)) {
        for text in [format!("{marks}"), format!("{marks:#}")] {
            assert_eq!(
                PencilMarks::parse(&rules, &text).as_ref(),
                Ok(&marks),
                "{text}"
            );
        }
    }
});
