// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AmplifyUIBuilder`, with the feature `amplify`.

use crate::define::*;

resource! {
  Component ComponentRef "AWS::AmplifyUIBuilder::Component" (cfn "amplifyuibuilder-component") ()
    {app_id "AppId" String as new,
    binding_properties "BindingProperties" Dict<component::ComponentBindingPropertiesValue>,
    children "Children" Vec<component::ComponentChild>,
    collection_properties "CollectionProperties" Dict<component::ComponentDataConfiguration>,
    component_type "ComponentType" String, environment_name "EnvironmentName" String as new,
    events "Events" Dict<component::ComponentEvent>, name "Name" String,
    overrides "Overrides" Dict<Dict<String>>,
    properties "Properties" Dict<component::ComponentProperty>,
    schema_version "SchemaVersion" String, source_id "SourceId" String,
    tags "Tags" Dict<String> as new, variants "Variants" Vec<component::ComponentVariant>}
    {attr_created_at "CreatedAt" String, attr_id "Id" String, attr_modified_at "ModifiedAt" String}
  mod component
  ActionParameters "actionparameters" () {anchor "Anchor" ComponentProperty,
    fields "Fields" Dict<ComponentProperty>, global "Global" ComponentProperty,
    id "Id" ComponentProperty, model "Model" String, state "State" MutationActionSetStateParameter,
    target "Target" ComponentProperty, r#type "Type" ComponentProperty, url "Url" ComponentProperty}
  ComponentBindingPropertiesValue "componentbindingpropertiesvalue" ()
    {binding_properties "BindingProperties" ComponentBindingPropertiesValueProperties,
    default_value "DefaultValue" String, r#type "Type" String}
  ComponentBindingPropertiesValueProperties "componentbindingpropertiesvalueproperties" ()
    {bucket "Bucket" String, default_value "DefaultValue" String, field "Field" String,
    key "Key" String, model "Model" String, predicates "Predicates" Vec<Predicate>,
    slot_name "SlotName" String, user_attribute "UserAttribute" String}
  ComponentChild "componentchild" (component_type "ComponentType" String, name "Name" String,
    properties "Properties" Dict<ComponentProperty>) {children "Children" Vec<ComponentChild>,
    events "Events" Dict<ComponentEvent>, source_id "SourceId" String}
  ComponentConditionProperty "componentconditionproperty" () {r#else "Else" ComponentProperty,
    field "Field" String, operand "Operand" String, operand_type "OperandType" String,
    operator "Operator" String, property "Property" String, then "Then" ComponentProperty}
  ComponentDataConfiguration "componentdataconfiguration" (model "Model" String)
    {identifiers "Identifiers" Vec<String>, predicate "Predicate" Predicate,
    sort "Sort" Vec<SortProperty>}
  ComponentEvent "componentevent" () {action "Action" String, binding_event "BindingEvent" String,
    parameters "Parameters" ActionParameters}
  ComponentProperty "componentproperty" ()
    {binding_properties "BindingProperties" ComponentPropertyBindingProperties,
    bindings "Bindings" Dict<FormBindingElement>,
    collection_binding_properties "CollectionBindingProperties" ComponentPropertyBindingProperties,
    component_name "ComponentName" String, concat "Concat" Vec<ComponentProperty>,
    condition "Condition" ComponentConditionProperty, configured "Configured" bool,
    default_value "DefaultValue" String, event "Event" String,
    imported_value "ImportedValue" String, model "Model" String, property "Property" String,
    r#type "Type" String, user_attribute "UserAttribute" String, value "Value" String}
  ComponentPropertyBindingProperties "componentpropertybindingproperties"
    (property "Property" String) {field "Field" String}
  ComponentVariant "componentvariant" () {overrides "Overrides" Dict<Dict<String>>,
    variant_values "VariantValues" Dict<String>}
  FormBindingElement "formbindingelement" (element "Element" String, property "Property" String) {}
  MutationActionSetStateParameter "mutationactionsetstateparameter"
    (component_name "ComponentName" String, property "Property" String, set "Set" ComponentProperty)
    {}
  Predicate "predicate" () {and "And" Vec<Predicate>, field "Field" String,
    operand "Operand" String, operand_type "OperandType" String, operator "Operator" String,
    or "Or" Vec<Predicate>}
  SortProperty "sortproperty" (direction "Direction" String = "ASC`, `DESC", field "Field" String)
    {}
}

resource! {
  Form FormRef "AWS::AmplifyUIBuilder::Form" (cfn "amplifyuibuilder-form") ()
    {app_id "AppId" String as new, cta "Cta" form::FormCTA,
    data_type "DataType" form::FormDataTypeConfig, environment_name "EnvironmentName" String as new,
    fields "Fields" Dict<form::FieldConfig>,
    form_action_type "FormActionType" String = "create`, `update",
    label_decorator "LabelDecorator" String = "required`, `optional`, `none", name "Name" String,
    schema_version "SchemaVersion" String,
    sectional_elements "SectionalElements" Dict<form::SectionalElement>,
    style "Style" form::FormStyle, tags "Tags" Dict<String> as new} {attr_id "Id" String}
  mod form
  FieldConfig "fieldconfig" () {excluded "Excluded" bool, input_type "InputType" FieldInputConfig,
    label "Label" String, position "Position" FieldPosition,
    validations "Validations" Vec<FieldValidationConfiguration>}
  FieldInputConfig "fieldinputconfig" (r#type "Type" String) {default_checked "DefaultChecked" bool,
    default_country_code "DefaultCountryCode" String, default_value "DefaultValue" String,
    descriptive_text "DescriptiveText" String,
    file_uploader_config "FileUploaderConfig" FileUploaderFieldConfig, is_array "IsArray" bool,
    max_value "MaxValue" f64, min_value "MinValue" f64, name "Name" String,
    placeholder "Placeholder" String, read_only "ReadOnly" bool, required "Required" bool,
    step "Step" f64, value "Value" String, value_mappings "ValueMappings" ValueMappings}
  FieldPosition "fieldposition" () {below "Below" String, fixed "Fixed" String = "first",
    right_of "RightOf" String}
  FieldValidationConfiguration "fieldvalidationconfiguration" (r#type "Type" String)
    {num_values "NumValues" Vec<f64>, str_values "StrValues" Vec<String>,
    validation_message "ValidationMessage" String}
  FileUploaderFieldConfig "fileuploaderfieldconfig"
    (accepted_file_types "AcceptedFileTypes" Vec<String>,
    access_level "AccessLevel" String = "public`, `protected`, `private")
    {is_resumable "IsResumable" bool, max_file_count "MaxFileCount" f64, max_size "MaxSize" f64,
    show_thumbnails "ShowThumbnails" bool}
  FormButton "formbutton" () {children "Children" String, excluded "Excluded" bool,
    position "Position" FieldPosition}
  FormCTA "formcta" () {cancel "Cancel" FormButton, clear "Clear" FormButton,
    position "Position" String = "top`, `bottom`, `top_and_bottom", submit "Submit" FormButton}
  FormDataTypeConfig "formdatatypeconfig"
    (data_source_type "DataSourceType" String = "DataStore`, `Custom",
    data_type_name "DataTypeName" String) {}
  FormInputBindingPropertiesValue "forminputbindingpropertiesvalue" ()
    {binding_properties "BindingProperties" FormInputBindingPropertiesValueProperties,
    r#type "Type" String}
  FormInputBindingPropertiesValueProperties "forminputbindingpropertiesvalueproperties" ()
    {model "Model" String}
  FormInputValueProperty "forminputvalueproperty" ()
    {binding_properties "BindingProperties" FormInputValuePropertyBindingProperties,
    concat "Concat" Vec<FormInputValueProperty>, value "Value" String}
  FormInputValuePropertyBindingProperties "forminputvaluepropertybindingproperties"
    (property "Property" String) {field "Field" String}
  FormStyle "formstyle" () {horizontal_gap "HorizontalGap" FormStyleConfig,
    outer_padding "OuterPadding" FormStyleConfig, vertical_gap "VerticalGap" FormStyleConfig}
  FormStyleConfig "formstyleconfig" () {token_reference "TokenReference" String,
    value "Value" String}
  SectionalElement "sectionalelement" (r#type "Type" String) {excluded "Excluded" bool,
    level "Level" f64, orientation "Orientation" String, position "Position" FieldPosition,
    text "Text" String}
  ValueMapping "valuemapping" (value "Value" FormInputValueProperty)
    {display_value "DisplayValue" FormInputValueProperty}
  ValueMappings "valuemappings" (values "Values" Vec<ValueMapping>)
    {binding_properties "BindingProperties" Dict<FormInputBindingPropertiesValue>}
}

resource! {
  Theme ThemeRef "AWS::AmplifyUIBuilder::Theme" (cfn "amplifyuibuilder-theme") ()
    {app_id "AppId" String as new, environment_name "EnvironmentName" String as new,
    name "Name" String, overrides "Overrides" Vec<theme::ThemeValues>,
    tags "Tags" Dict<String> as new, values "Values" Vec<theme::ThemeValues>}
    {attr_created_at "CreatedAt" String, attr_id "Id" String, attr_modified_at "ModifiedAt" String}
  mod theme
  ThemeValue "themevalue" () {children "Children" Vec<ThemeValues>, value "Value" String}
  ThemeValues "themevalues" () {key "Key" String, value "Value" ThemeValue}
}
