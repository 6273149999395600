//! Stacks, their dependencies and their assets, for Mermaid and Graphviz.
//!
//! Nodes have made-up ids, so the app's text appears only in labels, escaped.

use std::sync::Arc;

use anyhow::Result;
use indexmap::{IndexMap, IndexSet};
use kumiki_assembly::{LegacyAsset, Stack};
use serde::Serialize;

use crate::ui::clean;

#[derive(Serialize)]
pub(super) struct Asset {
    id: String,
    /// `file` or `image`.
    kind: &'static str,
    name: String,
}

/// The assets of `stack`, apart from its own template.
pub(super) fn assets_of(stack: &Stack) -> Result<Vec<Asset>> {
    let asset = |id: &str, kind, name: Option<&String>| Asset {
        id: id.to_owned(),
        kind,
        name: name.cloned().unwrap_or_else(|| id.chars().take(12).collect()),
    };
    let mut assets = Vec::new();
    for manifest in stack.asset_manifests()? {
        for (id, file) in &manifest.files {
            let path = file.source.path.as_ref().map(|path| manifest.directory.join(path));
            if path != stack.template_file {
                assets.push(asset(id, "file", file.display_name.as_ref()));
            }
        }
        for (id, image) in &manifest.images {
            assets.push(asset(id, "image", image.display_name.as_ref()));
        }
    }
    assets.extend(stack.legacy_assets()?.iter().map(|legacy| match legacy {
        LegacyAsset::File(file) => asset(&file.id, "file", None),
        LegacyAsset::Image(image) => asset(&image.id, "image", None),
    }));
    Ok(assets)
}

/// Arrows lead from a stack to what it needs. Edges are pairs of indexes.
pub(super) struct Graph {
    /// The selected stacks, then others that they depend on.
    stacks: IndexSet<String>,
    /// Labels by asset id; an asset that stacks share is one node.
    assets: IndexMap<String, String>,
    dependencies: Vec<(usize, usize)>,
    uses: Vec<(usize, usize)>,
}

impl Graph {
    pub fn new(selected: &[Arc<Stack>]) -> Result<Self> {
        let mut stacks: IndexSet<_> = selected.iter().map(|stack| stack.id.clone()).collect();
        let mut assets = IndexMap::new();
        let (mut dependencies, mut uses) = (Vec::new(), Vec::new());
        for (index, stack) in selected.iter().enumerate() {
            for needed in &stack.dependencies {
                dependencies.push((index, stacks.insert_full(needed.clone()).0));
            }
            for Asset { id, kind, name } in assets_of(stack)? {
                let entry = assets.entry(id);
                uses.push((index, entry.index()));
                entry.or_insert_with(|| format!("{kind}: {name}"));
            }
        }
        Ok(Self { stacks, assets, dependencies, uses })
    }

    pub fn mermaid(&self) -> String {
        let mut lines = vec!["flowchart LR".to_owned()];
        for (index, id) in self.stacks.iter().enumerate() {
            lines.push(format!("  s{index}[\"{}\"]", mermaid_text(id)));
        }
        for (index, label) in self.assets.values().enumerate() {
            lines.push(format!("  a{index}([\"{}\"])", mermaid_text(label)));
        }
        lines.extend(self.dependencies.iter().map(|(from, to)| format!("  s{from} --> s{to}")));
        lines.extend(self.uses.iter().map(|(from, to)| format!("  s{from} -.-> a{to}")));
        lines.join("\n")
    }

    pub fn dot(&self) -> String {
        let mut lines = vec!["digraph stacks {".to_owned(), "  rankdir=LR;".to_owned()];
        for (index, id) in self.stacks.iter().enumerate() {
            lines.push(format!("  s{index} [shape=box, label=\"{}\"];", dot_text(id)));
        }
        for (index, label) in self.assets.values().enumerate() {
            lines.push(format!("  a{index} [shape=ellipse, label=\"{}\"];", dot_text(label)));
        }
        lines.extend(self.dependencies.iter().map(|(from, to)| format!("  s{from} -> s{to};")));
        lines.extend(
            self.uses.iter().map(|(from, to)| format!("  s{from} -> a{to} [style=dashed];")),
        );
        lines.push("}".to_owned());
        lines.join("\n")
    }
}

/// Mermaid reads HTML, Markdown and its own directives in a label, so most signs become codes.
fn mermaid_text(text: &str) -> String {
    let escape = |letter: char| match letter.is_alphanumeric() || " /-.:".contains(letter) {
        true => letter.to_string(),
        false => format!("#{};", u32::from(letter)),
    };
    clean(text).chars().map(escape).collect()
}

fn dot_text(text: &str) -> String {
    clean(text).replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', r"\n")
}
