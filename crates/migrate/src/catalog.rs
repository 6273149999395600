//! What the library's generated types are called, from the text that `build.rs` packs.
//!
//! A line is one resource type: `Type feature service Name`, then records between tabs.
//!
//! | Mark | Then |
//! |---|---|
//! | `!`, `?`, `@` | An argument of `new`, another property, or an attribute: `method RustType Key` |
//! | `%` | The module of the nested types |
//! | `#` | The nested type whose properties follow |

use std::collections::HashMap;
use std::io::Read;
use std::sync::LazyLock;

static TEXT: LazyLock<String> = LazyLock::new(|| {
    let packed: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/catalog.deflate"));
    let mut text = String::new();
    flate2::read::DeflateDecoder::new(packed)
        .read_to_string(&mut text)
        .expect("the build packed it");
    text
});

static LINES: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| TEXT.lines().filter_map(|line| line.split_once(' ')).collect());

#[derive(Clone, Copy)]
pub struct Member {
    pub method: &'static str,
    pub rust_type: &'static str,
    pub key: &'static str,
    pub is_argument: bool,
}

#[derive(Default)]
pub struct ResourceType {
    pub feature: &'static str,
    pub service: &'static str,
    name: &'static str,
    module: &'static str,
    pub attributes: Vec<Member>,
    /// By nested type; the resource's own are under the empty name.
    properties: HashMap<&'static str, Vec<Member>>,
}

impl ResourceType {
    pub fn named(full_name: &str) -> Option<Self> {
        let mut records = LINES.get(full_name)?.split('\t');
        let [feature, service, name] = three(records.next()?)?;
        let mut found = Self { feature, service, name, ..Self::default() };
        let mut shape = "";
        for record in records {
            match record.split_at(1) {
                ("%", module) => found.module = module,
                ("#", name) => shape = name,
                (mark, member) => {
                    let [method, rust_type, key] = three(member)?;
                    let member = Member { method, rust_type, key, is_argument: mark == "!" };
                    match mark {
                        "@" => found.attributes.push(member),
                        _ => found.properties.entry(shape).or_default().push(member),
                    }
                }
            }
        }
        Some(found)
    }

    pub fn properties(&self, shape: &str) -> &[Member] {
        self.properties.get(shape).map_or(&[], Vec::as_slice)
    }

    /// The path of a nested type, or of the resource's own, from `kumiki_cdk::cfn`.
    pub fn path(&self, shape: &str) -> String {
        match shape {
            "" => format!("{}::{}", self.service, self.name),
            _ => format!("{}::{}::{shape}", self.service, self.module),
        }
    }
}

fn three(text: &str) -> Option<[&str; 3]> {
    let mut words = text.splitn(3, ' ');
    Some([words.next()?, words.next()?, words.next()?])
}
