//! Several SVG pictures as the pages of one PDF.

use super::fonts;
use crate::error::{Error, Result};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref};
use resvg::usvg::{Options, Tree};
use rustc_hash::FxHashMap;

/// What a page calls its picture.
const PICTURE: Name = Name(b"Picture");

/// A PDF with one page for each picture, on which one unit of the picture is one point.
pub fn pdf(pictures: &[String]) -> Result<Vec<u8>> {
    let fontdb = fonts::for_letters(pictures.iter().flat_map(|picture| picture.chars()))?;
    let options = Options { fontdb, ..Options::default() };
    let (mut pdf, mut next, mut pages) = (Pdf::new(), Ref::new(1), Vec::new());
    let [catalogue, all_pages] = [next.bump(), next.bump()];
    for picture in pictures {
        let tree = Tree::from_str(picture, &options)?;
        let (objects, root) =
            svg2pdf::to_chunk(&tree, Default::default()).map_err(Error::of_library)?;
        let mut numbers = FxHashMap::default();
        pdf.extend(&objects.renumber(|old| *numbers.entry(old).or_insert_with(|| next.bump())));

        let ([id, contents], size) = ([next.bump(), next.bump()], tree.size());
        let mut page = pdf.page(id);
        page.parent(all_pages).contents(contents);
        page.media_box(Rect::new(0.0, 0.0, size.width(), size.height()));
        page.resources().x_objects().pair(PICTURE, numbers[&root]);
        page.finish();
        // The picture has been made one unit wide and one unit high.
        let mut content = Content::new();
        content.transform([size.width(), 0.0, 0.0, size.height(), 0.0, 0.0]).x_object(PICTURE);
        pdf.stream(contents, &content.finish());
        pages.push(id);
    }
    pdf.catalog(catalogue).pages(all_pages);
    pdf.pages(all_pages).count(pages.len() as i32).kids(pages);
    Ok(pdf.finish())
}
