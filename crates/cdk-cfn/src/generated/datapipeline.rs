// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DataPipeline`, with the feature `datapipeline`.

use crate::define::*;

resource! {
  Pipeline PipelineRef "AWS::DataPipeline::Pipeline" (cfn "datapipeline-pipeline")
    (name "Name" String as new) {activate "Activate" bool, description "Description" String as new,
    parameter_objects "ParameterObjects" Vec<pipeline::ParameterObject>,
    parameter_values "ParameterValues" Vec<pipeline::ParameterValue>,
    pipeline_objects "PipelineObjects" Vec<pipeline::PipelineObject>,
    pipeline_tags "PipelineTags" Vec<pipeline::PipelineTag>} {attr_id "Id" String,
    attr_pipeline_id "PipelineId" String}
  mod pipeline
  Field "field" (key "Key" String) {ref_value "RefValue" String, string_value "StringValue" String}
  ParameterAttribute "parameterattribute" (key "Key" String, string_value "StringValue" String) {}
  ParameterObject "parameterobject" (attributes "Attributes" Vec<ParameterAttribute>,
    id "Id" String) {}
  ParameterValue "parametervalue" (id "Id" String, string_value "StringValue" String) {}
  PipelineObject "pipelineobject" (fields "Fields" Vec<Field>, id "Id" String, name "Name" String)
    {}
  PipelineTag "pipelinetag" (key "Key" String, value "Value" String) {}
}
