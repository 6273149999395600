//! Cloud assemblies as the default synthesizer writes them, without the cost of running an app.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use crate::paths::write_file;

const SCHEMA_VERSION: &str = "48.0.0";
const VERSION_PARAMETER: &str = "/cdk-bootstrap/hnb659fds/version";

/// A cloud assembly, to pass as `--app <folder>`.
///
/// ```ignore
/// let code = FileAsset::zip(&[("index.js", "exports.handler = async () => 1;")]);
/// AssemblyBuilder::new()
///     .stack(StackBuilder::new("Data", data_template))
///     .stack(StackBuilder::new("Api", template_using(code.key())).asset(&code).depends_on("Data"))
///     .write(sandbox.path("cdk.out"));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AssemblyBuilder {
    stacks: Vec<StackBuilder>,
    stages: Vec<(String, AssemblyBuilder)>,
    missing: Vec<Value>,
}

impl AssemblyBuilder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn stack(mut self, stack: StackBuilder) -> Self {
        self.stacks.push(stack);
        self
    }

    /// Nests an assembly. Its stack `S` gets the id `<name>/S` and the name `<name>-S`.
    pub fn stage(mut self, name: &str, stage: AssemblyBuilder) -> Self {
        self.stages.push((name.to_owned(), stage));
        self
    }

    /// Reports a context value as missing.
    pub fn missing(mut self, key: &str, provider: &str, props: Value) -> Self {
        self.missing.push(json!({ "key": key, "provider": provider, "props": props }));
        self
    }

    /// Writes the assembly over whatever the folder holds.
    pub fn write(&self, directory: impl AsRef<Path>) {
        self.write_under(directory.as_ref(), "");
    }

    /// `scope` is empty, or the construct path of the stage with a slash after it.
    fn write_under(&self, directory: &Path, scope: &str) {
        let mut artifacts = Map::new();
        for stack in &self.stacks {
            artifacts.extend(stack.write(directory, scope));
        }
        for (name, stage) in &self.stages {
            let folder = format!("assembly-{}", artifact_id(scope, name));
            stage.write_under(&directory.join(&folder), &format!("{scope}{name}/"));
            let artifact = json!({
                "type": "cdk:cloud-assembly",
                "properties": { "directoryName": folder, "displayName": format!("{scope}{name}") },
            });
            artifacts.insert(folder, artifact);
        }
        let mut manifest = json!({ "version": SCHEMA_VERSION, "artifacts": artifacts });
        if !self.missing.is_empty() {
            manifest["missing"] = json!(self.missing);
        }
        write_file(&directory.join("manifest.json"), format!("{manifest:#}"));
    }
}

/// One stack, with the default roles and its template as an asset. The template is written as
/// given. Each resource gets the construct path in its `aws:cdk:path` metadata, or else
/// `<stack>/<logical id>`.
#[derive(Clone, Debug)]
#[must_use]
pub struct StackBuilder {
    id: String,
    template: Value,
    account: Option<String>,
    region: Option<String>,
    dependencies: Vec<String>,
    properties: Map<String, Value>,
    metadata: Vec<(String, Value)>,
    files: Vec<FileAsset>,
    images: Vec<(String, Value)>,
}

impl StackBuilder {
    /// A stack for any account and region.
    pub fn new(id: &str, template: Value) -> Self {
        Self {
            id: id.to_owned(),
            template,
            account: None,
            region: None,
            dependencies: Vec::new(),
            properties: Map::new(),
            metadata: Vec::new(),
            files: Vec::new(),
            images: Vec::new(),
        }
    }

    pub fn env(self, account: &str, region: &str) -> Self {
        Self { account: Some(account.to_owned()), region: Some(region.to_owned()), ..self }
    }

    /// Depends on a stack of the same assembly.
    pub fn depends_on(mut self, id: &str) -> Self {
        self.dependencies.push(id.to_owned());
        self
    }

    /// Sets a property of the manifest's artifact, such as `stackName`, `tags` or
    /// `terminationProtection`. Null removes a default, such as `assumeRoleArn`.
    pub fn property(mut self, name: &str, value: Value) -> Self {
        self.properties.insert(name.to_owned(), value);
        self
    }

