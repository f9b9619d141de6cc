//! A Unix process group for the solver. Its children join it, so one signal reaches them all.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use nix::sys::signal::Signal::{self, SIGCONT, SIGKILL, SIGTSTP, SIGTTIN, SIGTTOU};
use nix::sys::signal::{SigmaskHow, killpg};
use nix::unistd::Pid;

/// Starts the command in a new group, with the signals by which a terminal pauses it blocked.
/// `spawn` waits for the child to exec its program, so a child that Ctrl-Z paused before then
/// would hang it, and the terminal. The program inherits the block, so it is not paused for
/// using the terminal either, unless it lifts the block, as dash and Node do.
pub fn start(command: &mut Command) -> io::Result<Child> {
    let pausing = SIGTSTP | SIGTTIN | SIGTTOU;
    let blocked_before = pausing.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let leader = command.process_group(0).spawn();
    blocked_before.thread_set_mask()?;
    // This cancels a Ctrl-Z that was held back, or it would pause a solver that lifts the block.
    leader.inspect(|leader| send(leader, SIGCONT))
}

pub fn kill(leader: &Child) {
    send(leader, SIGKILL);
}

fn send(leader: &Child, signal: Signal) {
    // The group is gone if everything in it has ended.
    let _ = killpg(Pid::from_raw(leader.id() as i32), signal);
}
