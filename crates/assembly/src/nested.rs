//! The one finder of the templates of nested stacks.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use kumiki_platform::JsonError;
use serde_json::Value;

use crate::{Error, Stack};

const NESTED_STACK: &str = "AWS::CloudFormation::Stack";

/// Deeper than any app nests its stacks.
const MAX_DEPTH: usize = 32;
/// CloudFormation takes at most 2,500 resources in one operation on a family of nested stacks.
const MAX_STACKS: usize = 2_500;
/// The most template text in such a family. A file counts each time that it is nested.
const MAX_BYTES: usize = 128 * 1024 * 1024;

/// Nested stacks by the logical id of their `AWS::CloudFormation::Stack` resource. One whose
/// template is not in the assembly is left out.
pub type NestedTemplates = IndexMap<String, Arc<NestedTemplate>>;

/// The template of a nested stack. Stacks that nest the same file share it.
#[derive(Debug)]
pub struct NestedTemplate {
    pub file: PathBuf,
    pub template: Arc<Value>,
    pub nested: NestedTemplates,
    /// Of this template and all below it.
    size: Size,
}

#[derive(Clone, Copy, Debug, Default)]
struct Size {
    depth: usize,
    stacks: usize,
    bytes: usize,
}

pub(crate) fn find(stack: &Stack) -> Result<NestedTemplates, Error> {
    let mut finder = Finder { stack, known: HashMap::new(), open: Vec::new() };
    let file = stack.template_file.as_deref().unwrap_or(Path::new(&stack.id));
    Ok(finder.children(stack.template()?, file)?.0)
}

struct Finder<'a> {
    stack: &'a Stack,
    known: HashMap<PathBuf, Arc<NestedTemplate>>,
    /// The files that lead to the one being read.
    open: Vec<PathBuf>,
}

impl Finder<'_> {
    fn children(&mut self, template: &Value, of: &Path) -> Result<(NestedTemplates, Size), Error> {
        let (mut nested, mut size) = (NestedTemplates::new(), Size::default());
        let resources = template["Resources"].as_object().into_iter().flatten();
        for (logical_id, resource) in resources.filter(|(_, it)| it["Type"] == NESTED_STACK) {
            let Some(file) = self.file_of(resource)? else { continue };
            let child = self.read(file)?;
            size.depth = size.depth.max(child.size.depth);
            size.stacks += child.size.stacks;
            size.bytes += child.size.bytes;
            size.check(of)?;
            nested.insert(logical_id.clone(), child);
        }
        Ok((nested, size))
    }

    fn read(&mut self, file: PathBuf) -> Result<Arc<NestedTemplate>, Error> {
        if let Some(known) = self.known.get(&file) {
            return Ok(known.clone());
        }
        if self.open.contains(&file) {
            return Err(Error::invalid(&file, "it is nested inside itself"));
        }
        Size { depth: self.open.len() + 1, ..Size::default() }.check(&file)?;
        let text = kumiki_platform::read_text(&file).map_err(JsonError::from)?;
        let template = kumiki_template::parse_deployed(&text).map_err(|error| {
            Error::invalid(&file, format!("the nested template is unreadable: {error}"))
        })?;

        self.open.push(file.clone());
        let (nested, below) = self.children(&template, &file)?;
        self.open.pop();
        let size = Size {
            depth: below.depth + 1,
            stacks: below.stacks + 1,
            bytes: below.bytes + text.len(),
        };
        let found = NestedTemplate { file: file.clone(), template: template.into(), nested, size };
        Ok(self.known.entry(file).or_insert(Arc::new(found)).clone())
    }

    /// The file that a nested stack's URL will serve. The asset manifest knows that even when the
    /// app was run without asset metadata.
    fn file_of(&self, resource: &Value) -> Result<Option<PathBuf>, Error> {
        let url = resource["Properties"]["TemplateURL"].to_string();
        for manifest in self.stack.asset_manifests()? {
            for asset in manifest.files.values() {
                let mut keys = asset.destinations.values().map(|it| &it.object_key);
                if let Some(path) = &asset.source.path
                    && keys.any(|key| url.contains(&format!("/{key}\"")))
                {
                    return Ok(Some(manifest.directory.join(path)));
                }
            }
        }
        let recorded = resource["Metadata"]["aws:asset:path"].as_str();
        Ok(recorded.map(|path| self.stack.directory.join(path)))
    }
}

impl Size {
    fn check(self, file: &Path) -> Result<(), Error> {
        let problem = if self.depth > MAX_DEPTH {
            format!("stacks nest deeper than the limit of {MAX_DEPTH}")
        } else if self.stacks > MAX_STACKS {
            format!("it holds more nested stacks than the limit of {MAX_STACKS}")
        } else if self.bytes > MAX_BYTES {
            format!("its nested templates are larger than the limit of {} MiB", MAX_BYTES >> 20)
        } else {
            return Ok(());
        };
        Err(Error::invalid(file, problem))
    }
}
