//! Writes the manifests of a template's assembly, as aws-cdk-lib's default synthesizer would.

use std::io;
use std::path::Path;

use indexmap::IndexMap;
use kumiki_assembly::{MANIFEST_FILE, Packaging, SCHEMA_VERSION, Stack};
use kumiki_template::scalar_text;
use serde_json::{Map, Value, json};

use crate::package::{Asset, Packaged, Packager};
use crate::{SamConfig, image};

/// The most bytes that CloudFormation takes in a request's own body.
const LARGEST_INLINE_TEMPLATE: usize = 51_200;

/// The first bootstrap versions with the deployment roles and with the lookup role.
const BOOTSTRAP_VERSION: u32 = 6;
const LOOKUP_VERSION: u32 = 8;

/// CloudFormation's limit on the resources of one operation, nested stacks included.
const MOST_RESOURCES: usize = 2500;

/// The names of the bootstrap resources.
#[derive(Debug)]
pub(crate) struct Bootstrap {
    pub qualifier: String,
    /// The account and the region, unless the stack goes to whichever are current.
    pub environment: Option<(String, String)>,
}

impl Bootstrap {
    pub fn name(&self, kind: &str) -> String {
        let (account, region) = self.environment_or("${AWS::AccountId}", "${AWS::Region}");
        format!("cdk-{}-{kind}-{account}-{region}", self.qualifier)
    }

    fn environment_or<'a>(&'a self, account: &'a str, region: &'a str) -> (&'a str, &'a str) {
        self.environment.as_ref().map_or((account, region), |(account, region)| (account, region))
    }

    fn role(&self, kind: &str) -> String {
        let name = self.name(&format!("{kind}-role"));
        format!("arn:${{AWS::Partition}}:iam::${{AWS::AccountId}}:role/{name}")
    }

    /// `fields`, and the two that demand a version of the bootstrap stack.
    fn requiring(&self, version: u32, mut fields: Value) -> Value {
        fields["requiresBootstrapStackVersion"] = version.into();
        let parameter = format!("/cdk-bootstrap/{}/version", self.qualifier);
        fields["bootstrapStackVersionSsmParameter"] = parameter.into();
        fields
    }
}

/// The files that [`write`] may write: the template, the asset manifest and the manifest.
pub(crate) fn file_names(stack: &str) -> [String; 3] {
    [format!("{stack}.template.json"), format!("{stack}.assets.json"), MANIFEST_FILE.to_owned()]
}

pub(crate) fn write(
    outdir: &Path,
    name: &str,
    sam: Option<&SamConfig>,
    bootstrap: &Bootstrap,
    root: &Packaged,
    packager: &Packager<'_>,
) -> io::Result<()> {
    let (mut assets, images) = (packager.assets(), &packager.images);
    let value = &root.document.value;
    let [template_file, assets_file, manifest_file] = file_names(name);
    let template = Asset::of_json(value, &format!("{name} Template"), outdir, |_| template_file)?;
    let region = sam.and_then(|sam| sam.region.as_deref()).unwrap_or(Stack::UNKNOWN_REGION);
    let (account, region) = bootstrap.environment_or(Stack::UNKNOWN_ACCOUNT, region);
    let mut stack = json!({
        "type": "aws:cloudformation:stack",
        "environment": format!("aws://{account}/{region}"),
        "properties": { "templateFile": template.name },
        "metadata": metadata(name, root),
        "displayName": name,
    });

    let mut artifacts = Map::new();
    if !assets.is_empty() || !images.is_empty() || value.to_string().len() > LARGEST_INLINE_TEMPLATE
    {
        let id = format!("{name}.assets");
        stack["properties"] = bootstrapped_properties(bootstrap, &template);
        stack["dependencies"] = json!([id]);
        assets.push(template);
        write_json(&outdir.join(&assets_file), &asset_manifest(bootstrap, &assets, images))?;
        let properties = bootstrap.requiring(BOOTSTRAP_VERSION, json!({ "file": assets_file }));
        artifacts.insert(id, json!({ "type": "cdk:asset-manifest", "properties": properties }));
    }
    stack["properties"]["kumikiPlainTemplate"] = true.into();
    if let Some((sam, properties)) = sam.zip(stack["properties"].as_object_mut()) {
        add_settings(sam, value, properties);
    }
    artifacts.insert(name.to_owned(), stack);
    write_json(
        &outdir.join(manifest_file),
        &json!({ "version": SCHEMA_VERSION, "artifacts": artifacts }),
    )
}

