// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeArtifact`, with the feature `codeartifact`.

use crate::define::*;

resource! {
  Domain DomainRef "AWS::CodeArtifact::Domain" (cfn "codeartifact-domain")
    (domain_name "DomainName" String as new) {encryption_key "EncryptionKey" String as new,
    permissions_policy_document "PermissionsPolicyDocument" Json, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_encryption_key "EncryptionKey" String, attr_name "Name" String,
    attr_owner "Owner" String}
}

resource! {
  PackageGroup PackageGroupRef "AWS::CodeArtifact::PackageGroup" (cfn "codeartifact-packagegroup")
    (domain_name "DomainName" String as new, pattern "Pattern" String as new)
    {contact_info "ContactInfo" String, description "Description" String,
    domain_owner "DomainOwner" String,
    origin_configuration "OriginConfiguration" package_group::OriginConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod package_group
  OriginConfiguration "originconfiguration" (restrictions "Restrictions" Restrictions) {}
  RestrictionType "restrictiontype"
    (restriction_mode "RestrictionMode" String = "ALLOW`, `BLOCK`, `ALLOW_SPECIFIC_REPOSITORIES`, `INHERIT")
    {repositories "Repositories" Vec<String>}
  Restrictions "restrictions" () {external_upstream "ExternalUpstream" RestrictionType,
    internal_upstream "InternalUpstream" RestrictionType, publish "Publish" RestrictionType}
}

resource! {
  Repository RepositoryRef "AWS::CodeArtifact::Repository" (cfn "codeartifact-repository")
    (domain_name "DomainName" String as new, repository_name "RepositoryName" String as new)
    {description "Description" String, domain_owner "DomainOwner" String as new,
    external_connections "ExternalConnections" Vec<String>,
    permissions_policy_document "PermissionsPolicyDocument" Json, tags "Tags" Vec<cfn::Tag>,
    upstreams "Upstreams" Vec<String>} {attr_arn "Arn" String, attr_domain_name "DomainName" String,
    attr_domain_owner "DomainOwner" String, attr_name "Name" String}
}
