//! The places where a template may name a local file instead of an object in S3.

use serde_json::{Value, json};

use crate::{INCLUDE, LANGUAGE_EXTENSIONS, entries, intrinsic, is_loop, transforms};

/// What has to be uploaded for a local path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Content {
    /// A zip: a folder or a single file is zipped, unless the file is an archive already.
    Archive,
    /// A file as it is, or a folder as a zip.
    File,
    /// A nested template, which may name local paths of its own.
    Template,
    /// The snippet of an `AWS::Include`.
    Snippet,
    /// A container image on this machine, by its name or as an archive.
    Image,
}

/// How a property names an object.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    S3Uri,
    HttpsUrl,
    /// `{Bucket, Key}`. The serverless transform takes no function in place of a URI, so its
    /// properties get this form.
    BucketKey,
    /// `{S3Bucket, S3Key}`.
    S3BucketKey,
    /// The `Location` of a serverless application, which takes neither.
    Application,
    ImageUri,
}

use Content::{Archive, File, Image, Template};
use Form::{Application, BucketKey, HttpsUrl, ImageUri, S3BucketKey, S3Uri};

/// Resource type, path below `Properties` with `*` for any key, content and form.
const PROPERTIES: &[(&str, &str, Content, Form)] = &[
    ("AWS::ApiGateway::RestApi", "BodyS3Location", File, BucketKey),
    ("AWS::ApiGatewayV2::Api", "BodyS3Location", File, BucketKey),
    ("AWS::AppSync::FunctionConfiguration", "CodeS3Location", File, S3Uri),
    ("AWS::AppSync::FunctionConfiguration", "RequestMappingTemplateS3Location", File, S3Uri),
    ("AWS::AppSync::FunctionConfiguration", "ResponseMappingTemplateS3Location", File, S3Uri),
    ("AWS::AppSync::GraphQLSchema", "DefinitionS3Location", File, S3Uri),
    ("AWS::AppSync::Resolver", "CodeS3Location", File, S3Uri),
    ("AWS::AppSync::Resolver", "RequestMappingTemplateS3Location", File, S3Uri),
    ("AWS::AppSync::Resolver", "ResponseMappingTemplateS3Location", File, S3Uri),
    ("AWS::CloudFormation::ModuleVersion", "ModulePackage", File, S3Uri),
    ("AWS::CloudFormation::ResourceVersion", "SchemaHandlerPackage", File, S3Uri),
    ("AWS::CloudFormation::Stack", "TemplateURL", Template, HttpsUrl),
    ("AWS::CloudFormation::StackSet", "TemplateURL", File, HttpsUrl),
    ("AWS::CodeCommit::Repository", "Code/S3", Archive, BucketKey),
    ("AWS::ElasticBeanstalk::ApplicationVersion", "SourceBundle", File, S3BucketKey),
    ("AWS::Glue::Job", "Command/ScriptLocation", File, S3Uri),
    ("AWS::Lambda::Function", "Code", Archive, S3BucketKey),
    ("AWS::Lambda::Function", "Code/ImageUri", Image, ImageUri),
    ("AWS::Lambda::LayerVersion", "Content", Archive, S3BucketKey),
    ("AWS::Serverless::Api", "DefinitionUri", File, BucketKey),
    ("AWS::Serverless::Application", "Location", Template, Application),
    ("AWS::Serverless::Function", "CodeUri", Archive, BucketKey),
    ("AWS::Serverless::Function", "ImageUri", Image, ImageUri),
    ("AWS::Serverless::GraphQLApi", "Functions/*/CodeUri", File, S3Uri),
    ("AWS::Serverless::GraphQLApi", "Resolvers/*/*/CodeUri", File, S3Uri),
    ("AWS::Serverless::GraphQLApi", "SchemaUri", File, S3Uri),
    ("AWS::Serverless::HttpApi", "DefinitionUri", File, BucketKey),
    ("AWS::Serverless::LayerVersion", "ContentUri", Archive, BucketKey),
    ("AWS::Serverless::StateMachine", "DefinitionUri", File, BucketKey),
    ("AWS::Serverless::WebFunction", "CodeUri", Archive, BucketKey),
    ("AWS::StepFunctions::StateMachine", "DefinitionS3Location", File, BucketKey),
];

