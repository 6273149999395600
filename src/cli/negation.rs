//! The `--no-` flags that help, man pages and completions show.

use clap::{Arg, ArgAction};

use super::is_switch;

/// The `--no-` form of a switch that is, or may be, on without being given.
pub fn negation(flag: &Arg) -> Option<Arg> {
    let may_be_on = flag.get_action().takes_values() || flag.get_default_values() == ["true"];
    let long = flag.get_long().filter(|_| is_switch(flag) && may_be_on)?;
    let negation = Arg::new(format!("no-{long}"))
        .long(format!("no-{long}"))
        .action(ArgAction::SetTrue)
        .help(effect_of_turning_off(long))
        .display_order(flag.get_display_order())
        .hide(flag.is_hide_set())
        .global(flag.is_global_set());
    Some(match flag.get_help_heading() {
        Some(heading) => negation.help_heading(heading.to_owned()),
        None => negation,
    })
}

/// A switch of one name means the same in every command that has it.
fn effect_of_turning_off(long: &str) -> Option<&'static str> {
    Some(match long {
        "apply-permissions-boundary-to-all-roles" => {
            "Give only the execution role the permissions boundary"
        }
        "asset-metadata" => "Leave asset paths out of the template",
        "asset-parallelism" => "Build and publish one asset at a time",
        "asset-prebuild" => "Build each container image just before its stack deploys",
        "bootstrap-customer-key" => "Encrypt the bucket with the key that AWS manages",
        "cache" => "Run the app even if cdk.json turns the cache on",
        "ci" => "Print progress to stderr even if the variable CI is set",
        "color" => "Do not use colour",
        "confirm" => "Delete without asking",
        "deny-external-id" => "Allow the roles to be assumed with an external id",
        "execute" => "Create the change set for review, and do not execute it",
        "fail" => "Do not fail on differences, whatever cdk.json says",
        "hotswap" => "Deploy through CloudFormation, even when watching",
        "import-existing-resources" => "Fail if a resource already exists, instead of importing it",
        "logs" => "Do not show logs while watching",
        "lookups" => "Fail if a context value is missing, instead of looking it up",
        "online" => "Run only the checks that need no AWS account",
        "path-metadata" => "Leave construct paths out of the template",
        "previous-parameters" => "Reset the parameters that are not given to their defaults",
        "public-access-block-configuration" => "Do not block public access to the bucket",
        "rollback" => "Leave a failed stack as it is, without rolling back",
        "sam-config" => "Do not read samconfig.toml",
        "staging" => "Leave assets where they are, without copying them into the cloud assembly",
        "standby" => "Do all of the app's start-up in each run, with no background process",
        "termination-protection" => "Turn off termination protection for the bootstrap stack",
        "validate-bootstrap-version" => "Do not check the bootstrap stack's version first",
        "validation" => "Skip the app's validation, and ignore the errors of unselected stacks",
        "version-reporting" => "Leave the AWS::CDK::Metadata resource out of the template",
        _ => return None,
    })
}
