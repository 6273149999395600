//! Endpoints, proxies, time-outs and clocks.

use kumiki_testkit::{Relay, Response, Server, Verdict};

use super::{assert_says, caller, plain_project, refusal, strict, with_key};

fn refusing() -> Server {
    Server::start(|request| Response::error(request, 400, "WrongServer", "not here"))
}

#[test]
fn a_services_own_endpoint_beats_the_general_one() {
    let (general, ssm) = (strict::server(&[]), strict::server(&[]));
    let mut sandbox = with_key(plain_project(&general), "ME");
    sandbox.set_env("AWS_ENDPOINT_URL_SSM", format!("{}/", ssm.url()));
    assert_eq!(caller(&sandbox, &[]), "ME");
    assert_eq!(general.actions(), ["GetCallerIdentity"]);
    assert_eq!(ssm.actions(), ["GetParameter"]);
}

#[test]
fn a_proxy_comes_from_the_flag_or_the_variables() {
    let (endpoint, proxy) = (refusing(), strict::server(&[]));
    let mut sandbox = with_key(plain_project(&endpoint), "ME");
    let with_password = proxy.url().replace("://", "://me:hunter2@");
    assert_eq!(caller(&sandbox, &["--proxy", &with_password]), "ME");
    let request = proxy.wait_for("GetParameter");
    assert_eq!(request.header("proxy-authorization"), Some("Basic bWU6aHVudGVyMg=="));

    sandbox.set_env("HTTP_PROXY", proxy.url());
    assert_eq!(caller(&sandbox, &[]), "ME");
    sandbox.set_env("NO_PROXY", "127.0.0.1");
    assert_says(refusal(&sandbox, &[]), "WrongServer");
    assert_says(refusal(&sandbox, &["--proxy", "not a url"]), "the proxy must be a URL");
}

#[test]
fn stalled_and_dropped_connections_are_retried_by_both_kinds_of_client() {
    let server = strict::server(&[]);
    let relay = Relay::start(server.url());
    relay.set_hook(|request| match request.nth {
        1 => Verdict::Stall,
        2 => Verdict::Drop,
        _ => Verdict::Pass,
    });
    let mut sandbox = with_key(plain_project(&server), "ME").using(relay.url());
    sandbox.set_env("KUMIKI_READ_TIMEOUT_MS", "500");
    assert_eq!(caller(&sandbox, &[]), "ME");
}

#[test]
fn a_call_is_made_seven_times_unless_told_otherwise() {
    let server = Server::start(|request| match request.action.as_str() {
        "GetParameter" => Response::throttled(request),
        _ => strict::answer(request, &[]),
    });
    let mut sandbox = with_key(plain_project(&server), "ME");
    assert_says(refusal(&sandbox, &[]), "Throttling");
    assert_eq!(server.count("GetParameter"), 7);

    sandbox.set_env("AWS_MAX_ATTEMPTS", "many");
    assert_says(refusal(&sandbox, &[]), "AWS_MAX_ATTEMPTS must be a whole number");
}

#[test]
fn a_wrong_clock_is_corrected_from_the_servers_date() {
    let server = Server::start(|request| {
        let is_timely = request.header("x-amz-date").unwrap().starts_with("20900101");
        match request.action == "GetParameter" && !is_timely {
            true => Response::error(request, 400, "InvalidSignatureException", "Signature expired")
                .with_header("date", "Sun, 01 Jan 2090 12:00:00 GMT"),
            false => strict::answer(request, &[]),
        }
    });
    assert_eq!(caller(&with_key(plain_project(&server), "ME"), &[]), "ME");
}
