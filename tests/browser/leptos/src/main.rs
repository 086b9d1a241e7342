//! Prints the cases in its argument as a server would.

use leptos::prelude::*;

fn main() {
    let cases = std::env::args().nth(1).expect("the cases are given");
    print!("{}", Owner::new().with(|| badgekit_test_leptos::page(&cases).into_view().to_html()));
}
