//! The flags of `kumiki bootstrap`, and the settings that they and the files amount to.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use kumiki_bootstrap::{Boundary, Key, Settings};
use serde_json::Value;

use crate::hint::Hint;
use crate::invocation::Invocation;

const QUALIFIER_KEY: &str = "@aws-cdk/core:bootstrapQualifier";

#[derive(clap::Args)]
pub struct Args {
    /// aws://ACCOUNT/REGION, or glob patterns that match the app's environments [default: every
    /// environment of the app]
    #[arg(value_name = "ENVIRONMENTS")]
    pub(super) environments: Vec<String>,

    /// Allow another account to deploy here; replaces the list of such accounts
    #[arg(long, value_name = "ACCOUNT")]
    trust: Option<Vec<String>>,
    /// Allow another account to look up values here; replaces the list of such accounts
    #[arg(long, value_name = "ACCOUNT")]
    trust_for_lookup: Option<Vec<String>>,
    /// Stop trusting an account
    #[arg(long, value_name = "ACCOUNT")]
    untrust: Vec<String>,
    /// A managed policy for the role that CloudFormation deploys with [default:
    /// AdministratorAccess]
    #[arg(long, value_name = "ARN")]
    cloudformation_execution_policies: Option<Vec<String>>,
    /// Deny attempts to assume the roles with an external id [default: on in a new stack]
    #[arg(long)]
    deny_external_id: Option<bool>,
    /// Give the execution role an example permissions boundary, and create that policy if it is
    /// missing
    #[arg(long, visible_alias = "epb")]
    example_permissions_boundary: bool,
    /// Give the execution role this policy as its permissions boundary
    #[arg(long, visible_alias = "cpb", value_name = "NAME")]
    custom_permissions_boundary: Option<String>,
    /// Give the other four roles the permissions boundary too
    #[arg(long)]
    apply_permissions_boundary_to_all_roles: Option<bool>,

    /// The part of resource names that distinguishes several bootstrap stacks in one environment
    /// [default: hnb659fds]
    #[arg(long)]
    qualifier: Option<String>,
    /// The bootstrap stack's name [default: CDKToolkit]
    #[arg(long, value_name = "NAME")]
    toolkit_stack_name: Option<String>,
    /// The name of the asset bucket
    #[arg(long, short, alias = "toolkit-bucket-name", value_name = "NAME")]
    bootstrap_bucket_name: Option<String>,
    /// Encrypt the bucket with this KMS key
    #[arg(long, value_name = "ID")]
    bootstrap_kms_key_id: Option<String>,
    /// Encrypt the bucket with a KMS key that the stack creates
    #[arg(long)]
    bootstrap_customer_key: Option<bool>,
    /// Block public access to the bucket [default: on]
    #[arg(long)]
    public_access_block_configuration: Option<bool>,
    /// A tag for the bootstrap stack; the tags given replace its existing ones
    #[arg(long, short, value_name = "KEY=VALUE")]
    tags: Vec<String>,
    /// Turn on termination protection for the bootstrap stack
    #[arg(long)]
    termination_protection: Option<bool>,

    /// Execute the change set
    #[arg(long, default_value_t = true)]
    pub(super) execute: bool,
    /// Keep the deployed value of a setting that is not given; the KMS key, the trusted accounts
    /// and the execution policies are kept either way
    #[arg(long, default_value_t = true)]
    previous_parameters: bool,
    /// Import resources that already exist with the names in the template, such as a retained
    /// bucket
    #[arg(long, default_value_t = true)]
    pub(super) import_existing_resources: bool,
    /// Do not wait for resources to stabilize
    #[arg(long)]
    pub(super) express: bool,
    /// Overwrite a bootstrap stack of a newer version or of another BootstrapVariant
    #[arg(long, short)]
    force: bool,

