//! What a project's `tsconfig.json` says about its type check.

use std::path::Path;

use serde_json::Value;

/// With one of these in the file, settings or sources may lie outside the project.
const LEADS_OUT: [&str; 6] = ["\"extends\"", "\"references\"", "..", "\"/", ":/", "\\"];
/// The options that say where else imports are looked for.
const ROOTS: [&str; 4] = ["baseUrl", "paths", "rootDirs", "typeRoots"];

pub(crate) struct TsConfig(Value);

impl TsConfig {
    /// `None` if the file is missing, or is not JSON apart from comments on lines of their own.
    pub fn read(project: &Path) -> Option<Self> {
        let text = kumiki_platform::read_text(&project.join("tsconfig.json")).ok()?;
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        serde_json::from_str(&lines.collect::<String>()).ok().map(Self)
    }

    pub fn emits_nothing(&self) -> bool {
        self.0["compilerOptions"]["noEmit"] == true
    }

    /// Whether `tsc` searches for sources only in the project, and there not in a hidden folder,
    /// in `node_modules`, or in `output`, which is a path within the project.
    pub fn searches_only_sources(&self, output: Option<&Path>) -> bool {
        let mut included = paths_in(&self.0["include"]);
        if self.0["include"].is_null() && self.0["files"].is_null() {
            included.push(Path::new("**"));
        }
        let is_searched = |output: &Path| {
            let excludes = |pattern: &&Path| {
                let folder = pattern.to_string_lossy();
                output.starts_with(folder.trim_end_matches("/**/*").trim_end_matches("/**"))
            };
            let reaches = |pattern: &&Path| match pattern.iter().next() {
                Some(first) if first != "." && !first.to_string_lossy().contains(['*', '?']) => {
                    output.starts_with(first)
                }
                _ => true,
            };
            !is_set_apart(output)
                && !paths_in(&self.0["exclude"]).iter().any(excludes)
                && included.iter().any(reaches)
        };
        let roots = ROOTS.iter().flat_map(|key| paths_in(&self.0["compilerOptions"][key]));
        let roots = roots.filter(|root| *root != Path::new("node_modules/@types"));
        let text = self.0.to_string();
        !LEADS_OUT.iter().any(|it| text.contains(it))
            && !included.iter().copied().chain(roots).any(is_set_apart)
            && !output.is_some_and(is_searched)
    }
}

fn paths_in(setting: &Value) -> Vec<&Path> {
    match setting {
        Value::String(path) => vec![Path::new(path.trim_start_matches("./"))],
        Value::Array(items) => items.iter().flat_map(paths_in).collect(),
        Value::Object(aliases) => aliases.values().flat_map(paths_in).collect(),
        _ => Vec::new(),
    }
}

/// Whether the path goes through a name that the wildcards of `include` do not match.
pub(crate) fn is_set_apart(path: &Path) -> bool {
    let is_hidden = |name: &[u8]| name.starts_with(b".") && name != b".";
    path.iter().any(|name| name == "node_modules" || is_hidden(name.as_encoded_bytes()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_search_that_may_find_more_than_the_sources_is_told() {
        let is_plain =
            |settings, output| TsConfig(settings).searches_only_sources(Some(Path::new(output)));
        assert!(is_plain(json!({"exclude": ["node_modules", "cdk.out"]}), "cdk.out"));
        assert!(is_plain(json!({"include": ["."], "exclude": ["./build/**/*"]}), "build/cdk"));
        assert!(is_plain(json!({"include": ["./lib/**/*.ts", "bin"]}), "cdk.out"));
        assert!(is_plain(json!({"files": [".projenrc.ts"]}), "cdk.out"));
        assert!(is_plain(json!({}), ".build/cdk"));
        let with = |options| json!({"compilerOptions": options, "include": ["lib"]});
        assert!(is_plain(with(json!({"typeRoots": ["./node_modules/@types"]})), "cdk.out"));

        assert!(!is_plain(with(json!({"typeRoots": [".types"]})), "cdk.out"));
        assert!(!is_plain(with(json!({"paths": {"@/*": ["lib/*", ".gen/*"]}})), "cdk.out"));
        assert!(!is_plain(json!({}), "cdk.out"));
        assert!(!is_plain(json!({"exclude": ["cdk.out"]}), "cdk.out2"));
        assert!(!is_plain(json!({"include": ["*/*.ts"]}), "cdk.out"));
        assert!(!is_plain(json!({"include": ["lib"]}), "lib/out"));
        assert!(!is_plain(json!({"include": ["lib/.generated/*"]}), "cdk.out"));
        assert!(!is_plain(json!({"include": ["node_modules/types"]}), "cdk.out"));
        assert!(!is_plain(json!({"include": ["../shared"]}), "cdk.out"));
    }
}
