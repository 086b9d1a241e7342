//! Palettes that are proposed from one brand colour.

use badge_presets::options::{Kind, OPTIONS, Opt, Paint};
use badge_presets::{Spec, key};
use csscolorparser::Color;
use serde_json::{Value, json};

use super::edit::{Edit, Layer};
use crate::report::{Failure, Result};
use crate::schema;

/// Lightness, chroma, and hue in radians, in Oklch.
#[derive(Clone, Copy)]
pub struct Brand([f32; 3]);

/// From dark to light: each colour's lightness, its share of the brand's chroma, and the degrees of its hue.
type Recipe = [[f32; 3]; 3];

const RECIPES: [(&str, Recipe); 5] = [
    ("Deep", [[0.14, 0.3, 0.0], [0.28, 0.6, 0.0], [0.5, 1.0, 0.0]]),
    ("Bright", [[0.27, 0.6, 0.0], [0.6, 1.0, 0.0], [0.94, 0.3, 0.0]]),
    ("Neighbours", [[0.3, 0.75, -35.0], [0.6, 1.0, 0.0], [0.86, 0.8, 45.0]]),
    ("Opposite", [[0.22, 0.45, 0.0], [0.56, 1.0, 0.0], [0.87, 0.8, 170.0]]),
    ("Pale", [[0.8, 0.5, 0.0], [0.91, 0.28, 10.0], [0.985, 0.05, 0.0]]),
];
/// Under this chroma a colour is a grey. Its palettes get their other hues as if it were this blue.
const GREY: f32 = 0.025;
const STAND_IN: [f32; 2] = [0.09, 4.5];
/// The least step in lightness from the brand's own colour to the next.
const STEP: f32 = 0.14;

fn has_colors(option: &&Opt) -> bool {
    matches!(option.kind, Kind::Color | Kind::Colors(..))
}

pub fn uncoloured(edit: &Edit) -> Edit {
    let mut edit = edit.clone();
    OPTIONS
        .iter()
        .filter(has_colors)
        .map(|option| option.key)
        .chain([key!(stops)])
        .for_each(|key| drop(edit.changes.remove(key)));
    edit.layers.iter_mut().flatten().for_each(|layer| layer.edit = uncoloured(&layer.edit));
    edit
}

impl Brand {
    pub fn parse(text: &str) -> Result<Self> {
        let color =
            csscolorparser::parse(text.trim()).ok().filter(|own| own.to_array().iter().all(|part| part.is_finite()));
        let unknown = || Failure::new(format!("`{text}` is not a colour"), "type one such as #4d7cfe, or teal");
        color.map(|color| Self::of(&color.clamp())).ok_or_else(unknown)
    }

    fn of(color: &Color) -> Self {
        let [lightness, chroma, hue, _] = color.to_oklcha();
        Self([lightness, chroma, hue])
    }

    pub fn hex(self) -> String {
        in_gamut(self.0, 1.0)
    }

    /// Each with its name, as `edit` with other colours. `spec` is what `edit` gives now.
    pub fn proposals(self, edit: &Edit, spec: &Spec) -> Vec<(&'static str, Edit)> {
        let matched = self.recoloured(edit, spec);
        let alpha_at = |index: usize| {
            spec.options.colors().get(index * spec.options.colors().len() / 3).map_or(1.0, |own| own.alpha)
        };
        let from = |(name, recipe): (&'static str, Recipe)| {
            let colors = self.cooked(recipe);
            let mut edit = matched.clone();
            edit.changes.insert(key!(palette).into(), (0..3).map(|at| in_gamut(colors[at], alpha_at(at))).collect());
            if spec.options.colors().len() != colors.len() {
                edit.changes.remove(key!(stops));
            }
            if spec.in_place_of_stages().is_some() && spec.has_shader() {
                edit.changes.insert(key!(field).into(), "shader".into());
            }
            (name, edit)
        };
        let has_palette = !spec.options.colors().is_empty() && spec.heeds(key!(palette), false);
        let own = has_palette.then(|| ("Its own tones", matched.clone()));
        own.into_iter().chain(RECIPES.into_iter().filter(|_| has_palette || spec.has_shader()).map(from)).collect()
    }

