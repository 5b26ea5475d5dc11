//! From the bytes of a file to text with one kind of space and one kind of line end.

use std::borrow::Cow;

use crate::mapfile::error::ErrorKind;
use crate::mapfile::symbols::any_byte;
use crate::support::encoding::decode;

/// What DOS, and `copy con` to this day, puts at the end of a file.
const CTRL_Z: char = '\x1a';

/// How far the full-width forms, such as `１` and `：`, are from ASCII.
const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

/// The text of a file. A plain one is not copied.
pub fn from_bytes(bytes: &[u8]) -> Result<Cow<'_, str>, ErrorKind> {
    // A lone byte after UTF-16 would not decode.
    let bytes = match bytes {
        [text @ .., 0x1a] if text.len() % 2 == 0 => text,
        text => text,
    };
    let text = decode(bytes);
    if !any_byte(&text, |byte| !byte.is_ascii() | matches!(byte, 0 | b'\r' | 0x1a)) {
        return Ok(text);
    }
    if text.contains('\0') { Err(ErrorKind::NotText) } else { Ok(normalize(&text).into()) }
}

fn normalize(text: &str) -> String {
    let mut rest = text.trim_end_matches(['\r', '\n', CTRL_Z]).chars();
    let mut out = String::with_capacity(text.len());
    loop {
        // What needs no change is copied a stretch at a time.
        let bytes = rest.as_str().bytes();
        let length = bytes.take_while(|&byte| byte.is_ascii() && byte != b'\r').count();
        let (stretch, after) = rest.as_str().split_at(length);
        out.push_str(stretch);
        rest = after.chars();
        let Some(c) = rest.next() else { return out };
        match c {
            // Converting a Windows file to Windows line ends gives `\r\r\n`.
            '\r' if matches!(rest.as_str().as_bytes(), [b'\n', ..] | [b'\r', b'\n', ..]) => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => out.push('\n'),
            // Blogs leave zero-width characters, and joining files leaves BOMs.
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            // The selector that makes a symbol an emoji is no cell of its own.
            '\u{fe0e}' | '\u{fe0f}' => {}
            // Word processors and Korean keyboards have their own forms of ASCII.
            '\u{2212}' => out.push('-'),
            '‘' | '’' => out.push('\''),
            '“' | '”' => out.push('"'),
            // `＃1` is a heading, while `#1` could be a row.
            '＃' => out.push(c),
            '！'..='～' => out.extend(char::from_u32(u32::from(c) - FULL_WIDTH)),
            c if c.is_whitespace() => out.push(' '),
            c => out.push(c),
        }
    }
}
