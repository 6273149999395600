//! The last lines of a log group around a failure.

use std::collections::VecDeque;

use kumiki_aws::{AwsError, Clients, Service};
use kumiki_template::entries;
use serde_json::{Value, json};

use super::{Evidence, items, text};

const MOST_LINES: usize = 50;
const LONGEST_LINE: usize = 2000;
const MOST_PAGES: usize = 10;

/// Lambda's own lines. `REPORT` stays when it tells of a time-out or of running out of memory.
const ROUTINE: [&str; 4] =
    ["INIT_START", "START RequestId:", "END RequestId:", "REPORT RequestId:"];

/// Where to read, and between which times, in seconds since 1970.
pub(super) struct Excerpt<'a> {
    pub group: &'a str,
    pub stream: Option<&'a str>,
    pub from: f64,
    pub to: f64,
}

impl Excerpt<'_> {
    /// `None` when the group does not exist, or has nothing there.
    pub async fn read(&self, clients: &Clients) -> Option<Evidence> {
        let link = clients.environment().log_group_link(self.group);
        let (title, lines) = match self.lines(clients).await {
            Ok(lines) if lines.is_empty() => return None,
            Ok(lines) => (format!("log {}", self.group), lines),
            Err(error) => (format!("the log {} cannot be read: {error}", self.group), Vec::new()),
        };
        Some(Evidence { title, lines, link })
    }

    async fn lines(&self, clients: &Clients) -> Result<Vec<String>, AwsError> {
        let [from, to] = [self.from, self.to].map(|seconds| (seconds * 1000.0) as i64);
        let mut request = json!({ "logGroupName": self.group, "startTime": from, "endTime": to });
        if let Some(stream) = self.stream {
            request["logStreamNames"] = json!([stream]);
        }
        let (mut lines, mut count) = (VecDeque::new(), 0);
        for _ in 0..MOST_PAGES {
            let page = match clients.json(Service::Logs, "FilterLogEvents", request.clone()).await {
                Err(error) if error.code() == "ResourceNotFoundException" => break,
                page => page?,
            };
            for line in items(&page["events"]).filter_map(|event| tidy(text(&event["message"]))) {
                count += 1;
                lines.push_back(line);
                lines.drain(..lines.len().saturating_sub(MOST_LINES));
            }
            if page["nextToken"].is_null() {
                break;
            }
            request["nextToken"] = page["nextToken"].clone();
        }
        if count > MOST_LINES {
            lines.push_front(format!("({} earlier lines are left out)", count - MOST_LINES));
        }
        Ok(lines.into())
    }
}

/// A line without the time and the request id that Lambda puts in it, or `None` if it says nothing.
fn tidy(line: &str) -> Option<String> {
    let record: Value = serde_json::from_str(line).unwrap_or_default();
    let is_routine =
        ROUTINE.iter().any(|start| line.starts_with(start)) && !line.contains("Status:");
    let went_well = matches!(text(&record["record"]["status"]), "" | "success");
    let is_plain = entries(&record)
        .keys()
        .all(|key| ["level", "message", "timestamp", "requestId"].contains(&key.as_str()));
    if is_routine
        || (text(&record["type"]).starts_with("platform.") && went_well)
        || line.trim().is_empty()
    {
        return None;
    }
    let mut line =
        match (record["message"].as_str(), line.splitn(3, '\t').collect::<Vec<_>>().as_slice()) {
            (Some(message), _) if is_plain => {
                format!("{} {message}", text(&record["level"]))
            }
            (_, [time, _request, rest]) if time.len() == 24 && time.ends_with('Z') => {
                (*rest).to_owned()
            }
            _ => line.to_owned(),
        };
    line = without_signatures(line.replace('\t', " ").replace('\r', "\n").trim());
    if line.len() > LONGEST_LINE {
        line.replace_range(line.floor_char_boundary(LONGEST_LINE).., "...");
    }
    Some(line)
}

/// Handlers often log their event, whose response URL lets anybody answer for the resource.
fn without_signatures(line: &str) -> String {
    let words =
        line.split_inclusive(['"', '\'', ' ', '\n']).map(|word| match word.split_once('?') {
            Some((address, query)) if query.contains("Signature=") => {
                format!(
                    "{address}?...{}",
                    query.trim_start_matches(|c| !matches!(c, '"' | '\'' | ' ' | '\n'))
                )
            }
            _ => word.to_owned(),
        });
    words.collect()
}

#[cfg(test)]
mod tests {
    use super::tidy;

    #[test]
    fn lines_lose_lambdas_framing_and_signed_urls() {
        for (line, tidied) in [
            ("2030-01-31T12:00:00.000Z\tid\tERROR\tno table\n", Some("ERROR no table")),
            (r#"{"level":"WARN","message":"slow"}"#, Some("WARN slow")),
            (r#"{"type":"platform.start"}"#, None),
            (
                r#"{"type":"platform.report","record":{"status":"timeout"}}"#,
                Some(r#"{"type":"platform.report","record":{"status":"timeout"}}"#),
            ),
            ("REPORT RequestId: 1\tDuration: 3 ms", None),
            ("REPORT RequestId: 1\tStatus: timeout", Some("REPORT RequestId: 1 Status: timeout")),
            (
                r#"got "https://a/b?x=1&X-Amz-Signature=f0" ok?"#,
                Some(r#"got "https://a/b?..." ok?"#),
            ),
        ] {
            assert_eq!(tidy(line).as_deref(), tidied);
        }
    }
}
