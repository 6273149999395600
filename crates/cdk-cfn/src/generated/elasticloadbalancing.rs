// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElasticLoadBalancing`, with the feature `elasticloadbalancing`.

use crate::define::*;

resource! {
  LoadBalancer LoadBalancerRef "AWS::ElasticLoadBalancing::LoadBalancer"
    (cfn "elasticloadbalancing-loadbalancer") (listeners "Listeners" Vec<load_balancer::Listeners>)
    {access_logging_policy "AccessLoggingPolicy" load_balancer::AccessLoggingPolicy,
    app_cookie_stickiness_policy "AppCookieStickinessPolicy" Vec<load_balancer::AppCookieStickinessPolicy>,
    availability_zones "AvailabilityZones" Vec<String> as maybe,
    connection_draining_policy "ConnectionDrainingPolicy" load_balancer::ConnectionDrainingPolicy,
    connection_settings "ConnectionSettings" load_balancer::ConnectionSettings,
    cross_zone "CrossZone" bool, health_check "HealthCheck" load_balancer::HealthCheck as maybe,
    instances "Instances" Vec<String>,
    lb_cookie_stickiness_policy "LBCookieStickinessPolicy" Vec<load_balancer::LBCookieStickinessPolicy>,
    load_balancer_name "LoadBalancerName" String as new,
    policies "Policies" Vec<load_balancer::Policies>, scheme "Scheme" String as new,
    security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String> as maybe,
    tags "Tags" Vec<cfn::Tag>} {attr_canonical_hosted_zone_name "CanonicalHostedZoneName" String,
    attr_canonical_hosted_zone_name_id "CanonicalHostedZoneNameID" String,
    attr_dns_name "DNSName" String, attr_source_security_group "SourceSecurityGroup" Json,
    attr_source_security_group_group_name "SourceSecurityGroup.GroupName" String,
    attr_source_security_group_owner_alias "SourceSecurityGroup.OwnerAlias" String}
  mod load_balancer
  AccessLoggingPolicy "accessloggingpolicy" (enabled "Enabled" bool,
    s3_bucket_name "S3BucketName" String) {emit_interval "EmitInterval" i64,
    s3_bucket_prefix "S3BucketPrefix" String}
  AppCookieStickinessPolicy "appcookiestickinesspolicy" (cookie_name "CookieName" String,
    policy_name "PolicyName" String) {}
  ConnectionDrainingPolicy "connectiondrainingpolicy" (enabled "Enabled" bool)
    {timeout "Timeout" i64}
  ConnectionSettings "connectionsettings" (idle_timeout "IdleTimeout" i64) {}
  HealthCheck "healthcheck" (healthy_threshold "HealthyThreshold" String as maybe,
    interval "Interval" String as maybe, target "Target" String as maybe,
    timeout "Timeout" String as maybe, unhealthy_threshold "UnhealthyThreshold" String as maybe) {}
  LBCookieStickinessPolicy "lbcookiestickinesspolicy" ()
    {cookie_expiration_period "CookieExpirationPeriod" String, policy_name "PolicyName" String}
  Listeners "listeners" (instance_port "InstancePort" String,
    load_balancer_port "LoadBalancerPort" String, protocol "Protocol" String)
    {instance_protocol "InstanceProtocol" String, policy_names "PolicyNames" Vec<String>,
    ssl_certificate_id "SSLCertificateId" String}
  Policies "policies" (attributes "Attributes" Vec<PolicyItem>, policy_name "PolicyName" String,
    policy_type "PolicyType" String) {instance_ports "InstancePorts" Vec<String>,
    load_balancer_ports "LoadBalancerPorts" Vec<String>}
  PolicyItem "policyitem" () {name "Name" String, value "Value" String}
}
