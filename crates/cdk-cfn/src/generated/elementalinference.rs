// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElementalInference`, with the feature `elementalinference`.

use crate::cfn::define::*;

resource! {
  Dictionary DictionaryRef "AWS::ElementalInference::Dictionary" (language "Language" String,
    name "Name" String) {entries "Entries" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  Feed FeedRef "AWS::ElementalInference::Feed" (name "Name" String,
    outputs "Outputs" Vec<feed::GetOutput>) {access_role_arn "AccessRoleArn" String,
    tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_data_endpoints "DataEndpoints" Vec<String>, attr_id "Id" String}
}
shapes! { feed "AWS::ElementalInference::Feed"
  AspectRatio (height "Height" i64, width "Width" i64) {}
  ClippingConfig () {callback_metadata "CallbackMetadata" String,
    data_source_configuration "DataSourceConfiguration" DataSourceConfiguration}
  CroppingConfig () {template_groups "TemplateGroups" Vec<TemplateGroup>}
  DataSourceConfiguration (fixture_id "FixtureId" String) {}
  GetOutput (name "Name" String, output_config "OutputConfig" OutputConfig, status "Status" String)
    {description "Description" String}
  OutputConfig () {clipping "Clipping" ClippingConfig, cropping "Cropping" CroppingConfig,
    subtitling "Subtitling" SubtitlingConfig}
  SubtitlingConfig (language "Language" String) {aspect_ratio "AspectRatio" AspectRatio,
    dictionary "Dictionary" String, profanity_filter "ProfanityFilter" String}
  TemplateGroup (name "Name" String, template_uris "TemplateUris" Vec<String>) {}
}
