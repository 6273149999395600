//! What an alias record can point at.

use crate::Scope;
use crate::cfn::route53::record_set;
use crate::s3::BucketRef;

/// The target of an alias record, such as a distribution or a load balancer. Pass it to
/// [`ARecord::alias`](super::ARecord::alias).
pub trait AliasTarget {
    /// Returns its DNS name and the id of its hosted zone. `record` is the construct of the alias
    /// record.
    fn bind_to_record(&self, record: &Scope) -> record_set::AliasTarget;
}

/// For a target that has no construct: its domain name and its zone, as they are.
impl AliasTarget for record_set::AliasTarget {
    fn bind_to_record(&self, _: &Scope) -> Self {
        self.clone()
    }
}

/// The target for a host of CloudFront, whose zone depends on the partition.
#[cfg(any(feature = "cloudfront", feature = "cognito"))]
pub(crate) fn alias_of_cloudfront(
    record: &Scope,
    host: crate::Expr<String>,
) -> record_set::AliasTarget {
    // A mapping can be used only in its own stack.
    let zones = record.singleton("AWSCloudFrontPartitionHostedZoneIdMap", || {
        let zones = crate::Mapping::new().set("aws", "zoneId", "Z2FDTNDATAQYW2");
        zones.set("aws-cn", "zoneId", "Z3RFFRIM2A3IF5")
    });
    record_set::AliasTarget::new(host, zones.find(crate::pseudo::partition(), "zoneId"))
}

/// The bucket's website. The bucket must have the record's name, and its stack a region.
impl AliasTarget for BucketRef {
    fn bind_to_record(&self, record: &Scope) -> record_set::AliasTarget {
        let region = self.region();
        let known = WEBSITE_ZONES.iter().find(|(name, _)| Some(*name) == region.as_literal());
        let Some((region, zone)) = known else {
            record.error(match region.as_literal() {
                Some(region) => format!("the zone of S3's websites in {region} is not known"),
                None => "an alias of a bucket needs the bucket's stack to have a region".into(),
            });
            return record_set::AliasTarget::new("", "");
        };
        record_set::AliasTarget::new(self.website_endpoint(region), *zone)
    }
}

/// By region, the hosted zone of S3's website endpoint.
const WEBSITE_ZONES: &[(&str, &str)] = &[
    ("af-south-1", "Z11KHD8FBVPUYU"),
    ("ap-east-1", "ZNB98KWMFR0R6"),
    ("ap-east-2", "Z064739330DAH7WJVOO93"),
    ("ap-northeast-1", "Z2M4EHUR26P7ZW"),
    ("ap-northeast-2", "Z3W03O7B5YMIYP"),
    ("ap-northeast-3", "Z2YQB5RD63NC85"),
    ("ap-south-1", "Z11RGJOFQNVJUP"),
    ("ap-south-2", "Z02976202B4EZMXIPMXF7"),
    ("ap-southeast-1", "Z3O0J2DXBE1FTB"),
    ("ap-southeast-2", "Z1WCIGYICN2BYD"),
    ("ap-southeast-3", "Z01846753K324LI26A3VV"),
    ("ap-southeast-4", "Z0312387243XT5FE14WFO"),
    ("ap-southeast-5", "Z08660063OXLMA7F1FJHU"),
    ("ap-southeast-7", "Z0031014GXUMRZG6I14G"),
    ("ca-central-1", "Z1QDHH18159H29"),
    ("ca-west-1", "Z03565811Z33SLEZTHOUL"),
    ("cn-north-1", "Z5CN8UMXT92WN"),
    ("cn-northwest-1", "Z282HJ1KT0DH03"),
    ("eu-central-1", "Z21DNDUVLTQW6Q"),
    ("eu-central-2", "Z030506016YDQGETNASS"),
    ("eu-north-1", "Z3BAZG2TWCNX0D"),
    ("eu-south-1", "Z3IXVV8C73GIO3"),
    ("eu-south-2", "Z0081959F7139GRJC19J"),
    ("eu-west-1", "Z1BKCTXD74EZPE"),
    ("eu-west-2", "Z3GKZC51ZF0DB4"),
    ("eu-west-3", "Z3R1K369G5AVDG"),
    ("il-central-1", "Z09640613K4A3MN55U7GU"),
    ("me-central-1", "Z06143092I8HRXZRUZROF"),
    ("me-south-1", "Z1MPMWCPA7YB62"),
    ("sa-east-1", "Z7KQH4QJS55SO"),
    ("us-east-1", "Z3AQBSTGFYJSTF"),
    ("us-east-2", "Z2O1EMRO9K5GLX"),
    ("us-gov-east-1", "Z2NIFVYYW2VKV1"),
    ("us-gov-west-1", "Z31GFT0UA1I2HV"),
    ("us-west-1", "Z2F56UZL2M1ACD"),
    ("us-west-2", "Z3BJ6K6RIION7M"),
];
