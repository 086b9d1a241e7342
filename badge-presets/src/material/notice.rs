//! The author and the licence, as a comment that goes wherever the shader does.

use crate::spec::Spec;

/// Lines of `//`, which every target's shading language has. Inside the shader's text, no minifier drops them.
pub(crate) fn notice(spec: &Spec) -> String {
    let mut notices: Vec<String> = Vec::new();
    for own in spec.with_layers().into_iter().map(own_notice) {
        notices.extend((!notices.contains(&own)).then_some(own));
    }
    notices.concat()
}

fn own_notice(spec: &Spec) -> String {
    let credit = spec.options.credit.iter().map(|line| &*line.0);
    let opening = spec.shader.iter().flat_map(|shader| opening_comments(&shader.code));
    let lines = credit.chain(opening).flat_map(|text| text.split(['\n', '\r'])).filter(|line| !line.trim().is_empty());
    lines.map(comment).collect()
}

/// Those before its first declaration.
fn opening_comments(mut code: &str) -> Vec<&str> {
    let mut comments = Vec::new();
    loop {
        code = code.trim_start();
        let line_end = code.find(['\n', '\r']).unwrap_or(code.len());
        code = if let Some((comment, rest)) = code.strip_prefix("/*").and_then(|rest| rest.split_once("*/")) {
            comments.push(comment);
            rest
        } else if ["//", "#", "precision "].iter().any(|start| code.starts_with(start)) {
            comments.extend(code[..line_end].strip_prefix("//"));
            &code[line_end..]
        } else {
            return comments;
        };
    }
}

fn comment(line: &str) -> String {
    // Some languages end a line at these, and some editors reorder one.
    let is_hidden =
        |letter: char| letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = line.replace(is_hidden, " ");
    let line = line.strip_prefix(' ').unwrap_or(&line).trim_end();
    // A `\` at the end would join the next line to it.
    format!("// {line}{}\n", if line.ends_with('\\') { " //" } else { "" })
}
