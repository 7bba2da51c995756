//! Files from outside the project, with what each must give.

use super::*;
use crate::common::{data, data_path};
use puzzlery::sudoku::{Alphabet, Rules};

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn real_files_give_the_expected_results() {
    let expected = data("files/expected.tsv");
    assert!(expected.lines().count() > 30);
    for line in expected.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let bytes = std::fs::read(data_path(&format!("files/{}", fields[0]))).unwrap();
        let told = outcome(&bytes);
        let errors: Vec<_> = told
            .iter()
            .filter(|told| told.starts_with("line"))
            .collect();
        if fields[1] == "error" {
            let cause = fields[2].replace(
                "line 2 has 80 cells",
                "line 2, column 81: expected 81 cells, found 80",
            );
            assert!(
                errors.len() == 1 && errors[0].contains(&cause),
                "{line}: {errors:?}"
            );
        } else {
            assert!(errors.is_empty(), "{line}: {errors:?}");
            assert_eq!(
                [&told.len().to_string(), &told[0], &told[told.len() - 1]],
                fields[1..],
                "{line}"
            );
        }
    }
}

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn wild_files_give_the_expected_results() {
    let expected = data("wild-files/expected.tsv");
    assert!(expected.lines().count() > 15);
    for line in expected.lines().skip(1) {
        let [name, boxes, alphabet, count, first, last, note] =
            Vec::from_iter(line.split('\t'))[..]
        else {
            panic!("{line}")
        };
        let bytes = std::fs::read(data_path(&format!("wild-files/{name}"))).unwrap();
        let told = told(reader(&bytes, boxes, alphabet));
        if count == "error" {
            let causes = ["0-F", "A-P", "4 cells", "only OpenSudoku's"];
            let cause = causes.into_iter().find(|cause| note.contains(cause));
            assert!(
                told.len() == 1 && told[0].contains(cause.unwrap()),
                "{name}: {told:?}"
            );
        } else if note.contains("An error that names") && told.concat().contains("empty rows") {
            let is_right =
                |told: &String| told.contains("empty rows") || told == first || told == last;
            assert!(told.iter().all(is_right), "{name}: {told:?}");
        } else {
            let found = [&told.len().to_string(), &told[0], &told[told.len() - 1]];
            assert_eq!(found, [count, first, last], "{name}");
            assert!(!told.concat().contains("line"), "{name}: {told:?}");
        }
    }
}

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn odd_files_are_read_whole_or_refused_by_name() {
    let expected = data("odd-files/expected.tsv");
    assert!(expected.lines().count() > 15);
    for line in expected.lines().skip(1) {
        let [name, boxes, alphabet, count, first, variant, words] =
            Vec::from_iter(line.split('\t'))[..]
        else {
            panic!("{line}")
        };
        let bytes = std::fs::read(data_path(&format!("odd-files/{name}"))).unwrap();
        let found = Vec::from_iter(reader(&bytes, boxes, alphabet));
        let is_named = |error: &_| {
            words
                .split('|')
                .any(|word| format!("{error}").to_lowercase().contains(word))
        };
        if let Some(Err(error)) = found.iter().find(|found| found.is_err()) {
            assert!(
                words != "-" && is_named(error) && found.iter().all(Result::is_err),
                "{name}: {found:?}"
            );
            continue;
        }
        let grid = found[0].as_ref().unwrap().grid();
        let is_plain = *grid.rules() == shaped(boxes);
        assert_eq!(
            (&found.len().to_string()[..], is_plain),
            (count, variant == "no"),
            "{name}"
        );
        assert!([&grid.to_string()[..], "-"].contains(&first), "{name}");
    }
}

fn shaped(boxes: &str) -> Rules {
    let (height, width) = boxes.split_once('x').unwrap();
    Rules::boxes(height.parse().unwrap(), width.parse().unwrap()).unwrap()
}

fn reader<'a>(bytes: &'a [u8], boxes: &str, alphabet: &str) -> Records<&'a [u8]> {
    let records = read(bytes).with_rules(&shaped(boxes));
    match alphabet {
        "0-F" => records.with_alphabet(Alphabet::FromZero),
        "A-P" => records.with_alphabet(Alphabet::Letters),
        _ => records,
    }
}
