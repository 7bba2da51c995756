//! The 24 game and Countdown beside the `inrust` crate, at its best algorithm for each task.

use inrust::calc24::{Calc24Algo, Rational, calc24_algo, calc24_coll};
use puzzlery::arithmetic::{Dealer, Problem, Rules, Sweep};
use puzzlery_peers::{race, wanted};
use std::collections::BTreeSet;
use std::hint::black_box;
use std::time::Instant;

const TILES: [i64; 6] = [1, 3, 7, 10, 25, 50];

fn main() {
    let card = |hand: i64, place| hand / 13_i64.pow(place) % 13 + 1;
    let hands = (0..13_i64.pow(4)).map(|hand| [0, 1, 2, 3].map(|place| card(hand, place)));
    let deck: Vec<[i64; 4]> = hands.filter(|hand| hand.is_sorted()).collect();

    println!(
        "| Task | Found | puzzlery, ms | `inrust` found | `inrust`, ms | Its algorithm | Ratio |"
    );
    println!("|---|---|---|---|---|---|---|");
    row(
        "solvable",
        &deck,
        24,
        |problem| problem.is_solvable().into(),
        rival_solvable,
    );
    row("essential", &deck, 24, essential, rival_essential);
    let simplest = |problem: Problem| {
        black_box(problem.simplest().map(|one| one.to_string()))
            .is_some()
            .into()
    };
    row("simplest", &deck, 24, simplest, rival_essential);
    if wanted("rounds") {
        let rounds =
            Vec::from_iter((0..500).map(|index| Dealer::countdown(1).deal(index).unwrap()));
        let [time] = race([&mut || rounds.iter().filter_map(Problem::simplest).count() as u64]);
        println!(
            "| simplest, a Countdown round | | {:.3} | | | | |",
            time * 1e3 / rounds.len() as f64
        );
    }
    row("765", &[TILES], 765, essential, rival_essential);
    if wanted("sweep") {
        sweep();
    }
    if wanted("relatives") {
        relatives(&deck);
    }
    if std::env::args().any(|name| name == "eight") {
        eight_numbers();
    }
}

fn essential(problem: Problem) -> usize {
    let texts: Vec<String> = problem
        .essential_solutions()
        .iter()
        .map(|e| e.to_string())
        .collect();
    black_box(texts).len()
}

fn rival_essential(target: &Rational, numbers: &[Rational], algorithm: Calc24Algo) -> usize {
    black_box(calc24_coll(target, numbers, algorithm)).len()
}

fn rival_solvable(target: &Rational, numbers: &[Rational], algorithm: Calc24Algo) -> usize {
    let mut found = 0;
    calc24_algo(target, numbers, algorithm, |_| {
        found = 1;
        None
    });
    found
}

/// Each library has its own idea of a different solution, so counts are shown, not compared.
fn row<const N: usize>(
    name: &str,
    hands: &[[i64; N]],
    target: i64,
    ours: fn(Problem) -> usize,
    theirs: fn(&Rational, &[Rational], Calc24Algo) -> usize,
) {
    if !wanted(name) {
        return;
    }
    let rational = |number: i64| Rational::from(number as i32);
    let our_count = || -> usize {
        let problems = black_box(hands)
            .iter()
            .map(|hand| Problem::new(hand, target).unwrap());
        problems.map(ours).sum()
    };
    let their_count = |algorithm| -> usize {
        let solve = |hand: &[i64; N]| theirs(&rational(target), &hand.map(rational), algorithm);
        black_box(hands).iter().map(solve).sum()
    };
    let algorithms = [
        Calc24Algo::DynProg,
        Calc24Algo::SplitSet,
        Calc24Algo::Inplace,
        Calc24Algo::Construct,
    ];
    let any = |count: usize| u64::from(count > 0);
    let [mut a, mut b, mut c, mut d] =
        algorithms.map(|algorithm| move || any(their_count(algorithm)));
    let [time, rivals @ ..] = race([&mut || any(our_count()), &mut a, &mut b, &mut c, &mut d]);
    let (rival, best) = rivals
        .into_iter()
        .zip(algorithms)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap();
    println!(
        "| {name} | {} | {:.3} | {} | {:.3} | {best:?} | {:.1}x |",
        our_count(),
        time * 1e3,
        their_count(best),
        rival * 1e3,
        rival / time
    );
}

