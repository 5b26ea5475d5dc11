//! Writing a page out. Every title and sentence is escaped here, so that it stays text.

use serde_json::json;

use super::{Page, Step, words};
use crate::export::svg::escape;
use crate::export::svg::palette::Colours;
use crate::support::i18n::Words;
use crate::support::theme::Theme;
use crate::tui::lesson::fields::is_item;

const STYLE: &str = include_str!("../../../assets/page/page.css");
const SCRIPT: &str = include_str!("../../../assets/page/page.js");

impl Page {
    pub fn html(&self) -> String {
        let lang = self.appearance.lang;
        let (code, title) = (lang.pick("en", "ko"), escape(&self.title));
        let colours = colours(self.appearance.theme);
        let (contents, controls) = (self.contents(), self.controls());
        let no_script = words::NO_SCRIPT.get(lang);
        let befores = [None].into_iter().chain(self.steps.iter().map(Some));
        let steps: String =
            self.steps.iter().zip(befores).map(|(step, before)| step.html(before)).collect();
        let clips: Vec<_> = self.steps.iter().map(|step| &step.clip).collect();
        // In JSON a `<` can only be in a string. Spelled like this, it neither ends the element nor
        // opens a comment in it.
        let data = json!({ "table": self.frames, "clips": clips }).to_string();
        let data = data.replace("</", r"<\/").replace("<!", r"\u003c!");
        let class = if self.appearance.theme == Theme::Mono { "mono" } else { "" };
        format!(
            r#"<!DOCTYPE html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ {colours} }}
{STYLE}</style>
</head>
<body class="{class}">
<header><h1>{title}</h1>{contents}</header>
<noscript><p>{no_script}</p></noscript>
<main aria-live="polite">
{steps}</main>
{controls}
<script type="application/json" id="data">{data}</script>
<script type="module">
{SCRIPT}</script>
</body>
</html>
"#
        )
    }

    /// A link to each lesson, and to the first step of each slide.
    fn contents(&self) -> String {
        let (mut links, mut number) = (String::new(), 1);
        for steps in self.steps.chunk_by(|_, next| !next.is_first) {
            if let Some(lesson) = &steps[0].lesson_heading {
                links +=
                    &format!("<a class=\"lesson\" href=\"#{number}\">{}</a>\n", escape(lesson));
            }
            let title = steps.iter().map(|step| &step.title).find(|title| !title.is_empty());
            let label = title.map_or(number.to_string(), |title| escape(title));
            links += &format!("<a href=\"#{number}\">{label}</a>\n");
            number += steps.len();
        }
        let summary = words::CONTENTS.get(self.appearance.lang);
        format!("<details><summary>{summary}</summary><nav>\n{links}</nav></details>")
    }

    fn controls(&self) -> String {
        use words::*;
        let get = |words: Words| words.get(self.appearance.lang);
        let [back, next, step, undo, restart, made] =
            [BACK, NEXT, STEP, UNDO, RESTART, MOVES_MADE].map(get);
        let [play, pause, replay, earlier, later, speed] =
            [PLAY, PAUSE, REPLAY, EARLIER, LATER, SPEED].map(get);
        format!(
            r#"<footer>
<div id="player">
<button id="earlier" title="{earlier} (,)" aria-label="{earlier}">&lsaquo; {step}</button>
<button id="play" title="P" data-play="{play}" data-pause="{pause}">{play}</button>
<button id="later" title="{later} (.)" aria-label="{later}">{step} &rsaquo;</button>
<button id="replay" title="R">{replay}</button>
<select id="speed" title="{speed}" aria-label="{speed}"><option value="0.5">0.5&times;<option value="1" selected>1&times;<option value="2">2&times;<option value="4">4&times;<option value="16">16&times;</select>
</div>
<div id="game">
<span>{made} <b id="made"></b></span>
<button id="undo" title="U">{undo}</button>
<button id="restart" title="R">{restart}</button>
</div>
<div id="steps">
<button id="back" title="PgUp">{back}</button>
<input type="range" id="slider" min="1" value="1" aria-label="{step}"><span id="place"></span>
<button id="next" title="PgDn">{next}</button>
</div>
</footer>"#
        )
    }
}

/// The theme, as the variables that the style sheet uses.
fn colours(theme: Theme) -> String {
    let Colours {
        paper,
        band,
        ink,
        faint_ink,
        grid,
        start,
        goal,
        path,
        waiting,
        current,
        alarm,
        ..
    } = Colours::of(theme);
    let scheme = if theme == Theme::Dark { "dark" } else { "light" };
    format!(
        "color-scheme: {scheme}; --paper: {paper}; --band: {band}; --text: {ink}; --dim: {faint_ink}; \
         --rule: {grid}; --code: {start}; --good: {goal}; --accent: {path}; --waiting: {waiting}; \
         --lit: {current}; --alarm: {alarm}"
    )
}

impl Step {
    fn html(&self, before: Option<&Self>) -> String {
        // On paper the steps of a slide follow each other, so what one keeps is printed once.
        let before = before.filter(|_| !self.is_first);
        let class = |is_kept: &dyn Fn(&Self) -> bool| {
            if before.is_some_and(is_kept) { " repeated" } else { "" }
        };
        let title_class = class(&|before| before.title == self.title);
        let text_class = class(&|before| before.text == self.text);
        let stage_class = class(&|before| {
            before.block == self.block
                && before.clip.picture == self.clip.picture
                && !self.clip.runs
        });
        let first = if self.is_first { " first" } else { "" };
        let board = if self.clip.picture.is_some() { "board" } else { "reading" };
        let heading =
            self.lesson_heading.as_ref().map(|title| format!("<h2>{}</h2>", escape(title)));
        let (heading, title, text) =
            (heading.unwrap_or_default(), escape(&self.title), paragraphs(&self.text));
        let Self { notes, block, .. } = self;
        format!(
            "<section class=\"{board}{first}\">{heading}<h3 class=\"title{title_class}\">{title}</h3>\
             <div class=\"words\"><div class=\"text{text_class}\">{text}</div>{notes}</div>\
             <div class=\"stage{stage_class}\"><div class=\"frame\"></div>{block}</div></section>\n"
        )
    }
}

/// A step's text, with the items of a list indented and what is in backticks set as code.
fn paragraphs(text: &str) -> String {
    let paragraph = |line: &str| {
        let class = if text.contains('\n') && is_item(line) { " class=\"item\"" } else { "" };
        let (mut html, line) = (String::new(), escape(line));
        let mut rest = line.as_str();
        while let [before, code, after] = rest.splitn(3, '`').collect::<Vec<_>>()[..] {
            html += &format!("{before}<code>{code}</code>");
            rest = after;
        }
        format!("<p{class}>{html}{rest}</p>")
    };
    text.lines().filter(|line| !line.is_empty()).map(paragraph).collect()
}
