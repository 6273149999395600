// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AmplifyUIBuilder`, with the feature `amplify`.

use crate::cfn::define::*;

resource! {
  Component ComponentRef "AWS::AmplifyUIBuilder::Component" () {app_id "AppId" String,
    binding_properties "BindingProperties" Dict<component::ComponentBindingPropertiesValue>,
    children "Children" Vec<component::ComponentChild>,
    collection_properties "CollectionProperties" Dict<component::ComponentDataConfiguration>,
    component_type "ComponentType" String, environment_name "EnvironmentName" String,
    events "Events" Dict<component::ComponentEvent>, name "Name" String,
    overrides "Overrides" Dict<Dict<String>>,
    properties "Properties" Dict<component::ComponentProperty>,
    schema_version "SchemaVersion" String, source_id "SourceId" String, tags "Tags" Dict<String>,
    variants "Variants" Vec<component::ComponentVariant>} {attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_modified_at "ModifiedAt" String}
}
shapes! { component "AWS::AmplifyUIBuilder::Component"
  ActionParameters () {anchor "Anchor" ComponentProperty, fields "Fields" Dict<ComponentProperty>,
    global "Global" ComponentProperty, id "Id" ComponentProperty, model "Model" String,
    state "State" MutationActionSetStateParameter, target "Target" ComponentProperty,
    r#type "Type" ComponentProperty, url "Url" ComponentProperty}
  ComponentBindingPropertiesValue ()
    {binding_properties "BindingProperties" ComponentBindingPropertiesValueProperties,
    default_value "DefaultValue" String, r#type "Type" String}
  ComponentBindingPropertiesValueProperties () {bucket "Bucket" String,
    default_value "DefaultValue" String, field "Field" String, key "Key" String,
    model "Model" String, predicates "Predicates" Vec<Predicate>, slot_name "SlotName" String,
    user_attribute "UserAttribute" String}
  ComponentChild (component_type "ComponentType" String, name "Name" String,
    properties "Properties" Dict<ComponentProperty>) {children "Children" Vec<ComponentChild>,
    events "Events" Dict<ComponentEvent>, source_id "SourceId" String}
  ComponentConditionProperty () {r#else "Else" ComponentProperty, field "Field" String,
    operand "Operand" String, operand_type "OperandType" String, operator "Operator" String,
    property "Property" String, then "Then" ComponentProperty}
  ComponentDataConfiguration (model "Model" String) {identifiers "Identifiers" Vec<String>,
    predicate "Predicate" Predicate, sort "Sort" Vec<SortProperty>}
  ComponentEvent () {action "Action" String, binding_event "BindingEvent" String,
    parameters "Parameters" ActionParameters}
  ComponentProperty () {binding_properties "BindingProperties" ComponentPropertyBindingProperties,
    bindings "Bindings" Dict<FormBindingElement>,
    collection_binding_properties "CollectionBindingProperties" ComponentPropertyBindingProperties,
    component_name "ComponentName" String, concat "Concat" Vec<ComponentProperty>,
    condition "Condition" ComponentConditionProperty, configured "Configured" bool,
    default_value "DefaultValue" String, event "Event" String,
    imported_value "ImportedValue" String, model "Model" String, property "Property" String,
    r#type "Type" String, user_attribute "UserAttribute" String, value "Value" String}
  ComponentPropertyBindingProperties (property "Property" String) {field "Field" String}
  ComponentVariant () {overrides "Overrides" Dict<Dict<String>>,
    variant_values "VariantValues" Dict<String>}
  FormBindingElement (element "Element" String, property "Property" String) {}
  MutationActionSetStateParameter (component_name "ComponentName" String,
    property "Property" String, set "Set" ComponentProperty) {}
  Predicate () {and "And" Vec<Predicate>, field "Field" String, operand "Operand" String,
    operand_type "OperandType" String, operator "Operator" String, or "Or" Vec<Predicate>}
  SortProperty (direction "Direction" String, field "Field" String) {}
}

resource! {
  Form FormRef "AWS::AmplifyUIBuilder::Form" () {app_id "AppId" String, cta "Cta" form::FormCTA,
    data_type "DataType" form::FormDataTypeConfig, environment_name "EnvironmentName" String,
    fields "Fields" Dict<form::FieldConfig>, form_action_type "FormActionType" String,
    label_decorator "LabelDecorator" String, name "Name" String,
    schema_version "SchemaVersion" String,
    sectional_elements "SectionalElements" Dict<form::SectionalElement>,
    style "Style" form::FormStyle, tags "Tags" Dict<String>} {attr_id "Id" String}
}
shapes! { form "AWS::AmplifyUIBuilder::Form"
  FieldConfig () {excluded "Excluded" bool, input_type "InputType" FieldInputConfig,
    label "Label" String, position "Position" FieldPosition,
    validations "Validations" Vec<FieldValidationConfiguration>}
  FieldInputConfig (r#type "Type" String) {default_checked "DefaultChecked" bool,
    default_country_code "DefaultCountryCode" String, default_value "DefaultValue" String,
    descriptive_text "DescriptiveText" String,
    file_uploader_config "FileUploaderConfig" FileUploaderFieldConfig, is_array "IsArray" bool,
    max_value "MaxValue" f64, min_value "MinValue" f64, name "Name" String,
    placeholder "Placeholder" String, read_only "ReadOnly" bool, required "Required" bool,
    step "Step" f64, value "Value" String, value_mappings "ValueMappings" ValueMappings}
  FieldPosition () {below "Below" String, fixed "Fixed" String, right_of "RightOf" String}
  FieldValidationConfiguration (r#type "Type" String) {num_values "NumValues" Vec<f64>,
    str_values "StrValues" Vec<String>, validation_message "ValidationMessage" String}
  FileUploaderFieldConfig (accepted_file_types "AcceptedFileTypes" Vec<String>,
    access_level "AccessLevel" String) {is_resumable "IsResumable" bool,
    max_file_count "MaxFileCount" f64, max_size "MaxSize" f64,
    show_thumbnails "ShowThumbnails" bool}
  FormButton () {children "Children" String, excluded "Excluded" bool,
    position "Position" FieldPosition}
  FormCTA () {cancel "Cancel" FormButton, clear "Clear" FormButton, position "Position" String,
    submit "Submit" FormButton}
  FormDataTypeConfig (data_source_type "DataSourceType" String,
    data_type_name "DataTypeName" String) {}
  FormInputBindingPropertiesValue ()
    {binding_properties "BindingProperties" FormInputBindingPropertiesValueProperties,
    r#type "Type" String}
  FormInputBindingPropertiesValueProperties () {model "Model" String}
  FormInputValueProperty ()
    {binding_properties "BindingProperties" FormInputValuePropertyBindingProperties,
    concat "Concat" Vec<FormInputValueProperty>, value "Value" String}
  FormInputValuePropertyBindingProperties (property "Property" String) {field "Field" String}
  FormStyle () {horizontal_gap "HorizontalGap" FormStyleConfig,
    outer_padding "OuterPadding" FormStyleConfig, vertical_gap "VerticalGap" FormStyleConfig}
  FormStyleConfig () {token_reference "TokenReference" String, value "Value" String}
  SectionalElement (r#type "Type" String) {excluded "Excluded" bool, level "Level" f64,
    orientation "Orientation" String, position "Position" FieldPosition, text "Text" String}
  ValueMapping (value "Value" FormInputValueProperty)
    {display_value "DisplayValue" FormInputValueProperty}
  ValueMappings (values "Values" Vec<ValueMapping>)
    {binding_properties "BindingProperties" Dict<FormInputBindingPropertiesValue>}
}

resource! {
  Theme ThemeRef "AWS::AmplifyUIBuilder::Theme" () {app_id "AppId" String,
    environment_name "EnvironmentName" String, name "Name" String,
    overrides "Overrides" Vec<theme::ThemeValues>, tags "Tags" Dict<String>,
    values "Values" Vec<theme::ThemeValues>} {attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_modified_at "ModifiedAt" String}
}
shapes! { theme "AWS::AmplifyUIBuilder::Theme"
  ThemeValue () {children "Children" Vec<ThemeValues>, value "Value" String}
  ThemeValues () {key "Key" String, value "Value" ThemeValue}
}
