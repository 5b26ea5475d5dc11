//! What `follow` found, for a person and as JSON.

use serde::Serialize;

use super::{FaultKind, Followed, PrintedState, fault_words, for_json, one_line, words};
use crate::support::i18n::{Lang, grouped, say};

#[derive(Serialize)]
struct Json {
    expected: i64,
    got: String,
    states: usize,
    search: &'static str,
    fault: Option<FaultKind>,
    state: Option<PrintedState>,
}

impl Followed {
    pub fn json(&self) -> serde_json::Result<String> {
        let fault = self.findings.first().map(|finding| finding.fault);
        serde_json::to_string(&Json {
            expected: self.expected,
            got: for_json(&self.printed),
            states: self.lines.total(),
            search: self.kind.name(),
            fault: fault.map(|fault| fault.kind),
            state: fault.map(|fault| fault.state),
        })
    }

    /// Whether a repeat is reported before another fault, which it may have caused.
    fn may_have_overrun(&self) -> bool {
        self.findings.len() > 1 && self.findings[0].fault.kind == FaultKind::Repeated
    }

    /// A paragraph on the kind of search unless it is breadth-first, one on each fault, and one on
    /// the answer.
    pub fn text(&self, lang: Lang) -> String {
        let findings = self.findings.iter().map(|&finding| {
            let which = match finding.fault.kind {
                FaultKind::Repeated if !self.may_have_overrun() => {
                    lang.pick("A cost in time", "시간만 더 드는 곳")
                }
                _ if finding.fault != self.findings[0].fault => lang.pick("Later", "그 뒤"),
                _ => lang.pick("First fault", "처음 잘못된 곳"),
            };
            let (nth, all) = (grouped(finding.fault.line + 1), grouped(self.lines.total()));
            let place = match self.lines.text(finding.fault.line).map(|line| one_line(&line)) {
                Some(line) => say!(
                    lang,
                    "at output line {nth} of {all} ({line})",
                    "출력 {nth}/{all}번째 줄({line})"
                ),
                None => {
                    say!(lang, "at the end, after output line {all}", "{all}줄을 출력하고 끝날 때")
                }
            };
            let [what, advice] = fault_words::finding(lang, self, finding);
            format!("{which}, {place}:\n  {what}\n  {advice}").trim_end().to_owned()
        });
        let overrun = self.may_have_overrun().then(|| words::overrun(lang, self));
        let paragraphs =
            words::kind_of_search(lang, self).into_iter().chain(findings).chain(overrun);
        paragraphs.chain([words::followed_outcome(lang, self)]).collect::<Vec<_>>().join("\n\n")
    }
}
