//! An SVG picture in the format that a file's name asks for.

use super::fonts;
use crate::error::{Error, Result};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use std::path::Path;

/// A PNG is at least as wide as a slide in full HD, unless it would then have too many pixels.
const PNG_WIDTH: f32 = 1920.0;
const MOST_PIXELS: f32 = 4e7;

/// The ending of a file's name, in small letters.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A format for a picture that does not move.
#[derive(Clone, Copy)]
pub enum Still {
    Svg,
    Png,
    Pdf,
}

impl Still {
    pub fn of(path: &Path) -> Option<Still> {
        match &ending(path)[..] {
            "svg" => Some(Still::Svg),
            "png" => Some(Still::Png),
            "pdf" => Some(Still::Pdf),
            _ => None,
        }
    }

    pub fn bytes(self, svg: String) -> Result<Vec<u8>> {
        let tree = || -> Result<Tree> {
            let options =
                Options { fontdb: fonts::for_letters(svg.chars())?, ..Options::default() };
            Ok(Tree::from_str(&svg, &options)?)
        };
        match self {
            Still::Svg => Ok(svg.into()),
            Still::Png => {
                let tree = tree()?;
                let (width, height) = (tree.size().width(), tree.size().height());
                let scale = (PNG_WIDTH / width).max(1.0).min((MOST_PIXELS / width / height).sqrt());
                pixels(&tree, scale, Color::TRANSPARENT)?.encode_png().map_err(Error::of_library)
            }
            Still::Pdf => svg2pdf::to_pdf(&tree()?, Default::default(), Default::default())
                .map_err(Error::of_library),
        }
    }
}

pub(super) fn pixels(tree: &Tree, scale: f32, background: Color) -> Result<Pixmap> {
    let [width, height] = [tree.size().width(), tree.size().height()]
        .map(|side| (side * scale).round().max(1.0) as u32);
    let mut pixmap =
        Pixmap::new(width, height).ok_or_else(|| Error::of_library("a picture without an area"))?;
    pixmap.fill(background);
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}
