//! Every option of a preset. The reader, the stages, the JSON Schema and the reference page all work from these tables.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Value::{self, Choice, Flag, Number, Pair, Unset};

/// What an option accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A number between two bounds.
    Number(f32, f32),
    /// `[x, y]` between two bounds, or one number for both.
    Pair(f32, f32),
    /// `[from, to]`, rising, within 0..1.
    Range,
    Color,
    /// A list of colours, with its least and greatest length.
    Colors(usize, usize),
    Stops,
    Choice(&'static [&'static str]),
    Flag,
    Css,
    Text,
}

#[derive(Debug)]
pub struct Opt {
    /// Dotted inside a group: `glint.rate`.
    pub key: &'static str,
    pub kind: Kind,
    pub default: Value,
    pub doc: &'static str,
}

impl Opt {
    pub fn group(&self) -> Option<&'static str> {
        self.key.split_once('.').map(|(group, _)| group)
    }

    /// The key without its group.
    pub fn name(&self) -> &'static str {
        self.key.split_once('.').map_or(self.key, |(_, name)| name)
    }
}

/// A table of options.
#[derive(Debug)]
pub struct Group {
    pub name: &'static str,
    /// A stage that is off until named: `true` turns it on with defaults, `false` removes it.
    pub optional: bool,
    /// The option that a bare number sets.
    pub shorthand: Option<&'static str>,
    pub doc: &'static str,
}

impl Group {
    pub fn options(&self) -> impl Iterator<Item = &'static Opt> {
        OPTIONS.iter().filter(|option| option.group() == Some(self.name))
    }
}

const fn group(name: &'static str, optional: bool, shorthand: Option<&'static str>, doc: &'static str) -> Group {
    Group { name, optional, shorthand, doc }
}

const fn opt(key: &'static str, kind: Kind, default: Value, doc: &'static str) -> Opt {
    Opt { key, kind, default, doc }
}

const fn number(key: &'static str, min: f32, max: f32, default: f32, doc: &'static str) -> Opt {
    opt(key, Kind::Number(min, max), Number(default), doc)
}

const fn pair(key: &'static str, min: f32, max: f32, default: [f32; 2], doc: &'static str) -> Opt {
    opt(key, Kind::Pair(min, max), Pair(default), doc)
}

