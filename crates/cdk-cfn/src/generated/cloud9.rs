// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Cloud9`, with the feature `cloud9`.

use crate::define::*;

resource! {
  EnvironmentEC2 EnvironmentEC2Ref "AWS::Cloud9::EnvironmentEC2" (cfn "cloud9-environmentec2") ()
    {automatic_stop_time_minutes "AutomaticStopTimeMinutes" i64 as new,
    connection_type "ConnectionType" String as new, description "Description" String,
    image_id "ImageId" String as new, instance_type "InstanceType" String as new,
    name "Name" String, owner_arn "OwnerArn" String as new,
    repositories "Repositories" Vec<environment_ec2::Repository> as new,
    subnet_id "SubnetId" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_environment_id "EnvironmentId" String, attr_name "Name" String}
  mod environment_ec2
  Repository "repository" (path_component "PathComponent" String as new,
    repository_url "RepositoryUrl" String as new) {}
}
