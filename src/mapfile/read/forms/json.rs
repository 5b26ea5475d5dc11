//! JSON: an object around a grid, with K and the other hints as its keys, in any order.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::{Parsed, array};
use crate::mapfile::Hints;
use crate::mapfile::read::cells::{Cells, check_side};
use crate::mapfile::read::error::ReadResult;
use crate::mapfile::read::k_line::{self, KLine};
use crate::mapfile::read::legend::Legend;
use crate::mapfile::read::setting::Key;
use crate::mapfile::read::symbols::{self, LONGEST_LABEL};
use crate::mapfile::read::{Form, MAX_CASES, prose};

const GRID_KEYS: [&str; 6] = ["grid", "map", "maze", "board", "지도", "미로"];
/// How deep a map may lie, as in `{"tests": [{"input": {"grid": ...}}]}`.
const DEPTH: usize = 4;
/// How many keys of the objects around a map are remembered, to be named as skipped.
const MOST_KEYS: usize = 8;

/// A grid, and the other members of its object. All are slices of the text, so faults have places.
pub struct Object<'a> {
    pub grid: &'a str,
    members: Vec<(String, &'a str)>,
    /// The keys of the objects around it, which are not read.
    outer_keys: Vec<String>,
}

/// What the members of an object say.
#[derive(Default)]
pub struct Members<'a> {
    pub hints: Hints,
    pub k: Option<KLine<'a>>,
    pub answer: Option<i64>,
    /// The keys that said nothing to the reader.
    pub skipped_keys: Vec<String>,
}

/// Whether `text` starts as an object or a list of objects does.
pub fn opens(text: &str) -> bool {
    let mut start = text.bytes().take(LONGEST_LABEL).filter(|byte| !byte.is_ascii_whitespace());
    match (start.next(), start.next()) {
        (Some(b'{'), Some(b'"') | None) => true,
        (Some(b'['), Some(b'{')) => matches!(start.next(), Some(b'"') | None),
        _ => false,
    }
}

/// The JSON value that `text` starts with, or else how many bytes were JSON before it failed.
pub fn value(text: &str) -> Result<&str, usize> {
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
pub fn has_keyed_grid(start: &str) -> bool {
    start.split("\":").skip(1).any(|value| is_grid(value.trim_start()))
}

/// The objects with a grid in `value`, in the order of the text.
pub fn objects(value: &str) -> Vec<Object<'_>> {
    let mut found = Vec::new();
    search(value, DEPTH, &[], &mut found);
    found
}

fn search<'a>(value: &'a str, depth: usize, outer_keys: &[String], found: &mut Vec<Object<'a>>) {
    let may_have_rows = value.contains('{') && (value.contains('[') || value.contains('\\'));
    if depth == 0 || !may_have_rows || found.len() > MAX_CASES {
        return;
    }
    if value.starts_with('[') {
        return elements(value)
            .into_iter()
            .for_each(|inner| search(inner, depth - 1, outer_keys, found));
    }
    let members = serde_json::from_str::<BTreeMap<String, &RawValue>>(value).unwrap_or_default();
    let mut members: Vec<_> = members.into_iter().map(|(key, value)| (key, value.get())).collect();
    members.sort_by_key(|(_, value)| value.as_ptr());
    let is_named = |(key, value): &(String, &str)| {
        GRID_KEYS.iter().any(|name| key.eq_ignore_ascii_case(name)) && has_rows(value)
    };
    let unnamed = || {
        let mut grids = (0..members.len())
            .filter(|&at| Key::named(&members[at].0).is_none() && is_grid(members[at].1));
        grids.next().filter(|_| grids.next().is_none())
    };
    if let Some(at) = members.iter().position(is_named).or_else(unnamed) {
        let (_, grid) = members.remove(at);
        return found.push(Object { grid, members, outer_keys: outer_keys.to_vec() });
    }
    let is_object = |value: &str| value.starts_with(['{', '[']) && value.contains('{');
    let others = members.iter().filter(|(_, value)| !is_object(value)).map(|(key, _)| key);
    let outer_keys: Vec<String> =
        outer_keys.iter().chain(others).take(MOST_KEYS).cloned().collect();
    for (_, inner) in members {
        search(inner, depth - 1, &outer_keys, found);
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
    pub fn members(&self) -> ReadResult<'a, Members<'a>> {
        let mut read = Members { skipped_keys: self.outer_keys.clone(), ..Members::default() };
        for (name, value) in &self.members {
            let text = string(value).unwrap_or_else(|| value.split_whitespace().collect());
            let hint = Key::named(name)
                .and_then(|key| key.with(&cell_of_object(value).unwrap_or(text.clone())));
            if k_line::is_name(name) {
                read.k = Some(KLine::of_value(&text, value)?.or_earlier(read.k)?);
            } else if let Some(hint) = hint.filter(|hint| read.hints.over(hint) != read.hints) {
                read.hints = read.hints.over(&hint);
            } else {
                let answer = symbols::number(&text).filter(|_| prose::names_an_answer(name));
                read.answer = read.answer.or(answer);
                read.skipped_keys.push(name.clone());
            }
        }
        Ok(read)
    }

    pub fn parse(&self, legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
        let mut cells = Cells::default();
        for line in string(self.grid).unwrap_or_default().lines().filter(|line| !line.is_empty()) {
            cells.push(self.grid, array::cells_of_string(line, legend))?;
        }
        for row in elements(self.grid) {
            if let Some(text) = string(row) {
                cells.push(row, array::cells_of_string(&text, legend))?;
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
        Ok(Parsed::new(Form::Table, cells))
    }
}

/// `{"row": 1, "col": 2}`, as `solve --json` writes a cell, in the form `1,2`.
fn cell_of_object(value: &str) -> Option<String> {
    let cell: Value =
        (value.len() <= LONGEST_LABEL).then(|| serde_json::from_str(value).ok())??;
    Some(format!("{},{}", cell.get("row")?, cell.get("col")?))
}
