// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LicenseManagerLinuxSubscriptions`, with the feature `licensemanager`.

use crate::define::*;

resource! {
  SubscriptionProvider SubscriptionProviderRef "AWS::LicenseManagerLinuxSubscriptions::SubscriptionProvider"
    (cfn "licensemanagerlinuxsubscriptions-subscriptionprovider")
    (secret_arn "SecretArn" String as new,
    subscription_provider_source "SubscriptionProviderSource" String = "RedHat" as new)
    {tags "Tags" Vec<cfn::Tag>}
    {attr_last_successful_data_retrieval_time "LastSuccessfulDataRetrievalTime" String,
    attr_subscription_provider_arn "SubscriptionProviderArn" String,
    attr_subscription_provider_status "SubscriptionProviderStatus" String,
    attr_subscription_provider_status_message "SubscriptionProviderStatusMessage" String}
}
