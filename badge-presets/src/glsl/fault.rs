//! What is wrong with a piece of GLSL.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Fault {
    /// In the piece being checked.
    pub range: Range<usize>,
    pub message: String,
    pub help: String,
    pub topic: Option<Box<Topic>>,
}

/// Faults whose remedy depends on what the code is part of, so that a caller may give a better one.
#[derive(Clone, Debug)]
pub enum Topic {
    Undeclared {
        name: String,
        has_hint: bool,
    },
    /// A word of the language that is refused.
    Keyword(String),
    /// A function that is missing, or defined in the wrong place.
    Definition,
    Main,
    Sampler,
}

impl Fault {
    pub fn new(range: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { range, message: message.into(), help: help.into(), topic: None }
    }

    pub(super) fn about(self, topic: Topic) -> Self {
        Self { topic: Some(Box::new(topic)), ..self }
    }

    /// Stops a statement over something that has been reported already.
    pub(super) fn follow_on() -> Self {
        Self::new(0..0, "", "")
    }
}
