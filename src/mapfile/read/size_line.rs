//! The numbers that start a judge's map, and the rows that they promise.
//!
//! `10`, `1 1` and `2 0 3` could be rows as well as sizes, so the lines below have a say.

use super::legend::Legend;
use super::line::{Line, Lines};
use super::prose;
use super::symbols::{self, integer, is_symbol, natural, width};
use super::{ErrorKind, k_line};
use crate::puzzles::{Choice, Field};
use crate::solver::map::MAX_SIDE;

/// What the numbers say if they are taken for those of one problem.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    /// None for two numbers, which do not tell the puzzle.
    pub problem: Option<Choice>,
    pub rows: usize,
    pub cols: usize,
    pub k: Option<i64>,
    /// Another problem whose input this could be.
    pub rival: Option<Choice>,
}

/// A size line, and the rows that it took.
pub struct SizedBlock<'a> {
    /// The text from the first number on, and from the first side on.
    pub start: &'a str,
    pub sides: &'a str,
    pub size: Result<Size, ErrorKind>,
    pub rows: Vec<&'a str>,
    /// The first row past the promised ones.
    pub extra_row: Option<&'a str>,
    /// The rest of the file, after its last row.
    pub below: Lines<'a>,
    /// Whether its lines have comment markers, labels or remarks.
    pub has_remarks: bool,
}

pub struct SizeLine<'a> {
    /// One to three.
    numbers: Vec<i64>,
    /// Whether the first number has a line to itself, above the two sides.
    has_two_lines: bool,
    /// As in a [`SizedBlock`].
    start: &'a str,
    sides: &'a str,
    /// The cells that follow on the same line, in a map that lost its line ends.
    tail: &'a str,
    below: Texts<'a>,
}

impl<'a> SizeLine<'a> {
    /// The size line that the next of `lines` is, if it is one.
    pub fn at(lines: Lines<'a>, legend: &Legend) -> Option<Self> {
        let size_line = Self::parse(lines)?;
        size_line.has_rows(legend).then_some(size_line)
    }

    fn parse(lines: Lines<'a>) -> Option<Self> {
        let first = lines.peek().filter(|line| line.text.contains(|c: char| c.is_ascii_digit()))?;
        let mut below = Texts::like(first, lines);
        let start = below.take()?;
        let (label, mut numbers, tail) = leading_numbers(start)?;
        // `K = 2` is a setting, and `N = 4` a title.
        if label.is_some_and(|label| !prompts_for_k(label) || k_line::gives_k(start)) {
            return None;
        }
        below.has_remarks |= start.contains(['#', ':', '=']) && tail.is_empty();

        let (mut sides, mut ahead) = (start, below);
        if numbers.len() == 1
            && tail.is_empty()
            && let Some(second) = ahead.take()
            && let Some((_, two, "")) = leading_numbers(second)
            && two.len() == 2
        {
            ahead.has_remarks |= second.contains(['#', ':', '=']);
            numbers.extend(two);
            (sides, below) = (second, ahead);
        }
        below.skip_prompt();
        Some(Self { numbers, has_two_lines: sides != start, start, sides, tail, below })
    }

    /// Whether the lines below show that these numbers are a size.
    fn has_rows(&self, legend: &Legend) -> bool {
        let Some(first) = self.rows().next() else {
            return self.has_two_lines && !legend.is_row(self.sides);
        };
        let sizes = self.sizes(None);
        let fits_first = sizes.iter().any(|size| size.starts_with(first));
        let is_row = legend.is_mostly_known(first) || fits_first && !prose::has_word(first, legend);
        let is_like_sides = |row| symbols::words(row).count() == symbols::words(self.sides).count();
        let is_like_first = is_like_sides(first);
        // `0 1` and `11 1` could be rows, but `10 10` could not.
        let may_be_cells = legend.is_row(self.sides)
            && symbols::words(self.sides).all(|word| word.len() == 1 || !word.contains('0'));
        match self.numbers[..] {
            _ if !is_row || !self.tail.is_empty() && !legend.is_row(self.tail) => false,
            // Only the marks of a long piece tell the side of a square from K.
            [side] => {
                let side = natural(side).unwrap_or(0);
                let is_as_wide =
                    fits_first || self.rows().nth(1).is_some_and(|row| width(row) == side);
                let rows = self.rows().take_while(|row| legend.is_mostly_known(row));
                let marks = || legend.count_marks(rows.take(side.min(MAX_SIDE)));
                side > 1 && is_as_wide && marks().iter().any(|&count| count > 1)
            }
            // Of the lines that are all cells, only this is a whole input: K=1 on a 1×1 map.
            _ if may_be_cells && !self.tail.is_empty() => {
                let is_alone = self.rows().nth(1).is_none_or(|next| width(next) != 4);
                self.start == "1 1 1 0" && is_alone
            }
            _ if may_be_cells => fits_first && !is_like_first && first.starts_with('0'),
            // With other symbols, the rows could be of any form. They are read as such, and then
            // held to their size.
            [_, _] => {
                let is_bare = symbols::symbols(first).all(|c| matches!(c, '0' | '1'));
                let is_filled = || sizes.iter().any(|size| self.is_filled(size, legend));
                self.tail.is_empty() && !sizes.is_empty() && (is_bare || is_filled())
            }
            [_, cols, rows] if self.has_two_lines => cols >= 0 && rows >= 0,
            // Three numbers and then cells are an input on one line, unless more such lines follow.
            _ if !self.tail.is_empty() => {
                let is_alone = self.rows().nth(1).is_none_or(|next| !is_like_sides(next));
                fits_first || is_alone && sizes.iter().any(|size| size.cols > 1)
            }
            _ => fits_first || !sizes.is_empty() && !is_like_first && !prose::is_ruler(self.start),
        }
    }

