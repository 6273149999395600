//! Entries for Secrets Manager and the parameters of Systems Manager.

use kumiki_cdk::kms::KeyRef;
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::secretsmanager::{
    AttachmentTarget, Generator, HostedRotation, RotationEngine, RotationSchedule, Secret,
    SecretRef,
};
use kumiki_cdk::ssm::{self, StringListParameter, StringParameter, StringParameterRef};
use kumiki_cdk::{SecretValue, json};

use super::case::Case;
use super::choices::*;

fn generator(case: &Case) -> Both<Generator> {
    let template = r#"{ secretStringTemplate: '{"user":"a"}', generateStringKey: 'key' }"#;
    case.describe(Generator::new())
        .set("passwordLength", plain([1, 64]), Generator::length)
        .set("excludeCharacters", plain(["\"@/\\"]), Generator::exclude_characters)
        .set("excludeLowercase", flag(), Generator::exclude_lowercase)
        .set("excludeUppercase", flag(), Generator::exclude_uppercase)
        .set("excludeNumbers", flag(), Generator::exclude_numbers)
        .set("excludePunctuation", flag(), Generator::exclude_punctuation)
        .set("includeSpace", flag(), Generator::include_space)
        .set("requireEachIncludedType", flag(), Generator::require_each_included_type)
        .set("...", spelt([(json!({ "user": "a" }), template)]), |it, to| it.template(to, "key"))
        .done()
}

fn value(case: &Case) -> Both<SecretValue> {
    match case.below(4) {
        0 => case.some::<SecretRef>().map(|it| it.value()).within("$.secretValue"),
        1 => case.some::<SecretRef>().map(|it| it.field("a")).within("$.secretValueFromJson('a')"),
        2 => both(SecretValue::ssm_secure("/key:2"), "SecretValue.ssmSecure('/key', '2')"),
        _ => case
            .text(plain(["token"]).or_wrong(plain(["a:b"])))
            .map(|id| SecretValue::secrets_manager_version(id, "", "v1"))
            .within("SecretValue.secretsManager($, { versionId: 'v1' })"),
    }
}

pub fn secret(case: &Case) -> Both<SecretRef> {
    let secret = case
        .describe(Secret::new())
        .set("secretName", || case.text(plain(["login", "shop/db-login-1"])), Secret::name)
        .set("description", plain(["Login"]), Secret::description)
        .set("generateSecretString", || generator(case), Secret::generate)
        .set("removalPolicy", removal(), Secret::removal_policy)
        .set("replicaRegions", spelt([("eu-west-2", "[{ region: 'eu-west-2' }]")]), Secret::replica)
        .odds(8)
        .set("secretStringValue", || value(case), Secret::value)
        .odds(1);
    // We merge a grantee's statements in the key's policy, and aws-cdk-lib does not.
    let has_key = !case.stack().rust.flag("@aws-cdk/aws-iam:minimizePolicies");
    let secret =
        if has_key { secret.link("encryptionKey", Secret::encryption_key) } else { secret };
    let secret = secret.add("aws_secretsmanager.Secret");
    case.output(&secret, &[("secretName", SecretRef::name)]);
    secret
}

pub fn existing_secret(case: &Case) -> Both<SecretRef> {
    let arn = case.arn("secretsmanager", ["secret:old-a1B2c3", "secret:old"][case.below(2)]);
    let (start, property) = match case.below(3) {
        0 => (Secret::existing(arn.rust), "secretCompleteArn"),
        1 => (Secret::existing_partial(arn.rust), "secretPartialArn"),
        _ => {
            let js = "aws_secretsmanager.Secret.fromSecretNameV2($, 'shop/old')";
            return case.add(Secret::existing_named("shop/old"), js);
        }
    };
    let secret = case
        .describe(start)
        .with(format!("{property}: {}", arn.js))
        .link("encryptionKey", |secret, key: &KeyRef| secret.encryption_key(key))
        .import("aws_secretsmanager.Secret.fromSecretAttributes");
    case.output(&secret, &[("secretName", SecretRef::name)]);
    secret
}

pub fn attachment(case: &Case) -> Both<SecretRef> {
    let secret = case.some::<SecretRef>();
    let (id, target) = (case.id(), "{ targetId: 'orders', targetType: 'AWS::RDS::DBCluster' }");
    case.write(format!(
        "const {id} = {}.attach({{ asSecretAttachmentTarget: () => ({target}) }})",
        secret.js
    ));
    both(secret.rust.attach("orders", AttachmentTarget::RdsCluster), id)
}

pub fn secret_grant(case: &Case) {
    case.grant::<SecretRef>(&[
        ("grantRead($)", |secret, to| secret.grant_read(to)),
        ("grantWrite($)", |secret, to| secret.grant_write(to)),
    ]);
}

pub fn secret_statement(case: &Case) {
    case.resource_statement("secretsmanager:GetSecretValue", SecretRef::add_to_resource_policy);
}

