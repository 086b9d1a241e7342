//! WebGL1's rules over glsl-lang's syntax tree: GLSL ES 1.00 with its Appendix A, as Chromium enforces them.

mod call;
mod constant;
mod declaration;
mod expression;
mod function;
mod hook;
mod loops;
mod operator;
mod scope;
mod statement;
mod types;
mod work;

use std::ops::Range;

use glsl_lang::ast;
use lang_util::NodeContent;

use super::tree::{Global, Program, Storage, Type, Variable};
use super::{Fault, Linked, parse};
use crate::limits;
use scope::{Scopes, Symbol};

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
    lost: bool,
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
        };
        checker.input("gl_FragCoord", Type::floats(4), Storage::FragCoord);
        checker.input("gl_FragColor", Type::floats(4), Storage::FragColor);
        checker
    }

    /// Declares something that comes from outside the shader.
    pub fn input(&mut self, name: &str, ty: Type, storage: Storage) {
        self.scopes.insert(name.into(), Symbol::Global(self.program.globals.len()));
        self.program.globals.push(Global { variable: Variable::new(name, ty, storage), init: None });
    }

    /// From here on, declarations hide the library's from users' code, and are out of sight of ours.
    pub fn begin_user_code(&mut self) {
        self.scopes.begin_user_code();
    }

    /// Checks declarations at file scope.
    pub fn unit(&mut self, text: &str) -> Result<(), Vec<Fault>> {
        let unit = parse::unit(text);
        self.lost = unit.is_err();
        for declaration in unit.map_err(|fault| vec![fault])?.0 {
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

    /// Whether declarations failed to parse, so that any later use of them would look like a fault.
    pub fn is_lost(&self) -> bool {
        self.lost
    }

    /// Checks the inside of `main`, which ends the program.
    pub fn main(mut self, text: &str) -> Result<Linked, Vec<Fault>> {
        self.scopes.end_user_code();
        let main = self.add_function("main", Vec::new(), text)?;
        self.finish_piece()?;
        Ok(Linked::new(self.program, main, self.work[main].operations))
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
