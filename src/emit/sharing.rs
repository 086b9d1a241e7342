//! Finds the GLSL that several presets have in common, so that a file can store it once.

use std::collections::HashMap;

pub enum Part {
    /// An index into [`Sharing::shared`].
    Shared(usize),
    Own(String),
}

pub struct Sharing {
    /// Each run of declarations, with the name of its last one.
    pub shared: Vec<(String, String)>,
    /// Each preset's shader, in order.
    pub shaders: Vec<Vec<Part>>,
}

impl Sharing {
    pub fn of(shaders: &[&[String]]) -> Self {
        let mut uses: HashMap<&str, usize> = HashMap::new();
        let mut pairs: HashMap<&[String], usize> = HashMap::new();
        for &pieces in shaders {
            pieces.iter().for_each(|piece| *uses.entry(piece).or_default() += 1);
            pieces.windows(2).for_each(|pair| *pairs.entry(pair).or_default() += 1);
        }
        let mut sharing = Self { shared: Vec::new(), shaders: Vec::new() };
        let mut indices: HashMap<&[String], usize> = HashMap::new();
        for &pieces in shaders {
            let count = |index: usize| uses[pieces[index].as_str()];
            // Two pieces that never appear apart travel as one.
            let ends_run = |&end: &usize| {
                end == pieces.len() || count(end - 1) != count(end) || pairs[&pieces[end - 1..=end]] != count(end)
            };
            let mut start = 0;
            let parts = (1..=pieces.len()).filter(ends_run).map(|end| {
                let run = &pieces[std::mem::replace(&mut start, end)..end];
                if count(end - 1) == 1 {
                    return Part::Own(run.concat());
                }
                Part::Shared(*indices.entry(run).or_insert_with(|| {
                    sharing.shared.push((declared_name(&pieces[end - 1]).to_owned(), run.concat()));
                    sharing.shared.len() - 1
                }))
            });
            let parts = parts.collect();
            sharing.shaders.push(parts);
        }
        sharing
    }
}

fn declared_name(declaration: &str) -> &str {
    let code = declaration.lines().find(|line| !line.is_empty() && !line.starts_with("//")).unwrap_or_default();
    let head = code.split(['(', ';', '=', '[', '{']).next().unwrap_or_default();
    head.split_whitespace().next_back().unwrap_or_default()
}
