//! The real compiler as the judge: a quine, built and run, prints the text it was built from.

use crate::drafts::{CALL, DECOYS};
use crate::toolchains::{Folder, rustc, scratch};
use puzzlery::quine::seal;
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

const EXAMPLE: &str = include_str!("../../examples/quine.rs");

/// A scratch folder with a `puzzlery` library to link programs against.
///
/// The library is built from the macro's own source file, because Cargo does not say which of the
/// files in its target folder is the current build.
struct Workshop(Folder);

impl Workshop {
    fn new() -> Workshop {
        let workshop = Workshop(Folder::new());
        let library = include_str!("../../src/quine/macros.rs");
        workshop.compile(library, &["--crate-name=puzzlery", "--crate-type=lib"]);
        workshop
    }

    /// The source goes through a pipe, so there is no file for a false quine to read.
    fn compile(&self, source: &str, options: &[&str]) {
        let mut rustc = rustc()
            .args(["-", "--edition=2024", "--cap-lints=allow"])
            .args(options)
            .args(["-L".as_ref(), self.0.path.as_os_str()])
            .args(["--out-dir".as_ref(), self.0.path.as_os_str()])
            .stdin(Stdio::piped())
            .spawn()
            .expect("rustc starts");
        let pipe = rustc.stdin.as_mut().unwrap();
        pipe.write_all(source.as_bytes()).unwrap();
        assert!(rustc.wait().unwrap().success(), "rustc refused:\n{source}");
    }

    fn output_of(&self, source: &str) -> String {
        self.compile(source, &["--crate-name=program", "--extern=puzzlery"]);
        let mut program = Command::new(self.0.path.join("program"));
        let output = program.current_dir(&self.0.path).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

#[test]
fn the_example_prints_itself_and_so_does_its_output() {
    let workshop = Workshop::new();
    let child = workshop.output_of(EXAMPLE);
    assert_eq!(child, EXAMPLE);
    assert_eq!(workshop.output_of(&child), EXAMPLE);
}

#[test]
fn the_example_is_sealed() {
    let sealed = seal(EXAMPLE).unwrap();
    if sealed != EXAMPLE {
        let path = scratch("quine.rs");
        fs::write(&path, sealed).unwrap();
        panic!("examples/quine.rs is stale: copy {path:?} over it");
    }
}

#[test]
fn an_edited_quine_is_one_again_once_sealed() {
    let workshop = Workshop::new();
    let edited = format!("// A new first line, with \"## in it.\n{EXAMPLE}");
    assert_ne!(workshop.output_of(&edited), edited);
    let sealed = seal(&edited).unwrap();
    assert_eq!(workshop.output_of(&sealed), sealed);
}

#[test]
fn awkward_programs_become_quines() {
    let workshop = Workshop::new();
    let decoys = DECOYS.concat();
    let most_hashes = format!("// \"{}\n", "#".repeat(254));
    for opening in [
        "\u{feff}#!/bin/run it's \" quine! {\n",
        "#! /* an attribute */ [doc = \"\n quine! {\"]\n",
        &most_hashes,
    ] {
        let main = format!("fn main() {{ {decoys} print!(\"{{SOURCE}}\"); }}");
        let sealed = seal(&format!("{opening}{main}\n{CALL}\"\"}};")).unwrap();
        assert_eq!(workshop.output_of(&sealed), sealed);
    }
}