/// The first choice is the default.
const fn choice(key: &'static str, choices: &'static [&'static str], doc: &'static str) -> Opt {
    opt(key, Kind::Choice(choices), Choice(choices[0]), doc)
}

#[rustfmt::skip]
pub static GROUPS: &[Group] = &[
    group("warp", false, Some("warp.strength"), "How far the field is bent. A number sets `strength`."),
    group("speed", false, Some("speed.rate"), "Motion. A number multiplies all the inherited motion."),
    group("grain", true, Some("grain.amount"), "Fixed grain, one speck a device pixel. A number sets `amount`."),
    group("tint", true, None, "A second colour that follows slow veins in the field."),
    group("hill", true, None, "A rolling hill across the lower part of the chip."),
    group("sheen", true, None, "Light on the surface: a moving highlight, a woven rib and a sweeping band."),
    group("glint", true, None, "A four-point star that opens briefly, somewhere new each time."),
];

#[rustfmt::skip]
pub static OPTIONS: &[Opt] = &[
    opt("description", Kind::Text, Unset, "A line about the material, for `badgekit list` and generated comments. Not inherited."),
    opt("palette", Kind::Colors(2, 8), Unset, "The colours, from the low end of the field to the high end."),
    opt("stops", Kind::Stops, Unset, "Where the colours lie in 0..1: one position a colour, or one `[from, to]` a blend. Evenly spaced unless given."),
    opt("ease", Kind::Flag, Flag(true), "Ease each blend in and out. `false` blends in a straight line."),
    choice("blend", &["srgb", "linear", "oklab"], "The colour space that the palette is blended in."),
    choice("field", crate::stages::FIELDS, "The kind of pattern under the colours."),
    opt("stretch", Kind::Range, Unset, "The part of the raw field that is spread over the palette. Narrower gives more contrast. Each kind of field has its own default."),
    pair("scale", 0.01, 100.0, [1.0, 1.6], "Forms per chip height, across and up. Larger numbers give smaller forms."),
    pair("spread", 0.0, 10.0, [1.0, 1.0], "How far apart two badges of this preset lie in the field."),
    opt("mono", Kind::Flag, Flag(false), "Turn the finished picture grey."),
    opt("dither", Kind::Flag, Flag(false), "Add one level of fixed noise, which hides banding in slow gradients."),
    choice("hash", &["portable", "classic"], "`portable` draws the same picture in every browser. `classic` is the well-known sine hash, which does not."),
    opt("fallback", Kind::Css, Unset, "The CSS background shown before the first frame and without WebGL. Derived from the palette unless given."),
    opt("shadow", Kind::Number(0.0, 1.0), Unset, "The strength of the word's shadow. Set from the brightest reachable colour unless given."),

    number("warp.strength", 0.0, 10.0, 2.0, "0 leaves the pattern straight; 2 draws noise out into filaments."),

    number("speed.rate", -20.0, 20.0, 1.0, "Multiplies the clock of every stage and hook."),
    number("speed.churn", -50.0, 50.0, 2.4, "How fast the forms change shape."),
    pair("speed.drift", -5.0, 5.0, [0.14, 0.0], "How fast the field slides left and down, in forms a second."),

    number("grain.amount", 0.0, 1.0, 0.18, "Strength. 0.1 to 0.25 reads well."),
    choice("grain.mode", &["stipple", "film"], "`stipple` roughens the field before it is coloured; `film` lies on the finished picture."),

    opt("tint.color", Kind::Color, Unset, "The palette's last colour unless given."),
    number("tint.amount", 0.0, 2.0, 0.45, "Strength."),
    opt("tint.range", Kind::Range, Pair([0.5, 0.8]), "The vein values over which the tint fades in."),
    choice("tint.mode", &["add", "crest"], "`add` adds the colour as light; `crest` puts it in place of the palette's last colour, so it needs a `color` of its own."),

    opt("hill.colors", Kind::Colors(2, 2), Unset, "Its shaded and its lit colour. Dark shades of the palette unless given."),
    number("hill.height", 0.0, 1.0, 0.4, "The mean height of the ridge, as a share of the chip's."),
    number("hill.swell", 0.0, 1.0, 0.16, "How far the ridge rises and falls."),
    number("hill.frequency", 0.0, 20.0, 1.3, "How often it does so, in radians per chip height."),
    number("hill.phase", -10.0, 10.0, 0.9, "Shifts the ridge sideways, in radians."),
    number("hill.roughness", 0.0, 1.0, 0.12, "The height of the bumps on the ridge."),
    number("hill.bumps", 0.0, 20.0, 1.4, "Bumps per chip height."),
    number("hill.churn", -5.0, 5.0, 0.05, "How fast the bumps change."),
    number("hill.softness", 0.001, 0.5, 0.03, "Half the width of the ridge's blurred edge."),
    pair("hill.scale", 0.01, 100.0, [1.2, 2.2], "Patches of shade per chip height, across and up."),
    number("hill.drift", -5.0, 5.0, 0.02, "How fast the shade slides."),
    opt("hill.range", Kind::Range, Pair([0.3, 0.62]), "The shade values over which its two colours blend."),

    opt("sheen.color", Kind::Color, Value::Color([1.0; 3]), "The colour of the light."),
    number("sheen.specular", 0.0, 2.0, 0.35, "The strength of the highlight."),
    number("sheen.exponent", 1.0, 200.0, 12.0, "Higher gives a smaller, harder highlight."),
    pair("sheen.relief", 0.0, 5.0, [0.35, 0.595], "The depth of the folds that catch the highlight, across and up."),
    number("sheen.orbit", -20.0, 20.0, 0.8, "How fast the light circles, in radians a second."),
    number("sheen.tilt", 0.0, 2.0, 0.6, "The height of that circle, against its width."),
    number("sheen.elevation", 0.1, 10.0, 1.1, "How far the light stands from the surface."),
    number("sheen.glow", 0.0, 1.0, 0.05, "Steady light on the high parts of the field."),
    number("sheen.rib", 0.0, 1.0, 0.07, "The depth of the woven rib. 0 removes it."),
    number("sheen.pitch", 1.0, 64.0, 4.0, "Device pixels from rib to rib. Under 4 it beats against the pixel grid."),
    number("sheen.lean", -10.0, 10.0, 0.42, "The slope of the rib. 0 is upright."),
    number("sheen.weave", 0.0, 1.0, 0.4, "How much the rib breaks up the light."),
    number("sheen.sweep", 0.0, 2.0, 0.45, "The strength of the band that sweeps across."),
    number("sheen.speed", -20.0, 20.0, 0.9, "The band's speed, in chip heights a second."),
    number("sheen.slant", -2.0, 2.0, 0.6, "The slope of the band. 0 is upright."),
    number("sheen.sharpness", 1.0, 200.0, 6.0, "Higher gives a narrower band."),
    number("sheen.gap", 0.0, 50.0, 3.0, "How far the band travels out of sight, in chip heights."),

    opt("glint.color", Kind::Color, Unset, "The palette's last colour unless given."),
    number("glint.strength", 0.0, 5.0, 1.4, "Brightness."),
    number("glint.rate", 0.0, 10.0, 0.11, "Glints a second."),
    opt("glint.timing", Kind::Range, Pair([0.05, 0.16]), "When in its cycle it is fully open, and when it has closed."),
    number("glint.height", 0.0, 1.0, 0.52, "Its height, as a share of the chip's."),
    number("glint.wander", 0.0, 1.0, 0.5, "The share of the chip's width that it may appear in."),
    pair("glint.arms", 0.5, 100.0, [5.0, 9.0], "How fast its arms fade, across and up. Higher is shorter."),
    number("glint.thinness", 1.0, 500.0, 70.0, "Higher gives thinner arms."),
    number("glint.core", 1.0, 500.0, 22.0, "Higher gives a smaller core."),
];

/// The place of an option in [`OPTIONS`].
pub(crate) fn index_of(key: &str) -> Option<usize> {
    static INDEX: LazyLock<FxHashMap<&str, usize>> =
        LazyLock::new(|| OPTIONS.iter().enumerate().map(|(index, option)| (option.key, index)).collect());
    INDEX.get(key).copied()
}

pub(crate) fn group_index(name: &str) -> Option<usize> {
    GROUPS.iter().position(|group| group.name == name)
}
