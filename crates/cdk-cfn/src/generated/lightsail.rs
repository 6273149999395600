// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Lightsail`, with the feature `lightsail`.

use crate::define::*;

resource! {
  Alarm AlarmRef "AWS::Lightsail::Alarm" (cfn "lightsail-alarm")
    (alarm_name "AlarmName" String as new, comparison_operator "ComparisonOperator" String,
    evaluation_periods "EvaluationPeriods" i64, metric_name "MetricName" String as new,
    monitored_resource_name "MonitoredResourceName" String as new, threshold "Threshold" f64)
    {contact_protocols "ContactProtocols" Vec<String>, datapoints_to_alarm "DatapointsToAlarm" i64,
    notification_enabled "NotificationEnabled" bool,
    notification_triggers "NotificationTriggers" Vec<String>,
    treat_missing_data "TreatMissingData" String} {attr_alarm_arn "AlarmArn" String,
    attr_state "State" String}
}

resource! {
  Bucket BucketRef "AWS::Lightsail::Bucket" (cfn "lightsail-bucket")
    (bucket_name "BucketName" String as new, bundle_id "BundleId" String)
    {access_rules "AccessRules" bucket::AccessRules, object_versioning "ObjectVersioning" bool,
    read_only_access_accounts "ReadOnlyAccessAccounts" Vec<String>,
    resources_receiving_access "ResourcesReceivingAccess" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_able_to_update_bundle "AbleToUpdateBundle" bool, attr_bucket_arn "BucketArn" String,
    attr_url "Url" String}
  mod bucket
  AccessRules "accessrules" () {allow_public_overrides "AllowPublicOverrides" bool,
    get_object "GetObject" String}
}

resource! {
  Certificate CertificateRef "AWS::Lightsail::Certificate" (cfn "lightsail-certificate")
    (certificate_name "CertificateName" String as new, domain_name "DomainName" String as new)
    {subject_alternative_names "SubjectAlternativeNames" Vec<String> as new,
    tags "Tags" Vec<cfn::Tag>} {attr_certificate_arn "CertificateArn" String,
    attr_status "Status" String}
}

resource! {
  ContactMethod ContactMethodRef "AWS::Lightsail::ContactMethod" (cfn "lightsail-contactmethod")
    (contact_endpoint "ContactEndpoint" String as new,
    protocol "Protocol" String = "Email`, `SMS" as new) {} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_name "Name" String,
    attr_resource_type "ResourceType" String, attr_status "Status" String,
    attr_support_code "SupportCode" String}
}

resource! {
  Container ContainerRef "AWS::Lightsail::Container" (cfn "lightsail-container")
    (power "Power" String, scale "Scale" i64, service_name "ServiceName" String as new)
    {container_service_deployment "ContainerServiceDeployment" container::ContainerServiceDeployment,
    is_disabled "IsDisabled" bool,
    private_registry_access "PrivateRegistryAccess" container::PrivateRegistryAccess,
    public_domain_names "PublicDomainNames" Vec<container::PublicDomainName>,
    tags "Tags" Vec<cfn::Tag>} {attr_container_arn "ContainerArn" String,
    attr_principal_arn "PrincipalArn" String,
    attr_private_registry_access_ecr_image_puller_role_principal_arn "PrivateRegistryAccess.EcrImagePullerRole.PrincipalArn" String,
    attr_url "Url" String}
  mod container
  Container "container" () {command "Command" Vec<String>, container_name "ContainerName" String,
    environment "Environment" Vec<EnvironmentVariable>, image "Image" String,
    ports "Ports" Vec<PortInfo>}
  ContainerServiceDeployment "containerservicedeployment" ()
    {containers "Containers" Vec<Container>, public_endpoint "PublicEndpoint" PublicEndpoint}
  EcrImagePullerRole "ecrimagepullerrole" () {is_active "IsActive" bool,
    principal_arn "PrincipalArn" String}
  EnvironmentVariable "environmentvariable" () {value "Value" String, variable "Variable" String}
  HealthCheckConfig "healthcheckconfig" () {healthy_threshold "HealthyThreshold" i64,
    interval_seconds "IntervalSeconds" i64, path "Path" String, success_codes "SuccessCodes" String,
    timeout_seconds "TimeoutSeconds" i64, unhealthy_threshold "UnhealthyThreshold" i64}
  PortInfo "portinfo" () {port "Port" String, protocol "Protocol" String}
  PrivateRegistryAccess "privateregistryaccess" ()
    {ecr_image_puller_role "EcrImagePullerRole" EcrImagePullerRole}
  PublicDomainName "publicdomainname" () {certificate_name "CertificateName" String,
    domain_names "DomainNames" Vec<String>}
  PublicEndpoint "publicendpoint" () {container_name "ContainerName" String,
    container_port "ContainerPort" i64, health_check_config "HealthCheckConfig" HealthCheckConfig}
}

