//! Packs the names of the library's generated types, so that they cannot differ from the library's.
//! `crates/cdk-cfn/src/define.rs` describes the input, and `src/catalog.rs` the output.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::{env, fs};

use flate2::{Compression, write::DeflateEncoder};

const GENERATED: &str = "../cdk-cfn/src/generated";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={GENERATED}");
    let packed = fs::File::create(Path::new(&env::var("OUT_DIR")?).join("catalog.deflate"))?;
    let mut packed = DeflateEncoder::new(packed, Compression::best());
    let mut feature = "";
    let modules = fs::read_to_string(format!("{GENERATED}/mod.rs"))?;
    for line in modules.lines() {
        if let Some(name) = line.strip_prefix("#[cfg(feature = \"") {
            feature = name.trim_end_matches(['"', ')', ']']);
        } else if let Some(service) = line.strip_prefix("pub mod ") {
            let service = service.trim_end_matches(';');
            let code = fs::read_to_string(format!("{GENERATED}/{service}.rs"))?;
            for resource in code.split("\nresource! {").skip(1) {
                let line = records(&words(resource), feature, service);
                writeln!(packed, "{}", line.ok_or("a generated type has an unknown form")?)?;
            }
        }
    }
    packed.finish()?;
    Ok(())
}

/// Names, types, brackets, commas and literals.
fn words(code: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '"' => {
                let mut escaped = true;
                let end = rest.find(|c| {
                    let is_end = c == '"' && !escaped;
                    escaped = c == '\\' && !escaped;
                    is_end
                });
                end.map_or(rest.len(), |end| end + 1)
            }
            '(' | ')' | '{' | '}' | ',' => 1,
            _ => rest.find([' ', '\n', '\r', ')', '}', ',']).unwrap_or(rest.len()),
        };
        words.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    words
}

fn records(words: &[&str], feature: &str, service: &str) -> Option<String> {
    let [name, _, full_name, "(", _, _, ")", rest @ ..] = words else { return None };
    let mut line = format!("{} {feature} {service} {name}", full_name.trim_matches('"'));
    let mut rest = groups(rest, &['!', '?', '@'], &mut line)?;
    if let ["mod", module, shapes @ ..] = rest {
        line.extend(["\t%", module]);
        rest = shapes;
    }
    while let [shape, _, properties @ ..] = rest {
        line.extend(["\t#", shape]);
        rest = groups(properties, &['!', '?'], &mut line)?;
    }
    Some(line)
}

/// Adds one bracketed list of members for each mark, and gives the words after them.
fn groups<'a>(
    mut words: &'a [&'a str],
    marks: &[char],
    line: &mut String,
) -> Option<&'a [&'a str]> {
    for mark in marks {
        let end = words.iter().position(|word| [")", "}"].contains(word))?;
        for member in words.get(1..end)?.split(|word| *word == ",") {
            if let [method, key, kind, ..] = member {
                line.push_str(&format!("\t{mark}{method} {kind} {}", key.trim_matches('"')));
            }
        }
        words = &words[end + 1..];
    }
    Some(words)
}