    /// The brand's own colour takes the place that is nearest in lightness. A pale recipe has none for a dark brand.
    fn cooked(self, recipe: Recipe) -> [[f32; 3]; 3] {
        let [lightness, chroma, hue] = self.0;
        let distance = |at: &usize| (recipe[*at][0] - lightness).abs();
        let own =
            (0..3).min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|_| recipe[0][0] < 0.5 || lightness > 0.8);
        std::array::from_fn(|at| {
            let [light, share, degrees] = recipe[at];
            let (steps, turn) = own.map_or((0.0, degrees), |own| (at as f32 - own as f32, degrees - recipe[own][2]));
            let light = match own {
                Some(own) if own == at => return self.0,
                Some(_) if recipe[0][0] > 0.5 => light,
                _ if steps > 0.0 => light.max(lightness + steps * STEP).min(0.99),
                _ if steps < 0.0 => light.min(lightness + steps * STEP).max(0.0),
                _ => light,
            };
            let [chroma, hue] = match chroma < GREY {
                true if turn.abs() > 20.0 => STAND_IN,
                true => [chroma, hue],
                false => [chroma.max(0.11), hue],
            };
            [light, share * chroma, warmed(hue + turn.to_radians(), light)]
        })
    }

    /// Every colour that is given keeps its lightness and takes the brand's hue. The palette's nearest becomes the brand.
    fn recoloured(self, edit: &Edit, spec: &Spec) -> Edit {
        let [lightness, chroma, hue] = self.0;
        let read = |paint: &Paint| Self::of(&Color::new(paint.color.0[0], paint.color.0[1], paint.color.0[2], 1.0)).0;
        let palette: Vec<[f32; 3]> = spec.options.colors().iter().map(read).collect();
        let purest = palette.iter().map(|own| own[1]).fold(0.0, f32::max);
        let turned = |[own, purity, _]: [f32; 3]| {
            [own, chroma * if purest < 0.05 { 0.6 } else { (purity / purest).min(1.0) }, warmed(hue, own)]
        };
        let distance = |index: &usize| (palette[*index][0] - lightness).abs();
        let nearest = (0..palette.len())
            .filter(|index| distance(index) < 0.15)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));

        let mut edit = edit.clone();
        let colors = OPTIONS.iter().filter(has_colors).filter(|own| spec.heeds(own.key, true));
        for option in colors.filter(|option| (option.value)(&spec.options) != option.default()) {
            let recolour = |(index, hex): (usize, &Value)| {
                let color = csscolorparser::parse(hex.as_str().unwrap_or_default()).unwrap_or_default();
                let is_brand = option.key == key!(palette) && nearest == Some(index);
                json!(in_gamut(if is_brand { self.0 } else { turned(Self::of(&color).0) }, color.a))
            };
            let value = match schema::value(&(option.value)(&spec.options)) {
                Value::Array(colors) => colors.iter().enumerate().map(recolour).collect(),
                color => recolour((0, &color)),
            };
            edit.changes.insert(option.key.into(), value);
        }
        let layers = edit.layers.take().unwrap_or_else(|| Layer::as_saved(spec.layers.len()));
        let layers = layers
            .into_iter()
            .zip(&spec.layers)
            .map(|(own, spec)| Layer { edit: self.recoloured(&own.edit, spec), ..own });
        Edit { layers: Some(layers.collect()), ..edit }
    }
}

/// A darkened yellow looks olive, so it leans to amber as it darkens.
fn warmed(hue: f32, lightness: f32) -> f32 {
    let yellowness = 1.0 - (hue.to_degrees().rem_euclid(360.0) - 100.0).abs() / 25.0;
    hue - (2.0 * yellowness).clamp(0.0, 1.0) * (0.92 - lightness).clamp(0.0, 0.45) * 1.5
}

/// Clipping a channel would shift the hue, so it gives up chroma.
fn in_gamut([lightness, chroma, hue]: [f32; 3], alpha: f32) -> String {
    let at = |step: u8| Color::from_oklcha(lightness, chroma * f32::from(step) / 50.0, hue, alpha);
    let fits = |color: &Color| color.to_array().iter().all(|part| (-0.002..=1.002).contains(part));
    (0..=50).rev().map(at).find(fits).unwrap_or_else(|| at(0)).clamp().to_css_hex().to_string()
}
