//! Emoji of several characters, and those that a chat tool has copied as their names.

use crate::helpers::*;

#[test]
fn a_board_of_emoji_names_is_refused() {
    for knight in [":horse:", ":x:", ":+1:", ":100:", ":wN:", ":馬:"] {
        for empty in [".", "-", "o", ":white_large_square:"] {
            for frame in ["ROW", "**ROW**", "a:ROW", "[10:15:05] Row 1: ROW"] {
                is_called_a_board(&respelled(knight, empty, frame, ""));
            }
        }
        is_called_a_board(&respelled(knight, " ", "| ROW |", " | "));
    }
}

const OF_SEVERAL_PARTS: [&str; 13] = [
    ":horse_racing::skin-tone-2:",
    ":+1::skin-tone-6:",
    "🏇\u{1f3fb}",
    "🏇\u{1f3ff}",
    "🧙\u{200d}♂\u{fe0f}",
    "🧙\u{1f3fd}\u{200d}♂\u{fe0f}",
    "🏳\u{fe0f}\u{200d}🌈",
    "🙂\u{200d}↔\u{fe0f}",
    "1\u{fe0f}\u{20e3}",
    "#\u{20e3}",
    "🇬🇧",
    "<:KNIGHT:812345678901234567>",
    "<a:knight:8123456789>",
];

#[test]
fn an_emoji_of_several_parts_is_one_square() {
    for knight in OF_SEVERAL_PARTS {
        for empty in [".", "-", "⬜\u{fe0f}", ":white_large_square:"] {
            for frame in ["ROW", "> Row 1: ROW"] {
                is_called_a_board(&respelled(knight, empty, frame, ""));
            }
        }
    }
    is_called_a_board(&respelled("🏇:skin-tone-3:", "⬜", "ROW", ""));
}

#[test]
fn chat_with_emoji_of_several_parts_is_text() {
    for emoji in OF_SEVERAL_PARTS {
        let chat = "EEE\nEEEE\nwell done E\nE 3\nsam 10:15:05 E\n".replace('E', emoji);
        changes_no_verdict(|board| board.to_owned() + &chat.repeat(6));
    }
}

#[test]
fn emoji_that_differ_in_one_part_are_two_symbols() {
    for (knight, empty) in [
        ("👍\u{1f3ff}", "👍\u{1f3fb}"),
        (":+1::skin-tone-6:", ":+1:"),
        ("🧙\u{200d}♂", "🧙\u{200d}♀"),
        ("1\u{20e3}", "0\u{20e3}"),
        ("<:square:1>", "<:square:2>"),
    ] {
        is_called_a_board(&respelled(knight, empty, "ROW", ""));
    }
}

#[test]
fn the_parts_of_emoji_may_each_be_a_square() {
    for (knight, empty, between) in [
        ("\u{1f3ff}", "\u{1f3fb}", ""),
        ("\u{1f3ff}", "\u{1f3fb}", " │"),
        ("🇽", "🇴", ""),
        ("🐴", "⬜", "\u{200d}"),
    ] {
        is_called_a_board(&respelled(knight, empty, "Row 1: ROW", between));
    }
}

#[test]
fn a_joiner_beside_a_dot_or_a_letter_joins_nothing() {
    for (knight, empty) in [("🐴", "."), ("马", "口")] {
        is_called_a_board(&respelled(knight, empty, "Row:ROW", "\u{200d}"));
    }
}

#[test]
fn a_knight_between_colons_is_no_name() {
    is_called_a_board("k: :k: :k\n :k: :k: \nk: :k: :k\n :k: : : \n : : : : ");
    run(&[], [VALID, ".:k:.:k:.\n"].concat())
        .fails(&format!("<stdin>:6:2: unexpected ':': {SQUARE}"));
}

#[test]
fn a_tag_whose_id_is_no_number_hides_no_squares() {
    run(&[], [VALID, "<:k:.k.k>\n"].concat())
        .fails(&format!("<stdin>:6:2: unexpected ':': {SQUARE}"));
}

#[test]
fn a_line_that_is_read_both_ways_counts_its_row_once() {
    let lines = "Tried XOXOX at a:b:c:d:e\nTried OXOXO at a:b:c:d:e\n";
    changes_no_verdict(|board| [lines, board].concat());
    is_called_a_board(&lines.repeat(2));
}

#[test]
fn colons_may_still_divide_the_cells_of_a_board() {
    for (knight, empty) in [
        ("Kn", "."),
        ("x", "o"),
        ("x", ""),
        ("1", "0"),
        ("yes", "no"),
    ] {
        is_called_a_board(&respelled(knight, empty, "ROW", ":"));
    }
}

#[test]
fn a_line_with_names_fares_as_it_does_with_the_emoji() {
    for (text, status) in [
        ("🐴 🐴 🐴 🐴 🐴 🐴 🐴 🐴 🐴\n".into(), 0),
        ("🐴🐴\n".repeat(6), 0),
        ("Checked ..... 🆗\n🆗 ....\n".repeat(6), 0),
        // Two names are two symbols, so these rows are not in one pair.
        ("🐴.🐴..\n.🆗.🆗.\n..🐴🐴.\n🆗..🆗.\n".into(), 0),
        ("k.🐴.k\n".into(), 2),
        ("🐴⬜🆗⬜🐴\n".repeat(5), 2),
        ("🐴...🐴 .🐴.🐴. ..🐴.. .🐴.🐴. 🐴...🐴\n".into(), 2),
    ] {
        let named = text
            .replace('🐴', ":horse:")
            .replace('🆗', ":ok:")
            .replace('⬜', ":white_large_square:");
        run(&[], [VALID, &text].concat()).code(status);
        run(&[], [VALID, &named].concat()).code(status);
    }
}

#[test]
fn a_time_stamp_holds_no_name() {
    for line in ["11:15:11\n", "9:00-11:00 1\n"] {
        changes_no_verdict(|board| board.to_owned() + &line.repeat(6));
    }
}
