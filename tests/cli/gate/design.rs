//! A stack with a nested stack, in which each of a few things has one of three values.

use std::fmt;

use fastrand::Rng;
use kumiki_testkit::*;
use serde_json::{Value, json};

use self::Knob::*;
use crate::seeds::Scene;

#[derive(Clone, Copy, Debug)]
pub enum Knob {
    Code,
    /// A parameter that a function's variable reads.
    StageParameter,
    FunctionTimeout,
    RoleActions,
    /// A parameter that a role's policy reads.
    BucketParameter,
    QueueDelay,
    QueueName,
    Topics,
    /// A policy inside a property that can be swapped.
    ReplicaActions,
    /// A parameter that such a policy reads.
    ReaderParameter,
    StreamActions,
    Tag,
    Protection,
    NestedCode,
    /// What the parent gives the nested stack for a function's variable.
    NestedParameter,
    NestedReplicaActions,
    NestedRoleActions,
    NestedTopics,
}

pub const KNOBS: [Knob; 18] = [
    Code,
    StageParameter,
    FunctionTimeout,
    RoleActions,
    BucketParameter,
    QueueDelay,
    QueueName,
    Topics,
    ReplicaActions,
    ReaderParameter,
    StreamActions,
    Tag,
    Protection,
    NestedCode,
    NestedParameter,
    NestedReplicaActions,
    NestedRoleActions,
    NestedTopics,
];

impl Knob {
    /// Two pieces of the request that would swap it: the resource's, and the property's.
    pub fn swap(self) -> Option<[&'static str; 2]> {
        Some(match self {
            Code => ["/functions/outer", "/code"],
            StageParameter => ["/functions/outer", "/configuration"],
            QueueDelay => ["AWS::SQS::Queue", "/DelaySeconds"],
            ReplicaActions | ReaderParameter => ["outer", "/Replicas"],
            StreamActions => ["stream", "/StreamSpecification"],
            NestedCode => ["/functions/inner", "/code"],
            NestedParameter => ["/functions/inner", "/configuration"],
            NestedReplicaActions => ["inner", "/Replicas"],
            _ => return None,
        })
    }

