//! Any text is sealed for good, or is an error.

#![no_main]

use puzzlery::quine::seal;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let call = format!("quine! {{ {{ {text} }} const S: &str = \"\"; }}");
    for draft in [text, &call] {
        if let Ok(sealed) = seal(draft) {
            assert_eq!(seal(&sealed).as_ref(), Ok(&sealed));
        }
    }
});
