// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Invoicing`, with the feature `invoicing`.

use crate::define::*;

resource! {
  InvoiceUnit InvoiceUnitRef "AWS::Invoicing::InvoiceUnit" (cfn "invoicing-invoiceunit")
    (invoice_receiver "InvoiceReceiver" String as new, name "Name" String as new,
    rule "Rule" invoice_unit::Rule) {description "Description" String,
    resource_tags "ResourceTags" Vec<invoice_unit::ResourceTag>,
    tax_inheritance_disabled "TaxInheritanceDisabled" bool}
    {attr_invoice_unit_arn "InvoiceUnitArn" String, attr_last_modified "LastModified" f64}
  mod invoice_unit
  ResourceTag "resourcetag" (key "Key" String, value "Value" String) {}
  Rule "rule" (linked_accounts "LinkedAccounts" Vec<String>) {}
}

resource! {
  ProcurementPortalPreference ProcurementPortalPreferenceRef "AWS::Invoicing::ProcurementPortalPreference"
    (cfn "invoicing-procurementportalpreference")
    (buyer_domain "BuyerDomain" String = "NetworkID" as new,
    buyer_identifier "BuyerIdentifier" String as new,
    contacts "Contacts" Vec<procurement_portal_preference::Contact>,
    einvoice_delivery_enabled "EinvoiceDeliveryEnabled" bool,
    procurement_portal_name "ProcurementPortalName" String = "SAP_BUSINESS_NETWORK`, `COUPA" as new,
    purchase_order_retrieval_enabled "PurchaseOrderRetrievalEnabled" bool,
    supplier_domain "SupplierDomain" String = "NetworkID" as new,
    supplier_identifier "SupplierIdentifier" String as new)
    {einvoice_delivery_preference "EinvoiceDeliveryPreference" procurement_portal_preference::EinvoiceDeliveryPreference,
    procurement_portal_instance_endpoint "ProcurementPortalInstanceEndpoint" String,
    procurement_portal_shared_secret "ProcurementPortalSharedSecret" String,
    selector "Selector" procurement_portal_preference::ProcurementPortalPreferenceSelector,
    tags "Tags" Vec<cfn::Tag>,
    test_env_preference "TestEnvPreference" procurement_portal_preference::TestEnvPreference}
    {attr_aws_account_id "AwsAccountId" String, attr_create_date "CreateDate" String,
    attr_einvoice_delivery_preference_status "EinvoiceDeliveryPreferenceStatus" String,
    attr_last_update_date "LastUpdateDate" String,
    attr_procurement_portal_preference_arn "ProcurementPortalPreferenceArn" String,
    attr_purchase_order_retrieval_endpoint "PurchaseOrderRetrievalEndpoint" String,
    attr_purchase_order_retrieval_preference_status "PurchaseOrderRetrievalPreferenceStatus" String,
    attr_version "Version" i64}
  mod procurement_portal_preference
  Contact "contact" () {email "Email" String, name "Name" String}
  EinvoiceDeliveryPreference "einvoicedeliverypreference" ()
    {connection_testing_method "ConnectionTestingMethod" String = "PROD_ENV_DOLLAR_TEST`, `TEST_ENV_REPLAY_TEST",
    einvoice_delivery_activation_date "EinvoiceDeliveryActivationDate" String,
    einvoice_delivery_attachment_types "EinvoiceDeliveryAttachmentTypes" Vec<String> = "INVOICE_PDF`, `RFP_PDF",
    einvoice_delivery_document_types "EinvoiceDeliveryDocumentTypes" Vec<String> = "AWS_CLOUD_INVOICE`, `AWS_CLOUD_CREDIT_MEMO`, `AWS_MARKETPLACE_INVOICE`, `AWS_MARKETPLACE_CREDIT_MEMO`, `AWS_REQUEST_FOR_PAYMENT",
    protocol "Protocol" String = "CXML",
    purchase_order_data_sources "PurchaseOrderDataSources" Vec<PurchaseOrderDataSource>}
  ProcurementPortalPreferenceSelector "procurementportalpreferenceselector" ()
    {invoice_unit_arns "InvoiceUnitArns" Vec<String>}
  PurchaseOrderDataSource "purchaseorderdatasource" ()
    {einvoice_delivery_document_type "EinvoiceDeliveryDocumentType" String = "AWS_CLOUD_INVOICE`, `AWS_CLOUD_CREDIT_MEMO`, `AWS_MARKETPLACE_INVOICE`, `AWS_MARKETPLACE_CREDIT_MEMO`, `AWS_REQUEST_FOR_PAYMENT",
    purchase_order_data_source_type "PurchaseOrderDataSourceType" String = "ASSOCIATED_PURCHASE_ORDER_REQUIRED`, `PURCHASE_ORDER_NOT_REQUIRED"}
  TestEnvPreference "testenvpreference" () {buyer_domain "BuyerDomain" String = "NetworkID",
    buyer_identifier "BuyerIdentifier" String,
    procurement_portal_instance_endpoint "ProcurementPortalInstanceEndpoint" String,
    procurement_portal_shared_secret "ProcurementPortalSharedSecret" String,
    supplier_domain "SupplierDomain" String = "NetworkID",
    supplier_identifier "SupplierIdentifier" String}
}
