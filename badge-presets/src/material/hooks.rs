//! Users' GLSL as functions of the program. A hook is a function over the hook variables, so `return` only ends the hook.

use super::main_function::Main;
use super::pasted::Pasted;
use super::sources::Sources;
use super::{Part, advice, waste};
use crate::diagnostic::Diagnostic;
use crate::glsl::passes::{self, Sequence};
use crate::glsl::preprocess::Preprocessor;
use crate::glsl::tree::{Expr, ExprKind, Program, Statement, Storage, Stretch, Type, Variable, Visit};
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
    own: Stretch,
    /// The global that they see as `alpha`.
    alpha: usize,
    pub sets_alpha: bool,
    pub pasted: Option<Pasted>,
    /// A function of that name among the hooks' own.
    pub main_image: Option<(usize, Span)>,
    pub warnings: Vec<Part>,
}

impl Hooks {
    /// `checker` is in their module, which sees the global `alpha`. Faults carry their place.
    pub fn check(spec: &Spec, alpha: usize, checker: &mut Checker, faults: &mut Vec<Diagnostic>) -> Self {
        let (mut hooks, earlier) = (Self { alpha, ..Self::default() }, checker.program().all());
        let mut sources = Sources::new(Preprocessor::new("100", true));
        for (kind, hook) in HookKind::ALL.into_iter().filter_map(|kind| Some((kind, spec.hook(kind)?))) {
            faults.extend(hooks.add(kind, hook, checker, &mut sources).err().into_iter().flatten());
        }
        Self { own: checker.program().since(&earlier), ..hooks }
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

    /// Makes users' code fit for every browser, and see these values for those globals. `painted` is a bool.
    pub fn adapt(&mut self, program: &mut Program, values: &[(usize, Expr)], painted: usize) {
        values.iter().for_each(|(global, value)| passes::substitute(program, &self.own, *global, value));
        self.painted = Some(painted);
        let reaches_alpha = |(_, id, _): &(_, usize, _)| Linked::from(program, *id).globals.contains(&self.alpha);
        self.sets_alpha = program.globals[self.alpha].variable.assigned && self.calls.iter().any(reaches_alpha);
        for id in self.own.functions.clone() {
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
    pub fn call(&self, kind: HookKind, variables: [&Expr; WIDTHS.len()], alpha: &Expr, main: &mut Main<'_>) {
        let Some((_, id, taken)) = self.calls.iter().find(|(own, ..)| *own == kind) else { return };
        let (program, [.., col]) = (main.program, variables);
        let (color, reached) = (program.global(Program::FRAG_COLOR), Linked::from(program, *id).globals);
        let painted = self.painted.filter(|id| reached.contains(id)).map(|id| program.global(id));
        if reached.contains(&Program::FRAG_COLOR) {
            main.push(color.clone().set(Expr::construct(color.ty, vec![col.clone(), Expr::floats(&[1.0])])));
        }
        if let Some(painted) = &painted {
            main.push(painted.clone().set(Expr::flag(false)));
        }
        let seen_alpha = reached.contains(&self.alpha).then(|| program.global(self.alpha));
        seen_alpha.iter().for_each(|seen| main.push(seen.clone().set(alpha.clone())));
        main.push(Statement::Evaluate(
            program.call(*id, taken.iter().map(|&index| variables[index].clone()).collect()),
        ));
        seen_alpha.into_iter().for_each(|seen| main.push(alpha.clone().set(seen)));
        if let Some(painted) = painted {
            main.push(Statement::If(painted, vec![col.clone().set(color.swizzle(&[0, 1, 2]))], Vec::new()));
        }
    }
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
