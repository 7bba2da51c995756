//! A cage, both diagonals or a full region are the same, however they were added.

use crate::constraints::checked_steps;
use fastrand::Rng;
use puzzlery::sudoku::constraint::{Cage, Diagonal, DisjointGroups, ExtraRegion};
use puzzlery::sudoku::{Cell, Generator, Grid, Level, Rules, RulesError, Solver};

#[test]
fn a_killer_has_its_level_however_it_is_built() {
    let generator = Generator::new(1)
        .with_random_cages(2..=4)
        .with_level(Level::Medium);
    for index in 0..3 {
        let killer = generator.generate(index).unwrap();
        let mut cages = killer.rules().cages().iter().rev().cloned();
        let rules = cages
            .try_fold(Rules::CLASSIC, Rules::with_constraint)
            .unwrap();
        let rebuilt = Grid::from_cells(&rules, killer.cells()).unwrap();
        assert_eq!((&rebuilt, rules.cages()), (&killer, killer.rules().cages()));
        assert_eq!(rules.constraints(), []);
        assert_eq!(Solver::new().level(&rebuilt), Ok(Level::Medium));
    }
}

#[test]
fn both_diagonals_and_full_regions_are_houses() {
    let rising = Rules::CLASSIC.with_constraint(Diagonal::Rising).unwrap();
    assert_eq!(rising.constraints(), [Diagonal::Rising.into()]);
    let cells = Vec::from_iter((0..9).rev().map(|at| Cell::new(1 + at / 3, 1 + at % 3)));
    let short = Rules::CLASSIC.with_house(&cells).unwrap().with_diagonals();
    let long = rising.with_constraint(ExtraRegion { cells }).unwrap();
    for rules in [
        long.clone().with_diagonals(),
        long.with_constraint(Diagonal::Falling).unwrap(),
    ] {
        assert_eq!((&rules, rules.constraints()), (&short, &[][..]));
        assert!(rules.houses().eq(short.houses()) && rules.houses().len() == 30);
    }
}

#[test]
fn full_regions_past_the_limit_on_houses_still_hold() {
    let rng = &mut Rng::with_seed(1);
    let solution = Generator::new(1).generate(0).unwrap().solve().unwrap();
    let mut regions = Vec::from_iter((0..60).map(|_| {
        let holders = |digit| {
            Vec::from_iter(
                Rules::CLASSIC
                    .cells()
                    .filter(|&cell| solution.get(cell) == Some(digit)),
            )
        };
        let digits = Rules::CLASSIC.digits().iter();
        ExtraRegion {
            cells: digits
                .map(|digit| rng.choice(holders(digit)).unwrap())
                .collect(),
        }
    }));
    for (base, houses) in [
        (Rules::CLASSIC, 50),
        (Rules::CLASSIC.with_constraint(DisjointGroups).unwrap(), 41),
    ] {
        let [one, other] = [(); 2].map(|()| {
            rng.shuffle(&mut regions);
            regions
                .iter()
                .cloned()
                .try_fold(base.clone(), Rules::with_constraint)
                .unwrap()
        });
        assert_eq!((&one, one.constraints()), (&other, other.constraints()));
        assert_eq!(one.houses().len(), 27 + 50);
        assert_eq!(
            one.constraints().len() - base.constraints().len(),
            60 - houses
        );
        assert!(
            one.houses()
                .all(|house| one.cells_of(house).eq(other.cells_of(house)))
        );
    }
}

#[test]
fn cages_may_overlap_but_not_by_with_cage() {
    let mut sums = 0;
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let killer = Generator::new(seed)
            .with_random_cages(2..=4)
            .generate(0)
            .unwrap();
        let (solution, mut rules) = (killer.solve().unwrap(), killer.rules().clone());
        for _ in 0..6 {
            let (row, column) = (rng.u8(..9), rng.u8(..7));
            let cells = [0, 1, 2].map(|step| Cell::new(row, column + step));
            let sum = cells
                .iter()
                .map(|&cell| u16::from(solution.get(cell).unwrap().get()))
                .sum();
            let refusal = rules.clone().with_cage(sum, &cells);
            assert!(matches!(refusal, Err(RulesError::OverlappingCages { .. })));
            rules = rules
                .with_constraint(Cage::new(sum, &cells).unwrap())
                .unwrap();
        }
        assert!(rules.cages().len() > killer.rules().cages().len());
        let puzzle = Grid::from_cells(&rules, killer.cells()).unwrap();
        assert_eq!(puzzle.solve().unwrap().cells(), solution.cells());
        let steps = checked_steps(&puzzle, &[solution.cells().into()]);
        sums += steps
            .iter()
            .filter(|(_, step)| step.evidence().sum.is_some() && !step.evidence().houses.is_empty())
            .count();
    }
    assert!(sums > 10, "{sums}");
}
