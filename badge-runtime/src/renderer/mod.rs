//! The renderer: the twin of templates/next/badge-renderer.ts. One browser suite runs against both.

mod context;
mod frames;
mod inputs;
mod interface;
mod page;
mod paint;
mod pictures;
mod programs;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::{InputError, Options, Preset, Settings};
pub use inputs::ParamValue;

thread_local! {
    /// The inner `None` is a browser without WebGL.
    static RENDERER: RefCell<Option<Option<Renderer>>> = const { RefCell::new(None) };
    static SETTINGS: Cell<Settings> = const { Cell::new(Settings::DEFAULT) };
}

pub fn start_and<T>(action: impl FnOnce(&mut Renderer) -> T) -> Option<T> {
    if !cfg!(target_family = "wasm") {
        return None;
    }
    RENDERER.with_borrow_mut(|renderer| renderer.get_or_insert_with(Renderer::start).as_mut().map(action))
}

pub fn with<T>(action: impl FnOnce(&mut Renderer) -> T) -> Option<T> {
    RENDERER.try_with(|renderer| renderer.borrow_mut().as_mut()?.as_mut().map(action)).ok()?
}

pub fn configure(settings: Settings) {
    SETTINGS.set(settings);
    with(Renderer::queue_run);
}

/// A slot, and which of the badges that have held it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadgeId {
    slot: usize,
    serial: u32,
}

pub struct Badge {
    id: BadgeId,
    canvas: HtmlCanvasElement,
    context: Option<CanvasRenderingContext2d>,
    program: usize,
    pub inputs: inputs::Inputs,
    options: Options,
    clock: f64,
    has_own_clock: bool,
    /// In CSS pixels, once measured.
    size: Option<[f64; 2]>,
    /// Its place in [`Renderer::visible`].
    visible_at: Option<usize>,
    /// Its canvas does not show its present state.
    stale: bool,
}

impl Badge {
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
        if let Some(time) = options.time.filter(|time| time.is_finite()) {
            (self.clock, self.has_own_clock) = (time, true);
        }
    }
}

pub struct Renderer {
    page: page::Page,
    context: context::Context,
    programs: programs::Programs,
    pictures: pictures::Pictures,
    frames: frames::Frames,
    /// By slot, which gives the default seed.
    badges: Vec<Option<Badge>>,
    slots_by_canvas: js_sys::Map,
    visible: Vec<usize>,
    /// A badge that mounts takes the slot and clock of one that has just gone, so that a remount keeps its picture.
    just_removed: VecDeque<(usize, f64)>,
    free_slots: Vec<usize>,
    serial: u32,
}

impl Renderer {
    fn start() -> Option<Self> {
        let page = page::Page::start()?;
        let mut context = context::Context::default();
        context.connect(&page).then(|| Self {
            page,
            context,
            programs: programs::Programs::default(),
            pictures: pictures::Pictures::default(),
            frames: frames::Frames::default(),
            badges: Vec::new(),
            slots_by_canvas: js_sys::Map::new(),
            visible: Vec::new(),
            just_removed: VecDeque::new(),
            free_slots: Vec::new(),
            serial: 0,
        })
    }

    pub fn add(&mut self, canvas: &HtmlCanvasElement, preset: &Preset, options: Options) -> BadgeId {
        if let Some(earlier) = self.badge_on(canvas).map(|badge| badge.id) {
            self.remove(earlier);
        }
        let (slot, clock) =
            self.just_removed.pop_front().unwrap_or_else(|| (self.free_slots.pop().unwrap_or(self.badges.len()), 0.0));
        if slot == self.badges.len() {
            self.badges.push(None);
        }
        self.serial = self.serial.wrapping_add(1);
        let id = BadgeId { slot, serial: self.serial };
        let badge = self.badges[slot].insert(Badge {
            id,
            canvas: canvas.clone(),
            context: None,
            program: self.programs.index_of(preset),
            inputs: inputs::Inputs::new(preset, &mut self.pictures),
            options,
            clock,
            has_own_clock: false,
            size: None,
            visible_at: None,
            stale: true,
        });
        badge.set_options(options);
        self.slots_by_canvas.set(canvas, &JsValue::from_f64(slot as f64));
        self.page.observe(canvas);
        id
    }

    pub fn remove(&mut self, id: BadgeId) {
        if self.touch(id).is_none() {
            return;
        }
        self.set_visible(id.slot, false);
        if let Some(badge) = self.badges[id.slot].take() {
            self.slots_by_canvas.delete(&badge.canvas);
            self.page.unobserve(&badge.canvas);
            badge.inputs.release(&mut self.pictures, &self.page);
            self.just_removed.push_back((id.slot, if badge.has_own_clock { 0.0 } else { badge.clock }));
        }
    }

    /// The badge, marked to be drawn again.
    pub fn touch(&mut self, id: BadgeId) -> Option<&mut Badge> {
        self.queue_run();
        let badge = self.badges.get_mut(id.slot)?.as_mut().filter(|badge| badge.id == id)?;
        badge.stale = true;
        Some(badge)
    }

    pub fn fill_texture(&mut self, id: BadgeId, name: &str, source: &JsValue) -> Result<(), InputError> {
        match (self.touch(id).is_some(), &mut self.badges[id.slot]) {
            (true, Some(badge)) => badge.inputs.fill(name, source, &mut self.pictures, &self.page),
            _ => Ok(()),
        }
    }

    fn badge_on(&mut self, canvas: &JsValue) -> Option<&mut Badge> {
        self.badges.get_mut(self.slots_by_canvas.get(canvas).as_f64()? as usize)?.as_mut()
    }

    fn set_visible(&mut self, slot: usize, visible: bool) {
        let Some(badge) = &mut self.badges[slot] else { return };
        match (badge.visible_at, visible) {
            (None, true) => {
                badge.visible_at = Some(self.visible.len());
                self.visible.push(slot);
            }
            (Some(at), false) => {
                badge.visible_at = None;
                self.visible.swap_remove(at);
                if let Some(moved) = self.visible.get(at).and_then(|&slot| self.badges[slot].as_mut()) {
                    moved.visible_at = Some(at);
                }
            }
            _ => {}
        }
    }

    fn refresh(&mut self) {
        self.badges.iter_mut().flatten().for_each(|badge| badge.stale = true);
        self.queue_run();
    }
}
