//! `import`: one puzzle of any size, as it comes off a clipboard.

use super::*;
use puzzlery::sudoku::{Generator, Rules, import};

fn puzzle(height: u8, width: u8) -> Grid {
    let rules = Rules::boxes(height, width).unwrap();
    Generator::new(2).with_rules(&rules).generate(0).unwrap()
}

fn error(text: &str) -> String {
    import(text).unwrap_err().to_string()
}

/// The text as mail wraps it, with a mark at the start of each line.
fn wrapped(text: &str, width: usize, mark: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(String::from_utf8_lossy);
    lines.map(|line| format!("{mark}{line}\r\n")).collect()
}

#[test]
fn pasted_forms_give_the_puzzle() {
    for grid in [puzzle(3, 3), puzzle(2, 3), puzzle(3, 4)] {
        let dotted = grid.to_string();
        for text in [
            format!("题目{dotted}求解"),
            format!("第1题：{dotted}。"),
            format!("Heute: „{dotted}“"),
            format!("«{}»", dotted.replace('.', "0")),
            dotted.replace('.', "?"),
            format!("题目{}求解", dotted.replace('.', "?")),
            dotted.replace('.', "□"),
            block(&grid, "□", " "),
            block(&grid, "?", " "),
            dotted.replace("...", "…"),
            format!("{grid:#}").replace(' ', "").replace("...", "…"),
            format!("Hello,\n\n{}\nAnn", wrapped(&dotted, 72, "")),
            wrapped(&dotted, 76, "> "),
            wrapped(&format!("Try this one, Ben: {dotted} (it is hard)"), 72, ""),
            wrapped(&dotted.replace("", " ")[1..], 72, ""),
            format!("id,puzzle\n7,{dotted}\n"),
            format!("<opensudoku><game data=\"{dotted}\"/></opensudoku>"),
        ] {
            assert_eq!(
                import(&text).map_err(|error| error.to_string()),
                Ok(grid.clone()),
                "{text}"
            );
        }
    }
}

#[test]
fn the_size_and_the_boxes_are_found() {
    for (height, width) in [
        (2, 2),
        (2, 3),
        (3, 2),
        (2, 4),
        (4, 2),
        (3, 3),
        (2, 5),
        (4, 3),
        (4, 4),
    ] {
        let grid = puzzle(height, width);
        let turned = Grid::from_cells(&Rules::boxes(width, height).unwrap(), grid.cells()).unwrap();
        for text in [
            format!("{grid}"),
            format!("Monday\n{grid:#}"),
            format!("{:#}", grid.numbered()),
            block(&grid, "", ","),
            format!("[[{}]]", rows(&grid, "0", ", ").join("],\n [")),
        ] {
            // Digits that make a puzzle either way round say nothing.
            let is_usual = height > width && turned.solve().is_ok() && !text.contains('|');
            let expected = if is_usual { &turned } else { &grid };
            assert_eq!(
                import(&text).as_ref().map_err(|error| error.to_string()),
                Ok(expected),
                "{text}"
            );
        }
    }
    let jigsaw =
        import("1....\n.....\n..2..\n.....\n.....\n\naaabb\naacbb\ndcccb\nddcee\nddeee").unwrap();
    assert_eq!(
        *jigsaw.rules(),
        Rules::jigsaw(b"aaabbaacbbdcccbddceeddeee").unwrap()
    );
}

#[test]
fn anything_but_one_puzzle_is_an_error() {
    let (grid, large) = (puzzle(3, 3).to_string(), puzzle(4, 4));
    assert!(error(&format!("{grid}\n{grid}")).contains("found a second"));
    assert!(error(&grid[1..]).ends_with("expected 81 cells, found 80"));
    assert!(error(&format!("{}\n{}", &grid[..60], &grid[61..])).contains("found 60"));
    assert!(
        error(
            &large
                .written_in(puzzlery::sudoku::Alphabet::Letters)
                .to_string()
        )
        .contains("A-P")
    );
    assert!(error(&format!("{{'cages': [[0, 1]], 'grid': '{grid}'}}")).contains("cages"));
    assert!(error(&"1....".repeat(5)).contains("5x5"));
    assert!(error(&" ".repeat(1 << 21)).contains("1 MiB"));
    assert!(import("").is_err() && import("Hello").is_err());
}
