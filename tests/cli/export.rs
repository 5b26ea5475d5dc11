//! `logjump export`.

use std::fs;

use crate::support::{CommandExt, PUZZLES, SMALL_MAP, logjump, stderr};

#[test]
fn a_gif_has_several_frames_per_move_and_stores_only_changes() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(logjump("export log -o a.gif --show solution").current_dir(&folder).printed(), "");
    let bytes = fs::read(folder.path().join("a.gif")).unwrap();
    assert!(bytes.len() < 2_000_000);
    let frames: Vec<gif::Frame> =
        gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert!(frames.len() > 15 * 5);
    let drawn = |frame: &gif::Frame| {
        frame.buffer.iter().filter(|&&pixel| Some(pixel) != frame.transparent).count()
    };
    assert!(frames[1..].iter().all(|frame| drawn(frame) < drawn(&frames[0]) / 4));
    assert!(frames[1..].iter().filter(|frame| drawn(frame) > 0).count() > 15 * 4);
}

#[test]
fn export_replaces_its_output_but_never_its_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.svg"), SMALL_MAP).unwrap();
    fs::write(folder.path().join("out.svg"), "old").unwrap();
    let export = |arguments: &str| {
        let mut command = logjump(&format!("export {arguments}"));
        command.current_dir(&folder);
        command
    };
    export("map.svg -o out.svg").assert_status(0);
    assert!(fs::read_to_string(folder.path().join("out.svg")).unwrap().contains("Answer: 2"));
    export("map.svg -o ./map.svg").assert_refused("is the input");
    export("log -o a.png").assert_refused(".gif, .svg or .html");
    export("log -o a.gif --worksheet").assert_refused(".svg");
    export("monkey-200 -o a.svg --worksheet").assert_refused("do not fit");
    export("log -o missing/a.gif").assert_refused("cannot write");
    assert_eq!(fs::read_to_string(folder.path().join("map.svg")).unwrap(), SMALL_MAP);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_gif_can_be_slowed_down_and_show_only_the_boards() {
    let folder = tempfile::tempdir().unwrap();
    let frames = |options: &str| -> Vec<gif::Frame> {
        let mut export = logjump(&format!("export -o a.gif {options}"));
        export.input(SMALL_MAP).current_dir(&folder).assert_status(0);
        let file = fs::File::open(folder.path().join("a.gif")).unwrap();
        gif::Decoder::new(file).unwrap().into_iter().map(Result::unwrap).collect()
    };
    let (usual, slow) = (frames(""), frames("--speed 0.5 --panels none"));
    assert!(slow.iter().map(|frame| frame.delay).eq(usual.iter().map(|frame| 2 * frame.delay)));
    // The timeline is the last row of text, which is 16 pixels high.
    let is_blank_below = |frame: &gif::Frame| {
        let row = &frame.buffer[frame.buffer.len() - 16 * usize::from(frame.width)..];
        row.iter().all(|pixel| *pixel == row[0])
    };
    assert!(is_blank_below(&slow[0]) && !is_blank_below(&usual[0]));
    logjump("export log -o a.svg --speed 2").assert_refused("name a .gif");
    logjump("export log -o a.gif --speed 0").assert_refused("from 0.05");
}

#[test]
fn several_maps_export_as_worksheets_followed_by_their_answer_keys() {
    let folder = tempfile::tempdir().unwrap();
    for puzzle in PUZZLES {
        let maps = logjump(&format!("generate {puzzle} --size 5x5 --count 3 --seed 1")).printed();
        let mut export = logjump("export --worksheet --title <Quiz> -o a.html");
        assert_eq!(stderr(&export.input(&maps).current_dir(&folder).assert_status(0)), "");
        let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
        let pages: Vec<&str> = page.split("<section>").skip(1).collect();
        assert!(pages.len() == 6 && !page.contains("<Quiz>"));
        let answers = logjump("solve").input(&maps).printed();
        for (nth, answer) in answers.lines().enumerate() {
            let (sheet, key) = (pages[nth], pages[nth + 3]);
            assert!(
                sheet.contains("Student no.")
                    && sheet.contains("Queue")
                    && !sheet.contains("Answer:")
            );
            assert!(key.contains(&format!("Answer: {answer}")) && key.contains("&lt;Quiz&gt;"));
            let number = format!(r#"font-weight="700" text-anchor="middle">{}<"#, nth + 1);
            assert!(
                [sheet, key]
                    .iter()
                    .all(|page| page.lines().take(8).any(|line| line.contains(&number)))
            );
        }
    }
    let with_a_large_one = format!("S.G\n\nS{}G", ".".repeat(60));
    logjump("export --worksheet -o a.html").input(&with_a_large_one).assert_refused("map 2");
}

#[test]
fn worksheets_with_no_keys_give_no_answer_away() {
    let folder = tempfile::tempdir().unwrap();
    let maps = logjump("generate monkey --size 5x5 --count 3 --seed 1").printed();
    logjump("export --worksheet --no-keys -o a.html").input(&maps).current_dir(&folder).printed();
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert_eq!(page.matches("<section>").count(), 3);
    assert!(!page.contains("Answer:"));
    logjump("export log --no-keys -o a.html").assert_refused("--worksheet");
}
