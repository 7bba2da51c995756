//! The forms that format 2 adds, pinned in `v2.json` and `v2.postcard`. Never edit those two.

use puzzlery::Edition;
use puzzlery::arithmetic::{self, Dealer, Op, Problem};
use puzzlery::sudoku::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const JSON: &str = include_str!("v2.json");

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Values {
    /// One constraint of each kind.
    rules: Rules,
    conflicts: Vec<Conflict>,
    /// Between them they have every new field of evidence, premise and reason.
    steps: Vec<Step>,
    hints: Vec<Hint>,
    strategy: Strategy,
    techniques: Vec<Technique>,
    levels: Vec<Level>,
    symmetries: Vec<Symmetry>,
    constraint_kinds: Vec<ConstraintKind>,
    /// Each with what it gives at index 0.
    generators: Vec<(Generator, Grid)>,
    dealers: Vec<(Dealer, Problem)>,
}

fn generators() -> [Generator; 3] {
    let small = Generator::new(u64::MAX).with_rules(&Rules::boxes(2, 3).unwrap());
    [
        Generator::new(7)
            .with_symmetry(Symmetry::QuarterTurn)
            .with_ratings(Rating::from_tenths(25)..=Rating::from_tenths(45))
            .with_technique(Technique::Pointing)
            .with_work_limit(1 << 40),
        small
            .clone()
            .with_level(Level::Medium)
            .with_clues(8..=14)
            .with_random_regions(),
        small
            .with_random_cages(2..=4)
            .with_random_constraints(&[ConstraintKind::Xv]),
    ]
}

fn dealers() -> [Dealer; 3] {
    let for_children = arithmetic::Rules::TWENTY_FOUR
        .with_operators(&[Op::Add, Op::Sub])
        .with_whole_numbers(true)
        .with_face_cards(true);
    [
        Dealer::new(1).with_rules(for_children).with_split(0..8, 10),
        Dealer::countdown(2)
            .with_large_tiles(1)
            .with_effort(30..=90),
        Dealer::new(3)
            .with_numbers(3, -9..=50)
            .with_targets(10..=99)
            .with_unsolvable(true),
    ]
}

fn stored() -> Values {
    serde_json::from_str(JSON).unwrap()
}

#[test]
fn format_2_opens_whole() {
    let (stored, binary) = (stored(), include_bytes!("v2.postcard"));
    assert_eq!(postcard::from_bytes::<Values>(binary).unwrap(), stored);
    crate::assert_round_trips(&stored);
    // Format 3 writes the rules and the settings otherwise. All else stays as it was.
    let (written, pinned) = (
        serde_json::to_value(&stored).unwrap(),
        JSON.parse::<Value>().unwrap(),
    );
    for (key, form) in pinned.as_object().unwrap() {
        let has_moved = ["rules", "strategy", "generators", "dealers"].contains(&&key[..]);
        assert_eq!(written[key] != *form, has_moved, "{key}");
    }
    let listed: Vec<Constraint> =
        serde_json::from_value(pinned["rules"]["constraints"].clone()).unwrap();
    assert_eq!(crate::clues::added(&stored.rules), listed);

    assert_eq!(listed.len(), 36);
    assert_eq!(
        stored.strategy,
        Strategy::of(&[Technique::Aic, Technique::NakedSingle])
    );
    assert_eq!(stored.techniques, Technique::ALL[..71]);
    assert_eq!(stored.levels, Level::ALL[..6]);
    assert_eq!(stored.symmetries, Symmetry::ALL[..9]);
    assert_eq!(stored.constraint_kinds, ConstraintKind::ALL[..9]);
    for step in &stored.steps {
        let bare = format!("By {}:", step.technique());
        assert!(!step.to_string().starts_with(&bare), "{step}");
    }
}

#[test]
fn stored_settings_give_what_they_gave() {
    let stored = stored();
    let made = generators()
        .map(|own| own.with_edition(Edition::First))
        .map(|generator| (generator.clone(), generator.generate(0).unwrap()));
    assert_eq!(stored.generators, made);
    let dealt = dealers()
        .map(|own| own.with_edition(Edition::First))
        .map(|dealer| (dealer.clone(), dealer.deal(0).unwrap()));
    assert_eq!(stored.dealers, dealt);
}
