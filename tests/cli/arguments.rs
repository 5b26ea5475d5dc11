//! What all commands share: shell completions, argument errors and the choice of language.

use crate::support::{CommandExt, logjump};

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(logjump(&format!("completions {shell}")).printed().contains("worksheet"));
    }
}

#[test]
fn an_argument_error_escapes_control_characters() {
    for arguments in ["solve a \x1b]0;x\x07", "solve -k \x1b]0;x\x07", "solve --\x1b]0;x\x07"] {
        logjump(arguments).env("CLICOLOR_FORCE", "1").assert_refused(r"\u{1b}]0;x\u{7}");
    }
}

#[test]
fn the_language_variable_overrides_every_locale_except_c() {
    for (languages, locale, message) in [
        ("ko", "en_US.UTF-8", "오류"),
        ("fr:ko_KR:en", "C.UTF-8", "오류"),
        ("en:ko", "ko_KR.UTF-8", "error"),
        ("fr", "ko_KR.UTF-8", "오류"),
        ("ko", "C", "error"),
    ] {
        logjump("solve nowhere")
            .env("LANGUAGE", languages)
            .env("LC_ALL", locale)
            .assert_refused(message);
    }
}
