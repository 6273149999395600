// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Kendra`, with the feature `kendra`.

use crate::define::*;

resource! {
  DataSource DataSourceRef "AWS::Kendra::DataSource" (cfn "kendra-datasource")
    (index_id "IndexId" String as new, name "Name" String,
    r#type "Type" String = "S3`, `SHAREPOINT`, `SALESFORCE`, `ONEDRIVE`, `SERVICENOW`, `DATABASE`, `CUSTOM`, `CONFLUENCE`, `GOOGLEDRIVE`, `WEBCRAWLER`, `WORKDOCS`, `TEMPLATE" as new)
    {custom_document_enrichment_configuration "CustomDocumentEnrichmentConfiguration" data_source::CustomDocumentEnrichmentConfiguration,
    data_source_configuration "DataSourceConfiguration" data_source::DataSourceConfiguration,
    description "Description" String, language_code "LanguageCode" String,
    role_arn "RoleArn" String, schedule "Schedule" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
  mod data_source
  AccessControlListConfiguration "accesscontrollistconfiguration" () {key_path "KeyPath" String}
  AclConfiguration "aclconfiguration" (allowed_groups_column_name "AllowedGroupsColumnName" String)
    {}
  ColumnConfiguration "columnconfiguration"
    (change_detecting_columns "ChangeDetectingColumns" Vec<String>,
    document_data_column_name "DocumentDataColumnName" String,
    document_id_column_name "DocumentIdColumnName" String)
    {document_title_column_name "DocumentTitleColumnName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  ConfluenceAttachmentConfiguration "confluenceattachmentconfiguration" ()
    {attachment_field_mappings "AttachmentFieldMappings" Vec<ConfluenceAttachmentToIndexFieldMapping>,
    crawl_attachments "CrawlAttachments" bool}
  ConfluenceAttachmentToIndexFieldMapping "confluenceattachmenttoindexfieldmapping"
    (data_source_field_name "DataSourceFieldName" String = "AUTHOR`, `CONTENT_TYPE`, `CREATED_DATE`, `DISPLAY_URL`, `FILE_SIZE`, `ITEM_TYPE`, `PARENT_ID`, `SPACE_KEY`, `SPACE_NAME`, `URL`, `VERSION",
    index_field_name "IndexFieldName" String) {date_field_format "DateFieldFormat" String}
  ConfluenceBlogConfiguration "confluenceblogconfiguration" ()
    {blog_field_mappings "BlogFieldMappings" Vec<ConfluenceBlogToIndexFieldMapping>}
  ConfluenceBlogToIndexFieldMapping "confluenceblogtoindexfieldmapping"
    (data_source_field_name "DataSourceFieldName" String = "AUTHOR`, `DISPLAY_URL`, `ITEM_TYPE`, `LABELS`, `PUBLISH_DATE`, `SPACE_KEY`, `SPACE_NAME`, `URL`, `VERSION",
    index_field_name "IndexFieldName" String) {date_field_format "DateFieldFormat" String}
  ConfluenceConfiguration "confluenceconfiguration" (secret_arn "SecretArn" String,
    server_url "ServerUrl" String, version "Version" String = "CLOUD`, `SERVER")
    {attachment_configuration "AttachmentConfiguration" ConfluenceAttachmentConfiguration,
    blog_configuration "BlogConfiguration" ConfluenceBlogConfiguration,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    inclusion_patterns "InclusionPatterns" Vec<String>,
    page_configuration "PageConfiguration" ConfluencePageConfiguration,
    space_configuration "SpaceConfiguration" ConfluenceSpaceConfiguration,
    vpc_configuration "VpcConfiguration" DataSourceVpcConfiguration}
  ConfluencePageConfiguration "confluencepageconfiguration" ()
    {page_field_mappings "PageFieldMappings" Vec<ConfluencePageToIndexFieldMapping>}
  ConfluencePageToIndexFieldMapping "confluencepagetoindexfieldmapping"
    (data_source_field_name "DataSourceFieldName" String = "AUTHOR`, `CONTENT_STATUS`, `CREATED_DATE`, `DISPLAY_URL`, `ITEM_TYPE`, `LABELS`, `MODIFIED_DATE`, `PARENT_ID`, `SPACE_KEY`, `SPACE_NAME`, `URL`, `VERSION",
    index_field_name "IndexFieldName" String) {date_field_format "DateFieldFormat" String}
  ConfluenceSpaceConfiguration "confluencespaceconfiguration" ()
    {crawl_archived_spaces "CrawlArchivedSpaces" bool,
    crawl_personal_spaces "CrawlPersonalSpaces" bool, exclude_spaces "ExcludeSpaces" Vec<String>,
    include_spaces "IncludeSpaces" Vec<String>,
    space_field_mappings "SpaceFieldMappings" Vec<ConfluenceSpaceToIndexFieldMapping>}
  ConfluenceSpaceToIndexFieldMapping "confluencespacetoindexfieldmapping"
    (data_source_field_name "DataSourceFieldName" String = "DISPLAY_URL`, `ITEM_TYPE`, `SPACE_KEY`, `URL",
    index_field_name "IndexFieldName" String) {date_field_format "DateFieldFormat" String}
  ConnectionConfiguration "connectionconfiguration" (database_host "DatabaseHost" String,
    database_name "DatabaseName" String, database_port "DatabasePort" i64,
    secret_arn "SecretArn" String, table_name "TableName" String) {}
  CustomDocumentEnrichmentConfiguration "customdocumentenrichmentconfiguration" ()
    {inline_configurations "InlineConfigurations" Vec<InlineCustomDocumentEnrichmentConfiguration>,
    post_extraction_hook_configuration "PostExtractionHookConfiguration" HookConfiguration,
    pre_extraction_hook_configuration "PreExtractionHookConfiguration" HookConfiguration,
    role_arn "RoleArn" String}
  DataSourceConfiguration "datasourceconfiguration" ()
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
  DataSourceToIndexFieldMapping "datasourcetoindexfieldmapping"
    (data_source_field_name "DataSourceFieldName" String, index_field_name "IndexFieldName" String)
    {date_field_format "DateFieldFormat" String}
  DataSourceVpcConfiguration "datasourcevpcconfiguration"
    (security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>) {}
  DatabaseConfiguration "databaseconfiguration"
    (column_configuration "ColumnConfiguration" ColumnConfiguration,
    connection_configuration "ConnectionConfiguration" ConnectionConfiguration,
    database_engine_type "DatabaseEngineType" String = "RDS_AURORA_MYSQL`, `RDS_AURORA_POSTGRESQL`, `RDS_MYSQL`, `RDS_POSTGRESQL")
    {acl_configuration "AclConfiguration" AclConfiguration,
    sql_configuration "SqlConfiguration" SqlConfiguration,
    vpc_configuration "VpcConfiguration" DataSourceVpcConfiguration}
  DocumentAttributeCondition "documentattributecondition"
    (condition_document_attribute_key "ConditionDocumentAttributeKey" String,
    operator "Operator" String = "GreaterThan`, `GreaterThanOrEquals`, `LessThan`, `LessThanOrEquals`, `Equals`, `NotEquals`, `Contains`, `NotContains`, `Exists`, `NotExists`, `BeginsWith")
    {condition_on_value "ConditionOnValue" DocumentAttributeValue}
  DocumentAttributeTarget "documentattributetarget"
    (target_document_attribute_key "TargetDocumentAttributeKey" String)
    {target_document_attribute_value "TargetDocumentAttributeValue" DocumentAttributeValue,
    target_document_attribute_value_deletion "TargetDocumentAttributeValueDeletion" bool}
  DocumentAttributeValue "documentattributevalue" () {date_value "DateValue" String,
    long_value "LongValue" i64, string_list_value "StringListValue" Vec<String>,
    string_value "StringValue" String}
  DocumentsMetadataConfiguration "documentsmetadataconfiguration" () {s3_prefix "S3Prefix" String}
  GoogleDriveConfiguration "googledriveconfiguration" (secret_arn "SecretArn" String)
    {exclude_mime_types "ExcludeMimeTypes" Vec<String>,
    exclude_shared_drives "ExcludeSharedDrives" Vec<String>,
    exclude_user_accounts "ExcludeUserAccounts" Vec<String>,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    inclusion_patterns "InclusionPatterns" Vec<String>}
  HookConfiguration "hookconfiguration" (lambda_arn "LambdaArn" String, s3_bucket "S3Bucket" String)
    {invocation_condition "InvocationCondition" DocumentAttributeCondition}
  InlineCustomDocumentEnrichmentConfiguration "inlinecustomdocumentenrichmentconfiguration" ()
    {condition "Condition" DocumentAttributeCondition,
    document_content_deletion "DocumentContentDeletion" bool,
    target "Target" DocumentAttributeTarget}
  OneDriveConfiguration "onedriveconfiguration" (one_drive_users "OneDriveUsers" OneDriveUsers,
    secret_arn "SecretArn" String, tenant_domain "TenantDomain" String)
    {disable_local_groups "DisableLocalGroups" bool,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    inclusion_patterns "InclusionPatterns" Vec<String>}
  OneDriveUsers "onedriveusers" () {one_drive_user_list "OneDriveUserList" Vec<String>,
    one_drive_user_s3_path "OneDriveUserS3Path" S3Path}
  ProxyConfiguration "proxyconfiguration" (host "Host" String, port "Port" i64)
    {credentials "Credentials" String}
  S3DataSourceConfiguration "s3datasourceconfiguration" (bucket_name "BucketName" String)
    {access_control_list_configuration "AccessControlListConfiguration" AccessControlListConfiguration,
    documents_metadata_configuration "DocumentsMetadataConfiguration" DocumentsMetadataConfiguration,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    inclusion_patterns "InclusionPatterns" Vec<String>,
    inclusion_prefixes "InclusionPrefixes" Vec<String>}
  S3Path "s3path" (bucket "Bucket" String, key "Key" String) {}
  SalesforceChatterFeedConfiguration "salesforcechatterfeedconfiguration"
    (document_data_field_name "DocumentDataFieldName" String)
    {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    include_filter_types "IncludeFilterTypes" Vec<String>}
  SalesforceConfiguration "salesforceconfiguration" (secret_arn "SecretArn" String,
    server_url "ServerUrl" String)
    {chatter_feed_configuration "ChatterFeedConfiguration" SalesforceChatterFeedConfiguration,
    crawl_attachments "CrawlAttachments" bool,
    exclude_attachment_file_patterns "ExcludeAttachmentFilePatterns" Vec<String>,
    include_attachment_file_patterns "IncludeAttachmentFilePatterns" Vec<String>,
    knowledge_article_configuration "KnowledgeArticleConfiguration" SalesforceKnowledgeArticleConfiguration,
    standard_object_attachment_configuration "StandardObjectAttachmentConfiguration" SalesforceStandardObjectAttachmentConfiguration,
    standard_object_configurations "StandardObjectConfigurations" Vec<SalesforceStandardObjectConfiguration>}
  SalesforceCustomKnowledgeArticleTypeConfiguration "salesforcecustomknowledgearticletypeconfiguration"
    (document_data_field_name "DocumentDataFieldName" String, name "Name" String)
    {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  SalesforceKnowledgeArticleConfiguration "salesforceknowledgearticleconfiguration"
    (included_states "IncludedStates" Vec<String>)
    {custom_knowledge_article_type_configurations "CustomKnowledgeArticleTypeConfigurations" Vec<SalesforceCustomKnowledgeArticleTypeConfiguration>,
    standard_knowledge_article_type_configuration "StandardKnowledgeArticleTypeConfiguration" SalesforceStandardKnowledgeArticleTypeConfiguration}
  SalesforceStandardKnowledgeArticleTypeConfiguration "salesforcestandardknowledgearticletypeconfiguration"
    (document_data_field_name "DocumentDataFieldName" String)
    {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  SalesforceStandardObjectAttachmentConfiguration "salesforcestandardobjectattachmentconfiguration"
    () {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  SalesforceStandardObjectConfiguration "salesforcestandardobjectconfiguration"
    (document_data_field_name "DocumentDataFieldName" String,
    name "Name" String = "ACCOUNT`, `CAMPAIGN`, `CASE`, `CONTACT`, `CONTRACT`, `DOCUMENT`, `GROUP`, `IDEA`, `LEAD`, `OPPORTUNITY`, `PARTNER`, `PRICEBOOK`, `PRODUCT`, `PROFILE`, `SOLUTION`, `TASK`, `USER")
    {document_title_field_name "DocumentTitleFieldName" String,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>}
  ServiceNowConfiguration "servicenowconfiguration" (host_url "HostUrl" String,
    secret_arn "SecretArn" String,
    service_now_build_version "ServiceNowBuildVersion" String = "LONDON`, `OTHERS")
    {authentication_type "AuthenticationType" String = "HTTP_BASIC`, `OAUTH2",
    knowledge_article_configuration "KnowledgeArticleConfiguration" ServiceNowKnowledgeArticleConfiguration,
    service_catalog_configuration "ServiceCatalogConfiguration" ServiceNowServiceCatalogConfiguration}
  ServiceNowKnowledgeArticleConfiguration "servicenowknowledgearticleconfiguration"
    (document_data_field_name "DocumentDataFieldName" String)
    {crawl_attachments "CrawlAttachments" bool,
    document_title_field_name "DocumentTitleFieldName" String,
    exclude_attachment_file_patterns "ExcludeAttachmentFilePatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    filter_query "FilterQuery" String,
    include_attachment_file_patterns "IncludeAttachmentFilePatterns" Vec<String>}
  ServiceNowServiceCatalogConfiguration "servicenowservicecatalogconfiguration"
    (document_data_field_name "DocumentDataFieldName" String)
    {crawl_attachments "CrawlAttachments" bool,
    document_title_field_name "DocumentTitleFieldName" String,
    exclude_attachment_file_patterns "ExcludeAttachmentFilePatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    include_attachment_file_patterns "IncludeAttachmentFilePatterns" Vec<String>}
  SharePointConfiguration "sharepointconfiguration" (secret_arn "SecretArn" String,
    share_point_version "SharePointVersion" String = "SHAREPOINT_ONLINE`, `SHAREPOINT_2013`, `SHAREPOINT_2016",
    urls "Urls" Vec<String>) {crawl_attachments "CrawlAttachments" bool,
    disable_local_groups "DisableLocalGroups" bool,
    document_title_field_name "DocumentTitleFieldName" String,
    exclusion_patterns "ExclusionPatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    inclusion_patterns "InclusionPatterns" Vec<String>,
    ssl_certificate_s3_path "SslCertificateS3Path" S3Path, use_change_log "UseChangeLog" bool,
    vpc_configuration "VpcConfiguration" DataSourceVpcConfiguration}
  SqlConfiguration "sqlconfiguration" ()
    {query_identifiers_enclosing_option "QueryIdentifiersEnclosingOption" String = "DOUBLE_QUOTES`, `NONE"}
  TemplateConfiguration "templateconfiguration" (template "Template" Json) {}
  WebCrawlerAuthenticationConfiguration "webcrawlerauthenticationconfiguration" ()
    {basic_authentication "BasicAuthentication" Vec<WebCrawlerBasicAuthentication>}
  WebCrawlerBasicAuthentication "webcrawlerbasicauthentication" (credentials "Credentials" String,
    host "Host" String, port "Port" i64) {}
  WebCrawlerConfiguration "webcrawlerconfiguration" (urls "Urls" WebCrawlerUrls)
    {authentication_configuration "AuthenticationConfiguration" WebCrawlerAuthenticationConfiguration,
    crawl_depth "CrawlDepth" i64,
    max_content_size_per_page_in_mega_bytes "MaxContentSizePerPageInMegaBytes" f64,
    max_links_per_page "MaxLinksPerPage" i64,
    max_urls_per_minute_crawl_rate "MaxUrlsPerMinuteCrawlRate" i64,
    proxy_configuration "ProxyConfiguration" ProxyConfiguration,
    url_exclusion_patterns "UrlExclusionPatterns" Vec<String>,
    url_inclusion_patterns "UrlInclusionPatterns" Vec<String>}
  WebCrawlerSeedUrlConfiguration "webcrawlerseedurlconfiguration" (seed_urls "SeedUrls" Vec<String>)
    {web_crawler_mode "WebCrawlerMode" String = "HOST_ONLY`, `SUBDOMAINS`, `EVERYTHING"}
  WebCrawlerSiteMapsConfiguration "webcrawlersitemapsconfiguration"
    (site_maps "SiteMaps" Vec<String>) {}
  WebCrawlerUrls "webcrawlerurls" ()
    {seed_url_configuration "SeedUrlConfiguration" WebCrawlerSeedUrlConfiguration,
    site_maps_configuration "SiteMapsConfiguration" WebCrawlerSiteMapsConfiguration}
  WorkDocsConfiguration "workdocsconfiguration" (organization_id "OrganizationId" String)
    {crawl_comments "CrawlComments" bool, exclusion_patterns "ExclusionPatterns" Vec<String>,
    field_mappings "FieldMappings" Vec<DataSourceToIndexFieldMapping>,
    inclusion_patterns "InclusionPatterns" Vec<String>, use_change_log "UseChangeLog" bool}
}

resource! {
  Faq FaqRef "AWS::Kendra::Faq" (cfn "kendra-faq") (index_id "IndexId" String as new,
    name "Name" String as new, role_arn "RoleArn" String as new,
    s3_path "S3Path" faq::S3Path as new) {description "Description" String as new,
    file_format "FileFormat" String = "CSV`, `CSV_WITH_HEADER`, `JSON" as new,
    language_code "LanguageCode" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod faq
  S3Path "s3path" (bucket "Bucket" String as new, key "Key" String as new) {}
}

resource! {
  FeaturedResultsSet FeaturedResultsSetRef "AWS::Kendra::FeaturedResultsSet"
    (cfn "kendra-featuredresultsset") (featured_results_set_name "FeaturedResultsSetName" String,
    index_id "IndexId" String as new) {description "Description" String,
    featured_documents "FeaturedDocuments" Vec<featured_results_set::FeaturedDocument>,
    query_texts "QueryTexts" Vec<String>, status "Status" String = "ACTIVE`, `INACTIVE",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_featured_results_set_id "FeaturedResultsSetId" String}
  mod featured_results_set
  FeaturedDocument "featureddocument" () {id "Id" String}
}

resource! {
  Index IndexRef "AWS::Kendra::Index" (cfn "kendra-index")
    (edition "Edition" String = "DEVELOPER_EDITION`, `ENTERPRISE_EDITION`, `GEN_AI_ENTERPRISE_EDITION" as new,
    name "Name" String, role_arn "RoleArn" String)
    {capacity_units "CapacityUnits" index::CapacityUnitsConfiguration,
    description "Description" String,
    document_metadata_configurations "DocumentMetadataConfigurations" Vec<index::DocumentMetadataConfiguration>,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" index::ServerSideEncryptionConfiguration as new,
    tags "Tags" Vec<cfn::Tag>,
    user_context_policy "UserContextPolicy" String = "ATTRIBUTE_FILTER`, `USER_TOKEN",
    user_token_configurations "UserTokenConfigurations" Vec<index::UserTokenConfiguration>}
    {attr_arn "Arn" String, attr_id "Id" String}
  mod index
  CapacityUnitsConfiguration "capacityunitsconfiguration"
    (query_capacity_units "QueryCapacityUnits" i64,
    storage_capacity_units "StorageCapacityUnits" i64) {}
  DocumentMetadataConfiguration "documentmetadataconfiguration" (name "Name" String,
    r#type "Type" String = "STRING_VALUE`, `STRING_LIST_VALUE`, `LONG_VALUE`, `DATE_VALUE")
    {relevance "Relevance" Relevance, search "Search" Search}
  JsonTokenTypeConfiguration "jsontokentypeconfiguration"
    (group_attribute_field "GroupAttributeField" String,
    user_name_attribute_field "UserNameAttributeField" String) {}
  JwtTokenTypeConfiguration "jwttokentypeconfiguration"
    (key_location "KeyLocation" String = "URL`, `SECRET_MANAGER") {claim_regex "ClaimRegex" String,
    group_attribute_field "GroupAttributeField" String, issuer "Issuer" String,
    secret_manager_arn "SecretManagerArn" String, url "URL" String,
    user_name_attribute_field "UserNameAttributeField" String}
  Relevance "relevance" () {duration "Duration" String, freshness "Freshness" bool,
    importance "Importance" i64, rank_order "RankOrder" String = "ASCENDING`, `DESCENDING",
    value_importance_items "ValueImportanceItems" Vec<ValueImportanceItem>}
  Search "search" () {displayable "Displayable" bool, facetable "Facetable" bool,
    searchable "Searchable" bool, sortable "Sortable" bool}
  ServerSideEncryptionConfiguration "serversideencryptionconfiguration" ()
    {kms_key_id "KmsKeyId" String as new}
  UserTokenConfiguration "usertokenconfiguration" ()
    {json_token_type_configuration "JsonTokenTypeConfiguration" JsonTokenTypeConfiguration,
    jwt_token_type_configuration "JwtTokenTypeConfiguration" JwtTokenTypeConfiguration}
  ValueImportanceItem "valueimportanceitem" () {key "Key" String, value "Value" i64}
}

resource! {
  QuerySuggestionsBlockList QuerySuggestionsBlockListRef "AWS::Kendra::QuerySuggestionsBlockList"
    (cfn "kendra-querysuggestionsblocklist") (index_id "IndexId" String as new, name "Name" String,
    role_arn "RoleArn" String, source_s3_path "SourceS3Path" query_suggestions_block_list::S3Path)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod query_suggestions_block_list
  S3Path "s3path" (bucket "Bucket" String, key "Key" String) {}
}

resource! {
  Thesaurus ThesaurusRef "AWS::Kendra::Thesaurus" (cfn "kendra-thesaurus")
    (index_id "IndexId" String as new, name "Name" String, role_arn "RoleArn" String,
    source_s3_path "SourceS3Path" thesaurus::S3Path) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
  mod thesaurus
  S3Path "s3path" (bucket "Bucket" String, key "Key" String) {}
}
