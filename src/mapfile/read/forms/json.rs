//! JSON: an object around a grid, with K and the other hints as its keys, in any order.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::literal::{GRID_NAMES, cells_of_string};
use super::{Block, Evidence, OwnText, Parsed};
use crate::mapfile::error::{ErrorKind, MAX_CASES, ReadResult};
use crate::mapfile::legend::Legend;
use crate::mapfile::read::aside::{self, Aside};
use crate::mapfile::read::cells::{Cells, Form, check_side};
use crate::mapfile::read::line::Lines;
use crate::mapfile::read::mention;
use crate::mapfile::read::setting::{self, Key};
use crate::mapfile::symbols::{self, LONGEST_LABEL, offset_in};
use crate::mapfile::values;

/// How deep a map may lie, as in `{"tests": [{"input": {"grid": ...}}]}`.
const DEPTH: usize = 4;
/// The most members of the objects around a map.
const MOST_OUTER: usize = 32;

/// A key and its value, which is a slice of the text so that an error can point at it.
type Member<'a> = (String, &'a str);

/// A grid, and the other members of its object.
struct Object<'a> {
    grid: &'a str,
    members: Vec<Member<'a>>,
    /// The members of the enclosing objects, which are not read.
    outer: Vec<Member<'a>>,
}

/// Finds the JSON of one file.
pub struct Finder {
    /// How many bytes of the file were left where the last parse ended. Nothing before that is
    /// parsed again, or brackets that never close would take quadratic time.
    unparsed_len: usize,
}

impl Finder {
    pub fn new() -> Self {
        Self { unparsed_len: usize::MAX }
    }

    /// Takes the JSON that starts on the next line, if it has grids. It fails if the JSON is
    /// broken.
    pub fn take<'a>(
        &mut self,
        lines: &mut Lines<'a>,
        legend: &Legend,
    ) -> ReadResult<'a, Vec<Block<'a>>> {
        let text = lines.rest();
        if !opens(text) || text.len() > self.unparsed_len {
            return Ok(Vec::new());
        }
        let value = match value(text) {
            Ok(value) => value,
            // Reading only the grid of a broken object would lose what its other keys say.
            Err(length) if has_keyed_grid(&text[..length]) => {
                return Err(ErrorKind::BadJson.at(&text[length..]));
            }
            Err(length) => {
                self.unparsed_len = text.len() - length;
                return Ok(Vec::new());
            }
        };
        let after = &text[offset_in(text, value) + value.len()..];
        self.unparsed_len = after.len();
        let mut objects = Vec::new();
        search(value, DEPTH, &[], &mut objects);
        if objects.is_empty() {
            return Ok(Vec::new());
        }
        let beside = after.lines().next().unwrap_or_default();
        if symbols::width(beside) > 0 {
            return Err(ErrorKind::BadJson.at(symbols::from_symbol(beside, 0)));
        }
        while lines.rest().len() > after.len() && lines.next().is_some() {}
        let block =
            |object: &Object<'a>| Block { parsed: object.parse(legend), evidence: Evidence::Map };
        Ok(objects.iter().map(block).collect())
    }
}

/// Whether `text` starts as an object or a list of objects does.
fn opens(text: &str) -> bool {
    let mut start = text.bytes().take(LONGEST_LABEL).filter(|byte| !byte.is_ascii_whitespace());
    match (start.next(), start.next()) {
        (Some(b'{'), Some(b'"') | None) => true,
        (Some(b'['), Some(b'{')) => matches!(start.next(), Some(b'"') | None),
        _ => false,
    }
}

/// The JSON value that `text` starts with, or else how many bytes were JSON before it failed.
fn value(text: &str) -> Result<&str, usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    match values.next() {
        Some(Ok(value)) => Ok(value.get()),
        Some(Err(error)) => {
            let whole_lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
            let length =
                whole_lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            Err((0..=length).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0))
        }
        None => Err(0),
    }
}

/// Whether `start`, the part of a value that was JSON, has a grid under a key.
fn has_keyed_grid(start: &str) -> bool {
    start.split("\":").skip(1).any(|value| is_grid(value.trim_start()))
}

/// Adds the objects with a grid in `value` to those `found`, in the order of the text.
fn search<'a>(value: &'a str, depth: usize, outer: &[Member<'a>], found: &mut Vec<Object<'a>>) {
    let may_have_rows = value.contains('{') && (value.contains('[') || value.contains('\\'));
    if depth == 0 || !may_have_rows || found.len() > MAX_CASES {
        return;
    }
    if value.starts_with('[') {
        return elements(value)
            .into_iter()
            .for_each(|inner| search(inner, depth - 1, outer, found));
    }
    let members = serde_json::from_str::<BTreeMap<String, &RawValue>>(value).unwrap_or_default();
    let mut members: Vec<_> = members.into_iter().map(|(key, value)| (key, value.get())).collect();
    members.sort_by_key(|(_, value)| value.as_ptr());
    let is_named = |(key, value): &(String, &str)| {
        GRID_NAMES.iter().any(|name| key.eq_ignore_ascii_case(name)) && has_rows(value)
    };
    let unnamed = || {
        let mut grids = (0..members.len())
            .filter(|&at| Key::named(&members[at].0).is_none() && is_grid(members[at].1));
        grids.next().filter(|_| grids.next().is_none())
    };
    if let Some(at) = members.iter().position(is_named).or_else(unnamed) {
        let (_, grid) = members.remove(at);
        return found.push(Object { grid, members, outer: outer.to_vec() });
    }
    let is_object = |value: &str| value.starts_with(['{', '[']) && value.contains('{');
    let others = members.iter().filter(|(_, value)| !is_object(value));
    let outer: Vec<Member> = outer.iter().chain(others).take(MOST_OUTER).cloned().collect();
    for (_, inner) in members {
        search(inner, depth - 1, &outer, found);
    }
}

