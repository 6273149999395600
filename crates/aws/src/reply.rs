//! Telling a whole reply from one that was cut short.
//!
//! HTTP notices a cut only if the reply states its length or comes in chunks, and a proxy may pass
//! on a cut reply as if it were whole. The SDK reads half an XML document without complaint, and a
//! list that ends early would say that a stack does not exist, or that nothing uses an asset.

use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use serde::de::IgnoredAny;

/// What the body of a successful reply must be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Expected {
    Nothing,
    /// The user's own bytes, about whose form nothing is known.
    Object,
    Xml,
    /// XML, JSON or nothing.
    Any,
}

impl Expected {
    pub fn of(request: &HttpRequest) -> Self {
        let is_query = request.body().bytes().is_some_and(|body| body.starts_with(b"Action="));
        match crate::call_log::s3_action(request) {
            _ if request.method() == "HEAD" => Self::Nothing,
            Some("GetObject") => Self::Object,
            Some("ListObjectsV2" | "GetObjectTagging" | "DeleteObjects") => Self::Xml,
            _ if is_query => Self::Xml,
            _ => Self::Any,
        }
    }

    pub fn is_whole(self, response: &HttpResponse) -> bool {
        let header = |name| response.headers().contains_key(name);
        let is_framed = header("content-length") || header("transfer-encoding");
        let body = response.body().bytes().unwrap_or_default();
        self.accepts(response.status().as_u16(), is_framed, body.trim_ascii())
    }

    fn accepts(self, status: u16, is_framed: bool, body: &[u8]) -> bool {
        let succeeded = (200..300).contains(&status);
        match (self, body.first()) {
            (Self::Nothing, _) => true,
            _ if matches!(status, 204 | 304) => true,
            // An error need not be AWS's: a proxy's page has any form, and its status says enough.
            _ if !succeeded && is_framed => true,
            (Self::Object, _) if succeeded => is_framed,
            (Self::Xml, _) if succeeded => is_whole_xml(body),
            (_, Some(b'<')) => is_whole_xml(body),
            (_, Some(b'{' | b'[' | b'"')) => serde_json::from_slice::<IgnoredAny>(body).is_ok(),
            (_, Some(_)) => is_framed || !succeeded || matches!(body, b"null" | b"true" | b"false"),
            (_, None) => is_framed,
        }
    }
}

/// Whether the root element is closed at the end. Replies run to megabytes, so none is parsed.
fn is_whole_xml(body: &[u8]) -> bool {
    let mut tags = body.split(|byte| *byte == b'<').skip(1);
    let Some(root) = tags.find(|tag| !matches!(tag.first(), Some(b'?' | b'!'))) else {
        return false;
    };
    let name = root.split(|byte| byte.is_ascii_whitespace() || b"/>".contains(byte)).next();
    match body.rsplit(|byte| *byte == b'<').next().and_then(|last| last.strip_suffix(b">")) {
        Some([b'/', closed @ ..]) => name == Some(closed.trim_ascii()),
        _ => root.ends_with(b"/>") && tags.next().is_none(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_beginning_of_a_document_passes_for_the_whole() {
        let documents = [
            (Expected::Xml, r#"<?xml version="1.0"?><A xmlns="u"><AB><C/>a &lt; b</AB></A>"#),
            (Expected::Xml, r#"<Location xmlns="http://s3/"/>"#),
            (Expected::Any, "<A><B>1</B></A>"),
            (Expected::Any, r#"{"a": [{"b": "}"}]}"#),
        ];
        for (expected, document) in documents {
            for (status, is_framed) in [(200, false), (200, true), (400, false)] {
                assert!(expected.accepts(status, is_framed, document.as_bytes()), "{document}");
                let may_be_empty = is_framed && expected == Expected::Any;
                for length in usize::from(may_be_empty)..document.len() {
                    let cut = &document[..length];
                    assert!(!expected.accepts(status, is_framed, cut.as_bytes()), "{cut}");
                }
            }
        }
    }

    #[test]
    fn an_object_is_whole_only_if_its_length_was_stated() {
        assert!(Expected::Object.accepts(200, true, b"<half"));
        assert!(!Expected::Object.accepts(200, false, b"{}"));
        assert!(Expected::Any.accepts(204, false, b""));
    }
}
