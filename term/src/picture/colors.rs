//! The drawing's colours.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rgba(pub(super) [u8; 4]);

impl Rgba {
    pub(super) const fn opaque(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub(super) const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// The colour that lies a share of the way to another.
    #[inline]
    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }
}

pub(super) const WOOD: Rgba = Rgba::opaque(0xe0b266);
pub(super) const GRAIN: Rgba = Rgba::opaque(0xa8702a);
pub(super) const PALE: Rgba = Rgba::opaque(0xfaeac4);
/// Behind a caption.
pub(super) const PAPER: Rgba = Rgba::opaque(0xfcf6e8);
/// Lines, labels and shadows.
pub(super) const INK: Rgba = Rgba::opaque(0x402a10);
pub(super) const BLACK: Rgba = Rgba::opaque(0x0a0a0a);
pub(super) const WHITE: Rgba = Rgba::opaque(0xffffff);

pub(super) const BLUE: Rgba = Rgba::opaque(0x1458d8);
pub(super) const RED: Rgba = Rgba::opaque(0xcc1f1a);
pub(super) const ORANGE: Rgba = Rgba::opaque(0xf2602a);
pub(super) const GREEN: Rgba = Rgba::opaque(0x16b34e);
pub(super) const TEAL: Rgba = Rgba::opaque(0x08705f);
pub(super) const PINK: Rgba = Rgba::opaque(0xe8337c);
pub(super) const VIOLET: Rgba = Rgba::opaque(0x8257e6);
pub(super) const YELLOW: Rgba = Rgba::opaque(0xffd83d);
