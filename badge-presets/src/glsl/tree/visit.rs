//! Walking the tree, and finding what it writes.

use super::{Expr, ExprKind, Function, Known, Program, Statement};

macro_rules! operands {
    ($kind:expr, $one:path $(, $mutable:tt)?) => {
        match $kind {
            Self::Literal(_) | Self::Local(_) | Self::Global(_) => &$($mutable)? [],
            Self::Unary(_, one) | Self::Increment { target: one, .. } | Self::Swizzle(one, _) | Self::Field(one, _) => {
                $one(one)
            }
            Self::Binary(_, two) | Self::Assign(_, two) | Self::Comma(two) | Self::Index(two) => &$($mutable)? two[..],
            Self::Ternary(three) => &$($mutable)? three[..],
            Self::Construct(many) | Self::Builtin(_, many) | Self::Call(_, many) => many,
        }
    };
}

impl ExprKind {
    pub fn operands(&self) -> &[Expr] {
        operands!(self, std::slice::from_ref)
    }

    pub fn operands_mut(&mut self) -> &mut [Expr] {
        operands!(self, std::slice::from_mut, mut)
    }

    fn is_leaf(&self) -> bool {
        matches!(self, Self::Literal(_) | Self::Local(_) | Self::Global(_))
    }

    /// An expression is known no sooner than its operands.
    pub(super) fn known(&self) -> Known {
        let own = match self {
            Self::Assign(..) | Self::Increment { .. } | Self::Call(..) => Known::WithEffects,
            Self::Builtin(builtin, _) if !builtin.is_computed() => Known::AtRunTime,
            _ => Known::Constant,
        };
        self.operands().iter().map(|operand| operand.known).fold(own, Known::max)
    }
}

/// Something that holds expressions. Operands come before what they are part of.
pub trait Visit {
    fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr));
    /// It keeps [`Expr::known`] true of whatever holds a changed expression.
    fn rewrite(&mut self, change: &mut impl FnMut(&mut Expr));

    fn any(&self, mut holds: impl FnMut(&Expr) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |expr| found = found || holds(expr));
        found
    }
}

impl Visit for Expr {
    fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        for operand in self.kind.operands() {
            // Half of all are leaves, which need no call.
            if operand.kind.is_leaf() { visit(operand) } else { operand.walk(visit) }
        }
        visit(self);
    }

    fn rewrite(&mut self, change: &mut impl FnMut(&mut Expr)) {
        if !self.kind.operands().is_empty() {
            self.kind.operands_mut().iter_mut().for_each(|operand| operand.rewrite(change));
            self.known = self.kind.known();
        }
        change(self);
    }
}

macro_rules! parts {
    ($statement:expr $(, $mutable:tt)?) => {
        match $statement {
            Self::Declare(_, Some(expr)) | Self::Evaluate(expr) | Self::Return(Some(expr)) => (Some(expr), [None, None]),
            Self::If(condition, accept, reject) => (Some(condition), [Some(accept), Some(reject)]),
            Self::Block(body) | Self::Repeat(body) => (None, [Some(body), None]),
            Self::For(header) => (None, [Some(&$($mutable)? header.body), None]),
            _ => (None, [None, None]),
        }
    };
}

impl Statement {
    /// Its own expression, and its blocks.
    pub fn parts(&self) -> (Option<&Expr>, [Option<&Vec<Self>>; 2]) {
        parts!(self)
    }

    pub fn parts_mut(&mut self) -> (Option<&mut Expr>, [Option<&mut Vec<Self>>; 2]) {
        parts!(self, mut)
    }
}

impl Visit for Statement {
    fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        let (own, blocks) = self.parts();
        own.into_iter().for_each(|expr| expr.walk(visit));
        blocks.into_iter().flatten().for_each(|block| block.walk(visit));
    }

    fn rewrite(&mut self, change: &mut impl FnMut(&mut Expr)) {
        let (own, blocks) = self.parts_mut();
        own.into_iter().for_each(|expr| expr.rewrite(change));
        blocks.into_iter().flatten().for_each(|block| block.rewrite(change));
    }
}

impl Visit for [Statement] {
    fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        self.iter().for_each(|statement| statement.walk(visit));
    }

    fn rewrite(&mut self, change: &mut impl FnMut(&mut Expr)) {
        self.iter_mut().for_each(|statement| statement.rewrite(change));
    }
}

