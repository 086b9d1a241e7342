//! Drawing chips onto the sheet, and copying each to its canvas.

use wasm_bindgen::JsCast;
use web_sys::WebGlRenderingContext as Gl;

use super::context::Sheet;
use super::interface::{FADE, LAP, SEED_STEP};
use super::programs::{Program, State};
use super::{Badge, Renderer};

const SHEET_WIDTH: u32 = 1024;

/// A badge's place on the sheet, in device pixels from the bottom left.
#[derive(Clone, Copy)]
struct Cell {
    slot: usize,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
}

impl Renderer {
    /// Lays the badges out in rows, and paints as many sheets as they need.
    pub(super) fn draw(&mut self, slots: &[usize], mut may_shrink: bool) {
        let (ratio, max_size) = (self.page.pixel_ratio(), self.context.max_size());
        let mut cells = Vec::with_capacity(slots.len());
        let [mut x, mut y, mut right, mut top] = [0; 4];
        let (mut compiling, mut broken) = (false, false);
        for &slot in slots {
            let (Some(sheet), Some(Badge { size: Some(size), program, .. })) =
                (&self.context.sheet, &self.badges[slot])
            else {
                continue;
            };
            let was_broken = matches!(self.programs.state(*program), State::Broken);
            match self.programs.advance(*program, sheet) {
                State::Ready(_) => {}
                state => {
                    compiling |= matches!(state, State::Compiling(_));
                    broken |= matches!(state, State::Broken) && !was_broken;
                    continue;
                }
            }
            let scale = ratio.min(f64::from(max_size) / size[0].max(size[1]));
            let [width, height] = size.map(|side| ((side * scale + 0.5) as u32).max(1));
            if x + width > SHEET_WIDTH.max(right).min(max_size) {
                (x, y) = (0, top);
            }
            if y + height > max_size {
                self.paint(&std::mem::take(&mut cells), [right, top], false);
                ([x, y, right, top], may_shrink) = ([0; 4], false);
            }
            cells.push(Cell { slot, x, y, width, height });
            x += width;
            (right, top) = (right.max(x), top.max(y + height));
        }
        if !cells.is_empty() {
            self.paint(&cells, [right, top], may_shrink);
        }
        if compiling {
            self.page.window.clear_timeout_with_handle(self.frames.poll);
            self.frames.poll = self.page.after(8.0, &self.page.on_run);
        } else if broken {
            self.queue_run();
        }
    }

    /// All the draws, then all the copies: each switch between the two makes the browser wait for the GPU.
    fn paint(&mut self, cells: &[Cell], [right, top]: [u32; 2], may_shrink: bool) {
        let Some(sheet) = &self.context.sheet else { return };
        let (canvas, gl) = (sheet.canvas.clone(), &sheet.gl);
        // A copy costs by the size of the whole sheet.
        let shrink = may_shrink && 2 * canvas.width() * canvas.height() > 3 * right * top;
        if shrink || canvas.width() < right {
            canvas.set_width(right);
        }
        if shrink || canvas.height() < top {
            canvas.set_height(top);
        }
        for &cell in cells {
            if let Some(badge) = &mut self.badges[cell.slot]
                && let State::Ready(program) = self.programs.state(badge.program)
            {
                gl.use_program(Some(&program.handle));
                badge.inputs.bind(gl, &program.inputs, &badge.canvas, &mut self.pictures, &self.page);
                draw_chip(gl, program, badge, cell);
            }
        }

        let is_short =
            gl.drawing_buffer_width() < canvas.width() as i32 || gl.drawing_buffer_height() < canvas.height() as i32;
        if self.notice_loss() {
            return;
        } else if is_short {
            // The GPU's limit is lower than ours.
            canvas.set_width(1);
            canvas.set_height(1);
            self.context.size_halvings = (self.context.size_halvings + 1).min(12);
            return if self.context.max_size() < 64 { self.reconnect() } else { self.refresh() };
        }
        let Some(source) = self.context.sheet.as_ref().and_then(Sheet::finished) else { return };
        let sheet_height = canvas.height();
        for &cell in cells {
            if let Some(badge) = &mut self.badges[cell.slot] {
                copy_chip(source, sheet_height, badge, cell);
            }
        }
    }
}

fn draw_chip(gl: &Gl, program: &Program, badge: &Badge, Cell { slot, x, y, width, height }: Cell) {
    let laps = (badge.clock / LAP).trunc();
    let time = badge.clock - laps * LAP;
    let draw_at = |time: f64| {
        gl.uniform1f(program.time.as_ref(), time as f32);
        gl.draw_arrays(Gl::TRIANGLES, 0, 3);
    };
    gl.viewport(x as i32, y as i32, width as i32, height as i32);
    gl.uniform2f(program.origin.as_ref(), x as f32, y as f32);
    gl.uniform2f(program.resolution.as_ref(), width as f32, height as f32);
    gl.uniform1f(program.seed.as_ref(), badge.options.seed.unwrap_or((slot as f64 * SEED_STEP).fract() as f32));
    draw_at(time);
    if laps != 0.0 && time.abs() < FADE {
        gl.enable(Gl::BLEND);
        gl.blend_color(0.0, 0.0, 0.0, (1.0 - time.abs() / FADE) as f32);
        draw_at(time + LAP.copysign(laps));
        gl.disable(Gl::BLEND);
    }
}

fn copy_chip(
    sheet: &web_sys::HtmlCanvasElement,
    sheet_height: u32,
    badge: &mut Badge,
    Cell { x, y, width, height, .. }: Cell,
) {
    let canvas = &badge.canvas;
    // Resizing clears a canvas, so it waits until there is a picture to put there.
    if canvas.width() != width {
        canvas.set_width(width);
    }
    if canvas.height() != height {
        canvas.set_height(height);
    }
    if badge.context.is_none()
        && let Ok(Some(context)) = canvas.get_context("2d")
    {
        badge.context = Some(context.unchecked_into());
        let _ = canvas.set_attribute("data-live", "");
        let _ = canvas.style().remove_property("background");
    }
    let [x, y, width, height] = [x, sheet_height - y - height, width, height].map(f64::from);
    if let Some(context) = &badge.context {
        let _ = context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            sheet, x, y, width, height, 0.0, 0.0, width, height,
        );
    }
    badge.stale = false;
}
