//! Shader programs, compiled on first use.

use web_sys::{WebGlProgram, WebGlRenderingContext as Gl, WebGlUniformLocation};

use super::context::Sheet;
use super::interface;
use crate::Preset;

const VERTEX: &str = "attribute vec4 p;void main(){gl_Position=p;}";
const COMPLETION_STATUS_KHR: u32 = 0x91b1;

pub type Uniform = Option<WebGlUniformLocation>;

pub struct Program {
    pub handle: WebGlProgram,
    pub origin: Uniform,
    pub resolution: Uniform,
    pub seed: Uniform,
    pub time: Uniform,
    /// The preset's params, then its textures.
    pub inputs: Vec<Uniform>,
}

pub enum State {
    Unused,
    Compiling(WebGlProgram),
    Ready(Program),
    Broken,
}

#[derive(Default)]
pub struct Programs(Vec<(Preset, State)>);

impl Programs {
    pub fn index_of(&mut self, preset: &Preset) -> usize {
        let names =
            |preset: &Preset| preset.params.iter().map(|param| param.name).chain(preset.textures.iter().copied());
        let same = |(known, _): &(Preset, State)| {
            known.id == preset.id && known.glsl == preset.glsl && names(known).eq(names(preset))
        };
        self.0.iter().position(same).unwrap_or_else(|| {
            self.0.push((*preset, State::Unused));
            self.0.len() - 1
        })
    }

    pub fn state(&self, index: usize) -> &State {
        &self.0[index].1
    }

    /// Takes a program as far as it goes without waiting for the driver.
    pub fn advance(&mut self, index: usize, sheet: &Sheet) -> &State {
        let ((preset, state), gl) = (&mut self.0[index], &sheet.gl);
        if let State::Unused = state {
            *state = compile(gl, preset.glsl).map_or(State::Broken, State::Compiling);
        }
        if let State::Compiling(handle) = state {
            let holds = |status| gl.get_program_parameter(handle, status).is_truthy();
            if !sheet.compiles_in_background || holds(COMPLETION_STATUS_KHR) {
                *state = if holds(Gl::LINK_STATUS) {
                    State::Ready(locate(gl, handle.clone(), preset))
                } else {
                    State::Broken
                };
            }
        }
        state
    }

    /// A failure may have been the lost context's, so those go too.
    pub fn forget(&mut self) {
        self.0.iter_mut().for_each(|(_, state)| *state = State::Unused);
    }
}

fn compile(gl: &Gl, fragment: &str) -> Option<WebGlProgram> {
    let handle = gl.create_program()?;
    for (kind, source) in [(Gl::VERTEX_SHADER, VERTEX), (Gl::FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(&shader, source);
        gl.compile_shader(&shader);
        gl.attach_shader(&handle, &shader);
    }
    gl.bind_attrib_location(&handle, 0, "p");
    gl.link_program(&handle);
    Some(handle)
}

fn locate(gl: &Gl, handle: WebGlProgram, preset: &Preset) -> Program {
    let find = |name: &str| gl.get_uniform_location(&handle, name);
    let names = preset.params.iter().map(|param| param.name).chain(preset.textures.iter().copied());
    let inputs = names.map(|name| find(&[interface::PREFIX, name].concat())).collect();
    Program {
        origin: find(interface::ORIGIN),
        resolution: find(interface::RESOLUTION),
        seed: find(interface::SEED),
        time: find(interface::TIME),
        inputs,
        handle,
    }
}
