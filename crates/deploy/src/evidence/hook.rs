//! The rules that a hook found broken.

use aws_sdk_cloudformation::types::AnnotationStatus;

use super::{Evidence, bounded};
use crate::Target;
use crate::error::Sent;

impl Target {
    /// For the invocations of hooks with these ids.
    pub(crate) async fn hook_evidence(&self, ids: &[String]) -> Vec<Evidence> {
        let search = async {
            let mut found = Vec::new();
            for id in ids {
                let result = self.read_widely(|clients| async move {
                    clients.cloudformation().get_hook_result().hook_result_id(id).send().await.aws()
                });
                let result = result.await?;
                let broken = result
                    .annotations()
                    .iter()
                    .filter(|it| it.status() == Some(&AnnotationStatus::Failed));
                let lines = broken.flat_map(|rule| {
                    let name = rule.annotation_name().unwrap_or("a rule");
                    let remedy = [rule.remediation_message(), rule.remediation_link()];
                    let remedy =
                        remedy.into_iter().flatten().map(|text| format!("  {}", text.trim()));
                    [format!("{name}: {}", rule.status_message().unwrap_or("failed").trim())]
                        .into_iter()
                        .chain(remedy)
                });
                let lines: Vec<_> = lines.collect();
                let title =
                    format!("broken rules of the hook {}", result.type_name().unwrap_or(id));
                found.extend((!lines.is_empty()).then_some(Evidence { title, lines, link: None }));
            }
            Ok(found)
        };
        bounded("a hook", search).await
    }
}
