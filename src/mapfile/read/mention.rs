//! Sentences that give a value to K or to another setting, but not in the `name: value` syntax.
//!
//! They are found so that they can be refused. None is ever taken for a setting.

use super::prose::is_syllable;
use crate::mapfile::hints::Hints;
use crate::mapfile::legend::{Legend, Role};
use crate::puzzles::ProblemId;
use crate::solver::map::End;

/// Stems of the words that refer to K.
const K_STEMS: &str = "jump knight horse leap break broke smash remov eliminat destroy \
                    점프 나이트 말처럼 도약 뛸 뛰어 부술 부순 부숴 부수기";
/// The words for 0, 1, 2 and so on.
const NUMBERS: [&str; 11] = [
    "zero no",
    "one once single 한 한번 하나",
    "two twice 두 두번 둘",
    "three thrice 세 세번 셋",
    "four 네 네번",
    "five 다섯",
    "six 여섯",
    "seven 일곱",
    "eight 여덟",
    "nine 아홉",
    "ten 열번",
];
/// What joins a name to its value.
const LINKS: &str = ": = is are means marks at in on from of allowed 은 는 이 가";
/// The values that say where a cell is.
const PLACES: &str = "top bottom left right corner centre center middle 왼쪽 오른쪽 가운데";
/// How many tokens after a setting's name its value may come.
const REACH: usize = 8;

/// The other settings: the name of each, the role that it gives, and the words that refer to it.
const SETTINGS: [(&str, Role, &str); 4] = [
    ("wall", Role::Wall, "wall walls obstacle obstacles blocked 벽 장애물"),
    ("free", Role::Free, "free open road floor passable walkable 빈칸 길 통로"),
    ("start", Role::End(End::Start), "start starts begin begins source src entrance 시작 출발"),
    ("goal", Role::End(End::Goal), "goal end ends target exit finish dest destination 목표 도착"),
];

/// A sentence that has a word for K, and a number.
#[derive(Clone, Copy, Debug)]
pub struct KMention {
    /// The number that is likeliest to be K.
    pub k: usize,
    /// Whether that stands next to the word, as in `K=2` and `2 jumps`.
    pub is_explicit: bool,
}

/// The K that the sentence `text` mentions.
pub fn find_k(text: &str) -> Option<KMention> {
    let tokens = tokens(text);
    let name = tokens.iter().position(|token| refers_to_k(token))?;
    let (before, after) = (tokens[..name].iter().rev(), tokens[name + 1..].iter());
    let is_filler = |token: &&&str| is_among(token, LINKS) || token.starts_with(['번', '개']);
    let next_to = [after.clone().find(|t| !is_filler(t)), before.clone().find(|t| !is_filler(t))];
    let explicit = next_to.into_iter().flatten().find_map(|token| count(token));
    let k = explicit.or_else(|| after.chain(before).find_map(|token| count(token)))?;
    Some(KMention { k, is_explicit: explicit.is_some() })
}

fn refers_to_k(token: &str) -> bool {
    // Most tokens are the cells of a row.
    if !token.starts_with(char::is_alphabetic) {
        return false;
    }
    let lower = token.to_lowercase();
    let ends_a_name = token.ends_with('K') && token.starts_with(char::is_lowercase);
    let has_stem = || K_STEMS.split(' ').any(|stem| lower.contains(stem));
    let is_a_name = || lower == "logjump" || ProblemId::named(&lower).is_some();
    lower == "k" || ends_a_name || has_stem() && !is_a_name()
}

/// Parses `token` as a number, in digits or as a word. A problem's number does not count.
fn count(token: &str) -> Option<usize> {
    let in_digits = token.parse().ok().filter(|_| ProblemId::named(token).is_none());
    in_digits.or_else(|| NUMBERS.iter().position(|words| is_among(token, words)))
}

