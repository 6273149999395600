//! What a build runs.

use crate::iam::Principal;
use crate::intrinsics::to_json_string;
use crate::{Asset, Expr, Json, Scope, json};

/// The phases and commands of a build: its
/// [buildspec](https://docs.aws.amazon.com/codebuild/latest/userguide/build-spec-ref.html).
#[derive(Clone, Debug)]
#[must_use]
pub struct BuildSpec(Form);

#[derive(Clone, Debug)]
enum Form {
    Object(Json),
    InSource(Expr<String>),
    Uploaded(Asset),
}

impl BuildSpec {
    /// This buildspec, which goes into the template. It may hold values known only at deployment.
    pub fn new(spec: Json) -> Self {
        Self(Form::Object(spec))
    }

    /// One that only runs these commands, in the phase `build`.
    pub fn commands(commands: impl Into<Expr<Vec<String>>>) -> Self {
        let commands = commands.into();
        Self::new(json!({ "version": "0.2", "phases": { "build": { "commands": commands } } }))
    }

    /// The file at this path in the build's source.
    pub fn in_source(path: impl Into<Expr<String>>) -> Self {
        Self(Form::InSource(path.into()))
    }

    /// A local file, which is uploaded.
    pub fn asset(file: Asset) -> Self {
        Self(Form::Uploaded(file))
    }

    #[cfg(feature = "codepipeline")]
    pub(crate) fn as_object(&self) -> Option<&Json> {
        if let Form::Object(spec) = &self.0 { Some(spec) } else { None }
    }

    pub(super) fn needs_source(&self) -> bool {
        matches!(self.0, Form::InSource(_))
    }

    pub(super) fn bind(self, project: &Scope, role: &Principal) -> Expr<String> {
        match self.0 {
            Form::Object(spec) => json_text(&spec, true),
            Form::InSource(path) => path,
            Form::Uploaded(file) => {
                let file = project.part("Code", file);
                file.grant_read(role);
                let (bucket, key) = (file.bucket_name(), file.object_key());
                format!("arn:{}:s3:::{bucket}/{key}", project.partition()).into()
            }
        }
    }
}

/// The value as JSON text, on one line or indented. Unlike [`to_json_string`], it leaves the
/// functions that CodePipeline evaluates in the text.
pub(crate) fn json_text(value: &Json, is_indented: bool) -> Expr<String> {
    write(value, is_indented.then_some("\n")).into()
}

/// `line` is what starts a line at the value's own depth.
fn write(value: &Json, line: Option<&str>) -> String {
    let inner = line.map(|line| format!("{line}  "));
    let inner = inner.as_deref();
    let entries: Vec<_> = value.entries().collect();
    let is_call = match entries[..] {
        [("Fn::GetParam" | "Fn::GetArtifactAtt", _)] => false,
        [(key, _)] => key == "Ref" || key.starts_with("Fn::"),
        _ => false,
    };
    let (open, parts, close): (_, Vec<_>, _) = match value.as_list() {
        Some(items @ [_, ..]) => ('[', items.iter().map(|item| write(item, inner)).collect(), ']'),
        None if !entries.is_empty() && !is_call => {
            let colon = if line.is_some() { ": " } else { ":" };
            let entry = |(key, item)| format!("{}{colon}{}", Json::from(key), write(item, inner));
            ('{', entries.into_iter().map(entry).collect(), '}')
        }
        _ if value.as_str().is_some() => return value.to_string(),
        _ => return to_json_string(value).to_string(),
    };
    let (line, inner) = (line.unwrap_or_default(), inner.unwrap_or_default());
    format!("{open}{inner}{}{line}{close}", parts.join(&format!(",{inner}")))
}
