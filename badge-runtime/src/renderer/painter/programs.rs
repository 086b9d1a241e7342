//! Shader programs, compiled on first use.

use js_sys::Map;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{WebGlProgram, WebGlRenderingContext as Gl, WebGlUniformLocation};

const VERTEX: &str = "attribute vec4 p;void main(){gl_Position=p;}";
const VERTEX_300: &str = "#version 300 es\nin vec4 p;void main(){gl_Position=p;}";
const COMPLETION_STATUS_KHR: u32 = 0x91b1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    Ready,
    Compiling,
    Broken,
}

pub struct Program {
    shader: &'static str,
    pub handle: WebGlProgram,
    readiness: Readiness,
    locations: Map,
}

impl Program {
    pub fn locate(&self, gl: &Gl, name: &str) -> Option<WebGlUniformLocation> {
        let key = JsValue::from_str(name);
        if self.locations.get(&key).is_undefined() {
            self.locations.set(&key, &gl.get_uniform_location(&self.handle, name).map_or(JsValue::NULL, Into::into));
        }
        Some(self.locations.get(&key).unchecked_into())
    }
}

pub struct Programs {
    list: Vec<Program>,
    compile_in_background: bool,
}

impl Programs {
    pub fn new(gl: &Gl) -> Self {
        let compile_in_background = matches!(gl.get_extension("KHR_parallel_shader_compile"), Ok(Some(_)));
        Self { list: Vec::new(), compile_in_background }
    }

    /// Takes a program as far as it goes, which unless it `waits` is as far as the driver has come.
    pub fn prepare(&mut self, gl: &Gl, shader: &'static str, waits: bool) -> Readiness {
        if self.get(shader).is_none() {
            self.list.extend(compile(gl, shader));
        }
        let Some(program) = self.list.iter_mut().find(|program| program.shader == shader) else {
            return Readiness::Broken;
        };
        let holds = |status| gl.get_program_parameter(&program.handle, status).is_truthy();
        if program.readiness == Readiness::Compiling
            && (waits || !self.compile_in_background || holds(COMPLETION_STATUS_KHR))
        {
            program.readiness = if holds(Gl::LINK_STATUS) { Readiness::Ready } else { Readiness::Broken };
        }
        program.readiness
    }

    pub fn get(&self, shader: &str) -> Option<&Program> {
        self.list.iter().find(|program| program.shader == shader)
    }
}

fn compile(gl: &Gl, shader: &'static str) -> Option<Program> {
    let handle = gl.create_program()?;
    // The two must be of one version. WebGL1 refuses 3.00, and the fallback stays.
    let vertex = if shader.starts_with("#version") { VERTEX_300 } else { VERTEX };
    for (kind, source) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, shader)] {
        let part = gl.create_shader(kind)?;
        gl.shader_source(&part, source);
        gl.compile_shader(&part);
        gl.attach_shader(&handle, &part);
    }
    gl.bind_attrib_location(&handle, 0, "p");
    gl.link_program(&handle);
    Some(Program { shader, handle, readiness: Readiness::Compiling, locations: Map::new() })
}
