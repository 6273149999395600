//! The arguments of each type's `new`, which stay as they were when the type was first generated.
//!
//! A newer specification may make a property required or optional. Since arguments go by position,
//! following it would break apps, or swap two strings in silence.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

pub const FILE: &str = "crates/xtask/src/resources/signatures.txt";
const HEADER: &str = "\
# The arguments of each generated `new`: a resource type, then its nested types. An argument with no
# type is a String. `cargo xtask resources` adds new types. Any other change breaks users' code.
";

/// By resource type, then by nested type (the empty name for the resource itself), each argument.
#[derive(Default)]
pub struct Signatures(BTreeMap<String, BTreeMap<String, Vec<String>>>);

/// How the file spells an argument.
pub fn argument(key: &str, rust_type: &str) -> String {
    if rust_type == "String" { key.to_owned() } else { format!("{key}={rust_type}") }
}

impl Signatures {
    pub fn parse(text: &str) -> Self {
        let mut all = Self::default();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let mut resource = None;
            for word in line.split(' ') {
                let (name, arguments) = word.split_once('(').unwrap_or((word, ""));
                let arguments = arguments.trim_end_matches(')').split_terminator(',');
                let shape = if resource.is_some() { name } else { "" };
                all.record(
                    resource.get_or_insert(name),
                    shape,
                    arguments.map(Into::into).collect(),
                );
            }
        }
        all
    }

    pub fn get(&self, resource: &str, shape: &str) -> Option<&[String]> {
        Some(self.0.get(resource)?.get(shape)?)
    }

    pub fn record(&mut self, resource: &str, shape: &str, arguments: Vec<String>) {
        self.0.entry(resource.into()).or_default().insert(shape.into(), arguments);
    }

    /// Fails if a type of `self` is gone from `new`, or an argument is gone or has another type.
    pub fn check_kept_in(&self, new: &Self) -> Result<()> {
        let mut broken = Vec::new();
        for (resource, shapes) in &self.0 {
            for (shape, arguments) in shapes {
                if new.get(resource, shape) != Some(arguments) {
                    broken.push(format!("{resource} {shape}({})", arguments.join(",")));
                }
            }
        }
        ensure!(
            broken.is_empty(),
            "the specification no longer allows these signatures of {FILE}:\n{}",
            broken.join("\n")
        );
        Ok(())
    }

    pub fn print(&self) -> String {
        let line = |(resource, shapes): (&String, &BTreeMap<String, Vec<String>>)| {
            let word = |(shape, arguments): (&String, &Vec<String>)| {
                let name = if shape.is_empty() { resource } else { shape };
                match arguments.is_empty() {
                    true => name.clone(),
                    false => format!("{name}({})", arguments.join(",")),
                }
            };
            shapes.iter().map(word).collect::<Vec<_>>().join(" ") + "\n"
        };
        HEADER.to_owned() + &self.0.iter().map(line).collect::<String>()
    }
}
