//! The maps that come with the program.

/// A map file from `assets/maps`.
pub struct BuiltinMap {
    pub name: &'static str,
    pub text: &'static str,
}

pub const MAPS: &[BuiltinMap] = &[];

pub fn map_named(name: &str) -> Option<&'static BuiltinMap> {
    MAPS.iter().find(|map| map.name == name)
}
