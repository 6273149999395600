// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AmazonMQ`, with the feature `amazonmq`.

use crate::define::*;

resource! {
  Broker BrokerRef "AWS::AmazonMQ::Broker" (cfn "amazonmq-broker")
    (broker_name "BrokerName" String as new, deployment_mode "DeploymentMode" String as new,
    engine_type "EngineType" String as new, host_instance_type "HostInstanceType" String,
    publicly_accessible "PubliclyAccessible" bool as new)
    {authentication_strategy "AuthenticationStrategy" String as new,
    auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    configuration "Configuration" broker::ConfigurationId,
    data_replication_mode "DataReplicationMode" String,
    data_replication_primary_broker_arn "DataReplicationPrimaryBrokerArn" String,
    encryption_options "EncryptionOptions" broker::EncryptionOptions as new,
    engine_version "EngineVersion" String,
    ldap_server_metadata "LdapServerMetadata" broker::LdapServerMetadata,
    logs "Logs" broker::LogList,
    maintenance_window_start_time "MaintenanceWindowStartTime" broker::MaintenanceWindow,
    resource_share_arns "ResourceShareArns" Vec<String>,
    security_groups "SecurityGroups" Vec<String>, storage_size "StorageSize" i64,
    storage_type "StorageType" String as new, subnet_ids "SubnetIds" Vec<String> as new,
    tags "Tags" Vec<broker::TagsEntry>, users "Users" Vec<broker::User>}
    {attr_amqp_endpoints "AmqpEndpoints" Vec<String>, attr_arn "Arn" String,
    attr_configuration_id "ConfigurationId" String,
    attr_configuration_revision "ConfigurationRevision" String,
    attr_console_urls "ConsoleURLs" Vec<String>,
    attr_engine_version_current "EngineVersionCurrent" String, attr_id "Id" String,
    attr_ip_addresses "IpAddresses" Vec<String>, attr_mqtt_endpoints "MqttEndpoints" Vec<String>,
    attr_open_wire_endpoints "OpenWireEndpoints" Vec<String>,
    attr_stomp_endpoints "StompEndpoints" Vec<String>,
    attr_wss_endpoints "WssEndpoints" Vec<String>}
  mod broker
  ConfigurationId "configurationid" (id "Id" String, revision "Revision" i64) {}
  EncryptionOptions "encryptionoptions" (use_aws_owned_key "UseAwsOwnedKey" bool as new)
    {kms_key_id "KmsKeyId" String as new}
  LdapServerMetadata "ldapservermetadata" (hosts "Hosts" Vec<String>, role_base "RoleBase" String,
    role_search_matching "RoleSearchMatching" String,
    service_account_username "ServiceAccountUsername" String, user_base "UserBase" String,
    user_search_matching "UserSearchMatching" String) {role_name "RoleName" String,
    role_search_subtree "RoleSearchSubtree" bool,
    service_account_password "ServiceAccountPassword" String, user_role_name "UserRoleName" String,
    user_search_subtree "UserSearchSubtree" bool}
  LogList "loglist" () {audit "Audit" bool, general "General" bool}
  MaintenanceWindow "maintenancewindow" (day_of_week "DayOfWeek" String,
    time_of_day "TimeOfDay" String, time_zone "TimeZone" String) {}
  TagsEntry "tagsentry" (key "Key" String, value "Value" String) {}
  User "user" (password "Password" String, username "Username" String)
    {console_access "ConsoleAccess" bool, groups "Groups" Vec<String>,
    replication_user "ReplicationUser" bool}
}

resource! {
  Configuration ConfigurationRef "AWS::AmazonMQ::Configuration" (cfn "amazonmq-configuration")
    (engine_type "EngineType" String as new, name "Name" String as new)
    {authentication_strategy "AuthenticationStrategy" String as new, data "Data" String,
    description "Description" String, engine_version "EngineVersion" String as new,
    tags "Tags" Vec<configuration::TagsEntry>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_revision "Revision" String}
  mod configuration
  TagsEntry "tagsentry" (key "Key" String, value "Value" String) {}
}

resource! {
  ConfigurationAssociation ConfigurationAssociationRef "AWS::AmazonMQ::ConfigurationAssociation"
    (cfn "amazonmq-configurationassociation") (broker "Broker" String as new,
    configuration "Configuration" configuration_association::ConfigurationId) {}
    {attr_id "Id" String}
  mod configuration_association
  ConfigurationId "configurationid" (id "Id" String, revision "Revision" i64) {}
}
