//! What a misspelt word was meant to be.

/// The candidate that `word` is most likely a slip for.
pub(crate) fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let allowed = (word.len() / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|name| name.len().abs_diff(word.len()) <= allowed)
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed && distance < word.len())
        .min()
        .map(|(_, name)| name)
}

/// "did you mean …?", or else the choices.
pub fn suggest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 32;
    let candidates: Vec<&str> = candidates.into_iter().collect();
    if let Some(name) = closest(word, candidates.iter().copied()) {
        return format!("did you mean `{name}`?");
    }
    let shown: Vec<String> = candidates.iter().take(SHOWN).map(|name| format!("`{name}`")).collect();
    format!("use one of {}{}", shown.join(", "), if candidates.len() > SHOWN { ", …" } else { "" })
}
