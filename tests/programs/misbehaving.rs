//! Misbehaves as its first argument says. Each behaviour has a limit, in case `check` fails to
//! stop it.

use std::io::{self, Write};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, hint, process, thread};

fn hang() {
    thread::sleep(Duration::from_secs(60));
}

fn start_child(behaviour: &str) -> u32 {
    Command::new(env::current_exe().unwrap()).arg(behaviour).spawn().unwrap().id()
}

/// Starts a child, and writes both process ids to the file that the second argument names. It also
/// leaves a temporary file for `check` to remove.
fn start_child_and_record_ids() {
    let path = env::args().nth(2).unwrap();
    let ids = format!("{} {}", process::id(), start_child("hang"));
    fs::write(env::temp_dir().join("leftover"), "").unwrap();
    fs::write(format!("{path}.draft"), ids).unwrap();
    fs::rename(format!("{path}.draft"), path).unwrap();
}

fn main() {
    let line = [b'7'; 1 << 10];
    match env::args().nth(1).unwrap().as_str() {
        "hang" => hang(),
        "silent" => {}
        "zero" => println!("0"),
        "debug" => println!("\x1b[2Jqueue: 1\n0"),
        "exit" => process::exit(3),
        "abort" => process::abort(),
        "flood" => (0..100_000).for_each(|_| io::stdout().write_all(&line).unwrap()),
        "flood-stderr" => {
            (0..10_000).for_each(|_| io::stderr().write_all(&line).unwrap());
            print!(" 0 \r\n\r\n");
        }
        "allocate" => {
            let memory = hint::black_box(vec![1u8; 600 << 20]);
            hang();
            drop(memory);
        }
        "children-allocate" => {
            start_child("allocate");
            start_child("allocate");
            hang();
        }
        "leave-child" => {
            start_child_and_record_ids();
            println!("0");
        }
        "hang-with-child" => {
            start_child_and_record_ids();
            hang();
        }
        other => panic!("no such behaviour: {other}"),
    }
}
