use gomoku256_core::{Point, Size};

use super::Rect;

/// Where a board's points are on the screen: a square cell for each.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Grid {
    /// All the cells.
    pub area: Rect,
    /// A cell's side, in pixels.
    pub pitch: i32,
    /// The board's size.
    pub size: Size,
}

impl Grid {
    /// The largest grid that fits in the middle of `room`.
    pub fn within(room: Rect, size: Size) -> Self {
        let pitch = (room.width.min(room.height) as u32 / u32::from(size.get())) as i32;
        let side = pitch * i32::from(size.get());
        Self { area: room.centered(side, side), pitch, size }
    }

    /// A point's cell.
    pub fn cell(&self, point: Point) -> Rect {
        let x = self.area.x + i32::from(point.column()) * self.pitch;
        let y = self.area.bottom() - (i32::from(point.row()) + 1) * self.pitch;
        Rect::new(x, y, self.pitch, self.pitch)
    }

    /// The point whose cell holds a pixel.
    pub fn point_at(&self, x: i32, y: i32) -> Option<Point> {
        self.area.contains(x, y).then(|| self.nearest(x, y))
    }

    /// From the first line to the last.
    pub fn ruled_area(&self) -> Rect {
        let (inset, side) = ((self.pitch - 1) / 2, self.area.width - self.pitch + 1);
        Rect::new(self.area.x + inset, self.area.y + inset, side, side)
    }

    /// Whether a board has a dot on this point.
    pub fn is_star(&self, point: Point) -> bool {
        let (side, inset) = (self.size.get(), if self.size.get() < 12 { 2 } else { 3 });
        let on_star_line = |at| at == inset || at == side - 1 - inset;
        (side >= 9 && on_star_line(point.column()) && on_star_line(point.row()))
            || (side % 2 == 1 && point == self.size.center())
    }

    /// Visits the points whose cells meet `area`.
    #[inline(never)]
    pub fn for_each_point(&self, area: Rect, visit: &mut dyn FnMut(Point)) {
        let area = area.intersection(self.area);
        if area.is_empty() {
            return;
        }
        let first = self.nearest(area.x, area.bottom() - 1);
        let last = self.nearest(area.right() - 1, area.y);
        let mut next = first.index();
        loop {
            let point = Point::from_index(next);
            visit(point);
            if point == last {
                return;
            }
            let is_at_the_end = point.column() == last.column();
            next = if is_at_the_end { (point.row() + 1) * 16 + first.column() } else { next + 1 };
        }
    }

    #[inline(never)]
    fn nearest(&self, x: i32, y: i32) -> Point {
        let steps = |distance: i32| (distance as u32 / self.pitch.max(1) as u32) as u8;
        Point::from_index(steps(self.area.bottom() - 1 - y) * 16 + steps(x - self.area.x))
    }
}
