//! Writes the cloud assembly.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use super::Templates;
use crate::bootstrap::{Bootstrap, Role, Style};
use crate::json::Map;
use crate::tree::{Kind, NodeId, ROOT, Tree};
use crate::{Error, Json, flags, json, names};

/// The version of the cloud assembly schema that is written.
const SCHEMA: &str = "55.0.0";
const MANIFEST: &str = "manifest.json";
const BOOTSTRAP_TO_DEPLOY: u32 = 6;
const BOOTSTRAP_TO_LOOK_UP: u32 = 8;

/// Makes sure that an earlier assembly is not taken for this app's.
pub(crate) fn discard_assembly(outdir: &Path) -> Result<(), Error> {
    for name in [MANIFEST, "validation-report.json"] {
        match fs_err::remove_file(outdir.join(name)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(Error::general(error));
            }
            _ => {}
        }
    }
    Ok(())
}

pub(crate) fn write_assembly(
    tree: &Tree,
    templates: &Templates,
    outdir: &Path,
) -> Result<(), Error> {
    tree.stage_assets(outdir)?;
    Writer { tree, templates }.stage(ROOT, outdir).map_err(Error::general)
}

/// An assembly with no stacks, which only asks for the lookups.
pub(crate) fn write_lookups_only(tree: &Tree) -> Result<(), Error> {
    let written = fs_err::create_dir_all(&tree.outdir);
    written
        .and_then(|()| write_manifest(tree, ROOT, Map::default(), &tree.outdir))
        .map_err(Error::general)
}

/// Comes last, since a folder with a manifest counts as an assembly.
fn write_manifest(tree: &Tree, stage: NodeId, artifacts: Map, folder: &Path) -> io::Result<()> {
    let missing = tree.missing.iter().filter(|(_, missing)| missing.stages.contains(&stage));
    let missing = missing.map(|(key, missing)| {
        json!({ "key": Json::text(key), "provider": missing.provider, "props": &missing.props })
    });
    let manifest = json!({ "version": SCHEMA, "artifacts": artifacts, "missing": Json::unless_empty(missing) });
    fs_err::write(folder.join("cdk.out"), json!({ "version": SCHEMA }).print(0))?;
    let draft = folder.join("manifest.json.new");
    fs_err::write(&draft, manifest.print(2))?;
    fs_err::rename(draft, folder.join(MANIFEST))
}

struct Writer<'a> {
    tree: &'a Tree,
    templates: &'a Templates,
}

