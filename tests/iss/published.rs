//! Published puzzles.

use super::*;

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn published_puzzles_have_their_recorded_solutions() {
    let mut solved = 0;
    for row in common::table("general/clues.tsv") {
        let puzzle = parsed(&row[9]);
        let solution = puzzle.solve().unwrap();
        assert_eq!(solution.to_string(), row[5..=6].concat(), "{}", row[0]);
        assert!(solution.is_solved());
        solved += 1;

        #[cfg(feature = "logic")]
        {
            let (mut steps, mut questions) = (puzzle.solve_by_elimination(), 0..300);
            while let Ok(Some(step)) = steps.next_until(|| questions.next().is_none()) {
                let is_true =
                    |own: &puzzlery::sudoku::Candidate| solution.get(own.cell) == Some(own.digit);
                assert!(step.placement().iter().all(is_true), "{}: {step}", row[0]);
                assert!(
                    !step.eliminations().iter().any(is_true),
                    "{}: {step}",
                    row[0]
                );
            }
        }
    }
    assert!(solved >= 46);
}
