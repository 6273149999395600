// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LakeFormation`, with the feature `lakeformation`.

use crate::define::*;

resource! {
  DataCellsFilter DataCellsFilterRef "AWS::LakeFormation::DataCellsFilter"
    (cfn "lakeformation-datacellsfilter") (database_name "DatabaseName" String as new,
    name "Name" String as new, table_catalog_id "TableCatalogId" String as new,
    table_name "TableName" String as new) {column_names "ColumnNames" Vec<String> as new,
    column_wildcard "ColumnWildcard" data_cells_filter::ColumnWildcard as new,
    row_filter "RowFilter" data_cells_filter::RowFilter as new} {}
  mod data_cells_filter
  ColumnWildcard "columnwildcard" ()
    {excluded_column_names "ExcludedColumnNames" Vec<String> as new}
  RowFilter "rowfilter" () {all_rows_wildcard "AllRowsWildcard" Json as new,
    filter_expression "FilterExpression" String as new}
}

resource! {
  DataLakeSettings DataLakeSettingsRef "AWS::LakeFormation::DataLakeSettings"
    (cfn "lakeformation-datalakesettings") ()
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
  mod data_lake_settings
  DataLakePrincipal "datalakeprincipal"
    (data_lake_principal_identifier "DataLakePrincipalIdentifier" String) {}
  PrincipalPermissions "principalpermissions" (permissions "Permissions" Vec<String>,
    principal "Principal" DataLakePrincipal) {}
}

resource! {
  Permissions PermissionsRef "AWS::LakeFormation::Permissions" (cfn "lakeformation-permissions")
    (data_lake_principal "DataLakePrincipal" permissions::DataLakePrincipal as new,
    resource "Resource" permissions::Resource as new) {permissions "Permissions" Vec<String>,
    permissions_with_grant_option "PermissionsWithGrantOption" Vec<String>} {attr_id "Id" String}
  mod permissions
  ColumnWildcard "columnwildcard" ()
    {excluded_column_names "ExcludedColumnNames" Vec<String> as new}
  DataLakePrincipal "datalakeprincipal" ()
    {data_lake_principal_identifier "DataLakePrincipalIdentifier" String as new}
  DataLocationResource "datalocationresource" () {catalog_id "CatalogId" String as new,
    s3_resource "S3Resource" String as new}
  DatabaseResource "databaseresource" () {catalog_id "CatalogId" String as new,
    name "Name" String as new}
  Resource "resource" () {database_resource "DatabaseResource" DatabaseResource as new,
    data_location_resource "DataLocationResource" DataLocationResource as new,
    table_resource "TableResource" TableResource as new,
    table_with_columns_resource "TableWithColumnsResource" TableWithColumnsResource as new}
  TableResource "tableresource" () {catalog_id "CatalogId" String as new,
    database_name "DatabaseName" String as new, name "Name" String as new,
    table_wildcard "TableWildcard" Json as new}
  TableWithColumnsResource "tablewithcolumnsresource" () {catalog_id "CatalogId" String as new,
    column_names "ColumnNames" Vec<String> as new,
    column_wildcard "ColumnWildcard" ColumnWildcard as new,
    database_name "DatabaseName" String as new, name "Name" String as new}
}