    /// The texts that may be the rows.
    fn rows(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut below = self.below;
        let tail = Some(self.tail).filter(|tail| !tail.is_empty());
        tail.into_iter().chain(std::iter::from_fn(move || below.take()))
    }

    /// Whether all the rows that `size` promises are there, each as wide as it says.
    fn is_filled(&self, size: &Size, legend: &Legend) -> bool {
        let is_row = |row: &&str| width(row) == size.cols && !is_prose(row, legend);
        let is_on_one_line = self.rows().next().is_some_and(|row| size.is_all_in(row));
        is_on_one_line
            || size.rows <= MAX_SIDE
                && self.rows().take(size.rows).take_while(is_row).count() == size.rows
    }

    /// What the numbers would mean to each problem that they suit and that `choice` allows.
    fn sizes(&self, choice: Option<Choice>) -> Vec<Size> {
        let suits = |problem: &Choice| {
            problem.problem().fields().count() == self.numbers.len()
                && (problem.problem().header.len() > 1 || !self.has_two_lines)
                && choice.is_none_or(|choice| choice.covers(*problem))
        };
        let size = |problem: Choice| {
            let field = |wanted: &[Field]| {
                let at = problem.problem().fields().position(|field| wanted.contains(&field))?;
                Some(self.numbers[at])
            };
            let rows = natural(field(&[Field::Rows, Field::Side])?)?;
            let cols = natural(field(&[Field::Cols, Field::Side])?)?;
            Some(Size { problem: Some(problem), rows, cols, k: field(&[Field::K]), rival: None })
        };
        let mut sizes: Vec<Size> = Choice::numbers().filter(suits).filter_map(size).collect();

        // Two numbers are the sides in either order, unless their problem is named.
        let is_named = sizes.iter().any(|size| size.problem == choice);
        if let (&[rows, cols], false) = (&self.numbers[..], is_named) {
            let (rows, cols) = (natural(rows).unwrap_or(0), natural(cols).unwrap_or(0));
            let size = Size { rows, cols, ..Size::default() };
            sizes = vec![size, size.swapped()];
        }
        sizes.retain(|size| self.has_two_lines || size.rows.min(size.cols) > 0);
        sizes
    }

    /// Whether the numbers and the rows are laid out exactly as the input of `size`'s problem is.
    fn is_exact(&self, size: &Size) -> bool {
        let Some(problem) = size.problem.map(Choice::problem) else { return false };
        let is_spaced = self.rows().next().is_some_and(|row| row.contains(|c| !is_symbol(c)));
        self.tail.is_empty()
            && self.has_two_lines == (problem.header.len() > 1)
            && (size.cols == 1 || is_spaced != problem.separator.is_empty())
    }

