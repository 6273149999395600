// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElasticLoadBalancing`, with the feature `elasticloadbalancing`.

use crate::cfn::define::*;

resource! {
  LoadBalancer LoadBalancerRef "AWS::ElasticLoadBalancing::LoadBalancer"
    (listeners "Listeners" Vec<load_balancer::Listeners>)
    {access_logging_policy "AccessLoggingPolicy" load_balancer::AccessLoggingPolicy,
    app_cookie_stickiness_policy "AppCookieStickinessPolicy" Vec<load_balancer::AppCookieStickinessPolicy>,
    availability_zones "AvailabilityZones" Vec<String>,
    connection_draining_policy "ConnectionDrainingPolicy" load_balancer::ConnectionDrainingPolicy,
    connection_settings "ConnectionSettings" load_balancer::ConnectionSettings,
    cross_zone "CrossZone" bool, health_check "HealthCheck" load_balancer::HealthCheck,
    instances "Instances" Vec<String>,
    lb_cookie_stickiness_policy "LBCookieStickinessPolicy" Vec<load_balancer::LBCookieStickinessPolicy>,
    load_balancer_name "LoadBalancerName" String, policies "Policies" Vec<load_balancer::Policies>,
    scheme "Scheme" String, security_groups "SecurityGroups" Vec<String>,
    subnets "Subnets" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_canonical_hosted_zone_name "CanonicalHostedZoneName" String,
    attr_canonical_hosted_zone_name_id "CanonicalHostedZoneNameID" String,
    attr_dns_name "DNSName" String, attr_source_security_group "SourceSecurityGroup" Json,
    attr_source_security_group_group_name "SourceSecurityGroup.GroupName" String,
    attr_source_security_group_owner_alias "SourceSecurityGroup.OwnerAlias" String}
}
shapes! { load_balancer "AWS::ElasticLoadBalancing::LoadBalancer"
  AccessLoggingPolicy (enabled "Enabled" bool, s3_bucket_name "S3BucketName" String)
    {emit_interval "EmitInterval" i64, s3_bucket_prefix "S3BucketPrefix" String}
  AppCookieStickinessPolicy (cookie_name "CookieName" String, policy_name "PolicyName" String) {}
  ConnectionDrainingPolicy (enabled "Enabled" bool) {timeout "Timeout" i64}
  ConnectionSettings (idle_timeout "IdleTimeout" i64) {}
  HealthCheck (healthy_threshold "HealthyThreshold" String, interval "Interval" String,
    target "Target" String, timeout "Timeout" String,
    unhealthy_threshold "UnhealthyThreshold" String) {}
  LBCookieStickinessPolicy () {cookie_expiration_period "CookieExpirationPeriod" String,
    policy_name "PolicyName" String}
  Listeners (instance_port "InstancePort" String, load_balancer_port "LoadBalancerPort" String,
    protocol "Protocol" String) {instance_protocol "InstanceProtocol" String,
    policy_names "PolicyNames" Vec<String>, ssl_certificate_id "SSLCertificateId" String}
  Policies (attributes "Attributes" Vec<PolicyItem>, policy_name "PolicyName" String,
    policy_type "PolicyType" String) {instance_ports "InstancePorts" Vec<String>,
    load_balancer_ports "LoadBalancerPorts" Vec<String>}
  PolicyItem () {name "Name" String, value "Value" String}
}
