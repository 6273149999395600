// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NotificationsContacts`, with the feature `notificationscontacts`.

use crate::define::*;

resource! {
  EmailContact EmailContactRef "AWS::NotificationsContacts::EmailContact"
    (cfn "notificationscontacts-emailcontact") (email_address "EmailAddress" String as new,
    name "Name" String as new) {tags "Tags" Vec<cfn::Tag> as new} {attr_arn "Arn" String,
    attr_email_contact "EmailContact" Json,
    attr_email_contact_address "EmailContact.Address" String,
    attr_email_contact_arn "EmailContact.Arn" String,
    attr_email_contact_creation_time "EmailContact.CreationTime" String,
    attr_email_contact_name "EmailContact.Name" String,
    attr_email_contact_status "EmailContact.Status" String,
    attr_email_contact_update_time "EmailContact.UpdateTime" String}
}
