//! Confining a program with Landlock, so that it writes only in one folder.

use std::io;
use std::path::Path;
use std::thread;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset,
    RulesetAttr, RulesetCreatedAttr, Scope,
};

/// The first version that covers every way to change what a file holds. It came with Linux 6.2.
const FILES: ABI = ABI::V3;
/// The first version that covers `connect` and `bind` on a TCP socket. It came with Linux 6.7.
const TCP: ABI = ABI::V4;

pub fn restricts_tcp() -> bool {
    let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    rules.handle_access(AccessNet::from_all(TCP)).is_ok()
}

/// Calls `start` on a thread that is confined to `folder`. A process that it starts stays confined,
/// along with its children, and the rest of `logjump` is not affected.
pub fn confined<T: Send>(
    folder: &Path,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    thread::scope(|scope| {
        let work = || confine_this_thread(folder).map_err(io::Error::other).and_then(|()| start());
        let thread = thread::Builder::new().spawn_scoped(scope, work)?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn confine_this_thread(folder: &Path) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let writing = AccessFs::from_write(FILES);
    // A device node of its own would let a program that runs as root write to a disk.
    let in_its_folder = writing & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    Ruleset::default()
        // These two are left out where the kernel lacks them.
        .handle_access(AccessNet::from_all(TCP))?
        // Since Linux 6.12 it can also be kept from signalling `logjump` and the other programs.
        .scope(Scope::from_all(ABI::V6))?
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(writing)?
        .create()?
        .add_rule(PathBeneath::new(PathFd::new(folder)?, in_its_folder))?
        .add_rule(PathBeneath::new(PathFd::new("/dev/null")?, AccessFs::WriteFile))?
        .restrict_self()?;
    Ok(())
}
