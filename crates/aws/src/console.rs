//! Links to the AWS console. Isolated partitions have none that we could know.

use crate::{Environment, encode};

impl Environment {
    pub fn stack_events_link(&self, stack_id: &str) -> Option<String> {
        self.console(
            "cloudformation/home",
            &format!("#/stacks/events?stackId={}", encode(stack_id)),
        )
    }

    pub fn log_group_link(&self, group: &str) -> Option<String> {
        // The console escapes a name twice, and the second time with `$`.
        let name = encode(group).replace('%', "$25");
        self.console("cloudwatch/home", &format!("#logsV2:log-groups/log-group/{name}"))
    }

    pub fn service_tasks_link(&self, cluster: &str, service: &str) -> Option<String> {
        let (cluster, service) = (encode(cluster), encode(service));
        self.console(&format!("ecs/v2/clusters/{cluster}/services/{service}/tasks"), "")
    }

    fn console(&self, path: &str, fragment: &str) -> Option<String> {
        let region = &self.region;
        let host = match self.partition.as_str() {
            "aws" => "console.aws.amazon.com",
            "aws-cn" => "console.amazonaws.cn",
            "aws-us-gov" => "console.amazonaws-us-gov.com",
            _ => return None,
        };
        Some(format!("https://{region}.{host}/{path}?region={region}{fragment}"))
    }
}
