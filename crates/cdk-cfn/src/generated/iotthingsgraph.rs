// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTThingsGraph`, with the feature `iot`.

use crate::define::*;

resource! {
  FlowTemplate FlowTemplateRef "AWS::IoTThingsGraph::FlowTemplate"
    (cfn "iotthingsgraph-flowtemplate") (definition "Definition" flow_template::DefinitionDocument)
    {compatible_namespace_version "CompatibleNamespaceVersion" f64} {attr_id "Id" String}
  mod flow_template
  DefinitionDocument "definitiondocument" (language "Language" String, text "Text" String) {}
}
