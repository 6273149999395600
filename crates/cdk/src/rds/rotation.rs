//! Rotation by the functions that AWS publishes in the Serverless Application Repository.

use std::time::Duration;

use super::credentials::EXCLUDED;
use super::engine::Product;
use super::handle::Database;
use crate::author::setters;
use crate::kms::KeyRef;
use crate::network::{Connectable, SecurityGroup, SecurityGroupRef, Subnets};
use crate::secretsmanager::{RotationSchedule, SecretRef};
use crate::{Expr, Mapping, MappingRef, Maybe, RemovalPolicy, Resource, Scope, json, pseudo};

const MAX_FUNCTION_NAME: usize = 64;

/// Each partition, with the region and the account that publish the applications there.
const PUBLISHERS: [(&str, &str); 3] = [
    ("aws", "us-east-1:297356227824"),
    ("aws-cn", "cn-north-1:193023089310"),
    ("aws-us-gov", "us-gov-west-1:023102451235"),
];

/// The part of the application's name, and the patch number of version 1.1 for each publisher.
fn application(product: Product, is_multi_user: bool) -> (&'static str, [u16; 3]) {
    let (name, single, multi) = match product {
        Product::MariaDb => ("MariaDB", [670, 442, 383], [670, 441, 383]),
        Product::MySql => ("MySQL", [671, 440, 384], [671, 440, 383]),
        Product::Oracle => ("Oracle", [671, 441, 382], [671, 441, 383]),
        Product::Postgres => ("PostgreSQL", [671, 440, 383], [671, 440, 383]),
        Product::SqlServer => ("SQLServer", [670, 441, 383], [671, 441, 384]),
    };
    (name, if is_multi_user { multi } else { single })
}

fn add_locations(scope: &Scope, product: Product, is_multi_user: bool) -> MappingRef {
    let (engine, patches) = application(product, is_multi_user);
    let scheme = if is_multi_user { "Multi" } else { "Single" };
    let name = format!("SecretsManagerRDS{engine}Rotation{scheme}User");
    let mut mapping = Mapping::new();
    for ((partition, publisher), patch) in PUBLISHERS.into_iter().zip(patches) {
        let arn = format!("arn:{partition}:serverlessrepo:{publisher}:applications/{name}");
        mapping = mapping.set(partition, "applicationId", arn);
        mapping = mapping.set(partition, "semanticVersion", format!("1.1.{patch}"));
    }
    scope.part("SARMapping", mapping)
}

/// How a database's secret is rotated. The function runs in the database's VPC, from which it must
/// reach Secrets Manager, by NAT or by an endpoint.
///
/// ```
/// use kumiki_cdk::rds::{DatabaseInstance, Engine, Rotation};
/// use kumiki_cdk::{assertions::Template, ec2, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", ec2::Vpc::new());
/// let shop = stack.add("Shop", DatabaseInstance::new(Engine::postgres("17"), &vpc));
/// shop.add_rotation(Rotation::new().every(Duration::from_hours(7 * 24)));
///
/// Template::of(&stack).has_count("AWS::SecretsManager::RotationSchedule", 1);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Rotation {
    every: Option<Duration>,
    rotate_immediately: Option<bool>,
    exclude_characters: Option<String>,
    subnets: Option<Subnets>,
    security_group: Option<SecurityGroupRef>,
}

impl Rotation {
    /// Every 30 days.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The time between two rotations.
        every: Duration;
        /// Whether it also rotates when the schedule is deployed; true by default.
        rotate_immediately: bool;
        /// Characters that new passwords must not have; by default most punctuation.
        exclude_characters: Into<String>;
        /// Where the function runs; by default where the database is.
        subnets: Subnets;
        /// The function's security group, in place of one of its own.
        security_group: Handle<SecurityGroupRef>;
    }

    /// Rotates the secret of `user`, or else the master's.
    pub(super) fn add(self, scope: &Scope, database: &Database, user: Option<&SecretRef>) {
        let Database { own: Some(own), engine: Some(engine), secret: Some(master), .. } = database
        else {
            return scope.error("rotation needs a database that the app makes, with a secret");
        };
        if own.resource.property("ManageMasterUserPassword").is_some() {
            return scope.error("RDS rotates managed credentials itself");
        }
        let (secret, master) = (user.unwrap_or(master), user.map(|_| master));
        let own_group = || scope.part("SecurityGroup", SecurityGroup::new(&own.vpc));
        let group = self.security_group.unwrap_or_else(own_group);
        database.connections.allow_from(&group);

        let subnets = self.subnets.or_else(|| own.subnets.clone()).unwrap_or_default();
        let name = scope.unique_id();
        let key_of = |secret: &SecretRef| secret.encryption_key().map(KeyRef::arn);
        let (region, suffix) = (scope.region(), pseudo::url_suffix());
        let parameters = json!({
            "endpoint": format!("https://secretsmanager.{region}.{suffix}"),
            "functionName": &name[name.len().saturating_sub(MAX_FUNCTION_NAME)..],
            "vpcSubnetIds": comma_separated(&own.vpc.select(scope, &subnets).ids()),
            "vpcSecurityGroupIds": group.id(),
            "excludeCharacters": self.exclude_characters.as_deref().unwrap_or(EXCLUDED),
            "kmsKeyArn": key_of(secret),
            "masterSecretArn": master.map(SecretRef::arn),
            "masterSecretKmsKeyArn": master.and_then(key_of),
        });
        let locations = add_locations(scope, engine.product, user.is_some());
        let find = |column| locations.find(pseudo::partition(), column);
        let location = json!({
            "ApplicationId": find("applicationId"),
            "SemanticVersion": find("semanticVersion"),
        });
        // The generated type would have every app with a database compile all of SAM's.
        let properties = json!({ "Location": location, "Parameters": parameters });
        let application =
            scope.part("Resource", Resource::typed("AWS::Serverless::Application", properties));
        application.set_removal_policy(RemovalPolicy::Destroy);
        scope.add_transform("AWS::Serverless-2016-10-31");

        let schedule = RotationSchedule::ready(application.attr("Outputs.RotationLambdaARN"))
            .maybe(self.every, RotationSchedule::every)
            .maybe(self.rotate_immediately, RotationSchedule::rotate_immediately);
        secret.add_rotation_schedule("RotationSchedule", schedule);
        master.inspect(|master| master.deny_deletion());
    }
}

/// Joined as text is, so that the template has aws-cdk-lib's form.
fn comma_separated(ids: &[Expr<String>]) -> String {
    Vec::from_iter(ids.iter().map(ToString::to_string)).join(",")
}
