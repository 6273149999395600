//! Entries for EFS.

use kumiki_cdk::efs::*;
use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::lambda::{Code, Function, Runtime};

use super::case::{ACCOUNT, Case, Grant};
use super::choices::*;
use super::places::{security_group, subnets, vpc};

pub fn file_system(case: &Case) -> Both<FileSystemRef> {
    let vpc = vpc(case);
    let after = || spelt([(1, "'AFTER_1_DAY'"), (90, "'AFTER_90_DAYS'")]);
    let provisioned = "'provisioned', provisionedThroughputPerSecond: Size.mebibytes(5)";
    let throughputs = [
        (Throughput::Bursting, "'bursting'"),
        (Throughput::Elastic, "'elastic'"),
        (Throughput::Provisioned(5), provisioned),
    ];
    let draft = case.describe(FileSystem::new(&vpc.rust)).with(format!("vpc: {}", vpc.js));
    match case.one_in(2) {
        true => draft.set("encrypted", flag(), FileSystem::encrypted).set(
            "vpcSubnets",
            subnets(),
            FileSystem::subnets,
        ),
        false => draft.link("kmsKey", FileSystem::encryption_key).set(
            "oneZone",
            flag(),
            FileSystem::one_zone,
        ),
    }
    .set("fileSystemName", || case.text(plain(["files"])), FileSystem::name)
    .set("securityGroup", || security_group(case), |it, group| it.security_group(&group))
    .set(
        "performanceMode",
        spelt([(PerformanceMode::MaxIo, "'maxIO'")]),
        FileSystem::performance_mode,
    )
    .set("throughputMode", spelt(throughputs), FileSystem::throughput)
    .set("lifecyclePolicy", after(), FileSystem::infrequent_after_days)
    .set("transitionToArchivePolicy", after(), FileSystem::archive_after_days)
    .set(
        "outOfInfrequentAccessPolicy",
        spelt([(true, "'AFTER_1_ACCESS'")]),
        FileSystem::restore_on_access,
    )
    .set("enableAutomaticBackups", flag(), FileSystem::automatic_backups)
    .set("allowAnonymousAccess", flag(), FileSystem::allow_anonymous)
    .set("removalPolicy", removal(), FileSystem::removal_policy)
    .add("aws_efs.FileSystem")
}

pub fn existing_file_system(case: &Case) -> Both<FileSystemRef> {
    let arn = format!("arn:aws:elasticfilesystem:us-east-1:{ACCOUNT}:file-system/fs-1");
    let (key, given) = if case.one_in(2) { ("Id", "fs-1".into()) } else { ("Arn", arn) };
    let group = security_group(case);
    let files = case
        .describe(FileSystem::existing(&given, &group.rust))
        .with(format!("fileSystem{key}: '{given}', securityGroup: {}", group.js))
        .import("aws_efs.FileSystem.fromFileSystemAttributes");
    case.output(
        &files,
        &[("fileSystemId", FileSystemRef::id), ("fileSystemArn", FileSystemRef::arn)],
    );
    files
}

pub fn file_system_grant(case: &Case) {
    if case.one_in(3) {
        let add = FileSystemRef::add_to_resource_policy;
        return case.resource_statement("elasticfilesystem:ClientMount", add);
    }
    // For a grantee that its policy must name, aws-cdk-lib has the file system refer to itself.
    let (files, role) =
        (case.some::<FileSystemRef>(), Role::new(Principal::service("ec2.amazonaws.com")));
    let role = case.add(
        role,
        "new aws_iam.Role($, { assumedBy: new aws_iam.ServicePrincipal('ec2.amazonaws.com') })",
    );
    let grants: [Grant<FileSystemRef>; 3] = [
        ("grantRead", |files, role| files.grant_read(role)),
        ("grantReadWrite", |files, role| files.grant_read_write(role)),
        ("grantRootAccess", |files, role| files.grant_root_access(role)),
    ];
    let (method, grant) = grants[case.below(grants.len())];
    grant(&files.rust, (&role.rust).into());
    case.write(format!("{}.{method}({})", files.js, role.js));
}

pub fn access_point(case: &Case) -> Both<AccessPointRef> {
    let files = case.some::<FileSystemRef>();
    let (user, owner) = (
        "{ uid: '1', gid: '2', secondaryGids: ['3'] }",
        "{ ownerUid: '1', ownerGid: '2', permissions: '750' }",
    );
    case.describe(AccessPoint::new(&files.rust))
        .with(format!("fileSystem: {}", files.js))
        .odds(2)
        .set("path", || case.text(plain(["/data"])), AccessPoint::path)
        .set("posixUser", spelt([(3, user)]), |it, gid| it.user(1, 2).secondary_group(gid))
        .set("createAcl", spelt([(0o750, owner)]), |it, mode| it.create_as(1, 2, mode))
        .add("aws_efs.AccessPoint")
}

pub fn mount(case: &Case) {
    let (point, vpc) = (case.some::<AccessPointRef>(), vpc(case));
    let path = case.text(plain(["/mnt/data"]).or_wrong(plain(["/data", "/mnt/a/b"])));
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    case.describe(function.vpc(&vpc.rust).file_system(&point.rust, path.rust))
        .with("runtime: aws_lambda.Runtime.PYTHON_3_13, handler: 'index.main'")
        .with(format!("code: aws_lambda.Code.fromInline('pass'), vpc: {}", vpc.js))
        .with(format!(
            "filesystem: aws_lambda.FileSystem.fromEfsAccessPoint({}, {})",
            point.js, path.js
        ))
        .set("allowAllOutbound", flag(), Function::allow_all_outbound)
        .add("aws_lambda.Function");
}
