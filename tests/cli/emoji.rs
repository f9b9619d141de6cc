//! Emoji that a chat tool has copied as their names.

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
