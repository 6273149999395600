//! A description for each type of record.

use std::fmt::Display;
use std::rc::Rc;
use std::time::Duration;

use super::record::{Answer, Record};
use super::{AliasTarget, HostedZoneRef, RecordRef, Routing};
use crate::properties::named_values;
use crate::{Construct, Expr, Json, Scope};

named_values! {
    /// The type of a DNS record.
    pub enum RecordType {
        /// IPv4 addresses.
        A = "A",
        /// IPv6 addresses.
        Aaaa = "AAAA",
        /// Who may issue certificates.
        Caa = "CAA",
        /// Another name.
        Cname = "CNAME",
        /// The signing key of a subdomain.
        Ds = "DS",
        /// How to connect over HTTPS.
        Https = "HTTPS",
        /// Mail servers.
        Mx = "MX",
        /// Rules that rewrite names.
        Naptr = "NAPTR",
        /// Name servers.
        Ns = "NS",
        /// The name of an address.
        Ptr = "PTR",
        /// The zone's authority and timers.
        Soa = "SOA",
        /// Who may send mail. TXT has taken its place.
        Spf = "SPF",
        /// The hosts and ports of a service.
        Srv = "SRV",
        /// The fingerprints of SSH keys.
        Sshfp = "SSHFP",
        /// How to connect to a service.
        Svcb = "SVCB",
        /// The certificate of a TLS server.
        Tlsa = "TLSA",
        /// Text.
        Txt = "TXT",
    }

    /// What a value of a [`CaaRecord`] says.
    pub enum CaaTag {
        /// This authority may issue certificates.
        Issue = "issue",
        /// This authority may issue certificates with wildcards.
        IssueWild = "issuewild",
        /// Violations are reported to this URL.
        Iodef = "iodef",
    }
}

