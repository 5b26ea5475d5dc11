//! Writing the file that `-o`, `--out` or `--csv` names.

use std::path::Path;

use anyhow::{Result, anyhow};

use crate::support::files;
use crate::support::i18n::{Lang, safe_path};

/// Writes `bytes` to `path`. The error names the file and the cause.
pub fn save(path: &Path, bytes: &[u8], lang: Lang) -> Result<()> {
    let written = files::write_output(path, bytes);
    written.map_err(|error| anyhow!(files::cannot_write(lang, &safe_path(path), &error)))
}
