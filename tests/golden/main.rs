//! Pinned results, on this platform.

mod results;

#[test]
fn seeds_give_what_they_always_gave() {
    assert_eq!(results::seeds(), include_str!("seeds.txt"));
}

#[test]
fn answers_do_not_depend_on_the_platform() {
    assert_eq!(results::answers(), include_str!("answers.txt"));
}