    /// Deploy this JSON or YAML template instead of the built-in one
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
    /// Print the template instead of deploying it
    #[arg(long)]
    pub(super) show_template: bool,
    /// With --show-template, print JSON instead of YAML
    #[arg(long, short)]
    pub(super) json: bool,
}

impl Args {
    pub(super) fn template(&self) -> Result<Value> {
        let wants_legacy =
            std::env::var_os("CDK_LEGACY_BOOTSTRAP").is_some_and(|it| !it.is_empty());
        match &self.template {
            Some(path) => read_template(path),
            None if wants_legacy => Err(anyhow!("CDK_LEGACY_BOOTSTRAP is not supported")
                .hint("unset it, or run `npx aws-cdk@2 bootstrap`")),
            None => Ok(kumiki_bootstrap::template()),
        }
    }

    pub(super) fn settings(&self, cx: &Invocation) -> Result<Settings> {
        let files = &cx.settings.files;
        let key_id = files.or(self.bootstrap_kms_key_id.clone(), "toolkitBucket.kmsKeyId")?;
        let key = match (key_id, self.bootstrap_customer_key) {
            (Some(_), Some(_)) => bail!(
                "--bootstrap-customer-key cannot be combined with --bootstrap-kms-key-id or \
                 toolkitBucket.kmsKeyId"
            ),
            (Some(id), None) => Some(Key::Existing(id)),
            (None, create) => {
                create.map(|create| if create { Key::Created } else { Key::AwsManaged })
            }
        };
        let boundary = match (&self.custom_permissions_boundary, self.example_permissions_boundary)
        {
            (Some(_), true) => {
                bail!(
                    "pass --example-permissions-boundary or --custom-permissions-boundary, not both"
                )
            }
            (Some(name), false) => Some(Boundary::Named(name.clone())),
            (None, example) => example.then_some(Boundary::Example),
        };
        Ok(Settings {
            stack_name: cx.settings.toolkit_stack_name(self.toolkit_stack_name.clone())?,
            template: self.template()?,
            force: self.force,
            previous_parameters: self.previous_parameters,
            qualifier: self.qualifier(cx)?,
            bucket_name: files
                .or(self.bootstrap_bucket_name.clone(), "toolkitBucket.bucketName")?,
            key,
            block_public_access: self.public_access_block_configuration,
            trust: self.trust.as_deref().map(items),
            trust_for_lookup: self.trust_for_lookup.as_deref().map(items),
            untrust: items(&self.untrust),
            execution_policies: self.cloudformation_execution_policies.as_deref().map(items),
            deny_external_id: self.deny_external_id,
            boundary,
            boundary_on_all_roles: self.apply_permissions_boundary_to_all_roles,
            termination_protection: self.termination_protection,
            tags: cx.settings.tags(&self.tags)?.map(|tags| tags.into_iter().collect()),
        })
    }

    fn qualifier(&self, cx: &Invocation) -> Result<Option<String>> {
        if self.qualifier.is_some() {
            return Ok(self.qualifier.clone());
        }
        match cx.project()?.merged_context()?.remove(QUALIFIER_KEY) {
            None => Ok(None),
            Some(Value::String(qualifier)) => Ok(Some(qualifier)),
            Some(other) => bail!("the context key {QUALIFIER_KEY} must be a string, not {other}"),
        }
    }
}

/// A repeated flag's values, each of which may itself be a list with commas.
fn items(values: &[String]) -> Vec<String> {
    values.iter().flat_map(|value| kumiki_bootstrap::split_list(value)).collect()
}

fn read_template(path: &Path) -> Result<Value> {
    let text = kumiki_platform::read_text(path)?;
    let template =
        kumiki_template::parse(&text).with_context(|| format!("cannot read {}", path.display()))?;
    // Deploying a template without resources would delete the bootstrap stack.
    let has_resources = template["Resources"].as_object().is_some_and(|all| !all.is_empty());
    ensure!(has_resources, "the template {} has no resources", path.display());
    Ok(template)
}
