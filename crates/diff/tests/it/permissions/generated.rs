//! Random pairs of policies, judged by the diff and by trying every request of a small world.

use fastrand::Rng;
use kumiki_diff::{Options, StackState, compare};
use serde_json::{Value, json};

use super::evaluator::{self, Caller, Context, all};

const PAIRS: usize = 800;
const ACCOUNT: &str = "111111111111";

const ACTIONS: &[&str] = &[
    "*",
    "s3:*",
    "s3:Get*",
    "s3:*Object",
    "s3:GetObject",
    "S3:getobject",
    "s3:???Object",
    "s3:PutObject",
    "sqs:*",
    "sqs:Send",
];
const TRIED_ACTIONS: &[&str] = &[
    "s3:GetObject",
    "s3:PutObject",
    "s3:DelObject",
    "s3:DeleteObject",
    "s3:GetXObject",
    "s3:GetAcl",
    "s3:List",
    "sqs:Send",
    "sqs:Purge",
    "iam:Pass",
];
/// Those with `${` are unknown to the diff, and are tried with each of [`UNKNOWNS`].
const RESOURCES: &[&str] = &[
    "*",
    "arn:aws:s3:::*",
    "arn:aws:s3:::logs*",
    "arn:aws:s3:::logs",
    "arn:aws:s3:::logs/*",
    "arn:aws:s3:::*/private/*",
    "arn:aws:s3:::data/*",
    "${Store.Arn}/*",
    "${Given}",
];
const TRIED_RESOURCES: &[&str] = &[
    "arn:aws:sqs:r:1:q",
    "arn:aws:s3:::logs",
    "arn:aws:s3:::logs2",
    "arn:aws:s3:::logs2/private/a",
    "arn:aws:s3:::logs/a",
    "arn:aws:s3:::logs/private/a",
    "arn:aws:s3:::data/a",
    "arn:aws:s3:::data/private/a",
    "arn:aws:s3:::new",
    "arn:aws:s3:::new/a",
    "arn:aws:s3:::new/private/a",
    "arn:aws:s3:::other/private/a",
];
const UNKNOWNS: [(&str, &str); 4] = [
    ("arn:aws:s3:::new", "*"),
    ("arn:aws:s3:::new", "nothing"),
    ("arn:aws:s3:::logs", "nothing"),
    ("arn:aws:s3:::data", "arn:aws:s3:::logs*"),
];
const PRINCIPALS: &[&str] = &[
    "*",
    "111111111111",
    "arn:aws:iam::111111111111:root",
    "arn:aws:iam::111111111111:role/a",
    "arn:aws:iam::222222222222:root",
    "arn:aws:iam::222222222222:role/b",
];
const CALLERS: &[&str] = &[
    "arn:aws:iam::111111111111:root",
    "arn:aws:iam::111111111111:role/a",
    "arn:aws:iam::111111111111:role/other",
    "arn:aws:iam::222222222222:root",
    "arn:aws:iam::222222222222:role/b",
    "arn:aws:iam::222222222222:role/other",
    "sns.amazonaws.com",
];

/// A condition key. A value that is tried may be several, separated by spaces.
struct Key {
    name: &'static str,
    operators: &'static [&'static str],
    values: &'static [&'static str],
    tried: &'static [&'static str],
}

const KEYS: &[Key] = &[
    Key {
        name: "aws:PrincipalTag/team",
        operators: &[
            "StringEquals",
            "StringNotEquals",
            "StringLike",
            "StringNotLike",
            "StringEqualsIfExists",
            "StringEqualsIgnoreCase",
        ],
        values: &["web", "web*", "data"],
        tried: &["web", "WEB", "web*", "WEB*", "web2", "data", "DATA", "other"],
    },
    Key {
        name: "aws:SourceIp",
        operators: &["IpAddress", "NotIpAddress", "IpAddressIfExists"],
        values: &["0.0.0.0/0", "10.0.0.0/8", "10.0.0.0/9", "10.128.0.0/9", "10.0.0.0/24"],
        tried: &["10.0.0.1", "10.1.0.1", "10.200.0.1", "8.8.8.8", "::1"],
    },
    Key {
        name: "s3:TlsVersion",
        operators: &[
            "NumericLessThan",
            "NumericLessThanEquals",
            "NumericGreaterThan",
            "NumericGreaterThanEquals",
            "NumericEquals",
            "NumericNotEquals",
        ],
        values: &["1.2", "1.3"],
        tried: &["1", "1.2", "1.25", "1.3", "2"],
    },
    Key {
        name: "aws:SecureTransport",
        operators: &["Bool", "BoolIfExists", "Null"],
        values: &["true", "false"],
        tried: &["true", "false"],
    },
    Key {
        name: "aws:TagKeys",
        operators: &[
            "ForAllValues:StringEquals",
            "ForAnyValue:StringEquals",
            "ForAllValues:StringNotEquals",
            "ForAnyValue:StringNotEquals",
        ],
        values: &["a", "b"],
        tried: &["a", "b", "c", "a b", "a c", "b c", "a b c"],
    },
    Key {
        name: "aws:SourceArn",
        operators: &["ArnLike", "ArnEquals", "ArnNotLike", "StringLike"],
        values: &["arn:aws:sns:*:1:*", "arn:aws:sns:r:1:t"],
        tried: &[
            "arn:aws:sns:r:1:t",
            "arn:aws:sns:r:1:u",
            "arn:aws:sns:r:2:t",
            "arn:aws:sns:r:2:x:1:t",
        ],
    },
];

