//! The last pass of `--ascii`: whatever was drawn, only ASCII leaves.

use ratatui::buffer::Buffer;

use crate::support::i18n::Lang;

pub fn flatten(buffer: &mut Buffer, lang: Lang) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(plain(cell.symbol().chars().next().unwrap_or(' '), lang));
    }
}

/// What stands for a `symbol` that is not ASCII. Korean keeps its Hangul, there being no other way
/// to write it.
pub fn plain(symbol: char, lang: Lang) -> char {
    match symbol {
        '가'..='힣' if lang == Lang::Ko => symbol,
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '┬' | '├' => '+',
        '┏' | '┓' | '┗' | '┛' | '┳' | '┣' | '┫' | '┻' | '╋' => '+',
        '╍' => '~',
        '╏' => ':',
        '•' => 'o',
        '✓' => '+',
        '◆' => '%',
        '↔' => '-',
        '↕' => '|',
        '─' | '·' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '←' | '◄' => '<',
        '→' | '►' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '×' => 'x',
        '●' => 'O',
        '○' => '.',
        '…' => '~',
        '█' | '▀' | '▄' => '#',
        _ => '?',
    }
}
