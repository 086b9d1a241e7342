//! Functions and statements, as blocks of the graph.

mod expression;
mod memory;

use super::Input;
use super::graph::{Action, Graph, Id};
use crate::glsl::Linked;
use crate::glsl::scalar::{self, Scalars};
use crate::glsl::tree::{Function, Loop, Operator, Program, Statement, Storage, Type, each_statement};
use memory::{Memory, Place};

type Values = scalar::Values<Graph>;

/// The graph, and the channels of `gl_FragColor`.
pub(super) fn trace(program: &Program, varying: &[Input], textures: &[usize]) -> (Graph, [Id; 4]) {
    let first_locals = vec![None; program.functions.len()];
    let (graph, memory) = (Graph::new(), Memory::default());
    let mut tracer = Tracer { program, graph, memory, first_locals, call: Call::default() };
    for global in &program.globals {
        let is_written = matches!(global.variable.storage, Storage::Plain | Storage::FragColor);
        tracer.add_variable(global.variable.ty, is_written);
    }
    for id in Linked::new(program).globals {
        let (global, size) = (&program.globals[id], program.size_of(program.globals[id].variable.ty));
        let first = match (global.variable.storage, textures.iter().position(|texture| *texture == id)) {
            (_, Some(slot)) => Values::from([tracer.graph.word(slot as u32)]),
            (Storage::Uniform | Storage::FragCoord, _) => (0..size)
                .map(|component| Input { global: id, component })
                .map(|input| tracer.graph.input(input, varying.contains(&input)))
                .collect(),
            _ => tracer.first_value(global.init.as_ref(), global.variable.ty),
        };
        tracer.write(&Place::whole(id), first);
    }
    tracer.run(program.main, Vec::new());
    let color = tracer.read(&Place::whole(Program::FRAG_COLOR), 4);
    (tracer.graph, [0, 1, 2, 3].map(|channel| color[channel]))
}

struct Tracer<'a> {
    program: &'a Program,
    graph: Graph,
    /// The globals come first.
    memory: Memory,
    /// No function calls itself, so all its calls share its variables.
    first_locals: Vec<Option<usize>>,
    call: Call<'a>,
}

/// The function being traced. The depths are of the blocks that each jump leaves.
#[derive(Clone, Copy, Default)]
struct Call<'a> {
    function: Option<&'a Function>,
    /// Its result follows its locals.
    first_local: usize,
    /// `None` if it only returns at its end.
    return_depth: Option<u32>,
    break_depth: u32,
}

impl<'a> Tracer<'a> {
    fn function(&self) -> &'a Function {
        self.call.function.expect("statements stand in a function")
    }

    fn local(&self, id: usize) -> Place {
        Place::whole(self.call.first_local + id)
    }

    /// Runs a function. Gives its result, and the last value of each `out` parameter.
    fn run(&mut self, id: usize, arguments: Vec<Values>) -> (Values, Vec<Values>) {
        let function = &*self.program.functions[id];
        let mut returns = 0;
        each_statement(function.statements(), &mut |each| returns += usize::from(matches!(each, Statement::Return(_))));
        let returns_early = returns > usize::from(matches!(function.statements().last(), Some(Statement::Return(_))));
        let first_local = self.first_locals[id].unwrap_or_else(|| {
            let first = self.memory.len();
            function.locals.iter().for_each(|local| drop(self.add_variable(local.ty, local.assigned)));
            self.add_variable(function.result, returns_early);
            *self.first_locals[id].insert(first)
        });
        let caller =
            std::mem::replace(&mut self.call, Call { function: Some(function), first_local, ..Call::default() });
        arguments.into_iter().enumerate().for_each(|(id, argument)| self.write(&self.local(id), argument));
        let (result, zero) = (self.local(function.locals.len()), self.first_value(None, function.result));
        self.write(&result, zero);

        self.call.return_depth = returns_early.then(|| self.graph.open());
        self.statements(function.statements());
        if returns_early {
            self.graph.close();
        }
        let size_of = |ty: Type| self.program.size_of(ty);
        let outputs = function.parameters().iter().enumerate().filter(|(_, parameter)| parameter.storage.is_output());
        let sizes: Vec<_> = outputs.map(|(id, parameter)| (self.local(id), size_of(parameter.ty))).collect();
        let result = self.read(&result, self.program.size_of(function.result));
        self.call = caller;
        (result, sizes.iter().map(|(place, size)| self.read(place, *size)).collect())
    }

    fn statements(&mut self, statements: &[Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Declare(id, init) => {
                let value = self.first_value(init.as_ref(), self.function().locals[*id].ty);
                self.write(&self.local(*id), value);
            }
            Statement::Evaluate(expr) => drop(self.value(expr)),
            Statement::Block(body) => self.statements(body),
            Statement::If(condition, accept, reject) => {
                let condition = self.value(condition)[0];
                self.branch(condition, |tracer, holds| tracer.statements(if holds { accept } else { reject }));
            }
            Statement::For(header) => self.for_loop(header),
            Statement::Repeat(body) => self.repeat(|_, _| {}, body, |_| {}),
            Statement::Return(value) => {
                if let Some(value) = value {
                    let value = self.value(value);
                    self.write(&self.local(self.function().locals.len()), value);
                }
                self.call.return_depth.into_iter().for_each(|depth| self.leave(depth));
            }
            Statement::Break => self.leave(self.call.break_depth),
            // A turn is the block inside the loop's.
            Statement::Continue => self.leave(self.call.break_depth + 1),
        }
    }

    fn leave(&mut self, depth: u32) {
        self.graph.push(Action::Leave(depth), [0; 3]);
    }

    fn branch(&mut self, condition: Id, mut side: impl FnMut(&mut Self, bool)) {
        if let Some(holds) = self.graph.constant(condition) {
            return side(self, holds != 0);
        }
        let (both, first) = (self.graph.open(), self.graph.open());
        self.graph.push(Action::LeaveUnless(first), [condition, 0, 0]);
        side(self, true);
        self.leave(both);
        self.graph.close();
        side(self, false);
        self.graph.close();
    }

    fn for_loop(&mut self, header: &Loop) {
        let (index, ty) = (self.local(header.index), self.function().locals[header.index].ty);
        let with_index = |tracer: &mut Self, operator: Operator, number: f64| {
            let (now, number) = (tracer.read(&index, 1), tracer.graph.literal(ty, number));
            scalar::binary(&mut tracer.graph, tracer.program, operator, [ty; 2], &now, &[number])
        };
        let start = Values::from([self.graph.literal(ty, header.start)]);
        self.write(&index, start);
        let before = |tracer: &mut Self, depth: u32| {
            let goes_on = with_index(tracer, header.compare, header.end)[0];
            tracer.graph.push(Action::LeaveUnless(depth), [goes_on, 0, 0]);
        };
        self.repeat(before, &header.body, |tracer| {
            let next = with_index(tracer, Operator::Add, header.step);
            tracer.write(&index, next);
        });
    }

    /// `before` and `after` stand round each turn. The first gets the depth of the loop's block.
    fn repeat(&mut self, before: impl FnOnce(&mut Self, u32), body: &[Statement], after: impl FnOnce(&mut Self)) {
        let depth = self.graph.open();
        let outer = (std::mem::replace(&mut self.call.break_depth, depth), self.memory.loop_depth);
        self.memory.loop_depth = depth;
        before(self, depth);
        self.graph.open();
        self.statements(body);
        self.graph.close();
        after(self);
        self.graph.push(Action::Repeat, [0; 3]);
        self.graph.close();
        (self.call.break_depth, self.memory.loop_depth) = outer;
    }
}
