//! Assets that are built during synthesis. `docs/bundling.md` is the guide.
//!
//! | From | Use | It runs |
//! |---|---|---|
//! | A Cargo package | [`Cargo`] | cargo-lambda or cargo-zigbuild |
//! | TypeScript or JavaScript | [`Esbuild`] | esbuild |
//! | Python with its requirements | [`Python`] | pip |
//! | Anything else | [`Command`] | A shell, here or in a container |
//!
//! Give one to a function or a layer as its code, or add it to a stack to get its location.
//!
//! ```no_run
//! use kumiki_cdk::bundling::{Cargo, Command, Esbuild};
//! use kumiki_cdk::lambda::{Architecture, Function, Runtime};
//! use kumiki_cdk::prelude::*;
//!
//! let stack = App::new().add("Main", Stack::new());
//! stack.add("Api", Function::from_cargo(Cargo::new("api")).architecture(Architecture::Arm64));
//! let mailer = Esbuild::new("mailer/index.ts").minify(true);
//! stack.add("Mailer", Function::new(Runtime::NODEJS_24_X, "index.handler", mailer));
//! let site = stack.add("Site", Command::new("site", r#"hugo --destination "$ASSET_OUTPUT""#));
//! stack.output("Archive", site.s3_url());
//! ```
//!
//! All builds of an app run in parallel, after its constructs are added. Each is named by a hash of
//! what it produced. A stack that the context key `aws:cdk:bundling-stacks` leaves out builds
//! nothing: the CLI sets that for commands such as `ls`, and a test can set it to `[]`.

mod cache;
mod cargo;
mod command;
mod esbuild;
mod process;
mod python;
mod schedule;

use std::cell::{LazyCell, OnceCell};
use std::path::Path;
use std::rc::Rc;

use kumiki_assets::Source;

pub use cargo::Cargo;
pub use command::Command;
pub use esbuild::Esbuild;
pub use python::Python;
pub(crate) use schedule::Builds;

use crate::asset::{grant_read_of_bucket, packaging};
use crate::author::handles;
use crate::bootstrap::Bootstrap;
use crate::iam::Principal;
use crate::json::marker;
use crate::tree::{NodeId, Tree};
use crate::{Construct, Expr, Json, ResourceRef, Scope, flags, json, names};
use cache::Cache;

/// Why a build failed, in words for the user.
type Failure = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Recipe {
    Cargo(Cargo),
    Command(Command),
    Esbuild(Esbuild),
    Python(Python),
}

/// What the result will run on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Target {
    runtime: Option<String>,
    /// `None` for what is no function's code.
    is_arm: Option<bool>,
    is_layer: bool,
}

impl Target {
    /// What follows `family` in the runtime's name, such as `3.13`.
    fn version_of(&self, family: &str, what: &str) -> Result<Option<&str>, Failure> {
        let Some(runtime) = &self.runtime else { return Ok(None) };
        let version = runtime.strip_prefix(family);
        let why = || format!("{what} needs a runtime that starts with `{family}`, not {runtime}");
        Ok(Some(version.ok_or_else(why)?))
    }

    fn processor(&self) -> &'static str {
        if self.is_arm == Some(true) { "aarch64" } else { "x86_64" }
    }
}

/// Any of this module's builds, together with its target runtime and architecture. A function or a
/// layer sets the target for you.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct BuiltAsset {
    recipe: Recipe,
    target: Target,
}

macro_rules! recipes {
    ($($recipe:ident)*) => {$(
        impl From<$recipe> for BuiltAsset {
            fn from(recipe: $recipe) -> Self {
                Self { recipe: Recipe::$recipe(recipe), target: Target::default() }
            }
        }

        impl Construct for $recipe {
            type Ref = BuiltAssetRef;

            fn build(self, scope: &Scope) -> BuiltAssetRef {
                BuiltAsset::from(self).build(scope)
            }
        }
    )*};
}

recipes!(Cargo Command Esbuild Python);

