//! An SVG picture in the format that a file's name asks for.

use super::fonts;
use crate::error::{Error, Result};
use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use std::io::Write;
use std::path::Path;

/// A PNG is at least as wide as a slide in full HD, unless it would then have too many pixels.
const PNG_WIDTH: f32 = 1920.0;
const MOST_PIXELS: f32 = 4e7;

/// A PNG is drawn in bands of about so many pixels, so that the whole picture is never in memory.
const BAND_PIXELS: u32 = 1 << 21;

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
                png(&tree, scale)
            }
            Still::Pdf => svg2pdf::to_pdf(&tree()?, Default::default(), Default::default())
                .map_err(Error::of_library),
        }
    }
}

/// The width and the height of a picture in pixels.
pub(super) fn size(tree: &Tree, scale: f32) -> [u32; 2] {
    [tree.size().width(), tree.size().height()].map(|side| (side * scale).round().max(1.0) as u32)
}

/// A transparent area of this size.
pub(super) fn blank([width, height]: [u32; 2]) -> Result<Pixmap> {
    Pixmap::new(width, height).ok_or_else(|| Error::of_library("a picture without an area"))
}

fn png(tree: &Tree, scale: f32) -> Result<Vec<u8>> {
    let ([width, height], mut file) = (size(tree, scale), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().map_err(Error::of_library)?;
    let mut rows = writer.stream_writer_with_size(1 << 16).map_err(Error::of_library)?;
    let band_height = (BAND_PIXELS / width).max(1);
    let band = |&top: &u32| -> Result<Vec<u8>> {
        let mut band = blank([width, band_height.min(height - top)])?;
        let place = Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32));
        resvg::render(tree, place, &mut band.as_mut());
        let colours = band.pixels().iter().map(|pixel| pixel.demultiply());
        let bytes = colours.map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
        Ok(Vec::from_iter(bytes).into_flattened())
    };
    for tops in Vec::from_iter((0..height).step_by(band_height as usize)).chunks(2) {
        for band in tops.par_iter().map(band).collect::<Result<Vec<_>>>()? {
            rows.write_all(&band)?;
        }
    }
    rows.finish().map_err(Error::of_library)?;
    writer.finish().map_err(Error::of_library)?;
    Ok(file)
}
