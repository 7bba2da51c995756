//! Generated puzzles with their grades and their steps, over every size, grade and kind of rules.
//!
//! The generator grades with the live techniques, so a step that moves can move a user's puzzle.
//! **No release may change these lines.** Evidence and wording are free to improve, and are left out.

use crate::results::{digest, first};
use puzzlery::sudoku::{
    Cell, Difficulty, Generator, Grid, Rating, Rules, Step, Strategy, Technique,
};

/// The first release's techniques, which are the start of [`Technique::ALL`].
const RELEASED: usize = 47;

#[derive(Default)]
struct Pins {
    lines: String,
    used: Vec<Technique>,
}

impl Pins {
    fn puzzles(&mut self, name: &str, generator: &Generator, count: u64) {
        for index in 0..count {
            let puzzle = generator.generate(index).unwrap();
            let grade = puzzle.grade().unwrap();
            let (rating, hardest) = (grade.rating().unwrap(), grade.hardest().unwrap());
            let steps = puzzle.solve_by_elimination().assuming_unique();
            let steps = self.steps(steps.with_strategy(&Strategy::explainer()));
            let puzzle = digest([puzzle]);
            self.lines += &format!("{name} {index}: {puzzle:016x} {rating} {hardest:?} {steps}\n");
        }
    }

    fn steps(&mut self, steps: impl Iterator<Item = Step>) -> String {
        let effects = steps.map(|step| {
            self.used.push(step.technique());
            let (placed, removed) = (step.placement(), step.eliminations());
            let candidates = placed.iter().chain(removed).map(ToString::to_string);
            let (technique, rating) = (step.technique(), step.rating());
            let candidates = Vec::from_iter(candidates).join(", ");
            format!("{technique:?} {rating} {} {candidates}", placed.is_some())
        });
        format!("{:016x}", digest(effects))
    }

    /// The first steps of some puzzles, with only the singles and these techniques.
    fn among_few(&mut self, techniques: &[Technique], puzzles: &[Grid]) {
        let list = [
            &[Technique::HiddenSingle, Technique::NakedSingle],
            techniques,
        ]
        .concat();
        let steps = self.steps(puzzles.iter().flat_map(|puzzle| {
            let steps = puzzle.solve_by_elimination().assuming_unique();
            steps.with_strategy(&Strategy::of(&list)).take(25)
        }));
        self.lines += &format!("{} with {techniques:?}: {steps}\n", puzzles.len());
    }
}

/// A line for each puzzle.
pub fn by_rules() -> String {
    let mut pins = Pins::default();
    for (name, rules, count) in kinds_of_rules() {
        let generator = first(12).with_rules(&rules);
        let grades = match rules.size() {
            ..=5 => 1,
            6..=16 => 4,
            _ => 3,
        };
        use Difficulty::*;
        for difficulty in [Easy, Medium, Hard, Diabolical].into_iter().take(grades) {
            let generator = generator.clone().with_ratings(difficulty.ratings());
            pins.puzzles(&format!("{name} {difficulty}"), &generator, count);
        }
    }
    pins.lines
}

