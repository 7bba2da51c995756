//! What the targets share.

use puzzlery::sudoku::Rules;

/// The rules that the first byte picks, and the other bytes.
pub fn with_rules(data: &[u8]) -> (Rules, &[u8]) {
    let (choice, rest) = data.split_first().unwrap_or((&0, data));
    let rules = match choice % 8 {
        1 | 2 => Rules::boxes(2, 2),
        3 => Rules::jigsaw(b"aaabcabbccdbcddd"),
        4 => Rules::boxes(2, 3),
        5 => Rules::boxes(3, 4),
        _ => Ok(Rules::CLASSIC),
    };
    (rules.unwrap(), rest)
}
