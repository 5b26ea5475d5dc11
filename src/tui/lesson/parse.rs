//! From fields to a lesson, with every check that needs no search.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::fields::{self, Field};
use super::maps::{Maps, with_k};
use super::setup::Setup;
use super::{
    Bilingual, Block, Lesson, LessonError, LessonErrorKind, Step, Template, Unused, facts,
};
use crate::solver::map::Map;
use crate::support::encoding::decode;
use crate::support::files;
use crate::support::i18n::{Lang, safe};

impl Lesson {
    pub fn load(file: &Path) -> Result<Self, LessonError> {
        let bytes = files::read(file)
            .map_err(|error| LessonError { line: 1, kind: LessonErrorKind::Unreadable(error) })?;
        let lesson = Self::parse(&decode(&bytes), Some(files::folder_of(file)))?;
        Ok(Self { file: Some(file.to_owned()), ..lesson })
    }

    /// Map files that the lesson names are looked for in `folder`.
    pub fn parse(text: &str, folder: Option<&Path>) -> Result<Self, LessonError> {
        let fields = fields::split(text)?;
        // `slide.ko` is a translation, unless the lesson is in Korean alone.
        let slide =
            if fields.iter().any(|field| field.key == "slide") { "slide" } else { "slide.ko" };
        let begins_step = |field: &Field| field.key == slide || field.key == "step";
        let mut parser = Parser { lesson: Self::default(), maps: Maps::new(folder), map: None };
        for group in fields.chunk_by(|_, next| !begins_step(next)) {
            if begins_step(&group[0]) { parser.step(group)? } else { parser.heading(group)? }
        }
        if parser.lesson.steps.is_empty() {
            return Err(LessonError { line: 1, kind: LessonErrorKind::NoSlides });
        }
        Ok(Self { map_files: parser.maps.files, ..parser.lesson })
    }
}

struct Parser<'a> {
    lesson: Lesson,
    maps: Maps<'a>,
    /// The last map named. Slides with no board may come before the first.
    map: Option<Arc<Map>>,
}

impl Parser<'_> {
    fn heading(&mut self, fields: &[Field]) -> Result<(), LessonError> {
        for field in fields {
            match base_key(field) {
                "lesson" => self.lesson.title.add(field, &safe(&field.text())),
                "about" => self.lesson.about.add(field, &safe(&field.text())),
                key if LessonErrorKind::KEYS.split(", ").any(|known| known == key) => {
                    return Err(field.error(LessonErrorKind::OutsideSlide));
                }
                _ => return Err(field.error(LessonErrorKind::UnknownKey(field.key.clone()))),
            }
        }
        Ok(())
    }

    fn step(&mut self, fields: &[Field]) -> Result<(), LessonError> {
        let mut step = self.begin(fields)?;
        self.set_up(&mut step, fields)?;
        let here = self.lesson.steps.len();
        let title = template(fields, &["slide", "step"], here)?;
        step.title = title.unwrap_or(step.title);
        let question = template(fields, &["ask"], here)?;
        let steps = match (question, template(fields, &["say"], here)?) {
            (None, text) => vec![Step { text: text.unwrap_or(step.text), ..step }],
            (Some(text), None) => vec![Step { text, setup: step.setup.asking(), ..step }],
            // A prediction has a reveal of its own.
            (Some(text), answer) if step.asks_for_prediction() => {
                vec![Step { text, answer, ..step }]
            }
            // Any other question is a step before its answer, on the same picture held still.
            (Some(text), Some(answer)) => vec![
                Step { text, setup: step.setup.continued().asking(), ..step.clone() },
                Step { text: Template { step: here + 1, ..answer }, ..step },
            ],
        };
        for step in steps {
            let needs_map = step.has_board() || step.templates().any(Template::has_facts);
            if needs_map && self.map.is_none() {
                return Err(fields[0].error(LessonErrorKind::NoMap));
            }
            self.lesson.steps.push(step);
        }
        Ok(())
    }

    /// A `slide` keeps only the map of the step before it. A `step` keeps all but its keys.
    fn begin(&self, fields: &[Field]) -> Result<Step, LessonError> {
        let (before, continues) = (self.lesson.steps.last(), fields[0].key == "step");
        let mut titles = fields.iter().filter(|field| field.key == "slide.ko");
        let stray = titles.nth(usize::from(!continues));
        let lines = fields.iter().map(|field| (field.key.clone(), field.line)).collect();
        match (before, stray) {
            (None, _) if continues => Err(fields[0].error(LessonErrorKind::OutsideSlide)),
            (_, Some(title)) => Err(title.error(LessonErrorKind::StrayTitle)),
            (Some(before), _) if continues => Ok(Step {
                answer: None,
                keys: Bilingual::default(),
                read_note: None,
                unused: Vec::new(),
                setup: before.setup.continued(),
                lines,
                ..before.clone()
            }),
            _ => Ok(Step {
                slide: before.map_or(0, |step| step.slide) + 1,
                title: Template::default(),
                text: Template::default(),
                answer: None,
                keys: Bilingual::default(),
                block: None,
                map: self.map.clone().unwrap_or_else(placeholder_map),
                read_note: None,
                unused: Vec::new(),
                setup: Setup::default(),
                lines,
            }),
        }
    }

    /// Parses every field but the words.
    fn set_up(&mut self, step: &mut Step, fields: &[Field]) -> Result<(), LessonError> {
        let by_key: HashMap<&str, &Field> =
            fields.iter().map(|field| (&*field.key, field)).collect();
        let last = |key: &str| by_key.get(key).copied();
        for field in fields {
            match field.key.as_str() {
                _ if ["slide", "step", "say", "ask"].contains(&base_key(field)) => continue,
                "jumps" | "code" | "code.ko" | "lines" => {}
                "keys" | "keys.ko" => {
                    step.keys.add(field, &safe(&field.text()));
                    continue;
                }
                "map" => {
                    let read = self.maps.read(field)?;
                    let others = (read.cases > 1).then_some(Unused::OtherMaps(read.cases));
                    step.unused.extend(others.map(|why| (field.line, why)));
                    (self.map, step.read_note) = (Some(read.map), read.read_note);
                }
                key => (step.setup.set(key, &field.text().to_lowercase()))
                    .map_err(|kind| field.error(kind))?,
            }
            if let Some(later) = last(&field.key).filter(|later| later.line != field.line) {
                step.unused.push((field.line, Unused::Repeated(later.line)));
            }
        }
        if let Some(field) = last("jumps") {
            let map = self.map.take().ok_or_else(|| fields[0].error(LessonErrorKind::NoMap))?;
            self.map = Some(with_k(map, &field.text()).map_err(|kind| field.error(kind))?);
        }
        if let Some(map) = &self.map {
            step.map = map.clone();
            step.setup.check_on(map).map_err(|(key, kind)| step.error_at(key, kind))?;
        }
        if last("code").or(last("code.ko")).is_some() {
            let block = |key| last(key).map(Field::block).unwrap_or_default();
            let text = Bilingual::of(|lang| block(lang.pick("code", "code.ko")));
            let is_none = ["", "none"].contains(&text.get(Lang::En));
            let length = text.get(Lang::En).lines().count();
            step.block = (!is_none).then(|| Block { text: text.into(), length, lit: [].into() });
        }
        if let Some(field) = last("lines") {
            parse_lit_lines(step.block.as_mut(), &field.text())
                .map_err(|kind| field.error(kind))?;
        }
        let ineffective = step.setup.ineffective_keys().filter_map(last);
        step.unused.extend(
            ineffective.map(|field| (field.line, Unused::Overridden(step.setup.overriding_line()))),
        );
        Ok(())
    }
}

