//! What is wrong with a map, and how to mend it.

use logjump::{MapError, ReadError};

use super::Lang;

impl Lang {
    /// The whole report on a file that could not be read, as plain lines.
    pub fn read_error(self, name: &str, error: &ReadError) -> String {
        format!("{name}: {error}")
    }

    /// Why a grid, a start and a goal do not make a map.
    pub fn map_error(self, error: MapError) -> String {
        error.to_string()
    }
}
