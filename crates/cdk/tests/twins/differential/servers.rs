//! Entries for instances and launch templates.

use kumiki_cdk::ec2::*;
use kumiki_cdk::iam::RoleRef;
use kumiki_cdk::kms::KeyRef;
use kumiki_cdk::s3::BucketRef;

use super::case::Case;
use super::choices::*;
use super::networks::{connect, subnets};

pub fn instance_type(case: &Case) -> Both<&'static str> {
    case.draw(plain(["t3.micro", "t4g.small", "a1.large"])).within("new aws_ec2.InstanceType($)")
}

pub fn image() -> Choices<MachineImage> {
    let ids = ["us-east-1", "eu-west-2", "af-south-1"].map(|region| (region, "ami-1"));
    members(
        "aws_ec2.MachineImage",
        [
            (MachineImage::amazon_linux_2023(Architecture::X86_64), "latestAmazonLinux2023()"),
            (
                MachineImage::amazon_linux_2(Architecture::Arm64),
                "latestAmazonLinux2({ cpuType: 'arm64' })",
            ),
            (MachineImage::windows("Windows_Server-2022"), "latestWindows('Windows_Server-2022')"),
            (MachineImage::ssm_parameter("/images/base"), "fromSsmParameter('/images/base')"),
            (
                MachineImage::ssm_parameter_at_launch("/base"),
                "resolveSsmParameterAtLaunch('/base')",
            ),
            (
                MachineImage::by_region(ids),
                "genericLinux({ 'us-east-1': 'ami-1', 'eu-west-2': 'ami-1', 'af-south-1': 'ami-1' })",
            ),
        ],
    )
}

pub fn user_data(case: &Case) -> Both<UserData> {
    let script = case.draw(members(
        "aws_ec2.UserData",
        [
            (UserData::linux(), "forLinux()"),
            (UserData::linux_with_shebang("#!/bin/sh"), "forLinux({ shebang: '#!/bin/sh' })"),
            (UserData::windows(), "forWindows()"),
            (UserData::windows_at_every_start(), "forWindows({ persist: true })"),
        ],
    ));
    let id = case.id();
    case.write(format!("const {id} = {}", script.js));
    for _ in 0..case.below(4) {
        let call = match case.below(4) {
            0 => {
                let text = case.text(plain(["echo \"é\""]));
                script.rust.add_commands([text.rust]);
                format!("addCommands({})", text.js)
            }
            1 => {
                script.rust.add_on_exit_commands(["sync"]);
                "addOnExitCommands('sync')".into()
            }
            2 => {
                script.rust.add_execute_file("/it's", "");
                "addExecuteFileCommand({ filePath: \"/it's\" })".into()
            }
            _ => {
                let bucket = case.some::<BucketRef>();
                script.rust.add_s3_download(&bucket.rust, "a b", None);
                format!("addS3DownloadCommand({{ bucket: {}, bucketKey: 'a b' }})", bucket.js)
            }
        };
        case.write(format!("{id}.{call}"));
    }
    both(script.rust, id)
}

pub fn device(case: &Case, has_throughput: bool) -> Both<BlockDevice> {
    let form = |volume: &str| {
        format!("[{{ deviceName: '/dev/sdf', volume: aws_ec2.BlockDeviceVolume.{volume} }}]")
    };
    if case.one_in(4) {
        return case.draw(spelt([
            (BlockDevice::ephemeral("/dev/sdf", 1), form("ephemeral(1)")),
            (
                BlockDevice::ephemeral("/dev/sdf", 0).suppressed(),
                form("ephemeral(0), mappingEnabled: false"),
            ),
            (BlockDevice::snapshot("/dev/sdf", "snap-1"), form("ebsFromSnapshot('snap-1')")),
        ]));
    }
    let types =
        spelt([(VolumeType::Gp3, "'gp3'"), (VolumeType::Gp3, "'gp3'"), (VolumeType::Io1, "'io1'")]);
    let ebs = case
        .describe(BlockDevice::ebs("/dev/sdf", 20))
        .odds(2)
        .set("volumeType", types, BlockDevice::volume_type)
        .set("iops", plain([3_000]), BlockDevice::iops)
        .set("encrypted", flag(), BlockDevice::encrypted)
        .set("deleteOnTermination", flag(), BlockDevice::delete_on_termination)
        .odds(5);
    let ebs = if has_throughput {
        ebs.set(
            "throughput",
            plain([200]).or_wrong(plain([100, 1_000])),
            BlockDevice::throughput_mibps,
        )
    } else {
        ebs.link::<KeyRef>("kmsKey", BlockDevice::encryption_key)
    };
    ebs.done().within(&form("ebs(20, $)"))
}

