//! Every option of a preset, declared once. The reader, the schema, the reference and the editor follow from it.

use std::sync::Arc;

pub use super::color::{Color, Paint};
pub use super::css::Background;
use super::declare::options;
pub use super::declare::{Group, Opt};
pub use super::values::{Colors, Kind, Line, Name, Pair, Range, SHARE, Stops, Value};
use super::values::{OptionType, choice};

choice!(Blend { Srgb = "srgb", Linear = "linear", Oklab = "oklab" });
choice!(Hash { Portable = "portable", Classic = "classic" });
choice!(Ink { Auto = "auto", Light = "light", Dark = "dark" });
choice!(GrainMode { Stipple = "stipple", Film = "film" });
choice!(TintMode { Add = "add", Crest = "crest" });
choice!(Suits { Word = "word", Surface = "surface", Both = "both" });
choice!(MaskShape { Linear = "linear", Radial = "radial", Edge = "edge" });
choice!(Mode {
    Normal = "normal",
    Multiply = "multiply",
    Screen = "screen",
    Overlay = "overlay",
    Darken = "darken",
    Lighten = "lighten",
    ColorDodge = "color-dodge",
    ColorBurn = "color-burn",
    HardLight = "hard-light",
    SoftLight = "soft-light",
    Difference = "difference",
    Exclusion = "exclusion",
    PlusLighter = "plus-lighter",
});
choice!(Field {
    Warp = "warp",
    Brushed = "brushed",
    Cells = "cells",
    Caustics = "caustics",
    Silk = "silk",
    Dunes = "dunes",
    Mesh = "mesh",
    Contour = "contour",
    Foil = "foil",
    Dots = "dots",
    Shader = "shader",
});

