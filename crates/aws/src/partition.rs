//! The separate AWS networks, told apart by the names of their regions.

#[derive(Debug)]
pub(crate) struct Partition {
    pub name: &'static str,
    region_prefix: &'static str,
    pub dns_suffix: &'static str,
    pub dual_stack_suffix: &'static str,
    /// Where services without regions, such as Route 53, are signed for.
    pub global_region: &'static str,
}

const fn partition(
    name: &'static str,
    region_prefix: &'static str,
    dns_suffix: &'static str,
    dual_stack_suffix: &'static str,
    global_region: &'static str,
) -> Partition {
    Partition { name, region_prefix, dns_suffix, dual_stack_suffix, global_region }
}

static COMMERCIAL: Partition = partition("aws", "", "amazonaws.com", "api.aws", "us-east-1");

#[rustfmt::skip]
static OTHERS: [Partition; 7] = [
    partition("aws-cn", "cn-", "amazonaws.com.cn", "api.amazonwebservices.com.cn", "cn-northwest-1"),
    partition("aws-eusc", "eusc-", "amazonaws.eu", "api.amazonwebservices.eu", "eusc-de-east-1"),
    partition("aws-iso", "us-iso-", "c2s.ic.gov", "api.aws.ic.gov", "us-iso-east-1"),
    partition("aws-iso-b", "us-isob-", "sc2s.sgov.gov", "api.aws.scloud", "us-isob-east-1"),
    partition("aws-iso-e", "eu-isoe-", "cloud.adc-e.uk", "api.cloud-aws.adc-e.uk", "eu-isoe-west-1"),
    partition("aws-iso-f", "us-isof-", "csp.hci.ic.gov", "api.aws.hci.ic.gov", "us-isof-south-1"),
    partition("aws-us-gov", "us-gov-", "amazonaws.com", "api.aws", "us-gov-west-1"),
];

impl Partition {
    pub fn of(region: &str) -> &'static Self {
        OTHERS.iter().find(|other| region.starts_with(other.region_prefix)).unwrap_or(&COMMERCIAL)
    }
}
