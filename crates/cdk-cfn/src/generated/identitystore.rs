// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IdentityStore`, with the feature `identitystore`.

use crate::cfn::define::*;

resource! {
  Group GroupRef "AWS::IdentityStore::Group" (display_name "DisplayName" String,
    identity_store_id "IdentityStoreId" String) {description "Description" String}
    {attr_group_id "GroupId" String}
}

resource! {
  GroupMembership GroupMembershipRef "AWS::IdentityStore::GroupMembership"
    (group_id "GroupId" String, identity_store_id "IdentityStoreId" String,
    member_id "MemberId" group_membership::MemberId) {} {attr_membership_id "MembershipId" String}
}
shapes! { group_membership "AWS::IdentityStore::GroupMembership"
  MemberId (user_id "UserId" String) {}
}

resource! {
  User UserRef "AWS::IdentityStore::User" (identity_store_id "IdentityStoreId" String)
    {addresses "Addresses" Vec<user::AddressesItems>, birthdate "Birthdate" String,
    display_name "DisplayName" String, emails "Emails" Vec<user::EmailsItems>,
    locale "Locale" String, name "Name" user::Name, nick_name "NickName" String,
    phone_numbers "PhoneNumbers" Vec<user::PhoneNumbersItems>,
    photos "Photos" Vec<user::PhotosItems>, preferred_language "PreferredLanguage" String,
    profile_url "ProfileUrl" String, roles "Roles" Vec<user::RolesItems>,
    timezone "Timezone" String, title "Title" String, user_name "UserName" String,
    user_type "UserType" String, website "Website" String} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_updated_at "UpdatedAt" String, attr_updated_by "UpdatedBy" String,
    attr_user_id "UserId" String, attr_user_status "UserStatus" String}
}
shapes! { user "AWS::IdentityStore::User"
  AddressesItems () {country "Country" String, formatted "Formatted" String,
    locality "Locality" String, postal_code "PostalCode" String, primary "Primary" bool,
    region "Region" String, street_address "StreetAddress" String, r#type "Type" String}
  EmailsItems () {primary "Primary" bool, r#type "Type" String, value "Value" String}
  Name () {family_name "FamilyName" String, formatted "Formatted" String,
    given_name "GivenName" String, honorific_prefix "HonorificPrefix" String,
    honorific_suffix "HonorificSuffix" String, middle_name "MiddleName" String}
  PhoneNumbersItems () {primary "Primary" bool, r#type "Type" String, value "Value" String}
  PhotosItems (value "Value" String) {display "Display" String, primary "Primary" bool,
    r#type "Type" String}
  RolesItems () {primary "Primary" bool, r#type "Type" String, value "Value" String}
}
