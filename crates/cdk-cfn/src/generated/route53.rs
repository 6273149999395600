// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53`, with the feature `route53`.

use crate::cfn::define::*;

resource! {
  CidrCollection CidrCollectionRef "AWS::Route53::CidrCollection" (name "Name" String)
    {locations "Locations" Vec<cidr_collection::Location>} {attr_arn "Arn" String,
    attr_id "Id" String}
}
shapes! { cidr_collection "AWS::Route53::CidrCollection"
  Location (cidr_list "CidrList" Vec<String>, location_name "LocationName" String) {}
}

resource! {
  DNSSEC DNSSECRef "AWS::Route53::DNSSEC" (hosted_zone_id "HostedZoneId" String) {} {}
}

resource! {
  DelegationSet DelegationSetRef "AWS::Route53::DelegationSet" () {} {attr_arn "Arn" String,
    attr_caller_reference "CallerReference" String, attr_id "Id" String,
    attr_name_servers "NameServers" Vec<String>}
}

resource! {
  HealthCheck HealthCheckRef "AWS::Route53::HealthCheck"
    (health_check_config "HealthCheckConfig" health_check::HealthCheckConfig)
    {health_check_tags "HealthCheckTags" Vec<health_check::HealthCheckTag>}
    {attr_health_check_id "HealthCheckId" String}
}
shapes! { health_check "AWS::Route53::HealthCheck"
  AlarmIdentifier (name "Name" String, region "Region" String) {}
  HealthCheckConfig (r#type "Type" String) {alarm_identifier "AlarmIdentifier" AlarmIdentifier,
    child_health_checks "ChildHealthChecks" Vec<String>, enable_sni "EnableSNI" bool,
    endpoint_type "EndpointType" String, failure_threshold "FailureThreshold" i64,
    fully_qualified_domain_name "FullyQualifiedDomainName" String,
    health_check_source_id "HealthCheckSourceId" String, health_threshold "HealthThreshold" i64,
    insufficient_data_health_status "InsufficientDataHealthStatus" String, inverted "Inverted" bool,
    ip_address "IPAddress" String, measure_latency "MeasureLatency" bool, port "Port" i64,
    regions "Regions" Vec<String>, request_interval "RequestInterval" i64,
    resource_path "ResourcePath" String, routing_control_arn "RoutingControlArn" String,
    search_string "SearchString" String}
  HealthCheckTag (key "Key" String, value "Value" String) {}
}

resource! {
  HealthCheckSource HealthCheckSourceRef "AWS::Route53::HealthCheckSource"
    (health_check_source_config "HealthCheckSourceConfig" health_check_source::HealthCheckSourceConfig)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_health_check_source_id "HealthCheckSourceId" String,
    attr_health_check_source_status "HealthCheckSourceStatus" String}
}
shapes! { health_check_source "AWS::Route53::HealthCheckSource"
  HealthCheckSourceConfig
    (subnet_configuration_list "SubnetConfigurationList" Vec<SubnetConfiguration>,
    vpc_id "VpcId" String) {}
  SubnetConfiguration (availability_zone_id "AvailabilityZoneId" String,
    security_group_id_list "SecurityGroupIdList" Vec<String>, subnet_id "SubnetId" String) {}
}

resource! {
  HostedZone HostedZoneRef "AWS::Route53::HostedZone" ()
    {delegation_set_id "DelegationSetId" String,
    hosted_zone_config "HostedZoneConfig" hosted_zone::HostedZoneConfig,
    hosted_zone_features "HostedZoneFeatures" hosted_zone::HostedZoneFeatures,
    hosted_zone_tags "HostedZoneTags" Vec<hosted_zone::HostedZoneTag>, name "Name" String,
    query_logging_config "QueryLoggingConfig" hosted_zone::QueryLoggingConfig,
    vpcs "VPCs" Vec<hosted_zone::VPC>}
    {attr_hosted_zone_features_change_history "HostedZoneFeatures.ChangeHistory" Json,
    attr_id "Id" String, attr_name_servers "NameServers" Vec<String>}
}
shapes! { hosted_zone "AWS::Route53::HostedZone"
  ChangeGuardrail (name "Name" String, status "Status" String) {}
  ChangeHistory () {retention_starts_at "RetentionStartsAt" String, status "Status" String}
  HostedZoneConfig () {comment "Comment" String, hosted_zone_tier "HostedZoneTier" String}
  HostedZoneFeatures () {change_guardrails "ChangeGuardrails" Vec<ChangeGuardrail>,
    change_history "ChangeHistory" ChangeHistory,
    enable_accelerated_recovery "EnableAcceleratedRecovery" bool,
    enable_public_dns_fallback "EnablePublicDNSFallback" bool}
  HostedZoneTag (key "Key" String, value "Value" String) {}
  QueryLoggingConfig (cloud_watch_logs_log_group_arn "CloudWatchLogsLogGroupArn" String) {}
  VPC (vpc_id "VPCId" String, vpc_region "VPCRegion" String) {}
}

