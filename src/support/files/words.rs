//! Why a file could not be read or written.

use std::io;

use crate::support::MAX_FILE_BYTES;
use crate::support::i18n::{Lang, safe, say};

/// Windows's codes for a file that another program has open, or has locked.
const HELD: [i32; 2] = [32, 33];

pub fn cannot_read(lang: Lang, name: &str, error: &io::Error) -> String {
    let why = io_error(lang, error);
    say!(lang, "cannot read {name}: {why}", "{name} 파일을 읽을 수 없습니다: {why}")
}

pub fn cannot_write(lang: Lang, name: &str, error: &io::Error) -> String {
    let why = io_error(lang, error);
    say!(lang, "cannot write {name}: {why}", "{name} 파일을 쓸 수 없습니다: {why}")
}

pub fn io_error(lang: Lang, error: &io::Error) -> String {
    let (en, ko): (&str, &str) = match error.kind() {
        _ if cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD.contains(&code)) => (
            "another program has it open; close it there",
            "다른 프로그램이 열고 있습니다. 그쪽에서 먼저 닫아 주세요",
        ),
        io::ErrorKind::FileTooLarge if error.raw_os_error().is_some() => (
            "it is over the system's limit on the size of a file",
            "시스템이 정한 파일 크기 한도를 넘습니다",
        ),
        io::ErrorKind::NotFound => ("no such file or folder", "그런 파일이나 폴더가 없습니다"),
        io::ErrorKind::PermissionDenied => ("permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => ("it is a folder", "폴더입니다"),
        io::ErrorKind::StorageFull => ("the disk is full", "디스크가 가득 찼습니다"),
        io::ErrorKind::InvalidInput => ("it is not a regular file", "일반 파일이 아닙니다"),
        io::ErrorKind::FileTooLarge => (
            &format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20),
            &format!("한도인 {} MiB를 넘습니다", MAX_FILE_BYTES >> 20),
        ),
        _ => return safe(&error.to_string()),
    };
    lang.pick(en, ko).to_owned()
}
