use super::words;
use super::*;
use crate::puzzles::Puzzle;
use crate::puzzles::parts::phrases;
use crate::solver::map::{Grid, Map};
use crate::solver::mistake::Mistake;

const MONKEY: &str = "jumps: 1\nS.#.\n..#.\n###G";

fn search(text: &str) -> Trace {
    Trace::new(&text.parse().unwrap())
}

fn open(side: usize, jumps: usize) -> Map {
    Map::corner_to_corner(
        Puzzle::Monkey.rules(),
        Grid::from_fn(side, side, |_| false).unwrap(),
        jumps,
    )
    .unwrap()
}

fn plain(correct: &Trace) -> Figure<'_> {
    let (theme, lang) = (Theme::Light, Lang::En);
    Figure { title: "t", correct, other: None, distances: true, path: true, theme, lang }
}

fn svg(figure: Figure) -> String {
    figure.draw().document()
}

fn worksheet(map: &Map) -> Worksheet<'_> {
    Worksheet { map, title: "t", number: Some(7), theme: Theme::Light, lang: Lang::En }
}

/// The contents of the text elements that have all of `attributes`.
fn texts<'a>(svg: &'a str, attributes: &[&str]) -> Vec<&'a str> {
    let elements = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    let wanted = elements.filter(|(tag, _)| attributes.iter().all(|one| tag.contains(one)));
    wanted.map(|(_, text)| text).collect()
}

#[test]
fn figures_and_worksheets_match_their_snapshots() {
    for (name, map, lang) in
        [("monkey", MONKEY, Lang::En), ("log", "BBB.\n...E\n...E\n#..E", Lang::Ko)]
    {
        let correct = search(map);
        let wrong = Mistake::FLAT_VISITED.search(correct.map()).unwrap();
        let figure = Figure { other: Some(&wrong), lang, ..plain(&correct) };
        insta::assert_snapshot!(format!("{name}-figure"), svg(figure));
        let sheet = Worksheet { lang, ..worksheet(correct.map()) }.draw().unwrap();
        insta::assert_snapshot!(format!("{name}-sheet"), sheet.document());
    }
}

#[test]
fn a_figure_has_every_distance_the_path_and_the_answer() {
    let trace = search(MONKEY);
    let figure = svg(plain(&trace));
    let mut expected: Vec<_> = trace.entries().map(|e| (e.state(), e.distance())).collect();
    expected.sort_by_key(|(state, _)| (state.plane, state.cell));
    let expected: Vec<_> = expected.iter().map(|(_, distance)| distance.to_string()).collect();
    let ink = palette::Colours::of(Theme::Light).ink;
    assert_eq!(texts(&figure, &[ink, "middle"])[..expected.len()], expected);
    for text in ["0 jumps used", "1 jump used", "Answer: 3", "D, R, DRR", "Jump"] {
        assert!(texts(&figure, &[]).contains(&text), "{text}");
    }

    let bare = svg(Figure { distances: false, path: false, ..plain(&trace) });
    assert!(texts(&bare, &[ink, "middle"]).is_empty());
    assert!(!bare.contains(palette::Colours::of(Theme::Light).path));
}

#[test]
fn a_mistaken_search_stands_with_the_right_one() {
    for (map, mistake) in
        [MONKEY, "BBB.\n....\n.EEE"].iter().flat_map(|m| Mistake::all().map(move |k| (m, k)))
    {
        let correct = search(map);
        let Some(wrong) = mistake.search(correct.map()) else { continue };
        let figure = svg(Figure { other: Some(&wrong), ..plain(&correct) });
        let answers: Vec<_> =
            texts(&figure, &[]).into_iter().filter(|t| t.starts_with("Answer")).collect();
        assert_eq!(answers, [&correct, &wrong].map(|trace| words::figure_answer(Lang::En, trace)));
        assert!(figure.contains(mistake.name) && !figure.contains("NaN"));
    }
}

