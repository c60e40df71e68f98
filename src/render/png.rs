//! A figure as PNG. The font comes with the program, so it looks the same on every machine.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

use super::{Language, svg};
use crate::document::Figure;

/// Dots for each unit of a figure: enough for print.
const SCALE: u16 = 3;

/// `None` for a figure with no area.
pub(crate) fn png(figure: &Figure, language: Language) -> Option<Vec<u8>> {
    let font = FontdbResolver::new(|| {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        fonts.set_sans_serif_family("DejaVu Sans");
        fonts
    });
    let resolvers = Resolvers {
        font: &font,
        ..Resolvers::default()
    };
    let source = svg(figure, language);
    let tree = Tree::from_data(source.as_bytes(), &Options::default(), &resolvers).ok()?;
    let size = tree.size().to_int_size().scale_by(SCALE.into())?;
    let mut dots = Pixmap::new(size.width(), size.height())?;
    dots.fill(Color::WHITE);
    let scale = Transform::from_scale(SCALE.into(), SCALE.into());
    resvg::render(&tree, scale, &mut dots.as_mut());
    dots.encode_png().ok()
}
