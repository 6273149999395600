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

/// Which queries a record answers, where several have the same name and type.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Routing {
    /// A share in proportion to this weight.
    Weighted(u8),
    /// Those for which this region has the least latency.
    Latency(String),
    /// Those from this continent.
    Continent(Continent),
    /// Those from the country with this two-letter code. `*` takes those that match nothing else.
    Country(String),
    /// Those from the state of the USA with this code.
    UsState(String),
    /// All of them while it is healthy.
    Primary,
    /// All of them while the primary record is unhealthy.
    Secondary,
    /// All of them, together with up to seven other healthy records.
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
