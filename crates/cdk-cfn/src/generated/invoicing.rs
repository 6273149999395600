// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Invoicing`, with the feature `invoicing`.

use crate::cfn::define::*;

resource! {
  InvoiceUnit InvoiceUnitRef "AWS::Invoicing::InvoiceUnit"
    (invoice_receiver "InvoiceReceiver" String, name "Name" String, rule "Rule" invoice_unit::Rule)
    {description "Description" String, resource_tags "ResourceTags" Vec<invoice_unit::ResourceTag>,
    tax_inheritance_disabled "TaxInheritanceDisabled" bool}
    {attr_invoice_unit_arn "InvoiceUnitArn" String, attr_last_modified "LastModified" f64}
}
shapes! { invoice_unit "AWS::Invoicing::InvoiceUnit"
  ResourceTag (key "Key" String, value "Value" String) {}
  Rule (linked_accounts "LinkedAccounts" Vec<String>) {}
}

resource! {
  ProcurementPortalPreference ProcurementPortalPreferenceRef "AWS::Invoicing::ProcurementPortalPreference"
    (buyer_domain "BuyerDomain" String, buyer_identifier "BuyerIdentifier" String,
    contacts "Contacts" Vec<procurement_portal_preference::Contact>,
    einvoice_delivery_enabled "EinvoiceDeliveryEnabled" bool,
    procurement_portal_name "ProcurementPortalName" String,
    purchase_order_retrieval_enabled "PurchaseOrderRetrievalEnabled" bool,
    supplier_domain "SupplierDomain" String, supplier_identifier "SupplierIdentifier" String)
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
}
shapes! { procurement_portal_preference "AWS::Invoicing::ProcurementPortalPreference"
  Contact () {email "Email" String, name "Name" String}
  EinvoiceDeliveryPreference () {connection_testing_method "ConnectionTestingMethod" String,
    einvoice_delivery_activation_date "EinvoiceDeliveryActivationDate" String,
    einvoice_delivery_attachment_types "EinvoiceDeliveryAttachmentTypes" Vec<String>,
    einvoice_delivery_document_types "EinvoiceDeliveryDocumentTypes" Vec<String>,
    protocol "Protocol" String,
    purchase_order_data_sources "PurchaseOrderDataSources" Vec<PurchaseOrderDataSource>}
  ProcurementPortalPreferenceSelector () {invoice_unit_arns "InvoiceUnitArns" Vec<String>}
  PurchaseOrderDataSource () {einvoice_delivery_document_type "EinvoiceDeliveryDocumentType" String,
    purchase_order_data_source_type "PurchaseOrderDataSourceType" String}
  TestEnvPreference () {buyer_domain "BuyerDomain" String,
    buyer_identifier "BuyerIdentifier" String,
    procurement_portal_instance_endpoint "ProcurementPortalInstanceEndpoint" String,
    procurement_portal_shared_secret "ProcurementPortalSharedSecret" String,
    supplier_domain "SupplierDomain" String, supplier_identifier "SupplierIdentifier" String}
}
