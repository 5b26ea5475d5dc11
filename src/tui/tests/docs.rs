//! The docs say what the program does.

use clap::{CommandFactory, Parser};

use crate::cli::Cli;
use crate::mapfile::{self, Hints};
use crate::puzzles::ProblemId;
use crate::puzzles::is_puzzle_file;
use crate::support::i18n::Lang;
use crate::tui::controls::keys::BINDINGS;
use crate::tui::controls::keys::words;
use crate::tui::lesson::{Lesson, LessonErrorKind, SearchCache};

const README: &str = include_str!("../../../README.md");
const COMMANDS: &str = include_str!("../../../docs/commands.md");
const KEYS: &str = include_str!("../../../docs/keys.md");
const TEACHING: &str = include_str!("../../../docs/teaching.md");
const OWN_PUZZLE: &str = include_str!("../../../docs/own-puzzle.md");
const PAGES: [&str; 10] = [
    README,
    include_str!("../../../README.ko.md"),
    COMMANDS,
    TEACHING,
    include_str!("../../../docs/check.md"),
    include_str!("../../../docs/follow.md"),
    include_str!("../../../docs/maps.md"),
    include_str!("../../../docs/pages.md"),
    include_str!("../../../docs/editing.md"),
    include_str!("../../../docs/performance.md"),
];

#[test]
fn the_page_of_keys_is_the_table_of_bindings() {
    let heading = |context| words::key_heading(Lang::En, context);
    let mut expected = String::new();
    for (nth, binding) in BINDINGS.iter().enumerate() {
        let title = heading(binding.context);
        if let Some(title) =
            title.filter(|_| BINDINGS[..nth].iter().all(|b| heading(b.context) != title))
        {
            expected += &format!("\n## {title}\n\n| Keys | Do |\n|---|---|\n");
            for binding in BINDINGS.iter().filter(|b| heading(b.context) == Some(title)) {
                expected += &format!(
                    "| `{}` | {} |\n",
                    binding.label(),
                    binding.purpose.long().get(Lang::En)
                );
            }
        }
    }
    assert!(KEYS.ends_with(&expected), "docs/keys.md should end with:\n{expected}<<<");
}

#[test]
fn the_keys_in_the_readmes_exist() {
    for page in &PAGES[..2] {
        let paragraph = page.split("\n\n").find(|paragraph| paragraph.contains("`→`")).unwrap();
        let in_backticks = paragraph.split('`').skip(1).step_by(2);
        let keys: Vec<&str> = in_backticks.filter(|code| !code.starts_with("logjump")).collect();
        assert!(keys.len() >= 5);
        for key in keys {
            let mut bound = BINDINGS.iter().flat_map(|binding| binding.all_keys());
            assert!(bound.any(|(own, _)| own.to_string() == key), "{key}");
        }
    }
}

/// The words of each line that runs `logjump`, or of such a command in the last column of a table,
/// without comments and redirections.
fn examples<'a>(text: &'a str) -> Vec<Vec<&'a str>> {
    let in_table = |line: &'a str| line.strip_suffix("` |")?.rsplit("| `").next();
    let lines = text.lines().map(|line| in_table(line).unwrap_or(line.trim())).filter(|line| {
        line.starts_with("logjump ") && !line.contains('[') && !line.contains("PUZZLE")
    });
    lines
        .map(|line| {
            line.split_whitespace().take_while(|word| !["#", ">", "|"].contains(word)).collect()
        })
        .collect()
}

#[test]
fn every_example_in_the_docs_and_the_help_parses() {
    let cli = Cli::command();
    let helps: Vec<String> = cli
        .get_subcommands()
        .map(|command| command.get_after_help().unwrap().to_string())
        .collect();
    assert!(helps.iter().all(|help| !examples(help).is_empty()));
    for words in PAGES.into_iter().chain(helps.iter().map(String::as_str)).flat_map(examples) {
        // A puzzle's file is loaded as its name is parsed, so one that exists stands in for it.
        let existing =
            |&word| if is_puzzle_file(word) { "assets/puzzles/monkey.toml" } else { word };
        assert!(Cli::try_parse_from(words.iter().map(existing)).is_ok(), "{words:?}");
    }
}

