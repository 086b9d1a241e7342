//! What holds for every badge on the page, and who wants to know when it changes.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use crate::renderer::{self, Renderer};

type Listener = dyn Fn(Settings);

thread_local! {
    static SETTINGS: Cell<Settings> = const { Cell::new(Settings::DEFAULT) };
    static LISTENERS: RefCell<Vec<Weak<Listener>>> = const { RefCell::new(Vec::new()) };
}

/// What holds for every badge on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub paused: bool,
    pub fps: f64,
}

impl Settings {
    const DEFAULT: Self = Self { paused: false, fps: 30.0 };
}

impl Default for Settings {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Dropping it unsubscribes.
#[must_use = "the listener stops when this is dropped"]
pub struct SettingsListener {
    _listener: Rc<Listener>,
}

pub fn badge_settings() -> Settings {
    SETTINGS.get()
}

pub fn configure_badges(settings: Settings) {
    let fps = if settings.fps > 0.0 {
        settings.fps
    } else {
        renderer::complain("badgekit: `fps` is ignored, since it is not above 0.");
        Settings::DEFAULT.fps
    };
    let settings = Settings { fps, ..settings };
    if SETTINGS.replace(settings) != settings {
        renderer::with(Renderer::queue_run);
        // A listener may itself subscribe or configure.
        let listeners = LISTENERS.with_borrow(Vec::clone);
        listeners.iter().filter_map(Weak::upgrade).for_each(|listener| listener(badge_settings()));
    }
}

/// Calls `listener` after each change of the settings.
pub fn on_badge_settings(listener: impl Fn(Settings) + 'static) -> SettingsListener {
    let listener: Rc<Listener> = Rc::new(listener);
    LISTENERS.with_borrow_mut(|listeners| {
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&listener));
    });
    SettingsListener { _listener: listener }
}
