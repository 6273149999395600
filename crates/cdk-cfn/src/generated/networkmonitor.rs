// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NetworkMonitor`, with the feature `networkmonitor`.

use crate::define::*;

resource! {
  Monitor MonitorRef "AWS::NetworkMonitor::Monitor" (cfn "networkmonitor-monitor")
    (monitor_name "MonitorName" String as new) {aggregation_period "AggregationPeriod" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_modified_at "ModifiedAt" String, attr_monitor_arn "MonitorArn" String,
    attr_state "State" String}
}

resource! {
  Probe ProbeRef "AWS::NetworkMonitor::Probe" (cfn "networkmonitor-probe")
    (destination "Destination" String, monitor_name "MonitorName" String as new,
    protocol "Protocol" String = "TCP`, `ICMP", source_arn "SourceArn" String as new)
    {destination_port "DestinationPort" i64, packet_size "PacketSize" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_address_family "AddressFamily" String,
    attr_created_at "CreatedAt" String, attr_modified_at "ModifiedAt" String,
    attr_probe_arn "ProbeArn" String, attr_probe_id "ProbeId" String, attr_state "State" String,
    attr_vpc_id "VpcId" String}
}
