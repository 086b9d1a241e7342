//! The renderer: the twin of templates/renderer. One browser suite runs against both.
//!
//! `watcher` watches the page, `pace` keeps time and `painter` paints. `frames` joins them, and this file holds the badges.

mod badge;
mod connection;
mod frames;
mod inputs;
mod interface;
mod motion;
mod pace;
mod painter;
mod watcher;

use std::cell::RefCell;
use std::collections::VecDeque;

use js_sys::Map;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

use crate::{Options, Preset};
pub use badge::{Badge, BadgeId};
use connection::Connection;
pub use motion::{Moving, start_moving};
use pace::Pace;
use watcher::Watcher;

thread_local! {
    /// The inner `None` is a browser without WebGL.
    static RENDERER: RefCell<Option<Option<Renderer>>> = const { RefCell::new(None) };
    static COMPLAINTS: Map = Map::new();
}

/// Says so once, however many badges have the same fault.
pub fn complain(message: &str) {
    if cfg!(target_family = "wasm") {
        let message = JsValue::from_str(message);
        COMPLAINTS.with(|said| {
            if said.get(&message).is_undefined() {
                said.set(&message, &message);
                web_sys::console::warn_1(&message);
            }
        });
    }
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

pub struct Renderer {
    page: Watcher,
    pace: Pace,
    connection: Connection,
    frames: frames::Frames,
    /// By slot.
    badges: Vec<Option<Badge>>,
    slots_by_canvas: Map,
    visible: Vec<usize>,
    /// A badge that mounts takes the slot and clock of one that has just gone, so that a remount keeps its picture.
    just_removed: VecDeque<(usize, f64)>,
    free_slots: Vec<usize>,
    serial: u32,
}

impl Renderer {
    fn start() -> Option<Self> {
        let (page, mut connection) = (Watcher::start()?, Connection::default());
        connection.open(&page)?;
        Some(Self {
            page,
            pace: Pace::NEW,
            connection,
            frames: frames::Frames::default(),
            badges: Vec::new(),
            slots_by_canvas: Map::new(),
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
        self.badges[slot].insert(Badge::new(id, canvas, preset, clock)).set_options(options);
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
            self.just_removed.push_back((id.slot, if badge.has_own_clock { 0.0 } else { badge.clock }));
        }
    }

    /// The badge, marked to be drawn again.
    pub fn touch(&mut self, id: BadgeId) -> Option<&mut Badge> {
        self.queue_run();
        let badge = self.badges.get_mut(id.slot)?.as_mut().filter(|badge| badge.id == id)?;
        badge.is_stale = true;
        Some(badge)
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

    fn retry(&mut self) {
        match self.connection.open(&self.page) {
            Some(()) => self.refresh(),
            None => self.connection.retry_later(&self.page),
        }
    }

    /// A shader's failure may have been a lost context's, so that is forgotten too.
    fn refresh(&mut self) {
        self.badges.iter_mut().flatten().for_each(|badge| (badge.is_stale, badge.is_broken) = (true, false));
        self.queue_run();
    }
}
