//! Entries for CodeCommit and CodeBuild.

use kumiki_cdk::Maybe;
use kumiki_cdk::codebuild::{self, BuildImage, BuildSpec, Cache, ComputeType, Project, ProjectRef};
use kumiki_cdk::codecommit::{Repository, RepositoryRef};
use kumiki_cdk::iam::RoleRef;
use kumiki_cdk::s3::BucketRef;

use super::case::{Case, Draft};
use super::choices::*;

pub fn repository(case: &Case) -> Both<RepositoryRef> {
    case.describe(Repository::new("shop"))
        .with("repositoryName: 'shop'")
        .set("description", plain(["The shop"]), Repository::description)
        .link("kmsKey", Repository::encryption_key)
        .add("aws_codecommit.Repository")
}

pub fn existing_repository(case: &Case) -> Both<RepositoryRef> {
    let js = "aws_codecommit.Repository.fromRepositoryName($, 'old')";
    let repository = case.add(Repository::existing("old"), js);
    case.output(
        &repository,
        &[
            ("repositoryCloneUrlHttp", RepositoryRef::https_url),
            ("repositoryCloneUrlSsh", RepositoryRef::ssh_url),
            ("repositoryCloneUrlGrc", RepositoryRef::grc_url),
        ],
    );
    repository
}

pub fn repository_grant(case: &Case) {
    let (repository, role) = (case.some::<RepositoryRef>(), case.some::<RoleRef>());
    type Grant = fn(&RepositoryRef, &RoleRef);
    let grants: [(_, Grant); 3] = [
        ("grantPull", |it, role| it.grant_pull(role)),
        ("grantPullPush", |it, role| it.grant_pull_push(role)),
        ("grantRead", |it, role| it.grant_read(role)),
    ];
    let (call, grant) = grants[case.below(grants.len())];
    grant(&repository.rust, &role.rust);
    case.write(format!("{}.{call}({})", repository.js, role.js));
}

pub fn minutes(all: impl IntoIterator<Item = u64>) -> Choices<std::time::Duration> {
    seconds(all.into_iter().map(|count| count * 60))
}

pub fn project_settings<'c, 'a>(case: &'c Case<'a>, project: Project) -> Draft<'c, 'a, Project> {
    let environments = [
        (BuildImage::standard_7(), ComputeType::Medium, "LinuxBuildImage.STANDARD_7_0", "MEDIUM"),
        (
            BuildImage::amazon_linux_2023(),
            ComputeType::Small,
            "LinuxBuildImage.AMAZON_LINUX_2023_5",
            "SMALL",
        ),
        (
            BuildImage::amazon_linux_2023_arm(),
            ComputeType::Large,
            "LinuxArmBuildImage.AMAZON_LINUX_2023_STANDARD_3_0",
            "LARGE",
        ),
        (
            BuildImage::registry("rust:1"),
            ComputeType::Lambda2Gb,
            "LinuxBuildImage.fromDockerRegistry('rust:1')",
            "LAMBDA_2GB",
        ),
        (
            BuildImage::managed("aws/codebuild/windows-base:2022-1.0"),
            ComputeType::Small,
            "WindowsBuildImage.WIN_SERVER_CORE_2022_BASE_3_0",
            "SMALL",
        ),
        (
            BuildImage::managed("aws/codebuild/amazonlinux-aarch64-lambda-standard:nodejs22"),
            ComputeType::Lambda4Gb,
            "LinuxArmLambdaBuildImage.AMAZON_LINUX_2023_NODE_22",
            "LAMBDA_4GB",
        ),
    ];
    let environment = || {
        let (image, compute, js, size) = environments[case.below(environments.len())].clone();
        let draft =
            case.describe((image, None, None)).with(format!("buildImage: aws_codebuild.{js}"));
        let size = members("aws_codebuild.ComputeType", [(compute, size)]);
        let draft = draft.set("computeType", size, |it, size| (it.0, Some(size), it.2));
        draft.set("privileged", flag(), |it, is_on| (it.0, it.1, Some(is_on))).done()
    };
    let secrets = [
        "token",
        "token:key",
        "arn:aws:secretsmanager:us-east-1:222222222222:secret:token-a1b2c3:key",
    ];
    let variables = || {
        let (text, secret) = (case.text(plain(["info"])), case.draw(plain(secrets)));
        let js = format!(
            "{{ A: {{ value: {} }}, B: {{ value: '/b', type: 'PARAMETER_STORE' }}, \
             C: {{ value: {}, type: 'SECRETS_MANAGER' }} }}",
            text.js, secret.js
        );
        both((text.rust, secret.rust), js)
    };
    let cache =
        || case.some::<BucketRef>().within("aws_codebuild.Cache.bucket($, { prefix: 'c' })");
    case.describe(project)
        .odds(2)
        .set("environment", environment, |it, (image, compute, privileged)| {
            it.image(image).maybe(compute, Project::compute).maybe(privileged, Project::privileged)
        })
        .odds(5)
        .set("environmentVariables", variables, |it, (text, secret)| {
            it.env("A", text).env_parameter("B", "/b").env_secret("C", secret)
        })
        .set("cache", cache, |it, bucket| it.cache(Cache::bucket(&bucket, "c")))
        .set("projectName", plain(["tests"]), Project::name)
        .set("description", plain(["Tests"]), Project::description)
        .set("timeout", minutes([5, 90]), Project::timeout)
        .set("queuedTimeout", minutes([30]), Project::queued_timeout)
        .set("concurrentBuildLimit", plain([2]), Project::max_concurrent_builds)
        .set("autoRetryLimit", plain([0, 10]).or_wrong(plain([11])), Project::retries)
        .set("grantReportGroupPermissions", flag(), Project::reports)
        .set("ssmSessionPermissions", flag(), Project::ssm_sessions)
        .link("encryptionKey", Project::encryption_key)
}

