//! The CSS that goes with a material: its stand-in gradient, and the shadow that keeps the word readable.

pub mod fallback;
pub mod shadow;

use crate::Rgb;

/// The colour as the `mono` stage leaves it.
fn finished(color: Rgb, spec: &crate::Spec) -> Rgb {
    if spec.is_on("mono") { [0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]; 3] } else { color }
}
