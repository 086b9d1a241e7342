//! Flashes, as WCAG 2.1 defines them: pairs of opposite changes.

use badge_presets::options::Color;
use image::Rgb32FImage;

/// The mean of an area.
#[derive(Clone, Copy, Default)]
pub struct Light {
    luminance: f32,
    /// Red, green and blue, as amounts of light.
    channels: [f32; 3],
}

#[derive(Clone, Copy)]
pub enum Flash {
    General,
    Red,
}

impl Flash {
    fn level(self, Light { luminance, channels: [r, g, b] }: Light) -> f32 {
        match self {
            Self::General => luminance,
            Self::Red => (320.0 * (r - g - b)).max(0.0),
        }
    }

    fn is_change(self, low: Light, high: Light) -> bool {
        let is_saturated = |Light { channels: [r, g, b], .. }| r > 0.0 && r >= 0.8 * (r + g + b);
        let rise = self.level(high) - self.level(low);
        match self {
            Self::General => rise >= 0.1 && low.luminance < 0.8,
            Self::Red => rise > 20.0 && (is_saturated(low) || is_saturated(high)),
        }
    }
}

pub fn quarters(picture: &Rgb32FImage) -> [Light; 4] {
    let (mut lights, share) = ([Light::default(); 4], 12.0 / picture.len() as f32);
    for (x, y, color) in picture.enumerate_pixels() {
        let light = &mut lights[(2 * y / picture.height() * 2 + 2 * x / picture.width()) as usize];
        light.luminance += share * Color(color.0).luminance();
        light.channels.iter_mut().zip(Color(color.0).linear()).for_each(|(sum, own)| *sum += share * own);
    }
    lights
}

/// The most in any second, of which there are `rate` lights.
pub fn most(lights: impl Iterator<Item = Light>, kind: Flash, rate: usize) -> usize {
    let (mut extremes, mut rising, mut turns) = (None, None, Vec::new());
    for (step, light) in lights.enumerate() {
        let (low, high) = extremes.get_or_insert((light, light));
        *low = if kind.level(light) < kind.level(*low) { light } else { *low };
        *high = if kind.level(light) > kind.level(*high) { light } else { *high };
        let rises = rising != Some(true) && kind.is_change(*low, light);
        if rises || (rising != Some(false) && kind.is_change(light, *high)) {
            (extremes, rising) = (Some((light, light)), Some(rises));
            turns.push(step);
        }
    }
    let within_a_second = |first: usize| turns[first..].iter().take_while(|step| **step < turns[first] + rate).count();
    (0..turns.len()).map(|first| within_a_second(first) / 2).max().unwrap_or(0)
}