pub fn project(case: &Case) -> Both<ProjectRef> {
    use codebuild::{Artifacts, Logging, Source};
    let source = || match case.below(4) {
        0 => case
            .some::<BucketRef>()
            .map(|it| Source::s3(&it, "a.zip"))
            .within("s3({ bucket: $, path: 'a.zip' })"),
        1 => case
            .some::<RepositoryRef>()
            .map(|it| Source::code_commit(&it))
            .within("codeCommit({ repository: $ })"),
        kind => {
            let hosted =
                if kind == 2 { Source::github("a", "b") } else { Source::bitbucket("a", "b") };
            case.describe(hosted)
                .with("owner: 'a', repo: 'b'")
                .set("webhook", flag(), Source::webhook)
                .set("reportBuildStatus", flag(), Source::report_status)
                .set("cloneDepth", plain([1]), Source::clone_depth)
                .set("fetchSubmodules", flag(), Source::submodules)
                .set("branchOrRef", plain(["main"]), Source::version)
                .done()
                .within(if kind == 2 { "gitHub($)" } else { "bitBucket($)" })
        }
    };
    let artifacts = || {
        let bucket = case.some::<BucketRef>();
        case.describe(Artifacts::bucket(&bucket.rust))
            .with(format!("bucket: {}", bucket.js))
            .set("name", plain(["a.zip"]), Artifacts::name)
            .set("includeBuildId", flag(), Artifacts::include_build_id)
            .set("packageZip", flag(), Artifacts::zip)
            .set("encryption", flag(), Artifacts::encrypted)
            .done()
            .within("aws_codebuild.Artifacts.s3($)")
    };
    let logs = || {
        case.some::<BucketRef>()
            .within("{ s3: { bucket: $, prefix: 'p' }, cloudWatch: { enabled: false } }")
    };
    let specs = spelt([
        (BuildSpec::in_source("ci.yml"), "aws_codebuild.BuildSpec.fromSourceFilename('ci.yml')"),
        (
            BuildSpec::commands(["echo \"a\""]),
            r#"aws_codebuild.BuildSpec.fromObject({ version: '0.2', phases: { build: { commands: ['echo "a"'] } } })"#,
        ),
    ]);
    project_settings(case, Project::new())
        .set("artifacts", artifacts, Project::artifacts)
        .set("logging", logs, |it, bucket| {
            it.logging(Logging::new().bucket(&bucket, "p").no_group())
        })
        .set("badge", flag(), Project::badge)
        .link("role", Project::role)
        .odds(if case.one_in(4) { 2 } else { 1 })
        .set("buildSpec", specs, Project::build_spec)
        .set("source", || source().within("aws_codebuild.Source.$"), Project::source)
        .add("aws_codebuild.Project")
}
