// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::QuickSight`, with the feature `quicksight`.

use crate::define::*;

resource! {
  ActionConnector ActionConnectorRef "AWS::QuickSight::ActionConnector"
    (cfn "quicksight-actionconnector") (action_connector_id "ActionConnectorId" String as new,
    authentication_config "AuthenticationConfig" action_connector::AuthConfig,
    aws_account_id "AwsAccountId" String as new, name "Name" String,
    r#type "Type" String = "GENERIC_HTTP`, `SERVICENOW_NOW_PLATFORM`, `SALESFORCE_CRM`, `MICROSOFT_OUTLOOK`, `PAGERDUTY_ADVANCE`, `JIRA_CLOUD`, `ATLASSIAN_CONFLUENCE`, `AMAZON_S3`, `AMAZON_BEDROCK_AGENT_RUNTIME`, `AMAZON_BEDROCK_RUNTIME`, `AMAZON_BEDROCK_DATA_AUTOMATION_RUNTIME`, `AMAZON_TEXTRACT`, `AMAZON_COMPREHEND`, `AMAZON_COMPREHEND_MEDICAL`, `MICROSOFT_ONEDRIVE`, `MICROSOFT_SHAREPOINT`, `MICROSOFT_TEAMS`, `SAP_BUSINESSPARTNER`, `SAP_PRODUCTMASTERDATA`, `SAP_PHYSICALINVENTORY`, `SAP_BILLOFMATERIALS`, `SAP_MATERIALSTOCK`, `ZENDESK_SUITE`, `SMARTSHEET`, `SLACK`, `ASANA`, `BAMBOO_HR" as new)
    {description "Description" String,
    permissions "Permissions" Vec<action_connector::ResourcePermission>, tags "Tags" Vec<cfn::Tag>,
    vpc_connection_arn "VpcConnectionArn" String} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_enabled_actions "EnabledActions" Vec<String>,
    attr_last_updated_time "LastUpdatedTime" String, attr_status "Status" String}
  mod action_connector
  APIKeyConnectionMetadata "apikeyconnectionmetadata" (api_key "ApiKey" String,
    base_endpoint "BaseEndpoint" String) {email "Email" String}
  AuthConfig "authconfig" (authentication_metadata "AuthenticationMetadata" AuthenticationMetadata,
    authentication_type "AuthenticationType" String = "BASIC`, `API_KEY`, `OAUTH2_CLIENT_CREDENTIALS`, `NONE`, `IAM`, `OAUTH2_AUTHORIZATION_CODE")
    {}
  AuthenticationMetadata "authenticationmetadata" ()
    {api_key_connection_metadata "ApiKeyConnectionMetadata" APIKeyConnectionMetadata,
    authorization_code_grant_metadata "AuthorizationCodeGrantMetadata" AuthorizationCodeGrantMetadata,
    basic_auth_connection_metadata "BasicAuthConnectionMetadata" BasicAuthConnectionMetadata,
    client_credentials_grant_metadata "ClientCredentialsGrantMetadata" ClientCredentialsGrantMetadata,
    iam_connection_metadata "IamConnectionMetadata" IAMConnectionMetadata,
    none_connection_metadata "NoneConnectionMetadata" NoneConnectionMetadata}
  AuthorizationCodeGrantCredentialsDetails "authorizationcodegrantcredentialsdetails"
    (authorization_code_grant_details "AuthorizationCodeGrantDetails" AuthorizationCodeGrantDetails)
    {}
  AuthorizationCodeGrantDetails "authorizationcodegrantdetails"
    (authorization_endpoint "AuthorizationEndpoint" String, client_id "ClientId" String,
    client_secret "ClientSecret" String, token_endpoint "TokenEndpoint" String) {}
  AuthorizationCodeGrantMetadata "authorizationcodegrantmetadata"
    (base_endpoint "BaseEndpoint" String, redirect_url "RedirectUrl" String)
    {authorization_code_grant_credentials_details "AuthorizationCodeGrantCredentialsDetails" AuthorizationCodeGrantCredentialsDetails,
    authorization_code_grant_credentials_source "AuthorizationCodeGrantCredentialsSource" String = "PLAIN_CREDENTIALS"}
  BasicAuthConnectionMetadata "basicauthconnectionmetadata" (base_endpoint "BaseEndpoint" String,
    password "Password" String, username "Username" String) {}
  ClientCredentialsDetails "clientcredentialsdetails"
    (client_credentials_grant_details "ClientCredentialsGrantDetails" ClientCredentialsGrantDetails)
    {}
  ClientCredentialsGrantDetails "clientcredentialsgrantdetails" (client_id "ClientId" String,
    client_secret "ClientSecret" String, token_endpoint "TokenEndpoint" String) {}
  ClientCredentialsGrantMetadata "clientcredentialsgrantmetadata"
    (base_endpoint "BaseEndpoint" String)
    {client_credentials_details "ClientCredentialsDetails" ClientCredentialsDetails,
    client_credentials_source "ClientCredentialsSource" String = "PLAIN_CREDENTIALS"}
  IAMConnectionMetadata "iamconnectionmetadata" (role_arn "RoleArn" String) {}
  NoneConnectionMetadata "noneconnectionmetadata" (base_endpoint "BaseEndpoint" String) {}
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {}
}

resource! {
  Agent AgentRef "AWS::QuickSight::Agent" (cfn "quicksight-agent")
    (agent_id "AgentId" String as new, aws_account_id "AwsAccountId" String as new,
    name "Name" String) {action_connectors "ActionConnectors" Vec<String>,
    agent_lifecycle "AgentLifecycle" String = "PREVIEW`, `PUBLISHED" as new,
    custom_prompt_input "CustomPromptInput" agent::CustomPromptInput,
    description "Description" String, icon_id "IconId" String, spaces "Spaces" Vec<String>,
    starter_prompts "StarterPrompts" Vec<String>, tags "Tags" Vec<agent::AgentTag>,
    welcome_message "WelcomeMessage" String} {attr_agent_status "AgentStatus" String,
    attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_creator "Creator" String,
    attr_custom_prompt_interface "CustomPromptInterface" Json,
    attr_error_message "ErrorMessage" String, attr_updated_at "UpdatedAt" String}
  mod agent
  AgentTag "agenttag" (key "Key" String, value "Value" String) {}
  CustomPromptInput "custompromptinput" () {existing_prompt "ExistingPrompt" CustomPromptProfile,
    new_prompt "NewPrompt" CustomPromptInputParameters}
  CustomPromptInputParameters "custompromptinputparameters" ()
    {custom_instructions "CustomInstructions" String, identity "Identity" String,
    output_style "OutputStyle" String, response_length "ResponseLength" String, tone "Tone" String}
  CustomPromptProfile "custompromptprofile" (model_profile_id "ModelProfileId" String,
    qbs_aws_account_id "QbsAwsAccountId" String, subscription_id "SubscriptionId" String) {}
}

resource! {
  Analysis AnalysisRef "AWS::QuickSight::Analysis" (cfn "quicksight-analysis")
    (analysis_id "AnalysisId" String as new, aws_account_id "AwsAccountId" String as new,
    name "Name" String) {definition "Definition" analysis::AnalysisDefinition,
    errors "Errors" Vec<analysis::AnalysisError>, folder_arns "FolderArns" Vec<String>,
    parameters "Parameters" analysis::Parameters,
    permissions "Permissions" Vec<analysis::ResourcePermission>,
    sheets "Sheets" Vec<analysis::Sheet>,
    source_entity "SourceEntity" analysis::AnalysisSourceEntity,
    status "Status" String = "CREATION_IN_PROGRESS`, `CREATION_SUCCESSFUL`, `CREATION_FAILED`, `UPDATE_IN_PROGRESS`, `UPDATE_SUCCESSFUL`, `UPDATE_FAILED`, `PENDING_UPDATE`, `DELETED",
    tags "Tags" Vec<cfn::Tag>, theme_arn "ThemeArn" String,
    validation_strategy "ValidationStrategy" analysis::ValidationStrategy} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_data_set_arns "DataSetArns" Vec<String>,
    attr_errors "Errors" Json, attr_last_updated_time "LastUpdatedTime" String,
    attr_sheets "Sheets" Json}
  mod analysis
  AggregationFunction "aggregationfunction" ()
    {attribute_aggregation_function "AttributeAggregationFunction" AttributeAggregationFunction,
    categorical_aggregation_function "CategoricalAggregationFunction" String = "COUNT`, `DISTINCT_COUNT",
    date_aggregation_function "DateAggregationFunction" String = "COUNT`, `DISTINCT_COUNT`, `MIN`, `MAX",
    numerical_aggregation_function "NumericalAggregationFunction" NumericalAggregationFunction}
  AggregationSortConfiguration "aggregationsortconfiguration" (column "Column" ColumnIdentifier,
    sort_direction "SortDirection" String = "ASC`, `DESC")
    {aggregation_function "AggregationFunction" AggregationFunction}
  AnalysisDefaults "analysisdefaults"
    (default_new_sheet_configuration "DefaultNewSheetConfiguration" DefaultNewSheetConfiguration) {}
  AnalysisDefinition "analysisdefinition"
    (data_set_identifier_declarations "DataSetIdentifierDeclarations" Vec<DataSetIdentifierDeclaration>)
    {analysis_defaults "AnalysisDefaults" AnalysisDefaults,
    calculated_fields "CalculatedFields" Vec<CalculatedField>,
    column_configurations "ColumnConfigurations" Vec<ColumnConfiguration>,
    filter_groups "FilterGroups" Vec<FilterGroup>, options "Options" AssetOptions,
    parameter_declarations "ParameterDeclarations" Vec<ParameterDeclaration>,
    query_execution_options "QueryExecutionOptions" QueryExecutionOptions,
    sheets "Sheets" Vec<SheetDefinition>, static_files "StaticFiles" Vec<StaticFile>,
    topic_identifier_declarations "TopicIdentifierDeclarations" Vec<TopicIdentifierDeclaration>}
  AnalysisError "analysiserror" () {message "Message" String,
    r#type "Type" String = "ACCESS_DENIED`, `SOURCE_NOT_FOUND`, `DATA_SET_NOT_FOUND`, `INTERNAL_FAILURE`, `PARAMETER_VALUE_INCOMPATIBLE`, `PARAMETER_TYPE_INVALID`, `PARAMETER_NOT_FOUND`, `COLUMN_TYPE_MISMATCH`, `COLUMN_GEOGRAPHIC_ROLE_MISMATCH`, `COLUMN_REPLACEMENT_MISSING",
    violated_entities "ViolatedEntities" Vec<Entity>}
  AnalysisSourceEntity "analysissourceentity" ()
    {source_template "SourceTemplate" AnalysisSourceTemplate}
  AnalysisSourceTemplate "analysissourcetemplate" (arn "Arn" String,
    data_set_references "DataSetReferences" Vec<DataSetReference>)
    {topic_references "TopicReferences" Vec<TopicReference>}
  AnchorDateConfiguration "anchordateconfiguration" () {anchor_option "AnchorOption" String = "NOW",
    parameter_name "ParameterName" String}
  ArcAxisConfiguration "arcaxisconfiguration" () {range "Range" ArcAxisDisplayRange,
    reserve_range "ReserveRange" f64}
  ArcAxisDisplayRange "arcaxisdisplayrange" () {max "Max" f64, min "Min" f64}
  ArcConfiguration "arcconfiguration" () {arc_angle "ArcAngle" f64,
    arc_thickness "ArcThickness" String = "SMALL`, `MEDIUM`, `LARGE"}
  ArcOptions "arcoptions" ()
    {arc_thickness "ArcThickness" String = "SMALL`, `MEDIUM`, `LARGE`, `WHOLE"}
  AssetOptions "assetoptions" ()
    {custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    timezone "Timezone" String, visual_messages "VisualMessages" VisualMessages,
    week_start "WeekStart" String = "SUNDAY`, `MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY"}
  AttributeAggregationFunction "attributeaggregationfunction" ()
    {simple_attribute_aggregation "SimpleAttributeAggregation" String = "UNIQUE_VALUE",
    value_for_multiple_values "ValueForMultipleValues" String}
  AxisDataOptions "axisdataoptions" () {date_axis_options "DateAxisOptions" DateAxisOptions,
    numeric_axis_options "NumericAxisOptions" NumericAxisOptions}
  AxisDisplayMinMaxRange "axisdisplayminmaxrange" () {maximum "Maximum" f64, minimum "Minimum" f64}
  AxisDisplayOptions "axisdisplayoptions" ()
    {axis_line_visibility "AxisLineVisibility" String = "HIDDEN`, `VISIBLE",
    axis_offset "AxisOffset" String, data_options "DataOptions" AxisDataOptions,
    grid_line_visibility "GridLineVisibility" String = "HIDDEN`, `VISIBLE",
    scrollbar_options "ScrollbarOptions" ScrollBarOptions,
    tick_label_options "TickLabelOptions" AxisTickLabelOptions}
  AxisDisplayRange "axisdisplayrange" () {data_driven "DataDriven" Json,
    min_max "MinMax" AxisDisplayMinMaxRange}
  AxisLabelOptions "axislabeloptions" () {apply_to "ApplyTo" AxisLabelReferenceOptions,
    custom_label "CustomLabel" String, font_configuration "FontConfiguration" FontConfiguration}
  AxisLabelReferenceOptions "axislabelreferenceoptions" (column "Column" ColumnIdentifier,
    field_id "FieldId" String) {}
  AxisLinearScale "axislinearscale" () {step_count "StepCount" f64, step_size "StepSize" f64}
  AxisLogarithmicScale "axislogarithmicscale" () {base "Base" f64}
  AxisScale "axisscale" () {linear "Linear" AxisLinearScale,
    logarithmic "Logarithmic" AxisLogarithmicScale}
  AxisTickLabelOptions "axisticklabeloptions" () {label_options "LabelOptions" LabelOptions,
    rotation_angle "RotationAngle" f64}
  BarChartAggregatedFieldWells "barchartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, colors "Colors" Vec<DimensionField>,
    small_multiples "SmallMultiples" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  BarChartConfiguration "barchartconfiguration" ()
    {bars_arrangement "BarsArrangement" String = "CLUSTERED`, `STACKED`, `STACKED_PERCENT",
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions,
    default_series_settings "DefaultSeriesSettings" BarChartDefaultSeriesSettings,
    field_wells "FieldWells" BarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    orientation "Orientation" String = "HORIZONTAL`, `VERTICAL",
    reference_lines "ReferenceLines" Vec<ReferenceLine>, series "Series" Vec<Json>,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" BarChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_axis "ValueAxis" AxisDisplayOptions,
    value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  BarChartDefaultSeriesSettings "barchartdefaultseriessettings" ()
    {border_settings "BorderSettings" BorderSettings, decal_settings "DecalSettings" DecalSettings}
  BarChartFieldWells "barchartfieldwells" ()
    {bar_chart_aggregated_field_wells "BarChartAggregatedFieldWells" BarChartAggregatedFieldWells}
  BarChartSortConfiguration "barchartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  BarChartVisual "barchartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  BinCountOptions "bincountoptions" () {value "Value" f64}
  BinWidthOptions "binwidthoptions" () {bin_count_limit "BinCountLimit" f64, value "Value" f64}
  BodySectionConfiguration "bodysectionconfiguration" (content "Content" BodySectionContent,
    section_id "SectionId" String)
    {page_break_configuration "PageBreakConfiguration" SectionPageBreakConfiguration,
    repeat_configuration "RepeatConfiguration" BodySectionRepeatConfiguration,
    style "Style" SectionStyle}
  BodySectionContent "bodysectioncontent" () {layout "Layout" SectionLayoutConfiguration}
  BodySectionDynamicCategoryDimensionConfiguration "bodysectiondynamiccategorydimensionconfiguration"
    (column "Column" ColumnIdentifier) {limit "Limit" f64,
    sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionDynamicNumericDimensionConfiguration "bodysectiondynamicnumericdimensionconfiguration"
    (column "Column" ColumnIdentifier) {limit "Limit" f64,
    sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionRepeatConfiguration "bodysectionrepeatconfiguration" ()
    {dimension_configurations "DimensionConfigurations" Vec<BodySectionRepeatDimensionConfiguration>,
    non_repeating_visuals "NonRepeatingVisuals" Vec<String>,
    page_break_configuration "PageBreakConfiguration" BodySectionRepeatPageBreakConfiguration}
  BodySectionRepeatDimensionConfiguration "bodysectionrepeatdimensionconfiguration" ()
    {dynamic_category_dimension_configuration "DynamicCategoryDimensionConfiguration" BodySectionDynamicCategoryDimensionConfiguration,
    dynamic_numeric_dimension_configuration "DynamicNumericDimensionConfiguration" BodySectionDynamicNumericDimensionConfiguration}
  BodySectionRepeatPageBreakConfiguration "bodysectionrepeatpagebreakconfiguration" ()
    {after "After" SectionAfterPageBreak}
  BorderSettings "bordersettings" () {border_color "BorderColor" String,
    border_visibility "BorderVisibility" String = "HIDDEN`, `VISIBLE",
    border_width "BorderWidth" String}
  BoxPlotAggregatedFieldWells "boxplotaggregatedfieldwells" ()
    {group_by "GroupBy" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  BoxPlotChartConfiguration "boxplotchartconfiguration" ()
    {box_plot_options "BoxPlotOptions" BoxPlotOptions,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" BoxPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    sort_configuration "SortConfiguration" BoxPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  BoxPlotFieldWells "boxplotfieldwells" ()
    {box_plot_aggregated_field_wells "BoxPlotAggregatedFieldWells" BoxPlotAggregatedFieldWells}
  BoxPlotOptions "boxplotoptions" ()
    {all_data_points_visibility "AllDataPointsVisibility" String = "HIDDEN`, `VISIBLE",
    outlier_visibility "OutlierVisibility" String = "HIDDEN`, `VISIBLE",
    style_options "StyleOptions" BoxPlotStyleOptions}
  BoxPlotSortConfiguration "boxplotsortconfiguration" ()
    {category_sort "CategorySort" Vec<FieldSortOptions>,
    pagination_configuration "PaginationConfiguration" PaginationConfiguration}
  BoxPlotStyleOptions "boxplotstyleoptions" ()
    {fill_style "FillStyle" String = "SOLID`, `TRANSPARENT"}
  BoxPlotVisual "boxplotvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BoxPlotChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  CalculatedField "calculatedfield" (expression "Expression" String, name "Name" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  CalculatedMeasureField "calculatedmeasurefield" (expression "Expression" String,
    field_id "FieldId" String) {}
  CascadingControlConfiguration "cascadingcontrolconfiguration" ()
    {source_controls "SourceControls" Vec<CascadingControlSource>}
  CascadingControlSource "cascadingcontrolsource" ()
    {column_to_match "ColumnToMatch" ColumnIdentifier,
    source_sheet_control_id "SourceSheetControlId" String}
  CategoricalDimensionField "categoricaldimensionfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {format_configuration "FormatConfiguration" StringFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  CategoricalMeasureField "categoricalmeasurefield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String = "COUNT`, `DISTINCT_COUNT",
    format_configuration "FormatConfiguration" StringFormatConfiguration}
  CategoryDrillDownFilter "categorydrilldownfilter" (category_values "CategoryValues" Vec<String>,
    column "Column" ColumnIdentifier) {}
  CategoryFilter "categoryfilter" (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  CategoryFilterConfiguration "categoryfilterconfiguration" ()
    {custom_filter_configuration "CustomFilterConfiguration" CustomFilterConfiguration,
    custom_filter_list_configuration "CustomFilterListConfiguration" CustomFilterListConfiguration,
    filter_list_configuration "FilterListConfiguration" FilterListConfiguration}
  CategoryInnerFilter "categoryinnerfilter" (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  ChartAxisLabelOptions "chartaxislabeloptions" ()
    {axis_label_options "AxisLabelOptions" Vec<AxisLabelOptions>,
    sort_icon_visibility "SortIconVisibility" String = "HIDDEN`, `VISIBLE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ClusterMarker "clustermarker" () {simple_cluster_marker "SimpleClusterMarker" SimpleClusterMarker}
  ClusterMarkerConfiguration "clustermarkerconfiguration" ()
    {cluster_marker "ClusterMarker" ClusterMarker}
  ColorScale "colorscale" (color_fill_type "ColorFillType" String = "DISCRETE`, `GRADIENT",
    colors "Colors" Vec<DataColor>) {null_value_color "NullValueColor" DataColor}
  ColorsConfiguration "colorsconfiguration" () {custom_colors "CustomColors" Vec<CustomColor>}
  ColumnConfiguration "columnconfiguration" (column "Column" ColumnIdentifier)
    {colors_configuration "ColorsConfiguration" ColorsConfiguration,
    decal_settings_configuration "DecalSettingsConfiguration" DecalSettingsConfiguration,
    format_configuration "FormatConfiguration" FormatConfiguration,
    role "Role" String = "DIMENSION`, `MEASURE"}
  ColumnHierarchy "columnhierarchy" () {date_time_hierarchy "DateTimeHierarchy" DateTimeHierarchy,
    explicit_hierarchy "ExplicitHierarchy" ExplicitHierarchy,
    predefined_hierarchy "PredefinedHierarchy" PredefinedHierarchy}
  ColumnIdentifier "columnidentifier" (column_name "ColumnName" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  ColumnSort "columnsort" (direction "Direction" String = "ASC`, `DESC",
    sort_by "SortBy" ColumnIdentifier)
    {aggregation_function "AggregationFunction" AggregationFunction}
  ColumnTooltipItem "columntooltipitem" (column "Column" ColumnIdentifier)
    {aggregation "Aggregation" AggregationFunction, label "Label" String,
    tooltip_target "TooltipTarget" String = "BOTH`, `BAR`, `LINE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ComboChartAggregatedFieldWells "combochartaggregatedfieldwells" ()
    {bar_values "BarValues" Vec<MeasureField>, category "Category" Vec<DimensionField>,
    colors "Colors" Vec<DimensionField>, line_values "LineValues" Vec<MeasureField>}
  ComboChartConfiguration "combochartconfiguration" ()
    {bar_data_labels "BarDataLabels" DataLabelOptions,
    bars_arrangement "BarsArrangement" String = "CLUSTERED`, `STACKED`, `STACKED_PERCENT",
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    default_series_settings "DefaultSeriesSettings" ComboChartDefaultSeriesSettings,
    field_wells "FieldWells" ComboChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    line_data_labels "LineDataLabels" DataLabelOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    secondary_y_axis_display_options "SecondaryYAxisDisplayOptions" AxisDisplayOptions,
    secondary_y_axis_label_options "SecondaryYAxisLabelOptions" ChartAxisLabelOptions,
    series "Series" Vec<Json>, single_axis_options "SingleAxisOptions" SingleAxisOptions,
    sort_configuration "SortConfiguration" ComboChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  ComboChartDefaultSeriesSettings "combochartdefaultseriessettings" ()
    {border_settings "BorderSettings" BorderSettings, decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  ComboChartFieldWells "combochartfieldwells" ()
    {combo_chart_aggregated_field_wells "ComboChartAggregatedFieldWells" ComboChartAggregatedFieldWells}
  ComboChartSortConfiguration "combochartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  ComboChartVisual "combochartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ComboChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ComparisonConfiguration "comparisonconfiguration" ()
    {comparison_format "ComparisonFormat" ComparisonFormatConfiguration,
    comparison_method "ComparisonMethod" String = "DIFFERENCE`, `PERCENT_DIFFERENCE`, `PERCENT"}
  ComparisonFormatConfiguration "comparisonformatconfiguration" ()
    {number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  Computation "computation" () {forecast "Forecast" ForecastComputation,
    growth_rate "GrowthRate" GrowthRateComputation,
    maximum_minimum "MaximumMinimum" MaximumMinimumComputation,
    metric_comparison "MetricComparison" MetricComparisonComputation,
    period_over_period "PeriodOverPeriod" PeriodOverPeriodComputation,
    period_to_date "PeriodToDate" PeriodToDateComputation,
    top_bottom_movers "TopBottomMovers" TopBottomMoversComputation,
    top_bottom_ranked "TopBottomRanked" TopBottomRankedComputation,
    total_aggregation "TotalAggregation" TotalAggregationComputation,
    unique_values "UniqueValues" UniqueValuesComputation}
  ConditionalFormattingColor "conditionalformattingcolor" ()
    {gradient "Gradient" ConditionalFormattingGradientColor,
    solid "Solid" ConditionalFormattingSolidColor}
  ConditionalFormattingCustomIconCondition "conditionalformattingcustomiconcondition"
    (expression "Expression" String,
    icon_options "IconOptions" ConditionalFormattingCustomIconOptions) {color "Color" String,
    display_configuration "DisplayConfiguration" ConditionalFormattingIconDisplayConfiguration}
  ConditionalFormattingCustomIconOptions "conditionalformattingcustomiconoptions" ()
    {icon "Icon" String = "CARET_UP`, `CARET_DOWN`, `PLUS`, `MINUS`, `ARROW_UP`, `ARROW_DOWN`, `ARROW_LEFT`, `ARROW_UP_LEFT`, `ARROW_DOWN_LEFT`, `ARROW_RIGHT`, `ARROW_UP_RIGHT`, `ARROW_DOWN_RIGHT`, `FACE_UP`, `FACE_DOWN`, `FACE_FLAT`, `ONE_BAR`, `TWO_BAR`, `THREE_BAR`, `CIRCLE`, `TRIANGLE`, `SQUARE`, `FLAG`, `THUMBS_UP`, `THUMBS_DOWN`, `CHECKMARK`, `X",
    unicode_icon "UnicodeIcon" String}
  ConditionalFormattingGradientColor "conditionalformattinggradientcolor"
    (color "Color" GradientColor, expression "Expression" String) {}
  ConditionalFormattingIcon "conditionalformattingicon" ()
    {custom_condition "CustomCondition" ConditionalFormattingCustomIconCondition,
    icon_set "IconSet" ConditionalFormattingIconSet}
  ConditionalFormattingIconDisplayConfiguration "conditionalformattingicondisplayconfiguration" ()
    {icon_display_option "IconDisplayOption" String = "ICON_ONLY"}
  ConditionalFormattingIconSet "conditionalformattingiconset" (expression "Expression" String)
    {icon_set_type "IconSetType" String = "PLUS_MINUS`, `CHECK_X`, `THREE_COLOR_ARROW`, `THREE_GRAY_ARROW`, `CARET_UP_MINUS_DOWN`, `THREE_SHAPE`, `THREE_CIRCLE`, `FLAGS`, `BARS`, `FOUR_COLOR_ARROW`, `FOUR_GRAY_ARROW"}
  ConditionalFormattingSolidColor "conditionalformattingsolidcolor" (expression "Expression" String)
    {color "Color" String}
  ContextMenuOption "contextmenuoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  ContributionAnalysisDefault "contributionanalysisdefault"
    (contributor_dimensions "ContributorDimensions" Vec<ColumnIdentifier>,
    measure_field_id "MeasureFieldId" String) {}
  CurrencyDisplayFormatConfiguration "currencydisplayformatconfiguration" ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String = "NONE`, `AUTO`, `THOUSANDS`, `MILLIONS`, `BILLIONS`, `TRILLIONS`, `LAKHS`, `CRORES",
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String, symbol "Symbol" String}
  CustomActionFilterOperation "customactionfilteroperation"
    (selected_fields_configuration "SelectedFieldsConfiguration" FilterOperationSelectedFieldsConfiguration,
    target_visuals_configuration "TargetVisualsConfiguration" FilterOperationTargetVisualsConfiguration)
    {}
  CustomActionNavigationOperation "customactionnavigationoperation" ()
    {local_navigation_configuration "LocalNavigationConfiguration" LocalNavigationConfiguration}
  CustomActionSetParametersOperation "customactionsetparametersoperation"
    (parameter_value_configurations "ParameterValueConfigurations" Vec<SetParameterValueConfiguration>)
    {}
  CustomActionURLOperation "customactionurloperation"
    (url_target "URLTarget" String = "NEW_TAB`, `NEW_WINDOW`, `SAME_TAB",
    url_template "URLTemplate" String) {}
  CustomColor "customcolor" (color "Color" String) {field_value "FieldValue" String,
    special_value "SpecialValue" String = "EMPTY`, `NULL`, `OTHER"}
  CustomContentConfiguration "customcontentconfiguration" ()
    {content_type "ContentType" String = "IMAGE`, `OTHER_EMBEDDED_CONTENT",
    content_url "ContentUrl" String,
    image_scaling "ImageScaling" String = "FIT_TO_HEIGHT`, `FIT_TO_WIDTH`, `DO_NOT_SCALE`, `SCALE_TO_VISUAL",
    interactions "Interactions" VisualInteractionOptions}
  CustomContentVisual "customcontentvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" CustomContentConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  CustomFilterConfiguration "customfilterconfiguration"
    (match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH",
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {category_value "CategoryValue" String, parameter_name "ParameterName" String,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  CustomFilterListConfiguration "customfilterlistconfiguration"
    (match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH",
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {category_values "CategoryValues" Vec<String>,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  CustomNarrativeOptions "customnarrativeoptions" (narrative "Narrative" String) {}
  CustomParameterValues "customparametervalues" () {date_time_values "DateTimeValues" Vec<String>,
    decimal_values "DecimalValues" Vec<f64>, integer_values "IntegerValues" Vec<f64>,
    string_values "StringValues" Vec<String>}
  CustomValuesConfiguration "customvaluesconfiguration"
    (custom_values "CustomValues" CustomParameterValues)
    {include_null_value "IncludeNullValue" bool}
  DataBarsOptions "databarsoptions" (field_id "FieldId" String)
    {negative_color "NegativeColor" String, positive_color "PositiveColor" String}
  DataColor "datacolor" () {color "Color" String, data_value "DataValue" f64}
  DataFieldSeriesItem "datafieldseriesitem"
    (axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    field_id "FieldId" String) {field_value "FieldValue" String,
    settings "Settings" LineChartSeriesSettings}
  DataLabelOptions "datalabeloptions" ()
    {category_label_visibility "CategoryLabelVisibility" String = "HIDDEN`, `VISIBLE",
    data_label_types "DataLabelTypes" Vec<DataLabelType>, label_color "LabelColor" String,
    label_content "LabelContent" String = "VALUE`, `PERCENT`, `VALUE_AND_PERCENT",
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_label_visibility "MeasureLabelVisibility" String = "HIDDEN`, `VISIBLE",
    overlap "Overlap" String = "DISABLE_OVERLAP`, `ENABLE_OVERLAP",
    position "Position" String = "INSIDE`, `OUTSIDE`, `LEFT`, `TOP`, `BOTTOM`, `RIGHT",
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  DataLabelType "datalabeltype" () {data_path_label_type "DataPathLabelType" DataPathLabelType,
    field_label_type "FieldLabelType" FieldLabelType,
    maximum_label_type "MaximumLabelType" MaximumLabelType,
    minimum_label_type "MinimumLabelType" MinimumLabelType,
    range_ends_label_type "RangeEndsLabelType" RangeEndsLabelType}
  DataPathColor "datapathcolor" (color "Color" String, element "Element" DataPathValue)
    {time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  DataPathLabelType "datapathlabeltype" () {field_id "FieldId" String,
    field_value "FieldValue" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  DataPathSort "datapathsort" (direction "Direction" String = "ASC`, `DESC",
    sort_paths "SortPaths" Vec<DataPathValue>) {}
  DataPathType "datapathtype" ()
    {pivot_table_data_path_type "PivotTableDataPathType" String = "HIERARCHY_ROWS_LAYOUT_COLUMN`, `MULTIPLE_ROW_METRICS_COLUMN`, `EMPTY_COLUMN_HEADER`, `COUNT_METRIC_COLUMN"}
  DataPathValue "datapathvalue" () {data_path_type "DataPathType" DataPathType,
    field_id "FieldId" String, field_value "FieldValue" String}
  DataSetIdentifierDeclaration "datasetidentifierdeclaration" (data_set_arn "DataSetArn" String,
    identifier "Identifier" String) {}
  DataSetReference "datasetreference" (data_set_arn "DataSetArn" String,
    data_set_placeholder "DataSetPlaceholder" String) {}
  DateAxisOptions "dateaxisoptions" ()
    {missing_date_visibility "MissingDateVisibility" String = "HIDDEN`, `VISIBLE"}
  DateDimensionField "datedimensionfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {date_granularity "DateGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  DateMeasureField "datemeasurefield" (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String = "COUNT`, `DISTINCT_COUNT`, `MIN`, `MAX",
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration}
  DateTimeDefaultValues "datetimedefaultvalues" ()
    {dynamic_value "DynamicValue" DynamicDefaultValue,
    rolling_date "RollingDate" RollingDateConfiguration, static_values "StaticValues" Vec<String>}
  DateTimeFormatConfiguration "datetimeformatconfiguration" ()
    {date_time_format "DateTimeFormat" String,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  DateTimeHierarchy "datetimehierarchy" (hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  DateTimeParameter "datetimeparameter" (name "Name" String, values "Values" Vec<String>) {}
  DateTimeParameterDeclaration "datetimeparameterdeclaration" (name "Name" String)
    {default_values "DefaultValues" DateTimeDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    value_when_unset "ValueWhenUnset" DateTimeValueWhenUnsetConfiguration}
  DateTimePickerControlDisplayOptions "datetimepickercontroldisplayoptions" ()
    {date_icon_visibility "DateIconVisibility" String = "HIDDEN`, `VISIBLE",
    date_time_format "DateTimeFormat" String,
    helper_text_visibility "HelperTextVisibility" String = "HIDDEN`, `VISIBLE",
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  DateTimeValueWhenUnsetConfiguration "datetimevaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  DecalSettings "decalsettings" () {decal_color "DecalColor" String,
    decal_pattern_type "DecalPatternType" String = "SOLID`, `DIAGONAL_MEDIUM`, `CIRCLE_MEDIUM`, `DIAMOND_GRID_MEDIUM`, `CHECKERBOARD_MEDIUM`, `TRIANGLE_MEDIUM`, `DIAGONAL_OPPOSITE_MEDIUM`, `DIAMOND_MEDIUM`, `DIAGONAL_LARGE`, `CIRCLE_LARGE`, `DIAMOND_GRID_LARGE`, `CHECKERBOARD_LARGE`, `TRIANGLE_LARGE`, `DIAGONAL_OPPOSITE_LARGE`, `DIAMOND_LARGE`, `DIAGONAL_SMALL`, `CIRCLE_SMALL`, `DIAMOND_GRID_SMALL`, `CHECKERBOARD_SMALL`, `TRIANGLE_SMALL`, `DIAGONAL_OPPOSITE_SMALL`, `DIAMOND_SMALL",
    decal_style_type "DecalStyleType" String = "Manual`, `Auto",
    decal_visibility "DecalVisibility" String = "HIDDEN`, `VISIBLE",
    element_value "ElementValue" String}
  DecalSettingsConfiguration "decalsettingsconfiguration" ()
    {custom_decal_settings "CustomDecalSettings" Vec<DecalSettings>}
  DecimalDefaultValues "decimaldefaultvalues" () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  DecimalParameter "decimalparameter" (name "Name" String, values "Values" Vec<f64>) {}
  DecimalParameterDeclaration "decimalparameterdeclaration" (name "Name" String,
    parameter_value_type "ParameterValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" DecimalDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" DecimalValueWhenUnsetConfiguration}
  DecimalPlacesConfiguration "decimalplacesconfiguration" (decimal_places "DecimalPlaces" f64) {}
  DecimalValueWhenUnsetConfiguration "decimalvaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  DefaultDateTimePickerControlOptions "defaultdatetimepickercontroloptions" ()
    {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions,
    r#type "Type" String = "SINGLE_VALUED`, `DATE_RANGE"}
  DefaultFilterControlConfiguration "defaultfiltercontrolconfiguration"
    (control_options "ControlOptions" DefaultFilterControlOptions, title "Title" String) {}
  DefaultFilterControlOptions "defaultfiltercontroloptions" ()
    {default_date_time_picker_options "DefaultDateTimePickerOptions" DefaultDateTimePickerControlOptions,
    default_dropdown_options "DefaultDropdownOptions" DefaultFilterDropDownControlOptions,
    default_list_options "DefaultListOptions" DefaultFilterListControlOptions,
    default_relative_date_time_options "DefaultRelativeDateTimeOptions" DefaultRelativeDateTimeControlOptions,
    default_slider_options "DefaultSliderOptions" DefaultSliderControlOptions,
    default_text_area_options "DefaultTextAreaOptions" DefaultTextAreaControlOptions,
    default_text_field_options "DefaultTextFieldOptions" DefaultTextFieldControlOptions}
  DefaultFilterDropDownControlOptions "defaultfilterdropdowncontroloptions" ()
    {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  DefaultFilterListControlOptions "defaultfilterlistcontroloptions" ()
    {display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  DefaultFreeFormLayoutConfiguration "defaultfreeformlayoutconfiguration"
    (canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions) {}
  DefaultGridLayoutConfiguration "defaultgridlayoutconfiguration"
    (canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions) {}
  DefaultInteractiveLayoutConfiguration "defaultinteractivelayoutconfiguration" ()
    {free_form "FreeForm" DefaultFreeFormLayoutConfiguration,
    grid "Grid" DefaultGridLayoutConfiguration}
  DefaultNewSheetConfiguration "defaultnewsheetconfiguration" ()
    {interactive_layout_configuration "InteractiveLayoutConfiguration" DefaultInteractiveLayoutConfiguration,
    paginated_layout_configuration "PaginatedLayoutConfiguration" DefaultPaginatedLayoutConfiguration,
    sheet_content_type "SheetContentType" String = "PAGINATED`, `INTERACTIVE"}
  DefaultPaginatedLayoutConfiguration "defaultpaginatedlayoutconfiguration" ()
    {section_based "SectionBased" DefaultSectionBasedLayoutConfiguration}
  DefaultRelativeDateTimeControlOptions "defaultrelativedatetimecontroloptions" ()
    {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  DefaultSectionBasedLayoutConfiguration "defaultsectionbasedlayoutconfiguration"
    (canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions) {}
  DefaultSliderControlOptions "defaultslidercontroloptions" (maximum_value "MaximumValue" f64,
    minimum_value "MinimumValue" f64, step_size "StepSize" f64)
    {display_options "DisplayOptions" SliderControlDisplayOptions,
    r#type "Type" String = "SINGLE_POINT`, `RANGE"}
  DefaultTextAreaControlOptions "defaulttextareacontroloptions" () {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  DefaultTextFieldControlOptions "defaulttextfieldcontroloptions" ()
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  DestinationParameterValueConfiguration "destinationparametervalueconfiguration" ()
    {custom_values_configuration "CustomValuesConfiguration" CustomValuesConfiguration,
    select_all_value_options "SelectAllValueOptions" String = "ALL_VALUES",
    source_column "SourceColumn" ColumnIdentifier, source_field "SourceField" String,
    source_parameter_name "SourceParameterName" String}
  DimensionField "dimensionfield" ()
    {categorical_dimension_field "CategoricalDimensionField" CategoricalDimensionField,
    date_dimension_field "DateDimensionField" DateDimensionField,
    numerical_dimension_field "NumericalDimensionField" NumericalDimensionField}
  DonutCenterOptions "donutcenteroptions" ()
    {label_visibility "LabelVisibility" String = "HIDDEN`, `VISIBLE"}
  DonutOptions "donutoptions" () {arc_options "ArcOptions" ArcOptions,
    donut_center_options "DonutCenterOptions" DonutCenterOptions}
  DrillDownFilter "drilldownfilter" () {category_filter "CategoryFilter" CategoryDrillDownFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityDrillDownFilter,
    time_range_filter "TimeRangeFilter" TimeRangeDrillDownFilter}
  DropDownControlDisplayOptions "dropdowncontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  DynamicDefaultValue "dynamicdefaultvalue"
    (default_value_column "DefaultValueColumn" ColumnIdentifier)
    {group_name_column "GroupNameColumn" ColumnIdentifier,
    user_name_column "UserNameColumn" ColumnIdentifier}
  EmptyVisual "emptyvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>, data_set_identifier "DataSetIdentifier" String,
    topic_identifier "TopicIdentifier" String}
  Entity "entity" () {path "Path" String}
  ExcludePeriodConfiguration "excludeperiodconfiguration" (amount "Amount" f64,
    granularity "Granularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND")
    {status "Status" String = "ENABLED`, `DISABLED"}
  ExplicitHierarchy "explicithierarchy" (columns "Columns" Vec<ColumnIdentifier>,
    hierarchy_id "HierarchyId" String) {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  FieldBasedTooltip "fieldbasedtooltip" ()
    {aggregation_visibility "AggregationVisibility" String = "HIDDEN`, `VISIBLE",
    tooltip_fields "TooltipFields" Vec<TooltipItem>,
    tooltip_title_type "TooltipTitleType" String = "NONE`, `PRIMARY_VALUE"}
  FieldLabelType "fieldlabeltype" () {field_id "FieldId" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FieldSeriesItem "fieldseriesitem"
    (axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    field_id "FieldId" String) {settings "Settings" LineChartSeriesSettings}
  FieldSort "fieldsort" (direction "Direction" String = "ASC`, `DESC", field_id "FieldId" String) {}
  FieldSortOptions "fieldsortoptions" () {column_sort "ColumnSort" ColumnSort,
    field_sort "FieldSort" FieldSort}
  FieldTooltipItem "fieldtooltipitem" (field_id "FieldId" String) {label "Label" String,
    tooltip_target "TooltipTarget" String = "BOTH`, `BAR`, `LINE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FilledMapAggregatedFieldWells "filledmapaggregatedfieldwells" ()
    {geospatial "Geospatial" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  FilledMapConditionalFormatting "filledmapconditionalformatting"
    (conditional_formatting_options "ConditionalFormattingOptions" Vec<FilledMapConditionalFormattingOption>)
    {}
  FilledMapConditionalFormattingOption "filledmapconditionalformattingoption"
    (shape "Shape" FilledMapShapeConditionalFormatting) {}
  FilledMapConfiguration "filledmapconfiguration" () {field_wells "FieldWells" FilledMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    sort_configuration "SortConfiguration" FilledMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions, window_options "WindowOptions" GeospatialWindowOptions}
  FilledMapFieldWells "filledmapfieldwells" ()
    {filled_map_aggregated_field_wells "FilledMapAggregatedFieldWells" FilledMapAggregatedFieldWells}
  FilledMapShapeConditionalFormatting "filledmapshapeconditionalformatting"
    (field_id "FieldId" String) {format "Format" ShapeConditionalFormat}
  FilledMapSortConfiguration "filledmapsortconfiguration" ()
    {category_sort "CategorySort" Vec<FieldSortOptions>}
  FilledMapVisual "filledmapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FilledMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" FilledMapConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  Filter "filter" () {category_filter "CategoryFilter" CategoryFilter,
    nested_filter "NestedFilter" NestedFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityFilter,
    numeric_range_filter "NumericRangeFilter" NumericRangeFilter,
    relative_dates_filter "RelativeDatesFilter" RelativeDatesFilter,
    time_equality_filter "TimeEqualityFilter" TimeEqualityFilter,
    time_range_filter "TimeRangeFilter" TimeRangeFilter,
    top_bottom_filter "TopBottomFilter" TopBottomFilter}
  FilterControl "filtercontrol" () {cross_sheet "CrossSheet" FilterCrossSheetControl,
    date_time_picker "DateTimePicker" FilterDateTimePickerControl,
    dropdown "Dropdown" FilterDropDownControl, list "List" FilterListControl,
    relative_date_time "RelativeDateTime" FilterRelativeDateTimeControl,
    slider "Slider" FilterSliderControl, text_area "TextArea" FilterTextAreaControl,
    text_field "TextField" FilterTextFieldControl}
  FilterCrossSheetControl "filtercrosssheetcontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration}
  FilterDateTimePickerControl "filterdatetimepickercontrol"
    (filter_control_id "FilterControlId" String, source_filter_id "SourceFilterId" String,
    title "Title" String) {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions,
    r#type "Type" String = "SINGLE_VALUED`, `DATE_RANGE"}
  FilterDropDownControl "filterdropdowncontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  FilterGroup "filtergroup" (cross_dataset "CrossDataset" String = "ALL_DATASETS`, `SINGLE_DATASET",
    filter_group_id "FilterGroupId" String, filters "Filters" Vec<Filter>,
    scope_configuration "ScopeConfiguration" FilterScopeConfiguration)
    {status "Status" String = "ENABLED`, `DISABLED"}
  FilterListConfiguration "filterlistconfiguration"
    (match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH")
    {category_values "CategoryValues" Vec<String>,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY",
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  FilterListControl "filterlistcontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  FilterOperationSelectedFieldsConfiguration "filteroperationselectedfieldsconfiguration" ()
    {selected_columns "SelectedColumns" Vec<ColumnIdentifier>,
    selected_field_options "SelectedFieldOptions" String = "ALL_FIELDS",
    selected_fields "SelectedFields" Vec<String>}
  FilterOperationTargetVisualsConfiguration "filteroperationtargetvisualsconfiguration" ()
    {same_sheet_target_visual_configuration "SameSheetTargetVisualConfiguration" SameSheetTargetVisualConfiguration}
  FilterRelativeDateTimeControl "filterrelativedatetimecontrol"
    (filter_control_id "FilterControlId" String, source_filter_id "SourceFilterId" String,
    title "Title" String) {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  FilterScopeConfiguration "filterscopeconfiguration" () {all_sheets "AllSheets" Json,
    selected_sheets "SelectedSheets" SelectedSheetsFilterScopeConfiguration}
  FilterSelectableValues "filterselectablevalues" () {values "Values" Vec<String>}
  FilterSliderControl "filterslidercontrol" (filter_control_id "FilterControlId" String,
    maximum_value "MaximumValue" f64, minimum_value "MinimumValue" f64,
    source_filter_id "SourceFilterId" String, step_size "StepSize" f64, title "Title" String)
    {display_options "DisplayOptions" SliderControlDisplayOptions,
    r#type "Type" String = "SINGLE_POINT`, `RANGE"}
  FilterTextAreaControl "filtertextareacontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String) {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  FilterTextFieldControl "filtertextfieldcontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  FontConfiguration "fontconfiguration" () {font_color "FontColor" String,
    font_decoration "FontDecoration" String = "UNDERLINE`, `NONE", font_family "FontFamily" String,
    font_size "FontSize" FontSize, font_style "FontStyle" String = "NORMAL`, `ITALIC",
    font_weight "FontWeight" FontWeight}
  FontSize "fontsize" () {absolute "Absolute" String,
    relative "Relative" String = "EXTRA_SMALL`, `SMALL`, `MEDIUM`, `LARGE`, `EXTRA_LARGE"}
  FontWeight "fontweight" () {name "Name" String = "NORMAL`, `BOLD"}
  ForecastComputation "forecastcomputation" (computation_id "ComputationId" String)
    {custom_seasonality_value "CustomSeasonalityValue" f64, lower_boundary "LowerBoundary" f64,
    name "Name" String, periods_backward "PeriodsBackward" f64,
    periods_forward "PeriodsForward" f64, prediction_interval "PredictionInterval" f64,
    seasonality "Seasonality" String = "AUTOMATIC`, `CUSTOM", time "Time" DimensionField,
    upper_boundary "UpperBoundary" f64, value "Value" MeasureField}
  ForecastConfiguration "forecastconfiguration" ()
    {forecast_properties "ForecastProperties" TimeBasedForecastProperties,
    scenario "Scenario" ForecastScenario}
  ForecastScenario "forecastscenario" ()
    {what_if_point_scenario "WhatIfPointScenario" WhatIfPointScenario,
    what_if_range_scenario "WhatIfRangeScenario" WhatIfRangeScenario}
  FormatConfiguration "formatconfiguration" ()
    {date_time_format_configuration "DateTimeFormatConfiguration" DateTimeFormatConfiguration,
    number_format_configuration "NumberFormatConfiguration" NumberFormatConfiguration,
    string_format_configuration "StringFormatConfiguration" StringFormatConfiguration}
  FreeFormLayoutCanvasSizeOptions "freeformlayoutcanvassizeoptions" ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" FreeFormLayoutScreenCanvasSizeOptions}
  FreeFormLayoutConfiguration "freeformlayoutconfiguration"
    (elements "Elements" Vec<FreeFormLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions,
    groups "Groups" Vec<SheetLayoutGroup>}
  FreeFormLayoutElement "freeformlayoutelement" (element_id "ElementId" String,
    element_type "ElementType" String = "VISUAL`, `FILTER_CONTROL`, `PARAMETER_CONTROL`, `TEXT_BOX`, `IMAGE",
    height "Height" String, width "Width" String, x_axis_location "XAxisLocation" String,
    y_axis_location "YAxisLocation" String)
    {background_style "BackgroundStyle" FreeFormLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String,
    border_style "BorderStyle" FreeFormLayoutElementBorderStyle,
    loading_animation "LoadingAnimation" LoadingAnimation, padding "Padding" String,
    rendering_rules "RenderingRules" Vec<SheetElementRenderingRule>,
    selected_border_style "SelectedBorderStyle" FreeFormLayoutElementBorderStyle,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FreeFormLayoutElementBackgroundStyle "freeformlayoutelementbackgroundstyle" ()
    {color "Color" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FreeFormLayoutElementBorderStyle "freeformlayoutelementborderstyle" () {color "Color" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  FreeFormLayoutScreenCanvasSizeOptions "freeformlayoutscreencanvassizeoptions"
    (optimized_view_port_width "OptimizedViewPortWidth" String) {}
  FreeFormSectionLayoutConfiguration "freeformsectionlayoutconfiguration"
    (elements "Elements" Vec<FreeFormLayoutElement>) {}
  FunnelChartAggregatedFieldWells "funnelchartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  FunnelChartConfiguration "funnelchartconfiguration" ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    data_label_options "DataLabelOptions" FunnelChartDataLabelOptions,
    field_wells "FieldWells" FunnelChartFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" FunnelChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  FunnelChartDataLabelOptions "funnelchartdatalabeloptions" ()
    {category_label_visibility "CategoryLabelVisibility" String = "HIDDEN`, `VISIBLE",
    label_color "LabelColor" String,
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_data_label_style "MeasureDataLabelStyle" String = "VALUE_ONLY`, `PERCENTAGE_BY_FIRST_STAGE`, `PERCENTAGE_BY_PREVIOUS_STAGE`, `VALUE_AND_PERCENTAGE_BY_FIRST_STAGE`, `VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE",
    measure_label_visibility "MeasureLabelVisibility" String = "HIDDEN`, `VISIBLE",
    position "Position" String = "INSIDE`, `OUTSIDE`, `LEFT`, `TOP`, `BOTTOM`, `RIGHT",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FunnelChartFieldWells "funnelchartfieldwells" ()
    {funnel_chart_aggregated_field_wells "FunnelChartAggregatedFieldWells" FunnelChartAggregatedFieldWells}
  FunnelChartSortConfiguration "funnelchartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  FunnelChartVisual "funnelchartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FunnelChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GaugeChartArcConditionalFormatting "gaugechartarcconditionalformatting" ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  GaugeChartColorConfiguration "gaugechartcolorconfiguration" ()
    {background_color "BackgroundColor" String, foreground_color "ForegroundColor" String}
  GaugeChartConditionalFormatting "gaugechartconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<GaugeChartConditionalFormattingOption>}
  GaugeChartConditionalFormattingOption "gaugechartconditionalformattingoption" ()
    {arc "Arc" GaugeChartArcConditionalFormatting,
    primary_value "PrimaryValue" GaugeChartPrimaryValueConditionalFormatting}
  GaugeChartConfiguration "gaugechartconfiguration" ()
    {color_configuration "ColorConfiguration" GaugeChartColorConfiguration,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" GaugeChartFieldWells,
    gauge_chart_options "GaugeChartOptions" GaugeChartOptions,
    interactions "Interactions" VisualInteractionOptions,
    tooltip_options "TooltipOptions" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  GaugeChartFieldWells "gaugechartfieldwells" () {target_values "TargetValues" Vec<MeasureField>,
    values "Values" Vec<MeasureField>}
  GaugeChartOptions "gaugechartoptions" () {arc "Arc" ArcConfiguration,
    arc_axis "ArcAxis" ArcAxisConfiguration, comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String = "HIDDEN`, `COMPARISON`, `ACTUAL",
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration}
  GaugeChartPrimaryValueConditionalFormatting "gaugechartprimaryvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  GaugeChartVisual "gaugechartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GaugeChartConfiguration,
    conditional_formatting "ConditionalFormatting" GaugeChartConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialCategoricalColor "geospatialcategoricalcolor"
    (category_data_colors "CategoryDataColors" Vec<GeospatialCategoricalDataColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialCategoricalDataColor "geospatialcategoricaldatacolor" (color "Color" String,
    data_value "DataValue" String) {}
  GeospatialCircleRadius "geospatialcircleradius" () {radius "Radius" f64}
  GeospatialCircleSymbolStyle "geospatialcirclesymbolstyle" ()
    {circle_radius "CircleRadius" GeospatialCircleRadius, fill_color "FillColor" GeospatialColor,
    stroke_color "StrokeColor" GeospatialColor, stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialColor "geospatialcolor" () {categorical "Categorical" GeospatialCategoricalColor,
    gradient "Gradient" GeospatialGradientColor, solid "Solid" GeospatialSolidColor}
  GeospatialCoordinateBounds "geospatialcoordinatebounds" (east "East" f64, north "North" f64,
    south "South" f64, west "West" f64) {}
  GeospatialDataSourceItem "geospatialdatasourceitem" ()
    {static_file_data_source "StaticFileDataSource" GeospatialStaticFileSource}
  GeospatialGradientColor "geospatialgradientcolor"
    (step_colors "StepColors" Vec<GeospatialGradientStepColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialGradientStepColor "geospatialgradientstepcolor" (color "Color" String,
    data_value "DataValue" f64) {}
  GeospatialHeatmapColorScale "geospatialheatmapcolorscale" ()
    {colors "Colors" Vec<GeospatialHeatmapDataColor>}
  GeospatialHeatmapConfiguration "geospatialheatmapconfiguration" ()
    {heatmap_color "HeatmapColor" GeospatialHeatmapColorScale}
  GeospatialHeatmapDataColor "geospatialheatmapdatacolor" (color "Color" String) {}
  GeospatialLayerColorField "geospatiallayercolorfield" ()
    {color_dimensions_fields "ColorDimensionsFields" Vec<DimensionField>,
    color_values_fields "ColorValuesFields" Vec<MeasureField>}
  GeospatialLayerDefinition "geospatiallayerdefinition" ()
    {line_layer "LineLayer" GeospatialLineLayer, point_layer "PointLayer" GeospatialPointLayer,
    polygon_layer "PolygonLayer" GeospatialPolygonLayer}
  GeospatialLayerItem "geospatiallayeritem" (layer_id "LayerId" String)
    {actions "Actions" Vec<LayerCustomAction>, data_source "DataSource" GeospatialDataSourceItem,
    join_definition "JoinDefinition" GeospatialLayerJoinDefinition, label "Label" String,
    layer_definition "LayerDefinition" GeospatialLayerDefinition,
    layer_type "LayerType" String = "POINT`, `LINE`, `POLYGON", tooltip "Tooltip" TooltipOptions,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialLayerJoinDefinition "geospatiallayerjoindefinition" ()
    {color_field "ColorField" GeospatialLayerColorField,
    dataset_key_field "DatasetKeyField" UnaggregatedField, shape_key_field "ShapeKeyField" String}
  GeospatialLayerMapConfiguration "geospatiallayermapconfiguration" ()
    {interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_layers "MapLayers" Vec<GeospatialLayerItem>, map_state "MapState" GeospatialMapState,
    map_style "MapStyle" GeospatialMapStyle}
  GeospatialLineLayer "geospatiallinelayer" (style "Style" GeospatialLineStyle) {}
  GeospatialLineStyle "geospatiallinestyle" ()
    {line_symbol_style "LineSymbolStyle" GeospatialLineSymbolStyle}
  GeospatialLineSymbolStyle "geospatiallinesymbolstyle" () {fill_color "FillColor" GeospatialColor,
    line_width "LineWidth" GeospatialLineWidth}
  GeospatialLineWidth "geospatiallinewidth" () {line_width "LineWidth" f64}
  GeospatialMapAggregatedFieldWells "geospatialmapaggregatedfieldwells" ()
    {colors "Colors" Vec<DimensionField>, geospatial "Geospatial" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  GeospatialMapConfiguration "geospatialmapconfiguration" ()
    {field_wells "FieldWells" GeospatialMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    point_style_options "PointStyleOptions" GeospatialPointStyleOptions,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    window_options "WindowOptions" GeospatialWindowOptions}
  GeospatialMapFieldWells "geospatialmapfieldwells" ()
    {geospatial_map_aggregated_field_wells "GeospatialMapAggregatedFieldWells" GeospatialMapAggregatedFieldWells}
  GeospatialMapState "geospatialmapstate" () {bounds "Bounds" GeospatialCoordinateBounds,
    map_navigation "MapNavigation" String = "ENABLED`, `DISABLED"}
  GeospatialMapStyle "geospatialmapstyle" () {background_color "BackgroundColor" String,
    base_map_style "BaseMapStyle" String = "LIGHT_GRAY`, `DARK_GRAY`, `STREET`, `IMAGERY",
    base_map_visibility "BaseMapVisibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialMapStyleOptions "geospatialmapstyleoptions" ()
    {base_map_style "BaseMapStyle" String = "LIGHT_GRAY`, `DARK_GRAY`, `STREET`, `IMAGERY"}
  GeospatialMapVisual "geospatialmapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GeospatialMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialNullDataSettings "geospatialnulldatasettings"
    (symbol_style "SymbolStyle" GeospatialNullSymbolStyle) {}
  GeospatialNullSymbolStyle "geospatialnullsymbolstyle" () {fill_color "FillColor" String,
    stroke_color "StrokeColor" String, stroke_width "StrokeWidth" f64}
  GeospatialPointLayer "geospatialpointlayer" (style "Style" GeospatialPointStyle) {}
  GeospatialPointStyle "geospatialpointstyle" ()
    {circle_symbol_style "CircleSymbolStyle" GeospatialCircleSymbolStyle}
  GeospatialPointStyleOptions "geospatialpointstyleoptions" ()
    {cluster_marker_configuration "ClusterMarkerConfiguration" ClusterMarkerConfiguration,
    heatmap_configuration "HeatmapConfiguration" GeospatialHeatmapConfiguration,
    selected_point_style "SelectedPointStyle" String = "POINT`, `CLUSTER`, `HEATMAP"}
  GeospatialPolygonLayer "geospatialpolygonlayer" (style "Style" GeospatialPolygonStyle) {}
  GeospatialPolygonStyle "geospatialpolygonstyle" ()
    {polygon_symbol_style "PolygonSymbolStyle" GeospatialPolygonSymbolStyle}
  GeospatialPolygonSymbolStyle "geospatialpolygonsymbolstyle" ()
    {fill_color "FillColor" GeospatialColor, stroke_color "StrokeColor" GeospatialColor,
    stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialSolidColor "geospatialsolidcolor" (color "Color" String)
    {state "State" String = "ENABLED`, `DISABLED"}
  GeospatialStaticFileSource "geospatialstaticfilesource" (static_file_id "StaticFileId" String) {}
  GeospatialWindowOptions "geospatialwindowoptions" () {bounds "Bounds" GeospatialCoordinateBounds,
    map_zoom_mode "MapZoomMode" String = "AUTO`, `MANUAL"}
  GlobalTableBorderOptions "globaltableborderoptions" ()
    {side_specific_border "SideSpecificBorder" TableSideBorderOptions,
    uniform_border "UniformBorder" TableBorderOptions}
  GradientColor "gradientcolor" () {stops "Stops" Vec<GradientStop>}
  GradientStop "gradientstop" (gradient_offset "GradientOffset" f64) {color "Color" String,
    data_value "DataValue" f64}
  GridLayoutCanvasSizeOptions "gridlayoutcanvassizeoptions" ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" GridLayoutScreenCanvasSizeOptions}
  GridLayoutConfiguration "gridlayoutconfiguration" (elements "Elements" Vec<GridLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions}
  GridLayoutElement "gridlayoutelement" (column_span "ColumnSpan" f64,
    element_id "ElementId" String,
    element_type "ElementType" String = "VISUAL`, `FILTER_CONTROL`, `PARAMETER_CONTROL`, `TEXT_BOX`, `IMAGE",
    row_span "RowSpan" f64) {background_style "BackgroundStyle" GridLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String, border_style "BorderStyle" GridLayoutElementBorderStyle,
    column_index "ColumnIndex" f64, loading_animation "LoadingAnimation" LoadingAnimation,
    padding "Padding" String, row_index "RowIndex" f64,
    selected_border_style "SelectedBorderStyle" GridLayoutElementBorderStyle}
  GridLayoutElementBackgroundStyle "gridlayoutelementbackgroundstyle" () {color "Color" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  GridLayoutElementBorderStyle "gridlayoutelementborderstyle" () {color "Color" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  GridLayoutScreenCanvasSizeOptions "gridlayoutscreencanvassizeoptions"
    (resize_option "ResizeOption" String = "FIXED`, `RESPONSIVE")
    {optimized_view_port_width "OptimizedViewPortWidth" String}
  GrowthRateComputation "growthratecomputation" (computation_id "ComputationId" String)
    {name "Name" String, period_size "PeriodSize" f64, time "Time" DimensionField,
    value "Value" MeasureField}
  HeaderFooterSectionConfiguration "headerfootersectionconfiguration"
    (layout "Layout" SectionLayoutConfiguration, section_id "SectionId" String)
    {style "Style" SectionStyle}
  HeatMapAggregatedFieldWells "heatmapaggregatedfieldwells" ()
    {columns "Columns" Vec<DimensionField>, rows "Rows" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  HeatMapConfiguration "heatmapconfiguration" () {color_scale "ColorScale" ColorScale,
    column_label_options "ColumnLabelOptions" ChartAxisLabelOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HeatMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    row_label_options "RowLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" HeatMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  HeatMapFieldWells "heatmapfieldwells" ()
    {heat_map_aggregated_field_wells "HeatMapAggregatedFieldWells" HeatMapAggregatedFieldWells}
  HeatMapSortConfiguration "heatmapsortconfiguration" ()
    {heat_map_column_items_limit_configuration "HeatMapColumnItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_column_sort "HeatMapColumnSort" Vec<FieldSortOptions>,
    heat_map_row_items_limit_configuration "HeatMapRowItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_row_sort "HeatMapRowSort" Vec<FieldSortOptions>}
  HeatMapVisual "heatmapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HeatMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  HistogramAggregatedFieldWells "histogramaggregatedfieldwells" ()
    {values "Values" Vec<MeasureField>}
  HistogramBinOptions "histogrambinoptions" () {bin_count "BinCount" BinCountOptions,
    bin_width "BinWidth" BinWidthOptions,
    selected_bin_type "SelectedBinType" String = "BIN_COUNT`, `BIN_WIDTH",
    start_value "StartValue" f64}
  HistogramConfiguration "histogramconfiguration" () {bin_options "BinOptions" HistogramBinOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HistogramFieldWells,
    interactions "Interactions" VisualInteractionOptions, tooltip "Tooltip" TooltipOptions,
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions}
  HistogramFieldWells "histogramfieldwells" ()
    {histogram_aggregated_field_wells "HistogramAggregatedFieldWells" HistogramAggregatedFieldWells}
  HistogramVisual "histogramvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HistogramConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ImageCustomAction "imagecustomaction"
    (action_operations "ActionOperations" Vec<ImageCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String,
    trigger "Trigger" String = "CLICK`, `MENU") {status "Status" String = "ENABLED`, `DISABLED"}
  ImageCustomActionOperation "imagecustomactionoperation" ()
    {navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  ImageInteractionOptions "imageinteractionoptions" ()
    {image_menu_option "ImageMenuOption" ImageMenuOption}
  ImageMenuOption "imagemenuoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  ImageStaticFile "imagestaticfile" (static_file_id "StaticFileId" String)
    {source "Source" StaticFileSource}
  InnerFilter "innerfilter" () {category_inner_filter "CategoryInnerFilter" CategoryInnerFilter}
  InsightConfiguration "insightconfiguration" () {computations "Computations" Vec<Computation>,
    custom_narrative "CustomNarrative" CustomNarrativeOptions,
    interactions "Interactions" VisualInteractionOptions}
  InsightVisual "insightvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>, data_set_identifier "DataSetIdentifier" String,
    insight_configuration "InsightConfiguration" InsightConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  IntegerDefaultValues "integerdefaultvalues" () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  IntegerParameter "integerparameter" (name "Name" String, values "Values" Vec<f64>) {}
  IntegerParameterDeclaration "integerparameterdeclaration" (name "Name" String,
    parameter_value_type "ParameterValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" IntegerDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" IntegerValueWhenUnsetConfiguration}
  IntegerValueWhenUnsetConfiguration "integervaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  ItemsLimitConfiguration "itemslimitconfiguration" () {items_limit "ItemsLimit" f64,
    other_categories "OtherCategories" String = "INCLUDE`, `EXCLUDE"}
  KPIActualValueConditionalFormatting "kpiactualvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  KPIComparisonValueConditionalFormatting "kpicomparisonvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  KPIConditionalFormatting "kpiconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<KPIConditionalFormattingOption>}
  KPIConditionalFormattingOption "kpiconditionalformattingoption" ()
    {actual_value "ActualValue" KPIActualValueConditionalFormatting,
    comparison_value "ComparisonValue" KPIComparisonValueConditionalFormatting,
    primary_value "PrimaryValue" KPIPrimaryValueConditionalFormatting,
    progress_bar "ProgressBar" KPIProgressBarConditionalFormatting}
  KPIConfiguration "kpiconfiguration" () {field_wells "FieldWells" KPIFieldWells,
    interactions "Interactions" VisualInteractionOptions, kpi_options "KPIOptions" KPIOptions,
    sort_configuration "SortConfiguration" KPISortConfiguration}
  KPIFieldWells "kpifieldwells" () {target_values "TargetValues" Vec<MeasureField>,
    trend_groups "TrendGroups" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  KPIOptions "kpioptions" () {comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String = "HIDDEN`, `COMPARISON`, `ACTUAL",
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration,
    progress_bar "ProgressBar" ProgressBarOptions,
    secondary_value "SecondaryValue" SecondaryValueOptions,
    secondary_value_font_configuration "SecondaryValueFontConfiguration" FontConfiguration,
    sparkline "Sparkline" KPISparklineOptions, trend_arrows "TrendArrows" TrendArrowOptions,
    visual_layout_options "VisualLayoutOptions" KPIVisualLayoutOptions}
  KPIPrimaryValueConditionalFormatting "kpiprimaryvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  KPIProgressBarConditionalFormatting "kpiprogressbarconditionalformatting" ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  KPISortConfiguration "kpisortconfiguration" ()
    {trend_group_sort "TrendGroupSort" Vec<FieldSortOptions>}
  KPISparklineOptions "kpisparklineoptions" (r#type "Type" String = "LINE`, `AREA")
    {color "Color" String, tooltip_visibility "TooltipVisibility" String = "HIDDEN`, `VISIBLE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  KPIVisual "kpivisual" (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" KPIConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" KPIConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  KPIVisualLayoutOptions "kpivisuallayoutoptions" ()
    {standard_layout "StandardLayout" KPIVisualStandardLayout}
  KPIVisualStandardLayout "kpivisualstandardlayout" (r#type "Type" String = "CLASSIC`, `VERTICAL")
    {}
  LabelOptions "labeloptions" () {custom_label "CustomLabel" String,
    font_configuration "FontConfiguration" FontConfiguration,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  LayerCustomAction "layercustomaction"
    (action_operations "ActionOperations" Vec<LayerCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String,
    trigger "Trigger" String = "DATA_POINT_CLICK`, `DATA_POINT_MENU")
    {status "Status" String = "ENABLED`, `DISABLED"}
  LayerCustomActionOperation "layercustomactionoperation" ()
    {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  LayerMapVisual "layermapvisual" (visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" GeospatialLayerMapConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  Layout "layout" (configuration "Configuration" LayoutConfiguration) {}
  LayoutConfiguration "layoutconfiguration" ()
    {free_form_layout "FreeFormLayout" FreeFormLayoutConfiguration,
    grid_layout "GridLayout" GridLayoutConfiguration,
    section_based_layout "SectionBasedLayout" SectionBasedLayoutConfiguration}
  LegendOptions "legendoptions" () {height "Height" String,
    position "Position" String = "AUTO`, `RIGHT`, `BOTTOM`, `TOP", title "Title" LabelOptions,
    value_font_configuration "ValueFontConfiguration" FontConfiguration,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  LineChartAggregatedFieldWells "linechartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, colors "Colors" Vec<DimensionField>,
    small_multiples "SmallMultiples" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  LineChartConfiguration "linechartconfiguration" ()
    {contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions,
    default_series_settings "DefaultSeriesSettings" LineChartDefaultSeriesSettings,
    field_wells "FieldWells" LineChartFieldWells,
    forecast_configurations "ForecastConfigurations" Vec<ForecastConfiguration>,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" LineSeriesAxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    secondary_y_axis_display_options "SecondaryYAxisDisplayOptions" LineSeriesAxisDisplayOptions,
    secondary_y_axis_label_options "SecondaryYAxisLabelOptions" ChartAxisLabelOptions,
    series "Series" Vec<SeriesItem>, single_axis_options "SingleAxisOptions" SingleAxisOptions,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" LineChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, r#type "Type" String = "LINE`, `AREA`, `STACKED_AREA",
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions}
  LineChartDefaultSeriesSettings "linechartdefaultseriessettings" ()
    {axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartFieldWells "linechartfieldwells" ()
    {line_chart_aggregated_field_wells "LineChartAggregatedFieldWells" LineChartAggregatedFieldWells}
  LineChartLineStyleSettings "linechartlinestylesettings" ()
    {line_interpolation "LineInterpolation" String = "LINEAR`, `SMOOTH`, `STEPPED",
    line_style "LineStyle" String = "SOLID`, `DOTTED`, `DASHED",
    line_visibility "LineVisibility" String = "HIDDEN`, `VISIBLE", line_width "LineWidth" String}
  LineChartMarkerStyleSettings "linechartmarkerstylesettings" () {marker_color "MarkerColor" String,
    marker_shape "MarkerShape" String = "CIRCLE`, `TRIANGLE`, `SQUARE`, `DIAMOND`, `ROUNDED_SQUARE",
    marker_size "MarkerSize" String,
    marker_visibility "MarkerVisibility" String = "HIDDEN`, `VISIBLE"}
  LineChartSeriesSettings "linechartseriessettings" ()
    {decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartSortConfiguration "linechartsortconfiguration" ()
    {category_items_limit_configuration "CategoryItemsLimitConfiguration" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit_configuration "ColorItemsLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  LineChartVisual "linechartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" LineChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  LineSeriesAxisDisplayOptions "lineseriesaxisdisplayoptions" ()
    {axis_options "AxisOptions" AxisDisplayOptions,
    missing_data_configurations "MissingDataConfigurations" Vec<MissingDataConfiguration>}
  ListControlDisplayOptions "listcontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    search_options "SearchOptions" ListControlSearchOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  ListControlSearchOptions "listcontrolsearchoptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ListControlSelectAllOptions "listcontrolselectalloptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  LoadingAnimation "loadinganimation" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  LocalNavigationConfiguration "localnavigationconfiguration"
    (target_sheet_id "TargetSheetId" String) {}
  LongFormatText "longformattext" () {plain_text "PlainText" String, rich_text "RichText" String}
  MappedDataSetParameter "mappeddatasetparameter" (data_set_identifier "DataSetIdentifier" String,
    data_set_parameter_name "DataSetParameterName" String) {}
  MaximumLabelType "maximumlabeltype" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  MaximumMinimumComputation "maximumminimumcomputation" (computation_id "ComputationId" String,
    r#type "Type" String = "MAXIMUM`, `MINIMUM") {name "Name" String, time "Time" DimensionField,
    value "Value" MeasureField}
  MeasureField "measurefield" ()
    {calculated_measure_field "CalculatedMeasureField" CalculatedMeasureField,
    categorical_measure_field "CategoricalMeasureField" CategoricalMeasureField,
    date_measure_field "DateMeasureField" DateMeasureField,
    numerical_measure_field "NumericalMeasureField" NumericalMeasureField}
  MetricComparisonComputation "metriccomparisoncomputation" (computation_id "ComputationId" String)
    {from_value "FromValue" MeasureField, name "Name" String,
    target_value "TargetValue" MeasureField, time "Time" DimensionField}
  MinimumLabelType "minimumlabeltype" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  MissingDataConfiguration "missingdataconfiguration" ()
    {treatment_option "TreatmentOption" String = "INTERPOLATE`, `SHOW_AS_ZERO`, `SHOW_AS_BLANK"}
  NegativeValueConfiguration "negativevalueconfiguration"
    (display_mode "DisplayMode" String = "POSITIVE`, `NEGATIVE") {}
  NestedFilter "nestedfilter" (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    include_inner_set "IncludeInnerSet" bool, inner_filter "InnerFilter" InnerFilter) {}
  NullValueFormatConfiguration "nullvalueformatconfiguration" (null_string "NullString" String) {}
  NumberDisplayFormatConfiguration "numberdisplayformatconfiguration" ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String = "NONE`, `AUTO`, `THOUSANDS`, `MILLIONS`, `BILLIONS`, `TRILLIONS`, `LAKHS`, `CRORES",
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  NumberFormatConfiguration "numberformatconfiguration" ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration}
  NumericAxisOptions "numericaxisoptions" () {range "Range" AxisDisplayRange,
    scale "Scale" AxisScale}
  NumericEqualityDrillDownFilter "numericequalitydrilldownfilter" (column "Column" ColumnIdentifier,
    value "Value" f64) {}
  NumericEqualityFilter "numericequalityfilter" (column "Column" ColumnIdentifier,
    filter_id "FilterId" String, match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL",
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES", value "Value" f64}
  NumericFormatConfiguration "numericformatconfiguration" ()
    {currency_display_format_configuration "CurrencyDisplayFormatConfiguration" CurrencyDisplayFormatConfiguration,
    number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  NumericRangeFilter "numericrangefilter" (column "Column" ColumnIdentifier,
    filter_id "FilterId" String,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum "RangeMaximum" NumericRangeFilterValue,
    range_minimum "RangeMinimum" NumericRangeFilterValue,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  NumericRangeFilterValue "numericrangefiltervalue" () {parameter "Parameter" String,
    static_value "StaticValue" f64}
  NumericSeparatorConfiguration "numericseparatorconfiguration" ()
    {decimal_separator "DecimalSeparator" String = "COMMA`, `DOT`, `SPACE",
    thousands_separator "ThousandsSeparator" ThousandSeparatorOptions}
  NumericalAggregationFunction "numericalaggregationfunction" ()
    {percentile_aggregation "PercentileAggregation" PercentileAggregation,
    simple_numerical_aggregation "SimpleNumericalAggregation" String = "SUM`, `AVERAGE`, `MIN`, `MAX`, `COUNT`, `DISTINCT_COUNT`, `VAR`, `VARP`, `STDEV`, `STDEVP`, `MEDIAN"}
  NumericalDimensionField "numericaldimensionfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {format_configuration "FormatConfiguration" NumberFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  NumericalMeasureField "numericalmeasurefield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {aggregation_function "AggregationFunction" NumericalAggregationFunction,
    format_configuration "FormatConfiguration" NumberFormatConfiguration}
  PaginationConfiguration "paginationconfiguration" (page_number "PageNumber" f64,
    page_size "PageSize" f64) {}
  PanelConfiguration "panelconfiguration" () {background_color "BackgroundColor" String,
    background_visibility "BackgroundVisibility" String = "HIDDEN`, `VISIBLE",
    border_color "BorderColor" String,
    border_style "BorderStyle" String = "SOLID`, `DASHED`, `DOTTED",
    border_thickness "BorderThickness" String,
    border_visibility "BorderVisibility" String = "HIDDEN`, `VISIBLE",
    gutter_spacing "GutterSpacing" String,
    gutter_visibility "GutterVisibility" String = "HIDDEN`, `VISIBLE",
    title "Title" PanelTitleOptions}
  PanelTitleOptions "paneltitleoptions" ()
    {font_configuration "FontConfiguration" FontConfiguration,
    horizontal_text_alignment "HorizontalTextAlignment" String = "LEFT`, `CENTER`, `RIGHT`, `AUTO",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ParameterControl "parametercontrol" ()
    {date_time_picker "DateTimePicker" ParameterDateTimePickerControl,
    dropdown "Dropdown" ParameterDropDownControl, list "List" ParameterListControl,
    slider "Slider" ParameterSliderControl, text_area "TextArea" ParameterTextAreaControl,
    text_field "TextField" ParameterTextFieldControl}
  ParameterDateTimePickerControl "parameterdatetimepickercontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" DateTimePickerControlDisplayOptions}
  ParameterDeclaration "parameterdeclaration" ()
    {date_time_parameter_declaration "DateTimeParameterDeclaration" DateTimeParameterDeclaration,
    decimal_parameter_declaration "DecimalParameterDeclaration" DecimalParameterDeclaration,
    integer_parameter_declaration "IntegerParameterDeclaration" IntegerParameterDeclaration,
    string_parameter_declaration "StringParameterDeclaration" StringParameterDeclaration}
  ParameterDropDownControl "parameterdropdowncontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  ParameterListControl "parameterlistcontrol" (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  ParameterSelectableValues "parameterselectablevalues" ()
    {link_to_data_set_column "LinkToDataSetColumn" ColumnIdentifier, values "Values" Vec<String>}
  ParameterSliderControl "parameterslidercontrol" (maximum_value "MaximumValue" f64,
    minimum_value "MinimumValue" f64, parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, step_size "StepSize" f64,
    title "Title" String) {display_options "DisplayOptions" SliderControlDisplayOptions}
  ParameterTextAreaControl "parametertextareacontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {delimiter "Delimiter" String, display_options "DisplayOptions" TextAreaControlDisplayOptions}
  ParameterTextFieldControl "parametertextfieldcontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  Parameters "parameters" () {date_time_parameters "DateTimeParameters" Vec<DateTimeParameter>,
    decimal_parameters "DecimalParameters" Vec<DecimalParameter>,
    integer_parameters "IntegerParameters" Vec<IntegerParameter>,
    string_parameters "StringParameters" Vec<StringParameter>}
  PercentVisibleRange "percentvisiblerange" () {from "From" f64, to "To" f64}
  PercentageDisplayFormatConfiguration "percentagedisplayformatconfiguration" ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  PercentileAggregation "percentileaggregation" () {percentile_value "PercentileValue" f64}
  PeriodOverPeriodComputation "periodoverperiodcomputation" (computation_id "ComputationId" String)
    {name "Name" String, time "Time" DimensionField, value "Value" MeasureField}
  PeriodToDateComputation "periodtodatecomputation" (computation_id "ComputationId" String)
    {name "Name" String,
    period_time_granularity "PeriodTimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    time "Time" DimensionField, value "Value" MeasureField}
  PieChartAggregatedFieldWells "piechartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, small_multiples "SmallMultiples" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  PieChartConfiguration "piechartconfiguration" ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions, donut_options "DonutOptions" DonutOptions,
    field_wells "FieldWells" PieChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" PieChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  PieChartFieldWells "piechartfieldwells" ()
    {pie_chart_aggregated_field_wells "PieChartAggregatedFieldWells" PieChartAggregatedFieldWells}
  PieChartSortConfiguration "piechartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  PieChartVisual "piechartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PieChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotFieldSortOptions "pivotfieldsortoptions" (field_id "FieldId" String,
    sort_by "SortBy" PivotTableSortBy) {}
  PivotTableAggregatedFieldWells "pivottableaggregatedfieldwells" ()
    {columns "Columns" Vec<DimensionField>, rows "Rows" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  PivotTableCellConditionalFormatting "pivottablecellconditionalformatting"
    (field_id "FieldId" String) {scope "Scope" PivotTableConditionalFormattingScope,
    scopes "Scopes" Vec<PivotTableConditionalFormattingScope>,
    text_format "TextFormat" TextConditionalFormat}
  PivotTableConditionalFormatting "pivottableconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<PivotTableConditionalFormattingOption>}
  PivotTableConditionalFormattingOption "pivottableconditionalformattingoption" ()
    {cell "Cell" PivotTableCellConditionalFormatting}
  PivotTableConditionalFormattingScope "pivottableconditionalformattingscope" ()
    {role "Role" String = "FIELD`, `FIELD_TOTAL`, `GRAND_TOTAL"}
  PivotTableConfiguration "pivottableconfiguration" ()
    {field_options "FieldOptions" PivotTableFieldOptions,
    field_wells "FieldWells" PivotTableFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" PivotTablePaginatedReportOptions,
    sort_configuration "SortConfiguration" PivotTableSortConfiguration,
    table_options "TableOptions" PivotTableOptions,
    total_options "TotalOptions" PivotTableTotalOptions}
  PivotTableDataPathOption "pivottabledatapathoption"
    (data_path_list "DataPathList" Vec<DataPathValue>) {width "Width" String}
  PivotTableFieldCollapseStateOption "pivottablefieldcollapsestateoption"
    (target "Target" PivotTableFieldCollapseStateTarget)
    {state "State" String = "COLLAPSED`, `EXPANDED"}
  PivotTableFieldCollapseStateTarget "pivottablefieldcollapsestatetarget" ()
    {field_data_path_values "FieldDataPathValues" Vec<DataPathValue>, field_id "FieldId" String}
  PivotTableFieldOption "pivottablefieldoption" (field_id "FieldId" String)
    {custom_label "CustomLabel" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  PivotTableFieldOptions "pivottablefieldoptions" ()
    {collapse_state_options "CollapseStateOptions" Vec<PivotTableFieldCollapseStateOption>,
    data_path_options "DataPathOptions" Vec<PivotTableDataPathOption>,
    selected_field_options "SelectedFieldOptions" Vec<PivotTableFieldOption>}
  PivotTableFieldSubtotalOptions "pivottablefieldsubtotaloptions" () {field_id "FieldId" String}
  PivotTableFieldWells "pivottablefieldwells" ()
    {pivot_table_aggregated_field_wells "PivotTableAggregatedFieldWells" PivotTableAggregatedFieldWells}
  PivotTableOptions "pivottableoptions" () {cell_style "CellStyle" TableCellStyle,
    collapsed_row_dimensions_visibility "CollapsedRowDimensionsVisibility" String = "HIDDEN`, `VISIBLE",
    column_header_style "ColumnHeaderStyle" TableCellStyle,
    column_names_visibility "ColumnNamesVisibility" String = "HIDDEN`, `VISIBLE",
    default_cell_width "DefaultCellWidth" String,
    metric_placement "MetricPlacement" String = "ROW`, `COLUMN",
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions,
    row_field_names_style "RowFieldNamesStyle" TableCellStyle,
    row_header_style "RowHeaderStyle" TableCellStyle,
    rows_label_options "RowsLabelOptions" PivotTableRowsLabelOptions,
    rows_layout "RowsLayout" String = "TABULAR`, `HIERARCHY",
    single_metric_visibility "SingleMetricVisibility" String = "HIDDEN`, `VISIBLE",
    toggle_buttons_visibility "ToggleButtonsVisibility" String = "HIDDEN`, `VISIBLE"}
  PivotTablePaginatedReportOptions "pivottablepaginatedreportoptions" ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String = "HIDDEN`, `VISIBLE",
    vertical_overflow_visibility "VerticalOverflowVisibility" String = "HIDDEN`, `VISIBLE"}
  PivotTableRowsLabelOptions "pivottablerowslabeloptions" () {custom_label "CustomLabel" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  PivotTableSortBy "pivottablesortby" () {column "Column" ColumnSort,
    data_path "DataPath" DataPathSort, field "Field" FieldSort}
  PivotTableSortConfiguration "pivottablesortconfiguration" ()
    {field_sort_options "FieldSortOptions" Vec<PivotFieldSortOptions>}
  PivotTableTotalOptions "pivottabletotaloptions" ()
    {column_subtotal_options "ColumnSubtotalOptions" SubtotalOptions,
    column_total_options "ColumnTotalOptions" PivotTotalOptions,
    row_subtotal_options "RowSubtotalOptions" SubtotalOptions,
    row_total_options "RowTotalOptions" PivotTotalOptions}
  PivotTableVisual "pivottablevisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PivotTableConfiguration,
    conditional_formatting "ConditionalFormatting" PivotTableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotTotalOptions "pivottotaloptions" () {custom_label "CustomLabel" String,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle,
    placement "Placement" String = "START`, `END`, `AUTO",
    scroll_status "ScrollStatus" String = "PINNED`, `SCROLLED",
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle,
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE",
    value_cell_style "ValueCellStyle" TableCellStyle}
  PluginVisual "pluginvisual" (plugin_arn "PluginArn" String, visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" PluginVisualConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PluginVisualConfiguration "pluginvisualconfiguration" ()
    {field_wells "FieldWells" Vec<PluginVisualFieldWell>,
    sort_configuration "SortConfiguration" PluginVisualSortConfiguration,
    visual_options "VisualOptions" PluginVisualOptions}
  PluginVisualFieldWell "pluginvisualfieldwell" ()
    {axis_name "AxisName" String = "GROUP_BY`, `VALUE", dimensions "Dimensions" Vec<DimensionField>,
    measures "Measures" Vec<MeasureField>, unaggregated "Unaggregated" Vec<UnaggregatedField>}
  PluginVisualItemsLimitConfiguration "pluginvisualitemslimitconfiguration" ()
    {items_limit "ItemsLimit" f64}
  PluginVisualOptions "pluginvisualoptions" ()
    {visual_properties "VisualProperties" Vec<PluginVisualProperty>}
  PluginVisualProperty "pluginvisualproperty" () {name "Name" String, value "Value" String}
  PluginVisualSortConfiguration "pluginvisualsortconfiguration" ()
    {plugin_visual_table_query_sort "PluginVisualTableQuerySort" PluginVisualTableQuerySort}
  PluginVisualTableQuerySort "pluginvisualtablequerysort" ()
    {items_limit_configuration "ItemsLimitConfiguration" PluginVisualItemsLimitConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  PredefinedHierarchy "predefinedhierarchy" (columns "Columns" Vec<ColumnIdentifier>,
    hierarchy_id "HierarchyId" String) {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  ProgressBarOptions "progressbaroptions" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  QueryExecutionOptions "queryexecutionoptions" ()
    {query_execution_mode "QueryExecutionMode" String = "AUTO`, `MANUAL"}
  RadarChartAggregatedFieldWells "radarchartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, color "Color" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  RadarChartAreaStyleSettings "radarchartareastylesettings" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  RadarChartConfiguration "radarchartconfiguration" ()
    {alternate_band_colors_visibility "AlternateBandColorsVisibility" String = "HIDDEN`, `VISIBLE",
    alternate_band_even_color "AlternateBandEvenColor" String,
    alternate_band_odd_color "AlternateBandOddColor" String,
    axes_range_scale "AxesRangeScale" String = "AUTO`, `INDEPENDENT`, `SHARED",
    base_series_settings "BaseSeriesSettings" RadarChartSeriesSettings,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_axis "ColorAxis" AxisDisplayOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" RadarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    shape "Shape" String = "CIRCLE`, `POLYGON",
    sort_configuration "SortConfiguration" RadarChartSortConfiguration,
    start_angle "StartAngle" f64, visual_palette "VisualPalette" VisualPalette}
  RadarChartFieldWells "radarchartfieldwells" ()
    {radar_chart_aggregated_field_wells "RadarChartAggregatedFieldWells" RadarChartAggregatedFieldWells}
  RadarChartSeriesSettings "radarchartseriessettings" ()
    {area_style_settings "AreaStyleSettings" RadarChartAreaStyleSettings}
  RadarChartSortConfiguration "radarchartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  RadarChartVisual "radarchartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" RadarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  RangeEndsLabelType "rangeendslabeltype" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ReferenceLine "referenceline"
    (data_configuration "DataConfiguration" ReferenceLineDataConfiguration)
    {label_configuration "LabelConfiguration" ReferenceLineLabelConfiguration,
    status "Status" String = "ENABLED`, `DISABLED",
    style_configuration "StyleConfiguration" ReferenceLineStyleConfiguration}
  ReferenceLineCustomLabelConfiguration "referencelinecustomlabelconfiguration"
    (custom_label "CustomLabel" String) {}
  ReferenceLineDataConfiguration "referencelinedataconfiguration" ()
    {axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    dynamic_configuration "DynamicConfiguration" ReferenceLineDynamicDataConfiguration,
    series_type "SeriesType" String = "BAR`, `LINE",
    static_configuration "StaticConfiguration" ReferenceLineStaticDataConfiguration}
  ReferenceLineDynamicDataConfiguration "referencelinedynamicdataconfiguration"
    (calculation "Calculation" NumericalAggregationFunction, column "Column" ColumnIdentifier)
    {measure_aggregation_function "MeasureAggregationFunction" AggregationFunction}
  ReferenceLineLabelConfiguration "referencelinelabelconfiguration" ()
    {custom_label_configuration "CustomLabelConfiguration" ReferenceLineCustomLabelConfiguration,
    font_color "FontColor" String, font_configuration "FontConfiguration" FontConfiguration,
    horizontal_position "HorizontalPosition" String = "LEFT`, `CENTER`, `RIGHT",
    value_label_configuration "ValueLabelConfiguration" ReferenceLineValueLabelConfiguration,
    vertical_position "VerticalPosition" String = "ABOVE`, `BELOW"}
  ReferenceLineStaticDataConfiguration "referencelinestaticdataconfiguration" (value "Value" f64) {}
  ReferenceLineStyleConfiguration "referencelinestyleconfiguration" () {color "Color" String,
    pattern "Pattern" String = "SOLID`, `DASHED`, `DOTTED"}
  ReferenceLineValueLabelConfiguration "referencelinevaluelabelconfiguration" ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration,
    relative_position "RelativePosition" String = "BEFORE_CUSTOM_LABEL`, `AFTER_CUSTOM_LABEL"}
  RelativeDateTimeControlDisplayOptions "relativedatetimecontroldisplayoptions" ()
    {date_time_format "DateTimeFormat" String,
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  RelativeDatesFilter "relativedatesfilter"
    (anchor_date_configuration "AnchorDateConfiguration" AnchorDateConfiguration,
    column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY",
    relative_date_type "RelativeDateType" String = "PREVIOUS`, `THIS`, `LAST`, `NOW`, `NEXT",
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND")
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    minimum_granularity "MinimumGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    parameter_name "ParameterName" String, relative_date_value "RelativeDateValue" f64}
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {resource "Resource" String}
  RollingDateConfiguration "rollingdateconfiguration" (expression "Expression" String)
    {data_set_identifier "DataSetIdentifier" String}
  RowAlternateColorOptions "rowalternatecoloroptions" ()
    {row_alternate_colors "RowAlternateColors" Vec<String>,
    status "Status" String = "ENABLED`, `DISABLED",
    use_primary_background_color "UsePrimaryBackgroundColor" String = "ENABLED`, `DISABLED"}
  SameSheetTargetVisualConfiguration "samesheettargetvisualconfiguration" ()
    {target_visual_options "TargetVisualOptions" String = "ALL_VISUALS",
    target_visuals "TargetVisuals" Vec<String>}
  SankeyDiagramAggregatedFieldWells "sankeydiagramaggregatedfieldwells" ()
    {destination "Destination" Vec<DimensionField>, source "Source" Vec<DimensionField>,
    weight "Weight" Vec<MeasureField>}
  SankeyDiagramChartConfiguration "sankeydiagramchartconfiguration" ()
    {data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" SankeyDiagramFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" SankeyDiagramSortConfiguration}
  SankeyDiagramFieldWells "sankeydiagramfieldwells" ()
    {sankey_diagram_aggregated_field_wells "SankeyDiagramAggregatedFieldWells" SankeyDiagramAggregatedFieldWells}
  SankeyDiagramSortConfiguration "sankeydiagramsortconfiguration" ()
    {destination_items_limit "DestinationItemsLimit" ItemsLimitConfiguration,
    source_items_limit "SourceItemsLimit" ItemsLimitConfiguration,
    weight_sort "WeightSort" Vec<FieldSortOptions>}
  SankeyDiagramVisual "sankeydiagramvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" SankeyDiagramChartConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScatterPlotCategoricallyAggregatedFieldWells "scatterplotcategoricallyaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, label "Label" Vec<DimensionField>,
    size "Size" Vec<MeasureField>, x_axis "XAxis" Vec<MeasureField>,
    y_axis "YAxis" Vec<MeasureField>}
  ScatterPlotConfiguration "scatterplotconfiguration" () {data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" ScatterPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    sort_configuration "SortConfiguration" ScatterPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions,
    y_axis_label_options "YAxisLabelOptions" ChartAxisLabelOptions}
  ScatterPlotFieldWells "scatterplotfieldwells" ()
    {scatter_plot_categorically_aggregated_field_wells "ScatterPlotCategoricallyAggregatedFieldWells" ScatterPlotCategoricallyAggregatedFieldWells,
    scatter_plot_unaggregated_field_wells "ScatterPlotUnaggregatedFieldWells" ScatterPlotUnaggregatedFieldWells}
  ScatterPlotSortConfiguration "scatterplotsortconfiguration" ()
    {scatter_plot_limit_configuration "ScatterPlotLimitConfiguration" ItemsLimitConfiguration}
  ScatterPlotUnaggregatedFieldWells "scatterplotunaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, label "Label" Vec<DimensionField>,
    size "Size" Vec<MeasureField>, x_axis "XAxis" Vec<DimensionField>,
    y_axis "YAxis" Vec<DimensionField>}
  ScatterPlotVisual "scatterplotvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ScatterPlotConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScrollBarOptions "scrollbaroptions" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE",
    visible_range "VisibleRange" VisibleRangeOptions}
  SecondaryValueOptions "secondaryvalueoptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SectionAfterPageBreak "sectionafterpagebreak" () {status "Status" String = "ENABLED`, `DISABLED"}
  SectionBasedLayoutCanvasSizeOptions "sectionbasedlayoutcanvassizeoptions" ()
    {paper_canvas_size_options "PaperCanvasSizeOptions" SectionBasedLayoutPaperCanvasSizeOptions}
  SectionBasedLayoutConfiguration "sectionbasedlayoutconfiguration"
    (body_sections "BodySections" Vec<BodySectionConfiguration>,
    canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions,
    footer_sections "FooterSections" Vec<HeaderFooterSectionConfiguration>,
    header_sections "HeaderSections" Vec<HeaderFooterSectionConfiguration>) {}
  SectionBasedLayoutPaperCanvasSizeOptions "sectionbasedlayoutpapercanvassizeoptions" ()
    {paper_margin "PaperMargin" Spacing,
    paper_orientation "PaperOrientation" String = "PORTRAIT`, `LANDSCAPE",
    paper_size "PaperSize" String = "US_LETTER`, `US_LEGAL`, `US_TABLOID_LEDGER`, `A0`, `A1`, `A2`, `A3`, `A4`, `A5`, `JIS_B4`, `JIS_B5"}
  SectionLayoutConfiguration "sectionlayoutconfiguration"
    (free_form_layout "FreeFormLayout" FreeFormSectionLayoutConfiguration) {}
  SectionPageBreakConfiguration "sectionpagebreakconfiguration" ()
    {after "After" SectionAfterPageBreak}
  SectionStyle "sectionstyle" () {height "Height" String, padding "Padding" Spacing}
  SelectedSheetsFilterScopeConfiguration "selectedsheetsfilterscopeconfiguration" ()
    {sheet_visual_scoping_configurations "SheetVisualScopingConfigurations" Vec<SheetVisualScopingConfiguration>}
  SeriesItem "seriesitem" () {data_field_series_item "DataFieldSeriesItem" DataFieldSeriesItem,
    field_series_item "FieldSeriesItem" FieldSeriesItem}
  SetParameterValueConfiguration "setparametervalueconfiguration"
    (destination_parameter_name "DestinationParameterName" String,
    value "Value" DestinationParameterValueConfiguration) {}
  ShapeConditionalFormat "shapeconditionalformat"
    (background_color "BackgroundColor" ConditionalFormattingColor) {}
  Sheet "sheet" () {name "Name" String, sheet_id "SheetId" String}
  SheetControlInfoIconLabelOptions "sheetcontrolinfoiconlabeloptions" ()
    {info_icon_text "InfoIconText" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SheetControlLayout "sheetcontrollayout"
    (configuration "Configuration" SheetControlLayoutConfiguration) {}
  SheetControlLayoutConfiguration "sheetcontrollayoutconfiguration" ()
    {grid_layout "GridLayout" GridLayoutConfiguration}
  SheetDefinition "sheetdefinition" (sheet_id "SheetId" String)
    {content_type "ContentType" String = "PAGINATED`, `INTERACTIVE",
    custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    description "Description" String, filter_controls "FilterControls" Vec<FilterControl>,
    images "Images" Vec<SheetImage>, layouts "Layouts" Vec<Layout>, name "Name" String,
    parameter_controls "ParameterControls" Vec<ParameterControl>,
    sheet_control_layouts "SheetControlLayouts" Vec<SheetControlLayout>,
    text_boxes "TextBoxes" Vec<SheetTextBox>, title "Title" String, visuals "Visuals" Vec<Visual>}
  SheetElementConfigurationOverrides "sheetelementconfigurationoverrides" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SheetElementRenderingRule "sheetelementrenderingrule"
    (configuration_overrides "ConfigurationOverrides" SheetElementConfigurationOverrides,
    expression "Expression" String) {}
  SheetImage "sheetimage" (sheet_image_id "SheetImageId" String, source "Source" SheetImageSource)
    {actions "Actions" Vec<ImageCustomAction>, image_content_alt_text "ImageContentAltText" String,
    interactions "Interactions" ImageInteractionOptions,
    scaling "Scaling" SheetImageScalingConfiguration,
    tooltip "Tooltip" SheetImageTooltipConfiguration}
  SheetImageScalingConfiguration "sheetimagescalingconfiguration" ()
    {scaling_type "ScalingType" String = "SCALE_TO_WIDTH`, `SCALE_TO_HEIGHT`, `SCALE_TO_CONTAINER`, `SCALE_NONE"}
  SheetImageSource "sheetimagesource" ()
    {sheet_image_static_file_source "SheetImageStaticFileSource" SheetImageStaticFileSource}
  SheetImageStaticFileSource "sheetimagestaticfilesource" (static_file_id "StaticFileId" String) {}
  SheetImageTooltipConfiguration "sheetimagetooltipconfiguration" ()
    {tooltip_text "TooltipText" SheetImageTooltipText,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SheetImageTooltipText "sheetimagetooltiptext" () {plain_text "PlainText" String}
  SheetLayoutGroup "sheetlayoutgroup" (id "Id" String,
    members "Members" Vec<SheetLayoutGroupMember>) {}
  SheetLayoutGroupMember "sheetlayoutgroupmember" (id "Id" String,
    r#type "Type" String = "ELEMENT`, `GROUP") {}
  SheetTextBox "sheettextbox" (sheet_text_box_id "SheetTextBoxId" String) {content "Content" String}
  SheetVisualScopingConfiguration "sheetvisualscopingconfiguration"
    (scope "Scope" String = "ALL_VISUALS`, `SELECTED_VISUALS", sheet_id "SheetId" String)
    {visual_ids "VisualIds" Vec<String>}
  ShortFormatText "shortformattext" () {plain_text "PlainText" String, rich_text "RichText" String}
  SimpleClusterMarker "simpleclustermarker" () {color "Color" String}
  SingleAxisOptions "singleaxisoptions" () {y_axis_options "YAxisOptions" YAxisOptions}
  SliderControlDisplayOptions "slidercontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  SmallMultiplesAxisProperties "smallmultiplesaxisproperties" ()
    {placement "Placement" String = "OUTSIDE`, `INSIDE",
    scale "Scale" String = "SHARED`, `INDEPENDENT"}
  SmallMultiplesOptions "smallmultiplesoptions" () {max_visible_columns "MaxVisibleColumns" f64,
    max_visible_rows "MaxVisibleRows" f64,
    panel_configuration "PanelConfiguration" PanelConfiguration,
    x_axis "XAxis" SmallMultiplesAxisProperties, y_axis "YAxis" SmallMultiplesAxisProperties}
  Spacing "spacing" () {bottom "Bottom" String, left "Left" String, right "Right" String,
    top "Top" String}
  SparklinesOptions "sparklinesoptions" (field_id "FieldId" String,
    x_axis_field "XAxisField" DimensionField)
    {all_points_marker "AllPointsMarker" LineChartMarkerStyleSettings,
    line_color "LineColor" String,
    line_interpolation "LineInterpolation" String = "LINEAR`, `SMOOTH`, `STEPPED",
    max_value_marker "MaxValueMarker" LineChartMarkerStyleSettings,
    min_value_marker "MinValueMarker" LineChartMarkerStyleSettings,
    visual_type "VisualType" String = "LINE`, `AREA_LINE",
    y_axis_behavior "YAxisBehavior" String = "SHARED`, `INDEPENDENT"}
  SpatialStaticFile "spatialstaticfile" (static_file_id "StaticFileId" String)
    {source "Source" StaticFileSource}
  StaticFile "staticfile" () {image_static_file "ImageStaticFile" ImageStaticFile,
    spatial_static_file "SpatialStaticFile" SpatialStaticFile}
  StaticFileS3SourceOptions "staticfiles3sourceoptions" (bucket_name "BucketName" String,
    object_key "ObjectKey" String, region "Region" String) {}
  StaticFileSource "staticfilesource" () {s3_options "S3Options" StaticFileS3SourceOptions,
    url_options "UrlOptions" StaticFileUrlSourceOptions}
  StaticFileUrlSourceOptions "staticfileurlsourceoptions" (url "Url" String) {}
  StringDefaultValues "stringdefaultvalues" () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<String>}
  StringFormatConfiguration "stringformatconfiguration" ()
    {null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  StringParameter "stringparameter" (name "Name" String, values "Values" Vec<String>) {}
  StringParameterDeclaration "stringparameterdeclaration" (name "Name" String,
    parameter_value_type "ParameterValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" StringDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" StringValueWhenUnsetConfiguration}
  StringValueWhenUnsetConfiguration "stringvaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  SubtotalOptions "subtotaloptions" () {custom_label "CustomLabel" String,
    field_level "FieldLevel" String = "ALL`, `CUSTOM`, `LAST",
    field_level_options "FieldLevelOptions" Vec<PivotTableFieldSubtotalOptions>,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle,
    style_targets "StyleTargets" Vec<TableStyleTarget>,
    total_cell_style "TotalCellStyle" TableCellStyle,
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE",
    value_cell_style "ValueCellStyle" TableCellStyle}
  TableAggregatedFieldWells "tableaggregatedfieldwells" () {group_by "GroupBy" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  TableBorderOptions "tableborderoptions" () {color "Color" String,
    style "Style" String = "NONE`, `SOLID", thickness "Thickness" f64}
  TableCellConditionalFormatting "tablecellconditionalformatting" (field_id "FieldId" String)
    {text_format "TextFormat" TextConditionalFormat}
  TableCellImageSizingConfiguration "tablecellimagesizingconfiguration" ()
    {table_cell_image_scaling_configuration "TableCellImageScalingConfiguration" String = "FIT_TO_CELL_HEIGHT`, `FIT_TO_CELL_WIDTH`, `DO_NOT_SCALE"}
  TableCellStyle "tablecellstyle" () {background_color "BackgroundColor" String,
    border "Border" GlobalTableBorderOptions,
    font_configuration "FontConfiguration" FontConfiguration, height "Height" f64,
    horizontal_text_alignment "HorizontalTextAlignment" String = "LEFT`, `CENTER`, `RIGHT`, `AUTO",
    text_wrap "TextWrap" String = "NONE`, `WRAP",
    vertical_text_alignment "VerticalTextAlignment" String = "TOP`, `MIDDLE`, `BOTTOM`, `AUTO",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  TableConditionalFormatting "tableconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<TableConditionalFormattingOption>}
  TableConditionalFormattingOption "tableconditionalformattingoption" ()
    {cell "Cell" TableCellConditionalFormatting, row "Row" TableRowConditionalFormatting}
  TableConfiguration "tableconfiguration" () {field_options "FieldOptions" TableFieldOptions,
    field_wells "FieldWells" TableFieldWells, interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" TablePaginatedReportOptions,
    sort_configuration "SortConfiguration" TableSortConfiguration,
    table_inline_visualizations "TableInlineVisualizations" Vec<TableInlineVisualization>,
    table_options "TableOptions" TableOptions, total_options "TotalOptions" TotalOptions}
  TableFieldCustomIconContent "tablefieldcustomiconcontent" () {icon "Icon" String = "LINK"}
  TableFieldCustomTextContent "tablefieldcustomtextcontent"
    (font_configuration "FontConfiguration" FontConfiguration) {value "Value" String}
  TableFieldImageConfiguration "tablefieldimageconfiguration" ()
    {sizing_options "SizingOptions" TableCellImageSizingConfiguration}
  TableFieldLinkConfiguration "tablefieldlinkconfiguration"
    (content "Content" TableFieldLinkContentConfiguration,
    target "Target" String = "NEW_TAB`, `NEW_WINDOW`, `SAME_TAB") {}
  TableFieldLinkContentConfiguration "tablefieldlinkcontentconfiguration" ()
    {custom_icon_content "CustomIconContent" TableFieldCustomIconContent,
    custom_text_content "CustomTextContent" TableFieldCustomTextContent}
  TableFieldOption "tablefieldoption" (field_id "FieldId" String)
    {custom_label "CustomLabel" String, url_styling "URLStyling" TableFieldURLConfiguration,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  TableFieldOptions "tablefieldoptions" () {order "Order" Vec<String>,
    pinned_field_options "PinnedFieldOptions" TablePinnedFieldOptions,
    selected_field_options "SelectedFieldOptions" Vec<TableFieldOption>,
    transposed_table_options "TransposedTableOptions" Vec<TransposedTableOption>}
  TableFieldURLConfiguration "tablefieldurlconfiguration" ()
    {image_configuration "ImageConfiguration" TableFieldImageConfiguration,
    link_configuration "LinkConfiguration" TableFieldLinkConfiguration}
  TableFieldWells "tablefieldwells" ()
    {table_aggregated_field_wells "TableAggregatedFieldWells" TableAggregatedFieldWells,
    table_unaggregated_field_wells "TableUnaggregatedFieldWells" TableUnaggregatedFieldWells}
  TableInlineVisualization "tableinlinevisualization" () {data_bars "DataBars" DataBarsOptions,
    sparklines "Sparklines" SparklinesOptions}
  TableOptions "tableoptions" () {cell_style "CellStyle" TableCellStyle,
    header_style "HeaderStyle" TableCellStyle,
    orientation "Orientation" String = "VERTICAL`, `HORIZONTAL",
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions}
  TablePaginatedReportOptions "tablepaginatedreportoptions" ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String = "HIDDEN`, `VISIBLE",
    vertical_overflow_visibility "VerticalOverflowVisibility" String = "HIDDEN`, `VISIBLE"}
  TablePinnedFieldOptions "tablepinnedfieldoptions" ()
    {pinned_left_fields "PinnedLeftFields" Vec<String>}
  TableRowConditionalFormatting "tablerowconditionalformatting" ()
    {background_color "BackgroundColor" ConditionalFormattingColor,
    text_color "TextColor" ConditionalFormattingColor}
  TableSideBorderOptions "tablesideborderoptions" () {bottom "Bottom" TableBorderOptions,
    inner_horizontal "InnerHorizontal" TableBorderOptions,
    inner_vertical "InnerVertical" TableBorderOptions, left "Left" TableBorderOptions,
    right "Right" TableBorderOptions, top "Top" TableBorderOptions}
  TableSortConfiguration "tablesortconfiguration" ()
    {pagination_configuration "PaginationConfiguration" PaginationConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  TableStyleTarget "tablestyletarget"
    (cell_type "CellType" String = "TOTAL`, `METRIC_HEADER`, `VALUE") {}
  TableUnaggregatedFieldWells "tableunaggregatedfieldwells" ()
    {values "Values" Vec<UnaggregatedField>}
  TableVisual "tablevisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TableConfiguration,
    conditional_formatting "ConditionalFormatting" TableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TextAreaControlDisplayOptions "textareacontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  TextConditionalFormat "textconditionalformat" ()
    {background_color "BackgroundColor" ConditionalFormattingColor,
    icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  TextControlPlaceholderOptions "textcontrolplaceholderoptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  TextFieldControlDisplayOptions "textfieldcontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  ThousandSeparatorOptions "thousandseparatoroptions" ()
    {grouping_style "GroupingStyle" String = "DEFAULT`, `LAKHS",
    symbol "Symbol" String = "COMMA`, `DOT`, `SPACE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  TimeBasedForecastProperties "timebasedforecastproperties" () {lower_boundary "LowerBoundary" f64,
    periods_backward "PeriodsBackward" f64, periods_forward "PeriodsForward" f64,
    prediction_interval "PredictionInterval" f64, seasonality "Seasonality" f64,
    upper_boundary "UpperBoundary" f64}
  TimeEqualityFilter "timeequalityfilter" (column "Column" ColumnIdentifier,
    filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String, rolling_date "RollingDate" RollingDateConfiguration,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    value "Value" String}
  TimeRangeDrillDownFilter "timerangedrilldownfilter" (column "Column" ColumnIdentifier,
    range_maximum "RangeMaximum" String, range_minimum "RangeMinimum" String,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND")
    {}
  TimeRangeFilter "timerangefilter" (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum_value "RangeMaximumValue" TimeRangeFilterValue,
    range_minimum_value "RangeMinimumValue" TimeRangeFilterValue,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  TimeRangeFilterValue "timerangefiltervalue" () {parameter "Parameter" String,
    rolling_date "RollingDate" RollingDateConfiguration, static_value "StaticValue" String}
  TooltipItem "tooltipitem" () {column_tooltip_item "ColumnTooltipItem" ColumnTooltipItem,
    field_tooltip_item "FieldTooltipItem" FieldTooltipItem}
  TooltipOptions "tooltipoptions" () {field_based_tooltip "FieldBasedTooltip" FieldBasedTooltip,
    selected_tooltip_type "SelectedTooltipType" String = "BASIC`, `DETAILED`, `SHEET",
    tooltip_visibility "TooltipVisibility" String = "HIDDEN`, `VISIBLE"}
  TopBottomFilter "topbottomfilter"
    (aggregation_sort_configurations "AggregationSortConfigurations" Vec<AggregationSortConfiguration>,
    column "Column" ColumnIdentifier, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    limit "Limit" f64, parameter_name "ParameterName" String,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  TopBottomMoversComputation "topbottommoverscomputation" (computation_id "ComputationId" String,
    r#type "Type" String = "TOP`, `BOTTOM") {category "Category" DimensionField,
    mover_size "MoverSize" f64, name "Name" String,
    sort_order "SortOrder" String = "PERCENT_DIFFERENCE`, `ABSOLUTE_DIFFERENCE",
    time "Time" DimensionField, value "Value" MeasureField}
  TopBottomRankedComputation "topbottomrankedcomputation" (computation_id "ComputationId" String,
    r#type "Type" String = "TOP`, `BOTTOM") {category "Category" DimensionField, name "Name" String,
    result_size "ResultSize" f64, value "Value" MeasureField}
  TopicIdentifierDeclaration "topicidentifierdeclaration" (identifier "Identifier" String,
    topic_arn "TopicArn" String) {}
  TopicReference "topicreference" (topic_arn "TopicArn" String,
    topic_placeholder "TopicPlaceholder" String) {}
  TotalAggregationComputation "totalaggregationcomputation" (computation_id "ComputationId" String)
    {name "Name" String, value "Value" MeasureField}
  TotalAggregationFunction "totalaggregationfunction" ()
    {simple_total_aggregation_function "SimpleTotalAggregationFunction" String = "DEFAULT`, `SUM`, `AVERAGE`, `MIN`, `MAX`, `NONE"}
  TotalAggregationOption "totalaggregationoption" (field_id "FieldId" String,
    total_aggregation_function "TotalAggregationFunction" TotalAggregationFunction) {}
  TotalOptions "totaloptions" () {custom_label "CustomLabel" String,
    placement "Placement" String = "START`, `END`, `AUTO",
    scroll_status "ScrollStatus" String = "PINNED`, `SCROLLED",
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle,
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE"}
  TransposedTableOption "transposedtableoption"
    (column_type "ColumnType" String = "ROW_HEADER_COLUMN`, `VALUE_COLUMN")
    {column_index "ColumnIndex" f64, column_width "ColumnWidth" String}
  TreeMapAggregatedFieldWells "treemapaggregatedfieldwells" () {colors "Colors" Vec<MeasureField>,
    groups "Groups" Vec<DimensionField>, sizes "Sizes" Vec<MeasureField>}
  TreeMapConfiguration "treemapconfiguration" ()
    {color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    color_scale "ColorScale" ColorScale, data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" TreeMapFieldWells,
    group_label_options "GroupLabelOptions" ChartAxisLabelOptions,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    size_label_options "SizeLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" TreeMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  TreeMapFieldWells "treemapfieldwells" ()
    {tree_map_aggregated_field_wells "TreeMapAggregatedFieldWells" TreeMapAggregatedFieldWells}
  TreeMapSortConfiguration "treemapsortconfiguration" ()
    {tree_map_group_items_limit_configuration "TreeMapGroupItemsLimitConfiguration" ItemsLimitConfiguration,
    tree_map_sort "TreeMapSort" Vec<FieldSortOptions>}
  TreeMapVisual "treemapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TreeMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TrendArrowOptions "trendarrowoptions" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  UnaggregatedField "unaggregatedfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String) {format_configuration "FormatConfiguration" FormatConfiguration}
  UniqueValuesComputation "uniquevaluescomputation" (computation_id "ComputationId" String)
    {category "Category" DimensionField, name "Name" String}
  ValidationStrategy "validationstrategy" (mode "Mode" String = "STRICT`, `LENIENT") {}
  VisibleRangeOptions "visiblerangeoptions" () {percent_range "PercentRange" PercentVisibleRange}
  Visual "visual" () {bar_chart_visual "BarChartVisual" BarChartVisual,
    box_plot_visual "BoxPlotVisual" BoxPlotVisual,
    combo_chart_visual "ComboChartVisual" ComboChartVisual,
    custom_content_visual "CustomContentVisual" CustomContentVisual,
    empty_visual "EmptyVisual" EmptyVisual, filled_map_visual "FilledMapVisual" FilledMapVisual,
    funnel_chart_visual "FunnelChartVisual" FunnelChartVisual,
    gauge_chart_visual "GaugeChartVisual" GaugeChartVisual,
    geospatial_map_visual "GeospatialMapVisual" GeospatialMapVisual,
    heat_map_visual "HeatMapVisual" HeatMapVisual,
    histogram_visual "HistogramVisual" HistogramVisual,
    insight_visual "InsightVisual" InsightVisual, kpi_visual "KPIVisual" KPIVisual,
    layer_map_visual "LayerMapVisual" LayerMapVisual,
    line_chart_visual "LineChartVisual" LineChartVisual,
    pie_chart_visual "PieChartVisual" PieChartVisual,
    pivot_table_visual "PivotTableVisual" PivotTableVisual,
    plugin_visual "PluginVisual" PluginVisual,
    radar_chart_visual "RadarChartVisual" RadarChartVisual,
    sankey_diagram_visual "SankeyDiagramVisual" SankeyDiagramVisual,
    scatter_plot_visual "ScatterPlotVisual" ScatterPlotVisual,
    table_visual "TableVisual" TableVisual, tree_map_visual "TreeMapVisual" TreeMapVisual,
    waterfall_visual "WaterfallVisual" WaterfallVisual,
    word_cloud_visual "WordCloudVisual" WordCloudVisual}
  VisualCustomAction "visualcustomaction"
    (action_operations "ActionOperations" Vec<VisualCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String,
    trigger "Trigger" String = "DATA_POINT_CLICK`, `DATA_POINT_MENU")
    {status "Status" String = "ENABLED`, `DISABLED"}
  VisualCustomActionDefaults "visualcustomactiondefaults" ()
    {highlight_operation "HighlightOperation" VisualHighlightOperation}
  VisualCustomActionOperation "visualcustomactionoperation" ()
    {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  VisualHighlightOperation "visualhighlightoperation"
    (trigger "Trigger" String = "DATA_POINT_CLICK`, `DATA_POINT_HOVER`, `NONE") {}
  VisualInteractionOptions "visualinteractionoptions" ()
    {context_menu_option "ContextMenuOption" ContextMenuOption,
    visual_menu_option "VisualMenuOption" VisualMenuOption}
  VisualMenuOption "visualmenuoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  VisualMessageConfiguration "visualmessageconfiguration" () {description "Description" String,
    description_visibility "DescriptionVisibility" String = "HIDDEN`, `VISIBLE",
    enabled "Enabled" bool, link_text "LinkText" String, link_url "LinkUrl" String,
    link_visibility "LinkVisibility" String = "HIDDEN`, `VISIBLE", title "Title" String,
    title_visibility "TitleVisibility" String = "HIDDEN`, `VISIBLE"}
  VisualMessages "visualmessages" () {no_data_message "NoDataMessage" VisualMessageConfiguration}
  VisualPalette "visualpalette" () {chart_color "ChartColor" String,
    color_map "ColorMap" Vec<DataPathColor>}
  VisualSubtitleLabelOptions "visualsubtitlelabeloptions" ()
    {format_text "FormatText" LongFormatText, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  VisualTitleLabelOptions "visualtitlelabeloptions" () {format_text "FormatText" ShortFormatText,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  WaterfallChartAggregatedFieldWells "waterfallchartaggregatedfieldwells" ()
    {breakdowns "Breakdowns" Vec<DimensionField>, categories "Categories" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  WaterfallChartColorConfiguration "waterfallchartcolorconfiguration" ()
    {group_color_configuration "GroupColorConfiguration" WaterfallChartGroupColorConfiguration}
  WaterfallChartConfiguration "waterfallchartconfiguration" ()
    {category_axis_display_options "CategoryAxisDisplayOptions" AxisDisplayOptions,
    category_axis_label_options "CategoryAxisLabelOptions" ChartAxisLabelOptions,
    color_configuration "ColorConfiguration" WaterfallChartColorConfiguration,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" WaterfallChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" WaterfallChartSortConfiguration,
    visual_palette "VisualPalette" VisualPalette,
    waterfall_chart_options "WaterfallChartOptions" WaterfallChartOptions}
  WaterfallChartFieldWells "waterfallchartfieldwells" ()
    {waterfall_chart_aggregated_field_wells "WaterfallChartAggregatedFieldWells" WaterfallChartAggregatedFieldWells}
  WaterfallChartGroupColorConfiguration "waterfallchartgroupcolorconfiguration" ()
    {negative_bar_color "NegativeBarColor" String, positive_bar_color "PositiveBarColor" String,
    total_bar_color "TotalBarColor" String}
  WaterfallChartOptions "waterfallchartoptions" () {total_bar_label "TotalBarLabel" String}
  WaterfallChartSortConfiguration "waterfallchartsortconfiguration" ()
    {breakdown_items_limit "BreakdownItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WaterfallVisual "waterfallvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WaterfallChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  WhatIfPointScenario "whatifpointscenario" (date "Date" String, value "Value" f64) {}
  WhatIfRangeScenario "whatifrangescenario" (end_date "EndDate" String,
    start_date "StartDate" String, value "Value" f64) {}
  WordCloudAggregatedFieldWells "wordcloudaggregatedfieldwells" ()
    {group_by "GroupBy" Vec<DimensionField>, size "Size" Vec<MeasureField>}
  WordCloudChartConfiguration "wordcloudchartconfiguration" ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" WordCloudFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" WordCloudSortConfiguration,
    word_cloud_options "WordCloudOptions" WordCloudOptions}
  WordCloudFieldWells "wordcloudfieldwells" ()
    {word_cloud_aggregated_field_wells "WordCloudAggregatedFieldWells" WordCloudAggregatedFieldWells}
  WordCloudOptions "wordcloudoptions" () {cloud_layout "CloudLayout" String = "FLUID`, `NORMAL",
    maximum_string_length "MaximumStringLength" f64,
    word_casing "WordCasing" String = "LOWER_CASE`, `EXISTING_CASE",
    word_orientation "WordOrientation" String = "HORIZONTAL`, `HORIZONTAL_AND_VERTICAL",
    word_padding "WordPadding" String = "NONE`, `SMALL`, `MEDIUM`, `LARGE",
    word_scaling "WordScaling" String = "EMPHASIZE`, `NORMAL"}
  WordCloudSortConfiguration "wordcloudsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WordCloudVisual "wordcloudvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WordCloudChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  YAxisOptions "yaxisoptions" (y_axis "YAxis" String = "PRIMARY_Y_AXIS") {}
}

resource! {
  ApprovalPolicy ApprovalPolicyRef "AWS::QuickSight::ApprovalPolicy"
    (cfn "quicksight-approvalpolicy") (actions "Actions" Vec<String> = "SHARE",
    applicable_to "ApplicableTo" approval_policy::ApplicableTo,
    approval_groups "ApprovalGroups" Vec<String>,
    asset_types "AssetTypes" Vec<String> = "AGENT`, `SPACE`, `KNOWLEDGE_BASE`, `FLOW",
    name "Name" String, policy_id "PolicyId" String as new) {description "Description" String}
    {attr_created_at "CreatedAt" String, attr_policy_arn "PolicyArn" String,
    attr_updated_at "UpdatedAt" String}
  mod approval_policy
  ApplicableTo "applicableto" (r#type "Type" String = "GROUP") {group_arns "GroupArns" Vec<String>}
}

resource! {
  Assignment AssignmentRef "AWS::QuickSight::Assignment" (cfn "quicksight-assignment")
    (assignment_name "AssignmentName" String as new,
    assignment_status "AssignmentStatus" String = "ENABLED`, `DRAFT`, `DISABLED",
    namespace "Namespace" String as new) {identities "Identities" Dict<Vec<String>>,
    policy_arn "PolicyArn" String} {attr_arn "Arn" String, attr_assignment_id "AssignmentId" String}
}

resource! {
  Brand BrandRef "AWS::QuickSight::Brand" (cfn "quicksight-brand")
    (brand_id "BrandId" String as new) {brand_definition "BrandDefinition" brand::BrandDefinition,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_aws_account_id "AwsAccountId" String,
    attr_brand_status "BrandStatus" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_version_id "VersionId" String,
    attr_version_status "VersionStatus" String}
  mod brand
  ApplicationTheme "applicationtheme" () {brand_color_palette "BrandColorPalette" BrandColorPalette,
    brand_element_style "BrandElementStyle" BrandElementStyle}
  BrandColorPalette "brandcolorpalette" () {accent "Accent" Palette, danger "Danger" Palette,
    dimension "Dimension" Palette, info "Info" Palette, measure "Measure" Palette,
    primary "Primary" Palette, secondary "Secondary" Palette, success "Success" Palette,
    warning "Warning" Palette}
  BrandDefinition "branddefinition" () {application_theme "ApplicationTheme" ApplicationTheme,
    brand_name "BrandName" String, description "Description" String}
  BrandElementStyle "brandelementstyle" () {navbar_style "NavbarStyle" NavbarStyle}
  NavbarStyle "navbarstyle" () {contextual_navbar "ContextualNavbar" Palette,
    global_navbar "GlobalNavbar" Palette}
  Palette "palette" () {background "Background" String, foreground "Foreground" String}
}

resource! {
  CustomPermissions CustomPermissionsRef "AWS::QuickSight::CustomPermissions"
    (cfn "quicksight-custompermissions") (aws_account_id "AwsAccountId" String as new,
    custom_permissions_name "CustomPermissionsName" String as new)
    {capabilities "Capabilities" custom_permissions::Capabilities, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod custom_permissions
  Capabilities "capabilities" ()
    {access_apps_native_data_store "AccessAppsNativeDataStore" String = "DENY`, `ALLOW",
    action "Action" String = "DENY`, `ALLOW",
    add_or_run_anomaly_detection_for_analyses "AddOrRunAnomalyDetectionForAnalyses" String = "DENY`, `ALLOW",
    adobe_analytics_data_source "AdobeAnalyticsDataSource" String = "DENY`, `ALLOW",
    amazon_bedrock_ars_action "AmazonBedrockARSAction" String = "DENY`, `ALLOW",
    amazon_bedrock_fs_action "AmazonBedrockFSAction" String = "DENY`, `ALLOW",
    amazon_bedrock_krs_action "AmazonBedrockKRSAction" String = "DENY`, `ALLOW",
    amazon_s_three_action "AmazonSThreeAction" String = "DENY`, `ALLOW",
    analysis "Analysis" String = "DENY`, `ALLOW",
    approve_flow_share_requests "ApproveFlowShareRequests" String = "DENY`, `ALLOW",
    apps "Apps" String = "DENY`, `ALLOW", asana_action "AsanaAction" String = "DENY`, `ALLOW",
    athena_data_source "AthenaDataSource" String = "DENY`, `ALLOW",
    aurora_data_source "AuroraDataSource" String = "DENY`, `ALLOW",
    automate "Automate" String = "DENY`, `ALLOW",
    bamboo_hr_action "BambooHRAction" String = "DENY`, `ALLOW",
    bedrock_managed_knowledge_base "BedrockManagedKnowledgeBase" String = "DENY`, `ALLOW",
    box_agent_action "BoxAgentAction" String = "DENY`, `ALLOW",
    box_knowledge_base "BoxKnowledgeBase" String = "DENY`, `ALLOW",
    build_calculated_field_with_q "BuildCalculatedFieldWithQ" String = "DENY`, `ALLOW",
    canva_agent_action "CanvaAgentAction" String = "DENY`, `ALLOW",
    chat_agent "ChatAgent" String = "DENY`, `ALLOW",
    comprehend_action "ComprehendAction" String = "DENY`, `ALLOW",
    comprehend_medical_action "ComprehendMedicalAction" String = "DENY`, `ALLOW",
    confluence_action "ConfluenceAction" String = "DENY`, `ALLOW",
    confluence_knowledge_base "ConfluenceKnowledgeBase" String = "DENY`, `ALLOW",
    create_adobe_analytics_data_source "CreateAdobeAnalyticsDataSource" String = "DENY`, `ALLOW",
    create_and_update_amazon_bedrock_ars_action "CreateAndUpdateAmazonBedrockARSAction" String = "DENY`, `ALLOW",
    create_and_update_amazon_bedrock_fs_action "CreateAndUpdateAmazonBedrockFSAction" String = "DENY`, `ALLOW",
    create_and_update_amazon_bedrock_krs_action "CreateAndUpdateAmazonBedrockKRSAction" String = "DENY`, `ALLOW",
    create_and_update_amazon_s_three_action "CreateAndUpdateAmazonSThreeAction" String = "DENY`, `ALLOW",
    create_and_update_apps "CreateAndUpdateApps" String = "DENY`, `ALLOW",
    create_and_update_asana_action "CreateAndUpdateAsanaAction" String = "DENY`, `ALLOW",
    create_and_update_bamboo_hr_action "CreateAndUpdateBambooHRAction" String = "DENY`, `ALLOW",
    create_and_update_bedrock_managed_knowledge_base "CreateAndUpdateBedrockManagedKnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_box_agent_action "CreateAndUpdateBoxAgentAction" String = "DENY`, `ALLOW",
    create_and_update_box_knowledge_base "CreateAndUpdateBoxKnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_canva_agent_action "CreateAndUpdateCanvaAgentAction" String = "DENY`, `ALLOW",
    create_and_update_comprehend_action "CreateAndUpdateComprehendAction" String = "DENY`, `ALLOW",
    create_and_update_comprehend_medical_action "CreateAndUpdateComprehendMedicalAction" String = "DENY`, `ALLOW",
    create_and_update_confluence_action "CreateAndUpdateConfluenceAction" String = "DENY`, `ALLOW",
    create_and_update_confluence_knowledge_base "CreateAndUpdateConfluenceKnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_dashboard_email_reports "CreateAndUpdateDashboardEmailReports" String = "DENY`, `ALLOW",
    create_and_update_datasets "CreateAndUpdateDatasets" String = "DENY`, `ALLOW",
    create_and_update_data_sources "CreateAndUpdateDataSources" String = "DENY`, `ALLOW",
    create_and_update_fact_set_action "CreateAndUpdateFactSetAction" String = "DENY`, `ALLOW",
    create_and_update_generic_http_action "CreateAndUpdateGenericHTTPAction" String = "DENY`, `ALLOW",
    create_and_update_github_action "CreateAndUpdateGithubAction" String = "DENY`, `ALLOW",
    create_and_update_google_calendar_action "CreateAndUpdateGoogleCalendarAction" String = "DENY`, `ALLOW",
    create_and_update_google_drive_knowledge_base "CreateAndUpdateGoogleDriveKnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_hubspot_action "CreateAndUpdateHubspotAction" String = "DENY`, `ALLOW",
    create_and_update_hugging_face_action "CreateAndUpdateHuggingFaceAction" String = "DENY`, `ALLOW",
    create_and_update_idc_knowledge_base "CreateAndUpdateIDCKnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_intercom_action "CreateAndUpdateIntercomAction" String = "DENY`, `ALLOW",
    create_and_update_jira_action "CreateAndUpdateJiraAction" String = "DENY`, `ALLOW",
    create_and_update_knowledge_bases "CreateAndUpdateKnowledgeBases" String = "DENY`, `ALLOW",
    create_and_update_linear_action "CreateAndUpdateLinearAction" String = "DENY`, `ALLOW",
    create_and_update_mcp_action "CreateAndUpdateMCPAction" String = "DENY`, `ALLOW",
    create_and_update_monday_action "CreateAndUpdateMondayAction" String = "DENY`, `ALLOW",
    create_and_update_ms_exchange_action "CreateAndUpdateMSExchangeAction" String = "DENY`, `ALLOW",
    create_and_update_ms_teams_action "CreateAndUpdateMSTeamsAction" String = "DENY`, `ALLOW",
    create_and_update_new_relic_action "CreateAndUpdateNewRelicAction" String = "DENY`, `ALLOW",
    create_and_update_notion_action "CreateAndUpdateNotionAction" String = "DENY`, `ALLOW",
    create_and_update_one_drive_action "CreateAndUpdateOneDriveAction" String = "DENY`, `ALLOW",
    create_and_update_one_drive_knowledge_base "CreateAndUpdateOneDriveKnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_open_api_action "CreateAndUpdateOpenAPIAction" String = "DENY`, `ALLOW",
    create_and_update_pager_duty_action "CreateAndUpdatePagerDutyAction" String = "DENY`, `ALLOW",
    create_and_update_q_business_knowledge_base "CreateAndUpdateQBusinessKnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_s3_knowledge_base "CreateAndUpdateS3KnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_salesforce_action "CreateAndUpdateSalesforceAction" String = "DENY`, `ALLOW",
    create_and_update_sand_p_global_energy_action "CreateAndUpdateSandPGlobalEnergyAction" String = "DENY`, `ALLOW",
    create_and_update_sand_pgmi_action "CreateAndUpdateSandPGMIAction" String = "DENY`, `ALLOW",
    create_and_update_sap_bill_of_material_action "CreateAndUpdateSAPBillOfMaterialAction" String = "DENY`, `ALLOW",
    create_and_update_sap_business_partner_action "CreateAndUpdateSAPBusinessPartnerAction" String = "DENY`, `ALLOW",
    create_and_update_sap_material_stock_action "CreateAndUpdateSAPMaterialStockAction" String = "DENY`, `ALLOW",
    create_and_update_sap_physical_inventory_action "CreateAndUpdateSAPPhysicalInventoryAction" String = "DENY`, `ALLOW",
    create_and_update_sap_product_master_data_action "CreateAndUpdateSAPProductMasterDataAction" String = "DENY`, `ALLOW",
    create_and_update_service_now_action "CreateAndUpdateServiceNowAction" String = "DENY`, `ALLOW",
    create_and_update_share_point_action "CreateAndUpdateSharePointAction" String = "DENY`, `ALLOW",
    create_and_update_share_point_knowledge_base "CreateAndUpdateSharePointKnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_slack_action "CreateAndUpdateSlackAction" String = "DENY`, `ALLOW",
    create_and_update_smartsheet_action "CreateAndUpdateSmartsheetAction" String = "DENY`, `ALLOW",
    create_and_update_textract_action "CreateAndUpdateTextractAction" String = "DENY`, `ALLOW",
    create_and_update_themes "CreateAndUpdateThemes" String = "DENY`, `ALLOW",
    create_and_update_threshold_alerts "CreateAndUpdateThresholdAlerts" String = "DENY`, `ALLOW",
    create_and_update_web_crawler_knowledge_base "CreateAndUpdateWebCrawlerKnowledgeBase" String = "DENY`, `ALLOW",
    create_and_update_zendesk_action "CreateAndUpdateZendeskAction" String = "DENY`, `ALLOW",
    create_athena_data_source "CreateAthenaDataSource" String = "DENY`, `ALLOW",
    create_aurora_data_source "CreateAuroraDataSource" String = "DENY`, `ALLOW",
    create_chat_agents "CreateChatAgents" String = "DENY`, `ALLOW",
    create_dashboard_executive_summary_with_q "CreateDashboardExecutiveSummaryWithQ" String = "DENY`, `ALLOW",
    create_databricks_data_source "CreateDatabricksDataSource" String = "DENY`, `ALLOW",
    create_db2_data_source "CreateDb2DataSource" String = "DENY`, `ALLOW",
    create_denodo_data_source "CreateDenodoDataSource" String = "DENY`, `ALLOW",
    create_document_db_data_source "CreateDocumentDbDataSource" String = "DENY`, `ALLOW",
    create_dremio_data_source "CreateDremioDataSource" String = "DENY`, `ALLOW",
    create_dynamo_db_data_source "CreateDynamoDbDataSource" String = "DENY`, `ALLOW",
    create_exasol_data_source "CreateExasolDataSource" String = "DENY`, `ALLOW",
    create_file_data_source "CreateFileDataSource" String = "DENY`, `ALLOW",
    create_git_hub_data_source "CreateGitHubDataSource" String = "DENY`, `ALLOW",
    create_google_analytics_data_source "CreateGoogleAnalyticsDataSource" String = "DENY`, `ALLOW",
    create_google_big_query_data_source "CreateGoogleBigQueryDataSource" String = "DENY`, `ALLOW",
    create_google_sheets_data_source "CreateGoogleSheetsDataSource" String = "DENY`, `ALLOW",
    create_impala_data_source "CreateImpalaDataSource" String = "DENY`, `ALLOW",
    create_jira_data_source "CreateJiraDataSource" String = "DENY`, `ALLOW",
    create_maria_db_data_source "CreateMariaDbDataSource" String = "DENY`, `ALLOW",
    create_mongo_atlas_data_source "CreateMongoAtlasDataSource" String = "DENY`, `ALLOW",
    create_mongo_db_data_source "CreateMongoDbDataSource" String = "DENY`, `ALLOW",
    create_my_sql_data_source "CreateMySqlDataSource" String = "DENY`, `ALLOW",
    create_open_search_data_source "CreateOpenSearchDataSource" String = "DENY`, `ALLOW",
    create_oracle_data_source "CreateOracleDataSource" String = "DENY`, `ALLOW",
    create_pay_pal_data_source "CreatePayPalDataSource" String = "DENY`, `ALLOW",
    create_postgre_sql_data_source "CreatePostgreSqlDataSource" String = "DENY`, `ALLOW",
    create_presto_data_source "CreatePrestoDataSource" String = "DENY`, `ALLOW",
    create_radiant_data_source "CreateRadiantDataSource" String = "DENY`, `ALLOW",
    create_rds_data_source "CreateRdsDataSource" String = "DENY`, `ALLOW",
    create_redshift_auto_discovered_data_source "CreateRedshiftAutoDiscoveredDataSource" String = "DENY`, `ALLOW",
    create_redshift_manual_data_source "CreateRedshiftManualDataSource" String = "DENY`, `ALLOW",
    create_s3_analytics_data_source "CreateS3AnalyticsDataSource" String = "DENY`, `ALLOW",
    create_s3_data_source "CreateS3DataSource" String = "DENY`, `ALLOW",
    create_s3_tables_data_source "CreateS3TablesDataSource" String = "DENY`, `ALLOW",
    create_salesforce_data_source "CreateSalesforceDataSource" String = "DENY`, `ALLOW",
    create_sap_hana_data_source "CreateSapHanaDataSource" String = "DENY`, `ALLOW",
    create_service_now_data_source "CreateServiceNowDataSource" String = "DENY`, `ALLOW",
    create_shared_folders "CreateSharedFolders" String = "DENY`, `ALLOW",
    create_snowflake_data_source "CreateSnowflakeDataSource" String = "DENY`, `ALLOW",
    create_spaces "CreateSpaces" String = "DENY`, `ALLOW",
    create_spark_data_source "CreateSparkDataSource" String = "DENY`, `ALLOW",
    create_spice_dataset "CreateSPICEDataset" String = "DENY`, `ALLOW",
    create_sql_server_data_source "CreateSqlServerDataSource" String = "DENY`, `ALLOW",
    create_square_data_source "CreateSquareDataSource" String = "DENY`, `ALLOW",
    create_starburst_data_source "CreateStarburstDataSource" String = "DENY`, `ALLOW",
    create_teradata_data_source "CreateTeradataDataSource" String = "DENY`, `ALLOW",
    create_timestream_data_source "CreateTimestreamDataSource" String = "DENY`, `ALLOW",
    create_trino_data_source "CreateTrinoDataSource" String = "DENY`, `ALLOW",
    create_twitter_data_source "CreateTwitterDataSource" String = "DENY`, `ALLOW",
    dashboard "Dashboard" String = "DENY`, `ALLOW",
    databricks_data_source "DatabricksDataSource" String = "DENY`, `ALLOW",
    db2_data_source "Db2DataSource" String = "DENY`, `ALLOW",
    denodo_data_source "DenodoDataSource" String = "DENY`, `ALLOW",
    document_db_data_source "DocumentDbDataSource" String = "DENY`, `ALLOW",
    dremio_data_source "DremioDataSource" String = "DENY`, `ALLOW",
    dynamo_db_data_source "DynamoDbDataSource" String = "DENY`, `ALLOW",
    edit_visual_with_q "EditVisualWithQ" String = "DENY`, `ALLOW",
    exasol_data_source "ExasolDataSource" String = "DENY`, `ALLOW",
    export_to_csv "ExportToCsv" String = "DENY`, `ALLOW",
    export_to_csv_in_scheduled_reports "ExportToCsvInScheduledReports" String = "DENY`, `ALLOW",
    export_to_excel "ExportToExcel" String = "DENY`, `ALLOW",
    export_to_excel_in_scheduled_reports "ExportToExcelInScheduledReports" String = "DENY`, `ALLOW",
    export_to_pdf "ExportToPdf" String = "DENY`, `ALLOW",
    export_to_pdf_in_scheduled_reports "ExportToPdfInScheduledReports" String = "DENY`, `ALLOW",
    extension "Extension" String = "DENY`, `ALLOW",
    fact_set_action "FactSetAction" String = "DENY`, `ALLOW",
    file_data_source "FileDataSource" String = "DENY`, `ALLOW",
    flow "Flow" String = "DENY`, `ALLOW",
    generic_http_action "GenericHTTPAction" String = "DENY`, `ALLOW",
    github_action "GithubAction" String = "DENY`, `ALLOW",
    git_hub_data_source "GitHubDataSource" String = "DENY`, `ALLOW",
    google_analytics_data_source "GoogleAnalyticsDataSource" String = "DENY`, `ALLOW",
    google_big_query_data_source "GoogleBigQueryDataSource" String = "DENY`, `ALLOW",
    google_calendar_action "GoogleCalendarAction" String = "DENY`, `ALLOW",
    google_drive_knowledge_base "GoogleDriveKnowledgeBase" String = "DENY`, `ALLOW",
    google_sheets_data_source "GoogleSheetsDataSource" String = "DENY`, `ALLOW",
    hubspot_action "HubspotAction" String = "DENY`, `ALLOW",
    hugging_face_action "HuggingFaceAction" String = "DENY`, `ALLOW",
    idc_knowledge_base "IDCKnowledgeBase" String = "DENY`, `ALLOW",
    impala_data_source "ImpalaDataSource" String = "DENY`, `ALLOW",
    inbound_email_trigger "InboundEmailTrigger" String = "DENY`, `ALLOW",
    include_content_in_scheduled_reports_email "IncludeContentInScheduledReportsEmail" String = "DENY`, `ALLOW",
    intercom_action "IntercomAction" String = "DENY`, `ALLOW",
    invoke_apps_ai_inference "InvokeAppsAIInference" String = "DENY`, `ALLOW",
    jira_action "JiraAction" String = "DENY`, `ALLOW",
    jira_data_source "JiraDataSource" String = "DENY`, `ALLOW",
    knowledge_base "KnowledgeBase" String = "DENY`, `ALLOW",
    linear_action "LinearAction" String = "DENY`, `ALLOW",
    manage_shared_folders "ManageSharedFolders" String = "DENY`, `ALLOW",
    maria_db_data_source "MariaDbDataSource" String = "DENY`, `ALLOW",
    mcp_action "MCPAction" String = "DENY`, `ALLOW",
    monday_action "MondayAction" String = "DENY`, `ALLOW",
    mongo_atlas_data_source "MongoAtlasDataSource" String = "DENY`, `ALLOW",
    mongo_db_data_source "MongoDbDataSource" String = "DENY`, `ALLOW",
    ms_exchange_action "MSExchangeAction" String = "DENY`, `ALLOW",
    ms_teams_action "MSTeamsAction" String = "DENY`, `ALLOW",
    my_sql_data_source "MySqlDataSource" String = "DENY`, `ALLOW",
    new_relic_action "NewRelicAction" String = "DENY`, `ALLOW",
    notion_action "NotionAction" String = "DENY`, `ALLOW",
    one_drive_action "OneDriveAction" String = "DENY`, `ALLOW",
    one_drive_knowledge_base "OneDriveKnowledgeBase" String = "DENY`, `ALLOW",
    open_api_action "OpenAPIAction" String = "DENY`, `ALLOW",
    open_search_data_source "OpenSearchDataSource" String = "DENY`, `ALLOW",
    oracle_data_source "OracleDataSource" String = "DENY`, `ALLOW",
    pager_duty_action "PagerDutyAction" String = "DENY`, `ALLOW",
    pay_pal_data_source "PayPalDataSource" String = "DENY`, `ALLOW",
    perform_flow_ui_task "PerformFlowUiTask" String = "DENY`, `ALLOW",
    postgre_sql_data_source "PostgreSqlDataSource" String = "DENY`, `ALLOW",
    presto_data_source "PrestoDataSource" String = "DENY`, `ALLOW",
    print_reports "PrintReports" String = "DENY`, `ALLOW",
    publish_without_approval "PublishWithoutApproval" String = "DENY`, `ALLOW",
    q_business_knowledge_base "QBusinessKnowledgeBase" String = "DENY`, `ALLOW",
    quick_event_trigger "QuickEventTrigger" String = "DENY`, `ALLOW",
    radiant_data_source "RadiantDataSource" String = "DENY`, `ALLOW",
    rds_data_source "RdsDataSource" String = "DENY`, `ALLOW",
    redshift_auto_discovered_data_source "RedshiftAutoDiscoveredDataSource" String = "DENY`, `ALLOW",
    redshift_manual_data_source "RedshiftManualDataSource" String = "DENY`, `ALLOW",
    rename_shared_folders "RenameSharedFolders" String = "DENY`, `ALLOW",
    research "Research" String = "DENY`, `ALLOW",
    s3_analytics_data_source "S3AnalyticsDataSource" String = "DENY`, `ALLOW",
    s3_data_source "S3DataSource" String = "DENY`, `ALLOW",
    s3_knowledge_base "S3KnowledgeBase" String = "DENY`, `ALLOW",
    s3_tables_data_source "S3TablesDataSource" String = "DENY`, `ALLOW",
    salesforce_action "SalesforceAction" String = "DENY`, `ALLOW",
    salesforce_data_source "SalesforceDataSource" String = "DENY`, `ALLOW",
    sand_p_global_energy_action "SandPGlobalEnergyAction" String = "DENY`, `ALLOW",
    sand_pgmi_action "SandPGMIAction" String = "DENY`, `ALLOW",
    sap_bill_of_material_action "SAPBillOfMaterialAction" String = "DENY`, `ALLOW",
    sap_business_partner_action "SAPBusinessPartnerAction" String = "DENY`, `ALLOW",
    sap_hana_data_source "SapHanaDataSource" String = "DENY`, `ALLOW",
    sap_material_stock_action "SAPMaterialStockAction" String = "DENY`, `ALLOW",
    sap_physical_inventory_action "SAPPhysicalInventoryAction" String = "DENY`, `ALLOW",
    sap_product_master_data_action "SAPProductMasterDataAction" String = "DENY`, `ALLOW",
    schedule_trigger "ScheduleTrigger" String = "DENY`, `ALLOW",
    service_now_action "ServiceNowAction" String = "DENY`, `ALLOW",
    service_now_data_source "ServiceNowDataSource" String = "DENY`, `ALLOW",
    share_adobe_analytics_data_source "ShareAdobeAnalyticsDataSource" String = "DENY`, `ALLOW",
    share_amazon_bedrock_ars_action "ShareAmazonBedrockARSAction" String = "DENY`, `ALLOW",
    share_amazon_bedrock_fs_action "ShareAmazonBedrockFSAction" String = "DENY`, `ALLOW",
    share_amazon_bedrock_krs_action "ShareAmazonBedrockKRSAction" String = "DENY`, `ALLOW",
    share_amazon_s_three_action "ShareAmazonSThreeAction" String = "DENY`, `ALLOW",
    share_analyses "ShareAnalyses" String = "DENY`, `ALLOW",
    share_apps "ShareApps" String = "DENY`, `ALLOW",
    share_asana_action "ShareAsanaAction" String = "DENY`, `ALLOW",
    share_athena_data_source "ShareAthenaDataSource" String = "DENY`, `ALLOW",
    share_aurora_data_source "ShareAuroraDataSource" String = "DENY`, `ALLOW",
    share_bamboo_hr_action "ShareBambooHRAction" String = "DENY`, `ALLOW",
    share_bedrock_managed_knowledge_base "ShareBedrockManagedKnowledgeBase" String = "DENY`, `ALLOW",
    share_box_agent_action "ShareBoxAgentAction" String = "DENY`, `ALLOW",
    share_box_knowledge_base "ShareBoxKnowledgeBase" String = "DENY`, `ALLOW",
    share_canva_agent_action "ShareCanvaAgentAction" String = "DENY`, `ALLOW",
    share_chat_agents "ShareChatAgents" String = "DENY`, `ALLOW",
    share_comprehend_action "ShareComprehendAction" String = "DENY`, `ALLOW",
    share_comprehend_medical_action "ShareComprehendMedicalAction" String = "DENY`, `ALLOW",
    share_confluence_action "ShareConfluenceAction" String = "DENY`, `ALLOW",
    share_confluence_knowledge_base "ShareConfluenceKnowledgeBase" String = "DENY`, `ALLOW",
    share_dashboards "ShareDashboards" String = "DENY`, `ALLOW",
    share_databricks_data_source "ShareDatabricksDataSource" String = "DENY`, `ALLOW",
    share_datasets "ShareDatasets" String = "DENY`, `ALLOW",
    share_data_sources "ShareDataSources" String = "DENY`, `ALLOW",
    share_db2_data_source "ShareDb2DataSource" String = "DENY`, `ALLOW",
    share_denodo_data_source "ShareDenodoDataSource" String = "DENY`, `ALLOW",
    share_document_db_data_source "ShareDocumentDbDataSource" String = "DENY`, `ALLOW",
    share_dremio_data_source "ShareDremioDataSource" String = "DENY`, `ALLOW",
    share_dynamo_db_data_source "ShareDynamoDbDataSource" String = "DENY`, `ALLOW",
    share_exasol_data_source "ShareExasolDataSource" String = "DENY`, `ALLOW",
    share_fact_set_action "ShareFactSetAction" String = "DENY`, `ALLOW",
    share_file_data_source "ShareFileDataSource" String = "DENY`, `ALLOW",
    share_generic_http_action "ShareGenericHTTPAction" String = "DENY`, `ALLOW",
    share_github_action "ShareGithubAction" String = "DENY`, `ALLOW",
    share_git_hub_data_source "ShareGitHubDataSource" String = "DENY`, `ALLOW",
    share_google_analytics_data_source "ShareGoogleAnalyticsDataSource" String = "DENY`, `ALLOW",
    share_google_big_query_data_source "ShareGoogleBigQueryDataSource" String = "DENY`, `ALLOW",
    share_google_calendar_action "ShareGoogleCalendarAction" String = "DENY`, `ALLOW",
    share_google_drive_knowledge_base "ShareGoogleDriveKnowledgeBase" String = "DENY`, `ALLOW",
    share_google_sheets_data_source "ShareGoogleSheetsDataSource" String = "DENY`, `ALLOW",
    share_hubspot_action "ShareHubspotAction" String = "DENY`, `ALLOW",
    share_hugging_face_action "ShareHuggingFaceAction" String = "DENY`, `ALLOW",
    share_idc_knowledge_base "ShareIDCKnowledgeBase" String = "DENY`, `ALLOW",
    share_impala_data_source "ShareImpalaDataSource" String = "DENY`, `ALLOW",
    share_intercom_action "ShareIntercomAction" String = "DENY`, `ALLOW",
    share_jira_action "ShareJiraAction" String = "DENY`, `ALLOW",
    share_jira_data_source "ShareJiraDataSource" String = "DENY`, `ALLOW",
    share_knowledge_bases "ShareKnowledgeBases" String = "DENY`, `ALLOW",
    share_linear_action "ShareLinearAction" String = "DENY`, `ALLOW",
    share_maria_db_data_source "ShareMariaDbDataSource" String = "DENY`, `ALLOW",
    share_mcp_action "ShareMCPAction" String = "DENY`, `ALLOW",
    share_monday_action "ShareMondayAction" String = "DENY`, `ALLOW",
    share_mongo_atlas_data_source "ShareMongoAtlasDataSource" String = "DENY`, `ALLOW",
    share_mongo_db_data_source "ShareMongoDbDataSource" String = "DENY`, `ALLOW",
    share_ms_exchange_action "ShareMSExchangeAction" String = "DENY`, `ALLOW",
    share_ms_teams_action "ShareMSTeamsAction" String = "DENY`, `ALLOW",
    share_my_sql_data_source "ShareMySqlDataSource" String = "DENY`, `ALLOW",
    share_new_relic_action "ShareNewRelicAction" String = "DENY`, `ALLOW",
    share_notion_action "ShareNotionAction" String = "DENY`, `ALLOW",
    share_one_drive_action "ShareOneDriveAction" String = "DENY`, `ALLOW",
    share_one_drive_knowledge_base "ShareOneDriveKnowledgeBase" String = "DENY`, `ALLOW",
    share_open_api_action "ShareOpenAPIAction" String = "DENY`, `ALLOW",
    share_open_search_data_source "ShareOpenSearchDataSource" String = "DENY`, `ALLOW",
    share_oracle_data_source "ShareOracleDataSource" String = "DENY`, `ALLOW",
    share_pager_duty_action "SharePagerDutyAction" String = "DENY`, `ALLOW",
    share_pay_pal_data_source "SharePayPalDataSource" String = "DENY`, `ALLOW",
    share_point_action "SharePointAction" String = "DENY`, `ALLOW",
    share_point_knowledge_base "SharePointKnowledgeBase" String = "DENY`, `ALLOW",
    share_postgre_sql_data_source "SharePostgreSqlDataSource" String = "DENY`, `ALLOW",
    share_presto_data_source "SharePrestoDataSource" String = "DENY`, `ALLOW",
    share_q_business_knowledge_base "ShareQBusinessKnowledgeBase" String = "DENY`, `ALLOW",
    share_radiant_data_source "ShareRadiantDataSource" String = "DENY`, `ALLOW",
    share_rds_data_source "ShareRdsDataSource" String = "DENY`, `ALLOW",
    share_redshift_auto_discovered_data_source "ShareRedshiftAutoDiscoveredDataSource" String = "DENY`, `ALLOW",
    share_redshift_manual_data_source "ShareRedshiftManualDataSource" String = "DENY`, `ALLOW",
    share_s3_analytics_data_source "ShareS3AnalyticsDataSource" String = "DENY`, `ALLOW",
    share_s3_data_source "ShareS3DataSource" String = "DENY`, `ALLOW",
    share_s3_knowledge_base "ShareS3KnowledgeBase" String = "DENY`, `ALLOW",
    share_s3_tables_data_source "ShareS3TablesDataSource" String = "DENY`, `ALLOW",
    share_salesforce_action "ShareSalesforceAction" String = "DENY`, `ALLOW",
    share_salesforce_data_source "ShareSalesforceDataSource" String = "DENY`, `ALLOW",
    share_sand_p_global_energy_action "ShareSandPGlobalEnergyAction" String = "DENY`, `ALLOW",
    share_sand_pgmi_action "ShareSandPGMIAction" String = "DENY`, `ALLOW",
    share_sap_bill_of_material_action "ShareSAPBillOfMaterialAction" String = "DENY`, `ALLOW",
    share_sap_business_partner_action "ShareSAPBusinessPartnerAction" String = "DENY`, `ALLOW",
    share_sap_hana_data_source "ShareSapHanaDataSource" String = "DENY`, `ALLOW",
    share_sap_material_stock_action "ShareSAPMaterialStockAction" String = "DENY`, `ALLOW",
    share_sap_physical_inventory_action "ShareSAPPhysicalInventoryAction" String = "DENY`, `ALLOW",
    share_sap_product_master_data_action "ShareSAPProductMasterDataAction" String = "DENY`, `ALLOW",
    share_service_now_action "ShareServiceNowAction" String = "DENY`, `ALLOW",
    share_service_now_data_source "ShareServiceNowDataSource" String = "DENY`, `ALLOW",
    share_share_point_action "ShareSharePointAction" String = "DENY`, `ALLOW",
    share_share_point_knowledge_base "ShareSharePointKnowledgeBase" String = "DENY`, `ALLOW",
    share_slack_action "ShareSlackAction" String = "DENY`, `ALLOW",
    share_smartsheet_action "ShareSmartsheetAction" String = "DENY`, `ALLOW",
    share_snowflake_data_source "ShareSnowflakeDataSource" String = "DENY`, `ALLOW",
    share_spaces "ShareSpaces" String = "DENY`, `ALLOW",
    share_spark_data_source "ShareSparkDataSource" String = "DENY`, `ALLOW",
    share_sql_server_data_source "ShareSqlServerDataSource" String = "DENY`, `ALLOW",
    share_square_data_source "ShareSquareDataSource" String = "DENY`, `ALLOW",
    share_starburst_data_source "ShareStarburstDataSource" String = "DENY`, `ALLOW",
    share_teradata_data_source "ShareTeradataDataSource" String = "DENY`, `ALLOW",
    share_textract_action "ShareTextractAction" String = "DENY`, `ALLOW",
    share_timestream_data_source "ShareTimestreamDataSource" String = "DENY`, `ALLOW",
    share_trino_data_source "ShareTrinoDataSource" String = "DENY`, `ALLOW",
    share_twitter_data_source "ShareTwitterDataSource" String = "DENY`, `ALLOW",
    share_web_crawler_knowledge_base "ShareWebCrawlerKnowledgeBase" String = "DENY`, `ALLOW",
    share_zendesk_action "ShareZendeskAction" String = "DENY`, `ALLOW",
    slack_action "SlackAction" String = "DENY`, `ALLOW",
    smartsheet_action "SmartsheetAction" String = "DENY`, `ALLOW",
    snowflake_data_source "SnowflakeDataSource" String = "DENY`, `ALLOW",
    space "Space" String = "DENY`, `ALLOW",
    spark_data_source "SparkDataSource" String = "DENY`, `ALLOW",
    sql_server_data_source "SqlServerDataSource" String = "DENY`, `ALLOW",
    square_data_source "SquareDataSource" String = "DENY`, `ALLOW",
    starburst_data_source "StarburstDataSource" String = "DENY`, `ALLOW",
    subscribe_dashboard_email_reports "SubscribeDashboardEmailReports" String = "DENY`, `ALLOW",
    teradata_data_source "TeradataDataSource" String = "DENY`, `ALLOW",
    textract_action "TextractAction" String = "DENY`, `ALLOW",
    timestream_data_source "TimestreamDataSource" String = "DENY`, `ALLOW",
    topic "Topic" String = "DENY`, `ALLOW", trigger "Trigger" String = "DENY`, `ALLOW",
    trino_data_source "TrinoDataSource" String = "DENY`, `ALLOW",
    twitter_data_source "TwitterDataSource" String = "DENY`, `ALLOW",
    update_adobe_analytics_data_source "UpdateAdobeAnalyticsDataSource" String = "DENY`, `ALLOW",
    update_athena_data_source "UpdateAthenaDataSource" String = "DENY`, `ALLOW",
    update_aurora_data_source "UpdateAuroraDataSource" String = "DENY`, `ALLOW",
    update_databricks_data_source "UpdateDatabricksDataSource" String = "DENY`, `ALLOW",
    update_db2_data_source "UpdateDb2DataSource" String = "DENY`, `ALLOW",
    update_denodo_data_source "UpdateDenodoDataSource" String = "DENY`, `ALLOW",
    update_document_db_data_source "UpdateDocumentDbDataSource" String = "DENY`, `ALLOW",
    update_dremio_data_source "UpdateDremioDataSource" String = "DENY`, `ALLOW",
    update_dynamo_db_data_source "UpdateDynamoDbDataSource" String = "DENY`, `ALLOW",
    update_exasol_data_source "UpdateExasolDataSource" String = "DENY`, `ALLOW",
    update_file_data_source "UpdateFileDataSource" String = "DENY`, `ALLOW",
    update_git_hub_data_source "UpdateGitHubDataSource" String = "DENY`, `ALLOW",
    update_google_analytics_data_source "UpdateGoogleAnalyticsDataSource" String = "DENY`, `ALLOW",
    update_google_big_query_data_source "UpdateGoogleBigQueryDataSource" String = "DENY`, `ALLOW",
    update_google_sheets_data_source "UpdateGoogleSheetsDataSource" String = "DENY`, `ALLOW",
    update_impala_data_source "UpdateImpalaDataSource" String = "DENY`, `ALLOW",
    update_jira_data_source "UpdateJiraDataSource" String = "DENY`, `ALLOW",
    update_maria_db_data_source "UpdateMariaDbDataSource" String = "DENY`, `ALLOW",
    update_mongo_atlas_data_source "UpdateMongoAtlasDataSource" String = "DENY`, `ALLOW",
    update_mongo_db_data_source "UpdateMongoDbDataSource" String = "DENY`, `ALLOW",
    update_my_sql_data_source "UpdateMySqlDataSource" String = "DENY`, `ALLOW",
    update_open_search_data_source "UpdateOpenSearchDataSource" String = "DENY`, `ALLOW",
    update_oracle_data_source "UpdateOracleDataSource" String = "DENY`, `ALLOW",
    update_pay_pal_data_source "UpdatePayPalDataSource" String = "DENY`, `ALLOW",
    update_postgre_sql_data_source "UpdatePostgreSqlDataSource" String = "DENY`, `ALLOW",
    update_presto_data_source "UpdatePrestoDataSource" String = "DENY`, `ALLOW",
    update_radiant_data_source "UpdateRadiantDataSource" String = "DENY`, `ALLOW",
    update_rds_data_source "UpdateRdsDataSource" String = "DENY`, `ALLOW",
    update_redshift_auto_discovered_data_source "UpdateRedshiftAutoDiscoveredDataSource" String = "DENY`, `ALLOW",
    update_redshift_manual_data_source "UpdateRedshiftManualDataSource" String = "DENY`, `ALLOW",
    update_s3_analytics_data_source "UpdateS3AnalyticsDataSource" String = "DENY`, `ALLOW",
    update_s3_data_source "UpdateS3DataSource" String = "DENY`, `ALLOW",
    update_s3_tables_data_source "UpdateS3TablesDataSource" String = "DENY`, `ALLOW",
    update_salesforce_data_source "UpdateSalesforceDataSource" String = "DENY`, `ALLOW",
    update_sap_hana_data_source "UpdateSapHanaDataSource" String = "DENY`, `ALLOW",
    update_service_now_data_source "UpdateServiceNowDataSource" String = "DENY`, `ALLOW",
    update_snowflake_data_source "UpdateSnowflakeDataSource" String = "DENY`, `ALLOW",
    update_spark_data_source "UpdateSparkDataSource" String = "DENY`, `ALLOW",
    update_sql_server_data_source "UpdateSqlServerDataSource" String = "DENY`, `ALLOW",
    update_square_data_source "UpdateSquareDataSource" String = "DENY`, `ALLOW",
    update_starburst_data_source "UpdateStarburstDataSource" String = "DENY`, `ALLOW",
    update_teradata_data_source "UpdateTeradataDataSource" String = "DENY`, `ALLOW",
    update_timestream_data_source "UpdateTimestreamDataSource" String = "DENY`, `ALLOW",
    update_trino_data_source "UpdateTrinoDataSource" String = "DENY`, `ALLOW",
    update_twitter_data_source "UpdateTwitterDataSource" String = "DENY`, `ALLOW",
    use_agent_web_search "UseAgentWebSearch" String = "DENY`, `ALLOW",
    use_amazon_bedrock_ars_action "UseAmazonBedrockARSAction" String = "DENY`, `ALLOW",
    use_amazon_bedrock_fs_action "UseAmazonBedrockFSAction" String = "DENY`, `ALLOW",
    use_amazon_bedrock_krs_action "UseAmazonBedrockKRSAction" String = "DENY`, `ALLOW",
    use_amazon_s_three_action "UseAmazonSThreeAction" String = "DENY`, `ALLOW",
    use_asana_action "UseAsanaAction" String = "DENY`, `ALLOW",
    use_bamboo_hr_action "UseBambooHRAction" String = "DENY`, `ALLOW",
    use_bedrock_managed_knowledge_base "UseBedrockManagedKnowledgeBase" String = "DENY`, `ALLOW",
    use_bedrock_models "UseBedrockModels" String = "DENY`, `ALLOW",
    use_box_agent_action "UseBoxAgentAction" String = "DENY`, `ALLOW",
    use_box_knowledge_base "UseBoxKnowledgeBase" String = "DENY`, `ALLOW",
    use_browser_extension "UseBrowserExtension" String = "DENY`, `ALLOW",
    use_canva_agent_action "UseCanvaAgentAction" String = "DENY`, `ALLOW",
    use_comprehend_action "UseComprehendAction" String = "DENY`, `ALLOW",
    use_comprehend_medical_action "UseComprehendMedicalAction" String = "DENY`, `ALLOW",
    use_confluence_action "UseConfluenceAction" String = "DENY`, `ALLOW",
    use_confluence_knowledge_base "UseConfluenceKnowledgeBase" String = "DENY`, `ALLOW",
    use_excel_add_in_extension "UseExcelAddInExtension" String = "DENY`, `ALLOW",
    use_fact_set_action "UseFactSetAction" String = "DENY`, `ALLOW",
    use_generic_http_action "UseGenericHTTPAction" String = "DENY`, `ALLOW",
    use_github_action "UseGithubAction" String = "DENY`, `ALLOW",
    use_google_calendar_action "UseGoogleCalendarAction" String = "DENY`, `ALLOW",
    use_google_drive_knowledge_base "UseGoogleDriveKnowledgeBase" String = "DENY`, `ALLOW",
    use_hubspot_action "UseHubspotAction" String = "DENY`, `ALLOW",
    use_hugging_face_action "UseHuggingFaceAction" String = "DENY`, `ALLOW",
    use_idc_knowledge_base "UseIDCKnowledgeBase" String = "DENY`, `ALLOW",
    use_intercom_action "UseIntercomAction" String = "DENY`, `ALLOW",
    use_jira_action "UseJiraAction" String = "DENY`, `ALLOW",
    use_linear_action "UseLinearAction" String = "DENY`, `ALLOW",
    use_mcp_action "UseMCPAction" String = "DENY`, `ALLOW",
    use_monday_action "UseMondayAction" String = "DENY`, `ALLOW",
    use_ms_exchange_action "UseMSExchangeAction" String = "DENY`, `ALLOW",
    use_ms_teams_action "UseMSTeamsAction" String = "DENY`, `ALLOW",
    use_new_relic_action "UseNewRelicAction" String = "DENY`, `ALLOW",
    use_notion_action "UseNotionAction" String = "DENY`, `ALLOW",
    use_one_drive_action "UseOneDriveAction" String = "DENY`, `ALLOW",
    use_one_drive_knowledge_base "UseOneDriveKnowledgeBase" String = "DENY`, `ALLOW",
    use_open_api_action "UseOpenAPIAction" String = "DENY`, `ALLOW",
    use_outlook_add_in_extension "UseOutlookAddInExtension" String = "DENY`, `ALLOW",
    use_pager_duty_action "UsePagerDutyAction" String = "DENY`, `ALLOW",
    use_powerpoint_add_in_extension "UsePowerpointAddInExtension" String = "DENY`, `ALLOW",
    use_q_business_knowledge_base "UseQBusinessKnowledgeBase" String = "DENY`, `ALLOW",
    use_s3_knowledge_base "UseS3KnowledgeBase" String = "DENY`, `ALLOW",
    use_salesforce_action "UseSalesforceAction" String = "DENY`, `ALLOW",
    use_sand_p_global_energy_action "UseSandPGlobalEnergyAction" String = "DENY`, `ALLOW",
    use_sand_pgmi_action "UseSandPGMIAction" String = "DENY`, `ALLOW",
    use_sap_bill_of_material_action "UseSAPBillOfMaterialAction" String = "DENY`, `ALLOW",
    use_sap_business_partner_action "UseSAPBusinessPartnerAction" String = "DENY`, `ALLOW",
    use_sap_material_stock_action "UseSAPMaterialStockAction" String = "DENY`, `ALLOW",
    use_sap_physical_inventory_action "UseSAPPhysicalInventoryAction" String = "DENY`, `ALLOW",
    use_sap_product_master_data_action "UseSAPProductMasterDataAction" String = "DENY`, `ALLOW",
    use_service_now_action "UseServiceNowAction" String = "DENY`, `ALLOW",
    use_share_point_action "UseSharePointAction" String = "DENY`, `ALLOW",
    use_share_point_knowledge_base "UseSharePointKnowledgeBase" String = "DENY`, `ALLOW",
    use_slack_action "UseSlackAction" String = "DENY`, `ALLOW",
    use_smartsheet_action "UseSmartsheetAction" String = "DENY`, `ALLOW",
    use_textract_action "UseTextractAction" String = "DENY`, `ALLOW",
    use_web_crawler_knowledge_base "UseWebCrawlerKnowledgeBase" String = "DENY`, `ALLOW",
    use_word_add_in_extension "UseWordAddInExtension" String = "DENY`, `ALLOW",
    use_zendesk_action "UseZendeskAction" String = "DENY`, `ALLOW",
    view_account_spice_capacity "ViewAccountSPICECapacity" String = "DENY`, `ALLOW",
    web_crawler_knowledge_base "WebCrawlerKnowledgeBase" String = "DENY`, `ALLOW",
    zendesk_action "ZendeskAction" String = "DENY`, `ALLOW"}
}

resource! {
  Customization CustomizationRef "AWS::QuickSight::Customization" (cfn "quicksight-customization")
    (default_theme "DefaultTheme" String, namespace "Namespace" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_aws_account_id "AwsAccountId" String}
}

resource! {
  DLPSetting DLPSettingRef "AWS::QuickSight::DLPSetting" (cfn "quicksight-dlpsetting")
    (dlp_setting_id "DlpSettingId" String as new, enabled "Enabled" bool, name "Name" String,
    provider_config "ProviderConfig" dlp_setting::ProviderConfig,
    provider_outage_action "ProviderOutageAction" String = "ALLOW`, `WARN`, `BLOCK",
    provider_type "ProviderType" String = "MICROSOFT_PURVIEW")
    {aws_account_id "AwsAccountId" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod dlp_setting
  LabelActionMapping "labelactionmapping" (action "Action" String = "ALLOW`, `WARN`, `BLOCK",
    label_id "LabelId" String, label_name "LabelName" String) {}
  MicrosoftPurviewCredentials "microsoftpurviewcredentials" (secret_arn "SecretArn" String) {}
  MicrosoftPurviewProviderConfig "microsoftpurviewproviderconfig"
    (credentials "Credentials" MicrosoftPurviewCredentials,
    label_action_mappings "LabelActionMappings" Vec<LabelActionMapping>,
    unmapped_action "UnmappedAction" String = "ALLOW`, `WARN`, `BLOCK") {}
  ProviderConfig "providerconfig"
    (microsoft_purview "MicrosoftPurview" MicrosoftPurviewProviderConfig) {}
}

resource! {
  Dashboard DashboardRef "AWS::QuickSight::Dashboard" (cfn "quicksight-dashboard")
    (aws_account_id "AwsAccountId" String as new, dashboard_id "DashboardId" String as new,
    name "Name" String)
    {dashboard_publish_options "DashboardPublishOptions" dashboard::DashboardPublishOptions,
    definition "Definition" dashboard::DashboardVersionDefinition,
    folder_arns "FolderArns" Vec<String>, link_entities "LinkEntities" Vec<String>,
    link_sharing_configuration "LinkSharingConfiguration" dashboard::LinkSharingConfiguration,
    parameters "Parameters" dashboard::Parameters,
    permissions "Permissions" Vec<dashboard::ResourcePermission>,
    source_entity "SourceEntity" dashboard::DashboardSourceEntity, tags "Tags" Vec<cfn::Tag>,
    theme_arn "ThemeArn" String,
    validation_strategy "ValidationStrategy" dashboard::ValidationStrategy,
    version_description "VersionDescription" String} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_published_time "LastPublishedTime" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_version "Version" Json,
    attr_version_arn "Version.Arn" String, attr_version_created_time "Version.CreatedTime" String,
    attr_version_data_set_arns "Version.DataSetArns" Vec<String>,
    attr_version_description "Version.Description" String,
    attr_version_errors "Version.Errors" Json, attr_version_sheets "Version.Sheets" Json,
    attr_version_source_entity_arn "Version.SourceEntityArn" String,
    attr_version_status "Version.Status" String, attr_version_theme_arn "Version.ThemeArn" String,
    attr_version_version_number "Version.VersionNumber" f64}
  mod dashboard
  AdHocFilteringOption "adhocfilteringoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  AggregationFunction "aggregationfunction" ()
    {attribute_aggregation_function "AttributeAggregationFunction" AttributeAggregationFunction,
    categorical_aggregation_function "CategoricalAggregationFunction" String = "COUNT`, `DISTINCT_COUNT",
    date_aggregation_function "DateAggregationFunction" String = "COUNT`, `DISTINCT_COUNT`, `MIN`, `MAX",
    numerical_aggregation_function "NumericalAggregationFunction" NumericalAggregationFunction}
  AggregationSortConfiguration "aggregationsortconfiguration" (column "Column" ColumnIdentifier,
    sort_direction "SortDirection" String = "ASC`, `DESC")
    {aggregation_function "AggregationFunction" AggregationFunction}
  AnalysisDefaults "analysisdefaults"
    (default_new_sheet_configuration "DefaultNewSheetConfiguration" DefaultNewSheetConfiguration) {}
  AnchorDateConfiguration "anchordateconfiguration" () {anchor_option "AnchorOption" String = "NOW",
    parameter_name "ParameterName" String}
  ArcAxisConfiguration "arcaxisconfiguration" () {range "Range" ArcAxisDisplayRange,
    reserve_range "ReserveRange" f64}
  ArcAxisDisplayRange "arcaxisdisplayrange" () {max "Max" f64, min "Min" f64}
  ArcConfiguration "arcconfiguration" () {arc_angle "ArcAngle" f64,
    arc_thickness "ArcThickness" String = "SMALL`, `MEDIUM`, `LARGE"}
  ArcOptions "arcoptions" ()
    {arc_thickness "ArcThickness" String = "SMALL`, `MEDIUM`, `LARGE`, `WHOLE"}
  AssetOptions "assetoptions" ()
    {custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    excluded_data_set_arns "ExcludedDataSetArns" Vec<String>,
    q_business_insights_status "QBusinessInsightsStatus" String = "ENABLED`, `DISABLED",
    timezone "Timezone" String, visual_messages "VisualMessages" VisualMessages,
    week_start "WeekStart" String = "SUNDAY`, `MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY"}
  AttributeAggregationFunction "attributeaggregationfunction" ()
    {simple_attribute_aggregation "SimpleAttributeAggregation" String = "UNIQUE_VALUE",
    value_for_multiple_values "ValueForMultipleValues" String}
  AxisDataOptions "axisdataoptions" () {date_axis_options "DateAxisOptions" DateAxisOptions,
    numeric_axis_options "NumericAxisOptions" NumericAxisOptions}
  AxisDisplayMinMaxRange "axisdisplayminmaxrange" () {maximum "Maximum" f64, minimum "Minimum" f64}
  AxisDisplayOptions "axisdisplayoptions" ()
    {axis_line_visibility "AxisLineVisibility" String = "HIDDEN`, `VISIBLE",
    axis_offset "AxisOffset" String, data_options "DataOptions" AxisDataOptions,
    grid_line_visibility "GridLineVisibility" String = "HIDDEN`, `VISIBLE",
    scrollbar_options "ScrollbarOptions" ScrollBarOptions,
    tick_label_options "TickLabelOptions" AxisTickLabelOptions}
  AxisDisplayRange "axisdisplayrange" () {data_driven "DataDriven" Json,
    min_max "MinMax" AxisDisplayMinMaxRange}
  AxisLabelOptions "axislabeloptions" () {apply_to "ApplyTo" AxisLabelReferenceOptions,
    custom_label "CustomLabel" String, font_configuration "FontConfiguration" FontConfiguration}
  AxisLabelReferenceOptions "axislabelreferenceoptions" (column "Column" ColumnIdentifier,
    field_id "FieldId" String) {}
  AxisLinearScale "axislinearscale" () {step_count "StepCount" f64, step_size "StepSize" f64}
  AxisLogarithmicScale "axislogarithmicscale" () {base "Base" f64}
  AxisScale "axisscale" () {linear "Linear" AxisLinearScale,
    logarithmic "Logarithmic" AxisLogarithmicScale}
  AxisTickLabelOptions "axisticklabeloptions" () {label_options "LabelOptions" LabelOptions,
    rotation_angle "RotationAngle" f64}
  BarChartAggregatedFieldWells "barchartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, colors "Colors" Vec<DimensionField>,
    small_multiples "SmallMultiples" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  BarChartConfiguration "barchartconfiguration" ()
    {bars_arrangement "BarsArrangement" String = "CLUSTERED`, `STACKED`, `STACKED_PERCENT",
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions,
    default_series_settings "DefaultSeriesSettings" BarChartDefaultSeriesSettings,
    field_wells "FieldWells" BarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    orientation "Orientation" String = "HORIZONTAL`, `VERTICAL",
    reference_lines "ReferenceLines" Vec<ReferenceLine>, series "Series" Vec<Json>,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" BarChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_axis "ValueAxis" AxisDisplayOptions,
    value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  BarChartDefaultSeriesSettings "barchartdefaultseriessettings" ()
    {border_settings "BorderSettings" BorderSettings, decal_settings "DecalSettings" DecalSettings}
  BarChartFieldWells "barchartfieldwells" ()
    {bar_chart_aggregated_field_wells "BarChartAggregatedFieldWells" BarChartAggregatedFieldWells}
  BarChartSortConfiguration "barchartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  BarChartVisual "barchartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  BinCountOptions "bincountoptions" () {value "Value" f64}
  BinWidthOptions "binwidthoptions" () {bin_count_limit "BinCountLimit" f64, value "Value" f64}
  BodySectionConfiguration "bodysectionconfiguration" (content "Content" BodySectionContent,
    section_id "SectionId" String)
    {page_break_configuration "PageBreakConfiguration" SectionPageBreakConfiguration,
    repeat_configuration "RepeatConfiguration" BodySectionRepeatConfiguration,
    style "Style" SectionStyle}
  BodySectionContent "bodysectioncontent" () {layout "Layout" SectionLayoutConfiguration}
  BodySectionDynamicCategoryDimensionConfiguration "bodysectiondynamiccategorydimensionconfiguration"
    (column "Column" ColumnIdentifier) {limit "Limit" f64,
    sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionDynamicNumericDimensionConfiguration "bodysectiondynamicnumericdimensionconfiguration"
    (column "Column" ColumnIdentifier) {limit "Limit" f64,
    sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionRepeatConfiguration "bodysectionrepeatconfiguration" ()
    {dimension_configurations "DimensionConfigurations" Vec<BodySectionRepeatDimensionConfiguration>,
    non_repeating_visuals "NonRepeatingVisuals" Vec<String>,
    page_break_configuration "PageBreakConfiguration" BodySectionRepeatPageBreakConfiguration}
  BodySectionRepeatDimensionConfiguration "bodysectionrepeatdimensionconfiguration" ()
    {dynamic_category_dimension_configuration "DynamicCategoryDimensionConfiguration" BodySectionDynamicCategoryDimensionConfiguration,
    dynamic_numeric_dimension_configuration "DynamicNumericDimensionConfiguration" BodySectionDynamicNumericDimensionConfiguration}
  BodySectionRepeatPageBreakConfiguration "bodysectionrepeatpagebreakconfiguration" ()
    {after "After" SectionAfterPageBreak}
  BorderSettings "bordersettings" () {border_color "BorderColor" String,
    border_visibility "BorderVisibility" String = "HIDDEN`, `VISIBLE",
    border_width "BorderWidth" String}
  BoxPlotAggregatedFieldWells "boxplotaggregatedfieldwells" ()
    {group_by "GroupBy" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  BoxPlotChartConfiguration "boxplotchartconfiguration" ()
    {box_plot_options "BoxPlotOptions" BoxPlotOptions,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" BoxPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    sort_configuration "SortConfiguration" BoxPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  BoxPlotFieldWells "boxplotfieldwells" ()
    {box_plot_aggregated_field_wells "BoxPlotAggregatedFieldWells" BoxPlotAggregatedFieldWells}
  BoxPlotOptions "boxplotoptions" ()
    {all_data_points_visibility "AllDataPointsVisibility" String = "HIDDEN`, `VISIBLE",
    outlier_visibility "OutlierVisibility" String = "HIDDEN`, `VISIBLE",
    style_options "StyleOptions" BoxPlotStyleOptions}
  BoxPlotSortConfiguration "boxplotsortconfiguration" ()
    {category_sort "CategorySort" Vec<FieldSortOptions>,
    pagination_configuration "PaginationConfiguration" PaginationConfiguration}
  BoxPlotStyleOptions "boxplotstyleoptions" ()
    {fill_style "FillStyle" String = "SOLID`, `TRANSPARENT"}
  BoxPlotVisual "boxplotvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BoxPlotChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  CalculatedField "calculatedfield" (expression "Expression" String, name "Name" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  CalculatedMeasureField "calculatedmeasurefield" (expression "Expression" String,
    field_id "FieldId" String) {}
  CascadingControlConfiguration "cascadingcontrolconfiguration" ()
    {source_controls "SourceControls" Vec<CascadingControlSource>}
  CascadingControlSource "cascadingcontrolsource" ()
    {column_to_match "ColumnToMatch" ColumnIdentifier,
    source_sheet_control_id "SourceSheetControlId" String}
  CategoricalDimensionField "categoricaldimensionfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {format_configuration "FormatConfiguration" StringFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  CategoricalMeasureField "categoricalmeasurefield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String = "COUNT`, `DISTINCT_COUNT",
    format_configuration "FormatConfiguration" StringFormatConfiguration}
  CategoryDrillDownFilter "categorydrilldownfilter" (category_values "CategoryValues" Vec<String>,
    column "Column" ColumnIdentifier) {}
  CategoryFilter "categoryfilter" (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  CategoryFilterConfiguration "categoryfilterconfiguration" ()
    {custom_filter_configuration "CustomFilterConfiguration" CustomFilterConfiguration,
    custom_filter_list_configuration "CustomFilterListConfiguration" CustomFilterListConfiguration,
    filter_list_configuration "FilterListConfiguration" FilterListConfiguration}
  CategoryInnerFilter "categoryinnerfilter" (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  ChartAxisLabelOptions "chartaxislabeloptions" ()
    {axis_label_options "AxisLabelOptions" Vec<AxisLabelOptions>,
    sort_icon_visibility "SortIconVisibility" String = "HIDDEN`, `VISIBLE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ClusterMarker "clustermarker" () {simple_cluster_marker "SimpleClusterMarker" SimpleClusterMarker}
  ClusterMarkerConfiguration "clustermarkerconfiguration" ()
    {cluster_marker "ClusterMarker" ClusterMarker}
  ColorScale "colorscale" (color_fill_type "ColorFillType" String = "DISCRETE`, `GRADIENT",
    colors "Colors" Vec<DataColor>) {null_value_color "NullValueColor" DataColor}
  ColorsConfiguration "colorsconfiguration" () {custom_colors "CustomColors" Vec<CustomColor>}
  ColumnConfiguration "columnconfiguration" (column "Column" ColumnIdentifier)
    {colors_configuration "ColorsConfiguration" ColorsConfiguration,
    decal_settings_configuration "DecalSettingsConfiguration" DecalSettingsConfiguration,
    format_configuration "FormatConfiguration" FormatConfiguration,
    role "Role" String = "DIMENSION`, `MEASURE"}
  ColumnHierarchy "columnhierarchy" () {date_time_hierarchy "DateTimeHierarchy" DateTimeHierarchy,
    explicit_hierarchy "ExplicitHierarchy" ExplicitHierarchy,
    predefined_hierarchy "PredefinedHierarchy" PredefinedHierarchy}
  ColumnIdentifier "columnidentifier" (column_name "ColumnName" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  ColumnSort "columnsort" (direction "Direction" String = "ASC`, `DESC",
    sort_by "SortBy" ColumnIdentifier)
    {aggregation_function "AggregationFunction" AggregationFunction}
  ColumnTooltipItem "columntooltipitem" (column "Column" ColumnIdentifier)
    {aggregation "Aggregation" AggregationFunction, label "Label" String,
    tooltip_target "TooltipTarget" String = "BOTH`, `BAR`, `LINE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ComboChartAggregatedFieldWells "combochartaggregatedfieldwells" ()
    {bar_values "BarValues" Vec<MeasureField>, category "Category" Vec<DimensionField>,
    colors "Colors" Vec<DimensionField>, line_values "LineValues" Vec<MeasureField>}
  ComboChartConfiguration "combochartconfiguration" ()
    {bar_data_labels "BarDataLabels" DataLabelOptions,
    bars_arrangement "BarsArrangement" String = "CLUSTERED`, `STACKED`, `STACKED_PERCENT",
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    default_series_settings "DefaultSeriesSettings" ComboChartDefaultSeriesSettings,
    field_wells "FieldWells" ComboChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    line_data_labels "LineDataLabels" DataLabelOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    secondary_y_axis_display_options "SecondaryYAxisDisplayOptions" AxisDisplayOptions,
    secondary_y_axis_label_options "SecondaryYAxisLabelOptions" ChartAxisLabelOptions,
    series "Series" Vec<Json>, single_axis_options "SingleAxisOptions" SingleAxisOptions,
    sort_configuration "SortConfiguration" ComboChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  ComboChartDefaultSeriesSettings "combochartdefaultseriessettings" ()
    {border_settings "BorderSettings" BorderSettings, decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  ComboChartFieldWells "combochartfieldwells" ()
    {combo_chart_aggregated_field_wells "ComboChartAggregatedFieldWells" ComboChartAggregatedFieldWells}
  ComboChartSortConfiguration "combochartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  ComboChartVisual "combochartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ComboChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ComparisonConfiguration "comparisonconfiguration" ()
    {comparison_format "ComparisonFormat" ComparisonFormatConfiguration,
    comparison_method "ComparisonMethod" String = "DIFFERENCE`, `PERCENT_DIFFERENCE`, `PERCENT"}
  ComparisonFormatConfiguration "comparisonformatconfiguration" ()
    {number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  Computation "computation" () {forecast "Forecast" ForecastComputation,
    growth_rate "GrowthRate" GrowthRateComputation,
    maximum_minimum "MaximumMinimum" MaximumMinimumComputation,
    metric_comparison "MetricComparison" MetricComparisonComputation,
    period_over_period "PeriodOverPeriod" PeriodOverPeriodComputation,
    period_to_date "PeriodToDate" PeriodToDateComputation,
    top_bottom_movers "TopBottomMovers" TopBottomMoversComputation,
    top_bottom_ranked "TopBottomRanked" TopBottomRankedComputation,
    total_aggregation "TotalAggregation" TotalAggregationComputation,
    unique_values "UniqueValues" UniqueValuesComputation}
  ConditionalFormattingColor "conditionalformattingcolor" ()
    {gradient "Gradient" ConditionalFormattingGradientColor,
    solid "Solid" ConditionalFormattingSolidColor}
  ConditionalFormattingCustomIconCondition "conditionalformattingcustomiconcondition"
    (expression "Expression" String,
    icon_options "IconOptions" ConditionalFormattingCustomIconOptions) {color "Color" String,
    display_configuration "DisplayConfiguration" ConditionalFormattingIconDisplayConfiguration}
  ConditionalFormattingCustomIconOptions "conditionalformattingcustomiconoptions" ()
    {icon "Icon" String = "CARET_UP`, `CARET_DOWN`, `PLUS`, `MINUS`, `ARROW_UP`, `ARROW_DOWN`, `ARROW_LEFT`, `ARROW_UP_LEFT`, `ARROW_DOWN_LEFT`, `ARROW_RIGHT`, `ARROW_UP_RIGHT`, `ARROW_DOWN_RIGHT`, `FACE_UP`, `FACE_DOWN`, `FACE_FLAT`, `ONE_BAR`, `TWO_BAR`, `THREE_BAR`, `CIRCLE`, `TRIANGLE`, `SQUARE`, `FLAG`, `THUMBS_UP`, `THUMBS_DOWN`, `CHECKMARK`, `X",
    unicode_icon "UnicodeIcon" String}
  ConditionalFormattingGradientColor "conditionalformattinggradientcolor"
    (color "Color" GradientColor, expression "Expression" String) {}
  ConditionalFormattingIcon "conditionalformattingicon" ()
    {custom_condition "CustomCondition" ConditionalFormattingCustomIconCondition,
    icon_set "IconSet" ConditionalFormattingIconSet}
  ConditionalFormattingIconDisplayConfiguration "conditionalformattingicondisplayconfiguration" ()
    {icon_display_option "IconDisplayOption" String = "ICON_ONLY"}
  ConditionalFormattingIconSet "conditionalformattingiconset" (expression "Expression" String)
    {icon_set_type "IconSetType" String = "PLUS_MINUS`, `CHECK_X`, `THREE_COLOR_ARROW`, `THREE_GRAY_ARROW`, `CARET_UP_MINUS_DOWN`, `THREE_SHAPE`, `THREE_CIRCLE`, `FLAGS`, `BARS`, `FOUR_COLOR_ARROW`, `FOUR_GRAY_ARROW"}
  ConditionalFormattingSolidColor "conditionalformattingsolidcolor" (expression "Expression" String)
    {color "Color" String}
  ContextMenuOption "contextmenuoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  ContributionAnalysisDefault "contributionanalysisdefault"
    (contributor_dimensions "ContributorDimensions" Vec<ColumnIdentifier>,
    measure_field_id "MeasureFieldId" String) {}
  CurrencyDisplayFormatConfiguration "currencydisplayformatconfiguration" ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String = "NONE`, `AUTO`, `THOUSANDS`, `MILLIONS`, `BILLIONS`, `TRILLIONS`, `LAKHS`, `CRORES",
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String, symbol "Symbol" String}
  CustomActionFilterOperation "customactionfilteroperation"
    (selected_fields_configuration "SelectedFieldsConfiguration" FilterOperationSelectedFieldsConfiguration,
    target_visuals_configuration "TargetVisualsConfiguration" FilterOperationTargetVisualsConfiguration)
    {}
  CustomActionNavigationOperation "customactionnavigationoperation" ()
    {local_navigation_configuration "LocalNavigationConfiguration" LocalNavigationConfiguration}
  CustomActionSetParametersOperation "customactionsetparametersoperation"
    (parameter_value_configurations "ParameterValueConfigurations" Vec<SetParameterValueConfiguration>)
    {}
  CustomActionURLOperation "customactionurloperation"
    (url_target "URLTarget" String = "NEW_TAB`, `NEW_WINDOW`, `SAME_TAB",
    url_template "URLTemplate" String) {}
  CustomColor "customcolor" (color "Color" String) {field_value "FieldValue" String,
    special_value "SpecialValue" String = "EMPTY`, `NULL`, `OTHER"}
  CustomContentConfiguration "customcontentconfiguration" ()
    {content_type "ContentType" String = "IMAGE`, `OTHER_EMBEDDED_CONTENT",
    content_url "ContentUrl" String,
    image_scaling "ImageScaling" String = "FIT_TO_HEIGHT`, `FIT_TO_WIDTH`, `DO_NOT_SCALE`, `SCALE_TO_VISUAL",
    interactions "Interactions" VisualInteractionOptions}
  CustomContentVisual "customcontentvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" CustomContentConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  CustomFilterConfiguration "customfilterconfiguration"
    (match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH",
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {category_value "CategoryValue" String, parameter_name "ParameterName" String,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  CustomFilterListConfiguration "customfilterlistconfiguration"
    (match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH",
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {category_values "CategoryValues" Vec<String>,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  CustomNarrativeOptions "customnarrativeoptions" (narrative "Narrative" String) {}
  CustomParameterValues "customparametervalues" () {date_time_values "DateTimeValues" Vec<String>,
    decimal_values "DecimalValues" Vec<f64>, integer_values "IntegerValues" Vec<f64>,
    string_values "StringValues" Vec<String>}
  CustomValuesConfiguration "customvaluesconfiguration"
    (custom_values "CustomValues" CustomParameterValues)
    {include_null_value "IncludeNullValue" bool}
  DashboardPublishOptions "dashboardpublishoptions" ()
    {ad_hoc_filtering_option "AdHocFilteringOption" AdHocFilteringOption,
    data_point_drill_up_down_option "DataPointDrillUpDownOption" DataPointDrillUpDownOption,
    data_point_menu_label_option "DataPointMenuLabelOption" DataPointMenuLabelOption,
    data_point_tooltip_option "DataPointTooltipOption" DataPointTooltipOption,
    data_qa_enabled_option "DataQAEnabledOption" DataQAEnabledOption,
    data_stories_sharing_option "DataStoriesSharingOption" DataStoriesSharingOption,
    executive_summary_option "ExecutiveSummaryOption" ExecutiveSummaryOption,
    export_to_csv_option "ExportToCSVOption" ExportToCSVOption,
    export_with_hidden_fields_option "ExportWithHiddenFieldsOption" ExportWithHiddenFieldsOption,
    quick_suite_actions_option "QuickSuiteActionsOption" QuickSuiteActionsOption,
    sheet_controls_option "SheetControlsOption" SheetControlsOption,
    sheet_layout_element_maximization_option "SheetLayoutElementMaximizationOption" SheetLayoutElementMaximizationOption,
    visual_axis_sort_option "VisualAxisSortOption" VisualAxisSortOption,
    visual_menu_option "VisualMenuOption" VisualMenuOption,
    visual_publish_options "VisualPublishOptions" DashboardVisualPublishOptions}
  DashboardSourceEntity "dashboardsourceentity" ()
    {source_template "SourceTemplate" DashboardSourceTemplate}
  DashboardSourceTemplate "dashboardsourcetemplate" (arn "Arn" String,
    data_set_references "DataSetReferences" Vec<DataSetReference>)
    {topic_references "TopicReferences" Vec<TopicReference>}
  DashboardVersionDefinition "dashboardversiondefinition"
    (data_set_identifier_declarations "DataSetIdentifierDeclarations" Vec<DataSetIdentifierDeclaration>)
    {analysis_defaults "AnalysisDefaults" AnalysisDefaults,
    calculated_fields "CalculatedFields" Vec<CalculatedField>,
    column_configurations "ColumnConfigurations" Vec<ColumnConfiguration>,
    filter_groups "FilterGroups" Vec<FilterGroup>, options "Options" AssetOptions,
    parameter_declarations "ParameterDeclarations" Vec<ParameterDeclaration>,
    sheets "Sheets" Vec<SheetDefinition>, static_files "StaticFiles" Vec<StaticFile>,
    topic_identifier_declarations "TopicIdentifierDeclarations" Vec<TopicIdentifierDeclaration>}
  DashboardVisualPublishOptions "dashboardvisualpublishoptions" ()
    {export_hidden_fields_option "ExportHiddenFieldsOption" ExportHiddenFieldsOption}
  DataBarsOptions "databarsoptions" (field_id "FieldId" String)
    {negative_color "NegativeColor" String, positive_color "PositiveColor" String}
  DataColor "datacolor" () {color "Color" String, data_value "DataValue" f64}
  DataFieldSeriesItem "datafieldseriesitem"
    (axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    field_id "FieldId" String) {field_value "FieldValue" String,
    settings "Settings" LineChartSeriesSettings}
  DataLabelOptions "datalabeloptions" ()
    {category_label_visibility "CategoryLabelVisibility" String = "HIDDEN`, `VISIBLE",
    data_label_types "DataLabelTypes" Vec<DataLabelType>, label_color "LabelColor" String,
    label_content "LabelContent" String = "VALUE`, `PERCENT`, `VALUE_AND_PERCENT",
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_label_visibility "MeasureLabelVisibility" String = "HIDDEN`, `VISIBLE",
    overlap "Overlap" String = "DISABLE_OVERLAP`, `ENABLE_OVERLAP",
    position "Position" String = "INSIDE`, `OUTSIDE`, `LEFT`, `TOP`, `BOTTOM`, `RIGHT",
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  DataLabelType "datalabeltype" () {data_path_label_type "DataPathLabelType" DataPathLabelType,
    field_label_type "FieldLabelType" FieldLabelType,
    maximum_label_type "MaximumLabelType" MaximumLabelType,
    minimum_label_type "MinimumLabelType" MinimumLabelType,
    range_ends_label_type "RangeEndsLabelType" RangeEndsLabelType}
  DataPathColor "datapathcolor" (color "Color" String, element "Element" DataPathValue)
    {time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  DataPathLabelType "datapathlabeltype" () {field_id "FieldId" String,
    field_value "FieldValue" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  DataPathSort "datapathsort" (direction "Direction" String = "ASC`, `DESC",
    sort_paths "SortPaths" Vec<DataPathValue>) {}
  DataPathType "datapathtype" ()
    {pivot_table_data_path_type "PivotTableDataPathType" String = "HIERARCHY_ROWS_LAYOUT_COLUMN`, `MULTIPLE_ROW_METRICS_COLUMN`, `EMPTY_COLUMN_HEADER`, `COUNT_METRIC_COLUMN"}
  DataPathValue "datapathvalue" () {data_path_type "DataPathType" DataPathType,
    field_id "FieldId" String, field_value "FieldValue" String}
  DataPointDrillUpDownOption "datapointdrillupdownoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  DataPointMenuLabelOption "datapointmenulabeloption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  DataPointTooltipOption "datapointtooltipoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  DataQAEnabledOption "dataqaenabledoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  DataSetIdentifierDeclaration "datasetidentifierdeclaration" (data_set_arn "DataSetArn" String,
    identifier "Identifier" String) {}
  DataSetReference "datasetreference" (data_set_arn "DataSetArn" String,
    data_set_placeholder "DataSetPlaceholder" String) {}
  DataStoriesSharingOption "datastoriessharingoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  DateAxisOptions "dateaxisoptions" ()
    {missing_date_visibility "MissingDateVisibility" String = "HIDDEN`, `VISIBLE"}
  DateDimensionField "datedimensionfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {date_granularity "DateGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  DateMeasureField "datemeasurefield" (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String = "COUNT`, `DISTINCT_COUNT`, `MIN`, `MAX",
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration}
  DateTimeDefaultValues "datetimedefaultvalues" ()
    {dynamic_value "DynamicValue" DynamicDefaultValue,
    rolling_date "RollingDate" RollingDateConfiguration, static_values "StaticValues" Vec<String>}
  DateTimeFormatConfiguration "datetimeformatconfiguration" ()
    {date_time_format "DateTimeFormat" String,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  DateTimeHierarchy "datetimehierarchy" (hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  DateTimeParameter "datetimeparameter" (name "Name" String, values "Values" Vec<String>) {}
  DateTimeParameterDeclaration "datetimeparameterdeclaration" (name "Name" String)
    {default_values "DefaultValues" DateTimeDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    value_when_unset "ValueWhenUnset" DateTimeValueWhenUnsetConfiguration}
  DateTimePickerControlDisplayOptions "datetimepickercontroldisplayoptions" ()
    {date_icon_visibility "DateIconVisibility" String = "HIDDEN`, `VISIBLE",
    date_time_format "DateTimeFormat" String,
    helper_text_visibility "HelperTextVisibility" String = "HIDDEN`, `VISIBLE",
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  DateTimeValueWhenUnsetConfiguration "datetimevaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  DecalSettings "decalsettings" () {decal_color "DecalColor" String,
    decal_pattern_type "DecalPatternType" String = "SOLID`, `DIAGONAL_MEDIUM`, `CIRCLE_MEDIUM`, `DIAMOND_GRID_MEDIUM`, `CHECKERBOARD_MEDIUM`, `TRIANGLE_MEDIUM`, `DIAGONAL_OPPOSITE_MEDIUM`, `DIAMOND_MEDIUM`, `DIAGONAL_LARGE`, `CIRCLE_LARGE`, `DIAMOND_GRID_LARGE`, `CHECKERBOARD_LARGE`, `TRIANGLE_LARGE`, `DIAGONAL_OPPOSITE_LARGE`, `DIAMOND_LARGE`, `DIAGONAL_SMALL`, `CIRCLE_SMALL`, `DIAMOND_GRID_SMALL`, `CHECKERBOARD_SMALL`, `TRIANGLE_SMALL`, `DIAGONAL_OPPOSITE_SMALL`, `DIAMOND_SMALL",
    decal_style_type "DecalStyleType" String = "Manual`, `Auto",
    decal_visibility "DecalVisibility" String = "HIDDEN`, `VISIBLE",
    element_value "ElementValue" String}
  DecalSettingsConfiguration "decalsettingsconfiguration" ()
    {custom_decal_settings "CustomDecalSettings" Vec<DecalSettings>}
  DecimalDefaultValues "decimaldefaultvalues" () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  DecimalParameter "decimalparameter" (name "Name" String, values "Values" Vec<f64>) {}
  DecimalParameterDeclaration "decimalparameterdeclaration" (name "Name" String,
    parameter_value_type "ParameterValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" DecimalDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" DecimalValueWhenUnsetConfiguration}
  DecimalPlacesConfiguration "decimalplacesconfiguration" (decimal_places "DecimalPlaces" f64) {}
  DecimalValueWhenUnsetConfiguration "decimalvaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  DefaultDateTimePickerControlOptions "defaultdatetimepickercontroloptions" ()
    {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions,
    r#type "Type" String = "SINGLE_VALUED`, `DATE_RANGE"}
  DefaultFilterControlConfiguration "defaultfiltercontrolconfiguration"
    (control_options "ControlOptions" DefaultFilterControlOptions, title "Title" String) {}
  DefaultFilterControlOptions "defaultfiltercontroloptions" ()
    {default_date_time_picker_options "DefaultDateTimePickerOptions" DefaultDateTimePickerControlOptions,
    default_dropdown_options "DefaultDropdownOptions" DefaultFilterDropDownControlOptions,
    default_list_options "DefaultListOptions" DefaultFilterListControlOptions,
    default_relative_date_time_options "DefaultRelativeDateTimeOptions" DefaultRelativeDateTimeControlOptions,
    default_slider_options "DefaultSliderOptions" DefaultSliderControlOptions,
    default_text_area_options "DefaultTextAreaOptions" DefaultTextAreaControlOptions,
    default_text_field_options "DefaultTextFieldOptions" DefaultTextFieldControlOptions}
  DefaultFilterDropDownControlOptions "defaultfilterdropdowncontroloptions" ()
    {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  DefaultFilterListControlOptions "defaultfilterlistcontroloptions" ()
    {display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  DefaultFreeFormLayoutConfiguration "defaultfreeformlayoutconfiguration"
    (canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions) {}
  DefaultGridLayoutConfiguration "defaultgridlayoutconfiguration"
    (canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions) {}
  DefaultInteractiveLayoutConfiguration "defaultinteractivelayoutconfiguration" ()
    {free_form "FreeForm" DefaultFreeFormLayoutConfiguration,
    grid "Grid" DefaultGridLayoutConfiguration}
  DefaultNewSheetConfiguration "defaultnewsheetconfiguration" ()
    {interactive_layout_configuration "InteractiveLayoutConfiguration" DefaultInteractiveLayoutConfiguration,
    paginated_layout_configuration "PaginatedLayoutConfiguration" DefaultPaginatedLayoutConfiguration,
    sheet_content_type "SheetContentType" String = "PAGINATED`, `INTERACTIVE"}
  DefaultPaginatedLayoutConfiguration "defaultpaginatedlayoutconfiguration" ()
    {section_based "SectionBased" DefaultSectionBasedLayoutConfiguration}
  DefaultRelativeDateTimeControlOptions "defaultrelativedatetimecontroloptions" ()
    {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  DefaultSectionBasedLayoutConfiguration "defaultsectionbasedlayoutconfiguration"
    (canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions) {}
  DefaultSliderControlOptions "defaultslidercontroloptions" (maximum_value "MaximumValue" f64,
    minimum_value "MinimumValue" f64, step_size "StepSize" f64)
    {display_options "DisplayOptions" SliderControlDisplayOptions,
    r#type "Type" String = "SINGLE_POINT`, `RANGE"}
  DefaultTextAreaControlOptions "defaulttextareacontroloptions" () {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  DefaultTextFieldControlOptions "defaulttextfieldcontroloptions" ()
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  DestinationParameterValueConfiguration "destinationparametervalueconfiguration" ()
    {custom_values_configuration "CustomValuesConfiguration" CustomValuesConfiguration,
    select_all_value_options "SelectAllValueOptions" String = "ALL_VALUES",
    source_column "SourceColumn" ColumnIdentifier, source_field "SourceField" String,
    source_parameter_name "SourceParameterName" String}
  DimensionField "dimensionfield" ()
    {categorical_dimension_field "CategoricalDimensionField" CategoricalDimensionField,
    date_dimension_field "DateDimensionField" DateDimensionField,
    numerical_dimension_field "NumericalDimensionField" NumericalDimensionField}
  DonutCenterOptions "donutcenteroptions" ()
    {label_visibility "LabelVisibility" String = "HIDDEN`, `VISIBLE"}
  DonutOptions "donutoptions" () {arc_options "ArcOptions" ArcOptions,
    donut_center_options "DonutCenterOptions" DonutCenterOptions}
  DrillDownFilter "drilldownfilter" () {category_filter "CategoryFilter" CategoryDrillDownFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityDrillDownFilter,
    time_range_filter "TimeRangeFilter" TimeRangeDrillDownFilter}
  DropDownControlDisplayOptions "dropdowncontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  DynamicDefaultValue "dynamicdefaultvalue"
    (default_value_column "DefaultValueColumn" ColumnIdentifier)
    {group_name_column "GroupNameColumn" ColumnIdentifier,
    user_name_column "UserNameColumn" ColumnIdentifier}
  EmptyVisual "emptyvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>, data_set_identifier "DataSetIdentifier" String,
    topic_identifier "TopicIdentifier" String}
  ExcludePeriodConfiguration "excludeperiodconfiguration" (amount "Amount" f64,
    granularity "Granularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND")
    {status "Status" String = "ENABLED`, `DISABLED"}
  ExecutiveSummaryOption "executivesummaryoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  ExplicitHierarchy "explicithierarchy" (columns "Columns" Vec<ColumnIdentifier>,
    hierarchy_id "HierarchyId" String) {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  ExportHiddenFieldsOption "exporthiddenfieldsoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  ExportToCSVOption "exporttocsvoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  ExportWithHiddenFieldsOption "exportwithhiddenfieldsoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  FieldBasedTooltip "fieldbasedtooltip" ()
    {aggregation_visibility "AggregationVisibility" String = "HIDDEN`, `VISIBLE",
    tooltip_fields "TooltipFields" Vec<TooltipItem>,
    tooltip_title_type "TooltipTitleType" String = "NONE`, `PRIMARY_VALUE"}
  FieldLabelType "fieldlabeltype" () {field_id "FieldId" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FieldSeriesItem "fieldseriesitem"
    (axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    field_id "FieldId" String) {settings "Settings" LineChartSeriesSettings}
  FieldSort "fieldsort" (direction "Direction" String = "ASC`, `DESC", field_id "FieldId" String) {}
  FieldSortOptions "fieldsortoptions" () {column_sort "ColumnSort" ColumnSort,
    field_sort "FieldSort" FieldSort}
  FieldTooltipItem "fieldtooltipitem" (field_id "FieldId" String) {label "Label" String,
    tooltip_target "TooltipTarget" String = "BOTH`, `BAR`, `LINE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FilledMapAggregatedFieldWells "filledmapaggregatedfieldwells" ()
    {geospatial "Geospatial" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  FilledMapConditionalFormatting "filledmapconditionalformatting"
    (conditional_formatting_options "ConditionalFormattingOptions" Vec<FilledMapConditionalFormattingOption>)
    {}
  FilledMapConditionalFormattingOption "filledmapconditionalformattingoption"
    (shape "Shape" FilledMapShapeConditionalFormatting) {}
  FilledMapConfiguration "filledmapconfiguration" () {field_wells "FieldWells" FilledMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    sort_configuration "SortConfiguration" FilledMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions, window_options "WindowOptions" GeospatialWindowOptions}
  FilledMapFieldWells "filledmapfieldwells" ()
    {filled_map_aggregated_field_wells "FilledMapAggregatedFieldWells" FilledMapAggregatedFieldWells}
  FilledMapShapeConditionalFormatting "filledmapshapeconditionalformatting"
    (field_id "FieldId" String) {format "Format" ShapeConditionalFormat}
  FilledMapSortConfiguration "filledmapsortconfiguration" ()
    {category_sort "CategorySort" Vec<FieldSortOptions>}
  FilledMapVisual "filledmapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FilledMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" FilledMapConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  Filter "filter" () {category_filter "CategoryFilter" CategoryFilter,
    nested_filter "NestedFilter" NestedFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityFilter,
    numeric_range_filter "NumericRangeFilter" NumericRangeFilter,
    relative_dates_filter "RelativeDatesFilter" RelativeDatesFilter,
    time_equality_filter "TimeEqualityFilter" TimeEqualityFilter,
    time_range_filter "TimeRangeFilter" TimeRangeFilter,
    top_bottom_filter "TopBottomFilter" TopBottomFilter}
  FilterControl "filtercontrol" () {cross_sheet "CrossSheet" FilterCrossSheetControl,
    date_time_picker "DateTimePicker" FilterDateTimePickerControl,
    dropdown "Dropdown" FilterDropDownControl, list "List" FilterListControl,
    relative_date_time "RelativeDateTime" FilterRelativeDateTimeControl,
    slider "Slider" FilterSliderControl, text_area "TextArea" FilterTextAreaControl,
    text_field "TextField" FilterTextFieldControl}
  FilterCrossSheetControl "filtercrosssheetcontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration}
  FilterDateTimePickerControl "filterdatetimepickercontrol"
    (filter_control_id "FilterControlId" String, source_filter_id "SourceFilterId" String,
    title "Title" String) {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions,
    r#type "Type" String = "SINGLE_VALUED`, `DATE_RANGE"}
  FilterDropDownControl "filterdropdowncontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  FilterGroup "filtergroup" (cross_dataset "CrossDataset" String = "ALL_DATASETS`, `SINGLE_DATASET",
    filter_group_id "FilterGroupId" String, filters "Filters" Vec<Filter>,
    scope_configuration "ScopeConfiguration" FilterScopeConfiguration)
    {status "Status" String = "ENABLED`, `DISABLED"}
  FilterListConfiguration "filterlistconfiguration"
    (match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH")
    {category_values "CategoryValues" Vec<String>,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY",
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  FilterListControl "filterlistcontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  FilterOperationSelectedFieldsConfiguration "filteroperationselectedfieldsconfiguration" ()
    {selected_columns "SelectedColumns" Vec<ColumnIdentifier>,
    selected_field_options "SelectedFieldOptions" String = "ALL_FIELDS",
    selected_fields "SelectedFields" Vec<String>}
  FilterOperationTargetVisualsConfiguration "filteroperationtargetvisualsconfiguration" ()
    {same_sheet_target_visual_configuration "SameSheetTargetVisualConfiguration" SameSheetTargetVisualConfiguration}
  FilterRelativeDateTimeControl "filterrelativedatetimecontrol"
    (filter_control_id "FilterControlId" String, source_filter_id "SourceFilterId" String,
    title "Title" String) {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  FilterScopeConfiguration "filterscopeconfiguration" () {all_sheets "AllSheets" Json,
    selected_sheets "SelectedSheets" SelectedSheetsFilterScopeConfiguration}
  FilterSelectableValues "filterselectablevalues" () {values "Values" Vec<String>}
  FilterSliderControl "filterslidercontrol" (filter_control_id "FilterControlId" String,
    maximum_value "MaximumValue" f64, minimum_value "MinimumValue" f64,
    source_filter_id "SourceFilterId" String, step_size "StepSize" f64, title "Title" String)
    {display_options "DisplayOptions" SliderControlDisplayOptions,
    r#type "Type" String = "SINGLE_POINT`, `RANGE"}
  FilterTextAreaControl "filtertextareacontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String) {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  FilterTextFieldControl "filtertextfieldcontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  FontConfiguration "fontconfiguration" () {font_color "FontColor" String,
    font_decoration "FontDecoration" String = "UNDERLINE`, `NONE", font_family "FontFamily" String,
    font_size "FontSize" FontSize, font_style "FontStyle" String = "NORMAL`, `ITALIC",
    font_weight "FontWeight" FontWeight}
  FontSize "fontsize" () {absolute "Absolute" String,
    relative "Relative" String = "EXTRA_SMALL`, `SMALL`, `MEDIUM`, `LARGE`, `EXTRA_LARGE"}
  FontWeight "fontweight" () {name "Name" String = "NORMAL`, `BOLD"}
  ForecastComputation "forecastcomputation" (computation_id "ComputationId" String)
    {custom_seasonality_value "CustomSeasonalityValue" f64, lower_boundary "LowerBoundary" f64,
    name "Name" String, periods_backward "PeriodsBackward" f64,
    periods_forward "PeriodsForward" f64, prediction_interval "PredictionInterval" f64,
    seasonality "Seasonality" String = "AUTOMATIC`, `CUSTOM", time "Time" DimensionField,
    upper_boundary "UpperBoundary" f64, value "Value" MeasureField}
  ForecastConfiguration "forecastconfiguration" ()
    {forecast_properties "ForecastProperties" TimeBasedForecastProperties,
    scenario "Scenario" ForecastScenario}
  ForecastScenario "forecastscenario" ()
    {what_if_point_scenario "WhatIfPointScenario" WhatIfPointScenario,
    what_if_range_scenario "WhatIfRangeScenario" WhatIfRangeScenario}
  FormatConfiguration "formatconfiguration" ()
    {date_time_format_configuration "DateTimeFormatConfiguration" DateTimeFormatConfiguration,
    number_format_configuration "NumberFormatConfiguration" NumberFormatConfiguration,
    string_format_configuration "StringFormatConfiguration" StringFormatConfiguration}
  FreeFormLayoutCanvasSizeOptions "freeformlayoutcanvassizeoptions" ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" FreeFormLayoutScreenCanvasSizeOptions}
  FreeFormLayoutConfiguration "freeformlayoutconfiguration"
    (elements "Elements" Vec<FreeFormLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions,
    groups "Groups" Vec<SheetLayoutGroup>}
  FreeFormLayoutElement "freeformlayoutelement" (element_id "ElementId" String,
    element_type "ElementType" String = "VISUAL`, `FILTER_CONTROL`, `PARAMETER_CONTROL`, `TEXT_BOX`, `IMAGE",
    height "Height" String, width "Width" String, x_axis_location "XAxisLocation" String,
    y_axis_location "YAxisLocation" String)
    {background_style "BackgroundStyle" FreeFormLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String,
    border_style "BorderStyle" FreeFormLayoutElementBorderStyle,
    loading_animation "LoadingAnimation" LoadingAnimation, padding "Padding" String,
    rendering_rules "RenderingRules" Vec<SheetElementRenderingRule>,
    selected_border_style "SelectedBorderStyle" FreeFormLayoutElementBorderStyle,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FreeFormLayoutElementBackgroundStyle "freeformlayoutelementbackgroundstyle" ()
    {color "Color" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FreeFormLayoutElementBorderStyle "freeformlayoutelementborderstyle" () {color "Color" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  FreeFormLayoutScreenCanvasSizeOptions "freeformlayoutscreencanvassizeoptions"
    (optimized_view_port_width "OptimizedViewPortWidth" String) {}
  FreeFormSectionLayoutConfiguration "freeformsectionlayoutconfiguration"
    (elements "Elements" Vec<FreeFormLayoutElement>) {}
  FunnelChartAggregatedFieldWells "funnelchartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  FunnelChartConfiguration "funnelchartconfiguration" ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    data_label_options "DataLabelOptions" FunnelChartDataLabelOptions,
    field_wells "FieldWells" FunnelChartFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" FunnelChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  FunnelChartDataLabelOptions "funnelchartdatalabeloptions" ()
    {category_label_visibility "CategoryLabelVisibility" String = "HIDDEN`, `VISIBLE",
    label_color "LabelColor" String,
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_data_label_style "MeasureDataLabelStyle" String = "VALUE_ONLY`, `PERCENTAGE_BY_FIRST_STAGE`, `PERCENTAGE_BY_PREVIOUS_STAGE`, `VALUE_AND_PERCENTAGE_BY_FIRST_STAGE`, `VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE",
    measure_label_visibility "MeasureLabelVisibility" String = "HIDDEN`, `VISIBLE",
    position "Position" String = "INSIDE`, `OUTSIDE`, `LEFT`, `TOP`, `BOTTOM`, `RIGHT",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FunnelChartFieldWells "funnelchartfieldwells" ()
    {funnel_chart_aggregated_field_wells "FunnelChartAggregatedFieldWells" FunnelChartAggregatedFieldWells}
  FunnelChartSortConfiguration "funnelchartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  FunnelChartVisual "funnelchartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FunnelChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GaugeChartArcConditionalFormatting "gaugechartarcconditionalformatting" ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  GaugeChartColorConfiguration "gaugechartcolorconfiguration" ()
    {background_color "BackgroundColor" String, foreground_color "ForegroundColor" String}
  GaugeChartConditionalFormatting "gaugechartconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<GaugeChartConditionalFormattingOption>}
  GaugeChartConditionalFormattingOption "gaugechartconditionalformattingoption" ()
    {arc "Arc" GaugeChartArcConditionalFormatting,
    primary_value "PrimaryValue" GaugeChartPrimaryValueConditionalFormatting}
  GaugeChartConfiguration "gaugechartconfiguration" ()
    {color_configuration "ColorConfiguration" GaugeChartColorConfiguration,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" GaugeChartFieldWells,
    gauge_chart_options "GaugeChartOptions" GaugeChartOptions,
    interactions "Interactions" VisualInteractionOptions,
    tooltip_options "TooltipOptions" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  GaugeChartFieldWells "gaugechartfieldwells" () {target_values "TargetValues" Vec<MeasureField>,
    values "Values" Vec<MeasureField>}
  GaugeChartOptions "gaugechartoptions" () {arc "Arc" ArcConfiguration,
    arc_axis "ArcAxis" ArcAxisConfiguration, comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String = "HIDDEN`, `COMPARISON`, `ACTUAL",
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration}
  GaugeChartPrimaryValueConditionalFormatting "gaugechartprimaryvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  GaugeChartVisual "gaugechartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GaugeChartConfiguration,
    conditional_formatting "ConditionalFormatting" GaugeChartConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialCategoricalColor "geospatialcategoricalcolor"
    (category_data_colors "CategoryDataColors" Vec<GeospatialCategoricalDataColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialCategoricalDataColor "geospatialcategoricaldatacolor" (color "Color" String,
    data_value "DataValue" String) {}
  GeospatialCircleRadius "geospatialcircleradius" () {radius "Radius" f64}
  GeospatialCircleSymbolStyle "geospatialcirclesymbolstyle" ()
    {circle_radius "CircleRadius" GeospatialCircleRadius, fill_color "FillColor" GeospatialColor,
    stroke_color "StrokeColor" GeospatialColor, stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialColor "geospatialcolor" () {categorical "Categorical" GeospatialCategoricalColor,
    gradient "Gradient" GeospatialGradientColor, solid "Solid" GeospatialSolidColor}
  GeospatialCoordinateBounds "geospatialcoordinatebounds" (east "East" f64, north "North" f64,
    south "South" f64, west "West" f64) {}
  GeospatialDataSourceItem "geospatialdatasourceitem" ()
    {static_file_data_source "StaticFileDataSource" GeospatialStaticFileSource}
  GeospatialGradientColor "geospatialgradientcolor"
    (step_colors "StepColors" Vec<GeospatialGradientStepColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialGradientStepColor "geospatialgradientstepcolor" (color "Color" String,
    data_value "DataValue" f64) {}
  GeospatialHeatmapColorScale "geospatialheatmapcolorscale" ()
    {colors "Colors" Vec<GeospatialHeatmapDataColor>}
  GeospatialHeatmapConfiguration "geospatialheatmapconfiguration" ()
    {heatmap_color "HeatmapColor" GeospatialHeatmapColorScale}
  GeospatialHeatmapDataColor "geospatialheatmapdatacolor" (color "Color" String) {}
  GeospatialLayerColorField "geospatiallayercolorfield" ()
    {color_dimensions_fields "ColorDimensionsFields" Vec<DimensionField>,
    color_values_fields "ColorValuesFields" Vec<MeasureField>}
  GeospatialLayerDefinition "geospatiallayerdefinition" ()
    {line_layer "LineLayer" GeospatialLineLayer, point_layer "PointLayer" GeospatialPointLayer,
    polygon_layer "PolygonLayer" GeospatialPolygonLayer}
  GeospatialLayerItem "geospatiallayeritem" (layer_id "LayerId" String)
    {actions "Actions" Vec<LayerCustomAction>, data_source "DataSource" GeospatialDataSourceItem,
    join_definition "JoinDefinition" GeospatialLayerJoinDefinition, label "Label" String,
    layer_definition "LayerDefinition" GeospatialLayerDefinition,
    layer_type "LayerType" String = "POINT`, `LINE`, `POLYGON", tooltip "Tooltip" TooltipOptions,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialLayerJoinDefinition "geospatiallayerjoindefinition" ()
    {color_field "ColorField" GeospatialLayerColorField,
    dataset_key_field "DatasetKeyField" UnaggregatedField, shape_key_field "ShapeKeyField" String}
  GeospatialLayerMapConfiguration "geospatiallayermapconfiguration" ()
    {interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_layers "MapLayers" Vec<GeospatialLayerItem>, map_state "MapState" GeospatialMapState,
    map_style "MapStyle" GeospatialMapStyle}
  GeospatialLineLayer "geospatiallinelayer" (style "Style" GeospatialLineStyle) {}
  GeospatialLineStyle "geospatiallinestyle" ()
    {line_symbol_style "LineSymbolStyle" GeospatialLineSymbolStyle}
  GeospatialLineSymbolStyle "geospatiallinesymbolstyle" () {fill_color "FillColor" GeospatialColor,
    line_width "LineWidth" GeospatialLineWidth}
  GeospatialLineWidth "geospatiallinewidth" () {line_width "LineWidth" f64}
  GeospatialMapAggregatedFieldWells "geospatialmapaggregatedfieldwells" ()
    {colors "Colors" Vec<DimensionField>, geospatial "Geospatial" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  GeospatialMapConfiguration "geospatialmapconfiguration" ()
    {field_wells "FieldWells" GeospatialMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    point_style_options "PointStyleOptions" GeospatialPointStyleOptions,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    window_options "WindowOptions" GeospatialWindowOptions}
  GeospatialMapFieldWells "geospatialmapfieldwells" ()
    {geospatial_map_aggregated_field_wells "GeospatialMapAggregatedFieldWells" GeospatialMapAggregatedFieldWells}
  GeospatialMapState "geospatialmapstate" () {bounds "Bounds" GeospatialCoordinateBounds,
    map_navigation "MapNavigation" String = "ENABLED`, `DISABLED"}
  GeospatialMapStyle "geospatialmapstyle" () {background_color "BackgroundColor" String,
    base_map_style "BaseMapStyle" String = "LIGHT_GRAY`, `DARK_GRAY`, `STREET`, `IMAGERY",
    base_map_visibility "BaseMapVisibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialMapStyleOptions "geospatialmapstyleoptions" ()
    {base_map_style "BaseMapStyle" String = "LIGHT_GRAY`, `DARK_GRAY`, `STREET`, `IMAGERY"}
  GeospatialMapVisual "geospatialmapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GeospatialMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialNullDataSettings "geospatialnulldatasettings"
    (symbol_style "SymbolStyle" GeospatialNullSymbolStyle) {}
  GeospatialNullSymbolStyle "geospatialnullsymbolstyle" () {fill_color "FillColor" String,
    stroke_color "StrokeColor" String, stroke_width "StrokeWidth" f64}
  GeospatialPointLayer "geospatialpointlayer" (style "Style" GeospatialPointStyle) {}
  GeospatialPointStyle "geospatialpointstyle" ()
    {circle_symbol_style "CircleSymbolStyle" GeospatialCircleSymbolStyle}
  GeospatialPointStyleOptions "geospatialpointstyleoptions" ()
    {cluster_marker_configuration "ClusterMarkerConfiguration" ClusterMarkerConfiguration,
    heatmap_configuration "HeatmapConfiguration" GeospatialHeatmapConfiguration,
    selected_point_style "SelectedPointStyle" String = "POINT`, `CLUSTER`, `HEATMAP"}
  GeospatialPolygonLayer "geospatialpolygonlayer" (style "Style" GeospatialPolygonStyle) {}
  GeospatialPolygonStyle "geospatialpolygonstyle" ()
    {polygon_symbol_style "PolygonSymbolStyle" GeospatialPolygonSymbolStyle}
  GeospatialPolygonSymbolStyle "geospatialpolygonsymbolstyle" ()
    {fill_color "FillColor" GeospatialColor, stroke_color "StrokeColor" GeospatialColor,
    stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialSolidColor "geospatialsolidcolor" (color "Color" String)
    {state "State" String = "ENABLED`, `DISABLED"}
  GeospatialStaticFileSource "geospatialstaticfilesource" (static_file_id "StaticFileId" String) {}
  GeospatialWindowOptions "geospatialwindowoptions" () {bounds "Bounds" GeospatialCoordinateBounds,
    map_zoom_mode "MapZoomMode" String = "AUTO`, `MANUAL"}
  GlobalTableBorderOptions "globaltableborderoptions" ()
    {side_specific_border "SideSpecificBorder" TableSideBorderOptions,
    uniform_border "UniformBorder" TableBorderOptions}
  GradientColor "gradientcolor" () {stops "Stops" Vec<GradientStop>}
  GradientStop "gradientstop" (gradient_offset "GradientOffset" f64) {color "Color" String,
    data_value "DataValue" f64}
  GridLayoutCanvasSizeOptions "gridlayoutcanvassizeoptions" ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" GridLayoutScreenCanvasSizeOptions}
  GridLayoutConfiguration "gridlayoutconfiguration" (elements "Elements" Vec<GridLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions}
  GridLayoutElement "gridlayoutelement" (column_span "ColumnSpan" f64,
    element_id "ElementId" String,
    element_type "ElementType" String = "VISUAL`, `FILTER_CONTROL`, `PARAMETER_CONTROL`, `TEXT_BOX`, `IMAGE",
    row_span "RowSpan" f64) {background_style "BackgroundStyle" GridLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String, border_style "BorderStyle" GridLayoutElementBorderStyle,
    column_index "ColumnIndex" f64, loading_animation "LoadingAnimation" LoadingAnimation,
    padding "Padding" String, row_index "RowIndex" f64,
    selected_border_style "SelectedBorderStyle" GridLayoutElementBorderStyle}
  GridLayoutElementBackgroundStyle "gridlayoutelementbackgroundstyle" () {color "Color" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  GridLayoutElementBorderStyle "gridlayoutelementborderstyle" () {color "Color" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  GridLayoutScreenCanvasSizeOptions "gridlayoutscreencanvassizeoptions"
    (resize_option "ResizeOption" String = "FIXED`, `RESPONSIVE")
    {optimized_view_port_width "OptimizedViewPortWidth" String}
  GrowthRateComputation "growthratecomputation" (computation_id "ComputationId" String)
    {name "Name" String, period_size "PeriodSize" f64, time "Time" DimensionField,
    value "Value" MeasureField}
  HeaderFooterSectionConfiguration "headerfootersectionconfiguration"
    (layout "Layout" SectionLayoutConfiguration, section_id "SectionId" String)
    {style "Style" SectionStyle}
  HeatMapAggregatedFieldWells "heatmapaggregatedfieldwells" ()
    {columns "Columns" Vec<DimensionField>, rows "Rows" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  HeatMapConfiguration "heatmapconfiguration" () {color_scale "ColorScale" ColorScale,
    column_label_options "ColumnLabelOptions" ChartAxisLabelOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HeatMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    row_label_options "RowLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" HeatMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  HeatMapFieldWells "heatmapfieldwells" ()
    {heat_map_aggregated_field_wells "HeatMapAggregatedFieldWells" HeatMapAggregatedFieldWells}
  HeatMapSortConfiguration "heatmapsortconfiguration" ()
    {heat_map_column_items_limit_configuration "HeatMapColumnItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_column_sort "HeatMapColumnSort" Vec<FieldSortOptions>,
    heat_map_row_items_limit_configuration "HeatMapRowItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_row_sort "HeatMapRowSort" Vec<FieldSortOptions>}
  HeatMapVisual "heatmapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HeatMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  HistogramAggregatedFieldWells "histogramaggregatedfieldwells" ()
    {values "Values" Vec<MeasureField>}
  HistogramBinOptions "histogrambinoptions" () {bin_count "BinCount" BinCountOptions,
    bin_width "BinWidth" BinWidthOptions,
    selected_bin_type "SelectedBinType" String = "BIN_COUNT`, `BIN_WIDTH",
    start_value "StartValue" f64}
  HistogramConfiguration "histogramconfiguration" () {bin_options "BinOptions" HistogramBinOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HistogramFieldWells,
    interactions "Interactions" VisualInteractionOptions, tooltip "Tooltip" TooltipOptions,
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions}
  HistogramFieldWells "histogramfieldwells" ()
    {histogram_aggregated_field_wells "HistogramAggregatedFieldWells" HistogramAggregatedFieldWells}
  HistogramVisual "histogramvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HistogramConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ImageCustomAction "imagecustomaction"
    (action_operations "ActionOperations" Vec<ImageCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String,
    trigger "Trigger" String = "CLICK`, `MENU") {status "Status" String = "ENABLED`, `DISABLED"}
  ImageCustomActionOperation "imagecustomactionoperation" ()
    {navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  ImageInteractionOptions "imageinteractionoptions" ()
    {image_menu_option "ImageMenuOption" ImageMenuOption}
  ImageMenuOption "imagemenuoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  ImageStaticFile "imagestaticfile" (static_file_id "StaticFileId" String)
    {source "Source" StaticFileSource}
  InnerFilter "innerfilter" () {category_inner_filter "CategoryInnerFilter" CategoryInnerFilter}
  InsightConfiguration "insightconfiguration" () {computations "Computations" Vec<Computation>,
    custom_narrative "CustomNarrative" CustomNarrativeOptions,
    interactions "Interactions" VisualInteractionOptions}
  InsightVisual "insightvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>, data_set_identifier "DataSetIdentifier" String,
    insight_configuration "InsightConfiguration" InsightConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  IntegerDefaultValues "integerdefaultvalues" () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  IntegerParameter "integerparameter" (name "Name" String, values "Values" Vec<f64>) {}
  IntegerParameterDeclaration "integerparameterdeclaration" (name "Name" String,
    parameter_value_type "ParameterValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" IntegerDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" IntegerValueWhenUnsetConfiguration}
  IntegerValueWhenUnsetConfiguration "integervaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  ItemsLimitConfiguration "itemslimitconfiguration" () {items_limit "ItemsLimit" f64,
    other_categories "OtherCategories" String = "INCLUDE`, `EXCLUDE"}
  KPIActualValueConditionalFormatting "kpiactualvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  KPIComparisonValueConditionalFormatting "kpicomparisonvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  KPIConditionalFormatting "kpiconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<KPIConditionalFormattingOption>}
  KPIConditionalFormattingOption "kpiconditionalformattingoption" ()
    {actual_value "ActualValue" KPIActualValueConditionalFormatting,
    comparison_value "ComparisonValue" KPIComparisonValueConditionalFormatting,
    primary_value "PrimaryValue" KPIPrimaryValueConditionalFormatting,
    progress_bar "ProgressBar" KPIProgressBarConditionalFormatting}
  KPIConfiguration "kpiconfiguration" () {field_wells "FieldWells" KPIFieldWells,
    interactions "Interactions" VisualInteractionOptions, kpi_options "KPIOptions" KPIOptions,
    sort_configuration "SortConfiguration" KPISortConfiguration}
  KPIFieldWells "kpifieldwells" () {target_values "TargetValues" Vec<MeasureField>,
    trend_groups "TrendGroups" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  KPIOptions "kpioptions" () {comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String = "HIDDEN`, `COMPARISON`, `ACTUAL",
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration,
    progress_bar "ProgressBar" ProgressBarOptions,
    secondary_value "SecondaryValue" SecondaryValueOptions,
    secondary_value_font_configuration "SecondaryValueFontConfiguration" FontConfiguration,
    sparkline "Sparkline" KPISparklineOptions, trend_arrows "TrendArrows" TrendArrowOptions,
    visual_layout_options "VisualLayoutOptions" KPIVisualLayoutOptions}
  KPIPrimaryValueConditionalFormatting "kpiprimaryvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  KPIProgressBarConditionalFormatting "kpiprogressbarconditionalformatting" ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  KPISortConfiguration "kpisortconfiguration" ()
    {trend_group_sort "TrendGroupSort" Vec<FieldSortOptions>}
  KPISparklineOptions "kpisparklineoptions" (r#type "Type" String = "LINE`, `AREA")
    {color "Color" String, tooltip_visibility "TooltipVisibility" String = "HIDDEN`, `VISIBLE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  KPIVisual "kpivisual" (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" KPIConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" KPIConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  KPIVisualLayoutOptions "kpivisuallayoutoptions" ()
    {standard_layout "StandardLayout" KPIVisualStandardLayout}
  KPIVisualStandardLayout "kpivisualstandardlayout" (r#type "Type" String = "CLASSIC`, `VERTICAL")
    {}
  LabelOptions "labeloptions" () {custom_label "CustomLabel" String,
    font_configuration "FontConfiguration" FontConfiguration,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  LayerCustomAction "layercustomaction"
    (action_operations "ActionOperations" Vec<LayerCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String,
    trigger "Trigger" String = "DATA_POINT_CLICK`, `DATA_POINT_MENU")
    {status "Status" String = "ENABLED`, `DISABLED"}
  LayerCustomActionOperation "layercustomactionoperation" ()
    {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  LayerMapVisual "layermapvisual" (visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" GeospatialLayerMapConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  Layout "layout" (configuration "Configuration" LayoutConfiguration) {}
  LayoutConfiguration "layoutconfiguration" ()
    {free_form_layout "FreeFormLayout" FreeFormLayoutConfiguration,
    grid_layout "GridLayout" GridLayoutConfiguration,
    section_based_layout "SectionBasedLayout" SectionBasedLayoutConfiguration}
  LegendOptions "legendoptions" () {height "Height" String,
    position "Position" String = "AUTO`, `RIGHT`, `BOTTOM`, `TOP", title "Title" LabelOptions,
    value_font_configuration "ValueFontConfiguration" FontConfiguration,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  LineChartAggregatedFieldWells "linechartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, colors "Colors" Vec<DimensionField>,
    small_multiples "SmallMultiples" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  LineChartConfiguration "linechartconfiguration" ()
    {contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions,
    default_series_settings "DefaultSeriesSettings" LineChartDefaultSeriesSettings,
    field_wells "FieldWells" LineChartFieldWells,
    forecast_configurations "ForecastConfigurations" Vec<ForecastConfiguration>,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" LineSeriesAxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    secondary_y_axis_display_options "SecondaryYAxisDisplayOptions" LineSeriesAxisDisplayOptions,
    secondary_y_axis_label_options "SecondaryYAxisLabelOptions" ChartAxisLabelOptions,
    series "Series" Vec<SeriesItem>, single_axis_options "SingleAxisOptions" SingleAxisOptions,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" LineChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, r#type "Type" String = "LINE`, `AREA`, `STACKED_AREA",
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions}
  LineChartDefaultSeriesSettings "linechartdefaultseriessettings" ()
    {axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartFieldWells "linechartfieldwells" ()
    {line_chart_aggregated_field_wells "LineChartAggregatedFieldWells" LineChartAggregatedFieldWells}
  LineChartLineStyleSettings "linechartlinestylesettings" ()
    {line_interpolation "LineInterpolation" String = "LINEAR`, `SMOOTH`, `STEPPED",
    line_style "LineStyle" String = "SOLID`, `DOTTED`, `DASHED",
    line_visibility "LineVisibility" String = "HIDDEN`, `VISIBLE", line_width "LineWidth" String}
  LineChartMarkerStyleSettings "linechartmarkerstylesettings" () {marker_color "MarkerColor" String,
    marker_shape "MarkerShape" String = "CIRCLE`, `TRIANGLE`, `SQUARE`, `DIAMOND`, `ROUNDED_SQUARE",
    marker_size "MarkerSize" String,
    marker_visibility "MarkerVisibility" String = "HIDDEN`, `VISIBLE"}
  LineChartSeriesSettings "linechartseriessettings" ()
    {decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartSortConfiguration "linechartsortconfiguration" ()
    {category_items_limit_configuration "CategoryItemsLimitConfiguration" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit_configuration "ColorItemsLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  LineChartVisual "linechartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" LineChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  LineSeriesAxisDisplayOptions "lineseriesaxisdisplayoptions" ()
    {axis_options "AxisOptions" AxisDisplayOptions,
    missing_data_configurations "MissingDataConfigurations" Vec<MissingDataConfiguration>}
  LinkSharingConfiguration "linksharingconfiguration" ()
    {permissions "Permissions" Vec<ResourcePermission>}
  ListControlDisplayOptions "listcontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    search_options "SearchOptions" ListControlSearchOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  ListControlSearchOptions "listcontrolsearchoptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ListControlSelectAllOptions "listcontrolselectalloptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  LoadingAnimation "loadinganimation" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  LocalNavigationConfiguration "localnavigationconfiguration"
    (target_sheet_id "TargetSheetId" String) {}
  LongFormatText "longformattext" () {plain_text "PlainText" String, rich_text "RichText" String}
  MappedDataSetParameter "mappeddatasetparameter" (data_set_identifier "DataSetIdentifier" String,
    data_set_parameter_name "DataSetParameterName" String) {}
  MaximumLabelType "maximumlabeltype" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  MaximumMinimumComputation "maximumminimumcomputation" (computation_id "ComputationId" String,
    r#type "Type" String = "MAXIMUM`, `MINIMUM") {name "Name" String, time "Time" DimensionField,
    value "Value" MeasureField}
  MeasureField "measurefield" ()
    {calculated_measure_field "CalculatedMeasureField" CalculatedMeasureField,
    categorical_measure_field "CategoricalMeasureField" CategoricalMeasureField,
    date_measure_field "DateMeasureField" DateMeasureField,
    numerical_measure_field "NumericalMeasureField" NumericalMeasureField}
  MetricComparisonComputation "metriccomparisoncomputation" (computation_id "ComputationId" String)
    {from_value "FromValue" MeasureField, name "Name" String,
    target_value "TargetValue" MeasureField, time "Time" DimensionField}
  MinimumLabelType "minimumlabeltype" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  MissingDataConfiguration "missingdataconfiguration" ()
    {treatment_option "TreatmentOption" String = "INTERPOLATE`, `SHOW_AS_ZERO`, `SHOW_AS_BLANK"}
  NegativeValueConfiguration "negativevalueconfiguration"
    (display_mode "DisplayMode" String = "POSITIVE`, `NEGATIVE") {}
  NestedFilter "nestedfilter" (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    include_inner_set "IncludeInnerSet" bool, inner_filter "InnerFilter" InnerFilter) {}
  NullValueFormatConfiguration "nullvalueformatconfiguration" (null_string "NullString" String) {}
  NumberDisplayFormatConfiguration "numberdisplayformatconfiguration" ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String = "NONE`, `AUTO`, `THOUSANDS`, `MILLIONS`, `BILLIONS`, `TRILLIONS`, `LAKHS`, `CRORES",
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  NumberFormatConfiguration "numberformatconfiguration" ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration}
  NumericAxisOptions "numericaxisoptions" () {range "Range" AxisDisplayRange,
    scale "Scale" AxisScale}
  NumericEqualityDrillDownFilter "numericequalitydrilldownfilter" (column "Column" ColumnIdentifier,
    value "Value" f64) {}
  NumericEqualityFilter "numericequalityfilter" (column "Column" ColumnIdentifier,
    filter_id "FilterId" String, match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL",
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES", value "Value" f64}
  NumericFormatConfiguration "numericformatconfiguration" ()
    {currency_display_format_configuration "CurrencyDisplayFormatConfiguration" CurrencyDisplayFormatConfiguration,
    number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  NumericRangeFilter "numericrangefilter" (column "Column" ColumnIdentifier,
    filter_id "FilterId" String,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum "RangeMaximum" NumericRangeFilterValue,
    range_minimum "RangeMinimum" NumericRangeFilterValue,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  NumericRangeFilterValue "numericrangefiltervalue" () {parameter "Parameter" String,
    static_value "StaticValue" f64}
  NumericSeparatorConfiguration "numericseparatorconfiguration" ()
    {decimal_separator "DecimalSeparator" String = "COMMA`, `DOT`, `SPACE",
    thousands_separator "ThousandsSeparator" ThousandSeparatorOptions}
  NumericalAggregationFunction "numericalaggregationfunction" ()
    {percentile_aggregation "PercentileAggregation" PercentileAggregation,
    simple_numerical_aggregation "SimpleNumericalAggregation" String = "SUM`, `AVERAGE`, `MIN`, `MAX`, `COUNT`, `DISTINCT_COUNT`, `VAR`, `VARP`, `STDEV`, `STDEVP`, `MEDIAN"}
  NumericalDimensionField "numericaldimensionfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {format_configuration "FormatConfiguration" NumberFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  NumericalMeasureField "numericalmeasurefield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {aggregation_function "AggregationFunction" NumericalAggregationFunction,
    format_configuration "FormatConfiguration" NumberFormatConfiguration}
  PaginationConfiguration "paginationconfiguration" (page_number "PageNumber" f64,
    page_size "PageSize" f64) {}
  PanelConfiguration "panelconfiguration" () {background_color "BackgroundColor" String,
    background_visibility "BackgroundVisibility" String = "HIDDEN`, `VISIBLE",
    border_color "BorderColor" String,
    border_style "BorderStyle" String = "SOLID`, `DASHED`, `DOTTED",
    border_thickness "BorderThickness" String,
    border_visibility "BorderVisibility" String = "HIDDEN`, `VISIBLE",
    gutter_spacing "GutterSpacing" String,
    gutter_visibility "GutterVisibility" String = "HIDDEN`, `VISIBLE",
    title "Title" PanelTitleOptions}
  PanelTitleOptions "paneltitleoptions" ()
    {font_configuration "FontConfiguration" FontConfiguration,
    horizontal_text_alignment "HorizontalTextAlignment" String = "LEFT`, `CENTER`, `RIGHT`, `AUTO",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ParameterControl "parametercontrol" ()
    {date_time_picker "DateTimePicker" ParameterDateTimePickerControl,
    dropdown "Dropdown" ParameterDropDownControl, list "List" ParameterListControl,
    slider "Slider" ParameterSliderControl, text_area "TextArea" ParameterTextAreaControl,
    text_field "TextField" ParameterTextFieldControl}
  ParameterDateTimePickerControl "parameterdatetimepickercontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" DateTimePickerControlDisplayOptions}
  ParameterDeclaration "parameterdeclaration" ()
    {date_time_parameter_declaration "DateTimeParameterDeclaration" DateTimeParameterDeclaration,
    decimal_parameter_declaration "DecimalParameterDeclaration" DecimalParameterDeclaration,
    integer_parameter_declaration "IntegerParameterDeclaration" IntegerParameterDeclaration,
    string_parameter_declaration "StringParameterDeclaration" StringParameterDeclaration}
  ParameterDropDownControl "parameterdropdowncontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  ParameterListControl "parameterlistcontrol" (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  ParameterSelectableValues "parameterselectablevalues" ()
    {link_to_data_set_column "LinkToDataSetColumn" ColumnIdentifier, values "Values" Vec<String>}
  ParameterSliderControl "parameterslidercontrol" (maximum_value "MaximumValue" f64,
    minimum_value "MinimumValue" f64, parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, step_size "StepSize" f64,
    title "Title" String) {display_options "DisplayOptions" SliderControlDisplayOptions}
  ParameterTextAreaControl "parametertextareacontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {delimiter "Delimiter" String, display_options "DisplayOptions" TextAreaControlDisplayOptions}
  ParameterTextFieldControl "parametertextfieldcontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  Parameters "parameters" () {date_time_parameters "DateTimeParameters" Vec<DateTimeParameter>,
    decimal_parameters "DecimalParameters" Vec<DecimalParameter>,
    integer_parameters "IntegerParameters" Vec<IntegerParameter>,
    string_parameters "StringParameters" Vec<StringParameter>}
  PercentVisibleRange "percentvisiblerange" () {from "From" f64, to "To" f64}
  PercentageDisplayFormatConfiguration "percentagedisplayformatconfiguration" ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  PercentileAggregation "percentileaggregation" () {percentile_value "PercentileValue" f64}
  PeriodOverPeriodComputation "periodoverperiodcomputation" (computation_id "ComputationId" String)
    {name "Name" String, time "Time" DimensionField, value "Value" MeasureField}
  PeriodToDateComputation "periodtodatecomputation" (computation_id "ComputationId" String)
    {name "Name" String,
    period_time_granularity "PeriodTimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    time "Time" DimensionField, value "Value" MeasureField}
  PieChartAggregatedFieldWells "piechartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, small_multiples "SmallMultiples" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  PieChartConfiguration "piechartconfiguration" ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions, donut_options "DonutOptions" DonutOptions,
    field_wells "FieldWells" PieChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" PieChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  PieChartFieldWells "piechartfieldwells" ()
    {pie_chart_aggregated_field_wells "PieChartAggregatedFieldWells" PieChartAggregatedFieldWells}
  PieChartSortConfiguration "piechartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  PieChartVisual "piechartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PieChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotFieldSortOptions "pivotfieldsortoptions" (field_id "FieldId" String,
    sort_by "SortBy" PivotTableSortBy) {}
  PivotTableAggregatedFieldWells "pivottableaggregatedfieldwells" ()
    {columns "Columns" Vec<DimensionField>, rows "Rows" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  PivotTableCellConditionalFormatting "pivottablecellconditionalformatting"
    (field_id "FieldId" String) {scope "Scope" PivotTableConditionalFormattingScope,
    scopes "Scopes" Vec<PivotTableConditionalFormattingScope>,
    text_format "TextFormat" TextConditionalFormat}
  PivotTableConditionalFormatting "pivottableconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<PivotTableConditionalFormattingOption>}
  PivotTableConditionalFormattingOption "pivottableconditionalformattingoption" ()
    {cell "Cell" PivotTableCellConditionalFormatting}
  PivotTableConditionalFormattingScope "pivottableconditionalformattingscope" ()
    {role "Role" String = "FIELD`, `FIELD_TOTAL`, `GRAND_TOTAL"}
  PivotTableConfiguration "pivottableconfiguration" ()
    {field_options "FieldOptions" PivotTableFieldOptions,
    field_wells "FieldWells" PivotTableFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" PivotTablePaginatedReportOptions,
    sort_configuration "SortConfiguration" PivotTableSortConfiguration,
    table_options "TableOptions" PivotTableOptions,
    total_options "TotalOptions" PivotTableTotalOptions}
  PivotTableDataPathOption "pivottabledatapathoption"
    (data_path_list "DataPathList" Vec<DataPathValue>) {width "Width" String}
  PivotTableFieldCollapseStateOption "pivottablefieldcollapsestateoption"
    (target "Target" PivotTableFieldCollapseStateTarget)
    {state "State" String = "COLLAPSED`, `EXPANDED"}
  PivotTableFieldCollapseStateTarget "pivottablefieldcollapsestatetarget" ()
    {field_data_path_values "FieldDataPathValues" Vec<DataPathValue>, field_id "FieldId" String}
  PivotTableFieldOption "pivottablefieldoption" (field_id "FieldId" String)
    {custom_label "CustomLabel" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  PivotTableFieldOptions "pivottablefieldoptions" ()
    {collapse_state_options "CollapseStateOptions" Vec<PivotTableFieldCollapseStateOption>,
    data_path_options "DataPathOptions" Vec<PivotTableDataPathOption>,
    selected_field_options "SelectedFieldOptions" Vec<PivotTableFieldOption>}
  PivotTableFieldSubtotalOptions "pivottablefieldsubtotaloptions" () {field_id "FieldId" String}
  PivotTableFieldWells "pivottablefieldwells" ()
    {pivot_table_aggregated_field_wells "PivotTableAggregatedFieldWells" PivotTableAggregatedFieldWells}
  PivotTableOptions "pivottableoptions" () {cell_style "CellStyle" TableCellStyle,
    collapsed_row_dimensions_visibility "CollapsedRowDimensionsVisibility" String = "HIDDEN`, `VISIBLE",
    column_header_style "ColumnHeaderStyle" TableCellStyle,
    column_names_visibility "ColumnNamesVisibility" String = "HIDDEN`, `VISIBLE",
    default_cell_width "DefaultCellWidth" String,
    metric_placement "MetricPlacement" String = "ROW`, `COLUMN",
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions,
    row_field_names_style "RowFieldNamesStyle" TableCellStyle,
    row_header_style "RowHeaderStyle" TableCellStyle,
    rows_label_options "RowsLabelOptions" PivotTableRowsLabelOptions,
    rows_layout "RowsLayout" String = "TABULAR`, `HIERARCHY",
    single_metric_visibility "SingleMetricVisibility" String = "HIDDEN`, `VISIBLE",
    toggle_buttons_visibility "ToggleButtonsVisibility" String = "HIDDEN`, `VISIBLE"}
  PivotTablePaginatedReportOptions "pivottablepaginatedreportoptions" ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String = "HIDDEN`, `VISIBLE",
    vertical_overflow_visibility "VerticalOverflowVisibility" String = "HIDDEN`, `VISIBLE"}
  PivotTableRowsLabelOptions "pivottablerowslabeloptions" () {custom_label "CustomLabel" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  PivotTableSortBy "pivottablesortby" () {column "Column" ColumnSort,
    data_path "DataPath" DataPathSort, field "Field" FieldSort}
  PivotTableSortConfiguration "pivottablesortconfiguration" ()
    {field_sort_options "FieldSortOptions" Vec<PivotFieldSortOptions>}
  PivotTableTotalOptions "pivottabletotaloptions" ()
    {column_subtotal_options "ColumnSubtotalOptions" SubtotalOptions,
    column_total_options "ColumnTotalOptions" PivotTotalOptions,
    row_subtotal_options "RowSubtotalOptions" SubtotalOptions,
    row_total_options "RowTotalOptions" PivotTotalOptions}
  PivotTableVisual "pivottablevisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PivotTableConfiguration,
    conditional_formatting "ConditionalFormatting" PivotTableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotTotalOptions "pivottotaloptions" () {custom_label "CustomLabel" String,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle,
    placement "Placement" String = "START`, `END`, `AUTO",
    scroll_status "ScrollStatus" String = "PINNED`, `SCROLLED",
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle,
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE",
    value_cell_style "ValueCellStyle" TableCellStyle}
  PluginVisual "pluginvisual" (plugin_arn "PluginArn" String, visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" PluginVisualConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PluginVisualConfiguration "pluginvisualconfiguration" ()
    {field_wells "FieldWells" Vec<PluginVisualFieldWell>,
    sort_configuration "SortConfiguration" PluginVisualSortConfiguration,
    visual_options "VisualOptions" PluginVisualOptions}
  PluginVisualFieldWell "pluginvisualfieldwell" ()
    {axis_name "AxisName" String = "GROUP_BY`, `VALUE", dimensions "Dimensions" Vec<DimensionField>,
    measures "Measures" Vec<MeasureField>, unaggregated "Unaggregated" Vec<UnaggregatedField>}
  PluginVisualItemsLimitConfiguration "pluginvisualitemslimitconfiguration" ()
    {items_limit "ItemsLimit" f64}
  PluginVisualOptions "pluginvisualoptions" ()
    {visual_properties "VisualProperties" Vec<PluginVisualProperty>}
  PluginVisualProperty "pluginvisualproperty" () {name "Name" String, value "Value" String}
  PluginVisualSortConfiguration "pluginvisualsortconfiguration" ()
    {plugin_visual_table_query_sort "PluginVisualTableQuerySort" PluginVisualTableQuerySort}
  PluginVisualTableQuerySort "pluginvisualtablequerysort" ()
    {items_limit_configuration "ItemsLimitConfiguration" PluginVisualItemsLimitConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  PredefinedHierarchy "predefinedhierarchy" (columns "Columns" Vec<ColumnIdentifier>,
    hierarchy_id "HierarchyId" String) {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  ProgressBarOptions "progressbaroptions" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  QuickSuiteActionsOption "quicksuiteactionsoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  RadarChartAggregatedFieldWells "radarchartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, color "Color" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  RadarChartAreaStyleSettings "radarchartareastylesettings" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  RadarChartConfiguration "radarchartconfiguration" ()
    {alternate_band_colors_visibility "AlternateBandColorsVisibility" String = "HIDDEN`, `VISIBLE",
    alternate_band_even_color "AlternateBandEvenColor" String,
    alternate_band_odd_color "AlternateBandOddColor" String,
    axes_range_scale "AxesRangeScale" String = "AUTO`, `INDEPENDENT`, `SHARED",
    base_series_settings "BaseSeriesSettings" RadarChartSeriesSettings,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_axis "ColorAxis" AxisDisplayOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" RadarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    shape "Shape" String = "CIRCLE`, `POLYGON",
    sort_configuration "SortConfiguration" RadarChartSortConfiguration,
    start_angle "StartAngle" f64, visual_palette "VisualPalette" VisualPalette}
  RadarChartFieldWells "radarchartfieldwells" ()
    {radar_chart_aggregated_field_wells "RadarChartAggregatedFieldWells" RadarChartAggregatedFieldWells}
  RadarChartSeriesSettings "radarchartseriessettings" ()
    {area_style_settings "AreaStyleSettings" RadarChartAreaStyleSettings}
  RadarChartSortConfiguration "radarchartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  RadarChartVisual "radarchartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" RadarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  RangeEndsLabelType "rangeendslabeltype" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ReferenceLine "referenceline"
    (data_configuration "DataConfiguration" ReferenceLineDataConfiguration)
    {label_configuration "LabelConfiguration" ReferenceLineLabelConfiguration,
    status "Status" String = "ENABLED`, `DISABLED",
    style_configuration "StyleConfiguration" ReferenceLineStyleConfiguration}
  ReferenceLineCustomLabelConfiguration "referencelinecustomlabelconfiguration"
    (custom_label "CustomLabel" String) {}
  ReferenceLineDataConfiguration "referencelinedataconfiguration" ()
    {axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    dynamic_configuration "DynamicConfiguration" ReferenceLineDynamicDataConfiguration,
    series_type "SeriesType" String = "BAR`, `LINE",
    static_configuration "StaticConfiguration" ReferenceLineStaticDataConfiguration}
  ReferenceLineDynamicDataConfiguration "referencelinedynamicdataconfiguration"
    (calculation "Calculation" NumericalAggregationFunction, column "Column" ColumnIdentifier)
    {measure_aggregation_function "MeasureAggregationFunction" AggregationFunction}
  ReferenceLineLabelConfiguration "referencelinelabelconfiguration" ()
    {custom_label_configuration "CustomLabelConfiguration" ReferenceLineCustomLabelConfiguration,
    font_color "FontColor" String, font_configuration "FontConfiguration" FontConfiguration,
    horizontal_position "HorizontalPosition" String = "LEFT`, `CENTER`, `RIGHT",
    value_label_configuration "ValueLabelConfiguration" ReferenceLineValueLabelConfiguration,
    vertical_position "VerticalPosition" String = "ABOVE`, `BELOW"}
  ReferenceLineStaticDataConfiguration "referencelinestaticdataconfiguration" (value "Value" f64) {}
  ReferenceLineStyleConfiguration "referencelinestyleconfiguration" () {color "Color" String,
    pattern "Pattern" String = "SOLID`, `DASHED`, `DOTTED"}
  ReferenceLineValueLabelConfiguration "referencelinevaluelabelconfiguration" ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration,
    relative_position "RelativePosition" String = "BEFORE_CUSTOM_LABEL`, `AFTER_CUSTOM_LABEL"}
  RelativeDateTimeControlDisplayOptions "relativedatetimecontroldisplayoptions" ()
    {date_time_format "DateTimeFormat" String,
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  RelativeDatesFilter "relativedatesfilter"
    (anchor_date_configuration "AnchorDateConfiguration" AnchorDateConfiguration,
    column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY",
    relative_date_type "RelativeDateType" String = "PREVIOUS`, `THIS`, `LAST`, `NOW`, `NEXT",
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND")
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    minimum_granularity "MinimumGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    parameter_name "ParameterName" String, relative_date_value "RelativeDateValue" f64}
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {resource "Resource" String}
  RollingDateConfiguration "rollingdateconfiguration" (expression "Expression" String)
    {data_set_identifier "DataSetIdentifier" String}
  RowAlternateColorOptions "rowalternatecoloroptions" ()
    {row_alternate_colors "RowAlternateColors" Vec<String>,
    status "Status" String = "ENABLED`, `DISABLED",
    use_primary_background_color "UsePrimaryBackgroundColor" String = "ENABLED`, `DISABLED"}
  SameSheetTargetVisualConfiguration "samesheettargetvisualconfiguration" ()
    {target_visual_options "TargetVisualOptions" String = "ALL_VISUALS",
    target_visuals "TargetVisuals" Vec<String>}
  SankeyDiagramAggregatedFieldWells "sankeydiagramaggregatedfieldwells" ()
    {destination "Destination" Vec<DimensionField>, source "Source" Vec<DimensionField>,
    weight "Weight" Vec<MeasureField>}
  SankeyDiagramChartConfiguration "sankeydiagramchartconfiguration" ()
    {data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" SankeyDiagramFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" SankeyDiagramSortConfiguration}
  SankeyDiagramFieldWells "sankeydiagramfieldwells" ()
    {sankey_diagram_aggregated_field_wells "SankeyDiagramAggregatedFieldWells" SankeyDiagramAggregatedFieldWells}
  SankeyDiagramSortConfiguration "sankeydiagramsortconfiguration" ()
    {destination_items_limit "DestinationItemsLimit" ItemsLimitConfiguration,
    source_items_limit "SourceItemsLimit" ItemsLimitConfiguration,
    weight_sort "WeightSort" Vec<FieldSortOptions>}
  SankeyDiagramVisual "sankeydiagramvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" SankeyDiagramChartConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScatterPlotCategoricallyAggregatedFieldWells "scatterplotcategoricallyaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, label "Label" Vec<DimensionField>,
    size "Size" Vec<MeasureField>, x_axis "XAxis" Vec<MeasureField>,
    y_axis "YAxis" Vec<MeasureField>}
  ScatterPlotConfiguration "scatterplotconfiguration" () {data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" ScatterPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    sort_configuration "SortConfiguration" ScatterPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions,
    y_axis_label_options "YAxisLabelOptions" ChartAxisLabelOptions}
  ScatterPlotFieldWells "scatterplotfieldwells" ()
    {scatter_plot_categorically_aggregated_field_wells "ScatterPlotCategoricallyAggregatedFieldWells" ScatterPlotCategoricallyAggregatedFieldWells,
    scatter_plot_unaggregated_field_wells "ScatterPlotUnaggregatedFieldWells" ScatterPlotUnaggregatedFieldWells}
  ScatterPlotSortConfiguration "scatterplotsortconfiguration" ()
    {scatter_plot_limit_configuration "ScatterPlotLimitConfiguration" ItemsLimitConfiguration}
  ScatterPlotUnaggregatedFieldWells "scatterplotunaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, label "Label" Vec<DimensionField>,
    size "Size" Vec<MeasureField>, x_axis "XAxis" Vec<DimensionField>,
    y_axis "YAxis" Vec<DimensionField>}
  ScatterPlotVisual "scatterplotvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ScatterPlotConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScrollBarOptions "scrollbaroptions" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE",
    visible_range "VisibleRange" VisibleRangeOptions}
  SecondaryValueOptions "secondaryvalueoptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SectionAfterPageBreak "sectionafterpagebreak" () {status "Status" String = "ENABLED`, `DISABLED"}
  SectionBasedLayoutCanvasSizeOptions "sectionbasedlayoutcanvassizeoptions" ()
    {paper_canvas_size_options "PaperCanvasSizeOptions" SectionBasedLayoutPaperCanvasSizeOptions}
  SectionBasedLayoutConfiguration "sectionbasedlayoutconfiguration"
    (body_sections "BodySections" Vec<BodySectionConfiguration>,
    canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions,
    footer_sections "FooterSections" Vec<HeaderFooterSectionConfiguration>,
    header_sections "HeaderSections" Vec<HeaderFooterSectionConfiguration>) {}
  SectionBasedLayoutPaperCanvasSizeOptions "sectionbasedlayoutpapercanvassizeoptions" ()
    {paper_margin "PaperMargin" Spacing,
    paper_orientation "PaperOrientation" String = "PORTRAIT`, `LANDSCAPE",
    paper_size "PaperSize" String = "US_LETTER`, `US_LEGAL`, `US_TABLOID_LEDGER`, `A0`, `A1`, `A2`, `A3`, `A4`, `A5`, `JIS_B4`, `JIS_B5"}
  SectionLayoutConfiguration "sectionlayoutconfiguration"
    (free_form_layout "FreeFormLayout" FreeFormSectionLayoutConfiguration) {}
  SectionPageBreakConfiguration "sectionpagebreakconfiguration" ()
    {after "After" SectionAfterPageBreak}
  SectionStyle "sectionstyle" () {height "Height" String, padding "Padding" Spacing}
  SelectedSheetsFilterScopeConfiguration "selectedsheetsfilterscopeconfiguration" ()
    {sheet_visual_scoping_configurations "SheetVisualScopingConfigurations" Vec<SheetVisualScopingConfiguration>}
  SeriesItem "seriesitem" () {data_field_series_item "DataFieldSeriesItem" DataFieldSeriesItem,
    field_series_item "FieldSeriesItem" FieldSeriesItem}
  SetParameterValueConfiguration "setparametervalueconfiguration"
    (destination_parameter_name "DestinationParameterName" String,
    value "Value" DestinationParameterValueConfiguration) {}
  ShapeConditionalFormat "shapeconditionalformat"
    (background_color "BackgroundColor" ConditionalFormattingColor) {}
  SheetControlInfoIconLabelOptions "sheetcontrolinfoiconlabeloptions" ()
    {info_icon_text "InfoIconText" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SheetControlLayout "sheetcontrollayout"
    (configuration "Configuration" SheetControlLayoutConfiguration) {}
  SheetControlLayoutConfiguration "sheetcontrollayoutconfiguration" ()
    {grid_layout "GridLayout" GridLayoutConfiguration}
  SheetControlsOption "sheetcontrolsoption" ()
    {visibility_state "VisibilityState" String = "EXPANDED`, `COLLAPSED"}
  SheetDefinition "sheetdefinition" (sheet_id "SheetId" String)
    {content_type "ContentType" String = "PAGINATED`, `INTERACTIVE",
    custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    description "Description" String, filter_controls "FilterControls" Vec<FilterControl>,
    images "Images" Vec<SheetImage>, layouts "Layouts" Vec<Layout>, name "Name" String,
    parameter_controls "ParameterControls" Vec<ParameterControl>,
    sheet_control_layouts "SheetControlLayouts" Vec<SheetControlLayout>,
    text_boxes "TextBoxes" Vec<SheetTextBox>, title "Title" String, visuals "Visuals" Vec<Visual>}
  SheetElementConfigurationOverrides "sheetelementconfigurationoverrides" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SheetElementRenderingRule "sheetelementrenderingrule"
    (configuration_overrides "ConfigurationOverrides" SheetElementConfigurationOverrides,
    expression "Expression" String) {}
  SheetImage "sheetimage" (sheet_image_id "SheetImageId" String, source "Source" SheetImageSource)
    {actions "Actions" Vec<ImageCustomAction>, image_content_alt_text "ImageContentAltText" String,
    interactions "Interactions" ImageInteractionOptions,
    scaling "Scaling" SheetImageScalingConfiguration,
    tooltip "Tooltip" SheetImageTooltipConfiguration}
  SheetImageScalingConfiguration "sheetimagescalingconfiguration" ()
    {scaling_type "ScalingType" String = "SCALE_TO_WIDTH`, `SCALE_TO_HEIGHT`, `SCALE_TO_CONTAINER`, `SCALE_NONE"}
  SheetImageSource "sheetimagesource" ()
    {sheet_image_static_file_source "SheetImageStaticFileSource" SheetImageStaticFileSource}
  SheetImageStaticFileSource "sheetimagestaticfilesource" (static_file_id "StaticFileId" String) {}
  SheetImageTooltipConfiguration "sheetimagetooltipconfiguration" ()
    {tooltip_text "TooltipText" SheetImageTooltipText,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SheetImageTooltipText "sheetimagetooltiptext" () {plain_text "PlainText" String}
  SheetLayoutElementMaximizationOption "sheetlayoutelementmaximizationoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  SheetLayoutGroup "sheetlayoutgroup" (id "Id" String,
    members "Members" Vec<SheetLayoutGroupMember>) {}
  SheetLayoutGroupMember "sheetlayoutgroupmember" (id "Id" String,
    r#type "Type" String = "ELEMENT`, `GROUP") {}
  SheetTextBox "sheettextbox" (sheet_text_box_id "SheetTextBoxId" String) {content "Content" String}
  SheetVisualScopingConfiguration "sheetvisualscopingconfiguration"
    (scope "Scope" String = "ALL_VISUALS`, `SELECTED_VISUALS", sheet_id "SheetId" String)
    {visual_ids "VisualIds" Vec<String>}
  ShortFormatText "shortformattext" () {plain_text "PlainText" String, rich_text "RichText" String}
  SimpleClusterMarker "simpleclustermarker" () {color "Color" String}
  SingleAxisOptions "singleaxisoptions" () {y_axis_options "YAxisOptions" YAxisOptions}
  SliderControlDisplayOptions "slidercontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  SmallMultiplesAxisProperties "smallmultiplesaxisproperties" ()
    {placement "Placement" String = "OUTSIDE`, `INSIDE",
    scale "Scale" String = "SHARED`, `INDEPENDENT"}
  SmallMultiplesOptions "smallmultiplesoptions" () {max_visible_columns "MaxVisibleColumns" f64,
    max_visible_rows "MaxVisibleRows" f64,
    panel_configuration "PanelConfiguration" PanelConfiguration,
    x_axis "XAxis" SmallMultiplesAxisProperties, y_axis "YAxis" SmallMultiplesAxisProperties}
  Spacing "spacing" () {bottom "Bottom" String, left "Left" String, right "Right" String,
    top "Top" String}
  SparklinesOptions "sparklinesoptions" (field_id "FieldId" String,
    x_axis_field "XAxisField" DimensionField)
    {all_points_marker "AllPointsMarker" LineChartMarkerStyleSettings,
    line_color "LineColor" String,
    line_interpolation "LineInterpolation" String = "LINEAR`, `SMOOTH`, `STEPPED",
    max_value_marker "MaxValueMarker" LineChartMarkerStyleSettings,
    min_value_marker "MinValueMarker" LineChartMarkerStyleSettings,
    visual_type "VisualType" String = "LINE`, `AREA_LINE",
    y_axis_behavior "YAxisBehavior" String = "SHARED`, `INDEPENDENT"}
  SpatialStaticFile "spatialstaticfile" (static_file_id "StaticFileId" String)
    {source "Source" StaticFileSource}
  StaticFile "staticfile" () {image_static_file "ImageStaticFile" ImageStaticFile,
    spatial_static_file "SpatialStaticFile" SpatialStaticFile}
  StaticFileS3SourceOptions "staticfiles3sourceoptions" (bucket_name "BucketName" String,
    object_key "ObjectKey" String, region "Region" String) {}
  StaticFileSource "staticfilesource" () {s3_options "S3Options" StaticFileS3SourceOptions,
    url_options "UrlOptions" StaticFileUrlSourceOptions}
  StaticFileUrlSourceOptions "staticfileurlsourceoptions" (url "Url" String) {}
  StringDefaultValues "stringdefaultvalues" () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<String>}
  StringFormatConfiguration "stringformatconfiguration" ()
    {null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  StringParameter "stringparameter" (name "Name" String, values "Values" Vec<String>) {}
  StringParameterDeclaration "stringparameterdeclaration" (name "Name" String,
    parameter_value_type "ParameterValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" StringDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" StringValueWhenUnsetConfiguration}
  StringValueWhenUnsetConfiguration "stringvaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  SubtotalOptions "subtotaloptions" () {custom_label "CustomLabel" String,
    field_level "FieldLevel" String = "ALL`, `CUSTOM`, `LAST",
    field_level_options "FieldLevelOptions" Vec<PivotTableFieldSubtotalOptions>,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle,
    style_targets "StyleTargets" Vec<TableStyleTarget>,
    total_cell_style "TotalCellStyle" TableCellStyle,
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE",
    value_cell_style "ValueCellStyle" TableCellStyle}
  TableAggregatedFieldWells "tableaggregatedfieldwells" () {group_by "GroupBy" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  TableBorderOptions "tableborderoptions" () {color "Color" String,
    style "Style" String = "NONE`, `SOLID", thickness "Thickness" f64}
  TableCellConditionalFormatting "tablecellconditionalformatting" (field_id "FieldId" String)
    {text_format "TextFormat" TextConditionalFormat}
  TableCellImageSizingConfiguration "tablecellimagesizingconfiguration" ()
    {table_cell_image_scaling_configuration "TableCellImageScalingConfiguration" String = "FIT_TO_CELL_HEIGHT`, `FIT_TO_CELL_WIDTH`, `DO_NOT_SCALE"}
  TableCellStyle "tablecellstyle" () {background_color "BackgroundColor" String,
    border "Border" GlobalTableBorderOptions,
    font_configuration "FontConfiguration" FontConfiguration, height "Height" f64,
    horizontal_text_alignment "HorizontalTextAlignment" String = "LEFT`, `CENTER`, `RIGHT`, `AUTO",
    text_wrap "TextWrap" String = "NONE`, `WRAP",
    vertical_text_alignment "VerticalTextAlignment" String = "TOP`, `MIDDLE`, `BOTTOM`, `AUTO",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  TableConditionalFormatting "tableconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<TableConditionalFormattingOption>}
  TableConditionalFormattingOption "tableconditionalformattingoption" ()
    {cell "Cell" TableCellConditionalFormatting, row "Row" TableRowConditionalFormatting}
  TableConfiguration "tableconfiguration" () {field_options "FieldOptions" TableFieldOptions,
    field_wells "FieldWells" TableFieldWells, interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" TablePaginatedReportOptions,
    sort_configuration "SortConfiguration" TableSortConfiguration,
    table_inline_visualizations "TableInlineVisualizations" Vec<TableInlineVisualization>,
    table_options "TableOptions" TableOptions, total_options "TotalOptions" TotalOptions}
  TableFieldCustomIconContent "tablefieldcustomiconcontent" () {icon "Icon" String = "LINK"}
  TableFieldCustomTextContent "tablefieldcustomtextcontent"
    (font_configuration "FontConfiguration" FontConfiguration) {value "Value" String}
  TableFieldImageConfiguration "tablefieldimageconfiguration" ()
    {sizing_options "SizingOptions" TableCellImageSizingConfiguration}
  TableFieldLinkConfiguration "tablefieldlinkconfiguration"
    (content "Content" TableFieldLinkContentConfiguration,
    target "Target" String = "NEW_TAB`, `NEW_WINDOW`, `SAME_TAB") {}
  TableFieldLinkContentConfiguration "tablefieldlinkcontentconfiguration" ()
    {custom_icon_content "CustomIconContent" TableFieldCustomIconContent,
    custom_text_content "CustomTextContent" TableFieldCustomTextContent}
  TableFieldOption "tablefieldoption" (field_id "FieldId" String)
    {custom_label "CustomLabel" String, url_styling "URLStyling" TableFieldURLConfiguration,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  TableFieldOptions "tablefieldoptions" () {order "Order" Vec<String>,
    pinned_field_options "PinnedFieldOptions" TablePinnedFieldOptions,
    selected_field_options "SelectedFieldOptions" Vec<TableFieldOption>,
    transposed_table_options "TransposedTableOptions" Vec<TransposedTableOption>}
  TableFieldURLConfiguration "tablefieldurlconfiguration" ()
    {image_configuration "ImageConfiguration" TableFieldImageConfiguration,
    link_configuration "LinkConfiguration" TableFieldLinkConfiguration}
  TableFieldWells "tablefieldwells" ()
    {table_aggregated_field_wells "TableAggregatedFieldWells" TableAggregatedFieldWells,
    table_unaggregated_field_wells "TableUnaggregatedFieldWells" TableUnaggregatedFieldWells}
  TableInlineVisualization "tableinlinevisualization" () {data_bars "DataBars" DataBarsOptions,
    sparklines "Sparklines" SparklinesOptions}
  TableOptions "tableoptions" () {cell_style "CellStyle" TableCellStyle,
    header_style "HeaderStyle" TableCellStyle,
    orientation "Orientation" String = "VERTICAL`, `HORIZONTAL",
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions}
  TablePaginatedReportOptions "tablepaginatedreportoptions" ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String = "HIDDEN`, `VISIBLE",
    vertical_overflow_visibility "VerticalOverflowVisibility" String = "HIDDEN`, `VISIBLE"}
  TablePinnedFieldOptions "tablepinnedfieldoptions" ()
    {pinned_left_fields "PinnedLeftFields" Vec<String>}
  TableRowConditionalFormatting "tablerowconditionalformatting" ()
    {background_color "BackgroundColor" ConditionalFormattingColor,
    text_color "TextColor" ConditionalFormattingColor}
  TableSideBorderOptions "tablesideborderoptions" () {bottom "Bottom" TableBorderOptions,
    inner_horizontal "InnerHorizontal" TableBorderOptions,
    inner_vertical "InnerVertical" TableBorderOptions, left "Left" TableBorderOptions,
    right "Right" TableBorderOptions, top "Top" TableBorderOptions}
  TableSortConfiguration "tablesortconfiguration" ()
    {pagination_configuration "PaginationConfiguration" PaginationConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  TableStyleTarget "tablestyletarget"
    (cell_type "CellType" String = "TOTAL`, `METRIC_HEADER`, `VALUE") {}
  TableUnaggregatedFieldWells "tableunaggregatedfieldwells" ()
    {values "Values" Vec<UnaggregatedField>}
  TableVisual "tablevisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TableConfiguration,
    conditional_formatting "ConditionalFormatting" TableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TextAreaControlDisplayOptions "textareacontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  TextConditionalFormat "textconditionalformat" ()
    {background_color "BackgroundColor" ConditionalFormattingColor,
    icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  TextControlPlaceholderOptions "textcontrolplaceholderoptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  TextFieldControlDisplayOptions "textfieldcontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  ThousandSeparatorOptions "thousandseparatoroptions" ()
    {grouping_style "GroupingStyle" String = "DEFAULT`, `LAKHS",
    symbol "Symbol" String = "COMMA`, `DOT`, `SPACE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  TimeBasedForecastProperties "timebasedforecastproperties" () {lower_boundary "LowerBoundary" f64,
    periods_backward "PeriodsBackward" f64, periods_forward "PeriodsForward" f64,
    prediction_interval "PredictionInterval" f64, seasonality "Seasonality" f64,
    upper_boundary "UpperBoundary" f64}
  TimeEqualityFilter "timeequalityfilter" (column "Column" ColumnIdentifier,
    filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String, rolling_date "RollingDate" RollingDateConfiguration,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    value "Value" String}
  TimeRangeDrillDownFilter "timerangedrilldownfilter" (column "Column" ColumnIdentifier,
    range_maximum "RangeMaximum" String, range_minimum "RangeMinimum" String,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND")
    {}
  TimeRangeFilter "timerangefilter" (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum_value "RangeMaximumValue" TimeRangeFilterValue,
    range_minimum_value "RangeMinimumValue" TimeRangeFilterValue,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  TimeRangeFilterValue "timerangefiltervalue" () {parameter "Parameter" String,
    rolling_date "RollingDate" RollingDateConfiguration, static_value "StaticValue" String}
  TooltipItem "tooltipitem" () {column_tooltip_item "ColumnTooltipItem" ColumnTooltipItem,
    field_tooltip_item "FieldTooltipItem" FieldTooltipItem}
  TooltipOptions "tooltipoptions" () {field_based_tooltip "FieldBasedTooltip" FieldBasedTooltip,
    selected_tooltip_type "SelectedTooltipType" String = "BASIC`, `DETAILED`, `SHEET",
    tooltip_visibility "TooltipVisibility" String = "HIDDEN`, `VISIBLE"}
  TopBottomFilter "topbottomfilter"
    (aggregation_sort_configurations "AggregationSortConfigurations" Vec<AggregationSortConfiguration>,
    column "Column" ColumnIdentifier, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    limit "Limit" f64, parameter_name "ParameterName" String,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  TopBottomMoversComputation "topbottommoverscomputation" (computation_id "ComputationId" String,
    r#type "Type" String = "TOP`, `BOTTOM") {category "Category" DimensionField,
    mover_size "MoverSize" f64, name "Name" String,
    sort_order "SortOrder" String = "PERCENT_DIFFERENCE`, `ABSOLUTE_DIFFERENCE",
    time "Time" DimensionField, value "Value" MeasureField}
  TopBottomRankedComputation "topbottomrankedcomputation" (computation_id "ComputationId" String,
    r#type "Type" String = "TOP`, `BOTTOM") {category "Category" DimensionField, name "Name" String,
    result_size "ResultSize" f64, value "Value" MeasureField}
  TopicIdentifierDeclaration "topicidentifierdeclaration" (identifier "Identifier" String,
    topic_arn "TopicArn" String) {}
  TopicReference "topicreference" (topic_arn "TopicArn" String,
    topic_placeholder "TopicPlaceholder" String) {}
  TotalAggregationComputation "totalaggregationcomputation" (computation_id "ComputationId" String)
    {name "Name" String, value "Value" MeasureField}
  TotalAggregationFunction "totalaggregationfunction" ()
    {simple_total_aggregation_function "SimpleTotalAggregationFunction" String = "DEFAULT`, `SUM`, `AVERAGE`, `MIN`, `MAX`, `NONE"}
  TotalAggregationOption "totalaggregationoption" (field_id "FieldId" String,
    total_aggregation_function "TotalAggregationFunction" TotalAggregationFunction) {}
  TotalOptions "totaloptions" () {custom_label "CustomLabel" String,
    placement "Placement" String = "START`, `END`, `AUTO",
    scroll_status "ScrollStatus" String = "PINNED`, `SCROLLED",
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle,
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE"}
  TransposedTableOption "transposedtableoption"
    (column_type "ColumnType" String = "ROW_HEADER_COLUMN`, `VALUE_COLUMN")
    {column_index "ColumnIndex" f64, column_width "ColumnWidth" String}
  TreeMapAggregatedFieldWells "treemapaggregatedfieldwells" () {colors "Colors" Vec<MeasureField>,
    groups "Groups" Vec<DimensionField>, sizes "Sizes" Vec<MeasureField>}
  TreeMapConfiguration "treemapconfiguration" ()
    {color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    color_scale "ColorScale" ColorScale, data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" TreeMapFieldWells,
    group_label_options "GroupLabelOptions" ChartAxisLabelOptions,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    size_label_options "SizeLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" TreeMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  TreeMapFieldWells "treemapfieldwells" ()
    {tree_map_aggregated_field_wells "TreeMapAggregatedFieldWells" TreeMapAggregatedFieldWells}
  TreeMapSortConfiguration "treemapsortconfiguration" ()
    {tree_map_group_items_limit_configuration "TreeMapGroupItemsLimitConfiguration" ItemsLimitConfiguration,
    tree_map_sort "TreeMapSort" Vec<FieldSortOptions>}
  TreeMapVisual "treemapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TreeMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TrendArrowOptions "trendarrowoptions" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  UnaggregatedField "unaggregatedfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String) {format_configuration "FormatConfiguration" FormatConfiguration}
  UniqueValuesComputation "uniquevaluescomputation" (computation_id "ComputationId" String)
    {category "Category" DimensionField, name "Name" String}
  ValidationStrategy "validationstrategy" (mode "Mode" String = "STRICT`, `LENIENT") {}
  VisibleRangeOptions "visiblerangeoptions" () {percent_range "PercentRange" PercentVisibleRange}
  Visual "visual" () {bar_chart_visual "BarChartVisual" BarChartVisual,
    box_plot_visual "BoxPlotVisual" BoxPlotVisual,
    combo_chart_visual "ComboChartVisual" ComboChartVisual,
    custom_content_visual "CustomContentVisual" CustomContentVisual,
    empty_visual "EmptyVisual" EmptyVisual, filled_map_visual "FilledMapVisual" FilledMapVisual,
    funnel_chart_visual "FunnelChartVisual" FunnelChartVisual,
    gauge_chart_visual "GaugeChartVisual" GaugeChartVisual,
    geospatial_map_visual "GeospatialMapVisual" GeospatialMapVisual,
    heat_map_visual "HeatMapVisual" HeatMapVisual,
    histogram_visual "HistogramVisual" HistogramVisual,
    insight_visual "InsightVisual" InsightVisual, kpi_visual "KPIVisual" KPIVisual,
    layer_map_visual "LayerMapVisual" LayerMapVisual,
    line_chart_visual "LineChartVisual" LineChartVisual,
    pie_chart_visual "PieChartVisual" PieChartVisual,
    pivot_table_visual "PivotTableVisual" PivotTableVisual,
    plugin_visual "PluginVisual" PluginVisual,
    radar_chart_visual "RadarChartVisual" RadarChartVisual,
    sankey_diagram_visual "SankeyDiagramVisual" SankeyDiagramVisual,
    scatter_plot_visual "ScatterPlotVisual" ScatterPlotVisual,
    table_visual "TableVisual" TableVisual, tree_map_visual "TreeMapVisual" TreeMapVisual,
    waterfall_visual "WaterfallVisual" WaterfallVisual,
    word_cloud_visual "WordCloudVisual" WordCloudVisual}
  VisualAxisSortOption "visualaxissortoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  VisualCustomAction "visualcustomaction"
    (action_operations "ActionOperations" Vec<VisualCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String,
    trigger "Trigger" String = "DATA_POINT_CLICK`, `DATA_POINT_MENU")
    {status "Status" String = "ENABLED`, `DISABLED"}
  VisualCustomActionDefaults "visualcustomactiondefaults" ()
    {highlight_operation "HighlightOperation" VisualHighlightOperation}
  VisualCustomActionOperation "visualcustomactionoperation" ()
    {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  VisualHighlightOperation "visualhighlightoperation"
    (trigger "Trigger" String = "DATA_POINT_CLICK`, `DATA_POINT_HOVER`, `NONE") {}
  VisualInteractionOptions "visualinteractionoptions" ()
    {context_menu_option "ContextMenuOption" ContextMenuOption,
    visual_menu_option "VisualMenuOption" VisualMenuOption}
  VisualMenuOption "visualmenuoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  VisualMessageConfiguration "visualmessageconfiguration" () {description "Description" String,
    description_visibility "DescriptionVisibility" String = "HIDDEN`, `VISIBLE",
    enabled "Enabled" bool, link_text "LinkText" String, link_url "LinkUrl" String,
    link_visibility "LinkVisibility" String = "HIDDEN`, `VISIBLE", title "Title" String,
    title_visibility "TitleVisibility" String = "HIDDEN`, `VISIBLE"}
  VisualMessages "visualmessages" () {no_data_message "NoDataMessage" VisualMessageConfiguration}
  VisualPalette "visualpalette" () {chart_color "ChartColor" String,
    color_map "ColorMap" Vec<DataPathColor>}
  VisualSubtitleLabelOptions "visualsubtitlelabeloptions" ()
    {format_text "FormatText" LongFormatText, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  VisualTitleLabelOptions "visualtitlelabeloptions" () {format_text "FormatText" ShortFormatText,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  WaterfallChartAggregatedFieldWells "waterfallchartaggregatedfieldwells" ()
    {breakdowns "Breakdowns" Vec<DimensionField>, categories "Categories" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  WaterfallChartColorConfiguration "waterfallchartcolorconfiguration" ()
    {group_color_configuration "GroupColorConfiguration" WaterfallChartGroupColorConfiguration}
  WaterfallChartConfiguration "waterfallchartconfiguration" ()
    {category_axis_display_options "CategoryAxisDisplayOptions" AxisDisplayOptions,
    category_axis_label_options "CategoryAxisLabelOptions" ChartAxisLabelOptions,
    color_configuration "ColorConfiguration" WaterfallChartColorConfiguration,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" WaterfallChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" WaterfallChartSortConfiguration,
    visual_palette "VisualPalette" VisualPalette,
    waterfall_chart_options "WaterfallChartOptions" WaterfallChartOptions}
  WaterfallChartFieldWells "waterfallchartfieldwells" ()
    {waterfall_chart_aggregated_field_wells "WaterfallChartAggregatedFieldWells" WaterfallChartAggregatedFieldWells}
  WaterfallChartGroupColorConfiguration "waterfallchartgroupcolorconfiguration" ()
    {negative_bar_color "NegativeBarColor" String, positive_bar_color "PositiveBarColor" String,
    total_bar_color "TotalBarColor" String}
  WaterfallChartOptions "waterfallchartoptions" () {total_bar_label "TotalBarLabel" String}
  WaterfallChartSortConfiguration "waterfallchartsortconfiguration" ()
    {breakdown_items_limit "BreakdownItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WaterfallVisual "waterfallvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WaterfallChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  WhatIfPointScenario "whatifpointscenario" (date "Date" String, value "Value" f64) {}
  WhatIfRangeScenario "whatifrangescenario" (end_date "EndDate" String,
    start_date "StartDate" String, value "Value" f64) {}
  WordCloudAggregatedFieldWells "wordcloudaggregatedfieldwells" ()
    {group_by "GroupBy" Vec<DimensionField>, size "Size" Vec<MeasureField>}
  WordCloudChartConfiguration "wordcloudchartconfiguration" ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" WordCloudFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" WordCloudSortConfiguration,
    word_cloud_options "WordCloudOptions" WordCloudOptions}
  WordCloudFieldWells "wordcloudfieldwells" ()
    {word_cloud_aggregated_field_wells "WordCloudAggregatedFieldWells" WordCloudAggregatedFieldWells}
  WordCloudOptions "wordcloudoptions" () {cloud_layout "CloudLayout" String = "FLUID`, `NORMAL",
    maximum_string_length "MaximumStringLength" f64,
    word_casing "WordCasing" String = "LOWER_CASE`, `EXISTING_CASE",
    word_orientation "WordOrientation" String = "HORIZONTAL`, `HORIZONTAL_AND_VERTICAL",
    word_padding "WordPadding" String = "NONE`, `SMALL`, `MEDIUM`, `LARGE",
    word_scaling "WordScaling" String = "EMPHASIZE`, `NORMAL"}
  WordCloudSortConfiguration "wordcloudsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WordCloudVisual "wordcloudvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WordCloudChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  YAxisOptions "yaxisoptions" (y_axis "YAxis" String = "PRIMARY_Y_AXIS") {}
}

resource! {
  DataSet DataSetRef "AWS::QuickSight::DataSet" (cfn "quicksight-dataset") ()
    {aws_account_id "AwsAccountId" String as new,
    column_groups "ColumnGroups" Vec<data_set::ColumnGroup>,
    column_level_permission_rules "ColumnLevelPermissionRules" Vec<data_set::ColumnLevelPermissionRule>,
    data_prep_configuration "DataPrepConfiguration" data_set::DataPrepConfiguration,
    data_set_id "DataSetId" String as new,
    dataset_parameters "DatasetParameters" Vec<data_set::DatasetParameter>,
    data_set_refresh_properties "DataSetRefreshProperties" data_set::DataSetRefreshProperties,
    data_set_usage_configuration "DataSetUsageConfiguration" data_set::DataSetUsageConfiguration,
    field_folders "FieldFolders" Dict<data_set::FieldFolder>, folder_arns "FolderArns" Vec<String>,
    import_mode "ImportMode" String = "SPICE`, `DIRECT_QUERY",
    ingestion_wait_policy "IngestionWaitPolicy" data_set::IngestionWaitPolicy,
    logical_table_map "LogicalTableMap" Dict<data_set::LogicalTable>, name "Name" String,
    performance_configuration "PerformanceConfiguration" data_set::PerformanceConfiguration,
    permissions "Permissions" Vec<data_set::ResourcePermission>,
    physical_table_map "PhysicalTableMap" Dict<data_set::PhysicalTable>,
    row_level_permission_data_set "RowLevelPermissionDataSet" data_set::RowLevelPermissionDataSet,
    row_level_permission_tag_configuration "RowLevelPermissionTagConfiguration" data_set::RowLevelPermissionTagConfiguration,
    semantic_model_configuration "SemanticModelConfiguration" data_set::SemanticModelConfiguration,
    tags "Tags" Vec<cfn::Tag>, use_as "UseAs" String = "RLS_RULES`, `CATALOG"}
    {attr_arn "Arn" String,
    attr_consumed_spice_capacity_in_bytes "ConsumedSpiceCapacityInBytes" f64,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_output_columns "OutputColumns" Json}
  mod data_set
  AdditionalNotes "additionalnotes" () {text "Text" String}
  AggregateOperation "aggregateoperation" (aggregations "Aggregations" Vec<Aggregation>,
    alias "Alias" String, source "Source" TransformOperationSource)
    {group_by_column_names "GroupByColumnNames" Vec<String>}
  Aggregation "aggregation" (aggregation_function "AggregationFunction" DataPrepAggregationFunction,
    new_column_id "NewColumnId" String, new_column_name "NewColumnName" String) {}
  AppendOperation "appendoperation" (alias "Alias" String,
    appended_columns "AppendedColumns" Vec<AppendedColumn>)
    {first_source "FirstSource" TransformOperationSource,
    second_source "SecondSource" TransformOperationSource}
  AppendedColumn "appendedcolumn" (column_name "ColumnName" String,
    new_column_id "NewColumnId" String) {}
  CalculatedColumn "calculatedcolumn" (column_id "ColumnId" String, column_name "ColumnName" String,
    expression "Expression" String) {}
  CastColumnTypeOperation "castcolumntypeoperation" (column_name "ColumnName" String,
    new_column_type "NewColumnType" String = "STRING`, `INTEGER`, `DECIMAL`, `DATETIME")
    {format "Format" String, sub_type "SubType" String = "FLOAT`, `FIXED"}
  CastColumnTypesOperation "castcolumntypesoperation" (alias "Alias" String,
    cast_column_type_operations "CastColumnTypeOperations" Vec<CastColumnTypeOperation>,
    source "Source" TransformOperationSource) {}
  ColumnDescription "columndescription" () {text "Text" String}
  ColumnGroup "columngroup" ()
    {geo_spatial_column_group "GeoSpatialColumnGroup" GeoSpatialColumnGroup}
  ColumnLevelPermissionRule "columnlevelpermissionrule" () {column_names "ColumnNames" Vec<String>,
    principals "Principals" Vec<String>}
  ColumnSemanticProperty "columnsemanticproperty" ()
    {additional_notes "AdditionalNotes" AdditionalNotes,
    description "Description" ColumnDescription, semantic_type "SemanticType" ColumnSemanticType}
  ColumnSemanticType "columnsemantictype" ()
    {geographical_role "GeographicalRole" String = "COUNTRY`, `STATE`, `COUNTY`, `CITY`, `POSTCODE`, `LONGITUDE`, `LATITUDE`, `POLITICAL1`, `CENSUS_TRACT`, `CENSUS_BLOCK_GROUP`, `CENSUS_BLOCK"}
  ColumnTag "columntag" () {column_description "ColumnDescription" ColumnDescription,
    column_geographic_role "ColumnGeographicRole" String = "COUNTRY`, `STATE`, `COUNTY`, `CITY`, `POSTCODE`, `LONGITUDE`, `LATITUDE`, `POLITICAL1`, `CENSUS_TRACT`, `CENSUS_BLOCK_GROUP`, `CENSUS_BLOCK"}
  ColumnToUnpivot "columntounpivot" () {column_name "ColumnName" String,
    new_value "NewValue" String}
  CreateColumnsOperation "createcolumnsoperation" (columns "Columns" Vec<CalculatedColumn>)
    {alias "Alias" String, source "Source" TransformOperationSource}
  CustomInstruction "custominstruction" ()
    {inline_custom_instruction "InlineCustomInstruction" InlineCustomInstruction}
  CustomSql "customsql" (columns "Columns" Vec<InputColumn>, data_source_arn "DataSourceArn" String,
    name "Name" String, sql_query "SqlQuery" String) {}
  DataPrepAggregationFunction "dataprepaggregationfunction" ()
    {list_aggregation "ListAggregation" DataPrepListAggregationFunction,
    percentile_aggregation "PercentileAggregation" DataPrepPercentileAggregationFunction,
    simple_aggregation "SimpleAggregation" DataPrepSimpleAggregationFunction}
  DataPrepConfiguration "dataprepconfiguration"
    (destination_table_map "DestinationTableMap" Dict<DestinationTable>,
    source_table_map "SourceTableMap" Dict<SourceTable>,
    transform_step_map "TransformStepMap" Dict<TransformStep>) {}
  DataPrepListAggregationFunction "datapreplistaggregationfunction" (distinct "Distinct" bool,
    separator "Separator" String) {input_column_name "InputColumnName" String}
  DataPrepPercentileAggregationFunction "datapreppercentileaggregationfunction"
    (percentile_value "PercentileValue" f64) {input_column_name "InputColumnName" String}
  DataPrepSimpleAggregationFunction "dataprepsimpleaggregationfunction"
    (function_type "FunctionType" String = "COUNT`, `DISTINCT_COUNT`, `SUM`, `AVERAGE`, `MEDIAN`, `MAX`, `MIN`, `VARIANCE`, `STANDARD_DEVIATION")
    {input_column_name "InputColumnName" String}
  DataSetColumnIdMapping "datasetcolumnidmapping" (source_column_id "SourceColumnId" String,
    target_column_id "TargetColumnId" String) {}
  DataSetDateComparisonFilterCondition "datasetdatecomparisonfiltercondition"
    (operator "Operator" String = "BEFORE`, `BEFORE_OR_EQUALS_TO`, `AFTER`, `AFTER_OR_EQUALS_TO")
    {value "Value" DataSetDateFilterValue}
  DataSetDateFilterCondition "datasetdatefiltercondition" () {column_name "ColumnName" String,
    comparison_filter_condition "ComparisonFilterCondition" DataSetDateComparisonFilterCondition,
    range_filter_condition "RangeFilterCondition" DataSetDateRangeFilterCondition}
  DataSetDateFilterValue "datasetdatefiltervalue" () {static_value "StaticValue" String}
  DataSetDateRangeFilterCondition "datasetdaterangefiltercondition" ()
    {include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum "RangeMaximum" DataSetDateFilterValue,
    range_minimum "RangeMinimum" DataSetDateFilterValue}
  DataSetNumericComparisonFilterCondition "datasetnumericcomparisonfiltercondition"
    (operator "Operator" String = "EQUALS`, `DOES_NOT_EQUAL`, `GREATER_THAN`, `GREATER_THAN_OR_EQUALS_TO`, `LESS_THAN`, `LESS_THAN_OR_EQUALS_TO")
    {value "Value" DataSetNumericFilterValue}
  DataSetNumericFilterCondition "datasetnumericfiltercondition" () {column_name "ColumnName" String,
    comparison_filter_condition "ComparisonFilterCondition" DataSetNumericComparisonFilterCondition,
    range_filter_condition "RangeFilterCondition" DataSetNumericRangeFilterCondition}
  DataSetNumericFilterValue "datasetnumericfiltervalue" () {static_value "StaticValue" f64}
  DataSetNumericRangeFilterCondition "datasetnumericrangefiltercondition" ()
    {include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum "RangeMaximum" DataSetNumericFilterValue,
    range_minimum "RangeMinimum" DataSetNumericFilterValue}
  DataSetRefreshProperties "datasetrefreshproperties" ()
    {failure_configuration "FailureConfiguration" RefreshFailureConfiguration,
    refresh_configuration "RefreshConfiguration" RefreshConfiguration}
  DataSetSemanticDescription "datasetsemanticdescription" (text "Text" String) {}
  DataSetSemanticMetadata "datasetsemanticmetadata" ()
    {custom_instructions "CustomInstructions" Vec<CustomInstruction>,
    description "Description" DataSetSemanticDescription}
  DataSetStringComparisonFilterCondition "datasetstringcomparisonfiltercondition"
    (operator "Operator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH")
    {value "Value" DataSetStringFilterValue}
  DataSetStringFilterCondition "datasetstringfiltercondition" () {column_name "ColumnName" String,
    comparison_filter_condition "ComparisonFilterCondition" DataSetStringComparisonFilterCondition,
    list_filter_condition "ListFilterCondition" DataSetStringListFilterCondition}
  DataSetStringFilterValue "datasetstringfiltervalue" () {static_value "StaticValue" String}
  DataSetStringListFilterCondition "datasetstringlistfiltercondition"
    (operator "Operator" String = "INCLUDE`, `EXCLUDE")
    {values "Values" DataSetStringListFilterValue}
  DataSetStringListFilterValue "datasetstringlistfiltervalue" ()
    {static_values "StaticValues" Vec<String>}
  DataSetUsageConfiguration "datasetusageconfiguration" ()
    {disable_use_as_direct_query_source "DisableUseAsDirectQuerySource" bool,
    disable_use_as_imported_source "DisableUseAsImportedSource" bool}
  DatasetParameter "datasetparameter" ()
    {date_time_dataset_parameter "DateTimeDatasetParameter" DateTimeDatasetParameter,
    decimal_dataset_parameter "DecimalDatasetParameter" DecimalDatasetParameter,
    integer_dataset_parameter "IntegerDatasetParameter" IntegerDatasetParameter,
    string_dataset_parameter "StringDatasetParameter" StringDatasetParameter}
  DateTimeDatasetParameter "datetimedatasetparameter" (id "Id" String, name "Name" String,
    value_type "ValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" DateTimeDatasetParameterDefaultValues,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  DateTimeDatasetParameterDefaultValues "datetimedatasetparameterdefaultvalues" ()
    {static_values "StaticValues" Vec<String>}
  DecimalDatasetParameter "decimaldatasetparameter" (id "Id" String, name "Name" String,
    value_type "ValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" DecimalDatasetParameterDefaultValues}
  DecimalDatasetParameterDefaultValues "decimaldatasetparameterdefaultvalues" ()
    {static_values "StaticValues" Vec<f64>}
  DestinationTable "destinationtable" (alias "Alias" String, source "Source" DestinationTableSource)
    {}
  DestinationTableSource "destinationtablesource"
    (transform_operation_id "TransformOperationId" String) {}
  FieldFolder "fieldfolder" () {columns "Columns" Vec<String>, description "Description" String}
  FilterOperation "filteroperation" () {condition_expression "ConditionExpression" String,
    date_filter_condition "DateFilterCondition" DataSetDateFilterCondition,
    numeric_filter_condition "NumericFilterCondition" DataSetNumericFilterCondition,
    string_filter_condition "StringFilterCondition" DataSetStringFilterCondition}
  FiltersOperation "filtersoperation" (alias "Alias" String,
    filter_operations "FilterOperations" Vec<FilterOperation>,
    source "Source" TransformOperationSource) {}
  GeoSpatialColumnGroup "geospatialcolumngroup" (columns "Columns" Vec<String>, name "Name" String)
    {country_code "CountryCode" String = "US"}
  ImportTableOperation "importtableoperation" (alias "Alias" String,
    source "Source" ImportTableOperationSource) {}
  ImportTableOperationSource "importtableoperationsource" (source_table_id "SourceTableId" String)
    {column_id_mappings "ColumnIdMappings" Vec<DataSetColumnIdMapping>}
  IncrementalRefresh "incrementalrefresh" (lookback_window "LookbackWindow" LookbackWindow) {}
  IngestionWaitPolicy "ingestionwaitpolicy" ()
    {ingestion_wait_time_in_hours "IngestionWaitTimeInHours" f64,
    wait_for_spice_ingestion "WaitForSpiceIngestion" bool}
  InlineCustomInstruction "inlinecustominstruction" (instruction_text "InstructionText" String)
    {uploaded_document_metadata "UploadedDocumentMetadata" UploadedDocumentMetadata}
  InputColumn "inputcolumn" (name "Name" String,
    r#type "Type" String = "STRING`, `INTEGER`, `DECIMAL`, `DATETIME`, `BIT`, `BOOLEAN`, `JSON`, `SEMISTRUCT")
    {id "Id" String, sub_type "SubType" String = "FLOAT`, `FIXED"}
  IntegerDatasetParameter "integerdatasetparameter" (id "Id" String, name "Name" String,
    value_type "ValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" IntegerDatasetParameterDefaultValues}
  IntegerDatasetParameterDefaultValues "integerdatasetparameterdefaultvalues" ()
    {static_values "StaticValues" Vec<i64>}
  JoinInstruction "joininstruction" (left_operand "LeftOperand" String, on_clause "OnClause" String,
    right_operand "RightOperand" String, r#type "Type" String = "INNER`, `OUTER`, `LEFT`, `RIGHT")
    {left_join_key_properties "LeftJoinKeyProperties" JoinKeyProperties,
    right_join_key_properties "RightJoinKeyProperties" JoinKeyProperties}
  JoinKeyProperties "joinkeyproperties" () {unique_key "UniqueKey" bool}
  JoinOperandProperties "joinoperandproperties"
    (output_column_name_overrides "OutputColumnNameOverrides" Vec<OutputColumnNameOverride>) {}
  JoinOperation "joinoperation" (alias "Alias" String,
    left_operand "LeftOperand" TransformOperationSource, on_clause "OnClause" String,
    right_operand "RightOperand" TransformOperationSource,
    r#type "Type" String = "INNER`, `OUTER`, `LEFT`, `RIGHT")
    {left_operand_properties "LeftOperandProperties" JoinOperandProperties,
    right_operand_properties "RightOperandProperties" JoinOperandProperties}
  LogicalTable "logicaltable" (alias "Alias" String, source "Source" LogicalTableSource)
    {data_transforms "DataTransforms" Vec<TransformOperation>}
  LogicalTableSource "logicaltablesource" () {data_set_arn "DataSetArn" String,
    join_instruction "JoinInstruction" JoinInstruction, physical_table_id "PhysicalTableId" String}
  LookbackWindow "lookbackwindow" (column_name "ColumnName" String, size "Size" f64,
    size_unit "SizeUnit" String = "HOUR`, `DAY`, `WEEK") {}
  NewDefaultValues "newdefaultvalues" ()
    {date_time_static_values "DateTimeStaticValues" Vec<String>,
    decimal_static_values "DecimalStaticValues" Vec<f64>,
    integer_static_values "IntegerStaticValues" Vec<i64>,
    string_static_values "StringStaticValues" Vec<String>}
  OutputColumnNameOverride "outputcolumnnameoverride" (output_column_name "OutputColumnName" String)
    {source_column_name "SourceColumnName" String}
  OverrideDatasetParameterOperation "overridedatasetparameteroperation"
    (parameter_name "ParameterName" String) {new_default_values "NewDefaultValues" NewDefaultValues,
    new_parameter_name "NewParameterName" String}
  ParentDataSet "parentdataset" (data_set_arn "DataSetArn" String,
    input_columns "InputColumns" Vec<InputColumn>) {}
  PerformanceConfiguration "performanceconfiguration" () {unique_keys "UniqueKeys" Vec<UniqueKey>}
  PhysicalTable "physicaltable" () {custom_sql "CustomSql" CustomSql,
    relational_table "RelationalTable" RelationalTable, s3_source "S3Source" S3Source,
    saa_s_table "SaaSTable" SaaSTable}
  PivotConfiguration "pivotconfiguration" (pivoted_labels "PivotedLabels" Vec<PivotedLabel>)
    {label_column_name "LabelColumnName" String}
  PivotOperation "pivotoperation" (alias "Alias" String,
    pivot_configuration "PivotConfiguration" PivotConfiguration,
    source "Source" TransformOperationSource,
    value_column_configuration "ValueColumnConfiguration" ValueColumnConfiguration)
    {group_by_column_names "GroupByColumnNames" Vec<String>}
  PivotedLabel "pivotedlabel" (label_name "LabelName" String, new_column_id "NewColumnId" String,
    new_column_name "NewColumnName" String) {}
  ProjectOperation "projectoperation" () {alias "Alias" String,
    projected_columns "ProjectedColumns" Vec<String>, source "Source" TransformOperationSource}
  RefreshConfiguration "refreshconfiguration"
    (incremental_refresh "IncrementalRefresh" IncrementalRefresh) {}
  RefreshFailureConfiguration "refreshfailureconfiguration" ()
    {email_alert "EmailAlert" RefreshFailureEmailAlert}
  RefreshFailureEmailAlert "refreshfailureemailalert" ()
    {alert_status "AlertStatus" String = "ENABLED`, `DISABLED"}
  RelationalTable "relationaltable" (data_source_arn "DataSourceArn" String,
    input_columns "InputColumns" Vec<InputColumn>, name "Name" String) {catalog "Catalog" String,
    schema "Schema" String}
  RenameColumnOperation "renamecolumnoperation" (column_name "ColumnName" String,
    new_column_name "NewColumnName" String) {}
  RenameColumnsOperation "renamecolumnsoperation" (alias "Alias" String,
    rename_column_operations "RenameColumnOperations" Vec<RenameColumnOperation>,
    source "Source" TransformOperationSource) {}
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {}
  RowLevelPermissionConfiguration "rowlevelpermissionconfiguration" ()
    {row_level_permission_data_set "RowLevelPermissionDataSet" RowLevelPermissionDataSet,
    tag_configuration "TagConfiguration" RowLevelPermissionTagConfiguration}
  RowLevelPermissionDataSet "rowlevelpermissiondataset" (arn "Arn" String,
    permission_policy "PermissionPolicy" String = "GRANT_ACCESS`, `DENY_ACCESS")
    {format_version "FormatVersion" String = "VERSION_1`, `VERSION_2", namespace "Namespace" String,
    status "Status" String = "ENABLED`, `DISABLED"}
  RowLevelPermissionTagConfiguration "rowlevelpermissiontagconfiguration"
    (tag_rules "TagRules" Vec<RowLevelPermissionTagRule>)
    {status "Status" String = "ENABLED`, `DISABLED",
    tag_rule_configurations "TagRuleConfigurations" Vec<Vec<String>>}
  RowLevelPermissionTagRule "rowlevelpermissiontagrule" (column_name "ColumnName" String,
    tag_key "TagKey" String) {match_all_value "MatchAllValue" String,
    tag_multi_value_delimiter "TagMultiValueDelimiter" String}
  S3Source "s3source" (data_source_arn "DataSourceArn" String,
    input_columns "InputColumns" Vec<InputColumn>) {upload_settings "UploadSettings" UploadSettings}
  SaaSTable "saastable" (data_source_arn "DataSourceArn" String,
    input_columns "InputColumns" Vec<InputColumn>, table_path "TablePath" Vec<TablePathElement>) {}
  SemanticModelConfiguration "semanticmodelconfiguration" ()
    {semantic_metadata "SemanticMetadata" Vec<DataSetSemanticMetadata>,
    table_map "TableMap" Dict<SemanticTable>}
  SemanticTable "semantictable" (alias "Alias" String,
    destination_table_id "DestinationTableId" String)
    {row_level_permission_configuration "RowLevelPermissionConfiguration" RowLevelPermissionConfiguration,
    semantic_metadata "SemanticMetadata" TableSemanticMetadata}
  SharedColumnSemanticMetadata "sharedcolumnsemanticmetadata"
    (column_properties "ColumnProperties" Vec<ColumnSemanticProperty>)
    {column_names "ColumnNames" Vec<String>}
  SourceTable "sourcetable" () {data_set "DataSet" ParentDataSet,
    physical_table_id "PhysicalTableId" String}
  StringDatasetParameter "stringdatasetparameter" (id "Id" String, name "Name" String,
    value_type "ValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" StringDatasetParameterDefaultValues}
  StringDatasetParameterDefaultValues "stringdatasetparameterdefaultvalues" ()
    {static_values "StaticValues" Vec<String>}
  TablePathElement "tablepathelement" () {id "Id" String, name "Name" String}
  TableSemanticMetadata "tablesemanticmetadata" ()
    {column_metadata "ColumnMetadata" Vec<SharedColumnSemanticMetadata>}
  TagColumnOperation "tagcolumnoperation" (column_name "ColumnName" String,
    tags "Tags" Vec<ColumnTag>) {}
  TransformOperation "transformoperation" ()
    {cast_column_type_operation "CastColumnTypeOperation" CastColumnTypeOperation,
    create_columns_operation "CreateColumnsOperation" CreateColumnsOperation,
    filter_operation "FilterOperation" FilterOperation,
    override_dataset_parameter_operation "OverrideDatasetParameterOperation" OverrideDatasetParameterOperation,
    project_operation "ProjectOperation" ProjectOperation,
    rename_column_operation "RenameColumnOperation" RenameColumnOperation,
    tag_column_operation "TagColumnOperation" TagColumnOperation,
    untag_column_operation "UntagColumnOperation" UntagColumnOperation}
  TransformOperationSource "transformoperationsource"
    (transform_operation_id "TransformOperationId" String)
    {column_id_mappings "ColumnIdMappings" Vec<DataSetColumnIdMapping>}
  TransformStep "transformstep" () {aggregate_step "AggregateStep" AggregateOperation,
    append_step "AppendStep" AppendOperation,
    cast_column_types_step "CastColumnTypesStep" CastColumnTypesOperation,
    create_columns_step "CreateColumnsStep" CreateColumnsOperation,
    filters_step "FiltersStep" FiltersOperation,
    import_table_step "ImportTableStep" ImportTableOperation, join_step "JoinStep" JoinOperation,
    pivot_step "PivotStep" PivotOperation, project_step "ProjectStep" ProjectOperation,
    rename_columns_step "RenameColumnsStep" RenameColumnsOperation,
    unpivot_step "UnpivotStep" UnpivotOperation}
  UniqueKey "uniquekey" (column_names "ColumnNames" Vec<String>) {}
  UnpivotOperation "unpivotoperation" (alias "Alias" String,
    columns_to_unpivot "ColumnsToUnpivot" Vec<ColumnToUnpivot>,
    source "Source" TransformOperationSource,
    unpivoted_label_column_id "UnpivotedLabelColumnId" String,
    unpivoted_label_column_name "UnpivotedLabelColumnName" String,
    unpivoted_value_column_id "UnpivotedValueColumnId" String,
    unpivoted_value_column_name "UnpivotedValueColumnName" String) {}
  UntagColumnOperation "untagcolumnoperation" (column_name "ColumnName" String,
    tag_names "TagNames" Vec<String> = "COLUMN_GEOGRAPHIC_ROLE`, `COLUMN_DESCRIPTION") {}
  UploadSettings "uploadsettings" () {contains_header "ContainsHeader" bool,
    delimiter "Delimiter" String,
    format "Format" String = "CSV`, `TSV`, `CLF`, `ELF`, `XLSX`, `JSON",
    start_from_row "StartFromRow" f64,
    text_qualifier "TextQualifier" String = "DOUBLE_QUOTE`, `SINGLE_QUOTE"}
  UploadedDocumentMetadata "uploadeddocumentmetadata" () {name "Name" String}
  ValueColumnConfiguration "valuecolumnconfiguration" ()
    {aggregation_function "AggregationFunction" DataPrepAggregationFunction}
}

resource! {
  DataSource DataSourceRef "AWS::QuickSight::DataSource" (cfn "quicksight-datasource")
    (name "Name" String,
    r#type "Type" String = "ADOBE_ANALYTICS`, `AMAZON_ELASTICSEARCH`, `AMAZON_OPENSEARCH`, `ATHENA`, `AURORA`, `AURORA_POSTGRESQL`, `AWS_IOT_ANALYTICS`, `DATABRICKS`, `DENODO`, `DREMIO`, `DYNAMODB`, `SAPHANA`, `DB2_AS400`, `EXASOL`, `FILE`, `FULLY_MANAGED_KNOWLEDGE_BASE`, `GITHUB`, `INTERNATIONAL_DATA_CORPORATION`, `JIRA`, `MARIADB`, `MYSQL`, `ORACLE`, `POSTGRESQL`, `PRESTO`, `QBUSINESS`, `REDSHIFT`, `S3`, `S3_TABLES`, `S3_KNOWLEDGE_BASE`, `SALESFORCE`, `SERVICENOW`, `SNOWFLAKE`, `SPARK`, `SPICE`, `SQLSERVER`, `TERADATA`, `TIMESTREAM`, `TWITTER`, `BIGQUERY`, `GOOGLE_ANALYTICS`, `TRINO`, `STARBURST`, `MONGO`, `MONGO_ATLAS`, `DOCUMENTDB`, `APPFLOW`, `IMPALA`, `GLUE`, `GLUE_DATA_CATALOG`, `GOOGLE_DRIVE`, `CONFLUENCE`, `SHAREPOINT`, `ONE_DRIVE`, `WEB_CRAWLER`, `BOX`, `GOOGLESHEETS`, `ATLAN" as new)
    {alternate_data_source_parameters "AlternateDataSourceParameters" Vec<data_source::DataSourceParameters>,
    aws_account_id "AwsAccountId" String as new,
    credentials "Credentials" data_source::DataSourceCredentials,
    data_source_id "DataSourceId" String as new,
    data_source_parameters "DataSourceParameters" data_source::DataSourceParameters,
    error_info "ErrorInfo" data_source::DataSourceErrorInfo, folder_arns "FolderArns" Vec<String>,
    permissions "Permissions" Vec<data_source::ResourcePermission>,
    ssl_properties "SslProperties" data_source::SslProperties, tags "Tags" Vec<cfn::Tag>,
    vpc_connection_properties "VpcConnectionProperties" data_source::VpcConnectionProperties}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_status "Status" String}
  mod data_source
  AmazonElasticsearchParameters "amazonelasticsearchparameters" (domain "Domain" String) {}
  AmazonOpenSearchParameters "amazonopensearchparameters" (domain "Domain" String) {}
  AthenaParameters "athenaparameters" () {consumer_account_role_arn "ConsumerAccountRoleArn" String,
    identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration,
    role_arn "RoleArn" String, work_group "WorkGroup" String}
  AuroraParameters "auroraparameters" (database "Database" String, host "Host" String,
    port "Port" f64) {}
  AuroraPostgreSqlParameters "aurorapostgresqlparameters" (database "Database" String,
    host "Host" String, port "Port" f64) {}
  CredentialPair "credentialpair" (password "Password" String, username "Username" String)
    {alternate_data_source_parameters "AlternateDataSourceParameters" Vec<DataSourceParameters>}
  DataSourceCredentials "datasourcecredentials" () {copy_source_arn "CopySourceArn" String,
    credential_pair "CredentialPair" CredentialPair,
    key_pair_credentials "KeyPairCredentials" KeyPairCredentials,
    o_auth_client_credentials "OAuthClientCredentials" OAuthClientCredentials,
    secret_arn "SecretArn" String}
  DataSourceErrorInfo "datasourceerrorinfo" () {message "Message" String,
    r#type "Type" String = "ACCESS_DENIED`, `COPY_SOURCE_NOT_FOUND`, `TIMEOUT`, `ENGINE_VERSION_NOT_SUPPORTED`, `UNKNOWN_HOST`, `GENERIC_SQL_FAILURE`, `CONFLICT`, `UNKNOWN"}
  DataSourceParameters "datasourceparameters" ()
    {amazon_elasticsearch_parameters "AmazonElasticsearchParameters" AmazonElasticsearchParameters,
    amazon_open_search_parameters "AmazonOpenSearchParameters" AmazonOpenSearchParameters,
    athena_parameters "AthenaParameters" AthenaParameters,
    aurora_parameters "AuroraParameters" AuroraParameters,
    aurora_postgre_sql_parameters "AuroraPostgreSqlParameters" AuroraPostgreSqlParameters,
    databricks_parameters "DatabricksParameters" DatabricksParameters,
    maria_db_parameters "MariaDbParameters" MariaDbParameters,
    my_sql_parameters "MySqlParameters" MySqlParameters,
    oracle_parameters "OracleParameters" OracleParameters,
    postgre_sql_parameters "PostgreSqlParameters" PostgreSqlParameters,
    presto_parameters "PrestoParameters" PrestoParameters,
    rds_parameters "RdsParameters" RdsParameters,
    redshift_parameters "RedshiftParameters" RedshiftParameters,
    s3_parameters "S3Parameters" S3Parameters,
    s3_tables_parameters "S3TablesParameters" S3TablesParameters,
    snowflake_parameters "SnowflakeParameters" SnowflakeParameters,
    spark_parameters "SparkParameters" SparkParameters,
    sql_server_parameters "SqlServerParameters" SqlServerParameters,
    starburst_parameters "StarburstParameters" StarburstParameters,
    teradata_parameters "TeradataParameters" TeradataParameters,
    trino_parameters "TrinoParameters" TrinoParameters}
  DatabricksParameters "databricksparameters" (host "Host" String, port "Port" f64,
    sql_endpoint_path "SqlEndpointPath" String)
    {authentication_type "AuthenticationType" String = "PASSWORD`, `TOKEN`, `X509`, `KEYPAIR",
    o_auth_parameters "OAuthParameters" OAuthParameters}
  IdentityCenterConfiguration "identitycenterconfiguration" ()
    {enable_identity_propagation "EnableIdentityPropagation" bool}
  KeyPairCredentials "keypaircredentials" (key_pair_username "KeyPairUsername" String,
    private_key "PrivateKey" String) {private_key_passphrase "PrivateKeyPassphrase" String}
  ManifestFileLocation "manifestfilelocation" (bucket "Bucket" String, key "Key" String) {}
  MariaDbParameters "mariadbparameters" (database "Database" String, host "Host" String,
    port "Port" f64) {}
  MySqlParameters "mysqlparameters" (database "Database" String, host "Host" String,
    port "Port" f64) {}
  OAuthClientCredentials "oauthclientcredentials" () {client_id "ClientId" String,
    client_secret "ClientSecret" String, username "Username" String}
  OAuthParameters "oauthparameters" (token_provider_url "TokenProviderUrl" String)
    {identity_provider_resource_uri "IdentityProviderResourceUri" String,
    identity_provider_vpc_connection_properties "IdentityProviderVpcConnectionProperties" VpcConnectionProperties,
    o_auth_scope "OAuthScope" String}
  OracleParameters "oracleparameters" (database "Database" String, host "Host" String,
    port "Port" f64) {use_service_name "UseServiceName" bool}
  PostgreSqlParameters "postgresqlparameters" (database "Database" String, host "Host" String,
    port "Port" f64) {}
  PrestoParameters "prestoparameters" (catalog "Catalog" String, host "Host" String,
    port "Port" f64) {}
  RdsParameters "rdsparameters" (database "Database" String, instance_id "InstanceId" String) {}
  RedshiftIAMParameters "redshiftiamparameters" (role_arn "RoleArn" String)
    {auto_create_database_user "AutoCreateDatabaseUser" bool,
    database_groups "DatabaseGroups" Vec<String>, database_user "DatabaseUser" String}
  RedshiftParameters "redshiftparameters" (database "Database" String)
    {cluster_id "ClusterId" String, host "Host" String,
    iam_parameters "IAMParameters" RedshiftIAMParameters,
    identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration,
    port "Port" f64}
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {resource "Resource" String}
  S3Parameters "s3parameters" (manifest_file_location "ManifestFileLocation" ManifestFileLocation)
    {role_arn "RoleArn" String}
  S3TablesParameters "s3tablesparameters" () {table_bucket_arn "TableBucketArn" String}
  SnowflakeParameters "snowflakeparameters" (database "Database" String, host "Host" String,
    warehouse "Warehouse" String)
    {authentication_type "AuthenticationType" String = "PASSWORD`, `TOKEN`, `X509`, `KEYPAIR",
    database_access_control_role "DatabaseAccessControlRole" String,
    o_auth_parameters "OAuthParameters" OAuthParameters}
  SparkParameters "sparkparameters" (host "Host" String, port "Port" f64) {}
  SqlServerParameters "sqlserverparameters" (database "Database" String, host "Host" String,
    port "Port" f64) {}
  SslProperties "sslproperties" () {disable_ssl "DisableSsl" bool}
  StarburstParameters "starburstparameters" (catalog "Catalog" String, host "Host" String,
    port "Port" f64)
    {authentication_type "AuthenticationType" String = "PASSWORD`, `TOKEN`, `X509`, `KEYPAIR",
    database_access_control_role "DatabaseAccessControlRole" String,
    o_auth_parameters "OAuthParameters" OAuthParameters,
    product_type "ProductType" String = "GALAXY`, `ENTERPRISE"}
  TeradataParameters "teradataparameters" (database "Database" String, host "Host" String,
    port "Port" f64) {}
  TrinoParameters "trinoparameters" (catalog "Catalog" String, host "Host" String, port "Port" f64)
    {}
  VpcConnectionProperties "vpcconnectionproperties" (vpc_connection_arn "VpcConnectionArn" String)
    {}
}

resource! {
  Flow FlowRef "AWS::QuickSight::Flow" (cfn "quicksight-flow")
    (aws_account_id "AwsAccountId" String as new, flow_definition "FlowDefinition" Json,
    name "Name" String) {description "Description" String,
    permissions "Permissions" Vec<flow::Permission>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_flow_id "FlowId" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_publish_state "PublishState" String,
    attr_step_aliases "StepAliases" Json}
  mod flow
  Permission "permission" (actions "Actions" Vec<String>, principal "Principal" String) {}
}

resource! {
  Folder FolderRef "AWS::QuickSight::Folder" (cfn "quicksight-folder") ()
    {aws_account_id "AwsAccountId" String as new, folder_id "FolderId" String as new,
    folder_type "FolderType" String = "SHARED`, `RESTRICTED" as new, name "Name" String,
    parent_folder_arn "ParentFolderArn" String as new,
    permissions "Permissions" Vec<folder::ResourcePermission>,
    sharing_model "SharingModel" String = "ACCOUNT`, `NAMESPACE" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
  mod folder
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {}
}

resource! {
  Group GroupRef "AWS::QuickSight::Group" (cfn "quicksight-group")
    (group_name "GroupName" String as new, namespace "Namespace" String as new)
    {description "Description" String} {attr_arn "Arn" String,
    attr_principal_id "PrincipalId" String}
}

resource! {
  KnowledgeBase KnowledgeBaseRef "AWS::QuickSight::KnowledgeBase" (cfn "quicksight-knowledgebase")
    (aws_account_id "AwsAccountId" String as new, data_source_arn "DataSourceArn" String as new,
    knowledge_base_configuration "KnowledgeBaseConfiguration" knowledge_base::KnowledgeBaseConfiguration,
    knowledge_base_id "KnowledgeBaseId" String as new, name "Name" String)
    {access_control_configuration "AccessControlConfiguration" knowledge_base::AccessControlConfiguration,
    description "Description" String,
    is_email_notification_opted_for_ingestion_failures "IsEmailNotificationOptedForIngestionFailures" bool,
    media_extraction_configuration "MediaExtractionConfiguration" knowledge_base::MediaExtractionConfiguration,
    permissions "Permissions" Vec<knowledge_base::ResourcePermission>,
    primary_owner_arn "PrimaryOwnerArn" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_document_count "DocumentCount" f64,
    attr_knowledge_base_arn "KnowledgeBaseArn" String,
    attr_knowledge_base_size_bytes "KnowledgeBaseSizeBytes" f64,
    attr_primary_owner_username "PrimaryOwnerUsername" String, attr_status "Status" String,
    attr_type "Type" String, attr_updated_at "UpdatedAt" String}
  mod knowledge_base
  AccessControlConfiguration "accesscontrolconfiguration" () {is_acl_enabled "IsACLEnabled" bool}
  AudioExtractionConfiguration "audioextractionconfiguration"
    (audio_extraction_status "AudioExtractionStatus" String = "ENABLED`, `DISABLED") {}
  ImageExtractionConfiguration "imageextractionconfiguration"
    (image_extraction_status "ImageExtractionStatus" String = "ENABLED`, `DISABLED") {}
  KbTemplateConfiguration "kbtemplateconfiguration" () {template "Template" Json}
  KnowledgeBaseConfiguration "knowledgebaseconfiguration" ()
    {template_configuration "TemplateConfiguration" KbTemplateConfiguration}
  MediaExtractionConfiguration "mediaextractionconfiguration" ()
    {audio_extraction_configuration "AudioExtractionConfiguration" AudioExtractionConfiguration,
    image_extraction_configuration "ImageExtractionConfiguration" ImageExtractionConfiguration,
    video_extraction_configuration "VideoExtractionConfiguration" VideoExtractionConfiguration}
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {resource "Resource" String}
  VideoExtractionConfiguration "videoextractionconfiguration"
    (video_extraction_status "VideoExtractionStatus" String = "ENABLED`, `DISABLED")
    {video_extraction_type "VideoExtractionType" String = "AUDIO_TRANSCRIPTION_ONLY`, `VISUAL_CONTENT_AND_AUDIO_TRANSCRIPTION"}
}

resource! {
  LimitsProfile LimitsProfileRef "AWS::QuickSight::LimitsProfile" (cfn "quicksight-limitsprofile")
    (account_id "AccountId" String as new, profile_name "ProfileName" String,
    resource_limits "ResourceLimits" Dict<limits_profile::ProfileLimitValue>)
    {description "Description" String} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_profile_id "ProfileId" String, attr_updated_at "UpdatedAt" String}
  mod limits_profile
  ProfileLimitValue "profilelimitvalue" (max_value "MaxValue" f64,
    unit "Unit" String = "MB`, `GB`, `HOURS`, `DAYS") {}
}

resource! {
  OAuthClientApplication OAuthClientApplicationRef "AWS::QuickSight::OAuthClientApplication"
    (cfn "quicksight-oauthclientapplication") (name "Name" String,
    o_auth_client_application_id "OAuthClientApplicationId" String as new,
    o_auth_client_authentication_type "OAuthClientAuthenticationType" String = "TOKEN" as new,
    o_auth_token_endpoint_url "OAuthTokenEndpointUrl" String) {client_id "ClientId" String,
    client_secret "ClientSecret" String,
    data_source_type "DataSourceType" String = "ADOBE_ANALYTICS`, `AMAZON_ELASTICSEARCH`, `AMAZON_OPENSEARCH`, `ATHENA`, `AURORA`, `AURORA_POSTGRESQL`, `AWS_IOT_ANALYTICS`, `BIGQUERY`, `CONFLUENCE`, `DATABRICKS`, `EXASOL`, `GITHUB`, `GOOGLESHEETS`, `GOOGLE_DRIVE`, `JIRA`, `MARIADB`, `MYSQL`, `ONE_DRIVE`, `ORACLE`, `POSTGRESQL`, `PRESTO`, `QBUSINESS`, `REDSHIFT`, `S3`, `S3_KNOWLEDGE_BASE`, `S3_TABLES`, `SALESFORCE`, `SERVICENOW`, `SHAREPOINT`, `SNOWFLAKE`, `SPARK`, `SQLSERVER`, `STARBURST`, `TERADATA`, `TIMESTREAM`, `TRINO`, `TWITTER`, `WEB_CRAWLER",
    identity_provider_vpc_connection_properties "IdentityProviderVpcConnectionProperties" o_auth_client_application::IdentityProviderVpcConnectionProperties,
    o_auth_authorization_endpoint_url "OAuthAuthorizationEndpointUrl" String,
    o_auth_scopes "OAuthScopes" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String}
  mod o_auth_client_application
  IdentityProviderVpcConnectionProperties "identityprovidervpcconnectionproperties"
    (vpc_connection_arn "VpcConnectionArn" String) {}
}

resource! {
  RefreshSchedule RefreshScheduleRef "AWS::QuickSight::RefreshSchedule"
    (cfn "quicksight-refreshschedule") () {aws_account_id "AwsAccountId" String as new,
    data_set_id "DataSetId" String as new, schedule "Schedule" refresh_schedule::RefreshScheduleMap}
    {attr_arn "Arn" String}
  mod refresh_schedule
  RefreshOnDay "refreshonday" () {day_of_month "DayOfMonth" String,
    day_of_week "DayOfWeek" String = "SUNDAY`, `MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY"}
  RefreshScheduleMap "refreshschedulemap" ()
    {refresh_type "RefreshType" String = "FULL_REFRESH`, `INCREMENTAL_REFRESH",
    schedule_frequency "ScheduleFrequency" ScheduleFrequency,
    schedule_id "ScheduleId" String as new, start_after_date_time "StartAfterDateTime" String}
  ScheduleFrequency "schedulefrequency" ()
    {interval "Interval" String = "MINUTE15`, `MINUTE30`, `HOURLY`, `DAILY`, `WEEKLY`, `MONTHLY",
    refresh_on_day "RefreshOnDay" RefreshOnDay, time_of_the_day "TimeOfTheDay" String,
    time_zone "TimeZone" String}
}

resource! {
  Space SpaceRef "AWS::QuickSight::Space" (cfn "quicksight-space")
    (aws_account_id "AwsAccountId" String as new, name "Name" String,
    space_id "SpaceId" String as new) {description "Description" String,
    permissions "Permissions" Vec<space::ResourcePermission>,
    resources "Resources" Vec<space::SpaceResource>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_updated_at "UpdatedAt" String}
  mod space
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {}
  SpaceResource "spaceresource" (resource_arn "ResourceArn" String,
    resource_type "ResourceType" String = "TOPIC`, `DASHBOARD`, `KNOWLEDGE_BASE`, `ACTION_CONNECTOR`, `DATA_SET")
    {}
}

resource! {
  Template TemplateRef "AWS::QuickSight::Template" (cfn "quicksight-template")
    (aws_account_id "AwsAccountId" String as new, template_id "TemplateId" String as new)
    {definition "Definition" template::TemplateVersionDefinition, name "Name" String,
    permissions "Permissions" Vec<template::ResourcePermission>,
    source_entity "SourceEntity" template::TemplateSourceEntity, tags "Tags" Vec<cfn::Tag>,
    validation_strategy "ValidationStrategy" template::ValidationStrategy,
    version_description "VersionDescription" String} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_version "Version" Json, attr_version_created_time "Version.CreatedTime" String,
    attr_version_data_set_configurations "Version.DataSetConfigurations" Json,
    attr_version_description "Version.Description" String,
    attr_version_errors "Version.Errors" Json, attr_version_sheets "Version.Sheets" Json,
    attr_version_source_entity_arn "Version.SourceEntityArn" String,
    attr_version_status "Version.Status" String, attr_version_theme_arn "Version.ThemeArn" String,
    attr_version_version_number "Version.VersionNumber" f64}
  mod template
  AggregationFunction "aggregationfunction" ()
    {attribute_aggregation_function "AttributeAggregationFunction" AttributeAggregationFunction,
    categorical_aggregation_function "CategoricalAggregationFunction" String = "COUNT`, `DISTINCT_COUNT",
    date_aggregation_function "DateAggregationFunction" String = "COUNT`, `DISTINCT_COUNT`, `MIN`, `MAX",
    numerical_aggregation_function "NumericalAggregationFunction" NumericalAggregationFunction}
  AggregationSortConfiguration "aggregationsortconfiguration" (column "Column" ColumnIdentifier,
    sort_direction "SortDirection" String = "ASC`, `DESC")
    {aggregation_function "AggregationFunction" AggregationFunction}
  AnalysisDefaults "analysisdefaults"
    (default_new_sheet_configuration "DefaultNewSheetConfiguration" DefaultNewSheetConfiguration) {}
  AnchorDateConfiguration "anchordateconfiguration" () {anchor_option "AnchorOption" String = "NOW",
    parameter_name "ParameterName" String}
  ArcAxisConfiguration "arcaxisconfiguration" () {range "Range" ArcAxisDisplayRange,
    reserve_range "ReserveRange" f64}
  ArcAxisDisplayRange "arcaxisdisplayrange" () {max "Max" f64, min "Min" f64}
  ArcConfiguration "arcconfiguration" () {arc_angle "ArcAngle" f64,
    arc_thickness "ArcThickness" String = "SMALL`, `MEDIUM`, `LARGE"}
  ArcOptions "arcoptions" ()
    {arc_thickness "ArcThickness" String = "SMALL`, `MEDIUM`, `LARGE`, `WHOLE"}
  AssetOptions "assetoptions" ()
    {custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    timezone "Timezone" String, visual_messages "VisualMessages" VisualMessages,
    week_start "WeekStart" String = "SUNDAY`, `MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY"}
  AttributeAggregationFunction "attributeaggregationfunction" ()
    {simple_attribute_aggregation "SimpleAttributeAggregation" String = "UNIQUE_VALUE",
    value_for_multiple_values "ValueForMultipleValues" String}
  AxisDataOptions "axisdataoptions" () {date_axis_options "DateAxisOptions" DateAxisOptions,
    numeric_axis_options "NumericAxisOptions" NumericAxisOptions}
  AxisDisplayMinMaxRange "axisdisplayminmaxrange" () {maximum "Maximum" f64, minimum "Minimum" f64}
  AxisDisplayOptions "axisdisplayoptions" ()
    {axis_line_visibility "AxisLineVisibility" String = "HIDDEN`, `VISIBLE",
    axis_offset "AxisOffset" String, data_options "DataOptions" AxisDataOptions,
    grid_line_visibility "GridLineVisibility" String = "HIDDEN`, `VISIBLE",
    scrollbar_options "ScrollbarOptions" ScrollBarOptions,
    tick_label_options "TickLabelOptions" AxisTickLabelOptions}
  AxisDisplayRange "axisdisplayrange" () {data_driven "DataDriven" Json,
    min_max "MinMax" AxisDisplayMinMaxRange}
  AxisLabelOptions "axislabeloptions" () {apply_to "ApplyTo" AxisLabelReferenceOptions,
    custom_label "CustomLabel" String, font_configuration "FontConfiguration" FontConfiguration}
  AxisLabelReferenceOptions "axislabelreferenceoptions" (column "Column" ColumnIdentifier,
    field_id "FieldId" String) {}
  AxisLinearScale "axislinearscale" () {step_count "StepCount" f64, step_size "StepSize" f64}
  AxisLogarithmicScale "axislogarithmicscale" () {base "Base" f64}
  AxisScale "axisscale" () {linear "Linear" AxisLinearScale,
    logarithmic "Logarithmic" AxisLogarithmicScale}
  AxisTickLabelOptions "axisticklabeloptions" () {label_options "LabelOptions" LabelOptions,
    rotation_angle "RotationAngle" f64}
  BarChartAggregatedFieldWells "barchartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, colors "Colors" Vec<DimensionField>,
    small_multiples "SmallMultiples" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  BarChartConfiguration "barchartconfiguration" ()
    {bars_arrangement "BarsArrangement" String = "CLUSTERED`, `STACKED`, `STACKED_PERCENT",
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions,
    default_series_settings "DefaultSeriesSettings" BarChartDefaultSeriesSettings,
    field_wells "FieldWells" BarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    orientation "Orientation" String = "HORIZONTAL`, `VERTICAL",
    reference_lines "ReferenceLines" Vec<ReferenceLine>, series "Series" Vec<Json>,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" BarChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_axis "ValueAxis" AxisDisplayOptions,
    value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  BarChartDefaultSeriesSettings "barchartdefaultseriessettings" ()
    {border_settings "BorderSettings" BorderSettings, decal_settings "DecalSettings" DecalSettings}
  BarChartFieldWells "barchartfieldwells" ()
    {bar_chart_aggregated_field_wells "BarChartAggregatedFieldWells" BarChartAggregatedFieldWells}
  BarChartSortConfiguration "barchartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  BarChartVisual "barchartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  BinCountOptions "bincountoptions" () {value "Value" f64}
  BinWidthOptions "binwidthoptions" () {bin_count_limit "BinCountLimit" f64, value "Value" f64}
  BodySectionConfiguration "bodysectionconfiguration" (content "Content" BodySectionContent,
    section_id "SectionId" String)
    {page_break_configuration "PageBreakConfiguration" SectionPageBreakConfiguration,
    repeat_configuration "RepeatConfiguration" BodySectionRepeatConfiguration,
    style "Style" SectionStyle}
  BodySectionContent "bodysectioncontent" () {layout "Layout" SectionLayoutConfiguration}
  BodySectionDynamicCategoryDimensionConfiguration "bodysectiondynamiccategorydimensionconfiguration"
    (column "Column" ColumnIdentifier) {limit "Limit" f64,
    sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionDynamicNumericDimensionConfiguration "bodysectiondynamicnumericdimensionconfiguration"
    (column "Column" ColumnIdentifier) {limit "Limit" f64,
    sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionRepeatConfiguration "bodysectionrepeatconfiguration" ()
    {dimension_configurations "DimensionConfigurations" Vec<BodySectionRepeatDimensionConfiguration>,
    non_repeating_visuals "NonRepeatingVisuals" Vec<String>,
    page_break_configuration "PageBreakConfiguration" BodySectionRepeatPageBreakConfiguration}
  BodySectionRepeatDimensionConfiguration "bodysectionrepeatdimensionconfiguration" ()
    {dynamic_category_dimension_configuration "DynamicCategoryDimensionConfiguration" BodySectionDynamicCategoryDimensionConfiguration,
    dynamic_numeric_dimension_configuration "DynamicNumericDimensionConfiguration" BodySectionDynamicNumericDimensionConfiguration}
  BodySectionRepeatPageBreakConfiguration "bodysectionrepeatpagebreakconfiguration" ()
    {after "After" SectionAfterPageBreak}
  BorderSettings "bordersettings" () {border_color "BorderColor" String,
    border_visibility "BorderVisibility" String = "HIDDEN`, `VISIBLE",
    border_width "BorderWidth" String}
  BoxPlotAggregatedFieldWells "boxplotaggregatedfieldwells" ()
    {group_by "GroupBy" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  BoxPlotChartConfiguration "boxplotchartconfiguration" ()
    {box_plot_options "BoxPlotOptions" BoxPlotOptions,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" BoxPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    sort_configuration "SortConfiguration" BoxPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  BoxPlotFieldWells "boxplotfieldwells" ()
    {box_plot_aggregated_field_wells "BoxPlotAggregatedFieldWells" BoxPlotAggregatedFieldWells}
  BoxPlotOptions "boxplotoptions" ()
    {all_data_points_visibility "AllDataPointsVisibility" String = "HIDDEN`, `VISIBLE",
    outlier_visibility "OutlierVisibility" String = "HIDDEN`, `VISIBLE",
    style_options "StyleOptions" BoxPlotStyleOptions}
  BoxPlotSortConfiguration "boxplotsortconfiguration" ()
    {category_sort "CategorySort" Vec<FieldSortOptions>,
    pagination_configuration "PaginationConfiguration" PaginationConfiguration}
  BoxPlotStyleOptions "boxplotstyleoptions" ()
    {fill_style "FillStyle" String = "SOLID`, `TRANSPARENT"}
  BoxPlotVisual "boxplotvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BoxPlotChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  CalculatedField "calculatedfield" (expression "Expression" String, name "Name" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  CalculatedMeasureField "calculatedmeasurefield" (expression "Expression" String,
    field_id "FieldId" String) {}
  CascadingControlConfiguration "cascadingcontrolconfiguration" ()
    {source_controls "SourceControls" Vec<CascadingControlSource>}
  CascadingControlSource "cascadingcontrolsource" ()
    {column_to_match "ColumnToMatch" ColumnIdentifier,
    source_sheet_control_id "SourceSheetControlId" String}
  CategoricalDimensionField "categoricaldimensionfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {format_configuration "FormatConfiguration" StringFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  CategoricalMeasureField "categoricalmeasurefield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String = "COUNT`, `DISTINCT_COUNT",
    format_configuration "FormatConfiguration" StringFormatConfiguration}
  CategoryDrillDownFilter "categorydrilldownfilter" (category_values "CategoryValues" Vec<String>,
    column "Column" ColumnIdentifier) {}
  CategoryFilter "categoryfilter" (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  CategoryFilterConfiguration "categoryfilterconfiguration" ()
    {custom_filter_configuration "CustomFilterConfiguration" CustomFilterConfiguration,
    custom_filter_list_configuration "CustomFilterListConfiguration" CustomFilterListConfiguration,
    filter_list_configuration "FilterListConfiguration" FilterListConfiguration}
  CategoryInnerFilter "categoryinnerfilter" (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  ChartAxisLabelOptions "chartaxislabeloptions" ()
    {axis_label_options "AxisLabelOptions" Vec<AxisLabelOptions>,
    sort_icon_visibility "SortIconVisibility" String = "HIDDEN`, `VISIBLE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ClusterMarker "clustermarker" () {simple_cluster_marker "SimpleClusterMarker" SimpleClusterMarker}
  ClusterMarkerConfiguration "clustermarkerconfiguration" ()
    {cluster_marker "ClusterMarker" ClusterMarker}
  ColorScale "colorscale" (color_fill_type "ColorFillType" String = "DISCRETE`, `GRADIENT",
    colors "Colors" Vec<DataColor>) {null_value_color "NullValueColor" DataColor}
  ColorsConfiguration "colorsconfiguration" () {custom_colors "CustomColors" Vec<CustomColor>}
  ColumnConfiguration "columnconfiguration" (column "Column" ColumnIdentifier)
    {colors_configuration "ColorsConfiguration" ColorsConfiguration,
    decal_settings_configuration "DecalSettingsConfiguration" DecalSettingsConfiguration,
    format_configuration "FormatConfiguration" FormatConfiguration,
    role "Role" String = "DIMENSION`, `MEASURE"}
  ColumnGroupColumnSchema "columngroupcolumnschema" () {name "Name" String}
  ColumnGroupSchema "columngroupschema" ()
    {column_group_column_schema_list "ColumnGroupColumnSchemaList" Vec<ColumnGroupColumnSchema>,
    name "Name" String}
  ColumnHierarchy "columnhierarchy" () {date_time_hierarchy "DateTimeHierarchy" DateTimeHierarchy,
    explicit_hierarchy "ExplicitHierarchy" ExplicitHierarchy,
    predefined_hierarchy "PredefinedHierarchy" PredefinedHierarchy}
  ColumnIdentifier "columnidentifier" (column_name "ColumnName" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  ColumnSchema "columnschema" () {data_type "DataType" String,
    geographic_role "GeographicRole" String, name "Name" String}
  ColumnSort "columnsort" (direction "Direction" String = "ASC`, `DESC",
    sort_by "SortBy" ColumnIdentifier)
    {aggregation_function "AggregationFunction" AggregationFunction}
  ColumnTooltipItem "columntooltipitem" (column "Column" ColumnIdentifier)
    {aggregation "Aggregation" AggregationFunction, label "Label" String,
    tooltip_target "TooltipTarget" String = "BOTH`, `BAR`, `LINE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ComboChartAggregatedFieldWells "combochartaggregatedfieldwells" ()
    {bar_values "BarValues" Vec<MeasureField>, category "Category" Vec<DimensionField>,
    colors "Colors" Vec<DimensionField>, line_values "LineValues" Vec<MeasureField>}
  ComboChartConfiguration "combochartconfiguration" ()
    {bar_data_labels "BarDataLabels" DataLabelOptions,
    bars_arrangement "BarsArrangement" String = "CLUSTERED`, `STACKED`, `STACKED_PERCENT",
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    default_series_settings "DefaultSeriesSettings" ComboChartDefaultSeriesSettings,
    field_wells "FieldWells" ComboChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    line_data_labels "LineDataLabels" DataLabelOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    secondary_y_axis_display_options "SecondaryYAxisDisplayOptions" AxisDisplayOptions,
    secondary_y_axis_label_options "SecondaryYAxisLabelOptions" ChartAxisLabelOptions,
    series "Series" Vec<Json>, single_axis_options "SingleAxisOptions" SingleAxisOptions,
    sort_configuration "SortConfiguration" ComboChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  ComboChartDefaultSeriesSettings "combochartdefaultseriessettings" ()
    {border_settings "BorderSettings" BorderSettings, decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  ComboChartFieldWells "combochartfieldwells" ()
    {combo_chart_aggregated_field_wells "ComboChartAggregatedFieldWells" ComboChartAggregatedFieldWells}
  ComboChartSortConfiguration "combochartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  ComboChartVisual "combochartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ComboChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ComparisonConfiguration "comparisonconfiguration" ()
    {comparison_format "ComparisonFormat" ComparisonFormatConfiguration,
    comparison_method "ComparisonMethod" String = "DIFFERENCE`, `PERCENT_DIFFERENCE`, `PERCENT"}
  ComparisonFormatConfiguration "comparisonformatconfiguration" ()
    {number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  Computation "computation" () {forecast "Forecast" ForecastComputation,
    growth_rate "GrowthRate" GrowthRateComputation,
    maximum_minimum "MaximumMinimum" MaximumMinimumComputation,
    metric_comparison "MetricComparison" MetricComparisonComputation,
    period_over_period "PeriodOverPeriod" PeriodOverPeriodComputation,
    period_to_date "PeriodToDate" PeriodToDateComputation,
    top_bottom_movers "TopBottomMovers" TopBottomMoversComputation,
    top_bottom_ranked "TopBottomRanked" TopBottomRankedComputation,
    total_aggregation "TotalAggregation" TotalAggregationComputation,
    unique_values "UniqueValues" UniqueValuesComputation}
  ConditionalFormattingColor "conditionalformattingcolor" ()
    {gradient "Gradient" ConditionalFormattingGradientColor,
    solid "Solid" ConditionalFormattingSolidColor}
  ConditionalFormattingCustomIconCondition "conditionalformattingcustomiconcondition"
    (expression "Expression" String,
    icon_options "IconOptions" ConditionalFormattingCustomIconOptions) {color "Color" String,
    display_configuration "DisplayConfiguration" ConditionalFormattingIconDisplayConfiguration}
  ConditionalFormattingCustomIconOptions "conditionalformattingcustomiconoptions" ()
    {icon "Icon" String = "CARET_UP`, `CARET_DOWN`, `PLUS`, `MINUS`, `ARROW_UP`, `ARROW_DOWN`, `ARROW_LEFT`, `ARROW_UP_LEFT`, `ARROW_DOWN_LEFT`, `ARROW_RIGHT`, `ARROW_UP_RIGHT`, `ARROW_DOWN_RIGHT`, `FACE_UP`, `FACE_DOWN`, `FACE_FLAT`, `ONE_BAR`, `TWO_BAR`, `THREE_BAR`, `CIRCLE`, `TRIANGLE`, `SQUARE`, `FLAG`, `THUMBS_UP`, `THUMBS_DOWN`, `CHECKMARK`, `X",
    unicode_icon "UnicodeIcon" String}
  ConditionalFormattingGradientColor "conditionalformattinggradientcolor"
    (color "Color" GradientColor, expression "Expression" String) {}
  ConditionalFormattingIcon "conditionalformattingicon" ()
    {custom_condition "CustomCondition" ConditionalFormattingCustomIconCondition,
    icon_set "IconSet" ConditionalFormattingIconSet}
  ConditionalFormattingIconDisplayConfiguration "conditionalformattingicondisplayconfiguration" ()
    {icon_display_option "IconDisplayOption" String = "ICON_ONLY"}
  ConditionalFormattingIconSet "conditionalformattingiconset" (expression "Expression" String)
    {icon_set_type "IconSetType" String = "PLUS_MINUS`, `CHECK_X`, `THREE_COLOR_ARROW`, `THREE_GRAY_ARROW`, `CARET_UP_MINUS_DOWN`, `THREE_SHAPE`, `THREE_CIRCLE`, `FLAGS`, `BARS`, `FOUR_COLOR_ARROW`, `FOUR_GRAY_ARROW"}
  ConditionalFormattingSolidColor "conditionalformattingsolidcolor" (expression "Expression" String)
    {color "Color" String}
  ContextMenuOption "contextmenuoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  ContributionAnalysisDefault "contributionanalysisdefault"
    (contributor_dimensions "ContributorDimensions" Vec<ColumnIdentifier>,
    measure_field_id "MeasureFieldId" String) {}
  CurrencyDisplayFormatConfiguration "currencydisplayformatconfiguration" ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String = "NONE`, `AUTO`, `THOUSANDS`, `MILLIONS`, `BILLIONS`, `TRILLIONS`, `LAKHS`, `CRORES",
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String, symbol "Symbol" String}
  CustomActionFilterOperation "customactionfilteroperation"
    (selected_fields_configuration "SelectedFieldsConfiguration" FilterOperationSelectedFieldsConfiguration,
    target_visuals_configuration "TargetVisualsConfiguration" FilterOperationTargetVisualsConfiguration)
    {}
  CustomActionNavigationOperation "customactionnavigationoperation" ()
    {local_navigation_configuration "LocalNavigationConfiguration" LocalNavigationConfiguration}
  CustomActionSetParametersOperation "customactionsetparametersoperation"
    (parameter_value_configurations "ParameterValueConfigurations" Vec<SetParameterValueConfiguration>)
    {}
  CustomActionURLOperation "customactionurloperation"
    (url_target "URLTarget" String = "NEW_TAB`, `NEW_WINDOW`, `SAME_TAB",
    url_template "URLTemplate" String) {}
  CustomColor "customcolor" (color "Color" String) {field_value "FieldValue" String,
    special_value "SpecialValue" String = "EMPTY`, `NULL`, `OTHER"}
  CustomContentConfiguration "customcontentconfiguration" ()
    {content_type "ContentType" String = "IMAGE`, `OTHER_EMBEDDED_CONTENT",
    content_url "ContentUrl" String,
    image_scaling "ImageScaling" String = "FIT_TO_HEIGHT`, `FIT_TO_WIDTH`, `DO_NOT_SCALE`, `SCALE_TO_VISUAL",
    interactions "Interactions" VisualInteractionOptions}
  CustomContentVisual "customcontentvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" CustomContentConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  CustomFilterConfiguration "customfilterconfiguration"
    (match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH",
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {category_value "CategoryValue" String, parameter_name "ParameterName" String,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  CustomFilterListConfiguration "customfilterlistconfiguration"
    (match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH",
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {category_values "CategoryValues" Vec<String>,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  CustomNarrativeOptions "customnarrativeoptions" (narrative "Narrative" String) {}
  CustomParameterValues "customparametervalues" () {date_time_values "DateTimeValues" Vec<String>,
    decimal_values "DecimalValues" Vec<f64>, integer_values "IntegerValues" Vec<f64>,
    string_values "StringValues" Vec<String>}
  CustomValuesConfiguration "customvaluesconfiguration"
    (custom_values "CustomValues" CustomParameterValues)
    {include_null_value "IncludeNullValue" bool}
  DataBarsOptions "databarsoptions" (field_id "FieldId" String)
    {negative_color "NegativeColor" String, positive_color "PositiveColor" String}
  DataColor "datacolor" () {color "Color" String, data_value "DataValue" f64}
  DataFieldSeriesItem "datafieldseriesitem"
    (axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    field_id "FieldId" String) {field_value "FieldValue" String,
    settings "Settings" LineChartSeriesSettings}
  DataLabelOptions "datalabeloptions" ()
    {category_label_visibility "CategoryLabelVisibility" String = "HIDDEN`, `VISIBLE",
    data_label_types "DataLabelTypes" Vec<DataLabelType>, label_color "LabelColor" String,
    label_content "LabelContent" String = "VALUE`, `PERCENT`, `VALUE_AND_PERCENT",
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_label_visibility "MeasureLabelVisibility" String = "HIDDEN`, `VISIBLE",
    overlap "Overlap" String = "DISABLE_OVERLAP`, `ENABLE_OVERLAP",
    position "Position" String = "INSIDE`, `OUTSIDE`, `LEFT`, `TOP`, `BOTTOM`, `RIGHT",
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  DataLabelType "datalabeltype" () {data_path_label_type "DataPathLabelType" DataPathLabelType,
    field_label_type "FieldLabelType" FieldLabelType,
    maximum_label_type "MaximumLabelType" MaximumLabelType,
    minimum_label_type "MinimumLabelType" MinimumLabelType,
    range_ends_label_type "RangeEndsLabelType" RangeEndsLabelType}
  DataPathColor "datapathcolor" (color "Color" String, element "Element" DataPathValue)
    {time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  DataPathLabelType "datapathlabeltype" () {field_id "FieldId" String,
    field_value "FieldValue" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  DataPathSort "datapathsort" (direction "Direction" String = "ASC`, `DESC",
    sort_paths "SortPaths" Vec<DataPathValue>) {}
  DataPathType "datapathtype" ()
    {pivot_table_data_path_type "PivotTableDataPathType" String = "HIERARCHY_ROWS_LAYOUT_COLUMN`, `MULTIPLE_ROW_METRICS_COLUMN`, `EMPTY_COLUMN_HEADER`, `COUNT_METRIC_COLUMN"}
  DataPathValue "datapathvalue" () {data_path_type "DataPathType" DataPathType,
    field_id "FieldId" String, field_value "FieldValue" String}
  DataSetConfiguration "datasetconfiguration" ()
    {column_group_schema_list "ColumnGroupSchemaList" Vec<ColumnGroupSchema>,
    data_set_schema "DataSetSchema" DataSetSchema, placeholder "Placeholder" String}
  DataSetReference "datasetreference" (data_set_arn "DataSetArn" String,
    data_set_placeholder "DataSetPlaceholder" String) {}
  DataSetSchema "datasetschema" () {column_schema_list "ColumnSchemaList" Vec<ColumnSchema>}
  DateAxisOptions "dateaxisoptions" ()
    {missing_date_visibility "MissingDateVisibility" String = "HIDDEN`, `VISIBLE"}
  DateDimensionField "datedimensionfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {date_granularity "DateGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  DateMeasureField "datemeasurefield" (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String = "COUNT`, `DISTINCT_COUNT`, `MIN`, `MAX",
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration}
  DateTimeDefaultValues "datetimedefaultvalues" ()
    {dynamic_value "DynamicValue" DynamicDefaultValue,
    rolling_date "RollingDate" RollingDateConfiguration, static_values "StaticValues" Vec<String>}
  DateTimeFormatConfiguration "datetimeformatconfiguration" ()
    {date_time_format "DateTimeFormat" String,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  DateTimeHierarchy "datetimehierarchy" (hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  DateTimeParameterDeclaration "datetimeparameterdeclaration" (name "Name" String)
    {default_values "DefaultValues" DateTimeDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    value_when_unset "ValueWhenUnset" DateTimeValueWhenUnsetConfiguration}
  DateTimePickerControlDisplayOptions "datetimepickercontroldisplayoptions" ()
    {date_icon_visibility "DateIconVisibility" String = "HIDDEN`, `VISIBLE",
    date_time_format "DateTimeFormat" String,
    helper_text_visibility "HelperTextVisibility" String = "HIDDEN`, `VISIBLE",
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  DateTimeValueWhenUnsetConfiguration "datetimevaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  DecalSettings "decalsettings" () {decal_color "DecalColor" String,
    decal_pattern_type "DecalPatternType" String = "SOLID`, `DIAGONAL_MEDIUM`, `CIRCLE_MEDIUM`, `DIAMOND_GRID_MEDIUM`, `CHECKERBOARD_MEDIUM`, `TRIANGLE_MEDIUM`, `DIAGONAL_OPPOSITE_MEDIUM`, `DIAMOND_MEDIUM`, `DIAGONAL_LARGE`, `CIRCLE_LARGE`, `DIAMOND_GRID_LARGE`, `CHECKERBOARD_LARGE`, `TRIANGLE_LARGE`, `DIAGONAL_OPPOSITE_LARGE`, `DIAMOND_LARGE`, `DIAGONAL_SMALL`, `CIRCLE_SMALL`, `DIAMOND_GRID_SMALL`, `CHECKERBOARD_SMALL`, `TRIANGLE_SMALL`, `DIAGONAL_OPPOSITE_SMALL`, `DIAMOND_SMALL",
    decal_style_type "DecalStyleType" String = "Manual`, `Auto",
    decal_visibility "DecalVisibility" String = "HIDDEN`, `VISIBLE",
    element_value "ElementValue" String}
  DecalSettingsConfiguration "decalsettingsconfiguration" ()
    {custom_decal_settings "CustomDecalSettings" Vec<DecalSettings>}
  DecimalDefaultValues "decimaldefaultvalues" () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  DecimalParameterDeclaration "decimalparameterdeclaration" (name "Name" String,
    parameter_value_type "ParameterValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" DecimalDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" DecimalValueWhenUnsetConfiguration}
  DecimalPlacesConfiguration "decimalplacesconfiguration" (decimal_places "DecimalPlaces" f64) {}
  DecimalValueWhenUnsetConfiguration "decimalvaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  DefaultDateTimePickerControlOptions "defaultdatetimepickercontroloptions" ()
    {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions,
    r#type "Type" String = "SINGLE_VALUED`, `DATE_RANGE"}
  DefaultFilterControlConfiguration "defaultfiltercontrolconfiguration"
    (control_options "ControlOptions" DefaultFilterControlOptions, title "Title" String) {}
  DefaultFilterControlOptions "defaultfiltercontroloptions" ()
    {default_date_time_picker_options "DefaultDateTimePickerOptions" DefaultDateTimePickerControlOptions,
    default_dropdown_options "DefaultDropdownOptions" DefaultFilterDropDownControlOptions,
    default_list_options "DefaultListOptions" DefaultFilterListControlOptions,
    default_relative_date_time_options "DefaultRelativeDateTimeOptions" DefaultRelativeDateTimeControlOptions,
    default_slider_options "DefaultSliderOptions" DefaultSliderControlOptions,
    default_text_area_options "DefaultTextAreaOptions" DefaultTextAreaControlOptions,
    default_text_field_options "DefaultTextFieldOptions" DefaultTextFieldControlOptions}
  DefaultFilterDropDownControlOptions "defaultfilterdropdowncontroloptions" ()
    {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  DefaultFilterListControlOptions "defaultfilterlistcontroloptions" ()
    {display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  DefaultFreeFormLayoutConfiguration "defaultfreeformlayoutconfiguration"
    (canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions) {}
  DefaultGridLayoutConfiguration "defaultgridlayoutconfiguration"
    (canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions) {}
  DefaultInteractiveLayoutConfiguration "defaultinteractivelayoutconfiguration" ()
    {free_form "FreeForm" DefaultFreeFormLayoutConfiguration,
    grid "Grid" DefaultGridLayoutConfiguration}
  DefaultNewSheetConfiguration "defaultnewsheetconfiguration" ()
    {interactive_layout_configuration "InteractiveLayoutConfiguration" DefaultInteractiveLayoutConfiguration,
    paginated_layout_configuration "PaginatedLayoutConfiguration" DefaultPaginatedLayoutConfiguration,
    sheet_content_type "SheetContentType" String = "PAGINATED`, `INTERACTIVE"}
  DefaultPaginatedLayoutConfiguration "defaultpaginatedlayoutconfiguration" ()
    {section_based "SectionBased" DefaultSectionBasedLayoutConfiguration}
  DefaultRelativeDateTimeControlOptions "defaultrelativedatetimecontroloptions" ()
    {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  DefaultSectionBasedLayoutConfiguration "defaultsectionbasedlayoutconfiguration"
    (canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions) {}
  DefaultSliderControlOptions "defaultslidercontroloptions" (maximum_value "MaximumValue" f64,
    minimum_value "MinimumValue" f64, step_size "StepSize" f64)
    {display_options "DisplayOptions" SliderControlDisplayOptions,
    r#type "Type" String = "SINGLE_POINT`, `RANGE"}
  DefaultTextAreaControlOptions "defaulttextareacontroloptions" () {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  DefaultTextFieldControlOptions "defaulttextfieldcontroloptions" ()
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  DestinationParameterValueConfiguration "destinationparametervalueconfiguration" ()
    {custom_values_configuration "CustomValuesConfiguration" CustomValuesConfiguration,
    select_all_value_options "SelectAllValueOptions" String = "ALL_VALUES",
    source_column "SourceColumn" ColumnIdentifier, source_field "SourceField" String,
    source_parameter_name "SourceParameterName" String}
  DimensionField "dimensionfield" ()
    {categorical_dimension_field "CategoricalDimensionField" CategoricalDimensionField,
    date_dimension_field "DateDimensionField" DateDimensionField,
    numerical_dimension_field "NumericalDimensionField" NumericalDimensionField}
  DonutCenterOptions "donutcenteroptions" ()
    {label_visibility "LabelVisibility" String = "HIDDEN`, `VISIBLE"}
  DonutOptions "donutoptions" () {arc_options "ArcOptions" ArcOptions,
    donut_center_options "DonutCenterOptions" DonutCenterOptions}
  DrillDownFilter "drilldownfilter" () {category_filter "CategoryFilter" CategoryDrillDownFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityDrillDownFilter,
    time_range_filter "TimeRangeFilter" TimeRangeDrillDownFilter}
  DropDownControlDisplayOptions "dropdowncontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  DynamicDefaultValue "dynamicdefaultvalue"
    (default_value_column "DefaultValueColumn" ColumnIdentifier)
    {group_name_column "GroupNameColumn" ColumnIdentifier,
    user_name_column "UserNameColumn" ColumnIdentifier}
  EmptyVisual "emptyvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>, data_set_identifier "DataSetIdentifier" String,
    topic_identifier "TopicIdentifier" String}
  ExcludePeriodConfiguration "excludeperiodconfiguration" (amount "Amount" f64,
    granularity "Granularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND")
    {status "Status" String = "ENABLED`, `DISABLED"}
  ExplicitHierarchy "explicithierarchy" (columns "Columns" Vec<ColumnIdentifier>,
    hierarchy_id "HierarchyId" String) {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  FieldBasedTooltip "fieldbasedtooltip" ()
    {aggregation_visibility "AggregationVisibility" String = "HIDDEN`, `VISIBLE",
    tooltip_fields "TooltipFields" Vec<TooltipItem>,
    tooltip_title_type "TooltipTitleType" String = "NONE`, `PRIMARY_VALUE"}
  FieldLabelType "fieldlabeltype" () {field_id "FieldId" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FieldSeriesItem "fieldseriesitem"
    (axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    field_id "FieldId" String) {settings "Settings" LineChartSeriesSettings}
  FieldSort "fieldsort" (direction "Direction" String = "ASC`, `DESC", field_id "FieldId" String) {}
  FieldSortOptions "fieldsortoptions" () {column_sort "ColumnSort" ColumnSort,
    field_sort "FieldSort" FieldSort}
  FieldTooltipItem "fieldtooltipitem" (field_id "FieldId" String) {label "Label" String,
    tooltip_target "TooltipTarget" String = "BOTH`, `BAR`, `LINE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FilledMapAggregatedFieldWells "filledmapaggregatedfieldwells" ()
    {geospatial "Geospatial" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  FilledMapConditionalFormatting "filledmapconditionalformatting"
    (conditional_formatting_options "ConditionalFormattingOptions" Vec<FilledMapConditionalFormattingOption>)
    {}
  FilledMapConditionalFormattingOption "filledmapconditionalformattingoption"
    (shape "Shape" FilledMapShapeConditionalFormatting) {}
  FilledMapConfiguration "filledmapconfiguration" () {field_wells "FieldWells" FilledMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    sort_configuration "SortConfiguration" FilledMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions, window_options "WindowOptions" GeospatialWindowOptions}
  FilledMapFieldWells "filledmapfieldwells" ()
    {filled_map_aggregated_field_wells "FilledMapAggregatedFieldWells" FilledMapAggregatedFieldWells}
  FilledMapShapeConditionalFormatting "filledmapshapeconditionalformatting"
    (field_id "FieldId" String) {format "Format" ShapeConditionalFormat}
  FilledMapSortConfiguration "filledmapsortconfiguration" ()
    {category_sort "CategorySort" Vec<FieldSortOptions>}
  FilledMapVisual "filledmapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FilledMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" FilledMapConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  Filter "filter" () {category_filter "CategoryFilter" CategoryFilter,
    nested_filter "NestedFilter" NestedFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityFilter,
    numeric_range_filter "NumericRangeFilter" NumericRangeFilter,
    relative_dates_filter "RelativeDatesFilter" RelativeDatesFilter,
    time_equality_filter "TimeEqualityFilter" TimeEqualityFilter,
    time_range_filter "TimeRangeFilter" TimeRangeFilter,
    top_bottom_filter "TopBottomFilter" TopBottomFilter}
  FilterControl "filtercontrol" () {cross_sheet "CrossSheet" FilterCrossSheetControl,
    date_time_picker "DateTimePicker" FilterDateTimePickerControl,
    dropdown "Dropdown" FilterDropDownControl, list "List" FilterListControl,
    relative_date_time "RelativeDateTime" FilterRelativeDateTimeControl,
    slider "Slider" FilterSliderControl, text_area "TextArea" FilterTextAreaControl,
    text_field "TextField" FilterTextFieldControl}
  FilterCrossSheetControl "filtercrosssheetcontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration}
  FilterDateTimePickerControl "filterdatetimepickercontrol"
    (filter_control_id "FilterControlId" String, source_filter_id "SourceFilterId" String,
    title "Title" String) {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions,
    r#type "Type" String = "SINGLE_VALUED`, `DATE_RANGE"}
  FilterDropDownControl "filterdropdowncontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  FilterGroup "filtergroup" (cross_dataset "CrossDataset" String = "ALL_DATASETS`, `SINGLE_DATASET",
    filter_group_id "FilterGroupId" String, filters "Filters" Vec<Filter>,
    scope_configuration "ScopeConfiguration" FilterScopeConfiguration)
    {status "Status" String = "ENABLED`, `DISABLED"}
  FilterListConfiguration "filterlistconfiguration"
    (match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL`, `CONTAINS`, `DOES_NOT_CONTAIN`, `STARTS_WITH`, `ENDS_WITH")
    {category_values "CategoryValues" Vec<String>,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY",
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  FilterListControl "filterlistcontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  FilterOperationSelectedFieldsConfiguration "filteroperationselectedfieldsconfiguration" ()
    {selected_columns "SelectedColumns" Vec<ColumnIdentifier>,
    selected_field_options "SelectedFieldOptions" String = "ALL_FIELDS",
    selected_fields "SelectedFields" Vec<String>}
  FilterOperationTargetVisualsConfiguration "filteroperationtargetvisualsconfiguration" ()
    {same_sheet_target_visual_configuration "SameSheetTargetVisualConfiguration" SameSheetTargetVisualConfiguration}
  FilterRelativeDateTimeControl "filterrelativedatetimecontrol"
    (filter_control_id "FilterControlId" String, source_filter_id "SourceFilterId" String,
    title "Title" String) {commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  FilterScopeConfiguration "filterscopeconfiguration" () {all_sheets "AllSheets" Json,
    selected_sheets "SelectedSheets" SelectedSheetsFilterScopeConfiguration}
  FilterSelectableValues "filterselectablevalues" () {values "Values" Vec<String>}
  FilterSliderControl "filterslidercontrol" (filter_control_id "FilterControlId" String,
    maximum_value "MaximumValue" f64, minimum_value "MinimumValue" f64,
    source_filter_id "SourceFilterId" String, step_size "StepSize" f64, title "Title" String)
    {display_options "DisplayOptions" SliderControlDisplayOptions,
    r#type "Type" String = "SINGLE_POINT`, `RANGE"}
  FilterTextAreaControl "filtertextareacontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String) {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  FilterTextFieldControl "filtertextfieldcontrol" (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  FontConfiguration "fontconfiguration" () {font_color "FontColor" String,
    font_decoration "FontDecoration" String = "UNDERLINE`, `NONE", font_family "FontFamily" String,
    font_size "FontSize" FontSize, font_style "FontStyle" String = "NORMAL`, `ITALIC",
    font_weight "FontWeight" FontWeight}
  FontSize "fontsize" () {absolute "Absolute" String,
    relative "Relative" String = "EXTRA_SMALL`, `SMALL`, `MEDIUM`, `LARGE`, `EXTRA_LARGE"}
  FontWeight "fontweight" () {name "Name" String = "NORMAL`, `BOLD"}
  ForecastComputation "forecastcomputation" (computation_id "ComputationId" String)
    {custom_seasonality_value "CustomSeasonalityValue" f64, lower_boundary "LowerBoundary" f64,
    name "Name" String, periods_backward "PeriodsBackward" f64,
    periods_forward "PeriodsForward" f64, prediction_interval "PredictionInterval" f64,
    seasonality "Seasonality" String = "AUTOMATIC`, `CUSTOM", time "Time" DimensionField,
    upper_boundary "UpperBoundary" f64, value "Value" MeasureField}
  ForecastConfiguration "forecastconfiguration" ()
    {forecast_properties "ForecastProperties" TimeBasedForecastProperties,
    scenario "Scenario" ForecastScenario}
  ForecastScenario "forecastscenario" ()
    {what_if_point_scenario "WhatIfPointScenario" WhatIfPointScenario,
    what_if_range_scenario "WhatIfRangeScenario" WhatIfRangeScenario}
  FormatConfiguration "formatconfiguration" ()
    {date_time_format_configuration "DateTimeFormatConfiguration" DateTimeFormatConfiguration,
    number_format_configuration "NumberFormatConfiguration" NumberFormatConfiguration,
    string_format_configuration "StringFormatConfiguration" StringFormatConfiguration}
  FreeFormLayoutCanvasSizeOptions "freeformlayoutcanvassizeoptions" ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" FreeFormLayoutScreenCanvasSizeOptions}
  FreeFormLayoutConfiguration "freeformlayoutconfiguration"
    (elements "Elements" Vec<FreeFormLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions,
    groups "Groups" Vec<SheetLayoutGroup>}
  FreeFormLayoutElement "freeformlayoutelement" (element_id "ElementId" String,
    element_type "ElementType" String = "VISUAL`, `FILTER_CONTROL`, `PARAMETER_CONTROL`, `TEXT_BOX`, `IMAGE",
    height "Height" String, width "Width" String, x_axis_location "XAxisLocation" String,
    y_axis_location "YAxisLocation" String)
    {background_style "BackgroundStyle" FreeFormLayoutElementBackgroundStyle,
    border_style "BorderStyle" FreeFormLayoutElementBorderStyle,
    loading_animation "LoadingAnimation" LoadingAnimation,
    rendering_rules "RenderingRules" Vec<SheetElementRenderingRule>,
    selected_border_style "SelectedBorderStyle" FreeFormLayoutElementBorderStyle,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FreeFormLayoutElementBackgroundStyle "freeformlayoutelementbackgroundstyle" ()
    {color "Color" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FreeFormLayoutElementBorderStyle "freeformlayoutelementborderstyle" () {color "Color" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FreeFormLayoutScreenCanvasSizeOptions "freeformlayoutscreencanvassizeoptions"
    (optimized_view_port_width "OptimizedViewPortWidth" String) {}
  FreeFormSectionLayoutConfiguration "freeformsectionlayoutconfiguration"
    (elements "Elements" Vec<FreeFormLayoutElement>) {}
  FunnelChartAggregatedFieldWells "funnelchartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  FunnelChartConfiguration "funnelchartconfiguration" ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    data_label_options "DataLabelOptions" FunnelChartDataLabelOptions,
    field_wells "FieldWells" FunnelChartFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" FunnelChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  FunnelChartDataLabelOptions "funnelchartdatalabeloptions" ()
    {category_label_visibility "CategoryLabelVisibility" String = "HIDDEN`, `VISIBLE",
    label_color "LabelColor" String,
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_data_label_style "MeasureDataLabelStyle" String = "VALUE_ONLY`, `PERCENTAGE_BY_FIRST_STAGE`, `PERCENTAGE_BY_PREVIOUS_STAGE`, `VALUE_AND_PERCENTAGE_BY_FIRST_STAGE`, `VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE",
    measure_label_visibility "MeasureLabelVisibility" String = "HIDDEN`, `VISIBLE",
    position "Position" String = "INSIDE`, `OUTSIDE`, `LEFT`, `TOP`, `BOTTOM`, `RIGHT",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  FunnelChartFieldWells "funnelchartfieldwells" ()
    {funnel_chart_aggregated_field_wells "FunnelChartAggregatedFieldWells" FunnelChartAggregatedFieldWells}
  FunnelChartSortConfiguration "funnelchartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  FunnelChartVisual "funnelchartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FunnelChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GaugeChartArcConditionalFormatting "gaugechartarcconditionalformatting" ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  GaugeChartColorConfiguration "gaugechartcolorconfiguration" ()
    {background_color "BackgroundColor" String, foreground_color "ForegroundColor" String}
  GaugeChartConditionalFormatting "gaugechartconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<GaugeChartConditionalFormattingOption>}
  GaugeChartConditionalFormattingOption "gaugechartconditionalformattingoption" ()
    {arc "Arc" GaugeChartArcConditionalFormatting,
    primary_value "PrimaryValue" GaugeChartPrimaryValueConditionalFormatting}
  GaugeChartConfiguration "gaugechartconfiguration" ()
    {color_configuration "ColorConfiguration" GaugeChartColorConfiguration,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" GaugeChartFieldWells,
    gauge_chart_options "GaugeChartOptions" GaugeChartOptions,
    interactions "Interactions" VisualInteractionOptions,
    tooltip_options "TooltipOptions" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  GaugeChartFieldWells "gaugechartfieldwells" () {target_values "TargetValues" Vec<MeasureField>,
    values "Values" Vec<MeasureField>}
  GaugeChartOptions "gaugechartoptions" () {arc "Arc" ArcConfiguration,
    arc_axis "ArcAxis" ArcAxisConfiguration, comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String = "HIDDEN`, `COMPARISON`, `ACTUAL",
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration}
  GaugeChartPrimaryValueConditionalFormatting "gaugechartprimaryvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  GaugeChartVisual "gaugechartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GaugeChartConfiguration,
    conditional_formatting "ConditionalFormatting" GaugeChartConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialCategoricalColor "geospatialcategoricalcolor"
    (category_data_colors "CategoryDataColors" Vec<GeospatialCategoricalDataColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialCategoricalDataColor "geospatialcategoricaldatacolor" (color "Color" String,
    data_value "DataValue" String) {}
  GeospatialCircleRadius "geospatialcircleradius" () {radius "Radius" f64}
  GeospatialCircleSymbolStyle "geospatialcirclesymbolstyle" ()
    {circle_radius "CircleRadius" GeospatialCircleRadius, fill_color "FillColor" GeospatialColor,
    stroke_color "StrokeColor" GeospatialColor, stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialColor "geospatialcolor" () {categorical "Categorical" GeospatialCategoricalColor,
    gradient "Gradient" GeospatialGradientColor, solid "Solid" GeospatialSolidColor}
  GeospatialCoordinateBounds "geospatialcoordinatebounds" (east "East" f64, north "North" f64,
    south "South" f64, west "West" f64) {}
  GeospatialDataSourceItem "geospatialdatasourceitem" ()
    {static_file_data_source "StaticFileDataSource" GeospatialStaticFileSource}
  GeospatialGradientColor "geospatialgradientcolor"
    (step_colors "StepColors" Vec<GeospatialGradientStepColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialGradientStepColor "geospatialgradientstepcolor" (color "Color" String,
    data_value "DataValue" f64) {}
  GeospatialHeatmapColorScale "geospatialheatmapcolorscale" ()
    {colors "Colors" Vec<GeospatialHeatmapDataColor>}
  GeospatialHeatmapConfiguration "geospatialheatmapconfiguration" ()
    {heatmap_color "HeatmapColor" GeospatialHeatmapColorScale}
  GeospatialHeatmapDataColor "geospatialheatmapdatacolor" (color "Color" String) {}
  GeospatialLayerColorField "geospatiallayercolorfield" ()
    {color_dimensions_fields "ColorDimensionsFields" Vec<DimensionField>,
    color_values_fields "ColorValuesFields" Vec<MeasureField>}
  GeospatialLayerDefinition "geospatiallayerdefinition" ()
    {line_layer "LineLayer" GeospatialLineLayer, point_layer "PointLayer" GeospatialPointLayer,
    polygon_layer "PolygonLayer" GeospatialPolygonLayer}
  GeospatialLayerItem "geospatiallayeritem" (layer_id "LayerId" String)
    {actions "Actions" Vec<LayerCustomAction>, data_source "DataSource" GeospatialDataSourceItem,
    join_definition "JoinDefinition" GeospatialLayerJoinDefinition, label "Label" String,
    layer_definition "LayerDefinition" GeospatialLayerDefinition,
    layer_type "LayerType" String = "POINT`, `LINE`, `POLYGON", tooltip "Tooltip" TooltipOptions,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialLayerJoinDefinition "geospatiallayerjoindefinition" ()
    {color_field "ColorField" GeospatialLayerColorField,
    dataset_key_field "DatasetKeyField" UnaggregatedField, shape_key_field "ShapeKeyField" String}
  GeospatialLayerMapConfiguration "geospatiallayermapconfiguration" ()
    {interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_layers "MapLayers" Vec<GeospatialLayerItem>, map_state "MapState" GeospatialMapState,
    map_style "MapStyle" GeospatialMapStyle}
  GeospatialLineLayer "geospatiallinelayer" (style "Style" GeospatialLineStyle) {}
  GeospatialLineStyle "geospatiallinestyle" ()
    {line_symbol_style "LineSymbolStyle" GeospatialLineSymbolStyle}
  GeospatialLineSymbolStyle "geospatiallinesymbolstyle" () {fill_color "FillColor" GeospatialColor,
    line_width "LineWidth" GeospatialLineWidth}
  GeospatialLineWidth "geospatiallinewidth" () {line_width "LineWidth" f64}
  GeospatialMapAggregatedFieldWells "geospatialmapaggregatedfieldwells" ()
    {colors "Colors" Vec<DimensionField>, geospatial "Geospatial" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  GeospatialMapConfiguration "geospatialmapconfiguration" ()
    {field_wells "FieldWells" GeospatialMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    point_style_options "PointStyleOptions" GeospatialPointStyleOptions,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    window_options "WindowOptions" GeospatialWindowOptions}
  GeospatialMapFieldWells "geospatialmapfieldwells" ()
    {geospatial_map_aggregated_field_wells "GeospatialMapAggregatedFieldWells" GeospatialMapAggregatedFieldWells}
  GeospatialMapState "geospatialmapstate" () {bounds "Bounds" GeospatialCoordinateBounds,
    map_navigation "MapNavigation" String = "ENABLED`, `DISABLED"}
  GeospatialMapStyle "geospatialmapstyle" () {background_color "BackgroundColor" String,
    base_map_style "BaseMapStyle" String = "LIGHT_GRAY`, `DARK_GRAY`, `STREET`, `IMAGERY",
    base_map_visibility "BaseMapVisibility" String = "HIDDEN`, `VISIBLE"}
  GeospatialMapStyleOptions "geospatialmapstyleoptions" ()
    {base_map_style "BaseMapStyle" String = "LIGHT_GRAY`, `DARK_GRAY`, `STREET`, `IMAGERY"}
  GeospatialMapVisual "geospatialmapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GeospatialMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialNullDataSettings "geospatialnulldatasettings"
    (symbol_style "SymbolStyle" GeospatialNullSymbolStyle) {}
  GeospatialNullSymbolStyle "geospatialnullsymbolstyle" () {fill_color "FillColor" String,
    stroke_color "StrokeColor" String, stroke_width "StrokeWidth" f64}
  GeospatialPointLayer "geospatialpointlayer" (style "Style" GeospatialPointStyle) {}
  GeospatialPointStyle "geospatialpointstyle" ()
    {circle_symbol_style "CircleSymbolStyle" GeospatialCircleSymbolStyle}
  GeospatialPointStyleOptions "geospatialpointstyleoptions" ()
    {cluster_marker_configuration "ClusterMarkerConfiguration" ClusterMarkerConfiguration,
    heatmap_configuration "HeatmapConfiguration" GeospatialHeatmapConfiguration,
    selected_point_style "SelectedPointStyle" String = "POINT`, `CLUSTER`, `HEATMAP"}
  GeospatialPolygonLayer "geospatialpolygonlayer" (style "Style" GeospatialPolygonStyle) {}
  GeospatialPolygonStyle "geospatialpolygonstyle" ()
    {polygon_symbol_style "PolygonSymbolStyle" GeospatialPolygonSymbolStyle}
  GeospatialPolygonSymbolStyle "geospatialpolygonsymbolstyle" ()
    {fill_color "FillColor" GeospatialColor, stroke_color "StrokeColor" GeospatialColor,
    stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialSolidColor "geospatialsolidcolor" (color "Color" String)
    {state "State" String = "ENABLED`, `DISABLED"}
  GeospatialStaticFileSource "geospatialstaticfilesource" (static_file_id "StaticFileId" String) {}
  GeospatialWindowOptions "geospatialwindowoptions" () {bounds "Bounds" GeospatialCoordinateBounds,
    map_zoom_mode "MapZoomMode" String = "AUTO`, `MANUAL"}
  GlobalTableBorderOptions "globaltableborderoptions" ()
    {side_specific_border "SideSpecificBorder" TableSideBorderOptions,
    uniform_border "UniformBorder" TableBorderOptions}
  GradientColor "gradientcolor" () {stops "Stops" Vec<GradientStop>}
  GradientStop "gradientstop" (gradient_offset "GradientOffset" f64) {color "Color" String,
    data_value "DataValue" f64}
  GridLayoutCanvasSizeOptions "gridlayoutcanvassizeoptions" ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" GridLayoutScreenCanvasSizeOptions}
  GridLayoutConfiguration "gridlayoutconfiguration" (elements "Elements" Vec<GridLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions}
  GridLayoutElement "gridlayoutelement" (column_span "ColumnSpan" f64,
    element_id "ElementId" String,
    element_type "ElementType" String = "VISUAL`, `FILTER_CONTROL`, `PARAMETER_CONTROL`, `TEXT_BOX`, `IMAGE",
    row_span "RowSpan" f64) {background_style "BackgroundStyle" GridLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String, border_style "BorderStyle" GridLayoutElementBorderStyle,
    column_index "ColumnIndex" f64, loading_animation "LoadingAnimation" LoadingAnimation,
    padding "Padding" String, row_index "RowIndex" f64,
    selected_border_style "SelectedBorderStyle" GridLayoutElementBorderStyle}
  GridLayoutElementBackgroundStyle "gridlayoutelementbackgroundstyle" () {color "Color" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  GridLayoutElementBorderStyle "gridlayoutelementborderstyle" () {color "Color" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  GridLayoutScreenCanvasSizeOptions "gridlayoutscreencanvassizeoptions"
    (resize_option "ResizeOption" String = "FIXED`, `RESPONSIVE")
    {optimized_view_port_width "OptimizedViewPortWidth" String}
  GrowthRateComputation "growthratecomputation" (computation_id "ComputationId" String)
    {name "Name" String, period_size "PeriodSize" f64, time "Time" DimensionField,
    value "Value" MeasureField}
  HeaderFooterSectionConfiguration "headerfootersectionconfiguration"
    (layout "Layout" SectionLayoutConfiguration, section_id "SectionId" String)
    {style "Style" SectionStyle}
  HeatMapAggregatedFieldWells "heatmapaggregatedfieldwells" ()
    {columns "Columns" Vec<DimensionField>, rows "Rows" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  HeatMapConfiguration "heatmapconfiguration" () {color_scale "ColorScale" ColorScale,
    column_label_options "ColumnLabelOptions" ChartAxisLabelOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HeatMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    row_label_options "RowLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" HeatMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  HeatMapFieldWells "heatmapfieldwells" ()
    {heat_map_aggregated_field_wells "HeatMapAggregatedFieldWells" HeatMapAggregatedFieldWells}
  HeatMapSortConfiguration "heatmapsortconfiguration" ()
    {heat_map_column_items_limit_configuration "HeatMapColumnItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_column_sort "HeatMapColumnSort" Vec<FieldSortOptions>,
    heat_map_row_items_limit_configuration "HeatMapRowItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_row_sort "HeatMapRowSort" Vec<FieldSortOptions>}
  HeatMapVisual "heatmapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HeatMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  HistogramAggregatedFieldWells "histogramaggregatedfieldwells" ()
    {values "Values" Vec<MeasureField>}
  HistogramBinOptions "histogrambinoptions" () {bin_count "BinCount" BinCountOptions,
    bin_width "BinWidth" BinWidthOptions,
    selected_bin_type "SelectedBinType" String = "BIN_COUNT`, `BIN_WIDTH",
    start_value "StartValue" f64}
  HistogramConfiguration "histogramconfiguration" () {bin_options "BinOptions" HistogramBinOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HistogramFieldWells,
    interactions "Interactions" VisualInteractionOptions, tooltip "Tooltip" TooltipOptions,
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions}
  HistogramFieldWells "histogramfieldwells" ()
    {histogram_aggregated_field_wells "HistogramAggregatedFieldWells" HistogramAggregatedFieldWells}
  HistogramVisual "histogramvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HistogramConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ImageCustomAction "imagecustomaction"
    (action_operations "ActionOperations" Vec<ImageCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String,
    trigger "Trigger" String = "CLICK`, `MENU") {status "Status" String = "ENABLED`, `DISABLED"}
  ImageCustomActionOperation "imagecustomactionoperation" ()
    {navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  ImageInteractionOptions "imageinteractionoptions" ()
    {image_menu_option "ImageMenuOption" ImageMenuOption}
  ImageMenuOption "imagemenuoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  ImageStaticFile "imagestaticfile" (static_file_id "StaticFileId" String)
    {source "Source" StaticFileSource}
  InnerFilter "innerfilter" () {category_inner_filter "CategoryInnerFilter" CategoryInnerFilter}
  InsightConfiguration "insightconfiguration" () {computations "Computations" Vec<Computation>,
    custom_narrative "CustomNarrative" CustomNarrativeOptions,
    interactions "Interactions" VisualInteractionOptions}
  InsightVisual "insightvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>, data_set_identifier "DataSetIdentifier" String,
    insight_configuration "InsightConfiguration" InsightConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  IntegerDefaultValues "integerdefaultvalues" () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  IntegerParameterDeclaration "integerparameterdeclaration" (name "Name" String,
    parameter_value_type "ParameterValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" IntegerDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" IntegerValueWhenUnsetConfiguration}
  IntegerValueWhenUnsetConfiguration "integervaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  ItemsLimitConfiguration "itemslimitconfiguration" () {items_limit "ItemsLimit" f64,
    other_categories "OtherCategories" String = "INCLUDE`, `EXCLUDE"}
  KPIActualValueConditionalFormatting "kpiactualvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  KPIComparisonValueConditionalFormatting "kpicomparisonvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  KPIConditionalFormatting "kpiconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<KPIConditionalFormattingOption>}
  KPIConditionalFormattingOption "kpiconditionalformattingoption" ()
    {actual_value "ActualValue" KPIActualValueConditionalFormatting,
    comparison_value "ComparisonValue" KPIComparisonValueConditionalFormatting,
    primary_value "PrimaryValue" KPIPrimaryValueConditionalFormatting,
    progress_bar "ProgressBar" KPIProgressBarConditionalFormatting}
  KPIConfiguration "kpiconfiguration" () {field_wells "FieldWells" KPIFieldWells,
    interactions "Interactions" VisualInteractionOptions, kpi_options "KPIOptions" KPIOptions,
    sort_configuration "SortConfiguration" KPISortConfiguration}
  KPIFieldWells "kpifieldwells" () {target_values "TargetValues" Vec<MeasureField>,
    trend_groups "TrendGroups" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  KPIOptions "kpioptions" () {comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String = "HIDDEN`, `COMPARISON`, `ACTUAL",
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration,
    progress_bar "ProgressBar" ProgressBarOptions,
    secondary_value "SecondaryValue" SecondaryValueOptions,
    secondary_value_font_configuration "SecondaryValueFontConfiguration" FontConfiguration,
    sparkline "Sparkline" KPISparklineOptions, trend_arrows "TrendArrows" TrendArrowOptions,
    visual_layout_options "VisualLayoutOptions" KPIVisualLayoutOptions}
  KPIPrimaryValueConditionalFormatting "kpiprimaryvalueconditionalformatting" ()
    {icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  KPIProgressBarConditionalFormatting "kpiprogressbarconditionalformatting" ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  KPISortConfiguration "kpisortconfiguration" ()
    {trend_group_sort "TrendGroupSort" Vec<FieldSortOptions>}
  KPISparklineOptions "kpisparklineoptions" (r#type "Type" String = "LINE`, `AREA")
    {color "Color" String, tooltip_visibility "TooltipVisibility" String = "HIDDEN`, `VISIBLE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  KPIVisual "kpivisual" (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" KPIConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" KPIConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  KPIVisualLayoutOptions "kpivisuallayoutoptions" ()
    {standard_layout "StandardLayout" KPIVisualStandardLayout}
  KPIVisualStandardLayout "kpivisualstandardlayout" (r#type "Type" String = "CLASSIC`, `VERTICAL")
    {}
  LabelOptions "labeloptions" () {custom_label "CustomLabel" String,
    font_configuration "FontConfiguration" FontConfiguration,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  LayerCustomAction "layercustomaction"
    (action_operations "ActionOperations" Vec<LayerCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String,
    trigger "Trigger" String = "DATA_POINT_CLICK`, `DATA_POINT_MENU")
    {status "Status" String = "ENABLED`, `DISABLED"}
  LayerCustomActionOperation "layercustomactionoperation" ()
    {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  LayerMapVisual "layermapvisual" (visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" GeospatialLayerMapConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  Layout "layout" (configuration "Configuration" LayoutConfiguration) {}
  LayoutConfiguration "layoutconfiguration" ()
    {free_form_layout "FreeFormLayout" FreeFormLayoutConfiguration,
    grid_layout "GridLayout" GridLayoutConfiguration,
    section_based_layout "SectionBasedLayout" SectionBasedLayoutConfiguration}
  LegendOptions "legendoptions" () {height "Height" String,
    position "Position" String = "AUTO`, `RIGHT`, `BOTTOM`, `TOP", title "Title" LabelOptions,
    value_font_configuration "ValueFontConfiguration" FontConfiguration,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  LineChartAggregatedFieldWells "linechartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, colors "Colors" Vec<DimensionField>,
    small_multiples "SmallMultiples" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  LineChartConfiguration "linechartconfiguration" ()
    {contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions,
    default_series_settings "DefaultSeriesSettings" LineChartDefaultSeriesSettings,
    field_wells "FieldWells" LineChartFieldWells,
    forecast_configurations "ForecastConfigurations" Vec<ForecastConfiguration>,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" LineSeriesAxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    secondary_y_axis_display_options "SecondaryYAxisDisplayOptions" LineSeriesAxisDisplayOptions,
    secondary_y_axis_label_options "SecondaryYAxisLabelOptions" ChartAxisLabelOptions,
    series "Series" Vec<SeriesItem>, single_axis_options "SingleAxisOptions" SingleAxisOptions,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" LineChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, r#type "Type" String = "LINE`, `AREA`, `STACKED_AREA",
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions}
  LineChartDefaultSeriesSettings "linechartdefaultseriessettings" ()
    {axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartFieldWells "linechartfieldwells" ()
    {line_chart_aggregated_field_wells "LineChartAggregatedFieldWells" LineChartAggregatedFieldWells}
  LineChartLineStyleSettings "linechartlinestylesettings" ()
    {line_interpolation "LineInterpolation" String = "LINEAR`, `SMOOTH`, `STEPPED",
    line_style "LineStyle" String = "SOLID`, `DOTTED`, `DASHED",
    line_visibility "LineVisibility" String = "HIDDEN`, `VISIBLE", line_width "LineWidth" String}
  LineChartMarkerStyleSettings "linechartmarkerstylesettings" () {marker_color "MarkerColor" String,
    marker_shape "MarkerShape" String = "CIRCLE`, `TRIANGLE`, `SQUARE`, `DIAMOND`, `ROUNDED_SQUARE",
    marker_size "MarkerSize" String,
    marker_visibility "MarkerVisibility" String = "HIDDEN`, `VISIBLE"}
  LineChartSeriesSettings "linechartseriessettings" ()
    {decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartSortConfiguration "linechartsortconfiguration" ()
    {category_items_limit_configuration "CategoryItemsLimitConfiguration" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit_configuration "ColorItemsLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  LineChartVisual "linechartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" LineChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  LineSeriesAxisDisplayOptions "lineseriesaxisdisplayoptions" ()
    {axis_options "AxisOptions" AxisDisplayOptions,
    missing_data_configurations "MissingDataConfigurations" Vec<MissingDataConfiguration>}
  ListControlDisplayOptions "listcontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    search_options "SearchOptions" ListControlSearchOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  ListControlSearchOptions "listcontrolsearchoptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ListControlSelectAllOptions "listcontrolselectalloptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  LoadingAnimation "loadinganimation" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  LocalNavigationConfiguration "localnavigationconfiguration"
    (target_sheet_id "TargetSheetId" String) {}
  LongFormatText "longformattext" () {plain_text "PlainText" String, rich_text "RichText" String}
  MappedDataSetParameter "mappeddatasetparameter" (data_set_identifier "DataSetIdentifier" String,
    data_set_parameter_name "DataSetParameterName" String) {}
  MaximumLabelType "maximumlabeltype" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  MaximumMinimumComputation "maximumminimumcomputation" (computation_id "ComputationId" String,
    r#type "Type" String = "MAXIMUM`, `MINIMUM") {name "Name" String, time "Time" DimensionField,
    value "Value" MeasureField}
  MeasureField "measurefield" ()
    {calculated_measure_field "CalculatedMeasureField" CalculatedMeasureField,
    categorical_measure_field "CategoricalMeasureField" CategoricalMeasureField,
    date_measure_field "DateMeasureField" DateMeasureField,
    numerical_measure_field "NumericalMeasureField" NumericalMeasureField}
  MetricComparisonComputation "metriccomparisoncomputation" (computation_id "ComputationId" String)
    {from_value "FromValue" MeasureField, name "Name" String,
    target_value "TargetValue" MeasureField, time "Time" DimensionField}
  MinimumLabelType "minimumlabeltype" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  MissingDataConfiguration "missingdataconfiguration" ()
    {treatment_option "TreatmentOption" String = "INTERPOLATE`, `SHOW_AS_ZERO`, `SHOW_AS_BLANK"}
  NegativeValueConfiguration "negativevalueconfiguration"
    (display_mode "DisplayMode" String = "POSITIVE`, `NEGATIVE") {}
  NestedFilter "nestedfilter" (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    include_inner_set "IncludeInnerSet" bool, inner_filter "InnerFilter" InnerFilter) {}
  NullValueFormatConfiguration "nullvalueformatconfiguration" (null_string "NullString" String) {}
  NumberDisplayFormatConfiguration "numberdisplayformatconfiguration" ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String = "NONE`, `AUTO`, `THOUSANDS`, `MILLIONS`, `BILLIONS`, `TRILLIONS`, `LAKHS`, `CRORES",
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  NumberFormatConfiguration "numberformatconfiguration" ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration}
  NumericAxisOptions "numericaxisoptions" () {range "Range" AxisDisplayRange,
    scale "Scale" AxisScale}
  NumericEqualityDrillDownFilter "numericequalitydrilldownfilter" (column "Column" ColumnIdentifier,
    value "Value" f64) {}
  NumericEqualityFilter "numericequalityfilter" (column "Column" ColumnIdentifier,
    filter_id "FilterId" String, match_operator "MatchOperator" String = "EQUALS`, `DOES_NOT_EQUAL",
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES", value "Value" f64}
  NumericFormatConfiguration "numericformatconfiguration" ()
    {currency_display_format_configuration "CurrencyDisplayFormatConfiguration" CurrencyDisplayFormatConfiguration,
    number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  NumericRangeFilter "numericrangefilter" (column "Column" ColumnIdentifier,
    filter_id "FilterId" String,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum "RangeMaximum" NumericRangeFilterValue,
    range_minimum "RangeMinimum" NumericRangeFilterValue,
    select_all_options "SelectAllOptions" String = "FILTER_ALL_VALUES"}
  NumericRangeFilterValue "numericrangefiltervalue" () {parameter "Parameter" String,
    static_value "StaticValue" f64}
  NumericSeparatorConfiguration "numericseparatorconfiguration" ()
    {decimal_separator "DecimalSeparator" String = "COMMA`, `DOT`, `SPACE",
    thousands_separator "ThousandsSeparator" ThousandSeparatorOptions}
  NumericalAggregationFunction "numericalaggregationfunction" ()
    {percentile_aggregation "PercentileAggregation" PercentileAggregation,
    simple_numerical_aggregation "SimpleNumericalAggregation" String = "SUM`, `AVERAGE`, `MIN`, `MAX`, `COUNT`, `DISTINCT_COUNT`, `VAR`, `VARP`, `STDEV`, `STDEVP`, `MEDIAN"}
  NumericalDimensionField "numericaldimensionfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {format_configuration "FormatConfiguration" NumberFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  NumericalMeasureField "numericalmeasurefield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String)
    {aggregation_function "AggregationFunction" NumericalAggregationFunction,
    format_configuration "FormatConfiguration" NumberFormatConfiguration}
  PaginationConfiguration "paginationconfiguration" (page_number "PageNumber" f64,
    page_size "PageSize" f64) {}
  PanelConfiguration "panelconfiguration" () {background_color "BackgroundColor" String,
    background_visibility "BackgroundVisibility" String = "HIDDEN`, `VISIBLE",
    border_color "BorderColor" String,
    border_style "BorderStyle" String = "SOLID`, `DASHED`, `DOTTED",
    border_thickness "BorderThickness" String,
    border_visibility "BorderVisibility" String = "HIDDEN`, `VISIBLE",
    gutter_spacing "GutterSpacing" String,
    gutter_visibility "GutterVisibility" String = "HIDDEN`, `VISIBLE",
    title "Title" PanelTitleOptions}
  PanelTitleOptions "paneltitleoptions" ()
    {font_configuration "FontConfiguration" FontConfiguration,
    horizontal_text_alignment "HorizontalTextAlignment" String = "LEFT`, `CENTER`, `RIGHT`, `AUTO",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ParameterControl "parametercontrol" ()
    {date_time_picker "DateTimePicker" ParameterDateTimePickerControl,
    dropdown "Dropdown" ParameterDropDownControl, list "List" ParameterListControl,
    slider "Slider" ParameterSliderControl, text_area "TextArea" ParameterTextAreaControl,
    text_field "TextField" ParameterTextFieldControl}
  ParameterDateTimePickerControl "parameterdatetimepickercontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" DateTimePickerControlDisplayOptions}
  ParameterDeclaration "parameterdeclaration" ()
    {date_time_parameter_declaration "DateTimeParameterDeclaration" DateTimeParameterDeclaration,
    decimal_parameter_declaration "DecimalParameterDeclaration" DecimalParameterDeclaration,
    integer_parameter_declaration "IntegerParameterDeclaration" IntegerParameterDeclaration,
    string_parameter_declaration "StringParameterDeclaration" StringParameterDeclaration}
  ParameterDropDownControl "parameterdropdowncontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String = "AUTO`, `MANUAL",
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  ParameterListControl "parameterlistcontrol" (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues,
    r#type "Type" String = "MULTI_SELECT`, `SINGLE_SELECT"}
  ParameterSelectableValues "parameterselectablevalues" ()
    {link_to_data_set_column "LinkToDataSetColumn" ColumnIdentifier, values "Values" Vec<String>}
  ParameterSliderControl "parameterslidercontrol" (maximum_value "MaximumValue" f64,
    minimum_value "MinimumValue" f64, parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, step_size "StepSize" f64,
    title "Title" String) {display_options "DisplayOptions" SliderControlDisplayOptions}
  ParameterTextAreaControl "parametertextareacontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {delimiter "Delimiter" String, display_options "DisplayOptions" TextAreaControlDisplayOptions}
  ParameterTextFieldControl "parametertextfieldcontrol"
    (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  PercentVisibleRange "percentvisiblerange" () {from "From" f64, to "To" f64}
  PercentageDisplayFormatConfiguration "percentagedisplayformatconfiguration" ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  PercentileAggregation "percentileaggregation" () {percentile_value "PercentileValue" f64}
  PeriodOverPeriodComputation "periodoverperiodcomputation" (computation_id "ComputationId" String)
    {name "Name" String, time "Time" DimensionField, value "Value" MeasureField}
  PeriodToDateComputation "periodtodatecomputation" (computation_id "ComputationId" String)
    {name "Name" String,
    period_time_granularity "PeriodTimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    time "Time" DimensionField, value "Value" MeasureField}
  PieChartAggregatedFieldWells "piechartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, small_multiples "SmallMultiples" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  PieChartConfiguration "piechartconfiguration" ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions, donut_options "DonutOptions" DonutOptions,
    field_wells "FieldWells" PieChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" PieChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  PieChartFieldWells "piechartfieldwells" ()
    {pie_chart_aggregated_field_wells "PieChartAggregatedFieldWells" PieChartAggregatedFieldWells}
  PieChartSortConfiguration "piechartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  PieChartVisual "piechartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PieChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotFieldSortOptions "pivotfieldsortoptions" (field_id "FieldId" String,
    sort_by "SortBy" PivotTableSortBy) {}
  PivotTableAggregatedFieldWells "pivottableaggregatedfieldwells" ()
    {columns "Columns" Vec<DimensionField>, rows "Rows" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  PivotTableCellConditionalFormatting "pivottablecellconditionalformatting"
    (field_id "FieldId" String) {scope "Scope" PivotTableConditionalFormattingScope,
    scopes "Scopes" Vec<PivotTableConditionalFormattingScope>,
    text_format "TextFormat" TextConditionalFormat}
  PivotTableConditionalFormatting "pivottableconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<PivotTableConditionalFormattingOption>}
  PivotTableConditionalFormattingOption "pivottableconditionalformattingoption" ()
    {cell "Cell" PivotTableCellConditionalFormatting}
  PivotTableConditionalFormattingScope "pivottableconditionalformattingscope" ()
    {role "Role" String = "FIELD`, `FIELD_TOTAL`, `GRAND_TOTAL"}
  PivotTableConfiguration "pivottableconfiguration" ()
    {field_options "FieldOptions" PivotTableFieldOptions,
    field_wells "FieldWells" PivotTableFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" PivotTablePaginatedReportOptions,
    sort_configuration "SortConfiguration" PivotTableSortConfiguration,
    table_options "TableOptions" PivotTableOptions,
    total_options "TotalOptions" PivotTableTotalOptions}
  PivotTableDataPathOption "pivottabledatapathoption"
    (data_path_list "DataPathList" Vec<DataPathValue>) {width "Width" String}
  PivotTableFieldCollapseStateOption "pivottablefieldcollapsestateoption"
    (target "Target" PivotTableFieldCollapseStateTarget)
    {state "State" String = "COLLAPSED`, `EXPANDED"}
  PivotTableFieldCollapseStateTarget "pivottablefieldcollapsestatetarget" ()
    {field_data_path_values "FieldDataPathValues" Vec<DataPathValue>, field_id "FieldId" String}
  PivotTableFieldOption "pivottablefieldoption" (field_id "FieldId" String)
    {custom_label "CustomLabel" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  PivotTableFieldOptions "pivottablefieldoptions" ()
    {collapse_state_options "CollapseStateOptions" Vec<PivotTableFieldCollapseStateOption>,
    data_path_options "DataPathOptions" Vec<PivotTableDataPathOption>,
    selected_field_options "SelectedFieldOptions" Vec<PivotTableFieldOption>}
  PivotTableFieldSubtotalOptions "pivottablefieldsubtotaloptions" () {field_id "FieldId" String}
  PivotTableFieldWells "pivottablefieldwells" ()
    {pivot_table_aggregated_field_wells "PivotTableAggregatedFieldWells" PivotTableAggregatedFieldWells}
  PivotTableOptions "pivottableoptions" () {cell_style "CellStyle" TableCellStyle,
    collapsed_row_dimensions_visibility "CollapsedRowDimensionsVisibility" String = "HIDDEN`, `VISIBLE",
    column_header_style "ColumnHeaderStyle" TableCellStyle,
    column_names_visibility "ColumnNamesVisibility" String = "HIDDEN`, `VISIBLE",
    default_cell_width "DefaultCellWidth" String,
    metric_placement "MetricPlacement" String = "ROW`, `COLUMN",
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions,
    row_field_names_style "RowFieldNamesStyle" TableCellStyle,
    row_header_style "RowHeaderStyle" TableCellStyle,
    rows_label_options "RowsLabelOptions" PivotTableRowsLabelOptions,
    rows_layout "RowsLayout" String = "TABULAR`, `HIERARCHY",
    single_metric_visibility "SingleMetricVisibility" String = "HIDDEN`, `VISIBLE",
    toggle_buttons_visibility "ToggleButtonsVisibility" String = "HIDDEN`, `VISIBLE"}
  PivotTablePaginatedReportOptions "pivottablepaginatedreportoptions" ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String = "HIDDEN`, `VISIBLE",
    vertical_overflow_visibility "VerticalOverflowVisibility" String = "HIDDEN`, `VISIBLE"}
  PivotTableRowsLabelOptions "pivottablerowslabeloptions" () {custom_label "CustomLabel" String,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  PivotTableSortBy "pivottablesortby" () {column "Column" ColumnSort,
    data_path "DataPath" DataPathSort, field "Field" FieldSort}
  PivotTableSortConfiguration "pivottablesortconfiguration" ()
    {field_sort_options "FieldSortOptions" Vec<PivotFieldSortOptions>}
  PivotTableTotalOptions "pivottabletotaloptions" ()
    {column_subtotal_options "ColumnSubtotalOptions" SubtotalOptions,
    column_total_options "ColumnTotalOptions" PivotTotalOptions,
    row_subtotal_options "RowSubtotalOptions" SubtotalOptions,
    row_total_options "RowTotalOptions" PivotTotalOptions}
  PivotTableVisual "pivottablevisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PivotTableConfiguration,
    conditional_formatting "ConditionalFormatting" PivotTableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotTotalOptions "pivottotaloptions" () {custom_label "CustomLabel" String,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle,
    placement "Placement" String = "START`, `END`, `AUTO",
    scroll_status "ScrollStatus" String = "PINNED`, `SCROLLED",
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle,
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE",
    value_cell_style "ValueCellStyle" TableCellStyle}
  PluginVisual "pluginvisual" (plugin_arn "PluginArn" String, visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" PluginVisualConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PluginVisualConfiguration "pluginvisualconfiguration" ()
    {field_wells "FieldWells" Vec<PluginVisualFieldWell>,
    sort_configuration "SortConfiguration" PluginVisualSortConfiguration,
    visual_options "VisualOptions" PluginVisualOptions}
  PluginVisualFieldWell "pluginvisualfieldwell" ()
    {axis_name "AxisName" String = "GROUP_BY`, `VALUE", dimensions "Dimensions" Vec<DimensionField>,
    measures "Measures" Vec<MeasureField>, unaggregated "Unaggregated" Vec<UnaggregatedField>}
  PluginVisualItemsLimitConfiguration "pluginvisualitemslimitconfiguration" ()
    {items_limit "ItemsLimit" f64}
  PluginVisualOptions "pluginvisualoptions" ()
    {visual_properties "VisualProperties" Vec<PluginVisualProperty>}
  PluginVisualProperty "pluginvisualproperty" () {name "Name" String, value "Value" String}
  PluginVisualSortConfiguration "pluginvisualsortconfiguration" ()
    {plugin_visual_table_query_sort "PluginVisualTableQuerySort" PluginVisualTableQuerySort}
  PluginVisualTableQuerySort "pluginvisualtablequerysort" ()
    {items_limit_configuration "ItemsLimitConfiguration" PluginVisualItemsLimitConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  PredefinedHierarchy "predefinedhierarchy" (columns "Columns" Vec<ColumnIdentifier>,
    hierarchy_id "HierarchyId" String) {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  ProgressBarOptions "progressbaroptions" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  QueryExecutionOptions "queryexecutionoptions" ()
    {query_execution_mode "QueryExecutionMode" String = "AUTO`, `MANUAL"}
  RadarChartAggregatedFieldWells "radarchartaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, color "Color" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  RadarChartAreaStyleSettings "radarchartareastylesettings" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  RadarChartConfiguration "radarchartconfiguration" ()
    {alternate_band_colors_visibility "AlternateBandColorsVisibility" String = "HIDDEN`, `VISIBLE",
    alternate_band_even_color "AlternateBandEvenColor" String,
    alternate_band_odd_color "AlternateBandOddColor" String,
    axes_range_scale "AxesRangeScale" String = "AUTO`, `INDEPENDENT`, `SHARED",
    base_series_settings "BaseSeriesSettings" RadarChartSeriesSettings,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_axis "ColorAxis" AxisDisplayOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" RadarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    shape "Shape" String = "CIRCLE`, `POLYGON",
    sort_configuration "SortConfiguration" RadarChartSortConfiguration,
    start_angle "StartAngle" f64, visual_palette "VisualPalette" VisualPalette}
  RadarChartFieldWells "radarchartfieldwells" ()
    {radar_chart_aggregated_field_wells "RadarChartAggregatedFieldWells" RadarChartAggregatedFieldWells}
  RadarChartSeriesSettings "radarchartseriessettings" ()
    {area_style_settings "AreaStyleSettings" RadarChartAreaStyleSettings}
  RadarChartSortConfiguration "radarchartsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  RadarChartVisual "radarchartvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" RadarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  RangeEndsLabelType "rangeendslabeltype" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  ReferenceLine "referenceline"
    (data_configuration "DataConfiguration" ReferenceLineDataConfiguration)
    {label_configuration "LabelConfiguration" ReferenceLineLabelConfiguration,
    status "Status" String = "ENABLED`, `DISABLED",
    style_configuration "StyleConfiguration" ReferenceLineStyleConfiguration}
  ReferenceLineCustomLabelConfiguration "referencelinecustomlabelconfiguration"
    (custom_label "CustomLabel" String) {}
  ReferenceLineDataConfiguration "referencelinedataconfiguration" ()
    {axis_binding "AxisBinding" String = "PRIMARY_YAXIS`, `SECONDARY_YAXIS",
    dynamic_configuration "DynamicConfiguration" ReferenceLineDynamicDataConfiguration,
    series_type "SeriesType" String = "BAR`, `LINE",
    static_configuration "StaticConfiguration" ReferenceLineStaticDataConfiguration}
  ReferenceLineDynamicDataConfiguration "referencelinedynamicdataconfiguration"
    (calculation "Calculation" NumericalAggregationFunction, column "Column" ColumnIdentifier)
    {measure_aggregation_function "MeasureAggregationFunction" AggregationFunction}
  ReferenceLineLabelConfiguration "referencelinelabelconfiguration" ()
    {custom_label_configuration "CustomLabelConfiguration" ReferenceLineCustomLabelConfiguration,
    font_color "FontColor" String, font_configuration "FontConfiguration" FontConfiguration,
    horizontal_position "HorizontalPosition" String = "LEFT`, `CENTER`, `RIGHT",
    value_label_configuration "ValueLabelConfiguration" ReferenceLineValueLabelConfiguration,
    vertical_position "VerticalPosition" String = "ABOVE`, `BELOW"}
  ReferenceLineStaticDataConfiguration "referencelinestaticdataconfiguration" (value "Value" f64) {}
  ReferenceLineStyleConfiguration "referencelinestyleconfiguration" () {color "Color" String,
    pattern "Pattern" String = "SOLID`, `DASHED`, `DOTTED"}
  ReferenceLineValueLabelConfiguration "referencelinevaluelabelconfiguration" ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration,
    relative_position "RelativePosition" String = "BEFORE_CUSTOM_LABEL`, `AFTER_CUSTOM_LABEL"}
  RelativeDateTimeControlDisplayOptions "relativedatetimecontroldisplayoptions" ()
    {date_time_format "DateTimeFormat" String,
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  RelativeDatesFilter "relativedatesfilter"
    (anchor_date_configuration "AnchorDateConfiguration" AnchorDateConfiguration,
    column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY",
    relative_date_type "RelativeDateType" String = "PREVIOUS`, `THIS`, `LAST`, `NOW`, `NEXT",
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND")
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    minimum_granularity "MinimumGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    parameter_name "ParameterName" String, relative_date_value "RelativeDateValue" f64}
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {resource "Resource" String}
  RollingDateConfiguration "rollingdateconfiguration" (expression "Expression" String)
    {data_set_identifier "DataSetIdentifier" String}
  RowAlternateColorOptions "rowalternatecoloroptions" ()
    {row_alternate_colors "RowAlternateColors" Vec<String>,
    status "Status" String = "ENABLED`, `DISABLED",
    use_primary_background_color "UsePrimaryBackgroundColor" String = "ENABLED`, `DISABLED"}
  SameSheetTargetVisualConfiguration "samesheettargetvisualconfiguration" ()
    {target_visual_options "TargetVisualOptions" String = "ALL_VISUALS",
    target_visuals "TargetVisuals" Vec<String>}
  SankeyDiagramAggregatedFieldWells "sankeydiagramaggregatedfieldwells" ()
    {destination "Destination" Vec<DimensionField>, source "Source" Vec<DimensionField>,
    weight "Weight" Vec<MeasureField>}
  SankeyDiagramChartConfiguration "sankeydiagramchartconfiguration" ()
    {data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" SankeyDiagramFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" SankeyDiagramSortConfiguration}
  SankeyDiagramFieldWells "sankeydiagramfieldwells" ()
    {sankey_diagram_aggregated_field_wells "SankeyDiagramAggregatedFieldWells" SankeyDiagramAggregatedFieldWells}
  SankeyDiagramSortConfiguration "sankeydiagramsortconfiguration" ()
    {destination_items_limit "DestinationItemsLimit" ItemsLimitConfiguration,
    source_items_limit "SourceItemsLimit" ItemsLimitConfiguration,
    weight_sort "WeightSort" Vec<FieldSortOptions>}
  SankeyDiagramVisual "sankeydiagramvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" SankeyDiagramChartConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScatterPlotCategoricallyAggregatedFieldWells "scatterplotcategoricallyaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, label "Label" Vec<DimensionField>,
    size "Size" Vec<MeasureField>, x_axis "XAxis" Vec<MeasureField>,
    y_axis "YAxis" Vec<MeasureField>}
  ScatterPlotConfiguration "scatterplotconfiguration" () {data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" ScatterPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    sort_configuration "SortConfiguration" ScatterPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions,
    y_axis_label_options "YAxisLabelOptions" ChartAxisLabelOptions}
  ScatterPlotFieldWells "scatterplotfieldwells" ()
    {scatter_plot_categorically_aggregated_field_wells "ScatterPlotCategoricallyAggregatedFieldWells" ScatterPlotCategoricallyAggregatedFieldWells,
    scatter_plot_unaggregated_field_wells "ScatterPlotUnaggregatedFieldWells" ScatterPlotUnaggregatedFieldWells}
  ScatterPlotSortConfiguration "scatterplotsortconfiguration" ()
    {scatter_plot_limit_configuration "ScatterPlotLimitConfiguration" ItemsLimitConfiguration}
  ScatterPlotUnaggregatedFieldWells "scatterplotunaggregatedfieldwells" ()
    {category "Category" Vec<DimensionField>, label "Label" Vec<DimensionField>,
    size "Size" Vec<MeasureField>, x_axis "XAxis" Vec<DimensionField>,
    y_axis "YAxis" Vec<DimensionField>}
  ScatterPlotVisual "scatterplotvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ScatterPlotConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScrollBarOptions "scrollbaroptions" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE",
    visible_range "VisibleRange" VisibleRangeOptions}
  SecondaryValueOptions "secondaryvalueoptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SectionAfterPageBreak "sectionafterpagebreak" () {status "Status" String = "ENABLED`, `DISABLED"}
  SectionBasedLayoutCanvasSizeOptions "sectionbasedlayoutcanvassizeoptions" ()
    {paper_canvas_size_options "PaperCanvasSizeOptions" SectionBasedLayoutPaperCanvasSizeOptions}
  SectionBasedLayoutConfiguration "sectionbasedlayoutconfiguration"
    (body_sections "BodySections" Vec<BodySectionConfiguration>,
    canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions,
    footer_sections "FooterSections" Vec<HeaderFooterSectionConfiguration>,
    header_sections "HeaderSections" Vec<HeaderFooterSectionConfiguration>) {}
  SectionBasedLayoutPaperCanvasSizeOptions "sectionbasedlayoutpapercanvassizeoptions" ()
    {paper_margin "PaperMargin" Spacing,
    paper_orientation "PaperOrientation" String = "PORTRAIT`, `LANDSCAPE",
    paper_size "PaperSize" String = "US_LETTER`, `US_LEGAL`, `US_TABLOID_LEDGER`, `A0`, `A1`, `A2`, `A3`, `A4`, `A5`, `JIS_B4`, `JIS_B5"}
  SectionLayoutConfiguration "sectionlayoutconfiguration"
    (free_form_layout "FreeFormLayout" FreeFormSectionLayoutConfiguration) {}
  SectionPageBreakConfiguration "sectionpagebreakconfiguration" ()
    {after "After" SectionAfterPageBreak}
  SectionStyle "sectionstyle" () {height "Height" String, padding "Padding" Spacing}
  SelectedSheetsFilterScopeConfiguration "selectedsheetsfilterscopeconfiguration" ()
    {sheet_visual_scoping_configurations "SheetVisualScopingConfigurations" Vec<SheetVisualScopingConfiguration>}
  SeriesItem "seriesitem" () {data_field_series_item "DataFieldSeriesItem" DataFieldSeriesItem,
    field_series_item "FieldSeriesItem" FieldSeriesItem}
  SetParameterValueConfiguration "setparametervalueconfiguration"
    (destination_parameter_name "DestinationParameterName" String,
    value "Value" DestinationParameterValueConfiguration) {}
  ShapeConditionalFormat "shapeconditionalformat"
    (background_color "BackgroundColor" ConditionalFormattingColor) {}
  SheetControlInfoIconLabelOptions "sheetcontrolinfoiconlabeloptions" ()
    {info_icon_text "InfoIconText" String, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SheetControlLayout "sheetcontrollayout"
    (configuration "Configuration" SheetControlLayoutConfiguration) {}
  SheetControlLayoutConfiguration "sheetcontrollayoutconfiguration" ()
    {grid_layout "GridLayout" GridLayoutConfiguration}
  SheetDefinition "sheetdefinition" (sheet_id "SheetId" String)
    {content_type "ContentType" String = "PAGINATED`, `INTERACTIVE",
    custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    description "Description" String, filter_controls "FilterControls" Vec<FilterControl>,
    images "Images" Vec<SheetImage>, layouts "Layouts" Vec<Layout>, name "Name" String,
    parameter_controls "ParameterControls" Vec<ParameterControl>,
    sheet_control_layouts "SheetControlLayouts" Vec<SheetControlLayout>,
    text_boxes "TextBoxes" Vec<SheetTextBox>, title "Title" String, visuals "Visuals" Vec<Visual>}
  SheetElementConfigurationOverrides "sheetelementconfigurationoverrides" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SheetElementRenderingRule "sheetelementrenderingrule"
    (configuration_overrides "ConfigurationOverrides" SheetElementConfigurationOverrides,
    expression "Expression" String) {}
  SheetImage "sheetimage" (sheet_image_id "SheetImageId" String, source "Source" SheetImageSource)
    {actions "Actions" Vec<ImageCustomAction>, image_content_alt_text "ImageContentAltText" String,
    interactions "Interactions" ImageInteractionOptions,
    scaling "Scaling" SheetImageScalingConfiguration,
    tooltip "Tooltip" SheetImageTooltipConfiguration}
  SheetImageScalingConfiguration "sheetimagescalingconfiguration" ()
    {scaling_type "ScalingType" String = "SCALE_TO_WIDTH`, `SCALE_TO_HEIGHT`, `SCALE_TO_CONTAINER`, `SCALE_NONE"}
  SheetImageSource "sheetimagesource" ()
    {sheet_image_static_file_source "SheetImageStaticFileSource" SheetImageStaticFileSource}
  SheetImageStaticFileSource "sheetimagestaticfilesource" (static_file_id "StaticFileId" String) {}
  SheetImageTooltipConfiguration "sheetimagetooltipconfiguration" ()
    {tooltip_text "TooltipText" SheetImageTooltipText,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  SheetImageTooltipText "sheetimagetooltiptext" () {plain_text "PlainText" String}
  SheetLayoutGroup "sheetlayoutgroup" (id "Id" String,
    members "Members" Vec<SheetLayoutGroupMember>) {}
  SheetLayoutGroupMember "sheetlayoutgroupmember" (id "Id" String,
    r#type "Type" String = "ELEMENT`, `GROUP") {}
  SheetTextBox "sheettextbox" (sheet_text_box_id "SheetTextBoxId" String) {content "Content" String}
  SheetVisualScopingConfiguration "sheetvisualscopingconfiguration"
    (scope "Scope" String = "ALL_VISUALS`, `SELECTED_VISUALS", sheet_id "SheetId" String)
    {visual_ids "VisualIds" Vec<String>}
  ShortFormatText "shortformattext" () {plain_text "PlainText" String, rich_text "RichText" String}
  SimpleClusterMarker "simpleclustermarker" () {color "Color" String}
  SingleAxisOptions "singleaxisoptions" () {y_axis_options "YAxisOptions" YAxisOptions}
  SliderControlDisplayOptions "slidercontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  SmallMultiplesAxisProperties "smallmultiplesaxisproperties" ()
    {placement "Placement" String = "OUTSIDE`, `INSIDE",
    scale "Scale" String = "SHARED`, `INDEPENDENT"}
  SmallMultiplesOptions "smallmultiplesoptions" () {max_visible_columns "MaxVisibleColumns" f64,
    max_visible_rows "MaxVisibleRows" f64,
    panel_configuration "PanelConfiguration" PanelConfiguration,
    x_axis "XAxis" SmallMultiplesAxisProperties, y_axis "YAxis" SmallMultiplesAxisProperties}
  Spacing "spacing" () {bottom "Bottom" String, left "Left" String, right "Right" String,
    top "Top" String}
  SparklinesOptions "sparklinesoptions" (field_id "FieldId" String,
    x_axis_field "XAxisField" DimensionField)
    {all_points_marker "AllPointsMarker" LineChartMarkerStyleSettings,
    line_color "LineColor" String,
    line_interpolation "LineInterpolation" String = "LINEAR`, `SMOOTH`, `STEPPED",
    max_value_marker "MaxValueMarker" LineChartMarkerStyleSettings,
    min_value_marker "MinValueMarker" LineChartMarkerStyleSettings,
    visual_type "VisualType" String = "LINE`, `AREA_LINE",
    y_axis_behavior "YAxisBehavior" String = "SHARED`, `INDEPENDENT"}
  SpatialStaticFile "spatialstaticfile" (static_file_id "StaticFileId" String)
    {source "Source" StaticFileSource}
  StaticFile "staticfile" () {image_static_file "ImageStaticFile" ImageStaticFile,
    spatial_static_file "SpatialStaticFile" SpatialStaticFile}
  StaticFileS3SourceOptions "staticfiles3sourceoptions" (bucket_name "BucketName" String,
    object_key "ObjectKey" String, region "Region" String) {}
  StaticFileSource "staticfilesource" () {s3_options "S3Options" StaticFileS3SourceOptions,
    url_options "UrlOptions" StaticFileUrlSourceOptions}
  StaticFileUrlSourceOptions "staticfileurlsourceoptions" (url "Url" String) {}
  StringDefaultValues "stringdefaultvalues" () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<String>}
  StringFormatConfiguration "stringformatconfiguration" ()
    {null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  StringParameterDeclaration "stringparameterdeclaration" (name "Name" String,
    parameter_value_type "ParameterValueType" String = "MULTI_VALUED`, `SINGLE_VALUED")
    {default_values "DefaultValues" StringDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" StringValueWhenUnsetConfiguration}
  StringValueWhenUnsetConfiguration "stringvaluewhenunsetconfiguration" ()
    {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String = "RECOMMENDED_VALUE`, `NULL"}
  SubtotalOptions "subtotaloptions" () {custom_label "CustomLabel" String,
    field_level "FieldLevel" String = "ALL`, `CUSTOM`, `LAST",
    field_level_options "FieldLevelOptions" Vec<PivotTableFieldSubtotalOptions>,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle,
    style_targets "StyleTargets" Vec<TableStyleTarget>,
    total_cell_style "TotalCellStyle" TableCellStyle,
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE",
    value_cell_style "ValueCellStyle" TableCellStyle}
  TableAggregatedFieldWells "tableaggregatedfieldwells" () {group_by "GroupBy" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  TableBorderOptions "tableborderoptions" () {color "Color" String,
    style "Style" String = "NONE`, `SOLID", thickness "Thickness" f64}
  TableCellConditionalFormatting "tablecellconditionalformatting" (field_id "FieldId" String)
    {text_format "TextFormat" TextConditionalFormat}
  TableCellImageSizingConfiguration "tablecellimagesizingconfiguration" ()
    {table_cell_image_scaling_configuration "TableCellImageScalingConfiguration" String = "FIT_TO_CELL_HEIGHT`, `FIT_TO_CELL_WIDTH`, `DO_NOT_SCALE"}
  TableCellStyle "tablecellstyle" () {background_color "BackgroundColor" String,
    border "Border" GlobalTableBorderOptions,
    font_configuration "FontConfiguration" FontConfiguration, height "Height" f64,
    horizontal_text_alignment "HorizontalTextAlignment" String = "LEFT`, `CENTER`, `RIGHT`, `AUTO",
    text_wrap "TextWrap" String = "NONE`, `WRAP",
    vertical_text_alignment "VerticalTextAlignment" String = "TOP`, `MIDDLE`, `BOTTOM`, `AUTO",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  TableConditionalFormatting "tableconditionalformatting" ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<TableConditionalFormattingOption>}
  TableConditionalFormattingOption "tableconditionalformattingoption" ()
    {cell "Cell" TableCellConditionalFormatting, row "Row" TableRowConditionalFormatting}
  TableConfiguration "tableconfiguration" () {field_options "FieldOptions" TableFieldOptions,
    field_wells "FieldWells" TableFieldWells, interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" TablePaginatedReportOptions,
    sort_configuration "SortConfiguration" TableSortConfiguration,
    table_inline_visualizations "TableInlineVisualizations" Vec<TableInlineVisualization>,
    table_options "TableOptions" TableOptions, total_options "TotalOptions" TotalOptions}
  TableFieldCustomIconContent "tablefieldcustomiconcontent" () {icon "Icon" String = "LINK"}
  TableFieldCustomTextContent "tablefieldcustomtextcontent"
    (font_configuration "FontConfiguration" FontConfiguration) {value "Value" String}
  TableFieldImageConfiguration "tablefieldimageconfiguration" ()
    {sizing_options "SizingOptions" TableCellImageSizingConfiguration}
  TableFieldLinkConfiguration "tablefieldlinkconfiguration"
    (content "Content" TableFieldLinkContentConfiguration,
    target "Target" String = "NEW_TAB`, `NEW_WINDOW`, `SAME_TAB") {}
  TableFieldLinkContentConfiguration "tablefieldlinkcontentconfiguration" ()
    {custom_icon_content "CustomIconContent" TableFieldCustomIconContent,
    custom_text_content "CustomTextContent" TableFieldCustomTextContent}
  TableFieldOption "tablefieldoption" (field_id "FieldId" String)
    {custom_label "CustomLabel" String, url_styling "URLStyling" TableFieldURLConfiguration,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE", width "Width" String}
  TableFieldOptions "tablefieldoptions" () {order "Order" Vec<String>,
    pinned_field_options "PinnedFieldOptions" TablePinnedFieldOptions,
    selected_field_options "SelectedFieldOptions" Vec<TableFieldOption>,
    transposed_table_options "TransposedTableOptions" Vec<TransposedTableOption>}
  TableFieldURLConfiguration "tablefieldurlconfiguration" ()
    {image_configuration "ImageConfiguration" TableFieldImageConfiguration,
    link_configuration "LinkConfiguration" TableFieldLinkConfiguration}
  TableFieldWells "tablefieldwells" ()
    {table_aggregated_field_wells "TableAggregatedFieldWells" TableAggregatedFieldWells,
    table_unaggregated_field_wells "TableUnaggregatedFieldWells" TableUnaggregatedFieldWells}
  TableInlineVisualization "tableinlinevisualization" () {data_bars "DataBars" DataBarsOptions,
    sparklines "Sparklines" SparklinesOptions}
  TableOptions "tableoptions" () {cell_style "CellStyle" TableCellStyle,
    header_style "HeaderStyle" TableCellStyle,
    orientation "Orientation" String = "VERTICAL`, `HORIZONTAL",
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions}
  TablePaginatedReportOptions "tablepaginatedreportoptions" ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String = "HIDDEN`, `VISIBLE",
    vertical_overflow_visibility "VerticalOverflowVisibility" String = "HIDDEN`, `VISIBLE"}
  TablePinnedFieldOptions "tablepinnedfieldoptions" ()
    {pinned_left_fields "PinnedLeftFields" Vec<String>}
  TableRowConditionalFormatting "tablerowconditionalformatting" ()
    {background_color "BackgroundColor" ConditionalFormattingColor,
    text_color "TextColor" ConditionalFormattingColor}
  TableSideBorderOptions "tablesideborderoptions" () {bottom "Bottom" TableBorderOptions,
    inner_horizontal "InnerHorizontal" TableBorderOptions,
    inner_vertical "InnerVertical" TableBorderOptions, left "Left" TableBorderOptions,
    right "Right" TableBorderOptions, top "Top" TableBorderOptions}
  TableSortConfiguration "tablesortconfiguration" ()
    {pagination_configuration "PaginationConfiguration" PaginationConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  TableStyleTarget "tablestyletarget"
    (cell_type "CellType" String = "TOTAL`, `METRIC_HEADER`, `VALUE") {}
  TableUnaggregatedFieldWells "tableunaggregatedfieldwells" ()
    {values "Values" Vec<UnaggregatedField>}
  TableVisual "tablevisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TableConfiguration,
    conditional_formatting "ConditionalFormatting" TableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TemplateSourceAnalysis "templatesourceanalysis" (arn "Arn" String,
    data_set_references "DataSetReferences" Vec<DataSetReference>)
    {topic_references "TopicReferences" Vec<TopicReference>}
  TemplateSourceEntity "templatesourceentity" ()
    {source_analysis "SourceAnalysis" TemplateSourceAnalysis,
    source_template "SourceTemplate" TemplateSourceTemplate}
  TemplateSourceTemplate "templatesourcetemplate" (arn "Arn" String) {}
  TemplateVersionDefinition "templateversiondefinition"
    (data_set_configurations "DataSetConfigurations" Vec<DataSetConfiguration>)
    {analysis_defaults "AnalysisDefaults" AnalysisDefaults,
    calculated_fields "CalculatedFields" Vec<CalculatedField>,
    column_configurations "ColumnConfigurations" Vec<ColumnConfiguration>,
    filter_groups "FilterGroups" Vec<FilterGroup>, options "Options" AssetOptions,
    parameter_declarations "ParameterDeclarations" Vec<ParameterDeclaration>,
    query_execution_options "QueryExecutionOptions" QueryExecutionOptions,
    sheets "Sheets" Vec<SheetDefinition>, static_files "StaticFiles" Vec<StaticFile>,
    topic_configurations "TopicConfigurations" Vec<TopicConfiguration>}
  TextAreaControlDisplayOptions "textareacontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  TextConditionalFormat "textconditionalformat" ()
    {background_color "BackgroundColor" ConditionalFormattingColor,
    icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  TextControlPlaceholderOptions "textcontrolplaceholderoptions" ()
    {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  TextFieldControlDisplayOptions "textfieldcontroldisplayoptions" ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  ThousandSeparatorOptions "thousandseparatoroptions" ()
    {grouping_style "GroupingStyle" String = "DEFAULT`, `LAKHS",
    symbol "Symbol" String = "COMMA`, `DOT`, `SPACE",
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  TimeBasedForecastProperties "timebasedforecastproperties" () {lower_boundary "LowerBoundary" f64,
    periods_backward "PeriodsBackward" f64, periods_forward "PeriodsForward" f64,
    prediction_interval "PredictionInterval" f64, seasonality "Seasonality" f64,
    upper_boundary "UpperBoundary" f64}
  TimeEqualityFilter "timeequalityfilter" (column "Column" ColumnIdentifier,
    filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String, rolling_date "RollingDate" RollingDateConfiguration,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND",
    value "Value" String}
  TimeRangeDrillDownFilter "timerangedrilldownfilter" (column "Column" ColumnIdentifier,
    range_maximum "RangeMaximum" String, range_minimum "RangeMinimum" String,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND")
    {}
  TimeRangeFilter "timerangefilter" (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String = "ALL_VALUES`, `NULLS_ONLY`, `NON_NULLS_ONLY")
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum_value "RangeMaximumValue" TimeRangeFilterValue,
    range_minimum_value "RangeMinimumValue" TimeRangeFilterValue,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  TimeRangeFilterValue "timerangefiltervalue" () {parameter "Parameter" String,
    rolling_date "RollingDate" RollingDateConfiguration, static_value "StaticValue" String}
  TooltipItem "tooltipitem" () {column_tooltip_item "ColumnTooltipItem" ColumnTooltipItem,
    field_tooltip_item "FieldTooltipItem" FieldTooltipItem}
  TooltipOptions "tooltipoptions" () {field_based_tooltip "FieldBasedTooltip" FieldBasedTooltip,
    selected_tooltip_type "SelectedTooltipType" String = "BASIC`, `DETAILED`, `SHEET",
    tooltip_visibility "TooltipVisibility" String = "HIDDEN`, `VISIBLE"}
  TopBottomFilter "topbottomfilter"
    (aggregation_sort_configurations "AggregationSortConfigurations" Vec<AggregationSortConfiguration>,
    column "Column" ColumnIdentifier, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    limit "Limit" f64, parameter_name "ParameterName" String,
    time_granularity "TimeGranularity" String = "YEAR`, `QUARTER`, `MONTH`, `WEEK`, `DAY`, `HOUR`, `MINUTE`, `SECOND`, `MILLISECOND"}
  TopBottomMoversComputation "topbottommoverscomputation" (computation_id "ComputationId" String,
    r#type "Type" String = "TOP`, `BOTTOM") {category "Category" DimensionField,
    mover_size "MoverSize" f64, name "Name" String,
    sort_order "SortOrder" String = "PERCENT_DIFFERENCE`, `ABSOLUTE_DIFFERENCE",
    time "Time" DimensionField, value "Value" MeasureField}
  TopBottomRankedComputation "topbottomrankedcomputation" (computation_id "ComputationId" String,
    r#type "Type" String = "TOP`, `BOTTOM") {category "Category" DimensionField, name "Name" String,
    result_size "ResultSize" f64, value "Value" MeasureField}
  TopicConfiguration "topicconfiguration" ()
    {column_group_schema_list "ColumnGroupSchemaList" Vec<ColumnGroupSchema>,
    data_set_schema "DataSetSchema" DataSetSchema, placeholder "Placeholder" String}
  TopicReference "topicreference" (topic_arn "TopicArn" String,
    topic_placeholder "TopicPlaceholder" String) {}
  TotalAggregationComputation "totalaggregationcomputation" (computation_id "ComputationId" String)
    {name "Name" String, value "Value" MeasureField}
  TotalAggregationFunction "totalaggregationfunction" ()
    {simple_total_aggregation_function "SimpleTotalAggregationFunction" String = "DEFAULT`, `SUM`, `AVERAGE`, `MIN`, `MAX`, `NONE"}
  TotalAggregationOption "totalaggregationoption" (field_id "FieldId" String,
    total_aggregation_function "TotalAggregationFunction" TotalAggregationFunction) {}
  TotalOptions "totaloptions" () {custom_label "CustomLabel" String,
    placement "Placement" String = "START`, `END`, `AUTO",
    scroll_status "ScrollStatus" String = "PINNED`, `SCROLLED",
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle,
    totals_visibility "TotalsVisibility" String = "HIDDEN`, `VISIBLE"}
  TransposedTableOption "transposedtableoption"
    (column_type "ColumnType" String = "ROW_HEADER_COLUMN`, `VALUE_COLUMN")
    {column_index "ColumnIndex" f64, column_width "ColumnWidth" String}
  TreeMapAggregatedFieldWells "treemapaggregatedfieldwells" () {colors "Colors" Vec<MeasureField>,
    groups "Groups" Vec<DimensionField>, sizes "Sizes" Vec<MeasureField>}
  TreeMapConfiguration "treemapconfiguration" ()
    {color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    color_scale "ColorScale" ColorScale, data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" TreeMapFieldWells,
    group_label_options "GroupLabelOptions" ChartAxisLabelOptions,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    size_label_options "SizeLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" TreeMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  TreeMapFieldWells "treemapfieldwells" ()
    {tree_map_aggregated_field_wells "TreeMapAggregatedFieldWells" TreeMapAggregatedFieldWells}
  TreeMapSortConfiguration "treemapsortconfiguration" ()
    {tree_map_group_items_limit_configuration "TreeMapGroupItemsLimitConfiguration" ItemsLimitConfiguration,
    tree_map_sort "TreeMapSort" Vec<FieldSortOptions>}
  TreeMapVisual "treemapvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TreeMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TrendArrowOptions "trendarrowoptions" () {visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  UnaggregatedField "unaggregatedfield" (column "Column" ColumnIdentifier,
    field_id "FieldId" String) {format_configuration "FormatConfiguration" FormatConfiguration}
  UniqueValuesComputation "uniquevaluescomputation" (computation_id "ComputationId" String)
    {category "Category" DimensionField, name "Name" String}
  ValidationStrategy "validationstrategy" (mode "Mode" String = "STRICT`, `LENIENT") {}
  VisibleRangeOptions "visiblerangeoptions" () {percent_range "PercentRange" PercentVisibleRange}
  Visual "visual" () {bar_chart_visual "BarChartVisual" BarChartVisual,
    box_plot_visual "BoxPlotVisual" BoxPlotVisual,
    combo_chart_visual "ComboChartVisual" ComboChartVisual,
    custom_content_visual "CustomContentVisual" CustomContentVisual,
    empty_visual "EmptyVisual" EmptyVisual, filled_map_visual "FilledMapVisual" FilledMapVisual,
    funnel_chart_visual "FunnelChartVisual" FunnelChartVisual,
    gauge_chart_visual "GaugeChartVisual" GaugeChartVisual,
    geospatial_map_visual "GeospatialMapVisual" GeospatialMapVisual,
    heat_map_visual "HeatMapVisual" HeatMapVisual,
    histogram_visual "HistogramVisual" HistogramVisual,
    insight_visual "InsightVisual" InsightVisual, kpi_visual "KPIVisual" KPIVisual,
    layer_map_visual "LayerMapVisual" LayerMapVisual,
    line_chart_visual "LineChartVisual" LineChartVisual,
    pie_chart_visual "PieChartVisual" PieChartVisual,
    pivot_table_visual "PivotTableVisual" PivotTableVisual,
    plugin_visual "PluginVisual" PluginVisual,
    radar_chart_visual "RadarChartVisual" RadarChartVisual,
    sankey_diagram_visual "SankeyDiagramVisual" SankeyDiagramVisual,
    scatter_plot_visual "ScatterPlotVisual" ScatterPlotVisual,
    table_visual "TableVisual" TableVisual, tree_map_visual "TreeMapVisual" TreeMapVisual,
    waterfall_visual "WaterfallVisual" WaterfallVisual,
    word_cloud_visual "WordCloudVisual" WordCloudVisual}
  VisualCustomAction "visualcustomaction"
    (action_operations "ActionOperations" Vec<VisualCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String,
    trigger "Trigger" String = "DATA_POINT_CLICK`, `DATA_POINT_MENU")
    {status "Status" String = "ENABLED`, `DISABLED"}
  VisualCustomActionDefaults "visualcustomactiondefaults" ()
    {highlight_operation "HighlightOperation" VisualHighlightOperation}
  VisualCustomActionOperation "visualcustomactionoperation" ()
    {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  VisualHighlightOperation "visualhighlightoperation"
    (trigger "Trigger" String = "DATA_POINT_CLICK`, `DATA_POINT_HOVER`, `NONE") {}
  VisualInteractionOptions "visualinteractionoptions" ()
    {context_menu_option "ContextMenuOption" ContextMenuOption,
    visual_menu_option "VisualMenuOption" VisualMenuOption}
  VisualMenuOption "visualmenuoption" ()
    {availability_status "AvailabilityStatus" String = "ENABLED`, `DISABLED"}
  VisualMessageConfiguration "visualmessageconfiguration" () {description "Description" String,
    description_visibility "DescriptionVisibility" String = "HIDDEN`, `VISIBLE",
    enabled "Enabled" bool, link_text "LinkText" String, link_url "LinkUrl" String,
    link_visibility "LinkVisibility" String = "HIDDEN`, `VISIBLE", title "Title" String,
    title_visibility "TitleVisibility" String = "HIDDEN`, `VISIBLE"}
  VisualMessages "visualmessages" () {no_data_message "NoDataMessage" VisualMessageConfiguration}
  VisualPalette "visualpalette" () {chart_color "ChartColor" String,
    color_map "ColorMap" Vec<DataPathColor>}
  VisualSubtitleLabelOptions "visualsubtitlelabeloptions" ()
    {format_text "FormatText" LongFormatText, visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  VisualTitleLabelOptions "visualtitlelabeloptions" () {format_text "FormatText" ShortFormatText,
    visibility "Visibility" String = "HIDDEN`, `VISIBLE"}
  WaterfallChartAggregatedFieldWells "waterfallchartaggregatedfieldwells" ()
    {breakdowns "Breakdowns" Vec<DimensionField>, categories "Categories" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  WaterfallChartColorConfiguration "waterfallchartcolorconfiguration" ()
    {group_color_configuration "GroupColorConfiguration" WaterfallChartGroupColorConfiguration}
  WaterfallChartConfiguration "waterfallchartconfiguration" ()
    {category_axis_display_options "CategoryAxisDisplayOptions" AxisDisplayOptions,
    category_axis_label_options "CategoryAxisLabelOptions" ChartAxisLabelOptions,
    color_configuration "ColorConfiguration" WaterfallChartColorConfiguration,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" WaterfallChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" WaterfallChartSortConfiguration,
    visual_palette "VisualPalette" VisualPalette,
    waterfall_chart_options "WaterfallChartOptions" WaterfallChartOptions}
  WaterfallChartFieldWells "waterfallchartfieldwells" ()
    {waterfall_chart_aggregated_field_wells "WaterfallChartAggregatedFieldWells" WaterfallChartAggregatedFieldWells}
  WaterfallChartGroupColorConfiguration "waterfallchartgroupcolorconfiguration" ()
    {negative_bar_color "NegativeBarColor" String, positive_bar_color "PositiveBarColor" String,
    total_bar_color "TotalBarColor" String}
  WaterfallChartOptions "waterfallchartoptions" () {total_bar_label "TotalBarLabel" String}
  WaterfallChartSortConfiguration "waterfallchartsortconfiguration" ()
    {breakdown_items_limit "BreakdownItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WaterfallVisual "waterfallvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WaterfallChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  WhatIfPointScenario "whatifpointscenario" (date "Date" String, value "Value" f64) {}
  WhatIfRangeScenario "whatifrangescenario" (end_date "EndDate" String,
    start_date "StartDate" String, value "Value" f64) {}
  WordCloudAggregatedFieldWells "wordcloudaggregatedfieldwells" ()
    {group_by "GroupBy" Vec<DimensionField>, size "Size" Vec<MeasureField>}
  WordCloudChartConfiguration "wordcloudchartconfiguration" ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" WordCloudFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" WordCloudSortConfiguration,
    word_cloud_options "WordCloudOptions" WordCloudOptions}
  WordCloudFieldWells "wordcloudfieldwells" ()
    {word_cloud_aggregated_field_wells "WordCloudAggregatedFieldWells" WordCloudAggregatedFieldWells}
  WordCloudOptions "wordcloudoptions" () {cloud_layout "CloudLayout" String = "FLUID`, `NORMAL",
    maximum_string_length "MaximumStringLength" f64,
    word_casing "WordCasing" String = "LOWER_CASE`, `EXISTING_CASE",
    word_orientation "WordOrientation" String = "HORIZONTAL`, `HORIZONTAL_AND_VERTICAL",
    word_padding "WordPadding" String = "NONE`, `SMALL`, `MEDIUM`, `LARGE",
    word_scaling "WordScaling" String = "EMPHASIZE`, `NORMAL"}
  WordCloudSortConfiguration "wordcloudsortconfiguration" ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WordCloudVisual "wordcloudvisual" (visual_id "VisualId" String)
    {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WordCloudChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  YAxisOptions "yaxisoptions" (y_axis "YAxis" String = "PRIMARY_Y_AXIS") {}
}

resource! {
  Theme ThemeRef "AWS::QuickSight::Theme" (cfn "quicksight-theme")
    (aws_account_id "AwsAccountId" String as new, base_theme_id "BaseThemeId" String,
    configuration "Configuration" theme::ThemeConfiguration, name "Name" String,
    theme_id "ThemeId" String as new) {permissions "Permissions" Vec<theme::ResourcePermission>,
    tags "Tags" Vec<cfn::Tag>, version_description "VersionDescription" String}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_type "Type" String,
    attr_version "Version" Json, attr_version_arn "Version.Arn" String,
    attr_version_base_theme_id "Version.BaseThemeId" String,
    attr_version_configuration "Version.Configuration" Json,
    attr_version_configuration_data_color_palette "Version.Configuration.DataColorPalette" Json,
    attr_version_configuration_sheet "Version.Configuration.Sheet" Json,
    attr_version_configuration_typography "Version.Configuration.Typography" Json,
    attr_version_configuration_ui_color_palette "Version.Configuration.UIColorPalette" Json,
    attr_version_created_time "Version.CreatedTime" String,
    attr_version_description "Version.Description" String,
    attr_version_errors "Version.Errors" Json, attr_version_status "Version.Status" String,
    attr_version_version_number "Version.VersionNumber" f64}
  mod theme
  BorderStyle "borderstyle" () {color "Color" String, show "Show" bool, width "Width" String}
  DataColorPalette "datacolorpalette" () {colors "Colors" Vec<String>,
    empty_fill_color "EmptyFillColor" String, min_max_gradient "MinMaxGradient" Vec<String>}
  Font "font" () {font_family "FontFamily" String}
  FontConfiguration "fontconfiguration" () {font_color "FontColor" String,
    font_decoration "FontDecoration" String = "UNDERLINE`, `NONE", font_family "FontFamily" String,
    font_size "FontSize" FontSize, font_style "FontStyle" String = "NORMAL`, `ITALIC",
    font_weight "FontWeight" FontWeight}
  FontSize "fontsize" () {absolute "Absolute" String}
  FontWeight "fontweight" () {name "Name" String = "NORMAL`, `BOLD"}
  GutterStyle "gutterstyle" () {show "Show" bool}
  MarginStyle "marginstyle" () {show "Show" bool}
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {resource "Resource" String}
  SheetBackgroundStyle "sheetbackgroundstyle" () {color "Color" String, gradient "Gradient" String}
  SheetStyle "sheetstyle" () {background "Background" SheetBackgroundStyle, tile "Tile" TileStyle,
    tile_layout "TileLayout" TileLayoutStyle}
  ThemeConfiguration "themeconfiguration" ()
    {data_color_palette "DataColorPalette" DataColorPalette, sheet "Sheet" SheetStyle,
    typography "Typography" Typography, ui_color_palette "UIColorPalette" UIColorPalette}
  TileLayoutStyle "tilelayoutstyle" () {gutter "Gutter" GutterStyle, margin "Margin" MarginStyle}
  TileStyle "tilestyle" () {background_color "BackgroundColor" String, border "Border" BorderStyle,
    border_radius "BorderRadius" String, padding "Padding" String}
  Typography "typography" ()
    {axis_label_font_configuration "AxisLabelFontConfiguration" FontConfiguration,
    axis_title_font_configuration "AxisTitleFontConfiguration" FontConfiguration,
    data_label_font_configuration "DataLabelFontConfiguration" FontConfiguration,
    font_families "FontFamilies" Vec<Font>,
    legend_title_font_configuration "LegendTitleFontConfiguration" FontConfiguration,
    legend_value_font_configuration "LegendValueFontConfiguration" FontConfiguration,
    visual_subtitle_font_configuration "VisualSubtitleFontConfiguration" VisualSubtitleFontConfiguration,
    visual_title_font_configuration "VisualTitleFontConfiguration" VisualTitleFontConfiguration}
  UIColorPalette "uicolorpalette" () {accent "Accent" String,
    accent_foreground "AccentForeground" String, danger "Danger" String,
    danger_foreground "DangerForeground" String, dimension "Dimension" String,
    dimension_foreground "DimensionForeground" String, measure "Measure" String,
    measure_foreground "MeasureForeground" String, primary_background "PrimaryBackground" String,
    primary_foreground "PrimaryForeground" String,
    secondary_background "SecondaryBackground" String,
    secondary_foreground "SecondaryForeground" String, success "Success" String,
    success_foreground "SuccessForeground" String, warning "Warning" String,
    warning_foreground "WarningForeground" String}
  VisualSubtitleFontConfiguration "visualsubtitlefontconfiguration" ()
    {font_configuration "FontConfiguration" FontConfiguration,
    text_alignment "TextAlignment" String = "LEFT`, `CENTER`, `RIGHT`, `AUTO",
    text_transform "TextTransform" String = "CAPITALIZE"}
  VisualTitleFontConfiguration "visualtitlefontconfiguration" ()
    {font_configuration "FontConfiguration" FontConfiguration,
    text_alignment "TextAlignment" String = "LEFT`, `CENTER`, `RIGHT`, `AUTO",
    text_transform "TextTransform" String = "CAPITALIZE"}
}

resource! {
  Topic TopicRef "AWS::QuickSight::Topic" (cfn "quicksight-topic") ()
    {aws_account_id "AwsAccountId" String as new,
    config_options "ConfigOptions" topic::TopicConfigOptions,
    custom_instructions "CustomInstructions" topic::CustomInstructions,
    data_sets "DataSets" Vec<topic::DatasetMetadata>, description "Description" String,
    folder_arns "FolderArns" Vec<String> as new, name "Name" String,
    tags "Tags" Vec<cfn::Tag> as new, topic_id "TopicId" String as new,
    user_experience_version "UserExperienceVersion" String = "LEGACY`, `NEW_READER_EXPERIENCE"}
    {attr_arn "Arn" String}
  mod topic
  CellValueSynonym "cellvaluesynonym" () {cell_value "CellValue" String,
    synonyms "Synonyms" Vec<String>}
  CollectiveConstant "collectiveconstant" () {value_list "ValueList" Vec<String>}
  ComparativeOrder "comparativeorder" () {specifed_order "SpecifedOrder" Vec<String>,
    treat_undefined_specified_values "TreatUndefinedSpecifiedValues" String = "LEAST`, `MOST",
    use_ordering "UseOrdering" String = "GREATER_IS_BETTER`, `LESSER_IS_BETTER`, `SPECIFIED"}
  CustomInstructions "custominstructions"
    (custom_instructions_string "CustomInstructionsString" String) {}
  DataAggregation "dataaggregation" ()
    {dataset_row_date_granularity "DatasetRowDateGranularity" String = "SECOND`, `MINUTE`, `HOUR`, `DAY`, `WEEK`, `MONTH`, `QUARTER`, `YEAR",
    default_date_column_name "DefaultDateColumnName" String}
  DatasetMetadata "datasetmetadata" (dataset_arn "DatasetArn" String)
    {calculated_fields "CalculatedFields" Vec<TopicCalculatedField>,
    columns "Columns" Vec<TopicColumn>, data_aggregation "DataAggregation" DataAggregation,
    dataset_description "DatasetDescription" String, dataset_name "DatasetName" String,
    filters "Filters" Vec<TopicFilter>, named_entities "NamedEntities" Vec<TopicNamedEntity>}
  DefaultFormatting "defaultformatting" ()
    {display_format "DisplayFormat" String = "AUTO`, `PERCENT`, `CURRENCY`, `NUMBER`, `DATE`, `STRING",
    display_format_options "DisplayFormatOptions" DisplayFormatOptions}
  DisplayFormatOptions "displayformatoptions" () {blank_cell_format "BlankCellFormat" String,
    currency_symbol "CurrencySymbol" String, date_format "DateFormat" String,
    decimal_separator "DecimalSeparator" String = "COMMA`, `DOT",
    fraction_digits "FractionDigits" f64, grouping_separator "GroupingSeparator" String,
    negative_format "NegativeFormat" NegativeFormat, prefix "Prefix" String, suffix "Suffix" String,
    unit_scaler "UnitScaler" String = "NONE`, `AUTO`, `THOUSANDS`, `MILLIONS`, `BILLIONS`, `TRILLIONS`, `LAKHS`, `CRORES",
    use_blank_cell_format "UseBlankCellFormat" bool, use_grouping "UseGrouping" bool}
  NamedEntityDefinition "namedentitydefinition" () {field_name "FieldName" String,
    metric "Metric" NamedEntityDefinitionMetric, property_name "PropertyName" String,
    property_role "PropertyRole" String = "PRIMARY`, `ID",
    property_usage "PropertyUsage" String = "INHERIT`, `DIMENSION`, `MEASURE"}
  NamedEntityDefinitionMetric "namedentitydefinitionmetric" ()
    {aggregation "Aggregation" String = "SUM`, `MIN`, `MAX`, `COUNT`, `AVERAGE`, `DISTINCT_COUNT`, `STDEV`, `STDEVP`, `VAR`, `VARP`, `PERCENTILE`, `MEDIAN`, `CUSTOM",
    aggregation_function_parameters "AggregationFunctionParameters" Dict<String>}
  NegativeFormat "negativeformat" () {prefix "Prefix" String, suffix "Suffix" String}
  RangeConstant "rangeconstant" () {maximum "Maximum" String, minimum "Minimum" String}
  SemanticEntityType "semanticentitytype" () {sub_type_name "SubTypeName" String,
    type_name "TypeName" String, type_parameters "TypeParameters" Dict<String>}
  SemanticType "semantictype" () {falsey_cell_value "FalseyCellValue" String,
    falsey_cell_value_synonyms "FalseyCellValueSynonyms" Vec<String>,
    sub_type_name "SubTypeName" String, truthy_cell_value "TruthyCellValue" String,
    truthy_cell_value_synonyms "TruthyCellValueSynonyms" Vec<String>, type_name "TypeName" String,
    type_parameters "TypeParameters" Dict<String>}
  TopicCalculatedField "topiccalculatedfield" (calculated_field_name "CalculatedFieldName" String,
    expression "Expression" String)
    {aggregation "Aggregation" String = "SUM`, `MAX`, `MIN`, `COUNT`, `DISTINCT_COUNT`, `AVERAGE`, `MEDIAN`, `STDEV`, `STDEVP`, `VAR`, `VARP",
    allowed_aggregations "AllowedAggregations" Vec<String>,
    calculated_field_description "CalculatedFieldDescription" String,
    calculated_field_synonyms "CalculatedFieldSynonyms" Vec<String>,
    cell_value_synonyms "CellValueSynonyms" Vec<CellValueSynonym>,
    column_data_role "ColumnDataRole" String = "DIMENSION`, `MEASURE",
    comparative_order "ComparativeOrder" ComparativeOrder,
    default_formatting "DefaultFormatting" DefaultFormatting,
    disable_indexing "DisableIndexing" bool, is_included_in_topic "IsIncludedInTopic" bool,
    never_aggregate_in_filter "NeverAggregateInFilter" bool, non_additive "NonAdditive" bool,
    not_allowed_aggregations "NotAllowedAggregations" Vec<String>,
    semantic_type "SemanticType" SemanticType,
    time_granularity "TimeGranularity" String = "SECOND`, `MINUTE`, `HOUR`, `DAY`, `WEEK`, `MONTH`, `QUARTER`, `YEAR"}
  TopicCategoryFilter "topiccategoryfilter" ()
    {category_filter_function "CategoryFilterFunction" String = "EXACT`, `CONTAINS",
    category_filter_type "CategoryFilterType" String = "CUSTOM_FILTER`, `CUSTOM_FILTER_LIST`, `FILTER_LIST",
    constant "Constant" TopicCategoryFilterConstant, inverse "Inverse" bool}
  TopicCategoryFilterConstant "topiccategoryfilterconstant" ()
    {collective_constant "CollectiveConstant" CollectiveConstant,
    constant_type "ConstantType" String = "SINGULAR`, `RANGE`, `COLLECTIVE",
    singular_constant "SingularConstant" String}
  TopicColumn "topiccolumn" (column_name "ColumnName" String)
    {aggregation "Aggregation" String = "SUM`, `MAX`, `MIN`, `COUNT`, `DISTINCT_COUNT`, `AVERAGE`, `MEDIAN`, `STDEV`, `STDEVP`, `VAR`, `VARP",
    allowed_aggregations "AllowedAggregations" Vec<String>,
    cell_value_synonyms "CellValueSynonyms" Vec<CellValueSynonym>,
    column_data_role "ColumnDataRole" String = "DIMENSION`, `MEASURE",
    column_description "ColumnDescription" String, column_friendly_name "ColumnFriendlyName" String,
    column_synonyms "ColumnSynonyms" Vec<String>,
    comparative_order "ComparativeOrder" ComparativeOrder,
    default_formatting "DefaultFormatting" DefaultFormatting,
    disable_indexing "DisableIndexing" bool, is_included_in_topic "IsIncludedInTopic" bool,
    never_aggregate_in_filter "NeverAggregateInFilter" bool, non_additive "NonAdditive" bool,
    not_allowed_aggregations "NotAllowedAggregations" Vec<String>,
    semantic_type "SemanticType" SemanticType,
    time_granularity "TimeGranularity" String = "SECOND`, `MINUTE`, `HOUR`, `DAY`, `WEEK`, `MONTH`, `QUARTER`, `YEAR"}
  TopicConfigOptions "topicconfigoptions" ()
    {q_business_insights_enabled "QBusinessInsightsEnabled" bool}
  TopicDateRangeFilter "topicdaterangefilter" () {constant "Constant" TopicRangeFilterConstant,
    inclusive "Inclusive" bool}
  TopicFilter "topicfilter" (filter_name "FilterName" String,
    operand_field_name "OperandFieldName" String)
    {category_filter "CategoryFilter" TopicCategoryFilter,
    date_range_filter "DateRangeFilter" TopicDateRangeFilter,
    filter_class "FilterClass" String = "ENFORCED_VALUE_FILTER`, `CONDITIONAL_VALUE_FILTER`, `NAMED_VALUE_FILTER`, `DASHBOARD_DEFAULT_FILTER",
    filter_description "FilterDescription" String, filter_synonyms "FilterSynonyms" Vec<String>,
    filter_type "FilterType" String = "CATEGORY_FILTER`, `NUMERIC_EQUALITY_FILTER`, `NUMERIC_RANGE_FILTER`, `DATE_RANGE_FILTER`, `RELATIVE_DATE_FILTER`, `NULL_FILTER",
    numeric_equality_filter "NumericEqualityFilter" TopicNumericEqualityFilter,
    numeric_range_filter "NumericRangeFilter" TopicNumericRangeFilter,
    relative_date_filter "RelativeDateFilter" TopicRelativeDateFilter}
  TopicNamedEntity "topicnamedentity" (entity_name "EntityName" String)
    {definition "Definition" Vec<NamedEntityDefinition>,
    entity_description "EntityDescription" String, entity_synonyms "EntitySynonyms" Vec<String>,
    semantic_entity_type "SemanticEntityType" SemanticEntityType}
  TopicNumericEqualityFilter "topicnumericequalityfilter" ()
    {aggregation "Aggregation" String = "NO_AGGREGATION`, `SUM`, `AVERAGE`, `COUNT`, `DISTINCT_COUNT`, `MAX`, `MEDIAN`, `MIN`, `STDEV`, `STDEVP`, `VAR`, `VARP",
    constant "Constant" TopicSingularFilterConstant}
  TopicNumericRangeFilter "topicnumericrangefilter" ()
    {aggregation "Aggregation" String = "NO_AGGREGATION`, `SUM`, `AVERAGE`, `COUNT`, `DISTINCT_COUNT`, `MAX`, `MEDIAN`, `MIN`, `STDEV`, `STDEVP`, `VAR`, `VARP",
    constant "Constant" TopicRangeFilterConstant, inclusive "Inclusive" bool}
  TopicRangeFilterConstant "topicrangefilterconstant" ()
    {constant_type "ConstantType" String = "SINGULAR`, `RANGE`, `COLLECTIVE",
    range_constant "RangeConstant" RangeConstant}
  TopicRelativeDateFilter "topicrelativedatefilter" ()
    {constant "Constant" TopicSingularFilterConstant,
    relative_date_filter_function "RelativeDateFilterFunction" String = "PREVIOUS`, `THIS`, `LAST`, `NEXT`, `NOW",
    time_granularity "TimeGranularity" String = "SECOND`, `MINUTE`, `HOUR`, `DAY`, `WEEK`, `MONTH`, `QUARTER`, `YEAR"}
  TopicSingularFilterConstant "topicsingularfilterconstant" ()
    {constant_type "ConstantType" String = "SINGULAR`, `RANGE`, `COLLECTIVE",
    singular_constant "SingularConstant" String}
}

resource! {
  TopicV2 TopicV2Ref "AWS::QuickSight::TopicV2" (cfn "quicksight-topicv2") ()
    {aws_account_id "AwsAccountId" String as new,
    custom_instructions "CustomInstructions" topic_v2::CustomInstructions,
    data_set_relations "DataSetRelations" Vec<topic_v2::DataSetRelation>,
    data_sets "DataSets" Vec<topic_v2::DataSetReference>, description "Description" String,
    folder_arns "FolderArns" Vec<String> as new, name "Name" String,
    permissions "Permissions" Vec<topic_v2::ResourcePermission>, tags "Tags" Vec<cfn::Tag> as new,
    topic_id "TopicId" String as new} {attr_arn "Arn" String}
  mod topic_v2
  CustomInstructions "custominstructions"
    (custom_instructions_string "CustomInstructionsString" String) {}
  DataSetReference "datasetreference" (data_set_arn "DataSetArn" String)
    {data_set_name "DataSetName" String}
  DataSetRelation "datasetrelation" (left "Left" DataSetRelationEndpoint,
    right "Right" DataSetRelationEndpoint) {}
  DataSetRelationEndpoint "datasetrelationendpoint" (column_names "ColumnNames" Vec<String>,
    data_set_arn "DataSetArn" String) {}
  ResourcePermission "resourcepermission" (actions "Actions" Vec<String>,
    principal "Principal" String) {}
}

resource! {
  VPCConnection VPCConnectionRef "AWS::QuickSight::VPCConnection" (cfn "quicksight-vpcconnection")
    ()
    {availability_status "AvailabilityStatus" String = "AVAILABLE`, `UNAVAILABLE`, `PARTIALLY_AVAILABLE",
    aws_account_id "AwsAccountId" String as new, dns_resolvers "DnsResolvers" Vec<String>,
    name "Name" String, role_arn "RoleArn" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    tags "Tags" Vec<cfn::Tag>, vpc_connection_id "VPCConnectionId" String as new}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String,
    attr_network_interfaces "NetworkInterfaces" Json, attr_status "Status" String,
    attr_vpc_id "VPCId" String}
}
