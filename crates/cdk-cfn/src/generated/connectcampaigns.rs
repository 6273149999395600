// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ConnectCampaigns`, with the feature `connect`.

use crate::define::*;

resource! {
  Campaign CampaignRef "AWS::ConnectCampaigns::Campaign" (cfn "connectcampaigns-campaign")
    (connect_instance_arn "ConnectInstanceArn" String as new,
    dialer_config "DialerConfig" campaign::DialerConfig, name "Name" String,
    outbound_call_config "OutboundCallConfig" campaign::OutboundCallConfig)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod campaign
  AgentlessDialerConfig "agentlessdialerconfig" () {dialing_capacity "DialingCapacity" f64}
  AnswerMachineDetectionConfig "answermachinedetectionconfig"
    (enable_answer_machine_detection "EnableAnswerMachineDetection" bool)
    {await_answer_machine_prompt "AwaitAnswerMachinePrompt" bool}
  DialerConfig "dialerconfig" ()
    {agentless_dialer_config "AgentlessDialerConfig" AgentlessDialerConfig,
    predictive_dialer_config "PredictiveDialerConfig" PredictiveDialerConfig,
    progressive_dialer_config "ProgressiveDialerConfig" ProgressiveDialerConfig}
  OutboundCallConfig "outboundcallconfig" (connect_contact_flow_arn "ConnectContactFlowArn" String)
    {answer_machine_detection_config "AnswerMachineDetectionConfig" AnswerMachineDetectionConfig,
    connect_queue_arn "ConnectQueueArn" String,
    connect_source_phone_number "ConnectSourcePhoneNumber" String}
  PredictiveDialerConfig "predictivedialerconfig" (bandwidth_allocation "BandwidthAllocation" f64)
    {dialing_capacity "DialingCapacity" f64}
  ProgressiveDialerConfig "progressivedialerconfig" (bandwidth_allocation "BandwidthAllocation" f64)
    {dialing_capacity "DialingCapacity" f64}
}
