//! Entries for ECR.

use kumiki_cdk::RemovalPolicy;
use kumiki_cdk::ecr::*;
use kumiki_cdk::lambda::Function;

use super::case::Case;
use super::choices::*;

pub fn repository(case: &Case) -> Both<RepositoryRef> {
    let names = plain(["shop/web", "a.b_c-9"]).or_wrong(plain(["Shop", "a", "a--b", "a/"]));
    let tags = [(TagMutability::Mutable, "MUTABLE"), (TagMutability::Immutable, "IMMUTABLE")];
    let encryptions = [(Encryption::Aes256, "AES_256"), (Encryption::AwsManagedKey, "KMS")];
    let destroy = [(RemovalPolicy::Destroy, "RemovalPolicy.DESTROY")];
    let draft = case
        .describe(Repository::new())
        .set("repositoryName", || case.text(names), Repository::name)
        .set("imageScanOnPush", flag(), Repository::scan_on_push)
        .set(
            "imageTagMutability",
            members("aws_ecr.TagMutability", tags),
            Repository::tag_mutability,
        );
    let draft = match case.below(3) {
        0 => draft.link("encryptionKey", Repository::encryption_key).set(
            "removalPolicy",
            removal(),
            Repository::removal_policy,
        ),
        _ => draft
            .set(
                "encryption",
                members("aws_ecr.RepositoryEncryption", encryptions),
                Repository::encryption,
            )
            .set("emptyOnDelete", flag(), Repository::empty_on_delete)
            .always("removalPolicy", spelt(destroy), Repository::removal_policy),
    };
    let repository = draft.add("aws_ecr.Repository");
    for number in 0..case.below(4) as u32 {
        let rule = lifecycle_rule(case, 10 * (3 - number));
        repository.rust.add_lifecycle_rule(rule.rust);
        case.write(format!("{}.addLifecycleRule({})", repository.js, rule.js));
    }
    case.output(&repository, &[("repositoryUri", RepositoryRef::uri)]);
    repository
}

fn lifecycle_rule(case: &Case, priority: u32) -> Both<LifecycleRule> {
    let start = case.draw(spelt([
        (LifecycleRule::keep_last(5), "maxImageCount: 5"),
        (LifecycleRule::expire_after_days(30), "maxImageAge: Duration.days(30)"),
    ]));
    let draft = case.describe(start.rust).with(start.js);
    let patterns = spelt([("v*", "['v*']")]).or_wrong(spelt([("*a*b*c*d*", "['*a*b*c*d*']")]));
    let draft = match case.below(4) {
        0 => return draft.done(),
        1 => draft.always("tagPrefixList", spelt([("dev", "['dev']")]), LifecycleRule::tag_prefix),
        2 => draft.always("tagPatternList", patterns, LifecycleRule::tag_pattern),
        _ => draft.always("tagStatus", spelt([(true, "'untagged'")]), LifecycleRule::untagged),
    };
    draft
        .odds(2)
        .set("rulePriority", plain([priority]), LifecycleRule::priority)
        .set("description", plain(["old \"builds\""]), LifecycleRule::description)
        .done()
}

/// By name only, since aws-cdk-lib tags the roles that are granted a repository of another account.
pub fn existing_repository(case: &Case) -> Both<RepositoryRef> {
    let name = case.text(plain(["team/old"]));
    let js = format!("aws_ecr.Repository.fromRepositoryName($, {})", name.js);
    let repository = case.add(Repository::existing(name.rust), &js);
    let attributes = [
        ("repositoryUri", RepositoryRef::uri as fn(&_) -> _),
        ("repositoryArn", RepositoryRef::arn),
    ];
    case.output(&repository, &attributes);
    repository
}

pub fn repository_grant(case: &Case) {
    case.grant::<RepositoryRef>(&[
        ("grantPull($)", |repository, to| repository.grant_pull(to)),
        ("grantPush($)", |repository, to| repository.grant_push(to)),
        ("grantPullPush($)", |repository, to| repository.grant_pull_push(to)),
        ("grantRead($)", |repository, to| repository.grant_read(to)),
    ]);
}

pub fn image_function(case: &Case) {
    let (repository, tag) = (case.some::<RepositoryRef>(), case.text(plain(["v1", "sha256:0a"])));
    let code = format!("fromEcr({}, {{ tagOrDigest: {} }})", repository.js, tag.js);
    case.describe(Function::from_repository(&repository.rust, tag.rust))
        .with(format!("code: aws_lambda.DockerImageCode.{code}"))
        .add("aws_lambda.DockerImageFunction");
}
