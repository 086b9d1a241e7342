//! The word's shadow, and the contrast that it gives.

use crate::spec::options::Color;

/// WCAG's ratio for small text.
pub const CONTRAST: f32 = 4.5;

/// For each strength from 1, how much it darkens the median pixel within 1 CSS px of the glyphs.
/// These lie just under the least figures on screenshots of three fonts at 11 to 15 px, at 1x and 2x.
const COVERAGE: [f32; 11] = [0.04, 0.10, 0.16, 0.21, 0.26, 0.31, 0.36, 0.41, 0.46, 0.50, 0.54];

/// A soft dark halo, at one of eleven strengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WordShadow(usize);

impl WordShadow {
    /// A value for `text-shadow`. Offset copies spread it as evenly at 1x as at 2x.
    pub fn css(self) -> String {
        let layers = ["0 1px 3px", "0 -1px 3px", "1px 0 3px", "-1px 0 3px", "0 0 2px"];
        layers.map(|layer| format!("{layer} #000{:x}", self.0 + 1)).join(", ")
    }

    /// The contrast of white text over `color` with this shadow between them.
    pub fn contrast_on(self, color: Color) -> f32 {
        1.05 / (Color(color.0.map(|channel| channel.min(1.0) * (1.0 - COVERAGE[self.0]))).luminance() + 0.05)
    }

    /// `strength` is in 0..1.
    pub(super) fn of_strength(strength: f32) -> Self {
        Self((strength * (COVERAGE.len() - 1) as f32).round() as usize)
    }

    /// The lightest from here on that keeps white text readable over `color`.
    pub(super) fn or_heavier_over(self, color: Color) -> Self {
        let mut heavier = (self.0..COVERAGE.len()).map(Self);
        heavier.find(|shadow| shadow.contrast_on(color) >= CONTRAST).unwrap_or(Self::of_strength(1.0))
    }
}
