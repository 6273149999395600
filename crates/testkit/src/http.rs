//! As much of HTTP/1.1 and of AWS's wire formats as loopback tests need.

mod request;
mod response;
pub(crate) mod wire;
mod xml;

pub use request::Request;
pub use response::Response;

/// Header names, in lower case, with their values.
pub(crate) type Headers = Vec<(String, String)>;

fn find_header<'a>(headers: &'a Headers, name: &str) -> Option<&'a str> {
    headers.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}