    pub fn is_set_by(self, request: &Request) -> bool {
        let text = request.path() + &request.text();
        self.swap().is_some_and(|pieces| pieces.iter().all(|piece| text.contains(piece)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Design([usize; KNOBS.len()]);

impl Design {
    pub fn new(random: &mut Rng) -> Self {
        Self(KNOBS.map(|_| random.usize(..3)))
    }

    /// Turns `count` of these knobs.
    pub fn edit(mut self, random: &mut Rng, knobs: &[Knob], count: usize) -> Self {
        for knob in random.choose_multiple(knobs, count) {
            self.0[*knob as usize] = (self.get(*knob) + random.usize(1..3)) % 3;
        }
        self
    }

    pub fn take(&mut self, knob: Knob, from: Self) {
        self.0[knob as usize] = from.get(knob);
    }

    fn get(self, knob: Knob) -> usize {
        self.0[knob as usize]
    }

    /// Writes the assembly into `folder`, and runs a command on it with the parameters' values.
    pub fn run(self, scene: &Scene, folder: &str, line: &str) -> Output {
        AssemblyBuilder::new().stack(self.stack(scene)).write(scene.sandbox.path(folder));
        let parameters = [
            format!("Stage=stage{}", self.get(StageParameter)),
            format!("Bucket=bucket{}", self.get(BucketParameter)),
            format!("Reader=11111111111{}", self.get(ReaderParameter)),
        ];
        let parameters = parameters.join(" --parameters ");
        scene.command(&format!("{line} --app {folder} --parameters {parameters}")).run()
    }

    fn stack(self, scene: &Scene) -> StackBuilder {
        let inner = self
            .template("inner", [NestedCode, NestedRoleActions, NestedReplicaActions, NestedTopics]);
        let inner = FileAsset::file("nested.template.json", inner.to_string());
        let mut outer = self.template("outer", [Code, RoleActions, ReplicaActions, Topics]);
        let resources = &mut outer["Resources"];
        resources["Function"]["Properties"]["Timeout"] = json!(3 + self.get(FunctionTimeout));
        let name = format!("inbox{}", self.get(QueueName));
        resources["Queue"] = resource(
            "SQS::Queue",
            json!({ "QueueName": name, "DelaySeconds": self.get(QueueDelay) }),
        );
        let policy = json!({ "PolicyDocument": self.policy(StreamActions, "Principal", json!({ "AWS": ACCOUNT })) });
        let stream = json!({ "StreamViewType": "KEYS_ONLY", "ResourcePolicy": policy });
        resources["Stream"] = table("Table", "stream", "StreamSpecification", stream);
        let url = format!("https://s3.{REGION}.amazonaws.com/{}/{}", scene.bucket, inner.key());
        let given = json!({ "Stage": format!("stage{}", self.get(NestedParameter)) });
        resources["Inner"] =
            resource("CloudFormation::Stack", json!({ "TemplateURL": url, "Parameters": given }));
        resources["Inner"]["Metadata"] =
            json!({ "aws:asset:path": inner.path(), "aws:asset:property": "TemplateURL" });
        StackBuilder::new("App", outer)
            .asset(&inner)
            .property("tags", json!({ "team": self.get(Tag).to_string() }))
            .property("terminationProtection", json!(self.get(Protection) == 0))
    }

    /// What both stacks have.
    fn template(
        self,
        name: &str,
        [code, role_actions, replica_actions, topics]: [Knob; 4],
    ) -> Value {
        let function = json!({
            "FunctionName": name,
            "Runtime": "nodejs22.x",
            "Handler": "index.handler",
            "Role": "arn:aws:iam::123456789012:role/any",
            "Code": { "ZipFile": format!("// {}", self.get(code)) },
            "Environment": { "Variables": { "STAGE": { "Ref": "Stage" } } },
        });
        let lambda = json!({ "Service": "lambda.amazonaws.com" });
        let trust = json!({ "Effect": "Allow", "Action": "sts:AssumeRole", "Principal": lambda });
        let own =
            self.policy(role_actions, "Resource", json!({ "Fn::Sub": "arn:aws:s3:::${Bucket}" }));
        let role = json!({
            "AssumeRolePolicyDocument": { "Statement": [trust] },
            "Policies": [{ "PolicyName": "own", "PolicyDocument": own }],
        });
        let shared =
            self.policy(replica_actions, "Principal", json!({ "AWS": { "Ref": "Reader" } }));
        let replicas =
            json!([{ "Region": REGION, "ResourcePolicy": { "PolicyDocument": shared } }]);
        let parameter = |default| json!({ "Type": "String", "Default": default });
        let mut template = json!({
            "Parameters": { "Stage": parameter("dev"), "Bucket": parameter("data"), "Reader": parameter(ACCOUNT) },
            "Resources": {
                "Function": resource("Lambda::Function", function),
                "Role": resource("IAM::Role", role),
                "Table": table("GlobalTable", name, "Replicas", replicas),
            },
        });
        for number in 0..self.get(topics) {
            template["Resources"][format!("Topic{number}")] = json!({ "Type": "AWS::SNS::Topic" });
        }
        template
    }

    /// A policy with one statement for each step of the knob.
    fn policy(self, knob: Knob, element: &str, value: Value) -> Value {
        let actions = ["dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:DeleteItem"];
        let statements = actions[..=self.get(knob)].iter().map(|action| {
            let mut statement = json!({ "Effect": "Allow", "Action": action, "Resource": "*" });
            statement[element] = value.clone();
            statement
        });
        json!({ "Version": "2012-10-17", "Statement": statements.collect::<Value>() })
    }
}

impl fmt::Debug for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        KNOBS.iter().try_for_each(|knob| write!(f, "{knob:?}={} ", self.get(*knob)))
    }
}

fn resource(kind: &str, properties: Value) -> Value {
    json!({ "Type": format!("AWS::{kind}"), "Properties": properties })
}

fn table(kind: &str, name: &str, property: &str, value: Value) -> Value {
    let properties = json!({
        "TableName": name,
        "BillingMode": "PAY_PER_REQUEST",
        "KeySchema": [{ "AttributeName": "id", "KeyType": "HASH" }],
        "AttributeDefinitions": [{ "AttributeName": "id", "AttributeType": "S" }],
        property: value,
    });
    resource(&format!("DynamoDB::{kind}"), properties)
}
