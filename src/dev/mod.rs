//! `badgekit dev`: the editor, which follows the presets file and saves to it.

mod answers;
mod edit;
mod palettes;
mod routes;
mod save;
mod state;
mod view;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::thread;

use crate::input::Input;
use crate::report::{Failure, Result, say};
use state::State;

const DEFAULT_PORT: u16 = 4870;

pub fn run(input: &Input, port: Option<u16>) -> Result {
    let cannot_listen = |error: &dyn std::fmt::Display| {
        Failure::new(format!("cannot listen on 127.0.0.1: {error}"), "choose another `--port`")
    };
    let bind = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener =
        port.map_or_else(|| bind(DEFAULT_PORT).or_else(|_| bind(0)), bind).map_err(|error| cannot_listen(&error))?;
    let port = listener.local_addr().map_err(|error| cannot_listen(&error))?.port();
    let server = tiny_http::Server::from_listener(listener, None).map_err(|error| cannot_listen(&error))?;

    let state = Arc::new(State::new(input.clone()));
    let served = Arc::clone(&state);
    thread::spawn(move || {
        for request in server.incoming_requests() {
            // A thread each, since a request for the state waits for the next change.
            let state = Arc::clone(&served);
            thread::spawn(move || routes::answer(request, port, &state));
        }
    });
    say(&format!("Open http://127.0.0.1:{port}/ to edit {}. Ctrl+C stops it.", input.path().display()))?;
    crate::watch::forever(input, state::compile, |project, outcome| {
        crate::report::warn(&outcome.warnings);
        if let Some(failure) = state.update(project, outcome) {
            crate::report::print(&failure);
        }
    })
}
