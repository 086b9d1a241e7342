//! Functions and their statements.

use naga::proc::Emitter;
use naga::{AddressSpace, Block, Expression, TypeInner};

use super::place::Operand;
use super::{Bindings, COLOR, Lowering, NOWHERE, POSITION, Value, own_name};
use crate::glsl::link::Linked;
use crate::glsl::tree::{Function, Loop, Operator, Program, Statement, Storage, Type, Variable};

/// A naga function being built.
pub(super) struct Body<'a, 'p> {
    pub lowering: &'a mut Lowering<'p>,
    pub function: naga::Function,
    pub variables: &'p [Variable],
    pub locals: Vec<Option<Operand>>,
    emitter: Emitter,
}

impl<'a, 'p> Body<'a, 'p> {
    fn new(lowering: &'a mut Lowering<'p>, variables: &'p [Variable]) -> Self {
        let function = naga::Function::default();
        let mut emitter = Emitter::default();
        emitter.start(&function.expressions);
        Self { lowering, function, variables, locals: vec![None; variables.len()], emitter }
    }

    pub fn function(lowering: &'a mut Lowering<'p>, source: &'p Function) -> naga::Function {
        let mut body = Self::new(lowering, &source.locals);
        body.function.name = Some(own_name(&source.name));
        for (id, parameter) in source.parameters().iter().enumerate() {
            let mut ty = body.lowering.ty(parameter.ty);
            let argument = body.add(Expression::FunctionArgument(id as u32));
            if parameter.storage.is_output() {
                ty = body.lowering.unnamed(TypeInner::Pointer { base: ty, space: AddressSpace::Function });
                body.locals[id] = Some(Operand::Pointer(argument));
            } else if parameter.assigned {
                body.declare(id, argument);
            } else {
                body.locals[id] = Some(Operand::Value(argument));
            }
            body.function.arguments.push(naga::FunctionArgument {
                name: Some(parameter.name.to_string()),
                ty,
                binding: None,
            });
        }
        let has_result = source.result != Type::VOID;
        body.function.result =
            has_result.then(|| naga::FunctionResult { ty: body.lowering.ty(source.result), binding: None });
        body.statements(source.statements());
        if !matches!(source.statements().last(), Some(Statement::Return(_))) {
            let value = has_result.then(|| body.zero(source.result));
            body.push(naga::Statement::Return { value });
        }
        body.function
    }

    /// Sets the globals, runs `main`, and returns `gl_FragColor`.
    pub fn entry(lowering: &'a mut Lowering<'p>, linked: &Linked<'p>, bindings: &Bindings) -> naga::Function {
        let mut body = Self::new(lowering, &[]);
        let ty = body.lowering.ty(Type::floats(4));
        body.function.arguments.push(naga::FunctionArgument {
            name: Some("position".into()),
            ty,
            binding: Some(POSITION),
        });
        body.function.result = Some(naga::FunctionResult { ty, binding: Some(COLOR) });
        body.mention_inputs(bindings);
        for &id in &linked.globals {
            let global = &linked.program.globals[id];
            let first = match (global.variable.storage, &global.init) {
                (Storage::FragCoord, _) => body.add(Expression::FunctionArgument(0)),
                (_, Some(init)) if !global.variable.is_literal() => body.value(init),
                _ => continue,
            };
            let pointer = body.global(id).handle();
            body.store(pointer, first);
        }
        let main = body.lowering.functions[&linked.program.main];
        body.push(naga::Statement::Call { function: main, arguments: Vec::new(), result: None });
        let color = body.global(Program::FRAG_COLOR);
        let value = Some(body.load(color));
        body.push(naga::Statement::Return { value });
        body.function
    }

    pub fn add(&mut self, expression: Expression) -> Value {
        if !expression.needs_pre_emit() && !matches!(expression, Expression::CallResult(_)) {
            return self.function.expressions.append(expression, NOWHERE);
        }
        self.function.body.extend(self.emitter.finish(&self.function.expressions));
        let handle = self.function.expressions.append(expression, NOWHERE);
        self.emitter.start(&self.function.expressions);
        handle
    }

