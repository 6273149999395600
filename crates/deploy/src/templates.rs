//! Reading both sides' templates, down through nested stacks.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use aws_sdk_cloudformation::types::TemplateStage;
use futures_util::future::{BoxFuture, try_join_all};
use kumiki_assembly::{ConstructPaths, Stack};
use kumiki_diff::table::NESTED_STACK;
use kumiki_diff::{Origin, StackState};
use serde_json::Value;

use crate::deployed::is_absence;
use crate::error::Sent;
use crate::{Error, Target};

/// Deeper than any app nests its stacks; it stops a template that includes itself.
const MAX_NESTING: usize = 32;

/// The entries of one of a template's sections.
pub(crate) fn section<'t>(
    template: &'t Value,
    name: &str,
) -> impl Iterator<Item = (&'t String, &'t Value)> + use<'t> {
    template[name].as_object().into_iter().flatten()
}

fn nested_stacks(template: &Value) -> impl Iterator<Item = (&String, &Value)> {
    section(template, "Resources").filter(|(_, resource)| resource["Type"] == NESTED_STACK)
}

/// The stack's templates as the app wrote them, with each resource's construct.
pub fn local_templates(stack: &Stack) -> Result<StackState, Error> {
    local(stack, stack.template()?.clone(), Some(stack.construct_paths()?), 0)
}

fn local(
    stack: &Stack,
    template: Value,
    paths: Option<&ConstructPaths>,
    depth: usize,
) -> Result<StackState, Error> {
    let mut nested = BTreeMap::new();
    for (logical_id, resource) in nested_stacks(&template) {
        let Some(file) = nested_file(stack, resource)? else { continue };
        let unreadable = |problem: String| Error::Template {
            what: format!("the nested template {}", file.display()),
            problem,
        };
        if depth == MAX_NESTING {
            return Err(unreadable(format!("stacks nest deeper than the limit of {MAX_NESTING}")));
        }
        let text = kumiki_platform::read_text(&file).map_err(|it| unreadable(it.to_string()))?;
        let child =
            kumiki_template::parse_deployed(&text).map_err(|it| unreadable(it.to_string()))?;
        let paths = paths.and_then(|paths| paths.nested(logical_id));
        nested.insert(logical_id.clone(), local(stack, child, paths, depth + 1)?);
    }
    let origins =
        paths.into_iter().flat_map(ConstructPaths::iter).map(|(logical_id, construct)| {
            let origin = Origin { path: construct.path.clone(), source: construct.source.clone() };
            (logical_id.to_owned(), origin)
        });
    Ok(StackState { origins: origins.collect(), nested, ..StackState::new(template) })
}

/// The file that a nested stack's URL will serve. The asset manifest knows that even when the app
/// was run without asset metadata.
fn nested_file(stack: &Stack, resource: &Value) -> Result<Option<PathBuf>, Error> {
    let url = resource["Properties"]["TemplateURL"].to_string();
    for manifest in stack.asset_manifests()? {
        for asset in manifest.files.values() {
            let mut keys = asset.destinations.values().map(|it| format!("/{}\"", it.object_key));
            if let Some(path) =
                asset.source.path.as_ref().filter(|_| keys.any(|key| url.contains(&key)))
            {
                return Ok(Some(manifest.directory.join(path)));
            }
        }
    }
    Ok(resource["Metadata"]["aws:asset:path"].as_str().map(|path| stack.directory.join(path)))
}

/// Whether the URL holds a SHA-256, so that the same URL means the same template.
fn is_content_addressed(url: &Value) -> bool {
    url.to_string().split(|c: char| !c.is_ascii_hexdigit()).any(|word| word.len() == 64)
}

pub(crate) fn has_transforms(state: &StackState) -> bool {
    !kumiki_template::transforms(&state.template).is_empty()
        || state.nested.values().any(has_transforms)
}

impl Target {
    /// The template of a stack, or of one of its change sets.
    pub(crate) async fn read_template(
        &self,
        stack: &str,
        change_set: Option<&str>,
        processed: bool,
    ) -> Result<Value, Error> {
        let stage = if processed { TemplateStage::Processed } else { TemplateStage::Original };
        let call = self.cloudformation().get_template().stack_name(stack).template_stage(stage);
        let answer = call.set_change_set_name(change_set.map(str::to_owned)).send().await.aws()?;
        let unreadable = |problem| Error::Template {
            what: format!("the deployed template of {stack}"),
            problem,
        };
        match kumiki_template::parse_deployed(answer.template_body().unwrap_or_default()) {
            Ok(template) if template.is_object() => Ok(template),
            Ok(_) => Err(unreadable("CloudFormation returned no template".into())),
            Err(error) => Err(unreadable(error.to_string())),
        }
    }

    /// A deployed template together with those of its nested stacks that may differ from `wanted`.
    pub(crate) fn with_nested<'a>(
        &'a self,
        stack_id: &'a str,
        template: Value,
        wanted: Option<&'a StackState>,
        processed: bool,
    ) -> BoxFuture<'a, Result<StackState, Error>> {
        Box::pin(async move {
            let template = Arc::new(template);
            let mut reads = Vec::new();
            for (logical_id, resource) in nested_stacks(&template) {
                let url = &resource["Properties"]["TemplateURL"];
                let wanted_url = wanted
                    .map(|it| &it.template["Resources"][logical_id]["Properties"]["TemplateURL"]);
                let child = wanted.and_then(|wanted| wanted.nested.get(logical_id));
                let settled = wanted_url == Some(url) && is_content_addressed(url);
                if !settled || (processed && child.is_some_and(has_transforms)) {
                    reads.push(self.read_nested(stack_id, logical_id, child, processed));
                }
            }
            let nested = try_join_all(reads).await?.into_iter().flatten().collect();
            Ok(StackState { nested, ..StackState::new(template.clone()) })
        })
    }

    /// `None` when the nested stack was never created, as under a false condition, or may not be
    /// looked for. The diff counts such a stack as unreadable.
    async fn read_nested(
        &self,
        parent_id: &str,
        logical_id: &str,
        wanted: Option<&StackState>,
        processed: bool,
    ) -> Result<Option<(String, StackState)>, Error> {
        let described = self.read_widely(|client| async move {
            let call = client.describe_stack_resource().stack_name(parent_id);
            call.logical_resource_id(logical_id).send().await.aws()
        });
        let id = match described.await {
            Ok(answer) => answer.stack_resource_detail.and_then(|it| it.physical_resource_id),
            Err(error) if is_absence(&error) || error.is_access_denied() => None,
            Err(error) => return Err(error.into()),
        };
        let Some(id) = id.filter(|id| !id.is_empty()) else { return Ok(None) };
        let template = self.read_template(&id, None, processed).await?;
        let state = self.with_nested(&id, template, wanted, processed).await?;
        Ok(Some((logical_id.to_owned(), state)))
    }
}
