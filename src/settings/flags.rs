//! The flags that every command takes.

use std::path::PathBuf;

use crate::ui;

#[derive(clap::Args)]
pub struct GlobalFlags {
    #[command(flatten, next_help_heading = "App")]
    pub app: AppFlags,
    #[command(flatten, next_help_heading = "AWS")]
    pub aws: AwsFlags,
    #[command(flatten, next_help_heading = "Display")]
    pub display: ui::Flags,
    #[command(flatten)]
    _accepted: AcceptedFlags,
}

#[derive(clap::Args)]
pub struct AppFlags {
    /// The command that runs the app, a cloud assembly folder, or a template file [default: `app`
    /// in cdk.json]
    #[arg(long, short, global = true)]
    pub app: Option<String>,
    /// A command to run before the app
    #[arg(long, global = true, value_name = "COMMAND")]
    pub build: Option<String>,
    /// Set a context value; may be repeated
    #[arg(long, short, global = true, value_name = "KEY=VALUE")]
    pub context: Vec<String>,
    /// Where the app writes its cloud assembly [default: cdk.out]
    #[arg(long, short, global = true, value_name = "DIR")]
    pub output: Option<PathBuf>,
    /// The stack's name, when the app is a template file
    #[arg(long, global = true, value_name = "NAME")]
    pub stack_name: Option<String>,
    /// For a template file, take the stack's name and settings from samconfig.toml
    #[arg(long, global = true, default_value_t = true)]
    pub sam_config: bool,
    /// Which environment of samconfig.toml to use [default: default]
    #[arg(long, global = true, value_name = "NAME")]
    pub config_env: Option<String>,
    /// The SAM configuration file to use [default: samconfig.toml beside the template]
    #[arg(long, global = true, value_name = "FILE")]
    pub config_file: Option<PathBuf>,
    /// Reuse the last cloud assembly if nothing that the app could read has changed
    #[arg(long, global = true)]
    pub cache: Option<bool>,
    /// Do the app's start-up in the background ahead of time, so that the next synth is faster
    /// [default: only in watch]
    #[arg(long, global = true)]
    pub standby: Option<bool>,
    /// Look up missing context values, such as VPCs, in AWS
    #[arg(long, global = true, default_value_t = true)]
    pub lookups: bool,
    /// Copy assets into the cloud assembly
    #[arg(long, global = true, default_value_t = true)]
    pub staging: bool,
    /// Record each resource's construct path in the template
    #[arg(long, global = true)]
    pub path_metadata: Option<bool>,
    /// Record each asset's path in the template
    #[arg(long, global = true)]
    pub asset_metadata: Option<bool>,
    /// Let the app add its AWS::CDK::Metadata resource
    #[arg(long, alias = "telemetry", global = true)]
    pub version_reporting: Option<bool>,
    /// Treat the app's warnings as errors
    #[arg(long, global = true)]
    pub strict: bool,
    /// Continue even if the app reports errors
    #[arg(long, global = true)]
    pub ignore_errors: bool,
    /// Have the app record a stack trace for each construct and token
    #[arg(long, global = true)]
    pub debug_app: bool,
}

#[derive(clap::Args)]
pub struct AwsFlags {
    /// The AWS profile to use, even if access keys are set in environment variables
    #[arg(long, global = true)]
    pub profile: Option<String>,
    /// The region for stacks that do not specify one
    #[arg(long, global = true)]
    pub region: Option<String>,
    /// The IAM role that CloudFormation assumes to change resources
    #[arg(long, short, global = true, value_name = "ARN")]
    pub role_arn: Option<String>,
    /// Load a CDK CLI plugin: a Node module that supplies credentials or context
    #[arg(long, short, global = true, value_name = "MODULE")]
    pub plugin: Vec<String>,
    /// The proxy for AWS requests [default: HTTPS_PROXY]
    #[arg(long, global = true, value_name = "URL")]
    pub proxy: Option<String>,
    /// The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]
    #[arg(long, global = true, value_name = "FILE")]
    pub ca_bundle_path: Option<PathBuf>,
}

/// Official flags with no meaning here: Kumiki has no telemetry, no notices and no gated commands,
/// and `--ec2creds` and `--trace` do nothing in the official CLI either.
#[derive(clap::Args)]
struct AcceptedFlags {
    #[arg(long, short = 'i', global = true, hide = true)]
    ec2creds: bool,
    #[arg(long, global = true, hide = true)]
    trace: bool,
    #[arg(long, global = true, hide = true)]
    notices: bool,
    #[arg(long, global = true, hide = true)]
    telemetry_file: Option<String>,
    #[arg(long, global = true, hide = true)]
    unstable: Vec<String>,
}