impl Writer<'_> {
    fn stage(&self, stage: NodeId, folder: &Path) -> io::Result<()> {
        let tree = self.tree;
        fs_err::create_dir_all(folder)?;
        let mut artifacts = Map::default();
        let mut folders = HashSet::new();
        let is_ours = |node: NodeId| tree[node].stage == stage;
        for node in tree.walk(stage, |node| node.parent.is_some_and(is_ours)) {
            match &tree[node].kind {
                Kind::Stage(_) if node != stage => {
                    let path = &tree[node].path;
                    let name = stage_folder(path);
                    if !folders.insert(name.to_lowercase()) {
                        return Err(io::Error::other(format!(
                            "two stages would be written to {name}; rename {path}"
                        )));
                    }
                    self.stage(node, &folder.join(&name))?;
                    let properties = json!({ "directoryName": &name, "displayName": path });
                    artifacts.push(
                        name,
                        json!({ "type": "cdk:cloud-assembly", "properties": properties }),
                    );
                }
                Kind::Stack(data) => {
                    fs_err::write(folder.join(data.template_file()), &self.templates[&node].text)?;
                    if data.resource.is_none() {
                        self.stack(node, folder, &mut artifacts)?;
                    }
                }
                _ => {}
            }
        }
        if stage == ROOT {
            for (path, text) in &tree.files {
                fs_err::write(folder.join(path), text)?;
            }
            let outline = json!({ "version": "tree-0.1", "tree": self.outline(ROOT) });
            fs_err::write(folder.join("tree.json"), outline.print(0))?;
            // The usual name may be a stack's.
            let id = if artifacts.get("Tree").is_none() { "Tree" } else { "kumiki-cdk/tree" };
            artifacts
                .push(id, json!({ "type": "cdk:tree", "properties": { "file": "tree.json" } }));
        }
        write_manifest(tree, stage, artifacts, folder)
    }

    fn stack(&self, stack: NodeId, folder: &Path, artifacts: &mut Map) -> io::Result<()> {
        let data = self.tree.stack(stack);
        let (id, bootstrap) = (&data.artifact_id, &data.bootstrap);
        let (assets, metadata) = (format!("{id}.assets"), format!("{id}.metadata.json"));
        fs_err::write(folder.join(&metadata), self.metadata(stack).print(2))?;
        let is_standard = bootstrap.style() == Style::Standard;
        let version = is_standard.then(|| bootstrap.version_parameter());
        let required = |version: u32| is_standard.then_some(version);

        let assets = (bootstrap.style() != Style::Bootstrapless).then_some(assets);
        if let Some(assets) = &assets {
            let file = format!("{assets}.json");
            fs_err::write(folder.join(&file), self.asset_manifest(stack).print(2))?;
            let properties = json!({
                "file": file,
                "requiresBootstrapStackVersion": required(BOOTSTRAP_TO_DEPLOY),
                "bootstrapStackVersionSsmParameter": version.as_ref(),
            });
            artifacts
                .push(assets, json!({ "type": "cdk:asset-manifest", "properties": properties }));
        }
        let url = assets.as_ref().map(|_| {
            let name = format!("{}.json", names::sha256(&self.templates[&stack].text));
            format!("s3://{}/{}", bootstrap.bucket(), bootstrap.object_key(&name))
        });
        let lookup_role = assets.as_ref().and(bootstrap.role_arn(Role::Lookup)).map(|arn| {
            json!({
                "arn": arn,
                "requiresBootstrapStackVersion": required(BOOTSTRAP_TO_LOOK_UP),
                "bootstrapStackVersionSsmParameter": version.as_ref(),
            })
        });
        let properties = json!({
            "templateFile": data.template_file(),
            "terminationProtection": data.termination_protection,
            "tags": (!data.tags.is_empty()).then(|| Json::object(data.tags.iter().cloned())),
            // Nobody names the stacks of a pipeline, and their errors must stop its synth step.
            "validateOnSynth": self.tree[stack].is_sealed,
            "notificationArns": data.notification_arns.clone(),
            "assumeRoleArn": bootstrap.role_arn(Role::Deploy),
            "cloudFormationExecutionRoleArn": bootstrap.role_arn(Role::Execution),
            "stackTemplateAssetObjectUrl": url,
            "requiresBootstrapStackVersion": required(BOOTSTRAP_TO_DEPLOY),
            "bootstrapStackVersionSsmParameter": version,
            "additionalDependencies": assets.as_ref().map(|assets| [assets]),
            "lookupRole": lookup_role,
            "stackName": (data.name != *id).then_some(&data.name),
        });
        let earlier = data.after.keys().map(|other| &self.tree.stack(*other).artifact_id);
        artifacts.push(
            id,
            json!({
                "type": "aws:cloudformation:stack",
                "environment": bootstrap.env.url(),
                "properties": properties,
                "dependencies": Json::unless_empty(earlier.chain(&assets)),
                "additionalMetadataFile": metadata,
                "displayName": &self.tree[stack].path,
            }),
        );
        Ok(())
    }

    fn asset_manifest(&self, stack: NodeId) -> Json {
        let data = self.tree.stack(stack);
        let (mut files, mut images) = (Map::default(), Map::default());
        for (hash, upload) in &data.uploads {
            let destinations = destinations(&data.bootstrap, hash, upload.object_key.as_ref());
            let entry = json!({ "displayName": &upload.name, "source": &upload.source, "destinations": destinations });
            if upload.object_key.is_some() {
                files.push(hash, entry)
            } else {
                images.push(hash, entry)
            }
        }
        json!({ "version": SCHEMA, "files": files, "dockerImages": images })
    }

    /// What the CLI shows and cites, by construct path. Messages on the scopes around the stack
    /// are included, or nobody would see them.
    fn metadata(&self, stack: NodeId) -> Json {
        let tree = self.tree;
        let is_ours = |owner: NodeId| tree.top_stack(owner) == stack;
        let below = tree.walk(stack, |node| node.stack.is_some_and(is_ours));
        let around = tree.ancestors(stack).skip(1).filter(|node| tree[*node].stack.is_none());
        let entry = |kind: &str, data: Json| json!({ "type": Json::text(kind), "data": data });
        let mut all = Map::default();
        for id in around.chain(below) {
            let node = &tree[id];
            let mut entries = Vec::new();
            let cite = |place: Option<&String>| {
                let lines = [id].into_iter().chain(tree.causes(id)).map(|at| tree[at].source);
                // The CLI cites the first. Cargo gives the files of dependencies absolute paths.
                let mut lines: Vec<_> = lines.collect();
                lines.sort_by_key(|line| Path::new(line.file()).is_absolute());
                let frames =
                    place.cloned().into_iter().chain(lines.iter().map(|at| at.to_string()));
                entry("aws:cdk:creationStack", Json::list(frames))
            };
            let logical_id = || entry("aws:cdk:logicalId", node.logical_id.as_ref().into());
            match &node.kind {
                Kind::Resource(data) => {
                    entries.extend([logical_id(), cite(data.included_from.as_ref())])
                }
                Kind::Entry { .. } => entries.extend([logical_id(), cite(None)]),
                Kind::Stack(data) => {
                    entries.extend([
                        cite(None),
                        entry("aws:cdk:templateFile", data.template_file().into()),
                    ]);
                    if data.resource.is_none() && !data.tags.is_empty() {
                        let tags = data
                            .tags
                            .iter()
                            .map(|(key, value)| json!({ "key": key, "value": value }));
                        entries.push(entry("aws:cdk:stack-tags", Json::list(tags)));
                    }
                }
                _ => {}
            }
            for (kind, flag) in
                [("logicalId", flags::NO_LOGICAL_IDS), ("creationStack", flags::NO_SOURCE_LINES)]
            {
                if !entries.is_empty() && tree.flag(id, flag) {
                    entries.retain(|entry| {
                        !entry["type"].as_str().is_some_and(|it| it.ends_with(kind))
                    });
                }
            }
            entries.extend(node.metadata.iter().map(|(kind, data)| entry(kind, data.clone())));
            if !entries.is_empty() {
                all.push(format!("/{}", node.path), entries.into());
            }
        }
        all.into()
    }

    /// A node of `tree.json`.
    fn outline(&self, id: NodeId) -> Json {
        let node = &self.tree[id];
        let attributes = match &node.kind {
            Kind::Resource(data) => Some(json!({
                "aws:cdk:cloudformation:type": &data.resource_type,
                "aws:cdk:cloudformation:logicalId": node.logical_id.as_ref(),
            })),
            _ => None,
        };
        let mut children = Map::default();
        for child in &node.children {
            children.push(&self.tree[*child].id, self.outline(*child));
        }
        json!({
            "id": if id == ROOT { "App" } else { node.id.as_str() },
            "path": Json::text(&node.path),
            "constructInfo": { "fqn": public_name(node.type_name), "version": env!("CARGO_PKG_VERSION") },
            "attributes": attributes,
            "children": (!children.is_empty()).then_some(children),
        })
    }
}

