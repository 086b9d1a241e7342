//! Variables. Each store goes to memory, and a load only where the last value is out of reach,
//! so code with no branch or loop loads nothing, and its stores are dropped.

use smallvec::SmallVec;

use super::{Tracer, Values};
use crate::evaluator::graph::{Action, Cell, Id, Region};
use crate::glsl::scalar::{self, Op, Scalars};
use crate::glsl::tree::{Expr, ExprKind, Type};

#[derive(Default)]
pub(super) struct Memory {
    variables: Vec<Variable>,
    /// Of the innermost loop's block. A value from before it may be a turn old.
    pub loop_depth: u32,
}

enum Variable {
    /// It keeps its first value.
    Steady(Values),
    /// The last value of each cell. An array remembers none.
    Stored(SmallVec<Option<(Id, Region)>, 4>),
}

/// A part of a variable.
#[derive(Clone)]
pub(super) struct Place {
    variable: usize,
    start: usize,
    /// Cells further on, which an index adds at run time.
    offset: Option<Id>,
    picks: Option<SmallVec<u8, 4>>,
}

impl Place {
    pub fn whole(variable: usize) -> Self {
        Self { variable, start: 0, offset: None, picks: None }
    }

    fn cell(&self, component: usize) -> Cell {
        let index = self.start + self.picks.as_ref().map_or(component, |picks| picks[component].into());
        Cell { variable: self.variable as u32, index: index as u32 }
    }
}

impl Memory {
    pub fn len(&self) -> usize {
        self.variables.len()
    }
}

impl Tracer<'_> {
    pub(super) fn add_variable(&mut self, ty: Type, is_written: bool) -> Place {
        let size = self.program.size_of(ty);
        self.graph.sizes.push(size as u32);
        self.memory.variables.push(match (is_written, self.program.has_array(ty)) {
            (false, _) if size <= 64 => Variable::Steady(Values::new()),
            (_, is_large) => Variable::Stored(std::iter::repeat_n(None, if is_large { 0 } else { size }).collect()),
        });
        Place::whole(self.memory.len() - 1)
    }

    /// The place that an expression names, if it is part of a variable that is stored.
    pub(super) fn place(&mut self, expr: &Expr) -> Option<Place> {
        let base = match expr.kind {
            ExprKind::Local(id) => self.local(id),
            ExprKind::Global(id) => Place::whole(id),
            ExprKind::Swizzle(..) | ExprKind::Field(..) | ExprKind::Index(_) => self.place(&expr.kind.operands()[0])?,
            _ => return None,
        };
        Some(match &expr.kind {
            _ if matches!(self.memory.variables[base.variable], Variable::Steady(_)) => return None,
            ExprKind::Swizzle(_, picks) => {
                let outer = |&pick: &u8| base.picks.as_ref().map_or(pick, |outer| outer[usize::from(pick)]);
                Place { picks: Some(picks.iter().map(outer).collect()), ..base }
            }
            ExprKind::Field(whole, field) => {
                Place { start: base.start + self.program.offset_of(whole.ty, *field), ..base }
            }
            ExprKind::Index(sides) => {
                let offset = self.offset_of(&base, sides, expr.ty);
                match self.graph.constant(offset) {
                    Some(cells) => Place { start: base.start + cells as usize, picks: None, ..base },
                    None => {
                        let total = base.offset.map_or(offset, |outer| self.graph.op(Op::IntAdd, outer, offset));
                        Place { offset: Some(total), picks: None, ..base }
                    }
                }
            }
            _ => base,
        })
    }

    /// As in WebGL, an index out of range gives the nearest element.
    fn offset_of(&mut self, base: &Place, [whole, index]: &[Expr; 2], element: Type) -> Id {
        let (index, graph) = (self.value(index)[0], &mut self.graph);
        if let Some(picks) = &base.picks {
            let offsets: Values = picks.iter().map(|pick| graph.int((*pick).into())).collect();
            return scalar::element(graph, &offsets, 1, index)[0];
        }
        let length = whole.ty.element().map_or(1, |(_, length)| length as i32);
        let [first, last, size] = [0, length - 1, self.program.size_of(element) as i32].map(|number| graph.int(number));
        let (is_below, is_above) = (graph.op(Op::IntLess, index, first), graph.op(Op::IntLess, last, index));
        let raised = graph.select(is_below, first, index);
        let clamped = graph.select(is_above, last, raised);
        graph.op(Op::IntMultiply, clamped, size)
    }

    pub(super) fn read(&mut self, place: &Place, size: usize) -> Values {
        let (graph, loop_depth) = (&mut self.graph, self.memory.loop_depth);
        let last_values = match &mut self.memory.variables[place.variable] {
            Variable::Steady(values) => return values.clone(),
            Variable::Stored(last_values) => last_values,
        };
        let load = |cell: Cell| match (place.offset, last_values.get_mut(cell.index as usize)) {
            (Some(offset), _) => graph.push(Action::Gather(cell), [offset, 0, 0]),
            (_, Some(Some((value, region)))) if region.depth >= loop_depth && graph.is_open(*region) => *value,
            (_, last) => {
                let value = graph.push(Action::Load(cell), [0; 3]);
                last.into_iter().for_each(|last| *last = Some((value, graph.region())));
                value
            }
        };
        (0..size).map(|component| place.cell(component)).map(load).collect()
    }

    pub(super) fn write(&mut self, place: &Place, values: Values) {
        let last_values = match &mut self.memory.variables[place.variable] {
            Variable::Steady(own) => return *own = values,
            Variable::Stored(last_values) => last_values,
        };
        for (component, value) in values.into_iter().enumerate() {
            let cell = place.cell(component);
            if let Some(offset) = place.offset {
                self.graph.push(Action::Scatter(cell), [value, offset, 0]);
                last_values.fill(None);
            } else {
                self.graph.push(Action::Store(cell), [value, 0, 0]);
                last_values
                    .get_mut(cell.index as usize)
                    .into_iter()
                    .for_each(|last| *last = Some((value, self.graph.region())));
            }
        }
    }
}
