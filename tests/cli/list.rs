//! `logjump list`.

use crate::support::{CommandExt, logjump};

#[test]
fn every_listed_map_opens_by_its_name() {
    let names = |what| -> Vec<String> {
        logjump(what)
            .printed()
            .lines()
            .map(|line| line.split(' ').next().unwrap().to_owned())
            .collect()
    };
    assert_eq!(names("list lessons"), ["maze", "monkey", "log", "speed", "path", "more", "tour"]);
    assert_eq!((names("list").len(), names("list mistakes").len()), (35, 12));
    assert_eq!(
        names("list puzzles"),
        ["log", "monkey", "breaker", "keys", "tomato", "robot", "night"]
    );
    for name in names("list maps") {
        assert!(logjump(&format!("solve {name}")).printed().trim().parse::<i64>().is_ok());
    }
}
