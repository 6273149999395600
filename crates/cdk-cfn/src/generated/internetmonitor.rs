// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::InternetMonitor`, with the feature `internetmonitor`.

use crate::define::*;

resource! {
  Monitor MonitorRef "AWS::InternetMonitor::Monitor" (cfn "internetmonitor-monitor")
    (monitor_name "MonitorName" String as new)
    {health_events_config "HealthEventsConfig" monitor::HealthEventsConfig,
    include_linked_accounts "IncludeLinkedAccounts" bool,
    internet_measurements_log_delivery "InternetMeasurementsLogDelivery" monitor::InternetMeasurementsLogDelivery,
    linked_account_id "LinkedAccountId" String,
    max_city_networks_to_monitor "MaxCityNetworksToMonitor" i64, resources "Resources" Vec<String>,
    resources_to_add "ResourcesToAdd" Vec<String>,
    resources_to_remove "ResourcesToRemove" Vec<String>,
    status "Status" String = "PENDING`, `ACTIVE`, `INACTIVE`, `ERROR", tags "Tags" Vec<cfn::Tag>,
    traffic_percentage_to_monitor "TrafficPercentageToMonitor" i64}
    {attr_created_at "CreatedAt" String, attr_modified_at "ModifiedAt" String,
    attr_monitor_arn "MonitorArn" String, attr_processing_status "ProcessingStatus" String,
    attr_processing_status_info "ProcessingStatusInfo" String}
  mod monitor
  HealthEventsConfig "healtheventsconfig" ()
    {availability_local_health_events_config "AvailabilityLocalHealthEventsConfig" LocalHealthEventsConfig,
    availability_score_threshold "AvailabilityScoreThreshold" f64,
    performance_local_health_events_config "PerformanceLocalHealthEventsConfig" LocalHealthEventsConfig,
    performance_score_threshold "PerformanceScoreThreshold" f64}
  InternetMeasurementsLogDelivery "internetmeasurementslogdelivery" ()
    {s3_config "S3Config" S3Config}
  LocalHealthEventsConfig "localhealtheventsconfig" ()
    {health_score_threshold "HealthScoreThreshold" f64, min_traffic_impact "MinTrafficImpact" f64,
    status "Status" String = "ENABLED`, `DISABLED"}
  S3Config "s3config" () {bucket_name "BucketName" String, bucket_prefix "BucketPrefix" String,
    log_delivery_status "LogDeliveryStatus" String = "ENABLED`, `DISABLED"}
}
