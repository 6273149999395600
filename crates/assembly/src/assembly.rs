//! Loading an assembly, with the assemblies nested in it.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;

use crate::assets::AssetManifestFile;
use crate::error::{Error, read_json};
use crate::flags::{self, FeatureFlag};
use crate::manifest::{
    self, Artifact, AssetManifestProperties, Manifest, MissingContext, NestedAssemblyProperties,
    StackProperties,
};
use crate::metadata::MetadataSource;
use crate::stack::{BootstrapRequirement, Role, Stack};
use crate::{SCHEMA_MAJOR, schema};

/// The file that makes a directory a cloud assembly.
pub const MANIFEST_FILE: &str = "manifest.json";

/// Before this schema version, stacks of nested assemblies had no ids to select them by.
const FIRST_SCHEMA_WITH_STAGES: u64 = 10;

/// The stacks of an app, as one run of it left them in a directory.
#[derive(Clone, Debug)]
pub struct Assembly {
    directory: PathBuf,
    newer_schema: Option<String>,
    stacks: Vec<Arc<Stack>>,
    top_level_count: usize,
    missing: Vec<MissingContext>,
    directories: Vec<PathBuf>,
    asset_manifests: Vec<AssetManifestFile>,
}

impl Assembly {
    /// Reads the manifest in `directory` and those of its stages, and nothing else.
    pub fn load(directory: impl AsRef<Path>) -> Result<Self, Error> {
        let directory = directory.as_ref();
        let directory = std::path::absolute(directory).unwrap_or_else(|_| directory.to_owned());
        let root = Level::read(directory.clone())?;
        let mut assembly = Self {
            directory,
            newer_schema: (root.major > SCHEMA_MAJOR).then(|| root.version.clone()),
            stacks: Vec::new(),
            top_level_count: root.artifacts_of(manifest::STACK).count(),
            missing: root.missing.clone(),
            directories: Vec::new(),
            asset_manifests: Vec::new(),
        };

        let has_stages = root.major >= FIRST_SCHEMA_WITH_STAGES;
        let mut visited = HashSet::new();
        let mut queue = VecDeque::from([root]);
        while let Some(level) = queue.pop_front() {
            assembly.add(&level)?;
            if !has_stages {
                break;
            }
            for (id, artifact) in level.artifacts_of(manifest::NESTED_ASSEMBLY) {
                let properties: NestedAssemblyProperties = level.properties(id, artifact)?;
                let nested = level.directory.join(properties.directory_name);
                if !visited.insert(nested.canonicalize().unwrap_or_else(|_| nested.clone())) {
                    return Err(level.invalid(id, "names a directory that is already in use"));
                }
                queue.push_back(Level::read(nested)?);
            }
        }
        assembly.check_ids_are_unique()?;
        Ok(assembly)
    }

    /// Gives every stack these parameter values, which stay out of the assembly's files.
    pub fn give_parameters(&mut self, values: &IndexMap<String, String>) {
        for stack in &mut self.stacks {
            Arc::make_mut(stack).parameters.extend(values.clone());
        }
    }

    /// By name. There are none unless the app's library reports them.
    pub fn feature_flags(&self) -> Result<Vec<FeatureFlag>, Error> {
        let root = Level::read(self.directory.clone())?;
        let mut all = Vec::new();
        for (id, artifact) in root.artifacts_of(flags::ARTIFACT) {
            all.extend(root.properties::<flags::Report>(id, artifact)?.into_flags());
        }
        all.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(all)
    }

    /// The absolute path of the root assembly.
    pub fn directory(&self) -> &Path {
        &self.directory
    }

    /// Every stack: those outside any stage in manifest order, then the stages breadth-first.
    pub fn stacks(&self) -> &[Arc<Stack>] {
        &self.stacks
    }

    /// The stacks that are in no stage.
    pub fn top_level(&self) -> &[Arc<Stack>] {
        &self.stacks[..self.top_level_count]
    }

    /// The lookups for which the app used a dummy value, those of stages included.
    pub fn missing(&self) -> &[MissingContext] {
        &self.missing
    }

    /// The schema version, if it is newer than ours and was accepted as using nothing new.
    pub fn newer_schema(&self) -> Option<&str> {
        self.newer_schema.as_deref()
    }

    /// The root directory, then that of each stage.
    pub fn directories(&self) -> &[PathBuf] {
        &self.directories
    }

    /// Reads every asset manifest, including those that no stack depends on.
    pub fn all_asset_manifests(&self) -> Result<Vec<crate::AssetManifest>, Error> {
        self.asset_manifests.iter().map(AssetManifestFile::read).collect()
    }

    fn add(&mut self, level: &Level) -> Result<(), Error> {
        for (id, artifact) in level.artifacts_of(manifest::STACK) {
            self.stacks.push(Arc::new(level.stack(id, artifact)?));
        }
        for (id, artifact) in level.artifacts_of(manifest::ASSET_MANIFEST) {
            self.asset_manifests.push(level.asset_manifest(id, artifact)?);
        }
        self.directories.push(level.directory.clone());
        Ok(())
    }

    fn check_ids_are_unique(&self) -> Result<(), Error> {
        let mut ids = HashSet::new();
        match self.stacks.iter().find(|stack| !ids.insert(&stack.id)) {
            Some(stack) => Err(Error::invalid(
                &stack.directory.join(MANIFEST_FILE),
                format!("two stacks have the id {}", stack.id),
            )),
            None => Ok(()),
        }
    }
}