/// Each statement, before those inside it.
pub fn each_statement<'a>(statements: &'a [Statement], visit: &mut impl FnMut(&'a Statement)) {
    for statement in statements {
        visit(statement);
        statement.parts().1.into_iter().flatten().for_each(|block| each_statement(block, visit));
    }
}

pub fn any_statement(statements: &[Statement], holds: impl Fn(&Statement) -> bool) -> bool {
    let mut found = false;
    each_statement(statements, &mut |statement| found |= holds(statement));
    found
}

/// Puts in each statement's place whatever `change` pushes for it, inner blocks first.
pub fn rewrite_blocks(block: &mut Vec<Statement>, change: &mut impl FnMut(Statement, &mut Vec<Statement>)) {
    for mut statement in std::mem::replace(block, Vec::with_capacity(block.len())) {
        statement.parts_mut().1.into_iter().flatten().for_each(|inner| rewrite_blocks(inner, change));
        change(statement, block);
    }
}

impl Expr {
    /// The variable that this is a part of, or else the value.
    pub fn root(&self) -> &ExprKind {
        match &self.kind {
            ExprKind::Swizzle(..) | ExprKind::Field(..) | ExprKind::Index(_) => self.kind.operands()[0].root(),
            kind => kind,
        }
    }
}

impl Program {
    /// What this expression itself writes to, apart from its operands and the globals of a callee.
    pub fn targets<'a>(&'a self, expr: &'a Expr) -> impl Iterator<Item = &'a Expr> {
        expr.kind
            .operands()
            .iter()
            .enumerate()
            .filter(|(index, _)| self.is_target(&expr.kind, *index))
            .map(|(_, target)| target)
    }

    pub fn is_target(&self, kind: &ExprKind, operand: usize) -> bool {
        match kind {
            ExprKind::Assign(..) | ExprKind::Increment { .. } => operand == 0,
            ExprKind::Call(id, _) => self.functions[*id].locals[operand].storage.is_output(),
            _ => false,
        }
    }

    /// Whether this expression itself, apart from its operands, changes anything.
    pub fn is_effect(&self, expr: &Expr) -> bool {
        match expr.kind {
            ExprKind::Call(id, _) => !self.functions[id].is_pure(),
            ref kind => matches!(kind, ExprKind::Assign(..) | ExprKind::Increment { .. }),
        }
    }

    pub fn has_effects(&self, expr: &Expr) -> bool {
        expr.known == Known::WithEffects && expr.any(|part| self.is_effect(part))
    }

    pub fn writes_globals(&self, statements: &[Statement]) -> bool {
        statements.any(|expr| {
            matches!(expr.kind, ExprKind::Call(id, _) if self.functions[id].writes_globals)
                || self.targets(expr).any(|target| matches!(target.root(), ExprKind::Global(_)))
        })
    }

    /// Each local that the code writes to, as often as it does.
    pub fn written_locals(&self, code: &(impl Visit + ?Sized), mut visit: impl FnMut(usize)) {
        code.walk(&mut |expr| {
            for target in self.targets(expr) {
                if let ExprKind::Local(id) = target.root() {
                    visit(*id);
                }
            }
        });
    }

    /// Sets what a function records of its own body, after a change to that.
    pub fn note_writes(&self, function: &mut Function) {
        let (statements, locals) = (function.body.as_deref().unwrap_or_default(), &mut function.locals);
        locals.iter_mut().for_each(|local| local.assigned = false);
        self.written_locals(statements, |id| locals[id].assigned = true);
        each_statement(statements, &mut |statement| {
            if let Statement::For(header) = statement {
                locals[header.index].assigned = true;
            }
        });
        function.writes_globals = self.writes_globals(statements);
    }
}

/// Gives each local that `statements` declare the number that `map` gives it. Their uses are the caller's to change.
pub fn renumber_declarations(statements: &mut [Statement], map: &impl Fn(usize) -> usize) {
    for statement in statements {
        match statement {
            Statement::Declare(id, _) => *id = map(*id),
            Statement::For(header) => header.index = map(header.index),
            _ => {}
        }
        statement.parts_mut().1.into_iter().flatten().for_each(|block| renumber_declarations(block, map));
    }
}