#[test]
fn the_page_of_commands_has_every_command_and_flag_and_no_other() {
    let cli = Cli::command();
    let mut flags = vec!["help", "version"];
    let synopsis = COMMANDS.split("```").nth(1).unwrap();
    let second_words =
        synopsis.lines().filter_map(|line| line.strip_prefix("logjump ")?.split(' ').next());
    let listed: Vec<&str> = second_words.filter(|&word| word != "[MAP]").collect();
    assert_eq!(listed, cli.get_subcommands().map(|command| command.get_name()).collect::<Vec<_>>());

    for command in cli.get_subcommands().chain([&cli]) {
        flags.extend(command.get_arguments().filter_map(|argument| argument.get_long()));
    }
    let words = COMMANDS.split(|c: char| !c.is_ascii_lowercase() && c != '-');
    let mut documented: Vec<&str> = words
        .filter_map(|word| word.strip_prefix("--"))
        .filter(|flag| flag.starts_with(char::is_alphabetic))
        .collect();
    for list in [&mut flags, &mut documented] {
        list.sort_unstable();
        list.dedup();
    }
    assert_eq!(documented, flags);
}

#[test]
fn the_lesson_format_is_documented_and_its_example_opens() {
    let example = TEACHING.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let lesson = Lesson::parse(example, None).unwrap();
    lesson.check(usize::MAX, &SearchCache::default()).unwrap();
    assert!(lesson.steps.len() == 6 && lesson.steps.iter().all(|step| step.unused.is_empty()));
    for key in LessonErrorKind::KEYS.split(", ") {
        assert!(TEACHING.contains(&format!("`{key}:`")), "{key}");
    }
    for fact in LessonErrorKind::FACTS.split(", ") {
        assert!(TEACHING.contains(&format!("`{{{fact}}}`")), "{fact}");
    }
}

#[test]
fn each_stated_problem_has_the_answer_that_its_example_is_said_to() {
    let parts: Vec<&str> = include_str!("../../../docs/puzzles.md").split("```").collect();
    let examples: Vec<&[&str]> = parts.chunks_exact(2).collect();
    assert_eq!(examples.len(), 9);
    for example in examples {
        // An example is of the last problem that is named before it.
        let place = |problem_id: &ProblemId| example[0].rfind(&problem_id.to_string());
        let problem_id = ProblemId::numbers().chain(ProblemId::on_leetcode()).max_by_key(place);
        let text = example[1].trim_start_matches("text");
        let read = mapfile::read(text.as_bytes(), &Hints { problem_id, ..Hints::default() });
        let map = read.unwrap().cases.remove(0).map;
        let claim = format!("gives {}:", crate::Trace::new(&map).answer());
        assert!(example[0].trim_end().ends_with(&claim), "{map}{claim}");
    }
}

#[test]
fn each_step_of_building_a_puzzle_gives_one_whose_example_has_a_way() {
    let blocks =
        OWN_PUZZLE.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let [first, poses, problem] = Vec::from_iter(blocks)[..] else {
        panic!("there are three steps")
    };
    let top = first
        .split("[[moves]]")
        .next()
        .unwrap()
        .replace("\n\nexample", "\ngoal_pose = false\nexample");
    let steps =
        [(first.to_owned(), 3, 2), (top.clone() + poses, 6, 4), (top + poses + problem, 6, 4)];
    for (text, boards, answer) in steps {
        let puzzle = crate::puzzles::Puzzle::parse(&text, "/frog.toml".as_ref()).unwrap();
        let hints = Hints { problem_id: Some(puzzle.into()), ..Hints::default() };
        let map =
            &mapfile::read(puzzle.example().unwrap().as_bytes(), &hints).unwrap().cases[0].map;
        assert_eq!((map.planes(), crate::Trace::new(map).answer()), (boards, answer));
    }
}

#[test]
fn the_page_on_puzzle_files_has_every_key() {
    let fields = include_str!("../../puzzles/file/schema.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("    pub "));
    for key in fields.map(|field| field.split(':').next().unwrap()) {
        let forms = [format!("`{key}`"), format!("`[{key}]`"), format!("`[[{key}]]`")];
        assert!(forms.iter().any(|form| OWN_PUZZLE.contains(form)), "{key}");
    }
}
