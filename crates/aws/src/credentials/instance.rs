//! The metadata service of an EC2 instance.

use aws_config::imds::region::ImdsRegionProvider;

use crate::config::variable;
use crate::network::metadata_config;

/// Files in which Linux shows the hardware's identity, and how that starts on EC2.
const MARKS: [(&str, &str); 2] =
    [("/sys/devices/virtual/dmi/id/board_asset_tag", "i-"), ("/sys/hypervisor/uuid", "ec2")];

/// Off EC2 the service's address swallows requests, so it is asked only on some evidence.
pub(crate) fn is_available() -> bool {
    if let Some(disabled) = variable("AWS_EC2_METADATA_DISABLED") {
        return disabled.eq_ignore_ascii_case("false");
    }
    let is_marked = |(path, start): &(&str, &str)| {
        std::fs::read_to_string(path).is_ok_and(|text| text.to_lowercase().starts_with(start))
    };
    variable("AWS_EC2_METADATA_SERVICE_ENDPOINT").is_some() || MARKS.iter().any(is_marked)
}

pub(crate) async fn region() -> Option<String> {
    if !is_available() {
        return None;
    }
    let provider = ImdsRegionProvider::builder().configure(&metadata_config()).build();
    provider.region().await.map(|region| region.to_string())
}
