// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElementalInference`, with the feature `elementalinference`.

use crate::define::*;

resource! {
  Dictionary DictionaryRef "AWS::ElementalInference::Dictionary"
    (cfn "elementalinference-dictionary")
    (language "Language" String = "eng`, `fra`, `ita`, `deu`, `spa`, `por", name "Name" String)
    {entries "Entries" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  Feed FeedRef "AWS::ElementalInference::Feed" (cfn "elementalinference-feed") (name "Name" String,
    outputs "Outputs" Vec<feed::GetOutput>) {access_role_arn "AccessRoleArn" String,
    tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_data_endpoints "DataEndpoints" Vec<String>, attr_id "Id" String}
  mod feed
  AspectRatio "aspectratio" (height "Height" i64, width "Width" i64) {}
  ClippingConfig "clippingconfig" () {callback_metadata "CallbackMetadata" String,
    data_source_configuration "DataSourceConfiguration" DataSourceConfiguration}
  CroppingConfig "croppingconfig" () {template_groups "TemplateGroups" Vec<TemplateGroup>}
  DataSourceConfiguration "datasourceconfiguration" (fixture_id "FixtureId" String) {}
  GetOutput "getoutput" (name "Name" String, output_config "OutputConfig" OutputConfig,
    status "Status" String = "ENABLED`, `DISABLED") {description "Description" String}
  OutputConfig "outputconfig" () {clipping "Clipping" ClippingConfig,
    cropping "Cropping" CroppingConfig, subtitling "Subtitling" SubtitlingConfig}
  SubtitlingConfig "subtitlingconfig"
    (language "Language" String = "eng`, `eng-au`, `eng-gb`, `eng-us`, `fra`, `ita`, `deu`, `spa`, `por")
    {aspect_ratio "AspectRatio" AspectRatio, dictionary "Dictionary" String,
    profanity_filter "ProfanityFilter" String = "DISABLED`, `CENSOR`, `DROP"}
  TemplateGroup "templategroup" (name "Name" String, template_uris "TemplateUris" Vec<String>) {}
}
