//! Strategies: any order of techniques, held against trying each technique alone.

use crate::checker::verify;
use crate::proper_cases::{Kind, minimal, solution};
use fastrand::Rng;
use puzzlery::sudoku::Technique::{self, *};
use puzzlery::sudoku::{Grid, Hint, Outcome, PencilMarks, Rating, Solver, Step, Strategy};

fn puzzles(count: u64) -> impl Iterator<Item = (Grid, Rng)> {
    (0..count).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let solution = solution(Kind::ALL[seed as usize % Kind::ALL.len()], &mut rng);
        (minimal(&solution, &mut rng), rng)
    })
}

/// Some of the quick techniques. No family is whole, so that none is tried as one.
fn shuffled(rng: &mut Rng) -> Strategy {
    let quick = Technique::ALL
        .iter()
        .take_while(|&&technique| technique != Cycle);
    let mut techniques = Vec::from_iter(quick.copied());
    techniques.retain(|technique| ![TurbotFish, UniqueLoop].contains(technique) && rng.u8(..4) > 0);
    rng.shuffle(&mut techniques);
    Strategy::of(&techniques)
}

fn first_step(marks: &PencilMarks, technique: Technique) -> Option<Step> {
    let steps = marks.solve_by_elimination().assuming_unique();
    steps.with_strategy(&Strategy::of(&[technique])).next()
}

#[test]
fn each_step_is_that_of_the_first_technique_that_has_one() {
    for (puzzle, mut rng) in puzzles(25) {
        let strategy = shuffled(&mut rng);
        let mut steps = puzzle
            .solve_by_elimination()
            .assuming_unique()
            .with_strategy(&strategy);
        loop {
            let marks = steps.marks().clone();
            let mut techniques = strategy.techniques().iter();
            let expected = techniques.find_map(|&technique| first_step(&marks, technique));
            assert_eq!(steps.next(), expected, "{strategy:?}\n{marks:#}");
            let Some(step) = expected else { break };
            assert_eq!(verify(&marks, &step), Ok(()), "{step}");
        }
    }
}

/// What a set leaves of its house is a set of the other kind, and what a fish leaves is a fish. So
/// wherever singles are stuck and a small one is found, so is a large one, if it may be so large.
#[test]
fn a_pattern_is_found_without_its_smaller_complement() {
    let mut checked = 0;
    for index in 0..300 {
        let puzzle = puzzlery::sudoku::Generator::new(1).generate(index).unwrap();
        let singles = puzzle
            .solve_by_elimination()
            .with_strategy(&Strategy::of(&[HiddenSingle, NakedSingle]));
        let Outcome::Stuck(marks) = singles.finish() else {
            continue;
        };
        let rules = puzzle.rules();
        if let Some(pair) = first_step(&marks, NakedPair) {
            let cells = rules.cells_of(pair.evidence().houses[0]);
            let open = cells
                .filter(|&cell| marks.grid().get(cell).is_none())
                .count();
            if let Some(&hidden) = [HiddenPair, HiddenTriple, HiddenQuad].get(open - 4) {
                assert!(first_step(&marks, hidden).is_some(), "{hidden}\n{marks:#}");
                checked += 1;
            }
        }
        if let Some(x_wing) = first_step(&marks, XWing) {
            let digit = x_wing.evidence().digits.iter().next();
            let open = 9 - rules
                .cells()
                .filter(|&cell| marks.grid().get(cell) == digit)
                .count();
            if open == 5 {
                assert!(first_step(&marks, Swordfish).is_some(), "{marks:#}");
                checked += 1;
            }
        }
    }
    assert!(checked > 50, "only {checked}");
}

#[test]
fn a_grade_is_the_hardest_step_of_its_strategy() {
    let basics = &Technique::ALL[..=HiddenTriple as usize];
    for (puzzle, mut rng) in puzzles(50) {
        let random = shuffled(&mut rng);
        let after_basics = Strategy::of(&[basics, random.techniques()].concat());
        let cut_short = Strategy::of(&Technique::ALL[..rng.usize(..20)]);
        for strategy in [random, after_basics, cut_short] {
            let mut steps = puzzle
                .solve_by_elimination()
                .assuming_unique()
                .with_strategy(&strategy);
            let rated =
                Vec::from_iter(steps.by_ref().map(|step| (step.rating(), step.technique())));
            let hardest = rated.into_iter().rev().max_by_key(|&(rating, _)| rating);
            let hardest = hardest.filter(|_| matches!(steps.finish(), Outcome::Solved(_)));
            let grade = Solver::new()
                .with_strategy(&strategy)
                .grade(&puzzle)
                .unwrap();
            assert_eq!(
                grade.rating().zip(grade.hardest()),
                hardest,
                "{strategy:?}\n{puzzle:?}"
            );
        }
    }
}