    /// Adds a metadata entry, `{"type", "data", "trace"}`, at a path such as `/Api/Table`.
    pub fn metadata(mut self, path: &str, entry: Value) -> Self {
        self.metadata.push((path.to_owned(), entry));
        self
    }

    pub fn asset(mut self, asset: &FileAsset) -> Self {
        self.files.push(asset.clone());
        self
    }

    /// Adds an image, to be pushed with `id` as its tag. `source` is the manifest's, such as
    /// `{"directory": "../image"}`.
    pub fn image(mut self, id: &str, source: Value) -> Self {
        self.images.push((id.to_owned(), source));
        self
    }

    /// Writes the stack's files and gives its two artifacts.
    fn write(&self, directory: &Path, scope: &str) -> [(String, Value); 2] {
        let id = artifact_id(scope, &self.id);
        let (template_file, assets_id) = (format!("{id}.template.json"), format!("{id}.assets"));
        let text = format!("{:#}", self.template);
        let template = FileAsset::at(&hex::encode(Sha256::digest(&text)), &template_file, "file");
        write_file(&directory.join(&template_file), text);
        let assets = self.write_assets(directory, &template);
        write_file(&directory.join(format!("{assets_id}.json")), format!("{assets:#}"));

        let mut properties = json!({
            "templateFile": template_file,
            "assumeRoleArn": self.role("deploy"),
            "cloudFormationExecutionRoleArn": self.role("cfn-exec"),
            "stackTemplateAssetObjectUrl": format!("s3://{}/{}", self.name("assets"), template.key),
            "requiresBootstrapStackVersion": 6,
            "bootstrapStackVersionSsmParameter": VERSION_PARAMETER,
            "lookupRole": {
                "arn": self.role("lookup"),
                "requiresBootstrapStackVersion": 8,
                "bootstrapStackVersionSsmParameter": VERSION_PARAMETER,
            },
        });
        let fields = properties.as_object_mut().expect("it is an object");
        fields.extend(self.properties.clone());
        fields.retain(|_, value| !value.is_null());

        let stacks = self.dependencies.iter().map(|other| artifact_id(scope, other));
        let account = self.account.as_deref().unwrap_or("unknown-account");
        let region = self.region.as_deref().unwrap_or("unknown-region");
        let path = format!("{scope}{}", self.id);
        let stack = json!({
            "type": "aws:cloudformation:stack",
            "environment": format!("aws://{account}/{region}"),
            "properties": properties,
            "dependencies": stacks.chain([assets_id.clone()]).collect::<Vec<_>>(),
            "metadata": self.all_metadata(&path),
            "displayName": path,
        });
        let asset_manifest = json!({
            "type": "cdk:asset-manifest",
            "properties": {
                "file": format!("{assets_id}.json"),
                "requiresBootstrapStackVersion": 6,
                "bootstrapStackVersionSsmParameter": VERSION_PARAMETER,
            },
        });
        [(assets_id, asset_manifest), (id, stack)]
    }

    /// Stages the assets and gives their manifest.
    fn write_assets(&self, directory: &Path, template: &FileAsset) -> Value {
        let mut manifest = json!({ "version": SCHEMA_VERSION, "files": {}, "dockerImages": {} });
        for file in self.files.iter().chain([template]) {
            for (path, contents) in &file.contents {
                write_file(&directory.join(path), contents);
            }
            let place = json!({ "bucketName": self.name("assets"), "objectKey": file.key });
            manifest["files"][&file.id] = json!({
                "source": { "path": file.path, "packaging": file.packaging },
                "destinations": self.destinations(place, "file-publishing"),
            });
        }
        for (id, source) in &self.images {
            let place = json!({ "repositoryName": self.name("container-assets"), "imageTag": id });
            let destinations = self.destinations(place, "image-publishing");
            manifest["dockerImages"][id] =
                json!({ "source": source, "destinations": destinations });
        }
        manifest
    }

