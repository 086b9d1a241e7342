//! Prints the cases in its argument as a server would. With a second argument, they stand in a `Suspense`.

use futures::StreamExt;
use leptos::prelude::*;

use badgekit_test_leptos::page;

fn main() {
    let cases = std::env::args().nth(1).expect("the cases are given");
    let owner = Owner::new();
    owner.set();
    if std::env::args().nth(2).is_none() {
        return print!("{}", page(&cases).into_view().to_html());
    }
    any_spawner::Executor::init_futures_executor().expect("there is no other");
    let stream = view! { <Suspense>{move || page(&cases)}</Suspense> }.to_html_stream_in_order();
    print!("{}", futures::executor::block_on(stream.collect::<String>()));
}
