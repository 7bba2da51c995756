//! The 24 game on all 1,820 hands of a deck, Countdown, and the wider rules. Every run checks its answer.

use criterion::{Criterion, Throughput};
use puzzlery::arithmetic::{Dealer, Problem, Rational, Rules};
use puzzlery::{Expr, solve_24};
use std::hint::black_box;

fn hands() -> Vec<[i64; 4]> {
    let mut hands = Vec::new();
    for a in 1..=13 {
        for b in a..=13 {
            for c in b..=13 {
                hands.extend((c..=13).map(|d| [a, b, c, d]));
            }
        }
    }
    hands
}

fn countdown(criterion: &mut Criterion) {
    let rounds = Vec::from_iter(Dealer::countdown(1).distinct().take(100));
    let mut group = criterion.benchmark_group("countdown");
    group.throughput(Throughput::Elements(rounds.len() as u64));
    group.bench_function("simplest", |bencher| {
        let is_right =
            |round: &Problem| round.check(&round.simplest().unwrap().to_string()).is_ok();
        bencher.iter(|| assert!(black_box(&rounds).iter().all(is_right)));
    });
    group.throughput(Throughput::Elements(1));
    group.bench_function("closest", |bencher| {
        // The target is out of reach, and nothing is greater than the product.
        let tiles = [3, 7, 10, 25, 50, 100];
        let problem = Problem::new(&tiles, 987_654_321).unwrap();
        let product = Rational::from_integer(tiles.iter().product::<i64>().into());
        bencher.iter(|| {
            assert_eq!(
                black_box(&problem).closest().unwrap().eval().unwrap(),
                product
            )
        });
    });
    group.finish();
}

fn relatives(criterion: &mut Criterion) {
    let rules = (Rules::TWENTY_FOUR
        .with_powers(true)
        .with_factorials(true)
        .with_square_roots(true))
    .with_concatenation(true);
    let problem = |hand: &[i64; 4], target| {
        Problem::new(black_box(hand), target)
            .unwrap()
            .with_rules(rules)
    };
    let hands = hands();
    let mut group = criterion.benchmark_group("relatives");
    group
        .sample_size(10)
        .throughput(Throughput::Elements(hands.len() as u64));
    group.bench_function("is_solvable", |bencher| {
        bencher.iter(|| {
            assert_eq!(
                hands
                    .iter()
                    .filter(|hand| problem(hand, 24).is_solvable())
                    .count(),
                1_811
            )
        });
    });
    group.throughput(Throughput::Elements(101));
    group.bench_function("four_fours", |bencher| {
        bencher.iter(|| {
            assert_eq!(
                (0..=100)
                    .filter_map(|target| problem(&[4; 4], target).simplest())
                    .count(),
                80
            )
        });
    });
    group.finish();
}

fn main() {
    let hands = hands();
    let searches = || black_box(&hands).iter().copied().map(solve_24);
    let solutions: Vec<Expr> = searches().flatten().collect();

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("twenty_four");
    group.throughput(Throughput::Elements(hands.len() as u64));
    group.bench_function("first_solution", |bencher| {
        bencher.iter(|| assert_eq!(searches().filter_map(|mut s| s.next()).count(), 1_362));
    });
    group.bench_function("all_solutions", |bencher| {
        bencher.iter(|| assert_eq!(searches().flatten().count(), 4_078));
    });
    group.bench_function("simplest", |bencher| {
        let simplest = |hand: &[i64; 4]| Problem::new(hand, 24).unwrap().simplest();
        bencher.iter(|| assert_eq!(black_box(&hands).iter().filter_map(simplest).count(), 1_362));
    });
    group.bench_function("essential_solutions", |bencher| {
        let count = |hand: &[i64; 4]| Problem::new(hand, 24).unwrap().essential_solutions().len();
        bencher.iter(|| assert_eq!(black_box(&hands).iter().map(count).sum::<usize>(), 3_017));
    });
    group.bench_function("hint", |bencher| {
        let hint = |hand: &[i64; 4]| Problem::new(hand, 24).unwrap().position().hint();
        bencher.iter(|| assert_eq!(black_box(&hands).iter().filter_map(hint).count(), 1_362));
    });
    group.bench_function("deal_distinct", |bencher| {
        bencher.iter(|| assert_eq!(Dealer::new(black_box(1)).distinct().count(), 1_362));
    });
    group.throughput(Throughput::Elements(solutions.len() as u64));
    group.bench_function("print_then_parse", |bencher| {
        bencher.iter(|| {
            for solution in &solutions {
                assert_eq!(solution.to_string().parse().as_ref(), Ok(solution));
            }
        });
    });
    group.finish();
    countdown(&mut criterion);
    relatives(&mut criterion);
    criterion.final_summary();
}
