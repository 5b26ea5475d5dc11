//! Making other people's text safe to show.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::support::encoding::decode;

/// `text` as a single line, with nothing in it that a terminal would obey. A tab becomes a space,
/// and other control characters and direction overrides are spelled out, as in `\u{1b}`.
///
/// File names, file contents and the output of child programs all pass through here.
pub fn safe(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => shown.extend(c.escape_unicode()),
            c if c.is_control() => shown.extend(c.escape_default()),
            c => shown.push(c),
        }
    }
    shown
}

/// `path` as text. Each part is decoded by itself, since a zip from a Korean Windows unpacks names in
/// CP949 into a folder whose own name is in UTF-8.
pub fn path_text(path: &Path) -> String {
    path.as_os_str().as_encoded_bytes().split_inclusive(|&byte| byte == b'/').map(decode).collect()
}

/// [`safe`] for a path. macOS stores Hangul decomposed, so this also normalises it to NFC.
pub fn safe_path(path: &Path) -> String {
    safe(&path_text(path).nfc().collect::<String>())
}

/// [`safe_path`] for the last part of `path`, without its folders.
pub fn safe_file_name(path: &Path) -> Option<String> {
    path.file_name().map(|name| safe_path(name.as_ref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_spelled_out_and_hangul_is_kept() {
        assert_eq!(safe("\x1b[2J지도\t\u{9b}\u{202e}\n"), r"\u{1b}[2J지도 \u{9b}\u{202e}\n");
        assert_eq!(safe_path(Path::new("\u{1110}\u{1169}\u{11bc}.txt")), "통.txt");
    }

    #[cfg(unix)]
    #[test]
    fn a_name_in_cp949_is_read_below_a_folder_in_utf8() {
        use std::os::unix::ffi::OsStrExt;
        for family in "김이박최정강조윤장임한오서신권황".chars() {
            for given in ["철수", "영희", "민준", "서연", "지우", "도윤", "하은", "솔", "현"]
            {
                for name in [format!("{family}{given}"), format!("2024_{family}{given}.py")] {
                    let bytes = encoding_rs::EUC_KR.encode(&name).0;
                    let path = Path::new("과제").join(std::ffi::OsStr::from_bytes(&bytes));
                    assert_eq!(safe_path(&path), format!("과제/{name}"));
                }
            }
        }
    }
}
