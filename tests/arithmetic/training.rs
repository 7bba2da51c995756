//! Data sets without repeats or leaks.

use puzzlery::Edition;
use puzzlery::arithmetic::{CheckError, DealError, Dealer, Problem, Rules};
use std::collections::{BTreeSet, HashSet};

fn all(dealer: &Dealer) -> HashSet<Problem> {
    let listed = Vec::from_iter(dealer.distinct().map(|problem| problem.sorted()));
    let set = HashSet::from_iter(listed.iter().cloned());
    assert_eq!(set.len(), listed.len());
    set
}

#[test]
fn distinct_gives_every_hand_once_and_ends() {
    let (solvable, unsolvable) = (
        all(&Dealer::new(1)),
        all(&Dealer::new(2).with_unsolvable(true)),
    );
    assert_eq!((solvable.len(), unsolvable.len()), (1_362, 458));
    assert!(
        solvable.iter().all(Problem::is_solvable) && !unsolvable.iter().any(Problem::is_solvable)
    );
    assert_ne!(
        Dealer::new(1).distinct().next(),
        Dealer::new(2).distinct().next()
    );
    let pool = Dealer::new(1)
        .with_pool(2, &[1, 1, 2, 5])
        .with_targets(-9..=9);
    assert_eq!(
        all(&pool),
        (0..3000)
            .map(|index| pool.deal(index).unwrap().sorted())
            .collect()
    );
    assert_eq!(Dealer::new(1).with_split(0..0, 1).distinct().next(), None);
    let wide = Dealer::new(1)
        .with_numbers(4, 1..=100)
        .with_targets(1..=1000);
    assert_eq!(
        HashSet::<_>::from_iter(wide.distinct().take(200).map(|problem| problem.sorted())).len(),
        200
    );
}

#[test]
fn splits_share_nothing_whatever_the_seeds() {
    let (train, test) = (
        all(&Dealer::new(0).with_split(0..4, 5)),
        all(&Dealer::new(1).with_split(80..100, 100)),
    );
    assert!(train.is_disjoint(&test) && train.len() + test.len() == 1_362);
    assert!((220..330).contains(&test.len()), "{}", test.len());
    let dealer = Dealer::new(7).with_split(4..5, 5);
    assert!((0..200).all(|index| test.contains(&dealer.deal(index).unwrap().sorted())));
    for (parts, of) in [(0..0, 5), (0..1, 0), (4..6, 5)] {
        assert_eq!(
            Dealer::new(0).with_split(parts, of).deal(0),
            Err(DealError::BadSplit)
        );
    }
}

#[test]
fn deals_have_the_effort_and_the_tiles_asked_for() {
    for index in 0..5 {
        let hard = Dealer::new(3).with_effort(80..=200).deal(index).unwrap();
        assert!((80..=200).contains(&hard.simplest().unwrap().effort()));
        let round = Dealer::countdown(3)
            .with_large_tiles(index as usize)
            .deal(0)
            .unwrap();
        assert_eq!(
            round.numbers().iter().filter(|&&tile| tile > 10).count() as u64,
            index
        );
        assert!(
            !Dealer::countdown(3)
                .with_unsolvable(true)
                .deal(index)
                .unwrap()
                .is_solvable()
        );
    }
    assert_eq!(
        Dealer::countdown(3).with_large_tiles(5).deal(0),
        Err(DealError::NothingSolvable)
    );
    let trivial = Dealer::new(0).with_pool(1, &[24]).with_unsolvable(true);
    assert_eq!(trivial.deal(0), Err(DealError::NothingUnsolvable));
}

