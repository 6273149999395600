//! Makes assets of the local paths in an included template.

use std::path::Path;

use kumiki_template::{Content, Document, local_paths};

use crate::{Asset, IgnoreMode, Scope};

pub(super) fn read(file: &Path) -> Result<Document, String> {
    let text = kumiki_platform::read_text(file).map_err(|error| error.to_string())?;
    kumiki_template::read(&text).map_err(|error| format!("{}: {error}", file.display()))
}

pub(super) fn replace_local_paths(scope: &Scope, file: &Path, template: &mut serde_json::Value) {
    let folder = file.parent().unwrap_or(Path::new(""));
    for (local, number) in local_paths(template).into_iter().zip(1..) {
        match asset(&folder.join(&local.path), local.content) {
            Ok(asset) => {
                let asset = scope.part(format!("$Asset{number}"), asset);
                let bucket = asset.bootstrap.bucket();
                local.replace(template, &bucket, asset.object_key(), &asset.staged_path);
            }
            Err(why) => scope.error(why),
        }
    }
}

fn asset(path: &Path, content: Content) -> Result<Asset, String> {
    let is_zipped = [".zip", ".jar"].contains(&kumiki_assets::extension(path).as_str());
    match content {
        // Only a folder is zipped, so this is the file's folder with nothing else in it.
        Content::Archive if path.is_file() && !is_zipped => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let escape = |c: char| "\\*?[] ".contains(c).then_some('\\').into_iter().chain([c]);
            let name: String = name.chars().flat_map(escape).collect();
            let folder = Asset::new(Path::new(".").join(path).with_file_name(""));
            Ok(folder.ignore_mode(IgnoreMode::Git).exclude(["/*".into(), format!("!/{name}")]))
        }
        Content::Template if !local_paths(&read(path)?.value).is_empty() => Err(format!(
            "the nested template {} has local paths of its own; include it in a `NestedStack`",
            path.display()
        )),
        _ => Ok(Asset::new(path)),
    }
}
