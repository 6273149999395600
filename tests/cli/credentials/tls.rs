//! Which certificate authorities are trusted, tried on a TLS server on the loopback address.

use kumiki_testkit::{Running, Sandbox, Server};

use super::{assert_says, caller, plain_project, refusal, strict, with_key, write_aws_file};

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

/// Has `sandbox` reach `server` over TLS, with a certificate from the new authority `ca.pem`, whose
/// name is `subject`. Gives the running front and the URL of its proxy.
fn over_tls(sandbox: &mut Sandbox, server: &Server, subject: &str) -> (Running, String) {
    // Names are compared byte by byte, and public authorities do not write theirs in UTF-8.
    let config = "[req]\nstring_mask = default\ndistinguished_name = name\n[name]\n";
    sandbox.write("openssl.cnf", config);
    let new = "req -x509 -config openssl.cnf -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    for (subject, rest) in [
        (subject, "-keyout ca.key -out ca.pem -addext basicConstraints=CA:TRUE"),
        (
            "/CN=server",
            "-keyout server.key -out server.pem -CA ca.pem -CAkey ca.key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
        ),
    ] {
        let arguments = new.split(' ').chain(["-subj", subject]).chain(rest.split(' '));
        sandbox.command("openssl").args(arguments).run().assert_success();
    }
    let port = server.url().rsplit(':').next().unwrap();
    let mut front = sandbox.command("node").args(["-e", TLS_FRONT, port]).spawn();
    front.wait_for("ready");
    let ports: Vec<String> = front.output().split(' ').map(str::to_owned).collect();
    sandbox.set_endpoint(format!("https://127.0.0.1:{}", ports[0]));
    (front, format!("http://127.0.0.1:{}", ports[1]))
}

#[test]
fn a_private_authority_is_trusted_only_when_named() {
    let server = strict::server(&[]);
    let mut sandbox = with_key(plain_project(&server), "ME");
    let (mut front, proxy) = over_tls(&mut sandbox, &server, "/CN=authority");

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
    sandbox.set_env("HTTPS_PROXY", proxy);
    assert_eq!(caller(&sandbox, &[]), "ME");
    front.wait_for("tunnel");
}

#[test]
fn the_system_needs_no_certificate_store() {
    let server = strict::server(&[]);
    let mut sandbox = with_key(plain_project(&server), "ME");
    let _front = over_tls(&mut sandbox, &server, "/CN=authority");
    sandbox.write("empty.pem", "");

    // This variable stands in for the system's store, on every system.
    for store in ["empty.pem", "absent.pem"] {
        sandbox.set_env("SSL_CERT_FILE", store);
        let refused = refusal(&sandbox, &["-v"]);
        assert_says(refused.clone(), "built in, 0 from the system, 0 from NODE_EXTRA_CA_CERTS");
        assert_says(refused, "is not trusted");
        sandbox.set_env("NODE_EXTRA_CA_CERTS", "ca.pem");
        assert_eq!(caller(&sandbox, &[]), "ME");
        sandbox.remove_env("NODE_EXTRA_CA_CERTS");
    }
    sandbox.set_env("SSL_CERT_FILE", "ca.pem");
    assert_eq!(caller(&sandbox, &[]), "ME");
}

/// No test has a certificate from a public authority. But one that only names such an issuer is
/// refused for its signature if the real authority is trusted, and as unknown if it is not.
#[test]
fn amazons_authority_is_built_in_and_a_bundle_replaces_it() {
    let server = strict::server(&[]);
    let mut sandbox = with_key(plain_project(&server), "ME");
    let _front = over_tls(&mut sandbox, &server, "/C=US/O=Amazon/CN=Amazon Root CA 3");
    sandbox.set_env("SSL_CERT_FILE", "absent.pem");
    assert_says(refusal(&sandbox, &[]), "BadSignature");

    // Either variable would have the server trusted, were it not for the bundle.
    sandbox.set_env("SSL_CERT_FILE", "ca.pem");
    sandbox.set_env("NODE_EXTRA_CA_CERTS", "ca.pem");
    assert_says(refusal(&sandbox, &["--ca-bundle-path", "server.pem"]), "UnknownIssuer");
    assert_eq!(server.requests().len(), 0);
}

#[test]
fn credentials_are_fetched_and_a_connection_is_opened_while_the_app_runs() {
    let server = strict::server(&[("Me", "ME")]);
    let mut sandbox = crate::synth::project::project("pause(); synth(1)");
    let _front = over_tls(&mut sandbox, &server, "/CN=authority");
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
