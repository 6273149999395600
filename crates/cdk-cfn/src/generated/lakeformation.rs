// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LakeFormation`, with the feature `lakeformation`.

use crate::cfn::define::*;

resource! {
  DataCellsFilter DataCellsFilterRef "AWS::LakeFormation::DataCellsFilter"
    (database_name "DatabaseName" String, name "Name" String,
    table_catalog_id "TableCatalogId" String, table_name "TableName" String)
    {column_names "ColumnNames" Vec<String>,
    column_wildcard "ColumnWildcard" data_cells_filter::ColumnWildcard,
    row_filter "RowFilter" data_cells_filter::RowFilter} {}
}
shapes! { data_cells_filter "AWS::LakeFormation::DataCellsFilter"
  ColumnWildcard () {excluded_column_names "ExcludedColumnNames" Vec<String>}
  RowFilter () {all_rows_wildcard "AllRowsWildcard" Json,
    filter_expression "FilterExpression" String}
}

resource! {
  DataLakeSettings DataLakeSettingsRef "AWS::LakeFormation::DataLakeSettings" ()
    {admins "Admins" Vec<data_lake_settings::DataLakePrincipal>,
    allow_external_data_filtering "AllowExternalDataFiltering" bool,
    allow_full_table_external_data_access "AllowFullTableExternalDataAccess" bool,
    authorized_session_tag_value_list "AuthorizedSessionTagValueList" Vec<String>,
    create_database_default_permissions "CreateDatabaseDefaultPermissions" Vec<data_lake_settings::PrincipalPermissions>,
    create_table_default_permissions "CreateTableDefaultPermissions" Vec<data_lake_settings::PrincipalPermissions>,
    external_data_filtering_allow_list "ExternalDataFilteringAllowList" Vec<data_lake_settings::DataLakePrincipal>,
    mutation_type "MutationType" String, parameters "Parameters" Dict<String>,
    read_only_admins "ReadOnlyAdmins" Vec<data_lake_settings::DataLakePrincipal>,
    trusted_resource_owners "TrustedResourceOwners" Vec<String>}
    {attr_catalog_id "CatalogId" String, attr_id "Id" String, attr_unique_id "UniqueId" String}
}
shapes! { data_lake_settings "AWS::LakeFormation::DataLakeSettings"
  DataLakePrincipal (data_lake_principal_identifier "DataLakePrincipalIdentifier" String) {}
  PrincipalPermissions (permissions "Permissions" Vec<String>,
    principal "Principal" DataLakePrincipal) {}
}

resource! {
  Permissions PermissionsRef "AWS::LakeFormation::Permissions"
    (data_lake_principal "DataLakePrincipal" permissions::DataLakePrincipal,
    resource "Resource" permissions::Resource) {permissions "Permissions" Vec<String>,
    permissions_with_grant_option "PermissionsWithGrantOption" Vec<String>} {attr_id "Id" String}
}
shapes! { permissions "AWS::LakeFormation::Permissions"
  ColumnWildcard () {excluded_column_names "ExcludedColumnNames" Vec<String>}
  DataLakePrincipal () {data_lake_principal_identifier "DataLakePrincipalIdentifier" String}
  DataLocationResource () {catalog_id "CatalogId" String, s3_resource "S3Resource" String}
  DatabaseResource () {catalog_id "CatalogId" String, name "Name" String}
  Resource () {database_resource "DatabaseResource" DatabaseResource,
    data_location_resource "DataLocationResource" DataLocationResource,
    table_resource "TableResource" TableResource,
    table_with_columns_resource "TableWithColumnsResource" TableWithColumnsResource}
  TableResource () {catalog_id "CatalogId" String, database_name "DatabaseName" String,
    name "Name" String, table_wildcard "TableWildcard" Json}
  TableWithColumnsResource () {catalog_id "CatalogId" String,
    column_names "ColumnNames" Vec<String>, column_wildcard "ColumnWildcard" ColumnWildcard,
    database_name "DatabaseName" String, name "Name" String}
}

