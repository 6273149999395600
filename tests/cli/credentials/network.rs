//! Endpoints, proxies, certificates, time-outs and clocks.

use kumiki_testkit::{Relay, Response, Sandbox, Server, Verdict};

use super::{assert_says, caller, plain_project, refusal, strict, with_key, write_aws_file};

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

/// Puts TLS in front of the port given, and offers a proxy that tunnels to that and nothing else.
const TLS_FRONT: &str = "
const [fs, http, net, tls] = ['fs', 'http', 'net', 'tls'].map(require);
const join = (client, port) => {
  const server = net.connect(port, '127.0.0.1');
  client.on('error', () => {}).pipe(server.on('error', () => {})).pipe(client);
};
const identity = { key: fs.readFileSync('server.key'), cert: fs.readFileSync('server.pem') };
const front = tls.createServer(identity, (client) => join(client, process.argv[1]));
const proxy = http.createServer().on('connect', (request, client) => {
  console.log('tunnel');
  client.write('HTTP/1.1 200 OK\\r\\n\\r\\n');
  join(client, front.address().port);
});
front.listen(0, '127.0.0.1', () => proxy.listen(0, '127.0.0.1', () =>
  console.log(front.address().port, proxy.address().port, 'ready')));
";

fn make_certificates(sandbox: &Sandbox) {
    let new = "req -x509 -newkey rsa:2048 -nodes -days 2";
    for arguments in [
        format!("{new} -subj /CN=authority -keyout ca.key -out ca.pem"),
        format!(
            "{new} -subj /CN=server -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
        ),
    ] {
        sandbox.command("openssl").args(arguments.split(' ')).run().assert_success();
    }
}

#[test]
fn a_private_authority_is_trusted_only_when_named() {
    let server = strict::server(&[]);
    let mut sandbox = with_key(plain_project(&server), "ME");
    make_certificates(&sandbox);
    let port = server.url().rsplit(':').next().unwrap();
    let mut front = sandbox.command("node").args(["-e", TLS_FRONT, port]).spawn();
    front.wait_for("ready");
    let ports: Vec<String> = front.output().split(' ').map(str::to_owned).collect();
    sandbox.set_endpoint(format!("https://127.0.0.1:{}", ports[0]));

    assert_says(refusal(&sandbox, &[]), "AWS_CA_BUNDLE");
    assert_says(refusal(&sandbox, &["--ca-bundle-path", "ca.key"]), "holds no certificate");
    assert_says(refusal(&sandbox, &["--ca-bundle-path", "absent.pem"]), "absent.pem");
    assert_eq!(caller(&sandbox, &["--ca-bundle-path", "ca.pem"]), "ME");
    for variable in ["AWS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"] {
        sandbox.set_env(variable, "ca.pem");
        assert_eq!(caller(&sandbox, &[]), "ME");
        sandbox.remove_env(variable);
    }

    sandbox
        .write("windows.pem", format!("\u{feff}{}", sandbox.read("ca.pem").replace('\n', "\r\n")));
    write_aws_file(&sandbox, "config", "[default]\nca_bundle = windows.pem\n");
    sandbox.set_env("HTTPS_PROXY", format!("http://127.0.0.1:{}", ports[1]));
    assert_eq!(caller(&sandbox, &[]), "ME");
    front.wait_for("tunnel");
}

#[test]
fn credentials_are_fetched_and_a_connection_is_opened_while_the_app_runs() {
    let server = strict::server(&[("Me", "ME")]);
    let mut sandbox = crate::synth::project::project("pause(); synth(1)");
    make_certificates(&sandbox);
    let port = server.url().rsplit(':').next().unwrap();
    let mut front = sandbox.command("node").args(["-e", TLS_FRONT, port]).spawn();
    front.wait_for("ready");
    sandbox
        .set_endpoint(format!("https://127.0.0.1:{}", front.output().split(' ').next().unwrap()));
    // The role names the account, so the app can start without any call.
    let config = "[default]\nrole_arn = arn:aws:iam::123456789012:role/Me\nsource_profile = keys\n\
        ca_bundle = ca.pem\n[profile keys]\naws_access_key_id = ME\naws_secret_access_key = secret-ME\n";
    write_aws_file(&sandbox, "config", config);

    let mut diff = sandbox.kumiki_command(["diff"]).spawn();
    diff.wait_for("paused");
    kumiki_testkit::wait_until("two calls", || server.requests().len() == 2);
    let actions: Vec<_> = server.requests().into_iter().map(|request| request.action).collect();
    assert_eq!(actions, ["AssumeRole", "GetCallerIdentity"]);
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