/// The name of a setting to which `text` gives a value that `legend` does not have: `1 is free`,
/// `Start at row 2`, `puzzle: 9999`.
pub fn find_setting(text: &str, legend: &Legend) -> Option<&'static str> {
    let tokens = tokens(text);
    if let [name, ":" | "=", _] = tokens[..]
        && is_among(name, "puzzle 퍼즐")
        && legend.hints.problem_id.is_none()
    {
        return Some("puzzle");
    }
    let gives_a_value = |at: usize, role: Role| {
        let after = &tokens[at + 1..tokens.len().min(at + 1 + REACH)];
        let is_value = |token: &&&str| is_value(token, role);
        let is_linked = after.first().is_some_and(|next| is_among(next, LINKS))
            || after.iter().take(2).filter(is_value).count() == 2;
        let mut before = tokens[..at].iter().rev().skip_while(|token| is_among(token, "a an the"));
        let is_subject = before.next().is_some_and(|link| *link != ":" && is_among(link, LINKS));
        let value = before.next().filter(|token| is_subject && is_value(token));
        let value = value.or(after.iter().find(is_value).filter(|_| is_linked));
        value.is_some_and(|value| !is_known(value, role, legend))
    };
    let is_given = |(_, role, words): &&(&str, Role, &str)| {
        (0..tokens.len()).any(|at| is_among(tokens[at], words) && gives_a_value(at, *role))
    };
    SETTINGS.iter().find(is_given).map(|(name, ..)| *name)
}

/// The name of a setting that `legend` lacks, and that the key `name` refers to: `start_row`, `to`.
pub fn setting_for_key(name: &str, legend: &Legend) -> Option<&'static str> {
    let name = match &*name.to_lowercase() {
        "from" => "start".to_owned(),
        "to" => "goal".to_owned(),
        name => name.to_owned(),
    };
    let is_referred_to = |(_, role, words): &&(&str, Role, &str)| {
        words.split(' ').any(|word| name.starts_with(word)) && !is_known("", *role, legend)
    };
    SETTINGS.iter().find(is_referred_to).map(|(name, ..)| *name)
}

/// Whether `token` could be the symbol that has `role`, or say where an end is.
fn is_value(token: &str, role: Role) -> bool {
    let is_symbol = token.len() == 1 && !"aI:=,;()[]{}'\"`-!?".contains(token);
    let is_place = token.parse::<usize>().is_ok() || is_among(token, PLACES);
    is_symbol && token != "." || matches!(role, Role::End(_)) && is_place
}

/// Whether `value` says nothing new about `role`, or an option or a line has settled that.
fn is_known(value: &str, role: Role, legend: &Legend) -> bool {
    let Hints { wall, free, .. } = &legend.hints;
    let is_set = match role {
        Role::End(end) => legend.hints.end(end).is_some(),
        _ => !wall.is_empty() || !free.is_empty(),
    };
    is_set || value.parse().is_ok_and(|symbol| legend.role(symbol) == Some(role))
}

fn is_among(token: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|word| word.eq_ignore_ascii_case(token))
}

/// The words and numbers of `text`, and each other symbol but quotes. A Korean particle is a token
/// of its own.
fn tokens(text: &str) -> Vec<&str> {
    let class = |c: char| [c.is_ascii_alphabetic(), c.is_ascii_digit(), is_syllable(c)];
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let is_past = |c: char| class(c) != class(first) || class(c) == [false; 3];
        let token;
        (token, rest) =
            rest.split_at(rest.find(is_past).unwrap_or(rest.len()).max(first.len_utf8()));
        let stem = token.trim_end_matches(['은', '는', '이', '가', '을', '를', '다']);
        let name = stem.trim_end_matches(['점', '칸']);
        let name =
            if name != stem && is_among(name, "시작 출발 목표 도착") { name } else { stem };
        let parts = [name, &token[stem.len()..]];
        tokens.extend(parts.into_iter().filter(|part| !" \t\"'`".contains(part)));
    }
    tokens
}
