//! JSON: an object around a grid, with K and the other hints as its keys, in any order.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::cells::EMPTY;
use super::error::Reading;
use super::k_line::{self, KLine};
use super::legend::Legend;
use super::setting::Key;
use super::sheet::{Sheet, check_side};
use super::{Fault, MAX_CASES, array, cells, label};
use crate::mapfile::{Doubt, Hints};

const GRID_KEYS: [&str; 6] = ["grid", "map", "maze", "board", "지도", "미로"];
/// How deep a map may lie, as in `{"tests": [{"input": {"grid": ...}}]}`.
const DEPTH: usize = 4;

/// A grid, and the other members of its object. All are slices of the text, so faults have places.
pub struct Object<'a> {
    grid: &'a str,
    members: Vec<(String, &'a str)>,
    /// Whether it is inside another object, whose members are not read.
    pub is_nested: bool,
}

/// What the members of an object tell.
#[derive(Default)]
pub struct Told<'a> {
    pub hints: Hints,
    pub k: Option<KLine<'a>>,
    pub answer: Option<i64>,
    /// Whether a member told nothing.
    pub has_notes: bool,
}

/// The JSON value that `text` starts with, or else how many bytes were JSON before it failed.
pub fn value(text: &str) -> Result<&str, usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    match values.next() {
        Some(Ok(value)) => Ok(value.get()),
        Some(Err(error)) => {
            let whole_lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
            Err(whole_lines.map(str::len).sum())
        }
        None => Err(0),
    }
}

/// The objects with a grid in `value`, in the order of the text.
pub fn objects(value: &str) -> Vec<Object<'_>> {
    let mut found = Vec::new();
    search(value, DEPTH, false, &mut found);
    found
}

fn search<'a>(value: &'a str, depth: usize, is_nested: bool, found: &mut Vec<Object<'a>>) {
    let may_have_rows = value.contains('{') && (value.contains('[') || value.contains('\\'));
    if depth == 0 || !may_have_rows || found.len() > MAX_CASES {
        return;
    }
    if value.starts_with('[') {
        return elements(value)
            .into_iter()
            .for_each(|inner| search(inner, depth - 1, is_nested, found));
    }
    let members = serde_json::from_str::<BTreeMap<String, &RawValue>>(value).unwrap_or_default();
    let mut members: Vec<_> = members.into_iter().map(|(key, value)| (key, value.get())).collect();
    members.sort_by_key(|(_, value)| value.as_ptr());
    let is_named = |(key, value): &(String, &str)| {
        GRID_KEYS.iter().any(|name| key.eq_ignore_ascii_case(name)) && has_rows(value)
    };
    let unnamed = || {
        let mut grids = (0..members.len())
            .filter(|&at| Key::named(&members[at].0).is_none() && array::is_grid(members[at].1));
        grids.next().filter(|_| grids.next().is_none())
    };
    if let Some(at) = members.iter().position(is_named).or_else(unnamed) {
        let (_, grid) = members.remove(at);
        return found.push(Object { grid, members, is_nested });
    }
    for (_, inner) in members {
        search(inner, depth - 1, true, found);
    }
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
    pub fn told(&self) -> Reading<'a, Told<'a>> {
        let mut told = Told::default();
        for (name, value) in &self.members {
            let text = string(value).unwrap_or_else(|| value.split_whitespace().collect());
            if k_line::is_name(name) {
                told.k = Some(KLine::of_value(&text, value)?.or_earlier(told.k)?);
            } else if let Some(key) = Key::named(name) {
                match key.with(&cell_of_object(value).unwrap_or(text)) {
                    Some(hint) => told.hints = hint.over(&told.hints),
                    None => told.has_notes = true,
                }
            } else {
                let answer = label::integer(&text).filter(|_| label::names_an_answer(name));
                (told.answer, told.has_notes) = (told.answer.or(answer), true);
            }
        }
        Ok(told)
    }

    pub fn cut(&self, legend: &Legend) -> Reading<'a, Sheet<'a>> {
        let mut sheet = Sheet::default();
        for line in string(self.grid).unwrap_or_default().lines().filter(|line| !line.is_empty()) {
            sheet.push(self.grid, array::cells_of_string(line, legend))?;
        }
        for row in elements(self.grid) {
            if let Some(text) = string(row) {
                sheet.push(row, array::cells_of_string(&text, legend))?;
                continue;
            }
            check_side(row.matches(',').count() + 1, row)?;
            let symbols: Reading<Vec<char>> = elements(row).into_iter().map(symbol).collect();
            sheet.push(row, symbols?.into_iter())?;
        }
        check_side(sheet.rows(), self.grid)?;
        if self.grid.contains("true") || self.grid.contains("false") {
            sheet.doubts.push(Doubt::Booleans);
        }
        Ok(sheet)
    }
}

/// `{"row": 1, "col": 2}`, as `solve --json` writes a cell, in the form `1,2`.
fn cell_of_object(value: &str) -> Option<String> {
    let cell: Value =
        (value.len() <= label::LONGEST).then(|| serde_json::from_str(value).ok())??;
    Some(format!("{},{}", cell.get("row")?, cell.get("col")?))
}

/// The symbol that one element of a row stands for.
fn symbol(value: &str) -> Reading<'_, char> {
    let decoded = string(value);
    let text = decoded.as_deref().unwrap_or(value);
    if let Some(digit) = cells::digit_of(text) {
        return Ok(digit);
    }
    let mut symbols = cells::symbols(text).filter(|&c| c != '\u{fe0f}');
    match (symbols.next(), symbols.next()) {
        (symbol, None) => Ok(symbol.unwrap_or(EMPTY)),
        _ => Err(Fault::LongField.at(value)),
    }
}