#[test]
fn no_answer_of_one_split_solves_a_problem_of_another() {
    let dealer = |seed| Dealer::countdown(seed).with_targets(101..=300);
    let answers = |dealer: Dealer| {
        let problems = dealer.distinct().take(600);
        HashSet::<_>::from_iter(problems.map(|problem| problem.simplest().unwrap()))
    };
    let shared = |edition| {
        let train = answers(dealer(0).with_edition(edition).with_split(0..3, 4));
        let test = answers(dealer(1).with_edition(edition).with_split(3..4, 4));
        train.intersection(&test).count()
    };
    assert!(shared(Edition::First) > 0);
    assert_eq!(shared(Edition::Second), 0);
    let targets = |parts| {
        let dealer = Dealer::countdown(2)
            .with_targets(101..=120)
            .with_split(parts, 4);
        BTreeSet::from_iter((0..200).map(|index| dealer.deal(index).unwrap().target()))
    };
    // Users store splits, so these never change.
    assert_eq!(Vec::from_iter(targets(3..4)), [101, 104, 107, 118]);
    assert_eq!(
        targets(0..3).union(&targets(3..4)).count(),
        targets(0..3).len() + targets(3..4).len()
    );
}

#[test]
fn a_split_by_target_needs_targets_on_both_sides() {
    let dealer = Dealer::new(0).with_rules(Rules::COUNTDOWN);
    for last in [24, 28] {
        for parts in [0..9, 9..10] {
            let split = dealer.clone().with_targets(24..=last).with_split(parts, 10);
            assert_eq!(split.deal(0), Err(DealError::TooFewTargets));
            assert_eq!(
                split.distinct().next_until(|| false),
                Err(DealError::TooFewTargets)
            );
        }
    }
    assert!(dealer.clone().with_split(0..10, 10).deal(0).is_ok());
    assert!(
        dealer
            .with_edition(Edition::First)
            .with_split(9..10, 10)
            .deal(0)
            .is_ok()
    );
}

#[test]
fn distinct_says_why_it_has_no_problem() {
    for (dealer, reason) in [
        (Dealer::new(0).with_split(0..0, 1), DealError::BadSplit),
        (
            Dealer::new(0).with_effort(0..=5),
            DealError::NothingSolvable,
        ),
        (
            Dealer::countdown(0).with_effort(5000..=6000),
            DealError::NothingSolvable,
        ),
        (
            Dealer::new(0).with_pool(1, &[24]).with_unsolvable(true),
            DealError::NothingUnsolvable,
        ),
        (
            Dealer::new(0)
                .with_numbers(2, 0..=1 << 20)
                .with_targets(-1 << 50..=-1 << 49),
            DealError::NothingSolvable,
        ),
    ] {
        let mut problems = dealer.distinct();
        assert_eq!(problems.next(), None);
        assert_eq!(problems.next_until(|| false), Err(reason));
    }
}

#[test]
fn stopping_distinct_changes_none_of_its_problems() {
    let wide = Dealer::new(1)
        .with_numbers(5, 1..=100)
        .with_targets(1..=100_000);
    for dealer in [Dealer::new(1).with_effort(130..=200), wide] {
        let (mut problems, mut found, mut stops) = (dealer.distinct(), Vec::new(), 0);
        while found.len() < 200 {
            let mut questions = 0..stops / 2;
            match problems.next_until(|| questions.next().is_none()) {
                Ok(Some(problem)) => found.push(problem),
                Ok(None) => break,
                Err(DealError::Interrupted) => stops += 1,
                Err(error) => panic!("{error}"),
            }
        }
        assert!(stops > 2);
        assert_eq!(found, Vec::from_iter(dealer.distinct().take(200)));
    }
}

#[test]
fn problems_from_the_deck_accept_face_cards() {
    let accepts = |dealer: Dealer| {
        let problems = [dealer.deal(0).unwrap(), dealer.distinct().next().unwrap()];
        problems.map(|problem| !matches!(problem.check("A + K"), Err(CheckError::Syntax(_))))
    };
    assert_eq!(accepts(Dealer::new(0)), [true; 2]);
    assert_eq!(
        accepts(Dealer::new(0).with_rules(Rules::TINY_ZERO)),
        [true; 2]
    );
    assert_eq!(
        accepts(Dealer::new(0).with_edition(Edition::First)),
        [false; 2]
    );
    assert_eq!(accepts(Dealer::countdown(0)), [false; 2]);
}