pub fn rotation(case: &Case) {
    let secret = case.some::<SecretRef>();
    let start = if case.one_in(2) {
        let function = case.some::<FunctionRef>().within("rotationLambda: $");
        function.map(|function| RotationSchedule::function(&function))
    } else {
        let (hosted, method) = if case.one_in(2) {
            (case.describe(HostedRotation::single_user(RotationEngine::MySql)), "mysqlSingleUser")
        } else {
            let master = case.some::<SecretRef>();
            let hosted = HostedRotation::multi_user(RotationEngine::SqlServer, &master.rust);
            (
                case.describe(hosted).with(format!("masterSecret: {}", master.js)),
                "sqlServerMultiUser",
            )
        };
        hosted
            .set("functionName", plain(["rotate"]), HostedRotation::function_name)
            .set("excludeCharacters", plain(["@"]), HostedRotation::exclude_characters)
            .done()
            .within(&format!("hostedRotation: aws_secretsmanager.HostedRotation.{method}($)"))
            .map(RotationSchedule::hosted)
    };
    let times = seconds([0, 14_400, 86_400, 90_000, 864_000]).or_wrong(seconds([3_600]));
    let schedule = case
        .describe(start.rust)
        .with(start.js)
        .odds(2)
        .set("automaticallyAfter", times, RotationSchedule::every)
        .set("rotateImmediatelyOnUpdate", flag(), RotationSchedule::rotate_immediately)
        .done();
    let id = case.id();
    secret.rust.add_rotation_schedule(&id, schedule.rust);
    case.write(format!("{}.addRotationSchedule('{id}', {})", secret.js, schedule.js));
}

fn names() -> Choices<&'static str> {
    plain(["stage", "/shop/stage"]).or_wrong(plain(["shop/stage"]))
}

fn with_outputs(case: &Case, parameter: Both<StringParameterRef>) -> Both<StringParameterRef> {
    case.output(&parameter, &[("stringValue", StringParameterRef::value)]);
    case.output(&parameter, &[("parameterArn", StringParameterRef::arn)]);
    parameter
}

pub fn parameter(case: &Case) -> Both<StringParameterRef> {
    let value = case.text(plain(["prod"]));
    let tiers =
        [(ssm::Tier::Advanced, "ADVANCED"), (ssm::Tier::IntelligentTiering, "INTELLIGENT_TIERING")];
    let descriptions = plain(["Stage".to_owned()]).or_wrong(plain(["d".repeat(1_025)]));
    let parameter = case
        .describe(StringParameter::new(value.rust))
        .with(format!("stringValue: {}", value.js))
        .set("description", descriptions, StringParameter::description)
        .set("allowedPattern", plain(["[a-z]+"]), StringParameter::allowed_pattern)
        .set("tier", members("aws_ssm.ParameterTier", tiers), StringParameter::tier)
        .set(
            "dataType",
            spelt([(ssm::DataType::Ec2Image, "'aws:ec2:image'")]),
            StringParameter::data_type,
        )
        .odds(2)
        .set("parameterName", names(), StringParameter::name);
    with_outputs(case, parameter.add("aws_ssm.StringParameter"))
}

pub fn existing_parameter(case: &Case) -> Both<StringParameterRef> {
    let name = case.draw(names());
    let import =
        |method: &str, argument: &str| format!("aws_ssm.StringParameter.{method}($, {argument})");
    let parameter = match case.below(3) {
        0 => case.add(
            StringParameter::existing(name.rust),
            &import("fromStringParameterName", &name.js),
        ),
        1 => {
            let arn = case.draw(plain(["arn:aws:ssm:us-east-1:222222222222:parameter/shop/stage"]));
            case.add(
                StringParameter::existing_arn(arn.rust),
                &import("fromStringParameterArn", &arn.js),
            )
        }
        _ => case
            .describe(StringParameter::existing_secure(name.rust))
            .with(format!("parameterName: {}", name.js))
            .link("encryptionKey", |parameter, key: &KeyRef| parameter.encryption_key(key))
            .import("aws_ssm.StringParameter.fromSecureStringParameterAttributes"),
    };
    with_outputs(case, parameter)
}

pub fn list_parameter(case: &Case) {
    let values = case.draw(plain([vec!["de"], vec!["de", "fr"]]).or_wrong(plain([vec!["de,fr"]])));
    let list = if case.one_in(3) {
        let js = "aws_ssm.StringListParameter.fromStringListParameterName($, '/markets')";
        case.add(StringListParameter::existing("/markets"), js)
    } else {
        case.describe(StringListParameter::new(values.rust))
            .with(format!("stringListValue: {}", values.js))
            .set("parameterName", names(), StringListParameter::name)
            .add("aws_ssm.StringListParameter")
    };
    let js = format!("new CfnOutput($, {{ value: Fn.select(0, {}.stringListValue) }})", list.js);
    case.add(kumiki_cdk::Output::new(list.rust.value().select(0)), &js);
}

pub fn parameter_grant(case: &Case) {
    case.grant::<StringParameterRef>(&[
        ("grantRead($)", |parameter, to| parameter.grant_read(to)),
        ("grantWrite($)", |parameter, to| parameter.grant_write(to)),
    ]);
}