resource! {
  Database DatabaseRef "AWS::Lightsail::Database" (cfn "lightsail-database")
    (master_database_name "MasterDatabaseName" String as new,
    master_username "MasterUsername" String as new,
    relational_database_blueprint_id "RelationalDatabaseBlueprintId" String as new,
    relational_database_bundle_id "RelationalDatabaseBundleId" String as new,
    relational_database_name "RelationalDatabaseName" String as new)
    {availability_zone "AvailabilityZone" String as new, backup_retention "BackupRetention" bool,
    ca_certificate_identifier "CaCertificateIdentifier" String,
    master_user_password "MasterUserPassword" String,
    preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    publicly_accessible "PubliclyAccessible" bool,
    relational_database_parameters "RelationalDatabaseParameters" Vec<database::RelationalDatabaseParameter>,
    rotate_master_user_password "RotateMasterUserPassword" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_database_arn "DatabaseArn" String}
  mod database
  RelationalDatabaseParameter "relationaldatabaseparameter" ()
    {allowed_values "AllowedValues" String, apply_method "ApplyMethod" String,
    apply_type "ApplyType" String, data_type "DataType" String, description "Description" String,
    is_modifiable "IsModifiable" bool, parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String}
}

resource! {
  DatabaseSnapshot DatabaseSnapshotRef "AWS::Lightsail::DatabaseSnapshot"
    (cfn "lightsail-databasesnapshot")
    (relational_database_name "RelationalDatabaseName" String as new,
    relational_database_snapshot_name "RelationalDatabaseSnapshotName" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_engine "Engine" String, attr_engine_version "EngineVersion" String,
    attr_from_relational_database_arn "FromRelationalDatabaseArn" String,
    attr_from_relational_database_blueprint_id "FromRelationalDatabaseBlueprintId" String,
    attr_from_relational_database_bundle_id "FromRelationalDatabaseBundleId" String,
    attr_from_relational_database_name "FromRelationalDatabaseName" String,
    attr_location "Location" Json, attr_name "Name" String,
    attr_resource_type "ResourceType" String, attr_size_in_gb "SizeInGb" i64,
    attr_state "State" String, attr_support_code "SupportCode" String}
}

resource! {
  Disk DiskRef "AWS::Lightsail::Disk" (cfn "lightsail-disk") (disk_name "DiskName" String as new,
    size_in_gb "SizeInGb" i64 as new) {add_ons "AddOns" Vec<disk::AddOn>,
    availability_zone "AvailabilityZone" String as new, location "Location" disk::Location,
    tags "Tags" Vec<cfn::Tag>} {attr_attached_to "AttachedTo" String,
    attr_attachment_state "AttachmentState" String, attr_disk_arn "DiskArn" String,
    attr_iops "Iops" i64, attr_is_attached "IsAttached" bool,
    attr_location_availability_zone "Location.AvailabilityZone" String,
    attr_location_region_name "Location.RegionName" String, attr_path "Path" String,
    attr_resource_type "ResourceType" String, attr_state "State" String,
    attr_support_code "SupportCode" String}
  mod disk
  AddOn "addon" (add_on_type "AddOnType" String)
    {auto_snapshot_add_on_request "AutoSnapshotAddOnRequest" AutoSnapshotAddOn,
    status "Status" String = "Enabling`, `Disabling`, `Enabled`, `Terminating`, `Terminated`, `Disabled`, `Failed"}
  AutoSnapshotAddOn "autosnapshotaddon" () {snapshot_time_of_day "SnapshotTimeOfDay" String}
  Location "location" () {availability_zone "AvailabilityZone" String,
    region_name "RegionName" String}
}

resource! {
  DiskSnapshot DiskSnapshotRef "AWS::Lightsail::DiskSnapshot" (cfn "lightsail-disksnapshot")
    (disk_name "DiskName" String as new, disk_snapshot_name "DiskSnapshotName" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_disk_snapshot_arn "DiskSnapshotArn" String, attr_from_disk_name "FromDiskName" String,
    attr_is_from_auto_snapshot "IsFromAutoSnapshot" bool, attr_location "Location" Json,
    attr_progress "Progress" String, attr_resource_type "ResourceType" String,
    attr_size_in_gb "SizeInGb" i64, attr_state "State" String,
    attr_support_code "SupportCode" String}
}