/// Left out, these stand for the template's own folder, as they do for `sam package`.
const OWN_FOLDER_BY_DEFAULT: &[&str] = &[
    "Code",
    "CodeUri",
    "Command/ScriptLocation",
    "Content",
    "ContentUri",
    "ModulePackage",
    "SchemaHandlerPackage",
    "SourceBundle",
];

const SERVERLESS: &str = "AWS::Serverless-2016-10-31";

/// Places outside `Resources`, as JSON pointers.
const SECTIONS: &[(&str, Content, Form)] = &[
    ("/Globals/Function/CodeUri", Archive, BucketKey),
    ("/Metadata/AWS::ServerlessRepo::Application/LicenseUrl", File, S3Uri),
    ("/Metadata/AWS::ServerlessRepo::Application/ReadmeUrl", File, S3Uri),
];

/// One local path in a template.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LocalPath {
    /// As written; relative to the folder of the template.
    pub path: String,
    pub content: Content,
    /// The JSON pointer of the value.
    pub pointer: String,
    form: Form,
}

/// Every local path of `template`: each property that `sam package` or `aws cloudformation package`
/// uploads, and each `AWS::Include`. URLs, functions and dynamic references are not paths.
pub fn local_paths(template: &Value) -> Vec<LocalPath> {
    Finder::search(template).found
}

/// The JSON pointers of the functions that stand where a local path could.
pub fn computed_paths(template: &Value) -> Vec<String> {
    Finder::search(template).computed
}

/// The keys of the loops in `Resources` that give each of their items another local path.
pub fn loops_over_paths(template: &Value) -> Vec<String> {
    Finder::search(template).loops
}

impl LocalPath {
    /// The logical id of the resource that holds the path, or of its loop.
    pub fn logical_id(&self) -> Option<&str> {
        self.pointer.strip_prefix("/Resources/")?.split('/').next()
    }

    /// The JSON pointer of the resource that holds the path.
    pub fn resource(&self) -> Option<&str> {
        Some(self.pointer.split_once("/Properties/")?.0)
    }

    /// Replaces the path in `template` with the object `key` of `bucket`, or with that tag of that
    /// repository. The name may hold `${AWS::...}` variables.
    ///
    /// A nested template's resource also records `file`, its name in the assembly, which is how
    /// `diff` finds it.
    pub fn replace(&self, template: &mut Value, bucket: &str, key: &str, file: &str) {
        let text = |text: String| {
            if text.contains("${") { json!({ "Fn::Sub": text }) } else { json!(text) }
        };
        let location = match self.form {
            S3Uri => text(format!("s3://{bucket}/{key}")),
            BucketKey => json!({ "Bucket": text(bucket.to_owned()), "Key": key }),
            S3BucketKey => json!({ "S3Bucket": text(bucket.to_owned()), "S3Key": key }),
            HttpsUrl | Application => {
                text(format!("https://s3.${{AWS::Region}}.${{AWS::URLSuffix}}/{bucket}/{key}"))
            }
            ImageUri => text(format!(
                "${{AWS::AccountId}}.dkr.ecr.${{AWS::Region}}.${{AWS::URLSuffix}}/{bucket}:{key}"
            )),
        };
        if let Some((holder, name)) = self.pointer.rsplit_once('/')
            && let Some(Value::Object(holder)) = template.pointer_mut(holder)
        {
            holder.insert(name.to_owned(), location);
        }
        if self.content == Template
            && let Some(resource) = self.resource().and_then(|it| template.pointer_mut(it))
        {
            if self.form == Application {
                application_to_stack(resource);
            }
            if !resource["Metadata"].is_object() {
                resource["Metadata"] = json!({});
            }
            resource["Metadata"]["aws:asset:path"] = file.into();
            resource["Metadata"]["aws:asset:property"] = "TemplateURL".into();
        }
    }
}

