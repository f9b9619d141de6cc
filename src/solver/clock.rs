//! Timing a solver, without the time for which this program is paused, as by Ctrl-Z.
//! Nobody reads the solver's pipes then, so its answer cannot arrive.

use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(1);
/// A tick that a pause or a busy machine makes longer counts as only this long. It must stay
/// well under `SETTLING_TIME`, or one such tick could use up the time for the pipes to drain.
const LONGEST_TICK: Duration = Duration::from_millis(10);

pub struct Clock {
    elapsed: Duration,
    last_tick: Instant,
}

impl Clock {
    pub fn start() -> Clock {
        Clock {
            elapsed: Duration::ZERO,
            last_tick: Instant::now(),
        }
    }

    /// Sleeps for a moment, and counts the time since the last tick.
    pub fn tick(&mut self) {
        thread::sleep(TICK);
        let now = Instant::now();
        self.elapsed += (now - self.last_tick).min(LONGEST_TICK);
        self.last_tick = now;
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