impl BuiltAsset {
    /// Builds for the Lambda runtime of this name, such as `python3.13`.
    pub fn runtime(mut self, name: impl Into<String>) -> Self {
        self.target.runtime = Some(name.into());
        self
    }

    /// Builds for Arm, or else for x86-64.
    pub fn arm64(mut self, is_arm: bool) -> Self {
        self.target.is_arm = Some(is_arm);
        self
    }

    /// Lays the files out as a Lambda layer needs them.
    pub fn layer(mut self, is_layer: bool) -> Self {
        self.target.is_layer = is_layer;
        self
    }

    /// What can be told without running anything, so that every command tells it.
    fn check(&self) -> Result<(), Failure> {
        if marker::occurs_in(&format!("{self:?}")) {
            return Err("code is built before deployment, so its settings must be literals".into());
        }
        let (path, target) = (self.path(), &self.target);
        if !path.exists() {
            return Err(kumiki_assets::Error::Missing(std::path::absolute(path)?).into());
        }
        match &self.recipe {
            Recipe::Cargo(_) | Recipe::Esbuild(_) if target.is_layer => {
                Err("this builds a function's code; build a layer with `Command`".into())
            }
            Recipe::Cargo(_) => target.version_of("provided", "a Rust program").map(drop),
            Recipe::Esbuild(_) => target.version_of("nodejs", "JavaScript").map(drop),
            _ if !path.is_dir() => Err(format!("{} must be a folder", path.display()).into()),
            Recipe::Python(_) => python::version(target).map(drop),
            Recipe::Command(_) => Ok(()),
        }
    }

    fn path(&self) -> &Path {
        match &self.recipe {
            Recipe::Cargo(cargo) => &cargo.folder,
            Recipe::Command(command) => &command.folder,
            Recipe::Esbuild(esbuild) => &esbuild.entry,
            Recipe::Python(python) => &python.folder,
        }
    }

    fn run(&self, cache: &Cache) -> Result<Source, Failure> {
        match &self.recipe {
            Recipe::Cargo(cargo) => cargo.run(&self.target, cache),
            Recipe::Command(command) => command.run(&self.target, cache),
            Recipe::Esbuild(esbuild) => esbuild.run(&self.target, cache),
            Recipe::Python(python) => python.run(&self.target, cache),
        }
    }
}

/// Whether the CLI's command needs the code of the stack that `scope` is in.
fn is_needed(scope: &Scope) -> bool {
    let tree = scope.read();
    // A pipeline's template holds the hashes of the assets of its stages.
    let is_read = tree.is_read_from_outside(scope.node);
    tree[scope.node].stack.is_some_and(|stack| is_selected(&tree, stack, is_read))
}

/// With `any`, it is enough that the command selects some stack.
fn is_selected(tree: &Tree, stack: NodeId, any: bool) -> bool {
    let stack = tree.top_stack(stack);
    let Some(patterns) = tree.context(stack, flags::BUNDLING_STACKS) else { return true };
    // In doubt, building is the safe choice.
    let matches = |pattern: &Json| match pattern.as_str() {
        Some("**") | None => true,
        Some(pattern) => kumiki_assets::matches_glob(pattern, &tree[stack].path).unwrap_or(true),
    };
    patterns.as_list().is_none_or(|patterns| patterns.iter().any(|it| any || matches(it)))
}

/// How the hash of an asset begins that the command does not need.
const NOT_NEEDED: &str = "00000000bad0bad0bad0bad0";

/// Refuses a selected stack whose template names an asset that another stack has not built.
pub(crate) fn check_all_are_built(tree: &mut Tree, stack: NodeId, template: &str) {
    if tree.problems.is_empty() && template.contains(NOT_NEEDED) && is_selected(tree, stack, false)
    {
        let problem = "this stack uses a built asset of a stack that the command leaves out; \
            select that stack too, or add the asset to this one";
        tree.report(stack, problem.to_owned());
    }
}

/// Where the result is, as the manifest and the template say.
struct Location {
    hash: String,
    key: String,
    path: String,
}