/// Writes the nested stack that the serverless transform would make of an application, since an
/// application's `Location` cannot depend on the account.
fn application_to_stack(resource: &mut Value) {
    resource["Type"] = "AWS::CloudFormation::Stack".into();
    let Some(properties) = resource["Properties"].as_object_mut() else { return };
    let url = properties.shift_remove("Location").unwrap_or_default();
    properties.insert("TemplateURL".to_owned(), url);
    let mut tags = vec![json!({ "Key": "lambda:createdBy", "Value": "SAM" })];
    let own = properties.get("Tags").and_then(Value::as_object).into_iter().flatten();
    tags.extend(own.map(|(key, value)| json!({ "Key": key, "Value": value })));
    properties.insert("Tags".to_owned(), tags.into());
}

struct Finder<'a> {
    template: &'a Value,
    /// Whether a macro could fill in a property that is left out.
    has_macros: bool,
    /// The key and the identifier of each loop around the place that is being searched.
    enclosing: Vec<(&'a str, &'a str)>,
    found: Vec<LocalPath>,
    computed: Vec<String>,
    loops: Vec<String>,
}

impl<'a> Finder<'a> {
    fn search(template: &'a Value) -> Self {
        let is_macro = |name: &str| ![SERVERLESS, LANGUAGE_EXTENSIONS, INCLUDE].contains(&name);
        let has_macros = transforms(template).iter().any(|name| is_macro(name));
        let (enclosing, found, computed, loops) = Default::default();
        let mut finder = Self { template, has_macros, enclosing, found, computed, loops };
        for (pointer, content, form) in SECTIONS {
            finder.consider((*pointer).to_owned(), *content, *form);
        }
        finder.resources(&template["Resources"], "/Resources");
        finder.include_calls(&template["Transform"], "/Transform");
        for pointer in crate::inline_transforms(template) {
            let pointer = format!("{pointer}/Fn::Transform");
            finder.include_calls(template.pointer(&pointer).unwrap_or(&Value::Null), &pointer);
        }
        finder.loops.dedup();
        finder
    }

    fn resources(&mut self, resources: &'a Value, pointer: &str) {
        for (id, resource) in entries(resources) {
            let pointer = transforms::child_pointer(pointer, id);
            if is_loop(id) {
                self.enclosing.push((id, resource[0].as_str().unwrap_or_default()));
                self.resources(&resource[2], &format!("{pointer}/2"));
                self.enclosing.pop();
            }
            for &(_, property, content, form) in
                PROPERTIES.iter().filter(|(kind, ..)| resource["Type"] == *kind)
            {
                let pointer = format!("{pointer}/Properties");
                if OWN_FOLDER_BY_DEFAULT.contains(&property) && self.lacks(resource, property) {
                    let pointer = format!("{pointer}/{property}");
                    self.found.push(LocalPath { path: ".".to_owned(), content, pointer, form });
                } else {
                    self.below(&resource["Properties"], pointer, property, content, form);
                }
            }
        }
    }

    /// Whether the resource needs this property, and nothing will supply it.
    fn lacks(&self, resource: &Value, property: &str) -> bool {
        let properties = &resource["Properties"];
        let (holder, name) = match property.split_once('/') {
            Some((holder, name)) => (&properties[holder], name),
            None => (properties, property),
        };
        let globals = &self.template["Globals"];
        let is_global = resource["Type"] == "AWS::Serverless::Function"
            && !globals["Function"]["CodeUri"].is_null();
        let is_computed = |value: &Value| entries(value).keys().any(|key| key.starts_with("Fn::"));
        holder.is_object()
            && holder[name].is_null()
            && ["InlineCode", "ImageUri"].iter().all(|other| properties[other].is_null())
            && properties["PackageType"] != "Image"
            && !(is_global || self.has_macros)
            && ![resource, holder, globals, &globals["Function"]].into_iter().any(is_computed)
    }