/// The map of slides that come before any is named. They have no board, so it is never seen.
fn placeholder_map() -> Arc<Map> {
    Arc::new("SG".parse().expect("this is a map"))
}

/// The key without its `.ko`.
fn base_key<'a>(field: &'a Field) -> &'a str {
    field.key.strip_suffix(".ko").unwrap_or(&field.key)
}

impl Bilingual {
    fn add(&mut self, field: &Field, text: &str) {
        let words = if field.key.ends_with(".ko") { &mut self.ko } else { &mut self.en };
        if !words.is_empty() && !text.is_empty() {
            words.push(if fields::is_item(text) { '\n' } else { ' ' });
        }
        words.push_str(text);
    }
}

/// What the fields with one of `keys` say, for `step`. A bare `step:` says nothing.
fn template(fields: &[Field], keys: &[&str], step: usize) -> Result<Option<Template>, LessonError> {
    let mut template: Option<Template> = None;
    for field in fields.iter().filter(|field| keys.contains(&base_key(field))) {
        let is_title = matches!(base_key(field), "slide" | "step");
        let text = if is_title { field.text() } else { field.prose() };
        if text.is_empty() && base_key(field) == "step" {
            continue;
        }
        facts::check_braces(&text).map_err(|kind| field.error(kind))?;
        let template = template.get_or_insert(Template { step, ..Template::default() });
        Arc::make_mut(&mut template.words).add(field, &text);
        template.has_facts |= facts::has_any(&text);
        template.lines[usize::from(field.key.ends_with(".ko"))] = field.line;
    }
    Ok(template)
}

/// Parses a `lines:` field, such as `2 5-7`.
fn parse_lit_lines(block: Option<&mut Block>, value: &str) -> Result<(), LessonErrorKind> {
    let block = block.ok_or(LessonErrorKind::NoBlock)?;
    let length = block.length;
    let parts = value.split([' ', ',']).filter(|part| !["", "none"].contains(part));
    let range = |part: &str| {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        match (first.parse(), last.parse()) {
            (_, Ok(last)) if last > length => Err(LessonErrorKind::PastTheEnd(length as u64)),
            (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
            _ => Err(LessonErrorKind::Expected("N, N-M, none")),
        }
    };
    block.lit = parts.map(range).collect::<Result<_, _>>()?;
    Ok(())
}
