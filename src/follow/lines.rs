//! Reading the `@ ROW COL PLANE` lines of a program as it prints them, and keeping only the numbers.

use super::numbering::PrintedState;
use crate::solver::map::Map;

/// How many lines are kept beyond one for each state of the map. The rest are only counted.
const SPARE_LINES: usize = 1_000_000;
/// How much of a line is looked at, in bytes.
const LONGEST_LINE: usize = 256;

/// The lines of a program's standard error that name a state.
#[derive(Default)]
pub struct Lines {
    /// The row, the column and the plane of each line that is kept, as they were printed.
    numbers: Vec<[i32; 3]>,
    /// The words that the program prints for planes, with the number that stands for each.
    plane_words: Vec<(String, i32)>,
    /// How many lines came after the last that is kept.
    dropped: usize,
    /// The first line that begins with `@` and names no state.
    pub(super) malformed: Option<String>,
}

impl Lines {
    /// The lines of a whole `text`.
    pub fn of(text: &str, map: &Map) -> Self {
        let mut reader = LineReader::new(map);
        reader.feed(text.as_bytes());
        reader.finish(true)
    }

    /// How many lines are kept.
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// How many lines were printed.
    pub fn total(&self) -> usize {
        self.len() + self.dropped
    }

    /// The text of `line`, in the program's own numbering.
    pub fn text(&self, line: usize) -> Option<String> {
        let [row, col, plane] = *self.numbers.get(line)?;
        Some(match self.plane_words.iter().find(|&&(_, number)| number == plane) {
            Some((word, _)) => format!("@ {row} {col} {word}").trim_end().to_owned(),
            None => format!("@ {row} {col} {plane}"),
        })
    }

    /// The numbers of `line`, which must be kept.
    pub(super) fn state(&self, line: usize) -> PrintedState {
        let [row, col, plane] = self.numbers[line].map(i64::from);
        PrintedState { row, col, plane }
    }
}

/// Makes [`Lines`] of a stream that arrives in pieces, in memory that the map bounds.
pub struct LineReader<'a> {
    map: &'a Map,
    most_lines: usize,
    lines: Lines,
    /// The start of the line that has not ended yet.
    unfinished: Vec<u8>,
}

impl<'a> LineReader<'a> {
    pub fn new(map: &'a Map) -> Self {
        let most_lines = map.states() + SPARE_LINES;
        Self { map, most_lines, lines: Lines::default(), unfinished: Vec::new() }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = LONGEST_LINE - self.unfinished.len();
            self.unfinished.extend(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    /// A last line with no line break counts only if the stream `is_whole`. A program that is
    /// stopped may be in the middle of a number.
    pub fn finish(mut self, is_whole: bool) -> Lines {
        if is_whole {
            self.end_line();
        }
        self.lines
    }

    fn end_line(&mut self) {
        let mut bytes = std::mem::take(&mut self.unfinished);
        if let Some(rest) = bytes.trim_ascii().strip_prefix(b"@") {
            let text = String::from_utf8_lossy(rest);
            match self.parse(&text) {
                Some(_) if self.lines.len() == self.most_lines => self.lines.dropped += 1,
                Some(numbers) => self.lines.numbers.push(numbers),
                None => _ = self.lines.malformed.get_or_insert_with(|| format!("@{text}")),
            }
        }
        bytes.clear();
        self.unfinished = bytes;
    }

    fn parse(&mut self, text: &str) -> Option<[i32; 3]> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '(' | ')' | '[' | ']');
        let mut words = text.split(is_gap).filter(|word| !word.is_empty());
        let (row, col) = (number(words.next()?)?, number(words.next()?)?);
        let plane = words.next().unwrap_or_default();
        Some([row, col, number(plane).or_else(|| self.plane_named(plane))?])
    }

    /// The number for a plane that is given as a `word`, or left out. A program may print any two
    /// words for the poses, such as `H` and `V`, which are numbered in the order that they appear.
    fn plane_named(&mut self, word: &str) -> Option<i32> {
        let (known, rules) = (&mut self.lines.plane_words, self.map.rules());
        if let Some(&(_, number)) = known.iter().find(|(other, _)| other == word) {
            return Some(number);
        }
        let truth = ["false", "true"].iter().position(|truth| word.eq_ignore_ascii_case(truth));
        let number = if word.is_empty() {
            (self.map.planes() == 1).then_some(0)
        } else {
            truth.or((!rules.has_k() && known.len() < rules.poses.len()).then_some(known.len()))
        }?;
        known.push((word.to_owned(), number as i32));
        Some(number as i32)
    }
}

/// A number far beyond any board is kept within bounds, so that no sum of it can overflow.
fn number(word: &str) -> Option<i32> {
    let clamped =
        || Some(word.parse::<i128>().ok()?.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
    word.parse().ok().or_else(clamped)
}
