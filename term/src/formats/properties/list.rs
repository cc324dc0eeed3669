//! A node's properties, kept as the text that SGF has for them, so that none is ever changed by accident.

use std::borrow::Cow;
use std::iter;

use super::{Key, value_length};

/// What a node holds beside its action, under SGF's names. Those that mean nothing here are kept as they are.
///
/// ```
/// use gomoku256::formats::Properties;
///
/// let mut properties = Properties::new();
/// properties.set_text("EV", "Club night [2]");
/// assert_eq!(properties.text("EV").as_deref(), Some("Club night [2]"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Properties(String);

/// A value as it is written, with the name that stands before it, if any.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Entry<'a> {
    pub(in crate::formats) key: Key,
    pub(in crate::formats) name: &'a str,
    pub(in crate::formats) value: &'a str,
}

impl Properties {
    /// None at all.
    pub const fn new() -> Self {
        Self(String::new())
    }

    /// Whether there are none.
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether there is any but these.
    pub fn has_other_than(&self, names: &[&str]) -> bool {
        self.entries()
            .any(|entry| !entry.key.is_header() && !names.iter().any(|name| entry.key.is(name)))
    }

    /// Whether any of these has a value that is not blank.
    pub fn has_any_of(&self, names: &[&str]) -> bool {
        let is_named = |key: Key| names.iter().any(|name| key.is(name));
        self.values().any(|(key, value)| is_named(key) && !value.trim().is_empty())
    }

    /// A property as plain text, unless that is blank. Several values make several lines.
    pub fn text(&self, name: &str) -> Option<String> {
        let lines: Vec<_> = self.values_of(name).map(unescape).collect();
        Some(lines.join("\n").trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Sets a property to plain text, or with none removes it. A name is ASCII letters and digits:
    /// any other is ignored.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.set(name, Some(escape(text)).filter(|text| !text.is_empty()));
    }

    /// Removes a property.
    pub fn remove(&mut self, name: &str) {
        self.set_text(name, "");
    }

    /// From the text that [`as_sgf`](Self::as_sgf) gives. `None` if it is any other.
    pub(in crate::formats) fn from_sgf(text: String) -> Option<Self> {
        let (properties, mut again) = (Self(text), Self::new());
        let is_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        for entry in properties.entries().take_while(|entry| is_name(entry.name)) {
            again.push(entry.name, entry.value);
        }
        (again == properties && !again.0.starts_with('[')).then_some(again)
    }

    /// All of them, as they stand in a file.
    pub(in crate::formats) fn as_sgf(&self) -> &str {
        &self.0
    }

    /// Each value as it is written, with its property.
    pub(in crate::formats) fn values(&self) -> impl Iterator<Item = (Key, &str)> {
        self.entries().map(|entry| (entry.key, entry.value))
    }

    pub(in crate::formats) fn values_of(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let wanted = Key::new(name);
        self.entries().filter(move |entry| entry.key == wanted).map(|entry| entry.value)
    }

    /// Adds a value as it is written. With no name, it is one more of the last property's.
    pub(in crate::formats) fn push(&mut self, name: &str, value: &str) {
        self.0.extend([name, "[", value, "]"]);
    }

    pub(in crate::formats) fn append(&mut self, other: &Self) {
        self.0.push_str(&other.0);
    }

    pub(in crate::formats) fn push_front(&mut self, name: &str, value: &str) {
        self.0.insert_str(0, &format!("{name}[{value}]"));
    }

    /// Replaces a property's values, in the place that it has.
    pub(in crate::formats) fn set(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return;
        }
        let (key, mut new) = (Key::new(name), Self::new());
        let mut values = iter::once(name).chain(iter::repeat("")).zip(values).fuse();
        let mut put = |new: &mut Self| {
            values.by_ref().for_each(|(name, value)| new.push(name, value.as_ref()))
        };
        for entry in self.entries() {
            if entry.key == key { put(&mut new) } else { new.push(entry.name, entry.value) }
        }
        put(&mut new);
        *self = new;
    }

    pub(in crate::formats) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let (mut rest, mut key) = (self.0.as_str(), Key::default());
        iter::from_fn(move || {
            let (name, inside) = rest.split_once('[')?;
            let (value, after) = inside.split_at(value_length(inside)?);
            rest = &after[1..];
            if !name.is_empty() {
                key = Key::new(name);
            }
            Some(Entry { key, name, value })
        })
    }
}

/// Plain text as a value.
pub(in crate::formats) fn escape(text: &str) -> Cow<'_, str> {
    if text.contains(['\\', ']']) {
        text.replace('\\', r"\\").replace(']', r"\]").into()
    } else {
        text.into()
    }
}

/// A value as plain text. A backslash before a line's end takes that away.
pub(in crate::formats) fn unescape(value: &str) -> String {
    let value = value.replace("\r\n", "\n").replace('\r', "\n");
    let (mut chars, mut text) = (value.chars(), String::new());
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}
