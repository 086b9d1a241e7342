//! Speeds that change. See [`Lead`].

use crate::renderer::painter::{Chip, Driven};
use crate::{Lead, Quickening};

/// For each of a preset's, its last speed and its value, across and up.
#[derive(Default)]
pub(super) struct Leads(Vec<[[f64; 2]; 2]>);

impl Leads {
    pub fn at(&mut self, time: f64, hover: f32, declared: &[Lead], chip: &Chip<'_>) -> Vec<Driven> {
        let each = |(index, lead): (usize, &Lead)| {
            let fastest = match lead.hover {
                Quickening::Fixed(speed) => speed,
                Quickening::Live(param) => chip.values(param)[0],
            };
            let speed = [0, 1].map(|axis| {
                let factors = lead.factors.iter().map(|param| chip.values(*param)).map(|own| own[axis % own.len()]);
                f64::from(factors.product::<f32>() * (1.0 + (fastest - 1.0) * hover))
            });
            if index == self.0.len() {
                self.0.push([speed, [0.0; 2]]);
            }
            let [before, value] = self.0[index];
            let value = [0, 1].map(|axis| value[axis] + (before[axis] - speed[axis]) * time);
            self.0[index] = [speed, value];
            let width = lead.factors.last().map_or(1, |param| chip.values(*param).len());
            (lead.uniform, value[..width].iter().map(|number| *number as f32).collect())
        };
        declared.iter().enumerate().map(each).collect()
    }
}