resource! {
  PrincipalPermissions PrincipalPermissionsRef "AWS::LakeFormation::PrincipalPermissions"
    (cfn "lakeformation-principalpermissions") (permissions "Permissions" Vec<String> as new,
    permissions_with_grant_option "PermissionsWithGrantOption" Vec<String> as new,
    principal "Principal" principal_permissions::DataLakePrincipal as new,
    resource "Resource" principal_permissions::Resource as new) {catalog "Catalog" String as new}
    {attr_principal_identifier "PrincipalIdentifier" String,
    attr_resource_identifier "ResourceIdentifier" String}
  mod principal_permissions
  CatalogResource "catalogresource" () {id "Id" String as new}
  ColumnWildcard "columnwildcard" ()
    {excluded_column_names "ExcludedColumnNames" Vec<String> as new}
  DataCellsFilterResource "datacellsfilterresource" (database_name "DatabaseName" String as new,
    name "Name" String as new, table_catalog_id "TableCatalogId" String as new,
    table_name "TableName" String as new) {}
  DataLakePrincipal "datalakeprincipal" ()
    {data_lake_principal_identifier "DataLakePrincipalIdentifier" String as new}
  DataLocationResource "datalocationresource" (catalog_id "CatalogId" String as new,
    resource_arn "ResourceArn" String as new) {}
  DatabaseResource "databaseresource" (catalog_id "CatalogId" String as new,
    name "Name" String as new) {}
  LFTag "lftag" () {tag_key "TagKey" String as new, tag_values "TagValues" Vec<String> as new}
  LFTagKeyResource "lftagkeyresource" (catalog_id "CatalogId" String as new,
    tag_key "TagKey" String as new, tag_values "TagValues" Vec<String> as new) {}
  LFTagPolicyResource "lftagpolicyresource" (catalog_id "CatalogId" String as new,
    expression "Expression" Vec<LFTag> as new,
    resource_type "ResourceType" String = "DATABASE`, `TABLE" as new) {}
  Resource "resource" () {catalog "Catalog" CatalogResource as new,
    database "Database" DatabaseResource as new,
    data_cells_filter "DataCellsFilter" DataCellsFilterResource as new,
    data_location "DataLocation" DataLocationResource as new,
    lf_tag "LFTag" LFTagKeyResource as new, lf_tag_policy "LFTagPolicy" LFTagPolicyResource as new,
    table "Table" TableResource as new,
    table_with_columns "TableWithColumns" TableWithColumnsResource as new}
  TableResource "tableresource" (catalog_id "CatalogId" String as new,
    database_name "DatabaseName" String as new) {name "Name" String as new,
    table_wildcard "TableWildcard" Json as new}
  TableWithColumnsResource "tablewithcolumnsresource" (catalog_id "CatalogId" String as new,
    database_name "DatabaseName" String as new, name "Name" String as new)
    {column_names "ColumnNames" Vec<String> as new,
    column_wildcard "ColumnWildcard" ColumnWildcard as new}
}

resource! {
  Resource ResourceRef "AWS::LakeFormation::Resource" (cfn "lakeformation-resource")
    (resource_arn "ResourceArn" String as new,
    use_service_linked_role "UseServiceLinkedRole" bool as maybe)
    {hybrid_access_enabled "HybridAccessEnabled" bool, role_arn "RoleArn" String,
    with_federation "WithFederation" bool} {attr_id "Id" String}
}

resource! {
  Tag TagRef "AWS::LakeFormation::Tag" (cfn "lakeformation-tag") (tag_key "TagKey" String as new,
    tag_values "TagValues" Vec<String>) {catalog_id "CatalogId" String as new} {}
}

resource! {
  TagAssociation TagAssociationRef "AWS::LakeFormation::TagAssociation"
    (cfn "lakeformation-tagassociation") (lf_tags "LFTags" Vec<tag_association::LFTagPair> as new,
    resource "Resource" tag_association::Resource as new) {}
    {attr_resource_identifier "ResourceIdentifier" String,
    attr_tags_identifier "TagsIdentifier" String}
  mod tag_association
  DatabaseResource "databaseresource" (catalog_id "CatalogId" String as new,
    name "Name" String as new) {}
  LFTagPair "lftagpair" (catalog_id "CatalogId" String as new, tag_key "TagKey" String as new,
    tag_values "TagValues" Vec<String> as new) {}
  Resource "resource" () {catalog "Catalog" Json as new,
    database "Database" DatabaseResource as new, table "Table" TableResource as new,
    table_with_columns "TableWithColumns" TableWithColumnsResource as new}
  TableResource "tableresource" (catalog_id "CatalogId" String as new,
    database_name "DatabaseName" String as new) {name "Name" String as new,
    table_wildcard "TableWildcard" Json as new}
  TableWithColumnsResource "tablewithcolumnsresource" (catalog_id "CatalogId" String as new,
    column_names "ColumnNames" Vec<String> as new, database_name "DatabaseName" String as new,
    name "Name" String as new) {}
}
