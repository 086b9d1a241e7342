//! Users' GLSL as functions of the program. A hook is a function over the hook variables, so `return` only ends the hook.

use std::cell::LazyCell;
use std::ops::Range;

use super::interface::Interface;
use super::library::Library;
use super::main_function::Main;
use super::pasted::{self, Pasted};
use super::sources::Sources;
use super::{Part, advice, waste};
use crate::diagnostic::Diagnostic;
use crate::glsl::passes::{self, Sequence};
use crate::glsl::preprocess::Preprocessor;
use crate::glsl::tree::{Expr, ExprKind, Operator, Program, Statement, Storage, Type, Variable, Visit};
use crate::glsl::{Checker, Fault, Linked};
use crate::source::Span;
use crate::spec::{Hook, HookKind, Spec};

const WIDTHS: [u8; HookKind::VARIABLES.len()] = [2, 1, 1, 2, 1, 3];

#[derive(Default)]
pub(super) struct Hooks {
    /// Each one's function, and which of the hook variables that takes.
    calls: Vec<(HookKind, usize, Vec<usize>)>,
    /// The global that says whether a hook has written `gl_FragColor`.
    painted: Option<usize>,
    pub pasted: Option<Pasted>,
    /// A function of that name among the hooks' own.
    pub main_image: Option<(usize, Span)>,
    pub warnings: Vec<Part>,
}

impl Hooks {
    /// The library, with the preset's inputs, hooks and shader. Faults in those carry their place.
    pub fn check(
        spec: &Spec,
        interface: &mut Interface,
        library: &Library,
    ) -> Result<(Program, Self), Vec<Diagnostic>> {
        let mut checker = library.checker.clone();
        let inputs = declare_inputs(&mut checker, interface);
        let (mut hooks, mut faults) = (Self::default(), Vec::new());
        let mut sources = LazyCell::new(|| Sources::new(Preprocessor::new("100", true)));
        for (kind, hook) in HookKind::ALL.into_iter().filter_map(|kind| Some((kind, spec.hook(kind)?))) {
            faults.extend(hooks.add(kind, hook, &mut checker, &mut sources).err().into_iter().flatten());
        }
        let own = library.program().functions.len()..checker.program().functions.len();
        let shader = spec.shader.as_ref().map(|shader| pasted::Checked::new(shader, &mut checker));
        let shader = shader.and_then(|shader| shader.map_err(|more| faults.extend(more)).ok());
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut program = checker.into_program();
        for variable in program.globals[inputs].iter_mut().map(|global| &mut global.variable) {
            variable.name = Interface::uniform_name(&variable.name).into();
        }
        if let Some(shader) = shader {
            let (pasted, warnings) = shader.fit(&mut program, interface).map_err(|fault| vec![fault])?;
            (hooks.pasted, hooks.warnings) = (Some(pasted), warnings);
        }
        if !hooks.calls.is_empty() {
            hooks.adapt(&mut program, own, spec.options.speed.rate, library);
        }
        Ok((program, hooks))
    }

