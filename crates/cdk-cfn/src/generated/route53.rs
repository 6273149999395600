// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53`, with the feature `route53`.

use crate::define::*;

resource! {
  CidrCollection CidrCollectionRef "AWS::Route53::CidrCollection" (cfn "route53-cidrcollection")
    (name "Name" String as new) {locations "Locations" Vec<cidr_collection::Location>}
    {attr_arn "Arn" String, attr_id "Id" String}
  mod cidr_collection
  Location "location" (cidr_list "CidrList" Vec<String>, location_name "LocationName" String) {}
}

resource! {
  DNSSEC DNSSECRef "AWS::Route53::DNSSEC" (cfn "route53-dnssec")
    (hosted_zone_id "HostedZoneId" String as new) {} {}
}

resource! {
  DelegationSet DelegationSetRef "AWS::Route53::DelegationSet" (cfn "route53-delegationset") () {}
    {attr_arn "Arn" String, attr_caller_reference "CallerReference" String, attr_id "Id" String,
    attr_name_servers "NameServers" Vec<String>}
}

resource! {
  HealthCheck HealthCheckRef "AWS::Route53::HealthCheck" (cfn "route53-healthcheck")
    (health_check_config "HealthCheckConfig" health_check::HealthCheckConfig)
    {health_check_tags "HealthCheckTags" Vec<health_check::HealthCheckTag>}
    {attr_health_check_id "HealthCheckId" String}
  mod health_check
  AlarmIdentifier "alarmidentifier" (name "Name" String, region "Region" String) {}
  HealthCheckConfig "healthcheckconfig"
    (r#type "Type" String = "CALCULATED`, `CLOUDWATCH_METRIC`, `HTTP`, `HTTP_STR_MATCH`, `HTTPS`, `HTTPS_STR_MATCH`, `TCP`, `RECOVERY_CONTROL" as new)
    {alarm_identifier "AlarmIdentifier" AlarmIdentifier,
    child_health_checks "ChildHealthChecks" Vec<String>, enable_sni "EnableSNI" bool,
    endpoint_type "EndpointType" String = "PUBLIC`, `PRIVATE" as new,
    failure_threshold "FailureThreshold" i64,
    fully_qualified_domain_name "FullyQualifiedDomainName" String,
    health_check_source_id "HealthCheckSourceId" String, health_threshold "HealthThreshold" i64,
    insufficient_data_health_status "InsufficientDataHealthStatus" String = "Healthy`, `LastKnownStatus`, `Unhealthy",
    inverted "Inverted" bool, ip_address "IPAddress" String,
    measure_latency "MeasureLatency" bool as new, port "Port" i64, regions "Regions" Vec<String>,
    request_interval "RequestInterval" i64 as new, resource_path "ResourcePath" String,
    routing_control_arn "RoutingControlArn" String, search_string "SearchString" String}
  HealthCheckTag "healthchecktag" (key "Key" String, value "Value" String) {}
}

resource! {
  HealthCheckSource HealthCheckSourceRef "AWS::Route53::HealthCheckSource"
    (cfn "route53-healthchecksource")
    (health_check_source_config "HealthCheckSourceConfig" health_check_source::HealthCheckSourceConfig as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_health_check_source_id "HealthCheckSourceId" String,
    attr_health_check_source_status "HealthCheckSourceStatus" String}
  mod health_check_source
  HealthCheckSourceConfig "healthchecksourceconfig"
    (subnet_configuration_list "SubnetConfigurationList" Vec<SubnetConfiguration> as new,
    vpc_id "VpcId" String as new) {}
  SubnetConfiguration "subnetconfiguration"
    (availability_zone_id "AvailabilityZoneId" String as new,
    security_group_id_list "SecurityGroupIdList" Vec<String> as new,
    subnet_id "SubnetId" String as new) {}
}

resource! {
  HostedZone HostedZoneRef "AWS::Route53::HostedZone" (cfn "route53-hostedzone") ()
    {delegation_set_id "DelegationSetId" String as new,
    hosted_zone_config "HostedZoneConfig" hosted_zone::HostedZoneConfig,
    hosted_zone_features "HostedZoneFeatures" hosted_zone::HostedZoneFeatures,
    hosted_zone_tags "HostedZoneTags" Vec<hosted_zone::HostedZoneTag>, name "Name" String as new,
    query_logging_config "QueryLoggingConfig" hosted_zone::QueryLoggingConfig,
    vpcs "VPCs" Vec<hosted_zone::VPC>}
    {attr_hosted_zone_features_change_history "HostedZoneFeatures.ChangeHistory" Json,
    attr_id "Id" String, attr_name_servers "NameServers" Vec<String>}
  mod hosted_zone
  ChangeGuardrail "changeguardrail"
    (name "Name" String = "NS_OCCLUSION_CHECK`, `ALIAS_TARGET_CHECK`, `ACTIVE_RECORD_CHECK`, `ACTIVE_DELEGATION_CHECK",
    status "Status" String = "ENABLED`, `DISABLED") {}
  ChangeHistory "changehistory" () {retention_starts_at "RetentionStartsAt" String,
    status "Status" String = "ENABLED`, `DISABLED"}
  HostedZoneConfig "hostedzoneconfig" () {comment "Comment" String,
    hosted_zone_tier "HostedZoneTier" String = "STANDARD`, `ADVANCED"}
  HostedZoneFeatures "hostedzonefeatures" ()
    {change_guardrails "ChangeGuardrails" Vec<ChangeGuardrail>,
    change_history "ChangeHistory" ChangeHistory,
    enable_accelerated_recovery "EnableAcceleratedRecovery" bool,
    enable_public_dns_fallback "EnablePublicDNSFallback" bool}
  HostedZoneTag "hostedzonetag" (key "Key" String, value "Value" String) {}
  QueryLoggingConfig "queryloggingconfig"
    (cloud_watch_logs_log_group_arn "CloudWatchLogsLogGroupArn" String) {}
  VPC "vpc" (vpc_id "VPCId" String, vpc_region "VPCRegion" String) {}
}

resource! {
  KeySigningKey KeySigningKeyRef "AWS::Route53::KeySigningKey" (cfn "route53-keysigningkey")
    (hosted_zone_id "HostedZoneId" String as new,
    key_management_service_arn "KeyManagementServiceArn" String as new, name "Name" String as new,
    status "Status" String = "ACTIVE`, `INACTIVE") {} {}
}

resource! {
  QueryLoggingConfig QueryLoggingConfigRef "AWS::Route53::QueryLoggingConfig"
    (cfn "route53-queryloggingconfig")
    (cloud_watch_logs_log_group_arn "CloudWatchLogsLogGroupArn" String as new,
    hosted_zone_id "HostedZoneId" String as new) {} {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  RecordSet RecordSetRef "AWS::Route53::RecordSet" (cfn "route53-recordset")
    (name "Name" String as new, r#type "Type" String)
    {alias_target "AliasTarget" record_set::AliasTarget,
    az_affinity "AZAffinity" record_set::AZAffinity,
    cidr_routing_config "CidrRoutingConfig" record_set::CidrRoutingConfig, comment "Comment" String,
    failover "Failover" String = "PRIMARY`, `SECONDARY",
    geo_location "GeoLocation" record_set::GeoLocation, health_check_id "HealthCheckId" String,
    hosted_zone_id "HostedZoneId" String as new, hosted_zone_name "HostedZoneName" String as new,
    multi_value_answer "MultiValueAnswer" bool, region "Region" String,
    resource_records "ResourceRecords" Vec<String>, set_identifier "SetIdentifier" String,
    ttl "TTL" String, weight "Weight" i64} {}
  mod record_set
  AZAffinity "azaffinity" (location_id "LocationId" String,
    location_type "LocationType" String = "AvailabilityZone`, `AvailabilityZoneGroup`, `Region`, `Partition`, `Global")
    {}
  AliasTarget "aliastarget" (dns_name "DNSName" String, hosted_zone_id "HostedZoneId" String)
    {evaluate_target_health "EvaluateTargetHealth" bool}
  CidrRoutingConfig "cidrroutingconfig" (collection_id "CollectionId" String,
    location_name "LocationName" String) {}
  GeoLocation "geolocation" () {continent_code "ContinentCode" String,
    country_code "CountryCode" String, subdivision_code "SubdivisionCode" String}
}

resource! {
  RecordSetGroup RecordSetGroupRef "AWS::Route53::RecordSetGroup" (cfn "route53-recordsetgroup") ()
    {comment "Comment" String, hosted_zone_id "HostedZoneId" String as new,
    hosted_zone_name "HostedZoneName" String as new,
    record_sets "RecordSets" Vec<record_set_group::RecordSet>} {attr_id "Id" String}
  mod record_set_group
  AliasTarget "aliastarget" (dns_name "DNSName" String, hosted_zone_id "HostedZoneId" String)
    {evaluate_target_health "EvaluateTargetHealth" bool}
  CidrRoutingConfig "cidrroutingconfig" (collection_id "CollectionId" String,
    location_name "LocationName" String) {}
  Coordinates "coordinates" (latitude "Latitude" String, longitude "Longitude" String) {}
  GeoLocation "geolocation" () {continent_code "ContinentCode" String,
    country_code "CountryCode" String, subdivision_code "SubdivisionCode" String}
  GeoProximityLocation "geoproximitylocation" () {aws_region "AWSRegion" String, bias "Bias" i64,
    coordinates "Coordinates" Coordinates, local_zone_group "LocalZoneGroup" String}
  RecordSet "recordset" (name "Name" String, r#type "Type" String)
    {alias_target "AliasTarget" AliasTarget,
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
    (cfn "route53-recordsetprotection") (hosted_zone_id "HostedZoneId" String as new,
    record_name "RecordName" String as new, record_type "RecordType" String as new)
    {comment "Comment" String as new} {}
}

resource! {
  TrafficPolicy TrafficPolicyRef "AWS::Route53::TrafficPolicy" (cfn "route53-trafficpolicy")
    (document "Document" String as new, name "Name" String as new) {comment "Comment" String}
    {attr_arn "Arn" String, attr_id "Id" String, attr_type "Type" String,
    attr_version "Version" i64}
}

resource! {
  TrafficPolicyInstance TrafficPolicyInstanceRef "AWS::Route53::TrafficPolicyInstance"
    (cfn "route53-trafficpolicyinstance") (hosted_zone_id "HostedZoneId" String as new,
    name "Name" String as new, traffic_policy_id "TrafficPolicyId" String,
    traffic_policy_version "TrafficPolicyVersion" i64, ttl "TTL" i64) {} {attr_arn "Arn" String,
    attr_id "Id" String, attr_state "State" String,
    attr_traffic_policy_type "TrafficPolicyType" String}
}
