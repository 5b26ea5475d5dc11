//! Worksheets and their keys, as one web page to print.

use super::svg::{Worksheet, escape};

/// The pages leave their own margins, which also keeps the browser from adding a header.
const STYLE: &str = "@page { size: A4; margin: 0 }
body { margin: 0; print-color-adjust: exact }
section { break-before: page; break-inside: avoid }
section:first-child { break-before: auto }
svg { display: block; margin: auto }
@media print { svg { width: 100%; height: 99.5vh } }
@media screen { body { background: #777 } section { margin: 8mm 0 } }";

/// A page for each of `sheets`, and then if it `has_keys`, their keys. Every map must
/// [fit](Worksheet::fits).
pub fn document(sheets: &[Worksheet], has_keys: bool) -> String {
    let Some(&Worksheet { title, lang, .. }) = sheets.first() else { return String::new() };
    let pages = sheets.iter().flat_map(Worksheet::draw);
    let pages = pages.chain(sheets.iter().filter(|_| has_keys).flat_map(Worksheet::draw_key));
    let body: String =
        pages.map(|page| format!("<section>\n{}</section>\n", page.element)).collect();
    let (lang, title) = (lang.pick("en", "ko"), escape(title));
    format!(
        r#"<!DOCTYPE html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<title>{title}</title>
<style>
{STYLE}
</style>
</head>
<body>
{body}</body>
</html>
"#
    )
}
