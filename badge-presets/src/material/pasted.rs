//! A whole shader, as someone published it, as a part of the program.

use super::dialects::{self, Scene};
use super::interface::{Interface, Param, global_named};
use super::main_function::Main;
use super::sources::Sources;
use super::waste::Part;
use super::{habits, inputs};
use crate::diagnostic::Diagnostic;
use crate::glsl::passes;
use crate::glsl::preprocess::{Expanded, Preprocessor};
use crate::glsl::tree::{Expr, Function, Operator, Program, Statement, Storage, Stretch, Type, Variable};
use crate::glsl::{Checker, Input, Linked, Whole};
use crate::source::Span;
use crate::spec::{Hook, HookKind, ParamType};

const MAIN_IMAGE: &str = "mainImage";
const RENAME: &str = "rename it in the shader, where `u_time`, `u_resolution` and `u_mouse` are given";
/// Very short shaders make their entry a macro.
const MAIN_FOR_A_MACRO: &str = "void main() {
    vec4 itsColor; vec2 itsPlace = gl_FragCoord.xy; mainImage(itsColor, itsPlace); gl_FragColor = itsColor;
}";
/// The seconds by which a seed of 1 sets the shader's clock forward.
const SEED_SECONDS: f32 = 60.0;

/// It has passed the check, and does not yet fit the program.
pub(super) struct Checked<'a> {
    shader: &'a Hook,
    sources: Sources<'a>,
    code: Expanded,
    whole: Whole,
}

pub(super) struct Pasted {
    scene: Scene,
    /// It sets the shader's globals, runs it, and returns its colour.
    function: usize,
}

impl<'a> Checked<'a> {
    pub fn new(shader: &'a Hook, checker: &mut Checker) -> Result<Self, Vec<Diagnostic>> {
        let version = if shader.code.contains(MAIN_IMAGE) { "300" } else { "100" };
        let mut sources = Sources::new(Preprocessor::new(version, false));
        let mut code = sources.expand(shader).map_err(|fault| vec![fault])?;
        sources.append_use(MAIN_IMAGE, MAIN_FOR_A_MACRO, &mut code).map_err(|fault| vec![fault])?;
        match checker.whole(dialects::GIVEN, &code.text) {
            Ok(whole) => Ok(Self { shader, sources, code, whole }),
            Err(faults) => Err(faults.into_iter().map(|fault| sources.located(&code, fault)).collect()),
        }
    }

    /// Its uniforms that are not badgekit's join the interface. Gives a warning for each that has no default.
    pub fn fit(
        self,
        scene: &Scene,
        program: &mut Program,
        interface: &mut Interface,
    ) -> Result<(Pasted, Vec<Part>), Diagnostic> {
        let function = self.add_entry(program)?;
        let parts = [self.whole.own.clone(), Stretch { functions: function..function + 1, globals: 0..0 }];
        let substitute = |program: &mut Program, global: usize, value: &Expr| {
            parts.iter().for_each(|part| passes::substitute(program, part, global, value));
        };
        substitute(program, Program::FRAG_COORD, &scene.coord);

        let reached = Linked::from(program, function).globals;
        let is_reached = |input: &&Input| reached.contains(&input.global);
        let given: Vec<_> = self
            .whole
            .inputs
            .iter()
            .filter(is_reached)
            .map(|input| (input, self.given(input, scene, program)))
            .collect();
        for (input, value) in given.iter().filter_map(|(input, value)| Some((input, value.as_ref()?))) {
            let given = program.describe(value.ty);
            let value = converted(value.clone(), program.globals[input.global].variable.ty);
            let wrong = || {
                self.fault(
                    input,
                    "badgekit gives this, and cannot give it as this type",
                    &format!("declare it as a `{given}`, or rename it"),
                )
            };
            substitute(program, input.global, &value.ok_or_else(wrong)?);
        }
        habits::honour(program, function, parts[0].functions.start);

        let (reached, mut warnings) = (Linked::from(program, function).globals, Vec::new());
        for input in self.whole.inputs.iter().filter(|input| reached.contains(&input.global)) {
            let value = self.open(input, program, interface, &mut warnings)?;
            substitute(program, input.global, &value);
        }
        Ok((Pasted { scene: scene.clone(), function }, warnings))
    }

