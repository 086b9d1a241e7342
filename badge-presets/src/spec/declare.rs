//! What [`options!`] makes of a declaration: a typed struct, and a table for code that treats all options alike.

use super::options::{OPTIONS, Options};
use super::values::{Kind, Value};
use crate::diagnostic::Diagnostic;
use crate::node::{Bounds, Node};

#[derive(Debug)]
pub struct Opt {
    /// Dotted inside a group: `glint.rate`.
    pub key: &'static str,
    pub doc: &'static str,
    pub kind: Kind,
    /// For each number in its value.
    pub bounds: Bounds,
    pub value: fn(&Options) -> Value,
    pub(super) numbers: fn(&Options) -> Option<Vec<f32>>,
    pub(super) read: fn(&Node, Bounds, &mut Options) -> Result<(), Vec<Diagnostic>>,
    /// From the first to the second.
    pub(super) copy: fn(&Options, &mut Options),
    pub(super) differs: fn(&Options, &Options) -> bool,
}

impl Opt {
    pub fn group(&self) -> Option<&'static str> {
        self.key.split_once('.').map(|(group, _)| group)
    }

    /// The key without its group.
    pub fn name(&self) -> &'static str {
        self.key.split_once('.').map_or(self.key, |(_, name)| name)
    }

    pub fn default(&self) -> Value {
        (self.value)(&Options::default())
    }
}

/// A table of options.
#[derive(Debug)]
pub struct Group {
    pub name: &'static str,
    pub doc: &'static str,
    /// A stage that is off until named: `true` turns it on with defaults, `false` removes it.
    pub optional: bool,
    /// The option that a bare number or word sets.
    pub shorthand: Option<&'static str>,
    pub is_on: fn(&Options) -> bool,
    pub(super) switch: fn(&mut Options, bool),
}

impl Group {
    pub fn options(&self) -> impl Iterator<Item = &'static Opt> {
        OPTIONS.iter().filter(|option| option.group() == Some(self.name))
    }
}

/// The dotted key of an option or a group. A misspelt one does not compile.
#[macro_export]
macro_rules! key {
    ($first:ident $(. $second:ident)?) => {{
        let _ = |options: &$crate::options::Options| {
            let _ = &options.$first$(.$second)?;
        };
        concat!(stringify!($first) $(, ".", stringify!($second))?)
    }};
}

/// An option is its doc, then `name: Type = default`, and for numbers `, least => greatest`.
/// A group is its doc, then `name: Struct, on = whether unless named`, and perhaps `, shorthand = option`.
macro_rules! options {
    (
        plain { $(#[doc = $doc:literal] $name:ident: $ty:ty = $default:expr $(, $min:literal => $max:literal)?;)* }
        $(
            #[doc = $group_doc:literal]
            $group:ident: $Group:ident, on = $on:literal $(, shorthand = $shorthand:ident)? {
                $(#[doc = $own_doc:literal] $own:ident: $own_ty:ty = $own_default:expr $(, $low:literal => $high:literal)?;)*
            }
        )*
    ) => {
        /// Every option of a preset, with `extends` and defaults resolved.
        #[derive(Clone, Debug)]
        pub struct Options {
            $(#[doc = $doc] pub $name: $ty,)*
            $(#[doc = $group_doc] pub $group: $Group,)*
        }

        $(
            #[doc = $group_doc]
            #[derive(Clone, Debug)]
            pub struct $Group {
                pub on: bool,
                $(#[doc = $own_doc] pub $own: $own_ty,)*
            }
        )*

        impl Default for Options {
            fn default() -> Self {
                Self { $($name: $default,)* $($group: $Group { on: $on, $($own: $own_default,)* },)* }
            }
        }

        pub static OPTIONS: &[Opt] = &[
            $(options!(@entry $doc, $ty, [$([$min, $max],)?], $name),)*
            $($(options!(@entry $own_doc, $own_ty, [$([$low, $high],)?], $group.$own),)*)*
        ];

        pub static GROUPS: &[Group] = &[$(Group {
            name: stringify!($group),
            doc: $group_doc.trim_ascii(),
            optional: !$on,
            shorthand: [$(Some($crate::key!($group.$shorthand)),)? None][0],
            is_on: |options| options.$group.on,
            switch: |options, on| options.$group.on = on,
        },)*];
    };
    (@entry $doc:literal, $ty:ty, [$($bounds:expr,)?], $($path:ident).+) => {
        Opt {
            key: $crate::key!($($path).+),
            doc: $doc.trim_ascii(),
            kind: <$ty>::KIND,
            bounds: [$($bounds,)? <$ty>::BOUNDS][0],
            value: |options| options.$($path).+.value(),
            numbers: |options| options.$($path).+.numbers(),
            read: |node, bounds, options| {
                options.$($path).+ = node.read(bounds).map_err(|first| <$ty>::faults(node, first))?;
                Ok(())
            },
            copy: |from, to| to.$($path).+.clone_from(&from.$($path).+),
            differs: |a, b| a.$($path).+ != b.$($path).+,
        }
    };
}
pub(super) use options;