resource! {
  KeySigningKey KeySigningKeyRef "AWS::Route53::KeySigningKey"
    (hosted_zone_id "HostedZoneId" String,
    key_management_service_arn "KeyManagementServiceArn" String, name "Name" String,
    status "Status" String) {} {}
}

resource! {
  QueryLoggingConfig QueryLoggingConfigRef "AWS::Route53::QueryLoggingConfig"
    (cloud_watch_logs_log_group_arn "CloudWatchLogsLogGroupArn" String,
    hosted_zone_id "HostedZoneId" String) {} {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  RecordSet RecordSetRef "AWS::Route53::RecordSet" (name "Name" String, r#type "Type" String)
    {alias_target "AliasTarget" record_set::AliasTarget,
    az_affinity "AZAffinity" record_set::AZAffinity,
    cidr_routing_config "CidrRoutingConfig" record_set::CidrRoutingConfig, comment "Comment" String,
    failover "Failover" String, geo_location "GeoLocation" record_set::GeoLocation,
    health_check_id "HealthCheckId" String, hosted_zone_id "HostedZoneId" String,
    hosted_zone_name "HostedZoneName" String, multi_value_answer "MultiValueAnswer" bool,
    region "Region" String, resource_records "ResourceRecords" Vec<String>,
    set_identifier "SetIdentifier" String, ttl "TTL" String, weight "Weight" i64} {}
}
shapes! { record_set "AWS::Route53::RecordSet"
  AZAffinity (location_id "LocationId" String, location_type "LocationType" String) {}
  AliasTarget (dns_name "DNSName" String, hosted_zone_id "HostedZoneId" String)
    {evaluate_target_health "EvaluateTargetHealth" bool}
  CidrRoutingConfig (collection_id "CollectionId" String, location_name "LocationName" String) {}
  GeoLocation () {continent_code "ContinentCode" String, country_code "CountryCode" String,
    subdivision_code "SubdivisionCode" String}
}

resource! {
  RecordSetGroup RecordSetGroupRef "AWS::Route53::RecordSetGroup" () {comment "Comment" String,
    hosted_zone_id "HostedZoneId" String, hosted_zone_name "HostedZoneName" String,
    record_sets "RecordSets" Vec<record_set_group::RecordSet>} {attr_id "Id" String}
}
shapes! { record_set_group "AWS::Route53::RecordSetGroup"
  AliasTarget (dns_name "DNSName" String, hosted_zone_id "HostedZoneId" String)
    {evaluate_target_health "EvaluateTargetHealth" bool}
  CidrRoutingConfig (collection_id "CollectionId" String, location_name "LocationName" String) {}
  Coordinates (latitude "Latitude" String, longitude "Longitude" String) {}
  GeoLocation () {continent_code "ContinentCode" String, country_code "CountryCode" String,
    subdivision_code "SubdivisionCode" String}
  GeoProximityLocation () {aws_region "AWSRegion" String, bias "Bias" i64,
    coordinates "Coordinates" Coordinates, local_zone_group "LocalZoneGroup" String}
  RecordSet (name "Name" String, r#type "Type" String) {alias_target "AliasTarget" AliasTarget,
    cidr_routing_config "CidrRoutingConfig" CidrRoutingConfig, failover "Failover" String,
    geo_location "GeoLocation" GeoLocation,
    geo_proximity_location "GeoProximityLocation" GeoProximityLocation,
    health_check_id "HealthCheckId" String, hosted_zone_id "HostedZoneId" String,
    hosted_zone_name "HostedZoneName" String, multi_value_answer "MultiValueAnswer" bool,
    region "Region" String, resource_records "ResourceRecords" Vec<String>,
    set_identifier "SetIdentifier" String, ttl "TTL" String, weight "Weight" i64}
}

resource! {
  RecordSetProtection RecordSetProtectionRef "AWS::Route53::RecordSetProtection"
    (hosted_zone_id "HostedZoneId" String, record_name "RecordName" String,
    record_type "RecordType" String) {comment "Comment" String} {}
}

resource! {
  TrafficPolicy TrafficPolicyRef "AWS::Route53::TrafficPolicy" (document "Document" String,
    name "Name" String) {comment "Comment" String} {attr_arn "Arn" String, attr_id "Id" String,
    attr_type "Type" String, attr_version "Version" i64}
}

resource! {
  TrafficPolicyInstance TrafficPolicyInstanceRef "AWS::Route53::TrafficPolicyInstance"
    (hosted_zone_id "HostedZoneId" String, name "Name" String,
    traffic_policy_id "TrafficPolicyId" String, traffic_policy_version "TrafficPolicyVersion" i64,
    ttl "TTL" i64) {} {attr_arn "Arn" String, attr_id "Id" String, attr_state "State" String,
    attr_traffic_policy_type "TrafficPolicyType" String}
}
