//! A file without what formatters change: spacing, quotes, optional punctuation, and the order of imports and classes.
//!
//! Its checksum is stored in users' files, so it follows the language alone, and nothing of the parser's own.

use std::collections::BTreeSet;
use std::path::Path;

use oxc_allocator::Allocator;
use oxc_ast::ast;
use oxc_ast_visit::{Visit, walk};
use oxc_parser::{ParseOptions, Parser};
use oxc_span::{GetSpan, SourceType, Span};

/// `None` for a language that no formatter rewrites, and for a file that does not parse.
pub fn of(name: &Path, text: &str) -> Option<String> {
    if name.extension()? == "json" {
        return serde_json::from_str::<serde_json::Value>(text).ok().map(|value| value.to_string());
    }
    if name.extension()? == "css" {
        return Some(super::css_shape::of(text));
    }
    let allocator = Allocator::default();
    let options = ParseOptions { preserve_parens: false, ..ParseOptions::default() };
    let parsed = Parser::new(&allocator, text, SourceType::from_path(name).ok()?).with_options(options).parse();
    if !parsed.diagnostics.is_empty() {
        return None;
    }
    let mut shape = Shape { text, edits: Vec::new(), unordered: BTreeSet::new() };
    shape.visit_program(&parsed.program);
    for comment in &parsed.program.comments {
        shape.replace(comment.span, "");
        shape.unordered.insert(comment.span.source_text(text).split_whitespace().collect::<Vec<_>>().join(" "));
    }
    Some(shape.finish())
}

struct Shape<'t> {
    text: &'t str,
    /// Text to put in place of a span. An empty span inserts.
    edits: Vec<(Span, String)>,
    /// Imports and comments, which formatters move.
    unordered: BTreeSet<String>,
}

impl Shape<'_> {
    fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.edits.push((span, text.into()));
    }

    /// Brackets of our own say what binds to what, so the file's own can go.
    fn enclose(&mut self, span: Span, inside: impl FnOnce(&mut Self)) {
        self.replace(Span::empty(span.start), "(");
        inside(self);
        self.replace(Span::empty(span.end), ")");
    }

    fn finish(mut self) -> String {
        self.edits.sort_by_key(|(span, _)| (span.start, span.end));
        self.edits.push((Span::empty(self.text.len() as u32), String::new()));
        let (mut out, mut copied) = (String::with_capacity(self.text.len()), 0);
        for (span, text) in &self.edits {
            let between = &self.text[copied..copied.max(span.start as usize)];
            out.extend(between.chars().filter(|letter| !letter.is_whitespace() && !"(),;".contains(*letter)));
            out.push_str(text);
            copied = copied.max(span.end as usize);
        }
        out.extend(self.unordered.iter().flat_map(|item| ["\n", item]));
        out
    }
}

