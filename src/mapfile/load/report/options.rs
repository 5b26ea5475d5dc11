//! Hints as the user would give them: as options, or as lines above the map.

use crate::mapfile::Hints;
use crate::support::i18n::safe;

/// `--wall X --start "0,1"`
pub fn as_options(hints: &Hints) -> String {
    let option = |(name, value): (&str, String)| match name {
        "jumps" => format!("-k {value}"),
        _ => format!("--{name} {}", quoted(&value)),
    };
    safe(&named(hints).map(option).collect::<Vec<_>>().join(" "))
}

/// `wall: X` and `start: 0,1`, unless the hints have something that no line can say.
pub fn as_lines(hints: &Hints) -> Option<String> {
    let line = |(name, value): (&str, String)| {
        // Bare, these would be taken for a remark.
        let needs_quotes = value.chars().count() > 1 && value.contains(char::is_alphanumeric)
            || value.contains(' ');
        match name {
            "wall" | "free" if needs_quotes => format!("`{name}: \"{value}\"`"),
            _ => format!("`{name}: {value}`"),
        }
    };
    let starts_a_comment = hints.symbols().any(|symbol| "`/<>".contains(symbol));
    let can_be_said = hints.case.is_none() && hints.k.is_none() && !starts_a_comment;
    can_be_said.then(|| safe(&named(hints).map(line).collect::<Vec<_>>().join(", ")))
}

fn named(hints: &Hints) -> impl Iterator<Item = (&'static str, String)> {
    let symbols = |set: &String| Some(set.clone()).filter(|set| !set.is_empty());
    let values = [
        ("puzzle", hints.problem_id.map(|problem_id| problem_id.to_string())),
        ("jumps", hints.k.map(|k| k.to_string())),
        ("wall", symbols(&hints.wall)),
        ("free", symbols(&hints.free)),
        ("start", hints.start.map(|place| place.to_string())),
        ("goal", hints.goal.map(|place| place.to_string())),
        ("case", hints.case.map(|case| case.to_string())),
    ];
    values.into_iter().filter_map(|(name, value)| Some((name, value?)))
}

/// `value` as one argument to bash, cmd and PowerShell alike. To PowerShell, a bare `0,1` is a
/// list. Only single quotes, which cmd does not know, keep the others from acting on `$`, `!` and
/// the like.
fn quoted(value: &str) -> String {
    if value.chars().all(char::is_alphanumeric) {
        value.to_owned()
    } else if value.contains(['`', '\\']) || value.trim_end_matches('$').contains(['$', '!']) {
        format!("'{value}'")
    } else {
        format!("\"{value}\"")
    }
}
