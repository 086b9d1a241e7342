//! minijinja, set up for source files.

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior, Value};

macro_rules! shared {
    ($($name:literal => $file:literal),*) => {
        [$(($name, include_str!(concat!("../../templates/shared/", $file)))),*]
    };
}

/// What a template may `include`.
const SHARED: [(&str, &str); 12] = shared! {
    "about" => "about.jinja",
    "clock" => "clock.jinja",
    "coarse" => "coarse.jinja",
    "css" => "css.jinja",
    "function" => "function.jinja",
    "inputs" => "inputs.jinja",
    "layout" => "layout.jinja",
    "leads" => "../built/leads.ts",
    "names" => "names.jinja",
    "rules" => "badge.css",
    "shaders" => "shaders.jinja",
    "types" => "types.ts.jinja"
};

/// Statements stand on `//%` lines, so that a template can be a working source file too.
pub struct Template(Environment<'static>);

impl Template {
    pub fn new(text: &'static str) -> Self {
        let mut environment = Environment::new();
        let syntax = SyntaxConfig::builder().line_statement_prefix("//%").keep_trailing_newline(true).build();
        environment.set_syntax(syntax.expect("the syntax is valid"));
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        super::context::interface().into_iter().for_each(|(name, value)| environment.add_global(name, value));
        environment.add_filter("tailwind", |css: &str| css.replace(", ", ",").replace(' ', "_"));
        environment
            .set_loader(|name| Ok(SHARED.iter().find(|(known, _)| *known == name).map(|(_, text)| (*text).to_owned())));
        environment.add_template("main", text).expect("the templates are valid");
        Self(environment)
    }

    pub fn render(&self, context: Value) -> String {
        self.0.get_template("main").and_then(|template| template.render(context)).expect("the templates are valid")
    }
}
