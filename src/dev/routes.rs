//! What the dev server answers, and to whom. No path of a request ever reaches the disk.

use std::io::{BufReader, Read};

use serde::de::DeserializeOwned;
use serde_json::Value;
use tiny_http::{Header, Method, Request, Response};

use super::state::State;
use super::{answers, save, view};
use crate::emit::empty_module;
use crate::report::{Failure, Result};

const MAX_BODY_BYTES: u64 = 256 * 1024;
const POLICY: &str = "default-src 'self'; worker-src blob:; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

const SCRIPT: &str = "text/javascript; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";

/// A type, and its content.
type Answer = (&'static str, Vec<u8>);

/// Each path, with its type and content.
const FILES: [(&str, &str, &str); 3] = [
    ("/", "text/html; charset=utf-8", include_str!("../../templates/dev/index.html")),
    ("/page.css", "text/css; charset=utf-8", include_str!("../../templates/dev/page.css")),
    ("/page.js", SCRIPT, include_str!("../../templates/built/page.js")),
];

pub fn answer(mut request: Request, port: u16, state: &State) {
    let refusal = |status: u16, text: String| (status, (TEXT, text.into_bytes()));
    let (status, (kind, body)) = match is_from_own_page(&request, port).then(|| route(&mut request, state)) {
        Some(Some(Ok(answer))) => (200, answer),
        Some(Some(Err(failure))) => refusal(400, failure.render(false)),
        Some(None) => refusal(404, "not found".into()),
        None => refusal(403, format!("badgekit dev answers only its own page, at http://127.0.0.1:{port}/")),
    };
    let headers = [
        ("Content-Type", kind),
        ("Cache-Control", "no-store"),
        ("Content-Security-Policy", POLICY),
        ("Cross-Origin-Resource-Policy", "same-origin"),
        ("X-Content-Type-Options", "nosniff"),
    ];
    let headers = headers.map(|(name, value)| Header::from_bytes(name, value).expect("the headers are ASCII"));
    // It fails only if the page has gone.
    let _ = request.respond(Response::new(status.into(), headers.into(), body.as_slice(), Some(body.len()), None));
}

/// The host guards against DNS rebinding, and the origin against other sites in the same browser. A browser gives
/// each POST its origin.
fn is_from_own_page(request: &Request, port: u16) -> bool {
    let header = |name: &'static str| {
        request.headers().iter().find(|header| header.field.equiv(name)).map(|header| header.value.as_str())
    };
    let is_ours = |host: &&str| {
        ["127.0.0.1", "localhost"].iter().any(|name| *host == format!("{name}:{port}") || (port == 80 && host == name))
    };
    let is_its_origin = |host: &str| match header("Origin") {
        Some(origin) => origin == format!("http://{host}"),
        None => *request.method() == Method::Get,
    };
    header("Host").filter(is_ours).is_some_and(is_its_origin)
}

fn route(request: &mut Request, state: &State) -> Option<Result<Answer>> {
    let url = request.url().to_owned();
    let (path, query) = url.split_once('?').unwrap_or((&url, ""));
    let json = |value: Value| ("application/json", value.to_string().into_bytes());
    Some(match (request.method(), path) {
        (Method::Get, "/state") => Ok(json(state.after(query.strip_prefix("after=").unwrap_or_default()))),
        (Method::Get, "/declaration") => Ok(json(view::declaration())),
        (Method::Get, "/shader-badge.js") => Ok((SCRIPT, empty_module().into_bytes())),
        (Method::Get, path) => match path.strip_prefix("/thumbnail/") {
            Some(name) => answers::thumbnail(state, name).map(|bytes| ("image/png", bytes)),
            None => FILES.iter().find(|(own, ..)| *own == path).map(|(_, kind, text)| Ok((*kind, (*text).into())))?,
        },
        (Method::Post, "/preview") => body(request).and_then(|body| answers::preview(state, body)).map(json),
        (Method::Post, "/check") => body(request).and_then(|body| answers::check(state, body)).map(json),
        (Method::Post, "/palettes") => body(request).and_then(|body| answers::palettes(state, body)).map(json),
        (Method::Post, "/export") => {
            body(request).and_then(|body| answers::export(state, body)).map(|bytes| ("application/octet-stream", bytes))
        }
        (Method::Post, "/save") => body(request).and_then(|body| save::save(state, body)).map(json),
        _ => return None,
    })
}

fn body<T: DeserializeOwned>(request: &mut Request) -> Result<T> {
    serde_json::from_reader(BufReader::new(request.as_reader().take(MAX_BODY_BYTES)))
        .map_err(|error| Failure::new(format!("cannot read the request: {error}"), "reload the page"))
}
