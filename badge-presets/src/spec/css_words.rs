//! Finds the words of a `fallback` that CSS does not know, for which a browser drops all of it.

use super::color;
use crate::suggest::closest;

/// From CSS Backgrounds, Images, Color and Values.
const KEYWORDS: &str = "to at from in top right bottom left center circle ellipse closest-side closest-corner \
    farthest-side farthest-corner srgb srgb-linear display-p3 display-p3-linear a98-rgb prophoto-rgb rec2020 lab oklab \
    xyz xyz-d50 xyz-d65 hsl hwb lch oklch shorter longer increasing decreasing hue r g b h s l w a c x y z alpha \
    none auto cover contain repeat repeat-x repeat-y no-repeat space round scroll fixed local border-box padding-box \
    content-box border-area text transparent currentcolor inherit initial unset revert e pi infinity up down nearest \
    to-zero accentcolor accentcolortext activetext buttonborder buttonface buttontext canvas canvastext field \
    fieldtext graytext highlight highlighttext linktext mark marktext selecteditem selecteditemtext visitedtext";
const FUNCTIONS: &str = "linear-gradient radial-gradient conic-gradient repeating-linear-gradient \
    repeating-radial-gradient repeating-conic-gradient url image image-set cross-fade element paint rgb rgba hsl hsla \
    hwb lab lch oklab oklch color color-mix light-dark contrast-color var env attr calc min max clamp round mod rem \
    abs sign sin cos tan asin acos atan atan2 pow sqrt hypot log exp";

/// Each strange word of a rewritten background, with the one that it may be a slip for.
pub(super) fn strange(css: &str) -> Vec<(&str, Option<&'static str>)> {
    let (mut strange, mut in_url) = (Vec::new(), false);
    for piece in css.split_inclusive([' ', ',', '(', ')', '/', '*']) {
        let word = piece.trim_end_matches([' ', ',', '(', ')', '/', '*']);
        if !in_url && word.starts_with(|first: char| first.is_ascii_alphabetic()) {
            let known: Vec<&str> = match piece.ends_with('(') {
                true => FUNCTIONS.split(' ').collect(),
                false => KEYWORDS.split(' ').chain(color::names()).collect(),
            };
            if !known.iter().any(|known| known.eq_ignore_ascii_case(word)) {
                strange.push((word, closest(word, known)));
            }
        }
        in_url = piece == "url(" || (in_url && !piece.ends_with(')'));
    }
    strange
}