    fn destinations(&self, mut place: Value, role: &str) -> Value {
        place["assumeRoleArn"] = self.role(role).into();
        if let Some(region) = &self.region {
            place["region"] = json!(region);
        }
        let account = self.account.as_deref().unwrap_or("current_account");
        let region = self.region.as_deref().unwrap_or("current_region");
        json!({ format!("{account}-{region}"): place })
    }

    fn all_metadata(&self, stack_path: &str) -> Value {
        let resources = self.template["Resources"].as_object().into_iter().flatten();
        let logical_ids = resources.map(|(id, resource)| {
            let path = match resource["Metadata"]["aws:cdk:path"].as_str() {
                Some(path) => format!("/{path}"),
                None => format!("/{stack_path}/{id}"),
            };
            (path, json!({ "type": "aws:cdk:logicalId", "data": id }))
        });
        let mut metadata = Map::new();
        for (path, entry) in self.metadata.iter().cloned().chain(logical_ids) {
            let entries = metadata.entry(path).or_insert_with(|| json!([]));
            entries.as_array_mut().expect("it is an array").push(entry);
        }
        Value::Object(metadata)
    }

    fn account_or_placeholder(&self) -> &str {
        self.account.as_deref().unwrap_or("${AWS::AccountId}")
    }

    /// The name of a bootstrap resource.
    fn name(&self, what: &str) -> String {
        let region = self.region.as_deref().unwrap_or("${AWS::Region}");
        format!("cdk-hnb659fds-{what}-{}-{region}", self.account_or_placeholder())
    }

    fn role(&self, kind: &str) -> String {
        let name = self.name(&format!("{kind}-role"));
        format!("arn:${{AWS::Partition}}:iam::{}:role/{name}", self.account_or_placeholder())
    }
}

/// A file or a zipped folder for the bootstrap bucket.
#[derive(Clone, Debug)]
pub struct FileAsset {
    id: String,
    key: String,
    path: String,
    packaging: &'static str,
    /// Files to stage, relative to the assembly.
    contents: Vec<(PathBuf, Vec<u8>)>,
}

impl FileAsset {
    /// A folder of the given files, zipped when published. Its id follows from them.
    pub fn zip(files: &[(&str, &str)]) -> Self {
        let id = digest(files.iter().flat_map(|(name, text)| [name.as_bytes(), text.as_bytes()]));
        let path = format!("asset.{id}");
        let staged = |&(name, text): &(&str, &str)| (Path::new(&path).join(name), text.into());
        Self { contents: files.iter().map(staged).collect(), ..Self::at(&id, &path, "zip") }
    }

    /// One file, published as it is. For a nested stack, `extension` is `nested.template.json`.
    pub fn file(extension: &str, contents: impl Into<Vec<u8>>) -> Self {
        let contents = contents.into();
        let id = hex::encode(Sha256::digest(&contents));
        let path = format!("asset.{id}.{extension}");
        Self { contents: vec![(path.clone().into(), contents)], ..Self::at(&id, &path, "file") }
    }

    /// Something that the caller puts in place, at a path that is absolute or relative to the
    /// assembly. `packaging` is `zip` or `file`.
    pub fn at(id: &str, path: impl AsRef<Path>, packaging: &'static str) -> Self {
        let path = path.as_ref();
        let key = match (packaging, path.extension()) {
            ("zip", _) => format!("{id}.zip"),
            (_, Some(extension)) => format!("{id}.{}", extension.display()),
            (_, None) => id.to_owned(),
        };
        let path = path.to_string_lossy().into_owned();
        Self { id: id.to_owned(), key, path, packaging, contents: Vec::new() }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// The object's key in the bucket.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Where the source is, as the manifest gives it.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// A function's `Code` or a layer's `Content`.
    pub fn code(&self) -> Value {
        let bucket = "cdk-hnb659fds-assets-${AWS::AccountId}-${AWS::Region}";
        json!({ "S3Bucket": { "Fn::Sub": bucket }, "S3Key": self.key })
    }
}

fn artifact_id(scope: &str, id: &str) -> String {
    format!("{scope}{id}").replace('/', "-")
}

fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update(part);
        hasher.update([0]);
    }
    hex::encode(hasher.finalize())
}
