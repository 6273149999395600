// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Inspector`, with the feature `inspector`.

use crate::define::*;

resource! {
  AssessmentTarget AssessmentTargetRef "AWS::Inspector::AssessmentTarget"
    (cfn "inspector-assessmenttarget") ()
    {assessment_target_name "AssessmentTargetName" String as new,
    resource_group_arn "ResourceGroupArn" String} {attr_arn "Arn" String}
}

resource! {
  AssessmentTemplate AssessmentTemplateRef "AWS::Inspector::AssessmentTemplate"
    (cfn "inspector-assessmenttemplate") (assessment_target_arn "AssessmentTargetArn" String as new,
    duration_in_seconds "DurationInSeconds" i64 as new,
    rules_package_arns "RulesPackageArns" Vec<String> as new)
    {assessment_template_name "AssessmentTemplateName" String as new,
    user_attributes_for_findings "UserAttributesForFindings" Vec<cfn::Tag> as new}
    {attr_arn "Arn" String}
}

resource! {
  ResourceGroup ResourceGroupRef "AWS::Inspector::ResourceGroup" (cfn "inspector-resourcegroup")
    (resource_group_tags "ResourceGroupTags" Vec<cfn::Tag> as new) {} {attr_arn "Arn" String}
}