    fn add_entry(&self, program: &mut Program) -> Result<usize, Diagnostic> {
        let named = |name: &str, types: &[Type]| {
            self.whole.own.functions.clone().find(|id| {
                let function = &program.functions[*id];
                let takes = function.parameters().iter().map(|parameter| &parameter.ty).eq(types);
                function.name == name && function.body.is_some() && takes
            })
        };
        let (main, image) = (named("main", &[]), named(MAIN_IMAGE, &[Type::floats(4), Type::floats(2)]));
        let mut function = Function::new("pasted", Type::floats(3), Vec::new());
        let mut body = passes::hoist(program, self.whole.own.globals.clone());
        let (zero, coord) = (Expr::floats(&[0.0; 4]), program.global(Program::FRAG_COORD).swizzle(&[0, 1]));
        let color = if let Some(main) = main {
            body.extend([
                program.global(Program::FRAG_COLOR).set(zero),
                Statement::Evaluate(program.call(main, Vec::new())),
            ]);
            program.global(Program::FRAG_COLOR)
        } else {
            let color = function.declare("color", zero.ty, Some(zero), &mut body);
            body.push(Statement::Evaluate(
                program.call(image.ok_or_else(|| self.no_entry(program))?, vec![color.clone(), coord]),
            ));
            color
        };
        body.push(Statement::Return(Some(color.swizzle(&[0, 1, 2]))));
        Ok(program.add_function(Function { body: Some(body), ..function }))
    }

    fn no_entry(&self, program: &Program) -> Diagnostic {
        const ENTRIES: &str = "it needs `void mainImage(out vec4 color, in vec2 place)` or `void main()`";
        let named = program.functions[self.whole.own.functions.clone()].iter().find_map(|function| {
            let message = match function.name.as_str() {
                "mainSound" => "this is a sound shader, and sound is not supported",
                "mainCubemap" => "this shader draws a cube map, and those are not supported",
                "main" | MAIN_IMAGE => "this has no body, or other parameters than it should",
                _ => return None,
            };
            Some(Diagnostic::new(self.sources.span(&self.code, function.range.clone()), message, ENTRIES))
        });
        named.unwrap_or_else(|| Diagnostic::new(self.shader.declared.clone(), "this shader has no entry", ENTRIES))
    }

    /// The value of an input that badgekit gives.
    fn given(&self, input: &Input, scene: &Scene, program: &Program) -> Option<Expr> {
        let Variable { name, ty, .. } = &program.globals[input.global].variable;
        if input.is_varying {
            return Some(scene.varying(name, program));
        }
        let texture = |name: &String| {
            let is_it = |input: &&Input| matches!(&program.globals[input.global].variable, own if own.name == *name && own.ty == Type::SAMPLER);
            self.whole.inputs.iter().rfind(is_it).map(|input| dialects::size_of(program.global(input.global)))
        };
        let mut sizes = dialects::measured_by(name).iter().map_while(texture).collect::<Vec<_>>();
        match sizes.len() {
            0 => scene.uniform(name, program),
            1 => sizes.pop(),
            count => Some(Expr::construct(Type { array: Some(count as u32), ..Type::floats(3) }, sizes))
                .filter(|all| all.ty == *ty),
        }
    }

