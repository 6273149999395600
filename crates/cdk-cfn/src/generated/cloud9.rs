// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Cloud9`, with the feature `cloud9`.

use crate::cfn::define::*;

resource! {
  EnvironmentEC2 EnvironmentEC2Ref "AWS::Cloud9::EnvironmentEC2" ()
    {automatic_stop_time_minutes "AutomaticStopTimeMinutes" i64,
    connection_type "ConnectionType" String, description "Description" String,
    image_id "ImageId" String, instance_type "InstanceType" String, name "Name" String,
    owner_arn "OwnerArn" String, repositories "Repositories" Vec<environment_ec2::Repository>,
    subnet_id "SubnetId" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_environment_id "EnvironmentId" String, attr_name "Name" String}
}
shapes! { environment_ec2 "AWS::Cloud9::EnvironmentEC2"
  Repository (path_component "PathComponent" String, repository_url "RepositoryUrl" String) {}
}
