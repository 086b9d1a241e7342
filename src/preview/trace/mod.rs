//! Runs naga IR on symbols. Both sides of a branch run, and a mask says which pixels each store is for.
//! WebGL1's loops have constant bounds, so each ends here, and every index is a constant by the time it is used.

mod expression;

use badge_presets::scalar::Scalars;
use naga::valid::{FunctionInfo, ModuleInfo};
use naga::{AddressSpace, Block, Expression, Function, Handle, Module, Statement};

use super::View;
use super::graph::{Graph, Id, Node};
use expression::size_of;

/// The graph and its red, green and blue. `None` if the shader has no such view.
pub fn trace(module: &Module, info: &ModuleInfo, view: View) -> Option<(Graph, [Id; 3])> {
    let mut graph = Graph::default();
    let (zero, one) = (graph.number(0.0), graph.number(1.0));
    let mut tracer = Tracer {
        module,
        info,
        graph,
        memory: Vec::new(),
        globals: Vec::new(),
        active: one,
        zero,
        one,
        view,
        viewed: None,
    };
    for (_, global) in module.global_variables.iter() {
        let size = size_of(module, &module.types[global.ty].inner);
        let value = match (global.space, &global.binding) {
            (AddressSpace::Handle, Some(binding)) => Value::Texture((binding.binding as usize).saturating_sub(2)),
            (AddressSpace::Uniform, _) => {
                let floats = (0..size).map(|index| tracer.graph.add(Node::Uniform(index))).collect();
                Value::Pointer(tracer.allocate(floats))
            }
            _ => Value::Pointer(tracer.allocate(vec![zero; size])),
        };
        tracer.globals.push(value);
    }
    let [x, y] = [0, 1].map(|axis| tracer.graph.add(Node::Coordinate(axis)));
    let position = Value::Numbers(vec![x, y, tracer.graph.number(0.5), one]);
    let color = tracer.call(&module.entry_points[0].function, info.get_entry_point(0), vec![position]);
    let shown = if matches!(view, View::Color | View::Nan) { [color[0], color[1], color[2]] } else { tracer.viewed? };
    Some((tracer.graph, shown))
}

#[derive(Clone)]
enum Value {
    /// Flat, and column by column. Ints and bools are floats too.
    Numbers(Vec<Id>),
    /// An offset into [`Tracer::memory`].
    Pointer(usize),
    Texture(usize),
}

#[derive(Clone, Copy)]
struct Cell {
    value: Id,
    /// What the last store wrote, whatever its mask.
    unmasked: Id,
}

struct Tracer<'a> {
    module: &'a Module,
    info: &'a ModuleInfo,
    graph: Graph,
    memory: Vec<Cell>,
    globals: Vec<Value>,
    /// 1 for the pixels that the current statement runs for.
    active: Id,
    zero: Id,
    one: Id,
    view: View,
    viewed: Option<[Id; 3]>,
}

/// One call of a function.
struct Call<'a> {
    function: &'a Function,
    info: &'a FunctionInfo,
    arguments: Vec<Value>,
    locals: Vec<usize>,
    values: Vec<Option<Value>>,
    result: Vec<Id>,
    /// The pixels that have left the innermost loop, and those that have left its turn.
    broken: Id,
    continued: Id,
}

impl<'a> Tracer<'a> {
    fn allocate(&mut self, values: Vec<Id>) -> usize {
        let offset = self.memory.len();
        self.memory.extend(values.into_iter().map(|value| Cell { value, unmasked: value }));
        offset
    }

    fn either(&mut self, a: Id, b: Id) -> Id {
        if b == self.zero { a } else { self.graph.select(a, self.one, b) }
    }

    fn call(&mut self, function: &'a Function, info: &'a FunctionInfo, arguments: Vec<Value>) -> Vec<Id> {
        let (module, zero) = (self.module, self.zero);
        let zeros = |ty: Handle<naga::Type>| vec![zero; size_of(module, &module.types[ty].inner)];
        let (active, memory) = (self.active, self.memory.len());
        let locals = function.local_variables.iter().map(|(_, local)| self.allocate(zeros(local.ty))).collect();
        let result = function.result.as_ref().map(|result| zeros(result.ty)).unwrap_or_default();
        let values = vec![None; function.expressions.len()];
        let mut call = Call { function, info, arguments, locals, values, result, broken: zero, continued: zero };
        self.block(&function.body, &mut call);
        // `main` comes last.
        if module.functions.iter().next_back().is_some_and(|(_, main)| std::ptr::eq(main, function)) {
            self.viewed = self.view_of(&call);
        }
        self.memory.truncate(memory);
        self.active = active;
        call.result
    }

