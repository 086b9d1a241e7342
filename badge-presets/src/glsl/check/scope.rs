//! Which declaration a name refers to.

use glsl_lang::ast;
use lang_util::SmolStr;
use rustc_hash::FxHashMap;

use super::{Checked, Checker, fault};
use crate::diagnostic::closest;
use crate::glsl::Fault;
use crate::glsl::builtins::BUILTINS;

#[derive(Clone, Debug)]
pub(super) enum Symbol {
    Local(usize),
    Global(usize),
    Struct(usize),
    /// The overloads of one name.
    Functions(Vec<usize>),
    /// Its declaration has a fault.
    Broken,
}

type Scope = FxHashMap<SmolStr, Symbol>;

/// From the outside in: our library, users' file scope, and the blocks of the current function.
#[derive(Clone, Default)]
pub(super) struct Scopes {
    pub library: Scope,
    user: Option<Scope>,
    blocks: Vec<Scope>,
    /// What `main` alone may call.
    exports: Scope,
}

impl Scopes {
    pub fn begin_user_code(&mut self) {
        self.user = Some(Scope::default());
    }

    pub fn end_user_code(&mut self) {
        self.user = None;
        self.library.extend(self.exports.drain());
    }

    pub fn export(&mut self, name: SmolStr, symbol: Symbol) {
        self.exports.insert(name, symbol);
    }

    pub fn in_user_code(&self) -> bool {
        self.user.is_some()
    }

    pub fn at_file_scope(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn innermost(&mut self) -> &mut Scope {
        self.blocks.last_mut().or(self.user.as_mut()).unwrap_or(&mut self.library)
    }

    pub fn insert(&mut self, name: SmolStr, symbol: Symbol) {
        self.innermost().insert(name, symbol);
    }

    pub fn in_blocks(&self, name: &str) -> Option<&Symbol> {
        self.blocks.iter().rev().find_map(|scope| scope.get(name))
    }

    pub fn in_user_file(&self, name: &str) -> Option<&Symbol> {
        self.user.as_ref()?.get(name)
    }

    pub fn find(&self, name: &str) -> Option<&Symbol> {
        self.in_blocks(name).or_else(|| self.in_user_file(name)).or_else(|| self.library.get(name))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.blocks.iter().chain(&self.user).chain([&self.library]).flat_map(|scope| scope.keys().map(SmolStr::as_str))
    }
}

impl Checker {
    pub(super) fn in_block<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.blocks.push(Scope::default());
        let result = check(self);
        self.scopes.blocks.pop();
        result
    }

    pub(super) fn declare(&mut self, name: &ast::Identifier, symbol: Symbol) -> Checked<()> {
        check_new_name(name)?;
        if self.scopes.innermost().contains_key(&name.0) {
            return fault(
                name,
                format!("`{}` is already declared here", name.0),
                "rename it, or drop the type to assign to it",
            );
        }
        self.scopes.insert(name.0.clone(), symbol);
        Ok(())
    }

    pub(super) fn undeclared(&self, name: &str, range: std::ops::Range<usize>) -> Fault {
        // A suggestion scans every name, so a piece with many faults stops getting them.
        let suggestion = || {
            let hook_variables = self.function.hook_variables().iter().map(|variable| variable.name.as_str());
            let names = self.scopes.names().chain(hook_variables).chain(BUILTINS.iter().map(|builtin| builtin.name));
            closest(name, names.filter(|_| self.faults.len() < 20)).map(|name| format!("did you mean `{name}`?"))
        };
        let help = advice(name).map(String::from).or_else(suggestion);
        Fault::new(
            range,
            format!("`{name}` is not declared"),
            help.unwrap_or_else(|| "declare it above its first use, or under `params`".into()),
        )
    }
}

pub(super) fn check_new_name(name: &ast::Identifier) -> Checked<()> {
    if name.0.starts_with("gl_") {
        return fault(name, "names that start with `gl_` are reserved", "choose another name");
    }
    Ok(())
}

/// What to write in place of names from newer GLSL and from other tools.
fn advice(name: &str) -> Option<&'static str> {
    Some(match name {
        "uv" | "aspect" | "t" | "o" | "f" | "col" => {
            "`hooks.functions` does not see the hook variables; pass it as an argument"
        }
        "iTime" | "time" | "u_time" => "the time in seconds is `t`",
        "iResolution" | "resolution" | "u_resolution" => {
            "the size in pixels is `uResolution`; `uv` runs from 0 to `aspect` across and to 1 up"
        }
        "fragColor" => "set `col`",
        "fragCoord" => "use `uv`, or `gl_FragCoord.xy` for pixels",
        "PI" => "add `const float PI = 3.14159265;` to `hooks.functions`",
        "texture" | "textureLod" | "texture2DLod" | "texelFetch" | "textureCube" => {
            "WebGL1 reads textures with `texture2D`"
        }
        "round" => "WebGL1 has no `round`; write `floor(x + 0.5)`",
        "saturate" => "write `clamp(x, 0.0, 1.0)`",
        "lerp" => "write `mix`",
        "frac" => "write `fract`",
        "atan2" => "write `atan(y, x)`",
        "fwidth" | "dFdx" | "dFdy" => {
            "WebGL1 has no derivatives; a pixel is `1.0 / uResolution.y` in `uv`, and `edge(d)` gives a smooth edge"
        }
        "trunc" | "tanh" | "sinh" | "cosh" | "inverse" | "transpose" | "determinant" | "isnan" | "isinf" | "modf"
        | "outerProduct" => "it is not in WebGL1; define it in `hooks.functions`",
        "uint" | "uvec2" | "uvec3" | "uvec4" => "WebGL1 has no unsigned types; use `int` or `float`",
        _ if name.starts_with("gl_") => "of the `gl_` names, hooks have `gl_FragCoord` and `gl_FragColor`",
        _ => return None,
    })
}
