//! The remedy for a fault in GLSL, where a hook has a better one than the language does.

use crate::glsl::{Fault, Topic};
use crate::spec::HookKind;

pub(super) fn for_hooks(fault: Fault) -> Fault {
    let (message, help) = match fault.topic.as_deref() {
        Some(Topic::Undeclared { name, has_hint }) => match in_place_of(name) {
            Some(help) => (None, help),
            None if *has_hint => return fault,
            None => (None, "declare it above its first use, or under `params`"),
        },
        Some(Topic::Keyword(word)) => {
            let (reason, help) = match word.as_str() {
                "uniform" => {
                    ("cannot be declared in a hook", "declare it under `params` or `textures`, and use it by name")
                }
                "attribute" | "varying" | "invariant" => {
                    ("cannot be used, since hooks have no vertex shader", "use `uv` for the position")
                }
                _ => return fault,
            };
            (Some(format!("`{word}` {reason}")), help)
        }
        Some(Topic::Definition) => (None, "functions are defined at the top level of `hooks.functions`"),
        Some(Topic::Main) => (
            Some("badgekit writes `main`".into()),
            "give a whole shader as `shader`, or put its statements in `hooks.body`",
        ),
        Some(Topic::Sampler) => (None, "declare it under `textures`, and use it by name"),
        None => return fault,
    };
    Fault { message: message.unwrap_or(fault.message), help: help.into(), ..fault }
}

/// What to write in place of names from other tools.
fn in_place_of(name: &str) -> Option<&'static str> {
    Some(match name {
        _ if HookKind::VARIABLES.contains(&name) => {
            "`hooks.functions` does not see the hook variables; pass it as an argument"
        }
        "iTime" | "time" | "u_time" => {
            "the time in seconds is `t`; a whole shader goes under `shader`, and keeps its own names"
        }
        "iResolution" | "resolution" | "u_resolution" => {
            "the size in pixels is `uResolution`; `uv` runs from 0 to `aspect` across and to 1 up"
        }
        "fragColor" => "set `col`",
        "fragCoord" => "use `uv`, or `gl_FragCoord.xy` for pixels",
        "PI" => "add `const float PI = 3.14159265;` to `hooks.functions`",
        _ => return None,
    })
}