resource! {
  Distribution DistributionRef "AWS::Lightsail::Distribution" (cfn "lightsail-distribution")
    (bundle_id "BundleId" String,
    default_cache_behavior "DefaultCacheBehavior" distribution::CacheBehavior,
    distribution_name "DistributionName" String as new, origin "Origin" distribution::InputOrigin)
    {cache_behaviors "CacheBehaviors" Vec<distribution::CacheBehaviorPerPath>,
    cache_behavior_settings "CacheBehaviorSettings" distribution::CacheSettings,
    certificate_name "CertificateName" String, ip_address_type "IpAddressType" String as new,
    is_enabled "IsEnabled" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_able_to_update_bundle "AbleToUpdateBundle" bool,
    attr_distribution_arn "DistributionArn" String, attr_status "Status" String}
  mod distribution
  CacheBehavior "cachebehavior" () {behavior "Behavior" String}
  CacheBehaviorPerPath "cachebehaviorperpath" () {behavior "Behavior" String, path "Path" String}
  CacheSettings "cachesettings" () {allowed_http_methods "AllowedHTTPMethods" String,
    cached_http_methods "CachedHTTPMethods" String, default_ttl "DefaultTTL" i64,
    forwarded_cookies "ForwardedCookies" CookieObject,
    forwarded_headers "ForwardedHeaders" HeaderObject,
    forwarded_query_strings "ForwardedQueryStrings" QueryStringObject, maximum_ttl "MaximumTTL" i64,
    minimum_ttl "MinimumTTL" i64}
  CookieObject "cookieobject" () {cookies_allow_list "CookiesAllowList" Vec<String>,
    option "Option" String}
  HeaderObject "headerobject" () {headers_allow_list "HeadersAllowList" Vec<String>,
    option "Option" String}
  InputOrigin "inputorigin" () {name "Name" String, protocol_policy "ProtocolPolicy" String,
    region_name "RegionName" String}
  QueryStringObject "querystringobject" () {option "Option" bool,
    query_strings_allow_list "QueryStringsAllowList" Vec<String>}
}

resource! {
  Domain DomainRef "AWS::Lightsail::Domain" (cfn "lightsail-domain")
    (domain_name "DomainName" String as new)
    {domain_entries "DomainEntries" Vec<domain::DomainEntry>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_location "Location" Json,
    attr_resource_type "ResourceType" String, attr_support_code "SupportCode" String}
  mod domain
  DomainEntry "domainentry" (name "Name" String, target "Target" String,
    r#type "Type" String = "A`, `AAAA`, `CNAME`, `MX`, `NS`, `SOA`, `SRV`, `TXT") {id "Id" String,
    is_alias "IsAlias" bool}
}

resource! {
  Instance InstanceRef "AWS::Lightsail::Instance" (cfn "lightsail-instance")
    (blueprint_id "BlueprintId" String as new, bundle_id "BundleId" String as new,
    instance_name "InstanceName" String as new) {add_ons "AddOns" Vec<instance::AddOn>,
    availability_zone "AvailabilityZone" String as new, hardware "Hardware" instance::Hardware,
    key_pair_name "KeyPairName" String, location "Location" instance::Location,
    networking "Networking" instance::Networking, state "State" instance::State,
    tags "Tags" Vec<cfn::Tag>, user_data "UserData" String}
    {attr_hardware_cpu_count "Hardware.CpuCount" i64,
    attr_hardware_ram_size_in_gb "Hardware.RamSizeInGb" i64, attr_instance_arn "InstanceArn" String,
    attr_ipv6_addresses "Ipv6Addresses" Vec<String>, attr_is_static_ip "IsStaticIp" bool,
    attr_location_availability_zone "Location.AvailabilityZone" String,
    attr_location_region_name "Location.RegionName" String,
    attr_networking_monthly_transfer_gb_per_month_allocated "Networking.MonthlyTransfer.GbPerMonthAllocated" String,
    attr_private_ip_address "PrivateIpAddress" String,
    attr_public_ip_address "PublicIpAddress" String, attr_resource_type "ResourceType" String,
    attr_ssh_key_name "SshKeyName" String, attr_state_code "State.Code" i64,
    attr_state_name "State.Name" String, attr_support_code "SupportCode" String,
    attr_user_name "UserName" String}
  mod instance
  AddOn "addon" (add_on_type "AddOnType" String)
    {auto_snapshot_add_on_request "AutoSnapshotAddOnRequest" AutoSnapshotAddOn,
    status "Status" String = "Enabling`, `Disabling`, `Enabled`, `Terminating`, `Terminated`, `Disabled`, `Failed"}
  AutoSnapshotAddOn "autosnapshotaddon" () {snapshot_time_of_day "SnapshotTimeOfDay" String}
  Disk "disk" (disk_name "DiskName" String, path "Path" String) {attached_to "AttachedTo" String,
    attachment_state "AttachmentState" String, iops "IOPS" i64, is_system_disk "IsSystemDisk" bool,
    size_in_gb "SizeInGb" String}
  Hardware "hardware" () {cpu_count "CpuCount" i64, disks "Disks" Vec<Disk>,
    ram_size_in_gb "RamSizeInGb" i64}
  Location "location" () {availability_zone "AvailabilityZone" String,
    region_name "RegionName" String}
  MonthlyTransfer "monthlytransfer" () {gb_per_month_allocated "GbPerMonthAllocated" String}
  Networking "networking" (ports "Ports" Vec<Port>)
    {monthly_transfer "MonthlyTransfer" MonthlyTransfer}
  Port "port" () {access_direction "AccessDirection" String, access_from "AccessFrom" String,
    access_type "AccessType" String, cidr_list_aliases "CidrListAliases" Vec<String>,
    cidrs "Cidrs" Vec<String>, common_name "CommonName" String, from_port "FromPort" i64,
    ipv6_cidrs "Ipv6Cidrs" Vec<String>, protocol "Protocol" String, to_port "ToPort" i64}
  State "state" () {code "Code" i64, name "Name" String}
}

