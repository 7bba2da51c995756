//! A grid is trusted unless something may stand for a rule that no key states.

use super::*;

const LINE: [&str; 2] = ["R1C1", "R1C2"];

/// A 4x4 whose first cell has these fields.
fn with_cell(fields: Value) -> Value {
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[0][0] = fields;
    json!({ "grid": grid })
}

fn solution(cells: &str) -> Value {
    cells.chars().map(String::from).collect()
}

#[test]
fn each_sign_is_named_and_refuses_the_grid() {
    let copy = |kind: &str| json!([{"lines": [LINE], "fromConstraint": kind}]);
    let mut given = with_cell(json!({"value": 2, "given": true}));
    given["solution"] = solution("1234341221434321");
    for (keys, sign) in [
        (json!({"line": [{"lines": [LINE]}, {}]}), "line: 2 drawings"),
        (
            json!({"text": [{"cells": LINE, "value": "<"}]}),
            "text: 1 drawing",
        ),
        (json!({"cage": [{"cells": LINE}]}), "cage: 1 drawing"),
        (json!({"line": copy("Renban")}), "line: 1 drawing"),
        (
            json!({"line": copy("Nabner"), "renban": [{"lines": [LINE]}]}),
            "line: 1 drawing",
        ),
        (
            json!({"line": copy("Renban"), "renban": [{"lines": [["R1C1", "R2C1"]]}]}),
            "line: 1 drawing",
        ),
        (
            json!({"line": copy("Dutch Whispers"), "whispers": [{"lines": [LINE]}]}),
            "line: 1 drawing",
        ),
        (
            json!({"circle": [{"cells": LINE, "value": "5", "isNewConstraint": true}], "renban": [{"lines": [LINE]}]}),
            "circle: 1 drawing",
        ),
        (
            json!({"metadata": {"solution": "1111341221434321"}}),
            "solution: it breaks a rule as read",
        ),
        (
            with_cell(json!({"c": "#A8A8A8"})),
            "grid: 1 cell with a colour",
        ),
        (
            with_cell(json!({"cArray": ["#FFFFFF", "#FF0000"]})),
            "grid: 1 cell with a colour",
        ),
        (
            with_cell(json!({"centerPencilMarks": [1, 2], "givenPencilMarks": [1, 3]})),
            "grid: 1 cell with pencil marks that are not given",
        ),
        (
            json!({"cage": [{"value": "antiknight: true"}]}),
            "cage: the value \"antiknight: true\"",
        ),
        (
            json!({"cage": [{"cells": LINE, "value": "product:6"}]}),
            "cage: the value \"product:6\"",
        ),
        (
            json!({"cage": [{"value": "rules: No 3s touch"}]}),
            "cage: the value \"rules: No 3s touch\"",
        ),
        (
            json!({"killercage": [{"cells": LINE, "value": "<7"}]}),
            "killercage: the value \"<7\"",
        ),
        (
            json!({"killercage": [{"cells": LINE, "unique": false}]}),
            "killercage: the field \"unique\"",
        ),
        (
            json!({"antiking": true, "solution": solution("1234341221434321")}),
            "solution: it breaks a rule as read",
        ),
        (
            json!({"cage": [{"value": "solution: 1111341221434321"}]}),
            "solution: it breaks a rule as read",
        ),
        (given, "solution: it differs from the given at r1c1"),
    ] {
        let puzzle = read(4, keys.clone()).unwrap();
        assert_eq!(puzzle.ignored(), [sign], "{keys}");
        assert_eq!(puzzle.grid(), Err(Error::Unread(vec![sign.into()])));
        assert_eq!(puzzle.stated_grid().rules().size(), 4);
    }
}

#[test]
fn these_are_no_signs() {
    let renban = json!([{"lines": [LINE]}]);
    for keys in [
        json!({"ruleset": "Normal rules apply.", "triggereffect": [{"trigger": {}}], "metadata": {"source": "a book"}}),
        json!({"cage": [{"value": "title: Monday"}, {"cells": LINE, "value": "FOGLIGHT"}]}),
        json!({"renban": renban, "line": [{"lines": [LINE], "isNewConstraint": true}]}),
        json!({"whispers": renban, "line": [{"lines": [LINE], "fromConstraint": "German Whispers"}]}),
        with_cell(
            json!({"c": null, "cArray": [], "highlight": "#FF0000", "cornerPencilMarks": [1]}),
        ),
        with_cell(json!({"centerPencilMarks": [3, 1], "givenPencilMarks": [1, 3]})),
        json!({"solution": solution("1234341221434321")}),
        json!({"solution": solution("1100000000000000")}),
        json!({"solution": solution("11..............")}),
    ] {
        assert_eq!(read(4, keys.clone()).unwrap().grid().err(), None, "{keys}");
    }
    let lit = read(
        4,
        json!({"killercage": [{"cells": ["R1C1", "R3C3"], "value": "FOGLIGHT"}]}),
    );
    assert_eq!(lit, read(4, json!({})));
}
