//! The CodeBuild projects of a pipeline, and the actions that run them.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::assemble::{Assembler, Slot, stack_namespace};
use super::handle::Plan;
use super::options::merge_specs;
use super::shell::Value;
use super::tools::{Tools, in_quotes, kumiki_on, quoted};
use super::{BuildOptions, DiffGate, FileSet, ShellStep, Step, sha256};
use crate::author::{AssetDeployment, StackDeployment};
use crate::codebuild::project::{SERVICE, WRITE_LOGS, WRITE_REPORTS};
use crate::codebuild::variables::TEXT;
use crate::codebuild::{BuildImage, BuildSpec, ComputeType, Project, json_text};
use crate::codepipeline::{Action, Artifact, CodeBuildAction, group, is_not_turned_off};
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::{Expr, Json, Maybe, Scope, intrinsics, json};

const NARROW_TRUST: &str = "@aws-cdk/pipelines:reduceAssetRoleTrustScope";
const ROLES_PER_STATEMENT: usize = 10;

/// What the projects share.
pub(super) struct Projects {
    action_role: Option<RoleRef>,
    /// By their ids, each with the roles that it may assume.
    publishers: HashMap<&'static str, (RoleRef, IndexSet<String>)>,
    /// Whether the actions that are added now run before the pipeline has updated itself.
    may_be_stale: bool,
}

impl Projects {
    pub fn new(plan: &Plan) -> Self {
        let may_be_stale = plan.settings.self_mutation != Some(false);
        Self { action_role: None, publishers: HashMap::new(), may_be_stale }
    }
}

/// A project that is about to be added.
struct Build<'a> {
    parent: Scope,
    id: &'a str,
    step: ShellStep,
    /// What holds before the pipeline's options, and what holds between those and the step's.
    defaults: Option<BuildOptions>,
    of_its_kind: Option<&'a BuildOptions>,
    outputs: Vec<(String, Artifact)>,
    is_publisher: bool,
}

impl<'a> Build<'a> {
    fn new(parent: Scope, id: &'a str, step: ShellStep) -> Self {
        let (defaults, of_its_kind, outputs, is_publisher) = Default::default();
        Self { parent, id, step, defaults, of_its_kind, outputs, is_publisher }
    }
}

