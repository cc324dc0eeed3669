//! The drawing as pixels.

use std::collections::HashMap;

use super::colors::{PAPER, WOOD};
use super::figures::{self, Figure};
use super::layout::Layout;
use super::pixmap::Pixmap;
use super::{Diagram, board};

/// More figures than a board can hold at once.
const MOST_SPRITES: usize = 1024;

/// Draws diagrams at one layout. It keeps the empty board and each figure, so a frame is only copying.
#[derive(Debug)]
pub(super) struct Raster {
    layout: Layout,
    board: Pixmap,
    sprites: HashMap<Figure, Pixmap>,
}

impl Raster {
    pub(super) fn new(layout: Layout) -> Self {
        let (left, top) = layout.origin();
        let corner = (-(left as isize), -(top as isize));
        let mut board = Pixmap::new(corner, layout.width, layout.height, WOOD.0);
        board::shapes(layout).iter().for_each(|shape| board.paint(shape, layout));
        Self { layout, board: Pixmap { corner: (0, 0), ..board }, sprites: HashMap::new() }
    }

    pub(super) fn draw(&mut self, diagram: &Diagram) -> Pixmap {
        let mut picture = self.board.clone();
        for (point, figure) in figures::of(diagram) {
            self.stamp(&mut picture, figure, self.layout.center(point));
        }
        picture
    }

    pub(super) fn draw_with_caption(&mut self, diagram: &Diagram) -> Pixmap {
        let (mut picture, (height, shapes)) =
            (self.draw(diagram), diagram.caption.shapes(self.layout));
        let mut band = Pixmap::new((0, 0), picture.width, height, PAPER.0);
        shapes.iter().for_each(|shape| band.paint(shape, self.layout));
        picture.height += height;
        picture.pixels.append(&mut band.pixels);
        picture
    }

    /// Lays a figure on a picture, with its middle at a place.
    pub(super) fn stamp(&mut self, picture: &mut Pixmap, figure: Figure, place: (usize, usize)) {
        if self.sprites.len() > MOST_SPRITES {
            self.sprites.clear();
        }
        let layout = self.layout;
        let sprite = self.sprites.entry(figure).or_insert_with_key(|figure| {
            let reach = layout.pitch * 2 / 3 + 2;
            let corner = (-(reach as isize), -(reach as isize));
            let mut sprite = Pixmap::new(corner, 2 * reach, 2 * reach, [0; 4]);
            figure.shapes(layout.pitch).iter().for_each(|shape| sprite.paint(shape, layout));
            sprite.trimmed()
        });
        picture.stamp(sprite, place);
    }
}
