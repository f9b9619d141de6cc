//! Giving a solver a large stack on Unix, as judges do.

use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, rlim_t, setrlimit};

/// glibc gives each thread a stack of this size. With more, a solver with threads fails under
/// a cap on memory, and endless recursion meets the time limit before it crashes. With no
/// limit at all, a C++ thread can crash.
const STACK_BYTES: rlim_t = 64 * 1024 * 1024;

/// Raises this program's own limit, which every solver then inherits.
pub fn raise_limit() -> nix::Result<()> {
    let (soft, hard) = getrlimit(RLIMIT_STACK)?;
    setrlimit(RLIMIT_STACK, STACK_BYTES.min(hard).max(soft), hard)
}
