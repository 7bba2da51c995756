//! Writes a JSON Lines data set of solvable problems, and scores answers to it.
//!
//! ```text
//! cargo run --release --example dataset -- deal --countdown --split train --count 1000 > train.jsonl
//! cargo run --release --example dataset -- deal --countdown --split test --steps > test.jsonl
//! cargo run --release --example dataset -- score answers.jsonl
//! ```
//!
//! A line of answers is a line of problems with an `"answer"` or a whole `"response"` added. A line with
//! `nums` in place of `numbers` is TinyZero's, and is judged by its rules.

mod common;

use clap::Parser;
use puzzlery::Edition;
use puzzlery::arithmetic::num_traits::{Signed, ToPrimitive};
use puzzlery::arithmetic::{CheckError, Dealer, Problem, Rational, Rules};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Makes and scores data sets of 24 and Countdown problems.
#[derive(Parser)]
enum Command {
    /// Writes problems, each with its simplest solution
    Deal {
        /// Deal Countdown tiles, not cards
        #[arg(long)]
        countdown: bool,
        /// The same seed always gives the same problems
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// First gives the problems that a seed had in version 0.1
        #[arg(long, default_value = "second", value_parser = common::edition)]
        edition: Edition,
        /// How many problems
        #[arg(long, default_value_t = 10)]
        count: u64,
        /// Deal without repeats from nine tenths of all problems, or from the other tenth, whatever the seed
        #[arg(long)]
        split: Option<Split>,
        /// Also write the working of each solution
        #[arg(long)]
        steps: bool,
    },
    /// Writes a verdict for each answer. Fails if any line cannot be read
    Score {
        /// Problems, each with an "answer" or a "response"; `-` is standard input
        file: PathBuf,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Split {
    Train,
    Test,
}

#[derive(Deserialize)]
struct Row {
    #[serde(default)]
    id: Value,
    #[serde(default)]
    countdown: bool,
    numbers: Option<Vec<i64>>,
    nums: Option<Vec<i64>>,
    target: i64,
    /// The outer `None` is a missing field, and the inner a null.
    #[serde(default, deserialize_with = "present")]
    answer: Option<Option<String>>,
    #[serde(default, deserialize_with = "present")]
    response: Option<Option<String>>,
}

fn present<'de, D: serde::Deserializer<'de>>(field: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(field).map(Some)
}

fn main() -> ExitCode {
    common::exit_code(match Command::parse() {
        Command::Deal {
            countdown,
            seed,
            edition,
            count,
            split,
            steps,
        } => {
            let dealer = if countdown {
                Dealer::countdown(seed)
            } else {
                Dealer::new(seed)
            };
            deal(dealer.with_edition(edition), count, split, steps)
        }
        Command::Score { file } => score(&file),
    })
}

fn deal(dealer: Dealer, count: u64, split: Option<Split>, has_steps: bool) -> io::Result<ExitCode> {
    let problems: Box<dyn Iterator<Item = _>> = match split {
        Some(Split::Train) => Box::new(dealer.with_split(0..9, 10).distinct().map(Ok)),
        Some(Split::Test) => Box::new(dealer.with_split(9..10, 10).distinct().map(Ok)),
        None => Box::new((0..).map(move |index| dealer.deal(index))),
    };
    let (mut out, mut seen) = (BufWriter::new(io::stdout().lock()), HashSet::new());
    for (id, problem) in (0..count).zip(problems) {
        let problem = problem.map_err(io::Error::other)?;
        let solution = problem.simplest().expect("a deal is solvable");
        let mut row = json!({
            "id": id,
            "countdown": problem.rules() == Rules::COUNTDOWN,
            "numbers": problem.numbers(),
            "target": problem.target(),
            "solution": solution.to_string(),
        });
        if has_steps {
            let steps = solution.steps().map_err(io::Error::other)?;
            row["steps"] = steps.iter().map(ToString::to_string).collect();
        }
        writeln!(out, "{row}")?;
        seen.insert(problem.sorted());
    }
    out.flush()?;
    let different = seen.len() as u64;
    match split {
        None => eprintln!(
            "{different} of {count} problems differ. Other seeds deal the same ones: use --split to keep a test set apart."
        ),
        Some(_) if different < count => eprintln!("this split has only {different} problems"),
        Some(_) => {}
    }
    Ok(ExitCode::SUCCESS)
}

/// A row's id, its reward, and any fault in its answer.
fn judge(line: &str) -> Result<(Value, f64, Option<CheckError>), Box<dyn std::error::Error>> {
    let row: Row = serde_json::from_str(line.trim_start_matches('\u{feff}'))?;
    let (numbers, rules) = match (row.numbers, row.nums) {
        (Some(numbers), None) if row.countdown => (numbers, Rules::COUNTDOWN),
        (Some(numbers), None) => (numbers, Rules::TWENTY_FOUR),
        (None, Some(numbers)) => (numbers, Rules::TINY_ZERO),
        _ => return Err("expected either `numbers` or `nums`".into()),
    };
    // Beside a response, `answer` is often the reference, which must not be scored.
    let fault = match (row.answer, row.response) {
        (Some(Some(answer)), None) => rules.check(&numbers, row.target, &answer).err(),
        (_, Some(Some(response))) => Problem::new(&numbers, row.target)?
            .with_rules(rules)
            .check_response(&response)
            .err(),
        (None, None) => return Err("expected an `answer` or a `response`".into()),
        _ => Some(CheckError::NoAnswer),
    };
    Ok((row.id, reward(fault.as_ref(), &numbers), fault))
}

fn score(path: &Path) -> io::Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut answers, mut correct, mut unreadable) = (0, 0, 0);
    for (number, line) in (1..).zip(BufReader::new(common::open(path)?.0).lines()) {
        let line = line?;
        match judge(&line) {
            Ok((id, reward, fault)) => {
                answers += 1;
                correct += u64::from(fault.is_none());
                let fault = fault.map(|fault| fault.to_string());
                writeln!(
                    out,
                    "{}",
                    json!({ "id": id, "reward": reward, "fault": fault })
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

/// Merely legal answers are free to write, so only a near miss earns anything: one that is honest,
/// within a twentieth of the target, and not just a number that was dealt.
fn reward(fault: Option<&CheckError>, numbers: &[i64]) -> f64 {
    let whole = |number: i64| Rational::from_integer(number.into());
    match fault {
        None => 1.0,
        Some(CheckError::WrongValue {
            value,
            target,
            false_claim: None,
        }) if numbers.iter().all(|&number| whole(number) != *value) => {
            let miss = (value - whole(*target)).abs();
            let is_near = &miss * whole(20) <= whole(*target).abs();
            miss.to_f64()
                .filter(|_| is_near)
                .map_or(0.0, |miss| 0.2 / (1.0 + miss))
        }
        Some(_) => 0.0,
    }
}
