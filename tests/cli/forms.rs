//! Input as people save and paste it.

use crate::helpers::*;

#[test]
fn lines_end_in_any_way() {
    changes_no_verdict(|board| board.replace('\n', "\r\n"));
    changes_no_verdict(|board| board.replace('\n', "\r"));
    changes_no_verdict(|board| board.replacen('\n', "\r", 2).replacen('\n', "\r\n", 1));
    changes_no_verdict(|board| board.trim_end().to_owned());
}

#[test]
fn blank_lines_go_anywhere() {
    changes_no_verdict(double_spaced);
    changes_no_verdict(|board| format!("\n \n{board}\t\n\n"));
    changes_no_verdict(|board| format!("{}\n{}", &board[..12], &board[12..]));
}

#[test]
fn blanks_go_before_after_and_between_squares() {
    for blank in [" ", "\t", "\u{a0}", "\u{2003}", "\u{3000}"] {
        changes_no_verdict(|board| board.replace("", blank));
    }
}

#[test]
fn invisible_characters_are_blanks() {
    for invisible in [
        "\u{200b}",
        "\u{200d}",
        "\u{2060}",
        "\u{200e}",
        "\u{202c}",
        "\x1a",
        "\u{ad}",
        "\u{fe0e}",
        "\u{3164}",
        "\u{206f}",
        "\u{1d173}",
        "\u{e0fff}",
    ] {
        changes_no_verdict(|board| board.replace("", invisible));
    }
}

#[test]
fn capitals_and_ellipses_are_squares() {
    changes_no_verdict(str::to_uppercase);
    changes_no_verdict(|board| board.replace("...", "…"));
}

#[test]
fn a_byte_order_mark_selects_the_encoding() {
    changes_no_verdict(|board| format!("\u{feff}{board}"));
    changes_no_verdict(|board| utf16(&board.replace('\n', "\r\n"), u16::to_le_bytes));
    changes_no_verdict(|board| utf16(&format!("horses 🐴\n{board}"), u16::to_be_bytes));
}

#[test]
fn a_board_fits_on_one_line() {
    changes_no_verdict(flattened);
    changes_no_verdict(|board| flattened(board).replace("...", "…").replace(' ', " \t"));
}

#[test]
fn a_line_may_fill_4096_bytes() {
    let padded = with_row(1, &format!("{:4096}", "....."));
    run(&[], format!("\u{feff}{padded}")).prints("valid\n");
    run(&[], padded.replace('\n', "\r\n")).prints("valid\n");
}
