//! The metadata service of an EC2 instance.

use aws_config::imds::region::ImdsRegionProvider;

use crate::config::variable;
use crate::network::metadata_config;

/// Off EC2 the service's address swallows requests, so it is asked only on some evidence.
pub(crate) fn is_available() -> bool {
    if let Some(disabled) = variable("AWS_EC2_METADATA_DISABLED") {
        return disabled.eq_ignore_ascii_case("false");
    }
    variable("AWS_EC2_METADATA_SERVICE_ENDPOINT").is_some() || looks_like_ec2()
}

#[cfg(unix)]
fn looks_like_ec2() -> bool {
    /// Files in which Linux shows the hardware's identity, and how that starts on EC2.
    const MARKS: [(&str, &str); 2] =
        [("/sys/devices/virtual/dmi/id/board_asset_tag", "i-"), ("/sys/hypervisor/uuid", "ec2")];
    MARKS.iter().any(|(path, start)| {
        std::fs::read_to_string(path).is_ok_and(|text| text.to_lowercase().starts_with(start))
    })
}

/// The official CLI reads the asset tag, and assumes EC2 wherever Windows has recorded none. We
/// look at the maker before we assume that, which spares a laptop the wait.
#[cfg(windows)]
fn looks_like_ec2() -> bool {
    let value = |name| kumiki_platform::hardware_value(name).map(|it| it.trim().to_lowercase());
    match value("BaseBoardAssetTag") {
        Some(tag) => tag.starts_with("i-"),
        None => value("SystemManufacturer").is_none_or(|it| it == "amazon ec2" || it == "xen"),
    }
}

pub(crate) async fn region() -> Option<String> {
    if !is_available() {
        return None;
    }
    let provider = ImdsRegionProvider::builder().configure(&metadata_config()).build();
    provider.region().await.map(|region| region.to_string())
}
