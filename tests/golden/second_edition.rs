//! What the seeds of the second edition give. Like `results`, it runs wherever the library does.

use super::results::{digest, whole};
use puzzlery::Edition;
use puzzlery::arithmetic::{self, Dealer, human_time_24};
use puzzlery::sudoku::{
    ConstraintKind, Difficulty, Generator, Level, Rules, Symmetry, Technique, Transform,
};

fn on(rules: &Rules) -> Generator {
    Generator::new(2027)
        .with_edition(Edition::Second)
        .with_rules(rules)
}

/// A line for each kind of puzzle and problem. **No release may change them.**
pub fn seeds() -> String {
    let lines = puzzles().into_iter().chain(problems());
    lines
        .map(|(name, digest)| format!("{name} {digest:016x}\n"))
        .collect()
}

fn puzzles() -> Vec<(String, u64)> {
    let [classic, small] = [3, 2].map(|height| on(&Rules::boxes(height, 3).unwrap()));
    let latin = on(&Rules::latin(6).unwrap());
    let mut generators = Vec::new();
    for (name, generator) in [
        ("classic", classic.clone()),
        ("regions", small.clone().with_random_regions()),
        ("cages", small.clone().with_random_cages(1..=4)),
        (
            "constraints",
            small
                .clone()
                .with_random_constraints(&ConstraintKind::ALL[..10]),
        ),
        ("KenKen", latin.clone().with_random_calc_cages(1..=4)),
        (
            "Futoshiki",
            latin
                .clone()
                .with_random_constraints(&[ConstraintKind::Inequality]),
        ),
    ] {
        generators.push((name.to_string(), generator.clone()));
        let at = |&level| {
            (
                format!("{name} {level}"),
                generator.clone().with_level(level),
            )
        };
        generators.extend(Level::ALL[..6].iter().map(at));
    }
    for &kind in &ConstraintKind::ALL[..10] {
        generators.push((
            format!("{kind:?}"),
            small.clone().with_random_constraints(&[kind]),
        ));
    }
    for &symmetry in &Symmetry::ALL[..9] {
        generators.push((
            format!("{symmetry:?}"),
            classic.clone().with_symmetry(symmetry),
        ));
    }
    let killer = classic.clone().with_random_cages(2..=5);
    let others = [
        (
            "hard ratings",
            classic.clone().with_ratings(Difficulty::Hard.ratings()),
        ),
        ("givens", classic.clone().with_clues(26..=34)),
        ("X-wing", classic.clone().with_technique(Technique::XWing)),
        ("W-wing", classic.clone().with_technique(Technique::WWing)),
        ("split", classic.clone().with_split(9..10, 10)),
        (
            "split cages",
            small.clone().with_random_cages(2..=3).with_split(0..1, 4),
        ),
        (
            "symmetric cages",
            killer
                .with_symmetry(Symmetry::Rotational)
                .with_level(Level::Medium),
        ),
        (
            "X",
            on(&Rules::CLASSIC.with_diagonals()).with_level(Level::Medium),
        ),
        (
            "12x12",
            on(&Rules::boxes(3, 4).unwrap()).with_level(Level::Easy),
        ),
        ("Latin", latin),
        ("Samurai", on(&Rules::samurai()).with_level(Level::Medium)),
    ];
    generators.extend(others.map(|(name, generator)| (name.into(), generator)));

    let two = |generator: &Generator| {
        digest([0, 1].map(|index| whole(&generator.generate(index).unwrap())))
    };
    let mut lines = Vec::from_iter(
        generators
            .iter()
            .map(|(name, generator)| (name.clone(), two(generator))),
    );
    for technique in [Technique::Pointing, Technique::WWing, Technique::XChain] {
        let practice = classic.practice(technique, 0).unwrap();
        lines.push((
            format!("practice {technique:?}"),
            digest([whole(practice.puzzle()), digest([practice.marks()])]),
        ));
    }
    for (name, rules) in [
        ("classic", Rules::CLASSIC),
        ("X", Rules::CLASSIC.with_diagonals()),
        ("Latin", Rules::latin(5).unwrap()),
    ] {
        let puzzle = on(&rules).generate(0).unwrap();
        let images = (0..5).map(|seed| Transform::random(&rules, seed).apply(&puzzle).unwrap());
        lines.push((format!("transform {name}"), digest(images)));
    }
    lines
}

fn problems() -> Vec<(String, u64)> {
    let [cards, tiles] =
        [Dealer::new(2027), Dealer::countdown(2027)].map(|own| own.with_edition(Edition::Second));
    let plain = arithmetic::Rules::TWENTY_FOUR;
    let wide = (plain
        .with_powers(true)
        .with_factorials(true)
        .with_square_roots(true))
    .with_concatenation(true);
    let tickets = cards.clone().with_numbers(4, 0..=9).with_targets(10..=10);
    let dealers = [
        ("24", cards.clone()),
        ("24 split", cards.clone().with_split(3..4, 10)),
        ("24 unsolvable", cards.clone().with_unsolvable(true)),
        ("24 seconds", cards.clone().with_seconds(12..=20)),
        ("countdown split", tiles.clone().with_split(9..10, 10)),
        (
            "countdown effort",
            tiles.with_large_tiles(2).with_effort(60..=90),
        ),
        (
            "make-10",
            tickets.clone().with_rules(plain.with_fixed_order(true)),
        ),
        (
            "relatives",
            tickets
                .with_rules(wide)
                .with_effort(50..=80)
                .with_split(0..1, 2),
        ),
    ];
    let deals = |dealer: Dealer| {
        let problems = dealer
            .distinct()
            .take(5)
            .chain((0..5).map(|index| dealer.deal(index).unwrap()));
        digest(problems.map(|one| {
            format!(
                "{:?} {} {}",
                one.numbers(),
                one.target(),
                one.rules().face_cards()
            )
        }))
    };
    // `with_seconds` deals by these.
    let times = (0..13_i64.pow(4))
        .step_by(97)
        .map(|hand| human_time_24([1, 13, 169, 2197].map(|place| hand / place % 13 + 1)));
    let times = digest(times.flatten().map(|time| time.as_millis()));
    let lines = dealers
        .into_iter()
        .map(|(name, dealer)| (name.into(), deals(dealer)));
    lines.chain([("human times".into(), times)]).collect()
}
