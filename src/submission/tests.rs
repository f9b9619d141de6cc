use super::{COMMAND_ONLY, MODULES, is_comment, printed};

/// The number of the first line at which printing could alter a string. Indentation, blank
/// lines and lines that start with `//` are dropped, which is safe only after a `\`.
fn first_unsafe_line(source: &str) -> Option<usize> {
    let (mut is_in_string, mut is_raw) = (false, false);
    for (line, number) in source.lines().zip(1..) {
        if is_in_string && is_comment(line) {
            return Some(number);
        }
        // None of these opens or closes a string.
        let line = line
            .replace(r"\\", "")
            .replace(r#"\""#, "")
            .replace(r#"'"'"#, "");
        for piece in line.split_inclusive('"') {
            if !is_in_string && piece.contains("//") {
                break;
            }
            if let Some(before_quote) = piece.strip_suffix('"') {
                is_in_string = !is_in_string;
                is_raw = before_quote.trim_end_matches('#').ends_with('r');
            }
        }
        if is_in_string && (is_raw || !line.ends_with('\\')) {
            return Some(number);
        }
    }
    None
}

#[test]
fn printing_alters_no_string() {
    for (name, source) in MODULES {
        if let Some(line) = first_unsafe_line(source) {
            panic!(
                "{name}.rs:{line}: the full submission would alter this string: put it on one line"
            );
        }
    }
}

#[test]
fn a_string_that_would_be_altered_is_located() {
    for (source, line) in [
        ("f();\nf(\"one\n    two\");", Some(2)),
        ("f('\"', \"one \\\" \\\\\n    two\");", Some(1)),
        ("f(r#\"one \\\n    two\"#);", Some(1)),
        ("f(\"http:\\\n    //host\");", Some(2)),
        (
            "f(\"http://host \\\n    two\"); // 5\" wide\nf('\"');",
            None,
        ),
    ] {
        assert_eq!(first_unsafe_line(source), line, "{source}");
    }
}

#[test]
fn code_for_the_command_alone_is_cut_off() {
    let source = format!("fn both() {{}}\n\n{COMMAND_ONLY}\n\nfn command() {{}}\n");
    assert_eq!(printed("lines", &source), "fn both() {}");
}

#[test]
fn a_comment_after_code_swallows_no_other_line() {
    let source = "    // Why.\n    retain(); // Forget old rows.\n\n    push();\n";
    assert_eq!(
        printed("drawing", source),
        "retain(); // Forget old rows.\npush();"
    );
}

#[test]
fn lines_are_joined_only_where_punctuation_parts_them() {
    let source =
        "fn f(a: A,\n     b: B) {\n    c()\n    .e();\n    return\n        d\n}\n\nfn g() {}\n";
    assert_eq!(
        printed("drawing", source),
        "fn f(a: A,b: B) {c().e();return\nd}fn g() {}"
    );
}

#[test]
fn a_comment_or_a_continued_string_keeps_its_line_end_at_a_brace() {
    for source in [
        "a(); // Why.\n}",
        "a(); // As in {\nb();",
        "f(\"{{ \\\n}}\");",
    ] {
        assert_eq!(printed("drawing", source), source);
    }
}
