// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RoboMaker`, with the feature `robomaker`.

use crate::cfn::define::*;

resource! {
  Fleet FleetRef "AWS::RoboMaker::Fleet" () {name "Name" String, tags "Tags" Dict<String>}
    {attr_arn "Arn" String}
}

resource! {
  Robot RobotRef "AWS::RoboMaker::Robot" (architecture "Architecture" String,
    greengrass_group_id "GreengrassGroupId" String) {fleet "Fleet" String, name "Name" String,
    tags "Tags" Dict<String>} {attr_arn "Arn" String}
}

resource! {
  RobotApplication RobotApplicationRef "AWS::RoboMaker::RobotApplication"
    (robot_software_suite "RobotSoftwareSuite" robot_application::RobotSoftwareSuite)
    {current_revision_id "CurrentRevisionId" String, environment "Environment" String,
    name "Name" String, sources "Sources" Vec<robot_application::SourceConfig>,
    tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_current_revision_id "CurrentRevisionId" String}
}
shapes! { robot_application "AWS::RoboMaker::RobotApplication"
  RobotSoftwareSuite (name "Name" String) {version "Version" String}
  SourceConfig (architecture "Architecture" String, s3_bucket "S3Bucket" String,
    s3_key "S3Key" String) {}
}

resource! {
  RobotApplicationVersion RobotApplicationVersionRef "AWS::RoboMaker::RobotApplicationVersion"
    (application "Application" String) {current_revision_id "CurrentRevisionId" String}
    {attr_application_version "ApplicationVersion" String, attr_arn "Arn" String}
}

resource! {
  SimulationApplication SimulationApplicationRef "AWS::RoboMaker::SimulationApplication"
    (robot_software_suite "RobotSoftwareSuite" simulation_application::RobotSoftwareSuite,
    simulation_software_suite "SimulationSoftwareSuite" simulation_application::SimulationSoftwareSuite)
    {current_revision_id "CurrentRevisionId" String, environment "Environment" String,
    name "Name" String, rendering_engine "RenderingEngine" simulation_application::RenderingEngine,
    sources "Sources" Vec<simulation_application::SourceConfig>, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_current_revision_id "CurrentRevisionId" String}
}
shapes! { simulation_application "AWS::RoboMaker::SimulationApplication"
  RenderingEngine (name "Name" String, version "Version" String) {}
  RobotSoftwareSuite (name "Name" String) {version "Version" String}
  SimulationSoftwareSuite (name "Name" String) {version "Version" String}
  SourceConfig (architecture "Architecture" String, s3_bucket "S3Bucket" String,
    s3_key "S3Key" String) {}
}

resource! {
  SimulationApplicationVersion SimulationApplicationVersionRef "AWS::RoboMaker::SimulationApplicationVersion"
    (application "Application" String) {current_revision_id "CurrentRevisionId" String}
    {attr_application_version "ApplicationVersion" String, attr_arn "Arn" String}
}
