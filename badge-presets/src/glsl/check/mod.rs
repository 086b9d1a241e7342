//! WebGL's rules over glsl-lang's syntax tree. It takes what either version of GLSL ES has, as Chromium enforces that.

mod call;
mod declaration;
mod expression;
mod function;
mod loops;
mod operator;
mod scope;
mod statement;
mod switch;
mod types;
mod whole;

use std::ops::Range;

use glsl_lang::ast;
use lang_util::NodeContent;

use super::fault::Fault;
use super::tree::{Expr, Program, Storage, Type, Variable};
use super::{constant, parse, syntax, work};
use crate::glsl::limits;
use scope::{Scopes, Symbol};
pub use whole::{Input, Whole};

type Checked<T> = Result<T, Fault>;

/// Builds one program piece by piece. A clone goes on from the same point, so the library is checked only once.
#[derive(Clone)]
pub struct Checker {
    program: Program,
    scopes: Scopes,
    /// The work of each function that has been measured.
    work: Vec<work::Work>,
    /// Numbers held by all variables so far.
    storage: usize,
    function: function::Context,
    depth: usize,
    faults: Vec<Fault>,
    /// Declarations have failed to parse, so any later use of them would look like a fault.
    lost: bool,
    /// Set while it checks a whole shader, in which it lets pass what browsers do.
    whole: Option<Whole>,
    /// The count of those from before this module.
    earlier_structs: usize,
    /// The functions that stand for built-ins.
    standard: Range<usize>,
}

impl Checker {
    pub fn new() -> Self {
        let mut checker = Self {
            program: Program::default(),
            scopes: Scopes::default(),
            work: Vec::new(),
            storage: 0,
            function: function::Context::default(),
            depth: 0,
            faults: Vec::new(),
            lost: false,
            whole: None,
            earlier_structs: 0,
            standard: 0..0,
        };
        checker.input(Variable::new("gl_FragCoord", Type::floats(4), Storage::FragCoord));
        checker.input(Variable::new("gl_FragColor", Type::floats(4), Storage::FragColor));
        checker
    }

    /// Declares a global that comes from outside the shader.
    pub fn input(&mut self, variable: Variable) -> usize {
        self.name_global(&variable.name, self.program.globals.len());
        self.unnamed_input(variable)
    }

    pub fn unnamed_input(&mut self, variable: Variable) -> usize {
        self.program.add_global(variable)
    }

    /// In the module, or outside one in the library.
    pub fn name_global(&mut self, name: &str, id: usize) {
        self.scopes.insert(name.into(), Symbol::Global(id));
    }

    /// Frees the names of these functions of the library.
    pub fn forget(&mut self, functions: Range<usize>) {
        self.scopes
            .library
            .retain(|_, symbol| !matches!(symbol, Symbol::Functions(ids) if functions.contains(&ids[0])));
    }

    /// From here on, names mean what they do to `other`, whose program is the start of this one.
    pub fn take_names_of(&mut self, other: &Self) {
        (self.scopes, self.lost) = (other.scopes.clone(), false);
    }

    /// Until the module ends, declarations hide the library's. Afterwards they are out of sight.
    pub fn begin_module(&mut self) {
        self.earlier_structs = self.program.structs.len();
        self.scopes.module = Some(Default::default());
        self.storage = 0;
    }

    pub fn end_module(&mut self) {
        self.scopes.module = None;
    }

    /// Checks functions that stand for built-ins: a call of one with constants is a constant.
    pub fn standard(&mut self, text: &str) -> Result<(), Vec<Fault>> {
        let first = self.program.functions.len();
        self.unit(text).map(|()| self.standard = first..self.program.functions.len())
    }

    /// Checks declarations at file scope.
    pub fn unit(&mut self, text: &str) -> Result<(), Vec<Fault>> {
        let unit = syntax::read(text, [true, self.whole.is_some()], parse::unit);
        self.lost = unit.is_err();
        for declaration in unit?.0 {
            let result = match &declaration.content {
                ast::ExternalDeclarationData::FunctionDefinition(function) => self.define_function(function),
                ast::ExternalDeclarationData::Declaration(declaration) => {
                    self.declaration(declaration, &mut Vec::new())
                }
                ast::ExternalDeclarationData::Preprocessor(_) => unreachable!("the lexer refuses `#`"),
            };
            self.report(result);
        }
        self.finish_piece()
    }

    /// Checks statements as a `void` function that nothing can name. Its parameters stand outside their scopes.
    pub fn snippet(&mut self, name: &str, parameters: Vec<Variable>, text: &str) -> Result<usize, Vec<Fault>> {
        let statements = syntax::read(text, [false; 2], parse::statements)?;
        if self.lost {
            return Err(Vec::new());
        }
        let id = self.add_snippet(name, parameters, &statements);
        self.finish_piece().map(|()| id)
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn into_program(self) -> Program {
        self.program
    }

    fn finish_piece(&mut self) -> Result<(), Vec<Fault>> {
        if self.faults.is_empty() {
            let measured = work::measure(&self.program, &mut self.work);
            self.report(measured);
        }
        if self.faults.is_empty() {
            return Ok(());
        }
        self.work.resize(self.program.functions.len(), work::Work::default());
        Err(self.faults.drain(..).filter(|fault| !fault.message.is_empty()).collect())
    }

    fn report<T>(&mut self, result: Checked<T>) -> Option<T> {
        result.map_err(|fault| self.faults.push(fault)).ok()
    }

    /// Runs `check` some levels further down the tree.
    fn nested<T>(
        &mut self,
        levels: usize,
        range: Range<usize>,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        if self.depth + levels > limits::TREE_DEPTH {
            let help = format!(
                "the limit is {} operators and statements inside one another; use variables or functions",
                limits::TREE_DEPTH
            );
            return Err(Fault::new(range, "this code nests too deeply", help));
        }
        self.depth += levels;
        let result = check(self);
        self.depth -= levels;
        result
    }

    /// `None` unless the expression is constant.
    fn value_of(&self, expr: &Expr) -> Option<Vec<f64>> {
        constant::value_of(expr, &self.program, &self.function.locals)
    }

    fn describe(&self, ty: Type) -> String {
        self.program.describe(ty)
    }
}

fn range_of<T: NodeContent>(node: &ast::Node<T>) -> Range<usize> {
    node.span.map_or(0..0, |span| span.range().into())
}

fn fault<T: NodeContent, R>(node: &ast::Node<T>, message: impl Into<String>, help: impl Into<String>) -> Checked<R> {
    Err(Fault::new(range_of(node), message, help))
}
