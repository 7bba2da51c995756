//! Compiles programs that call `quine!`, with the real rustc.

use crate::toolchains::{Folder, rustc};
use std::io::Write;
use std::process::{Command, Stdio};

/// A scratch folder with a `puzzlery` library to link programs against.
///
/// The library is built from the module's source, because Cargo does not say which of the files in
/// its target folder is the current build.
pub struct Workshop(Folder);

impl Workshop {
    pub fn new() -> Workshop {
        let workshop = Workshop(Folder::new());
        let module = concat!(env!("CARGO_MANIFEST_DIR"), "/src/quine/mod.rs");
        let library = format!("extern crate alloc; #[path = {module:?}] pub mod quine;");
        let options = ["--crate-name=puzzlery", "--crate-type=lib"];
        workshop.compile(&library, &options).unwrap();
        workshop
    }

    /// The source goes through a pipe, so there is no file for a false quine to read.
    fn compile(&self, source: &str, options: &[&str]) -> Result<(), String> {
        let mut rustc = rustc()
            .args(["-", "--edition=2024", "--error-format=short"])
            .args(options)
            .args(["-L".as_ref(), self.0.path.as_os_str()])
            .args(["--out-dir".as_ref(), self.0.path.as_os_str()])
            .stdin(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .expect("rustc starts");
        let pipe = rustc.stdin.as_mut().unwrap();
        pipe.write_all(source.as_bytes()).unwrap();
        let output = rustc.wait_with_output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr).into();
        output.status.success().then_some(()).ok_or(complaint)
    }

    /// What `cargo check` would say.
    pub fn check(&self, source: &str) -> Result<(), String> {
        self.compile(source, &["--extern=puzzlery", "--emit=metadata"])
    }

    pub fn output_of(&self, source: &str) -> String {
        if let Err(error) = self.compile(source, &["--crate-name=program", "--extern=puzzlery"]) {
            panic!("{error:.2000}\non:\n{source:.4000}");
        }
        let mut program = Command::new(self.0.path.join("program"));
        let output = program.current_dir(&self.0.path).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}
