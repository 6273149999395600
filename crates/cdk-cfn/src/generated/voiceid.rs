// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::VoiceID`, with the feature `voiceid`.

use crate::define::*;

resource! {
  Domain DomainRef "AWS::VoiceID::Domain" (cfn "voiceid-domain") (name "Name" String,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" domain::ServerSideEncryptionConfiguration)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_domain_id "DomainId" String}
  mod domain
  ServerSideEncryptionConfiguration "serversideencryptionconfiguration"
    (kms_key_id "KmsKeyId" String) {}
}