    /// Finds a stage's variable in `main` by its name.
    fn view_of(&mut self, main: &Call<'a>) -> Option<[Id; 3]> {
        let named = |wanted: &str| {
            main.function.named_expressions.iter().find(|(_, name)| *name == wanted).map(|(handle, _)| *handle)
        };
        match self.view {
            View::Field => {
                // It is a variable only if a later stage changes it.
                let variable =
                    main.function.local_variables.iter().find(|(_, local)| local.name.as_deref() == Some("f"));
                let stored = variable.map(|(f, _)| self.memory[main.locals[f.index()]].value);
                Some([stored.or_else(|| Some(self.numbers(named("f")?, main)[0]))?; 3])
            }
            View::Warp => {
                let w = self.numbers(named("w")?, main);
                Some([w[1], w[2], w[0]])
            }
            View::Normal => {
                let normal = self.numbers(named("normal")?, main);
                let half = self.graph.number(0.5);
                self.graph.math(naga::MathFunction::Mix, &[&normal, &[self.one], &[half]]).try_into().ok()
            }
            View::Color | View::Nan => None,
        }
    }

    fn block(&mut self, block: &Block, call: &mut Call<'a>) {
        for statement in block {
            if self.active == self.zero {
                return;
            }
            self.statement(statement, call);
        }
    }

    fn statement(&mut self, statement: &Statement, call: &mut Call<'a>) {
        match statement {
            Statement::Emit(range) => {
                for handle in range.clone() {
                    call.values[handle.index()] = Some(self.evaluate(handle, call));
                }
            }
            Statement::Store { pointer, value } => {
                let Value::Pointer(offset) = self.value(*pointer, call) else {
                    unreachable!("naga has validated this")
                };
                for (index, unmasked) in self.numbers(*value, call).into_iter().enumerate() {
                    let cell = &mut self.memory[offset + index];
                    *cell = Cell { value: self.graph.select(self.active, unmasked, cell.value), unmasked };
                }
            }
            Statement::Call { function, arguments, result } => {
                let arguments = arguments.iter().map(|argument| self.value(*argument, call)).collect();
                let returned = self.call(&self.module.functions[*function], &self.info[*function], arguments);
                if let Some(result) = result {
                    call.values[result.index()] = Some(Value::Numbers(returned));
                }
            }
            Statement::If { condition, accept, reject } => {
                let (entered, condition) = (self.active, self.numbers(*condition, call)[0]);
                let masks = [
                    self.graph.select(condition, entered, self.zero),
                    self.graph.select(condition, self.zero, entered),
                ];
                let after = [(masks[0], accept), (masks[1], reject)].map(|(mask, block)| {
                    self.active = mask;
                    self.block(block, call);
                    self.active
                });
                self.active = if after == masks { entered } else { self.either(after[0], after[1]) };
            }
            Statement::Loop { body, continuing, .. } => self.unroll(body, continuing, call),
            Statement::Break => call.broken = self.leave(call.broken),
            Statement::Continue => call.continued = self.leave(call.continued),
            Statement::Return { value } => {
                for (index, number) in value.map(|value| self.numbers(value, call)).into_iter().flatten().enumerate() {
                    call.result[index] = self.graph.select(self.active, number, call.result[index]);
                }
                self.active = self.zero;
            }
            other => unreachable!("the lowering writes no {other:?}"),
        }
    }

    /// Moves the active pixels to those in `gone`.
    fn leave(&mut self, gone: Id) -> Id {
        let active = std::mem::replace(&mut self.active, self.zero);
        self.either(gone, active)
    }

    fn unroll(&mut self, body: &Block, continuing: &Block, call: &mut Call<'a>) {
        let index = continuing.iter().find_map(|statement| match statement {
            Statement::Store { pointer, .. } => match call.function.expressions[*pointer] {
                Expression::LocalVariable(local) => Some(call.locals[local.index()]),
                _ => None,
            },
            _ => None,
        });
        let index = index.expect("every loop steps its index");
        let outer = (std::mem::replace(&mut call.broken, self.zero), call.continued);
        while self.active != self.zero {
            // Nothing outside the loop sees its index, so it needs no mask, and stays a constant.
            self.memory[index].value = self.memory[index].unmasked;
            call.continued = self.zero;
            self.block(body, call);
            self.active = self.either(self.active, call.continued);
            self.block(continuing, call);
        }
        self.active = call.broken;
        (call.broken, call.continued) = outer;
    }
}
