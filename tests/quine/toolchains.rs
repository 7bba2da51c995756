//! Runs programs with the real rustc, python3, cc and node. A missing tool fails the test.

use puzzlery::quine::Language;
use std::env;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// A fresh folder that is removed when dropped.
pub struct Folder {
    pub path: PathBuf,
}

impl Folder {
    pub fn new() -> Folder {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let path = scratch(&format!("quine-{}-{number}", process::id()));
        fs::create_dir_all(&path).unwrap();
        Folder { path }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // A folder left behind is no reason to fail a test.
        let _ = fs::remove_dir_all(&self.path);
    }
}

pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// The options to try a language under. The first set is the tool's default.
fn dialects(language: Language) -> &'static [&'static str] {
    match language {
        Language::Rust => &["", "--edition=2024 -Dwarnings -Drust-2018-idioms"],
        Language::Python => &["", "-Werror"],
        Language::C => &["", "-std=c99 -Wall -Wextra -trigraphs -Werror"],
        Language::JavaScript => &["", "--input-type=module"],
        _ => panic!("no toolchain for {language}"),
    }
}

/// What `source` prints, which must be the same in every dialect.
pub fn output_of(language: Language, source: &str) -> String {
    let run = |options: &&str| output_with(language, options, source);
    let mut outputs: Vec<String> = dialects(language).iter().map(run).collect();
    outputs.dedup();
    assert_eq!(outputs.len(), 1, "dialects differ on:\n{source}");
    outputs.remove(0)
}

/// What `source` prints under these options. Tools read it from their standard input, so a false
/// quine knows of no file to read.
pub fn output_with(language: Language, options: &str, source: &str) -> String {
    let folder = Folder::new();
    let (input, binary) = (folder.path.join("input"), folder.path.join("program"));
    fs::write(&input, source).unwrap();

    let mut tool = match language {
        Language::Rust => rustc(),
        Language::Python => Command::new("python3"),
        Language::C => Command::new("cc"),
        Language::JavaScript => Command::new("node"),
        _ => panic!("no toolchain for {language}"),
    };
    tool.args(options.split_whitespace());
    if language == Language::C {
        tool.arg("-xc");
    }
    tool.arg("-").stdin(File::open(&input).unwrap());
    if matches!(language, Language::Rust | Language::C) {
        stdout_of(tool.arg("-o").arg(&binary), source);
        tool = Command::new(&binary);
    }
    // Output must not depend on the locale, nor on Python's idea of it.
    tool.env("LC_ALL", "C").env("PYTHONIOENCODING", "utf-16");
    stdout_of(&mut tool, source)
}

fn stdout_of(command: &mut Command, source: &str) -> String {
    let output = command.output();
    let output = output.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr).replace('\0', "");
    assert!(
        output.status.success(),
        "{command:?} failed: {complaint:.2000}\non:\n{source:.4000}"
    );
    String::from_utf8(output.stdout).unwrap()
}