macro_rules! records {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug)]
        #[must_use = "a description does nothing until it is given to `Scope::add`"]
        pub struct $name(Record);

        impl $name {
            records! { @text
                /// Its name, with or without the zone's domain. It is that domain by default.
                name;
                /// What it is for.
                comment;
                /// What tells it from others of its name and type. One is made up by default.
                set_identifier;
                /// The id of a health check that must pass for it to be an answer.
                health_check;
            }

            /// How long resolvers may cache it; 30 minutes by default. An alias has its target's.
            pub fn ttl(mut self, ttl: Duration) -> Self {
                self.0.settings.ttl = Some(ttl);
                self
            }

            /// Which queries it answers, where several records have its name and type.
            pub fn routing(mut self, routing: Routing) -> Self {
                self.0.settings.routing = Some(routing);
                self
            }
        }

        impl Construct for $name {
            type Ref = RecordRef;

            fn build(self, scope: &Scope) -> RecordRef {
                self.0.build(scope)
            }
        }
    )*};
    (@text $($(#[$doc:meta])* $field:ident;)*) => {$(
        $(#[$doc])*
        pub fn $field(mut self, $field: impl Into<Expr<String>>) -> Self {
            self.0.settings.$field = $field.into().given();
            self
        }
    )*};
}

records! {
    /// A record of IPv4 addresses, or an alias of something that has them.
    ARecord;
    /// A record of IPv6 addresses, or an alias of something that has them.
    AaaaRecord;
    /// A record that says who may issue certificates for a domain.
    CaaRecord;
    /// A record that sends queries on to another name.
    CnameRecord;
    /// A record of the key that signs a subdomain.
    DsRecord;
    /// A record of mail servers.
    MxRecord;
    /// A record that hands a subdomain to other name servers.
    NsRecord;
    /// A record of any type, with its values as Route 53 spells them.
    RecordSet;
    /// A record of the hosts and ports of a service.
    SrvRecord;
    /// A record of texts.
    TxtRecord;
}

fn of(zone: &HostedZoneRef, kind: RecordType, values: impl Into<Expr<Vec<String>>>) -> Record {
    Record::new(zone, kind, Answer::Values(values.into()))
}

macro_rules! addresses {
    ($($name:ident $kind:ident,)*) => {$(
        impl $name {
            /// Answers with these addresses.
            pub fn new(zone: &HostedZoneRef, addresses: impl Into<Expr<Vec<String>>>) -> Self {
                Self(of(zone, RecordType::$kind, addresses))
            }

            /// Answers with the addresses that a distribution, a load balancer or the like has at
            /// the time.
            pub fn alias(
                zone: &HostedZoneRef,
                target: &(impl AliasTarget + Clone + 'static),
            ) -> Self {
                Self(Record::new(zone, RecordType::$kind, Answer::Alias(Rc::new(target.clone()))))
            }

            /// Whether an alias is left out of answers while its target is unhealthy.
            pub fn evaluate_target_health(mut self, evaluate: bool) -> Self {
                self.0.settings.evaluate_target_health = Some(evaluate);
                self
            }
        }
    )*};
}

addresses!(ARecord A, AaaaRecord Aaaa,);

impl CaaRecord {
    /// Each value is the flags, a tag and its text, such as `(0, CaaTag::Issue, "amazon.com")`.
    pub fn new<T: Display>(
        zone: &HostedZoneRef,
        values: impl IntoIterator<Item = (u8, CaaTag, T)>,
    ) -> Self {
        let values = values
            .into_iter()
            .map(|(flags, tag, text)| format!("{flags} {} \"{text}\"", Expr::<String>::from(tag)));
        Self(of(zone, RecordType::Caa, values))
    }
}

impl CnameRecord {
    /// Sends queries on to this domain. It needs a [`name`](Self::name).
    pub fn new(zone: &HostedZoneRef, domain: impl Into<Expr<String>>) -> Self {
        Self(of(zone, RecordType::Cname, [domain.into()]))
    }
}

impl DsRecord {
    /// Each value is a key's tag, its algorithm, the type of its digest and the digest.
    pub fn new(zone: &HostedZoneRef, values: impl Into<Expr<Vec<String>>>) -> Self {
        Self(of(zone, RecordType::Ds, values))
    }
}

impl MxRecord {
    /// Each server is a priority and a host. The lowest priority is tried first.
    pub fn new<H: Display>(
        zone: &HostedZoneRef,
        servers: impl IntoIterator<Item = (u16, H)>,
    ) -> Self {
        let values = servers.into_iter().map(|(priority, host)| format!("{priority} {host}"));
        Self(of(zone, RecordType::Mx, values))
    }
}

impl NsRecord {
    /// Names these servers.
    pub fn new(zone: &HostedZoneRef, servers: impl Into<Expr<Vec<String>>>) -> Self {
        Self(of(zone, RecordType::Ns, servers))
    }
}

impl RecordSet {
    /// A record of this type, with these values.
    pub fn new(
        zone: &HostedZoneRef,
        kind: RecordType,
        values: impl Into<Expr<Vec<String>>>,
    ) -> Self {
        Self(of(zone, kind, values))
    }
}

impl SrvRecord {
    /// Each server is a priority, a weight, a port and a host.
    pub fn new<H: Display>(
        zone: &HostedZoneRef,
        servers: impl IntoIterator<Item = (u16, u16, u16, H)>,
    ) -> Self {
        let values = servers
            .into_iter()
            .map(|(priority, weight, port, host)| format!("{priority} {weight} {port} {host}"));
        Self(of(zone, RecordType::Srv, values))
    }
}

impl TxtRecord {
    /// Answers with these texts, which it quotes. It cuts a literal into the pieces of 255
    /// characters that DNS takes.
    pub fn new<T: Into<Expr<String>>>(
        zone: &HostedZoneRef,
        texts: impl IntoIterator<Item = T>,
    ) -> Self {
        Self(of(zone, RecordType::Txt, texts.into_iter().map(|text| quoted(&text.into()))))
    }
}

fn quoted(text: &Expr<String>) -> String {
    let Some(literal) = text.as_literal() else {
        return format!("\"{}\"", text.to_string().replace('\\', "\\\\").replace('"', "\\\""));
    };
    let characters: Vec<char> = literal.chars().collect();
    characters.chunks(255).map(|piece| Json::from(String::from_iter(piece)).to_string()).collect()
}
