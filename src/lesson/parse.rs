//! From fields to a lesson. Whatever parses can be shown: every moment and number is checked here.

use std::path::Path;

use super::fields::{self, Field};
use super::setup::Setup;
use super::{Bilingual, Lesson, LessonError, LessonFault, Step, facts};
use crate::i18n::safe;
use crate::load::{Origin, Source};
use crate::map::Map;
use crate::mapfile::{Case, Hints, read_one};
use crate::puzzles::parts::BuiltIn;

impl Lesson {
    /// Map files that the lesson names are looked for in `folder`.
    pub fn parse(text: &str, folder: Option<&Path>) -> Result<Self, LessonError> {
        let fields = fields::split(text)?;
        // `slide.ko` is a translation, unless the lesson is in Korean alone.
        let slide =
            if fields.iter().any(|field| field.key == "slide") { "slide" } else { "slide.ko" };
        let begins_step = |field: &Field| field.key == slide || field.key == "step";
        let mut lesson =
            Self { title: Bilingual::default(), about: Bilingual::default(), steps: Vec::new() };
        for group in fields.chunk_by(|_, next| !begins_step(next)) {
            if begins_step(&group[0]) {
                let step = step(group, lesson.steps.last(), folder)?;
                lesson.steps.push(step);
                continue;
            }
            for field in group {
                match base_key(field) {
                    "lesson" => lesson.title.set(field, field.text()),
                    "about" => lesson.about.set(field, field.text()),
                    key if LessonFault::KEYS.split(", ").any(|known| known == key) => {
                        return Err(field.error(LessonFault::OutsideSlide));
                    }
                    _ => return Err(field.error(LessonFault::UnknownKey(field.key.clone()))),
                }
            }
        }
        if lesson.steps.is_empty() {
            return Err(LessonError { line: 1, fault: LessonFault::NoSlides });
        }
        Ok(lesson)
    }
}

/// The key without its `.ko`.
fn base_key<'a>(field: &'a Field) -> &'a str {
    field.key.strip_suffix(".ko").unwrap_or(&field.key)
}

impl Bilingual {
    fn set(&mut self, field: &Field, text: String) {
        let own = if field.key.ends_with(".ko") { &mut self.ko } else { &mut self.en };
        *own = format!("{own} {}", safe(&text)).trim().to_owned();
    }
}

/// A `slide` keeps only the map of the step before it. A `step` keeps everything.
fn step(
    fields: &[Field],
    before: Option<&Step>,
    folder: Option<&Path>,
) -> Result<Step, LessonError> {
    let head = &fields[0];
    let continued = match before {
        None if head.key == "step" => return Err(head.error(LessonFault::OutsideSlide)),
        _ => before.filter(|_| head.key == "step"),
    };
    let field = |key| fields.iter().rfind(|field| field.key == key);
    let blame = |key, fault| field(key).unwrap_or(head).error(fault);

    if let Some(second) =
        fields.iter().filter(|field| field.key == "slide.ko").nth(usize::from(continued.is_none()))
    {
        return Err(second.error(LessonFault::StrayTitle));
    }

    let mut setup = continued.map_or_else(Setup::default, |step| step.setup.continued());
    let mut map = before.map(|step| step.map.clone());
    let mut account = None;
    for field in fields {
        match field.key.as_str() {
            "slide" | "slide.ko" | "step" | "say" | "say.ko" | "jumps" => {}
            "map" => {
                let case = read_map(field, folder)?;
                (map, account) = (Some(case.map.into()), case.account);
            }
            _ => setup
                .set(&field.key, &field.text().to_lowercase())
                .map_err(|fault| field.error(fault))?,
        }
    }
    let mut map = map.ok_or_else(|| head.error(LessonFault::NoMap))?;
    if let Some(field) = field("jumps") {
        map = with_k(Map::clone(&map), &field.text()).map_err(|fault| field.error(fault))?.into();
    }
    if let Some(mistake) = setup.mistake.filter(|mistake| !mistake.fits(&map)) {
        return Err(blame("mistake", LessonFault::Misfit(mistake, map.puzzle())));
    }

    let slide = before.map_or(0, |step| step.slide) + usize::from(continued.is_none());
    let mut step = Step {
        slide,
        title: Bilingual::default(),
        text: Bilingual::default(),
        map,
        account,
        setup,
    };
    let player = step.player();
    step.setup.check(&player).map_err(|(key, fault)| blame(key, fault))?;
    for field in fields {
        let words = match base_key(field) {
            "slide" => &mut step.title,
            "say" => &mut step.text,
            _ => continue,
        };
        words.set(field, facts::fill(&field.text(), &player).map_err(|fault| field.error(fault))?);
    }
    if let Some(before) = continued {
        step.title.clone_from(&before.title);
        if field("say").or(field("say.ko")).is_none() {
            step.text.clone_from(&before.text);
        }
    }
    Ok(step)
}

fn read_map(field: &Field, folder: Option<&Path>) -> Result<Case, LessonError> {
    let name = field.lines[0].trim();
    let file = folder.map(|folder| folder.join(name)).filter(|file| file.is_file());
    let origin = match (file, BuiltIn::named(name)) {
        _ if name.is_empty() => {
            // Put back where it stood, so that the reader counts the lines as the file does.
            let text = "\n".repeat(field.line - 1) + &field.lines.join("\n");
            return read_one(&text).map_err(|error| field.error(LessonFault::InlineMap(error)));
        }
        (None, Some((name, _))) => Origin::Builtin(name),
        (Some(file), _) => Origin::File(file),
        (None, None) => return Err(field.error(LessonFault::NoSuchMap(name.to_owned()))),
    };
    let source = Source::load(origin, Hints::default())
        .map_err(|error| field.error(LessonFault::MapFile(error)))?;
    Ok(source.cases[0].clone())
}

fn with_k(map: Map, value: &str) -> Result<Map, LessonFault> {
    if !map.rules().has_k() {
        return Err(LessonFault::NoK(map.puzzle()));
    }
    map.with_k(value.parse().map_err(|_| LessonFault::Expected("0, 1, 2, ..."))?)
        .map_err(LessonFault::Jumps)
}
