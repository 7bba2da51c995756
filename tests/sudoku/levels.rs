//! What a player expects of fresh puzzles: givens that suit the level, lessons that show, and no
//! puzzle that gives another away.

use crate::clues::{KINDS, with_clue};
use crate::defaults::hints;
use puzzlery::sudoku::constraint::{Edge, Lane, Sandwich};
use puzzlery::sudoku::{
    ConstraintKind, Difficulty, Generator, Grid, Level, Rules, Strategy, Symmetry, Technique,
};
use std::collections::BTreeSet;

fn counts(generator: &Generator, puzzles: u64) -> Vec<usize> {
    let givens = |puzzle: Grid| puzzle.cells().iter().filter(|&&value| value != 0).count();
    (0..puzzles)
        .map(|index| givens(generator.generate(index).unwrap()))
        .collect()
}

#[test]
fn classic_givens_spread_over_their_rung_or_over_the_range_asked_for() {
    let at = |level| Generator::new(1).with_level(level);
    for (generator, range) in [
        (at(Level::Beginner), 40..=45),
        (at(Level::Easy), 31..=35),
        (at(Level::Medium), 26..=30),
        (at(Level::Hard), 24..=28),
        (at(Level::Easy).with_clues(24..=27), 24..=27),
        (
            Generator::new(1).with_technique(Technique::NakedSingle),
            31..=35,
        ),
        (Generator::new(1).with_clues(78..=usize::MAX), 78..=80),
        (Generator::new(1).with_clues(30..=37), 30..=37),
    ] {
        assert_eq!(
            BTreeSet::from_iter(counts(&generator, 60)),
            BTreeSet::from_iter(range)
        );
    }
    let symmetric = counts(&at(Level::Hard).with_symmetry(Symmetry::Rotational), 30);
    assert!(symmetric.iter().all(|count| (24..=28).contains(count)));
}

#[test]
fn other_sizes_and_houses_have_a_falling_ladder() {
    let boxes = |height, width| Generator::new(1).with_rules(&Rules::boxes(height, width).unwrap());
    for (generator, levels, puzzles) in [
        (boxes(2, 2), 2, 5),
        (boxes(2, 3), 4, 8),
        (boxes(1, 9), 3, 5),
        (boxes(3, 4), 4, 3),
        (boxes(4, 4), 3, 2),
        (boxes(3, 3).with_random_regions(), 4, 8),
    ] {
        let total = |&level| {
            counts(&generator.clone().with_level(level), puzzles)
                .iter()
                .sum()
        };
        let totals: Vec<usize> = Level::ALL[..levels].iter().map(total).collect();
        assert!(totals.is_sorted_by(|a, b| a > b), "{totals:?}");
    }
}

#[test]
fn cages_and_clues_keep_their_givens_few_unless_a_range_is_asked_for() {
    let killer = Generator::new(1).with_random_cages(2..=4);
    assert_eq!(counts(&killer.clone().with_level(Level::Easy), 3), [0; 3]);
    assert_eq!(
        counts(&killer.clone().with_level(Level::Beginner), 3),
        [36; 3]
    );
    assert!(BTreeSet::from_iter(counts(&killer.with_clues(0..=9), 8)).len() > 3);
    // However many givens it wishes for, a puzzle keeps a clue.
    let dots = Generator::new(1)
        .with_rules(&Rules::boxes(2, 3).unwrap())
        .with_random_constraints(&[ConstraintKind::Kropki]);
    for index in 0..10 {
        let puzzle = dots.clone().with_clues(0..=36).generate(index).unwrap();
        assert!(!puzzle.rules().constraints().is_empty());
    }
}