resource! {
  PrincipalPermissions PrincipalPermissionsRef "AWS::LakeFormation::PrincipalPermissions"
    (permissions "Permissions" Vec<String>,
    permissions_with_grant_option "PermissionsWithGrantOption" Vec<String>,
    principal "Principal" principal_permissions::DataLakePrincipal,
    resource "Resource" principal_permissions::Resource) {catalog "Catalog" String}
    {attr_principal_identifier "PrincipalIdentifier" String,
    attr_resource_identifier "ResourceIdentifier" String}
}
shapes! { principal_permissions "AWS::LakeFormation::PrincipalPermissions"
  CatalogResource () {id "Id" String}
  ColumnWildcard () {excluded_column_names "ExcludedColumnNames" Vec<String>}
  DataCellsFilterResource (database_name "DatabaseName" String, name "Name" String,
    table_catalog_id "TableCatalogId" String, table_name "TableName" String) {}
  DataLakePrincipal () {data_lake_principal_identifier "DataLakePrincipalIdentifier" String}
  DataLocationResource (catalog_id "CatalogId" String, resource_arn "ResourceArn" String) {}
  DatabaseResource (catalog_id "CatalogId" String, name "Name" String) {}
  LFTag () {tag_key "TagKey" String, tag_values "TagValues" Vec<String>}
  LFTagKeyResource (catalog_id "CatalogId" String, tag_key "TagKey" String,
    tag_values "TagValues" Vec<String>) {}
  LFTagPolicyResource (catalog_id "CatalogId" String, expression "Expression" Vec<LFTag>,
    resource_type "ResourceType" String) {}
  Resource () {catalog "Catalog" CatalogResource, database "Database" DatabaseResource,
    data_cells_filter "DataCellsFilter" DataCellsFilterResource,
    data_location "DataLocation" DataLocationResource, lf_tag "LFTag" LFTagKeyResource,
    lf_tag_policy "LFTagPolicy" LFTagPolicyResource, table "Table" TableResource,
    table_with_columns "TableWithColumns" TableWithColumnsResource}
  TableResource (catalog_id "CatalogId" String, database_name "DatabaseName" String)
    {name "Name" String, table_wildcard "TableWildcard" Json}
  TableWithColumnsResource (catalog_id "CatalogId" String, database_name "DatabaseName" String,
    name "Name" String) {column_names "ColumnNames" Vec<String>,
    column_wildcard "ColumnWildcard" ColumnWildcard}
}

resource! {
  Resource ResourceRef "AWS::LakeFormation::Resource" (resource_arn "ResourceArn" String,
    use_service_linked_role "UseServiceLinkedRole" bool)
    {hybrid_access_enabled "HybridAccessEnabled" bool, role_arn "RoleArn" String,
    with_federation "WithFederation" bool} {attr_id "Id" String}
}

resource! {
  Tag TagRef "AWS::LakeFormation::Tag" (tag_key "TagKey" String, tag_values "TagValues" Vec<String>)
    {catalog_id "CatalogId" String} {}
}

resource! {
  TagAssociation TagAssociationRef "AWS::LakeFormation::TagAssociation"
    (lf_tags "LFTags" Vec<tag_association::LFTagPair>,
    resource "Resource" tag_association::Resource) {}
    {attr_resource_identifier "ResourceIdentifier" String,
    attr_tags_identifier "TagsIdentifier" String}
}
shapes! { tag_association "AWS::LakeFormation::TagAssociation"
  DatabaseResource (catalog_id "CatalogId" String, name "Name" String) {}
  LFTagPair (catalog_id "CatalogId" String, tag_key "TagKey" String,
    tag_values "TagValues" Vec<String>) {}
  Resource () {catalog "Catalog" Json, database "Database" DatabaseResource,
    table "Table" TableResource, table_with_columns "TableWithColumns" TableWithColumnsResource}
  TableResource (catalog_id "CatalogId" String, database_name "DatabaseName" String)
    {name "Name" String, table_wildcard "TableWildcard" Json}
  TableWithColumnsResource (catalog_id "CatalogId" String, column_names "ColumnNames" Vec<String>,
    database_name "DatabaseName" String, name "Name" String) {}
}
