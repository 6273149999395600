// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Kendra`, with the feature `kendra`.

use crate::cfn::define::*;

resource! {
  DataSource DataSourceRef "AWS::Kendra::DataSource" (index_id "IndexId" String, name "Name" String,
    r#type "Type" String)
    {custom_document_enrichment_configuration "CustomDocumentEnrichmentConfiguration" data_source::CustomDocumentEnrichmentConfiguration,
    data_source_configuration "DataSourceConfiguration" data_source::DataSourceConfiguration,
    description "Description" String, language_code "LanguageCode" String,
    role_arn "RoleArn" String, schedule "Schedule" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { data_source "AWS::Kendra::DataSource"
  AccessControlListConfiguration () {key_path "KeyPath" String}
  AclConfiguration (allowed_groups_column_name "AllowedGroupsColumnName" String) {}
  ColumnConfiguration (change_detecting_columns "ChangeDetectingColumns" Vec<String>,
    document_data_column_name "DocumentDataColumnName" String,
    document_id_column_name "DocumentIdColumnName" String)
    {document_title_column_name "DocumentTitleColumnName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  ConfluenceAttachmentConfiguration ()
    {attachment_field_mappings "AttachmentFieldMappings" Vec<ConfluenceAttachmentToIndexFieldMapping>,
    crawl_attachments "CrawlAttachments" bool}
  ConfluenceAttachmentToIndexFieldMapping (data_source_field_name "DataSourceFieldName" String,
    index_field_name "IndexFieldName" String) {date_field_format "DateFieldFormat" String}
  ConfluenceBlogConfiguration ()
    {blog_field_mappings "BlogFieldMappings" Vec<ConfluenceBlogToIndexFieldMapping>}
  ConfluenceBlogToIndexFieldMapping (data_source_field_name "DataSourceFieldName" String,
    index_field_name "IndexFieldName" String) {date_field_format "DateFieldFormat" String}
  ConfluenceConfiguration (secret_arn "SecretArn" String, server_url "ServerUrl" String,
    version "Version" String)
    {attachment_configuration "AttachmentConfiguration" ConfluenceAttachmentConfiguration,
    blog_configuration "BlogConfiguration" ConfluenceBlogConfiguration,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    inclusion_patterns "InclusionPatterns" Vec<String>,
    page_configuration "PageConfiguration" ConfluencePageConfiguration,
    space_configuration "SpaceConfiguration" ConfluenceSpaceConfiguration,
    vpc_configuration "VpcConfiguration" DataSourceVpcConfiguration}
  ConfluencePageConfiguration ()
    {page_field_mappings "PageFieldMappings" Vec<ConfluencePageToIndexFieldMapping>}
  ConfluencePageToIndexFieldMapping (data_source_field_name "DataSourceFieldName" String,
    index_field_name "IndexFieldName" String) {date_field_format "DateFieldFormat" String}
  ConfluenceSpaceConfiguration () {crawl_archived_spaces "CrawlArchivedSpaces" bool,
    crawl_personal_spaces "CrawlPersonalSpaces" bool, exclude_spaces "ExcludeSpaces" Vec<String>,
    include_spaces "IncludeSpaces" Vec<String>,
    space_field_mappings "SpaceFieldMappings" Vec<ConfluenceSpaceToIndexFieldMapping>}
  ConfluenceSpaceToIndexFieldMapping (data_source_field_name "DataSourceFieldName" String,
    index_field_name "IndexFieldName" String) {date_field_format "DateFieldFormat" String}
  ConnectionConfiguration (database_host "DatabaseHost" String, database_name "DatabaseName" String,
    database_port "DatabasePort" i64, secret_arn "SecretArn" String, table_name "TableName" String)
    {}
  CustomDocumentEnrichmentConfiguration ()
    {inline_configurations "InlineConfigurations" Vec<InlineCustomDocumentEnrichmentConfiguration>,
    post_extraction_hook_configuration "PostExtractionHookConfiguration" HookConfiguration,
    pre_extraction_hook_configuration "PreExtractionHookConfiguration" HookConfiguration,
    role_arn "RoleArn" String}
  DataSourceConfiguration ()
    {confluence_configuration "ConfluenceConfiguration" ConfluenceConfiguration,
    database_configuration "DatabaseConfiguration" DatabaseConfiguration,
    google_drive_configuration "GoogleDriveConfiguration" GoogleDriveConfiguration,
    one_drive_configuration "OneDriveConfiguration" OneDriveConfiguration,
    s3_configuration "S3Configuration" S3DataSourceConfiguration,
    salesforce_configuration "SalesforceConfiguration" SalesforceConfiguration,
    service_now_configuration "ServiceNowConfiguration" ServiceNowConfiguration,
    share_point_configuration "SharePointConfiguration" SharePointConfiguration,
    template_configuration "TemplateConfiguration" TemplateConfiguration,
    web_crawler_configuration "WebCrawlerConfiguration" WebCrawlerConfiguration,
    work_docs_configuration "WorkDocsConfiguration" WorkDocsConfiguration}
  DataSourceToIndexFieldMapping (data_source_field_name "DataSourceFieldName" String,
    index_field_name "IndexFieldName" String) {date_field_format "DateFieldFormat" String}
  DataSourceVpcConfiguration (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {}
  DatabaseConfiguration (column_configuration "ColumnConfiguration" ColumnConfiguration,
    connection_configuration "ConnectionConfiguration" ConnectionConfiguration,
    database_engine_type "DatabaseEngineType" String)
    {acl_configuration "AclConfiguration" AclConfiguration,
    sql_configuration "SqlConfiguration" SqlConfiguration,
    vpc_configuration "VpcConfiguration" DataSourceVpcConfiguration}
  DocumentAttributeCondition
    (condition_document_attribute_key "ConditionDocumentAttributeKey" String,
    operator "Operator" String) {condition_on_value "ConditionOnValue" DocumentAttributeValue}
  DocumentAttributeTarget (target_document_attribute_key "TargetDocumentAttributeKey" String)
    {target_document_attribute_value "TargetDocumentAttributeValue" DocumentAttributeValue,
    target_document_attribute_value_deletion "TargetDocumentAttributeValueDeletion" bool}
  DocumentAttributeValue () {date_value "DateValue" String, long_value "LongValue" i64,
    string_list_value "StringListValue" Vec<String>, string_value "StringValue" String}
  DocumentsMetadataConfiguration () {s3_prefix "S3Prefix" String}
  GoogleDriveConfiguration (secret_arn "SecretArn" String)
    {exclude_mime_types "ExcludeMimeTypes" Vec<String>,
    exclude_shared_drives "ExcludeSharedDrives" Vec<String>,
    exclude_user_accounts "ExcludeUserAccounts" Vec<String>,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    inclusion_patterns "InclusionPatterns" Vec<String>}
  HookConfiguration (lambda_arn "LambdaArn" String, s3_bucket "S3Bucket" String)
    {invocation_condition "InvocationCondition" DocumentAttributeCondition}
  InlineCustomDocumentEnrichmentConfiguration () {condition "Condition" DocumentAttributeCondition,
    document_content_deletion "DocumentContentDeletion" bool,
    target "Target" DocumentAttributeTarget}
  OneDriveConfiguration (one_drive_users "OneDriveUsers" OneDriveUsers,
    secret_arn "SecretArn" String, tenant_domain "TenantDomain" String)
    {disable_local_groups "DisableLocalGroups" bool,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    inclusion_patterns "InclusionPatterns" Vec<String>}
  OneDriveUsers () {one_drive_user_list "OneDriveUserList" Vec<String>,
    one_drive_user_s3_path "OneDriveUserS3Path" S3Path}
  ProxyConfiguration (host "Host" String, port "Port" i64) {credentials "Credentials" String}
  S3DataSourceConfiguration (bucket_name "BucketName" String)
    {access_control_list_configuration "AccessControlListConfiguration" AccessControlListConfiguration,
    documents_metadata_configuration "DocumentsMetadataConfiguration" DocumentsMetadataConfiguration,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    inclusion_patterns "InclusionPatterns" Vec<String>,
    inclusion_prefixes "InclusionPrefixes" Vec<String>}
  S3Path (bucket "Bucket" String, key "Key" String) {}
  SalesforceChatterFeedConfiguration (document_data_field_name "DocumentDataFieldName" String)
    {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    include_filter_types "IncludeFilterTypes" Vec<String>}
  SalesforceConfiguration (secret_arn "SecretArn" String, server_url "ServerUrl" String)
    {chatter_feed_configuration "ChatterFeedConfiguration" SalesforceChatterFeedConfiguration,
    crawl_attachments "CrawlAttachments" bool,
    exclude_attachment_file_patterns "ExcludeAttachmentFilePatterns" Vec<String>,
    include_attachment_file_patterns "IncludeAttachmentFilePatterns" Vec<String>,
    knowledge_article_configuration "KnowledgeArticleConfiguration" SalesforceKnowledgeArticleConfiguration,
    standard_object_attachment_configuration "StandardObjectAttachmentConfiguration" SalesforceStandardObjectAttachmentConfiguration,
    standard_object_configurations "StandardObjectConfigurations" Vec<SalesforceStandardObjectConfiguration>}
  SalesforceCustomKnowledgeArticleTypeConfiguration
    (document_data_field_name "DocumentDataFieldName" String, name "Name" String)
    {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  SalesforceKnowledgeArticleConfiguration (included_states "IncludedStates" Vec<String>)
    {custom_knowledge_article_type_configurations "CustomKnowledgeArticleTypeConfigurations" Vec<SalesforceCustomKnowledgeArticleTypeConfiguration>,
    standard_knowledge_article_type_configuration "StandardKnowledgeArticleTypeConfiguration" SalesforceStandardKnowledgeArticleTypeConfiguration}
  SalesforceStandardKnowledgeArticleTypeConfiguration
    (document_data_field_name "DocumentDataFieldName" String)
    {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  SalesforceStandardObjectAttachmentConfiguration ()
    {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  SalesforceStandardObjectConfiguration (document_data_field_name "DocumentDataFieldName" String,
    name "Name" String) {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  ServiceNowConfiguration (host_url "HostUrl" String, secret_arn "SecretArn" String,
    service_now_build_version "ServiceNowBuildVersion" String)
    {authentication_type "AuthenticationType" String,
    knowledge_article_configuration "KnowledgeArticleConfiguration" ServiceNowKnowledgeArticleConfiguration,
    service_catalog_configuration "ServiceCatalogConfiguration" ServiceNowServiceCatalogConfiguration}
  ServiceNowKnowledgeArticleConfiguration (document_data_field_name "DocumentDataFieldName" String)
    {crawl_attachments "CrawlAttachments" bool,
    document_title_field_name "DocumentTitleFieldName" String,
    exclude_attachment_file_patterns "ExcludeAttachmentFilePatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    filter_query "FilterQuery" String,
    include_attachment_file_patterns "IncludeAttachmentFilePatterns" Vec<String>}
  ServiceNowServiceCatalogConfiguration (document_data_field_name "DocumentDataFieldName" String)
    {crawl_attachments "CrawlAttachments" bool,
    document_title_field_name "DocumentTitleFieldName" String,
    exclude_attachment_file_patterns "ExcludeAttachmentFilePatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    include_attachment_file_patterns "IncludeAttachmentFilePatterns" Vec<String>}
  SharePointConfiguration (secret_arn "SecretArn" String,
    share_point_version "SharePointVersion" String, urls "Urls" Vec<String>)
    {crawl_attachments "CrawlAttachments" bool, disable_local_groups "DisableLocalGroups" bool,
    document_title_field_name "DocumentTitleFieldName" String,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    inclusion_patterns "InclusionPatterns" Vec<String>,
    ssl_certificate_s3_path "SslCertificateS3Path" S3Path, use_change_log "UseChangeLog" bool,
    vpc_configuration "VpcConfiguration" DataSourceVpcConfiguration}
  SqlConfiguration () {query_identifiers_enclosing_option "QueryIdentifiersEnclosingOption" String}
  TemplateConfiguration (template "Template" Json) {}
  WebCrawlerAuthenticationConfiguration ()
    {basic_authentication "BasicAuthentication" Vec<WebCrawlerBasicAuthentication>}
  WebCrawlerBasicAuthentication (credentials "Credentials" String, host "Host" String,
    port "Port" i64) {}
  WebCrawlerConfiguration (urls "Urls" WebCrawlerUrls)
    {authentication_configuration "AuthenticationConfiguration" WebCrawlerAuthenticationConfiguration,
    crawl_depth "CrawlDepth" i64,
    max_content_size_per_page_in_mega_bytes "MaxContentSizePerPageInMegaBytes" f64,
    max_links_per_page "MaxLinksPerPage" i64,
    max_urls_per_minute_crawl_rate "MaxUrlsPerMinuteCrawlRate" i64,
    proxy_configuration "ProxyConfiguration" ProxyConfiguration,
    url_exclusion_patterns "UrlExclusionPatterns" Vec<String>,
    url_inclusion_patterns "UrlInclusionPatterns" Vec<String>}
  WebCrawlerSeedUrlConfiguration (seed_urls "SeedUrls" Vec<String>)
    {web_crawler_mode "WebCrawlerMode" String}
  WebCrawlerSiteMapsConfiguration (site_maps "SiteMaps" Vec<String>) {}
  WebCrawlerUrls () {seed_url_configuration "SeedUrlConfiguration" WebCrawlerSeedUrlConfiguration,
    site_maps_configuration "SiteMapsConfiguration" WebCrawlerSiteMapsConfiguration}
  WorkDocsConfiguration (organization_id "OrganizationId" String)
    {crawl_comments "CrawlComments" bool, exclusion_patterns "ExclusionPatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    inclusion_patterns "InclusionPatterns" Vec<String>, use_change_log "UseChangeLog" bool}
}

resource! {
  Faq FaqRef "AWS::Kendra::Faq" (index_id "IndexId" String, name "Name" String,
    role_arn "RoleArn" String, s3_path "S3Path" faq::S3Path) {description "Description" String,
    file_format "FileFormat" String, language_code "LanguageCode" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { faq "AWS::Kendra::Faq"
  S3Path (bucket "Bucket" String, key "Key" String) {}
}

resource! {
  FeaturedResultsSet FeaturedResultsSetRef "AWS::Kendra::FeaturedResultsSet"
    (featured_results_set_name "FeaturedResultsSetName" String, index_id "IndexId" String)
    {description "Description" String,
    featured_documents "FeaturedDocuments" Vec<featured_results_set::FeaturedDocument>,
    query_texts "QueryTexts" Vec<String>, status "Status" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_featured_results_set_id "FeaturedResultsSetId" String}
}
shapes! { featured_results_set "AWS::Kendra::FeaturedResultsSet"
  FeaturedDocument () {id "Id" String}
}

resource! {
  Index IndexRef "AWS::Kendra::Index" (edition "Edition" String, name "Name" String,
    role_arn "RoleArn" String) {capacity_units "CapacityUnits" index::CapacityUnitsConfiguration,
    description "Description" String,
    document_metadata_configurations "DocumentMetadataConfigurations" Vec<index::DocumentMetadataConfiguration>,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" index::ServerSideEncryptionConfiguration,
    tags "Tags" Vec<cfn::Tag>, user_context_policy "UserContextPolicy" String,
    user_token_configurations "UserTokenConfigurations" Vec<index::UserTokenConfiguration>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { index "AWS::Kendra::Index"
  CapacityUnitsConfiguration (query_capacity_units "QueryCapacityUnits" i64,
    storage_capacity_units "StorageCapacityUnits" i64) {}
  DocumentMetadataConfiguration (name "Name" String, r#type "Type" String)
    {relevance "Relevance" Relevance, search "Search" Search}
  JsonTokenTypeConfiguration (group_attribute_field "GroupAttributeField" String,
    user_name_attribute_field "UserNameAttributeField" String) {}
  JwtTokenTypeConfiguration (key_location "KeyLocation" String) {claim_regex "ClaimRegex" String,
    group_attribute_field "GroupAttributeField" String, issuer "Issuer" String,
    secret_manager_arn "SecretManagerArn" String, url "URL" String,
    user_name_attribute_field "UserNameAttributeField" String}
  Relevance () {duration "Duration" String, freshness "Freshness" bool, importance "Importance" i64,
    rank_order "RankOrder" String,
    value_importance_items "ValueImportanceItems" Vec<ValueImportanceItem>}
  Search () {displayable "Displayable" bool, facetable "Facetable" bool,
    searchable "Searchable" bool, sortable "Sortable" bool}
  ServerSideEncryptionConfiguration () {kms_key_id "KmsKeyId" String}
  UserTokenConfiguration ()
    {json_token_type_configuration "JsonTokenTypeConfiguration" JsonTokenTypeConfiguration,
    jwt_token_type_configuration "JwtTokenTypeConfiguration" JwtTokenTypeConfiguration}
  ValueImportanceItem () {key "Key" String, value "Value" i64}
}

resource! {
  QuerySuggestionsBlockList QuerySuggestionsBlockListRef "AWS::Kendra::QuerySuggestionsBlockList"
    (index_id "IndexId" String, name "Name" String, role_arn "RoleArn" String,
    source_s3_path "SourceS3Path" query_suggestions_block_list::S3Path)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}
shapes! { query_suggestions_block_list "AWS::Kendra::QuerySuggestionsBlockList"
  S3Path (bucket "Bucket" String, key "Key" String) {}
}

resource! {
  Thesaurus ThesaurusRef "AWS::Kendra::Thesaurus" (index_id "IndexId" String, name "Name" String,
    role_arn "RoleArn" String, source_s3_path "SourceS3Path" thesaurus::S3Path)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}
shapes! { thesaurus "AWS::Kendra::Thesaurus"
  S3Path (bucket "Bucket" String, key "Key" String) {}
}