#[test]
fn a_technique_that_never_applies_changes_no_step() {
    assert_eq!(
        Strategy::of(Strategy::player().techniques()),
        Strategy::player()
    );
    for (puzzle, mut rng) in puzzles(20) {
        let steps = |list: &[Technique]| {
            let steps = puzzle.solve_by_elimination().assuming_unique();
            Vec::from_iter(steps.with_strategy(&Strategy::of(list)).take(60))
        };
        let random = shuffled(&mut rng);
        for list in [
            &[NakedSingle, HiddenSingle],
            &Technique::ALL[..20],
            random.techniques(),
        ] {
            let expected = steps(list);
            // These puzzles have no constraints, and a technique that is listed twice has had its turn.
            for longer in [
                [list, &[PairConstraint]],
                [&[PairConstraint], list],
                [list, list],
            ] {
                assert_eq!(steps(&longer.concat()), expected, "{longer:?}");
            }
            if puzzle.rules().cages().is_empty() {
                assert_eq!(steps(&[list, &[LastInCage]].concat()), expected, "{list:?}");
            }
        }
    }
}

#[test]
fn a_new_strategy_goes_on_where_the_last_was_stuck() {
    let (puzzle, _) = puzzles(1).next().unwrap();
    let mut steps = puzzle
        .solve_by_elimination()
        .with_strategy(&Strategy::of(&[]));
    assert_eq!(steps.next(), None);
    let mut steps = steps.with_strategy(&Strategy::of(&[Pointing]));
    assert!(steps.by_ref().all(|step| step.technique() == Pointing));
    let outcome = steps.with_strategy(&Strategy::explainer()).finish();
    assert_eq!(outcome, Outcome::Solved(puzzle.solve().unwrap()));
}

#[test]
fn uniqueness_is_assumed_only_when_asked_for() {
    let generator = puzzlery::sudoku::Generator::new(1).with_technique(UniqueRectangle);
    let mut steps = generator
        .generate(0)
        .unwrap()
        .solve_by_elimination()
        .assuming_unique();
    let mut marks = steps.marks().clone();
    while steps.next().unwrap().technique() != UniqueRectangle {
        marks = steps.marks().clone();
    }
    let steps = marks
        .solve_by_elimination()
        .with_strategy(&Strategy::of(&[UniqueRectangle]));
    assert_eq!(steps.clone().next(), None);
    assert!(steps.assuming_unique().next().is_some());
}

#[test]
fn a_hint_follows_the_solvers_strategy() {
    for (puzzle, mut rng) in puzzles(10) {
        let (marks, strategy) = (PencilMarks::from(&puzzle), shuffled(&mut rng));
        let mut techniques = strategy.techniques().iter();
        let expected = techniques.find_map(|&technique| first_step(&marks, technique));
        let hint = Solver::new().with_strategy(&strategy).hint(&puzzle, &marks);
        assert_eq!(hint, Ok(expected.map_or(Hint::Stuck, Hint::Step)));
    }
}

#[test]
fn ratings_that_no_step_has_are_refused_at_once() {
    use puzzlery::sudoku::{GenerateError, Generator, Obstacle};
    let rated = |least, most| {
        let ratings = Rating::from_tenths(least)..=Rating::from_tenths(most);
        Generator::new(1).with_ratings(ratings).with_work_limit(0)
    };
    let is_refused =
        |generator: Generator| matches!(generator.generate(0), Err(GenerateError::Impossible(_)));
    for (least, most) in [(255, 255), (120, 255), (11, 11), (13, 14), (0, 9), (37, 37)] {
        assert!(is_refused(rated(least, most)), "{least} to {most}");
    }
    for (least, most) in [(90, 255), (12, 14), (0, 10), (37, 38)] {
        assert!(!is_refused(rated(least, most)), "{least} to {most}");
    }
    assert!(is_refused(rated(13, 14).with_technique(HiddenSingle)));
    for technique in [CageCombination, InniesAndOuties] {
        assert_eq!(
            rated(0, 255).with_technique(technique).generate(0),
            Err(Obstacle::Technique(technique).into())
        );
    }
}
