// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Oam`, with the feature `oam`.

use crate::define::*;

resource! {
  Link LinkRef "AWS::Oam::Link" (cfn "oam-link") (resource_types "ResourceTypes" Vec<String>,
    sink_identifier "SinkIdentifier" String as new) {label_template "LabelTemplate" String as new,
    link_configuration "LinkConfiguration" link::LinkConfiguration, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_label "Label" String}
  mod link
  LinkConfiguration "linkconfiguration" ()
    {log_group_configuration "LogGroupConfiguration" LinkFilter,
    metric_configuration "MetricConfiguration" LinkFilter}
  LinkFilter "linkfilter" (filter "Filter" String) {}
}

resource! {
  Sink SinkRef "AWS::Oam::Sink" (cfn "oam-sink") (name "Name" String as new) {policy "Policy" Json,
    tags "Tags" Dict<String>} {attr_arn "Arn" String}
}
