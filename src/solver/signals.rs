//! Holding back the signals that end this program, until the solver has been stopped.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{fs, io, process};

use signal_hook::consts::signal::*;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const ENDING: [c_int; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(not(unix))]
const ENDING: [c_int; 1] = [SIGINT];
/// How a Windows console program exits on Ctrl-C. signal-hook's emulation would abort there.
const STATUS_CONTROL_C_EXIT: c_int = 0xC000_013A_u32 as c_int;

pub struct Signals {
    /// The number of the signal that was caught, or 0.
    caught: Arc<AtomicUsize>,
    /// Whether no solver is running. A handler cannot be removed, so it then ends the program
    /// itself. Otherwise a write to a full pipe would only start again.
    is_idle: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Signals> {
        let (caught, ignored) = (Arc::default(), ignored_signals().unwrap_or(0));
        let is_idle = Arc::new(AtomicBool::new(true));
        for signal in ENDING.into_iter().filter(|n| ignored >> (n - 1) & 1 == 0) {
            // Actions run in this order. If the signal were noted last, a handler on another
            // thread could find a solver running, yet note it after the last `end_if_caught`.
            flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
            if cfg!(windows) {
                flag::register_conditional_shutdown(
                    signal,
                    STATUS_CONTROL_C_EXIT,
                    Arc::clone(&is_idle),
                )?;
            } else {
                flag::register_conditional_default(signal, Arc::clone(&is_idle))?;
            }
        }
        // If a parent left SIGCHLD ignored, the system would discard the solver's exit status.
        // Any handler undoes that, so this flag is never read.
        #[cfg(unix)]
        flag::register(SIGCHLD, Arc::default())?;
        Ok(Signals { caught, is_idle })
    }

    /// While `work` runs, a signal is only noted.
    pub fn hold_back<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_idle.store(false, Ordering::SeqCst);
        let result = work();
        self.is_idle.store(true, Ordering::SeqCst);
        result
    }

    pub fn is_any_caught(&self) -> bool {
        self.caught.load(Ordering::SeqCst) != 0
    }

    /// Ends the program so that a shell knows to stop its loop too: by the same signal, or on
    /// Windows with the exit status of Ctrl-C.
    pub fn end_if_caught(&self) -> io::Result<()> {
        match self.caught.load(Ordering::SeqCst) {
            0 => Ok(()),
            _ if cfg!(windows) => process::exit(STATUS_CONTROL_C_EXIT),
            signal => low_level::emulate_default_handler(signal as c_int),
        }
    }
}

/// One bit for each signal that is ignored, from signal 1 up. Catching such a signal would
/// undo `nohup`. Safe Rust can ask this only of Linux.
fn ignored_signals() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    u128::from_str_radix(mask?.trim(), 16).ok()
}
