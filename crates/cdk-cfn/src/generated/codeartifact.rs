// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeArtifact`, with the feature `codeartifact`.

use crate::cfn::define::*;

resource! {
  Domain DomainRef "AWS::CodeArtifact::Domain" (domain_name "DomainName" String)
    {encryption_key "EncryptionKey" String,
    permissions_policy_document "PermissionsPolicyDocument" Json, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_encryption_key "EncryptionKey" String, attr_name "Name" String,
    attr_owner "Owner" String}
}

resource! {
  PackageGroup PackageGroupRef "AWS::CodeArtifact::PackageGroup" (domain_name "DomainName" String,
    pattern "Pattern" String) {contact_info "ContactInfo" String, description "Description" String,
    domain_owner "DomainOwner" String,
    origin_configuration "OriginConfiguration" package_group::OriginConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { package_group "AWS::CodeArtifact::PackageGroup"
  OriginConfiguration (restrictions "Restrictions" Restrictions) {}
  RestrictionType (restriction_mode "RestrictionMode" String)
    {repositories "Repositories" Vec<String>}
  Restrictions () {external_upstream "ExternalUpstream" RestrictionType,
    internal_upstream "InternalUpstream" RestrictionType, publish "Publish" RestrictionType}
}

resource! {
  Repository RepositoryRef "AWS::CodeArtifact::Repository" (domain_name "DomainName" String,
    repository_name "RepositoryName" String) {description "Description" String,
    domain_owner "DomainOwner" String, external_connections "ExternalConnections" Vec<String>,
    permissions_policy_document "PermissionsPolicyDocument" Json, tags "Tags" Vec<cfn::Tag>,
    upstreams "Upstreams" Vec<String>} {attr_arn "Arn" String, attr_domain_name "DomainName" String,
    attr_domain_owner "DomainOwner" String, attr_name "Name" String}
}
