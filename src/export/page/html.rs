//! Writing a page out. Every title and sentence is escaped here, so that it stays text.

use ratatui::layout::Rect;
use serde_json::{Value, json};

use super::frames::{BLACK, WHITE, colour};
use super::{Page, Section, Step, words};
use crate::export::svg::escape;
use crate::support::theme::{Ink, Theme};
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
        let sections: String = self.sections.iter().map(Section::html).collect();
        let drawings: Vec<Value> = self.sections.iter().map(Section::drawings).collect();
        // In JSON a `<` can only be in a string, where this spelling cannot end the element.
        let data = json!({ "table": self.table, "sections": drawings });
        let data = data.to_string().replace('<', r"\u003c");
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
<body>
<header><h1>{title}</h1>{contents}</header>
<noscript><p>{no_script}</p></noscript>
<main aria-live="polite">
{sections}</main>
{controls}
<script type="application/json" id="data">{data}</script>
<script type="module">
{SCRIPT}</script>
</body>
</html>
"#
        )
    }

    /// A link to the first step of each section.
    fn contents(&self) -> String {
        let (mut links, mut number) = (String::new(), 1);
        for Section { lesson_heading, steps, .. } in &self.sections {
            links.extend(lesson_heading.iter().map(|lesson| format!("<b>{}</b>", escape(lesson))));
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
        let [back, next, play, pause, replay, step] =
            [BACK, NEXT, PLAY, PAUSE, REPLAY, STEP].map(|words| words.get(self.appearance.lang));
        let hidden = if self.can_play { "" } else { " hidden" };
        format!(
            r#"<footer>
<input type="range" id="slider" min="1" value="1" aria-label="{step}"><span id="place"></span>
<button id="back" title="←">{back}</button>
<button id="replay" title="R">{replay}</button>
<button id="play" title="P" data-play="{play}" data-pause="{pause}"{hidden}>{play}</button>
<button id="next" title="→">{next}</button>
</footer>"#
        )
    }
}

/// The theme, as the variables that the style sheet uses.
fn colours(theme: Theme) -> String {
    let variables = [
        ("paper", Ink::Paper, WHITE),
        ("band", Ink::Band, WHITE),
        ("text", Ink::Text, BLACK),
        ("dim", Ink::Dim, BLACK),
        ("accent", Ink::Accent, BLACK),
        ("code", Ink::Cool, BLACK),
    ];
    let declare = |(name, ink, default)| {
        let [red, green, blue] = colour(theme.colour(ink), default);
        format!("--{name}: rgb({red} {green} {blue});")
    };
    variables.map(declare).join(" ")
}

impl Section {
    fn html(&self) -> String {
        let class = if self.has_board { "board" } else { "reading" };
        let mut html = format!("<section class=\"{class}\">\n");
        html.extend(
            self.lesson_heading.iter().map(|title| format!("<h2>{}</h2>\n", escape(title))),
        );
        for (nth, Step { title, text, code, .. }) in self.steps.iter().enumerate() {
            // On paper the steps are together, so a title or a text that stays is printed once.
            let before = nth.checked_sub(1).map(|nth| &self.steps[nth]);
            let class = |is_repeated: bool| if is_repeated { " repeated" } else { "" };
            let title_class = class(before.is_some_and(|before| before.title == *title));
            let text_class = class(before.is_some_and(|before| before.text == *text));
            let (title, mut text) = (escape(title), paragraphs(text));
            if !code.is_empty() {
                let lines: Vec<String> = code.lines().map(escape).collect();
                text += &format!("<pre>{}</pre>", lines.join("\n"));
            }
            html += &format!(
                "<div class=\"step\"><h3 class=\"title{title_class}\">{title}</h3>\
                 <div class=\"text{text_class}\">{text}</div></div>\n"
            );
        }
        html.extend(self.note.map(|note| format!("<p class=\"note\">{note}</p>\n")));
        html + "</section>\n"
    }

    /// The frames of each step, and the part of the screen that any of them draws on. The picture
    /// is cropped to that, so it is as large as can be and yet stays put from step to step.
    fn drawings(&self) -> Value {
        let drawn = self.steps.iter().filter_map(|step| step.clip.drawn);
        let Rect { x, y, width, height } = drawn.reduce(Rect::union).unwrap_or_default();
        let steps: Vec<_> = self.steps.iter().map(|step| &step.clip.frames).collect();
        json!({ "crop": { "x": x, "y": y, "width": width, "height": height }, "steps": steps })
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