fn add_settings(sam: &SamConfig, template: &Value, properties: &mut Map<String, Value>) {
    let mut parameters = sam.parameters.clone();
    // The output folder is no place for a secret.
    parameters.retain(|name, _| {
        let declared = &template["Parameters"][name];
        let is_secret =
            scalar_text(&declared["NoEcho"]).is_some_and(|it| it.eq_ignore_ascii_case("true"));
        declared.is_object() && !is_secret
    });
    properties.insert("parameters".into(), json!(parameters));
    properties.insert("tags".into(), json!(sam.tags));
    properties
        .extend(sam.notification_arns.iter().map(|it| ("notificationArns".into(), json!(it))));
    if let Some(role) = &sam.role_arn {
        // The bootstrap's deploy role may pass CloudFormation no role but the bootstrap's own.
        properties.shift_remove("assumeRoleArn");
        properties.insert("cloudFormationExecutionRoleArn".into(), role.as_str().into());
    }
}

fn write_json(file: &Path, value: &Value) -> io::Result<()> {
    kumiki_platform::write_atomic(file, format!("{value:#}"))
}

fn bootstrapped_properties(bootstrap: &Bootstrap, template: &Asset) -> Value {
    let lookup_role = json!({ "arn": bootstrap.role("lookup") });
    let properties = json!({
        "templateFile": template.name,
        "assumeRoleArn": bootstrap.role("deploy"),
        "cloudFormationExecutionRoleArn": bootstrap.role("cfn-exec"),
        "stackTemplateAssetObjectUrl": format!("s3://{}/{}", bootstrap.name("assets"), template.key),
        "lookupRole": bootstrap.requiring(LOOKUP_VERSION, lookup_role),
    });
    bootstrap.requiring(BOOTSTRAP_VERSION, properties)
}

fn asset_manifest(
    bootstrap: &Bootstrap,
    assets: &[Asset],
    images: &IndexMap<String, String>,
) -> Value {
    let entry = |asset: &Asset| {
        let destination = json!({
            "bucketName": bootstrap.name("assets"),
            "objectKey": asset.key,
            "assumeRoleArn": bootstrap.role("file-publishing"),
        });
        let packaging = if asset.packaging == Packaging::Zip { "zip" } else { "file" };
        json!({
            "displayName": asset.label,
            "source": { "path": asset.name, "packaging": packaging },
            "destinations": { "current_account-current_region": destination },
        })
    };
    // Equal files with different extensions share a hash, and each needs its own object.
    let mut files = Map::new();
    for asset in assets {
        let taken =
            files.get(&asset.hash).is_some_and(|other| other["source"]["path"] != asset.name);
        files.insert(if taken { asset.key.clone() } else { asset.hash.clone() }, entry(asset));
    }
    let images = images.iter().map(|(name, id)| {
        let destination = json!({
            "repositoryName": bootstrap.name("container-assets"),
            "imageTag": id,
            "assumeRoleArn": bootstrap.role("image-publishing"),
        });
        let entry = json!({
            "displayName": name,
            "source": { "executable": image::inspection(id) },
            "destinations": { "current_account-current_region": destination },
        });
        (id.clone(), entry)
    });
    json!({ "version": SCHEMA_VERSION, "files": files, "dockerImages": Map::from_iter(images) })
}

/// The errors and warnings, and each resource's line, which `diff` and a failed deployment show.
fn metadata(name: &str, root: &Packaged) -> Map<String, Value> {
    let mut entries = Map::new();
    let scope = format!("/{name}");
    let findings = [("aws:cdk:error", &root.errors), ("aws:cdk:warning", &root.warnings)];
    let findings = findings.iter().flat_map(|(kind, texts)| {
        texts.iter().map(move |text| json!({ "type": kind, "data": text }))
    });
    if let findings @ [_, ..] = findings.collect::<Vec<_>>().as_slice() {
        entries.insert(scope.clone(), findings.into());
    }
    add_resources(&scope, root, &mut entries);
    entries
}

fn add_resources(scope: &str, template: &Packaged, entries: &mut Map<String, Value>) {
    let resources = template.document.value["Resources"].as_object().into_iter().flatten();
    for (id, _) in resources.filter(|(id, _)| !id.starts_with("Fn::")) {
        let nested = template.nested.iter().find(|(parent, _)| parent == id);
        let path = match nested {
            Some(_) => format!("{scope}/{id}.NestedStack/{id}.NestedStackResource"),
            None => format!("{scope}/{id}"),
        };
        let trace = [template.place(Some(id))];
        entries.insert(path, json!([{ "type": "aws:cdk:logicalId", "data": id, "trace": trace }]));
        // Templates that each nest the next one twice would otherwise double the list at each level.
        if let Some((_, nested)) = nested.filter(|_| entries.len() < MOST_RESOURCES) {
            add_resources(&format!("{scope}/{id}"), nested, entries);
        }
    }
}
