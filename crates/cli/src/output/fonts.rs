//! The fonts of a picture. A Latin one is built in, and the system is asked only for what it lacks.

use crate::error::Result;
use crate::words::Complaint;
use resvg::usvg::fontdb::{Database, FaceInfo, ID, Source, Style, Weight};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Fonts whose Chinese characters have the simplified forms. Any other is a last resort.
const PREFERRED: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];

/// Takes from `wanted` the characters that a face has, and says whether there were any.
fn covers(fonts: &Database, face: ID, wanted: &mut BTreeSet<char>) -> bool {
    let before = wanted.len();
    fonts.with_face_data(face, |data, index| {
        let face = ttf_parser::Face::parse(data, index).ok()?;
        wanted.retain(|&letter| face.glyph_index(letter).is_none());
        Some(())
    });
    wanted.len() < before
}

/// Fonts for all these characters. Fails if there is none for some character, which would
/// be drawn as an empty box.
pub fn for_letters(letters: impl IntoIterator<Item = char>) -> Result<Arc<Database>> {
    let mut wanted: BTreeSet<char> =
        letters.into_iter().filter(|letter| !letter.is_ascii()).collect();
    let mut fonts = Database::new();
    let [regular, _] = [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|data| fonts.load_font_source(Source::Binary(Arc::new(data)))[0]);
    fonts.set_sans_serif_family("DejaVu Sans");
    covers(&fonts, regular, &mut wanted);
    let mut system = Database::new();
    if !wanted.is_empty() {
        system.load_system_fonts();
    }
    let rank = |face: &&FaceInfo| {
        let place =
            PREFERRED.iter().position(|name| face.families.iter().any(|family| family.0 == *name));
        (place.unwrap_or(usize::MAX), face.weight.0.abs_diff(Weight::NORMAL.0))
    };
    let mut faces: Vec<&FaceInfo> =
        system.faces().filter(|face| face.style == Style::Normal).collect();
    faces.sort_by_key(rank);
    for face in faces {
        if !wanted.is_empty() && covers(&system, face.id, &mut wanted) {
            // A face that stayed in its file would be opened again for every character.
            let data = system.with_face_data(face.id, |data, _| data.to_vec()).unwrap_or_default();
            fonts.push_face_info(FaceInfo {
                source: Source::Binary(Arc::new(data)),
                ..face.clone()
            });
        }
    }
    match wanted.last() {
        Some(letter) => Err(Complaint::NoFont { letter: letter.to_string() }.into()),
        None => Ok(fonts.into()),
    }
}