resource! {
  InstanceSnapshot InstanceSnapshotRef "AWS::Lightsail::InstanceSnapshot"
    (cfn "lightsail-instancesnapshot") (instance_name "InstanceName" String as new,
    instance_snapshot_name "InstanceSnapshotName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_from_instance_arn "FromInstanceArn" String,
    attr_from_instance_name "FromInstanceName" String,
    attr_is_from_auto_snapshot "IsFromAutoSnapshot" bool, attr_location "Location" Json,
    attr_resource_type "ResourceType" String, attr_size_in_gb "SizeInGb" i64,
    attr_state "State" String, attr_support_code "SupportCode" String}
}

resource! {
  KeyPair KeyPairRef "AWS::Lightsail::KeyPair" (cfn "lightsail-keypair")
    (key_pair_name "KeyPairName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_fingerprint "Fingerprint" String,
    attr_key_pair_arn "KeyPairArn" String, attr_location "Location" Json,
    attr_resource_type "ResourceType" String, attr_support_code "SupportCode" String}
}

resource! {
  LoadBalancer LoadBalancerRef "AWS::Lightsail::LoadBalancer" (cfn "lightsail-loadbalancer")
    (instance_port "InstancePort" i64 as new, load_balancer_name "LoadBalancerName" String as new)
    {attached_instances "AttachedInstances" Vec<String>, health_check_path "HealthCheckPath" String,
    ip_address_type "IpAddressType" String as new,
    session_stickiness_enabled "SessionStickinessEnabled" bool,
    session_stickiness_lb_cookie_duration_seconds "SessionStickinessLBCookieDurationSeconds" String,
    tags "Tags" Vec<cfn::Tag>, tls_policy_name "TlsPolicyName" String}
    {attr_load_balancer_arn "LoadBalancerArn" String}
}

resource! {
  LoadBalancerTlsCertificate LoadBalancerTlsCertificateRef "AWS::Lightsail::LoadBalancerTlsCertificate"
    (cfn "lightsail-loadbalancertlscertificate")
    (certificate_domain_name "CertificateDomainName" String as new,
    certificate_name "CertificateName" String as new,
    load_balancer_name "LoadBalancerName" String as new)
    {certificate_alternative_names "CertificateAlternativeNames" Vec<String> as new,
    https_redirection_enabled "HttpsRedirectionEnabled" bool, is_attached "IsAttached" bool}
    {attr_load_balancer_tls_certificate_arn "LoadBalancerTlsCertificateArn" String,
    attr_status "Status" String}
}

resource! {
  StaticIp StaticIpRef "AWS::Lightsail::StaticIp" (cfn "lightsail-staticip")
    (static_ip_name "StaticIpName" String as new) {attached_to "AttachedTo" String}
    {attr_ip_address "IpAddress" String, attr_is_attached "IsAttached" bool,
    attr_static_ip_arn "StaticIpArn" String}
}
