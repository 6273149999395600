// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Oam`, with the feature `oam`.

use crate::cfn::define::*;

resource! {
  Link LinkRef "AWS::Oam::Link" (resource_types "ResourceTypes" Vec<String>,
    sink_identifier "SinkIdentifier" String) {label_template "LabelTemplate" String,
    link_configuration "LinkConfiguration" link::LinkConfiguration, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_label "Label" String}
}
shapes! { link "AWS::Oam::Link"
  LinkConfiguration () {log_group_configuration "LogGroupConfiguration" LinkFilter,
    metric_configuration "MetricConfiguration" LinkFilter}
  LinkFilter (filter "Filter" String) {}
}

resource! {
  Sink SinkRef "AWS::Oam::Sink" (name "Name" String) {policy "Policy" Json,
    tags "Tags" Dict<String>} {attr_arn "Arn" String}
}