impl Assembler<'_> {
    pub fn shell(&mut self, slot: &Slot, step: &Step, shell: &ShellStep) -> Action {
        let plan = self.plan;
        let is_synth = step.key() == plan.settings.synth.key();
        let id = if is_synth { "CdkBuildProject" } else { &shell.id };
        let mut build = Build::new(group(slot.stage, &slot.name), id, shell.clone());
        if let Some((folder, bucket)) = shell.rust_app.as_ref().zip(plan.pipeline.artifact_bucket())
        {
            let tools = plan.settings.tools();
            build.defaults = Some(tools.complete_rust_synth(&mut build.step, folder, bucket));
        }
        let main = step.0.output.borrow().clone().map(|folder| (folder, None));
        let others =
            step.0.other_outputs.borrow().clone().into_iter().map(|it| (it.clone(), Some(it)));
        for (path, folder) in main.into_iter().chain(others) {
            build.outputs.push((path, self.artifact(&FileSet { producer: step.clone(), folder })));
        }
        let exported = Vec::from_iter(step.0.variables.borrow().clone());
        if !exported.is_empty() {
            let part = json!({ "version": "0.2", "env": { "exported-variables": exported } });
            build.step.options.get_or_insert_default().specs.insert(0, BuildSpec::new(part));
        }
        self.add_project(slot, build)
    }

    pub fn gate(&mut self, slot: &Slot, gate: &DiffGate, stacks: &[StackDeployment]) -> Action {
        let (scope, tools, name) = (&self.plan.scope, self.plan.settings.tools(), &slot.name);
        if !matches!(tools, Tools::Kumiki(_)) {
            scope
                .error(format!("the gate {name} runs Kumiki; say how to install it with `kumiki`"));
        }
        if stacks.is_empty() {
            scope.error(format!("the gate {name} must be added before a wave, a stage or a stack"));
        }
        if let Some(mistake) = gate.mistake() {
            scope.error(format!("the gate {name} {mistake}"));
        }
        let step = gate.shell(stacks).input(self.assembly()).install(tools.install_cli());
        let id = step.id.clone();
        self.add_project(slot, Build::new(group(slot.stage, name), &id, step))
    }

    pub fn self_mutation(&mut self, slot: &Slot) -> Action {
        let Plan { scope, settings, .. } = self.plan;
        let tools = settings.tools();
        let roles = Statement::allow(["sts:AssumeRole"])
            .on(format!("arn:*:iam::{}:role/*", scope.account()))
            .when(
                "ForAnyValue:StringEquals",
                "iam:ResourceTag/aws-cdk:bootstrap-role",
                ["image-publishing", "file-publishing", "deploy"],
            );
        let options = BuildOptions::new()
            .allow(roles)
            .allow(Statement::allow(["cloudformation:DescribeStacks"]).on("*"))
            .allow(Statement::allow(["s3:ListBucket"]).on("*"));
        let name = settings.pipeline.as_ref().and_then(|pipeline| pipeline.name.as_ref());
        let step =
            ShellStep::new("SelfMutate", scope.node().deployment().map(|it| tools.deploy(&it)))
                .input(self.assembly())
                .install(tools.install_cli())
                .options(options)
                .project_name(name.map(|name| format!("{name}-selfupdate")));
        let build = Build::new(group(scope, "UpdatePipeline"), "SelfMutation", step);
        let of_its_kind = settings.self_mutation_options.as_ref();
        let action = self.add_project(slot, Build { of_its_kind, ..build });
        self.projects.may_be_stale = false;
        action
    }

    pub fn publishing(
        &mut self,
        slot: &Slot,
        id: &str,
        assets: &[(StackDeployment, AssetDeployment)],
    ) -> Action {
        let Plan { scope, settings, .. } = self.plan;
        let (tools, parent) = (settings.tools(), group(scope, "Assets"));
        let has_images = assets.iter().any(|(_, asset)| asset.is_image);
        let (commands, role) = if let Tools::Kumiki(_) = tools {
            // It publishes all of a stack's assets, its template included, and it reads the version
            // of the bootstrap stack as the deploy role.
            let mut stacks: Vec<_> = assets.iter().map(|(stack, _)| stack).collect();
            stacks.dedup_by_key(|stack| stack.path.clone());
            let all = stacks.iter().flat_map(|stack| {
                stack.assets.iter().flat_map(|it| &it.publishing_role).chain(&stack.deploy_role)
            });
            let role = self.publisher(&parent, "PublishRole", all);
            (vec![kumiki_on("publish-assets", stacks)], role)
        } else {
            let command = |(stack, asset): &(StackDeployment, AssetDeployment)| {
                let manifest = quoted(stack.asset_manifest.as_deref().unwrap_or_default());
                let entry = quoted(&format!("{}:{}", asset.id, asset.destination));
                format!("cdk-assets --path {manifest} --verbose publish {entry}")
            };
            let id = if has_images { "DockerRole" } else { "FileRole" };
            let role =
                self.publisher(&parent, id, assets.iter().flat_map(|(_, it)| &it.publishing_role));
            (assets.iter().map(command).collect(), role)
        };
        let step = ShellStep::new(id, commands)
            .input(self.assembly())
            .install(tools.install_publisher())
            .options(
                BuildOptions::new().maybe(has_images.then_some(true), BuildOptions::privileged),
            )
            .role(&role);
        let of_its_kind = settings.publishing_options.as_ref();
        self.add_project(
            slot,
            Build { of_its_kind, is_publisher: true, ..Build::new(parent, id, step) },
        )
    }

    /// The role that all projects for one kind of asset share, so that its policy does not grow
    /// with their number.
    fn publisher<'a>(
        &mut self,
        parent: &Scope,
        id: &'static str,
        arns: impl Iterator<Item = &'a String>,
    ) -> RoleRef {
        let (role, allowed) = self.projects.publishers.entry(id).or_insert_with(|| {
            let account = Principal::account(parent.account());
            let account = (!is_not_turned_off(parent, NARROW_TRUST)).then_some(account);
            let role =
                parent.part(id, Role::new(Principal::service(SERVICE)).maybe(account, Role::trust));
            let grantee = Principal::from(&role);
            grantee.allow(WRITE_LOGS, [parent.arn_of("logs", "log-group:/aws/codebuild/*")]);
            grantee.allow(WRITE_REPORTS, [parent.arn_of("codebuild", "report-group/*")]);
            let builds =
                ["codebuild:BatchGetBuilds", "codebuild:StartBuild", "codebuild:StopBuild"];
            grantee.allow(&builds, ["*"]);
            (role, IndexSet::new())
        });
        let new: Vec<_> = arns.filter(|arn| allowed.insert((*arn).clone())).collect();
        for arns in new.chunks(ROLES_PER_STATEMENT) {
            Principal::from(&*role)
                .allow(&["sts:AssumeRole"], arns.iter().map(|it| intrinsics::sub(it)));
        }
        role.clone()
    }

    fn add_project(&mut self, slot: &Slot, build: Build) -> Action {
        let Plan { scope, settings, .. } = self.plan;
        let Build { parent, id, step, .. } = &build;
        let mut options = BuildOptions::new()
            .image(BuildImage::standard_7())
            .compute(ComputeType::Small)
            .overridden_by(build.defaults.as_ref())
            .overridden_by(settings.options.as_ref())
            .overridden_by(build.of_its_kind)
            .overridden_by(step.options.as_ref());
        let input = step.input.clone().or_else(|| self.first_output.clone());
        if input.is_none() {
            scope.error(format!("the step {} needs an `input`, such as a `Source`", step.id));
        }
        let input = input.map(|files| self.artifact(&files)).unwrap_or_default();
        let others = step.other_inputs.iter().map(|(folder, files)| (folder, self.artifact(files)));
        let others: Vec<_> = others.collect();
        let object = build_spec(scope, &options, step, &others, &build.outputs);
        let spec = json_text(&object, true);
        let [mut of_steps, of_stacks] = self.split_variables(step, &mut options);
        if self.projects.may_be_stale {
            // A change to the project then changes the pipeline, which restarts with the new one.
            let hash = sha256(parent.resolve(fingerprint(&options, &spec)).to_string());
            of_steps.push(("_PROJECT_CONFIG_HASH".into(), hash));
        }

        let statements = std::mem::take(&mut options.statements);
        let mut project = options
            .project()
            .description(self.description(slot))
            .name(step.project_name.clone())
            .maybe(step.role.as_ref(), Project::role);
        project.shares_role = build.is_publisher;
        // One project's commands for all assets would be too long for a template.
        let spec = if build.is_publisher && settings.publish_in_parallel == Some(false) {
            let file = format!("buildspec-{}-{id}.yaml", parent.node().address());
            scope.add_to_assembly(&file, scope.resolve(spec).cast::<String>());
            BuildSpec::in_source(file)
        } else {
            BuildSpec::new(object)
        };
        let project = parent.part(id, project.build_spec(spec));
        statements.into_iter().for_each(|statement| project.add_to_policy(statement));

        let role = step.action_role.clone().or_else(|| self.action_role());
        let action =
            CodeBuildAction::new(&project, &input).maybe(role.as_ref(), CodeBuildAction::role);
        let action = others.iter().fold(action, |action, (_, artifact)| action.input(artifact));
        let action = build.outputs.iter().fold(action, |action, (_, it)| action.output(it));
        of_steps
            .into_iter()
            .chain(of_stacks)
            .fold(action, |it, (name, value)| it.env(name, value))
            .into()
    }

    fn description(&self, slot: &Slot) -> String {
        let stack = self.plan.scope.node().deployment().map(|stack| stack.name).unwrap_or_default();
        let text =
            format!("Pipeline step {stack}/Pipeline/{}/{}", slot.stage.node().id(), slot.name);
        text.chars().take(255).collect()
    }

    fn action_role(&mut self) -> Option<RoleRef> {
        let Plan { scope, pipeline, settings, .. } = self.plan;
        let uses_own = settings.pipeline.as_ref().and_then(|it| it.actions_use_pipeline_role);
        let trusted = pipeline.role().filter(|_| uses_own != Some(true))?;
        let add = || scope.part("CodeBuildActionRole", Role::new(trusted));
        Some(self.projects.action_role.get_or_insert_with(add).clone())
    }

    /// Gives the project the variables whose values are fixed. Only an action can have the others,
    /// which are those of other steps and those of stacks.
    fn split_variables(
        &self,
        step: &ShellStep,
        options: &mut BuildOptions,
    ) -> [Vec<(String, String)>; 2] {
        let (mut of_steps, mut of_stacks) = (Vec::new(), Vec::new());
        for (name, value) in step.env.clone() {
            match value {
                Value::Text(text) if text.to_string().contains("#{") => {
                    of_steps.push((name, text.into()))
                }
                Value::Text(text) => options.variables.set(name, TEXT, text),
                Value::OfStep(other, variable) => {
                    let namespace = self.namespaces.get(&other.key()).map_or("", String::as_str);
                    of_steps.push((name, format!("#{{{namespace}.{variable}}}")));
                }
                Value::OfStack(output) => {
                    let namespace = output.node().deployment().map(|stack| stack_namespace(&stack));
                    let key = output.resolve(output.logical_id()).cast::<String>();
                    of_stacks.push((name, format!("#{{{}.{key}}}", namespace.unwrap_or_default())));
                }
            }
        }
        [of_steps, of_stacks]
    }
}