/// One manifest: the root's or a stage's.
struct Level {
    directory: PathBuf,
    version: String,
    major: u64,
    artifacts: IndexMap<String, Artifact>,
    missing: Vec<MissingContext>,
}

impl Level {
    fn read(directory: PathBuf) -> Result<Self, Error> {
        let file = directory.join(MANIFEST_FILE);
        if !file.exists() {
            return Err(Error::NoManifest { directory });
        }
        let manifest: Manifest = read_json(&file)?;
        Ok(Self {
            major: schema::check(&file, &manifest.version, schema::MANIFEST)?,
            directory,
            version: manifest.version,
            artifacts: manifest.artifacts.unwrap_or_default(),
            missing: manifest.missing.unwrap_or_default(),
        })
    }

    fn artifacts_of(&self, kind: &str) -> impl Iterator<Item = (&String, &Artifact)> {
        self.artifacts.iter().filter(move |(_, artifact)| artifact.kind == kind)
    }

    fn invalid(&self, id: &str, problem: impl std::fmt::Display) -> Error {
        Error::invalid(&self.directory.join(MANIFEST_FILE), format!("artifact {id} {problem}"))
    }

    fn properties<T: DeserializeOwned>(&self, id: &str, artifact: &Artifact) -> Result<T, Error> {
        T::deserialize(&artifact.properties)
            .map_err(|error| self.invalid(id, format!("has unusable properties: {error}")))
    }

    fn asset_manifest(&self, id: &str, artifact: &Artifact) -> Result<AssetManifestFile, Error> {
        let properties: AssetManifestProperties = self.properties(id, artifact)?;
        Ok(AssetManifestFile {
            file: self.directory.join(properties.file),
            bootstrap: BootstrapRequirement::new(
                properties.requires_bootstrap_stack_version,
                properties.bootstrap_stack_version_ssm_parameter,
            ),
        })
    }

    fn stack(&self, id: &str, artifact: &Artifact) -> Result<Stack, Error> {
        let properties: StackProperties = self.properties(id, artifact)?;
        let (account, region) =
            artifact.environment.as_deref().and_then(parse_environment).ok_or_else(|| {
                self.invalid(id, "needs an environment of the form aws://ACCOUNT/REGION")
            })?;

        let name = properties.stack_name.filter(|name| !name.is_empty());
        let mut stack = Stack::new(name.unwrap_or_else(|| id.to_owned()), account, region);
        stack.id = hierarchical_id(id, artifact);
        stack.artifact_id = id.to_owned();
        stack.directory = self.directory.clone();
        stack.template_file = Some(self.directory.join(properties.template_file));
        stack.template_url = properties.stack_template_asset_object_url;
        stack.parameters = properties.parameters;
        stack.tags = properties.tags;
        stack.notification_arns = properties.notification_arns;
        stack.termination_protection = properties.termination_protection.unwrap_or(false);
        stack.validate_on_synth = properties.validate_on_synth.unwrap_or(false);
        stack.is_plain = properties.kumiki_plain_template;
        stack.execution_role_arn = properties.cloud_formation_execution_role_arn;
        stack.deploy_role = Role::new(
            properties.assume_role_arn,
            properties.assume_role_external_id,
            properties.assume_role_additional_options,
        );
        stack.bootstrap = BootstrapRequirement::new(
            properties.requires_bootstrap_stack_version,
            properties.bootstrap_stack_version_ssm_parameter,
        );
        if let Some(role) = properties.lookup_role {
            stack.lookup_role = Role::new(
                Some(role.arn),
                role.assume_role_external_id,
                role.assume_role_additional_options,
            );
            stack.lookup_bootstrap = BootstrapRequirement::new(
                role.requires_bootstrap_stack_version,
                role.bootstrap_stack_version_ssm_parameter,
            );
        }
        stack.metadata_source = MetadataSource {
            manifest: self.directory.join(MANIFEST_FILE),
            inline: artifact.metadata.clone(),
            side_file: artifact.additional_metadata_file.as_ref().map(|f| self.directory.join(f)),
        };
        self.add_dependencies(&mut stack, artifact)?;
        Ok(stack)
    }

    fn add_dependencies(&self, stack: &mut Stack, artifact: &Artifact) -> Result<(), Error> {
        for id in artifact.dependencies.iter().flatten() {
            let Some(needed) = self.artifacts.get(id) else {
                let problem = format!("depends on {id}, which does not exist");
                return Err(self.invalid(&stack.artifact_id, problem));
            };
            match needed.kind.as_str() {
                manifest::STACK => stack.dependencies.push(hierarchical_id(id, needed)),
                manifest::ASSET_MANIFEST => {
                    stack.asset_manifest_files.push(self.asset_manifest(id, needed)?);
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn hierarchical_id(id: &str, artifact: &Artifact) -> String {
    artifact.display_name.as_deref().unwrap_or(id).to_owned()
}

fn parse_environment(text: &str) -> Option<(Option<String>, Option<String>)> {
    let (account, region) = text.strip_prefix("aws://")?.split_once('/')?;
    if account.is_empty() || region.is_empty() {
        return None;
    }
    let known = |value: &str, placeholder| (value != placeholder).then(|| value.to_owned());
    Some((known(account, Stack::UNKNOWN_ACCOUNT), known(region, Stack::UNKNOWN_REGION)))
}