pub fn init(case: &Case) -> Both<Init> {
    let (mut init, mut elements) = (Init::new(), Vec::new());
    for number in 0..case.below(6) {
        let (name, text) = (format!("n{number}"), case.text(plain(["a \"b\""])));
        let js;
        (init, js) = match case.below(6) {
            0 => (init.package("yum", &name), format!("Package.yum('{name}')")),
            1 => (init.package("python", &name), format!("Package.python('{name}')")),
            2 => (init.archive(&name, text.rust), format!("Source.fromUrl('{name}', {})", text.js)),
            3 => (init.file(&name, text.rust), format!("File.fromString('{name}', {})", text.js)),
            4 => (init.command(text.rust), format!("Command.shellCommand({})", text.js)),
            _ => (init.service(&name), format!("Service.enable('{name}')")),
        };
        elements.push(format!("aws_ec2.Init{js}"));
    }
    both(init, format!("aws_ec2.CloudFormationInit.fromElements({})", elements.join(", ")))
}

fn metadata(case: &Case) -> Both<MetadataOptions> {
    case.describe(MetadataOptions::new())
        .always(
            "httpPutResponseHopLimit",
            plain([2]).or_wrong(plain([65])),
            MetadataOptions::hop_limit,
        )
        .set("httpEndpoint", flag(), MetadataOptions::enabled)
        .set("httpProtocolIpv6", flag(), MetadataOptions::ipv6)
        .set("instanceMetadataTags", flag(), MetadataOptions::tags)
        .set(
            "httpTokens",
            spelt([(true, "'required'"), (false, "'optional'")]),
            MetadataOptions::require_tokens,
        )
        .done()
}

/// Draws the settings that the three descriptions share.
macro_rules! machine {
    ($case:ident, $draft:expr, $kind:ident, $has_throughput:literal) => {
        $draft
            .odds(5)
            .link::<RoleRef>("role", $kind::role)
            .set("userData", || user_data($case), |it, script| it.user_data(&script))
            .set("keyName", plain(["admin"]), $kind::key_name)
            .set("blockDevices", || device($case, $has_throughput), $kind::block_device)
            .set("requireImdsv2", flag(), $kind::require_imdsv2)
            .odds(8)
            .set("associatePublicIpAddress", plain([true, false]), $kind::public_ip)
    };
}

#[cfg_attr(
    not(all(feature = "applicationautoscaling", feature = "autoscaling")),
    allow(unused)
)]
pub(super) use machine;

/// Draws those that instances and templates share besides.
macro_rules! hardware {
    ($case:ident, $draft:expr, $kind:ident, $credits:literal, $hibernation:literal) => {
        $draft
            .set("detailedMonitoring", flag(), $kind::detailed_monitoring)
            .set("ebsOptimized", flag(), $kind::ebs_optimized)
            .set("disableApiTermination", flag(), $kind::termination_protection)
            .set(
                "instanceInitiatedShutdownBehavior",
                spelt([(ShutdownBehavior::Stop, "'stop'")]),
                $kind::shutdown_behavior,
            )
            .set($credits, spelt([(CpuCredits::Unlimited, "'unlimited'")]), $kind::cpu_credits)
            .set($hibernation, flag(), $kind::hibernation)
            .set("...", || metadata($case), $kind::metadata)
    };
}