/// Whether a value under any key is a grid, by its first few cells.
fn is_grid(value: &str) -> bool {
    let cells = symbols::symbols(value).filter(|&c| c != '\n');
    has_rows(value) && cells.take(4).all(|c| "01.#SBGEsbge".contains(c))
}

/// Whether a value is a list of lists or of strings, or a string of several lines.
fn has_rows(value: &str) -> bool {
    match value.strip_prefix('[') {
        Some(inside) => inside.trim_start().starts_with(['[', '"']),
        None => value.starts_with('"') && value.contains("\\n"),
    }
}

fn elements(list: &str) -> Vec<&str> {
    let elements = serde_json::from_str::<Vec<&RawValue>>(list).unwrap_or_default();
    elements.into_iter().map(RawValue::get).collect()
}

fn string(value: &str) -> Option<String> {
    value.starts_with('"').then(|| serde_json::from_str(value).ok())?
}

impl<'a> Object<'a> {
    fn parse(&self, legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
        let mut own = OwnText::default();
        let mut skipped: Vec<&Member> = self.outer.iter().collect();
        for member @ (name, value) in &self.members {
            let text = text_of(value);
            let hint = Key::named(name).and_then(|key| key.with(&text));
            if setting::names_k(name) {
                own.asides.push((value, Aside::K(setting::parse_k_value(&text, value)?)));
            } else if let Some(hint) = hint.filter(|hint| own.hints.over(hint) != own.hints) {
                own.hints = own.hints.over(&hint);
            } else {
                skipped.push(member);
            }
        }
        let legend = Legend::new(legend.hints.over(&own.hints));
        for (name, value) in skipped {
            own.asides.extend(aside_of(name, value, &legend).map(|aside| (*value, aside)));
            own.skipped_keys.push(name.clone());
        }
        Ok(Parsed { own, ..Parsed::new(Form::Table, self.cells(&legend)?) })
    }

    fn cells(&self, legend: &Legend) -> ReadResult<'a, Cells<'a>> {
        let mut cells = Cells::default();
        for line in string(self.grid).unwrap_or_default().lines().filter(|line| !line.is_empty()) {
            cells.push(self.grid, cells_of_string(line, legend))?;
        }
        for row in elements(self.grid) {
            if let Some(text) = string(row) {
                cells.push(row, cells_of_string(&text, legend))?;
                continue;
            }
            check_side(row.matches(',').count() + 1, row)?;
            let decoded = |value| string(value).unwrap_or_else(|| value.to_owned());
            let values: Vec<String> = elements(row).into_iter().map(decoded).collect();
            cells.push_values(
                row,
                values.iter().map(|value| value.trim_matches([' ', '\u{fe0f}'])),
            )?;
        }
        check_side(cells.rows(), self.grid)?;
        Ok(cells)
    }
}

/// What a member that is not read says, unless it is harmless.
fn aside_of<'a>(name: &str, value: &'a str, legend: &Legend) -> Option<Aside<'a>> {
    let text = text_of(value.get(..LONGEST_LABEL).unwrap_or(value));
    if aside::names_an_answer(name) {
        return values::number(&text).map(Aside::Answer);
    }
    let setting = || {
        let is_value = text.contains(|c: char| c.is_ascii_digit()) || text.chars().count() == 1;
        let name = mention::setting_for_key(name, legend).filter(|_| is_value)?;
        Some(Aside::Fault(ErrorKind::SettingInText(name).at(value)))
    };
    mention::find_k(&format!("{name}: {text}")).map(Aside::Mention).or_else(setting)
}

/// A value in the syntax of a setting's line.
fn text_of(value: &str) -> String {
    let text = cell_of_object(value).or_else(|| string(value));
    text.unwrap_or_else(|| value.split_whitespace().collect())
}

/// `{"row": 1, "col": 2}`, as `solve --json` writes a cell, in the form `1,2`.
fn cell_of_object(value: &str) -> Option<String> {
    let cell: Value =
        (value.len() <= LONGEST_LABEL).then(|| serde_json::from_str(value).ok())??;
    Some(format!("{},{}", cell.get("row")?, cell.get("col")?))
}
