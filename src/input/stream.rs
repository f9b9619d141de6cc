//! A pipe or a terminal, whose writer may stop and wait for an answer.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::reader::Source;
use crate::board::Parser;

/// Longer than the gaps within a paste or a copy, and too short for a person to notice.
const PAUSE: Duration = Duration::from_millis(50);
const NO_PANIC: &str = "reading does not panic";

type SharedReader = Arc<Mutex<dyn BufRead + Send>>;

pub struct Stream {
    reader: SharedReader,
    lookout: Option<Lookout>,
}

impl Stream {
    pub fn new(reader: impl Read + Send + 'static) -> Stream {
        Stream {
            reader: Arc::new(Mutex::new(BufReader::new(reader))),
            lookout: None,
        }
    }

    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A terminal reports its end only once, and the lookout may have been told.
        if !self.lookout.take().map_or(Ok(true), Lookout::finds_more)? {
            return Ok(0);
        }
        self.reader.lock().expect(NO_PANIC).read(buffer)
    }
}

impl Source for Stream {
    fn fill(&mut self, buffer: &mut [u8], _: &Parser) -> io::Result<usize> {
        self.read(buffer)
    }

    fn runs_dry(&mut self) -> bool {
        if self.lookout.is_none() {
            self.lookout = Lookout::start(Arc::clone(&self.reader)).ok();
        }
        // If no thread can start, assume a pause, so that no writer waits for ever.
        self.lookout.as_ref().is_none_or(Lookout::outlasts_pause)
    }
}

/// A read has no time limit, so a thread does it. What it reads stays in the reader's buffer.
struct Lookout {
    thread: JoinHandle<io::Result<bool>>,
    /// Nothing is sent. The channel closes when the read is over.
    reading: Receiver<()>,
}

impl Lookout {
    fn start(reader: SharedReader) -> io::Result<Lookout> {
        let (sender, reading) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            let _open_until_return = sender;
            Ok(!reader.lock().expect(NO_PANIC).fill_buf()?.is_empty())
        })?;
        Ok(Lookout { thread, reading })
    }

    fn outlasts_pause(&self) -> bool {
        self.reading.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout)
    }

    fn finds_more(self) -> io::Result<bool> {
        self.thread.join().expect(NO_PANIC)
    }
}
