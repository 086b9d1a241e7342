//! A serde visitor for a value that may be written in several forms.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Unexpected, Visitor};

use crate::node::advised;

pub(super) enum Form<'a, Item> {
    Number(f32),
    Text(&'a str),
    List(Vec<Item>),
}

/// `None` is a value of another form. An error comes from [`advised`].
pub(super) type Reading<T> = Option<Result<T, String>>;

/// `expected` and `example` make the message for a form that `convert` does not take.
pub(super) fn read<'de, D: Deserializer<'de>, Item: Deserialize<'de>, T>(
    deserializer: D,
    [expected, example]: [&str; 2],
    convert: impl FnOnce(Form<'_, Item>) -> Reading<T>,
) -> Result<T, D::Error> {
    deserializer.deserialize_any(Forms { expected: [expected, example], convert, item: PhantomData })
}

/// For a value that is only ever text.
pub(super) fn text<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    example: &str,
    convert: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    read(deserializer, ["text in quotes", example], |form: Form<'_, serde::de::IgnoredAny>| match form {
        Form::Text(text) => Some(convert(text)),
        _ => None,
    })
}

struct Forms<'a, Convert, Item> {
    expected: [&'a str; 2],
    convert: Convert,
    item: PhantomData<Item>,
}

impl<Item, T, Convert: FnOnce(Form<'_, Item>) -> Reading<T>> Forms<'_, Convert, Item> {
    fn finish<E: Error>(self, form: Form<'_, Item>) -> Result<T, E> {
        let [expected, example] = self.expected;
        let mismatch = || E::invalid_type(Unexpected::Other("another form"), &advised(expected, example).as_str());
        (self.convert)(form).ok_or_else(mismatch)?.map_err(E::custom)
    }
}

impl<'de, Item: Deserialize<'de>, T, Convert: FnOnce(Form<'_, Item>) -> Reading<T>> Visitor<'de>
    for Forms<'_, Convert, Item>
{
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&advised(self.expected[0], self.expected[1]))
    }

    fn visit_f32<E: Error>(self, number: f32) -> Result<T, E> {
        self.finish(Form::Number(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        self.finish(Form::Text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<T, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>()?;
        self.finish(Form::List(items))
    }
}