    /// Makes a uniform a param or a texture, unless the preset has declared it as one. Gives its value.
    fn open(
        &self,
        input: &Input,
        program: &mut Program,
        interface: &mut Interface,
        warnings: &mut Vec<Part>,
    ) -> Result<Expr, Diagnostic> {
        let Variable { name, ty, .. } = program.globals[input.global].variable.clone();
        let (name, uniform) = (name.to_string(), Interface::uniform_name(&name));
        let is_new = !interface.textures.contains(&name) && interface.params.iter().all(|param| param.name != name);
        if is_new {
            let refuse = |message: &str, help: &str| Err(self.fault(input, message, help));
            let param =
                ParamType::ALL.iter().find(|own| ty.components().is_some_and(|(_, count)| count == own.width()));
            let variable = match param.filter(|_| !ty.is_matrix()) {
                _ if name.starts_with('_') || HookKind::VARIABLES.contains(&name.as_str()) => {
                    return refuse(&format!("`{name}` cannot name a param or texture"), RENAME);
                }
                _ if interface.params.iter().any(|param| Interface::uniform_name(&param.name) == uniform) => {
                    return refuse(
                        &format!("`{name}` and a live option become the same uniform"),
                        "rename it in the shader",
                    );
                }
                None if ty != Type::SAMPLER => {
                    return refuse(
                        "a uniform of this type cannot be a param",
                        "make it a `const`, or use numbers and vectors",
                    );
                }
                None if dialects::is_pass(&name) => {
                    return refuse(
                        "this reads another pass or an earlier frame, and extra passes are not supported",
                        "choose a shader of one pass",
                    );
                }
                None => {
                    interface.textures.push(name.clone());
                    Variable::new(&uniform, ty, Storage::Uniform)
                }
                Some(&param) => {
                    let help = format!(
                        "give it a default: `params.{name} = {{ type = \"{}\", default = … }}`; or {RENAME}",
                        param.name()
                    );
                    let warning =
                        self.fault(input, &format!("the uniform `{name}` is 0 until a badge sets it"), &help).warning();
                    warnings.push(Part { warning, is_used: false });
                    interface.params.push(Param {
                        name: name.clone(),
                        ty: param,
                        length: None,
                        default: vec![0.0; param.width()],
                    });
                    Variable::new(&uniform, Type::floats(param.width() as u8), Storage::Uniform)
                }
            };
            inputs::fit_webgl1(interface)
                .map_err(|fault| self.fault(input, &fault.message, "make some uniforms `const`"))?;
            program.add_global(variable);
        }
        if ty == Type::SAMPLER && dialects::repeats(&name) && !interface.repeated.contains(&name) {
            interface.repeated.push(name.clone());
        }
        let value = program.global(global_named(&uniform, program));
        let declared = program.describe(value.ty);
        let fits = program.size_of(value.ty) == program.size_of(ty);
        let wrong = || {
            self.fault(
                input,
                &format!("this is a `{}`, and the preset makes `{name}` a `{declared}`", program.describe(ty)),
                "make the two agree",
            )
        };
        converted(value, ty).filter(|_| fits).ok_or_else(wrong)
    }

    fn fault(&self, input: &Input, message: &str, help: &str) -> Diagnostic {
        let place = |range| self.sources.span(&self.code, range);
        let span: Span = input.declared.clone().map_or_else(|| self.shader.declared.clone(), place);
        Diagnostic::new(span, message, help)
    }
}

/// As another kind of number, or with its last components dropped.
fn converted(value: Expr, ty: Type) -> Option<Expr> {
    match (value.ty.components(), ty.components()) {
        _ if value.ty == ty => Some(value),
        (Some((_, has)), Some((_, needs))) if has >= needs && !ty.is_matrix() => Some(Expr::construct(ty, vec![value])),
        _ => None,
    }
}

impl Pasted {
    /// Sets `color` to the shader's at `place`, in pixels.
    pub fn call(&self, color: &Expr, place: Expr, [t, seed]: [&Expr; 2], main: &mut Main<'_>) {
        let Scene { coord, clock } = &self.scene;
        main.push(coord.clone().set(Expr::construct(coord.ty, vec![place, Expr::floats(&[0.5, 1.0])])));
        let ahead = seed.clone().with(Operator::Multiply, Expr::floats(&[SEED_SECONDS]));
        main.push(clock.clone().set(t.clone().with(Operator::Add, ahead)));
        main.push(color.clone().set(main.program.call(self.function, Vec::new())));
    }
}
