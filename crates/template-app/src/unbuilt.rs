//! Source code that `sam build` has to build before it can run.

use std::path::Path;

use kumiki_template::{Content, LocalPath, entries};
use serde_json::Value;

use crate::package::Packaged;

const REMEDY: &str = "run `sam build`, and deploy .aws-sam/build/template.yaml, or if it is built already, set `SkipBuild: true` in its Metadata";

/// The start of a runtime's name, and the endings of the files that make a folder a source project.
const COMPILED: [(&str, &[&str]); 4] = [
    ("java", &["pom.xml", "build.gradle", "build.gradle.kts"]),
    ("dotnet", &[".csproj", ".fsproj"]),
    ("go", &["go.mod"]),
    ("provided", &["go.mod", "Cargo.toml"]),
];

/// Adds an error for each resource that cannot work as it is, and a warning where it may not.
pub(crate) fn report(locals: &[LocalPath], template: &mut Packaged) {
    let value = &template.document.value;
    let globals = &value["Globals"]["Function"];
    let mut sources = Vec::new();
    for local in locals.iter().filter(|local| local.content == Content::Archive) {
        let resource = local.resource().and_then(|pointer| value.pointer(pointer));
        sources.extend(local.logical_id().zip(resource).map(|(id, it)| (id, it, &*local.path)));
    }
    let (mut errors, mut warnings) = (Vec::new(), Vec::new());
    let line = |id: &str, problem: String| {
        format!("{}: {id} {problem}; {REMEDY}", template.place(Some(id)))
    };

    for (id, resource) in entries(&value["Resources"]) {
        let Value::Object(properties) = &resource["Properties"] else { continue };
        let image =
            [properties.get("ImageUri"), properties.get("Code").and_then(|it| it.get("ImageUri"))];
        let is_local =
            |local: &LocalPath| local.content == Content::Image && local.logical_id() == Some(id);
        if properties.get("PackageType").is_some_and(|it| it == "Image") {
            let is_made_here = image == [None, None] || locals.iter().any(is_local);
            if is_made_here && !resource["Metadata"]["Dockerfile"].is_null() && !is_built(resource)
            {
                errors.push(line(id, "has an image that must be built from its Dockerfile".into()));
            }
        } else if resource["Type"] == "AWS::Serverless::Function"
            && !["CodeUri", "InlineCode"].iter().any(|own| properties.contains_key(*own))
            && let Some(shared) = globals["CodeUri"].as_str()
        {
            sources.push((id, resource, shared));
        }
    }

    for (id, resource, path) in sources {
        let folder = template.folder.join(path);
        if !folder.is_dir() || is_built(resource) {
            continue;
        }
        let runtime = resource["Properties"]["Runtime"].as_str().or(globals["Runtime"].as_str());
        let runtime = runtime
            .filter(|_| resource["Type"].as_str().is_some_and(|it| it.ends_with("Function")));
        let runtime = runtime.unwrap_or_default();
        if let Some(method) = resource["Metadata"]["BuildMethod"].as_str() {
            errors.push(line(id, format!("must be built with {method}")));
        } else if let Some(project) = uncompiled_project(&folder, runtime, resource) {
            errors
                .push(line(id, format!("must be compiled, as its code is the project {project}")));
        } else if let Some(file) = typescript_handler(&folder, runtime, resource) {
            errors.push(line(id, format!("must be compiled, as its handler is only in {file}")));
        } else if let Some(list) = uninstalled_dependencies(&folder, runtime) {
            warnings.push(line(id, format!("is uploaded without the packages of its {list}")));
        }
    }
    template.errors.extend(errors);
    template.warnings.extend(warnings);
}

/// `sam build` keeps a resource's build settings in its output, and adds its id beside them.
fn is_built(resource: &Value) -> bool {
    let metadata = &resource["Metadata"];
    metadata["SkipBuild"] == true || !metadata["SamResourceId"].is_null()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

/// The project file, if the folder has one and nothing that the runtime could start.
fn uncompiled_project(folder: &Path, runtime: &str, resource: &Value) -> Option<String> {
    let (_, endings) = COMPILED.iter().find(|(start, _)| runtime.starts_with(start))?;
    let names = names_in(folder);
    let handler = resource["Properties"]["Handler"].as_str().unwrap_or_default();
    let class = handler.split("::").next().unwrap_or_default().replace('.', "/") + ".class";
    let is_started =
        |name: &String| name == "bootstrap" || name == handler || name.ends_with(".dll");
    let has_jars = names_in(&folder.join("lib")).iter().any(|name| name.ends_with(".jar"));
    if has_jars || folder.join(class).exists() || names.iter().any(is_started) {
        return None;
    }
    names.into_iter().find(|name| endings.iter().any(|ending| name.ends_with(ending)))
}

fn typescript_handler(folder: &Path, runtime: &str, resource: &Value) -> Option<String> {
    let (module, _) = resource["Properties"]["Handler"].as_str()?.rsplit_once('.')?;
    let find = |endings: [&str; 3]| {
        endings
            .map(|ending| format!("{module}.{ending}"))
            .into_iter()
            .find(|it| folder.join(it).exists())
    };
    find(["ts", "mts", "cts"])
        .filter(|_| runtime.starts_with("nodejs") && find(["js", "mjs", "cjs"]).is_none())
}

/// The file that lists packages, if it lists any and the folder has none installed.
fn uninstalled_dependencies(folder: &Path, runtime: &str) -> Option<&'static str> {
    let text = |name| kumiki_platform::read_text_lossy(&folder.join(name)).unwrap_or_default();
    if runtime.starts_with("python") {
        // The runtime has the SDK.
        let is_needed =
            |line: &str| !(line.is_empty() || line.starts_with('#') || line.starts_with("boto"));
        let is_installed = names_in(folder).iter().any(|name| name.ends_with(".dist-info"));
        let needs_any = text("requirements.txt").lines().map(str::trim).any(is_needed);
        (needs_any && !is_installed).then_some("requirements.txt")
    } else if runtime.starts_with("nodejs") {
        let package: Value = serde_json::from_str(&text("package.json")).ok()?;
        let needs_any =
            entries(&package["dependencies"]).keys().any(|name| !name.starts_with("@aws-sdk/"));
        (needs_any && !folder.join("node_modules").exists()).then_some("package.json")
    } else {
        let needs_any =
            runtime.starts_with("ruby") && text("Gemfile").lines().any(|it| it.starts_with("gem "));
        (needs_any && !folder.join("vendor").exists()).then_some("Gemfile")
    }
}
