use embedded_graphics::geometry::{Point, Size};

/// The bits of the factors' fractions.
const FRACTION: u32 = 16;

/// Where a touch controller's raw readings are on the display.
///
/// ```
/// use embedded_graphics::geometry::{Point, Size};
/// use gomoku256_firmware_sim::{Calibration, Rotation};
///
/// let (top_left, bottom_right) = (Point::new(3800, 300), Point::new(250, 3900));
/// let upright = Calibration::from_corners(Size::new(240, 320), top_left, bottom_right).unwrap();
/// assert_eq!(upright.pixel(bottom_right), Point::new(239, 319));
/// assert_eq!(upright.rotated(Rotation::Deg90).pixel(bottom_right), Point::new(319, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Calibration {
    x: Axis,
    y: Axis,
}

/// One coordinate of a pixel, as a linear function of a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Axis {
    per_x: i64,
    per_y: i64,
    offset: i64,
    last: i64,
}

/// How far the picture is turned clockwise on its panel, as display drivers count it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// Upright.
    #[default]
    Deg0,
    /// The picture's top is on the panel's right.
    Deg90,
    /// Upside down.
    Deg180,
    /// The picture's top is on the panel's left.
    Deg270,
}

impl Calibration {
    /// For a controller that reports pixels, as capacitive ones do.
    pub fn for_pixels(size: Size) -> Self {
        let axis = |per_x, per_y, length| Axis { per_x, per_y, offset: 0, last: last(length) };
        Self { x: axis(1 << FRACTION, 0, size.width), y: axis(0, 1 << FRACTION, size.height) }
    }

    /// From the readings at two corners, where the controller's x runs along the display's, either
    /// way. `None` if they share an x or a y.
    pub fn from_corners(size: Size, top_left: Point, bottom_right: Point) -> Option<Self> {
        let (right, bottom) = (last(size.width) as i32, last(size.height) as i32);
        let top_right = Point::new(bottom_right.x, top_left.y);
        let pixels = [Point::zero(), Point::new(right, 0), Point::new(right, bottom)];
        Self::from_points(size, pixels, [top_left, top_right, bottom_right])
    }

    /// From three pixels, far apart, and the reading at each. This takes in any turn, mirror or
    /// skew. `None` if the readings lie on one line.
    pub fn from_points(size: Size, pixels: [Point; 3], readings: [Point; 3]) -> Option<Self> {
        let [(x0, y0), (x1, y1), (x2, y2)] = readings.map(bounded);
        let (x1, y1, x2, y2) = (x1 - x0, y1 - y0, x2 - x0, y2 - y0);
        let determinant = x1 * y2 - x2 * y1;
        let axis = |[p0, p1, p2]: [i64; 3], length| {
            let (p1, p2) = (p1 - p0, p2 - p0);
            let factor = |minor: i64| {
                i32::try_from((minor << FRACTION).checked_div(determinant)?).ok().map(i64::from)
            };
            let (per_x, per_y) = (factor(p1 * y2 - p2 * y1)?, factor(x1 * p2 - x2 * p1)?);
            let offset = (p0 << FRACTION) - per_x * x0 - per_y * y0;
            Some(Axis { per_x, per_y, offset, last: last(length) })
        };
        let pixels = pixels.map(bounded);
        let x = axis(pixels.map(|(x, _)| x), size.width)?;
        Some(Self { x, y: axis(pixels.map(|(_, y)| y), size.height)? })
    }

    /// For the same panel with its picture turned.
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Self {
        let Self { x, y } = self;
        match rotation {
            Rotation::Deg0 => self,
            Rotation::Deg90 => Self { x: y, y: x.mirrored() },
            Rotation::Deg180 => Self { x: x.mirrored(), y: y.mirrored() },
            Rotation::Deg270 => Self { x: y.mirrored(), y: x },
        }
    }

    /// Whether a step of a reading is a step of one pixel, however the picture is turned.
    pub(super) const fn is_for_pixels(&self) -> bool {
        self.x.per_x.abs() + self.x.per_y.abs() == 1 << FRACTION
    }

    /// The pixel of the display that is nearest to a reading.
    pub fn pixel(&self, reading: Point) -> Point {
        let (x, y) = bounded(reading);
        Point::new(self.x.at(x, y), self.y.at(x, y))
    }
}

impl Axis {
    fn at(&self, x: i64, y: i64) -> i32 {
        let exact = self.per_x * x + self.per_y * y + self.offset;
        ((exact + (1 << (FRACTION - 1))) >> FRACTION).clamp(0, self.last) as i32
    }

    const fn mirrored(self) -> Self {
        let offset = (self.last << FRACTION) - self.offset;
        Self { per_x: -self.per_x, per_y: -self.per_y, offset, last: self.last }
    }
}

fn last(length: u32) -> i64 {
    i64::from(length.clamp(1, 1 << 16)) - 1
}

/// No controller has more than 16 bits, and with those nothing overflows.
fn bounded(point: Point) -> (i64, i64) {
    let bound = |value: i32| value.clamp(-(1 << 16), 1 << 16).into();
    (bound(point.x), bound(point.y))
}
