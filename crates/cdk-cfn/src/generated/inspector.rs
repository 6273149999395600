// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Inspector`, with the feature `inspector`.

use crate::cfn::define::*;

resource! {
  AssessmentTarget AssessmentTargetRef "AWS::Inspector::AssessmentTarget" ()
    {assessment_target_name "AssessmentTargetName" String,
    resource_group_arn "ResourceGroupArn" String} {attr_arn "Arn" String}
}

resource! {
  AssessmentTemplate AssessmentTemplateRef "AWS::Inspector::AssessmentTemplate"
    (assessment_target_arn "AssessmentTargetArn" String,
    duration_in_seconds "DurationInSeconds" i64, rules_package_arns "RulesPackageArns" Vec<String>)
    {assessment_template_name "AssessmentTemplateName" String,
    user_attributes_for_findings "UserAttributesForFindings" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  ResourceGroup ResourceGroupRef "AWS::Inspector::ResourceGroup"
    (resource_group_tags "ResourceGroupTags" Vec<cfn::Tag>) {} {attr_arn "Arn" String}
}
