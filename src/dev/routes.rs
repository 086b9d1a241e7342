//! What the dev server answers, and to whom. No path of a request ever reaches the disk.

use std::io::Read;

use tiny_http::{Header, Method, Request, Response};

use super::state::State;
use super::tweak;
use crate::emit::empty_module;

const MAX_BODY_BYTES: u64 = 64 * 1024;
const POLICY: &str =
    "default-src 'self'; worker-src blob:; img-src data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

const SCRIPT: &str = "text/javascript";
const JSON: &str = "application/json";
const TEXT: &str = "text/plain";

const IN_ELEMENT: &str = "export * from \"./shader-badge\";";

/// Each path, with its type and content. Modules have the paths that their imports name.
const FILES: &[(&str, &str, &str)] = &[
    ("/", "text/html", include_str!("../../templates/dev/index.html")),
    ("/page.css", "text/css", include_str!("../../templates/dev/page.css")),
    ("/dev/page", SCRIPT, include_str!("../../templates/built/page.js")),
    ("/dev/controls", SCRIPT, include_str!("../../templates/built/controls.js")),
    ("/dev/dom", SCRIPT, include_str!("../../templates/built/dom.js")),
    ("/dev/badge-renderer", SCRIPT, IN_ELEMENT),
    ("/dev/badge-shaders", SCRIPT, IN_ELEMENT),
];

pub fn answer(mut request: Request, port: u16, state: &State) {
    let (status, kind, body) = if is_from_own_page(&request, port) {
        route(&mut request, state)
    } else {
        (403, TEXT, format!("badgekit dev answers only its own page, at http://127.0.0.1:{port}/"))
    };
    let kind = format!("{kind}; charset=utf-8");
    let headers = [
        ("Content-Type", kind.as_str()),
        ("Cache-Control", "no-store"),
        ("Content-Security-Policy", POLICY),
        ("Cross-Origin-Resource-Policy", "same-origin"),
        ("X-Content-Type-Options", "nosniff"),
    ];
    let headers = headers.map(|(name, value)| Header::from_bytes(name, value).expect("the headers are ASCII"));
    // It fails only if the page has gone.
    let _ = request.respond(Response::new(status.into(), headers.into(), body.as_bytes(), Some(body.len()), None));
}

/// The host guards against DNS rebinding, and the origin against other sites in the same browser.
fn is_from_own_page(request: &Request, port: u16) -> bool {
    let header = |name: &'static str| {
        request.headers().iter().find(|header| header.field.equiv(name)).map(|header| header.value.as_str())
    };
    let is_ours = |host: &&str| {
        ["127.0.0.1", "localhost"].iter().any(|name| *host == format!("{name}:{port}") || (port == 80 && host == name))
    };
    header("Host")
        .filter(is_ours)
        .is_some_and(|host| header("Origin").is_none_or(|origin| origin == format!("http://{host}")))
}

fn route(request: &mut Request, state: &State) -> (u16, &'static str, String) {
    let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
    match (request.method(), path) {
        (Method::Get, "/state") => (200, JSON, state.after(query.strip_prefix("after=").unwrap_or_default())),
        (Method::Get, "/dev/shader-badge") => (200, SCRIPT, empty_module()),
        (Method::Get, "/schema.json") => (200, JSON, crate::schema::schema().to_string()),
        (Method::Post, "/tweak") => {
            let tweak =
                serde_json::from_reader(request.as_reader().take(MAX_BODY_BYTES)).map_err(|error| error.to_string());
            tweak
                .and_then(|tweak| tweak::compile(&tweak, &state.project()))
                .map_or_else(|error| (400, TEXT, error), |json| (200, JSON, json.to_string()))
        }
        (method, path) => match FILES.iter().find(|(known, ..)| *known == path && *method == Method::Get) {
            Some((_, kind, text)) => (200, kind, (*text).to_owned()),
            None => (404, TEXT, "not found".into()),
        },
    }
}
