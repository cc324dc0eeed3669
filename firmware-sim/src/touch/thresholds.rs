/// What a [`Touchpad`](super::Touchpad) believes of its panel. Start from one of the two constants,
/// and change what your panel needs.
///
/// ```
/// use gomoku256_firmware_sim::Thresholds;
///
/// let mut worn_panel = Thresholds::RESISTIVE;
/// worn_panel.least_pressure = 600;
/// worn_panel.gap_ms = 250;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Thresholds {
    /// A reading at a lower pressure is no touch. The unit is the port's own.
    pub least_pressure: u16,
    /// The readings of this long after contact is made are ignored.
    pub landing_ms: u16,
    /// So are those of this long before it is lost. A drag is followed this much later. At most 120.
    pub leaving_ms: u16,
    /// With no contact for this long, the finger seems to have lifted.
    pub lift_ms: u16,
    /// Contact that comes back within this time is the same touch, and no second tap.
    pub gap_ms: u16,
    /// Whether the panel loses a steady finger. If so, a stone is played only once
    /// [`gap_ms`](Self::gap_ms) has passed, and otherwise after [`lift_ms`](Self::lift_ms).
    pub drops_out: bool,
    /// A finger that has not left its place by more than this many pixels is only trembling.
    pub slop: u16,
}

impl Thresholds {
    /// For a resistive panel. The pressure suits an XPT2046's `z1 + 4095 - z2`.
    pub const RESISTIVE: Self = Self {
        least_pressure: 400,
        landing_ms: 24,
        leaving_ms: 28,
        lift_ms: 24,
        gap_ms: 160,
        drops_out: true,
        slop: 6,
    };

    /// For a capacitive panel, whose controller has filtered the readings already.
    pub const CAPACITIVE: Self = Self {
        least_pressure: 0,
        landing_ms: 4,
        leaving_ms: 0,
        drops_out: false,
        ..Self::RESISTIVE
    };
}
