//! The metrics of load balancers and target groups.

use super::{ApplicationLoadBalancerRef, NetworkLoadBalancerRef, TargetGroupRef};
use crate::metrics::metrics;

metrics! { ApplicationLoadBalancerRef, "AWS/ApplicationELB",
    |it| [("LoadBalancer", it.full_name())];
    /// The requests for which it chose a target.
    metric_request_count: "RequestCount", Sum;
    /// The seconds until a target began to answer.
    metric_target_response_time: "TargetResponseTime", Average;
    /// Its own responses with a status of 4xx.
    metric_elb_4xx_count: "HTTPCode_ELB_4XX_Count", Sum;
    /// Its own responses with a status of 5xx.
    metric_elb_5xx_count: "HTTPCode_ELB_5XX_Count", Sum;
    /// Its targets' responses with a status of 2xx.
    metric_target_2xx_count: "HTTPCode_Target_2XX_Count", Sum;
    /// Its targets' responses with a status of 4xx.
    metric_target_4xx_count: "HTTPCode_Target_4XX_Count", Sum;
    /// Its targets' responses with a status of 5xx.
    metric_target_5xx_count: "HTTPCode_Target_5XX_Count", Sum;
    /// The open connections, from clients and to targets.
    metric_active_connection_count: "ActiveConnectionCount", Sum;
    /// The new connections, from clients and to targets.
    metric_new_connection_count: "NewConnectionCount", Sum;
    /// The connections that were rejected because it had reached its maximum.
    metric_rejected_connection_count: "RejectedConnectionCount", Sum;
    /// The connections to targets that failed.
    metric_target_connection_error_count: "TargetConnectionErrorCount", Sum;
    /// The TLS handshakes with clients that failed.
    metric_client_tls_negotiation_error_count: "ClientTLSNegotiationErrorCount", Sum;
    /// The bytes of requests and responses.
    metric_processed_bytes: "ProcessedBytes", Sum;
    /// The capacity units that are paid for.
    metric_consumed_lcus: "ConsumedLCUs", Sum;
}

metrics! { NetworkLoadBalancerRef, "AWS/NetworkELB", |it| [("LoadBalancer", it.full_name())];
    /// The open flows.
    metric_active_flow_count: "ActiveFlowCount", Average;
    /// The new flows.
    metric_new_flow_count: "NewFlowCount", Sum;
    /// The bytes, with their headers.
    metric_processed_bytes: "ProcessedBytes", Sum;
    /// The capacity units that are paid for.
    metric_consumed_lcus: "ConsumedLCUs", Sum;
    /// The resets that clients sent.
    metric_tcp_client_reset_count: "TCP_Client_Reset_Count", Sum;
    /// The resets that it sent itself.
    metric_tcp_elb_reset_count: "TCP_ELB_Reset_Count", Sum;
    /// The resets that targets sent.
    metric_tcp_target_reset_count: "TCP_Target_Reset_Count", Sum;
}

metrics! { TargetGroupRef,
    if it.is_application() { "AWS/ApplicationELB" } else { "AWS/NetworkELB" },
    |it| [("LoadBalancer", it.first_load_balancer_full_name()), ("TargetGroup", it.full_name())];
    /// The targets that are healthy.
    metric_healthy_host_count: "HealthyHostCount", Average;
    /// The targets that are not.
    metric_unhealthy_host_count: "UnHealthyHostCount", Average;
    /// The requests to an application group.
    metric_request_count: "RequestCount", Sum;
    /// The requests to each target of an application group.
    metric_request_count_per_target: "RequestCountPerTarget", Sum;
    /// The seconds until a target of an application group began to answer.
    metric_target_response_time: "TargetResponseTime", Average;
    /// The responses of an application group with a status of 4xx.
    metric_target_4xx_count: "HTTPCode_Target_4XX_Count", Sum;
    /// The responses of an application group with a status of 5xx.
    metric_target_5xx_count: "HTTPCode_Target_5XX_Count", Sum;
    /// The connections to the targets of an application group that failed.
    metric_target_connection_error_count: "TargetConnectionErrorCount", Sum;
}
