//! Drawing one chip.

use web_sys::{WebGlFramebuffer, WebGlRenderingContext as Gl, WebGlTexture};

use super::programs::{Program, Programs, Readiness};
use super::{Chip, Driven, Place};
use crate::CoarsePasses;
use crate::renderer::interface::{COARSE_MAP, ORIGIN, OVERFLOW, PREFIX, RESOLUTION, SEED, TIME};

pub struct Brush {
    pub gl: Gl,
    programs: Programs,
    empty: WebGlTexture,
    coarse: WebGlTexture,
    coarse_buffer: WebGlFramebuffer,
    coarse_size: [u32; 2],
}

/// The shader's time, and the uniforms that go with it.
type When<'a> = (f64, &'a [Driven]);

/// It is left bound.
pub fn new_texture(gl: &Gl, filter: u32, wrap: u32) -> Option<WebGlTexture> {
    let texture = gl.create_texture();
    gl.bind_texture(Gl::TEXTURE_2D, texture.as_ref());
    gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_MIN_FILTER, filter as i32);
    gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_WRAP_S, wrap as i32);
    gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_WRAP_T, wrap as i32);
    texture
}

fn allocate(gl: &Gl, size: [u32; 2]) {
    let ([width, height], format) = (size.map(|side| side as i32), Gl::RGBA);
    let _ = gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_array_buffer_view(
        Gl::TEXTURE_2D,
        0,
        format as i32,
        width,
        height,
        0,
        format,
        Gl::UNSIGNED_BYTE,
        None,
    );
}

/// The two passes, and the side in device pixels of a pixel of the first. Under 2, one pass is quicker.
fn coarse_passes<'a>(chip: &Chip<'a>) -> Option<(&'a CoarsePasses, u32)> {
    let passes = chip.preset.coarse.as_ref()?;
    Some((passes, ((chip.size[1] as f32 / chip.zoom) as u32).checked_div(passes.rows).filter(|step| *step > 1)?))
}

impl Brush {
    pub fn new(gl: Gl) -> Option<Self> {
        let plain_texture = || new_texture(&gl, Gl::LINEAR, Gl::CLAMP_TO_EDGE);
        let (coarse, empty) = (plain_texture()?, plain_texture()?);
        allocate(&gl, [1, 1]);
        let (programs, coarse_buffer) = (Programs::new(&gl), gl.create_framebuffer()?);
        Some(Self { gl, programs, empty, coarse, coarse_buffer, coarse_size: [0; 2] })
    }

    pub fn prepare(&mut self, chip: &Chip<'_>, waits: bool) -> Readiness {
        let mut prepare = |shader| self.programs.prepare(&self.gl, shader, waits);
        match coarse_passes(chip) {
            Some((passes, _)) => prepare(passes.first).max(prepare(passes.second)),
            None => prepare(chip.preset.glsl),
        }
    }

    pub fn draw(&mut self, chip: &Chip<'_>, place: Place) {
        self.draw_moment(chip, place, (chip.moment.time, chip.driven[0]), 1.0);
        if let Some((time, share)) = chip.moment.fading {
            self.draw_moment(chip, place, (time, chip.driven[1]), share);
        }
    }

    /// Frees what only drawing needs.
    pub fn rest(&mut self) {
        self.resize_coarse([1, 1]);
    }

    fn draw_moment(
        &mut self,
        chip: &Chip<'_>,
        Place { corner, size }: Place,
        when: When<'_>,
        share: f64,
    ) -> Option<()> {
        let [x, y, width, height] = [corner[0], corner[1], size[0], size[1]].map(|side| side as f32);
        if let Some((passes, step)) = coarse_passes(chip) {
            // The smooth parts, with a margin of one pixel.
            let small = size.map(|side| side.div_ceil(step) + 2);
            self.resize_coarse([0, 1].map(|axis| small[axis].max(self.coarse_size[axis])));
            let (gl, step) = (&self.gl, step as f32);
            gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&self.coarse_buffer));
            gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, Gl::TEXTURE_2D, Some(&self.coarse), 0);
            self.choose(passes.first, chip, [1.0, 1.0, width / step, height / step], when);
            self.fill([0, 0], small);
            gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
            let [across, up] = self.coarse_size.map(|side| 1.0 / side as f32);
            let program = self.choose(passes.second, chip, [x, y, width, height], when)?;
            self.set(program, COARSE_MAP, 4, &[across / step, up / step, across, up]);
        } else {
            self.choose(chip.preset.glsl, chip, [x, y, width, height], when)?;
        }
        if share < 1.0 {
            self.gl.enable(Gl::BLEND);
            self.gl.blend_color(0.0, 0.0, 0.0, share as f32);
        }
        self.fill(corner, size);
        self.gl.disable(Gl::BLEND);
        Some(())
    }

    fn resize_coarse(&mut self, size: [u32; 2]) {
        self.gl.bind_texture(Gl::TEXTURE_2D, Some(&self.coarse));
        if std::mem::replace(&mut self.coarse_size, size) != size {
            allocate(&self.gl, size);
        }
    }

    /// `area` is the chip's corner and size.
    fn choose(&self, shader: &str, chip: &Chip<'_>, area: [f32; 4], (time, driven): When<'_>) -> Option<&Program> {
        let (gl, program) = (&self.gl, self.programs.get(shader)?);
        gl.use_program(Some(&program.handle));
        self.set(program, ORIGIN, 2, &area[..2]);
        self.set(program, RESOLUTION, 2, &[area[2], area[3] / chip.zoom]);
        self.set(program, OVERFLOW, 1, &[chip.zoom - 1.0]);
        self.set(program, SEED, 1, &[chip.seed]);
        self.set(program, TIME, 1, &[time as f32]);
        for (index, param) in chip.preset.params.iter().enumerate() {
            self.set(program, param.uniform, param.width, chip.values(index));
        }
        driven.iter().for_each(|(uniform, values)| self.set(program, uniform, values.len() as u8, values));
        for (unit, name) in chip.preset.textures.iter().enumerate().rev() {
            gl.active_texture(Gl::TEXTURE0 + unit as u32);
            let texture = chip.inputs.and_then(|inputs| inputs.texture(unit, chip.preset.repeated.contains(name), gl));
            gl.bind_texture(Gl::TEXTURE_2D, Some(texture.as_ref().unwrap_or(&self.empty)));
            gl.uniform1i(program.locate(gl, &[PREFIX, name].concat()).as_ref(), unit as i32);
        }
        Some(program)
    }

    fn set(&self, program: &Program, name: &str, width: u8, values: &[f32]) {
        let (gl, location) = (&self.gl, program.locate(&self.gl, name));
        match width {
            1 => gl.uniform1fv_with_f32_array(location.as_ref(), values),
            2 => gl.uniform2fv_with_f32_array(location.as_ref(), values),
            3 => gl.uniform3fv_with_f32_array(location.as_ref(), values),
            _ => gl.uniform4fv_with_f32_array(location.as_ref(), values),
        }
    }

    fn fill(&self, [x, y]: [u32; 2], [width, height]: [u32; 2]) {
        self.gl.viewport(x as i32, y as i32, width as i32, height as i32);
        self.gl.draw_arrays(Gl::TRIANGLES, 0, 3);
    }
}
