//! The values that a setting can take, as each language spells them.

use std::fmt::Debug;
use std::time::Duration;

use fastrand::Rng;
use kumiki_cdk::RemovalPolicy;

/// A value, and the JavaScript for it.
#[derive(Clone)]
pub struct Both<T> {
    pub rust: T,
    pub js: String,
}

pub fn both<T>(rust: T, js: impl Into<String>) -> Both<T> {
    Both { rust, js: js.into() }
}

impl<T> Both<T> {
    /// Puts the JavaScript where `$` stands in `form`.
    pub fn within(self, form: &str) -> Self {
        both(self.rust, form.replace('$', &self.js))
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Both<U> {
        both(change(self.rust), self.js)
    }
}

/// Something that a value is drawn from. A function is called only if its setting is chosen.
pub trait Draw<T> {
    fn draw(self, rng: &mut Rng) -> Both<T>;
}

impl<T, F: FnOnce() -> Both<T>> Draw<T> for F {
    fn draw(self, _: &mut Rng) -> Both<T> {
        self()
    }
}

pub struct Choices<T> {
    sound: Vec<Both<T>>,
    wrong: Vec<Both<T>>,
}

impl<T> Choices<T> {
    /// Adds values that both libraries must refuse. They are rare, since one ends its whole case.
    pub fn or_wrong(self, wrong: Self) -> Self {
        Self { wrong: wrong.sound, ..self }
    }
}

impl<T> Draw<T> for Choices<T> {
    fn draw(self, rng: &mut Rng) -> Both<T> {
        let is_wrong = !self.wrong.is_empty() && rng.u8(..10) == 0;
        let mut all = if is_wrong { self.wrong } else { self.sound };
        all.swap_remove(rng.usize(..all.len()))
    }
}

pub fn spelt<T>(values: impl IntoIterator<Item = (T, impl Into<String>)>) -> Choices<T> {
    let sound = values.into_iter().map(|(rust, js)| both(rust, js)).collect();
    Choices { sound, wrong: Vec::new() }
}

/// Numbers, text and lists of them, which the languages spell alike.
pub fn plain<T: Debug>(values: impl IntoIterator<Item = T>) -> Choices<T> {
    spelt(
        values.into_iter().map(|value| (format!("{value:?}"), value)).map(|(js, rust)| (rust, js)),
    )
}

pub fn flag() -> Choices<bool> {
    plain([true, true, false])
}

pub fn seconds(values: impl IntoIterator<Item = u64>) -> Choices<Duration> {
    spelt(values.into_iter().map(|n| (Duration::from_secs(n), format!("Duration.seconds({n})"))))
}

pub fn days(values: impl IntoIterator<Item = u32>) -> Choices<u32> {
    spelt(values.into_iter().map(|n| (n, format!("Duration.days({n})"))))
}

/// Members of one of aws-cdk-lib's enums.
pub fn members<T>(of: &str, values: impl IntoIterator<Item = (T, &'static str)>) -> Choices<T> {
    spelt(values.into_iter().map(|(rust, name)| (rust, format!("{of}.{name}"))))
}

pub fn removal() -> Choices<RemovalPolicy> {
    let policies = [
        (RemovalPolicy::Destroy, "DESTROY"),
        (RemovalPolicy::Retain, "RETAIN"),
        (RemovalPolicy::RetainExceptOnCreate, "RETAIN_ON_UPDATE_OR_DELETE"),
    ];
    members("RemovalPolicy", policies)
}
