//! Small tools that any part of the program may use. They import nothing else of the crate.

pub mod encoding;
pub mod i18n;

#[cfg(feature = "app")]
pub mod console;
#[cfg(feature = "app")]
pub mod files;
#[cfg(feature = "app")]
pub mod memory;
#[cfg(feature = "app")]
pub mod pixels;
#[cfg(feature = "app")]
pub mod rng;
#[cfg(feature = "app")]
pub mod shell;
#[cfg(feature = "app")]
pub mod theme;

/// The size of the largest file that is read, be it a map, a lesson or a program's source.
pub const MAX_FILE_BYTES: usize = 32 << 20;