/// Makes the two policies of a pair.
struct Maker {
    random: Rng,
    keys: Vec<&'static Key>,
    /// Whether they are a bucket's policies, rather than a role's.
    has_principals: bool,
}

impl Maker {
    fn some(&mut self, from: &[&str]) -> Value {
        let count = self.random.usize(1..=2);
        json!(self.random.choose_multiple(from, count))
    }

    fn set_element(&mut self, statement: &mut Value, which: usize) {
        let (name, value) = match which {
            0 => ("Action", self.some(ACTIONS)),
            1 => ("Resource", self.some(RESOURCES)),
            _ if self.has_principals => ("Principal", json!({ "AWS": self.some(PRINCIPALS) })),
            _ => return,
        };
        statement.as_object_mut().unwrap().retain(|key, _| !key.ends_with(name));
        let not = if self.random.usize(..8) == 0 { "Not" } else { "" };
        statement[format!("{not}{name}")] = value;
    }

    fn add_condition(&mut self, statement: &mut Value) {
        let key = self.keys[self.random.usize(..self.keys.len())];
        let operator = key.operators[self.random.usize(..key.operators.len())];
        let values = self.some(key.values);
        statement["Condition"][operator][key.name] =
            if operator == "Null" { values[0].clone() } else { values };
    }

    fn statement(&mut self) -> Value {
        let mut statement =
            json!({ "Effect": if self.random.usize(..4) == 0 { "Deny" } else { "Allow" } });
        (0..3).for_each(|which| self.set_element(&mut statement, which));
        (1..self.random.usize(..4)).for_each(|_| self.add_condition(&mut statement));
        statement
    }

    fn edit(&mut self, policy: &mut Vec<Value>) {
        let at = self.random.usize(..policy.len());
        let mut statement = policy[at].clone();
        match self.random.usize(..9) {
            0 => policy.push(self.statement()),
            1 if policy.len() > 1 => drop(policy.remove(at)),
            2 => self.add_condition(&mut policy[at]),
            3 => drop(policy[at].as_object_mut().unwrap().remove("Condition")),
            4 => self.random.shuffle(policy),
            5 => {
                let name = if self.random.bool() { "Action" } else { "Resource" };
                if let [first, second] = all(&statement[name].clone())[..] {
                    (policy[at][name], statement[name]) = (first.clone(), second.clone());
                    policy.extend(self.random.bool().then_some(statement));
                }
            }
            6 => {
                let which = self.random.usize(..3);
                self.set_element(&mut statement, which);
                policy.push(statement);
            }
            _ => {
                let which = self.random.usize(..3);
                self.set_element(&mut policy[at], which);
            }
        }
    }

    fn template(&self, policy: &[Value]) -> StackState {
        let mut policy = policy.to_vec();
        for statement in &mut policy {
            for (_, value) in statement
                .as_object_mut()
                .unwrap()
                .iter_mut()
                .filter(|it| it.0.ends_with("Resource"))
            {
                *value = all(value).iter().map(|it| json!({ "Fn::Sub": it })).collect();
            }
        }
        let document = json!({ "Version": "2012-10-17", "Statement": policy });
        let (kind, key, holder) = match self.has_principals {
            true => ("AWS::S3::BucketPolicy", "Bucket", json!("logs")),
            false => ("AWS::IAM::Policy", "Roles", json!(["worker"])),
        };
        StackState::new(json!({
            "Parameters": { "Given": { "Type": "String" } },
            "Resources": {
                "Store": { "Type": "AWS::S3::Bucket" },
                "Policy": { "Type": kind, "Properties": { key: holder, "PolicyDocument": document } },
            },
        }))
    }

    fn contexts(&self) -> Vec<Context> {
        self.keys.iter().fold(vec![Context::new()], |known, key| {
            let with = |context: &Context, values: &str| {
                let entry =
                    (key.name.to_lowercase(), values.split(' ').map(str::to_owned).collect());
                context.clone().into_iter().chain([entry]).collect()
            };
            let present =
                known.iter().flat_map(|it| key.tried.iter().map(move |values| with(it, values)));
            present.chain(known.iter().cloned()).collect()
        })
    }