    /// Follows `path` from `value`, which is at `pointer`.
    fn below(&mut self, value: &Value, pointer: String, path: &str, content: Content, form: Form) {
        if path.is_empty() {
            return self.consider(pointer, content, form);
        }
        let (step, rest) = path.split_once('/').unwrap_or((path, ""));
        for (key, child) in entries(value).iter().filter(|(key, _)| step == "*" || *key == step) {
            self.below(child, transforms::child_pointer(&pointer, key), rest, content, form);
        }
    }

    fn include_calls(&mut self, calls: &Value, pointer: &str) {
        if let Value::Array(calls) = calls {
            for (index, call) in calls.iter().enumerate() {
                self.include_calls(call, &format!("{pointer}/{index}"));
            }
        } else if calls["Name"] == INCLUDE {
            self.consider(format!("{pointer}/Parameters/Location"), Content::Snippet, S3Uri);
        }
    }

    fn consider(&mut self, pointer: String, content: Content, form: Form) {
        let Some(value) = self.template.pointer(&pointer) else { return };
        let is_remote = |text: &str| {
            let is_pushed = content == Image && text.contains(".dkr.ecr");
            text.is_empty() || text.contains("://") || text.contains("{{resolve:") || is_pushed
        };
        if let Some(text) = value.as_str().or(value["Fn::Sub"].as_str())
            && self.differs_by_item(text)
        {
            self.loops.extend((!is_remote(text)).then(|| self.enclosing[0].0.to_owned()));
        } else if let Some(path) = value.as_str().filter(|text| !is_remote(text)) {
            self.found.push(LocalPath { path: path.to_owned(), content, pointer, form });
        } else if content != Image && intrinsic(value).is_some() {
            self.computed.push(pointer);
        }
    }

    /// Whether the text has variables, and all of them belong to the loops around it.
    fn differs_by_item(&self, text: &str) -> bool {
        let without = self.enclosing.iter().fold(text.to_owned(), |text, (_, identifier)| {
            text.replace(&format!("${{{identifier}}}"), "")
                .replace(&format!("&{{{identifier}}}"), "")
        });
        without != text && !without.contains("${")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parse;

    #[test]
    fn finds_paths_in_loops_sections_and_includes_but_not_urls() {
        let template = parse(
            "
Transform: [{ Name: AWS::Include, Parameters: { Location: top.yaml } }]
Globals: { Function: { CodeUri: shared } }
Resources:
  Remote: { Type: AWS::Serverless::Function, Properties: { CodeUri: 's3://bucket/key' } }
  Inline: { Type: AWS::Lambda::Function, Properties: { Code: { ZipFile: x } } }
  Fn::ForEach::Jobs:
    - Name
    - [a]
    - 'Job${Name}': { Type: AWS::Glue::Job, Properties: { Command: { ScriptLocation: job.py } } }
Mappings:
  a/b: !Transform { Name: AWS::Include, Parameters: { Location: sizes.yaml } }
",
        )
        .unwrap();
        let paths: Vec<_> = local_paths(&template).into_iter().map(|local| local.path).collect();
        assert_eq!(paths, ["shared", "job.py", "top.yaml", "sizes.yaml"]);
    }

    #[test]
    fn a_local_application_becomes_a_nested_stack() {
        let text = "Resources: { App: { Type: AWS::Serverless::Application, \
                    Properties: { Location: app.yaml, Tags: { Team: web } } } }";
        let mut template = parse(text).unwrap();
        local_paths(&template)[0].replace(&mut template, "bucket", "key.json", "file.json");
        let expected = parse(
            "
Type: AWS::CloudFormation::Stack
Properties:
  TemplateURL: !Sub https://s3.${AWS::Region}.${AWS::URLSuffix}/bucket/key.json
  Tags: [{ Key: 'lambda:createdBy', Value: SAM }, { Key: Team, Value: web }]
Metadata: { 'aws:asset:path': file.json, 'aws:asset:property': TemplateURL }
",
        );
        assert_eq!(template["Resources"]["App"], expected.unwrap());
    }
}
