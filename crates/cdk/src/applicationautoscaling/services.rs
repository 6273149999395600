//! The scalable capacities of DynamoDB and Lambda.

use std::ops::RangeInclusive;

use super::{Namespace, PredefinedMetric, ScalableTarget, ScalableTargetRef, TargetTracking};
use crate::dynamodb::TableRef;
use crate::iam::Role;
use crate::lambda::AliasRef;
use crate::{Expr, Json, Scope};

impl ScalableTarget {
    /// Adds it below `owner` as `id/Target`, with the service-linked role whose name ends so.
    #[track_caller]
    fn add_below(self, owner: &Scope, id: &str, service: &str, role: &str) -> ScalableTargetRef {
        let arn = format!(
            "arn:{}:iam::{}:role/aws-service-role/{service}.application-autoscaling.amazonaws.com/\
             AWSServiceRoleForApplicationAutoScaling_{role}",
            owner.partition(),
            owner.account()
        );
        let role = owner.shared_part("ScalingRole", || Role::existing(arn));
        owner.group(id).part("Target", self.role(&role))
    }
}

/// Scaling, with the Cargo feature `applicationautoscaling`. These are for a provisioned
/// [`Table`](crate::dynamodb::Table), and their results need a policy or a schedule.
impl TableRef {
    /// Lets its read capacity move within these units.
    #[track_caller]
    pub fn scale_reads(&self, units: RangeInclusive<u32>) -> ScalableTargetRef {
        self.scale(None, "Read", units)
    }

    /// Lets its write capacity move within these units.
    #[track_caller]
    pub fn scale_writes(&self, units: RangeInclusive<u32>) -> ScalableTargetRef {
        self.scale(None, "Write", units)
    }

    /// Lets the read capacity of one of its global indexes move within these units.
    #[track_caller]
    pub fn scale_index_reads(&self, index: &str, units: RangeInclusive<u32>) -> ScalableTargetRef {
        self.scale(Some(index), "Read", units)
    }

    /// Lets the write capacity of one of its global indexes move within these units.
    #[track_caller]
    pub fn scale_index_writes(&self, index: &str, units: RangeInclusive<u32>) -> ScalableTargetRef {
        self.scale(Some(index), "Write", units)
    }

    #[track_caller]
    fn scale(
        &self,
        index: Option<&str>,
        way: &str,
        units: RangeInclusive<u32>,
    ) -> ScalableTargetRef {
        let resource = self.child("Resource").and_then(|child| child.as_resource());
        match resource.filter(|table| table.property("ProvisionedThroughput").is_some()) {
            None => self.error(
                "only a provisioned `Table` of this app is scaled so; a `TableV2` takes a `Capacity`",
            ),
            Some(table) => {
                let indexes = table.property("GlobalSecondaryIndexes").unwrap_or_default();
                let indexes = indexes.as_list().unwrap_or_default();
                let is_missing = |name: &&str| !indexes.iter().any(|it| it["IndexName"] == Json::from(*name));
                if let Some(name) = index.filter(is_missing) {
                    self.error(format!("the table has no global index named {name:?}"));
                }
            }
        }
        let (kind, suffix) =
            index.map_or(("table", String::new()), |name| ("index", format!("/index/{name}")));
        let resource_id = format!("table/{}{suffix}", self.name());
        let dimension = format!("dynamodb:{kind}:{way}CapacityUnits");
        let id = format!("{}{way}Scaling", index.unwrap_or_default());
        ScalableTarget::new(Namespace::DynamoDb, resource_id, dimension, units).add_below(
            self,
            &id,
            "dynamodb",
            "DynamoDBTable",
        )
    }
}

/// Scaling, with the Cargo feature `applicationautoscaling`.
impl AliasRef {
    /// Lets its provisioned concurrency move within these bounds. The result needs a policy or a
    /// schedule.
    #[track_caller]
    pub fn scale_concurrency(&self, bounds: RangeInclusive<u32>) -> ScalableTargetRef {
        let (id, dimension) =
            (format!("function:{}", self.name()), "lambda:function:ProvisionedConcurrency");
        ScalableTarget::new(Namespace::Lambda, id, dimension, bounds).add_below(
            self,
            "AliasScaling",
            "lambda",
            "LambdaConcurrency",
        )
    }
}

impl ScalableTargetRef {
    /// Keeps from 10 to 90 percent of the capacity of a table, an index or an alias in use. For more
    /// settings, call [`scale_to_track`](Self::scale_to_track) with the id `Tracking`.
    #[track_caller]
    pub fn scale_on_utilization(&self, percent: f64) {
        if !(10.0..=90.0).contains(&percent) {
            self.error(format!("the utilization must be from 10 to 90 percent, not {percent}"));
        }
        let service = self.dimension.split(':').next();
        let (metric, value) = match service.zip(self.dimension.rsplit(':').next()) {
            Some(("dynamodb", "ReadCapacityUnits")) => {
                (PredefinedMetric::DynamoDbReadCapacity, percent)
            }
            Some(("dynamodb", _)) => (PredefinedMetric::DynamoDbWriteCapacity, percent),
            Some(("lambda", _)) => {
                (PredefinedMetric::LambdaProvisionedConcurrency, percent / 100.0)
            }
            _ => {
                return self
                    .error("only tables and aliases have a utilization; call `scale_to_track`");
            }
        };
        self.scale_to_track(
            "Tracking",
            TargetTracking::predefined(metric, Expr::<f64>::from(value)),
        );
    }
}
