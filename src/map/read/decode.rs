//! From bytes in any likely encoding to text with one kind of space and one kind of line end.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Fault;

/// What DOS, and `copy con` to this day, puts at the end of a file.
const CTRL_Z: char = '\x1a';

/// The text of a file. A plain one is not copied.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let text = decode(bytes);
    if text.contains('\0') {
        return Err(Fault::NotText);
    }
    let plain = text.is_ascii() && !text.contains('\r') && !text.contains(CTRL_Z);
    Ok(if plain { text } else { tidy(&text).into() })
}

/// Bytes as text, in whichever of the likely encodings they are.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let bytes = match &bytes[bom..] {
        // A lone byte after UTF-16 would not decode.
        [text @ .., 0x1a] if text.len() % 2 == 0 => text,
        text => text,
    };
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    if encoding != UTF_8 || bom > 0 {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    // `EUC_KR` is the web's name for CP949. Any bytes at all are Windows-1252.
    strictly(UTF_8)
        .or_else(|| strictly(EUC_KR))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Without a BOM, UTF-16 shows in the zero half of its ASCII characters.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |half| bytes.iter().take(4096).skip(half).step_by(2).filter(|&&b| b == 0).count();
    match (zeros(0), zeros(1)) {
        (0, 0) => UTF_8,
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    }
}

fn tidy(text: &str) -> String {
    let text = text.trim_end_matches(['\r', '\n', CTRL_Z]);
    let mut tidy = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        match c {
            // Converting a Windows file to Windows line ends gives `\r\r\n`.
            '\r' if matches!(text.as_bytes()[at + 1..], [b'\n', ..] | [b'\r', b'\n', ..]) => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => tidy.push('\n'),
            c if c.is_ascii() => tidy.push(c),
            // Blogs leave zero-width characters, and joining files leaves BOMs.
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '\u{2212}' => tidy.push('-'),
            c if c.is_whitespace() => tidy.push(' '),
            c => tidy.push(c),
        }
    }
    tidy
}
