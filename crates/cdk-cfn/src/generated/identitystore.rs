// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IdentityStore`, with the feature `identitystore`.

use crate::define::*;

resource! {
  Group GroupRef "AWS::IdentityStore::Group" (cfn "identitystore-group")
    (display_name "DisplayName" String, identity_store_id "IdentityStoreId" String as new)
    {description "Description" String} {attr_group_id "GroupId" String}
}

resource! {
  GroupMembership GroupMembershipRef "AWS::IdentityStore::GroupMembership"
    (cfn "identitystore-groupmembership") (group_id "GroupId" String as new,
    identity_store_id "IdentityStoreId" String as new,
    member_id "MemberId" group_membership::MemberId as new) {}
    {attr_membership_id "MembershipId" String}
  mod group_membership
  MemberId "memberid" (user_id "UserId" String as new) {}
}

resource! {
  User UserRef "AWS::IdentityStore::User" (cfn "identitystore-user")
    (identity_store_id "IdentityStoreId" String as new)
    {addresses "Addresses" Vec<user::AddressesItems> as new, birthdate "Birthdate" String,
    display_name "DisplayName" String, emails "Emails" Vec<user::EmailsItems> as new,
    locale "Locale" String, name "Name" user::Name, nick_name "NickName" String,
    phone_numbers "PhoneNumbers" Vec<user::PhoneNumbersItems> as new,
    photos "Photos" Vec<user::PhotosItems> as new, preferred_language "PreferredLanguage" String,
    profile_url "ProfileUrl" String, roles "Roles" Vec<user::RolesItems> as new,
    timezone "Timezone" String, title "Title" String, user_name "UserName" String as new,
    user_type "UserType" String, website "Website" String} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_updated_at "UpdatedAt" String, attr_updated_by "UpdatedBy" String,
    attr_user_id "UserId" String, attr_user_status "UserStatus" String}
  mod user
  AddressesItems "addressesitems" () {country "Country" String as new,
    formatted "Formatted" String as new, locality "Locality" String as new,
    postal_code "PostalCode" String as new, primary "Primary" bool as new,
    region "Region" String as new, street_address "StreetAddress" String as new,
    r#type "Type" String as new}
  EmailsItems "emailsitems" () {primary "Primary" bool as new, r#type "Type" String as new,
    value "Value" String as new}
  Name "name" () {family_name "FamilyName" String, formatted "Formatted" String,
    given_name "GivenName" String, honorific_prefix "HonorificPrefix" String,
    honorific_suffix "HonorificSuffix" String, middle_name "MiddleName" String}
  PhoneNumbersItems "phonenumbersitems" () {primary "Primary" bool as new,
    r#type "Type" String as new, value "Value" String as new}
  PhotosItems "photositems" (value "Value" String as new) {display "Display" String as new,
    primary "Primary" bool as new, r#type "Type" String as new}
  RolesItems "rolesitems" () {primary "Primary" bool as new, r#type "Type" String as new,
    value "Value" String as new}
}
