//! The last pass of `--ascii`: whatever was drawn, only ASCII leaves.

use ratatui::buffer::Buffer;

use crate::support::i18n::Lang;

/// Korean keeps its Hangul, there being no other way to write it.
pub fn flatten(buffer: &mut Buffer, lang: Lang) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let plain = match cell.symbol().chars().next().unwrap_or(' ') {
            '가'..='힣' if lang == Lang::Ko => continue,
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
        };
        cell.set_char(plain);
    }
}
