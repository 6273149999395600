//! The places where a template may name a local file instead of an object in S3.

use serde_json::{Value, json};

use crate::{INCLUDE, is_loop};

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
}

use Content::{Archive, File, Template};
use Form::{Application, BucketKey, HttpsUrl, S3BucketKey, S3Uri};

/// Resource type, path below `Properties`, content and form.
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
    ("AWS::CloudFormation::Stack", "TemplateURL", Template, HttpsUrl),
    ("AWS::CodeCommit::Repository", "Code/S3", Archive, BucketKey),
    ("AWS::ElasticBeanstalk::ApplicationVersion", "SourceBundle", File, S3BucketKey),
    ("AWS::Glue::Job", "Command/ScriptLocation", File, S3Uri),
    ("AWS::Lambda::Function", "Code", Archive, S3BucketKey),
    ("AWS::Lambda::LayerVersion", "Content", Archive, S3BucketKey),
    ("AWS::Serverless::Api", "DefinitionUri", File, BucketKey),
    ("AWS::Serverless::Application", "Location", Template, Application),
    ("AWS::Serverless::Function", "CodeUri", Archive, BucketKey),
    ("AWS::Serverless::HttpApi", "DefinitionUri", File, BucketKey),
    ("AWS::Serverless::LayerVersion", "ContentUri", Archive, BucketKey),
    ("AWS::Serverless::StateMachine", "DefinitionUri", File, BucketKey),
    ("AWS::StepFunctions::StateMachine", "DefinitionS3Location", File, BucketKey),
];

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

/// Every local path of `template`: each property that `aws cloudformation package` uploads, and
/// each `AWS::Include`. URLs, functions and dynamic references are not paths.
pub fn local_paths(template: &Value) -> Vec<LocalPath> {
    let mut finder = Finder { template, found: Vec::new() };
    for (pointer, content, form) in SECTIONS {
        finder.consider((*pointer).to_owned(), *content, *form);
    }
    finder.resources(&template["Resources"], "/Resources");
    finder.include_calls(&template["Transform"], "/Transform");
    for pointer in crate::inline_transforms(template) {
        let pointer = format!("{pointer}/Fn::Transform");
        finder.include_calls(template.pointer(&pointer).unwrap_or(&Value::Null), &pointer);
    }
    finder.found
}

impl LocalPath {
    /// The logical id of the resource that holds the path, or of its loop.
    pub fn logical_id(&self) -> Option<&str> {
        self.pointer.strip_prefix("/Resources/")?.split('/').next()
    }

    /// Replaces the path in `template` with the object `key` of `bucket`. The bucket's name may
    /// hold `${AWS::...}` variables.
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
        };
        if let Some(value) = template.pointer_mut(&self.pointer) {
            *value = location;
        }
        if self.content == Template
            && let Some((resource, _)) = self.pointer.rsplit_once("/Properties/")
            && let Some(resource) = template.pointer_mut(resource)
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
    found: Vec<LocalPath>,
}

impl Finder<'_> {
    fn resources(&mut self, resources: &Value, pointer: &str) {
        for (id, resource) in resources.as_object().into_iter().flatten() {
            let pointer = crate::transforms::child_pointer(pointer, id);
            if is_loop(id) {
                self.resources(&resource[2], &format!("{pointer}/2"));
            }
            for (_, property, content, form) in
                PROPERTIES.iter().filter(|(kind, ..)| resource["Type"] == *kind)
            {
                self.consider(format!("{pointer}/Properties/{property}"), *content, *form);
            }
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
        let Some(path) = self.template.pointer(&pointer).and_then(Value::as_str) else { return };
        if !(path.is_empty() || path.contains("://") || path.contains("{{resolve:")) {
            self.found.push(LocalPath { path: path.to_owned(), content, pointer, form });
        }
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