pub fn instance(case: &Case) {
    let (vpc, kind, image) = (case.some::<VpcRef>(), instance_type(case), case.draw(image()));
    let is_linux = image.rust.os() == OperatingSystem::Linux;
    let draft = case
        .describe(Instance::new(&vpc.rust, kind.rust, image.rust))
        .with(format!("vpc: {}, instanceType: {}, machineImage: {}", vpc.js, kind.js, image.js))
        .set("vpcSubnets", subnets(), Instance::subnets)
        .set("userDataCausesReplacement", flag(), Instance::user_data_causes_replacement)
        .set("ssmSessionPermissions", flag(), Instance::session_manager);
    let draft = if case.one_in(4) {
        draft.odds(1).link("securityGroup", Instance::security_group)
    } else {
        draft.set("allowAllOutbound", plain([false]), Instance::allow_all_outbound).set(
            "allowAllIpv6Outbound",
            flag(),
            Instance::allow_all_ipv6_outbound,
        )
    };
    // Only a whole document can set Windows up.
    let draft =
        if is_linux { draft.odds(2).set("init", || init(case), Instance::init) } else { draft };
    let draft = machine!(case, draft, Instance, false);
    let instance = hardware!(case, draft, Instance, "creditSpecification", "hibernationEnabled")
        .set("instanceName", plain(["web"]), Instance::name)
        .set("privateIpAddress", plain(["10.0.0.9"]), Instance::private_ip)
        .set("sourceDestCheck", flag(), Instance::source_dest_check)
        .set("propagateTagsToVolumeOnCreation", flag(), Instance::tag_volumes)
        .set("ipv6AddressCount", plain([1]), Instance::ipv6_addresses)
        .set("resourceSignalTimeout", seconds([0, 90, 3_600]), Instance::signal_timeout)
        .add("aws_ec2.Instance");
    if case.one_in(4) {
        let group = case.some::<SecurityGroupRef>();
        instance.rust.add_security_group(&group.rust);
        case.write(format!("{}.addSecurityGroup({})", instance.js, group.js));
    }
    case.output(
        &instance,
        &[("instanceId", InstanceRef::id), ("instancePrivateIp", InstanceRef::private_ip)],
    );
}

pub fn bastion(case: &Case) {
    let vpc = case.some::<VpcRef>();
    let host = case
        .describe(BastionHostLinux::new(&vpc.rust))
        .with(format!("vpc: {}", vpc.js))
        .set("instanceType", || instance_type(case), BastionHostLinux::instance_type)
        .set("machineImage", image(), BastionHostLinux::image)
        .set("instanceName", plain(["jump"]), BastionHostLinux::name)
        .set("subnetSelection", subnets(), BastionHostLinux::subnets)
        .set("requireImdsv2", flag(), BastionHostLinux::require_imdsv2)
        .link("securityGroup", BastionHostLinux::security_group)
        .add("aws_ec2.BastionHostLinux");
    connect(case, &host);
}

pub fn key_pair(case: &Case) {
    case.describe(KeyPair::new())
        .set("keyPairName", plain(["admin"]), KeyPair::name)
        .set("type", spelt([(KeyType::Ed25519, "'ed25519'")]), KeyPair::key_type)
        .set("format", spelt([(KeyFormat::Ppk, "'ppk'")]), KeyPair::format)
        .set("publicKeyMaterial", plain(["ssh-rsa AAAA"]), KeyPair::public_key)
        .add("aws_ec2.KeyPair");
}

pub fn launch_template(case: &Case) -> Both<LaunchTemplateRef> {
    let spot = || {
        case.describe(Spot::new())
            .set("maxPrice", plain([0.05]), Spot::max_price)
            .set(
                "interruptionBehavior",
                spelt([(SpotInterruption::Stop, "'stop'")]),
                Spot::interruption,
            )
            .set(
                "requestType",
                spelt([(true, "'persistent'"), (false, "'one-time'")]),
                Spot::persistent,
            )
            .done()
    };
    let draft = case
        .describe(LaunchTemplate::new())
        .set("launchTemplateName", plain(["web"]), LaunchTemplate::name)
        .set("versionDescription", plain(["first"]), LaunchTemplate::version_description)
        .set("spotOptions", spot, LaunchTemplate::spot)
        .link("securityGroup", LaunchTemplate::security_group)
        .odds(if case.one_in(5) { 2 } else { 1 })
        .set("instanceType", || instance_type(case), LaunchTemplate::instance_type)
        .set("machineImage", image(), LaunchTemplate::image);
    let draft = machine!(case, draft, LaunchTemplate, true);
    hardware!(case, draft, LaunchTemplate, "cpuCredits", "hibernationConfigured")
        .add("aws_ec2.LaunchTemplate")
}
