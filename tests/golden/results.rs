//! Results that are the same on every platform. Those of seeds must also never change.
//!
//! This needs nothing but the library, so that it can run wherever the library does.

use puzzlery::Edition;
use puzzlery::arithmetic::{Dealer, human_time_24, solve_24};
use puzzlery::sudoku::constraint::{AntiKnight, Arrow, Constraint, Odd, Renban, Thermometer};
use puzzlery::sudoku::{
    Cell, ConstraintKind, Difficulty, Generator, Grid, House, Level, Rating, Rules, Strategy,
    Symmetry, Technique, solve_batch,
};
use std::fmt::Display;
use std::ops::Range;

/// FNV-1a of some texts.
pub fn digest(items: impl IntoIterator<Item: Display>) -> u64 {
    let bytes = items
        .into_iter()
        .flat_map(|item| format!("{item}\n").into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

pub fn first(seed: u64) -> Generator {
    Generator::new(seed).with_edition(Edition::First)
}

fn puzzles(generator: &Generator, count: u64) -> Vec<Grid> {
    (0..count)
        .map(|index| generator.generate(index).unwrap())
        .collect()
}

fn boxes(height: u8, width: u8) -> Generator {
    first(2024).with_rules(&Rules::boxes(height, width).unwrap())
}

/// A line for each kind of puzzle and problem of the first edition. **No release may change them.**
pub fn seeds() -> String {
    use Difficulty::*;
    let mut lines = vec![format!("first {}", boxes(3, 3).generate(0).unwrap())];
    let mut pin = |name: String, generator: Generator, count| {
        lines.push(format!(
            "{name} {:016x}",
            digest(puzzles(&generator, count))
        ));
    };
    for (height, width, count) in [
        (2, 2, 20),
        (2, 3, 2),
        (2, 4, 2),
        (3, 3, 20),
        (2, 5, 1),
        (3, 4, 2),
        (4, 4, 1),
        (5, 5, 1),
    ] {
        pin(format!("{height}x{width}"), boxes(height, width), count);
        for level in [Easy, Medium, Hard, Diabolical]
            .into_iter()
            .filter(|&level| width > 2 || level == Easy)
        {
            pin(
                format!("{height}x{width} {level}"),
                boxes(height, width).with_ratings(level.ratings()),
                count,
            );
        }
    }
    use Symmetry::*;
    for symmetry in [
        Rotational,
        QuarterTurn,
        LeftRight,
        TopBottom,
        BothMirrors,
        Diagonal,
        AntiDiagonal,
        Dihedral,
    ] {
        pin(
            format!("{symmetry:?}"),
            boxes(3, 3).with_symmetry(symmetry),
            5,
        );
    }
    for symmetry in [None, Rotational, Diagonal, Dihedral] {
        let easy = first(3)
            .with_symmetry(symmetry)
            .with_ratings(Easy.ratings());
        pin(format!("{symmetry:?} easy"), easy, 100);
    }
    pin(
        "X-wing".into(),
        boxes(3, 3).with_technique(Technique::XWing),
        2,
    );
    for (least, most) in [(10, 10), (45, 48), (83, 90)] {
        let ratings = Rating::from_tenths(least)..=Rating::from_tenths(most);
        pin(format!("{ratings:?}"), boxes(3, 3).with_ratings(ratings), 1);
    }
    let jigsaw = Rules::jigsaw(b"aaabbbaacbbbacccddeeccddeefffdeefffd").unwrap();
    for (name, rules) in [
        ("X", Rules::CLASSIC.with_diagonals()),
        ("jigsaw", jigsaw),
        ("killer", killer()),
        (
            "anti-knight",
            Rules::CLASSIC.with_constraint(AntiKnight).unwrap(),
        ),
        ("clues", with_clues()),
    ] {
        pin(name.into(), first(1).with_rules(&rules), 2);
        pin(
            format!("{name} medium"),
            first(1).with_rules(&rules).with_ratings(Medium.ratings()),
            1,
        );
    }
    for (name, dealer) in [
        ("24", Dealer::new(1).with_edition(Edition::First)),
        (
            "countdown",
            Dealer::countdown(1).with_edition(Edition::First),
        ),
    ] {
        let deals = (0..20).map(|index| dealer.deal(index).unwrap());
        let deals = deals.map(|problem| format!("{:?} {}", problem.numbers(), problem.target()));
        lines.push(format!("{name} {:016x}", digest(deals)));
    }
    lines.extend(composed());
    let hard = Dealer::countdown(1)
        .with_edition(Edition::First)
        .with_large_tiles(2)
        .with_effort(60..=90);
    for (name, dealer) in [
        (
            "split",
            Dealer::new(1)
                .with_edition(Edition::First)
                .with_split(3..4, 10),
        ),
        ("effort", hard),
        (
            "unsolvable",
            Dealer::new(1)
                .with_edition(Edition::First)
                .with_unsolvable(true),
        ),
    ] {
        let problems = dealer.distinct().take(5).chain(dealer.deal(0));
        let problems =
            problems.map(|problem| format!("{:?} {}", problem.numbers(), problem.target()));
        lines.push(format!("{name} {:016x}", digest(problems)));
    }
    lines.join("\n") + "\n"
}

/// A digest of a puzzle, its rules and its solution.
pub fn whole(puzzle: &Grid) -> u64 {
    let rules = puzzle.rules();
    let regions =
        (0..rules.size()).map(|number| Vec::from_iter(rules.cells_of(House::Region(number))));
    let cages = rules.cages().iter().map(|cage| cage.cells().to_vec());
    let areas = regions.chain(cages).map(digest);
    digest(areas.chain([
        digest(rules.constraints()),
        digest([puzzle, &puzzle.solve().unwrap()]),
    ]))
}

/// A line for each setting that builds a puzzle toward an aim.
fn composed() -> Vec<String> {
    let mut lines = Vec::new();
    let mut pin = |name: String, generator: Generator| {
        lines.push(format!(
            "{name} {:016x}",
            whole(&generator.generate(0).unwrap())
        ));
    };
    for (name, generator) in [
        ("level", boxes(3, 3)),
        ("regions", boxes(3, 3).with_random_regions()),
        ("cages", boxes(2, 3).with_random_cages(1..=4)),
        (
            "constraints",
            boxes(2, 3).with_random_constraints(ConstraintKind::ALL),
        ),
    ] {
        for &level in Level::ALL {
            pin(
                format!("{name} {level}"),
                generator.clone().with_level(level),
            );
        }
    }
    for kinds in ConstraintKind::ALL[..=ConstraintKind::LittleKiller as usize].chunks(1) {
        pin(
            format!("{} 8x8", kinds[0]),
            boxes(2, 4)
                .with_random_constraints(kinds)
                .with_level(Level::Medium),
        );
    }
    pin(
        "givens".into(),
        boxes(3, 3)
            .with_clues(30..=33)
            .with_symmetry(Symmetry::Rotational),
    );
    pin(
        "cages 9x9".into(),
        boxes(3, 3).with_random_cages(2..=5).with_level(Level::Hard),
    );
    pin(
        "mix 12x12".into(),
        boxes(3, 4)
            .with_random_regions()
            .with_random_constraints(ConstraintKind::ALL),
    );
    for technique in [
        Technique::Pointing,
        Technique::WWing,
        Technique::XChain,
        Technique::DynamicChainsPlus,
    ] {
        let practice = boxes(3, 3).practice(technique, 0).unwrap();
        let parts = [whole(practice.puzzle()), digest([practice.marks()])];
        lines.push(format!("practice {technique} {:016x}", digest(parts)));
    }
    lines
}

/// Cages of three cells down each column.
fn killer() -> Rules {
    let solution = boxes(3, 3).generate(0).unwrap().solve().unwrap();
    (0..27).fold(Rules::CLASSIC, |rules, cage| {
        let cells = [0, 1, 2].map(|step| Cell::new((cage / 9 * 3 + step + cage % 3) % 9, cage % 9));
        let sum = cells
            .iter()
            .map(|&cell| u16::from(solution.get(cell).unwrap().get()))
            .sum();
        rules.with_cage(sum, &cells).unwrap()
    })
}

/// A clue of each sort that logic tells apart.
fn with_clues() -> Rules {
    let down = |column, rows: Range<u8>| Vec::from_iter(rows.map(|row| Cell::new(row, column)));
    let clues: [Constraint; 4] = [
        Odd {
            cell: Cell::new(8, 8),
        }
        .into(),
        Thermometer {
            line: down(0, 1..5),
        }
        .into(),
        Arrow {
            bulb: down(3, 2..3),
            shafts: vec![down(3, 3..6)],
        }
        .into(),
        Renban {
            line: down(6, 4..8),
        }
        .into(),
    ];
    clues
        .into_iter()
        .try_fold(Rules::CLASSIC, Rules::with_constraint)
        .unwrap()
}

/// A line for each kind of answer. A release may change the order of solutions, or a wording.
pub fn answers() -> String {
    let grids = puzzles(&boxes(3, 3), 100);
    let many = Vec::from_iter(grids.iter().cycle().take(1700).cloned());
    let listed = |rules| Grid::empty(rules).solve_all_backtracking().take(200);
    let hard = boxes(3, 3)
        .with_ratings(Difficulty::Diabolical.ratings())
        .generate(0)
        .unwrap();
    let sparse = Grid::parse(
        &Rules::CLASSIC,
        &format!("{:.<81}", &grids[0].solve().unwrap().to_string()[..45]),
    )
    .unwrap();
    let digests = [
        (
            "solutions",
            digest(grids.iter().map(|grid| grid.solve().unwrap())),
        ),
        ("batch", digest(solve_batch(&grids).into_iter().flatten())),
        (
            "large batch",
            digest(solve_batch(&many)[1000..1100].iter().flatten()),
        ),
        ("classic order", digest(listed(&Rules::CLASSIC))),
        (
            "general order",
            digest(listed(&Rules::CLASSIC.with_diagonals())),
        ),
        ("count", sparse.count_solutions(u64::MAX)),
        (
            "ratings",
            digest(
                grids
                    .iter()
                    .map(|grid| grid.grade().unwrap().rating().unwrap()),
            ),
        ),
        (
            "steps",
            digest(
                hard.solve_by_elimination()
                    .with_strategy(&Strategy::explainer())
                    .map(|step| format!("{:?}", (step.placement(), step.eliminations()))),
            ),
        ),
        ("canonical", digest(grids.iter().map(Grid::canonical))),
        (
            "24",
            digest((1..14).flat_map(|card| solve_24([2, 3, 8, card]))),
        ),
        (
            "human time",
            digest(
                (1..14)
                    .flat_map(|card| human_time_24([2, 3, 8, card]))
                    .map(|time| time.as_nanos()),
            ),
        ),
    ];
    digests
        .map(|(name, digest)| format!("{name} {digest:016x}\n"))
        .concat()
}
