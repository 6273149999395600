// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::QuickSight`, with the feature `quicksight`.

use crate::cfn::define::*;

resource! {
  ActionConnector ActionConnectorRef "AWS::QuickSight::ActionConnector"
    (action_connector_id "ActionConnectorId" String,
    authentication_config "AuthenticationConfig" action_connector::AuthConfig,
    aws_account_id "AwsAccountId" String, name "Name" String, r#type "Type" String)
    {description "Description" String,
    permissions "Permissions" Vec<action_connector::ResourcePermission>, tags "Tags" Vec<cfn::Tag>,
    vpc_connection_arn "VpcConnectionArn" String} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_enabled_actions "EnabledActions" Vec<String>,
    attr_last_updated_time "LastUpdatedTime" String, attr_status "Status" String}
}
shapes! { action_connector "AWS::QuickSight::ActionConnector"
  APIKeyConnectionMetadata (api_key "ApiKey" String, base_endpoint "BaseEndpoint" String)
    {email "Email" String}
  AuthConfig (authentication_metadata "AuthenticationMetadata" AuthenticationMetadata,
    authentication_type "AuthenticationType" String) {}
  AuthenticationMetadata ()
    {api_key_connection_metadata "ApiKeyConnectionMetadata" APIKeyConnectionMetadata,
    authorization_code_grant_metadata "AuthorizationCodeGrantMetadata" AuthorizationCodeGrantMetadata,
    basic_auth_connection_metadata "BasicAuthConnectionMetadata" BasicAuthConnectionMetadata,
    client_credentials_grant_metadata "ClientCredentialsGrantMetadata" ClientCredentialsGrantMetadata,
    iam_connection_metadata "IamConnectionMetadata" IAMConnectionMetadata,
    none_connection_metadata "NoneConnectionMetadata" NoneConnectionMetadata}
  AuthorizationCodeGrantCredentialsDetails
    (authorization_code_grant_details "AuthorizationCodeGrantDetails" AuthorizationCodeGrantDetails)
    {}
  AuthorizationCodeGrantDetails (authorization_endpoint "AuthorizationEndpoint" String,
    client_id "ClientId" String, client_secret "ClientSecret" String,
    token_endpoint "TokenEndpoint" String) {}
  AuthorizationCodeGrantMetadata (base_endpoint "BaseEndpoint" String,
    redirect_url "RedirectUrl" String)
    {authorization_code_grant_credentials_details "AuthorizationCodeGrantCredentialsDetails" AuthorizationCodeGrantCredentialsDetails,
    authorization_code_grant_credentials_source "AuthorizationCodeGrantCredentialsSource" String}
  BasicAuthConnectionMetadata (base_endpoint "BaseEndpoint" String, password "Password" String,
    username "Username" String) {}
  ClientCredentialsDetails
    (client_credentials_grant_details "ClientCredentialsGrantDetails" ClientCredentialsGrantDetails)
    {}
  ClientCredentialsGrantDetails (client_id "ClientId" String, client_secret "ClientSecret" String,
    token_endpoint "TokenEndpoint" String) {}
  ClientCredentialsGrantMetadata (base_endpoint "BaseEndpoint" String)
    {client_credentials_details "ClientCredentialsDetails" ClientCredentialsDetails,
    client_credentials_source "ClientCredentialsSource" String}
  IAMConnectionMetadata (role_arn "RoleArn" String) {}
  NoneConnectionMetadata (base_endpoint "BaseEndpoint" String) {}
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String) {}
}

resource! {
  Agent AgentRef "AWS::QuickSight::Agent" (agent_id "AgentId" String,
    aws_account_id "AwsAccountId" String, name "Name" String)
    {action_connectors "ActionConnectors" Vec<String>, agent_lifecycle "AgentLifecycle" String,
    custom_prompt_input "CustomPromptInput" agent::CustomPromptInput,
    description "Description" String, icon_id "IconId" String, spaces "Spaces" Vec<String>,
    starter_prompts "StarterPrompts" Vec<String>, tags "Tags" Vec<agent::AgentTag>,
    welcome_message "WelcomeMessage" String} {attr_agent_status "AgentStatus" String,
    attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_creator "Creator" String,
    attr_custom_prompt_interface "CustomPromptInterface" Json,
    attr_error_message "ErrorMessage" String, attr_updated_at "UpdatedAt" String}
}
shapes! { agent "AWS::QuickSight::Agent"
  AgentTag (key "Key" String, value "Value" String) {}
  CustomPromptInput () {existing_prompt "ExistingPrompt" CustomPromptProfile,
    new_prompt "NewPrompt" CustomPromptInputParameters}
  CustomPromptInputParameters () {custom_instructions "CustomInstructions" String,
    identity "Identity" String, output_style "OutputStyle" String,
    response_length "ResponseLength" String, tone "Tone" String}
  CustomPromptProfile (model_profile_id "ModelProfileId" String,
    qbs_aws_account_id "QbsAwsAccountId" String, subscription_id "SubscriptionId" String) {}
}

resource! {
  Analysis AnalysisRef "AWS::QuickSight::Analysis" (analysis_id "AnalysisId" String,
    aws_account_id "AwsAccountId" String, name "Name" String)
    {definition "Definition" analysis::AnalysisDefinition,
    errors "Errors" Vec<analysis::AnalysisError>, folder_arns "FolderArns" Vec<String>,
    parameters "Parameters" analysis::Parameters,
    permissions "Permissions" Vec<analysis::ResourcePermission>,
    sheets "Sheets" Vec<analysis::Sheet>,
    source_entity "SourceEntity" analysis::AnalysisSourceEntity, status "Status" String,
    tags "Tags" Vec<cfn::Tag>, theme_arn "ThemeArn" String,
    validation_strategy "ValidationStrategy" analysis::ValidationStrategy} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_data_set_arns "DataSetArns" Vec<String>,
    attr_errors "Errors" Json, attr_last_updated_time "LastUpdatedTime" String,
    attr_sheets "Sheets" Json}
}
shapes! { analysis "AWS::QuickSight::Analysis"
  AggregationFunction ()
    {attribute_aggregation_function "AttributeAggregationFunction" AttributeAggregationFunction,
    categorical_aggregation_function "CategoricalAggregationFunction" String,
    date_aggregation_function "DateAggregationFunction" String,
    numerical_aggregation_function "NumericalAggregationFunction" NumericalAggregationFunction}
  AggregationSortConfiguration (column "Column" ColumnIdentifier,
    sort_direction "SortDirection" String)
    {aggregation_function "AggregationFunction" AggregationFunction}
  AnalysisDefaults
    (default_new_sheet_configuration "DefaultNewSheetConfiguration" DefaultNewSheetConfiguration) {}
  AnalysisDefinition
    (data_set_identifier_declarations "DataSetIdentifierDeclarations" Vec<DataSetIdentifierDeclaration>)
    {analysis_defaults "AnalysisDefaults" AnalysisDefaults,
    calculated_fields "CalculatedFields" Vec<CalculatedField>,
    column_configurations "ColumnConfigurations" Vec<ColumnConfiguration>,
    filter_groups "FilterGroups" Vec<FilterGroup>, options "Options" AssetOptions,
    parameter_declarations "ParameterDeclarations" Vec<ParameterDeclaration>,
    query_execution_options "QueryExecutionOptions" QueryExecutionOptions,
    sheets "Sheets" Vec<SheetDefinition>, static_files "StaticFiles" Vec<StaticFile>,
    topic_identifier_declarations "TopicIdentifierDeclarations" Vec<TopicIdentifierDeclaration>}
  AnalysisError () {message "Message" String, r#type "Type" String,
    violated_entities "ViolatedEntities" Vec<Entity>}
  AnalysisSourceEntity () {source_template "SourceTemplate" AnalysisSourceTemplate}
  AnalysisSourceTemplate (arn "Arn" String,
    data_set_references "DataSetReferences" Vec<DataSetReference>)
    {topic_references "TopicReferences" Vec<TopicReference>}
  AnchorDateConfiguration () {anchor_option "AnchorOption" String,
    parameter_name "ParameterName" String}
  ArcAxisConfiguration () {range "Range" ArcAxisDisplayRange, reserve_range "ReserveRange" f64}
  ArcAxisDisplayRange () {max "Max" f64, min "Min" f64}
  ArcConfiguration () {arc_angle "ArcAngle" f64, arc_thickness "ArcThickness" String}
  ArcOptions () {arc_thickness "ArcThickness" String}
  AssetOptions () {custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    timezone "Timezone" String, visual_messages "VisualMessages" VisualMessages,
    week_start "WeekStart" String}
  AttributeAggregationFunction () {simple_attribute_aggregation "SimpleAttributeAggregation" String,
    value_for_multiple_values "ValueForMultipleValues" String}
  AxisDataOptions () {date_axis_options "DateAxisOptions" DateAxisOptions,
    numeric_axis_options "NumericAxisOptions" NumericAxisOptions}
  AxisDisplayMinMaxRange () {maximum "Maximum" f64, minimum "Minimum" f64}
  AxisDisplayOptions () {axis_line_visibility "AxisLineVisibility" String,
    axis_offset "AxisOffset" String, data_options "DataOptions" AxisDataOptions,
    grid_line_visibility "GridLineVisibility" String,
    scrollbar_options "ScrollbarOptions" ScrollBarOptions,
    tick_label_options "TickLabelOptions" AxisTickLabelOptions}
  AxisDisplayRange () {data_driven "DataDriven" Json, min_max "MinMax" AxisDisplayMinMaxRange}
  AxisLabelOptions () {apply_to "ApplyTo" AxisLabelReferenceOptions,
    custom_label "CustomLabel" String, font_configuration "FontConfiguration" FontConfiguration}
  AxisLabelReferenceOptions (column "Column" ColumnIdentifier, field_id "FieldId" String) {}
  AxisLinearScale () {step_count "StepCount" f64, step_size "StepSize" f64}
  AxisLogarithmicScale () {base "Base" f64}
  AxisScale () {linear "Linear" AxisLinearScale, logarithmic "Logarithmic" AxisLogarithmicScale}
  AxisTickLabelOptions () {label_options "LabelOptions" LabelOptions,
    rotation_angle "RotationAngle" f64}
  BarChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    colors "Colors" Vec<DimensionField>, small_multiples "SmallMultiples" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  BarChartConfiguration () {bars_arrangement "BarsArrangement" String,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions,
    default_series_settings "DefaultSeriesSettings" BarChartDefaultSeriesSettings,
    field_wells "FieldWells" BarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    orientation "Orientation" String, reference_lines "ReferenceLines" Vec<ReferenceLine>,
    series "Series" Vec<Json>,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" BarChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_axis "ValueAxis" AxisDisplayOptions,
    value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  BarChartDefaultSeriesSettings () {border_settings "BorderSettings" BorderSettings,
    decal_settings "DecalSettings" DecalSettings}
  BarChartFieldWells ()
    {bar_chart_aggregated_field_wells "BarChartAggregatedFieldWells" BarChartAggregatedFieldWells}
  BarChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  BarChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  BinCountOptions () {value "Value" f64}
  BinWidthOptions () {bin_count_limit "BinCountLimit" f64, value "Value" f64}
  BodySectionConfiguration (content "Content" BodySectionContent, section_id "SectionId" String)
    {page_break_configuration "PageBreakConfiguration" SectionPageBreakConfiguration,
    repeat_configuration "RepeatConfiguration" BodySectionRepeatConfiguration,
    style "Style" SectionStyle}
  BodySectionContent () {layout "Layout" SectionLayoutConfiguration}
  BodySectionDynamicCategoryDimensionConfiguration (column "Column" ColumnIdentifier)
    {limit "Limit" f64, sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionDynamicNumericDimensionConfiguration (column "Column" ColumnIdentifier)
    {limit "Limit" f64, sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionRepeatConfiguration ()
    {dimension_configurations "DimensionConfigurations" Vec<BodySectionRepeatDimensionConfiguration>,
    non_repeating_visuals "NonRepeatingVisuals" Vec<String>,
    page_break_configuration "PageBreakConfiguration" BodySectionRepeatPageBreakConfiguration}
  BodySectionRepeatDimensionConfiguration ()
    {dynamic_category_dimension_configuration "DynamicCategoryDimensionConfiguration" BodySectionDynamicCategoryDimensionConfiguration,
    dynamic_numeric_dimension_configuration "DynamicNumericDimensionConfiguration" BodySectionDynamicNumericDimensionConfiguration}
  BodySectionRepeatPageBreakConfiguration () {after "After" SectionAfterPageBreak}
  BorderSettings () {border_color "BorderColor" String, border_visibility "BorderVisibility" String,
    border_width "BorderWidth" String}
  BoxPlotAggregatedFieldWells () {group_by "GroupBy" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  BoxPlotChartConfiguration () {box_plot_options "BoxPlotOptions" BoxPlotOptions,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" BoxPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    sort_configuration "SortConfiguration" BoxPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  BoxPlotFieldWells ()
    {box_plot_aggregated_field_wells "BoxPlotAggregatedFieldWells" BoxPlotAggregatedFieldWells}
  BoxPlotOptions () {all_data_points_visibility "AllDataPointsVisibility" String,
    outlier_visibility "OutlierVisibility" String, style_options "StyleOptions" BoxPlotStyleOptions}
  BoxPlotSortConfiguration () {category_sort "CategorySort" Vec<FieldSortOptions>,
    pagination_configuration "PaginationConfiguration" PaginationConfiguration}
  BoxPlotStyleOptions () {fill_style "FillStyle" String}
  BoxPlotVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BoxPlotChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  CalculatedField (expression "Expression" String, name "Name" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  CalculatedMeasureField (expression "Expression" String, field_id "FieldId" String) {}
  CascadingControlConfiguration () {source_controls "SourceControls" Vec<CascadingControlSource>}
  CascadingControlSource () {column_to_match "ColumnToMatch" ColumnIdentifier,
    source_sheet_control_id "SourceSheetControlId" String}
  CategoricalDimensionField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {format_configuration "FormatConfiguration" StringFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  CategoricalMeasureField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String,
    format_configuration "FormatConfiguration" StringFormatConfiguration}
  CategoryDrillDownFilter (category_values "CategoryValues" Vec<String>,
    column "Column" ColumnIdentifier) {}
  CategoryFilter (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  CategoryFilterConfiguration ()
    {custom_filter_configuration "CustomFilterConfiguration" CustomFilterConfiguration,
    custom_filter_list_configuration "CustomFilterListConfiguration" CustomFilterListConfiguration,
    filter_list_configuration "FilterListConfiguration" FilterListConfiguration}
  CategoryInnerFilter (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  ChartAxisLabelOptions () {axis_label_options "AxisLabelOptions" Vec<AxisLabelOptions>,
    sort_icon_visibility "SortIconVisibility" String, visibility "Visibility" String}
  ClusterMarker () {simple_cluster_marker "SimpleClusterMarker" SimpleClusterMarker}
  ClusterMarkerConfiguration () {cluster_marker "ClusterMarker" ClusterMarker}
  ColorScale (color_fill_type "ColorFillType" String, colors "Colors" Vec<DataColor>)
    {null_value_color "NullValueColor" DataColor}
  ColorsConfiguration () {custom_colors "CustomColors" Vec<CustomColor>}
  ColumnConfiguration (column "Column" ColumnIdentifier)
    {colors_configuration "ColorsConfiguration" ColorsConfiguration,
    decal_settings_configuration "DecalSettingsConfiguration" DecalSettingsConfiguration,
    format_configuration "FormatConfiguration" FormatConfiguration, role "Role" String}
  ColumnHierarchy () {date_time_hierarchy "DateTimeHierarchy" DateTimeHierarchy,
    explicit_hierarchy "ExplicitHierarchy" ExplicitHierarchy,
    predefined_hierarchy "PredefinedHierarchy" PredefinedHierarchy}
  ColumnIdentifier (column_name "ColumnName" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  ColumnSort (direction "Direction" String, sort_by "SortBy" ColumnIdentifier)
    {aggregation_function "AggregationFunction" AggregationFunction}
  ColumnTooltipItem (column "Column" ColumnIdentifier)
    {aggregation "Aggregation" AggregationFunction, label "Label" String,
    tooltip_target "TooltipTarget" String, visibility "Visibility" String}
  ComboChartAggregatedFieldWells () {bar_values "BarValues" Vec<MeasureField>,
    category "Category" Vec<DimensionField>, colors "Colors" Vec<DimensionField>,
    line_values "LineValues" Vec<MeasureField>}
  ComboChartConfiguration () {bar_data_labels "BarDataLabels" DataLabelOptions,
    bars_arrangement "BarsArrangement" String, category_axis "CategoryAxis" AxisDisplayOptions,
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
  ComboChartDefaultSeriesSettings () {border_settings "BorderSettings" BorderSettings,
    decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  ComboChartFieldWells ()
    {combo_chart_aggregated_field_wells "ComboChartAggregatedFieldWells" ComboChartAggregatedFieldWells}
  ComboChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  ComboChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ComboChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ComparisonConfiguration () {comparison_format "ComparisonFormat" ComparisonFormatConfiguration,
    comparison_method "ComparisonMethod" String}
  ComparisonFormatConfiguration ()
    {number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  Computation () {forecast "Forecast" ForecastComputation,
    growth_rate "GrowthRate" GrowthRateComputation,
    maximum_minimum "MaximumMinimum" MaximumMinimumComputation,
    metric_comparison "MetricComparison" MetricComparisonComputation,
    period_over_period "PeriodOverPeriod" PeriodOverPeriodComputation,
    period_to_date "PeriodToDate" PeriodToDateComputation,
    top_bottom_movers "TopBottomMovers" TopBottomMoversComputation,
    top_bottom_ranked "TopBottomRanked" TopBottomRankedComputation,
    total_aggregation "TotalAggregation" TotalAggregationComputation,
    unique_values "UniqueValues" UniqueValuesComputation}
  ConditionalFormattingColor () {gradient "Gradient" ConditionalFormattingGradientColor,
    solid "Solid" ConditionalFormattingSolidColor}
  ConditionalFormattingCustomIconCondition (expression "Expression" String,
    icon_options "IconOptions" ConditionalFormattingCustomIconOptions) {color "Color" String,
    display_configuration "DisplayConfiguration" ConditionalFormattingIconDisplayConfiguration}
  ConditionalFormattingCustomIconOptions () {icon "Icon" String, unicode_icon "UnicodeIcon" String}
  ConditionalFormattingGradientColor (color "Color" GradientColor, expression "Expression" String)
    {}
  ConditionalFormattingIcon ()
    {custom_condition "CustomCondition" ConditionalFormattingCustomIconCondition,
    icon_set "IconSet" ConditionalFormattingIconSet}
  ConditionalFormattingIconDisplayConfiguration () {icon_display_option "IconDisplayOption" String}
  ConditionalFormattingIconSet (expression "Expression" String) {icon_set_type "IconSetType" String}
  ConditionalFormattingSolidColor (expression "Expression" String) {color "Color" String}
  ContextMenuOption () {availability_status "AvailabilityStatus" String}
  ContributionAnalysisDefault (contributor_dimensions "ContributorDimensions" Vec<ColumnIdentifier>,
    measure_field_id "MeasureFieldId" String) {}
  CurrencyDisplayFormatConfiguration ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String, prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String, symbol "Symbol" String}
  CustomActionFilterOperation
    (selected_fields_configuration "SelectedFieldsConfiguration" FilterOperationSelectedFieldsConfiguration,
    target_visuals_configuration "TargetVisualsConfiguration" FilterOperationTargetVisualsConfiguration)
    {}
  CustomActionNavigationOperation ()
    {local_navigation_configuration "LocalNavigationConfiguration" LocalNavigationConfiguration}
  CustomActionSetParametersOperation
    (parameter_value_configurations "ParameterValueConfigurations" Vec<SetParameterValueConfiguration>)
    {}
  CustomActionURLOperation (url_target "URLTarget" String, url_template "URLTemplate" String) {}
  CustomColor (color "Color" String) {field_value "FieldValue" String,
    special_value "SpecialValue" String}
  CustomContentConfiguration () {content_type "ContentType" String, content_url "ContentUrl" String,
    image_scaling "ImageScaling" String, interactions "Interactions" VisualInteractionOptions}
  CustomContentVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" CustomContentConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  CustomFilterConfiguration (match_operator "MatchOperator" String, null_option "NullOption" String)
    {category_value "CategoryValue" String, parameter_name "ParameterName" String,
    select_all_options "SelectAllOptions" String}
  CustomFilterListConfiguration (match_operator "MatchOperator" String,
    null_option "NullOption" String) {category_values "CategoryValues" Vec<String>,
    select_all_options "SelectAllOptions" String}
  CustomNarrativeOptions (narrative "Narrative" String) {}
  CustomParameterValues () {date_time_values "DateTimeValues" Vec<String>,
    decimal_values "DecimalValues" Vec<f64>, integer_values "IntegerValues" Vec<f64>,
    string_values "StringValues" Vec<String>}
  CustomValuesConfiguration (custom_values "CustomValues" CustomParameterValues)
    {include_null_value "IncludeNullValue" bool}
  DataBarsOptions (field_id "FieldId" String) {negative_color "NegativeColor" String,
    positive_color "PositiveColor" String}
  DataColor () {color "Color" String, data_value "DataValue" f64}
  DataFieldSeriesItem (axis_binding "AxisBinding" String, field_id "FieldId" String)
    {field_value "FieldValue" String, settings "Settings" LineChartSeriesSettings}
  DataLabelOptions () {category_label_visibility "CategoryLabelVisibility" String,
    data_label_types "DataLabelTypes" Vec<DataLabelType>, label_color "LabelColor" String,
    label_content "LabelContent" String,
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_label_visibility "MeasureLabelVisibility" String, overlap "Overlap" String,
    position "Position" String, totals_visibility "TotalsVisibility" String,
    visibility "Visibility" String}
  DataLabelType () {data_path_label_type "DataPathLabelType" DataPathLabelType,
    field_label_type "FieldLabelType" FieldLabelType,
    maximum_label_type "MaximumLabelType" MaximumLabelType,
    minimum_label_type "MinimumLabelType" MinimumLabelType,
    range_ends_label_type "RangeEndsLabelType" RangeEndsLabelType}
  DataPathColor (color "Color" String, element "Element" DataPathValue)
    {time_granularity "TimeGranularity" String}
  DataPathLabelType () {field_id "FieldId" String, field_value "FieldValue" String,
    visibility "Visibility" String}
  DataPathSort (direction "Direction" String, sort_paths "SortPaths" Vec<DataPathValue>) {}
  DataPathType () {pivot_table_data_path_type "PivotTableDataPathType" String}
  DataPathValue () {data_path_type "DataPathType" DataPathType, field_id "FieldId" String,
    field_value "FieldValue" String}
  DataSetIdentifierDeclaration (data_set_arn "DataSetArn" String, identifier "Identifier" String) {}
  DataSetReference (data_set_arn "DataSetArn" String,
    data_set_placeholder "DataSetPlaceholder" String) {}
  DateAxisOptions () {missing_date_visibility "MissingDateVisibility" String}
  DateDimensionField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {date_granularity "DateGranularity" String,
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  DateMeasureField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String,
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration}
  DateTimeDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    rolling_date "RollingDate" RollingDateConfiguration, static_values "StaticValues" Vec<String>}
  DateTimeFormatConfiguration () {date_time_format "DateTimeFormat" String,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  DateTimeHierarchy (hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  DateTimeParameter (name "Name" String, values "Values" Vec<String>) {}
  DateTimeParameterDeclaration (name "Name" String)
    {default_values "DefaultValues" DateTimeDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    time_granularity "TimeGranularity" String,
    value_when_unset "ValueWhenUnset" DateTimeValueWhenUnsetConfiguration}
  DateTimePickerControlDisplayOptions () {date_icon_visibility "DateIconVisibility" String,
    date_time_format "DateTimeFormat" String, helper_text_visibility "HelperTextVisibility" String,
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  DateTimeValueWhenUnsetConfiguration () {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String}
  DecalSettings () {decal_color "DecalColor" String, decal_pattern_type "DecalPatternType" String,
    decal_style_type "DecalStyleType" String, decal_visibility "DecalVisibility" String,
    element_value "ElementValue" String}
  DecalSettingsConfiguration () {custom_decal_settings "CustomDecalSettings" Vec<DecalSettings>}
  DecimalDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  DecimalParameter (name "Name" String, values "Values" Vec<f64>) {}
  DecimalParameterDeclaration (name "Name" String, parameter_value_type "ParameterValueType" String)
    {default_values "DefaultValues" DecimalDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" DecimalValueWhenUnsetConfiguration}
  DecimalPlacesConfiguration (decimal_places "DecimalPlaces" f64) {}
  DecimalValueWhenUnsetConfiguration () {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String}
  DefaultDateTimePickerControlOptions () {commit_mode "CommitMode" String,
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions, r#type "Type" String}
  DefaultFilterControlConfiguration (control_options "ControlOptions" DefaultFilterControlOptions,
    title "Title" String) {}
  DefaultFilterControlOptions ()
    {default_date_time_picker_options "DefaultDateTimePickerOptions" DefaultDateTimePickerControlOptions,
    default_dropdown_options "DefaultDropdownOptions" DefaultFilterDropDownControlOptions,
    default_list_options "DefaultListOptions" DefaultFilterListControlOptions,
    default_relative_date_time_options "DefaultRelativeDateTimeOptions" DefaultRelativeDateTimeControlOptions,
    default_slider_options "DefaultSliderOptions" DefaultSliderControlOptions,
    default_text_area_options "DefaultTextAreaOptions" DefaultTextAreaControlOptions,
    default_text_field_options "DefaultTextFieldOptions" DefaultTextFieldControlOptions}
  DefaultFilterDropDownControlOptions () {commit_mode "CommitMode" String,
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  DefaultFilterListControlOptions () {display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  DefaultFreeFormLayoutConfiguration
    (canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions) {}
  DefaultGridLayoutConfiguration
    (canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions) {}
  DefaultInteractiveLayoutConfiguration () {free_form "FreeForm" DefaultFreeFormLayoutConfiguration,
    grid "Grid" DefaultGridLayoutConfiguration}
  DefaultNewSheetConfiguration ()
    {interactive_layout_configuration "InteractiveLayoutConfiguration" DefaultInteractiveLayoutConfiguration,
    paginated_layout_configuration "PaginatedLayoutConfiguration" DefaultPaginatedLayoutConfiguration,
    sheet_content_type "SheetContentType" String}
  DefaultPaginatedLayoutConfiguration ()
    {section_based "SectionBased" DefaultSectionBasedLayoutConfiguration}
  DefaultRelativeDateTimeControlOptions () {commit_mode "CommitMode" String,
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  DefaultSectionBasedLayoutConfiguration
    (canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions) {}
  DefaultSliderControlOptions (maximum_value "MaximumValue" f64, minimum_value "MinimumValue" f64,
    step_size "StepSize" f64) {display_options "DisplayOptions" SliderControlDisplayOptions,
    r#type "Type" String}
  DefaultTextAreaControlOptions () {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  DefaultTextFieldControlOptions ()
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  DestinationParameterValueConfiguration ()
    {custom_values_configuration "CustomValuesConfiguration" CustomValuesConfiguration,
    select_all_value_options "SelectAllValueOptions" String,
    source_column "SourceColumn" ColumnIdentifier, source_field "SourceField" String,
    source_parameter_name "SourceParameterName" String}
  DimensionField ()
    {categorical_dimension_field "CategoricalDimensionField" CategoricalDimensionField,
    date_dimension_field "DateDimensionField" DateDimensionField,
    numerical_dimension_field "NumericalDimensionField" NumericalDimensionField}
  DonutCenterOptions () {label_visibility "LabelVisibility" String}
  DonutOptions () {arc_options "ArcOptions" ArcOptions,
    donut_center_options "DonutCenterOptions" DonutCenterOptions}
  DrillDownFilter () {category_filter "CategoryFilter" CategoryDrillDownFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityDrillDownFilter,
    time_range_filter "TimeRangeFilter" TimeRangeDrillDownFilter}
  DropDownControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  DynamicDefaultValue (default_value_column "DefaultValueColumn" ColumnIdentifier)
    {group_name_column "GroupNameColumn" ColumnIdentifier,
    user_name_column "UserNameColumn" ColumnIdentifier}
  EmptyVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  Entity () {path "Path" String}
  ExcludePeriodConfiguration (amount "Amount" f64, granularity "Granularity" String)
    {status "Status" String}
  ExplicitHierarchy (columns "Columns" Vec<ColumnIdentifier>, hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  FieldBasedTooltip () {aggregation_visibility "AggregationVisibility" String,
    tooltip_fields "TooltipFields" Vec<TooltipItem>, tooltip_title_type "TooltipTitleType" String}
  FieldLabelType () {field_id "FieldId" String, visibility "Visibility" String}
  FieldSeriesItem (axis_binding "AxisBinding" String, field_id "FieldId" String)
    {settings "Settings" LineChartSeriesSettings}
  FieldSort (direction "Direction" String, field_id "FieldId" String) {}
  FieldSortOptions () {column_sort "ColumnSort" ColumnSort, field_sort "FieldSort" FieldSort}
  FieldTooltipItem (field_id "FieldId" String) {label "Label" String,
    tooltip_target "TooltipTarget" String, visibility "Visibility" String}
  FilledMapAggregatedFieldWells () {geospatial "Geospatial" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  FilledMapConditionalFormatting
    (conditional_formatting_options "ConditionalFormattingOptions" Vec<FilledMapConditionalFormattingOption>)
    {}
  FilledMapConditionalFormattingOption (shape "Shape" FilledMapShapeConditionalFormatting) {}
  FilledMapConfiguration () {field_wells "FieldWells" FilledMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    sort_configuration "SortConfiguration" FilledMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions, window_options "WindowOptions" GeospatialWindowOptions}
  FilledMapFieldWells ()
    {filled_map_aggregated_field_wells "FilledMapAggregatedFieldWells" FilledMapAggregatedFieldWells}
  FilledMapShapeConditionalFormatting (field_id "FieldId" String)
    {format "Format" ShapeConditionalFormat}
  FilledMapSortConfiguration () {category_sort "CategorySort" Vec<FieldSortOptions>}
  FilledMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FilledMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" FilledMapConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  Filter () {category_filter "CategoryFilter" CategoryFilter,
    nested_filter "NestedFilter" NestedFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityFilter,
    numeric_range_filter "NumericRangeFilter" NumericRangeFilter,
    relative_dates_filter "RelativeDatesFilter" RelativeDatesFilter,
    time_equality_filter "TimeEqualityFilter" TimeEqualityFilter,
    time_range_filter "TimeRangeFilter" TimeRangeFilter,
    top_bottom_filter "TopBottomFilter" TopBottomFilter}
  FilterControl () {cross_sheet "CrossSheet" FilterCrossSheetControl,
    date_time_picker "DateTimePicker" FilterDateTimePickerControl,
    dropdown "Dropdown" FilterDropDownControl, list "List" FilterListControl,
    relative_date_time "RelativeDateTime" FilterRelativeDateTimeControl,
    slider "Slider" FilterSliderControl, text_area "TextArea" FilterTextAreaControl,
    text_field "TextField" FilterTextFieldControl}
  FilterCrossSheetControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration}
  FilterDateTimePickerControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {commit_mode "CommitMode" String,
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions, r#type "Type" String}
  FilterDropDownControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String, display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  FilterGroup (cross_dataset "CrossDataset" String, filter_group_id "FilterGroupId" String,
    filters "Filters" Vec<Filter>,
    scope_configuration "ScopeConfiguration" FilterScopeConfiguration) {status "Status" String}
  FilterListConfiguration (match_operator "MatchOperator" String)
    {category_values "CategoryValues" Vec<String>, null_option "NullOption" String,
    select_all_options "SelectAllOptions" String}
  FilterListControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  FilterOperationSelectedFieldsConfiguration ()
    {selected_columns "SelectedColumns" Vec<ColumnIdentifier>,
    selected_field_options "SelectedFieldOptions" String,
    selected_fields "SelectedFields" Vec<String>}
  FilterOperationTargetVisualsConfiguration ()
    {same_sheet_target_visual_configuration "SameSheetTargetVisualConfiguration" SameSheetTargetVisualConfiguration}
  FilterRelativeDateTimeControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {commit_mode "CommitMode" String,
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  FilterScopeConfiguration () {all_sheets "AllSheets" Json,
    selected_sheets "SelectedSheets" SelectedSheetsFilterScopeConfiguration}
  FilterSelectableValues () {values "Values" Vec<String>}
  FilterSliderControl (filter_control_id "FilterControlId" String, maximum_value "MaximumValue" f64,
    minimum_value "MinimumValue" f64, source_filter_id "SourceFilterId" String,
    step_size "StepSize" f64, title "Title" String)
    {display_options "DisplayOptions" SliderControlDisplayOptions, r#type "Type" String}
  FilterTextAreaControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String) {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  FilterTextFieldControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  FontConfiguration () {font_color "FontColor" String, font_decoration "FontDecoration" String,
    font_family "FontFamily" String, font_size "FontSize" FontSize, font_style "FontStyle" String,
    font_weight "FontWeight" FontWeight}
  FontSize () {absolute "Absolute" String, relative "Relative" String}
  FontWeight () {name "Name" String}
  ForecastComputation (computation_id "ComputationId" String)
    {custom_seasonality_value "CustomSeasonalityValue" f64, lower_boundary "LowerBoundary" f64,
    name "Name" String, periods_backward "PeriodsBackward" f64,
    periods_forward "PeriodsForward" f64, prediction_interval "PredictionInterval" f64,
    seasonality "Seasonality" String, time "Time" DimensionField,
    upper_boundary "UpperBoundary" f64, value "Value" MeasureField}
  ForecastConfiguration () {forecast_properties "ForecastProperties" TimeBasedForecastProperties,
    scenario "Scenario" ForecastScenario}
  ForecastScenario () {what_if_point_scenario "WhatIfPointScenario" WhatIfPointScenario,
    what_if_range_scenario "WhatIfRangeScenario" WhatIfRangeScenario}
  FormatConfiguration ()
    {date_time_format_configuration "DateTimeFormatConfiguration" DateTimeFormatConfiguration,
    number_format_configuration "NumberFormatConfiguration" NumberFormatConfiguration,
    string_format_configuration "StringFormatConfiguration" StringFormatConfiguration}
  FreeFormLayoutCanvasSizeOptions ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" FreeFormLayoutScreenCanvasSizeOptions}
  FreeFormLayoutConfiguration (elements "Elements" Vec<FreeFormLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions,
    groups "Groups" Vec<SheetLayoutGroup>}
  FreeFormLayoutElement (element_id "ElementId" String, element_type "ElementType" String,
    height "Height" String, width "Width" String, x_axis_location "XAxisLocation" String,
    y_axis_location "YAxisLocation" String)
    {background_style "BackgroundStyle" FreeFormLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String,
    border_style "BorderStyle" FreeFormLayoutElementBorderStyle,
    loading_animation "LoadingAnimation" LoadingAnimation, padding "Padding" String,
    rendering_rules "RenderingRules" Vec<SheetElementRenderingRule>,
    selected_border_style "SelectedBorderStyle" FreeFormLayoutElementBorderStyle,
    visibility "Visibility" String}
  FreeFormLayoutElementBackgroundStyle () {color "Color" String, visibility "Visibility" String}
  FreeFormLayoutElementBorderStyle () {color "Color" String, visibility "Visibility" String,
    width "Width" String}
  FreeFormLayoutScreenCanvasSizeOptions (optimized_view_port_width "OptimizedViewPortWidth" String)
    {}
  FreeFormSectionLayoutConfiguration (elements "Elements" Vec<FreeFormLayoutElement>) {}
  FunnelChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  FunnelChartConfiguration () {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    data_label_options "DataLabelOptions" FunnelChartDataLabelOptions,
    field_wells "FieldWells" FunnelChartFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" FunnelChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  FunnelChartDataLabelOptions () {category_label_visibility "CategoryLabelVisibility" String,
    label_color "LabelColor" String,
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_data_label_style "MeasureDataLabelStyle" String,
    measure_label_visibility "MeasureLabelVisibility" String, position "Position" String,
    visibility "Visibility" String}
  FunnelChartFieldWells ()
    {funnel_chart_aggregated_field_wells "FunnelChartAggregatedFieldWells" FunnelChartAggregatedFieldWells}
  FunnelChartSortConfiguration ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  FunnelChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FunnelChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GaugeChartArcConditionalFormatting ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  GaugeChartColorConfiguration () {background_color "BackgroundColor" String,
    foreground_color "ForegroundColor" String}
  GaugeChartConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<GaugeChartConditionalFormattingOption>}
  GaugeChartConditionalFormattingOption () {arc "Arc" GaugeChartArcConditionalFormatting,
    primary_value "PrimaryValue" GaugeChartPrimaryValueConditionalFormatting}
  GaugeChartConfiguration () {color_configuration "ColorConfiguration" GaugeChartColorConfiguration,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" GaugeChartFieldWells,
    gauge_chart_options "GaugeChartOptions" GaugeChartOptions,
    interactions "Interactions" VisualInteractionOptions,
    tooltip_options "TooltipOptions" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  GaugeChartFieldWells () {target_values "TargetValues" Vec<MeasureField>,
    values "Values" Vec<MeasureField>}
  GaugeChartOptions () {arc "Arc" ArcConfiguration, arc_axis "ArcAxis" ArcAxisConfiguration,
    comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String,
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration}
  GaugeChartPrimaryValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  GaugeChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GaugeChartConfiguration,
    conditional_formatting "ConditionalFormatting" GaugeChartConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialCategoricalColor
    (category_data_colors "CategoryDataColors" Vec<GeospatialCategoricalDataColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String}
  GeospatialCategoricalDataColor (color "Color" String, data_value "DataValue" String) {}
  GeospatialCircleRadius () {radius "Radius" f64}
  GeospatialCircleSymbolStyle () {circle_radius "CircleRadius" GeospatialCircleRadius,
    fill_color "FillColor" GeospatialColor, stroke_color "StrokeColor" GeospatialColor,
    stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialColor () {categorical "Categorical" GeospatialCategoricalColor,
    gradient "Gradient" GeospatialGradientColor, solid "Solid" GeospatialSolidColor}
  GeospatialCoordinateBounds (east "East" f64, north "North" f64, south "South" f64,
    west "West" f64) {}
  GeospatialDataSourceItem ()
    {static_file_data_source "StaticFileDataSource" GeospatialStaticFileSource}
  GeospatialGradientColor (step_colors "StepColors" Vec<GeospatialGradientStepColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String}
  GeospatialGradientStepColor (color "Color" String, data_value "DataValue" f64) {}
  GeospatialHeatmapColorScale () {colors "Colors" Vec<GeospatialHeatmapDataColor>}
  GeospatialHeatmapConfiguration () {heatmap_color "HeatmapColor" GeospatialHeatmapColorScale}
  GeospatialHeatmapDataColor (color "Color" String) {}
  GeospatialLayerColorField () {color_dimensions_fields "ColorDimensionsFields" Vec<DimensionField>,
    color_values_fields "ColorValuesFields" Vec<MeasureField>}
  GeospatialLayerDefinition () {line_layer "LineLayer" GeospatialLineLayer,
    point_layer "PointLayer" GeospatialPointLayer,
    polygon_layer "PolygonLayer" GeospatialPolygonLayer}
  GeospatialLayerItem (layer_id "LayerId" String) {actions "Actions" Vec<LayerCustomAction>,
    data_source "DataSource" GeospatialDataSourceItem,
    join_definition "JoinDefinition" GeospatialLayerJoinDefinition, label "Label" String,
    layer_definition "LayerDefinition" GeospatialLayerDefinition, layer_type "LayerType" String,
    tooltip "Tooltip" TooltipOptions, visibility "Visibility" String}
  GeospatialLayerJoinDefinition () {color_field "ColorField" GeospatialLayerColorField,
    dataset_key_field "DatasetKeyField" UnaggregatedField, shape_key_field "ShapeKeyField" String}
  GeospatialLayerMapConfiguration () {interactions "Interactions" VisualInteractionOptions,
    legend "Legend" LegendOptions, map_layers "MapLayers" Vec<GeospatialLayerItem>,
    map_state "MapState" GeospatialMapState, map_style "MapStyle" GeospatialMapStyle}
  GeospatialLineLayer (style "Style" GeospatialLineStyle) {}
  GeospatialLineStyle () {line_symbol_style "LineSymbolStyle" GeospatialLineSymbolStyle}
  GeospatialLineSymbolStyle () {fill_color "FillColor" GeospatialColor,
    line_width "LineWidth" GeospatialLineWidth}
  GeospatialLineWidth () {line_width "LineWidth" f64}
  GeospatialMapAggregatedFieldWells () {colors "Colors" Vec<DimensionField>,
    geospatial "Geospatial" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  GeospatialMapConfiguration () {field_wells "FieldWells" GeospatialMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    point_style_options "PointStyleOptions" GeospatialPointStyleOptions,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    window_options "WindowOptions" GeospatialWindowOptions}
  GeospatialMapFieldWells ()
    {geospatial_map_aggregated_field_wells "GeospatialMapAggregatedFieldWells" GeospatialMapAggregatedFieldWells}
  GeospatialMapState () {bounds "Bounds" GeospatialCoordinateBounds,
    map_navigation "MapNavigation" String}
  GeospatialMapStyle () {background_color "BackgroundColor" String,
    base_map_style "BaseMapStyle" String, base_map_visibility "BaseMapVisibility" String}
  GeospatialMapStyleOptions () {base_map_style "BaseMapStyle" String}
  GeospatialMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GeospatialMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialNullDataSettings (symbol_style "SymbolStyle" GeospatialNullSymbolStyle) {}
  GeospatialNullSymbolStyle () {fill_color "FillColor" String, stroke_color "StrokeColor" String,
    stroke_width "StrokeWidth" f64}
  GeospatialPointLayer (style "Style" GeospatialPointStyle) {}
  GeospatialPointStyle () {circle_symbol_style "CircleSymbolStyle" GeospatialCircleSymbolStyle}
  GeospatialPointStyleOptions ()
    {cluster_marker_configuration "ClusterMarkerConfiguration" ClusterMarkerConfiguration,
    heatmap_configuration "HeatmapConfiguration" GeospatialHeatmapConfiguration,
    selected_point_style "SelectedPointStyle" String}
  GeospatialPolygonLayer (style "Style" GeospatialPolygonStyle) {}
  GeospatialPolygonStyle () {polygon_symbol_style "PolygonSymbolStyle" GeospatialPolygonSymbolStyle}
  GeospatialPolygonSymbolStyle () {fill_color "FillColor" GeospatialColor,
    stroke_color "StrokeColor" GeospatialColor, stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialSolidColor (color "Color" String) {state "State" String}
  GeospatialStaticFileSource (static_file_id "StaticFileId" String) {}
  GeospatialWindowOptions () {bounds "Bounds" GeospatialCoordinateBounds,
    map_zoom_mode "MapZoomMode" String}
  GlobalTableBorderOptions () {side_specific_border "SideSpecificBorder" TableSideBorderOptions,
    uniform_border "UniformBorder" TableBorderOptions}
  GradientColor () {stops "Stops" Vec<GradientStop>}
  GradientStop (gradient_offset "GradientOffset" f64) {color "Color" String,
    data_value "DataValue" f64}
  GridLayoutCanvasSizeOptions ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" GridLayoutScreenCanvasSizeOptions}
  GridLayoutConfiguration (elements "Elements" Vec<GridLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions}
  GridLayoutElement (column_span "ColumnSpan" f64, element_id "ElementId" String,
    element_type "ElementType" String, row_span "RowSpan" f64)
    {background_style "BackgroundStyle" GridLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String, border_style "BorderStyle" GridLayoutElementBorderStyle,
    column_index "ColumnIndex" f64, loading_animation "LoadingAnimation" LoadingAnimation,
    padding "Padding" String, row_index "RowIndex" f64,
    selected_border_style "SelectedBorderStyle" GridLayoutElementBorderStyle}
  GridLayoutElementBackgroundStyle () {color "Color" String, visibility "Visibility" String}
  GridLayoutElementBorderStyle () {color "Color" String, visibility "Visibility" String,
    width "Width" String}
  GridLayoutScreenCanvasSizeOptions (resize_option "ResizeOption" String)
    {optimized_view_port_width "OptimizedViewPortWidth" String}
  GrowthRateComputation (computation_id "ComputationId" String) {name "Name" String,
    period_size "PeriodSize" f64, time "Time" DimensionField, value "Value" MeasureField}
  HeaderFooterSectionConfiguration (layout "Layout" SectionLayoutConfiguration,
    section_id "SectionId" String) {style "Style" SectionStyle}
  HeatMapAggregatedFieldWells () {columns "Columns" Vec<DimensionField>,
    rows "Rows" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  HeatMapConfiguration () {color_scale "ColorScale" ColorScale,
    column_label_options "ColumnLabelOptions" ChartAxisLabelOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HeatMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    row_label_options "RowLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" HeatMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  HeatMapFieldWells ()
    {heat_map_aggregated_field_wells "HeatMapAggregatedFieldWells" HeatMapAggregatedFieldWells}
  HeatMapSortConfiguration ()
    {heat_map_column_items_limit_configuration "HeatMapColumnItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_column_sort "HeatMapColumnSort" Vec<FieldSortOptions>,
    heat_map_row_items_limit_configuration "HeatMapRowItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_row_sort "HeatMapRowSort" Vec<FieldSortOptions>}
  HeatMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HeatMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  HistogramAggregatedFieldWells () {values "Values" Vec<MeasureField>}
  HistogramBinOptions () {bin_count "BinCount" BinCountOptions,
    bin_width "BinWidth" BinWidthOptions, selected_bin_type "SelectedBinType" String,
    start_value "StartValue" f64}
  HistogramConfiguration () {bin_options "BinOptions" HistogramBinOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HistogramFieldWells,
    interactions "Interactions" VisualInteractionOptions, tooltip "Tooltip" TooltipOptions,
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions}
  HistogramFieldWells ()
    {histogram_aggregated_field_wells "HistogramAggregatedFieldWells" HistogramAggregatedFieldWells}
  HistogramVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HistogramConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ImageCustomAction (action_operations "ActionOperations" Vec<ImageCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String, trigger "Trigger" String)
    {status "Status" String}
  ImageCustomActionOperation ()
    {navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  ImageInteractionOptions () {image_menu_option "ImageMenuOption" ImageMenuOption}
  ImageMenuOption () {availability_status "AvailabilityStatus" String}
  ImageStaticFile (static_file_id "StaticFileId" String) {source "Source" StaticFileSource}
  InnerFilter () {category_inner_filter "CategoryInnerFilter" CategoryInnerFilter}
  InsightConfiguration () {computations "Computations" Vec<Computation>,
    custom_narrative "CustomNarrative" CustomNarrativeOptions,
    interactions "Interactions" VisualInteractionOptions}
  InsightVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    data_set_identifier "DataSetIdentifier" String,
    insight_configuration "InsightConfiguration" InsightConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  IntegerDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  IntegerParameter (name "Name" String, values "Values" Vec<f64>) {}
  IntegerParameterDeclaration (name "Name" String, parameter_value_type "ParameterValueType" String)
    {default_values "DefaultValues" IntegerDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" IntegerValueWhenUnsetConfiguration}
  IntegerValueWhenUnsetConfiguration () {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String}
  ItemsLimitConfiguration () {items_limit "ItemsLimit" f64,
    other_categories "OtherCategories" String}
  KPIActualValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  KPIComparisonValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  KPIConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<KPIConditionalFormattingOption>}
  KPIConditionalFormattingOption () {actual_value "ActualValue" KPIActualValueConditionalFormatting,
    comparison_value "ComparisonValue" KPIComparisonValueConditionalFormatting,
    primary_value "PrimaryValue" KPIPrimaryValueConditionalFormatting,
    progress_bar "ProgressBar" KPIProgressBarConditionalFormatting}
  KPIConfiguration () {field_wells "FieldWells" KPIFieldWells,
    interactions "Interactions" VisualInteractionOptions, kpi_options "KPIOptions" KPIOptions,
    sort_configuration "SortConfiguration" KPISortConfiguration}
  KPIFieldWells () {target_values "TargetValues" Vec<MeasureField>,
    trend_groups "TrendGroups" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  KPIOptions () {comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String,
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration,
    progress_bar "ProgressBar" ProgressBarOptions,
    secondary_value "SecondaryValue" SecondaryValueOptions,
    secondary_value_font_configuration "SecondaryValueFontConfiguration" FontConfiguration,
    sparkline "Sparkline" KPISparklineOptions, trend_arrows "TrendArrows" TrendArrowOptions,
    visual_layout_options "VisualLayoutOptions" KPIVisualLayoutOptions}
  KPIPrimaryValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  KPIProgressBarConditionalFormatting ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  KPISortConfiguration () {trend_group_sort "TrendGroupSort" Vec<FieldSortOptions>}
  KPISparklineOptions (r#type "Type" String) {color "Color" String,
    tooltip_visibility "TooltipVisibility" String, visibility "Visibility" String}
  KPIVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" KPIConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" KPIConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  KPIVisualLayoutOptions () {standard_layout "StandardLayout" KPIVisualStandardLayout}
  KPIVisualStandardLayout (r#type "Type" String) {}
  LabelOptions () {custom_label "CustomLabel" String,
    font_configuration "FontConfiguration" FontConfiguration, visibility "Visibility" String}
  LayerCustomAction (action_operations "ActionOperations" Vec<LayerCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String, trigger "Trigger" String)
    {status "Status" String}
  LayerCustomActionOperation () {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  LayerMapVisual (visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" GeospatialLayerMapConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  Layout (configuration "Configuration" LayoutConfiguration) {}
  LayoutConfiguration () {free_form_layout "FreeFormLayout" FreeFormLayoutConfiguration,
    grid_layout "GridLayout" GridLayoutConfiguration,
    section_based_layout "SectionBasedLayout" SectionBasedLayoutConfiguration}
  LegendOptions () {height "Height" String, position "Position" String, title "Title" LabelOptions,
    value_font_configuration "ValueFontConfiguration" FontConfiguration,
    visibility "Visibility" String, width "Width" String}
  LineChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    colors "Colors" Vec<DimensionField>, small_multiples "SmallMultiples" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  LineChartConfiguration ()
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
    tooltip "Tooltip" TooltipOptions, r#type "Type" String,
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions}
  LineChartDefaultSeriesSettings () {axis_binding "AxisBinding" String,
    decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartFieldWells ()
    {line_chart_aggregated_field_wells "LineChartAggregatedFieldWells" LineChartAggregatedFieldWells}
  LineChartLineStyleSettings () {line_interpolation "LineInterpolation" String,
    line_style "LineStyle" String, line_visibility "LineVisibility" String,
    line_width "LineWidth" String}
  LineChartMarkerStyleSettings () {marker_color "MarkerColor" String,
    marker_shape "MarkerShape" String, marker_size "MarkerSize" String,
    marker_visibility "MarkerVisibility" String}
  LineChartSeriesSettings () {decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartSortConfiguration ()
    {category_items_limit_configuration "CategoryItemsLimitConfiguration" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit_configuration "ColorItemsLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  LineChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" LineChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  LineSeriesAxisDisplayOptions () {axis_options "AxisOptions" AxisDisplayOptions,
    missing_data_configurations "MissingDataConfigurations" Vec<MissingDataConfiguration>}
  ListControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    search_options "SearchOptions" ListControlSearchOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  ListControlSearchOptions () {visibility "Visibility" String}
  ListControlSelectAllOptions () {visibility "Visibility" String}
  LoadingAnimation () {visibility "Visibility" String}
  LocalNavigationConfiguration (target_sheet_id "TargetSheetId" String) {}
  LongFormatText () {plain_text "PlainText" String, rich_text "RichText" String}
  MappedDataSetParameter (data_set_identifier "DataSetIdentifier" String,
    data_set_parameter_name "DataSetParameterName" String) {}
  MaximumLabelType () {visibility "Visibility" String}
  MaximumMinimumComputation (computation_id "ComputationId" String, r#type "Type" String)
    {name "Name" String, time "Time" DimensionField, value "Value" MeasureField}
  MeasureField () {calculated_measure_field "CalculatedMeasureField" CalculatedMeasureField,
    categorical_measure_field "CategoricalMeasureField" CategoricalMeasureField,
    date_measure_field "DateMeasureField" DateMeasureField,
    numerical_measure_field "NumericalMeasureField" NumericalMeasureField}
  MetricComparisonComputation (computation_id "ComputationId" String)
    {from_value "FromValue" MeasureField, name "Name" String,
    target_value "TargetValue" MeasureField, time "Time" DimensionField}
  MinimumLabelType () {visibility "Visibility" String}
  MissingDataConfiguration () {treatment_option "TreatmentOption" String}
  NegativeValueConfiguration (display_mode "DisplayMode" String) {}
  NestedFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    include_inner_set "IncludeInnerSet" bool, inner_filter "InnerFilter" InnerFilter) {}
  NullValueFormatConfiguration (null_string "NullString" String) {}
  NumberDisplayFormatConfiguration ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String, prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  NumberFormatConfiguration ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration}
  NumericAxisOptions () {range "Range" AxisDisplayRange, scale "Scale" AxisScale}
  NumericEqualityDrillDownFilter (column "Column" ColumnIdentifier, value "Value" f64) {}
  NumericEqualityFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    match_operator "MatchOperator" String, null_option "NullOption" String)
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String, select_all_options "SelectAllOptions" String,
    value "Value" f64}
  NumericFormatConfiguration ()
    {currency_display_format_configuration "CurrencyDisplayFormatConfiguration" CurrencyDisplayFormatConfiguration,
    number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  NumericRangeFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String)
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum "RangeMaximum" NumericRangeFilterValue,
    range_minimum "RangeMinimum" NumericRangeFilterValue,
    select_all_options "SelectAllOptions" String}
  NumericRangeFilterValue () {parameter "Parameter" String, static_value "StaticValue" f64}
  NumericSeparatorConfiguration () {decimal_separator "DecimalSeparator" String,
    thousands_separator "ThousandsSeparator" ThousandSeparatorOptions}
  NumericalAggregationFunction ()
    {percentile_aggregation "PercentileAggregation" PercentileAggregation,
    simple_numerical_aggregation "SimpleNumericalAggregation" String}
  NumericalDimensionField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {format_configuration "FormatConfiguration" NumberFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  NumericalMeasureField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" NumericalAggregationFunction,
    format_configuration "FormatConfiguration" NumberFormatConfiguration}
  PaginationConfiguration (page_number "PageNumber" f64, page_size "PageSize" f64) {}
  PanelConfiguration () {background_color "BackgroundColor" String,
    background_visibility "BackgroundVisibility" String, border_color "BorderColor" String,
    border_style "BorderStyle" String, border_thickness "BorderThickness" String,
    border_visibility "BorderVisibility" String, gutter_spacing "GutterSpacing" String,
    gutter_visibility "GutterVisibility" String, title "Title" PanelTitleOptions}
  PanelTitleOptions () {font_configuration "FontConfiguration" FontConfiguration,
    horizontal_text_alignment "HorizontalTextAlignment" String, visibility "Visibility" String}
  ParameterControl () {date_time_picker "DateTimePicker" ParameterDateTimePickerControl,
    dropdown "Dropdown" ParameterDropDownControl, list "List" ParameterListControl,
    slider "Slider" ParameterSliderControl, text_area "TextArea" ParameterTextAreaControl,
    text_field "TextField" ParameterTextFieldControl}
  ParameterDateTimePickerControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" DateTimePickerControlDisplayOptions}
  ParameterDeclaration ()
    {date_time_parameter_declaration "DateTimeParameterDeclaration" DateTimeParameterDeclaration,
    decimal_parameter_declaration "DecimalParameterDeclaration" DecimalParameterDeclaration,
    integer_parameter_declaration "IntegerParameterDeclaration" IntegerParameterDeclaration,
    string_parameter_declaration "StringParameterDeclaration" StringParameterDeclaration}
  ParameterDropDownControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String, display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues, r#type "Type" String}
  ParameterListControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues, r#type "Type" String}
  ParameterSelectableValues () {link_to_data_set_column "LinkToDataSetColumn" ColumnIdentifier,
    values "Values" Vec<String>}
  ParameterSliderControl (maximum_value "MaximumValue" f64, minimum_value "MinimumValue" f64,
    parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, step_size "StepSize" f64,
    title "Title" String) {display_options "DisplayOptions" SliderControlDisplayOptions}
  ParameterTextAreaControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {delimiter "Delimiter" String, display_options "DisplayOptions" TextAreaControlDisplayOptions}
  ParameterTextFieldControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  Parameters () {date_time_parameters "DateTimeParameters" Vec<DateTimeParameter>,
    decimal_parameters "DecimalParameters" Vec<DecimalParameter>,
    integer_parameters "IntegerParameters" Vec<IntegerParameter>,
    string_parameters "StringParameters" Vec<StringParameter>}
  PercentVisibleRange () {from "From" f64, to "To" f64}
  PercentageDisplayFormatConfiguration ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  PercentileAggregation () {percentile_value "PercentileValue" f64}
  PeriodOverPeriodComputation (computation_id "ComputationId" String) {name "Name" String,
    time "Time" DimensionField, value "Value" MeasureField}
  PeriodToDateComputation (computation_id "ComputationId" String) {name "Name" String,
    period_time_granularity "PeriodTimeGranularity" String, time "Time" DimensionField,
    value "Value" MeasureField}
  PieChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    small_multiples "SmallMultiples" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  PieChartConfiguration () {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions, donut_options "DonutOptions" DonutOptions,
    field_wells "FieldWells" PieChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" PieChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  PieChartFieldWells ()
    {pie_chart_aggregated_field_wells "PieChartAggregatedFieldWells" PieChartAggregatedFieldWells}
  PieChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  PieChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PieChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotFieldSortOptions (field_id "FieldId" String, sort_by "SortBy" PivotTableSortBy) {}
  PivotTableAggregatedFieldWells () {columns "Columns" Vec<DimensionField>,
    rows "Rows" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  PivotTableCellConditionalFormatting (field_id "FieldId" String)
    {scope "Scope" PivotTableConditionalFormattingScope,
    scopes "Scopes" Vec<PivotTableConditionalFormattingScope>,
    text_format "TextFormat" TextConditionalFormat}
  PivotTableConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<PivotTableConditionalFormattingOption>}
  PivotTableConditionalFormattingOption () {cell "Cell" PivotTableCellConditionalFormatting}
  PivotTableConditionalFormattingScope () {role "Role" String}
  PivotTableConfiguration () {field_options "FieldOptions" PivotTableFieldOptions,
    field_wells "FieldWells" PivotTableFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" PivotTablePaginatedReportOptions,
    sort_configuration "SortConfiguration" PivotTableSortConfiguration,
    table_options "TableOptions" PivotTableOptions,
    total_options "TotalOptions" PivotTableTotalOptions}
  PivotTableDataPathOption (data_path_list "DataPathList" Vec<DataPathValue>) {width "Width" String}
  PivotTableFieldCollapseStateOption (target "Target" PivotTableFieldCollapseStateTarget)
    {state "State" String}
  PivotTableFieldCollapseStateTarget ()
    {field_data_path_values "FieldDataPathValues" Vec<DataPathValue>, field_id "FieldId" String}
  PivotTableFieldOption (field_id "FieldId" String) {custom_label "CustomLabel" String,
    visibility "Visibility" String}
  PivotTableFieldOptions ()
    {collapse_state_options "CollapseStateOptions" Vec<PivotTableFieldCollapseStateOption>,
    data_path_options "DataPathOptions" Vec<PivotTableDataPathOption>,
    selected_field_options "SelectedFieldOptions" Vec<PivotTableFieldOption>}
  PivotTableFieldSubtotalOptions () {field_id "FieldId" String}
  PivotTableFieldWells ()
    {pivot_table_aggregated_field_wells "PivotTableAggregatedFieldWells" PivotTableAggregatedFieldWells}
  PivotTableOptions () {cell_style "CellStyle" TableCellStyle,
    collapsed_row_dimensions_visibility "CollapsedRowDimensionsVisibility" String,
    column_header_style "ColumnHeaderStyle" TableCellStyle,
    column_names_visibility "ColumnNamesVisibility" String,
    default_cell_width "DefaultCellWidth" String, metric_placement "MetricPlacement" String,
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions,
    row_field_names_style "RowFieldNamesStyle" TableCellStyle,
    row_header_style "RowHeaderStyle" TableCellStyle,
    rows_label_options "RowsLabelOptions" PivotTableRowsLabelOptions,
    rows_layout "RowsLayout" String, single_metric_visibility "SingleMetricVisibility" String,
    toggle_buttons_visibility "ToggleButtonsVisibility" String}
  PivotTablePaginatedReportOptions ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String,
    vertical_overflow_visibility "VerticalOverflowVisibility" String}
  PivotTableRowsLabelOptions () {custom_label "CustomLabel" String, visibility "Visibility" String}
  PivotTableSortBy () {column "Column" ColumnSort, data_path "DataPath" DataPathSort,
    field "Field" FieldSort}
  PivotTableSortConfiguration () {field_sort_options "FieldSortOptions" Vec<PivotFieldSortOptions>}
  PivotTableTotalOptions () {column_subtotal_options "ColumnSubtotalOptions" SubtotalOptions,
    column_total_options "ColumnTotalOptions" PivotTotalOptions,
    row_subtotal_options "RowSubtotalOptions" SubtotalOptions,
    row_total_options "RowTotalOptions" PivotTotalOptions}
  PivotTableVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PivotTableConfiguration,
    conditional_formatting "ConditionalFormatting" PivotTableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotTotalOptions () {custom_label "CustomLabel" String,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle, placement "Placement" String,
    scroll_status "ScrollStatus" String,
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle, totals_visibility "TotalsVisibility" String,
    value_cell_style "ValueCellStyle" TableCellStyle}
  PluginVisual (plugin_arn "PluginArn" String, visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" PluginVisualConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PluginVisualConfiguration () {field_wells "FieldWells" Vec<PluginVisualFieldWell>,
    sort_configuration "SortConfiguration" PluginVisualSortConfiguration,
    visual_options "VisualOptions" PluginVisualOptions}
  PluginVisualFieldWell () {axis_name "AxisName" String,
    dimensions "Dimensions" Vec<DimensionField>, measures "Measures" Vec<MeasureField>,
    unaggregated "Unaggregated" Vec<UnaggregatedField>}
  PluginVisualItemsLimitConfiguration () {items_limit "ItemsLimit" f64}
  PluginVisualOptions () {visual_properties "VisualProperties" Vec<PluginVisualProperty>}
  PluginVisualProperty () {name "Name" String, value "Value" String}
  PluginVisualSortConfiguration ()
    {plugin_visual_table_query_sort "PluginVisualTableQuerySort" PluginVisualTableQuerySort}
  PluginVisualTableQuerySort ()
    {items_limit_configuration "ItemsLimitConfiguration" PluginVisualItemsLimitConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  PredefinedHierarchy (columns "Columns" Vec<ColumnIdentifier>, hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  ProgressBarOptions () {visibility "Visibility" String}
  QueryExecutionOptions () {query_execution_mode "QueryExecutionMode" String}
  RadarChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    color "Color" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  RadarChartAreaStyleSettings () {visibility "Visibility" String}
  RadarChartConfiguration ()
    {alternate_band_colors_visibility "AlternateBandColorsVisibility" String,
    alternate_band_even_color "AlternateBandEvenColor" String,
    alternate_band_odd_color "AlternateBandOddColor" String,
    axes_range_scale "AxesRangeScale" String,
    base_series_settings "BaseSeriesSettings" RadarChartSeriesSettings,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_axis "ColorAxis" AxisDisplayOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" RadarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    shape "Shape" String, sort_configuration "SortConfiguration" RadarChartSortConfiguration,
    start_angle "StartAngle" f64, visual_palette "VisualPalette" VisualPalette}
  RadarChartFieldWells ()
    {radar_chart_aggregated_field_wells "RadarChartAggregatedFieldWells" RadarChartAggregatedFieldWells}
  RadarChartSeriesSettings () {area_style_settings "AreaStyleSettings" RadarChartAreaStyleSettings}
  RadarChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  RadarChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" RadarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  RangeEndsLabelType () {visibility "Visibility" String}
  ReferenceLine (data_configuration "DataConfiguration" ReferenceLineDataConfiguration)
    {label_configuration "LabelConfiguration" ReferenceLineLabelConfiguration,
    status "Status" String,
    style_configuration "StyleConfiguration" ReferenceLineStyleConfiguration}
  ReferenceLineCustomLabelConfiguration (custom_label "CustomLabel" String) {}
  ReferenceLineDataConfiguration () {axis_binding "AxisBinding" String,
    dynamic_configuration "DynamicConfiguration" ReferenceLineDynamicDataConfiguration,
    series_type "SeriesType" String,
    static_configuration "StaticConfiguration" ReferenceLineStaticDataConfiguration}
  ReferenceLineDynamicDataConfiguration (calculation "Calculation" NumericalAggregationFunction,
    column "Column" ColumnIdentifier)
    {measure_aggregation_function "MeasureAggregationFunction" AggregationFunction}
  ReferenceLineLabelConfiguration ()
    {custom_label_configuration "CustomLabelConfiguration" ReferenceLineCustomLabelConfiguration,
    font_color "FontColor" String, font_configuration "FontConfiguration" FontConfiguration,
    horizontal_position "HorizontalPosition" String,
    value_label_configuration "ValueLabelConfiguration" ReferenceLineValueLabelConfiguration,
    vertical_position "VerticalPosition" String}
  ReferenceLineStaticDataConfiguration (value "Value" f64) {}
  ReferenceLineStyleConfiguration () {color "Color" String, pattern "Pattern" String}
  ReferenceLineValueLabelConfiguration ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration,
    relative_position "RelativePosition" String}
  RelativeDateTimeControlDisplayOptions () {date_time_format "DateTimeFormat" String,
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  RelativeDatesFilter (anchor_date_configuration "AnchorDateConfiguration" AnchorDateConfiguration,
    column "Column" ColumnIdentifier, filter_id "FilterId" String, null_option "NullOption" String,
    relative_date_type "RelativeDateType" String, time_granularity "TimeGranularity" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    minimum_granularity "MinimumGranularity" String, parameter_name "ParameterName" String,
    relative_date_value "RelativeDateValue" f64}
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String)
    {resource "Resource" String}
  RollingDateConfiguration (expression "Expression" String)
    {data_set_identifier "DataSetIdentifier" String}
  RowAlternateColorOptions () {row_alternate_colors "RowAlternateColors" Vec<String>,
    status "Status" String, use_primary_background_color "UsePrimaryBackgroundColor" String}
  SameSheetTargetVisualConfiguration () {target_visual_options "TargetVisualOptions" String,
    target_visuals "TargetVisuals" Vec<String>}
  SankeyDiagramAggregatedFieldWells () {destination "Destination" Vec<DimensionField>,
    source "Source" Vec<DimensionField>, weight "Weight" Vec<MeasureField>}
  SankeyDiagramChartConfiguration () {data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" SankeyDiagramFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" SankeyDiagramSortConfiguration}
  SankeyDiagramFieldWells ()
    {sankey_diagram_aggregated_field_wells "SankeyDiagramAggregatedFieldWells" SankeyDiagramAggregatedFieldWells}
  SankeyDiagramSortConfiguration ()
    {destination_items_limit "DestinationItemsLimit" ItemsLimitConfiguration,
    source_items_limit "SourceItemsLimit" ItemsLimitConfiguration,
    weight_sort "WeightSort" Vec<FieldSortOptions>}
  SankeyDiagramVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" SankeyDiagramChartConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScatterPlotCategoricallyAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    label "Label" Vec<DimensionField>, size "Size" Vec<MeasureField>,
    x_axis "XAxis" Vec<MeasureField>, y_axis "YAxis" Vec<MeasureField>}
  ScatterPlotConfiguration () {data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" ScatterPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    sort_configuration "SortConfiguration" ScatterPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions,
    y_axis_label_options "YAxisLabelOptions" ChartAxisLabelOptions}
  ScatterPlotFieldWells ()
    {scatter_plot_categorically_aggregated_field_wells "ScatterPlotCategoricallyAggregatedFieldWells" ScatterPlotCategoricallyAggregatedFieldWells,
    scatter_plot_unaggregated_field_wells "ScatterPlotUnaggregatedFieldWells" ScatterPlotUnaggregatedFieldWells}
  ScatterPlotSortConfiguration ()
    {scatter_plot_limit_configuration "ScatterPlotLimitConfiguration" ItemsLimitConfiguration}
  ScatterPlotUnaggregatedFieldWells () {category "Category" Vec<DimensionField>,
    label "Label" Vec<DimensionField>, size "Size" Vec<MeasureField>,
    x_axis "XAxis" Vec<DimensionField>, y_axis "YAxis" Vec<DimensionField>}
  ScatterPlotVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ScatterPlotConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScrollBarOptions () {visibility "Visibility" String,
    visible_range "VisibleRange" VisibleRangeOptions}
  SecondaryValueOptions () {visibility "Visibility" String}
  SectionAfterPageBreak () {status "Status" String}
  SectionBasedLayoutCanvasSizeOptions ()
    {paper_canvas_size_options "PaperCanvasSizeOptions" SectionBasedLayoutPaperCanvasSizeOptions}
  SectionBasedLayoutConfiguration (body_sections "BodySections" Vec<BodySectionConfiguration>,
    canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions,
    footer_sections "FooterSections" Vec<HeaderFooterSectionConfiguration>,
    header_sections "HeaderSections" Vec<HeaderFooterSectionConfiguration>) {}
  SectionBasedLayoutPaperCanvasSizeOptions () {paper_margin "PaperMargin" Spacing,
    paper_orientation "PaperOrientation" String, paper_size "PaperSize" String}
  SectionLayoutConfiguration (free_form_layout "FreeFormLayout" FreeFormSectionLayoutConfiguration)
    {}
  SectionPageBreakConfiguration () {after "After" SectionAfterPageBreak}
  SectionStyle () {height "Height" String, padding "Padding" Spacing}
  SelectedSheetsFilterScopeConfiguration ()
    {sheet_visual_scoping_configurations "SheetVisualScopingConfigurations" Vec<SheetVisualScopingConfiguration>}
  SeriesItem () {data_field_series_item "DataFieldSeriesItem" DataFieldSeriesItem,
    field_series_item "FieldSeriesItem" FieldSeriesItem}
  SetParameterValueConfiguration (destination_parameter_name "DestinationParameterName" String,
    value "Value" DestinationParameterValueConfiguration) {}
  ShapeConditionalFormat (background_color "BackgroundColor" ConditionalFormattingColor) {}
  Sheet () {name "Name" String, sheet_id "SheetId" String}
  SheetControlInfoIconLabelOptions () {info_icon_text "InfoIconText" String,
    visibility "Visibility" String}
  SheetControlLayout (configuration "Configuration" SheetControlLayoutConfiguration) {}
  SheetControlLayoutConfiguration () {grid_layout "GridLayout" GridLayoutConfiguration}
  SheetDefinition (sheet_id "SheetId" String) {content_type "ContentType" String,
    custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    description "Description" String, filter_controls "FilterControls" Vec<FilterControl>,
    images "Images" Vec<SheetImage>, layouts "Layouts" Vec<Layout>, name "Name" String,
    parameter_controls "ParameterControls" Vec<ParameterControl>,
    sheet_control_layouts "SheetControlLayouts" Vec<SheetControlLayout>,
    text_boxes "TextBoxes" Vec<SheetTextBox>, title "Title" String, visuals "Visuals" Vec<Visual>}
  SheetElementConfigurationOverrides () {visibility "Visibility" String}
  SheetElementRenderingRule
    (configuration_overrides "ConfigurationOverrides" SheetElementConfigurationOverrides,
    expression "Expression" String) {}
  SheetImage (sheet_image_id "SheetImageId" String, source "Source" SheetImageSource)
    {actions "Actions" Vec<ImageCustomAction>, image_content_alt_text "ImageContentAltText" String,
    interactions "Interactions" ImageInteractionOptions,
    scaling "Scaling" SheetImageScalingConfiguration,
    tooltip "Tooltip" SheetImageTooltipConfiguration}
  SheetImageScalingConfiguration () {scaling_type "ScalingType" String}
  SheetImageSource ()
    {sheet_image_static_file_source "SheetImageStaticFileSource" SheetImageStaticFileSource}
  SheetImageStaticFileSource (static_file_id "StaticFileId" String) {}
  SheetImageTooltipConfiguration () {tooltip_text "TooltipText" SheetImageTooltipText,
    visibility "Visibility" String}
  SheetImageTooltipText () {plain_text "PlainText" String}
  SheetLayoutGroup (id "Id" String, members "Members" Vec<SheetLayoutGroupMember>) {}
  SheetLayoutGroupMember (id "Id" String, r#type "Type" String) {}
  SheetTextBox (sheet_text_box_id "SheetTextBoxId" String) {content "Content" String}
  SheetVisualScopingConfiguration (scope "Scope" String, sheet_id "SheetId" String)
    {visual_ids "VisualIds" Vec<String>}
  ShortFormatText () {plain_text "PlainText" String, rich_text "RichText" String}
  SimpleClusterMarker () {color "Color" String}
  SingleAxisOptions () {y_axis_options "YAxisOptions" YAxisOptions}
  SliderControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  SmallMultiplesAxisProperties () {placement "Placement" String, scale "Scale" String}
  SmallMultiplesOptions () {max_visible_columns "MaxVisibleColumns" f64,
    max_visible_rows "MaxVisibleRows" f64,
    panel_configuration "PanelConfiguration" PanelConfiguration,
    x_axis "XAxis" SmallMultiplesAxisProperties, y_axis "YAxis" SmallMultiplesAxisProperties}
  Spacing () {bottom "Bottom" String, left "Left" String, right "Right" String, top "Top" String}
  SparklinesOptions (field_id "FieldId" String, x_axis_field "XAxisField" DimensionField)
    {all_points_marker "AllPointsMarker" LineChartMarkerStyleSettings,
    line_color "LineColor" String, line_interpolation "LineInterpolation" String,
    max_value_marker "MaxValueMarker" LineChartMarkerStyleSettings,
    min_value_marker "MinValueMarker" LineChartMarkerStyleSettings, visual_type "VisualType" String,
    y_axis_behavior "YAxisBehavior" String}
  SpatialStaticFile (static_file_id "StaticFileId" String) {source "Source" StaticFileSource}
  StaticFile () {image_static_file "ImageStaticFile" ImageStaticFile,
    spatial_static_file "SpatialStaticFile" SpatialStaticFile}
  StaticFileS3SourceOptions (bucket_name "BucketName" String, object_key "ObjectKey" String,
    region "Region" String) {}
  StaticFileSource () {s3_options "S3Options" StaticFileS3SourceOptions,
    url_options "UrlOptions" StaticFileUrlSourceOptions}
  StaticFileUrlSourceOptions (url "Url" String) {}
  StringDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<String>}
  StringFormatConfiguration ()
    {null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  StringParameter (name "Name" String, values "Values" Vec<String>) {}
  StringParameterDeclaration (name "Name" String, parameter_value_type "ParameterValueType" String)
    {default_values "DefaultValues" StringDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" StringValueWhenUnsetConfiguration}
  StringValueWhenUnsetConfiguration () {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String}
  SubtotalOptions () {custom_label "CustomLabel" String, field_level "FieldLevel" String,
    field_level_options "FieldLevelOptions" Vec<PivotTableFieldSubtotalOptions>,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle,
    style_targets "StyleTargets" Vec<TableStyleTarget>,
    total_cell_style "TotalCellStyle" TableCellStyle, totals_visibility "TotalsVisibility" String,
    value_cell_style "ValueCellStyle" TableCellStyle}
  TableAggregatedFieldWells () {group_by "GroupBy" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  TableBorderOptions () {color "Color" String, style "Style" String, thickness "Thickness" f64}
  TableCellConditionalFormatting (field_id "FieldId" String)
    {text_format "TextFormat" TextConditionalFormat}
  TableCellImageSizingConfiguration ()
    {table_cell_image_scaling_configuration "TableCellImageScalingConfiguration" String}
  TableCellStyle () {background_color "BackgroundColor" String,
    border "Border" GlobalTableBorderOptions,
    font_configuration "FontConfiguration" FontConfiguration, height "Height" f64,
    horizontal_text_alignment "HorizontalTextAlignment" String, text_wrap "TextWrap" String,
    vertical_text_alignment "VerticalTextAlignment" String, visibility "Visibility" String}
  TableConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<TableConditionalFormattingOption>}
  TableConditionalFormattingOption () {cell "Cell" TableCellConditionalFormatting,
    row "Row" TableRowConditionalFormatting}
  TableConfiguration () {field_options "FieldOptions" TableFieldOptions,
    field_wells "FieldWells" TableFieldWells, interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" TablePaginatedReportOptions,
    sort_configuration "SortConfiguration" TableSortConfiguration,
    table_inline_visualizations "TableInlineVisualizations" Vec<TableInlineVisualization>,
    table_options "TableOptions" TableOptions, total_options "TotalOptions" TotalOptions}
  TableFieldCustomIconContent () {icon "Icon" String}
  TableFieldCustomTextContent (font_configuration "FontConfiguration" FontConfiguration)
    {value "Value" String}
  TableFieldImageConfiguration () {sizing_options "SizingOptions" TableCellImageSizingConfiguration}
  TableFieldLinkConfiguration (content "Content" TableFieldLinkContentConfiguration,
    target "Target" String) {}
  TableFieldLinkContentConfiguration ()
    {custom_icon_content "CustomIconContent" TableFieldCustomIconContent,
    custom_text_content "CustomTextContent" TableFieldCustomTextContent}
  TableFieldOption (field_id "FieldId" String) {custom_label "CustomLabel" String,
    url_styling "URLStyling" TableFieldURLConfiguration, visibility "Visibility" String,
    width "Width" String}
  TableFieldOptions () {order "Order" Vec<String>,
    pinned_field_options "PinnedFieldOptions" TablePinnedFieldOptions,
    selected_field_options "SelectedFieldOptions" Vec<TableFieldOption>,
    transposed_table_options "TransposedTableOptions" Vec<TransposedTableOption>}
  TableFieldURLConfiguration ()
    {image_configuration "ImageConfiguration" TableFieldImageConfiguration,
    link_configuration "LinkConfiguration" TableFieldLinkConfiguration}
  TableFieldWells ()
    {table_aggregated_field_wells "TableAggregatedFieldWells" TableAggregatedFieldWells,
    table_unaggregated_field_wells "TableUnaggregatedFieldWells" TableUnaggregatedFieldWells}
  TableInlineVisualization () {data_bars "DataBars" DataBarsOptions,
    sparklines "Sparklines" SparklinesOptions}
  TableOptions () {cell_style "CellStyle" TableCellStyle, header_style "HeaderStyle" TableCellStyle,
    orientation "Orientation" String,
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions}
  TablePaginatedReportOptions ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String,
    vertical_overflow_visibility "VerticalOverflowVisibility" String}
  TablePinnedFieldOptions () {pinned_left_fields "PinnedLeftFields" Vec<String>}
  TableRowConditionalFormatting () {background_color "BackgroundColor" ConditionalFormattingColor,
    text_color "TextColor" ConditionalFormattingColor}
  TableSideBorderOptions () {bottom "Bottom" TableBorderOptions,
    inner_horizontal "InnerHorizontal" TableBorderOptions,
    inner_vertical "InnerVertical" TableBorderOptions, left "Left" TableBorderOptions,
    right "Right" TableBorderOptions, top "Top" TableBorderOptions}
  TableSortConfiguration ()
    {pagination_configuration "PaginationConfiguration" PaginationConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  TableStyleTarget (cell_type "CellType" String) {}
  TableUnaggregatedFieldWells () {values "Values" Vec<UnaggregatedField>}
  TableVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TableConfiguration,
    conditional_formatting "ConditionalFormatting" TableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TextAreaControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  TextConditionalFormat () {background_color "BackgroundColor" ConditionalFormattingColor,
    icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  TextControlPlaceholderOptions () {visibility "Visibility" String}
  TextFieldControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  ThousandSeparatorOptions () {grouping_style "GroupingStyle" String, symbol "Symbol" String,
    visibility "Visibility" String}
  TimeBasedForecastProperties () {lower_boundary "LowerBoundary" f64,
    periods_backward "PeriodsBackward" f64, periods_forward "PeriodsForward" f64,
    prediction_interval "PredictionInterval" f64, seasonality "Seasonality" f64,
    upper_boundary "UpperBoundary" f64}
  TimeEqualityFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String, rolling_date "RollingDate" RollingDateConfiguration,
    time_granularity "TimeGranularity" String, value "Value" String}
  TimeRangeDrillDownFilter (column "Column" ColumnIdentifier, range_maximum "RangeMaximum" String,
    range_minimum "RangeMinimum" String, time_granularity "TimeGranularity" String) {}
  TimeRangeFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum_value "RangeMaximumValue" TimeRangeFilterValue,
    range_minimum_value "RangeMinimumValue" TimeRangeFilterValue,
    time_granularity "TimeGranularity" String}
  TimeRangeFilterValue () {parameter "Parameter" String,
    rolling_date "RollingDate" RollingDateConfiguration, static_value "StaticValue" String}
  TooltipItem () {column_tooltip_item "ColumnTooltipItem" ColumnTooltipItem,
    field_tooltip_item "FieldTooltipItem" FieldTooltipItem}
  TooltipOptions () {field_based_tooltip "FieldBasedTooltip" FieldBasedTooltip,
    selected_tooltip_type "SelectedTooltipType" String,
    tooltip_visibility "TooltipVisibility" String}
  TopBottomFilter
    (aggregation_sort_configurations "AggregationSortConfigurations" Vec<AggregationSortConfiguration>,
    column "Column" ColumnIdentifier, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    limit "Limit" f64, parameter_name "ParameterName" String,
    time_granularity "TimeGranularity" String}
  TopBottomMoversComputation (computation_id "ComputationId" String, r#type "Type" String)
    {category "Category" DimensionField, mover_size "MoverSize" f64, name "Name" String,
    sort_order "SortOrder" String, time "Time" DimensionField, value "Value" MeasureField}
  TopBottomRankedComputation (computation_id "ComputationId" String, r#type "Type" String)
    {category "Category" DimensionField, name "Name" String, result_size "ResultSize" f64,
    value "Value" MeasureField}
  TopicIdentifierDeclaration (identifier "Identifier" String, topic_arn "TopicArn" String) {}
  TopicReference (topic_arn "TopicArn" String, topic_placeholder "TopicPlaceholder" String) {}
  TotalAggregationComputation (computation_id "ComputationId" String) {name "Name" String,
    value "Value" MeasureField}
  TotalAggregationFunction ()
    {simple_total_aggregation_function "SimpleTotalAggregationFunction" String}
  TotalAggregationOption (field_id "FieldId" String,
    total_aggregation_function "TotalAggregationFunction" TotalAggregationFunction) {}
  TotalOptions () {custom_label "CustomLabel" String, placement "Placement" String,
    scroll_status "ScrollStatus" String,
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle, totals_visibility "TotalsVisibility" String}
  TransposedTableOption (column_type "ColumnType" String) {column_index "ColumnIndex" f64,
    column_width "ColumnWidth" String}
  TreeMapAggregatedFieldWells () {colors "Colors" Vec<MeasureField>,
    groups "Groups" Vec<DimensionField>, sizes "Sizes" Vec<MeasureField>}
  TreeMapConfiguration () {color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    color_scale "ColorScale" ColorScale, data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" TreeMapFieldWells,
    group_label_options "GroupLabelOptions" ChartAxisLabelOptions,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    size_label_options "SizeLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" TreeMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  TreeMapFieldWells ()
    {tree_map_aggregated_field_wells "TreeMapAggregatedFieldWells" TreeMapAggregatedFieldWells}
  TreeMapSortConfiguration ()
    {tree_map_group_items_limit_configuration "TreeMapGroupItemsLimitConfiguration" ItemsLimitConfiguration,
    tree_map_sort "TreeMapSort" Vec<FieldSortOptions>}
  TreeMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TreeMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TrendArrowOptions () {visibility "Visibility" String}
  UnaggregatedField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {format_configuration "FormatConfiguration" FormatConfiguration}
  UniqueValuesComputation (computation_id "ComputationId" String)
    {category "Category" DimensionField, name "Name" String}
  ValidationStrategy (mode "Mode" String) {}
  VisibleRangeOptions () {percent_range "PercentRange" PercentVisibleRange}
  Visual () {bar_chart_visual "BarChartVisual" BarChartVisual,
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
  VisualCustomAction (action_operations "ActionOperations" Vec<VisualCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String, trigger "Trigger" String)
    {status "Status" String}
  VisualCustomActionDefaults () {highlight_operation "HighlightOperation" VisualHighlightOperation}
  VisualCustomActionOperation () {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  VisualHighlightOperation (trigger "Trigger" String) {}
  VisualInteractionOptions () {context_menu_option "ContextMenuOption" ContextMenuOption,
    visual_menu_option "VisualMenuOption" VisualMenuOption}
  VisualMenuOption () {availability_status "AvailabilityStatus" String}
  VisualMessageConfiguration () {description "Description" String,
    description_visibility "DescriptionVisibility" String, enabled "Enabled" bool,
    link_text "LinkText" String, link_url "LinkUrl" String, link_visibility "LinkVisibility" String,
    title "Title" String, title_visibility "TitleVisibility" String}
  VisualMessages () {no_data_message "NoDataMessage" VisualMessageConfiguration}
  VisualPalette () {chart_color "ChartColor" String, color_map "ColorMap" Vec<DataPathColor>}
  VisualSubtitleLabelOptions () {format_text "FormatText" LongFormatText,
    visibility "Visibility" String}
  VisualTitleLabelOptions () {format_text "FormatText" ShortFormatText,
    visibility "Visibility" String}
  WaterfallChartAggregatedFieldWells () {breakdowns "Breakdowns" Vec<DimensionField>,
    categories "Categories" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  WaterfallChartColorConfiguration ()
    {group_color_configuration "GroupColorConfiguration" WaterfallChartGroupColorConfiguration}
  WaterfallChartConfiguration ()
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
  WaterfallChartFieldWells ()
    {waterfall_chart_aggregated_field_wells "WaterfallChartAggregatedFieldWells" WaterfallChartAggregatedFieldWells}
  WaterfallChartGroupColorConfiguration () {negative_bar_color "NegativeBarColor" String,
    positive_bar_color "PositiveBarColor" String, total_bar_color "TotalBarColor" String}
  WaterfallChartOptions () {total_bar_label "TotalBarLabel" String}
  WaterfallChartSortConfiguration ()
    {breakdown_items_limit "BreakdownItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WaterfallVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WaterfallChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  WhatIfPointScenario (date "Date" String, value "Value" f64) {}
  WhatIfRangeScenario (end_date "EndDate" String, start_date "StartDate" String, value "Value" f64)
    {}
  WordCloudAggregatedFieldWells () {group_by "GroupBy" Vec<DimensionField>,
    size "Size" Vec<MeasureField>}
  WordCloudChartConfiguration ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" WordCloudFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" WordCloudSortConfiguration,
    word_cloud_options "WordCloudOptions" WordCloudOptions}
  WordCloudFieldWells ()
    {word_cloud_aggregated_field_wells "WordCloudAggregatedFieldWells" WordCloudAggregatedFieldWells}
  WordCloudOptions () {cloud_layout "CloudLayout" String,
    maximum_string_length "MaximumStringLength" f64, word_casing "WordCasing" String,
    word_orientation "WordOrientation" String, word_padding "WordPadding" String,
    word_scaling "WordScaling" String}
  WordCloudSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WordCloudVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WordCloudChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  YAxisOptions (y_axis "YAxis" String) {}
}

resource! {
  ApprovalPolicy ApprovalPolicyRef "AWS::QuickSight::ApprovalPolicy" (actions "Actions" Vec<String>,
    applicable_to "ApplicableTo" approval_policy::ApplicableTo,
    approval_groups "ApprovalGroups" Vec<String>, asset_types "AssetTypes" Vec<String>,
    name "Name" String, policy_id "PolicyId" String) {description "Description" String}
    {attr_created_at "CreatedAt" String, attr_policy_arn "PolicyArn" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { approval_policy "AWS::QuickSight::ApprovalPolicy"
  ApplicableTo (r#type "Type" String) {group_arns "GroupArns" Vec<String>}
}

resource! {
  Assignment AssignmentRef "AWS::QuickSight::Assignment" (assignment_name "AssignmentName" String,
    assignment_status "AssignmentStatus" String, namespace "Namespace" String)
    {identities "Identities" Dict<Vec<String>>, policy_arn "PolicyArn" String}
    {attr_arn "Arn" String, attr_assignment_id "AssignmentId" String}
}

resource! {
  Brand BrandRef "AWS::QuickSight::Brand" (brand_id "BrandId" String)
    {brand_definition "BrandDefinition" brand::BrandDefinition, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_aws_account_id "AwsAccountId" String,
    attr_brand_status "BrandStatus" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_version_id "VersionId" String,
    attr_version_status "VersionStatus" String}
}
shapes! { brand "AWS::QuickSight::Brand"
  ApplicationTheme () {brand_color_palette "BrandColorPalette" BrandColorPalette,
    brand_element_style "BrandElementStyle" BrandElementStyle}
  BrandColorPalette () {accent "Accent" Palette, danger "Danger" Palette,
    dimension "Dimension" Palette, info "Info" Palette, measure "Measure" Palette,
    primary "Primary" Palette, secondary "Secondary" Palette, success "Success" Palette,
    warning "Warning" Palette}
  BrandDefinition () {application_theme "ApplicationTheme" ApplicationTheme,
    brand_name "BrandName" String, description "Description" String}
  BrandElementStyle () {navbar_style "NavbarStyle" NavbarStyle}
  NavbarStyle () {contextual_navbar "ContextualNavbar" Palette,
    global_navbar "GlobalNavbar" Palette}
  Palette () {background "Background" String, foreground "Foreground" String}
}

resource! {
  CustomPermissions CustomPermissionsRef "AWS::QuickSight::CustomPermissions"
    (aws_account_id "AwsAccountId" String, custom_permissions_name "CustomPermissionsName" String)
    {capabilities "Capabilities" custom_permissions::Capabilities, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { custom_permissions "AWS::QuickSight::CustomPermissions"
  Capabilities () {access_apps_native_data_store "AccessAppsNativeDataStore" String,
    action "Action" String,
    add_or_run_anomaly_detection_for_analyses "AddOrRunAnomalyDetectionForAnalyses" String,
    adobe_analytics_data_source "AdobeAnalyticsDataSource" String,
    amazon_bedrock_ars_action "AmazonBedrockARSAction" String,
    amazon_bedrock_fs_action "AmazonBedrockFSAction" String,
    amazon_bedrock_krs_action "AmazonBedrockKRSAction" String,
    amazon_s_three_action "AmazonSThreeAction" String, analysis "Analysis" String,
    approve_flow_share_requests "ApproveFlowShareRequests" String, apps "Apps" String,
    asana_action "AsanaAction" String, athena_data_source "AthenaDataSource" String,
    aurora_data_source "AuroraDataSource" String, automate "Automate" String,
    bamboo_hr_action "BambooHRAction" String,
    bedrock_managed_knowledge_base "BedrockManagedKnowledgeBase" String,
    box_agent_action "BoxAgentAction" String, box_knowledge_base "BoxKnowledgeBase" String,
    build_calculated_field_with_q "BuildCalculatedFieldWithQ" String,
    canva_agent_action "CanvaAgentAction" String, chat_agent "ChatAgent" String,
    comprehend_action "ComprehendAction" String,
    comprehend_medical_action "ComprehendMedicalAction" String,
    confluence_action "ConfluenceAction" String,
    confluence_knowledge_base "ConfluenceKnowledgeBase" String,
    create_adobe_analytics_data_source "CreateAdobeAnalyticsDataSource" String,
    create_and_update_amazon_bedrock_ars_action "CreateAndUpdateAmazonBedrockARSAction" String,
    create_and_update_amazon_bedrock_fs_action "CreateAndUpdateAmazonBedrockFSAction" String,
    create_and_update_amazon_bedrock_krs_action "CreateAndUpdateAmazonBedrockKRSAction" String,
    create_and_update_amazon_s_three_action "CreateAndUpdateAmazonSThreeAction" String,
    create_and_update_apps "CreateAndUpdateApps" String,
    create_and_update_asana_action "CreateAndUpdateAsanaAction" String,
    create_and_update_bamboo_hr_action "CreateAndUpdateBambooHRAction" String,
    create_and_update_bedrock_managed_knowledge_base "CreateAndUpdateBedrockManagedKnowledgeBase" String,
    create_and_update_box_agent_action "CreateAndUpdateBoxAgentAction" String,
    create_and_update_box_knowledge_base "CreateAndUpdateBoxKnowledgeBase" String,
    create_and_update_canva_agent_action "CreateAndUpdateCanvaAgentAction" String,
    create_and_update_comprehend_action "CreateAndUpdateComprehendAction" String,
    create_and_update_comprehend_medical_action "CreateAndUpdateComprehendMedicalAction" String,
    create_and_update_confluence_action "CreateAndUpdateConfluenceAction" String,
    create_and_update_confluence_knowledge_base "CreateAndUpdateConfluenceKnowledgeBase" String,
    create_and_update_dashboard_email_reports "CreateAndUpdateDashboardEmailReports" String,
    create_and_update_datasets "CreateAndUpdateDatasets" String,
    create_and_update_data_sources "CreateAndUpdateDataSources" String,
    create_and_update_fact_set_action "CreateAndUpdateFactSetAction" String,
    create_and_update_generic_http_action "CreateAndUpdateGenericHTTPAction" String,
    create_and_update_github_action "CreateAndUpdateGithubAction" String,
    create_and_update_google_calendar_action "CreateAndUpdateGoogleCalendarAction" String,
    create_and_update_google_drive_knowledge_base "CreateAndUpdateGoogleDriveKnowledgeBase" String,
    create_and_update_hubspot_action "CreateAndUpdateHubspotAction" String,
    create_and_update_hugging_face_action "CreateAndUpdateHuggingFaceAction" String,
    create_and_update_idc_knowledge_base "CreateAndUpdateIDCKnowledgeBase" String,
    create_and_update_intercom_action "CreateAndUpdateIntercomAction" String,
    create_and_update_jira_action "CreateAndUpdateJiraAction" String,
    create_and_update_knowledge_bases "CreateAndUpdateKnowledgeBases" String,
    create_and_update_linear_action "CreateAndUpdateLinearAction" String,
    create_and_update_mcp_action "CreateAndUpdateMCPAction" String,
    create_and_update_monday_action "CreateAndUpdateMondayAction" String,
    create_and_update_ms_exchange_action "CreateAndUpdateMSExchangeAction" String,
    create_and_update_ms_teams_action "CreateAndUpdateMSTeamsAction" String,
    create_and_update_new_relic_action "CreateAndUpdateNewRelicAction" String,
    create_and_update_notion_action "CreateAndUpdateNotionAction" String,
    create_and_update_one_drive_action "CreateAndUpdateOneDriveAction" String,
    create_and_update_one_drive_knowledge_base "CreateAndUpdateOneDriveKnowledgeBase" String,
    create_and_update_open_api_action "CreateAndUpdateOpenAPIAction" String,
    create_and_update_pager_duty_action "CreateAndUpdatePagerDutyAction" String,
    create_and_update_q_business_knowledge_base "CreateAndUpdateQBusinessKnowledgeBase" String,
    create_and_update_s3_knowledge_base "CreateAndUpdateS3KnowledgeBase" String,
    create_and_update_salesforce_action "CreateAndUpdateSalesforceAction" String,
    create_and_update_sand_p_global_energy_action "CreateAndUpdateSandPGlobalEnergyAction" String,
    create_and_update_sand_pgmi_action "CreateAndUpdateSandPGMIAction" String,
    create_and_update_sap_bill_of_material_action "CreateAndUpdateSAPBillOfMaterialAction" String,
    create_and_update_sap_business_partner_action "CreateAndUpdateSAPBusinessPartnerAction" String,
    create_and_update_sap_material_stock_action "CreateAndUpdateSAPMaterialStockAction" String,
    create_and_update_sap_physical_inventory_action "CreateAndUpdateSAPPhysicalInventoryAction" String,
    create_and_update_sap_product_master_data_action "CreateAndUpdateSAPProductMasterDataAction" String,
    create_and_update_service_now_action "CreateAndUpdateServiceNowAction" String,
    create_and_update_share_point_action "CreateAndUpdateSharePointAction" String,
    create_and_update_share_point_knowledge_base "CreateAndUpdateSharePointKnowledgeBase" String,
    create_and_update_slack_action "CreateAndUpdateSlackAction" String,
    create_and_update_smartsheet_action "CreateAndUpdateSmartsheetAction" String,
    create_and_update_textract_action "CreateAndUpdateTextractAction" String,
    create_and_update_themes "CreateAndUpdateThemes" String,
    create_and_update_threshold_alerts "CreateAndUpdateThresholdAlerts" String,
    create_and_update_web_crawler_knowledge_base "CreateAndUpdateWebCrawlerKnowledgeBase" String,
    create_and_update_zendesk_action "CreateAndUpdateZendeskAction" String,
    create_athena_data_source "CreateAthenaDataSource" String,
    create_aurora_data_source "CreateAuroraDataSource" String,
    create_chat_agents "CreateChatAgents" String,
    create_dashboard_executive_summary_with_q "CreateDashboardExecutiveSummaryWithQ" String,
    create_databricks_data_source "CreateDatabricksDataSource" String,
    create_db2_data_source "CreateDb2DataSource" String,
    create_denodo_data_source "CreateDenodoDataSource" String,
    create_document_db_data_source "CreateDocumentDbDataSource" String,
    create_dremio_data_source "CreateDremioDataSource" String,
    create_dynamo_db_data_source "CreateDynamoDbDataSource" String,
    create_exasol_data_source "CreateExasolDataSource" String,
    create_file_data_source "CreateFileDataSource" String,
    create_git_hub_data_source "CreateGitHubDataSource" String,
    create_google_analytics_data_source "CreateGoogleAnalyticsDataSource" String,
    create_google_big_query_data_source "CreateGoogleBigQueryDataSource" String,
    create_google_sheets_data_source "CreateGoogleSheetsDataSource" String,
    create_impala_data_source "CreateImpalaDataSource" String,
    create_jira_data_source "CreateJiraDataSource" String,
    create_maria_db_data_source "CreateMariaDbDataSource" String,
    create_mongo_atlas_data_source "CreateMongoAtlasDataSource" String,
    create_mongo_db_data_source "CreateMongoDbDataSource" String,
    create_my_sql_data_source "CreateMySqlDataSource" String,
    create_open_search_data_source "CreateOpenSearchDataSource" String,
    create_oracle_data_source "CreateOracleDataSource" String,
    create_pay_pal_data_source "CreatePayPalDataSource" String,
    create_postgre_sql_data_source "CreatePostgreSqlDataSource" String,
    create_presto_data_source "CreatePrestoDataSource" String,
    create_radiant_data_source "CreateRadiantDataSource" String,
    create_rds_data_source "CreateRdsDataSource" String,
    create_redshift_auto_discovered_data_source "CreateRedshiftAutoDiscoveredDataSource" String,
    create_redshift_manual_data_source "CreateRedshiftManualDataSource" String,
    create_s3_analytics_data_source "CreateS3AnalyticsDataSource" String,
    create_s3_data_source "CreateS3DataSource" String,
    create_s3_tables_data_source "CreateS3TablesDataSource" String,
    create_salesforce_data_source "CreateSalesforceDataSource" String,
    create_sap_hana_data_source "CreateSapHanaDataSource" String,
    create_service_now_data_source "CreateServiceNowDataSource" String,
    create_shared_folders "CreateSharedFolders" String,
    create_snowflake_data_source "CreateSnowflakeDataSource" String,
    create_spaces "CreateSpaces" String, create_spark_data_source "CreateSparkDataSource" String,
    create_spice_dataset "CreateSPICEDataset" String,
    create_sql_server_data_source "CreateSqlServerDataSource" String,
    create_square_data_source "CreateSquareDataSource" String,
    create_starburst_data_source "CreateStarburstDataSource" String,
    create_teradata_data_source "CreateTeradataDataSource" String,
    create_timestream_data_source "CreateTimestreamDataSource" String,
    create_trino_data_source "CreateTrinoDataSource" String,
    create_twitter_data_source "CreateTwitterDataSource" String, dashboard "Dashboard" String,
    databricks_data_source "DatabricksDataSource" String, db2_data_source "Db2DataSource" String,
    denodo_data_source "DenodoDataSource" String,
    document_db_data_source "DocumentDbDataSource" String,
    dremio_data_source "DremioDataSource" String, dynamo_db_data_source "DynamoDbDataSource" String,
    edit_visual_with_q "EditVisualWithQ" String, exasol_data_source "ExasolDataSource" String,
    export_to_csv "ExportToCsv" String,
    export_to_csv_in_scheduled_reports "ExportToCsvInScheduledReports" String,
    export_to_excel "ExportToExcel" String,
    export_to_excel_in_scheduled_reports "ExportToExcelInScheduledReports" String,
    export_to_pdf "ExportToPdf" String,
    export_to_pdf_in_scheduled_reports "ExportToPdfInScheduledReports" String,
    extension "Extension" String, fact_set_action "FactSetAction" String,
    file_data_source "FileDataSource" String, flow "Flow" String,
    generic_http_action "GenericHTTPAction" String, github_action "GithubAction" String,
    git_hub_data_source "GitHubDataSource" String,
    google_analytics_data_source "GoogleAnalyticsDataSource" String,
    google_big_query_data_source "GoogleBigQueryDataSource" String,
    google_calendar_action "GoogleCalendarAction" String,
    google_drive_knowledge_base "GoogleDriveKnowledgeBase" String,
    google_sheets_data_source "GoogleSheetsDataSource" String,
    hubspot_action "HubspotAction" String, hugging_face_action "HuggingFaceAction" String,
    idc_knowledge_base "IDCKnowledgeBase" String, impala_data_source "ImpalaDataSource" String,
    inbound_email_trigger "InboundEmailTrigger" String,
    include_content_in_scheduled_reports_email "IncludeContentInScheduledReportsEmail" String,
    intercom_action "IntercomAction" String,
    invoke_apps_ai_inference "InvokeAppsAIInference" String, jira_action "JiraAction" String,
    jira_data_source "JiraDataSource" String, knowledge_base "KnowledgeBase" String,
    linear_action "LinearAction" String, manage_shared_folders "ManageSharedFolders" String,
    maria_db_data_source "MariaDbDataSource" String, mcp_action "MCPAction" String,
    monday_action "MondayAction" String, mongo_atlas_data_source "MongoAtlasDataSource" String,
    mongo_db_data_source "MongoDbDataSource" String, ms_exchange_action "MSExchangeAction" String,
    ms_teams_action "MSTeamsAction" String, my_sql_data_source "MySqlDataSource" String,
    new_relic_action "NewRelicAction" String, notion_action "NotionAction" String,
    one_drive_action "OneDriveAction" String,
    one_drive_knowledge_base "OneDriveKnowledgeBase" String, open_api_action "OpenAPIAction" String,
    open_search_data_source "OpenSearchDataSource" String,
    oracle_data_source "OracleDataSource" String, pager_duty_action "PagerDutyAction" String,
    pay_pal_data_source "PayPalDataSource" String, perform_flow_ui_task "PerformFlowUiTask" String,
    postgre_sql_data_source "PostgreSqlDataSource" String,
    presto_data_source "PrestoDataSource" String, print_reports "PrintReports" String,
    publish_without_approval "PublishWithoutApproval" String,
    q_business_knowledge_base "QBusinessKnowledgeBase" String,
    quick_event_trigger "QuickEventTrigger" String, radiant_data_source "RadiantDataSource" String,
    rds_data_source "RdsDataSource" String,
    redshift_auto_discovered_data_source "RedshiftAutoDiscoveredDataSource" String,
    redshift_manual_data_source "RedshiftManualDataSource" String,
    rename_shared_folders "RenameSharedFolders" String, research "Research" String,
    s3_analytics_data_source "S3AnalyticsDataSource" String, s3_data_source "S3DataSource" String,
    s3_knowledge_base "S3KnowledgeBase" String, s3_tables_data_source "S3TablesDataSource" String,
    salesforce_action "SalesforceAction" String,
    salesforce_data_source "SalesforceDataSource" String,
    sand_p_global_energy_action "SandPGlobalEnergyAction" String,
    sand_pgmi_action "SandPGMIAction" String,
    sap_bill_of_material_action "SAPBillOfMaterialAction" String,
    sap_business_partner_action "SAPBusinessPartnerAction" String,
    sap_hana_data_source "SapHanaDataSource" String,
    sap_material_stock_action "SAPMaterialStockAction" String,
    sap_physical_inventory_action "SAPPhysicalInventoryAction" String,
    sap_product_master_data_action "SAPProductMasterDataAction" String,
    schedule_trigger "ScheduleTrigger" String, service_now_action "ServiceNowAction" String,
    service_now_data_source "ServiceNowDataSource" String,
    share_adobe_analytics_data_source "ShareAdobeAnalyticsDataSource" String,
    share_amazon_bedrock_ars_action "ShareAmazonBedrockARSAction" String,
    share_amazon_bedrock_fs_action "ShareAmazonBedrockFSAction" String,
    share_amazon_bedrock_krs_action "ShareAmazonBedrockKRSAction" String,
    share_amazon_s_three_action "ShareAmazonSThreeAction" String,
    share_analyses "ShareAnalyses" String, share_apps "ShareApps" String,
    share_asana_action "ShareAsanaAction" String,
    share_athena_data_source "ShareAthenaDataSource" String,
    share_aurora_data_source "ShareAuroraDataSource" String,
    share_bamboo_hr_action "ShareBambooHRAction" String,
    share_bedrock_managed_knowledge_base "ShareBedrockManagedKnowledgeBase" String,
    share_box_agent_action "ShareBoxAgentAction" String,
    share_box_knowledge_base "ShareBoxKnowledgeBase" String,
    share_canva_agent_action "ShareCanvaAgentAction" String,
    share_chat_agents "ShareChatAgents" String,
    share_comprehend_action "ShareComprehendAction" String,
    share_comprehend_medical_action "ShareComprehendMedicalAction" String,
    share_confluence_action "ShareConfluenceAction" String,
    share_confluence_knowledge_base "ShareConfluenceKnowledgeBase" String,
    share_dashboards "ShareDashboards" String,
    share_databricks_data_source "ShareDatabricksDataSource" String,
    share_datasets "ShareDatasets" String, share_data_sources "ShareDataSources" String,
    share_db2_data_source "ShareDb2DataSource" String,
    share_denodo_data_source "ShareDenodoDataSource" String,
    share_document_db_data_source "ShareDocumentDbDataSource" String,
    share_dremio_data_source "ShareDremioDataSource" String,
    share_dynamo_db_data_source "ShareDynamoDbDataSource" String,
    share_exasol_data_source "ShareExasolDataSource" String,
    share_fact_set_action "ShareFactSetAction" String,
    share_file_data_source "ShareFileDataSource" String,
    share_generic_http_action "ShareGenericHTTPAction" String,
    share_github_action "ShareGithubAction" String,
    share_git_hub_data_source "ShareGitHubDataSource" String,
    share_google_analytics_data_source "ShareGoogleAnalyticsDataSource" String,
    share_google_big_query_data_source "ShareGoogleBigQueryDataSource" String,
    share_google_calendar_action "ShareGoogleCalendarAction" String,
    share_google_drive_knowledge_base "ShareGoogleDriveKnowledgeBase" String,
    share_google_sheets_data_source "ShareGoogleSheetsDataSource" String,
    share_hubspot_action "ShareHubspotAction" String,
    share_hugging_face_action "ShareHuggingFaceAction" String,
    share_idc_knowledge_base "ShareIDCKnowledgeBase" String,
    share_impala_data_source "ShareImpalaDataSource" String,
    share_intercom_action "ShareIntercomAction" String, share_jira_action "ShareJiraAction" String,
    share_jira_data_source "ShareJiraDataSource" String,
    share_knowledge_bases "ShareKnowledgeBases" String,
    share_linear_action "ShareLinearAction" String,
    share_maria_db_data_source "ShareMariaDbDataSource" String,
    share_mcp_action "ShareMCPAction" String, share_monday_action "ShareMondayAction" String,
    share_mongo_atlas_data_source "ShareMongoAtlasDataSource" String,
    share_mongo_db_data_source "ShareMongoDbDataSource" String,
    share_ms_exchange_action "ShareMSExchangeAction" String,
    share_ms_teams_action "ShareMSTeamsAction" String,
    share_my_sql_data_source "ShareMySqlDataSource" String,
    share_new_relic_action "ShareNewRelicAction" String,
    share_notion_action "ShareNotionAction" String,
    share_one_drive_action "ShareOneDriveAction" String,
    share_one_drive_knowledge_base "ShareOneDriveKnowledgeBase" String,
    share_open_api_action "ShareOpenAPIAction" String,
    share_open_search_data_source "ShareOpenSearchDataSource" String,
    share_oracle_data_source "ShareOracleDataSource" String,
    share_pager_duty_action "SharePagerDutyAction" String,
    share_pay_pal_data_source "SharePayPalDataSource" String,
    share_point_action "SharePointAction" String,
    share_point_knowledge_base "SharePointKnowledgeBase" String,
    share_postgre_sql_data_source "SharePostgreSqlDataSource" String,
    share_presto_data_source "SharePrestoDataSource" String,
    share_q_business_knowledge_base "ShareQBusinessKnowledgeBase" String,
    share_radiant_data_source "ShareRadiantDataSource" String,
    share_rds_data_source "ShareRdsDataSource" String,
    share_redshift_auto_discovered_data_source "ShareRedshiftAutoDiscoveredDataSource" String,
    share_redshift_manual_data_source "ShareRedshiftManualDataSource" String,
    share_s3_analytics_data_source "ShareS3AnalyticsDataSource" String,
    share_s3_data_source "ShareS3DataSource" String,
    share_s3_knowledge_base "ShareS3KnowledgeBase" String,
    share_s3_tables_data_source "ShareS3TablesDataSource" String,
    share_salesforce_action "ShareSalesforceAction" String,
    share_salesforce_data_source "ShareSalesforceDataSource" String,
    share_sand_p_global_energy_action "ShareSandPGlobalEnergyAction" String,
    share_sand_pgmi_action "ShareSandPGMIAction" String,
    share_sap_bill_of_material_action "ShareSAPBillOfMaterialAction" String,
    share_sap_business_partner_action "ShareSAPBusinessPartnerAction" String,
    share_sap_hana_data_source "ShareSapHanaDataSource" String,
    share_sap_material_stock_action "ShareSAPMaterialStockAction" String,
    share_sap_physical_inventory_action "ShareSAPPhysicalInventoryAction" String,
    share_sap_product_master_data_action "ShareSAPProductMasterDataAction" String,
    share_service_now_action "ShareServiceNowAction" String,
    share_service_now_data_source "ShareServiceNowDataSource" String,
    share_share_point_action "ShareSharePointAction" String,
    share_share_point_knowledge_base "ShareSharePointKnowledgeBase" String,
    share_slack_action "ShareSlackAction" String,
    share_smartsheet_action "ShareSmartsheetAction" String,
    share_snowflake_data_source "ShareSnowflakeDataSource" String,
    share_spaces "ShareSpaces" String, share_spark_data_source "ShareSparkDataSource" String,
    share_sql_server_data_source "ShareSqlServerDataSource" String,
    share_square_data_source "ShareSquareDataSource" String,
    share_starburst_data_source "ShareStarburstDataSource" String,
    share_teradata_data_source "ShareTeradataDataSource" String,
    share_textract_action "ShareTextractAction" String,
    share_timestream_data_source "ShareTimestreamDataSource" String,
    share_trino_data_source "ShareTrinoDataSource" String,
    share_twitter_data_source "ShareTwitterDataSource" String,
    share_web_crawler_knowledge_base "ShareWebCrawlerKnowledgeBase" String,
    share_zendesk_action "ShareZendeskAction" String, slack_action "SlackAction" String,
    smartsheet_action "SmartsheetAction" String, snowflake_data_source "SnowflakeDataSource" String,
    space "Space" String, spark_data_source "SparkDataSource" String,
    sql_server_data_source "SqlServerDataSource" String,
    square_data_source "SquareDataSource" String,
    starburst_data_source "StarburstDataSource" String,
    subscribe_dashboard_email_reports "SubscribeDashboardEmailReports" String,
    teradata_data_source "TeradataDataSource" String, textract_action "TextractAction" String,
    timestream_data_source "TimestreamDataSource" String, topic "Topic" String,
    trigger "Trigger" String, trino_data_source "TrinoDataSource" String,
    twitter_data_source "TwitterDataSource" String,
    update_adobe_analytics_data_source "UpdateAdobeAnalyticsDataSource" String,
    update_athena_data_source "UpdateAthenaDataSource" String,
    update_aurora_data_source "UpdateAuroraDataSource" String,
    update_databricks_data_source "UpdateDatabricksDataSource" String,
    update_db2_data_source "UpdateDb2DataSource" String,
    update_denodo_data_source "UpdateDenodoDataSource" String,
    update_document_db_data_source "UpdateDocumentDbDataSource" String,
    update_dremio_data_source "UpdateDremioDataSource" String,
    update_dynamo_db_data_source "UpdateDynamoDbDataSource" String,
    update_exasol_data_source "UpdateExasolDataSource" String,
    update_file_data_source "UpdateFileDataSource" String,
    update_git_hub_data_source "UpdateGitHubDataSource" String,
    update_google_analytics_data_source "UpdateGoogleAnalyticsDataSource" String,
    update_google_big_query_data_source "UpdateGoogleBigQueryDataSource" String,
    update_google_sheets_data_source "UpdateGoogleSheetsDataSource" String,
    update_impala_data_source "UpdateImpalaDataSource" String,
    update_jira_data_source "UpdateJiraDataSource" String,
    update_maria_db_data_source "UpdateMariaDbDataSource" String,
    update_mongo_atlas_data_source "UpdateMongoAtlasDataSource" String,
    update_mongo_db_data_source "UpdateMongoDbDataSource" String,
    update_my_sql_data_source "UpdateMySqlDataSource" String,
    update_open_search_data_source "UpdateOpenSearchDataSource" String,
    update_oracle_data_source "UpdateOracleDataSource" String,
    update_pay_pal_data_source "UpdatePayPalDataSource" String,
    update_postgre_sql_data_source "UpdatePostgreSqlDataSource" String,
    update_presto_data_source "UpdatePrestoDataSource" String,
    update_radiant_data_source "UpdateRadiantDataSource" String,
    update_rds_data_source "UpdateRdsDataSource" String,
    update_redshift_auto_discovered_data_source "UpdateRedshiftAutoDiscoveredDataSource" String,
    update_redshift_manual_data_source "UpdateRedshiftManualDataSource" String,
    update_s3_analytics_data_source "UpdateS3AnalyticsDataSource" String,
    update_s3_data_source "UpdateS3DataSource" String,
    update_s3_tables_data_source "UpdateS3TablesDataSource" String,
    update_salesforce_data_source "UpdateSalesforceDataSource" String,
    update_sap_hana_data_source "UpdateSapHanaDataSource" String,
    update_service_now_data_source "UpdateServiceNowDataSource" String,
    update_snowflake_data_source "UpdateSnowflakeDataSource" String,
    update_spark_data_source "UpdateSparkDataSource" String,
    update_sql_server_data_source "UpdateSqlServerDataSource" String,
    update_square_data_source "UpdateSquareDataSource" String,
    update_starburst_data_source "UpdateStarburstDataSource" String,
    update_teradata_data_source "UpdateTeradataDataSource" String,
    update_timestream_data_source "UpdateTimestreamDataSource" String,
    update_trino_data_source "UpdateTrinoDataSource" String,
    update_twitter_data_source "UpdateTwitterDataSource" String,
    use_agent_web_search "UseAgentWebSearch" String,
    use_amazon_bedrock_ars_action "UseAmazonBedrockARSAction" String,
    use_amazon_bedrock_fs_action "UseAmazonBedrockFSAction" String,
    use_amazon_bedrock_krs_action "UseAmazonBedrockKRSAction" String,
    use_amazon_s_three_action "UseAmazonSThreeAction" String,
    use_asana_action "UseAsanaAction" String, use_bamboo_hr_action "UseBambooHRAction" String,
    use_bedrock_managed_knowledge_base "UseBedrockManagedKnowledgeBase" String,
    use_bedrock_models "UseBedrockModels" String, use_box_agent_action "UseBoxAgentAction" String,
    use_box_knowledge_base "UseBoxKnowledgeBase" String,
    use_browser_extension "UseBrowserExtension" String,
    use_canva_agent_action "UseCanvaAgentAction" String,
    use_comprehend_action "UseComprehendAction" String,
    use_comprehend_medical_action "UseComprehendMedicalAction" String,
    use_confluence_action "UseConfluenceAction" String,
    use_confluence_knowledge_base "UseConfluenceKnowledgeBase" String,
    use_excel_add_in_extension "UseExcelAddInExtension" String,
    use_fact_set_action "UseFactSetAction" String,
    use_generic_http_action "UseGenericHTTPAction" String,
    use_github_action "UseGithubAction" String,
    use_google_calendar_action "UseGoogleCalendarAction" String,
    use_google_drive_knowledge_base "UseGoogleDriveKnowledgeBase" String,
    use_hubspot_action "UseHubspotAction" String,
    use_hugging_face_action "UseHuggingFaceAction" String,
    use_idc_knowledge_base "UseIDCKnowledgeBase" String,
    use_intercom_action "UseIntercomAction" String, use_jira_action "UseJiraAction" String,
    use_linear_action "UseLinearAction" String, use_mcp_action "UseMCPAction" String,
    use_monday_action "UseMondayAction" String, use_ms_exchange_action "UseMSExchangeAction" String,
    use_ms_teams_action "UseMSTeamsAction" String, use_new_relic_action "UseNewRelicAction" String,
    use_notion_action "UseNotionAction" String, use_one_drive_action "UseOneDriveAction" String,
    use_one_drive_knowledge_base "UseOneDriveKnowledgeBase" String,
    use_open_api_action "UseOpenAPIAction" String,
    use_outlook_add_in_extension "UseOutlookAddInExtension" String,
    use_pager_duty_action "UsePagerDutyAction" String,
    use_powerpoint_add_in_extension "UsePowerpointAddInExtension" String,
    use_q_business_knowledge_base "UseQBusinessKnowledgeBase" String,
    use_s3_knowledge_base "UseS3KnowledgeBase" String,
    use_salesforce_action "UseSalesforceAction" String,
    use_sand_p_global_energy_action "UseSandPGlobalEnergyAction" String,
    use_sand_pgmi_action "UseSandPGMIAction" String,
    use_sap_bill_of_material_action "UseSAPBillOfMaterialAction" String,
    use_sap_business_partner_action "UseSAPBusinessPartnerAction" String,
    use_sap_material_stock_action "UseSAPMaterialStockAction" String,
    use_sap_physical_inventory_action "UseSAPPhysicalInventoryAction" String,
    use_sap_product_master_data_action "UseSAPProductMasterDataAction" String,
    use_service_now_action "UseServiceNowAction" String,
    use_share_point_action "UseSharePointAction" String,
    use_share_point_knowledge_base "UseSharePointKnowledgeBase" String,
    use_slack_action "UseSlackAction" String, use_smartsheet_action "UseSmartsheetAction" String,
    use_textract_action "UseTextractAction" String,
    use_web_crawler_knowledge_base "UseWebCrawlerKnowledgeBase" String,
    use_word_add_in_extension "UseWordAddInExtension" String,
    use_zendesk_action "UseZendeskAction" String,
    view_account_spice_capacity "ViewAccountSPICECapacity" String,
    web_crawler_knowledge_base "WebCrawlerKnowledgeBase" String,
    zendesk_action "ZendeskAction" String}
}

resource! {
  Customization CustomizationRef "AWS::QuickSight::Customization"
    (default_theme "DefaultTheme" String, namespace "Namespace" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_aws_account_id "AwsAccountId" String}
}

resource! {
  DLPSetting DLPSettingRef "AWS::QuickSight::DLPSetting" (dlp_setting_id "DlpSettingId" String,
    enabled "Enabled" bool, name "Name" String,
    provider_config "ProviderConfig" dlp_setting::ProviderConfig,
    provider_outage_action "ProviderOutageAction" String, provider_type "ProviderType" String)
    {aws_account_id "AwsAccountId" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { dlp_setting "AWS::QuickSight::DLPSetting"
  LabelActionMapping (action "Action" String, label_id "LabelId" String,
    label_name "LabelName" String) {}
  MicrosoftPurviewCredentials (secret_arn "SecretArn" String) {}
  MicrosoftPurviewProviderConfig (credentials "Credentials" MicrosoftPurviewCredentials,
    label_action_mappings "LabelActionMappings" Vec<LabelActionMapping>,
    unmapped_action "UnmappedAction" String) {}
  ProviderConfig (microsoft_purview "MicrosoftPurview" MicrosoftPurviewProviderConfig) {}
}

resource! {
  Dashboard DashboardRef "AWS::QuickSight::Dashboard" (aws_account_id "AwsAccountId" String,
    dashboard_id "DashboardId" String, name "Name" String)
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
}
shapes! { dashboard "AWS::QuickSight::Dashboard"
  AdHocFilteringOption () {availability_status "AvailabilityStatus" String}
  AggregationFunction ()
    {attribute_aggregation_function "AttributeAggregationFunction" AttributeAggregationFunction,
    categorical_aggregation_function "CategoricalAggregationFunction" String,
    date_aggregation_function "DateAggregationFunction" String,
    numerical_aggregation_function "NumericalAggregationFunction" NumericalAggregationFunction}
  AggregationSortConfiguration (column "Column" ColumnIdentifier,
    sort_direction "SortDirection" String)
    {aggregation_function "AggregationFunction" AggregationFunction}
  AnalysisDefaults
    (default_new_sheet_configuration "DefaultNewSheetConfiguration" DefaultNewSheetConfiguration) {}
  AnchorDateConfiguration () {anchor_option "AnchorOption" String,
    parameter_name "ParameterName" String}
  ArcAxisConfiguration () {range "Range" ArcAxisDisplayRange, reserve_range "ReserveRange" f64}
  ArcAxisDisplayRange () {max "Max" f64, min "Min" f64}
  ArcConfiguration () {arc_angle "ArcAngle" f64, arc_thickness "ArcThickness" String}
  ArcOptions () {arc_thickness "ArcThickness" String}
  AssetOptions () {custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    excluded_data_set_arns "ExcludedDataSetArns" Vec<String>,
    q_business_insights_status "QBusinessInsightsStatus" String, timezone "Timezone" String,
    visual_messages "VisualMessages" VisualMessages, week_start "WeekStart" String}
  AttributeAggregationFunction () {simple_attribute_aggregation "SimpleAttributeAggregation" String,
    value_for_multiple_values "ValueForMultipleValues" String}
  AxisDataOptions () {date_axis_options "DateAxisOptions" DateAxisOptions,
    numeric_axis_options "NumericAxisOptions" NumericAxisOptions}
  AxisDisplayMinMaxRange () {maximum "Maximum" f64, minimum "Minimum" f64}
  AxisDisplayOptions () {axis_line_visibility "AxisLineVisibility" String,
    axis_offset "AxisOffset" String, data_options "DataOptions" AxisDataOptions,
    grid_line_visibility "GridLineVisibility" String,
    scrollbar_options "ScrollbarOptions" ScrollBarOptions,
    tick_label_options "TickLabelOptions" AxisTickLabelOptions}
  AxisDisplayRange () {data_driven "DataDriven" Json, min_max "MinMax" AxisDisplayMinMaxRange}
  AxisLabelOptions () {apply_to "ApplyTo" AxisLabelReferenceOptions,
    custom_label "CustomLabel" String, font_configuration "FontConfiguration" FontConfiguration}
  AxisLabelReferenceOptions (column "Column" ColumnIdentifier, field_id "FieldId" String) {}
  AxisLinearScale () {step_count "StepCount" f64, step_size "StepSize" f64}
  AxisLogarithmicScale () {base "Base" f64}
  AxisScale () {linear "Linear" AxisLinearScale, logarithmic "Logarithmic" AxisLogarithmicScale}
  AxisTickLabelOptions () {label_options "LabelOptions" LabelOptions,
    rotation_angle "RotationAngle" f64}
  BarChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    colors "Colors" Vec<DimensionField>, small_multiples "SmallMultiples" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  BarChartConfiguration () {bars_arrangement "BarsArrangement" String,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions,
    default_series_settings "DefaultSeriesSettings" BarChartDefaultSeriesSettings,
    field_wells "FieldWells" BarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    orientation "Orientation" String, reference_lines "ReferenceLines" Vec<ReferenceLine>,
    series "Series" Vec<Json>,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" BarChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_axis "ValueAxis" AxisDisplayOptions,
    value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  BarChartDefaultSeriesSettings () {border_settings "BorderSettings" BorderSettings,
    decal_settings "DecalSettings" DecalSettings}
  BarChartFieldWells ()
    {bar_chart_aggregated_field_wells "BarChartAggregatedFieldWells" BarChartAggregatedFieldWells}
  BarChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  BarChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  BinCountOptions () {value "Value" f64}
  BinWidthOptions () {bin_count_limit "BinCountLimit" f64, value "Value" f64}
  BodySectionConfiguration (content "Content" BodySectionContent, section_id "SectionId" String)
    {page_break_configuration "PageBreakConfiguration" SectionPageBreakConfiguration,
    repeat_configuration "RepeatConfiguration" BodySectionRepeatConfiguration,
    style "Style" SectionStyle}
  BodySectionContent () {layout "Layout" SectionLayoutConfiguration}
  BodySectionDynamicCategoryDimensionConfiguration (column "Column" ColumnIdentifier)
    {limit "Limit" f64, sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionDynamicNumericDimensionConfiguration (column "Column" ColumnIdentifier)
    {limit "Limit" f64, sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionRepeatConfiguration ()
    {dimension_configurations "DimensionConfigurations" Vec<BodySectionRepeatDimensionConfiguration>,
    non_repeating_visuals "NonRepeatingVisuals" Vec<String>,
    page_break_configuration "PageBreakConfiguration" BodySectionRepeatPageBreakConfiguration}
  BodySectionRepeatDimensionConfiguration ()
    {dynamic_category_dimension_configuration "DynamicCategoryDimensionConfiguration" BodySectionDynamicCategoryDimensionConfiguration,
    dynamic_numeric_dimension_configuration "DynamicNumericDimensionConfiguration" BodySectionDynamicNumericDimensionConfiguration}
  BodySectionRepeatPageBreakConfiguration () {after "After" SectionAfterPageBreak}
  BorderSettings () {border_color "BorderColor" String, border_visibility "BorderVisibility" String,
    border_width "BorderWidth" String}
  BoxPlotAggregatedFieldWells () {group_by "GroupBy" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  BoxPlotChartConfiguration () {box_plot_options "BoxPlotOptions" BoxPlotOptions,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" BoxPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    sort_configuration "SortConfiguration" BoxPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  BoxPlotFieldWells ()
    {box_plot_aggregated_field_wells "BoxPlotAggregatedFieldWells" BoxPlotAggregatedFieldWells}
  BoxPlotOptions () {all_data_points_visibility "AllDataPointsVisibility" String,
    outlier_visibility "OutlierVisibility" String, style_options "StyleOptions" BoxPlotStyleOptions}
  BoxPlotSortConfiguration () {category_sort "CategorySort" Vec<FieldSortOptions>,
    pagination_configuration "PaginationConfiguration" PaginationConfiguration}
  BoxPlotStyleOptions () {fill_style "FillStyle" String}
  BoxPlotVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BoxPlotChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  CalculatedField (expression "Expression" String, name "Name" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  CalculatedMeasureField (expression "Expression" String, field_id "FieldId" String) {}
  CascadingControlConfiguration () {source_controls "SourceControls" Vec<CascadingControlSource>}
  CascadingControlSource () {column_to_match "ColumnToMatch" ColumnIdentifier,
    source_sheet_control_id "SourceSheetControlId" String}
  CategoricalDimensionField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {format_configuration "FormatConfiguration" StringFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  CategoricalMeasureField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String,
    format_configuration "FormatConfiguration" StringFormatConfiguration}
  CategoryDrillDownFilter (category_values "CategoryValues" Vec<String>,
    column "Column" ColumnIdentifier) {}
  CategoryFilter (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  CategoryFilterConfiguration ()
    {custom_filter_configuration "CustomFilterConfiguration" CustomFilterConfiguration,
    custom_filter_list_configuration "CustomFilterListConfiguration" CustomFilterListConfiguration,
    filter_list_configuration "FilterListConfiguration" FilterListConfiguration}
  CategoryInnerFilter (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  ChartAxisLabelOptions () {axis_label_options "AxisLabelOptions" Vec<AxisLabelOptions>,
    sort_icon_visibility "SortIconVisibility" String, visibility "Visibility" String}
  ClusterMarker () {simple_cluster_marker "SimpleClusterMarker" SimpleClusterMarker}
  ClusterMarkerConfiguration () {cluster_marker "ClusterMarker" ClusterMarker}
  ColorScale (color_fill_type "ColorFillType" String, colors "Colors" Vec<DataColor>)
    {null_value_color "NullValueColor" DataColor}
  ColorsConfiguration () {custom_colors "CustomColors" Vec<CustomColor>}
  ColumnConfiguration (column "Column" ColumnIdentifier)
    {colors_configuration "ColorsConfiguration" ColorsConfiguration,
    decal_settings_configuration "DecalSettingsConfiguration" DecalSettingsConfiguration,
    format_configuration "FormatConfiguration" FormatConfiguration, role "Role" String}
  ColumnHierarchy () {date_time_hierarchy "DateTimeHierarchy" DateTimeHierarchy,
    explicit_hierarchy "ExplicitHierarchy" ExplicitHierarchy,
    predefined_hierarchy "PredefinedHierarchy" PredefinedHierarchy}
  ColumnIdentifier (column_name "ColumnName" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  ColumnSort (direction "Direction" String, sort_by "SortBy" ColumnIdentifier)
    {aggregation_function "AggregationFunction" AggregationFunction}
  ColumnTooltipItem (column "Column" ColumnIdentifier)
    {aggregation "Aggregation" AggregationFunction, label "Label" String,
    tooltip_target "TooltipTarget" String, visibility "Visibility" String}
  ComboChartAggregatedFieldWells () {bar_values "BarValues" Vec<MeasureField>,
    category "Category" Vec<DimensionField>, colors "Colors" Vec<DimensionField>,
    line_values "LineValues" Vec<MeasureField>}
  ComboChartConfiguration () {bar_data_labels "BarDataLabels" DataLabelOptions,
    bars_arrangement "BarsArrangement" String, category_axis "CategoryAxis" AxisDisplayOptions,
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
  ComboChartDefaultSeriesSettings () {border_settings "BorderSettings" BorderSettings,
    decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  ComboChartFieldWells ()
    {combo_chart_aggregated_field_wells "ComboChartAggregatedFieldWells" ComboChartAggregatedFieldWells}
  ComboChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  ComboChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ComboChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ComparisonConfiguration () {comparison_format "ComparisonFormat" ComparisonFormatConfiguration,
    comparison_method "ComparisonMethod" String}
  ComparisonFormatConfiguration ()
    {number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  Computation () {forecast "Forecast" ForecastComputation,
    growth_rate "GrowthRate" GrowthRateComputation,
    maximum_minimum "MaximumMinimum" MaximumMinimumComputation,
    metric_comparison "MetricComparison" MetricComparisonComputation,
    period_over_period "PeriodOverPeriod" PeriodOverPeriodComputation,
    period_to_date "PeriodToDate" PeriodToDateComputation,
    top_bottom_movers "TopBottomMovers" TopBottomMoversComputation,
    top_bottom_ranked "TopBottomRanked" TopBottomRankedComputation,
    total_aggregation "TotalAggregation" TotalAggregationComputation,
    unique_values "UniqueValues" UniqueValuesComputation}
  ConditionalFormattingColor () {gradient "Gradient" ConditionalFormattingGradientColor,
    solid "Solid" ConditionalFormattingSolidColor}
  ConditionalFormattingCustomIconCondition (expression "Expression" String,
    icon_options "IconOptions" ConditionalFormattingCustomIconOptions) {color "Color" String,
    display_configuration "DisplayConfiguration" ConditionalFormattingIconDisplayConfiguration}
  ConditionalFormattingCustomIconOptions () {icon "Icon" String, unicode_icon "UnicodeIcon" String}
  ConditionalFormattingGradientColor (color "Color" GradientColor, expression "Expression" String)
    {}
  ConditionalFormattingIcon ()
    {custom_condition "CustomCondition" ConditionalFormattingCustomIconCondition,
    icon_set "IconSet" ConditionalFormattingIconSet}
  ConditionalFormattingIconDisplayConfiguration () {icon_display_option "IconDisplayOption" String}
  ConditionalFormattingIconSet (expression "Expression" String) {icon_set_type "IconSetType" String}
  ConditionalFormattingSolidColor (expression "Expression" String) {color "Color" String}
  ContextMenuOption () {availability_status "AvailabilityStatus" String}
  ContributionAnalysisDefault (contributor_dimensions "ContributorDimensions" Vec<ColumnIdentifier>,
    measure_field_id "MeasureFieldId" String) {}
  CurrencyDisplayFormatConfiguration ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String, prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String, symbol "Symbol" String}
  CustomActionFilterOperation
    (selected_fields_configuration "SelectedFieldsConfiguration" FilterOperationSelectedFieldsConfiguration,
    target_visuals_configuration "TargetVisualsConfiguration" FilterOperationTargetVisualsConfiguration)
    {}
  CustomActionNavigationOperation ()
    {local_navigation_configuration "LocalNavigationConfiguration" LocalNavigationConfiguration}
  CustomActionSetParametersOperation
    (parameter_value_configurations "ParameterValueConfigurations" Vec<SetParameterValueConfiguration>)
    {}
  CustomActionURLOperation (url_target "URLTarget" String, url_template "URLTemplate" String) {}
  CustomColor (color "Color" String) {field_value "FieldValue" String,
    special_value "SpecialValue" String}
  CustomContentConfiguration () {content_type "ContentType" String, content_url "ContentUrl" String,
    image_scaling "ImageScaling" String, interactions "Interactions" VisualInteractionOptions}
  CustomContentVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" CustomContentConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  CustomFilterConfiguration (match_operator "MatchOperator" String, null_option "NullOption" String)
    {category_value "CategoryValue" String, parameter_name "ParameterName" String,
    select_all_options "SelectAllOptions" String}
  CustomFilterListConfiguration (match_operator "MatchOperator" String,
    null_option "NullOption" String) {category_values "CategoryValues" Vec<String>,
    select_all_options "SelectAllOptions" String}
  CustomNarrativeOptions (narrative "Narrative" String) {}
  CustomParameterValues () {date_time_values "DateTimeValues" Vec<String>,
    decimal_values "DecimalValues" Vec<f64>, integer_values "IntegerValues" Vec<f64>,
    string_values "StringValues" Vec<String>}
  CustomValuesConfiguration (custom_values "CustomValues" CustomParameterValues)
    {include_null_value "IncludeNullValue" bool}
  DashboardPublishOptions () {ad_hoc_filtering_option "AdHocFilteringOption" AdHocFilteringOption,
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
  DashboardSourceEntity () {source_template "SourceTemplate" DashboardSourceTemplate}
  DashboardSourceTemplate (arn "Arn" String,
    data_set_references "DataSetReferences" Vec<DataSetReference>)
    {topic_references "TopicReferences" Vec<TopicReference>}
  DashboardVersionDefinition
    (data_set_identifier_declarations "DataSetIdentifierDeclarations" Vec<DataSetIdentifierDeclaration>)
    {analysis_defaults "AnalysisDefaults" AnalysisDefaults,
    calculated_fields "CalculatedFields" Vec<CalculatedField>,
    column_configurations "ColumnConfigurations" Vec<ColumnConfiguration>,
    filter_groups "FilterGroups" Vec<FilterGroup>, options "Options" AssetOptions,
    parameter_declarations "ParameterDeclarations" Vec<ParameterDeclaration>,
    sheets "Sheets" Vec<SheetDefinition>, static_files "StaticFiles" Vec<StaticFile>,
    topic_identifier_declarations "TopicIdentifierDeclarations" Vec<TopicIdentifierDeclaration>}
  DashboardVisualPublishOptions ()
    {export_hidden_fields_option "ExportHiddenFieldsOption" ExportHiddenFieldsOption}
  DataBarsOptions (field_id "FieldId" String) {negative_color "NegativeColor" String,
    positive_color "PositiveColor" String}
  DataColor () {color "Color" String, data_value "DataValue" f64}
  DataFieldSeriesItem (axis_binding "AxisBinding" String, field_id "FieldId" String)
    {field_value "FieldValue" String, settings "Settings" LineChartSeriesSettings}
  DataLabelOptions () {category_label_visibility "CategoryLabelVisibility" String,
    data_label_types "DataLabelTypes" Vec<DataLabelType>, label_color "LabelColor" String,
    label_content "LabelContent" String,
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_label_visibility "MeasureLabelVisibility" String, overlap "Overlap" String,
    position "Position" String, totals_visibility "TotalsVisibility" String,
    visibility "Visibility" String}
  DataLabelType () {data_path_label_type "DataPathLabelType" DataPathLabelType,
    field_label_type "FieldLabelType" FieldLabelType,
    maximum_label_type "MaximumLabelType" MaximumLabelType,
    minimum_label_type "MinimumLabelType" MinimumLabelType,
    range_ends_label_type "RangeEndsLabelType" RangeEndsLabelType}
  DataPathColor (color "Color" String, element "Element" DataPathValue)
    {time_granularity "TimeGranularity" String}
  DataPathLabelType () {field_id "FieldId" String, field_value "FieldValue" String,
    visibility "Visibility" String}
  DataPathSort (direction "Direction" String, sort_paths "SortPaths" Vec<DataPathValue>) {}
  DataPathType () {pivot_table_data_path_type "PivotTableDataPathType" String}
  DataPathValue () {data_path_type "DataPathType" DataPathType, field_id "FieldId" String,
    field_value "FieldValue" String}
  DataPointDrillUpDownOption () {availability_status "AvailabilityStatus" String}
  DataPointMenuLabelOption () {availability_status "AvailabilityStatus" String}
  DataPointTooltipOption () {availability_status "AvailabilityStatus" String}
  DataQAEnabledOption () {availability_status "AvailabilityStatus" String}
  DataSetIdentifierDeclaration (data_set_arn "DataSetArn" String, identifier "Identifier" String) {}
  DataSetReference (data_set_arn "DataSetArn" String,
    data_set_placeholder "DataSetPlaceholder" String) {}
  DataStoriesSharingOption () {availability_status "AvailabilityStatus" String}
  DateAxisOptions () {missing_date_visibility "MissingDateVisibility" String}
  DateDimensionField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {date_granularity "DateGranularity" String,
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  DateMeasureField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String,
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration}
  DateTimeDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    rolling_date "RollingDate" RollingDateConfiguration, static_values "StaticValues" Vec<String>}
  DateTimeFormatConfiguration () {date_time_format "DateTimeFormat" String,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  DateTimeHierarchy (hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  DateTimeParameter (name "Name" String, values "Values" Vec<String>) {}
  DateTimeParameterDeclaration (name "Name" String)
    {default_values "DefaultValues" DateTimeDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    time_granularity "TimeGranularity" String,
    value_when_unset "ValueWhenUnset" DateTimeValueWhenUnsetConfiguration}
  DateTimePickerControlDisplayOptions () {date_icon_visibility "DateIconVisibility" String,
    date_time_format "DateTimeFormat" String, helper_text_visibility "HelperTextVisibility" String,
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  DateTimeValueWhenUnsetConfiguration () {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String}
  DecalSettings () {decal_color "DecalColor" String, decal_pattern_type "DecalPatternType" String,
    decal_style_type "DecalStyleType" String, decal_visibility "DecalVisibility" String,
    element_value "ElementValue" String}
  DecalSettingsConfiguration () {custom_decal_settings "CustomDecalSettings" Vec<DecalSettings>}
  DecimalDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  DecimalParameter (name "Name" String, values "Values" Vec<f64>) {}
  DecimalParameterDeclaration (name "Name" String, parameter_value_type "ParameterValueType" String)
    {default_values "DefaultValues" DecimalDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" DecimalValueWhenUnsetConfiguration}
  DecimalPlacesConfiguration (decimal_places "DecimalPlaces" f64) {}
  DecimalValueWhenUnsetConfiguration () {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String}
  DefaultDateTimePickerControlOptions () {commit_mode "CommitMode" String,
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions, r#type "Type" String}
  DefaultFilterControlConfiguration (control_options "ControlOptions" DefaultFilterControlOptions,
    title "Title" String) {}
  DefaultFilterControlOptions ()
    {default_date_time_picker_options "DefaultDateTimePickerOptions" DefaultDateTimePickerControlOptions,
    default_dropdown_options "DefaultDropdownOptions" DefaultFilterDropDownControlOptions,
    default_list_options "DefaultListOptions" DefaultFilterListControlOptions,
    default_relative_date_time_options "DefaultRelativeDateTimeOptions" DefaultRelativeDateTimeControlOptions,
    default_slider_options "DefaultSliderOptions" DefaultSliderControlOptions,
    default_text_area_options "DefaultTextAreaOptions" DefaultTextAreaControlOptions,
    default_text_field_options "DefaultTextFieldOptions" DefaultTextFieldControlOptions}
  DefaultFilterDropDownControlOptions () {commit_mode "CommitMode" String,
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  DefaultFilterListControlOptions () {display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  DefaultFreeFormLayoutConfiguration
    (canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions) {}
  DefaultGridLayoutConfiguration
    (canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions) {}
  DefaultInteractiveLayoutConfiguration () {free_form "FreeForm" DefaultFreeFormLayoutConfiguration,
    grid "Grid" DefaultGridLayoutConfiguration}
  DefaultNewSheetConfiguration ()
    {interactive_layout_configuration "InteractiveLayoutConfiguration" DefaultInteractiveLayoutConfiguration,
    paginated_layout_configuration "PaginatedLayoutConfiguration" DefaultPaginatedLayoutConfiguration,
    sheet_content_type "SheetContentType" String}
  DefaultPaginatedLayoutConfiguration ()
    {section_based "SectionBased" DefaultSectionBasedLayoutConfiguration}
  DefaultRelativeDateTimeControlOptions () {commit_mode "CommitMode" String,
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  DefaultSectionBasedLayoutConfiguration
    (canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions) {}
  DefaultSliderControlOptions (maximum_value "MaximumValue" f64, minimum_value "MinimumValue" f64,
    step_size "StepSize" f64) {display_options "DisplayOptions" SliderControlDisplayOptions,
    r#type "Type" String}
  DefaultTextAreaControlOptions () {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  DefaultTextFieldControlOptions ()
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  DestinationParameterValueConfiguration ()
    {custom_values_configuration "CustomValuesConfiguration" CustomValuesConfiguration,
    select_all_value_options "SelectAllValueOptions" String,
    source_column "SourceColumn" ColumnIdentifier, source_field "SourceField" String,
    source_parameter_name "SourceParameterName" String}
  DimensionField ()
    {categorical_dimension_field "CategoricalDimensionField" CategoricalDimensionField,
    date_dimension_field "DateDimensionField" DateDimensionField,
    numerical_dimension_field "NumericalDimensionField" NumericalDimensionField}
  DonutCenterOptions () {label_visibility "LabelVisibility" String}
  DonutOptions () {arc_options "ArcOptions" ArcOptions,
    donut_center_options "DonutCenterOptions" DonutCenterOptions}
  DrillDownFilter () {category_filter "CategoryFilter" CategoryDrillDownFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityDrillDownFilter,
    time_range_filter "TimeRangeFilter" TimeRangeDrillDownFilter}
  DropDownControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  DynamicDefaultValue (default_value_column "DefaultValueColumn" ColumnIdentifier)
    {group_name_column "GroupNameColumn" ColumnIdentifier,
    user_name_column "UserNameColumn" ColumnIdentifier}
  EmptyVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  ExcludePeriodConfiguration (amount "Amount" f64, granularity "Granularity" String)
    {status "Status" String}
  ExecutiveSummaryOption () {availability_status "AvailabilityStatus" String}
  ExplicitHierarchy (columns "Columns" Vec<ColumnIdentifier>, hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  ExportHiddenFieldsOption () {availability_status "AvailabilityStatus" String}
  ExportToCSVOption () {availability_status "AvailabilityStatus" String}
  ExportWithHiddenFieldsOption () {availability_status "AvailabilityStatus" String}
  FieldBasedTooltip () {aggregation_visibility "AggregationVisibility" String,
    tooltip_fields "TooltipFields" Vec<TooltipItem>, tooltip_title_type "TooltipTitleType" String}
  FieldLabelType () {field_id "FieldId" String, visibility "Visibility" String}
  FieldSeriesItem (axis_binding "AxisBinding" String, field_id "FieldId" String)
    {settings "Settings" LineChartSeriesSettings}
  FieldSort (direction "Direction" String, field_id "FieldId" String) {}
  FieldSortOptions () {column_sort "ColumnSort" ColumnSort, field_sort "FieldSort" FieldSort}
  FieldTooltipItem (field_id "FieldId" String) {label "Label" String,
    tooltip_target "TooltipTarget" String, visibility "Visibility" String}
  FilledMapAggregatedFieldWells () {geospatial "Geospatial" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  FilledMapConditionalFormatting
    (conditional_formatting_options "ConditionalFormattingOptions" Vec<FilledMapConditionalFormattingOption>)
    {}
  FilledMapConditionalFormattingOption (shape "Shape" FilledMapShapeConditionalFormatting) {}
  FilledMapConfiguration () {field_wells "FieldWells" FilledMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    sort_configuration "SortConfiguration" FilledMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions, window_options "WindowOptions" GeospatialWindowOptions}
  FilledMapFieldWells ()
    {filled_map_aggregated_field_wells "FilledMapAggregatedFieldWells" FilledMapAggregatedFieldWells}
  FilledMapShapeConditionalFormatting (field_id "FieldId" String)
    {format "Format" ShapeConditionalFormat}
  FilledMapSortConfiguration () {category_sort "CategorySort" Vec<FieldSortOptions>}
  FilledMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FilledMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" FilledMapConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  Filter () {category_filter "CategoryFilter" CategoryFilter,
    nested_filter "NestedFilter" NestedFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityFilter,
    numeric_range_filter "NumericRangeFilter" NumericRangeFilter,
    relative_dates_filter "RelativeDatesFilter" RelativeDatesFilter,
    time_equality_filter "TimeEqualityFilter" TimeEqualityFilter,
    time_range_filter "TimeRangeFilter" TimeRangeFilter,
    top_bottom_filter "TopBottomFilter" TopBottomFilter}
  FilterControl () {cross_sheet "CrossSheet" FilterCrossSheetControl,
    date_time_picker "DateTimePicker" FilterDateTimePickerControl,
    dropdown "Dropdown" FilterDropDownControl, list "List" FilterListControl,
    relative_date_time "RelativeDateTime" FilterRelativeDateTimeControl,
    slider "Slider" FilterSliderControl, text_area "TextArea" FilterTextAreaControl,
    text_field "TextField" FilterTextFieldControl}
  FilterCrossSheetControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration}
  FilterDateTimePickerControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {commit_mode "CommitMode" String,
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions, r#type "Type" String}
  FilterDropDownControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String, display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  FilterGroup (cross_dataset "CrossDataset" String, filter_group_id "FilterGroupId" String,
    filters "Filters" Vec<Filter>,
    scope_configuration "ScopeConfiguration" FilterScopeConfiguration) {status "Status" String}
  FilterListConfiguration (match_operator "MatchOperator" String)
    {category_values "CategoryValues" Vec<String>, null_option "NullOption" String,
    select_all_options "SelectAllOptions" String}
  FilterListControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  FilterOperationSelectedFieldsConfiguration ()
    {selected_columns "SelectedColumns" Vec<ColumnIdentifier>,
    selected_field_options "SelectedFieldOptions" String,
    selected_fields "SelectedFields" Vec<String>}
  FilterOperationTargetVisualsConfiguration ()
    {same_sheet_target_visual_configuration "SameSheetTargetVisualConfiguration" SameSheetTargetVisualConfiguration}
  FilterRelativeDateTimeControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {commit_mode "CommitMode" String,
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  FilterScopeConfiguration () {all_sheets "AllSheets" Json,
    selected_sheets "SelectedSheets" SelectedSheetsFilterScopeConfiguration}
  FilterSelectableValues () {values "Values" Vec<String>}
  FilterSliderControl (filter_control_id "FilterControlId" String, maximum_value "MaximumValue" f64,
    minimum_value "MinimumValue" f64, source_filter_id "SourceFilterId" String,
    step_size "StepSize" f64, title "Title" String)
    {display_options "DisplayOptions" SliderControlDisplayOptions, r#type "Type" String}
  FilterTextAreaControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String) {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  FilterTextFieldControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  FontConfiguration () {font_color "FontColor" String, font_decoration "FontDecoration" String,
    font_family "FontFamily" String, font_size "FontSize" FontSize, font_style "FontStyle" String,
    font_weight "FontWeight" FontWeight}
  FontSize () {absolute "Absolute" String, relative "Relative" String}
  FontWeight () {name "Name" String}
  ForecastComputation (computation_id "ComputationId" String)
    {custom_seasonality_value "CustomSeasonalityValue" f64, lower_boundary "LowerBoundary" f64,
    name "Name" String, periods_backward "PeriodsBackward" f64,
    periods_forward "PeriodsForward" f64, prediction_interval "PredictionInterval" f64,
    seasonality "Seasonality" String, time "Time" DimensionField,
    upper_boundary "UpperBoundary" f64, value "Value" MeasureField}
  ForecastConfiguration () {forecast_properties "ForecastProperties" TimeBasedForecastProperties,
    scenario "Scenario" ForecastScenario}
  ForecastScenario () {what_if_point_scenario "WhatIfPointScenario" WhatIfPointScenario,
    what_if_range_scenario "WhatIfRangeScenario" WhatIfRangeScenario}
  FormatConfiguration ()
    {date_time_format_configuration "DateTimeFormatConfiguration" DateTimeFormatConfiguration,
    number_format_configuration "NumberFormatConfiguration" NumberFormatConfiguration,
    string_format_configuration "StringFormatConfiguration" StringFormatConfiguration}
  FreeFormLayoutCanvasSizeOptions ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" FreeFormLayoutScreenCanvasSizeOptions}
  FreeFormLayoutConfiguration (elements "Elements" Vec<FreeFormLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions,
    groups "Groups" Vec<SheetLayoutGroup>}
  FreeFormLayoutElement (element_id "ElementId" String, element_type "ElementType" String,
    height "Height" String, width "Width" String, x_axis_location "XAxisLocation" String,
    y_axis_location "YAxisLocation" String)
    {background_style "BackgroundStyle" FreeFormLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String,
    border_style "BorderStyle" FreeFormLayoutElementBorderStyle,
    loading_animation "LoadingAnimation" LoadingAnimation, padding "Padding" String,
    rendering_rules "RenderingRules" Vec<SheetElementRenderingRule>,
    selected_border_style "SelectedBorderStyle" FreeFormLayoutElementBorderStyle,
    visibility "Visibility" String}
  FreeFormLayoutElementBackgroundStyle () {color "Color" String, visibility "Visibility" String}
  FreeFormLayoutElementBorderStyle () {color "Color" String, visibility "Visibility" String,
    width "Width" String}
  FreeFormLayoutScreenCanvasSizeOptions (optimized_view_port_width "OptimizedViewPortWidth" String)
    {}
  FreeFormSectionLayoutConfiguration (elements "Elements" Vec<FreeFormLayoutElement>) {}
  FunnelChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  FunnelChartConfiguration () {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    data_label_options "DataLabelOptions" FunnelChartDataLabelOptions,
    field_wells "FieldWells" FunnelChartFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" FunnelChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  FunnelChartDataLabelOptions () {category_label_visibility "CategoryLabelVisibility" String,
    label_color "LabelColor" String,
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_data_label_style "MeasureDataLabelStyle" String,
    measure_label_visibility "MeasureLabelVisibility" String, position "Position" String,
    visibility "Visibility" String}
  FunnelChartFieldWells ()
    {funnel_chart_aggregated_field_wells "FunnelChartAggregatedFieldWells" FunnelChartAggregatedFieldWells}
  FunnelChartSortConfiguration ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  FunnelChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FunnelChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GaugeChartArcConditionalFormatting ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  GaugeChartColorConfiguration () {background_color "BackgroundColor" String,
    foreground_color "ForegroundColor" String}
  GaugeChartConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<GaugeChartConditionalFormattingOption>}
  GaugeChartConditionalFormattingOption () {arc "Arc" GaugeChartArcConditionalFormatting,
    primary_value "PrimaryValue" GaugeChartPrimaryValueConditionalFormatting}
  GaugeChartConfiguration () {color_configuration "ColorConfiguration" GaugeChartColorConfiguration,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" GaugeChartFieldWells,
    gauge_chart_options "GaugeChartOptions" GaugeChartOptions,
    interactions "Interactions" VisualInteractionOptions,
    tooltip_options "TooltipOptions" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  GaugeChartFieldWells () {target_values "TargetValues" Vec<MeasureField>,
    values "Values" Vec<MeasureField>}
  GaugeChartOptions () {arc "Arc" ArcConfiguration, arc_axis "ArcAxis" ArcAxisConfiguration,
    comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String,
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration}
  GaugeChartPrimaryValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  GaugeChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GaugeChartConfiguration,
    conditional_formatting "ConditionalFormatting" GaugeChartConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialCategoricalColor
    (category_data_colors "CategoryDataColors" Vec<GeospatialCategoricalDataColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String}
  GeospatialCategoricalDataColor (color "Color" String, data_value "DataValue" String) {}
  GeospatialCircleRadius () {radius "Radius" f64}
  GeospatialCircleSymbolStyle () {circle_radius "CircleRadius" GeospatialCircleRadius,
    fill_color "FillColor" GeospatialColor, stroke_color "StrokeColor" GeospatialColor,
    stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialColor () {categorical "Categorical" GeospatialCategoricalColor,
    gradient "Gradient" GeospatialGradientColor, solid "Solid" GeospatialSolidColor}
  GeospatialCoordinateBounds (east "East" f64, north "North" f64, south "South" f64,
    west "West" f64) {}
  GeospatialDataSourceItem ()
    {static_file_data_source "StaticFileDataSource" GeospatialStaticFileSource}
  GeospatialGradientColor (step_colors "StepColors" Vec<GeospatialGradientStepColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String}
  GeospatialGradientStepColor (color "Color" String, data_value "DataValue" f64) {}
  GeospatialHeatmapColorScale () {colors "Colors" Vec<GeospatialHeatmapDataColor>}
  GeospatialHeatmapConfiguration () {heatmap_color "HeatmapColor" GeospatialHeatmapColorScale}
  GeospatialHeatmapDataColor (color "Color" String) {}
  GeospatialLayerColorField () {color_dimensions_fields "ColorDimensionsFields" Vec<DimensionField>,
    color_values_fields "ColorValuesFields" Vec<MeasureField>}
  GeospatialLayerDefinition () {line_layer "LineLayer" GeospatialLineLayer,
    point_layer "PointLayer" GeospatialPointLayer,
    polygon_layer "PolygonLayer" GeospatialPolygonLayer}
  GeospatialLayerItem (layer_id "LayerId" String) {actions "Actions" Vec<LayerCustomAction>,
    data_source "DataSource" GeospatialDataSourceItem,
    join_definition "JoinDefinition" GeospatialLayerJoinDefinition, label "Label" String,
    layer_definition "LayerDefinition" GeospatialLayerDefinition, layer_type "LayerType" String,
    tooltip "Tooltip" TooltipOptions, visibility "Visibility" String}
  GeospatialLayerJoinDefinition () {color_field "ColorField" GeospatialLayerColorField,
    dataset_key_field "DatasetKeyField" UnaggregatedField, shape_key_field "ShapeKeyField" String}
  GeospatialLayerMapConfiguration () {interactions "Interactions" VisualInteractionOptions,
    legend "Legend" LegendOptions, map_layers "MapLayers" Vec<GeospatialLayerItem>,
    map_state "MapState" GeospatialMapState, map_style "MapStyle" GeospatialMapStyle}
  GeospatialLineLayer (style "Style" GeospatialLineStyle) {}
  GeospatialLineStyle () {line_symbol_style "LineSymbolStyle" GeospatialLineSymbolStyle}
  GeospatialLineSymbolStyle () {fill_color "FillColor" GeospatialColor,
    line_width "LineWidth" GeospatialLineWidth}
  GeospatialLineWidth () {line_width "LineWidth" f64}
  GeospatialMapAggregatedFieldWells () {colors "Colors" Vec<DimensionField>,
    geospatial "Geospatial" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  GeospatialMapConfiguration () {field_wells "FieldWells" GeospatialMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    point_style_options "PointStyleOptions" GeospatialPointStyleOptions,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    window_options "WindowOptions" GeospatialWindowOptions}
  GeospatialMapFieldWells ()
    {geospatial_map_aggregated_field_wells "GeospatialMapAggregatedFieldWells" GeospatialMapAggregatedFieldWells}
  GeospatialMapState () {bounds "Bounds" GeospatialCoordinateBounds,
    map_navigation "MapNavigation" String}
  GeospatialMapStyle () {background_color "BackgroundColor" String,
    base_map_style "BaseMapStyle" String, base_map_visibility "BaseMapVisibility" String}
  GeospatialMapStyleOptions () {base_map_style "BaseMapStyle" String}
  GeospatialMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GeospatialMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialNullDataSettings (symbol_style "SymbolStyle" GeospatialNullSymbolStyle) {}
  GeospatialNullSymbolStyle () {fill_color "FillColor" String, stroke_color "StrokeColor" String,
    stroke_width "StrokeWidth" f64}
  GeospatialPointLayer (style "Style" GeospatialPointStyle) {}
  GeospatialPointStyle () {circle_symbol_style "CircleSymbolStyle" GeospatialCircleSymbolStyle}
  GeospatialPointStyleOptions ()
    {cluster_marker_configuration "ClusterMarkerConfiguration" ClusterMarkerConfiguration,
    heatmap_configuration "HeatmapConfiguration" GeospatialHeatmapConfiguration,
    selected_point_style "SelectedPointStyle" String}
  GeospatialPolygonLayer (style "Style" GeospatialPolygonStyle) {}
  GeospatialPolygonStyle () {polygon_symbol_style "PolygonSymbolStyle" GeospatialPolygonSymbolStyle}
  GeospatialPolygonSymbolStyle () {fill_color "FillColor" GeospatialColor,
    stroke_color "StrokeColor" GeospatialColor, stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialSolidColor (color "Color" String) {state "State" String}
  GeospatialStaticFileSource (static_file_id "StaticFileId" String) {}
  GeospatialWindowOptions () {bounds "Bounds" GeospatialCoordinateBounds,
    map_zoom_mode "MapZoomMode" String}
  GlobalTableBorderOptions () {side_specific_border "SideSpecificBorder" TableSideBorderOptions,
    uniform_border "UniformBorder" TableBorderOptions}
  GradientColor () {stops "Stops" Vec<GradientStop>}
  GradientStop (gradient_offset "GradientOffset" f64) {color "Color" String,
    data_value "DataValue" f64}
  GridLayoutCanvasSizeOptions ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" GridLayoutScreenCanvasSizeOptions}
  GridLayoutConfiguration (elements "Elements" Vec<GridLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions}
  GridLayoutElement (column_span "ColumnSpan" f64, element_id "ElementId" String,
    element_type "ElementType" String, row_span "RowSpan" f64)
    {background_style "BackgroundStyle" GridLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String, border_style "BorderStyle" GridLayoutElementBorderStyle,
    column_index "ColumnIndex" f64, loading_animation "LoadingAnimation" LoadingAnimation,
    padding "Padding" String, row_index "RowIndex" f64,
    selected_border_style "SelectedBorderStyle" GridLayoutElementBorderStyle}
  GridLayoutElementBackgroundStyle () {color "Color" String, visibility "Visibility" String}
  GridLayoutElementBorderStyle () {color "Color" String, visibility "Visibility" String,
    width "Width" String}
  GridLayoutScreenCanvasSizeOptions (resize_option "ResizeOption" String)
    {optimized_view_port_width "OptimizedViewPortWidth" String}
  GrowthRateComputation (computation_id "ComputationId" String) {name "Name" String,
    period_size "PeriodSize" f64, time "Time" DimensionField, value "Value" MeasureField}
  HeaderFooterSectionConfiguration (layout "Layout" SectionLayoutConfiguration,
    section_id "SectionId" String) {style "Style" SectionStyle}
  HeatMapAggregatedFieldWells () {columns "Columns" Vec<DimensionField>,
    rows "Rows" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  HeatMapConfiguration () {color_scale "ColorScale" ColorScale,
    column_label_options "ColumnLabelOptions" ChartAxisLabelOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HeatMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    row_label_options "RowLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" HeatMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  HeatMapFieldWells ()
    {heat_map_aggregated_field_wells "HeatMapAggregatedFieldWells" HeatMapAggregatedFieldWells}
  HeatMapSortConfiguration ()
    {heat_map_column_items_limit_configuration "HeatMapColumnItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_column_sort "HeatMapColumnSort" Vec<FieldSortOptions>,
    heat_map_row_items_limit_configuration "HeatMapRowItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_row_sort "HeatMapRowSort" Vec<FieldSortOptions>}
  HeatMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HeatMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  HistogramAggregatedFieldWells () {values "Values" Vec<MeasureField>}
  HistogramBinOptions () {bin_count "BinCount" BinCountOptions,
    bin_width "BinWidth" BinWidthOptions, selected_bin_type "SelectedBinType" String,
    start_value "StartValue" f64}
  HistogramConfiguration () {bin_options "BinOptions" HistogramBinOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HistogramFieldWells,
    interactions "Interactions" VisualInteractionOptions, tooltip "Tooltip" TooltipOptions,
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions}
  HistogramFieldWells ()
    {histogram_aggregated_field_wells "HistogramAggregatedFieldWells" HistogramAggregatedFieldWells}
  HistogramVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HistogramConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ImageCustomAction (action_operations "ActionOperations" Vec<ImageCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String, trigger "Trigger" String)
    {status "Status" String}
  ImageCustomActionOperation ()
    {navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  ImageInteractionOptions () {image_menu_option "ImageMenuOption" ImageMenuOption}
  ImageMenuOption () {availability_status "AvailabilityStatus" String}
  ImageStaticFile (static_file_id "StaticFileId" String) {source "Source" StaticFileSource}
  InnerFilter () {category_inner_filter "CategoryInnerFilter" CategoryInnerFilter}
  InsightConfiguration () {computations "Computations" Vec<Computation>,
    custom_narrative "CustomNarrative" CustomNarrativeOptions,
    interactions "Interactions" VisualInteractionOptions}
  InsightVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    data_set_identifier "DataSetIdentifier" String,
    insight_configuration "InsightConfiguration" InsightConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  IntegerDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  IntegerParameter (name "Name" String, values "Values" Vec<f64>) {}
  IntegerParameterDeclaration (name "Name" String, parameter_value_type "ParameterValueType" String)
    {default_values "DefaultValues" IntegerDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" IntegerValueWhenUnsetConfiguration}
  IntegerValueWhenUnsetConfiguration () {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String}
  ItemsLimitConfiguration () {items_limit "ItemsLimit" f64,
    other_categories "OtherCategories" String}
  KPIActualValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  KPIComparisonValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  KPIConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<KPIConditionalFormattingOption>}
  KPIConditionalFormattingOption () {actual_value "ActualValue" KPIActualValueConditionalFormatting,
    comparison_value "ComparisonValue" KPIComparisonValueConditionalFormatting,
    primary_value "PrimaryValue" KPIPrimaryValueConditionalFormatting,
    progress_bar "ProgressBar" KPIProgressBarConditionalFormatting}
  KPIConfiguration () {field_wells "FieldWells" KPIFieldWells,
    interactions "Interactions" VisualInteractionOptions, kpi_options "KPIOptions" KPIOptions,
    sort_configuration "SortConfiguration" KPISortConfiguration}
  KPIFieldWells () {target_values "TargetValues" Vec<MeasureField>,
    trend_groups "TrendGroups" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  KPIOptions () {comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String,
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration,
    progress_bar "ProgressBar" ProgressBarOptions,
    secondary_value "SecondaryValue" SecondaryValueOptions,
    secondary_value_font_configuration "SecondaryValueFontConfiguration" FontConfiguration,
    sparkline "Sparkline" KPISparklineOptions, trend_arrows "TrendArrows" TrendArrowOptions,
    visual_layout_options "VisualLayoutOptions" KPIVisualLayoutOptions}
  KPIPrimaryValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  KPIProgressBarConditionalFormatting ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  KPISortConfiguration () {trend_group_sort "TrendGroupSort" Vec<FieldSortOptions>}
  KPISparklineOptions (r#type "Type" String) {color "Color" String,
    tooltip_visibility "TooltipVisibility" String, visibility "Visibility" String}
  KPIVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" KPIConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" KPIConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  KPIVisualLayoutOptions () {standard_layout "StandardLayout" KPIVisualStandardLayout}
  KPIVisualStandardLayout (r#type "Type" String) {}
  LabelOptions () {custom_label "CustomLabel" String,
    font_configuration "FontConfiguration" FontConfiguration, visibility "Visibility" String}
  LayerCustomAction (action_operations "ActionOperations" Vec<LayerCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String, trigger "Trigger" String)
    {status "Status" String}
  LayerCustomActionOperation () {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  LayerMapVisual (visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" GeospatialLayerMapConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  Layout (configuration "Configuration" LayoutConfiguration) {}
  LayoutConfiguration () {free_form_layout "FreeFormLayout" FreeFormLayoutConfiguration,
    grid_layout "GridLayout" GridLayoutConfiguration,
    section_based_layout "SectionBasedLayout" SectionBasedLayoutConfiguration}
  LegendOptions () {height "Height" String, position "Position" String, title "Title" LabelOptions,
    value_font_configuration "ValueFontConfiguration" FontConfiguration,
    visibility "Visibility" String, width "Width" String}
  LineChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    colors "Colors" Vec<DimensionField>, small_multiples "SmallMultiples" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  LineChartConfiguration ()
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
    tooltip "Tooltip" TooltipOptions, r#type "Type" String,
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions}
  LineChartDefaultSeriesSettings () {axis_binding "AxisBinding" String,
    decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartFieldWells ()
    {line_chart_aggregated_field_wells "LineChartAggregatedFieldWells" LineChartAggregatedFieldWells}
  LineChartLineStyleSettings () {line_interpolation "LineInterpolation" String,
    line_style "LineStyle" String, line_visibility "LineVisibility" String,
    line_width "LineWidth" String}
  LineChartMarkerStyleSettings () {marker_color "MarkerColor" String,
    marker_shape "MarkerShape" String, marker_size "MarkerSize" String,
    marker_visibility "MarkerVisibility" String}
  LineChartSeriesSettings () {decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartSortConfiguration ()
    {category_items_limit_configuration "CategoryItemsLimitConfiguration" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit_configuration "ColorItemsLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  LineChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" LineChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  LineSeriesAxisDisplayOptions () {axis_options "AxisOptions" AxisDisplayOptions,
    missing_data_configurations "MissingDataConfigurations" Vec<MissingDataConfiguration>}
  LinkSharingConfiguration () {permissions "Permissions" Vec<ResourcePermission>}
  ListControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    search_options "SearchOptions" ListControlSearchOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  ListControlSearchOptions () {visibility "Visibility" String}
  ListControlSelectAllOptions () {visibility "Visibility" String}
  LoadingAnimation () {visibility "Visibility" String}
  LocalNavigationConfiguration (target_sheet_id "TargetSheetId" String) {}
  LongFormatText () {plain_text "PlainText" String, rich_text "RichText" String}
  MappedDataSetParameter (data_set_identifier "DataSetIdentifier" String,
    data_set_parameter_name "DataSetParameterName" String) {}
  MaximumLabelType () {visibility "Visibility" String}
  MaximumMinimumComputation (computation_id "ComputationId" String, r#type "Type" String)
    {name "Name" String, time "Time" DimensionField, value "Value" MeasureField}
  MeasureField () {calculated_measure_field "CalculatedMeasureField" CalculatedMeasureField,
    categorical_measure_field "CategoricalMeasureField" CategoricalMeasureField,
    date_measure_field "DateMeasureField" DateMeasureField,
    numerical_measure_field "NumericalMeasureField" NumericalMeasureField}
  MetricComparisonComputation (computation_id "ComputationId" String)
    {from_value "FromValue" MeasureField, name "Name" String,
    target_value "TargetValue" MeasureField, time "Time" DimensionField}
  MinimumLabelType () {visibility "Visibility" String}
  MissingDataConfiguration () {treatment_option "TreatmentOption" String}
  NegativeValueConfiguration (display_mode "DisplayMode" String) {}
  NestedFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    include_inner_set "IncludeInnerSet" bool, inner_filter "InnerFilter" InnerFilter) {}
  NullValueFormatConfiguration (null_string "NullString" String) {}
  NumberDisplayFormatConfiguration ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String, prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  NumberFormatConfiguration ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration}
  NumericAxisOptions () {range "Range" AxisDisplayRange, scale "Scale" AxisScale}
  NumericEqualityDrillDownFilter (column "Column" ColumnIdentifier, value "Value" f64) {}
  NumericEqualityFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    match_operator "MatchOperator" String, null_option "NullOption" String)
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String, select_all_options "SelectAllOptions" String,
    value "Value" f64}
  NumericFormatConfiguration ()
    {currency_display_format_configuration "CurrencyDisplayFormatConfiguration" CurrencyDisplayFormatConfiguration,
    number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  NumericRangeFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String)
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum "RangeMaximum" NumericRangeFilterValue,
    range_minimum "RangeMinimum" NumericRangeFilterValue,
    select_all_options "SelectAllOptions" String}
  NumericRangeFilterValue () {parameter "Parameter" String, static_value "StaticValue" f64}
  NumericSeparatorConfiguration () {decimal_separator "DecimalSeparator" String,
    thousands_separator "ThousandsSeparator" ThousandSeparatorOptions}
  NumericalAggregationFunction ()
    {percentile_aggregation "PercentileAggregation" PercentileAggregation,
    simple_numerical_aggregation "SimpleNumericalAggregation" String}
  NumericalDimensionField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {format_configuration "FormatConfiguration" NumberFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  NumericalMeasureField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" NumericalAggregationFunction,
    format_configuration "FormatConfiguration" NumberFormatConfiguration}
  PaginationConfiguration (page_number "PageNumber" f64, page_size "PageSize" f64) {}
  PanelConfiguration () {background_color "BackgroundColor" String,
    background_visibility "BackgroundVisibility" String, border_color "BorderColor" String,
    border_style "BorderStyle" String, border_thickness "BorderThickness" String,
    border_visibility "BorderVisibility" String, gutter_spacing "GutterSpacing" String,
    gutter_visibility "GutterVisibility" String, title "Title" PanelTitleOptions}
  PanelTitleOptions () {font_configuration "FontConfiguration" FontConfiguration,
    horizontal_text_alignment "HorizontalTextAlignment" String, visibility "Visibility" String}
  ParameterControl () {date_time_picker "DateTimePicker" ParameterDateTimePickerControl,
    dropdown "Dropdown" ParameterDropDownControl, list "List" ParameterListControl,
    slider "Slider" ParameterSliderControl, text_area "TextArea" ParameterTextAreaControl,
    text_field "TextField" ParameterTextFieldControl}
  ParameterDateTimePickerControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" DateTimePickerControlDisplayOptions}
  ParameterDeclaration ()
    {date_time_parameter_declaration "DateTimeParameterDeclaration" DateTimeParameterDeclaration,
    decimal_parameter_declaration "DecimalParameterDeclaration" DecimalParameterDeclaration,
    integer_parameter_declaration "IntegerParameterDeclaration" IntegerParameterDeclaration,
    string_parameter_declaration "StringParameterDeclaration" StringParameterDeclaration}
  ParameterDropDownControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String, display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues, r#type "Type" String}
  ParameterListControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues, r#type "Type" String}
  ParameterSelectableValues () {link_to_data_set_column "LinkToDataSetColumn" ColumnIdentifier,
    values "Values" Vec<String>}
  ParameterSliderControl (maximum_value "MaximumValue" f64, minimum_value "MinimumValue" f64,
    parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, step_size "StepSize" f64,
    title "Title" String) {display_options "DisplayOptions" SliderControlDisplayOptions}
  ParameterTextAreaControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {delimiter "Delimiter" String, display_options "DisplayOptions" TextAreaControlDisplayOptions}
  ParameterTextFieldControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  Parameters () {date_time_parameters "DateTimeParameters" Vec<DateTimeParameter>,
    decimal_parameters "DecimalParameters" Vec<DecimalParameter>,
    integer_parameters "IntegerParameters" Vec<IntegerParameter>,
    string_parameters "StringParameters" Vec<StringParameter>}
  PercentVisibleRange () {from "From" f64, to "To" f64}
  PercentageDisplayFormatConfiguration ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  PercentileAggregation () {percentile_value "PercentileValue" f64}
  PeriodOverPeriodComputation (computation_id "ComputationId" String) {name "Name" String,
    time "Time" DimensionField, value "Value" MeasureField}
  PeriodToDateComputation (computation_id "ComputationId" String) {name "Name" String,
    period_time_granularity "PeriodTimeGranularity" String, time "Time" DimensionField,
    value "Value" MeasureField}
  PieChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    small_multiples "SmallMultiples" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  PieChartConfiguration () {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions, donut_options "DonutOptions" DonutOptions,
    field_wells "FieldWells" PieChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" PieChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  PieChartFieldWells ()
    {pie_chart_aggregated_field_wells "PieChartAggregatedFieldWells" PieChartAggregatedFieldWells}
  PieChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  PieChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PieChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotFieldSortOptions (field_id "FieldId" String, sort_by "SortBy" PivotTableSortBy) {}
  PivotTableAggregatedFieldWells () {columns "Columns" Vec<DimensionField>,
    rows "Rows" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  PivotTableCellConditionalFormatting (field_id "FieldId" String)
    {scope "Scope" PivotTableConditionalFormattingScope,
    scopes "Scopes" Vec<PivotTableConditionalFormattingScope>,
    text_format "TextFormat" TextConditionalFormat}
  PivotTableConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<PivotTableConditionalFormattingOption>}
  PivotTableConditionalFormattingOption () {cell "Cell" PivotTableCellConditionalFormatting}
  PivotTableConditionalFormattingScope () {role "Role" String}
  PivotTableConfiguration () {field_options "FieldOptions" PivotTableFieldOptions,
    field_wells "FieldWells" PivotTableFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" PivotTablePaginatedReportOptions,
    sort_configuration "SortConfiguration" PivotTableSortConfiguration,
    table_options "TableOptions" PivotTableOptions,
    total_options "TotalOptions" PivotTableTotalOptions}
  PivotTableDataPathOption (data_path_list "DataPathList" Vec<DataPathValue>) {width "Width" String}
  PivotTableFieldCollapseStateOption (target "Target" PivotTableFieldCollapseStateTarget)
    {state "State" String}
  PivotTableFieldCollapseStateTarget ()
    {field_data_path_values "FieldDataPathValues" Vec<DataPathValue>, field_id "FieldId" String}
  PivotTableFieldOption (field_id "FieldId" String) {custom_label "CustomLabel" String,
    visibility "Visibility" String}
  PivotTableFieldOptions ()
    {collapse_state_options "CollapseStateOptions" Vec<PivotTableFieldCollapseStateOption>,
    data_path_options "DataPathOptions" Vec<PivotTableDataPathOption>,
    selected_field_options "SelectedFieldOptions" Vec<PivotTableFieldOption>}
  PivotTableFieldSubtotalOptions () {field_id "FieldId" String}
  PivotTableFieldWells ()
    {pivot_table_aggregated_field_wells "PivotTableAggregatedFieldWells" PivotTableAggregatedFieldWells}
  PivotTableOptions () {cell_style "CellStyle" TableCellStyle,
    collapsed_row_dimensions_visibility "CollapsedRowDimensionsVisibility" String,
    column_header_style "ColumnHeaderStyle" TableCellStyle,
    column_names_visibility "ColumnNamesVisibility" String,
    default_cell_width "DefaultCellWidth" String, metric_placement "MetricPlacement" String,
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions,
    row_field_names_style "RowFieldNamesStyle" TableCellStyle,
    row_header_style "RowHeaderStyle" TableCellStyle,
    rows_label_options "RowsLabelOptions" PivotTableRowsLabelOptions,
    rows_layout "RowsLayout" String, single_metric_visibility "SingleMetricVisibility" String,
    toggle_buttons_visibility "ToggleButtonsVisibility" String}
  PivotTablePaginatedReportOptions ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String,
    vertical_overflow_visibility "VerticalOverflowVisibility" String}
  PivotTableRowsLabelOptions () {custom_label "CustomLabel" String, visibility "Visibility" String}
  PivotTableSortBy () {column "Column" ColumnSort, data_path "DataPath" DataPathSort,
    field "Field" FieldSort}
  PivotTableSortConfiguration () {field_sort_options "FieldSortOptions" Vec<PivotFieldSortOptions>}
  PivotTableTotalOptions () {column_subtotal_options "ColumnSubtotalOptions" SubtotalOptions,
    column_total_options "ColumnTotalOptions" PivotTotalOptions,
    row_subtotal_options "RowSubtotalOptions" SubtotalOptions,
    row_total_options "RowTotalOptions" PivotTotalOptions}
  PivotTableVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PivotTableConfiguration,
    conditional_formatting "ConditionalFormatting" PivotTableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotTotalOptions () {custom_label "CustomLabel" String,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle, placement "Placement" String,
    scroll_status "ScrollStatus" String,
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle, totals_visibility "TotalsVisibility" String,
    value_cell_style "ValueCellStyle" TableCellStyle}
  PluginVisual (plugin_arn "PluginArn" String, visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" PluginVisualConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PluginVisualConfiguration () {field_wells "FieldWells" Vec<PluginVisualFieldWell>,
    sort_configuration "SortConfiguration" PluginVisualSortConfiguration,
    visual_options "VisualOptions" PluginVisualOptions}
  PluginVisualFieldWell () {axis_name "AxisName" String,
    dimensions "Dimensions" Vec<DimensionField>, measures "Measures" Vec<MeasureField>,
    unaggregated "Unaggregated" Vec<UnaggregatedField>}
  PluginVisualItemsLimitConfiguration () {items_limit "ItemsLimit" f64}
  PluginVisualOptions () {visual_properties "VisualProperties" Vec<PluginVisualProperty>}
  PluginVisualProperty () {name "Name" String, value "Value" String}
  PluginVisualSortConfiguration ()
    {plugin_visual_table_query_sort "PluginVisualTableQuerySort" PluginVisualTableQuerySort}
  PluginVisualTableQuerySort ()
    {items_limit_configuration "ItemsLimitConfiguration" PluginVisualItemsLimitConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  PredefinedHierarchy (columns "Columns" Vec<ColumnIdentifier>, hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  ProgressBarOptions () {visibility "Visibility" String}
  QuickSuiteActionsOption () {availability_status "AvailabilityStatus" String}
  RadarChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    color "Color" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  RadarChartAreaStyleSettings () {visibility "Visibility" String}
  RadarChartConfiguration ()
    {alternate_band_colors_visibility "AlternateBandColorsVisibility" String,
    alternate_band_even_color "AlternateBandEvenColor" String,
    alternate_band_odd_color "AlternateBandOddColor" String,
    axes_range_scale "AxesRangeScale" String,
    base_series_settings "BaseSeriesSettings" RadarChartSeriesSettings,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_axis "ColorAxis" AxisDisplayOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" RadarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    shape "Shape" String, sort_configuration "SortConfiguration" RadarChartSortConfiguration,
    start_angle "StartAngle" f64, visual_palette "VisualPalette" VisualPalette}
  RadarChartFieldWells ()
    {radar_chart_aggregated_field_wells "RadarChartAggregatedFieldWells" RadarChartAggregatedFieldWells}
  RadarChartSeriesSettings () {area_style_settings "AreaStyleSettings" RadarChartAreaStyleSettings}
  RadarChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  RadarChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" RadarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  RangeEndsLabelType () {visibility "Visibility" String}
  ReferenceLine (data_configuration "DataConfiguration" ReferenceLineDataConfiguration)
    {label_configuration "LabelConfiguration" ReferenceLineLabelConfiguration,
    status "Status" String,
    style_configuration "StyleConfiguration" ReferenceLineStyleConfiguration}
  ReferenceLineCustomLabelConfiguration (custom_label "CustomLabel" String) {}
  ReferenceLineDataConfiguration () {axis_binding "AxisBinding" String,
    dynamic_configuration "DynamicConfiguration" ReferenceLineDynamicDataConfiguration,
    series_type "SeriesType" String,
    static_configuration "StaticConfiguration" ReferenceLineStaticDataConfiguration}
  ReferenceLineDynamicDataConfiguration (calculation "Calculation" NumericalAggregationFunction,
    column "Column" ColumnIdentifier)
    {measure_aggregation_function "MeasureAggregationFunction" AggregationFunction}
  ReferenceLineLabelConfiguration ()
    {custom_label_configuration "CustomLabelConfiguration" ReferenceLineCustomLabelConfiguration,
    font_color "FontColor" String, font_configuration "FontConfiguration" FontConfiguration,
    horizontal_position "HorizontalPosition" String,
    value_label_configuration "ValueLabelConfiguration" ReferenceLineValueLabelConfiguration,
    vertical_position "VerticalPosition" String}
  ReferenceLineStaticDataConfiguration (value "Value" f64) {}
  ReferenceLineStyleConfiguration () {color "Color" String, pattern "Pattern" String}
  ReferenceLineValueLabelConfiguration ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration,
    relative_position "RelativePosition" String}
  RelativeDateTimeControlDisplayOptions () {date_time_format "DateTimeFormat" String,
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  RelativeDatesFilter (anchor_date_configuration "AnchorDateConfiguration" AnchorDateConfiguration,
    column "Column" ColumnIdentifier, filter_id "FilterId" String, null_option "NullOption" String,
    relative_date_type "RelativeDateType" String, time_granularity "TimeGranularity" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    minimum_granularity "MinimumGranularity" String, parameter_name "ParameterName" String,
    relative_date_value "RelativeDateValue" f64}
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String)
    {resource "Resource" String}
  RollingDateConfiguration (expression "Expression" String)
    {data_set_identifier "DataSetIdentifier" String}
  RowAlternateColorOptions () {row_alternate_colors "RowAlternateColors" Vec<String>,
    status "Status" String, use_primary_background_color "UsePrimaryBackgroundColor" String}
  SameSheetTargetVisualConfiguration () {target_visual_options "TargetVisualOptions" String,
    target_visuals "TargetVisuals" Vec<String>}
  SankeyDiagramAggregatedFieldWells () {destination "Destination" Vec<DimensionField>,
    source "Source" Vec<DimensionField>, weight "Weight" Vec<MeasureField>}
  SankeyDiagramChartConfiguration () {data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" SankeyDiagramFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" SankeyDiagramSortConfiguration}
  SankeyDiagramFieldWells ()
    {sankey_diagram_aggregated_field_wells "SankeyDiagramAggregatedFieldWells" SankeyDiagramAggregatedFieldWells}
  SankeyDiagramSortConfiguration ()
    {destination_items_limit "DestinationItemsLimit" ItemsLimitConfiguration,
    source_items_limit "SourceItemsLimit" ItemsLimitConfiguration,
    weight_sort "WeightSort" Vec<FieldSortOptions>}
  SankeyDiagramVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" SankeyDiagramChartConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScatterPlotCategoricallyAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    label "Label" Vec<DimensionField>, size "Size" Vec<MeasureField>,
    x_axis "XAxis" Vec<MeasureField>, y_axis "YAxis" Vec<MeasureField>}
  ScatterPlotConfiguration () {data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" ScatterPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    sort_configuration "SortConfiguration" ScatterPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions,
    y_axis_label_options "YAxisLabelOptions" ChartAxisLabelOptions}
  ScatterPlotFieldWells ()
    {scatter_plot_categorically_aggregated_field_wells "ScatterPlotCategoricallyAggregatedFieldWells" ScatterPlotCategoricallyAggregatedFieldWells,
    scatter_plot_unaggregated_field_wells "ScatterPlotUnaggregatedFieldWells" ScatterPlotUnaggregatedFieldWells}
  ScatterPlotSortConfiguration ()
    {scatter_plot_limit_configuration "ScatterPlotLimitConfiguration" ItemsLimitConfiguration}
  ScatterPlotUnaggregatedFieldWells () {category "Category" Vec<DimensionField>,
    label "Label" Vec<DimensionField>, size "Size" Vec<MeasureField>,
    x_axis "XAxis" Vec<DimensionField>, y_axis "YAxis" Vec<DimensionField>}
  ScatterPlotVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ScatterPlotConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScrollBarOptions () {visibility "Visibility" String,
    visible_range "VisibleRange" VisibleRangeOptions}
  SecondaryValueOptions () {visibility "Visibility" String}
  SectionAfterPageBreak () {status "Status" String}
  SectionBasedLayoutCanvasSizeOptions ()
    {paper_canvas_size_options "PaperCanvasSizeOptions" SectionBasedLayoutPaperCanvasSizeOptions}
  SectionBasedLayoutConfiguration (body_sections "BodySections" Vec<BodySectionConfiguration>,
    canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions,
    footer_sections "FooterSections" Vec<HeaderFooterSectionConfiguration>,
    header_sections "HeaderSections" Vec<HeaderFooterSectionConfiguration>) {}
  SectionBasedLayoutPaperCanvasSizeOptions () {paper_margin "PaperMargin" Spacing,
    paper_orientation "PaperOrientation" String, paper_size "PaperSize" String}
  SectionLayoutConfiguration (free_form_layout "FreeFormLayout" FreeFormSectionLayoutConfiguration)
    {}
  SectionPageBreakConfiguration () {after "After" SectionAfterPageBreak}
  SectionStyle () {height "Height" String, padding "Padding" Spacing}
  SelectedSheetsFilterScopeConfiguration ()
    {sheet_visual_scoping_configurations "SheetVisualScopingConfigurations" Vec<SheetVisualScopingConfiguration>}
  SeriesItem () {data_field_series_item "DataFieldSeriesItem" DataFieldSeriesItem,
    field_series_item "FieldSeriesItem" FieldSeriesItem}
  SetParameterValueConfiguration (destination_parameter_name "DestinationParameterName" String,
    value "Value" DestinationParameterValueConfiguration) {}
  ShapeConditionalFormat (background_color "BackgroundColor" ConditionalFormattingColor) {}
  SheetControlInfoIconLabelOptions () {info_icon_text "InfoIconText" String,
    visibility "Visibility" String}
  SheetControlLayout (configuration "Configuration" SheetControlLayoutConfiguration) {}
  SheetControlLayoutConfiguration () {grid_layout "GridLayout" GridLayoutConfiguration}
  SheetControlsOption () {visibility_state "VisibilityState" String}
  SheetDefinition (sheet_id "SheetId" String) {content_type "ContentType" String,
    custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    description "Description" String, filter_controls "FilterControls" Vec<FilterControl>,
    images "Images" Vec<SheetImage>, layouts "Layouts" Vec<Layout>, name "Name" String,
    parameter_controls "ParameterControls" Vec<ParameterControl>,
    sheet_control_layouts "SheetControlLayouts" Vec<SheetControlLayout>,
    text_boxes "TextBoxes" Vec<SheetTextBox>, title "Title" String, visuals "Visuals" Vec<Visual>}
  SheetElementConfigurationOverrides () {visibility "Visibility" String}
  SheetElementRenderingRule
    (configuration_overrides "ConfigurationOverrides" SheetElementConfigurationOverrides,
    expression "Expression" String) {}
  SheetImage (sheet_image_id "SheetImageId" String, source "Source" SheetImageSource)
    {actions "Actions" Vec<ImageCustomAction>, image_content_alt_text "ImageContentAltText" String,
    interactions "Interactions" ImageInteractionOptions,
    scaling "Scaling" SheetImageScalingConfiguration,
    tooltip "Tooltip" SheetImageTooltipConfiguration}
  SheetImageScalingConfiguration () {scaling_type "ScalingType" String}
  SheetImageSource ()
    {sheet_image_static_file_source "SheetImageStaticFileSource" SheetImageStaticFileSource}
  SheetImageStaticFileSource (static_file_id "StaticFileId" String) {}
  SheetImageTooltipConfiguration () {tooltip_text "TooltipText" SheetImageTooltipText,
    visibility "Visibility" String}
  SheetImageTooltipText () {plain_text "PlainText" String}
  SheetLayoutElementMaximizationOption () {availability_status "AvailabilityStatus" String}
  SheetLayoutGroup (id "Id" String, members "Members" Vec<SheetLayoutGroupMember>) {}
  SheetLayoutGroupMember (id "Id" String, r#type "Type" String) {}
  SheetTextBox (sheet_text_box_id "SheetTextBoxId" String) {content "Content" String}
  SheetVisualScopingConfiguration (scope "Scope" String, sheet_id "SheetId" String)
    {visual_ids "VisualIds" Vec<String>}
  ShortFormatText () {plain_text "PlainText" String, rich_text "RichText" String}
  SimpleClusterMarker () {color "Color" String}
  SingleAxisOptions () {y_axis_options "YAxisOptions" YAxisOptions}
  SliderControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  SmallMultiplesAxisProperties () {placement "Placement" String, scale "Scale" String}
  SmallMultiplesOptions () {max_visible_columns "MaxVisibleColumns" f64,
    max_visible_rows "MaxVisibleRows" f64,
    panel_configuration "PanelConfiguration" PanelConfiguration,
    x_axis "XAxis" SmallMultiplesAxisProperties, y_axis "YAxis" SmallMultiplesAxisProperties}
  Spacing () {bottom "Bottom" String, left "Left" String, right "Right" String, top "Top" String}
  SparklinesOptions (field_id "FieldId" String, x_axis_field "XAxisField" DimensionField)
    {all_points_marker "AllPointsMarker" LineChartMarkerStyleSettings,
    line_color "LineColor" String, line_interpolation "LineInterpolation" String,
    max_value_marker "MaxValueMarker" LineChartMarkerStyleSettings,
    min_value_marker "MinValueMarker" LineChartMarkerStyleSettings, visual_type "VisualType" String,
    y_axis_behavior "YAxisBehavior" String}
  SpatialStaticFile (static_file_id "StaticFileId" String) {source "Source" StaticFileSource}
  StaticFile () {image_static_file "ImageStaticFile" ImageStaticFile,
    spatial_static_file "SpatialStaticFile" SpatialStaticFile}
  StaticFileS3SourceOptions (bucket_name "BucketName" String, object_key "ObjectKey" String,
    region "Region" String) {}
  StaticFileSource () {s3_options "S3Options" StaticFileS3SourceOptions,
    url_options "UrlOptions" StaticFileUrlSourceOptions}
  StaticFileUrlSourceOptions (url "Url" String) {}
  StringDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<String>}
  StringFormatConfiguration ()
    {null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  StringParameter (name "Name" String, values "Values" Vec<String>) {}
  StringParameterDeclaration (name "Name" String, parameter_value_type "ParameterValueType" String)
    {default_values "DefaultValues" StringDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" StringValueWhenUnsetConfiguration}
  StringValueWhenUnsetConfiguration () {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String}
  SubtotalOptions () {custom_label "CustomLabel" String, field_level "FieldLevel" String,
    field_level_options "FieldLevelOptions" Vec<PivotTableFieldSubtotalOptions>,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle,
    style_targets "StyleTargets" Vec<TableStyleTarget>,
    total_cell_style "TotalCellStyle" TableCellStyle, totals_visibility "TotalsVisibility" String,
    value_cell_style "ValueCellStyle" TableCellStyle}
  TableAggregatedFieldWells () {group_by "GroupBy" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  TableBorderOptions () {color "Color" String, style "Style" String, thickness "Thickness" f64}
  TableCellConditionalFormatting (field_id "FieldId" String)
    {text_format "TextFormat" TextConditionalFormat}
  TableCellImageSizingConfiguration ()
    {table_cell_image_scaling_configuration "TableCellImageScalingConfiguration" String}
  TableCellStyle () {background_color "BackgroundColor" String,
    border "Border" GlobalTableBorderOptions,
    font_configuration "FontConfiguration" FontConfiguration, height "Height" f64,
    horizontal_text_alignment "HorizontalTextAlignment" String, text_wrap "TextWrap" String,
    vertical_text_alignment "VerticalTextAlignment" String, visibility "Visibility" String}
  TableConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<TableConditionalFormattingOption>}
  TableConditionalFormattingOption () {cell "Cell" TableCellConditionalFormatting,
    row "Row" TableRowConditionalFormatting}
  TableConfiguration () {field_options "FieldOptions" TableFieldOptions,
    field_wells "FieldWells" TableFieldWells, interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" TablePaginatedReportOptions,
    sort_configuration "SortConfiguration" TableSortConfiguration,
    table_inline_visualizations "TableInlineVisualizations" Vec<TableInlineVisualization>,
    table_options "TableOptions" TableOptions, total_options "TotalOptions" TotalOptions}
  TableFieldCustomIconContent () {icon "Icon" String}
  TableFieldCustomTextContent (font_configuration "FontConfiguration" FontConfiguration)
    {value "Value" String}
  TableFieldImageConfiguration () {sizing_options "SizingOptions" TableCellImageSizingConfiguration}
  TableFieldLinkConfiguration (content "Content" TableFieldLinkContentConfiguration,
    target "Target" String) {}
  TableFieldLinkContentConfiguration ()
    {custom_icon_content "CustomIconContent" TableFieldCustomIconContent,
    custom_text_content "CustomTextContent" TableFieldCustomTextContent}
  TableFieldOption (field_id "FieldId" String) {custom_label "CustomLabel" String,
    url_styling "URLStyling" TableFieldURLConfiguration, visibility "Visibility" String,
    width "Width" String}
  TableFieldOptions () {order "Order" Vec<String>,
    pinned_field_options "PinnedFieldOptions" TablePinnedFieldOptions,
    selected_field_options "SelectedFieldOptions" Vec<TableFieldOption>,
    transposed_table_options "TransposedTableOptions" Vec<TransposedTableOption>}
  TableFieldURLConfiguration ()
    {image_configuration "ImageConfiguration" TableFieldImageConfiguration,
    link_configuration "LinkConfiguration" TableFieldLinkConfiguration}
  TableFieldWells ()
    {table_aggregated_field_wells "TableAggregatedFieldWells" TableAggregatedFieldWells,
    table_unaggregated_field_wells "TableUnaggregatedFieldWells" TableUnaggregatedFieldWells}
  TableInlineVisualization () {data_bars "DataBars" DataBarsOptions,
    sparklines "Sparklines" SparklinesOptions}
  TableOptions () {cell_style "CellStyle" TableCellStyle, header_style "HeaderStyle" TableCellStyle,
    orientation "Orientation" String,
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions}
  TablePaginatedReportOptions ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String,
    vertical_overflow_visibility "VerticalOverflowVisibility" String}
  TablePinnedFieldOptions () {pinned_left_fields "PinnedLeftFields" Vec<String>}
  TableRowConditionalFormatting () {background_color "BackgroundColor" ConditionalFormattingColor,
    text_color "TextColor" ConditionalFormattingColor}
  TableSideBorderOptions () {bottom "Bottom" TableBorderOptions,
    inner_horizontal "InnerHorizontal" TableBorderOptions,
    inner_vertical "InnerVertical" TableBorderOptions, left "Left" TableBorderOptions,
    right "Right" TableBorderOptions, top "Top" TableBorderOptions}
  TableSortConfiguration ()
    {pagination_configuration "PaginationConfiguration" PaginationConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  TableStyleTarget (cell_type "CellType" String) {}
  TableUnaggregatedFieldWells () {values "Values" Vec<UnaggregatedField>}
  TableVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TableConfiguration,
    conditional_formatting "ConditionalFormatting" TableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TextAreaControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  TextConditionalFormat () {background_color "BackgroundColor" ConditionalFormattingColor,
    icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  TextControlPlaceholderOptions () {visibility "Visibility" String}
  TextFieldControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  ThousandSeparatorOptions () {grouping_style "GroupingStyle" String, symbol "Symbol" String,
    visibility "Visibility" String}
  TimeBasedForecastProperties () {lower_boundary "LowerBoundary" f64,
    periods_backward "PeriodsBackward" f64, periods_forward "PeriodsForward" f64,
    prediction_interval "PredictionInterval" f64, seasonality "Seasonality" f64,
    upper_boundary "UpperBoundary" f64}
  TimeEqualityFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String, rolling_date "RollingDate" RollingDateConfiguration,
    time_granularity "TimeGranularity" String, value "Value" String}
  TimeRangeDrillDownFilter (column "Column" ColumnIdentifier, range_maximum "RangeMaximum" String,
    range_minimum "RangeMinimum" String, time_granularity "TimeGranularity" String) {}
  TimeRangeFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum_value "RangeMaximumValue" TimeRangeFilterValue,
    range_minimum_value "RangeMinimumValue" TimeRangeFilterValue,
    time_granularity "TimeGranularity" String}
  TimeRangeFilterValue () {parameter "Parameter" String,
    rolling_date "RollingDate" RollingDateConfiguration, static_value "StaticValue" String}
  TooltipItem () {column_tooltip_item "ColumnTooltipItem" ColumnTooltipItem,
    field_tooltip_item "FieldTooltipItem" FieldTooltipItem}
  TooltipOptions () {field_based_tooltip "FieldBasedTooltip" FieldBasedTooltip,
    selected_tooltip_type "SelectedTooltipType" String,
    tooltip_visibility "TooltipVisibility" String}
  TopBottomFilter
    (aggregation_sort_configurations "AggregationSortConfigurations" Vec<AggregationSortConfiguration>,
    column "Column" ColumnIdentifier, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    limit "Limit" f64, parameter_name "ParameterName" String,
    time_granularity "TimeGranularity" String}
  TopBottomMoversComputation (computation_id "ComputationId" String, r#type "Type" String)
    {category "Category" DimensionField, mover_size "MoverSize" f64, name "Name" String,
    sort_order "SortOrder" String, time "Time" DimensionField, value "Value" MeasureField}
  TopBottomRankedComputation (computation_id "ComputationId" String, r#type "Type" String)
    {category "Category" DimensionField, name "Name" String, result_size "ResultSize" f64,
    value "Value" MeasureField}
  TopicIdentifierDeclaration (identifier "Identifier" String, topic_arn "TopicArn" String) {}
  TopicReference (topic_arn "TopicArn" String, topic_placeholder "TopicPlaceholder" String) {}
  TotalAggregationComputation (computation_id "ComputationId" String) {name "Name" String,
    value "Value" MeasureField}
  TotalAggregationFunction ()
    {simple_total_aggregation_function "SimpleTotalAggregationFunction" String}
  TotalAggregationOption (field_id "FieldId" String,
    total_aggregation_function "TotalAggregationFunction" TotalAggregationFunction) {}
  TotalOptions () {custom_label "CustomLabel" String, placement "Placement" String,
    scroll_status "ScrollStatus" String,
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle, totals_visibility "TotalsVisibility" String}
  TransposedTableOption (column_type "ColumnType" String) {column_index "ColumnIndex" f64,
    column_width "ColumnWidth" String}
  TreeMapAggregatedFieldWells () {colors "Colors" Vec<MeasureField>,
    groups "Groups" Vec<DimensionField>, sizes "Sizes" Vec<MeasureField>}
  TreeMapConfiguration () {color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    color_scale "ColorScale" ColorScale, data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" TreeMapFieldWells,
    group_label_options "GroupLabelOptions" ChartAxisLabelOptions,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    size_label_options "SizeLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" TreeMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  TreeMapFieldWells ()
    {tree_map_aggregated_field_wells "TreeMapAggregatedFieldWells" TreeMapAggregatedFieldWells}
  TreeMapSortConfiguration ()
    {tree_map_group_items_limit_configuration "TreeMapGroupItemsLimitConfiguration" ItemsLimitConfiguration,
    tree_map_sort "TreeMapSort" Vec<FieldSortOptions>}
  TreeMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TreeMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TrendArrowOptions () {visibility "Visibility" String}
  UnaggregatedField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {format_configuration "FormatConfiguration" FormatConfiguration}
  UniqueValuesComputation (computation_id "ComputationId" String)
    {category "Category" DimensionField, name "Name" String}
  ValidationStrategy (mode "Mode" String) {}
  VisibleRangeOptions () {percent_range "PercentRange" PercentVisibleRange}
  Visual () {bar_chart_visual "BarChartVisual" BarChartVisual,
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
  VisualAxisSortOption () {availability_status "AvailabilityStatus" String}
  VisualCustomAction (action_operations "ActionOperations" Vec<VisualCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String, trigger "Trigger" String)
    {status "Status" String}
  VisualCustomActionDefaults () {highlight_operation "HighlightOperation" VisualHighlightOperation}
  VisualCustomActionOperation () {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  VisualHighlightOperation (trigger "Trigger" String) {}
  VisualInteractionOptions () {context_menu_option "ContextMenuOption" ContextMenuOption,
    visual_menu_option "VisualMenuOption" VisualMenuOption}
  VisualMenuOption () {availability_status "AvailabilityStatus" String}
  VisualMessageConfiguration () {description "Description" String,
    description_visibility "DescriptionVisibility" String, enabled "Enabled" bool,
    link_text "LinkText" String, link_url "LinkUrl" String, link_visibility "LinkVisibility" String,
    title "Title" String, title_visibility "TitleVisibility" String}
  VisualMessages () {no_data_message "NoDataMessage" VisualMessageConfiguration}
  VisualPalette () {chart_color "ChartColor" String, color_map "ColorMap" Vec<DataPathColor>}
  VisualSubtitleLabelOptions () {format_text "FormatText" LongFormatText,
    visibility "Visibility" String}
  VisualTitleLabelOptions () {format_text "FormatText" ShortFormatText,
    visibility "Visibility" String}
  WaterfallChartAggregatedFieldWells () {breakdowns "Breakdowns" Vec<DimensionField>,
    categories "Categories" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  WaterfallChartColorConfiguration ()
    {group_color_configuration "GroupColorConfiguration" WaterfallChartGroupColorConfiguration}
  WaterfallChartConfiguration ()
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
  WaterfallChartFieldWells ()
    {waterfall_chart_aggregated_field_wells "WaterfallChartAggregatedFieldWells" WaterfallChartAggregatedFieldWells}
  WaterfallChartGroupColorConfiguration () {negative_bar_color "NegativeBarColor" String,
    positive_bar_color "PositiveBarColor" String, total_bar_color "TotalBarColor" String}
  WaterfallChartOptions () {total_bar_label "TotalBarLabel" String}
  WaterfallChartSortConfiguration ()
    {breakdown_items_limit "BreakdownItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WaterfallVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WaterfallChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  WhatIfPointScenario (date "Date" String, value "Value" f64) {}
  WhatIfRangeScenario (end_date "EndDate" String, start_date "StartDate" String, value "Value" f64)
    {}
  WordCloudAggregatedFieldWells () {group_by "GroupBy" Vec<DimensionField>,
    size "Size" Vec<MeasureField>}
  WordCloudChartConfiguration ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" WordCloudFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" WordCloudSortConfiguration,
    word_cloud_options "WordCloudOptions" WordCloudOptions}
  WordCloudFieldWells ()
    {word_cloud_aggregated_field_wells "WordCloudAggregatedFieldWells" WordCloudAggregatedFieldWells}
  WordCloudOptions () {cloud_layout "CloudLayout" String,
    maximum_string_length "MaximumStringLength" f64, word_casing "WordCasing" String,
    word_orientation "WordOrientation" String, word_padding "WordPadding" String,
    word_scaling "WordScaling" String}
  WordCloudSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WordCloudVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WordCloudChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  YAxisOptions (y_axis "YAxis" String) {}
}

resource! {
  DataSet DataSetRef "AWS::QuickSight::DataSet" () {aws_account_id "AwsAccountId" String,
    column_groups "ColumnGroups" Vec<data_set::ColumnGroup>,
    column_level_permission_rules "ColumnLevelPermissionRules" Vec<data_set::ColumnLevelPermissionRule>,
    data_prep_configuration "DataPrepConfiguration" data_set::DataPrepConfiguration,
    data_set_id "DataSetId" String,
    dataset_parameters "DatasetParameters" Vec<data_set::DatasetParameter>,
    data_set_refresh_properties "DataSetRefreshProperties" data_set::DataSetRefreshProperties,
    data_set_usage_configuration "DataSetUsageConfiguration" data_set::DataSetUsageConfiguration,
    field_folders "FieldFolders" Dict<data_set::FieldFolder>, folder_arns "FolderArns" Vec<String>,
    import_mode "ImportMode" String,
    ingestion_wait_policy "IngestionWaitPolicy" data_set::IngestionWaitPolicy,
    logical_table_map "LogicalTableMap" Dict<data_set::LogicalTable>, name "Name" String,
    performance_configuration "PerformanceConfiguration" data_set::PerformanceConfiguration,
    permissions "Permissions" Vec<data_set::ResourcePermission>,
    physical_table_map "PhysicalTableMap" Dict<data_set::PhysicalTable>,
    row_level_permission_data_set "RowLevelPermissionDataSet" data_set::RowLevelPermissionDataSet,
    row_level_permission_tag_configuration "RowLevelPermissionTagConfiguration" data_set::RowLevelPermissionTagConfiguration,
    semantic_model_configuration "SemanticModelConfiguration" data_set::SemanticModelConfiguration,
    tags "Tags" Vec<cfn::Tag>, use_as "UseAs" String} {attr_arn "Arn" String,
    attr_consumed_spice_capacity_in_bytes "ConsumedSpiceCapacityInBytes" f64,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_output_columns "OutputColumns" Json}
}
shapes! { data_set "AWS::QuickSight::DataSet"
  AdditionalNotes () {text "Text" String}
  AggregateOperation (aggregations "Aggregations" Vec<Aggregation>, alias "Alias" String,
    source "Source" TransformOperationSource)
    {group_by_column_names "GroupByColumnNames" Vec<String>}
  Aggregation (aggregation_function "AggregationFunction" DataPrepAggregationFunction,
    new_column_id "NewColumnId" String, new_column_name "NewColumnName" String) {}
  AppendOperation (alias "Alias" String, appended_columns "AppendedColumns" Vec<AppendedColumn>)
    {first_source "FirstSource" TransformOperationSource,
    second_source "SecondSource" TransformOperationSource}
  AppendedColumn (column_name "ColumnName" String, new_column_id "NewColumnId" String) {}
  CalculatedColumn (column_id "ColumnId" String, column_name "ColumnName" String,
    expression "Expression" String) {}
  CastColumnTypeOperation (column_name "ColumnName" String, new_column_type "NewColumnType" String)
    {format "Format" String, sub_type "SubType" String}
  CastColumnTypesOperation (alias "Alias" String,
    cast_column_type_operations "CastColumnTypeOperations" Vec<CastColumnTypeOperation>,
    source "Source" TransformOperationSource) {}
  ColumnDescription () {text "Text" String}
  ColumnGroup () {geo_spatial_column_group "GeoSpatialColumnGroup" GeoSpatialColumnGroup}
  ColumnLevelPermissionRule () {column_names "ColumnNames" Vec<String>,
    principals "Principals" Vec<String>}
  ColumnSemanticProperty () {additional_notes "AdditionalNotes" AdditionalNotes,
    description "Description" ColumnDescription, semantic_type "SemanticType" ColumnSemanticType}
  ColumnSemanticType () {geographical_role "GeographicalRole" String}
  ColumnTag () {column_description "ColumnDescription" ColumnDescription,
    column_geographic_role "ColumnGeographicRole" String}
  ColumnToUnpivot () {column_name "ColumnName" String, new_value "NewValue" String}
  CreateColumnsOperation (columns "Columns" Vec<CalculatedColumn>) {alias "Alias" String,
    source "Source" TransformOperationSource}
  CustomInstruction () {inline_custom_instruction "InlineCustomInstruction" InlineCustomInstruction}
  CustomSql (columns "Columns" Vec<InputColumn>, data_source_arn "DataSourceArn" String,
    name "Name" String, sql_query "SqlQuery" String) {}
  DataPrepAggregationFunction ()
    {list_aggregation "ListAggregation" DataPrepListAggregationFunction,
    percentile_aggregation "PercentileAggregation" DataPrepPercentileAggregationFunction,
    simple_aggregation "SimpleAggregation" DataPrepSimpleAggregationFunction}
  DataPrepConfiguration (destination_table_map "DestinationTableMap" Dict<DestinationTable>,
    source_table_map "SourceTableMap" Dict<SourceTable>,
    transform_step_map "TransformStepMap" Dict<TransformStep>) {}
  DataPrepListAggregationFunction (distinct "Distinct" bool, separator "Separator" String)
    {input_column_name "InputColumnName" String}
  DataPrepPercentileAggregationFunction (percentile_value "PercentileValue" f64)
    {input_column_name "InputColumnName" String}
  DataPrepSimpleAggregationFunction (function_type "FunctionType" String)
    {input_column_name "InputColumnName" String}
  DataSetColumnIdMapping (source_column_id "SourceColumnId" String,
    target_column_id "TargetColumnId" String) {}
  DataSetDateComparisonFilterCondition (operator "Operator" String)
    {value "Value" DataSetDateFilterValue}
  DataSetDateFilterCondition () {column_name "ColumnName" String,
    comparison_filter_condition "ComparisonFilterCondition" DataSetDateComparisonFilterCondition,
    range_filter_condition "RangeFilterCondition" DataSetDateRangeFilterCondition}
  DataSetDateFilterValue () {static_value "StaticValue" String}
  DataSetDateRangeFilterCondition () {include_maximum "IncludeMaximum" bool,
    include_minimum "IncludeMinimum" bool, range_maximum "RangeMaximum" DataSetDateFilterValue,
    range_minimum "RangeMinimum" DataSetDateFilterValue}
  DataSetNumericComparisonFilterCondition (operator "Operator" String)
    {value "Value" DataSetNumericFilterValue}
  DataSetNumericFilterCondition () {column_name "ColumnName" String,
    comparison_filter_condition "ComparisonFilterCondition" DataSetNumericComparisonFilterCondition,
    range_filter_condition "RangeFilterCondition" DataSetNumericRangeFilterCondition}
  DataSetNumericFilterValue () {static_value "StaticValue" f64}
  DataSetNumericRangeFilterCondition () {include_maximum "IncludeMaximum" bool,
    include_minimum "IncludeMinimum" bool, range_maximum "RangeMaximum" DataSetNumericFilterValue,
    range_minimum "RangeMinimum" DataSetNumericFilterValue}
  DataSetRefreshProperties ()
    {failure_configuration "FailureConfiguration" RefreshFailureConfiguration,
    refresh_configuration "RefreshConfiguration" RefreshConfiguration}
  DataSetSemanticDescription (text "Text" String) {}
  DataSetSemanticMetadata () {custom_instructions "CustomInstructions" Vec<CustomInstruction>,
    description "Description" DataSetSemanticDescription}
  DataSetStringComparisonFilterCondition (operator "Operator" String)
    {value "Value" DataSetStringFilterValue}
  DataSetStringFilterCondition () {column_name "ColumnName" String,
    comparison_filter_condition "ComparisonFilterCondition" DataSetStringComparisonFilterCondition,
    list_filter_condition "ListFilterCondition" DataSetStringListFilterCondition}
  DataSetStringFilterValue () {static_value "StaticValue" String}
  DataSetStringListFilterCondition (operator "Operator" String)
    {values "Values" DataSetStringListFilterValue}
  DataSetStringListFilterValue () {static_values "StaticValues" Vec<String>}
  DataSetUsageConfiguration ()
    {disable_use_as_direct_query_source "DisableUseAsDirectQuerySource" bool,
    disable_use_as_imported_source "DisableUseAsImportedSource" bool}
  DatasetParameter ()
    {date_time_dataset_parameter "DateTimeDatasetParameter" DateTimeDatasetParameter,
    decimal_dataset_parameter "DecimalDatasetParameter" DecimalDatasetParameter,
    integer_dataset_parameter "IntegerDatasetParameter" IntegerDatasetParameter,
    string_dataset_parameter "StringDatasetParameter" StringDatasetParameter}
  DateTimeDatasetParameter (id "Id" String, name "Name" String, value_type "ValueType" String)
    {default_values "DefaultValues" DateTimeDatasetParameterDefaultValues,
    time_granularity "TimeGranularity" String}
  DateTimeDatasetParameterDefaultValues () {static_values "StaticValues" Vec<String>}
  DecimalDatasetParameter (id "Id" String, name "Name" String, value_type "ValueType" String)
    {default_values "DefaultValues" DecimalDatasetParameterDefaultValues}
  DecimalDatasetParameterDefaultValues () {static_values "StaticValues" Vec<f64>}
  DestinationTable (alias "Alias" String, source "Source" DestinationTableSource) {}
  DestinationTableSource (transform_operation_id "TransformOperationId" String) {}
  FieldFolder () {columns "Columns" Vec<String>, description "Description" String}
  FilterOperation () {condition_expression "ConditionExpression" String,
    date_filter_condition "DateFilterCondition" DataSetDateFilterCondition,
    numeric_filter_condition "NumericFilterCondition" DataSetNumericFilterCondition,
    string_filter_condition "StringFilterCondition" DataSetStringFilterCondition}
  FiltersOperation (alias "Alias" String, filter_operations "FilterOperations" Vec<FilterOperation>,
    source "Source" TransformOperationSource) {}
  GeoSpatialColumnGroup (columns "Columns" Vec<String>, name "Name" String)
    {country_code "CountryCode" String}
  ImportTableOperation (alias "Alias" String, source "Source" ImportTableOperationSource) {}
  ImportTableOperationSource (source_table_id "SourceTableId" String)
    {column_id_mappings "ColumnIdMappings" Vec<DataSetColumnIdMapping>}
  IncrementalRefresh (lookback_window "LookbackWindow" LookbackWindow) {}
  IngestionWaitPolicy () {ingestion_wait_time_in_hours "IngestionWaitTimeInHours" f64,
    wait_for_spice_ingestion "WaitForSpiceIngestion" bool}
  InlineCustomInstruction (instruction_text "InstructionText" String)
    {uploaded_document_metadata "UploadedDocumentMetadata" UploadedDocumentMetadata}
  InputColumn (name "Name" String, r#type "Type" String) {id "Id" String, sub_type "SubType" String}
  IntegerDatasetParameter (id "Id" String, name "Name" String, value_type "ValueType" String)
    {default_values "DefaultValues" IntegerDatasetParameterDefaultValues}
  IntegerDatasetParameterDefaultValues () {static_values "StaticValues" Vec<i64>}
  JoinInstruction (left_operand "LeftOperand" String, on_clause "OnClause" String,
    right_operand "RightOperand" String, r#type "Type" String)
    {left_join_key_properties "LeftJoinKeyProperties" JoinKeyProperties,
    right_join_key_properties "RightJoinKeyProperties" JoinKeyProperties}
  JoinKeyProperties () {unique_key "UniqueKey" bool}
  JoinOperandProperties
    (output_column_name_overrides "OutputColumnNameOverrides" Vec<OutputColumnNameOverride>) {}
  JoinOperation (alias "Alias" String, left_operand "LeftOperand" TransformOperationSource,
    on_clause "OnClause" String, right_operand "RightOperand" TransformOperationSource,
    r#type "Type" String) {left_operand_properties "LeftOperandProperties" JoinOperandProperties,
    right_operand_properties "RightOperandProperties" JoinOperandProperties}
  LogicalTable (alias "Alias" String, source "Source" LogicalTableSource)
    {data_transforms "DataTransforms" Vec<TransformOperation>}
  LogicalTableSource () {data_set_arn "DataSetArn" String,
    join_instruction "JoinInstruction" JoinInstruction, physical_table_id "PhysicalTableId" String}
  LookbackWindow (column_name "ColumnName" String, size "Size" f64, size_unit "SizeUnit" String) {}
  NewDefaultValues () {date_time_static_values "DateTimeStaticValues" Vec<String>,
    decimal_static_values "DecimalStaticValues" Vec<f64>,
    integer_static_values "IntegerStaticValues" Vec<i64>,
    string_static_values "StringStaticValues" Vec<String>}
  OutputColumnNameOverride (output_column_name "OutputColumnName" String)
    {source_column_name "SourceColumnName" String}
  OverrideDatasetParameterOperation (parameter_name "ParameterName" String)
    {new_default_values "NewDefaultValues" NewDefaultValues,
    new_parameter_name "NewParameterName" String}
  ParentDataSet (data_set_arn "DataSetArn" String, input_columns "InputColumns" Vec<InputColumn>) {}
  PerformanceConfiguration () {unique_keys "UniqueKeys" Vec<UniqueKey>}
  PhysicalTable () {custom_sql "CustomSql" CustomSql,
    relational_table "RelationalTable" RelationalTable, s3_source "S3Source" S3Source,
    saa_s_table "SaaSTable" SaaSTable}
  PivotConfiguration (pivoted_labels "PivotedLabels" Vec<PivotedLabel>)
    {label_column_name "LabelColumnName" String}
  PivotOperation (alias "Alias" String, pivot_configuration "PivotConfiguration" PivotConfiguration,
    source "Source" TransformOperationSource,
    value_column_configuration "ValueColumnConfiguration" ValueColumnConfiguration)
    {group_by_column_names "GroupByColumnNames" Vec<String>}
  PivotedLabel (label_name "LabelName" String, new_column_id "NewColumnId" String,
    new_column_name "NewColumnName" String) {}
  ProjectOperation () {alias "Alias" String, projected_columns "ProjectedColumns" Vec<String>,
    source "Source" TransformOperationSource}
  RefreshConfiguration (incremental_refresh "IncrementalRefresh" IncrementalRefresh) {}
  RefreshFailureConfiguration () {email_alert "EmailAlert" RefreshFailureEmailAlert}
  RefreshFailureEmailAlert () {alert_status "AlertStatus" String}
  RelationalTable (data_source_arn "DataSourceArn" String,
    input_columns "InputColumns" Vec<InputColumn>, name "Name" String) {catalog "Catalog" String,
    schema "Schema" String}
  RenameColumnOperation (column_name "ColumnName" String, new_column_name "NewColumnName" String) {}
  RenameColumnsOperation (alias "Alias" String,
    rename_column_operations "RenameColumnOperations" Vec<RenameColumnOperation>,
    source "Source" TransformOperationSource) {}
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String) {}
  RowLevelPermissionConfiguration ()
    {row_level_permission_data_set "RowLevelPermissionDataSet" RowLevelPermissionDataSet,
    tag_configuration "TagConfiguration" RowLevelPermissionTagConfiguration}
  RowLevelPermissionDataSet (arn "Arn" String, permission_policy "PermissionPolicy" String)
    {format_version "FormatVersion" String, namespace "Namespace" String, status "Status" String}
  RowLevelPermissionTagConfiguration (tag_rules "TagRules" Vec<RowLevelPermissionTagRule>)
    {status "Status" String, tag_rule_configurations "TagRuleConfigurations" Vec<Vec<String>>}
  RowLevelPermissionTagRule (column_name "ColumnName" String, tag_key "TagKey" String)
    {match_all_value "MatchAllValue" String,
    tag_multi_value_delimiter "TagMultiValueDelimiter" String}
  S3Source (data_source_arn "DataSourceArn" String, input_columns "InputColumns" Vec<InputColumn>)
    {upload_settings "UploadSettings" UploadSettings}
  SaaSTable (data_source_arn "DataSourceArn" String, input_columns "InputColumns" Vec<InputColumn>,
    table_path "TablePath" Vec<TablePathElement>) {}
  SemanticModelConfiguration () {semantic_metadata "SemanticMetadata" Vec<DataSetSemanticMetadata>,
    table_map "TableMap" Dict<SemanticTable>}
  SemanticTable (alias "Alias" String, destination_table_id "DestinationTableId" String)
    {row_level_permission_configuration "RowLevelPermissionConfiguration" RowLevelPermissionConfiguration,
    semantic_metadata "SemanticMetadata" TableSemanticMetadata}
  SharedColumnSemanticMetadata (column_properties "ColumnProperties" Vec<ColumnSemanticProperty>)
    {column_names "ColumnNames" Vec<String>}
  SourceTable () {data_set "DataSet" ParentDataSet, physical_table_id "PhysicalTableId" String}
  StringDatasetParameter (id "Id" String, name "Name" String, value_type "ValueType" String)
    {default_values "DefaultValues" StringDatasetParameterDefaultValues}
  StringDatasetParameterDefaultValues () {static_values "StaticValues" Vec<String>}
  TablePathElement () {id "Id" String, name "Name" String}
  TableSemanticMetadata () {column_metadata "ColumnMetadata" Vec<SharedColumnSemanticMetadata>}
  TagColumnOperation (column_name "ColumnName" String, tags "Tags" Vec<ColumnTag>) {}
  TransformOperation ()
    {cast_column_type_operation "CastColumnTypeOperation" CastColumnTypeOperation,
    create_columns_operation "CreateColumnsOperation" CreateColumnsOperation,
    filter_operation "FilterOperation" FilterOperation,
    override_dataset_parameter_operation "OverrideDatasetParameterOperation" OverrideDatasetParameterOperation,
    project_operation "ProjectOperation" ProjectOperation,
    rename_column_operation "RenameColumnOperation" RenameColumnOperation,
    tag_column_operation "TagColumnOperation" TagColumnOperation,
    untag_column_operation "UntagColumnOperation" UntagColumnOperation}
  TransformOperationSource (transform_operation_id "TransformOperationId" String)
    {column_id_mappings "ColumnIdMappings" Vec<DataSetColumnIdMapping>}
  TransformStep () {aggregate_step "AggregateStep" AggregateOperation,
    append_step "AppendStep" AppendOperation,
    cast_column_types_step "CastColumnTypesStep" CastColumnTypesOperation,
    create_columns_step "CreateColumnsStep" CreateColumnsOperation,
    filters_step "FiltersStep" FiltersOperation,
    import_table_step "ImportTableStep" ImportTableOperation, join_step "JoinStep" JoinOperation,
    pivot_step "PivotStep" PivotOperation, project_step "ProjectStep" ProjectOperation,
    rename_columns_step "RenameColumnsStep" RenameColumnsOperation,
    unpivot_step "UnpivotStep" UnpivotOperation}
  UniqueKey (column_names "ColumnNames" Vec<String>) {}
  UnpivotOperation (alias "Alias" String,
    columns_to_unpivot "ColumnsToUnpivot" Vec<ColumnToUnpivot>,
    source "Source" TransformOperationSource,
    unpivoted_label_column_id "UnpivotedLabelColumnId" String,
    unpivoted_label_column_name "UnpivotedLabelColumnName" String,
    unpivoted_value_column_id "UnpivotedValueColumnId" String,
    unpivoted_value_column_name "UnpivotedValueColumnName" String) {}
  UntagColumnOperation (column_name "ColumnName" String, tag_names "TagNames" Vec<String>) {}
  UploadSettings () {contains_header "ContainsHeader" bool, delimiter "Delimiter" String,
    format "Format" String, start_from_row "StartFromRow" f64,
    text_qualifier "TextQualifier" String}
  UploadedDocumentMetadata () {name "Name" String}
  ValueColumnConfiguration ()
    {aggregation_function "AggregationFunction" DataPrepAggregationFunction}
}

resource! {
  DataSource DataSourceRef "AWS::QuickSight::DataSource" (name "Name" String, r#type "Type" String)
    {alternate_data_source_parameters "AlternateDataSourceParameters" Vec<data_source::DataSourceParameters>,
    aws_account_id "AwsAccountId" String,
    credentials "Credentials" data_source::DataSourceCredentials,
    data_source_id "DataSourceId" String,
    data_source_parameters "DataSourceParameters" data_source::DataSourceParameters,
    error_info "ErrorInfo" data_source::DataSourceErrorInfo, folder_arns "FolderArns" Vec<String>,
    permissions "Permissions" Vec<data_source::ResourcePermission>,
    ssl_properties "SslProperties" data_source::SslProperties, tags "Tags" Vec<cfn::Tag>,
    vpc_connection_properties "VpcConnectionProperties" data_source::VpcConnectionProperties}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_status "Status" String}
}
shapes! { data_source "AWS::QuickSight::DataSource"
  AmazonElasticsearchParameters (domain "Domain" String) {}
  AmazonOpenSearchParameters (domain "Domain" String) {}
  AthenaParameters () {consumer_account_role_arn "ConsumerAccountRoleArn" String,
    identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration,
    role_arn "RoleArn" String, work_group "WorkGroup" String}
  AuroraParameters (database "Database" String, host "Host" String, port "Port" f64) {}
  AuroraPostgreSqlParameters (database "Database" String, host "Host" String, port "Port" f64) {}
  CredentialPair (password "Password" String, username "Username" String)
    {alternate_data_source_parameters "AlternateDataSourceParameters" Vec<DataSourceParameters>}
  DataSourceCredentials () {copy_source_arn "CopySourceArn" String,
    credential_pair "CredentialPair" CredentialPair,
    key_pair_credentials "KeyPairCredentials" KeyPairCredentials,
    o_auth_client_credentials "OAuthClientCredentials" OAuthClientCredentials,
    secret_arn "SecretArn" String}
  DataSourceErrorInfo () {message "Message" String, r#type "Type" String}
  DataSourceParameters ()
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
  DatabricksParameters (host "Host" String, port "Port" f64,
    sql_endpoint_path "SqlEndpointPath" String) {authentication_type "AuthenticationType" String,
    o_auth_parameters "OAuthParameters" OAuthParameters}
  IdentityCenterConfiguration () {enable_identity_propagation "EnableIdentityPropagation" bool}
  KeyPairCredentials (key_pair_username "KeyPairUsername" String, private_key "PrivateKey" String)
    {private_key_passphrase "PrivateKeyPassphrase" String}
  ManifestFileLocation (bucket "Bucket" String, key "Key" String) {}
  MariaDbParameters (database "Database" String, host "Host" String, port "Port" f64) {}
  MySqlParameters (database "Database" String, host "Host" String, port "Port" f64) {}
  OAuthClientCredentials () {client_id "ClientId" String, client_secret "ClientSecret" String,
    username "Username" String}
  OAuthParameters (token_provider_url "TokenProviderUrl" String)
    {identity_provider_resource_uri "IdentityProviderResourceUri" String,
    identity_provider_vpc_connection_properties "IdentityProviderVpcConnectionProperties" VpcConnectionProperties,
    o_auth_scope "OAuthScope" String}
  OracleParameters (database "Database" String, host "Host" String, port "Port" f64)
    {use_service_name "UseServiceName" bool}
  PostgreSqlParameters (database "Database" String, host "Host" String, port "Port" f64) {}
  PrestoParameters (catalog "Catalog" String, host "Host" String, port "Port" f64) {}
  RdsParameters (database "Database" String, instance_id "InstanceId" String) {}
  RedshiftIAMParameters (role_arn "RoleArn" String)
    {auto_create_database_user "AutoCreateDatabaseUser" bool,
    database_groups "DatabaseGroups" Vec<String>, database_user "DatabaseUser" String}
  RedshiftParameters (database "Database" String) {cluster_id "ClusterId" String,
    host "Host" String, iam_parameters "IAMParameters" RedshiftIAMParameters,
    identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration,
    port "Port" f64}
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String)
    {resource "Resource" String}
  S3Parameters (manifest_file_location "ManifestFileLocation" ManifestFileLocation)
    {role_arn "RoleArn" String}
  S3TablesParameters () {table_bucket_arn "TableBucketArn" String}
  SnowflakeParameters (database "Database" String, host "Host" String, warehouse "Warehouse" String)
    {authentication_type "AuthenticationType" String,
    database_access_control_role "DatabaseAccessControlRole" String,
    o_auth_parameters "OAuthParameters" OAuthParameters}
  SparkParameters (host "Host" String, port "Port" f64) {}
  SqlServerParameters (database "Database" String, host "Host" String, port "Port" f64) {}
  SslProperties () {disable_ssl "DisableSsl" bool}
  StarburstParameters (catalog "Catalog" String, host "Host" String, port "Port" f64)
    {authentication_type "AuthenticationType" String,
    database_access_control_role "DatabaseAccessControlRole" String,
    o_auth_parameters "OAuthParameters" OAuthParameters, product_type "ProductType" String}
  TeradataParameters (database "Database" String, host "Host" String, port "Port" f64) {}
  TrinoParameters (catalog "Catalog" String, host "Host" String, port "Port" f64) {}
  VpcConnectionProperties (vpc_connection_arn "VpcConnectionArn" String) {}
}

resource! {
  Flow FlowRef "AWS::QuickSight::Flow" (aws_account_id "AwsAccountId" String,
    flow_definition "FlowDefinition" Json, name "Name" String) {description "Description" String,
    permissions "Permissions" Vec<flow::Permission>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_flow_id "FlowId" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_publish_state "PublishState" String,
    attr_step_aliases "StepAliases" Json}
}
shapes! { flow "AWS::QuickSight::Flow"
  Permission (actions "Actions" Vec<String>, principal "Principal" String) {}
}

resource! {
  Folder FolderRef "AWS::QuickSight::Folder" () {aws_account_id "AwsAccountId" String,
    folder_id "FolderId" String, folder_type "FolderType" String, name "Name" String,
    parent_folder_arn "ParentFolderArn" String,
    permissions "Permissions" Vec<folder::ResourcePermission>, sharing_model "SharingModel" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
}
shapes! { folder "AWS::QuickSight::Folder"
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String) {}
}

resource! {
  Group GroupRef "AWS::QuickSight::Group" (group_name "GroupName" String,
    namespace "Namespace" String) {description "Description" String} {attr_arn "Arn" String,
    attr_principal_id "PrincipalId" String}
}

resource! {
  KnowledgeBase KnowledgeBaseRef "AWS::QuickSight::KnowledgeBase"
    (aws_account_id "AwsAccountId" String, data_source_arn "DataSourceArn" String,
    knowledge_base_configuration "KnowledgeBaseConfiguration" knowledge_base::KnowledgeBaseConfiguration,
    knowledge_base_id "KnowledgeBaseId" String, name "Name" String)
    {access_control_configuration "AccessControlConfiguration" knowledge_base::AccessControlConfiguration,
    description "Description" String,
    is_email_notification_opted_for_ingestion_failures "IsEmailNotificationOptedForIngestionFailures" bool,
    media_extraction_configuration "MediaExtractionConfiguration" knowledge_base::MediaExtractionConfiguration,
    permissions "Permissions" Vec<knowledge_base::ResourcePermission>,
    primary_owner_arn "PrimaryOwnerArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_document_count "DocumentCount" f64,
    attr_knowledge_base_arn "KnowledgeBaseArn" String,
    attr_knowledge_base_size_bytes "KnowledgeBaseSizeBytes" f64,
    attr_primary_owner_username "PrimaryOwnerUsername" String, attr_status "Status" String,
    attr_type "Type" String, attr_updated_at "UpdatedAt" String}
}
shapes! { knowledge_base "AWS::QuickSight::KnowledgeBase"
  AccessControlConfiguration () {is_acl_enabled "IsACLEnabled" bool}
  AudioExtractionConfiguration (audio_extraction_status "AudioExtractionStatus" String) {}
  ImageExtractionConfiguration (image_extraction_status "ImageExtractionStatus" String) {}
  KbTemplateConfiguration () {template "Template" Json}
  KnowledgeBaseConfiguration ()
    {template_configuration "TemplateConfiguration" KbTemplateConfiguration}
  MediaExtractionConfiguration ()
    {audio_extraction_configuration "AudioExtractionConfiguration" AudioExtractionConfiguration,
    image_extraction_configuration "ImageExtractionConfiguration" ImageExtractionConfiguration,
    video_extraction_configuration "VideoExtractionConfiguration" VideoExtractionConfiguration}
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String)
    {resource "Resource" String}
  VideoExtractionConfiguration (video_extraction_status "VideoExtractionStatus" String)
    {video_extraction_type "VideoExtractionType" String}
}

resource! {
  LimitsProfile LimitsProfileRef "AWS::QuickSight::LimitsProfile" (account_id "AccountId" String,
    profile_name "ProfileName" String,
    resource_limits "ResourceLimits" Dict<limits_profile::ProfileLimitValue>)
    {description "Description" String} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_profile_id "ProfileId" String, attr_updated_at "UpdatedAt" String}
}
shapes! { limits_profile "AWS::QuickSight::LimitsProfile"
  ProfileLimitValue (max_value "MaxValue" f64, unit "Unit" String) {}
}

resource! {
  OAuthClientApplication OAuthClientApplicationRef "AWS::QuickSight::OAuthClientApplication"
    (name "Name" String, o_auth_client_application_id "OAuthClientApplicationId" String,
    o_auth_client_authentication_type "OAuthClientAuthenticationType" String,
    o_auth_token_endpoint_url "OAuthTokenEndpointUrl" String) {client_id "ClientId" String,
    client_secret "ClientSecret" String, data_source_type "DataSourceType" String,
    identity_provider_vpc_connection_properties "IdentityProviderVpcConnectionProperties" o_auth_client_application::IdentityProviderVpcConnectionProperties,
    o_auth_authorization_endpoint_url "OAuthAuthorizationEndpointUrl" String,
    o_auth_scopes "OAuthScopes" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String}
}
shapes! { o_auth_client_application "AWS::QuickSight::OAuthClientApplication"
  IdentityProviderVpcConnectionProperties (vpc_connection_arn "VpcConnectionArn" String) {}
}

resource! {
  RefreshSchedule RefreshScheduleRef "AWS::QuickSight::RefreshSchedule" ()
    {aws_account_id "AwsAccountId" String, data_set_id "DataSetId" String,
    schedule "Schedule" refresh_schedule::RefreshScheduleMap} {attr_arn "Arn" String}
}
shapes! { refresh_schedule "AWS::QuickSight::RefreshSchedule"
  RefreshOnDay () {day_of_month "DayOfMonth" String, day_of_week "DayOfWeek" String}
  RefreshScheduleMap () {refresh_type "RefreshType" String,
    schedule_frequency "ScheduleFrequency" ScheduleFrequency, schedule_id "ScheduleId" String,
    start_after_date_time "StartAfterDateTime" String}
  ScheduleFrequency () {interval "Interval" String, refresh_on_day "RefreshOnDay" RefreshOnDay,
    time_of_the_day "TimeOfTheDay" String, time_zone "TimeZone" String}
}

resource! {
  Space SpaceRef "AWS::QuickSight::Space" (aws_account_id "AwsAccountId" String, name "Name" String,
    space_id "SpaceId" String) {description "Description" String,
    permissions "Permissions" Vec<space::ResourcePermission>,
    resources "Resources" Vec<space::SpaceResource>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { space "AWS::QuickSight::Space"
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String) {}
  SpaceResource (resource_arn "ResourceArn" String, resource_type "ResourceType" String) {}
}

resource! {
  Template TemplateRef "AWS::QuickSight::Template" (aws_account_id "AwsAccountId" String,
    template_id "TemplateId" String) {definition "Definition" template::TemplateVersionDefinition,
    name "Name" String, permissions "Permissions" Vec<template::ResourcePermission>,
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
}
shapes! { template "AWS::QuickSight::Template"
  AggregationFunction ()
    {attribute_aggregation_function "AttributeAggregationFunction" AttributeAggregationFunction,
    categorical_aggregation_function "CategoricalAggregationFunction" String,
    date_aggregation_function "DateAggregationFunction" String,
    numerical_aggregation_function "NumericalAggregationFunction" NumericalAggregationFunction}
  AggregationSortConfiguration (column "Column" ColumnIdentifier,
    sort_direction "SortDirection" String)
    {aggregation_function "AggregationFunction" AggregationFunction}
  AnalysisDefaults
    (default_new_sheet_configuration "DefaultNewSheetConfiguration" DefaultNewSheetConfiguration) {}
  AnchorDateConfiguration () {anchor_option "AnchorOption" String,
    parameter_name "ParameterName" String}
  ArcAxisConfiguration () {range "Range" ArcAxisDisplayRange, reserve_range "ReserveRange" f64}
  ArcAxisDisplayRange () {max "Max" f64, min "Min" f64}
  ArcConfiguration () {arc_angle "ArcAngle" f64, arc_thickness "ArcThickness" String}
  ArcOptions () {arc_thickness "ArcThickness" String}
  AssetOptions () {custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    timezone "Timezone" String, visual_messages "VisualMessages" VisualMessages,
    week_start "WeekStart" String}
  AttributeAggregationFunction () {simple_attribute_aggregation "SimpleAttributeAggregation" String,
    value_for_multiple_values "ValueForMultipleValues" String}
  AxisDataOptions () {date_axis_options "DateAxisOptions" DateAxisOptions,
    numeric_axis_options "NumericAxisOptions" NumericAxisOptions}
  AxisDisplayMinMaxRange () {maximum "Maximum" f64, minimum "Minimum" f64}
  AxisDisplayOptions () {axis_line_visibility "AxisLineVisibility" String,
    axis_offset "AxisOffset" String, data_options "DataOptions" AxisDataOptions,
    grid_line_visibility "GridLineVisibility" String,
    scrollbar_options "ScrollbarOptions" ScrollBarOptions,
    tick_label_options "TickLabelOptions" AxisTickLabelOptions}
  AxisDisplayRange () {data_driven "DataDriven" Json, min_max "MinMax" AxisDisplayMinMaxRange}
  AxisLabelOptions () {apply_to "ApplyTo" AxisLabelReferenceOptions,
    custom_label "CustomLabel" String, font_configuration "FontConfiguration" FontConfiguration}
  AxisLabelReferenceOptions (column "Column" ColumnIdentifier, field_id "FieldId" String) {}
  AxisLinearScale () {step_count "StepCount" f64, step_size "StepSize" f64}
  AxisLogarithmicScale () {base "Base" f64}
  AxisScale () {linear "Linear" AxisLinearScale, logarithmic "Logarithmic" AxisLogarithmicScale}
  AxisTickLabelOptions () {label_options "LabelOptions" LabelOptions,
    rotation_angle "RotationAngle" f64}
  BarChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    colors "Colors" Vec<DimensionField>, small_multiples "SmallMultiples" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  BarChartConfiguration () {bars_arrangement "BarsArrangement" String,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions,
    default_series_settings "DefaultSeriesSettings" BarChartDefaultSeriesSettings,
    field_wells "FieldWells" BarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    orientation "Orientation" String, reference_lines "ReferenceLines" Vec<ReferenceLine>,
    series "Series" Vec<Json>,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" BarChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_axis "ValueAxis" AxisDisplayOptions,
    value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  BarChartDefaultSeriesSettings () {border_settings "BorderSettings" BorderSettings,
    decal_settings "DecalSettings" DecalSettings}
  BarChartFieldWells ()
    {bar_chart_aggregated_field_wells "BarChartAggregatedFieldWells" BarChartAggregatedFieldWells}
  BarChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  BarChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  BinCountOptions () {value "Value" f64}
  BinWidthOptions () {bin_count_limit "BinCountLimit" f64, value "Value" f64}
  BodySectionConfiguration (content "Content" BodySectionContent, section_id "SectionId" String)
    {page_break_configuration "PageBreakConfiguration" SectionPageBreakConfiguration,
    repeat_configuration "RepeatConfiguration" BodySectionRepeatConfiguration,
    style "Style" SectionStyle}
  BodySectionContent () {layout "Layout" SectionLayoutConfiguration}
  BodySectionDynamicCategoryDimensionConfiguration (column "Column" ColumnIdentifier)
    {limit "Limit" f64, sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionDynamicNumericDimensionConfiguration (column "Column" ColumnIdentifier)
    {limit "Limit" f64, sort_by_metrics "SortByMetrics" Vec<ColumnSort>}
  BodySectionRepeatConfiguration ()
    {dimension_configurations "DimensionConfigurations" Vec<BodySectionRepeatDimensionConfiguration>,
    non_repeating_visuals "NonRepeatingVisuals" Vec<String>,
    page_break_configuration "PageBreakConfiguration" BodySectionRepeatPageBreakConfiguration}
  BodySectionRepeatDimensionConfiguration ()
    {dynamic_category_dimension_configuration "DynamicCategoryDimensionConfiguration" BodySectionDynamicCategoryDimensionConfiguration,
    dynamic_numeric_dimension_configuration "DynamicNumericDimensionConfiguration" BodySectionDynamicNumericDimensionConfiguration}
  BodySectionRepeatPageBreakConfiguration () {after "After" SectionAfterPageBreak}
  BorderSettings () {border_color "BorderColor" String, border_visibility "BorderVisibility" String,
    border_width "BorderWidth" String}
  BoxPlotAggregatedFieldWells () {group_by "GroupBy" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  BoxPlotChartConfiguration () {box_plot_options "BoxPlotOptions" BoxPlotOptions,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" BoxPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    primary_y_axis_display_options "PrimaryYAxisDisplayOptions" AxisDisplayOptions,
    primary_y_axis_label_options "PrimaryYAxisLabelOptions" ChartAxisLabelOptions,
    reference_lines "ReferenceLines" Vec<ReferenceLine>,
    sort_configuration "SortConfiguration" BoxPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  BoxPlotFieldWells ()
    {box_plot_aggregated_field_wells "BoxPlotAggregatedFieldWells" BoxPlotAggregatedFieldWells}
  BoxPlotOptions () {all_data_points_visibility "AllDataPointsVisibility" String,
    outlier_visibility "OutlierVisibility" String, style_options "StyleOptions" BoxPlotStyleOptions}
  BoxPlotSortConfiguration () {category_sort "CategorySort" Vec<FieldSortOptions>,
    pagination_configuration "PaginationConfiguration" PaginationConfiguration}
  BoxPlotStyleOptions () {fill_style "FillStyle" String}
  BoxPlotVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" BoxPlotChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  CalculatedField (expression "Expression" String, name "Name" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  CalculatedMeasureField (expression "Expression" String, field_id "FieldId" String) {}
  CascadingControlConfiguration () {source_controls "SourceControls" Vec<CascadingControlSource>}
  CascadingControlSource () {column_to_match "ColumnToMatch" ColumnIdentifier,
    source_sheet_control_id "SourceSheetControlId" String}
  CategoricalDimensionField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {format_configuration "FormatConfiguration" StringFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  CategoricalMeasureField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String,
    format_configuration "FormatConfiguration" StringFormatConfiguration}
  CategoryDrillDownFilter (category_values "CategoryValues" Vec<String>,
    column "Column" ColumnIdentifier) {}
  CategoryFilter (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  CategoryFilterConfiguration ()
    {custom_filter_configuration "CustomFilterConfiguration" CustomFilterConfiguration,
    custom_filter_list_configuration "CustomFilterListConfiguration" CustomFilterListConfiguration,
    filter_list_configuration "FilterListConfiguration" FilterListConfiguration}
  CategoryInnerFilter (column "Column" ColumnIdentifier,
    configuration "Configuration" CategoryFilterConfiguration)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration}
  ChartAxisLabelOptions () {axis_label_options "AxisLabelOptions" Vec<AxisLabelOptions>,
    sort_icon_visibility "SortIconVisibility" String, visibility "Visibility" String}
  ClusterMarker () {simple_cluster_marker "SimpleClusterMarker" SimpleClusterMarker}
  ClusterMarkerConfiguration () {cluster_marker "ClusterMarker" ClusterMarker}
  ColorScale (color_fill_type "ColorFillType" String, colors "Colors" Vec<DataColor>)
    {null_value_color "NullValueColor" DataColor}
  ColorsConfiguration () {custom_colors "CustomColors" Vec<CustomColor>}
  ColumnConfiguration (column "Column" ColumnIdentifier)
    {colors_configuration "ColorsConfiguration" ColorsConfiguration,
    decal_settings_configuration "DecalSettingsConfiguration" DecalSettingsConfiguration,
    format_configuration "FormatConfiguration" FormatConfiguration, role "Role" String}
  ColumnGroupColumnSchema () {name "Name" String}
  ColumnGroupSchema ()
    {column_group_column_schema_list "ColumnGroupColumnSchemaList" Vec<ColumnGroupColumnSchema>,
    name "Name" String}
  ColumnHierarchy () {date_time_hierarchy "DateTimeHierarchy" DateTimeHierarchy,
    explicit_hierarchy "ExplicitHierarchy" ExplicitHierarchy,
    predefined_hierarchy "PredefinedHierarchy" PredefinedHierarchy}
  ColumnIdentifier (column_name "ColumnName" String)
    {data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  ColumnSchema () {data_type "DataType" String, geographic_role "GeographicRole" String,
    name "Name" String}
  ColumnSort (direction "Direction" String, sort_by "SortBy" ColumnIdentifier)
    {aggregation_function "AggregationFunction" AggregationFunction}
  ColumnTooltipItem (column "Column" ColumnIdentifier)
    {aggregation "Aggregation" AggregationFunction, label "Label" String,
    tooltip_target "TooltipTarget" String, visibility "Visibility" String}
  ComboChartAggregatedFieldWells () {bar_values "BarValues" Vec<MeasureField>,
    category "Category" Vec<DimensionField>, colors "Colors" Vec<DimensionField>,
    line_values "LineValues" Vec<MeasureField>}
  ComboChartConfiguration () {bar_data_labels "BarDataLabels" DataLabelOptions,
    bars_arrangement "BarsArrangement" String, category_axis "CategoryAxis" AxisDisplayOptions,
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
  ComboChartDefaultSeriesSettings () {border_settings "BorderSettings" BorderSettings,
    decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  ComboChartFieldWells ()
    {combo_chart_aggregated_field_wells "ComboChartAggregatedFieldWells" ComboChartAggregatedFieldWells}
  ComboChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  ComboChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ComboChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ComparisonConfiguration () {comparison_format "ComparisonFormat" ComparisonFormatConfiguration,
    comparison_method "ComparisonMethod" String}
  ComparisonFormatConfiguration ()
    {number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  Computation () {forecast "Forecast" ForecastComputation,
    growth_rate "GrowthRate" GrowthRateComputation,
    maximum_minimum "MaximumMinimum" MaximumMinimumComputation,
    metric_comparison "MetricComparison" MetricComparisonComputation,
    period_over_period "PeriodOverPeriod" PeriodOverPeriodComputation,
    period_to_date "PeriodToDate" PeriodToDateComputation,
    top_bottom_movers "TopBottomMovers" TopBottomMoversComputation,
    top_bottom_ranked "TopBottomRanked" TopBottomRankedComputation,
    total_aggregation "TotalAggregation" TotalAggregationComputation,
    unique_values "UniqueValues" UniqueValuesComputation}
  ConditionalFormattingColor () {gradient "Gradient" ConditionalFormattingGradientColor,
    solid "Solid" ConditionalFormattingSolidColor}
  ConditionalFormattingCustomIconCondition (expression "Expression" String,
    icon_options "IconOptions" ConditionalFormattingCustomIconOptions) {color "Color" String,
    display_configuration "DisplayConfiguration" ConditionalFormattingIconDisplayConfiguration}
  ConditionalFormattingCustomIconOptions () {icon "Icon" String, unicode_icon "UnicodeIcon" String}
  ConditionalFormattingGradientColor (color "Color" GradientColor, expression "Expression" String)
    {}
  ConditionalFormattingIcon ()
    {custom_condition "CustomCondition" ConditionalFormattingCustomIconCondition,
    icon_set "IconSet" ConditionalFormattingIconSet}
  ConditionalFormattingIconDisplayConfiguration () {icon_display_option "IconDisplayOption" String}
  ConditionalFormattingIconSet (expression "Expression" String) {icon_set_type "IconSetType" String}
  ConditionalFormattingSolidColor (expression "Expression" String) {color "Color" String}
  ContextMenuOption () {availability_status "AvailabilityStatus" String}
  ContributionAnalysisDefault (contributor_dimensions "ContributorDimensions" Vec<ColumnIdentifier>,
    measure_field_id "MeasureFieldId" String) {}
  CurrencyDisplayFormatConfiguration ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String, prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String, symbol "Symbol" String}
  CustomActionFilterOperation
    (selected_fields_configuration "SelectedFieldsConfiguration" FilterOperationSelectedFieldsConfiguration,
    target_visuals_configuration "TargetVisualsConfiguration" FilterOperationTargetVisualsConfiguration)
    {}
  CustomActionNavigationOperation ()
    {local_navigation_configuration "LocalNavigationConfiguration" LocalNavigationConfiguration}
  CustomActionSetParametersOperation
    (parameter_value_configurations "ParameterValueConfigurations" Vec<SetParameterValueConfiguration>)
    {}
  CustomActionURLOperation (url_target "URLTarget" String, url_template "URLTemplate" String) {}
  CustomColor (color "Color" String) {field_value "FieldValue" String,
    special_value "SpecialValue" String}
  CustomContentConfiguration () {content_type "ContentType" String, content_url "ContentUrl" String,
    image_scaling "ImageScaling" String, interactions "Interactions" VisualInteractionOptions}
  CustomContentVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" CustomContentConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  CustomFilterConfiguration (match_operator "MatchOperator" String, null_option "NullOption" String)
    {category_value "CategoryValue" String, parameter_name "ParameterName" String,
    select_all_options "SelectAllOptions" String}
  CustomFilterListConfiguration (match_operator "MatchOperator" String,
    null_option "NullOption" String) {category_values "CategoryValues" Vec<String>,
    select_all_options "SelectAllOptions" String}
  CustomNarrativeOptions (narrative "Narrative" String) {}
  CustomParameterValues () {date_time_values "DateTimeValues" Vec<String>,
    decimal_values "DecimalValues" Vec<f64>, integer_values "IntegerValues" Vec<f64>,
    string_values "StringValues" Vec<String>}
  CustomValuesConfiguration (custom_values "CustomValues" CustomParameterValues)
    {include_null_value "IncludeNullValue" bool}
  DataBarsOptions (field_id "FieldId" String) {negative_color "NegativeColor" String,
    positive_color "PositiveColor" String}
  DataColor () {color "Color" String, data_value "DataValue" f64}
  DataFieldSeriesItem (axis_binding "AxisBinding" String, field_id "FieldId" String)
    {field_value "FieldValue" String, settings "Settings" LineChartSeriesSettings}
  DataLabelOptions () {category_label_visibility "CategoryLabelVisibility" String,
    data_label_types "DataLabelTypes" Vec<DataLabelType>, label_color "LabelColor" String,
    label_content "LabelContent" String,
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_label_visibility "MeasureLabelVisibility" String, overlap "Overlap" String,
    position "Position" String, totals_visibility "TotalsVisibility" String,
    visibility "Visibility" String}
  DataLabelType () {data_path_label_type "DataPathLabelType" DataPathLabelType,
    field_label_type "FieldLabelType" FieldLabelType,
    maximum_label_type "MaximumLabelType" MaximumLabelType,
    minimum_label_type "MinimumLabelType" MinimumLabelType,
    range_ends_label_type "RangeEndsLabelType" RangeEndsLabelType}
  DataPathColor (color "Color" String, element "Element" DataPathValue)
    {time_granularity "TimeGranularity" String}
  DataPathLabelType () {field_id "FieldId" String, field_value "FieldValue" String,
    visibility "Visibility" String}
  DataPathSort (direction "Direction" String, sort_paths "SortPaths" Vec<DataPathValue>) {}
  DataPathType () {pivot_table_data_path_type "PivotTableDataPathType" String}
  DataPathValue () {data_path_type "DataPathType" DataPathType, field_id "FieldId" String,
    field_value "FieldValue" String}
  DataSetConfiguration () {column_group_schema_list "ColumnGroupSchemaList" Vec<ColumnGroupSchema>,
    data_set_schema "DataSetSchema" DataSetSchema, placeholder "Placeholder" String}
  DataSetReference (data_set_arn "DataSetArn" String,
    data_set_placeholder "DataSetPlaceholder" String) {}
  DataSetSchema () {column_schema_list "ColumnSchemaList" Vec<ColumnSchema>}
  DateAxisOptions () {missing_date_visibility "MissingDateVisibility" String}
  DateDimensionField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {date_granularity "DateGranularity" String,
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  DateMeasureField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" String,
    format_configuration "FormatConfiguration" DateTimeFormatConfiguration}
  DateTimeDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    rolling_date "RollingDate" RollingDateConfiguration, static_values "StaticValues" Vec<String>}
  DateTimeFormatConfiguration () {date_time_format "DateTimeFormat" String,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  DateTimeHierarchy (hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  DateTimeParameterDeclaration (name "Name" String)
    {default_values "DefaultValues" DateTimeDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    time_granularity "TimeGranularity" String,
    value_when_unset "ValueWhenUnset" DateTimeValueWhenUnsetConfiguration}
  DateTimePickerControlDisplayOptions () {date_icon_visibility "DateIconVisibility" String,
    date_time_format "DateTimeFormat" String, helper_text_visibility "HelperTextVisibility" String,
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  DateTimeValueWhenUnsetConfiguration () {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String}
  DecalSettings () {decal_color "DecalColor" String, decal_pattern_type "DecalPatternType" String,
    decal_style_type "DecalStyleType" String, decal_visibility "DecalVisibility" String,
    element_value "ElementValue" String}
  DecalSettingsConfiguration () {custom_decal_settings "CustomDecalSettings" Vec<DecalSettings>}
  DecimalDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  DecimalParameterDeclaration (name "Name" String, parameter_value_type "ParameterValueType" String)
    {default_values "DefaultValues" DecimalDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" DecimalValueWhenUnsetConfiguration}
  DecimalPlacesConfiguration (decimal_places "DecimalPlaces" f64) {}
  DecimalValueWhenUnsetConfiguration () {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String}
  DefaultDateTimePickerControlOptions () {commit_mode "CommitMode" String,
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions, r#type "Type" String}
  DefaultFilterControlConfiguration (control_options "ControlOptions" DefaultFilterControlOptions,
    title "Title" String) {}
  DefaultFilterControlOptions ()
    {default_date_time_picker_options "DefaultDateTimePickerOptions" DefaultDateTimePickerControlOptions,
    default_dropdown_options "DefaultDropdownOptions" DefaultFilterDropDownControlOptions,
    default_list_options "DefaultListOptions" DefaultFilterListControlOptions,
    default_relative_date_time_options "DefaultRelativeDateTimeOptions" DefaultRelativeDateTimeControlOptions,
    default_slider_options "DefaultSliderOptions" DefaultSliderControlOptions,
    default_text_area_options "DefaultTextAreaOptions" DefaultTextAreaControlOptions,
    default_text_field_options "DefaultTextFieldOptions" DefaultTextFieldControlOptions}
  DefaultFilterDropDownControlOptions () {commit_mode "CommitMode" String,
    display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  DefaultFilterListControlOptions () {display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  DefaultFreeFormLayoutConfiguration
    (canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions) {}
  DefaultGridLayoutConfiguration
    (canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions) {}
  DefaultInteractiveLayoutConfiguration () {free_form "FreeForm" DefaultFreeFormLayoutConfiguration,
    grid "Grid" DefaultGridLayoutConfiguration}
  DefaultNewSheetConfiguration ()
    {interactive_layout_configuration "InteractiveLayoutConfiguration" DefaultInteractiveLayoutConfiguration,
    paginated_layout_configuration "PaginatedLayoutConfiguration" DefaultPaginatedLayoutConfiguration,
    sheet_content_type "SheetContentType" String}
  DefaultPaginatedLayoutConfiguration ()
    {section_based "SectionBased" DefaultSectionBasedLayoutConfiguration}
  DefaultRelativeDateTimeControlOptions () {commit_mode "CommitMode" String,
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  DefaultSectionBasedLayoutConfiguration
    (canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions) {}
  DefaultSliderControlOptions (maximum_value "MaximumValue" f64, minimum_value "MinimumValue" f64,
    step_size "StepSize" f64) {display_options "DisplayOptions" SliderControlDisplayOptions,
    r#type "Type" String}
  DefaultTextAreaControlOptions () {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  DefaultTextFieldControlOptions ()
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  DestinationParameterValueConfiguration ()
    {custom_values_configuration "CustomValuesConfiguration" CustomValuesConfiguration,
    select_all_value_options "SelectAllValueOptions" String,
    source_column "SourceColumn" ColumnIdentifier, source_field "SourceField" String,
    source_parameter_name "SourceParameterName" String}
  DimensionField ()
    {categorical_dimension_field "CategoricalDimensionField" CategoricalDimensionField,
    date_dimension_field "DateDimensionField" DateDimensionField,
    numerical_dimension_field "NumericalDimensionField" NumericalDimensionField}
  DonutCenterOptions () {label_visibility "LabelVisibility" String}
  DonutOptions () {arc_options "ArcOptions" ArcOptions,
    donut_center_options "DonutCenterOptions" DonutCenterOptions}
  DrillDownFilter () {category_filter "CategoryFilter" CategoryDrillDownFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityDrillDownFilter,
    time_range_filter "TimeRangeFilter" TimeRangeDrillDownFilter}
  DropDownControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  DynamicDefaultValue (default_value_column "DefaultValueColumn" ColumnIdentifier)
    {group_name_column "GroupNameColumn" ColumnIdentifier,
    user_name_column "UserNameColumn" ColumnIdentifier}
  EmptyVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    data_set_identifier "DataSetIdentifier" String, topic_identifier "TopicIdentifier" String}
  ExcludePeriodConfiguration (amount "Amount" f64, granularity "Granularity" String)
    {status "Status" String}
  ExplicitHierarchy (columns "Columns" Vec<ColumnIdentifier>, hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  FieldBasedTooltip () {aggregation_visibility "AggregationVisibility" String,
    tooltip_fields "TooltipFields" Vec<TooltipItem>, tooltip_title_type "TooltipTitleType" String}
  FieldLabelType () {field_id "FieldId" String, visibility "Visibility" String}
  FieldSeriesItem (axis_binding "AxisBinding" String, field_id "FieldId" String)
    {settings "Settings" LineChartSeriesSettings}
  FieldSort (direction "Direction" String, field_id "FieldId" String) {}
  FieldSortOptions () {column_sort "ColumnSort" ColumnSort, field_sort "FieldSort" FieldSort}
  FieldTooltipItem (field_id "FieldId" String) {label "Label" String,
    tooltip_target "TooltipTarget" String, visibility "Visibility" String}
  FilledMapAggregatedFieldWells () {geospatial "Geospatial" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  FilledMapConditionalFormatting
    (conditional_formatting_options "ConditionalFormattingOptions" Vec<FilledMapConditionalFormattingOption>)
    {}
  FilledMapConditionalFormattingOption (shape "Shape" FilledMapShapeConditionalFormatting) {}
  FilledMapConfiguration () {field_wells "FieldWells" FilledMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    sort_configuration "SortConfiguration" FilledMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions, window_options "WindowOptions" GeospatialWindowOptions}
  FilledMapFieldWells ()
    {filled_map_aggregated_field_wells "FilledMapAggregatedFieldWells" FilledMapAggregatedFieldWells}
  FilledMapShapeConditionalFormatting (field_id "FieldId" String)
    {format "Format" ShapeConditionalFormat}
  FilledMapSortConfiguration () {category_sort "CategorySort" Vec<FieldSortOptions>}
  FilledMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FilledMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" FilledMapConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  Filter () {category_filter "CategoryFilter" CategoryFilter,
    nested_filter "NestedFilter" NestedFilter,
    numeric_equality_filter "NumericEqualityFilter" NumericEqualityFilter,
    numeric_range_filter "NumericRangeFilter" NumericRangeFilter,
    relative_dates_filter "RelativeDatesFilter" RelativeDatesFilter,
    time_equality_filter "TimeEqualityFilter" TimeEqualityFilter,
    time_range_filter "TimeRangeFilter" TimeRangeFilter,
    top_bottom_filter "TopBottomFilter" TopBottomFilter}
  FilterControl () {cross_sheet "CrossSheet" FilterCrossSheetControl,
    date_time_picker "DateTimePicker" FilterDateTimePickerControl,
    dropdown "Dropdown" FilterDropDownControl, list "List" FilterListControl,
    relative_date_time "RelativeDateTime" FilterRelativeDateTimeControl,
    slider "Slider" FilterSliderControl, text_area "TextArea" FilterTextAreaControl,
    text_field "TextField" FilterTextFieldControl}
  FilterCrossSheetControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration}
  FilterDateTimePickerControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {commit_mode "CommitMode" String,
    display_options "DisplayOptions" DateTimePickerControlDisplayOptions, r#type "Type" String}
  FilterDropDownControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String, display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  FilterGroup (cross_dataset "CrossDataset" String, filter_group_id "FilterGroupId" String,
    filters "Filters" Vec<Filter>,
    scope_configuration "ScopeConfiguration" FilterScopeConfiguration) {status "Status" String}
  FilterListConfiguration (match_operator "MatchOperator" String)
    {category_values "CategoryValues" Vec<String>, null_option "NullOption" String,
    select_all_options "SelectAllOptions" String}
  FilterListControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" FilterSelectableValues, r#type "Type" String}
  FilterOperationSelectedFieldsConfiguration ()
    {selected_columns "SelectedColumns" Vec<ColumnIdentifier>,
    selected_field_options "SelectedFieldOptions" String,
    selected_fields "SelectedFields" Vec<String>}
  FilterOperationTargetVisualsConfiguration ()
    {same_sheet_target_visual_configuration "SameSheetTargetVisualConfiguration" SameSheetTargetVisualConfiguration}
  FilterRelativeDateTimeControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {commit_mode "CommitMode" String,
    display_options "DisplayOptions" RelativeDateTimeControlDisplayOptions}
  FilterScopeConfiguration () {all_sheets "AllSheets" Json,
    selected_sheets "SelectedSheets" SelectedSheetsFilterScopeConfiguration}
  FilterSelectableValues () {values "Values" Vec<String>}
  FilterSliderControl (filter_control_id "FilterControlId" String, maximum_value "MaximumValue" f64,
    minimum_value "MinimumValue" f64, source_filter_id "SourceFilterId" String,
    step_size "StepSize" f64, title "Title" String)
    {display_options "DisplayOptions" SliderControlDisplayOptions, r#type "Type" String}
  FilterTextAreaControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String) {delimiter "Delimiter" String,
    display_options "DisplayOptions" TextAreaControlDisplayOptions}
  FilterTextFieldControl (filter_control_id "FilterControlId" String,
    source_filter_id "SourceFilterId" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  FontConfiguration () {font_color "FontColor" String, font_decoration "FontDecoration" String,
    font_family "FontFamily" String, font_size "FontSize" FontSize, font_style "FontStyle" String,
    font_weight "FontWeight" FontWeight}
  FontSize () {absolute "Absolute" String, relative "Relative" String}
  FontWeight () {name "Name" String}
  ForecastComputation (computation_id "ComputationId" String)
    {custom_seasonality_value "CustomSeasonalityValue" f64, lower_boundary "LowerBoundary" f64,
    name "Name" String, periods_backward "PeriodsBackward" f64,
    periods_forward "PeriodsForward" f64, prediction_interval "PredictionInterval" f64,
    seasonality "Seasonality" String, time "Time" DimensionField,
    upper_boundary "UpperBoundary" f64, value "Value" MeasureField}
  ForecastConfiguration () {forecast_properties "ForecastProperties" TimeBasedForecastProperties,
    scenario "Scenario" ForecastScenario}
  ForecastScenario () {what_if_point_scenario "WhatIfPointScenario" WhatIfPointScenario,
    what_if_range_scenario "WhatIfRangeScenario" WhatIfRangeScenario}
  FormatConfiguration ()
    {date_time_format_configuration "DateTimeFormatConfiguration" DateTimeFormatConfiguration,
    number_format_configuration "NumberFormatConfiguration" NumberFormatConfiguration,
    string_format_configuration "StringFormatConfiguration" StringFormatConfiguration}
  FreeFormLayoutCanvasSizeOptions ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" FreeFormLayoutScreenCanvasSizeOptions}
  FreeFormLayoutConfiguration (elements "Elements" Vec<FreeFormLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" FreeFormLayoutCanvasSizeOptions,
    groups "Groups" Vec<SheetLayoutGroup>}
  FreeFormLayoutElement (element_id "ElementId" String, element_type "ElementType" String,
    height "Height" String, width "Width" String, x_axis_location "XAxisLocation" String,
    y_axis_location "YAxisLocation" String)
    {background_style "BackgroundStyle" FreeFormLayoutElementBackgroundStyle,
    border_style "BorderStyle" FreeFormLayoutElementBorderStyle,
    loading_animation "LoadingAnimation" LoadingAnimation,
    rendering_rules "RenderingRules" Vec<SheetElementRenderingRule>,
    selected_border_style "SelectedBorderStyle" FreeFormLayoutElementBorderStyle,
    visibility "Visibility" String}
  FreeFormLayoutElementBackgroundStyle () {color "Color" String, visibility "Visibility" String}
  FreeFormLayoutElementBorderStyle () {color "Color" String, visibility "Visibility" String}
  FreeFormLayoutScreenCanvasSizeOptions (optimized_view_port_width "OptimizedViewPortWidth" String)
    {}
  FreeFormSectionLayoutConfiguration (elements "Elements" Vec<FreeFormLayoutElement>) {}
  FunnelChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  FunnelChartConfiguration () {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    data_label_options "DataLabelOptions" FunnelChartDataLabelOptions,
    field_wells "FieldWells" FunnelChartFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" FunnelChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  FunnelChartDataLabelOptions () {category_label_visibility "CategoryLabelVisibility" String,
    label_color "LabelColor" String,
    label_font_configuration "LabelFontConfiguration" FontConfiguration,
    measure_data_label_style "MeasureDataLabelStyle" String,
    measure_label_visibility "MeasureLabelVisibility" String, position "Position" String,
    visibility "Visibility" String}
  FunnelChartFieldWells ()
    {funnel_chart_aggregated_field_wells "FunnelChartAggregatedFieldWells" FunnelChartAggregatedFieldWells}
  FunnelChartSortConfiguration ()
    {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  FunnelChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" FunnelChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GaugeChartArcConditionalFormatting ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  GaugeChartColorConfiguration () {background_color "BackgroundColor" String,
    foreground_color "ForegroundColor" String}
  GaugeChartConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<GaugeChartConditionalFormattingOption>}
  GaugeChartConditionalFormattingOption () {arc "Arc" GaugeChartArcConditionalFormatting,
    primary_value "PrimaryValue" GaugeChartPrimaryValueConditionalFormatting}
  GaugeChartConfiguration () {color_configuration "ColorConfiguration" GaugeChartColorConfiguration,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" GaugeChartFieldWells,
    gauge_chart_options "GaugeChartOptions" GaugeChartOptions,
    interactions "Interactions" VisualInteractionOptions,
    tooltip_options "TooltipOptions" TooltipOptions, visual_palette "VisualPalette" VisualPalette}
  GaugeChartFieldWells () {target_values "TargetValues" Vec<MeasureField>,
    values "Values" Vec<MeasureField>}
  GaugeChartOptions () {arc "Arc" ArcConfiguration, arc_axis "ArcAxis" ArcAxisConfiguration,
    comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String,
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration}
  GaugeChartPrimaryValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  GaugeChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GaugeChartConfiguration,
    conditional_formatting "ConditionalFormatting" GaugeChartConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialCategoricalColor
    (category_data_colors "CategoryDataColors" Vec<GeospatialCategoricalDataColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String}
  GeospatialCategoricalDataColor (color "Color" String, data_value "DataValue" String) {}
  GeospatialCircleRadius () {radius "Radius" f64}
  GeospatialCircleSymbolStyle () {circle_radius "CircleRadius" GeospatialCircleRadius,
    fill_color "FillColor" GeospatialColor, stroke_color "StrokeColor" GeospatialColor,
    stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialColor () {categorical "Categorical" GeospatialCategoricalColor,
    gradient "Gradient" GeospatialGradientColor, solid "Solid" GeospatialSolidColor}
  GeospatialCoordinateBounds (east "East" f64, north "North" f64, south "South" f64,
    west "West" f64) {}
  GeospatialDataSourceItem ()
    {static_file_data_source "StaticFileDataSource" GeospatialStaticFileSource}
  GeospatialGradientColor (step_colors "StepColors" Vec<GeospatialGradientStepColor>)
    {default_opacity "DefaultOpacity" f64,
    null_data_settings "NullDataSettings" GeospatialNullDataSettings,
    null_data_visibility "NullDataVisibility" String}
  GeospatialGradientStepColor (color "Color" String, data_value "DataValue" f64) {}
  GeospatialHeatmapColorScale () {colors "Colors" Vec<GeospatialHeatmapDataColor>}
  GeospatialHeatmapConfiguration () {heatmap_color "HeatmapColor" GeospatialHeatmapColorScale}
  GeospatialHeatmapDataColor (color "Color" String) {}
  GeospatialLayerColorField () {color_dimensions_fields "ColorDimensionsFields" Vec<DimensionField>,
    color_values_fields "ColorValuesFields" Vec<MeasureField>}
  GeospatialLayerDefinition () {line_layer "LineLayer" GeospatialLineLayer,
    point_layer "PointLayer" GeospatialPointLayer,
    polygon_layer "PolygonLayer" GeospatialPolygonLayer}
  GeospatialLayerItem (layer_id "LayerId" String) {actions "Actions" Vec<LayerCustomAction>,
    data_source "DataSource" GeospatialDataSourceItem,
    join_definition "JoinDefinition" GeospatialLayerJoinDefinition, label "Label" String,
    layer_definition "LayerDefinition" GeospatialLayerDefinition, layer_type "LayerType" String,
    tooltip "Tooltip" TooltipOptions, visibility "Visibility" String}
  GeospatialLayerJoinDefinition () {color_field "ColorField" GeospatialLayerColorField,
    dataset_key_field "DatasetKeyField" UnaggregatedField, shape_key_field "ShapeKeyField" String}
  GeospatialLayerMapConfiguration () {interactions "Interactions" VisualInteractionOptions,
    legend "Legend" LegendOptions, map_layers "MapLayers" Vec<GeospatialLayerItem>,
    map_state "MapState" GeospatialMapState, map_style "MapStyle" GeospatialMapStyle}
  GeospatialLineLayer (style "Style" GeospatialLineStyle) {}
  GeospatialLineStyle () {line_symbol_style "LineSymbolStyle" GeospatialLineSymbolStyle}
  GeospatialLineSymbolStyle () {fill_color "FillColor" GeospatialColor,
    line_width "LineWidth" GeospatialLineWidth}
  GeospatialLineWidth () {line_width "LineWidth" f64}
  GeospatialMapAggregatedFieldWells () {colors "Colors" Vec<DimensionField>,
    geospatial "Geospatial" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  GeospatialMapConfiguration () {field_wells "FieldWells" GeospatialMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    map_style_options "MapStyleOptions" GeospatialMapStyleOptions,
    point_style_options "PointStyleOptions" GeospatialPointStyleOptions,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    window_options "WindowOptions" GeospatialWindowOptions}
  GeospatialMapFieldWells ()
    {geospatial_map_aggregated_field_wells "GeospatialMapAggregatedFieldWells" GeospatialMapAggregatedFieldWells}
  GeospatialMapState () {bounds "Bounds" GeospatialCoordinateBounds,
    map_navigation "MapNavigation" String}
  GeospatialMapStyle () {background_color "BackgroundColor" String,
    base_map_style "BaseMapStyle" String, base_map_visibility "BaseMapVisibility" String}
  GeospatialMapStyleOptions () {base_map_style "BaseMapStyle" String}
  GeospatialMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" GeospatialMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  GeospatialNullDataSettings (symbol_style "SymbolStyle" GeospatialNullSymbolStyle) {}
  GeospatialNullSymbolStyle () {fill_color "FillColor" String, stroke_color "StrokeColor" String,
    stroke_width "StrokeWidth" f64}
  GeospatialPointLayer (style "Style" GeospatialPointStyle) {}
  GeospatialPointStyle () {circle_symbol_style "CircleSymbolStyle" GeospatialCircleSymbolStyle}
  GeospatialPointStyleOptions ()
    {cluster_marker_configuration "ClusterMarkerConfiguration" ClusterMarkerConfiguration,
    heatmap_configuration "HeatmapConfiguration" GeospatialHeatmapConfiguration,
    selected_point_style "SelectedPointStyle" String}
  GeospatialPolygonLayer (style "Style" GeospatialPolygonStyle) {}
  GeospatialPolygonStyle () {polygon_symbol_style "PolygonSymbolStyle" GeospatialPolygonSymbolStyle}
  GeospatialPolygonSymbolStyle () {fill_color "FillColor" GeospatialColor,
    stroke_color "StrokeColor" GeospatialColor, stroke_width "StrokeWidth" GeospatialLineWidth}
  GeospatialSolidColor (color "Color" String) {state "State" String}
  GeospatialStaticFileSource (static_file_id "StaticFileId" String) {}
  GeospatialWindowOptions () {bounds "Bounds" GeospatialCoordinateBounds,
    map_zoom_mode "MapZoomMode" String}
  GlobalTableBorderOptions () {side_specific_border "SideSpecificBorder" TableSideBorderOptions,
    uniform_border "UniformBorder" TableBorderOptions}
  GradientColor () {stops "Stops" Vec<GradientStop>}
  GradientStop (gradient_offset "GradientOffset" f64) {color "Color" String,
    data_value "DataValue" f64}
  GridLayoutCanvasSizeOptions ()
    {screen_canvas_size_options "ScreenCanvasSizeOptions" GridLayoutScreenCanvasSizeOptions}
  GridLayoutConfiguration (elements "Elements" Vec<GridLayoutElement>)
    {canvas_size_options "CanvasSizeOptions" GridLayoutCanvasSizeOptions}
  GridLayoutElement (column_span "ColumnSpan" f64, element_id "ElementId" String,
    element_type "ElementType" String, row_span "RowSpan" f64)
    {background_style "BackgroundStyle" GridLayoutElementBackgroundStyle,
    border_radius "BorderRadius" String, border_style "BorderStyle" GridLayoutElementBorderStyle,
    column_index "ColumnIndex" f64, loading_animation "LoadingAnimation" LoadingAnimation,
    padding "Padding" String, row_index "RowIndex" f64,
    selected_border_style "SelectedBorderStyle" GridLayoutElementBorderStyle}
  GridLayoutElementBackgroundStyle () {color "Color" String, visibility "Visibility" String}
  GridLayoutElementBorderStyle () {color "Color" String, visibility "Visibility" String,
    width "Width" String}
  GridLayoutScreenCanvasSizeOptions (resize_option "ResizeOption" String)
    {optimized_view_port_width "OptimizedViewPortWidth" String}
  GrowthRateComputation (computation_id "ComputationId" String) {name "Name" String,
    period_size "PeriodSize" f64, time "Time" DimensionField, value "Value" MeasureField}
  HeaderFooterSectionConfiguration (layout "Layout" SectionLayoutConfiguration,
    section_id "SectionId" String) {style "Style" SectionStyle}
  HeatMapAggregatedFieldWells () {columns "Columns" Vec<DimensionField>,
    rows "Rows" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  HeatMapConfiguration () {color_scale "ColorScale" ColorScale,
    column_label_options "ColumnLabelOptions" ChartAxisLabelOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HeatMapFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    row_label_options "RowLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" HeatMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  HeatMapFieldWells ()
    {heat_map_aggregated_field_wells "HeatMapAggregatedFieldWells" HeatMapAggregatedFieldWells}
  HeatMapSortConfiguration ()
    {heat_map_column_items_limit_configuration "HeatMapColumnItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_column_sort "HeatMapColumnSort" Vec<FieldSortOptions>,
    heat_map_row_items_limit_configuration "HeatMapRowItemsLimitConfiguration" ItemsLimitConfiguration,
    heat_map_row_sort "HeatMapRowSort" Vec<FieldSortOptions>}
  HeatMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HeatMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  HistogramAggregatedFieldWells () {values "Values" Vec<MeasureField>}
  HistogramBinOptions () {bin_count "BinCount" BinCountOptions,
    bin_width "BinWidth" BinWidthOptions, selected_bin_type "SelectedBinType" String,
    start_value "StartValue" f64}
  HistogramConfiguration () {bin_options "BinOptions" HistogramBinOptions,
    data_labels "DataLabels" DataLabelOptions, field_wells "FieldWells" HistogramFieldWells,
    interactions "Interactions" VisualInteractionOptions, tooltip "Tooltip" TooltipOptions,
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions}
  HistogramFieldWells ()
    {histogram_aggregated_field_wells "HistogramAggregatedFieldWells" HistogramAggregatedFieldWells}
  HistogramVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" HistogramConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ImageCustomAction (action_operations "ActionOperations" Vec<ImageCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String, trigger "Trigger" String)
    {status "Status" String}
  ImageCustomActionOperation ()
    {navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  ImageInteractionOptions () {image_menu_option "ImageMenuOption" ImageMenuOption}
  ImageMenuOption () {availability_status "AvailabilityStatus" String}
  ImageStaticFile (static_file_id "StaticFileId" String) {source "Source" StaticFileSource}
  InnerFilter () {category_inner_filter "CategoryInnerFilter" CategoryInnerFilter}
  InsightConfiguration () {computations "Computations" Vec<Computation>,
    custom_narrative "CustomNarrative" CustomNarrativeOptions,
    interactions "Interactions" VisualInteractionOptions}
  InsightVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    data_set_identifier "DataSetIdentifier" String,
    insight_configuration "InsightConfiguration" InsightConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  IntegerDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<f64>}
  IntegerParameterDeclaration (name "Name" String, parameter_value_type "ParameterValueType" String)
    {default_values "DefaultValues" IntegerDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" IntegerValueWhenUnsetConfiguration}
  IntegerValueWhenUnsetConfiguration () {custom_value "CustomValue" f64,
    value_when_unset_option "ValueWhenUnsetOption" String}
  ItemsLimitConfiguration () {items_limit "ItemsLimit" f64,
    other_categories "OtherCategories" String}
  KPIActualValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  KPIComparisonValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  KPIConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<KPIConditionalFormattingOption>}
  KPIConditionalFormattingOption () {actual_value "ActualValue" KPIActualValueConditionalFormatting,
    comparison_value "ComparisonValue" KPIComparisonValueConditionalFormatting,
    primary_value "PrimaryValue" KPIPrimaryValueConditionalFormatting,
    progress_bar "ProgressBar" KPIProgressBarConditionalFormatting}
  KPIConfiguration () {field_wells "FieldWells" KPIFieldWells,
    interactions "Interactions" VisualInteractionOptions, kpi_options "KPIOptions" KPIOptions,
    sort_configuration "SortConfiguration" KPISortConfiguration}
  KPIFieldWells () {target_values "TargetValues" Vec<MeasureField>,
    trend_groups "TrendGroups" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  KPIOptions () {comparison "Comparison" ComparisonConfiguration,
    primary_value_display_type "PrimaryValueDisplayType" String,
    primary_value_font_configuration "PrimaryValueFontConfiguration" FontConfiguration,
    progress_bar "ProgressBar" ProgressBarOptions,
    secondary_value "SecondaryValue" SecondaryValueOptions,
    secondary_value_font_configuration "SecondaryValueFontConfiguration" FontConfiguration,
    sparkline "Sparkline" KPISparklineOptions, trend_arrows "TrendArrows" TrendArrowOptions,
    visual_layout_options "VisualLayoutOptions" KPIVisualLayoutOptions}
  KPIPrimaryValueConditionalFormatting () {icon "Icon" ConditionalFormattingIcon,
    text_color "TextColor" ConditionalFormattingColor}
  KPIProgressBarConditionalFormatting ()
    {foreground_color "ForegroundColor" ConditionalFormattingColor}
  KPISortConfiguration () {trend_group_sort "TrendGroupSort" Vec<FieldSortOptions>}
  KPISparklineOptions (r#type "Type" String) {color "Color" String,
    tooltip_visibility "TooltipVisibility" String, visibility "Visibility" String}
  KPIVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" KPIConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    conditional_formatting "ConditionalFormatting" KPIConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  KPIVisualLayoutOptions () {standard_layout "StandardLayout" KPIVisualStandardLayout}
  KPIVisualStandardLayout (r#type "Type" String) {}
  LabelOptions () {custom_label "CustomLabel" String,
    font_configuration "FontConfiguration" FontConfiguration, visibility "Visibility" String}
  LayerCustomAction (action_operations "ActionOperations" Vec<LayerCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String, trigger "Trigger" String)
    {status "Status" String}
  LayerCustomActionOperation () {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  LayerMapVisual (visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" GeospatialLayerMapConfiguration,
    data_set_identifier "DataSetIdentifier" String, subtitle "Subtitle" VisualSubtitleLabelOptions,
    title "Title" VisualTitleLabelOptions, topic_identifier "TopicIdentifier" String,
    visual_content_alt_text "VisualContentAltText" String}
  Layout (configuration "Configuration" LayoutConfiguration) {}
  LayoutConfiguration () {free_form_layout "FreeFormLayout" FreeFormLayoutConfiguration,
    grid_layout "GridLayout" GridLayoutConfiguration,
    section_based_layout "SectionBasedLayout" SectionBasedLayoutConfiguration}
  LegendOptions () {height "Height" String, position "Position" String, title "Title" LabelOptions,
    value_font_configuration "ValueFontConfiguration" FontConfiguration,
    visibility "Visibility" String, width "Width" String}
  LineChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    colors "Colors" Vec<DimensionField>, small_multiples "SmallMultiples" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  LineChartConfiguration ()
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
    tooltip "Tooltip" TooltipOptions, r#type "Type" String,
    visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions}
  LineChartDefaultSeriesSettings () {axis_binding "AxisBinding" String,
    decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartFieldWells ()
    {line_chart_aggregated_field_wells "LineChartAggregatedFieldWells" LineChartAggregatedFieldWells}
  LineChartLineStyleSettings () {line_interpolation "LineInterpolation" String,
    line_style "LineStyle" String, line_visibility "LineVisibility" String,
    line_width "LineWidth" String}
  LineChartMarkerStyleSettings () {marker_color "MarkerColor" String,
    marker_shape "MarkerShape" String, marker_size "MarkerSize" String,
    marker_visibility "MarkerVisibility" String}
  LineChartSeriesSettings () {decal_settings "DecalSettings" DecalSettings,
    line_style_settings "LineStyleSettings" LineChartLineStyleSettings,
    marker_style_settings "MarkerStyleSettings" LineChartMarkerStyleSettings}
  LineChartSortConfiguration ()
    {category_items_limit_configuration "CategoryItemsLimitConfiguration" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit_configuration "ColorItemsLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  LineChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" LineChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  LineSeriesAxisDisplayOptions () {axis_options "AxisOptions" AxisDisplayOptions,
    missing_data_configurations "MissingDataConfigurations" Vec<MissingDataConfiguration>}
  ListControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    search_options "SearchOptions" ListControlSearchOptions,
    select_all_options "SelectAllOptions" ListControlSelectAllOptions,
    title_options "TitleOptions" LabelOptions}
  ListControlSearchOptions () {visibility "Visibility" String}
  ListControlSelectAllOptions () {visibility "Visibility" String}
  LoadingAnimation () {visibility "Visibility" String}
  LocalNavigationConfiguration (target_sheet_id "TargetSheetId" String) {}
  LongFormatText () {plain_text "PlainText" String, rich_text "RichText" String}
  MappedDataSetParameter (data_set_identifier "DataSetIdentifier" String,
    data_set_parameter_name "DataSetParameterName" String) {}
  MaximumLabelType () {visibility "Visibility" String}
  MaximumMinimumComputation (computation_id "ComputationId" String, r#type "Type" String)
    {name "Name" String, time "Time" DimensionField, value "Value" MeasureField}
  MeasureField () {calculated_measure_field "CalculatedMeasureField" CalculatedMeasureField,
    categorical_measure_field "CategoricalMeasureField" CategoricalMeasureField,
    date_measure_field "DateMeasureField" DateMeasureField,
    numerical_measure_field "NumericalMeasureField" NumericalMeasureField}
  MetricComparisonComputation (computation_id "ComputationId" String)
    {from_value "FromValue" MeasureField, name "Name" String,
    target_value "TargetValue" MeasureField, time "Time" DimensionField}
  MinimumLabelType () {visibility "Visibility" String}
  MissingDataConfiguration () {treatment_option "TreatmentOption" String}
  NegativeValueConfiguration (display_mode "DisplayMode" String) {}
  NestedFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    include_inner_set "IncludeInnerSet" bool, inner_filter "InnerFilter" InnerFilter) {}
  NullValueFormatConfiguration (null_string "NullString" String) {}
  NumberDisplayFormatConfiguration ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    number_scale "NumberScale" String, prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  NumberFormatConfiguration ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration}
  NumericAxisOptions () {range "Range" AxisDisplayRange, scale "Scale" AxisScale}
  NumericEqualityDrillDownFilter (column "Column" ColumnIdentifier, value "Value" f64) {}
  NumericEqualityFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    match_operator "MatchOperator" String, null_option "NullOption" String)
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String, select_all_options "SelectAllOptions" String,
    value "Value" f64}
  NumericFormatConfiguration ()
    {currency_display_format_configuration "CurrencyDisplayFormatConfiguration" CurrencyDisplayFormatConfiguration,
    number_display_format_configuration "NumberDisplayFormatConfiguration" NumberDisplayFormatConfiguration,
    percentage_display_format_configuration "PercentageDisplayFormatConfiguration" PercentageDisplayFormatConfiguration}
  NumericRangeFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String)
    {aggregation_function "AggregationFunction" AggregationFunction,
    default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum "RangeMaximum" NumericRangeFilterValue,
    range_minimum "RangeMinimum" NumericRangeFilterValue,
    select_all_options "SelectAllOptions" String}
  NumericRangeFilterValue () {parameter "Parameter" String, static_value "StaticValue" f64}
  NumericSeparatorConfiguration () {decimal_separator "DecimalSeparator" String,
    thousands_separator "ThousandsSeparator" ThousandSeparatorOptions}
  NumericalAggregationFunction ()
    {percentile_aggregation "PercentileAggregation" PercentileAggregation,
    simple_numerical_aggregation "SimpleNumericalAggregation" String}
  NumericalDimensionField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {format_configuration "FormatConfiguration" NumberFormatConfiguration,
    hierarchy_id "HierarchyId" String}
  NumericalMeasureField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {aggregation_function "AggregationFunction" NumericalAggregationFunction,
    format_configuration "FormatConfiguration" NumberFormatConfiguration}
  PaginationConfiguration (page_number "PageNumber" f64, page_size "PageSize" f64) {}
  PanelConfiguration () {background_color "BackgroundColor" String,
    background_visibility "BackgroundVisibility" String, border_color "BorderColor" String,
    border_style "BorderStyle" String, border_thickness "BorderThickness" String,
    border_visibility "BorderVisibility" String, gutter_spacing "GutterSpacing" String,
    gutter_visibility "GutterVisibility" String, title "Title" PanelTitleOptions}
  PanelTitleOptions () {font_configuration "FontConfiguration" FontConfiguration,
    horizontal_text_alignment "HorizontalTextAlignment" String, visibility "Visibility" String}
  ParameterControl () {date_time_picker "DateTimePicker" ParameterDateTimePickerControl,
    dropdown "Dropdown" ParameterDropDownControl, list "List" ParameterListControl,
    slider "Slider" ParameterSliderControl, text_area "TextArea" ParameterTextAreaControl,
    text_field "TextField" ParameterTextFieldControl}
  ParameterDateTimePickerControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" DateTimePickerControlDisplayOptions}
  ParameterDeclaration ()
    {date_time_parameter_declaration "DateTimeParameterDeclaration" DateTimeParameterDeclaration,
    decimal_parameter_declaration "DecimalParameterDeclaration" DecimalParameterDeclaration,
    integer_parameter_declaration "IntegerParameterDeclaration" IntegerParameterDeclaration,
    string_parameter_declaration "StringParameterDeclaration" StringParameterDeclaration}
  ParameterDropDownControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    commit_mode "CommitMode" String, display_options "DisplayOptions" DropDownControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues, r#type "Type" String}
  ParameterListControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {cascading_control_configuration "CascadingControlConfiguration" CascadingControlConfiguration,
    display_options "DisplayOptions" ListControlDisplayOptions,
    selectable_values "SelectableValues" ParameterSelectableValues, r#type "Type" String}
  ParameterSelectableValues () {link_to_data_set_column "LinkToDataSetColumn" ColumnIdentifier,
    values "Values" Vec<String>}
  ParameterSliderControl (maximum_value "MaximumValue" f64, minimum_value "MinimumValue" f64,
    parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, step_size "StepSize" f64,
    title "Title" String) {display_options "DisplayOptions" SliderControlDisplayOptions}
  ParameterTextAreaControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {delimiter "Delimiter" String, display_options "DisplayOptions" TextAreaControlDisplayOptions}
  ParameterTextFieldControl (parameter_control_id "ParameterControlId" String,
    source_parameter_name "SourceParameterName" String, title "Title" String)
    {display_options "DisplayOptions" TextFieldControlDisplayOptions}
  PercentVisibleRange () {from "From" f64, to "To" f64}
  PercentageDisplayFormatConfiguration ()
    {decimal_places_configuration "DecimalPlacesConfiguration" DecimalPlacesConfiguration,
    negative_value_configuration "NegativeValueConfiguration" NegativeValueConfiguration,
    null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    prefix "Prefix" String,
    separator_configuration "SeparatorConfiguration" NumericSeparatorConfiguration,
    suffix "Suffix" String}
  PercentileAggregation () {percentile_value "PercentileValue" f64}
  PeriodOverPeriodComputation (computation_id "ComputationId" String) {name "Name" String,
    time "Time" DimensionField, value "Value" MeasureField}
  PeriodToDateComputation (computation_id "ComputationId" String) {name "Name" String,
    period_time_granularity "PeriodTimeGranularity" String, time "Time" DimensionField,
    value "Value" MeasureField}
  PieChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    small_multiples "SmallMultiples" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  PieChartConfiguration () {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    contribution_analysis_defaults "ContributionAnalysisDefaults" Vec<ContributionAnalysisDefault>,
    data_labels "DataLabels" DataLabelOptions, donut_options "DonutOptions" DonutOptions,
    field_wells "FieldWells" PieChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    small_multiples_options "SmallMultiplesOptions" SmallMultiplesOptions,
    sort_configuration "SortConfiguration" PieChartSortConfiguration,
    tooltip "Tooltip" TooltipOptions, value_label_options "ValueLabelOptions" ChartAxisLabelOptions,
    visual_palette "VisualPalette" VisualPalette}
  PieChartFieldWells ()
    {pie_chart_aggregated_field_wells "PieChartAggregatedFieldWells" PieChartAggregatedFieldWells}
  PieChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    small_multiples_limit_configuration "SmallMultiplesLimitConfiguration" ItemsLimitConfiguration,
    small_multiples_sort "SmallMultiplesSort" Vec<FieldSortOptions>}
  PieChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PieChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotFieldSortOptions (field_id "FieldId" String, sort_by "SortBy" PivotTableSortBy) {}
  PivotTableAggregatedFieldWells () {columns "Columns" Vec<DimensionField>,
    rows "Rows" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  PivotTableCellConditionalFormatting (field_id "FieldId" String)
    {scope "Scope" PivotTableConditionalFormattingScope,
    scopes "Scopes" Vec<PivotTableConditionalFormattingScope>,
    text_format "TextFormat" TextConditionalFormat}
  PivotTableConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<PivotTableConditionalFormattingOption>}
  PivotTableConditionalFormattingOption () {cell "Cell" PivotTableCellConditionalFormatting}
  PivotTableConditionalFormattingScope () {role "Role" String}
  PivotTableConfiguration () {field_options "FieldOptions" PivotTableFieldOptions,
    field_wells "FieldWells" PivotTableFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" PivotTablePaginatedReportOptions,
    sort_configuration "SortConfiguration" PivotTableSortConfiguration,
    table_options "TableOptions" PivotTableOptions,
    total_options "TotalOptions" PivotTableTotalOptions}
  PivotTableDataPathOption (data_path_list "DataPathList" Vec<DataPathValue>) {width "Width" String}
  PivotTableFieldCollapseStateOption (target "Target" PivotTableFieldCollapseStateTarget)
    {state "State" String}
  PivotTableFieldCollapseStateTarget ()
    {field_data_path_values "FieldDataPathValues" Vec<DataPathValue>, field_id "FieldId" String}
  PivotTableFieldOption (field_id "FieldId" String) {custom_label "CustomLabel" String,
    visibility "Visibility" String}
  PivotTableFieldOptions ()
    {collapse_state_options "CollapseStateOptions" Vec<PivotTableFieldCollapseStateOption>,
    data_path_options "DataPathOptions" Vec<PivotTableDataPathOption>,
    selected_field_options "SelectedFieldOptions" Vec<PivotTableFieldOption>}
  PivotTableFieldSubtotalOptions () {field_id "FieldId" String}
  PivotTableFieldWells ()
    {pivot_table_aggregated_field_wells "PivotTableAggregatedFieldWells" PivotTableAggregatedFieldWells}
  PivotTableOptions () {cell_style "CellStyle" TableCellStyle,
    collapsed_row_dimensions_visibility "CollapsedRowDimensionsVisibility" String,
    column_header_style "ColumnHeaderStyle" TableCellStyle,
    column_names_visibility "ColumnNamesVisibility" String,
    default_cell_width "DefaultCellWidth" String, metric_placement "MetricPlacement" String,
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions,
    row_field_names_style "RowFieldNamesStyle" TableCellStyle,
    row_header_style "RowHeaderStyle" TableCellStyle,
    rows_label_options "RowsLabelOptions" PivotTableRowsLabelOptions,
    rows_layout "RowsLayout" String, single_metric_visibility "SingleMetricVisibility" String,
    toggle_buttons_visibility "ToggleButtonsVisibility" String}
  PivotTablePaginatedReportOptions ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String,
    vertical_overflow_visibility "VerticalOverflowVisibility" String}
  PivotTableRowsLabelOptions () {custom_label "CustomLabel" String, visibility "Visibility" String}
  PivotTableSortBy () {column "Column" ColumnSort, data_path "DataPath" DataPathSort,
    field "Field" FieldSort}
  PivotTableSortConfiguration () {field_sort_options "FieldSortOptions" Vec<PivotFieldSortOptions>}
  PivotTableTotalOptions () {column_subtotal_options "ColumnSubtotalOptions" SubtotalOptions,
    column_total_options "ColumnTotalOptions" PivotTotalOptions,
    row_subtotal_options "RowSubtotalOptions" SubtotalOptions,
    row_total_options "RowTotalOptions" PivotTotalOptions}
  PivotTableVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" PivotTableConfiguration,
    conditional_formatting "ConditionalFormatting" PivotTableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PivotTotalOptions () {custom_label "CustomLabel" String,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle, placement "Placement" String,
    scroll_status "ScrollStatus" String,
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle, totals_visibility "TotalsVisibility" String,
    value_cell_style "ValueCellStyle" TableCellStyle}
  PluginVisual (plugin_arn "PluginArn" String, visual_id "VisualId" String)
    {chart_configuration "ChartConfiguration" PluginVisualConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  PluginVisualConfiguration () {field_wells "FieldWells" Vec<PluginVisualFieldWell>,
    sort_configuration "SortConfiguration" PluginVisualSortConfiguration,
    visual_options "VisualOptions" PluginVisualOptions}
  PluginVisualFieldWell () {axis_name "AxisName" String,
    dimensions "Dimensions" Vec<DimensionField>, measures "Measures" Vec<MeasureField>,
    unaggregated "Unaggregated" Vec<UnaggregatedField>}
  PluginVisualItemsLimitConfiguration () {items_limit "ItemsLimit" f64}
  PluginVisualOptions () {visual_properties "VisualProperties" Vec<PluginVisualProperty>}
  PluginVisualProperty () {name "Name" String, value "Value" String}
  PluginVisualSortConfiguration ()
    {plugin_visual_table_query_sort "PluginVisualTableQuerySort" PluginVisualTableQuerySort}
  PluginVisualTableQuerySort ()
    {items_limit_configuration "ItemsLimitConfiguration" PluginVisualItemsLimitConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  PredefinedHierarchy (columns "Columns" Vec<ColumnIdentifier>, hierarchy_id "HierarchyId" String)
    {drill_down_filters "DrillDownFilters" Vec<DrillDownFilter>}
  ProgressBarOptions () {visibility "Visibility" String}
  QueryExecutionOptions () {query_execution_mode "QueryExecutionMode" String}
  RadarChartAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    color "Color" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  RadarChartAreaStyleSettings () {visibility "Visibility" String}
  RadarChartConfiguration ()
    {alternate_band_colors_visibility "AlternateBandColorsVisibility" String,
    alternate_band_even_color "AlternateBandEvenColor" String,
    alternate_band_odd_color "AlternateBandOddColor" String,
    axes_range_scale "AxesRangeScale" String,
    base_series_settings "BaseSeriesSettings" RadarChartSeriesSettings,
    category_axis "CategoryAxis" AxisDisplayOptions,
    category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    color_axis "ColorAxis" AxisDisplayOptions,
    color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" RadarChartFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    shape "Shape" String, sort_configuration "SortConfiguration" RadarChartSortConfiguration,
    start_angle "StartAngle" f64, visual_palette "VisualPalette" VisualPalette}
  RadarChartFieldWells ()
    {radar_chart_aggregated_field_wells "RadarChartAggregatedFieldWells" RadarChartAggregatedFieldWells}
  RadarChartSeriesSettings () {area_style_settings "AreaStyleSettings" RadarChartAreaStyleSettings}
  RadarChartSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>,
    color_items_limit "ColorItemsLimit" ItemsLimitConfiguration,
    color_sort "ColorSort" Vec<FieldSortOptions>}
  RadarChartVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" RadarChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  RangeEndsLabelType () {visibility "Visibility" String}
  ReferenceLine (data_configuration "DataConfiguration" ReferenceLineDataConfiguration)
    {label_configuration "LabelConfiguration" ReferenceLineLabelConfiguration,
    status "Status" String,
    style_configuration "StyleConfiguration" ReferenceLineStyleConfiguration}
  ReferenceLineCustomLabelConfiguration (custom_label "CustomLabel" String) {}
  ReferenceLineDataConfiguration () {axis_binding "AxisBinding" String,
    dynamic_configuration "DynamicConfiguration" ReferenceLineDynamicDataConfiguration,
    series_type "SeriesType" String,
    static_configuration "StaticConfiguration" ReferenceLineStaticDataConfiguration}
  ReferenceLineDynamicDataConfiguration (calculation "Calculation" NumericalAggregationFunction,
    column "Column" ColumnIdentifier)
    {measure_aggregation_function "MeasureAggregationFunction" AggregationFunction}
  ReferenceLineLabelConfiguration ()
    {custom_label_configuration "CustomLabelConfiguration" ReferenceLineCustomLabelConfiguration,
    font_color "FontColor" String, font_configuration "FontConfiguration" FontConfiguration,
    horizontal_position "HorizontalPosition" String,
    value_label_configuration "ValueLabelConfiguration" ReferenceLineValueLabelConfiguration,
    vertical_position "VerticalPosition" String}
  ReferenceLineStaticDataConfiguration (value "Value" f64) {}
  ReferenceLineStyleConfiguration () {color "Color" String, pattern "Pattern" String}
  ReferenceLineValueLabelConfiguration ()
    {format_configuration "FormatConfiguration" NumericFormatConfiguration,
    relative_position "RelativePosition" String}
  RelativeDateTimeControlDisplayOptions () {date_time_format "DateTimeFormat" String,
    info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  RelativeDatesFilter (anchor_date_configuration "AnchorDateConfiguration" AnchorDateConfiguration,
    column "Column" ColumnIdentifier, filter_id "FilterId" String, null_option "NullOption" String,
    relative_date_type "RelativeDateType" String, time_granularity "TimeGranularity" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    minimum_granularity "MinimumGranularity" String, parameter_name "ParameterName" String,
    relative_date_value "RelativeDateValue" f64}
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String)
    {resource "Resource" String}
  RollingDateConfiguration (expression "Expression" String)
    {data_set_identifier "DataSetIdentifier" String}
  RowAlternateColorOptions () {row_alternate_colors "RowAlternateColors" Vec<String>,
    status "Status" String, use_primary_background_color "UsePrimaryBackgroundColor" String}
  SameSheetTargetVisualConfiguration () {target_visual_options "TargetVisualOptions" String,
    target_visuals "TargetVisuals" Vec<String>}
  SankeyDiagramAggregatedFieldWells () {destination "Destination" Vec<DimensionField>,
    source "Source" Vec<DimensionField>, weight "Weight" Vec<MeasureField>}
  SankeyDiagramChartConfiguration () {data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" SankeyDiagramFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" SankeyDiagramSortConfiguration}
  SankeyDiagramFieldWells ()
    {sankey_diagram_aggregated_field_wells "SankeyDiagramAggregatedFieldWells" SankeyDiagramAggregatedFieldWells}
  SankeyDiagramSortConfiguration ()
    {destination_items_limit "DestinationItemsLimit" ItemsLimitConfiguration,
    source_items_limit "SourceItemsLimit" ItemsLimitConfiguration,
    weight_sort "WeightSort" Vec<FieldSortOptions>}
  SankeyDiagramVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" SankeyDiagramChartConfiguration,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScatterPlotCategoricallyAggregatedFieldWells () {category "Category" Vec<DimensionField>,
    label "Label" Vec<DimensionField>, size "Size" Vec<MeasureField>,
    x_axis "XAxis" Vec<MeasureField>, y_axis "YAxis" Vec<MeasureField>}
  ScatterPlotConfiguration () {data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" ScatterPlotFieldWells,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    sort_configuration "SortConfiguration" ScatterPlotSortConfiguration,
    tooltip "Tooltip" TooltipOptions, visual_palette "VisualPalette" VisualPalette,
    x_axis_display_options "XAxisDisplayOptions" AxisDisplayOptions,
    x_axis_label_options "XAxisLabelOptions" ChartAxisLabelOptions,
    y_axis_display_options "YAxisDisplayOptions" AxisDisplayOptions,
    y_axis_label_options "YAxisLabelOptions" ChartAxisLabelOptions}
  ScatterPlotFieldWells ()
    {scatter_plot_categorically_aggregated_field_wells "ScatterPlotCategoricallyAggregatedFieldWells" ScatterPlotCategoricallyAggregatedFieldWells,
    scatter_plot_unaggregated_field_wells "ScatterPlotUnaggregatedFieldWells" ScatterPlotUnaggregatedFieldWells}
  ScatterPlotSortConfiguration ()
    {scatter_plot_limit_configuration "ScatterPlotLimitConfiguration" ItemsLimitConfiguration}
  ScatterPlotUnaggregatedFieldWells () {category "Category" Vec<DimensionField>,
    label "Label" Vec<DimensionField>, size "Size" Vec<MeasureField>,
    x_axis "XAxis" Vec<DimensionField>, y_axis "YAxis" Vec<DimensionField>}
  ScatterPlotVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" ScatterPlotConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  ScrollBarOptions () {visibility "Visibility" String,
    visible_range "VisibleRange" VisibleRangeOptions}
  SecondaryValueOptions () {visibility "Visibility" String}
  SectionAfterPageBreak () {status "Status" String}
  SectionBasedLayoutCanvasSizeOptions ()
    {paper_canvas_size_options "PaperCanvasSizeOptions" SectionBasedLayoutPaperCanvasSizeOptions}
  SectionBasedLayoutConfiguration (body_sections "BodySections" Vec<BodySectionConfiguration>,
    canvas_size_options "CanvasSizeOptions" SectionBasedLayoutCanvasSizeOptions,
    footer_sections "FooterSections" Vec<HeaderFooterSectionConfiguration>,
    header_sections "HeaderSections" Vec<HeaderFooterSectionConfiguration>) {}
  SectionBasedLayoutPaperCanvasSizeOptions () {paper_margin "PaperMargin" Spacing,
    paper_orientation "PaperOrientation" String, paper_size "PaperSize" String}
  SectionLayoutConfiguration (free_form_layout "FreeFormLayout" FreeFormSectionLayoutConfiguration)
    {}
  SectionPageBreakConfiguration () {after "After" SectionAfterPageBreak}
  SectionStyle () {height "Height" String, padding "Padding" Spacing}
  SelectedSheetsFilterScopeConfiguration ()
    {sheet_visual_scoping_configurations "SheetVisualScopingConfigurations" Vec<SheetVisualScopingConfiguration>}
  SeriesItem () {data_field_series_item "DataFieldSeriesItem" DataFieldSeriesItem,
    field_series_item "FieldSeriesItem" FieldSeriesItem}
  SetParameterValueConfiguration (destination_parameter_name "DestinationParameterName" String,
    value "Value" DestinationParameterValueConfiguration) {}
  ShapeConditionalFormat (background_color "BackgroundColor" ConditionalFormattingColor) {}
  SheetControlInfoIconLabelOptions () {info_icon_text "InfoIconText" String,
    visibility "Visibility" String}
  SheetControlLayout (configuration "Configuration" SheetControlLayoutConfiguration) {}
  SheetControlLayoutConfiguration () {grid_layout "GridLayout" GridLayoutConfiguration}
  SheetDefinition (sheet_id "SheetId" String) {content_type "ContentType" String,
    custom_action_defaults "CustomActionDefaults" VisualCustomActionDefaults,
    description "Description" String, filter_controls "FilterControls" Vec<FilterControl>,
    images "Images" Vec<SheetImage>, layouts "Layouts" Vec<Layout>, name "Name" String,
    parameter_controls "ParameterControls" Vec<ParameterControl>,
    sheet_control_layouts "SheetControlLayouts" Vec<SheetControlLayout>,
    text_boxes "TextBoxes" Vec<SheetTextBox>, title "Title" String, visuals "Visuals" Vec<Visual>}
  SheetElementConfigurationOverrides () {visibility "Visibility" String}
  SheetElementRenderingRule
    (configuration_overrides "ConfigurationOverrides" SheetElementConfigurationOverrides,
    expression "Expression" String) {}
  SheetImage (sheet_image_id "SheetImageId" String, source "Source" SheetImageSource)
    {actions "Actions" Vec<ImageCustomAction>, image_content_alt_text "ImageContentAltText" String,
    interactions "Interactions" ImageInteractionOptions,
    scaling "Scaling" SheetImageScalingConfiguration,
    tooltip "Tooltip" SheetImageTooltipConfiguration}
  SheetImageScalingConfiguration () {scaling_type "ScalingType" String}
  SheetImageSource ()
    {sheet_image_static_file_source "SheetImageStaticFileSource" SheetImageStaticFileSource}
  SheetImageStaticFileSource (static_file_id "StaticFileId" String) {}
  SheetImageTooltipConfiguration () {tooltip_text "TooltipText" SheetImageTooltipText,
    visibility "Visibility" String}
  SheetImageTooltipText () {plain_text "PlainText" String}
  SheetLayoutGroup (id "Id" String, members "Members" Vec<SheetLayoutGroupMember>) {}
  SheetLayoutGroupMember (id "Id" String, r#type "Type" String) {}
  SheetTextBox (sheet_text_box_id "SheetTextBoxId" String) {content "Content" String}
  SheetVisualScopingConfiguration (scope "Scope" String, sheet_id "SheetId" String)
    {visual_ids "VisualIds" Vec<String>}
  ShortFormatText () {plain_text "PlainText" String, rich_text "RichText" String}
  SimpleClusterMarker () {color "Color" String}
  SingleAxisOptions () {y_axis_options "YAxisOptions" YAxisOptions}
  SliderControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    title_options "TitleOptions" LabelOptions}
  SmallMultiplesAxisProperties () {placement "Placement" String, scale "Scale" String}
  SmallMultiplesOptions () {max_visible_columns "MaxVisibleColumns" f64,
    max_visible_rows "MaxVisibleRows" f64,
    panel_configuration "PanelConfiguration" PanelConfiguration,
    x_axis "XAxis" SmallMultiplesAxisProperties, y_axis "YAxis" SmallMultiplesAxisProperties}
  Spacing () {bottom "Bottom" String, left "Left" String, right "Right" String, top "Top" String}
  SparklinesOptions (field_id "FieldId" String, x_axis_field "XAxisField" DimensionField)
    {all_points_marker "AllPointsMarker" LineChartMarkerStyleSettings,
    line_color "LineColor" String, line_interpolation "LineInterpolation" String,
    max_value_marker "MaxValueMarker" LineChartMarkerStyleSettings,
    min_value_marker "MinValueMarker" LineChartMarkerStyleSettings, visual_type "VisualType" String,
    y_axis_behavior "YAxisBehavior" String}
  SpatialStaticFile (static_file_id "StaticFileId" String) {source "Source" StaticFileSource}
  StaticFile () {image_static_file "ImageStaticFile" ImageStaticFile,
    spatial_static_file "SpatialStaticFile" SpatialStaticFile}
  StaticFileS3SourceOptions (bucket_name "BucketName" String, object_key "ObjectKey" String,
    region "Region" String) {}
  StaticFileSource () {s3_options "S3Options" StaticFileS3SourceOptions,
    url_options "UrlOptions" StaticFileUrlSourceOptions}
  StaticFileUrlSourceOptions (url "Url" String) {}
  StringDefaultValues () {dynamic_value "DynamicValue" DynamicDefaultValue,
    static_values "StaticValues" Vec<String>}
  StringFormatConfiguration ()
    {null_value_format_configuration "NullValueFormatConfiguration" NullValueFormatConfiguration,
    numeric_format_configuration "NumericFormatConfiguration" NumericFormatConfiguration}
  StringParameterDeclaration (name "Name" String, parameter_value_type "ParameterValueType" String)
    {default_values "DefaultValues" StringDefaultValues,
    mapped_data_set_parameters "MappedDataSetParameters" Vec<MappedDataSetParameter>,
    value_when_unset "ValueWhenUnset" StringValueWhenUnsetConfiguration}
  StringValueWhenUnsetConfiguration () {custom_value "CustomValue" String,
    value_when_unset_option "ValueWhenUnsetOption" String}
  SubtotalOptions () {custom_label "CustomLabel" String, field_level "FieldLevel" String,
    field_level_options "FieldLevelOptions" Vec<PivotTableFieldSubtotalOptions>,
    metric_header_cell_style "MetricHeaderCellStyle" TableCellStyle,
    style_targets "StyleTargets" Vec<TableStyleTarget>,
    total_cell_style "TotalCellStyle" TableCellStyle, totals_visibility "TotalsVisibility" String,
    value_cell_style "ValueCellStyle" TableCellStyle}
  TableAggregatedFieldWells () {group_by "GroupBy" Vec<DimensionField>,
    values "Values" Vec<MeasureField>}
  TableBorderOptions () {color "Color" String, style "Style" String, thickness "Thickness" f64}
  TableCellConditionalFormatting (field_id "FieldId" String)
    {text_format "TextFormat" TextConditionalFormat}
  TableCellImageSizingConfiguration ()
    {table_cell_image_scaling_configuration "TableCellImageScalingConfiguration" String}
  TableCellStyle () {background_color "BackgroundColor" String,
    border "Border" GlobalTableBorderOptions,
    font_configuration "FontConfiguration" FontConfiguration, height "Height" f64,
    horizontal_text_alignment "HorizontalTextAlignment" String, text_wrap "TextWrap" String,
    vertical_text_alignment "VerticalTextAlignment" String, visibility "Visibility" String}
  TableConditionalFormatting ()
    {conditional_formatting_options "ConditionalFormattingOptions" Vec<TableConditionalFormattingOption>}
  TableConditionalFormattingOption () {cell "Cell" TableCellConditionalFormatting,
    row "Row" TableRowConditionalFormatting}
  TableConfiguration () {field_options "FieldOptions" TableFieldOptions,
    field_wells "FieldWells" TableFieldWells, interactions "Interactions" VisualInteractionOptions,
    paginated_report_options "PaginatedReportOptions" TablePaginatedReportOptions,
    sort_configuration "SortConfiguration" TableSortConfiguration,
    table_inline_visualizations "TableInlineVisualizations" Vec<TableInlineVisualization>,
    table_options "TableOptions" TableOptions, total_options "TotalOptions" TotalOptions}
  TableFieldCustomIconContent () {icon "Icon" String}
  TableFieldCustomTextContent (font_configuration "FontConfiguration" FontConfiguration)
    {value "Value" String}
  TableFieldImageConfiguration () {sizing_options "SizingOptions" TableCellImageSizingConfiguration}
  TableFieldLinkConfiguration (content "Content" TableFieldLinkContentConfiguration,
    target "Target" String) {}
  TableFieldLinkContentConfiguration ()
    {custom_icon_content "CustomIconContent" TableFieldCustomIconContent,
    custom_text_content "CustomTextContent" TableFieldCustomTextContent}
  TableFieldOption (field_id "FieldId" String) {custom_label "CustomLabel" String,
    url_styling "URLStyling" TableFieldURLConfiguration, visibility "Visibility" String,
    width "Width" String}
  TableFieldOptions () {order "Order" Vec<String>,
    pinned_field_options "PinnedFieldOptions" TablePinnedFieldOptions,
    selected_field_options "SelectedFieldOptions" Vec<TableFieldOption>,
    transposed_table_options "TransposedTableOptions" Vec<TransposedTableOption>}
  TableFieldURLConfiguration ()
    {image_configuration "ImageConfiguration" TableFieldImageConfiguration,
    link_configuration "LinkConfiguration" TableFieldLinkConfiguration}
  TableFieldWells ()
    {table_aggregated_field_wells "TableAggregatedFieldWells" TableAggregatedFieldWells,
    table_unaggregated_field_wells "TableUnaggregatedFieldWells" TableUnaggregatedFieldWells}
  TableInlineVisualization () {data_bars "DataBars" DataBarsOptions,
    sparklines "Sparklines" SparklinesOptions}
  TableOptions () {cell_style "CellStyle" TableCellStyle, header_style "HeaderStyle" TableCellStyle,
    orientation "Orientation" String,
    row_alternate_color_options "RowAlternateColorOptions" RowAlternateColorOptions}
  TablePaginatedReportOptions ()
    {overflow_column_header_visibility "OverflowColumnHeaderVisibility" String,
    vertical_overflow_visibility "VerticalOverflowVisibility" String}
  TablePinnedFieldOptions () {pinned_left_fields "PinnedLeftFields" Vec<String>}
  TableRowConditionalFormatting () {background_color "BackgroundColor" ConditionalFormattingColor,
    text_color "TextColor" ConditionalFormattingColor}
  TableSideBorderOptions () {bottom "Bottom" TableBorderOptions,
    inner_horizontal "InnerHorizontal" TableBorderOptions,
    inner_vertical "InnerVertical" TableBorderOptions, left "Left" TableBorderOptions,
    right "Right" TableBorderOptions, top "Top" TableBorderOptions}
  TableSortConfiguration ()
    {pagination_configuration "PaginationConfiguration" PaginationConfiguration,
    row_sort "RowSort" Vec<FieldSortOptions>}
  TableStyleTarget (cell_type "CellType" String) {}
  TableUnaggregatedFieldWells () {values "Values" Vec<UnaggregatedField>}
  TableVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TableConfiguration,
    conditional_formatting "ConditionalFormatting" TableConditionalFormatting,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TemplateSourceAnalysis (arn "Arn" String,
    data_set_references "DataSetReferences" Vec<DataSetReference>)
    {topic_references "TopicReferences" Vec<TopicReference>}
  TemplateSourceEntity () {source_analysis "SourceAnalysis" TemplateSourceAnalysis,
    source_template "SourceTemplate" TemplateSourceTemplate}
  TemplateSourceTemplate (arn "Arn" String) {}
  TemplateVersionDefinition
    (data_set_configurations "DataSetConfigurations" Vec<DataSetConfiguration>)
    {analysis_defaults "AnalysisDefaults" AnalysisDefaults,
    calculated_fields "CalculatedFields" Vec<CalculatedField>,
    column_configurations "ColumnConfigurations" Vec<ColumnConfiguration>,
    filter_groups "FilterGroups" Vec<FilterGroup>, options "Options" AssetOptions,
    parameter_declarations "ParameterDeclarations" Vec<ParameterDeclaration>,
    query_execution_options "QueryExecutionOptions" QueryExecutionOptions,
    sheets "Sheets" Vec<SheetDefinition>, static_files "StaticFiles" Vec<StaticFile>,
    topic_configurations "TopicConfigurations" Vec<TopicConfiguration>}
  TextAreaControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  TextConditionalFormat () {background_color "BackgroundColor" ConditionalFormattingColor,
    icon "Icon" ConditionalFormattingIcon, text_color "TextColor" ConditionalFormattingColor}
  TextControlPlaceholderOptions () {visibility "Visibility" String}
  TextFieldControlDisplayOptions ()
    {info_icon_label_options "InfoIconLabelOptions" SheetControlInfoIconLabelOptions,
    placeholder_options "PlaceholderOptions" TextControlPlaceholderOptions,
    title_options "TitleOptions" LabelOptions}
  ThousandSeparatorOptions () {grouping_style "GroupingStyle" String, symbol "Symbol" String,
    visibility "Visibility" String}
  TimeBasedForecastProperties () {lower_boundary "LowerBoundary" f64,
    periods_backward "PeriodsBackward" f64, periods_forward "PeriodsForward" f64,
    prediction_interval "PredictionInterval" f64, seasonality "Seasonality" f64,
    upper_boundary "UpperBoundary" f64}
  TimeEqualityFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    parameter_name "ParameterName" String, rolling_date "RollingDate" RollingDateConfiguration,
    time_granularity "TimeGranularity" String, value "Value" String}
  TimeRangeDrillDownFilter (column "Column" ColumnIdentifier, range_maximum "RangeMaximum" String,
    range_minimum "RangeMinimum" String, time_granularity "TimeGranularity" String) {}
  TimeRangeFilter (column "Column" ColumnIdentifier, filter_id "FilterId" String,
    null_option "NullOption" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    exclude_period_configuration "ExcludePeriodConfiguration" ExcludePeriodConfiguration,
    include_maximum "IncludeMaximum" bool, include_minimum "IncludeMinimum" bool,
    range_maximum_value "RangeMaximumValue" TimeRangeFilterValue,
    range_minimum_value "RangeMinimumValue" TimeRangeFilterValue,
    time_granularity "TimeGranularity" String}
  TimeRangeFilterValue () {parameter "Parameter" String,
    rolling_date "RollingDate" RollingDateConfiguration, static_value "StaticValue" String}
  TooltipItem () {column_tooltip_item "ColumnTooltipItem" ColumnTooltipItem,
    field_tooltip_item "FieldTooltipItem" FieldTooltipItem}
  TooltipOptions () {field_based_tooltip "FieldBasedTooltip" FieldBasedTooltip,
    selected_tooltip_type "SelectedTooltipType" String,
    tooltip_visibility "TooltipVisibility" String}
  TopBottomFilter
    (aggregation_sort_configurations "AggregationSortConfigurations" Vec<AggregationSortConfiguration>,
    column "Column" ColumnIdentifier, filter_id "FilterId" String)
    {default_filter_control_configuration "DefaultFilterControlConfiguration" DefaultFilterControlConfiguration,
    limit "Limit" f64, parameter_name "ParameterName" String,
    time_granularity "TimeGranularity" String}
  TopBottomMoversComputation (computation_id "ComputationId" String, r#type "Type" String)
    {category "Category" DimensionField, mover_size "MoverSize" f64, name "Name" String,
    sort_order "SortOrder" String, time "Time" DimensionField, value "Value" MeasureField}
  TopBottomRankedComputation (computation_id "ComputationId" String, r#type "Type" String)
    {category "Category" DimensionField, name "Name" String, result_size "ResultSize" f64,
    value "Value" MeasureField}
  TopicConfiguration () {column_group_schema_list "ColumnGroupSchemaList" Vec<ColumnGroupSchema>,
    data_set_schema "DataSetSchema" DataSetSchema, placeholder "Placeholder" String}
  TopicReference (topic_arn "TopicArn" String, topic_placeholder "TopicPlaceholder" String) {}
  TotalAggregationComputation (computation_id "ComputationId" String) {name "Name" String,
    value "Value" MeasureField}
  TotalAggregationFunction ()
    {simple_total_aggregation_function "SimpleTotalAggregationFunction" String}
  TotalAggregationOption (field_id "FieldId" String,
    total_aggregation_function "TotalAggregationFunction" TotalAggregationFunction) {}
  TotalOptions () {custom_label "CustomLabel" String, placement "Placement" String,
    scroll_status "ScrollStatus" String,
    total_aggregation_options "TotalAggregationOptions" Vec<TotalAggregationOption>,
    total_cell_style "TotalCellStyle" TableCellStyle, totals_visibility "TotalsVisibility" String}
  TransposedTableOption (column_type "ColumnType" String) {column_index "ColumnIndex" f64,
    column_width "ColumnWidth" String}
  TreeMapAggregatedFieldWells () {colors "Colors" Vec<MeasureField>,
    groups "Groups" Vec<DimensionField>, sizes "Sizes" Vec<MeasureField>}
  TreeMapConfiguration () {color_label_options "ColorLabelOptions" ChartAxisLabelOptions,
    color_scale "ColorScale" ColorScale, data_labels "DataLabels" DataLabelOptions,
    field_wells "FieldWells" TreeMapFieldWells,
    group_label_options "GroupLabelOptions" ChartAxisLabelOptions,
    interactions "Interactions" VisualInteractionOptions, legend "Legend" LegendOptions,
    size_label_options "SizeLabelOptions" ChartAxisLabelOptions,
    sort_configuration "SortConfiguration" TreeMapSortConfiguration,
    tooltip "Tooltip" TooltipOptions}
  TreeMapFieldWells ()
    {tree_map_aggregated_field_wells "TreeMapAggregatedFieldWells" TreeMapAggregatedFieldWells}
  TreeMapSortConfiguration ()
    {tree_map_group_items_limit_configuration "TreeMapGroupItemsLimitConfiguration" ItemsLimitConfiguration,
    tree_map_sort "TreeMapSort" Vec<FieldSortOptions>}
  TreeMapVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" TreeMapConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  TrendArrowOptions () {visibility "Visibility" String}
  UnaggregatedField (column "Column" ColumnIdentifier, field_id "FieldId" String)
    {format_configuration "FormatConfiguration" FormatConfiguration}
  UniqueValuesComputation (computation_id "ComputationId" String)
    {category "Category" DimensionField, name "Name" String}
  ValidationStrategy (mode "Mode" String) {}
  VisibleRangeOptions () {percent_range "PercentRange" PercentVisibleRange}
  Visual () {bar_chart_visual "BarChartVisual" BarChartVisual,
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
  VisualCustomAction (action_operations "ActionOperations" Vec<VisualCustomActionOperation>,
    custom_action_id "CustomActionId" String, name "Name" String, trigger "Trigger" String)
    {status "Status" String}
  VisualCustomActionDefaults () {highlight_operation "HighlightOperation" VisualHighlightOperation}
  VisualCustomActionOperation () {filter_operation "FilterOperation" CustomActionFilterOperation,
    navigation_operation "NavigationOperation" CustomActionNavigationOperation,
    set_parameters_operation "SetParametersOperation" CustomActionSetParametersOperation,
    url_operation "URLOperation" CustomActionURLOperation}
  VisualHighlightOperation (trigger "Trigger" String) {}
  VisualInteractionOptions () {context_menu_option "ContextMenuOption" ContextMenuOption,
    visual_menu_option "VisualMenuOption" VisualMenuOption}
  VisualMenuOption () {availability_status "AvailabilityStatus" String}
  VisualMessageConfiguration () {description "Description" String,
    description_visibility "DescriptionVisibility" String, enabled "Enabled" bool,
    link_text "LinkText" String, link_url "LinkUrl" String, link_visibility "LinkVisibility" String,
    title "Title" String, title_visibility "TitleVisibility" String}
  VisualMessages () {no_data_message "NoDataMessage" VisualMessageConfiguration}
  VisualPalette () {chart_color "ChartColor" String, color_map "ColorMap" Vec<DataPathColor>}
  VisualSubtitleLabelOptions () {format_text "FormatText" LongFormatText,
    visibility "Visibility" String}
  VisualTitleLabelOptions () {format_text "FormatText" ShortFormatText,
    visibility "Visibility" String}
  WaterfallChartAggregatedFieldWells () {breakdowns "Breakdowns" Vec<DimensionField>,
    categories "Categories" Vec<DimensionField>, values "Values" Vec<MeasureField>}
  WaterfallChartColorConfiguration ()
    {group_color_configuration "GroupColorConfiguration" WaterfallChartGroupColorConfiguration}
  WaterfallChartConfiguration ()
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
  WaterfallChartFieldWells ()
    {waterfall_chart_aggregated_field_wells "WaterfallChartAggregatedFieldWells" WaterfallChartAggregatedFieldWells}
  WaterfallChartGroupColorConfiguration () {negative_bar_color "NegativeBarColor" String,
    positive_bar_color "PositiveBarColor" String, total_bar_color "TotalBarColor" String}
  WaterfallChartOptions () {total_bar_label "TotalBarLabel" String}
  WaterfallChartSortConfiguration ()
    {breakdown_items_limit "BreakdownItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WaterfallVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WaterfallChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  WhatIfPointScenario (date "Date" String, value "Value" f64) {}
  WhatIfRangeScenario (end_date "EndDate" String, start_date "StartDate" String, value "Value" f64)
    {}
  WordCloudAggregatedFieldWells () {group_by "GroupBy" Vec<DimensionField>,
    size "Size" Vec<MeasureField>}
  WordCloudChartConfiguration ()
    {category_label_options "CategoryLabelOptions" ChartAxisLabelOptions,
    field_wells "FieldWells" WordCloudFieldWells,
    interactions "Interactions" VisualInteractionOptions,
    sort_configuration "SortConfiguration" WordCloudSortConfiguration,
    word_cloud_options "WordCloudOptions" WordCloudOptions}
  WordCloudFieldWells ()
    {word_cloud_aggregated_field_wells "WordCloudAggregatedFieldWells" WordCloudAggregatedFieldWells}
  WordCloudOptions () {cloud_layout "CloudLayout" String,
    maximum_string_length "MaximumStringLength" f64, word_casing "WordCasing" String,
    word_orientation "WordOrientation" String, word_padding "WordPadding" String,
    word_scaling "WordScaling" String}
  WordCloudSortConfiguration () {category_items_limit "CategoryItemsLimit" ItemsLimitConfiguration,
    category_sort "CategorySort" Vec<FieldSortOptions>}
  WordCloudVisual (visual_id "VisualId" String) {actions "Actions" Vec<VisualCustomAction>,
    chart_configuration "ChartConfiguration" WordCloudChartConfiguration,
    column_hierarchies "ColumnHierarchies" Vec<ColumnHierarchy>,
    subtitle "Subtitle" VisualSubtitleLabelOptions, title "Title" VisualTitleLabelOptions,
    visual_content_alt_text "VisualContentAltText" String}
  YAxisOptions (y_axis "YAxis" String) {}
}

resource! {
  Theme ThemeRef "AWS::QuickSight::Theme" (aws_account_id "AwsAccountId" String,
    base_theme_id "BaseThemeId" String, configuration "Configuration" theme::ThemeConfiguration,
    name "Name" String, theme_id "ThemeId" String)
    {permissions "Permissions" Vec<theme::ResourcePermission>, tags "Tags" Vec<cfn::Tag>,
    version_description "VersionDescription" String} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_type "Type" String, attr_version "Version" Json, attr_version_arn "Version.Arn" String,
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
}
shapes! { theme "AWS::QuickSight::Theme"
  BorderStyle () {color "Color" String, show "Show" bool, width "Width" String}
  DataColorPalette () {colors "Colors" Vec<String>, empty_fill_color "EmptyFillColor" String,
    min_max_gradient "MinMaxGradient" Vec<String>}
  Font () {font_family "FontFamily" String}
  FontConfiguration () {font_color "FontColor" String, font_decoration "FontDecoration" String,
    font_family "FontFamily" String, font_size "FontSize" FontSize, font_style "FontStyle" String,
    font_weight "FontWeight" FontWeight}
  FontSize () {absolute "Absolute" String}
  FontWeight () {name "Name" String}
  GutterStyle () {show "Show" bool}
  MarginStyle () {show "Show" bool}
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String)
    {resource "Resource" String}
  SheetBackgroundStyle () {color "Color" String, gradient "Gradient" String}
  SheetStyle () {background "Background" SheetBackgroundStyle, tile "Tile" TileStyle,
    tile_layout "TileLayout" TileLayoutStyle}
  ThemeConfiguration () {data_color_palette "DataColorPalette" DataColorPalette,
    sheet "Sheet" SheetStyle, typography "Typography" Typography,
    ui_color_palette "UIColorPalette" UIColorPalette}
  TileLayoutStyle () {gutter "Gutter" GutterStyle, margin "Margin" MarginStyle}
  TileStyle () {background_color "BackgroundColor" String, border "Border" BorderStyle,
    border_radius "BorderRadius" String, padding "Padding" String}
  Typography () {axis_label_font_configuration "AxisLabelFontConfiguration" FontConfiguration,
    axis_title_font_configuration "AxisTitleFontConfiguration" FontConfiguration,
    data_label_font_configuration "DataLabelFontConfiguration" FontConfiguration,
    font_families "FontFamilies" Vec<Font>,
    legend_title_font_configuration "LegendTitleFontConfiguration" FontConfiguration,
    legend_value_font_configuration "LegendValueFontConfiguration" FontConfiguration,
    visual_subtitle_font_configuration "VisualSubtitleFontConfiguration" VisualSubtitleFontConfiguration,
    visual_title_font_configuration "VisualTitleFontConfiguration" VisualTitleFontConfiguration}
  UIColorPalette () {accent "Accent" String, accent_foreground "AccentForeground" String,
    danger "Danger" String, danger_foreground "DangerForeground" String,
    dimension "Dimension" String, dimension_foreground "DimensionForeground" String,
    measure "Measure" String, measure_foreground "MeasureForeground" String,
    primary_background "PrimaryBackground" String, primary_foreground "PrimaryForeground" String,
    secondary_background "SecondaryBackground" String,
    secondary_foreground "SecondaryForeground" String, success "Success" String,
    success_foreground "SuccessForeground" String, warning "Warning" String,
    warning_foreground "WarningForeground" String}
  VisualSubtitleFontConfiguration () {font_configuration "FontConfiguration" FontConfiguration,
    text_alignment "TextAlignment" String, text_transform "TextTransform" String}
  VisualTitleFontConfiguration () {font_configuration "FontConfiguration" FontConfiguration,
    text_alignment "TextAlignment" String, text_transform "TextTransform" String}
}

resource! {
  Topic TopicRef "AWS::QuickSight::Topic" () {aws_account_id "AwsAccountId" String,
    config_options "ConfigOptions" topic::TopicConfigOptions,
    custom_instructions "CustomInstructions" topic::CustomInstructions,
    data_sets "DataSets" Vec<topic::DatasetMetadata>, description "Description" String,
    folder_arns "FolderArns" Vec<String>, name "Name" String, tags "Tags" Vec<cfn::Tag>,
    topic_id "TopicId" String, user_experience_version "UserExperienceVersion" String}
    {attr_arn "Arn" String}
}
shapes! { topic "AWS::QuickSight::Topic"
  CellValueSynonym () {cell_value "CellValue" String, synonyms "Synonyms" Vec<String>}
  CollectiveConstant () {value_list "ValueList" Vec<String>}
  ComparativeOrder () {specifed_order "SpecifedOrder" Vec<String>,
    treat_undefined_specified_values "TreatUndefinedSpecifiedValues" String,
    use_ordering "UseOrdering" String}
  CustomInstructions (custom_instructions_string "CustomInstructionsString" String) {}
  DataAggregation () {dataset_row_date_granularity "DatasetRowDateGranularity" String,
    default_date_column_name "DefaultDateColumnName" String}
  DatasetMetadata (dataset_arn "DatasetArn" String)
    {calculated_fields "CalculatedFields" Vec<TopicCalculatedField>,
    columns "Columns" Vec<TopicColumn>, data_aggregation "DataAggregation" DataAggregation,
    dataset_description "DatasetDescription" String, dataset_name "DatasetName" String,
    filters "Filters" Vec<TopicFilter>, named_entities "NamedEntities" Vec<TopicNamedEntity>}
  DefaultFormatting () {display_format "DisplayFormat" String,
    display_format_options "DisplayFormatOptions" DisplayFormatOptions}
  DisplayFormatOptions () {blank_cell_format "BlankCellFormat" String,
    currency_symbol "CurrencySymbol" String, date_format "DateFormat" String,
    decimal_separator "DecimalSeparator" String, fraction_digits "FractionDigits" f64,
    grouping_separator "GroupingSeparator" String, negative_format "NegativeFormat" NegativeFormat,
    prefix "Prefix" String, suffix "Suffix" String, unit_scaler "UnitScaler" String,
    use_blank_cell_format "UseBlankCellFormat" bool, use_grouping "UseGrouping" bool}
  NamedEntityDefinition () {field_name "FieldName" String,
    metric "Metric" NamedEntityDefinitionMetric, property_name "PropertyName" String,
    property_role "PropertyRole" String, property_usage "PropertyUsage" String}
  NamedEntityDefinitionMetric () {aggregation "Aggregation" String,
    aggregation_function_parameters "AggregationFunctionParameters" Dict<String>}
  NegativeFormat () {prefix "Prefix" String, suffix "Suffix" String}
  RangeConstant () {maximum "Maximum" String, minimum "Minimum" String}
  SemanticEntityType () {sub_type_name "SubTypeName" String, type_name "TypeName" String,
    type_parameters "TypeParameters" Dict<String>}
  SemanticType () {falsey_cell_value "FalseyCellValue" String,
    falsey_cell_value_synonyms "FalseyCellValueSynonyms" Vec<String>,
    sub_type_name "SubTypeName" String, truthy_cell_value "TruthyCellValue" String,
    truthy_cell_value_synonyms "TruthyCellValueSynonyms" Vec<String>, type_name "TypeName" String,
    type_parameters "TypeParameters" Dict<String>}
  TopicCalculatedField (calculated_field_name "CalculatedFieldName" String,
    expression "Expression" String) {aggregation "Aggregation" String,
    allowed_aggregations "AllowedAggregations" Vec<String>,
    calculated_field_description "CalculatedFieldDescription" String,
    calculated_field_synonyms "CalculatedFieldSynonyms" Vec<String>,
    cell_value_synonyms "CellValueSynonyms" Vec<CellValueSynonym>,
    column_data_role "ColumnDataRole" String, comparative_order "ComparativeOrder" ComparativeOrder,
    default_formatting "DefaultFormatting" DefaultFormatting,
    disable_indexing "DisableIndexing" bool, is_included_in_topic "IsIncludedInTopic" bool,
    never_aggregate_in_filter "NeverAggregateInFilter" bool, non_additive "NonAdditive" bool,
    not_allowed_aggregations "NotAllowedAggregations" Vec<String>,
    semantic_type "SemanticType" SemanticType, time_granularity "TimeGranularity" String}
  TopicCategoryFilter () {category_filter_function "CategoryFilterFunction" String,
    category_filter_type "CategoryFilterType" String,
    constant "Constant" TopicCategoryFilterConstant, inverse "Inverse" bool}
  TopicCategoryFilterConstant () {collective_constant "CollectiveConstant" CollectiveConstant,
    constant_type "ConstantType" String, singular_constant "SingularConstant" String}
  TopicColumn (column_name "ColumnName" String) {aggregation "Aggregation" String,
    allowed_aggregations "AllowedAggregations" Vec<String>,
    cell_value_synonyms "CellValueSynonyms" Vec<CellValueSynonym>,
    column_data_role "ColumnDataRole" String, column_description "ColumnDescription" String,
    column_friendly_name "ColumnFriendlyName" String, column_synonyms "ColumnSynonyms" Vec<String>,
    comparative_order "ComparativeOrder" ComparativeOrder,
    default_formatting "DefaultFormatting" DefaultFormatting,
    disable_indexing "DisableIndexing" bool, is_included_in_topic "IsIncludedInTopic" bool,
    never_aggregate_in_filter "NeverAggregateInFilter" bool, non_additive "NonAdditive" bool,
    not_allowed_aggregations "NotAllowedAggregations" Vec<String>,
    semantic_type "SemanticType" SemanticType, time_granularity "TimeGranularity" String}
  TopicConfigOptions () {q_business_insights_enabled "QBusinessInsightsEnabled" bool}
  TopicDateRangeFilter () {constant "Constant" TopicRangeFilterConstant, inclusive "Inclusive" bool}
  TopicFilter (filter_name "FilterName" String, operand_field_name "OperandFieldName" String)
    {category_filter "CategoryFilter" TopicCategoryFilter,
    date_range_filter "DateRangeFilter" TopicDateRangeFilter, filter_class "FilterClass" String,
    filter_description "FilterDescription" String, filter_synonyms "FilterSynonyms" Vec<String>,
    filter_type "FilterType" String,
    numeric_equality_filter "NumericEqualityFilter" TopicNumericEqualityFilter,
    numeric_range_filter "NumericRangeFilter" TopicNumericRangeFilter,
    relative_date_filter "RelativeDateFilter" TopicRelativeDateFilter}
  TopicNamedEntity (entity_name "EntityName" String)
    {definition "Definition" Vec<NamedEntityDefinition>,
    entity_description "EntityDescription" String, entity_synonyms "EntitySynonyms" Vec<String>,
    semantic_entity_type "SemanticEntityType" SemanticEntityType}
  TopicNumericEqualityFilter () {aggregation "Aggregation" String,
    constant "Constant" TopicSingularFilterConstant}
  TopicNumericRangeFilter () {aggregation "Aggregation" String,
    constant "Constant" TopicRangeFilterConstant, inclusive "Inclusive" bool}
  TopicRangeFilterConstant () {constant_type "ConstantType" String,
    range_constant "RangeConstant" RangeConstant}
  TopicRelativeDateFilter () {constant "Constant" TopicSingularFilterConstant,
    relative_date_filter_function "RelativeDateFilterFunction" String,
    time_granularity "TimeGranularity" String}
  TopicSingularFilterConstant () {constant_type "ConstantType" String,
    singular_constant "SingularConstant" String}
}

resource! {
  TopicV2 TopicV2Ref "AWS::QuickSight::TopicV2" () {aws_account_id "AwsAccountId" String,
    custom_instructions "CustomInstructions" topic_v2::CustomInstructions,
    data_set_relations "DataSetRelations" Vec<topic_v2::DataSetRelation>,
    data_sets "DataSets" Vec<topic_v2::DataSetReference>, description "Description" String,
    folder_arns "FolderArns" Vec<String>, name "Name" String,
    permissions "Permissions" Vec<topic_v2::ResourcePermission>, tags "Tags" Vec<cfn::Tag>,
    topic_id "TopicId" String} {attr_arn "Arn" String}
}
shapes! { topic_v2 "AWS::QuickSight::TopicV2"
  CustomInstructions (custom_instructions_string "CustomInstructionsString" String) {}
  DataSetReference (data_set_arn "DataSetArn" String) {data_set_name "DataSetName" String}
  DataSetRelation (left "Left" DataSetRelationEndpoint, right "Right" DataSetRelationEndpoint) {}
  DataSetRelationEndpoint (column_names "ColumnNames" Vec<String>, data_set_arn "DataSetArn" String)
    {}
  ResourcePermission (actions "Actions" Vec<String>, principal "Principal" String) {}
}

resource! {
  VPCConnection VPCConnectionRef "AWS::QuickSight::VPCConnection" ()
    {availability_status "AvailabilityStatus" String, aws_account_id "AwsAccountId" String,
    dns_resolvers "DnsResolvers" Vec<String>, name "Name" String, role_arn "RoleArn" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    tags "Tags" Vec<cfn::Tag>, vpc_connection_id "VPCConnectionId" String} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_network_interfaces "NetworkInterfaces" Json, attr_status "Status" String,
    attr_vpc_id "VPCId" String}
}