    /// Whether `new` allows a request that `old` did not: by itself, and beside another policy that
    /// allows everything.
    fn finds_new_access(&self, old: &[Value], new: &[Value]) -> [bool; 2] {
        let callers = CALLERS.iter().take(if self.has_principals { CALLERS.len() } else { 1 });
        let callers = callers.flat_map(|name| {
            [true, false].map(|has_own_policy| Caller { name: (*name).to_owned(), has_own_policy })
        });
        let (callers, contexts): (Vec<_>, _) = (callers.collect(), self.contexts());
        let statements: Vec<&Value> = old.iter().chain(new).collect();
        // For each value, the statements that it matches, as bits. Equal ones are tried once.
        let matching = |count: usize, matches: &dyn Fn(&Value, usize) -> bool| {
            let bits = |value| {
                statements
                    .iter()
                    .rev()
                    .fold(0_u32, |bits, it| bits << 1 | u32::from(matches(it, value)))
            };
            (0..count).map(bits).collect::<std::collections::BTreeSet<u32>>()
        };
        let resources = UNKNOWNS.iter().flat_map(|(store, given)| {
            matching(TRIED_RESOURCES.len(), &|statement, at| {
                let (name, listed) = statement
                    .as_object()
                    .unwrap()
                    .iter()
                    .find(|it| it.0.ends_with("Resource"))
                    .unwrap();
                let filled = evaluator::strings(listed)
                    .into_iter()
                    .map(|it| it.replace("${Store.Arn}", store).replace("${Given}", given));
                evaluator::has_resource(
                    &json!({ name: filled.collect::<Value>() }),
                    TRIED_RESOURCES[at],
                )
            })
        });
        let dimensions = [
            matching(TRIED_ACTIONS.len(), &|it, at| evaluator::has_action(it, TRIED_ACTIONS[at])),
            resources.collect(),
            matching(callers.len(), &|it, at| evaluator::has_caller(it, &callers[at], ACCOUNT)),
            matching(contexts.len(), &|it, at| evaluator::has_context(it, &contexts[at])),
        ];
        let requests = dimensions.iter().fold(vec![u32::MAX], |requests, values| {
            requests.iter().flat_map(|request| values.iter().map(move |it| request & it)).collect()
        });
        let denies = matching(1, &|it, _| it["Effect"] == "Deny").pop_first().unwrap();
        let of_old = (1 << old.len()) - 1;
        [false, true].map(|elsewhere| {
            let allows = |matched: u32| matched & denies == 0 && (elsewhere || matched != 0);
            requests.iter().any(|request| allows(request & !of_old) && !allows(request & of_old))
        })
    }
}

#[test]
#[expect(clippy::print_stderr, reason = "the manual gives these figures")]
fn whatever_the_evaluator_finds_newly_allowed_is_broadening_and_little_else_is() {
    let mut options = Options::default();
    options.pseudo_parameters.insert("AWS::AccountId".to_owned(), ACCOUNT.to_owned());
    let pairs = std::env::var("KUMIKI_TEST_POLICY_PAIRS").map_or(PAIRS, |it| it.parse().unwrap());
    let (mut broadened, mut harmless, mut flagged) = (0, 0, 0);
    let (mut harmless_alone, mut flagged_alone) = (0, 0);
    for seed in 0..pairs as u64 {
        let mut random = Rng::with_seed(seed);
        let (keys, has_principals) = (random.choose_multiple(KEYS, 2), random.bool());
        let mut maker = Maker { random, keys, has_principals };
        let old: Vec<Value> = (0..maker.random.usize(1..=4)).map(|_| maker.statement()).collect();
        let mut new = old.clone();
        while new == old || maker.random.usize(..3) == 0 && new.len() < 12 {
            maker.edit(&mut new);
        }

        let diff = compare(Some(&maker.template(&old)), &maker.template(&new), &options);
        let says = super::broadens(&diff);
        let [alone, beside] = maker.finds_new_access(&old, &new);
        assert!(
            says || !(alone || beside),
            "missed with seed {seed}:\n{}\n{}",
            json!(old),
            json!(new)
        );
        broadened += usize::from(alone || beside);
        harmless += usize::from(!alone && !beside);
        flagged += usize::from(!alone && !beside && says);
        harmless_alone += usize::from(!alone);
        flagged_alone += usize::from(!alone && says);
    }
    eprintln!("{broadened} pairs broaden; {flagged} of {harmless} harmless ones are flagged");
    eprintln!("without other policies: {flagged_alone} of {harmless_alone}");
    assert!(broadened > pairs / 5 && harmless > pairs / 5);
    assert!(flagged * 50 < harmless);
}
