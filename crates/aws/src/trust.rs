//! Which certificate authorities to trust.

use std::path::Path;

use aws_smithy_http_client::tls::{TlsContext, TrustStore};
use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::RootCertStore;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use crate::config::variable;
use crate::{AwsError, ErrorKind};

type Certificate = CertificateDer<'static>;

pub(crate) fn context(bundle: Option<&Path>) -> Result<TlsContext, AwsError> {
    let (source, roots) = match bundle {
        // As in the official CLI, a bundle replaces every other authority.
        Some(path) => (path.display().to_string(), read_bundle(path)?),
        None => default_roots(),
    };
    tracing::debug!("trusted certificate authorities: {source}");
    let store = roots.iter().map(pem).fold(TrustStore::empty(), TrustStore::with_pem_certificate);
    let context = TlsContext::builder().with_trust_store(store).build();
    context.map_err(|error| AwsError::from_chain(ErrorKind::Configuration, &error))
}

/// Mozilla's authorities, since a slim container image has none; the system's; and those that Node
/// has been told to add, as that is how many company networks make the official CLI work.
fn default_roots() -> (String, Vec<Certificate>) {
    let built_in = usable(webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().cloned());
    // The HTTP client could read these itself, but in a debug build it panics if there are none.
    let system = usable(rustls_native_certs::load_native_certs().certs);
    let extra = variable("NODE_EXTRA_CA_CERTS").and_then(|path| read_bundle(path.as_ref()).ok());
    let extra = extra.unwrap_or_default();
    let source = format!(
        "{} built in, {} from the system, {} from NODE_EXTRA_CA_CERTS",
        built_in.len(),
        system.len(),
        extra.len()
    );
    (source, [built_in, system, extra].concat())
}

fn read_bundle(path: &Path) -> Result<Vec<Certificate>, AwsError> {
    let text = kumiki_platform::read_text_lossy(path).map_err(|error| {
        AwsError::from_chain(ErrorKind::Configuration, &error).context("unusable CA bundle")
    })?;
    let roots = usable(Certificate::pem_slice_iter(text.as_bytes()).flatten());
    if roots.is_empty() {
        let path = path.display();
        return Err(AwsError::configuration(format!(
            "the CA bundle {path} holds no certificate in PEM form"
        )));
    }
    Ok(roots)
}

/// The HTTP client panics on a certificate that it cannot parse.
fn usable(certificates: impl IntoIterator<Item = Certificate>) -> Vec<Certificate> {
    let parses = |root: &Certificate| RootCertStore::empty().add(root.clone()).is_ok();
    certificates.into_iter().filter(parses).collect()
}

fn pem(certificate: &Certificate) -> String {
    let encoded = BASE64_STANDARD.encode(certificate);
    format!("-----BEGIN CERTIFICATE-----\n{encoded}\n-----END CERTIFICATE-----\n")
}