    fn add<'a>(
        &mut self,
        kind: HookKind,
        hook: &'a Hook,
        checker: &mut Checker,
        sources: &mut Sources<'a>,
    ) -> Result<(), Vec<Diagnostic>> {
        let (code, first) = (sources.expand(hook).map_err(|fault| vec![fault])?, checker.program().functions.len());
        let checked = match kind {
            HookKind::Functions => checker.unit(&code.text),
            _ => check_statements(checker, kind, &code.text).map(|id| self.calls.push((kind, id, Vec::new()))),
        };
        let image =
            (first..).zip(&checker.program().functions[first..]).find(|(_, function)| function.name == "mainImage");
        self.main_image =
            self.main_image.take().or(image.map(|(id, function)| (id, sources.span(&code, function.range.clone()))));
        checked.map_err(|faults| {
            faults.into_iter().map(|fault| sources.located(&code, advice::for_hooks(fault))).collect()
        })
    }

    pub fn function(&self, kind: HookKind) -> Option<usize> {
        self.calls.iter().find(|(own, ..)| *own == kind).map(|(_, id, _)| *id)
    }

    /// Makes users' code see a canvas of its own and the preset's clock, and fit for every browser.
    fn adapt(&mut self, program: &mut Program, own: Range<usize>, rate: f32, library: &Library) {
        let chip_coord = program.call(library.function("chipCoord"), Vec::new());
        passes::substitute(program, own.clone(), Program::FRAG_COORD, &chip_coord);
        if rate != 1.0 {
            let time = Interface::TIME.global(program);
            let clock = program.global(time).with(Operator::Multiply, Expr::floats(&[rate]));
            passes::substitute(program, own.clone(), time, &clock);
        }
        let painted = *self.painted.insert(program.add_global(Variable::new("painted", Type::BOOL, Storage::Plain)));
        for id in own {
            program.edit(id, |function, program| {
                function.statements_mut().rewrite(&mut |expr| {
                    if paints(expr, program) {
                        *expr = program.global(painted).assign(Expr::flag(true)).then(expr.take());
                    }
                });
                passes::sequence(function, program, Sequence::Commas);
            });
        }
        for (_, id, taken) in &mut self.calls {
            *taken = program.edit(*id, |function, _| {
                let outputs = function.locals[..WIDTHS.len()].iter_mut().filter(|variable| variable.assigned);
                outputs.for_each(|variable| variable.storage = Storage::InOut);
                let mut kept = passes::drop_unused_locals(function);
                kept.truncate(function.arity);
                kept
            });
        }
    }

    /// A hook may end by writing `gl_FragColor`, which then stands for `col`.
    pub fn call(&self, kind: HookKind, variables: [&Expr; WIDTHS.len()], main: &mut Main<'_>) {
        let Some((_, id, taken)) = self.calls.iter().find(|(own, ..)| *own == kind) else { return };
        let (program, [.., col]) = (main.program, variables);
        let (color, reached) = (program.global(Program::FRAG_COLOR), Linked::from(program, *id).globals);
        let painted = self.painted.filter(|id| reached.contains(id)).map(|id| program.global(id));
        if reached.contains(&Program::FRAG_COLOR) {
            main.push(
                color.clone().set(Expr::new(ExprKind::Construct(vec![col.clone(), Expr::floats(&[1.0])]), color.ty)),
            );
        }
        if let Some(painted) = &painted {
            main.push(painted.clone().set(Expr::flag(false)));
        }
        main.push(Statement::Evaluate(
            program.call(*id, taken.iter().map(|&index| variables[index].clone()).collect()),
        ));
        if let Some(painted) = painted {
            main.push(Statement::If(painted, vec![col.clone().set(color.swizzle(&[0, 1, 2]))], Vec::new()));
        }
    }
}

/// Gives their globals. The palette stands beside the library, so that a user's own `palette` hides it.
fn declare_inputs(checker: &mut Checker, interface: &Interface) -> Range<usize> {
    let first = checker.program().globals.len();
    let (palette, params) = interface.params.split_at(interface.params.partition_point(|param| param.length.is_some()));
    palette.iter().for_each(|param| checker.input(param.variable()));
    checker.begin_module();
    let textures = interface.textures.iter().map(|name| Variable::new(name, Type::SAMPLER, Storage::Uniform));
    params.iter().map(|param| param.variable()).chain(textures).for_each(|variable| checker.input(variable));
    first..checker.program().globals.len()
}

fn check_statements(checker: &mut Checker, kind: HookKind, code: &str) -> Result<usize, Vec<Fault>> {
    let variables = HookKind::VARIABLES.into_iter().zip(WIDTHS);
    let variables = variables.map(|(name, width)| Variable::new(name, Type::floats(width), Storage::Plain));
    let id = checker.snippet(&format!("{}Hook", kind.name()), variables.collect(), code)?;
    waste::misdirected(kind, &checker.program().functions[id]).map_or(Ok(id), |fault| Err(vec![fault]))
}

/// Whether this expression itself writes a colour to `gl_FragColor`. Its alpha is dropped, so that is none.
fn paints(expr: &Expr, program: &Program) -> bool {
    expr.kind.operands().iter().enumerate().any(|(index, operand)| {
        let is_alpha = match (&operand.kind, operand.kind.operands()) {
            (ExprKind::Swizzle(_, picks), _) => picks[..] == [3],
            (ExprKind::Index(_), [_, index]) => matches!(index.kind, ExprKind::Literal(3.0)),
            _ => false,
        };
        let is_untouched = matches!(expr.kind, ExprKind::Call(id, _) if {
            let parameter = &program.functions[id].locals[index];
            parameter.storage == Storage::InOut && !parameter.assigned
        });
        let is_color = matches!(operand.root(), ExprKind::Global(Program::FRAG_COLOR));
        is_color && program.is_target(&expr.kind, index) && !is_alpha && !is_untouched
    })
}