/// The name of a stage's folder inside that of the stage around it.
pub(crate) fn stage_folder(path: &str) -> String {
    format!("assembly-{}", path.replace(['/', '\\'], "-").trim_matches('-'))
}

/// A type's name with the crate that users know it by.
fn public_name(type_name: &str) -> String {
    type_name.replace("kumiki_cdk_core::", "kumiki_cdk::").replace("_cdk_cfn::", "_cdk::cfn::")
}

/// Where a file goes, or an image if there is no object key.
pub(crate) fn destinations(bootstrap: &Bootstrap, hash: &str, object_key: Option<&String>) -> Json {
    let region = bootstrap.env.region.as_ref();
    let destination = match object_key {
        Some(key) => json!({
            "bucketName": bootstrap.bucket(),
            "objectKey": bootstrap.object_key(key),
            "region": region,
            "assumeRoleArn": bootstrap.role_arn(Role::FilePublishing),
        }),
        None => json!({
            "repositoryName": bootstrap.repository(),
            "imageTag": bootstrap.image_tag(hash),
            "region": region,
            "assumeRoleArn": bootstrap.role_arn(Role::ImagePublishing),
        }),
    };
    let account = bootstrap.env.account.as_deref().unwrap_or("current_account");
    let region = region.map_or("current_region", String::as_str);
    let digest = names::sha256(&destination.print(0));
    Json::object([(format!("{account}-{region}-{}", &digest[..8]), destination)])
}
