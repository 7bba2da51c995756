//! Writes a JSON Lines data set of solvable problems, and scores answers to it.
//!
//! ```text
//! cargo run --release --example dataset -- deal --countdown --count 1000 > problems.jsonl
//! cargo run --release --example dataset -- score answers.jsonl
//! ```
//!
//! A line of answers is a line of problems with an `"answer"` field added.

mod common;

use clap::Parser;
use puzzlery::arithmetic::{CheckError, Dealer, Problem, Rules};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Makes and scores data sets of 24 and Countdown problems.
#[derive(Parser)]
enum Command {
    /// Writes problems, each with one solution
    Deal {
        /// Deal Countdown tiles, not cards
        #[arg(long)]
        countdown: bool,
        /// The same seed always gives the same problems
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// How many problems
        #[arg(long, default_value_t = 10)]
        count: u64,
    },
    /// Writes a verdict for each answer. Fails if any line cannot be read
    Score {
        /// Problems, each with an "answer" field; `-` is standard input
        file: PathBuf,
    },
}

#[derive(Serialize, Deserialize)]
struct Row {
    id: u64,
    countdown: bool,
    numbers: Vec<i64>,
    target: i64,
    solution: Option<String>,
    #[serde(skip_serializing)]
    answer: String,
}

fn main() -> ExitCode {
    common::exit_code(match Command::parse() {
        Command::Deal {
            countdown,
            seed,
            count,
        } => deal(countdown, seed, count),
        Command::Score { file } => score(&file),
    })
}

fn deal(countdown: bool, seed: u64, count: u64) -> io::Result<ExitCode> {
    let dealer = if countdown {
        Dealer::countdown(seed)
    } else {
        Dealer::new(seed)
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for id in 0..count {
        let problem: Problem = dealer.deal(id).map_err(io::Error::other)?;
        let row = Row {
            id,
            countdown,
            numbers: problem.numbers().to_vec(),
            target: problem.target(),
            solution: problem.solutions().next().map(|expr| expr.to_string()),
            answer: String::new(),
        };
        writeln!(out, "{}", serde_json::to_string(&row)?)?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn score(path: &Path) -> io::Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut answers, mut correct, mut unreadable) = (0, 0, 0);
    for (number, line) in (1..).zip(BufReader::new(common::open(path)?.0).lines()) {
        let line = line?;
        match serde_json::from_str::<Row>(line.trim_start_matches('\u{feff}')) {
            Ok(row) => {
                let rules = if row.countdown {
                    Rules::COUNTDOWN
                } else {
                    Rules::TWENTY_FOUR
                };
                let fault = rules.check(&row.numbers, row.target, &row.answer).err();
                answers += 1;
                correct += u64::from(fault.is_none());
                let (reward, fault) =
                    (reward(fault.as_ref()), fault.map(|fault| fault.to_string()));
                writeln!(
                    out,
                    "{}",
                    json!({ "id": row.id, "reward": reward, "fault": fault })
                )?;
            }
            Err(_) if line.trim().is_empty() => {}
            Err(error) => {
                unreadable += 1;
                eprintln!("line {number}: {error}");
            }
        }
    }
    out.flush()?;
    eprintln!("{correct} of {answers} answers are correct");
    Ok(ExitCode::from(u8::from(unreadable > 0)))
}

/// Faults come in a fixed order, so a later one shows that the earlier checks passed.
fn reward(fault: Option<&CheckError>) -> f64 {
    match fault {
        None => 1.0,
        Some(CheckError::WrongValue { .. }) => 0.3,
        Some(CheckError::IllegalStep { .. }) => 0.2,
        Some(CheckError::WrongNumbers { .. }) => 0.1,
        Some(_) => 0.0,
    }
}
