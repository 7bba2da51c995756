//! Published puzzles and links.

use super::*;
use puzzlery::sudoku::{Picture, SolveError};

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn published_variants_have_their_stated_solutions() {
    let rows = common::table("constraints/puzzles.tsv");
    assert!(rows.len() > 100);
    for row in rows {
        let puzzle: Puzzle = row[6].parse().unwrap();
        let solution = puzzle.stated_grid().solve().unwrap();
        assert_eq!(solution.to_string(), row[3], "{}", row[0]);
        assert!(solution.is_solved());
        assert_eq!(
            puzzle
                .to_link()
                .unwrap()
                .parse::<Puzzle>()
                .unwrap()
                .stated_grid(),
            puzzle.stated_grid()
        );
        assert!(
            roxmltree::Document::parse(&Picture::new(puzzle.stated_grid()).to_string()).is_ok()
        );

        let (mut steps, mut questions) = (
            puzzle
                .stated_grid()
                .solve_by_elimination()
                .assuming_unique(),
            0..500,
        );
        while let Ok(Some(step)) = steps.next_until(|| questions.next().is_none()) {
            let is_true = |candidate: &puzzlery::sudoku::Candidate| {
                solution.get(candidate.cell) == Some(candidate.digit)
            };
            assert!(
                step.placement().iter().all(is_true) && !step.eliminations().iter().any(is_true),
                "{}: {step}",
                row[0]
            );
        }
    }
}

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn published_links_do_what_is_expected() {
    let rows = common::table("constraints/links.tsv");
    assert!(rows.len() > 10);
    for row in rows {
        let outcome = match row[6]
            .parse::<Puzzle>()
            .map(|puzzle| puzzle.stated_grid().solve())
        {
            Ok(Ok(solution)) if solution.to_string() == row[4] => "solve",
            Ok(Err(SolveError::MultipleSolutions)) => "many",
            Ok(Err(SolveError::NoSolution)) => "none",
            Ok(other) => panic!("{}: {other:?}", row[0]),
            Err(_) => "refuse",
        };
        // Those to refuse that have a solution only need a key that not every reader has.
        let is_readable = row[3] == "refuse" && !row[4].is_empty();
        assert_eq!(
            outcome,
            if is_readable { "solve" } else { &row[3] },
            "{}",
            row[0]
        );
    }
}

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn most_published_puzzles_are_trusted_and_none_with_a_wrong_verdict() {
    let rows = common::table("constraints/puzzles.tsv");
    let is_trusted = |text: &str| {
        text.parse::<Puzzle>()
            .is_ok_and(|puzzle| puzzle.grid().is_ok())
    };
    let trusted = rows.iter().filter(|row| is_trusted(&row[6])).count();
    assert!(
        10 * trusted >= 7 * rows.len(),
        "{trusted} of {}",
        rows.len()
    );
    for row in self::common::table("constraints/links.tsv") {
        let has_other_solution = matches!(&row[3][..], "many" | "none") && !row[4].is_empty();
        assert!(!(has_other_solution && is_trusted(&row[6])), "{}", row[0]);
    }
}
