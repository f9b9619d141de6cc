//! Lets a reader of UTF-8 take UTF-16 too, as Windows PowerShell's `>` writes it.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

/// Converts `input` if it starts with a UTF-16 byte-order mark, else passes it on.
pub fn to_utf8<'a>(input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut input = BufReader::new(input);
    let mut start = Vec::new();
    // Unlike a bare read, this tries again when a signal interrupts it.
    input.by_ref().take(2).read_to_end(&mut start)?;
    let code_unit = match start[..] {
        // Asking a terminal again after its end would need a second Ctrl-D.
        [] => return Ok(Box::new(io::empty())),
        [0xFF, 0xFE] => u16::from_le_bytes,
        [0xFE, 0xFF] => u16::from_be_bytes,
        _ => return Ok(Box::new(Cursor::new(start).chain(input))),
    };
    Ok(Box::new(Converter {
        input,
        code_unit,
        utf16: Vec::new(),
        utf8: VecDeque::new(),
    }))
}

struct Converter<R> {
    input: R,
    code_unit: fn([u8; 2]) -> u16,
    /// Read, but not yet converted.
    utf16: Vec<u8>,
    /// Converted, but not yet delivered.
    utf8: VecDeque<u8>,
}

impl<R> Converter<R> {
    /// Converts up to the first character that is incomplete or damaged.
    fn convert(&mut self) {
        let pairs = self.utf16.chunks_exact(2);
        let units = pairs.map(|pair| (self.code_unit)([pair[0], pair[1]]));
        let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
        self.utf16.drain(..2 * text.encode_utf16().count());
        self.utf8.extend(text.as_bytes());
    }
}

impl<R: BufRead> Read for Converter<R> {
    /// Delivers all text before any damage first, so that the caller can locate it.
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        let damaged = |found| Err(io::Error::new(ErrorKind::InvalidData, found));
        while self.utf8.is_empty() {
            // No character is longer than four bytes, so these will never convert.
            if self.utf16.len() >= 4 {
                return damaged("lone surrogate, expected a UTF-16 character");
            }
            match self.input.fill_buf()? {
                [] if self.utf16.is_empty() => break,
                [] => return damaged("input ends, expected the rest of a UTF-16 character"),
                piece => {
                    let length = piece.len();
                    self.utf16.extend(piece);
                    self.input.consume(length);
                }
            }
            self.convert();
        }
        self.utf8.read(output)
    }
}