    fn flush(&mut self) {
        self.function.body.extend(self.emitter.finish(&self.function.expressions));
        self.emitter.start(&self.function.expressions);
    }

    pub fn push(&mut self, statement: naga::Statement) {
        self.flush();
        self.function.body.push(statement, NOWHERE);
    }

    pub fn block(&mut self, build: impl FnOnce(&mut Self)) -> Block {
        self.flush();
        let outer = std::mem::take(&mut self.function.body);
        build(self);
        self.flush();
        std::mem::replace(&mut self.function.body, outer)
    }

    pub fn branch(&mut self, condition: Value, accept: impl FnOnce(&mut Self), reject: impl FnOnce(&mut Self)) {
        let (accept, reject) = (self.block(accept), self.block(reject));
        self.push(naga::Statement::If { condition, accept, reject });
    }

    pub fn store(&mut self, pointer: Value, value: Value) {
        self.push(naga::Statement::Store { pointer, value });
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        let ty = self.lowering.ty(ty);
        self.add(Expression::ZeroValue(ty))
    }

    /// A pointer to a new variable.
    pub fn variable(&mut self, name: Option<&str>, ty: Type) -> Value {
        let variable = naga::LocalVariable { name: name.map(String::from), ty: self.lowering.ty(ty), init: None };
        let handle = self.function.local_variables.append(variable, NOWHERE);
        self.add(Expression::LocalVariable(handle))
    }

    /// A local that never changes needs no variable.
    fn declare(&mut self, id: usize, value: Value) {
        let local = &self.variables[id];
        self.locals[id] = Some(if local.assigned {
            let pointer = self.variable(Some(&local.name), local.ty);
            self.store(pointer, value);
            Operand::Pointer(pointer)
        } else {
            if !self.function.expressions[value].needs_pre_emit() {
                self.function.named_expressions.entry(value).or_insert_with(|| local.name.to_string());
            }
            Operand::Value(value)
        });
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            // WebGL clears a variable that has no first value.
            Statement::Declare(id, init) => {
                let value = match init {
                    Some(init) => self.value(init),
                    None => self.zero(self.variables[*id].ty),
                };
                self.declare(*id, value);
            }
            Statement::Evaluate(expr) => self.effects(expr),
            Statement::Block(body) => self.statements(body),
            Statement::If(condition, accept, reject) => {
                let condition = self.value(condition);
                self.branch(condition, |body| body.statements(accept), |body| body.statements(reject));
            }
            Statement::Repeat(turn) => {
                let body = self.block(|body| body.statements(turn));
                self.push(naga::Statement::Loop { body, continuing: Block::new(), break_if: None });
            }
            Statement::For(header) => self.for_loop(header),
            Statement::Return(value) => {
                let value = value.as_ref().map(|value| self.value(value));
                self.push(naga::Statement::Return { value });
            }
            Statement::Break => self.push(naga::Statement::Break),
            Statement::Continue => self.push(naga::Statement::Continue),
        }
    }

    fn for_loop(&mut self, header: &Loop) {
        let ty = self.variables[header.index].ty;
        let start = self.constant(ty, &[header.start]);
        self.declare(header.index, start);
        let index = self.locals[header.index].expect("just declared");
        let with_index = |body: &mut Self, operator: Operator, number: f64| {
            let sides = [(body.load(index), ty), (body.constant(ty, &[number]), ty)];
            body.binary(operator, sides)
        };
        let body = self.block(|body| {
            let goes_on = with_index(body, header.compare, header.end);
            body.branch(goes_on, |_| {}, |body| body.push(naga::Statement::Break));
            body.statements(&header.body);
        });
        let continuing = self.block(|body| {
            let next = with_index(body, Operator::Add, header.step);
            body.store(index.handle(), next);
        });
        self.push(naga::Statement::Loop { body, continuing, break_if: None });
    }
}
