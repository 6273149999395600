//! Which certificate authorities to trust.

use std::path::Path;

use aws_smithy_http_client::tls::{TlsContext, TrustStore};
use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::RootCertStore;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use crate::config::variable;
use crate::{AwsError, ErrorKind};

/// A bundle replaces the system's authorities. Without one, those that Node has been told to add
/// are added here too, as that is how many company networks make the official CLI work.
pub(crate) fn context(bundle: Option<&Path>) -> Result<TlsContext, AwsError> {
    let extra = || read_bundle(Path::new(&variable("NODE_EXTRA_CA_CERTS")?)).ok();
    let store = match bundle {
        Some(path) => TrustStore::empty().with_pem_certificate(read_bundle(path)?),
        None => extra().into_iter().fold(TrustStore::default(), TrustStore::with_pem_certificate),
    };
    let context = TlsContext::builder().with_trust_store(store).build();
    context.map_err(|error| AwsError::from_chain(ErrorKind::Configuration, &error))
}

/// The usable certificates of a PEM file. The HTTP client panics on any other.
fn read_bundle(path: &Path) -> Result<String, AwsError> {
    let text = kumiki_platform::read_text_lossy(path).map_err(|error| {
        AwsError::from_chain(ErrorKind::Configuration, &error).context("unusable CA bundle")
    })?;
    let mut usable = String::new();
    for certificate in CertificateDer::pem_slice_iter(text.as_bytes()).flatten() {
        let encoded = BASE64_STANDARD.encode(&certificate);
        if RootCertStore::empty().add(certificate).is_ok() {
            usable +=
                &format!("-----BEGIN CERTIFICATE-----\n{encoded}\n-----END CERTIFICATE-----\n");
        }
    }
    if usable.is_empty() {
        let path = path.display();
        return Err(AwsError::configuration(format!(
            "the CA bundle {path} holds no certificate in PEM form"
        )));
    }
    Ok(usable)
}
