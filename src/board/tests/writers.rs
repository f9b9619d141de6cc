//! Writers of every accepted form, and of damage to it.

use super::{BATCH, ONE, WHOLE};
use crate::board::Mode;
use crate::testing::{Random, oracle};

const TEXTS: &[&str] = &[
    "Sample Input 1",
    "样例输入",
    "knights 🐴",
    "5 5",
    "```",
    "+-----+",
    "OK",
    "a b c d e",
    "],",
];
const LABELS: &[&str] = &[
    "", "", "", "", "3 ", "1. ", "5:\t", "0) ", "4,", "b: ", "# ", "[10] ", "  2027\t",
];
/// What opens and what closes a row.
const FRAMES: &[(&str, &str)] = &[
    ("", ""),
    ("", ""),
    ("|", "|"),
    ("[\"", "\","),
    ("> ", ""),
    ("“", "”;"),
    ("│", "│"),
    ("{(", ")}"),
    ("| ", " | 4"),
];
/// What stands in each gap of a row.
const GAPS: &[&str] = &["", "", "", ",", ";", "|", "','", "┆"];

impl Random {
    fn blank(&mut self) -> &'static str {
        self.pick(&[
            " ", "\t", "  ", "\u{a0}", "\u{3000}", "\u{2028}", "\u{c}", "\u{feff}", "\u{200b}",
            "\u{200f}", "\u{ad}", "\x1a",
        ])
    }

    fn padding(&mut self) -> &'static str {
        if self.one_in(4) { self.blank() } else { "" }
    }

    /// Padded, and ended in a way that cannot merge with the line before.
    fn line(&mut self, text: &str) -> String {
        let end = self.pick(&["\n", "\r\n", "\r"]);
        let line = [self.padding(), text, self.padding(), end].concat();
        if line == "\n" { " \n".into() } else { line }
    }

    fn blank_lines(&mut self, at_least: usize) -> String {
        (0..at_least + self.below(2))
            .map(|_| self.line(""))
            .collect()
    }

    fn text_lines(&mut self) -> String {
        let mut lines = self.blank_lines(0);
        while self.one_in(3) {
            let text = self.pick(TEXTS);
            lines += &(self.line(text) + &self.blank_lines(0));
        }
        lines
    }

    /// The squares with `gap` between them, and with blanks too if `padded`.
    fn squares(&mut self, row: &str, gap: &str, padded: bool) -> String {
        let ellipses = if gap.is_empty() { self.below(2) } else { 0 };
        let row = row
            .replacen("...", "…", ellipses)
            .replacen('k', "K", self.below(3));
        let pad = |square| format!("{square}{}", if padded { self.padding() } else { "" });
        row.chars().map(pad).collect::<Vec<_>>().join(gap)
    }

    fn framed_line(&mut self, squares: &str) -> String {
        let (label, (open, close)) = (self.pick(LABELS), self.pick(FRAMES));
        self.line(&[label, open, squares, close].concat())
    }

    fn row(&mut self, row: &str) -> String {
        let gap = self.pick(GAPS);
        let squares = self.squares(row, gap, true);
        self.framed_line(&squares)
    }

    fn on_one_line(&mut self, exact: &str) -> String {
        let blank = self.blank();
        let (gap, between_rows) =
            self.pick(&[("", ""), ("", blank), ("", "/"), ("", "', '"), (",", "],[")]);
        let rows: Vec<_> = exact
            .lines()
            .map(|row| self.squares(row, gap, false))
            .collect();
        self.framed_line(&rows.join(between_rows))
    }

    /// In a list, a board that blank lines part must be set apart from its neighbours.
    pub fn written(&mut self, exact: &str, alone: bool) -> String {
        let rows = exact.lines();
        match self.below(4) {
            0 => exact.to_owned(),
            1 => self.on_one_line(exact),
            2 if !alone => rows.map(|row| self.row(row)).collect(),
            _ => {
                let gap = usize::from(!alone);
                let parted: String = rows
                    .map(|row| self.blank_lines(0) + &self.row(row))
                    .collect();
                self.blank_lines(gap) + &parted + &self.blank_lines(gap)
            }
        }
    }

    pub fn document(&mut self, boards: &[u32], counted: bool, batch: bool) -> Vec<u8> {
        let spelled: Vec<_> = boards.iter().copied().map(oracle::text).collect();
        self.document_of(&spelled, counted, batch)
    }

    /// An input of these boards, each given as five bare rows.
    pub fn document_of(&mut self, boards: &[String], counted: bool, batch: bool) -> Vec<u8> {
        let mut text = self.text_lines();
        if counted {
            text += &(self.line(&boards.len().to_string()) + &self.text_lines());
        }
        let alone = boards.len() == 1 && (counted || !batch);
        for board in boards {
            text += &(self.written(board, alone) + &self.text_lines());
        }
        let text = if self.one_in(3) {
            text.trim_end()
        } else {
            &text
        };
        let marked = format!("\u{feff}{text}");
        match self.below(6) {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into(),
            _ => text.into(),
        }
    }

    pub fn boards(&mut self) -> Vec<u32> {
        (0..=self.below(5)).map(|_| self.board()).collect()
    }

    pub fn mode(&mut self) -> Mode {
        self.pick(&[ONE, BATCH])
    }

    pub fn piece_size(&mut self) -> usize {
        let size = 1 + self.below(100);
        self.pick(&[1, 2, 3, size, WHOLE])
    }

    /// Any character but a square or a control, most often one of ASCII.
    pub fn foreign(&mut self) -> char {
        let bound = self.pick(&[0x80, 0x80, 0x3100, 0x11_0000]);
        match char::from_u32(self.below(bound) as u32) {
            Some(found) if !found.is_control() && !"kK.…".contains(found) => found,
            _ => self.foreign(),
        }
    }

    pub fn byte(&mut self) -> u8 {
        let any = self.below(256) as u8;
        self.pick(&[any, any, b'k', b'.', b'\n', b'\r', b' ', b'2'])
    }

    pub fn mutate(&mut self, bytes: &mut Vec<u8>) {
        let start = self.below(bytes.len() + 1);
        let end = bytes.len().min(start + self.pick(&[0, 1, 1, 6]));
        let replacement: Vec<u8> = (0..self.below(2)).map(|_| self.byte()).collect();
        bytes.splice(start..end, replacement);
    }
}
