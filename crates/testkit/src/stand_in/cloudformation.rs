//! Where CloudFormation answers otherwise than the emulator.

use super::Call;
use crate::{Response, Verdict};

/// An arm for a call that the emulator lacks returns `Verdict::Reply(Response::query(..))`.
pub(super) fn answer(call: &Call<'_>) -> Verdict {
    match call.operation {
        "GetTemplate" | "DescribeStacks" => Verdict::rewrite(lose_non_ascii),
        _ => Verdict::Pass,
    }
}

/// CloudFormation deploys any text, but gives back `?` for each character outside ASCII in
/// templates, descriptions, parameters and outputs (cloudformation-coverage-roadmap 814 and
/// 1220). No report says so of tags.
fn lose_non_ascii(reply: Response) -> Response {
    if reply.body.is_ascii() {
        return reply;
    }
    let lose = |text: &str| text.replace(|letter: char| !letter.is_ascii(), "?");
    let text = reply.text();
    let parts = text.split_inclusive("</Tags>").map(|part| {
        let (before, tags) = part.split_at(part.find("<Tags>").unwrap_or(part.len()));
        lose(before) + tags
    });
    Response { body: parts.collect::<String>().into_bytes(), ..reply }
}
