//! The few SVG elements that a figure is made of.
//!
//! Styles are attributes, with no CSS, markers or references, because slide programs drop those.
//! Only what moves or answers to a tap on a web page has a class.

use std::fmt::{self, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Svg;
use super::legend::Symbol;
use super::palette::{Colour, Colours};
use crate::support::i18n::safe;

const FONTS: &str = "'Segoe UI', 'Helvetica Neue', Arial, 'Malgun Gothic', 'Apple SD Gothic Neo', \
                     'Noto Sans CJK KR', NanumGothic, sans-serif";
/// No text on a web page is smaller than this, in pixels.
pub const LEAST_FONT_ON_PAGE: f64 = 11.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn plus(self, x: f64, y: f64) -> Self {
        point(self.x + x, self.y + y)
    }

    pub fn distance(self, to: Self) -> f64 {
        (to.x - self.x).hypot(to.y - self.y)
    }

    /// The point `length` away in the direction of `to`.
    pub fn toward(self, to: Self, length: f64) -> Self {
        let share = length / self.distance(to).max(f64::EPSILON);
        self.plus((to.x - self.x) * share, (to.y - self.y) * share)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", round(self.x), round(self.y))
    }
}

fn round(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// How a shape is filled or outlined.
#[derive(Clone, Copy)]
pub enum Paint {
    Fill(Colour),
    Line(Colour, f64),
    Dashed(Colour, f64),
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fill(colour) => write!(f, r#"fill="{colour}""#),
            Self::Line(colour, width) => {
                write!(f, r#"fill="none" stroke="{colour}" stroke-width="{}""#, round(width))
            }
            Self::Dashed(colour, width) => {
                let dashes = point(2.0 * width, 2.4 * width);
                write!(f, r#"{} stroke-dasharray="{dashes}""#, Self::Line(colour, width))
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Font {
    size: f64,
    colour: Colour,
    bold: bool,
    anchor: Option<&'static str>,
}

pub fn font(size: f64, colour: Colour) -> Font {
    Font { size, colour, bold: false, anchor: None }
}

impl Font {
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { anchor: Some("middle"), ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { anchor: Some("end"), ..self }
    }

    /// An estimate on the wide side, since the viewer picks the typeface.
    pub fn width(self, text: &str) -> f64 {
        let capitals = text.bytes().filter(u8::is_ascii_uppercase).count();
        let ems = 0.5 * text.width() as f64 + 0.22 * capitals as f64;
        ems * self.size * if self.bold { 1.1 } else { 1.0 }
    }

    /// `text` made safe, and cut short if it is wider than `room`.
    pub fn clip(self, text: &str, room: f64) -> String {
        let mut clipped = String::new();
        for c in safe(text).chars() {
            if c.width() != Some(0) && self.width(&clipped) + 2.0 * self.size > room {
                return clipped + "…";
            }
            clipped.push(c);
        }
        clipped
    }

    fn wrap(self, text: &str, room: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }
}

pub struct Canvas {
    pub colours: &'static Colours,
    /// Whether it is for a web page, which shows a search as it runs and has a style sheet.
    pub is_page: bool,
    /// What has been drawn that a legend should explain.
    pub symbols: Vec<Symbol>,
    /// The elements, each on a line of its own.
    pub body: String,
}

impl Canvas {
    pub fn new(colours: &'static Colours) -> Self {
        Self { colours, is_page: false, symbols: Vec::new(), body: String::new() }
    }

    pub fn for_page(colours: &'static Colours) -> Self {
        Self { is_page: true, ..Self::new(colours) }
    }

    /// Adds `symbol` to the legend, unless one with its meaning is there.
    pub fn explain(&mut self, symbol: Symbol) {
        if let Err(index) = self.symbols.binary_search_by_key(&symbol.rank(), |own| own.rank()) {
            self.symbols.insert(index, symbol);
        }
    }

    /// Puts what `draw` draws in a group with these `attributes`, if there are any.
    pub fn group(&mut self, attributes: &str, draw: impl FnOnce(&mut Self)) {
        if attributes.is_empty() {
            return draw(self);
        }
        self.add(format_args!("<g {attributes}>"));
        draw(self);
        self.add(format_args!("</g>"));
    }

    fn add(&mut self, element: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.body, "{element}");
    }

    pub fn rect(&mut self, at: Point, size: Point, radius: f64, paint: Paint) {
        let [x, y, width, height, radius] = [at.x, at.y, size.x, size.y, radius].map(round);
        self.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
        ));
    }

    pub fn square(&mut self, centre: Point, side: f64, radius: f64, paint: Paint) {
        self.rect(centre.plus(-side / 2.0, -side / 2.0), point(side, side), radius, paint);
    }

    pub fn circle(&mut self, centre: Point, radius: f64, paint: Paint) {
        let [x, y, radius] = [centre.x, centre.y, radius].map(round);
        self.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#));
    }

    pub fn path(&mut self, outline: &str, paint: Paint) {
        if !outline.is_empty() {
            self.add(format_args!(r#"<path d="{outline}" {paint}/>"#));
        }
    }

    pub fn line(&mut self, from: Point, to: Point, paint: Paint) {
        self.path(&format!("M{from}L{to}"), paint);
    }

    /// Fills an outline that is measured in squares of `unit` from `origin`.
    pub fn squares(&mut self, origin: Point, unit: f64, outline: &str, colour: &str) {
        if !outline.is_empty() {
            self.add(format_args!(
                r#"<path transform="translate({origin}) scale({unit})" shape-rendering="crispEdges" fill="{colour}" d="{outline}"/>"#
            ));
        }
    }

    /// An arrowhead at `tip`, on a line that comes from `from`.
    pub fn arrowhead(&mut self, from: Point, tip: Point, length: f64, colour: Colour) {
        let base = tip.toward(from, length);
        let (x, y) = ((tip.y - base.y) * 0.5, (base.x - tip.x) * 0.5);
        self.path(
            &format!("M{tip}L{}L{}z", base.plus(x, y), base.plus(-x, -y)),
            Paint::Fill(colour),
        );
    }

    /// One line of text, whose capitals are centred on the height of `at`.
    pub fn text(&mut self, at: Point, font: Font, text: &str) {
        let size = if self.is_page { font.size.max(LEAST_FONT_ON_PAGE) } else { font.size };
        let [x, y, size] = [at.x, at.y + 0.355 * size, size].map(round);
        let weight = if font.bold { r#" font-weight="700""# } else { "" };
        let anchor = font.anchor.map(|a| format!(r#" text-anchor="{a}""#)).unwrap_or_default();
        let (colour, text) = (font.colour, escape(text));
        self.add(format_args!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{weight}{anchor}>{text}</text>"#
        ));
    }

    /// Wrapped text with its top left at `at`. Returns its height.
    pub fn paragraph(&mut self, at: Point, room: f64, font: Font, text: &str) -> f64 {
        let (lines, leading) = (font.wrap(text, room), 1.5 * font.size);
        for (nth, line) in lines.iter().enumerate() {
            self.text(at.plus(0.0, (nth as f64 + 0.5) * leading), font, line);
        }
        lines.len() as f64 * leading
    }

    /// The whole picture. Unless it `is_a4`, a unit is a pixel.
    pub fn finish(self, title: &str, size: Point, is_a4: bool) -> Svg {
        let pixels = [size.x, size.y].map(|length| length.ceil().to_string());
        let [right, bottom] = pixels.each_ref().map(String::as_str);
        let [width, height] = if is_a4 { ["210mm", "297mm"] } else { [right, bottom] };
        let (title, background, body) = (escape(title), self.colours.paper, self.body);
        let element = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {right} {bottom}" font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round" role="img">
<title>{title}</title>
<rect width="{right}" height="{bottom}" fill="{background}"/>
{body}</svg>
"#
        );
        Svg { element }
    }
}

/// XML allows neither control characters nor U+FFFE and U+FFFF, even as references.
pub fn escape(text: &str) -> String {
    let text = safe(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
