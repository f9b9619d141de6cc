//! What a path says to a person: how to print it, and what kind of file it names.

use std::path::Path;

use crate::board::escaped;

/// The path that stands for standard input.
pub const STDIN: &str = "-";

/// Formats that wrap their text in markup or compression.
const DOCUMENT_EXTENSIONS: &[&str] = &[
    "doc", "docx", "eml", "htm", "html", "mht", "mhtml", "msg", "numbers", "odp", "ods", "odt",
    "pages", "pdf", "ppt", "pptx", "rtf", "xhtml", "xls", "xlsx",
];

/// Whether the path leads to standard input, under any of its usual names.
pub fn is_stdin(path: &Path) -> bool {
    matches!(path.to_str(), Some(STDIN | "/dev/stdin" | "/dev/fd/0"))
}

/// What messages call the input at `path`.
pub fn name(path: &Path) -> String {
    match path.to_str() {
        Some(STDIN) => "<stdin>".to_owned(),
        _ => shown(path),
    }
}

/// The path on one line, with escapes for whatever could hide or garble it.
pub fn shown(path: &Path) -> String {
    if path.as_os_str().is_empty() {
        return "''".to_owned();
    }
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| {
            escaped(chunk.valid(), is_part_of_names) + &chunk.invalid().escape_ascii().to_string()
        })
        .collect()
}

/// People's names are written with Unicode's spaces, and with its two joiners.
fn is_part_of_names(character: char) -> bool {
    let is_line_end = matches!(character, '\u{2028}' | '\u{2029}');
    let is_space = character.is_whitespace() && !character.is_control() && !is_line_end;
    is_space || matches!(character, '\u{200c}' | '\u{200d}')
}

/// Advice for a malformed file, if its extension is a document's.
pub fn document_remedy(path: &Path) -> Option<String> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    DOCUMENT_EXTENSIONS
        .contains(&extension.as_str())
        .then(|| format!("save this .{extension} document as plain text"))
}
