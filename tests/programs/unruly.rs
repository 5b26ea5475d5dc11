//! Misbehaves as its first argument says. Each vice has a ceiling, in case it is not contained.

use std::io::{self, Write};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, hint, process, thread};

fn hang() {
    thread::sleep(Duration::from_secs(60));
}

fn start_child(vice: &str) -> u32 {
    Command::new(env::current_exe().unwrap()).arg(vice).spawn().unwrap().id()
}

/// Starts a child, and writes both ids to the file that the second argument names.
fn start_family() {
    let path = env::args().nth(2).unwrap();
    let ids = format!("{} {}", process::id(), start_child("hang"));
    fs::write(env::temp_dir().join("litter"), "").unwrap();
    fs::write(format!("{path}.draft"), ids).unwrap();
    fs::rename(format!("{path}.draft"), path).unwrap();
}

fn main() {
    let line = [b'7'; 1 << 10];
    match env::args().nth(1).unwrap().as_str() {
        "hang" => hang(),
        "silent" => {}
        "debug" => println!("\x1b[2Jqueue: 1\n0"),
        "exit" => process::exit(3),
        "abort" => process::abort(),
        "flood" => (0..100_000).for_each(|_| io::stdout().write_all(&line).unwrap()),
        "chatter" => {
            (0..10_000).for_each(|_| io::stderr().write_all(&line).unwrap());
            print!(" 0 \r\n\r\n");
        }
        "eat" => {
            let meal = hint::black_box(vec![1u8; 600 << 20]);
            hang();
            drop(meal);
        }
        "eat-together" => {
            start_child("eat");
            start_child("eat");
            hang();
        }
        "leave-child" => {
            start_family();
            println!("0");
        }
        "hang-with-child" => {
            start_family();
            hang();
        }
        other => panic!("no such vice: {other}"),
    }
}
