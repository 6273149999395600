//! An AWS that, unlike the emulator, checks signatures, session tokens and who may assume a role.
//!
//! A key's secret is `secret-<key>`, and a temporary key, which starts `ASIA`, needs the token
//! `token-<key>`. The role `R` gives the key `ASIA-R`. Every SSM parameter's value is the key that
//! asked for it, so a lookup shows whose credentials were used.

use kumiki_testkit::{ACCOUNT, Request, Response, Server};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub const LATER: &str = "2099-01-01T00:00:00Z";

/// `trust` lists each role's name with the key that may assume it.
pub fn server(trust: &'static [(&str, &str)]) -> Server {
    Server::start(move |request| answer(request, trust))
}

/// The refusal that AWS would give a request for its credentials, if any.
pub fn authenticate(request: &Request) -> Option<Response> {
    let key = request.access_key();
    let token = key.starts_with("ASIA").then(|| format!("token-{key}"));
    let (code, message) = match request.header("authorization") {
        None => ("MissingAuthenticationToken", "unsigned"),
        Some(it) if !it.ends_with(&signature(request)) => ("SignatureDoesNotMatch", "wrong"),
        _ if request.header("x-amz-security-token") != token.as_deref() => {
            ("InvalidClientTokenId", "wrong token")
        }
        _ if key.contains("EXPIRED") => ("ExpiredToken", "The security token is expired"),
        _ => return None,
    };
    Some(Response::error(request, 403, code, message))
}

pub fn answer(request: &Request, trust: &[(&str, &str)]) -> Response {
    if let Some(refusal) = authenticate(request) {
        return refusal;
    }
    let key = request.access_key();
    match request.action.as_str() {
        "GetCallerIdentity" => {
            let identity = json!({ "Account": ACCOUNT, "Arn": "arn:aws:iam::123456789012:user/u" });
            Response::query("GetCallerIdentity", &identity)
        }
        "AssumeRole" => {
            let arn = request.param("RoleArn").unwrap();
            let role = arn.rsplit('/').next().unwrap();
            match trust.contains(&(role, key)) {
                true => issue(request, role, LATER),
                false => Response::error(request, 403, "AccessDenied", "not trusted"),
            }
        }
        "GetParameter" => Response::json(&json!({ "Parameter": { "Value": key } })),
        _ => Response::error(request, 400, "InvalidAction", "not scripted"),
    }
}

/// Temporary credentials, spelt as STS and `credential_process` spell them.
pub fn temporary(name: &str, expiration: &str) -> Value {
    json!({
        "AccessKeyId": format!("ASIA-{name}"),
        "SecretAccessKey": format!("secret-ASIA-{name}"),
        "SessionToken": format!("token-ASIA-{name}"),
        "Expiration": expiration,
    })
}

pub fn issue(request: &Request, name: &str, expiration: &str) -> Response {
    Response::query(&request.action, &json!({ "Credentials": temporary(name, expiration) }))
}

/// Signature Version 4 of a request whose path needs no escaping, worked out without the SDK.
fn signature(request: &Request) -> String {
    let authorization = request.header("authorization").unwrap();
    let field = |name| authorization.split(name).nth(1).unwrap().split(',').next().unwrap();
    let (key, scope) = field("Credential=").split_once('/').unwrap();
    let names = field("SignedHeaders=");
    let header = |name| format!("{name}:{}\n", request.header(name).unwrap());
    let headers: String = names.split(';').map(header).collect();
    let hash = |bytes: &[u8]| hex::encode(Sha256::digest(bytes));
    // A proxy is sent the whole URL.
    let origin = format!("http://{}", request.header("host").unwrap());
    let target = request.target.trim_start_matches(&origin);
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let pair = |it: &str| if it.contains('=') { it.to_owned() } else { format!("{it}=") };
    let mut pairs: Vec<_> = query.split_terminator('&').map(pair).collect();
    pairs.sort();
    let body = request.header("x-amz-content-sha256").map_or(hash(&request.body), str::to_owned);
    let canonical = [&request.method, path, &pairs.join("&"), &headers, names, &body].join("\n");
    let time = request.header("x-amz-date").unwrap();
    let text = format!("AWS4-HMAC-SHA256\n{time}\n{scope}\n{}", hash(canonical.as_bytes()));
    let secret = format!("AWS4secret-{key}").into_bytes();
    hex::encode(scope.split('/').chain([text.as_str()]).fold(secret, hmac))
}

fn hmac(mut key: Vec<u8>, text: &str) -> Vec<u8> {
    if key.len() > 64 {
        key = Sha256::digest(&key).to_vec();
    }
    key.resize(64, 0);
    let keyed =
        |pad: u8| Sha256::new_with_prefix(key.iter().map(|byte| byte ^ pad).collect::<Vec<_>>());
    let inner = keyed(0x36).chain_update(text).finalize();
    keyed(0x5c).chain_update(inner).finalize().to_vec()
}
