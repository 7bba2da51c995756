//! Any JSON or postcard is a value that round-trips and can be used, or an error.

#![no_main]

use puzzlery::arithmetic::{Expr, Problem};
use puzzlery::sudoku::{Grade, Grid, PencilMarks, Picture, Rules, Step};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;
use std::hint::black_box;

fn opened<T: Serialize + DeserializeOwned + PartialEq + Debug>(data: &[u8]) -> Option<T> {
    let value = serde_json::from_slice(data)
        .ok()
        .or_else(|| postcard::from_bytes::<T>(data).ok())?;
    assert_eq!(
        serde_json::from_slice::<T>(&serde_json::to_vec(&value).unwrap()).unwrap(),
        value
    );
    assert_eq!(
        postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(),
        value
    );
    Some(value)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    black_box((
        opened::<Rules>(data),
        opened::<Grade>(data),
        opened::<Expr>(data),
        opened::<Problem>(data),
    ));
    if let Some(grid) = opened::<Grid>(data) {
        let _ = black_box((
            grid.solve_all_backtracking().next_within(20),
            grid.conflicts(),
        ));
        black_box(Picture::new(&grid).to_string());
    }
    if let Some(marks) = opened::<PencilMarks>(data).filter(|marks| marks.rules().size() <= 6) {
        black_box(marks.solve_by_elimination().assuming_unique().finish());
    }
    if let Some(step) = opened::<Step>(data) {
        let grid = Grid::empty(&Rules::CLASSIC);
        PencilMarks::from(&grid).apply(&step);
        black_box(
            Picture::new(&grid)
                .with_step(&step)
                .with_title(&step.to_string())
                .to_string(),
        );
    }
});
