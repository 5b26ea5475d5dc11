//! How long the real program takes to answer a key and Ctrl-C on the largest maps, in a 200×50
//! pseudo-terminal, and the most memory that it takes. An argument picks maps by their names.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/pty/mod.rs"]
mod pty;

fn main() {
    #[cfg(target_os = "linux")]
    linux::main();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::path::Path;
    use std::process::Command;
    use std::time::{Duration, Instant};

    use logjump::{Cell, Grid, Map};

    use super::pty::Terminal;

    /// Through every view, Play with a jump and hints, the editor, and comparisons with
    /// `flat-visited`, `stack` and `late-mark`. At each `|`, any search is waited for.
    const TOUR: &str = "| Right End Left z d d x 0 Down Left Down Left v Left v Enter Up Esc m 3 m Up Up Home \
        Tab End Left Tab Right 4 h | h h Down h Esc | Tab e Space | Space + - w | e | c Enter | End g v v \
        c Down Enter | End g v v Down Left c Down Enter | End Left g v v Tab End";

    pub fn main() {
        let map = |rows, cols, k, is_wall: fn(Cell) -> bool| {
            let (start, goal) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
            let grid = Grid::from_fn(rows, cols, is_wall).unwrap();
            Map::monkey(grid, start, goal, k).unwrap().to_string()
        };
        let generated = |arguments: &str| {
            let mut generate = Command::new(env!("CARGO_BIN_EXE_logjump"));
            generate.args(["generate", "--seed", "1"]).args(arguments.split(' '));
            String::from_utf8(generate.output().unwrap().stdout).unwrap()
        };
        let winding =
            |Cell { row, col }| row % 2 == 1 && col != if row % 4 == 1 { 1999 } else { 0 };
        let sealed = |Cell { row, col }| row.min(col) >= 1996 && row.min(col) < 1999;
        let wanted =
            std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
        println!(
            "{:28}{:>10}{:>9}{:>11}{:>12}",
            "map", "key", "Ctrl-C", "one search", "comparison"
        );
        for (name, map) in [
            ("200x200, K=30", map(200, 200, 30, |_| false)),
            ("632x632, K=30", map(632, 632, 30, |_| false)),
            ("2000x2000, K=11", map(2000, 2000, 11, |_| false)),
            ("2000x2000, K=11, no way", map(2000, 2000, 11, sealed)),
            ("1999x2000, winding, K=0", map(1999, 2000, 0, winding)),
            ("10x10, K=499,990", map(10, 10, 499_990, |_| false)),
            ("keys, 50x50", include_str!("../assets/maps/keys-50.txt").to_owned()),
            ("tomato, 1000x1000", generated("tomato --size 1000x1000")),
            ("robot, 100x100", generated("robot --size 100x100")),
            ("night, 1000x1000, K=10", generated("night --size 1000x1000 -k 10")),
        ] {
            if name.contains(&wanted) {
                let folder = tempfile::tempdir().unwrap();
                fs::write(folder.path().join("map.txt"), map).unwrap();
                let mut terminal = open(folder.path());
                let ((key, which), [alone, compared]) = tour(&mut terminal);
                let ends = [
                    interrupt(terminal),
                    interrupt(open(folder.path())),
                    interrupt(behind_keys(folder.path())),
                ];
                let [key, end] =
                    [key, ends.into_iter().max().unwrap()].map(|time| time.as_millis());
                println!(
                    "{name:28}{key:>7} ms{end:>6} ms{alone:>8} MB{compared:>9} MB   slowest key: {which}"
                );
            }
        }
    }

    fn open(folder: &Path) -> Terminal {
        let script = r#"read go; exec "$0" map.txt"#;
        let mut terminal = Terminal::run(env!("CARGO_BIN_EXE_logjump"), script, folder);
        terminal.resize(200, 50).press("\r").expect("quit");
        terminal
    }

    fn is_idle(screen: &vt100::Screen) -> bool {
        let text = screen.contents();
        !["%", "One moment", "잠시만"].iter().any(|sign| text.contains(sign))
    }

    /// The slowest key, and the peak memory in MB before the first comparison and at the end.
    fn tour(terminal: &mut Terminal) -> ((Duration, String), [u64; 2]) {
        let (mut slowest, mut alone) = (Default::default(), None);
        let mut is_english = true;
        for (nth, name) in TOUR.split_whitespace().enumerate() {
            if name == "|" {
                terminal.until(is_idle);
                continue;
            }
            alone = alone.or((name == "c").then(|| peak(terminal)));
            // Not every key changes the screen, so each is sent with a change of language.
            is_english ^= true;
            let (quit, before) = if is_english { ("quit", "종료") } else { ("종료", "quit") };
            let has = |screen: &vt100::Screen, word: &str| {
                screen.rows(0, 200).last().unwrap().contains(word)
            };
            let pressed = Instant::now();
            terminal.press(&format!("{}l", bytes(name)));
            terminal.until(|screen| {
                [quit, "One moment", "잠시만"].iter().any(|word| has(screen, word))
            });
            slowest = (pressed.elapsed(), format!("{name} ({nth})")).max(slowest);
            // Half a frame may show both words, and the next key would then seem answered at once.
            terminal.until(|screen| has(screen, quit) && !has(screen, before));
        }
        (slowest, [alone.unwrap_or_default(), peak(terminal)])
    }

    /// In Play, with a hint being searched for and hundreds of keys waiting.
    fn behind_keys(folder: &Path) -> Terminal {
        let mut terminal = open(folder);
        terminal
            .until(is_idle)
            .press(&format!("\t\t{}4h", bytes("Right")))
            .expect("undo")
            .press(&"hzx".repeat(200));
        terminal
    }

    fn interrupt(mut terminal: Terminal) -> Duration {
        let pressed = Instant::now();
        terminal.press("\x03").status();
        pressed.elapsed()
    }

    fn peak(terminal: &Terminal) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", terminal.pid())).unwrap();
        let kilobytes = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        kilobytes.parse::<u64>().unwrap() / 1024
    }

    fn bytes(name: &str) -> &str {
        match name {
            "Up" => "\x1b[A",
            "Down" => "\x1b[B",
            "Right" => "\x1b[C",
            "Left" => "\x1b[D",
            "Home" => "\x1b[H",
            "End" => "\x1b[F",
            // Alone, the byte would be read with the next as Alt and a letter.
            "Esc" => "\x1b[27u",
            "Enter" => "\r",
            "Tab" => "\t",
            "Space" => " ",
            letter => letter,
        }
    }
}