/// All Countdown sets from cold, against `inrust` solving the 765 problem a hundred times.
fn sweep() {
    let box_of_tiles: Vec<i64> = (2..=21).map(|n| n / 2).chain([25, 50, 75, 100]).collect();
    let draw = |mask: u32| {
        (0..24)
            .filter(|at| mask >> at & 1 == 1)
            .map(|at| box_of_tiles[at])
            .collect()
    };
    let sets: BTreeSet<Vec<i64>> = (0..1_u32 << 24)
        .filter(|mask| mask.count_ones() == 6)
        .map(draw)
        .collect();
    assert_eq!(sets.len(), 13_243);

    let mut found = 0;
    let mut ours = || {
        let mut sweep = Sweep::new(Rules::COUNTDOWN);
        let reach = |tiles: &Vec<i64>| sweep.reachable(tiles, 100..=999).unwrap().len();
        found = sets.iter().map(reach).sum();
        u64::from(found > 0)
    };
    let tiles = TILES.map(|tile| Rational::from(tile as i32));
    let [mut a, mut b] = [Calc24Algo::DynProg, Calc24Algo::SplitSet]
        .map(|algorithm| move || u64::from(rival_essential(&765.into(), &tiles, algorithm) > 0));
    let [time, first, second] = race([&mut ours, &mut a, &mut b]);
    let rival = 100.0 * first.min(second);
    println!(
        "| sweep | {found} | {:.0} | | {:.0} | 765, 100 times | {:.1}x |",
        time * 1e3,
        rival * 1e3,
        rival / time
    );
}

/// With every further operator: deciding a hand, beside listing all that it makes and looking the target up.
fn relatives(deck: &[[i64; 4]]) {
    let rules = (Rules::TWENTY_FOUR
        .with_powers(true)
        .with_factorials(true)
        .with_square_roots(true))
    .with_concatenation(true);
    let hands = Vec::from_iter(deck.iter().step_by(7));
    println!(
        "\n| Targets | Solvable | `is_solvable`, ms | Listing, ms | Ratio |\n|---|---|---|---|---|"
    );
    for targets in [24..25, 0..101, 101..1000] {
        let problems = Vec::from_iter(hands.iter().zip(0..).map(|(hand, index)| {
            let target = targets.start + 37 * index % (targets.end - targets.start);
            Problem::new(*hand, target).unwrap().with_rules(rules)
        }));
        let count = |is_made: &dyn Fn(&Problem) -> bool| {
            problems.iter().filter(|one| is_made(one)).count() as u64
        };
        let is_listed = |one: &Problem| {
            Sweep::new(rules)
                .reachable(one.numbers(), i64::MIN..=i64::MAX)
                .unwrap()
                .contains(&one.target())
        };
        let [deciding, listing] = race([&mut || count(&Problem::is_solvable), &mut || {
            count(&is_listed)
        }])
        .map(|seconds| seconds * 1e3 / hands.len() as f64);
        let solvable = 100 * count(&Problem::is_solvable) / hands.len() as u64;
        println!(
            "| {targets:?} | {solvable}% | {deciding:.2} | {listing:.1} | {:.0} |",
            listing / deciding
        );
    }
}

/// The slowest problems: distinct numbers and no solution, at each width of integer. Run once.
fn eight_numbers() {
    println!("\n| Eight numbers | `is_solvable`, s | `closest`, s |\n|---|---|---|");
    let primes = [2, 3, 5, 7, 11, 13, 17, 19];
    for (name, numbers, target) in [
        ("64-bit", primes, 9_000_011),
        ("128-bit", primes.map(|p| p * 101 + 1), 999_999_999_989),
        ("bigger", primes.map(|p| i64::MAX / p), 1_000_003),
    ] {
        let problem = Problem::new(&numbers, target).unwrap();
        let start = Instant::now();
        assert!(!problem.is_solvable());
        let deciding = start.elapsed().as_secs_f64();
        black_box(problem.closest());
        let approaching = start.elapsed().as_secs_f64() - deciding;
        println!("| {name} | {deciding:.2} | {approaching:.2} |");
    }
}
