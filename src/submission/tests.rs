use proc_macro2::{Spacing, TokenStream, TokenTree};

use super::packing::packed;
use super::{COMMAND_ONLY, MODULES, printed, submitted_part};

/// Rust's punctuation of more than one character.
const OPERATORS: &str =
    "!= %= && &= *= += -= -> .. ... ..= /= :: <- << <<= <= == => >= >> >>= ^= |= ||";

/// The tokens as the compiler sees them: punctuation that touches makes the longest operator.
fn tokens_in(stream: TokenStream) -> Vec<String> {
    let (mut tokens, mut touches) = (Vec::<String>::new(), false);
    for tree in stream {
        let longer = format!("{}{tree}", tokens.last().map_or("", String::as_str));
        if let TokenTree::Group(group) = &tree {
            tokens.push(format!("open {:?}", group.delimiter()));
            tokens.extend(tokens_in(group.stream()));
            tokens.push("close".into());
        } else if touches && OPERATORS.split(' ').any(|operator| operator == longer) {
            *tokens.last_mut().unwrap() = longer;
        } else {
            tokens.push(tree.to_string());
        }
        touches = matches!(tree, TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
    }
    tokens
}

fn tokens(code: &str) -> Vec<String> {
    tokens_in(code.parse().expect(code))
}

#[test]
fn each_packed_module_has_the_tokens_of_its_source_less_doc_comments() {
    let is_doc = |line: &str| matches!(line.trim_start().get(..3), Some("///" | "//!"));
    for &(name, source) in MODULES.iter().filter(|(name, _)| *name != "rules") {
        let mut lines: Vec<_> = submitted_part(source).split_inclusive('\n').collect();
        lines.retain(|line| !is_doc(line));
        let expected = tokens(&lines.concat());
        assert_eq!(tokens(&printed(name, source)), expected, "{name}.rs");
    }
}

#[test]
fn code_for_the_command_alone_is_cut_off() {
    let source = format!("fn both() {{}}\n\n{COMMAND_ONLY}\n\nfn command() {{}}\n");
    assert_eq!(printed("lines", &source), "fn both(){}");
}

#[test]
fn comments_and_spaces_that_part_nothing_are_dropped() {
    let source = "
        //! A module.

        /// A function.
        #[inline]
        fn f<'a>(doc: &'a [u8]) -> bool { // Why.
            /** A block. */
            let/* One /* within */
                another. */n = -1;
            [doc == b\"\"][0] && (0 ..= 5).contains(&n)
        }";
    assert_eq!(
        packed(source),
        "#[inline]fn f<'a>(doc:&'a[u8])->bool{let n=-1;[doc==b\"\"][0]&&(0..=5).contains(&n)}"
    );
}

#[test]
fn strings_are_kept_as_they_are() {
    let long = format!("\"{}\"", "a, b; { c } ".repeat(100));
    for string in [
        "\"one\n\n    two\"",
        "\"one \\\n    two\"",
        "\"http:\n    //host /* a */\n    /// b\"",
        "r\"one \\\n    two\"",
        "br##\"a \"# b\n    // c\"##",
        "'\"'",
        "' '",
        &long,
    ] {
        assert_eq!(packed(&format!("f( {string} )")), format!("f({string})"));
    }
}

#[test]
fn a_space_stays_where_it_parts_two_tokens() {
    for (source, expected) in [
        ("break 'a b", "break 'a b"),
        ("a < -b", "a< -b"),
        ("a & &b", "a& &b"),
        ("a / *b", "a/ *b"),
        ("a &/* b */& c", "a& &c"),
        ("return \"a\" as _", "return \"a\" as _"),
        ("if r#\"a\"# as r#type", "if r#\"a\"# as r#type"),
        ("1. as f32", "1. as f32"),
        ("pair.0 .1", "pair.0 .1"),
    ] {
        assert_eq!(packed(source), expected);
    }
}

#[test]
fn no_two_operators_join() {
    let single = "! # $ % & * + , - . / : ; < = > ? @ ^ | ~";
    let all = single.split(' ').chain(OPERATORS.split(' '));
    for first in all.clone() {
        for second in all.clone() {
            let source = format!("a {first} {second} b");
            assert_eq!(tokens(&packed(&source)), tokens(&source), "{source}");
        }
    }
}

#[test]
fn a_long_line_ends_at_a_brace_a_comma_or_a_semicolon() {
    let long = ["a"; 300].join("+");
    for (source, expected) in [
        ("LONG + b, c, d", "LONG+b,\nc,d"),
        ("LONG?; c; d", "LONG?;\nc;d"),
        ("LONG { LONG } c", "LONG{\nLONG}\nc"),
    ] {
        let [source, expected] = [source, expected].map(|code| code.replace("LONG", &long));
        assert_eq!(packed(&source), expected);
    }
}
