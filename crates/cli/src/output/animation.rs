//! The frames of a scene as a GIF. Each frame holds only the pixels that differ from the one before.

use super::fonts;
use super::picture::{blank, size};
use crate::error::Result;
use hanoi_draw::{Film, Frame, Scene};
use rayon::prelude::*;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use rustc_hash::FxHashMap;

/// A GIF is scaled to this width. A picture with many pegs, which is wider, keeps its size.
const WIDTH: f32 = 960.0;

/// The colours of a GIF. More would hardly be seen, and would make the file larger.
const COLOURS: usize = 63;

/// The place in the palette that stands for a pixel which stays as it is.
const UNCHANGED: u8 = COLOURS as u8;

/// So many frames are drawn at once.
const BATCH: usize = 4;

type Colour = [u8; 4];

struct Palette {
    colours: Vec<Colour>,
    nearest: FxHashMap<Colour, u8>,
}

fn distance(one: &Colour, other: &Colour) -> u32 {
    one.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
}

fn colours(pixmap: &Pixmap) -> &[Colour] {
    pixmap.data().as_chunks().0
}

impl Palette {
    /// The commonest colours of a picture, without any that is nearly the same as a commoner one.
    fn of(pixmap: &Pixmap) -> Palette {
        let mut counts = FxHashMap::<Colour, u32>::default();
        colours(pixmap).iter().for_each(|&colour| *counts.entry(colour).or_default() += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
        let mut colours: Vec<Colour> = Vec::new();
        for (colour, _) in counts {
            if colours.len() < COLOURS && colours.iter().all(|other| distance(&colour, other) > 900)
            {
                colours.push(colour);
            }
        }
        Palette { colours, nearest: FxHashMap::default() }
    }

    fn place(&mut self, colour: Colour) -> u8 {
        let search =
            || (0..self.colours.len()).min_by_key(|&at| distance(&colour, &self.colours[at]));
        *self.nearest.entry(colour).or_insert_with(|| search().unwrap_or(0) as u8)
    }

    /// The frame that turns `before` into `now`: the smallest rectangle that holds all that differs.
    fn change(&mut self, before: Option<&Pixmap>, now: &Pixmap) -> gif::Frame<'static> {
        let (width, new, old) = (now.width() as usize, colours(now), before.map(colours));
        let differs = |at: usize| old.is_none_or(|old| old[at] != new[at]);
        let row_differs = |row: &usize| {
            old.is_none_or(|old| old[row * width..][..width] != new[row * width..][..width])
        };
        let rows: Vec<usize> = (0..now.height() as usize).filter(row_differs).collect();
        let (top, bottom) =
            (rows.first().map_or(0, |&top| top), rows.last().map_or(1, |it| it + 1));
        let (mut left, mut right) = (width - 1, 0);
        for row in rows {
            left = (0..left).find(|column| differs(row * width + column)).unwrap_or(left);
            right = (right..width).rfind(|column| differs(row * width + column)).unwrap_or(right);
        }
        let columns = left.min(right)..right + 1;
        let inside = (top..bottom).flat_map(|row| columns.clone().map(move |it| row * width + it));
        gif::Frame {
            left: columns.start as u16,
            top: top as u16,
            width: columns.len() as u16,
            height: (bottom - top) as u16,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: inside
                .map(|at| if differs(at) { self.place(new[at]) } else { UNCHANGED })
                .collect(),
            ..gif::Frame::default()
        }
    }
}

/// The animation, which plays in a loop on a white background.
pub fn gif(scene: &Scene) -> Result<Vec<u8>> {
    // Every frame has all the disks. The longest also tells of a mistake, if any frame does, and so
    // has every colour.
    let (mut letters, mut longest) = (std::collections::BTreeSet::new(), String::new());
    let Film { backdrop, frames } = scene.film()?;
    letters.extend(backdrop.chars());
    for frame in frames {
        letters.extend(frame.svg.chars().filter(|letter| !letter.is_ascii()));
        longest = std::cmp::max_by_key(longest, frame.svg, String::len);
    }
    let fontdb = fonts::for_letters(letters)?;
    let options = Options { fontdb, ..Options::default() };
    let backdrop = Tree::from_str(&backdrop, &options)?;
    let scale = (WIDTH / backdrop.size().width()).max(1.0);
    let over = |mut under: Pixmap, tree: &Tree| {
        resvg::render(tree, Transform::from_scale(scale, scale), &mut under.as_mut());
        under
    };
    let mut white = blank(size(&backdrop, scale))?;
    white.fill(Color::WHITE);
    let backdrop = over(white, &backdrop);
    let drawn = |svg: &str| -> Result<Pixmap> {
        Ok(over(backdrop.clone(), &Tree::from_str(svg, &options)?))
    };
    let sample = drawn(&longest)?;
    let mut palette = Palette::of(&sample);
    let mut table: Vec<u8> =
        palette.colours.iter().flat_map(|colour| &colour[..3]).copied().collect();
    table.resize(3 * (COLOURS + 1), 0);
    let mut encoder =
        gif::Encoder::new(Vec::new(), sample.width() as u16, sample.height() as u16, &table)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let (mut frames, mut before) = (scene.film()?.frames, None);
    while let batch @ [_, ..] = &frames.by_ref().take(BATCH).collect::<Vec<Frame>>()[..] {
        let pictures: Result<Vec<Pixmap>> =
            batch.par_iter().map(|frame| drawn(&frame.svg)).collect();
        for (frame, now) in batch.iter().zip(pictures?) {
            let delay = (frame.seconds * 100.0).round() as u16;
            encoder.write_frame(&gif::Frame { delay, ..palette.change(before.as_ref(), &now) })?;
            before = Some(now);
        }
    }
    Ok(encoder.into_inner()?)
}
