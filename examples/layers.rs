//! Prints the frontier of a search layer by layer, then the path.
//!
//! `cargo run --example layers`, or with a map of your own, `cargo run --example layers -- FILE`.

use std::error::Error;
use std::io::{self, Write};

use logjump::{Map, Trace};

const MAP: &str = "jumps: 1
S.#.
..#.
..#G";

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::env::args_os().nth(1).map_or(Ok(MAP.to_owned()), std::fs::read_to_string)?;
    let trace = Trace::new(&text.parse::<Map>()?);

    let mut out = io::stdout().lock();
    for (distance, layer) in trace.layers().enumerate() {
        write!(out, "layer {distance}:")?;
        for state in layer.map(|entry| entry.state()) {
            write!(out, " {}/{}", state.cell, state.plane)?;
        }
        writeln!(out)?;
    }
    match trace.path() {
        Some(path) => writeln!(out, "{} moves: {path}", path.moves().len())?,
        None => writeln!(out, "no way")?,
    }
    Ok(())
}
