//! Assets whose files are in the app's own program.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use kumiki_assets::{Error, Options, Source, Staged};

/// The text of each file, by its path in the folder.
#[derive(Clone, Debug)]
pub(super) struct Files(pub BTreeMap<String, String>);

impl Files {
    pub fn describe(&self, extra_hash: &str) -> Result<Staged, String> {
        let is_inside = |name: &&String| {
            let is_plain = |part| matches!(part, Component::Normal(_));
            !name.is_empty() && Path::new(name).components().all(is_plain)
        };
        if let Some(name) = self.0.keys().find(|name| !is_inside(name)) {
            return Err(format!("the file name {name:?} must be a relative path without `..`"));
        }
        if self.0.is_empty() || self.0.values().any(|text| crate::json::marker::occurs_in(text)) {
            return Err(
                "an asset needs a file, and cannot hold a value known only at deployment".into()
            );
        }
        // The hash is that of a folder with the same files, as it is in aws-cdk-lib.
        let options = Options { extra_hash: extra_hash.to_owned(), ..Options::default() };
        let source = self.in_folder(|folder| Source::read(folder, None, &options));
        Ok(source.map_err(|why| why.to_string())?.staged)
    }

    pub fn stage(&self, hash: &str, outdir: &Path) -> Result<(), Error> {
        let options = Options::default();
        self.in_folder(|folder| kumiki_assets::stage_with_hash(folder, outdir, &options, hash))
            .map(drop)
    }

    fn in_folder<T>(&self, work: impl FnOnce(&Path) -> Result<T, Error>) -> Result<T, Error> {
        let scratch = tempfile::tempdir()?;
        let folder = scratch.path().join("files");
        for (name, text) in &self.0 {
            let path = folder.join(name);
            fs_err::create_dir_all(path.parent().unwrap_or(&folder))?;
            fs_err::write(&path, text)?;
            // Lambda runs code as another user, whatever the umask is here.
            kumiki_platform::set_mode(&path, 0o644)?;
        }
        work(&folder)
    }
}