/// Puzzles by rating and technique. Then each technique among few others, since the rare
/// ones come first only there.
pub fn by_technique() -> String {
    let mut pins = Pins::default();
    let rated = |least, most| {
        first(12).with_ratings(Rating::from_tenths(least)..=Rating::from_tenths(most))
    };
    for least in (30..80).step_by(10) {
        pins.puzzles(&format!("from {least}"), &rated(least, least + 9), 5);
    }
    pins.puzzles("from 80", &rated(80, 255), 5);
    use Technique::*;
    for technique in [
        DirectPointing,
        NakedPair,
        XyWing,
        Bug,
        YCycle,
        DynamicChains,
    ] {
        let generator = first(12).with_technique(technique);
        pins.puzzles(&format!("{technique:?}"), &generator, 1);
    }
    let hard = Vec::from_iter((0..8).map(|index| rated(70, 99).generate(index).unwrap()));
    for neighbours in Technique::ALL[..RELEASED].windows(3) {
        pins.among_few(&neighbours[2..], &hard);
        pins.among_few(neighbours, &hard);
    }
    let mut many = Vec::from_iter((0..400).map(|index| rated(26, 45).generate(index).unwrap()));
    let large = first(12).with_rules(&Rules::boxes(3, 4).unwrap());
    many.extend((0..30).map(|index| large.generate(index).unwrap()));
    for &technique in Technique::ALL.iter().take_while(|&&other| other != XCycle) {
        pins.among_few(&[technique], &many);
    }
    let killers = first(12).with_rules(&caged(Rules::CLASSIC, 1));
    for technique in [CageCombination, InniesAndOuties] {
        let generator = killers.clone().with_technique(technique);
        pins.puzzles(&format!("{technique:?}"), &generator, 2);
    }
    for technique in &Technique::ALL[..RELEASED] {
        assert!(pins.used.contains(technique), "no {technique} is pinned");
    }
    pins.lines
}

/// Each with a name, and the number of puzzles to pin at each grade.
fn kinds_of_rules() -> Vec<(String, Rules, u64)> {
    let boxes = |height, width| Rules::boxes(height, width).unwrap();
    let mut kinds = Vec::new();
    for size in 4..=25 {
        let height = (1..=5).rfind(|height| size % height == 0 && height * height <= size);
        let (height, count) = (height.unwrap(), if size <= 10 { 4 } else { 1 });
        kinds.push((
            format!("{size}x{size}"),
            boxes(height, size / height),
            count,
        ));
    }
    let window = |top: u8, left: u8| (0..9).map(move |at| Cell::new(top + at / 3, left + at % 3));
    let windoku = [(1, 1), (1, 5), (5, 1), (5, 5)].into_iter();
    let windoku = windoku.fold(Rules::CLASSIC, |rules, (top, left)| {
        rules
            .with_house(&Vec::from_iter(window(top, left)))
            .unwrap()
    });
    let small = Rules::jigsaw(b"aaabbbaacbbbacccddeeccddeefffdeefffd").unwrap();
    let large =
        b"aaabbbcccaaabbbcccaadbbecccaddbeeeffdddeeefffddgeehfffdgghhhiifggghhhiiiggghhiiii";
    let large = Rules::jigsaw(large).unwrap();
    for (name, rules, count) in [
        ("classic", Rules::CLASSIC, 15),
        ("tall 6x6", boxes(3, 2), 2),
        ("X", Rules::CLASSIC.with_diagonals(), 3),
        ("X 12x12", boxes(3, 4).with_diagonals(), 1),
        ("Windoku", windoku, 3),
        ("jigsaw 6x6", small, 3),
        ("jigsaw", large.clone(), 3),
        ("killer 6x6", caged(boxes(2, 3), 3), 2),
        ("killer", caged(Rules::CLASSIC, 2), 2),
        ("killer X", caged(Rules::CLASSIC.with_diagonals(), 3), 1),
        ("killer jigsaw", caged(large, 3), 1),
    ] {
        kinds.push((name.into(), rules, count));
    }
    kinds
}

/// Adds cages of three cells along the rows, in one of every `spacing` places.
fn caged(rules: Rules, spacing: usize) -> Rules {
    let puzzle = first(12).with_rules(&rules).generate(0).unwrap();
    let (solution, cells) = (puzzle.solve().unwrap(), Vec::from_iter(rules.cells()));
    let value = |&cell: &Cell| u16::from(solution.get(cell).unwrap().get());
    let cages = cells[1..].chunks_exact(3).step_by(spacing);
    let cages = cages.filter(|cells| cells[0].row() == cells[2].row());
    cages.fold(rules, |rules, cells| {
        let sum = cells.iter().map(value).sum();
        rules.with_cage(sum, cells).unwrap()
    })
}
