//! How Route 53 chooses among records of one name and type.

use crate::cfn::route53::RecordSet;
use crate::cfn::route53::record_set::GeoLocation;
use crate::properties::named_values;
use crate::{Expr, Scope};

named_values! {
    /// A continent that queries come from.
    pub enum Continent {
        /// Africa.
        Africa = "AF",
        /// Antarctica.
        Antarctica = "AN",
        /// Asia.
        Asia = "AS",
        /// Europe.
        Europe = "EU",
        /// North America.
        NorthAmerica = "NA",
        /// Oceania.
        Oceania = "OC",
        /// South America.
        SouthAmerica = "SA",
    }
}

/// The routing policy, which chooses among records that have the same name and type.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Routing {
    /// Weighted routing, with this weight.
    Weighted(u8),
    /// Latency-based routing, for this region.
    Latency(String),
    /// Geolocation routing, for queries from this continent.
    Continent(Continent),
    /// Geolocation routing, for queries from the country with this two-letter code. `*` matches
    /// those that match nothing else.
    Country(String),
    /// Geolocation routing, for queries from the US state with this code.
    UsState(String),
    /// Failover routing: the primary record, which answers while it is healthy.
    Primary,
    /// Failover routing: the secondary record, which answers while the primary is unhealthy.
    Secondary,
    /// Multivalue answer routing, together with up to seven other healthy records.
    MultiValue,
}

impl Routing {
    /// Sets the policy, and the identifier that aws-cdk-lib makes up for it.
    pub(super) fn apply(&self, record: RecordSet, scope: &Scope) -> RecordSet {
        let unique = |kind: String| {
            let prefix = format!("{kind}_ID_");
            let name = scope.node().resource_name("", 64usize.saturating_sub(prefix.len()));
            prefix + &name
        };
        let place = GeoLocation::new();
        let (record, identifier) = match self {
            Self::Weighted(weight) => (record.weight(*weight), unique(format!("WEIGHT_{weight}"))),
            Self::Latency(region) => (record.region(region), unique(format!("REGION_{region}"))),
            Self::Continent(continent) => {
                let code = Expr::<String>::from(*continent);
                (record.geo_location(place.continent_code(&code)), format!("GEO_CONTINENT_{code}"))
            }
            Self::Country(code) => {
                check_code(scope, if code == "*" { "US" } else { code });
                (record.geo_location(place.country_code(code)), format!("GEO_COUNTRY_{code}"))
            }
            Self::UsState(code) => {
                check_code(scope, code);
                let place = place.country_code("US").subdivision_code(code);
                (record.geo_location(place), format!("GEO_COUNTRY_US_SUBDIVISION_{code}"))
            }
            Self::Primary => (record.failover("PRIMARY"), unique("FAILOVER_PRIMARY".into())),
            Self::Secondary => (record.failover("SECONDARY"), unique("FAILOVER_SECONDARY".into())),
            Self::MultiValue => (record.multi_value_answer(true), unique("MVA".into())),
        };
        record.set_identifier(identifier)
    }
}

fn check_code(scope: &Scope, code: &str) {
    if code.len() != 2 || !code.bytes().all(|c| c.is_ascii_uppercase()) {
        scope.error(format!("the code {code:?} must be two capital letters"));
    }
}
