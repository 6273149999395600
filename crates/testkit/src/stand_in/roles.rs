//! What an assumed role may do.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex_lite::Regex;
use serde_json::{Value, json};

use super::model::fields;
use super::policy::one_or_many;
use crate::client::items;
use crate::{Client, node_modules};

pub(super) struct Role {
    pub(super) partition: String,
    pub(super) account: String,
    pub(super) name: String,
    /// `None` for a role that a test only names, which may do anything.
    pub(super) statements: Option<Vec<Value>>,
}

impl Role {
    /// The role as it is deployed. A bootstrap role that is not deployed has the policies that
    /// the official bootstrap template would give it.
    pub(super) fn read(iam: &Client, arn: &str, account: &str) -> Self {
        let partition = arn.split(':').nth(1).unwrap_or_default();
        let name = arn.rsplit('/').next().unwrap_or_default();
        let policies = deployed(iam, name).or_else(|| from_template(partition, name));
        let statements = |policy: Value| one_or_many(&policy["Statement"]).to_vec();
        Self {
            partition: partition.to_owned(),
            account: account.to_owned(),
            name: name.to_owned(),
            statements: policies.map(|all| all.into_iter().flat_map(statements).collect()),
        }
    }
}

fn deployed(iam: &Client, name: &str) -> Option<Vec<Value>> {
    let role = ("RoleName", name);
    let inline = Some(iam.try_query("iam", "ListRolePolicies", &[role]));
    let inline = inline.filter(|reply| reply.is_success())?.value();
    let inline = items(&inline["PolicyNames"]).iter().filter_map(Value::as_str).map(|name| {
        let policy = iam.query("iam", "GetRolePolicy", &[role, ("PolicyName", name)]);
        document(&policy["PolicyDocument"])
    });
    let attached = iam.query("iam", "ListAttachedRolePolicies", &[role]);
    let arns =
        items(&attached["AttachedPolicies"]).iter().filter_map(|it| it["PolicyArn"].as_str());
    let attached = arns.map(|arn| aws_managed(arn).unwrap_or_else(|| customer_managed(iam, arn)));
    Some(inline.chain(attached).collect())
}

fn customer_managed(iam: &Client, arn: &str) -> Value {
    let policy = iam.query("iam", "GetPolicy", &[("PolicyArn", arn)]);
    let version = ("VersionId", policy["Policy"]["DefaultVersionId"].as_str().unwrap_or_default());
    let version = iam.query("iam", "GetPolicyVersion", &[("PolicyArn", arn), version]);
    document(&version["PolicyVersion"]["Document"])
}

fn document(encoded: &Value) -> Value {
    let text = percent_decode_str(encoded.as_str().unwrap_or_default()).decode_utf8_lossy();
    serde_json::from_str(&text).expect("a policy is JSON")
}

/// AWS's policies that bootstrap roles have. `ReadOnlyAccess` lists thousands of actions, and is
/// given here by their verbs.
fn aws_managed(arn: &str) -> Option<Value> {
    let allow = |actions: &[&str]| json!({ "Effect": "Allow", "Action": actions, "Resource": "*" });
    let stacks =
        ["BatchDescribe*", "Describe*", "Detect*", "Estimate*", "Get*", "List*", "Validate*"];
    let stacks = stacks.map(|verb| format!("cloudformation:{verb}"));
    let stacks = allow(&stacks.each_ref().map(String::as_str));
    let statements = match arn.split_once(":iam::aws:policy/")?.1 {
        "AdministratorAccess" => json!([allow(&["*"])]),
        "AWSCloudFormationReadOnlyAccess" => json!([stacks]),
        "ReadOnlyAccess" => json!([
            stacks,
            allow(&["*:BatchCheck*", "*:BatchGet*", "*:Describe*", "*:Filter*", "*:Get*", "*:List*", "cloudtrail:LookupEvents"]),
            { "Effect": "Deny", "Action": "secretsmanager:*GetSecretValue", "Resource": "*" },
        ]),
        _ => return None,
    };
    Some(json!({ "Statement": statements }))
}

fn from_template(partition: &str, name: &str) -> Option<Vec<Value>> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let kinds = "deploy|lookup|file-publishing|image-publishing";
        Regex::new(&format!(r"^cdk-(.+)-({kinds})-role-(\d{{12}})-(.+)$")).expect("it is valid")
    });
    static TEMPLATE: LazyLock<Value> = LazyLock::new(|| {
        let file = node_modules().join("aws-cdk/lib/api/bootstrap/bootstrap-template.yaml");
        let text = std::fs::read_to_string(file).expect("the official CLI has its template");
        serde_yaml::from_str(&text).expect("the template is YAML")
    });
    let (_, [qualifier, kind, account, region]) = NAME.captures(name)?.extract();
    let named = |what: &str| format!("cdk-{qualifier}-{what}-{account}-{region}");
    let arn = |rest: String| format!("arn:{partition}:{rest}");
    let repository = format!("ecr:{region}:{account}:repository/{}", named("container-assets"));
    let execution_role = format!("iam::{account}:role/{}", named("cfn-exec-role"));
    let values = [
        ("AWS::Partition", partition.to_owned()),
        ("AWS::AccountId", account.to_owned()),
        ("AWS::Region", region.to_owned()),
        ("CdkBootstrapVersion", format!("/cdk-bootstrap/{qualifier}/version")),
        ("StagingBucket.Arn", arn(format!("s3:::{}", named("assets")))),
        ("ContainerAssetsRepository.Arn", arn(repository)),
        ("CloudFormationExecutionRole.Arn", arn(execution_role)),
    ];
    let id = match kind {
        "deploy" => "DeploymentActionRole",
        "lookup" => "LookupRole",
        "file-publishing" => "FilePublishingRole",
        _ => "ImagePublishingRole",
    };

    let all = fields(&TEMPLATE["Resources"]).map(|(_, resource)| &resource["Properties"]);
    let role = &TEMPLATE["Resources"][id]["Properties"];
    let own = all.filter(|it| it["Roles"][0]["Ref"] == id).chain(items(&role["Policies"]));
    let own = own.map(|policy| resolve(&policy["PolicyDocument"], &values));
    let arns = resolve(&role["ManagedPolicyArns"], &values);
    let managed = items(&arns).iter().filter_map(|arn| aws_managed(arn.as_str()?));
    Some(own.chain(managed).collect())
}

/// With the template's default parameters, each condition in the roles' policies is false.
fn resolve(value: &Value, values: &[(&str, String)]) -> Value {
    let fill = |text: String| {
        let put =
            |text: String, (name, to): &(&str, String)| text.replace(&format!("${{{name}}}"), to);
        values.iter().fold(text, put).into()
    };
    match value {
        Value::Array(items) => items.iter().map(|item| resolve(item, values)).collect(),
        Value::Object(members) => match members.iter().next().map(|(key, it)| (key.as_str(), it)) {
            Some(("Fn::Sub", Value::String(text))) => fill(text.clone()),
            Some(("Ref", Value::String(name))) => fill(format!("${{{name}}}")),
            Some(("Fn::If", choices)) => resolve(&choices[2], values),
            _ => members.iter().map(|(key, it)| (key.clone(), resolve(it, values))).collect(),
        },
        other => other.clone(),
    }
}
