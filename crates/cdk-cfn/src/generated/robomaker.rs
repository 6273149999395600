// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RoboMaker`, with the feature `robomaker`.

use crate::define::*;

resource! {
  Fleet FleetRef "AWS::RoboMaker::Fleet" (cfn "robomaker-fleet") () {name "Name" String as new,
    tags "Tags" Dict<String>} {attr_arn "Arn" String}
}

resource! {
  Robot RobotRef "AWS::RoboMaker::Robot" (cfn "robomaker-robot")
    (architecture "Architecture" String = "X86_64`, `ARM64`, `ARMHF" as new,
    greengrass_group_id "GreengrassGroupId" String as new) {fleet "Fleet" String as new,
    name "Name" String as new, tags "Tags" Dict<String>} {attr_arn "Arn" String}
}

resource! {
  RobotApplication RobotApplicationRef "AWS::RoboMaker::RobotApplication"
    (cfn "robomaker-robotapplication")
    (robot_software_suite "RobotSoftwareSuite" robot_application::RobotSoftwareSuite)
    {current_revision_id "CurrentRevisionId" String, environment "Environment" String,
    name "Name" String as new, sources "Sources" Vec<robot_application::SourceConfig>,
    tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_current_revision_id "CurrentRevisionId" String}
  mod robot_application
  RobotSoftwareSuite "robotsoftwaresuite" (name "Name" String = "ROS`, `ROS2`, `General")
    {version "Version" String = "Kinetic`, `Melodic`, `Dashing"}
  SourceConfig "sourceconfig" (architecture "Architecture" String = "X86_64`, `ARM64`, `ARMHF",
    s3_bucket "S3Bucket" String, s3_key "S3Key" String) {}
}

resource! {
  RobotApplicationVersion RobotApplicationVersionRef "AWS::RoboMaker::RobotApplicationVersion"
    (cfn "robomaker-robotapplicationversion") (application "Application" String as new)
    {current_revision_id "CurrentRevisionId" String as new}
    {attr_application_version "ApplicationVersion" String, attr_arn "Arn" String}
}

resource! {
  SimulationApplication SimulationApplicationRef "AWS::RoboMaker::SimulationApplication"
    (cfn "robomaker-simulationapplication")
    (robot_software_suite "RobotSoftwareSuite" simulation_application::RobotSoftwareSuite,
    simulation_software_suite "SimulationSoftwareSuite" simulation_application::SimulationSoftwareSuite)
    {current_revision_id "CurrentRevisionId" String, environment "Environment" String,
    name "Name" String as new,
    rendering_engine "RenderingEngine" simulation_application::RenderingEngine,
    sources "Sources" Vec<simulation_application::SourceConfig>, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_current_revision_id "CurrentRevisionId" String}
  mod simulation_application
  RenderingEngine "renderingengine" (name "Name" String = "OGRE", version "Version" String) {}
  RobotSoftwareSuite "robotsoftwaresuite" (name "Name" String = "ROS`, `ROS2`, `General")
    {version "Version" String = "Kinetic`, `Melodic`, `Dashing`, `Foxy"}
  SimulationSoftwareSuite "simulationsoftwaresuite"
    (name "Name" String = "Gazebo`, `RosbagPlay`, `SimulationRuntime")
    {version "Version" String = "7`, `9`, `11`, `Kinetic`, `Melodic`, `Dashing`, `Foxy"}
  SourceConfig "sourceconfig" (architecture "Architecture" String = "X86_64`, `ARM64`, `ARMHF",
    s3_bucket "S3Bucket" String, s3_key "S3Key" String) {}
}

resource! {
  SimulationApplicationVersion SimulationApplicationVersionRef "AWS::RoboMaker::SimulationApplicationVersion"
    (cfn "robomaker-simulationapplicationversion") (application "Application" String as new)
    {current_revision_id "CurrentRevisionId" String as new}
    {attr_application_version "ApplicationVersion" String, attr_arn "Arn" String}
}