fn build_spec(
    pipeline: &Scope,
    options: &BuildOptions,
    step: &ShellStep,
    inputs: &[(&String, Artifact)],
    outputs: &[(String, Artifact)],
) -> Json {
    let links = inputs.iter().map(|(folder, artifact)| link(folder, artifact));
    let phase = |all: Vec<String>| (!all.is_empty()).then(|| json!({ "commands": all }));
    let files = |folder: &str| json!({ "base-directory": folder, "files": "**/*" });
    let artifacts = match outputs {
        [] => None,
        [(only, _)] => Some(files(only)),
        all => {
            let each =
                all.iter().map(|(folder, it)| (it.name().unwrap_or_default(), files(folder)));
            Some(json!({ "secondary-artifacts": Json::object(each) }))
        }
    };
    let (install, build) = (links.chain(step.installs.clone()).collect(), step.commands.clone());
    let phases = json!({ "install": phase(install), "build": phase(build) });
    let own = json!({ "version": "0.2", "phases": phases, "artifacts": artifacts });
    options.specs.iter().rfold(own, |later, part| match part.as_object() {
        Some(part) if part.get("artifacts").is_none() || outputs.is_empty() => {
            merge_specs(part, &later)
        }
        _ => {
            pipeline.error(format!(
                "a part of the buildspec of {} must be an object, with no `artifacts` of its own",
                step.id
            ));
            later
        }
    })
}

