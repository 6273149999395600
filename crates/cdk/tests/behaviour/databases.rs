//! What databases refuse, and how they guard their data.

use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::network::{SubnetKind, SubnetRef, Topology};
use kumiki_cdk::rds::*;
use kumiki_cdk::{SecretValue, assertions::Template, prelude::*};

use crate::{app, assert_problems};

fn vpc() -> Topology {
    let subnet = |zone| SubnetRef::new(format!("subnet-{zone}"), zone, SubnetKind::Private);
    Topology::new("vpc-1", ["a", "b"].map(subnet))
}

fn postgres() -> DatabaseInstance {
    DatabaseInstance::new(Engine::postgres("17"), &vpc())
}

fn aurora(writer: ClusterInstance) -> DatabaseCluster {
    DatabaseCluster::new(Engine::aurora_postgres("17.4"), &vpc(), writer)
}

#[test]
fn settings_that_aws_would_refuse_or_drop_are_reported() {
    let (app, stack) = app();
    let writer = ClusterInstance::provisioned("Writer", "r7g.large");
    let password = Credentials::password("shop", SecretValue::secrets_manager("shop"));
    stack.add("Aurora", DatabaseInstance::new(Engine::aurora_mysql("3.08.0"), &vpc()));
    stack.add("Version", DatabaseInstance::new(Engine::postgres("VER_17"), &vpc()));
    stack.add("Class", postgres().instance_type("db.t4g.micro"));
    stack.add("Name", postgres().identifier("shop--1"));
    stack.add("Iops", postgres().iops(3_000));
    stack.add("Restored", postgres().snapshot("monday").storage_encrypted(true));
    stack.add("Given", postgres().credentials(password.secret_name("login")));
    stack
        .add("Managed", postgres().credentials(Credentials::managed("shop")))
        .add_rotation(Rotation::new());
    stack.add("Fixed", aurora(writer.clone()).max_capacity(4.0));
    stack.add("Tier", aurora(writer.clone().promotion_tier(3)));
    stack.add("Logs", aurora(writer).export_logs(["slowquery"]));
    assert_problems(
        &app,
        &[
            ("Main/Aurora", "is for a `DatabaseCluster`"),
            ("Main/Version", "is not a version"),
            ("Main/Class", "without `db.`"),
            ("Main/Name", "no hyphen last or doubled"),
            ("Main/Iops", "needs the storage type"),
            ("Main/Restored", "as its snapshot is"),
            ("Main/Given", "make no secret"),
            ("Main/Managed/RotationSingleUser", "RDS rotates"),
            ("Main/Fixed", "with a serverless instance"),
            ("Main/Tier", "only a reader"),
            ("Main/Logs", "has no log \"slowquery\""),
        ],
    );
}

#[test]
fn a_grant_that_would_do_nothing_is_reported() {
    let (app, stack) = app();
    let role = stack.add("Role", Role::new(Principal::service("ec2.amazonaws.com")));
    stack.add("Off", postgres().iam_authentication(false)).grant_connect(&role, "app");
    stack.add("Shop", postgres()).grant_connect(Principal::account("222222222222"), "app");
    stack.add("Old", DatabaseCluster::existing("old")).grant_connect(&role, "app");
    assert_problems(
        &app,
        &[
            ("Main/Off", "`iam_authentication(false)`"),
            ("Main/Shop", "has no policy"),
            ("Main/Old", "call `resource_id`"),
        ],
    );
}

#[test]
fn a_retained_cluster_keeps_all_that_it_runs_on() {
    let (_, stack) = app();
    let cluster = aurora(ClusterInstance::serverless_v2("Writer"));
    stack.add("Shop", cluster.removal_policy(RemovalPolicy::Retain));
    let template = Template::of(&stack);
    template.has_properties("AWS::RDS::DBCluster", json!({ "DeletionProtection": true }));
    for kind in ["DBCluster", "DBInstance", "DBSubnetGroup"] {
        let kept = json!({ "DeletionPolicy": "Retain", "UpdateReplacePolicy": "Retain" });
        template.has_resource(&format!("AWS::RDS::{kind}"), kept);
    }
}