impl<'a> Visit<'a> for Shape<'_> {
    fn visit_statement(&mut self, statement: &ast::Statement<'a>) {
        match statement {
            ast::Statement::EmptyStatement(_) => {}
            ast::Statement::ExportNamedDeclaration(list) if list.specifiers.is_empty() => {
                self.replace(list.span, "");
            }
            ast::Statement::ImportDeclaration(import) => self.visit_import_declaration(import),
            _ => self.enclose(statement.span(), |shape| walk::walk_statement(shape, statement)),
        }
    }

    fn visit_expression(&mut self, expression: &ast::Expression<'a>) {
        self.enclose(expression.span(), |shape| walk::walk_expression(shape, expression));
    }

    /// A bare body counts as a statement.
    fn visit_arrow_function_body(&mut self, body: &ast::ArrowFunctionBody<'a>) {
        match body.as_expression() {
            Some(expression) => self.enclose(expression.span(), |shape| shape.visit_expression(expression)),
            None => walk::walk_arrow_function_body(self, body),
        }
    }

    fn visit_object_method_property(&mut self, method: &ast::ObjectMethodProperty<'a>) {
        self.enclose(method.value.span, |shape| walk::walk_object_method_property(shape, method));
    }

    fn visit_ts_interface_heritage(&mut self, parent: &ast::TSInterfaceHeritage<'a>) {
        self.enclose(parent.type_name.span(), |shape| walk::walk_ts_interface_heritage(shape, parent));
    }

    fn visit_ts_type(&mut self, ty: &ast::TSType<'a>) {
        match ty {
            ast::TSType::TSParenthesizedType(inner) => self.visit_ts_type(&inner.type_annotation),
            _ => self.enclose(ty.span(), |shape| walk::walk_ts_type(shape, ty)),
        }
    }

    fn visit_ts_union_type(&mut self, union: &ast::TSUnionType<'a>) {
        if union.span.source_text(self.text).starts_with('|') {
            self.replace(Span::sized(union.span.start, 1), "");
        }
        walk::walk_ts_union_type(self, union);
    }

    /// Here a comma can stand for a skipped element.
    fn visit_array_pattern(&mut self, pattern: &ast::ArrayPattern<'a>) {
        let place = |element: &_| if matches!(element, ast::ArrayPatternElement::Elision(_)) { '_' } else { 'x' };
        let places: String = pattern.elements.iter().map(place).collect();
        self.replace(Span::sized(pattern.span.start, 1), format!("[{places}:"));
        walk::walk_array_pattern(self, pattern);
    }

    fn visit_import_declaration(&mut self, import: &ast::ImportDeclaration<'a>) {
        self.replace(import.span, "");
        let source = import.source.value.display();
        self.unordered.insert(format!("import {source}"));
        for specifier in import.specifiers.iter().flatten() {
            let words: String = specifier.span().source_text(self.text).split_whitespace().collect();
            let kind = if import.import_kind.is_type() { "type" } else { "" };
            self.unordered.insert(format!("import {source} {kind}{words}"));
        }
    }

    fn visit_property_key(&mut self, key: &ast::PropertyKey<'a>) {
        match key {
            ast::PropertyKey::StaticStringLiteral(name) => self.replace(name.span, name.value.display().to_string()),
            ast::PropertyKey::StaticNumericLiteral(number) => {
                self.enclose(number.span, |shape| shape.visit_numeric_literal(number))
            }
            _ => walk::walk_property_key(self, key),
        }
    }

    fn visit_string_literal(&mut self, literal: &ast::StringLiteral<'a>) {
        self.replace(literal.span, format!("\"{}\"", literal.value.display()));
    }

    fn visit_numeric_literal(&mut self, literal: &ast::NumericLiteral<'a>) {
        self.replace(literal.span, literal.value.to_string());
    }

    fn visit_reg_exp_literal(&mut self, literal: &ast::RegExpLiteral<'a>) {
        self.replace(literal.span, literal.span.source_text(self.text));
    }

    fn visit_template_element(&mut self, element: &ast::TemplateElement<'a>) {
        self.replace(element.span, element.value.raw.as_str());
    }

    fn visit_jsx_attribute(&mut self, attribute: &ast::JSXAttribute<'a>) {
        match &attribute.value {
            Some(ast::JSXAttributeValue::StringLiteral(classes)) if attribute.is_identifier("className") => {
                let names = classes.value.display().to_string();
                self.replace(classes.span, Vec::from_iter(BTreeSet::from_iter(names.split_whitespace())).join(" "));
            }
            _ => walk::walk_jsx_attribute(self, attribute),
        }
    }

    /// JSX drops the space round a line break, so formatters write `{" "}` there, and a plain space elsewhere.
    fn visit_jsx_child(&mut self, child: &ast::JSXChild<'a>) {
        match child {
            ast::JSXChild::Text(text) if text.value.contains('\n') => {
                self.replace(text.span, text.value.split_whitespace().collect::<Vec<_>>().join(" "));
            }
            ast::JSXChild::Text(text) => self.replace(text.span, text.value.as_str()),
            ast::JSXChild::ExpressionContainer(container) => match &container.expression {
                ast::JSXExpression::StringLiteral(text) => {
                    self.replace(container.span, text.value.display().to_string())
                }
                _ => walk::walk_jsx_child(self, child),
            },
            _ => walk::walk_jsx_child(self, child),
        }
    }
}

#[cfg(test)]
mod tests {
    fn shape(text: &str) -> String {
        super::of("a.tsx".as_ref(), text).unwrap()
    }

    /// If this changes, users' formatted files turn into edited ones when they upgrade.
    #[test]
    fn it_stays_the_same_from_release_to_release() {
        let text =
            "import { b, type A } from 'm'; // why\nlet x: | A | 0x10 = (b + 1.0) * f({ 'k': `t ${b}` }, <i> {b}</i>);";
        assert_eq!(
            shape(text),
            "(letx:((A)|(16))=(((b)+(1))*((f)({k:(`t ${(b)}`)})(<i> {(b)}</i>))))\n// why\nimport m\nimport m b\nimport m typeA"
        );
        assert_eq!(
            shape("interface A extends B {} x = { 1: () => a, m(b) {} }"),
            "(interfaceAextends(B){})((x=({(1):(=>((a)))m(b{})})))"
        );
    }

    #[test]
    fn every_real_edit_shows() {
        for (before, after) in [
            ("x = (a + b) * c", "x = a + b * c"),
            ("x = f(a)(b)", "x = f(a, b)"),
            ("x = f()", "x = f"),
            ("x = 'a b'", "x = 'a  b'"),
            ("x = `a b`", "x = `ab`"),
            ("x = /a (b)/", "x = /a b/"),
            ("if (a); b", "if (a) b"),
            ("a // one", "a // two"),
            ("a", "a // mine"),
            ("x = <i>{a} {b}</i>", "x = <i>{a}{b}</i>"),
            ("x = <i className='a b' />", "x = <i className='a c' />"),
            ("let x: (A | B)[]", "let x: A | B[]"),
            ("import { a } from 'm'", "import { a } from 'n'"),
            ("const [a, , b] = c", "const [a, b] = c"),
        ] {
            assert_ne!(shape(before), shape(after), "{before}");
        }
    }
}
