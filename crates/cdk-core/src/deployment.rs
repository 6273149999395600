//! What a pipeline needs to know of a stage: its stacks, their order and their assets.

use std::path::{Component, Path};

use indexmap::IndexSet;

use crate::author::Validate;
use crate::bootstrap::Role;
use crate::synth::{destinations, stage_folder};
use crate::tree::{Kind, NodeId, ROOT, Tree};
use crate::{Node, Scope, StageRef};

pub(crate) type StageReader = Box<dyn FnOnce(Vec<StackDeployment>)>;

/// What the cloud assembly records about a stack. If the stack has no explicit account or region,
/// names and ARNs contain `${AWS::...}` placeholders. File paths are relative to the root of the
/// assembly.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StackDeployment {
    /// Its construct path.
    pub path: String,
    /// Its id in the manifest of the assembly.
    pub id: String,
    /// Its name in CloudFormation.
    pub name: String,
    /// Its account, if it names one.
    pub account: Option<String>,
    /// Its region, if it names one.
    pub region: Option<String>,
    /// The file of its template.
    pub template_file: String,
    /// The file that lists its assets. A bootstrapless stack has none.
    pub asset_manifest: Option<String>,
    /// The ARN of the role to assume in order to deploy it.
    pub deploy_role: Option<String>,
    /// The ARN of the CloudFormation execution role.
    pub execution_role: Option<String>,
    /// The ARN of the read-only lookup role.
    pub lookup_role: Option<String>,
    /// The tags of the stack itself.
    pub tags: Vec<(String, String)>,
    /// The paths of the stacks to deploy before it.
    pub after: Vec<String>,
    /// What to publish before it is deployed, its own template included.
    pub assets: Vec<AssetDeployment>,
}

/// An entry of a stack's asset manifest.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AssetDeployment {
    /// Its key in the manifest, which is usually its hash.
    pub id: String,
    /// The key of its destination there.
    pub destination: String,
    /// Its name for display.
    pub display_name: String,
    /// Whether it is a container image, and not a file.
    pub is_image: bool,
    /// Whether it is the stack's own template.
    pub is_template: bool,
    /// The ARN of the role to assume in order to publish it.
    pub publishing_role: Option<String>,
}

impl StageRef {
    /// The stage's name, which is the prefix of its stacks' names, before the hyphen.
    pub fn name(&self) -> String {
        let tree = self.read();
        let prefix = tree.stage_prefix(self.node);
        prefix.strip_suffix('-').unwrap_or(prefix).to_owned()
    }

    /// Synthesizes this stage before the rest of the app, and calls `read` with its stacks in
    /// dependency order. The stacks of nested stages are included.
    ///
    /// `read` runs as [deferred work](crate::Scope::when_finished), and may add to the rest of the
    /// app. Changing this stage from then on is an error.
    pub fn when_synthesized(&self, read: impl FnOnce(Vec<StackDeployment>) + 'static) {
        self.tree.borrow_mut().revision += 1;
        self.tree.borrow_mut().stage_readers.push((self.node, Box::new(read)));
    }
}

impl Node {
    /// The stage that the construct is in, which may be itself or the app.
    pub fn stage(&self) -> Scope {
        self.0.at(self.0.read()[self.0.node].stage)
    }

    /// The top-level stack that the construct is in. Its assets and the stacks that it depends on
    /// are complete only once it is [synthesized](StageRef::when_synthesized).
    pub fn deployment(&self) -> Option<StackDeployment> {
        let tree = self.0.read();
        Some(tree.deployment(tree.top_stack(tree[self.0.node].stack?)))
    }
}

impl Scope {
    /// For construct authors: writes a file into the cloud assembly, for a pipeline to read there.
    /// `path` starts at the top of the assembly, and its folder must be there already.
    pub fn add_to_assembly(&self, path: &str, text: impl Into<String>) {
        if Path::new(path).components().any(|part| !matches!(part, Component::Normal(_))) {
            return self.error(format!("the path {path:?} must stay inside the assembly"));
        }
        let text = text.into();
        self.check_literal("a file of the assembly", &text);
        self.edit().files.push((path.to_owned(), text));
    }
}

impl Tree {
    /// Whether something outside will learn the hashes of this node's assets.
    pub(crate) fn is_read_from_outside(&self, node: NodeId) -> bool {
        self.stage_readers.iter().any(|(stage, _)| self.ancestors(node).any(|at| at == *stage))
    }

    pub(crate) fn deployments(&self, stage: NodeId) -> Vec<StackDeployment> {
        let is_top =
            |node: &NodeId| matches!(&self[*node].kind, Kind::Stack(it) if it.resource.is_none());
        let mut waiting: Vec<_> = self.walk(stage, |_| true).into_iter().filter(is_top).collect();
        let mut ordered = IndexSet::new();
        while !waiting.is_empty() {
            let is_ready =
                |stack: &NodeId| self.stack(*stack).after.keys().all(|it| ordered.contains(it));
            // In rounds, as aws-cdk-lib does, since a pipeline numbers its assets in this order.
            let (ready, rest): (Vec<_>, Vec<_>) = waiting.into_iter().partition(is_ready);
            // A cycle has been reported.
            let (mut ready, rest) = if ready.is_empty() { (rest, ready) } else { (ready, rest) };
            ready.sort_by_key(|stack| &self.stack(*stack).artifact_id);
            ordered.extend(ready);
            waiting = rest;
        }
        ordered.into_iter().map(|stack| self.deployment(stack)).collect()
    }

    fn deployment(&self, stack: NodeId) -> StackDeployment {
        let data = self.stack(stack);
        let bootstrap = &data.bootstrap;
        let stages =
            self.ancestors(stack).filter(|node| *node != ROOT && self[*node].stage == *node);
        let folder = stages.fold(String::new(), |inner, stage| {
            format!("{}/{inner}", stage_folder(&self[stage].path))
        });
        let assets = data.uploads.iter().map(|(id, upload)| {
            let all = destinations(bootstrap, id, upload.object_key.as_ref());
            let is_image = upload.object_key.is_none();
            let role = if is_image { Role::ImagePublishing } else { Role::FilePublishing };
            AssetDeployment {
                id: id.clone(),
                destination: all.entries().map(|(key, _)| key).collect(),
                display_name: upload.name.clone(),
                is_image,
                is_template: upload.source["path"].as_str() == Some(&data.template_file()),
                publishing_role: bootstrap.role_arn(role),
            }
        });
        let has_assets = !data.uploads.is_empty();
        StackDeployment {
            path: self[stack].path.clone(),
            id: data.artifact_id.clone(),
            name: data.name.clone(),
            account: bootstrap.env.account.clone(),
            region: bootstrap.env.region.clone(),
            template_file: format!("{folder}{}", data.template_file()),
            asset_manifest: has_assets.then(|| format!("{folder}{}.assets.json", data.artifact_id)),
            deploy_role: bootstrap.role_arn(Role::Deploy),
            execution_role: bootstrap.role_arn(Role::Execution),
            lookup_role: bootstrap.role_arn(Role::Lookup),
            tags: data.tags.clone(),
            after: data.after.keys().map(|other| self[*other].path.clone()).collect(),
            assets: assets.collect(),
        }
    }
}
