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
pub use word::{CONTRAST, SHADOW_LAYERS, Word};

use crate::material::finished;
use crate::material::interface::Interface;
use crate::probe::{Frame, Probe};
use crate::spec::Spec;
use crate::spec::options::{Ink, Options, Paint};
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
        let (options, all) = (&spec.options, spec.with_layers());
        let has_hooks = all.iter().any(|each| each.last_code().is_some());
        let is_composed = all.len() > 1 || spec.is_veiled();
        let canvas = |page: Page| Canvas::new(probe, interface, page);
        let shown = |paint: Paint| Paint { color: finished(paint.color, options), ..paint };
        let fallback = match &options.fallback {
            Some(given) => given.0.to_string(),
            None if has_hooks || is_composed => fitted::gradient(&mut canvas(Page::default()), work),
            None => fallback::from_palette(options, |index| shown(options.colors()[index]).hex()),
        };

        let survey = |page: Page| Survey::of(&mut canvas(page), work, has_hooks);
        let at_worst = |page: Page, usual| page.extremes(interface).map(survey).fold(usual, Survey::widened);
        let usual = survey(Page::default());
        // Users' code may put a shape where only a shorter or a longer word meets it.
        let sizes = Frame::OTHER_CHIPS.into_iter().filter(|_| has_hooks && work <= effort::HEAVY);
        let resized =
            sizes.map(|size| Survey::of(&mut canvas(Page { size: Some(size), ..Page::default() }), work, false));
        let own = at_worst(Page::default(), resized.fold(usual, Survey::widened));
        let black_and_white = [0.0, 1.0].map(|grey| Page { palette: Some(grey), ..Page::default() });
        let opener = all.iter().find(|each| each.has_open_palette);
        let open = opener.map(|_| black_and_white.map(|page| at_worst(page, survey(page))));

        let ink = if options.ink == Ink::Auto { Word::ink_for(usual) } else { options.ink };
        let as_given = |word: Word| Word { opacity: options.shadow.map_or(word.opacity, Word::opacity_of), ..word };
        let white_word = Word::on(open.into_iter().flatten().fold(own, Survey::widened), Ink::Light);
        Self {
            fallback,
            word: as_given(Word::on(own, ink)),
            white_word: if ink == Ink::Light { as_given(white_word) } else { white_word },
            open_palette: opener.zip(open).map_or(Vec::new(), |(opener, surveys)| {
                let options = Options { ink: options.ink, shadow: options.shadow, ..opener.options.clone() };
                let fitted = |mean: &str| fitted::gradient_between(&mut black_and_white.map(canvas), work, mean);
                open_palette::properties(&options, surveys, is_composed.then_some(fitted))
            }),
        }
    }

    pub fn properties(&self) -> [Property; 3] {
        [(FALLBACK, self.fallback.clone()), (INK, self.word.ink.hex()), (SHADOW, self.word.text_shadow())]
    }
}