#[test]
fn the_title_stays_text() {
    let (trace, title) = (search(MONKEY), "<b>&\0\u{ffff}]]>");
    let sheet = Worksheet { title, ..worksheet(trace.map()) };
    let pages = sheet.draw().into_iter().chain(sheet.draw_key());
    for page in pages.chain([Figure { title, ..plain(&trace) }.draw()]) {
        assert_eq!(page.element.matches("&lt;b&gt;&amp;\\u{0}\u{fffd}]]&gt;").count(), 2);
    }
}

#[test]
fn a_key_has_the_answer_the_path_and_the_whole_queue_in_order() {
    for (map, pages) in [(MONKEY.parse().unwrap(), 1), (open(10, 2), 1), (open(28, 0), 2)] {
        let (trace, key) = (Trace::new(&map), worksheet(&map).draw_key());
        assert_eq!(key.len(), pages);
        let key: String = key.iter().map(Svg::document).collect();
        let all = texts(&key, &[]);
        let queue: Vec<_> =
            trace.entries().map(|e| phrases::state_short(Lang::En, &map, e.state())).collect();
        assert_eq!(
            all.iter().filter(|text| text.starts_with('(')).copied().collect::<Vec<_>>(),
            queue
        );
        let way = trace.path().unwrap().to_string().replace(' ', ", ");
        assert!(all.join(" ").contains(&way));
        for text in ["Key", "7", &words::figure_answer(Lang::En, &trace)] {
            assert!(all.contains(&text), "{text}");
        }
    }
}

#[test]
fn a_worksheet_asks_for_no_more_of_the_queue_than_it_has_blanks_for() {
    let sheet = |map| worksheet(&map).draw().unwrap().element;
    assert!(sheet(open(3, 0)).contains("Every state"));
    let crowded = sheet(open(8, 1));
    let blanks = crowded.matches("h69").count();
    assert!(blanks > 0 && crowded.contains(&format!("Up to the first {blanks} states")));
    assert!(!sheet(open(28, 0)).contains("Queue"));
}

#[test]
fn keys_and_doors_are_lettered_on_the_boards_that_the_map_allows() {
    let trace = search("puzzle: keys\nSa.\n##A\nG..");
    // Each is on both boards, and in a figure's legend.
    for (picture, times) in
        [(svg(plain(&trace)), 3), (worksheet(trace.map()).draw().unwrap().element, 2)]
    {
        let all = texts(&picture, &[]);
        assert_eq!(
            ["a", "A"].map(|letter| all.iter().filter(|&&text| text == letter).count()),
            [times; 2]
        );
    }
}

#[test]
fn a_large_map_has_no_worksheet() {
    assert!(Worksheet::fits(&open(10, 3)) && !Worksheet::fits(&open(3, 30)));
    let map = open(50, 0);
    assert!(worksheet(&map).draw().is_none() && worksheet(&map).draw_key().is_empty());
}

#[test]
fn a_figure_says_what_it_leaves_out_and_stays_small() {
    let notes = [
        (open(200, 30), "The 31 boards are merged"),
        (open(600, 0), "each 3 × 3 square"),
        (open(4, 30), "never reached"),
    ];
    for (map, note) in notes {
        let figure = svg(plain(&Trace::new(&map)));
        assert!(figure.contains(note) && figure.len() < 200_000, "{note}: {}", figure.len());
    }
}

#[test]
fn the_letter_of_a_door_leaves_that_of_a_goal_beside_it_in_sight() {
    let figure = svg(plain(&search("puzzle: keys\nS.a\nGA.")));
    let left_of = |letter: &str| -> f64 {
        let text = figure.lines().find(|line| line.ends_with(&format!(">{letter}</text>")));
        text.unwrap().split('"').nth(1).unwrap().parse().unwrap()
    };
    assert!(left_of("A") - left_of("G") > 16.0, "{figure}");
}
