//! From bytes to text: for maps, lessons, source files and what programs print.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// How many bytes the detector is given, from the first that is not ASCII. It is slow.
const SAMPLE: usize = 4096;

/// `bytes` as text, in the encoding of their BOM or else the likeliest. Plain text is not copied.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Leading ASCII says nothing, but for the word that the first other byte may be part of.
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(8)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample[..sample.len().min(SAMPLE)], sample.len() <= SAMPLE);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_zero_bytes_leave_the_rest_of_a_programs_output_alone() {
        assert_eq!(decode(b"\0\0\0@ 0 0 0\n"), "\0\0\0@ 0 0 0\n");
    }
}