    /// The size that takes the most rows, and of two such the one whose form this exactly is.
    fn choose(&self, legend: &Legend) -> Result<Size, ErrorKind> {
        let with_fill = |size: Size| (size, self.is_filled(&size, legend));
        let mut sizes: Vec<(Size, bool)> =
            self.sizes(legend.hints.choice).into_iter().map(with_fill).collect();
        let is_wide_enough = |size: &Size| self.rows().next().is_some_and(|r| size.starts_with(r));
        sizes.sort_by_key(|(size, is_filled)| {
            let rows = if *is_filled { size.rows } else { 0 };
            std::cmp::Reverse((rows, is_wide_enough(size), self.is_exact(size)))
        });
        let Some(&(best, is_filled)) = sizes.first() else {
            let named = legend.hints.choice.or(Choice::numbers().next());
            return Err(named.map_or(ErrorKind::NoMap, ErrorKind::OtherSizeLine));
        };
        if !is_filled && self.is_filled(&best.swapped(), legend) {
            let (width, height) = (best.rows, best.cols);
            let first = best.problem.and_then(|p| p.problem().fields().find(|&f| f != Field::K));
            return match first {
                Some(Field::Cols) => Err(ErrorKind::HeightFirst { width, height }),
                _ => Err(ErrorKind::WidthFirst { width, height }),
            };
        }
        let is_rival = |(size, is_filled): &&(Size, bool)| {
            self.is_exact(size) || size.rows == best.rows && *is_filled
        };
        let rival = sizes[1..].iter().find(is_rival).filter(|_| !self.is_exact(&best));
        Ok(Size { rival: rival.and_then(|(size, _)| size.problem), ..best })
    }

    /// Takes the rows that these numbers promise, and moves `lines` past them.
    pub fn take_rows(self, lines: &mut Lines<'a>, legend: &Legend) -> SizedBlock<'a> {
        let size = self.choose(legend);
        // A faulty size still takes the rows that touch it, so that the next map can be read.
        let first = self.rows().next().unwrap_or_default();
        let unknown = Size { rows: MAX_SIDE, cols: width(first), ..Size::default() };
        let promised = size.as_ref().map_or(unknown, |size| *size);

        let mut below = self.below;
        let mut rows = Vec::from_iter(Some(self.tail).filter(|tail| !tail.is_empty()));
        let count = if promised.is_all_in(first) { 1 } else { promised.rows.min(MAX_SIDE) };
        while rows.len() < count
            && let Some(row) = below.take_row(promised.cols, rows.is_empty(), legend)
        {
            rows.push(row);
        }
        let extra_row = below.take_extra_rows(&rows, legend);
        let (Self { start, sides, .. }, has_remarks) = (self, below.has_remarks);
        *lines = below.past_numbers(legend);
        SizedBlock { start, sides, size, rows, extra_row, has_remarks, below: below.lines }
    }
}

impl Size {
    fn swapped(self) -> Self {
        Self { rows: self.cols, cols: self.rows, ..self }
    }

    /// Whether `text` is as wide as all the rows together.
    pub fn is_all_in(&self, text: &str) -> bool {
        self.rows > 1 && self.rows.checked_mul(self.cols) == Some(width(text))
    }

    fn starts_with(&self, first_row: &str) -> bool {
        width(first_row) == self.cols || self.is_all_in(first_row)
    }
}

/// Whether a line that is as wide as a row is nevertheless a title or an answer.
fn is_prose(text: &str, legend: &Legend) -> bool {
    let is_short_number = || text.len() < 3 && integer(text).is_some();
    !legend.is_mostly_known(text)
        && (prose::labelled(text).is_some() || prose::has_word(text, legend) || is_short_number())
}

/// The texts of the lines of one map, which are all in the same kind of comment as its first.
#[derive(Clone, Copy)]
struct Texts<'a> {
    lines: Lines<'a>,
    is_commented: bool,
    /// Whether they are in a `#` comment. A size line never starts with a wall, so this is sure.
    is_hashed: bool,
    has_remarks: bool,
}

impl<'a> Texts<'a> {
    fn like(first: Line<'a>, lines: Lines<'a>) -> Self {
        let is_hashed = first.text.starts_with('#');
        Self { lines, is_commented: first.is_cut(), is_hashed, has_remarks: is_hashed }
    }

