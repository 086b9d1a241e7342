//! The word's ink, and the shadow that keeps it readable. `open_palette` makes the same choice in CSS.

use super::survey::Survey;
use crate::spec::options::{Color, Ink};

/// WCAG's ratio for small text.
pub const CONTRAST: f32 = 4.5;

/// The least opacity of a shadow. It parts the word from a star or a line that crosses it.
pub(super) const FAINT: f32 = 0.08;
/// Dark ink takes a material that is this light on the whole, and must need this much less of a shadow than white.
pub(super) const LIGHT: f32 = 0.55;
pub(super) const DARK_MUST_SAVE: f32 = 0.15;

#[derive(Clone, Copy)]
pub(super) struct Demand {
    /// The lightness of the ink's shadow.
    pub shadow: f32,
    /// That of the ground on which the ink just holds [`CONTRAST`].
    pub ground: f32,
    /// How far an opaque shadow takes the median pixel within 1 CSS px of the glyphs towards its own colour.
    /// It lies just under the least figure on screenshots of three fonts at 11 to 15 px, at 1x and 2x.
    pub coverage: f32,
}

pub(super) const WHITE_INK: Demand = Demand { shadow: 0.12, ground: 0.46, coverage: 0.69 };
pub(super) const DARK_INK: Demand = Demand { shadow: 0.93, ground: 0.51, coverage: 0.64 };
const DARK_INK_LIGHTNESS: f32 = 0.08;

impl Demand {
    /// Of the faintest shadow that will do.
    fn opacity_over(self, lightness: f32) -> f32 {
        let [short, reach] = [self.ground - lightness, self.shadow - lightness];
        let falls_short = (self.shadow - self.ground) * short > 0.0;
        if falls_short { (short / reach / self.coverage).clamp(FAINT, 1.0) } else { FAINT }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word {
    pub ink: Color,
    pub shadow: Color,
    /// The shadow's.
    pub opacity: f32,
}

impl Word {
    /// The ink that suits a material as it usually is.
    pub(super) fn ink_for(survey: Survey) -> Ink {
        let [white, dark] = [Ink::Light, Ink::Dark].map(|ink| Self::on(survey, ink).opacity);
        if survey.mean.lightness() > LIGHT && dark < white - DARK_MUST_SAVE { Ink::Dark } else { Ink::Light }
    }

    pub(super) fn on(survey: Survey, ink: Ink) -> Self {
        if ink == Ink::Dark {
            let shadow = Color(shade(survey.mean, 1.0, 1.0).0.map(|channel| 0.9 + 0.1 * channel));
            let ink = shade(survey.mean, DARK_INK_LIGHTNESS, 0.2);
            return Self { ink, shadow, opacity: DARK_INK.opacity_over(survey.darkest) };
        }
        let opacity = WHITE_INK.opacity_over(survey.lightest.min(1.0));
        Self { ink: Color::WHITE, shadow: shade(survey.mean, WHITE_INK.shadow, 0.3), opacity }
    }

    /// `strength` is the option `shadow`: 1 is what white needs on white.
    pub(super) fn opacity_of(strength: f32) -> f32 {
        FAINT + strength * (WHITE_INK.opacity_over(1.0) - FAINT)
    }

    /// A value for `text-shadow`.
    pub fn text_shadow(self) -> String {
        layers(&format!("{}{:02x}", self.shadow.hex(), (self.opacity * 255.0).ceil() as u8))
    }

    /// The contrast of the ink over `ground`, with the shadow between them.
    pub fn contrast_on(self, ground: Color) -> f32 {
        let share = self.opacity * if self.ink == Color::WHITE { WHITE_INK.coverage } else { DARK_INK.coverage };
        let shaded = Color([0, 1, 2].map(|at| ground.shown().0[at] * (1.0 - share) + self.shadow.0[at] * share));
        let [ink, shaded] = [self.ink, shaded].map(|color| color.luminance() + 0.05);
        ink.max(shaded) / ink.min(shaded)
    }
}

/// Each layer's offset right and down, and its blur, in CSS pixels. Offset copies keep a shadow close to the glyphs, at
/// 1x as at 2x. Further out it would only smudge the material.
pub const SHADOW_LAYERS: [[i8; 3]; 5] = [[0, 1, 2], [0, -1, 2], [1, 0, 2], [-1, 0, 2], [0, 1, 3]];

pub(super) fn layers(color: &str) -> String {
    let length = |pixels: i8| if pixels == 0 { "0".into() } else { format!("{pixels}px") };
    SHADOW_LAYERS.map(|layer| format!("{} {color}", layer.map(length).join(" "))).join(", ")
}

/// The hue of `color`, made purer, at no more than `lightness` and with no channel above `peak`.
fn shade(color: Color, lightness: f32, peak: f32) -> Color {
    let most = color.0.into_iter().fold(0.01, f32::max);
    let hue = Color(color.0.map(|channel| (channel / most).powi(3)));
    let scale = peak.min(lightness / hue.lightness().max(0.01));
    Color(hue.0.map(|channel| channel * scale))
}