options! {
    plain {
        /// A line about the material, for `badgekit list` and generated comments. Not inherited.
        description: Option<Line> = None;
        /// What it is best for, for `badgekit list`: a chip under a word, a large surface, or both. Not inherited.
        suits: Option<Suits> = None;
        /// Its author and licence, kept as a comment in every shader that is written.
        credit: Option<Line> = None;
        /// The colours, from the low end of the field to the high end. They may be translucent.
        palette: Option<Colors<Paint, 2, 8>> = None;
        /// Where the colours lie in 0..1: one position a colour, or one `[from, to]` a blend. Evenly spaced unless given.
        stops: Option<Stops> = None;
        /// Ease each blend in and out. `false` blends in a straight line.
        ease: bool = true;
        /// The colour space that the palette is blended in.
        blend: Blend = Blend::Srgb;
        /// The kind of pattern under the colours. `shader` is the brightness of the pasted shader.
        field: Field = Field::Warp;
        /// The part of the raw field that is spread over the palette. Narrower gives more contrast. Each kind of field has its own default.
        stretch: Option<Range> = None;
        /// Forms per chip height, across and up. Larger numbers give smaller forms.
        scale: Pair = Pair([1.0, 1.6]), 0.01 => 100.0;
        /// How far apart two badges of this preset lie in the field.
        spread: Pair = Pair([1.0, 1.0]), 0.0 => 10.0;
        /// Turn the finished picture grey.
        mono: bool = false;
        /// Add one level of fixed noise, which hides banding in slow gradients.
        dither: bool = false;
        /// How a layer blends with what lies under it, as in CSS's `mix-blend-mode`.
        mode: Mode = Mode::Normal;
        /// How much of it shows, with its own layers.
        opacity: f32 = 1.0, 0.0 => 1.0;
        /// `portable` draws the same picture in every browser. `classic` is the well-known sine hash, which does not.
        hash: Hash = Hash::Portable;
        /// The CSS background shown before the first frame and without WebGL. Unless given, it comes from the palette, or with layers, a mask or your own GLSL from the picture.
        fallback: Option<Background> = None;
        /// The colour of the word. `auto` is dark on a light material, and white on any other.
        ink: Ink = Ink::Auto;
        /// The strength of the word's shadow. Unless given, it is the least that keeps the word readable.
        shadow: Option<f32> = None, 0.0 => 1.0;
    }

    /// How far the field is bent. A number sets `strength`.
    warp: Warp, on = true, shorthand = strength {
        /// 0 leaves the pattern straight; 2 draws noise out into filaments.
        strength: f32 = 2.0, 0.0 => 10.0;
    }

    /// Motion. A number multiplies all the inherited motion.
    speed: Speed, on = true, shorthand = rate {
        /// Multiplies the clock of every stage, hook and layer.
        rate: f32 = 1.0, -20.0 => 20.0;
        /// How fast the forms change shape.
        churn: f32 = 2.4, -50.0 => 50.0;
        /// How fast the field slides left and down, in forms a second.
        drift: Pair = Pair([0.14, 0.0]), -5.0 => 5.0;
    }

    /// Fixed grain, one speck a device pixel. A number sets `amount`.
    grain: Grain, on = false, shorthand = amount {
        /// Strength. 0.1 to 0.25 reads well.
        amount: f32 = 0.18, 0.0 => 1.0;
        /// `stipple` roughens the field before it is coloured; `film` lies on the finished picture.
        mode: GrainMode = GrainMode::Stipple;
    }

    /// A second colour that follows slow veins in the field.
    tint: Tint, on = false {
        /// The palette's last colour unless given.
        color: Option<Color> = None;
        /// Strength.
        amount: f32 = 0.45, 0.0 => 2.0;
        /// The vein values over which the tint fades in.
        range: Range = Range([0.5, 0.8]);
        /// `add` adds the colour as light; `crest` puts it in place of the palette's last colour, so it needs a `color` of its own.
        mode: TintMode = TintMode::Add;
    }

    /// A rolling hill across the lower part of the chip.
    hill: Hill, on = false {
        /// Its shaded and its lit colour. Dark shades of the palette unless given.
        colors: Option<Colors<Color, 2, 2>> = None;
        /// The mean height of the ridge, as a share of the chip's.
        height: f32 = 0.4, 0.0 => 1.0;
        /// How far the ridge rises and falls.
        swell: f32 = 0.16, 0.0 => 1.0;
        /// How often it does so, in radians per chip height.
        frequency: f32 = 1.3, 0.0 => 20.0;
        /// Shifts the ridge sideways, in radians.
        phase: f32 = 0.9, -10.0 => 10.0;
        /// The height of the bumps on the ridge.
        roughness: f32 = 0.12, 0.0 => 1.0;
        /// Bumps per chip height.
        bumps: f32 = 1.4, 0.0 => 20.0;
        /// How fast the bumps change.
        churn: f32 = 0.05, -5.0 => 5.0;
        /// Half the width of the ridge's blurred edge.
        softness: f32 = 0.03, 0.001 => 0.5;
        /// Patches of shade per chip height, across and up.
        scale: Pair = Pair([1.2, 2.2]), 0.01 => 100.0;
        /// How fast the shade slides.
        drift: f32 = 0.02, -5.0 => 5.0;
        /// The shade values over which its two colours blend.
        range: Range = Range([0.3, 0.62]);
    }

    /// Light on the surface: a moving highlight, a woven rib and a sweeping band.
    sheen: Sheen, on = false {
        /// The colour of the light.
        color: Color = Color::WHITE;
        /// The strength of the highlight.
        specular: f32 = 0.35, 0.0 => 2.0;
        /// Higher gives a smaller, harder highlight.
        exponent: f32 = 12.0, 1.0 => 200.0;
        /// The depth of the folds that catch the highlight, across and up.
        relief: Pair = Pair([0.35, 0.595]), 0.0 => 5.0;
        /// How fast the light circles, in radians a second.
        orbit: f32 = 0.8, -20.0 => 20.0;
        /// The height of that circle, against its width.
        tilt: f32 = 0.6, 0.0 => 2.0;
        /// How far the light stands from the surface.
        elevation: f32 = 1.1, 0.1 => 10.0;
        /// Steady light on the high parts of the field.
        glow: f32 = 0.05, 0.0 => 1.0;
        /// The depth of the woven rib. 0 removes it.
        rib: f32 = 0.07, 0.0 => 1.0;
        /// Device pixels from rib to rib. Under 4 it beats against the pixel grid.
        pitch: f32 = 4.0, 1.0 => 64.0;
        /// The slope of the rib. 0 is upright.
        lean: f32 = 0.42, -10.0 => 10.0;
        /// How much the rib breaks up the light.
        weave: f32 = 0.4, 0.0 => 1.0;
        /// The strength of the band that sweeps across.
        sweep: f32 = 0.45, 0.0 => 2.0;
        /// The band's speed, in chip heights a second.
        speed: f32 = 0.9, -20.0 => 20.0;
        /// The slope of the band. 0 is upright.
        slant: f32 = 0.6, -2.0 => 2.0;
        /// Higher gives a narrower band.
        sharpness: f32 = 6.0, 1.0 => 200.0;
        /// How far the band travels out of sight, in chip heights.
        gap: f32 = 3.0, 0.0 => 50.0;
    }

    /// A four-point star that opens briefly, somewhere new each time.
    glint: Glint, on = false {
        /// The palette's last colour unless given.
        color: Option<Color> = None;
        /// Brightness.
        strength: f32 = 1.4, 0.0 => 5.0;
        /// Glints a second.
        rate: f32 = 0.11, 0.0 => 10.0;
        /// When in its cycle it is fully open, and when it has closed.
        timing: Range = Range([0.05, 0.16]);
        /// Its height, as a share of the chip's.
        height: f32 = 0.52, 0.0 => 1.0;
        /// The share of the chip's width that it may appear in.
        wander: f32 = 0.5, 0.0 => 1.0;
        /// How fast its arms fade, across and up. Higher is shorter.
        arms: Pair = Pair([5.0, 9.0]), 0.5 => 100.0;
        /// Higher gives thinner arms.
        thinness: f32 = 70.0, 1.0 => 500.0;
        /// Higher gives a smaller core.
        core: f32 = 22.0, 1.0 => 500.0;
    }

    /// The material answers the pointer and keyboard focus.
    hover: Hover, on = false {
        /// Multiplies its clock meanwhile.
        speed: f32 = 2.0, 0.0 => 10.0;
        /// The strength of the light under the pointer.
        light: f32 = 0.3, 0.0 => 1.0;
    }

    /// Where it shows, with its own layers. A word sets `shape`.
    mask: Mask, on = false, shorthand = shape {
        /// `linear` shows it towards one side, `radial` round the middle, and `edge` along the sides.
        shape: MaskShape = MaskShape::Linear;
        /// The side that `linear` shows, in degrees as in CSS: 0 is the top, and 90 the right.
        angle: f32 = 90.0, -360.0 => 360.0;
        /// Where it fades: in along the angle, out from the middle, or out from the sides.
        range: Range = Range([0.0, 1.0]);
        /// A texture whose alpha takes the place of the shape.
        texture: Option<Name> = None;
        /// Show what it would hide.
        invert: bool = false;
    }
}

