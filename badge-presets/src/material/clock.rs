//! Clocks whose speed may change while they run.
//!
//! Such a clock reads `speed * uTime + lead`. When the speed changes, the host adds `(old - new) * uTime` to the lead,
//! so the picture never jumps. With a lead of zero, it is the picture of a preset that has always had that speed.

use super::interface::{Interface, global_named};
use crate::glsl::tree::{Expr, Operator, Program};
use crate::key;
use crate::spec::Spec;

/// The options that multiply a preset's clock for one stage.
const STAGE_SPEEDS: [&str; 7] = [
    key!(speed.churn),
    key!(speed.drift),
    key!(hill.churn),
    key!(hill.drift),
    key!(sheen.orbit),
    key!(sheen.speed),
    key!(glint.rate),
];

/// What full hover multiplies a speed by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quickening {
    Fixed(f32),
    /// The param of this index.
    Live(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    /// The params whose product is the speed, by their index. Only the last may be a pair.
    pub factors: Vec<usize>,
    pub hover: Quickening,
}

impl Lead {
    const NONE: Self = Self { factors: Vec::new(), hover: Quickening::Fixed(1.0) };

    fn times(&self, param: Option<usize>) -> Self {
        Self { factors: self.factors.iter().copied().chain(param).collect(), hover: self.hover }
    }
}

/// That of a preset or a layer.
#[derive(Clone)]
pub(super) struct Clock {
    /// The part of its speed that never changes.
    pub rate: f32,
    lead: Lead,
}

impl Clock {
    /// One for each of [`Spec::with_layers`]. Their leads join the interface.
    pub fn all(spec: &Spec, interface: &mut Interface) -> Vec<Self> {
        Self { rate: 1.0, lead: Lead::NONE }.and_inner(spec, interface)
    }

    fn and_inner(&self, spec: &Spec, interface: &mut Interface) -> Vec<Self> {
        let (options, live_rate) = (&spec.options, interface.live(spec, key!(speed.rate)));
        let rate = self.rate * if live_rate.is_some() { 1.0 } else { options.speed.rate };
        let mut own = Self { rate, lead: self.lead.times(live_rate) };
        if options.hover.on {
            let live = interface.live(spec, key!(hover.speed));
            own.lead.hover = live.map_or(Quickening::Fixed(options.hover.speed), Quickening::Live);
        }
        let speeds = STAGE_SPEEDS.iter().filter_map(|key| interface.live(spec, key));
        let leads: Vec<Lead> =
            [own.lead.clone()].into_iter().chain(speeds.map(|param| own.lead.times(Some(param)))).collect();
        leads.into_iter().filter(|lead| *lead != Lead::NONE).for_each(|lead| interface.add_lead(lead));
        let inner: Vec<Self> = spec.layers.iter().flat_map(|layer| own.and_inner(layer, interface)).collect();
        [vec![own], inner].concat()
    }

    /// Its reading before `rate`, at the speed of one more param if that is given.
    pub fn reading(&self, param: Option<usize>, interface: &Interface, program: &Program) -> Expr {
        let (lead, time) = (self.lead.times(param), program.global(Interface::TIME.global(program)));
        let Some((uniform, _)) = interface.leads.iter().find(|(_, known)| *known == lead) else { return time };
        let value = |param: usize| program.global(interface.params[param].global(program));
        let fastest = match lead.hover {
            Quickening::Fixed(1.0) => None,
            Quickening::Fixed(speed) => Some(Expr::floats(&[speed])),
            Quickening::Live(param) => Some(value(param)),
        };
        let hover = program.global(Interface::HOVER.global(program));
        let quickening = fastest.map(|fastest| Expr::builtin("mix", vec![Expr::floats(&[1.0]), fastest, hover]));
        let factors = quickening.into_iter().chain(lead.factors.iter().copied().map(value));
        let run = factors.fold(time, |product, factor| product.with(Operator::Multiply, factor));
        run.with(Operator::Add, program.global(global_named(uniform, program)))
    }
}
