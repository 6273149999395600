// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KendraRanking`, with the feature `kendraranking`.

use crate::define::*;

resource! {
  ExecutionPlan ExecutionPlanRef "AWS::KendraRanking::ExecutionPlan"
    (cfn "kendraranking-executionplan") (name "Name" String)
    {capacity_units "CapacityUnits" execution_plan::CapacityUnitsConfiguration,
    description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod execution_plan
  CapacityUnitsConfiguration "capacityunitsconfiguration"
    (rescore_capacity_units "RescoreCapacityUnits" i64) {}
}
