//! Giving a solver a large stack on Unix, as judges do.

use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, rlim_t, setrlimit};

/// With more, endless recursion takes a gigabyte or runs into the time limit, and with no
/// limit at all a C++ thread can crash.
const STACK_BYTES: rlim_t = 256 * 1024 * 1024;

/// Raises this program's own limit, which every solver then inherits.
pub fn raise_limit() -> nix::Result<()> {
    let (soft, hard) = getrlimit(RLIMIT_STACK)?;
    setrlimit(RLIMIT_STACK, STACK_BYTES.min(hard).max(soft), hard)
}
