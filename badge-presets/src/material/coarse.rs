//! A large surface in two passes: what is smooth on a few rows, and then the grain and the ribs on every pixel.
//!
//! Both come from the same stages. The first stores some of their variables, the second reads those in place of working
//! them out, and `prune` drops from each what it no longer needs.

use super::interface::Interface;
use super::main_function::{Argument, Main};
use crate::glsl::tree::{Expr, Operator};
use crate::key;
use crate::spec::Spec;
use crate::spec::options::{Field, GrainMode, Options, Range, TintMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    Whole,
    First,
    Second,
}

/// Rows for each form of the field. With these, the picture stays well within a mean of 2/255 of the whole one.
const ROWS_A_FORM: f32 = 56.0;
/// A blend over less of the field than this makes forms finer.
const GENTLE: f32 = 0.3;

/// Live options that change neither the size of the forms nor the range of what is carried.
const MAY_BE_LIVE: [&str; 6] = [key!(speed), key!(grain), key!(hover), key!(mask), key!(opacity), key!(spread)];

pub(super) fn stipples(options: &Options) -> bool {
    options.grain.on && options.grain.mode == GrainMode::Stipple
}

/// The rows that the first pass needs. `None` where two passes would not pay, or not do: the other fields are cheap or
/// have edges, a hook may draw anything, and eight bits would bring back the banding that `dither` is there to hide.
/// Layers are drawn in the second.
pub(crate) fn rows(spec: &Spec, interface: &Interface) -> Option<u32> {
    let options = &spec.options;
    let is_foreseen =
        spec.live.iter().all(|live| MAY_BE_LIVE.contains(&live.option.group().unwrap_or(live.option.key)));
    let has_code = spec.with_layers().iter().any(|each| each.last_code().is_some());
    if options.field != Field::Warp || options.dither || has_code || !interface.textures.is_empty() || !is_foreseen {
        return None;
    }
    // Its alpha needs the whole field again.
    if options.has_translucent_palette() && !stipples(options) {
        return None;
    }
    let Options { scale, warp, tint, hill, sheen, glint, .. } = options;
    // It overshoots, to colours below black.
    if tint.on && tint.mode == TintMode::Crest && tint.amount > 1.0 {
        return None;
    }
    let steepness = |Range([from, to]): Range| (GENTLE / (to - from)).max(1.0);
    let larger = |[x, y]: [f32; 2]| x.max(y);
    let field = ROWS_A_FORM * larger(scale.0) * (warp.strength / 2.0).max(1.0);
    let stretched = field * steepness(options.field_stretch());
    let has_color = !stipples(options);
    let needs = [
        (true, stretched),
        (has_color, stretched * options.blends().iter().copied().map(steepness).fold(1.0, f32::max)),
        (has_color && tint.on, field * steepness(tint.range)),
        (has_color && hill.on, 3.0 / hill.softness),
        (has_color && hill.on, 16.0 * larger(hill.scale.0).max(hill.bumps) * steepness(hill.range)),
        (sheen.on, 24.0 * larger(scale.0) * larger(sheen.relief.0).max(0.5) * sheen.exponent.sqrt()),
        (glint.on, 1.4 * glint.thinness.max(glint.core)),
        (true, ROWS_A_FORM),
    ];
    needs.into_iter().filter(|(applies, _)| *applies).map(|(_, rows)| rows.ceil() as u32).max()
}

/// The four channels that go from the first pass to the second.
pub(super) struct Carrier {
    pass: Pass,
    channels: Expr,
    used: u8,
}

impl Carrier {
    pub fn new(main: &mut Main<'_>, pass: Pass) -> Self {
        Self { pass, channels: main.variable("smooth", 4), used: 0 }
    }

    /// The second pass reads the first one's picture.
    pub fn load(&self, main: &mut Main<'_>, pixel: &Expr) {
        if self.pass == Pass::Second {
            main.push(self.channels.clone().set(Interface::read_coarse(pixel, main.program)));
        }
    }

    /// Carries a variable that lies in `0..top`, if there is room. Otherwise the second pass works it out.
    pub fn carry(&mut self, main: &mut Main<'_>, variable: &Expr, top: f32) {
        let end = self.used + main.program.size_of(variable.ty) as u8;
        if self.pass == Pass::Whole || end > 4 {
            return;
        }
        let own = self.channels.clone().swizzle(&(self.used..end).collect::<Vec<_>>());
        self.used = end;
        main.push(match self.pass {
            Pass::First => own.set(variable.clone().with(Operator::Divide, top.to_expr())),
            _ => variable.clone().set(own.with(Operator::Multiply, top.to_expr())),
        });
    }

    /// What the first pass draws in place of a colour.
    pub fn into_picture(self) -> Option<Expr> {
        (self.pass == Pass::First).then_some(self.channels)
    }
}