impl Location {
    /// Waits for the build, if there is one, and puts the asset in the stack's manifest.
    fn of(scope: &Scope, bootstrap: &Bootstrap, build: Option<usize>) -> Self {
        let source = build.and_then(|build| schedule::result(scope, build));
        let (hash, path, (packaging, extension)) = match source {
            Some(source) => {
                let staged = source.staged.clone();
                staged.warnings.iter().for_each(|warning| scope.warn(warning.to_string()));
                (staged.hash.clone(), scope.stage_copy(source), packaging(&staged))
            }
            None => {
                // Nothing is at this path, so deploying the stack from this assembly fails.
                let mut hash = names::sha256(&format!("not built: {}", scope.path()));
                if build.is_none() {
                    hash.replace_range(..NOT_NEEDED.len(), NOT_NEEDED);
                }
                (hash, "not-built-by-this-command".into(), ("zip", ".zip".into()))
            }
        };
        let name = format!("{hash}{extension}");
        let key = bootstrap.object_key(&name);
        let source = json!({ "path": Json::text(&path), "packaging": packaging });
        scope.upload(&hash, source, Some(name));
        Self { hash, key, path }
    }
}

impl Construct for BuiltAsset {
    type Ref = BuiltAssetRef;

    fn build(self, scope: &Scope) -> BuiltAssetRef {
        let bootstrap = scope.bootstrap().unwrap_or_default();
        let is_sound = self.check().map_err(|why| scope.error(why.to_string())).is_ok();
        let own = scope.clone();
        let plan = move || (is_sound && is_needed(&own)).then(|| schedule::add(&own, self));
        let build = Rc::new(LazyCell::new(plan));
        // Late work comes before lazy values, so the first of those finds every build waiting.
        let planned = build.clone();
        scope.when_finished(move || _ = LazyCell::force(&planned));
        let location = Rc::new(OnceCell::new());
        let later = |field: fn(&Location) -> &String| {
            let (location, own, bootstrap) = (location.clone(), scope.clone(), bootstrap.clone());
            let build = build.clone();
            let locate = move || Location::of(&own, &bootstrap, **build);
            scope.lazy(move || field(location.get_or_init(locate)).clone())
        };
        BuiltAssetRef {
            scope: scope.clone(),
            bootstrap: bootstrap.clone(),
            hash: later(|location| &location.hash),
            key: later(|location| &location.key),
            path: later(|location| &location.path),
        }
    }
}

/// A handle to a built asset. Its hash is known only once the app is synthesized.
#[derive(Clone, Debug)]
pub struct BuiltAssetRef {
    scope: Scope,
    bootstrap: Bootstrap,
    hash: Expr<String>,
    key: Expr<String>,
    path: Expr<String>,
}

handles!(BuiltAssetRef);

impl BuiltAssetRef {
    /// The hash of what was built, in hexadecimal.
    pub fn hash(&self) -> Expr<String> {
        self.hash.clone()
    }

    /// The name of the bucket that it is uploaded to.
    pub fn bucket_name(&self) -> Expr<String> {
        Bootstrap::in_template(self.bootstrap.bucket())
    }

    /// Its key in that bucket.
    pub fn object_key(&self) -> Expr<String> {
        self.key.clone()
    }

    /// `s3://bucket/key`.
    pub fn s3_url(&self) -> Expr<String> {
        format!("s3://{}/{}", self.bucket_name(), self.key).into()
    }

    /// Allows reading the whole bootstrap bucket, so that running code keeps its access while a
    /// deployment changes the key.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        grant_read_of_bucket(self, &self.bucket_name(), &grantee.into());
    }

    /// Records in a resource's metadata that this property refers to the asset. Hotswap and diff
    /// read that metadata.
    pub fn note_on(&self, resource: &ResourceRef, property: &str) {
        resource.note_asset([
            ("aws:asset:path", Json::from(&self.path)),
            ("aws:asset:is-bundled", true.into()),
            ("aws:asset:property", property.into()),
        ]);
    }
}