/// The command that puts an input in its folder.
fn link(folder: &str, artifact: &Artifact) -> String {
    let (name, path) = (artifact.name().unwrap_or_default(), in_quotes(folder));
    let above =
        folder.rsplit_once('/').map(|(above, _)| above).filter(|it| !["", ".", ".."].contains(it));
    let create =
        above.map(|above| format!("mkdir -p -- {} && ", in_quotes(above))).unwrap_or_default();
    let complaint = in_quotes(&format!("the folder {folder} for an input exists already"));
    format!(
        "[ ! -d {path} ] || {{ echo {complaint}; exit 1; }} && \
         {create}ln -s -- \"$CODEBUILD_SRC_DIR_{name}\" {path}"
    )
}

/// All of a project that decides what its build does, in aws-cdk-lib's form.
fn fingerprint(options: &BuildOptions, spec: &Expr<String>) -> Json {
    let variables = options.variables.0.iter().map(|(name, (kind, value))| {
        (name, json!({ "value": value, "type": (*kind != TEXT).then_some(*kind) }))
    });
    let image = options.image.as_ref();
    let environment = json!({
        "privileged": options.privileged,
        "environmentVariables": Json::object(variables),
        "type": image.map(|image| image.kind),
        "imageId": image.map(|image| &image.id),
        "computeType": options.compute.map(Expr::<String>::from),
        "imagePullPrincipalType": image.and_then(BuildImage::puller),
    });
    json!({ "environment": environment, "buildSpecString": spec })
}
