//! The Yew and Dioxus examples of docs/rust.md, as they are written there.

pub mod with_yew {
    include!(concat!(env!("OUT_DIR"), "/yew.rs"));
}

pub mod with_dioxus {
    include!(concat!(env!("OUT_DIR"), "/dioxus.rs"));
}
