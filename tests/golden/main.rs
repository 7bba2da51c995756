//! Pinned results, on this platform.

mod results;
mod second_edition;
mod steps;

#[test]
fn seeds_give_what_they_always_gave() {
    assert_eq!(results::seeds(), include_str!("seeds.txt"));
}

#[test]
fn seeds_of_the_second_edition_give_what_they_always_gave() {
    assert_same_lines(&second_edition::seeds(), include_str!("seeds_2.txt"));
}

#[test]
fn answers_do_not_depend_on_the_platform() {
    assert_eq!(results::answers(), include_str!("answers.txt"));
}

#[test]
fn puzzles_under_all_rules_keep_their_grades_and_steps() {
    assert_same_lines(&steps::by_rules(), include_str!("steps_by_rules.txt"));
}

#[test]
fn every_technique_keeps_its_steps() {
    assert_same_lines(
        &steps::by_technique(),
        include_str!("steps_by_technique.txt"),
    );
}

/// Names the first line that differs, where a whole file would be unreadable.
fn assert_same_lines(found: &str, pinned: &str) {
    for (found, pinned) in found.lines().zip(pinned.lines()) {
        assert_eq!(found, pinned);
    }
    assert_eq!(found.lines().count(), pinned.lines().count());
}
