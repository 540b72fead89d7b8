//! Pictures in the formats that slides take.

use crate::*;
use resvg::tiny_skia::Pixmap;

/// The colour of disk 3.
const GREEN: [u8; 3] = [0x00, 0x9e, 0x73];

/// Draws a file on a machine that has no fonts, as far as its font settings go.
fn drawn(line: &str, name: &str) -> (Ran, Vec<u8>) {
    let folder = Folder::with(&[("fonts.conf", b"<fontconfig><dir>no-fonts</dir></fontconfig>")]);
    let mut command = command(&format!("{line} {name}"));
    let command =
        command.env("FONTCONFIG_FILE", folder.path("fonts.conf")).current_dir(folder.path("."));
    let ran = run(command, r#"{"puzzle":{"start":1},"response":"A->C"}"#);
    (ran, std::fs::read(folder.path(name)).unwrap_or_default())
}

/// The peg under the middle of disk 3, in a picture of four bytes a pixel.
fn peg_of_green(pixels: &[u8], width: usize) -> usize {
    let is_green = |(_, pixel): &(usize, &[u8])| pixel[..3] == GREEN;
    let columns: Vec<usize> =
        pixels.chunks(4).enumerate().filter(is_green).map(|(at, _)| at % width).collect();
    3 * columns.iter().sum::<usize>() / columns.len() / width
}

#[test]
fn every_still_is_drawn_as_png_and_pdf() {
    for line in [
        "draw 3 -o",
        "draw 3 --at 4 -o",
        "draw 3 --steps -o",
        "draw 3 --graph -o",
        "draw 3 --tree -o",
        "grade --plot",
    ] {
        let picture = Pixmap::decode_png(&drawn(line, "picture.PNG").1).unwrap();
        assert!(
            picture.width() >= 1920 && picture.pixels().iter().any(|pixel| pixel.alpha() == 255),
            "{line}"
        );
        let pdf = drawn(line, "picture.pdf").1;
        assert!(
            pdf.starts_with(b"%PDF") && pdf.windows(10).any(|name| name == b"DejaVuSans"),
            "{line}"
        );
    }
}

#[test]
fn a_png_shows_the_position_and_its_caption() {
    for (at, peg) in [(3, 0), (4, 2)] {
        let picture =
            Pixmap::decode_png(&drawn(&format!("draw 3 --at {at} -o"), "at.png").1).unwrap();
        assert_eq!(peg_of_green(picture.data(), picture.width() as usize), peg);
        let caption = &picture.pixels()[picture.pixels().len() * 88 / 100..];
        assert!(caption.iter().filter(|pixel| pixel.alpha() == 255).count() > 1000);
    }
}

#[test]
fn a_gif_plays_from_the_start_to_the_goal_and_six_disks_are_under_a_megabyte() {
    let bytes = drawn("draw 6 -o", "moves.gif").1;
    assert!(bytes.len() < 1_000_000, "{}", bytes.len());
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut pegs) = (vec![0; 4 * width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "browsers slow a faster frame down");
        for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let [across, left, top] = [frame.width, frame.left, frame.top].map(usize::from);
            screen[4 * ((top + at / across) * width + left + at % across)..][..4]
                .copy_from_slice(pixel);
        }
        pegs.push(peg_of_green(&screen, width));
    }
    assert_eq!((pegs[0], pegs[pegs.len() - 1], decoder.repeat()), (0, 2, gif::Repeat::Infinite));
}

#[test]
fn a_character_that_no_font_has_is_refused_and_nothing_is_written() {
    let mut lines = vec![("draw 2 --peg-names \u{10fffd},b,c -o", "no font on this machine has")];
    if cfg!(target_os = "linux") {
        lines.push(("draw 2 --lang zh -o", "请安装中文字体"));
    }
    for (line, cause) in lines {
        for name in ["a.png", "a.pdf", "a.gif"] {
            let (ran, bytes) = drawn(line, name);
            refused(&ran, cause);
            assert!(bytes.is_empty());
        }
        assert_eq!(drawn(line, "a.svg").0.code, 0);
    }
}

#[test]
fn a_format_that_does_not_suit_the_picture_is_refused() {
    refused(&drawn("draw 3 --tree -o", "a.gif").0, "end the file's name with .svg, .png or .pdf");
    refused(&drawn("draw 3 --steps -o", "a.dot").0, "only with --graph");
    refused(&drawn("draw 3 --depth 2 -o", "a.svg").0, "--tree");
    refused(&drawn("draw 12 --tree --depth 9 -o", "a.svg").0, "smaller --depth");
    refused(&drawn("draw 9 --pegs 4 --graph -o", "a.graphml").0, "200,000 positions");
}

#[test]
fn a_picture_that_cannot_fit_is_refused_before_a_long_search() {
    // The search would fail for lack of memory, so these messages show that it has not got far.
    for (options, cause) in [
        ("--graph -o a.svg", "drawn for three pegs"),
        ("-o a.dot", "200,000 positions"),
        ("-o a.gif", "too many moves for this picture: the limit is 1,023"),
    ] {
        let line = format!("draw 30 --pegs 4 --rules adjacent --memory 20MiB {options}");
        refused(&Folder::with(&[]).hanoi(&line), cause);
    }
}

#[test]
fn tasks_are_a_worksheet_in_a_pdf_and_lines_in_any_other_file() {
    let (ran, pdf) = drawn("tasks --count 5 -o", "sheet.pdf");
    // Four puzzles fit on the first page, and the key has one of its own.
    assert!(ran.code == 0 && pdf.windows(8).any(|text| text == b"/Count 3"), "{ran:?}");
    assert_eq!(drawn("tasks -o", "set.jsonl").1, hanoi("tasks").out.as_bytes());
    refused(&drawn("tasks --disks 9 -o", "a.pdf").0, "too large for a worksheet");
    refused(&drawn("tasks -o", "a.HTML").0, "cannot be written as .html");
    refused(
        &drawn("tasks --requests openai --model m -o", "a.pdf").0,
        "does not go with --requests",
    );
}