/// The options whose defaults follow from others.
impl Options {
    /// Empty where a `body` hook stands in for a palette.
    pub fn colors(&self) -> &[Paint] {
        self.palette.as_ref().map_or(&[], |palette| &palette.0)
    }

    pub fn has_translucent_palette(&self) -> bool {
        self.colors().iter().any(|paint| paint.alpha < 1.0)
    }

    /// The value of an option that a uniform can hold.
    pub(crate) fn numbers(&self, option: &Opt) -> Vec<f32> {
        (option.numbers)(self).unwrap_or_else(|| match option.kind {
            Kind::Range => self.field_stretch().0.into(),
            _ => self.last_color().0.into(),
        })
    }

    /// An option's value, or where it has none, what stands in for it.
    pub fn effective(&self, option: &Opt) -> Value {
        let given = (option.value)(self);
        match option.kind {
            _ if given != Value::Unset || self.palette.is_none() => given,
            Kind::Stops => Stops(self.blends()).value(),
            Kind::Range => self.field_stretch().value(),
            Kind::Color => self.last_color().value(),
            Kind::Colors(..) => Value::List(self.hill_colors().iter().map(Color::value).collect()),
            _ => given,
        }
    }

    fn last_color(&self) -> Color {
        self.colors().last().map_or(Color::WHITE, |last| last.color)
    }

    pub fn blends(&self) -> Arc<[Range]> {
        let count = self.colors().len().saturating_sub(1);
        let at = |stop: usize| (stop as f32 / count as f32 * 1000.0).round() / 1000.0;
        let even = || (0..count).map(|blend| Range([at(blend), at(blend + 1)])).collect();
        self.stops.as_ref().map_or_else(even, |stops| Arc::clone(&stops.0))
    }

    pub fn field_stretch(&self) -> Range {
        self.stretch.unwrap_or(Range(match self.field {
            Field::Warp => [0.24, 0.64],
            Field::Brushed => [0.1, 0.85],
            Field::Cells => [0.0, 0.6],
            Field::Caustics => [0.1, 1.0],
            Field::Mesh => [0.1, 0.9],
            Field::Silk | Field::Dunes | Field::Contour | Field::Foil | Field::Dots | Field::Shader => [0.0, 1.0],
        }))
    }

    pub fn hill_colors(&self) -> [Color; 2] {
        let shade =
            |index: usize, share: f32| Color::rounded(self.colors()[index].color.0.map(|channel| channel * share));
        self.hill.colors.as_ref().map_or_else(|| [shade(0, 0.4), shade(1, 0.6)], |own| [own.0[0], own.0[1]])
    }
}
