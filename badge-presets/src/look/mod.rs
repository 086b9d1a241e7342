//! The CSS that goes with a material: its stand-in gradient, and the ink and shadow that keep the word readable.
//! It looks at pixels, and knows no stage's maths.

mod canvas;
pub(crate) mod effort;
mod fallback;
mod fitted;
mod open_palette;
mod survey;
mod word;

pub use open_palette::COLOR_PREFIX;
pub use survey::WORD_AREA;
pub use word::{CONTRAST, Word};

use crate::material::finished;
use crate::material::interface::Interface;
use crate::probe::Probe;
use crate::spec::Spec;
use crate::spec::options::Ink;
use canvas::{Canvas, Page};
use survey::Survey;

/// A CSS custom property that the components' rules read, and its value.
pub type Property = (&'static str, String);

const FALLBACK: &str = "--badge-fallback";
const INK: &str = "--badge-ink";
const SHADOW: &str = "--badge-shadow";

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// A value for `background`.
    pub fallback: String,
    /// With the preset's own palette.
    pub word: Word,
    /// With any palette.
    pub white_word: Word,
    /// What replaces [`Self::properties`] while the page sets the palette. Empty if it cannot.
    pub open_palette: Vec<Property>,
}

impl Look {
    pub(crate) fn of(spec: &Spec, interface: &Interface, probe: &Probe, work: u64) -> Self {
        let (options, has_hooks) = (&spec.options, spec.last_code().is_some());
        let canvas = |page: Page| Canvas::new(probe, interface, page);
        let fallback = match &options.fallback {
            Some(given) => given.0.to_string(),
            None if has_hooks => fitted::gradient(&mut canvas(Page::default()), work),
            None => fallback::from_palette(options, |index| finished(options.colors()[index], options).hex()),
        };

        let survey = |palette, rest| Survey::of(&mut canvas(Page { palette, rest }), work, has_hooks);
        // A page may make the colours and textures that it sets as light or as dark as it likes.
        let extremes: &[f32] = if Page::can_set_the_rest(interface) { &[0.0, 1.0] } else { &[] };
        let at_worst =
            |palette, usual| extremes.iter().map(|grey| survey(palette, Some(*grey))).fold(usual, Survey::widened);
        let usual = survey(None, None);
        let own = at_worst(None, usual);
        let open = spec.has_open_palette.then(|| [0.0, 1.0].map(|grey| at_worst(Some(grey), survey(Some(grey), None))));

        let ink = if options.ink == Ink::Auto { Word::ink_for(usual) } else { options.ink };
        let as_given = |word: Word| Word { opacity: options.shadow.map_or(word.opacity, Word::opacity_of), ..word };
        let white_word = Word::on(open.into_iter().flatten().fold(own, Survey::widened), Ink::Light);
        Self {
            fallback,
            word: as_given(Word::on(own, ink)),
            white_word: if ink == Ink::Light { as_given(white_word) } else { white_word },
            open_palette: open.map_or(Vec::new(), |[black, white]| open_palette::properties(options, black, white)),
        }
    }

    pub fn properties(&self) -> [Property; 3] {
        [(FALLBACK, self.fallback.clone()), (INK, self.word.ink.hex()), (SHADOW, self.word.text_shadow())]
    }
}
