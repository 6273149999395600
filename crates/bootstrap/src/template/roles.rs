//! The four roles that a CLI assumes, and the one that CloudFormation does.

use serde_json::{Value, json};

use super::intrinsic::{choose, nothing, only_if, reference, sub, this_account};
use super::name;
use super::policy::{Statement, USE_KEY, document, example_boundary};
use super::storage::{KEY_ARN, bucket_and_objects, via_s3};

const READ_OBJECTS: [&str; 3] = ["GetBucket*", "GetObject*", "List*"];
const WRITE_OBJECTS: [&str; 3] = ["Abort*", "DeleteObject*", "PutObject*"];

/// Other accounts that a role may trust: the parameter that lists them, and the condition that
/// it lists any.
#[derive(Clone, Copy)]
struct Trusted {
    parameter: &'static str,
    condition: &'static str,
}

const DEPLOYERS: Trusted = Trusted { parameter: "TrustedAccounts", condition: "TrustsDeployers" };
const READERS: Trusted =
    Trusted { parameter: "TrustedAccountsForLookup", condition: "TrustsReaders" };

pub(super) fn resources() -> [(&'static str, Value); 8] {
    [
        ("FilePublishingRole", cli_role("file-publishing", &[DEPLOYERS])),
        ("FilePublishingRoleDefaultPolicy", file_publishing_policy()),
        ("ImagePublishingRole", cli_role("image-publishing", &[DEPLOYERS])),
        ("ImagePublishingRoleDefaultPolicy", image_publishing_policy()),
        ("LookupRole", lookup_role()),
        ("DeploymentActionRole", deploy_role()),
        ("CloudFormationExecutionRole", execution_role()),
        // The misspelling is part of the contract.
        ("CdkBoostrapPermissionsBoundaryPolicy", boundary_policy()),
    ]
}

/// A role, as yet without permissions, for this account and for `others`.
fn cli_role(kind: &str, others: &[Trusted]) -> Value {
    let mut trust = Vec::from(trust_in(this_account()));
    for other in others {
        let statements = trust_in(reference(other.parameter));
        trust.extend(statements.map(|statement| only_if(other.condition, statement)));
    }
    json!({
        "Type": "AWS::IAM::Role",
        "Properties": {
            "RoleName": sub(&name(&format!("{kind}-role"))),
            "Tags": [{ "Key": "aws-cdk:bootstrap-role", "Value": kind }],
            "PermissionsBoundary": only_if("BoundaryOnAllRoles", given_boundary()),
            "AssumeRolePolicyDocument": document(trust),
        },
    })
}

/// An external id marks a call made for a third party, which must not borrow these roles.
fn trust_in(accounts: Value) -> [Value; 2] {
    let principal = json!({ "AWS": accounts });
    let first_party = only_if("RefusesExternalId", json!({ "Null": { "sts:ExternalId": "true" } }));
    [
        Statement::allow("sts", &["AssumeRole"]).by(principal.clone()).when(first_party).into(),
        Statement::allow("sts", &["TagSession"]).by(principal).into(),
    ]
}

fn given_boundary() -> Value {
    own_policy("${InputPermissionsBoundary}")
}

fn own_policy(name: &str) -> Value {
    sub(&format!("arn:${{AWS::Partition}}:iam::${{AWS::AccountId}}:policy/{name}"))
}

fn aws_policy(name: &str) -> Value {
    sub(&format!("arn:${{AWS::Partition}}:iam::aws:policy/{name}"))
}

/// A policy that stands apart from its role. The key's policy names the file publishing role,
/// so that role cannot also name the key.
fn attached_policy(role: &str, kind: &str, policy: Value) -> Value {
    json!({
        "Type": "AWS::IAM::Policy",
        "Properties": {
            "PolicyName": sub(&name(&format!("{kind}-role-default-policy"))),
            "Roles": [reference(role)],
            "PolicyDocument": policy,
        },
    })
}

/// Gives a role one of AWS's policies and one of its own.
fn with_policies(mut role: Value, managed: &str, inline_name: &str, inline: Value) -> Value {
    role["Properties"]["ManagedPolicyArns"] = json!([aws_policy(managed)]);
    role["Properties"]["Policies"] =
        json!([{ "PolicyName": inline_name, "PolicyDocument": inline }]);
    role
}

fn file_publishing_policy() -> Value {
    let actions = [&READ_OBJECTS[..], &WRITE_OBJECTS, &["GetEncryptionConfiguration"]].concat();
    // Were the bucket deleted, anyone could take its name.
    let own_bucket = json!({ "StringEquals": { "aws:ResourceAccount": this_account() } });
    let given_key = "arn:${AWS::Partition}:kms:${AWS::Region}:${AWS::AccountId}:key/${FileAssetsBucketKmsKeyId}";
    let policy = document([
        Statement::allow("s3", &actions).on(bucket_and_objects()).when(own_bucket),
        Statement::allow("kms", &USE_KEY).on(choose("CreatesKey", sub(KEY_ARN), sub(given_key))),
    ]);
    attached_policy("FilePublishingRole", "file-publishing", policy)
}

fn image_publishing_policy() -> Value {
    let look =
        ["BatchGetImage", "DescribeImages", "DescribeRepositories", "GetDownloadUrlForLayer"];
    let push = [
        "BatchCheckLayerAvailability",
        "CompleteLayerUpload",
        "InitiateLayerUpload",
        "PutImage",
        "UploadLayerPart",
    ];
    let repository = sub("${ContainerAssetsRepository.Arn}");
    let policy = document([
        Statement::allow("ecr", &["GetAuthorizationToken"]).on("*"),
        Statement::allow("ecr", &[&look[..], &push].concat()).on(repository),
    ]);
    attached_policy("ImagePublishingRole", "image-publishing", policy)
}

fn lookup_role() -> Value {
    let no_secrets = document([Statement::deny("kms", &["Decrypt"]).on("*")]);
    let role = cli_role("lookup", &[DEPLOYERS, READERS]);
    with_policies(role, "ReadOnlyAccess", "LookupRolePolicy", no_secrets)
}

fn deploy_role() -> Value {
    let change_stacks = [
        "ContinueUpdateRollback",
        "CreateChangeSet",
        "CreateStack",
        "CreateStackRefactor",
        "DeleteChangeSet",
        "DeleteStack",
        "ExecuteChangeSet",
        "ExecuteStackRefactor",
        "RollbackStack",
        "UpdateStack",
        "UpdateTerminationProtection",
    ];
    let version = "arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter${CdkBootstrapVersion}";
    let other_account = json!({ "StringNotEquals": { "s3:ResourceAccount": this_account() } });
    let through_s3 = json!({ "StringEquals": { "kms:ViaService": via_s3() } });
    let policy = document([
        Statement::allow("cloudformation", &change_stacks).on("*"),
        Statement::allow("iam", &["PassRole"]).on(sub("${CloudFormationExecutionRole.Arn}")),
        Statement::allow("sts", &["GetCallerIdentity"]).on("*"),
        Statement::allow("ssm", &["GetParameter", "GetParameters"]).on(sub(version)),
        Statement::allow("s3", &READ_OBJECTS).on(bucket_and_objects()),
        // A pipeline in another account keeps its artifacts in a bucket of its own.
        Statement::allow("s3", &[READ_OBJECTS, WRITE_OBJECTS].concat()).on("*").when(other_account),
        Statement::allow("kms", &USE_KEY).on("*").when(through_s3),
    ]);
    let role = cli_role("deploy", &[DEPLOYERS]);
    with_policies(role, "AWSCloudFormationReadOnlyAccess", "default", policy)
}

fn execution_role() -> Value {
    // Full access is a fair default only while no other account can deploy.
    let default = choose("TrustsDeployers", nothing(), json!([aws_policy("AdministratorAccess")]));
    let given = reference("CloudFormationExecutionPolicies");
    let service = json!({ "Service": "cloudformation.amazonaws.com" });
    json!({
        "Type": "AWS::IAM::Role",
        "Properties": {
            "RoleName": sub(&name("cfn-exec-role")),
            "PermissionsBoundary": only_if("BoundaryGiven", given_boundary()),
            "AssumeRolePolicyDocument": document([Statement::allow("sts", &["AssumeRole"]).by(service)]),
            "ManagedPolicyArns": choose("ExecutionPoliciesGiven", given, default),
        },
    })
}

fn boundary_policy() -> Value {
    let name = name("permissions-boundary");
    json!({
        "Type": "AWS::IAM::ManagedPolicy",
        "Condition": "CreatesExampleBoundary",
        "Properties": {
            "ManagedPolicyName": sub(&name),
            // Changing either of these two would replace the policy.
            "Path": "/",
            "Description": "Bootstrap Permission Boundary",
            "PolicyDocument": example_boundary(own_policy(&name)),
        },
    })
}