    /// Takes the next text, past any blank lines.
    fn take(&mut self) -> Option<&'a str> {
        loop {
            let mut line = self.lines.take_first(|line| !line.text.is_empty())?;
            self.has_remarks |= line.is_cut();
            if self.is_hashed {
                line = line.with_body(line.text.strip_prefix('#')?);
            } else if !self.is_commented && line.raw.trim_start().starts_with(['%', '*']) {
                line = line.with_marker();
            }
            if !line.text.is_empty() {
                return Some(line.text);
            }
        }
    }

    /// Takes the next text if `is_wanted`, which is also told whether it touches the last one.
    fn take_if(&mut self, is_wanted: impl FnOnce(&'a str, bool) -> bool) -> Option<&'a str> {
        let mut ahead = *self;
        let text = ahead.take()?;
        let touches = ahead.lines.taken() == self.lines.taken() + 1;
        is_wanted(text, touches).then(|| {
            *self = ahead;
            text
        })
    }

    /// Passes over a prompt such as `Enter the rows:`.
    fn skip_prompt(&mut self) {
        self.has_remarks |= self.take_if(|text, _| text.ends_with(':')).is_some();
    }

    fn is_at_a_size_line(mut self, legend: &Legend) -> bool {
        while self.lines.peek().is_some_and(|line| line.text.is_empty()) {
            self.lines.take();
        }
        SizeLine::at(self.lines, legend).is_some()
    }

    /// Takes a promised row. One of the wrong width is taken too, so that the error points at it.
    fn take_row(&mut self, cols: usize, is_first: bool, legend: &Legend) -> Option<&'a str> {
        let here = *self;
        self.take_if(|text, touches| match width(text) == cols {
            true => !is_prose(text, legend),
            false => {
                let is_near = touches || is_first || width(text) > 2;
                let starts_as_row = legend.starts_with_row(text, cols);
                is_near
                    && (legend.is_mostly_known(text) || starts_as_row)
                    && !here.is_at_a_size_line(legend)
            }
        })
    }

    /// Takes further lines that are like `rows`, unless they are an answer or a map of their own.
    fn take_extra_rows(&mut self, rows: &[&str], legend: &Legend) -> Option<&'a str> {
        let last = rows.last()?;
        let is_like_last = |text: &str| {
            let is_in_use = |c| matches!(c, '0' | '1') || rows.iter().any(|row| row.contains(c));
            text.len() == last.len()
                && width(text) == width(last)
                && (text.len() > 2 || integer(text).is_none())
                && (legend.is_row(text) || integer(text).is_some_and(|number| number > 0))
                && (text.contains(is_in_use) || integer(text).is_some())
        };
        let mut ahead = *self;
        let first =
            ahead.take_if(|text, _| is_like_last(text) && !self.is_at_a_size_line(legend))?;
        let is_next = |text: &str, touches| touches && width(text) == width(first);
        let others = std::iter::from_fn(|| ahead.take_if(is_next));
        (legend.marked_ends([first].into_iter().chain(others)) != [true; 2]).then(|| {
            *self = ahead;
            first
        })
    }

    /// Passes over the lines of several numbers that come next, unless they are a map of their own.
    fn past_numbers(mut self, legend: &Legend) -> Lines<'a> {
        for _ in 0..MAX_SIDE {
            let (here, mut ahead) = (self, self);
            let is_numbers = |text: &str, touches: bool| {
                let is_like = |next: &str| legend.is_row(next) && next.len() == text.len();
                let mut is_table = || {
                    text.len() > 3
                        && is_like(text)
                        && ahead.take().and(ahead.take()).is_some_and(is_like)
                };
                touches
                    && symbols::is_several_integers(text)
                    && !is_table()
                    && !here.is_at_a_size_line(legend)
            };
            if self.take_if(is_numbers).is_none() {
                break;
            }
        }
        self.lines
    }
}

/// The label of a line, the numbers after it, and the rest but for a remark. They are the first
/// three, or only the first if a whole square of cells follows it.
fn leading_numbers(line: &str) -> Option<(Option<&str>, Vec<i64>, &str)> {
    let (label, mut tail) = match prose::labelled(line) {
        Some((label, value)) => (Some(label), value),
        None => (None, line),
    };
    let mut numbers = Vec::new();
    while numbers.len() < 3 {
        let word = tail.split(|c| !is_symbol(c)).next().unwrap_or_default();
        let Some(number) = integer(word) else { break };
        numbers.push(number);
        tail = symbols::from_symbol(&tail[word.len()..], 0);
        let is_square = || number.checked_pow(2) == i64::try_from(width(tail)).ok();
        if numbers.len() == 1 && number > 1 && tail.contains(char::is_alphabetic) && is_square() {
            break;
        }
    }
    let is_remark = tail.starts_with('#') && tail.contains(|c| !"#.01 SGBE".contains(c));
    (!numbers.is_empty()).then_some((label, numbers, if is_remark { "" } else { tail }))
}

/// Whether a label asks for K, or for the input that starts with it: `Enter K`, `입력`.
fn prompts_for_k(label: &str) -> bool {
    let label = label.to_ascii_lowercase();
    label.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "k")
        || ["jump", "점프", "input", "입력"].iter().any(|word| label.contains(word))
}