#[test]
fn different_settings_give_unrelated_solutions() {
    let (plain, rng) = (Generator::new(7), &mut fastrand::Rng::with_seed(1));
    let full = Generator::new(8).generate(0).unwrap().solve().unwrap();
    let mut rules = Vec::from_iter(
        (0..KINDS).filter_map(|kind| with_clue(&Rules::CLASSIC, kind, full.cells(), rng)),
    );
    let lane = Lane {
        edge: Edge::Top,
        index: 8,
    };
    rules.extend([5, 6].map(|sum| {
        Rules::CLASSIC
            .with_constraint(Sandwich { lane, sum })
            .unwrap()
    }));
    let mut generators = Vec::from_iter(rules.iter().map(|rules| plain.clone().with_rules(rules)));
    generators.extend(
        Level::ALL[..4]
            .iter()
            .map(|&level| plain.clone().with_level(level)),
    );
    generators.extend([
        plain.clone().with_symmetry(Symmetry::Rotational),
        plain.clone().with_ratings(Difficulty::Medium.ratings()),
        plain.clone().with_technique(Technique::Pointing),
        plain.clone().with_clues(30..=35),
        plain.clone().with_clues(30..=36),
        plain.clone().with_random_regions(),
        plain.clone().with_random_cages(2..=4),
        plain.clone().with_random_cages(2..=5),
        plain.clone().with_random_constraints(&[ConstraintKind::Xv]),
        plain.clone(),
    ]);
    let mut puzzles = Vec::from_iter(generators.iter().map(|own| own.generate(3).unwrap()));
    let lessons = [Technique::HiddenSingle, Technique::NakedSingle];
    puzzles.extend(lessons.map(|own| plain.practice(own, 3).unwrap().puzzle().clone()));
    let solutions = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.solve().unwrap()));
    for (place, one) in solutions.iter().enumerate() {
        for other in &solutions[..place] {
            // By chance, a ninth of the cells agree.
            let same = one
                .cells()
                .iter()
                .zip(other.cells())
                .filter(|(a, b)| a == b)
                .count();
            assert!(same < 30, "{same} cells of {one:?} and {other:?}");
        }
    }
}

fn assert_is_lesson(generator: &Generator, technique: Technique) {
    let puzzle = generator
        .clone()
        .with_technique(technique)
        .generate(0)
        .unwrap();
    let used = Vec::from_iter(hints(&puzzle).iter().map(|(_, step)| step.technique()));
    let player = Strategy::player();
    let mut later = player
        .techniques()
        .iter()
        .skip_while(|&&own| own != technique)
        .skip(1);
    // The easy techniques come as one, and so do these two.
    let is_as_early = |own: Technique| {
        own.level() == Level::Easy
            || (technique, own) == (Technique::CellForcingChains, Technique::RegionForcingChains)
    };
    assert!(used.contains(&technique), "{technique}");
    assert!(
        later.all(|&own| is_as_early(own) || !used.contains(&own)),
        "{technique} {used:?}"
    );
    assert_eq!(puzzle.level().unwrap().max(Level::Easy), technique.level());
}

#[test]
fn the_hints_show_each_technique_that_is_asked_for_and_no_later_one() {
    use Technique::*;
    let plain = Generator::new(5);
    let clued = |kinds: &[ConstraintKind]| plain.clone().with_random_constraints(kinds);
    for &technique in Strategy::player().techniques() {
        let generator = match technique {
            // These take seconds, and have a test of their own.
            HiddenQuad | Jellyfish | FinnedJellyfish | ClueChainsPlus => continue,
            LastInCage | HouseSumSingle | CageCombination | HouseSum | InniesAndOuties
            | ClueChains => plain.clone().with_random_cages(2..=4),
            AllowedDigits | PairConstraint | SumConstraint | PatternConstraint => {
                clued(ConstraintKind::ALL)
            }
            _ => plain.clone(),
        };
        assert_is_lesson(&generator, technique);
    }
    assert_is_lesson(
        &plain
            .clone()
            .with_level(Level::Hard)
            .with_symmetry(Symmetry::Rotational),
        XWing,
    );
    let hidden = plain.with_technique(HiddenSingle).generate(1).unwrap();
    assert!(
        hints(&hidden)
            .iter()
            .all(|(_, step)| step.technique() == HiddenSingle)
    );
}

#[test]
#[ignore = "takes a minute"]
fn so_they_do_for_the_rarest() {
    use Technique::*;
    for technique in [HiddenQuad, Jellyfish, FinnedJellyfish] {
        assert_is_lesson(&Generator::new(5), technique);
    }
    assert_is_lesson(
        &Generator::new(5).with_random_constraints(&[ConstraintKind::Thermometer]),
        ClueChainsPlus,
    );
}
