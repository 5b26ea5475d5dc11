//! From bytes to text: for maps, lessons, source files and what programs print.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How much of a text is looked at to tell its encoding. The detector is slow.
const SAMPLE: usize = 4096;

/// `bytes` as text, in the encoding of their BOM or else the likeliest. Plain text is not copied.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    unmarked_utf16(bytes).unwrap_or_else(|| detect(bytes)).decode(bytes).0
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    // Leading ASCII says nothing, but for the word that the first other byte may be part of.
    let telling = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(8)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&telling[..telling.len().min(SAMPLE)], telling.len() <= SAMPLE);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// Without a BOM, UTF-16 shows in the zero half of its ASCII characters. The detector does not
/// look for it. One zero alone is rather a program that printed the end of its string.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half| bytes.iter().take(SAMPLE).skip(half).step_by(2).filter(|&&b| b == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even + odd > 1).then_some(if even > odd { UTF_16BE } else { UTF_16LE })
}
