//! Inline CSS that gives any framework the look of the React component.
//!
//! The markup is `<span pill><span chip><canvas canvas/><bdi>New</bdi></span> <span sentence>…</span></span>`.

use crate::Preset;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

/// The border is the outline that forced colours show.
pub fn pill(size: Size) -> String {
    let sized = match size {
        Size::Small => "gap:.5rem;border-radius:1rem;font-size:.75rem;line-height:1rem",
        Size::Medium => "gap:.625rem;border-radius:1.125rem;font-size:.875rem;line-height:1.25rem",
        Size::Large => "gap:.75rem;border-radius:1.25rem;font-size:1rem;line-height:1.5rem",
    };
    let base = "display:inline-flex;align-items:center;vertical-align:middle;box-sizing:border-box;max-width:100%;\
                padding:calc(.25rem - 1px);border:1px solid #ffffff1a;outline-offset:2px;\
                background:#0a0a0a;color:#fff;text-decoration:none;";
    [base, sized].concat()
}

pub fn chip(preset: &Preset, size: Size) -> String {
    let sized = match size {
        Size::Small => "height:1.5rem;padding:0 .625rem;font-size:.6875rem;",
        Size::Medium => "height:1.75rem;padding:0 .75rem;font-size:.8125rem;",
        Size::Large => "height:2rem;padding:0 .875rem;font-size:.9375rem;",
    };
    let base = "position:relative;isolation:isolate;display:inline-flex;flex-shrink:0;align-items:center;\
                vertical-align:middle;border-radius:999px;color:#fff;font-weight:600;line-height:1;\
                white-space:nowrap;forced-color-adjust:none;";
    [base, sized, "text-shadow:", preset.word_shadow].concat()
}

/// The renderer takes the fallback away with the first frame, or it would show as a fringe.
pub fn canvas(preset: &Preset) -> String {
    let base = "position:absolute;inset:0;z-index:-1;width:100%;height:100%;border-radius:inherit;pointer-events:none;";
    [base, "background:", preset.fallback].concat()
}

pub const SENTENCE: &str = "min-width:0;padding-inline-end:.625rem;text-align:start;overflow-wrap:anywhere";
