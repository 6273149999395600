//! The jobs that zip and upload.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use kumiki_testkit::{ASSET_BUCKET, AssemblyBuilder, FileAsset, Sandbox, StackBuilder};
use kumiki_testkit::{Request, Response, Verdict, node_modules};
use serde_json::json;

use super::measure::Sample;
use super::report::{Report, time};
use super::rig::{Cli, Cloud, Rig, cores};

const MIB: usize = 1 << 20;
const MEMORY_GOAL_MIB: u64 = 150;

/// Publishes `folder` under a new key, so that nothing is cached, and gives that key.
fn publish_folder(rig: &Rig, cli: Cli, cloud: &Cloud, folder: &Path) -> (Sample, String) {
    let asset = FileAsset::at(&format!("{:064x}", fastrand::u128(..)), folder, "zip");
    let template = json!({ "Resources": { "Topic": { "Type": "AWS::SNS::Topic" } } });
    let project = Sandbox::new();
    let stack = StackBuilder::new("Assets", template).asset(&asset);
    AssemblyBuilder::new().stack(stack).write(project.path("cdk.out"));

    let args = ["publish-assets", "--unstable=publish-assets", "-a", "cdk.out"];
    let (sample, _) = rig.measure(cli, &project, cloud, &args);
    (sample, asset.key().to_owned())
}

/// Publishes `folder` to a new cloud, and gives the zip after another reader has accepted it.
pub fn publish_once(rig: &Rig, cli: Cli, folder: &Path) -> (Sample, Vec<u8>) {
    const CHECK: &str = "import zipfile
archive = zipfile.ZipFile('asset.zip')
print(archive.testzip() or len(archive.namelist()))";

    let cloud = rig.cloud();
    let (sample, key) = publish_folder(rig, cli, &cloud, folder);
    let zip = cloud.emulator.get_object(ASSET_BUCKET, &key).expect("the zip was uploaded");
    let reader = Sandbox::new();
    reader.write("asset.zip", &zip);
    let check = reader.command("python").args(["-c", CHECK]).run();
    check.assert_stdout(&format!("{}\n", files_in(folder).len()));
    (sample, zip)
}

pub fn publish(rig: &Rig, report: &mut Report) {
    let folder = node_modules().join(rig.sizes.package);
    let (mut official, mut ours) = (Vec::new(), Vec::new());
    let pair = rig.compare(|cli| {
        let (sample, zip) = publish_once(rig, cli, &folder);
        *(if cli == Cli::Official { &mut official } else { &mut ours }) = zip;
        sample
    });

    let files = files_in(&folder);
    let (deflate, upload) = (time(raw_deflate(&files)), time(raw_upload(rig, &ours)));
    let job = format!("`publish-assets`, a folder of {} files", files.len());
    report.comparison(&job, &pair, 4, &format!("{deflate} to deflate, {upload} to upload"));
    let growth = (ours.len() as f64 / official.len() as f64 - 1.0) * 100.0;
    let measured = format!("{growth:+.1}%");
    report.limit("Zip size against the official zip", &measured, "at most +5%", growth <= 5.0);
    report.memory_limit("publishing that folder", pair.kumiki, MEMORY_GOAL_MIB);
}

/// The time to read and deflate the files at the usual level, on every core.
fn raw_deflate(files: &[PathBuf]) -> Duration {
    let next = AtomicUsize::new(0);
    let work = || -> io::Result<()> {
        let mut encoder = DeflateEncoder::new(io::sink(), Compression::default());
        while let Some(file) = files.get(next.fetch_add(1, Ordering::Relaxed)) {
            encoder.write_all(&fs_err::read(file)?)?;
            encoder.reset(io::sink())?;
        }
        Ok(())
    };
    let start = Instant::now();
    std::thread::scope(|scope| {
        for _ in 0..cores() {
            scope.spawn(|| work().expect("the files are readable"));
        }
    });
    start.elapsed()
}

/// The time that the emulator needs to take these bytes in one request.
fn raw_upload(rig: &Rig, zip: &[u8]) -> Duration {
    let cloud = rig.cloud();
    let start = Instant::now();
    cloud.emulator.put_object(ASSET_BUCKET, "floor.zip", zip);
    start.elapsed()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs_err::read_dir(folder).expect("the folder is readable").flatten();
    let paths = entries.map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// One run, of Kumiki alone: the official CLI refuses a file over 2 GiB.
pub fn large(rig: &Rig, report: &mut Report) {
    let mebibytes = rig.sizes.large_asset_mib;
    let source = Sandbox::new();
    // Deflate looks back only 32 KiB, so repeating a random block leaves it incompressible.
    let mut block = vec![0; MIB];
    fastrand::Rng::with_seed(1).fill(&mut block);
    let mut file = fs_err::File::create(source.path("large.bin")).expect("a writable folder");
    (0..mebibytes).try_for_each(|_| file.write_all(&block)).expect("room for the file");

    let (cloud, received) = (rig.cloud(), Arc::new(AtomicUsize::new(0)));
    let counter = Arc::clone(&received);
    cloud.relay.set_hook(move |request| swallow_parts(request, &counter));
    let (sample, _) = publish_folder(rig, Cli::Kumiki, &cloud, source.dir());

    assert_eq!(cloud.relay.count("CompleteMultipartUpload"), 1);
    assert!(received.load(Ordering::Relaxed) >= mebibytes * MIB, "parts are missing");
    let job = format!("publishing {mebibytes} MiB (in {})", time(sample.time));
    report.memory_limit(&job, sample, MEMORY_GOAL_MIB);
}

/// Counts and discards the parts of an upload, which the emulator would keep in memory.
fn swallow_parts(request: &Request, received: &AtomicUsize) -> Verdict {
    match request.action.as_str() {
        "UploadPart" => {
            received.fetch_add(request.body.len(), Ordering::Relaxed);
            let mut reply = Response::new(200, "").with_header("etag", "\"part\"");
            let checksums = request.headers.iter().filter(|(name, _)| name.contains("-checksum-"));
            reply.headers.extend(checksums.cloned());
            Verdict::Reply(reply)
        }
        "CompleteMultipartUpload" => Verdict::Reply(Response::xml(
            "<CompleteMultipartUploadResult><ETag>\"whole\"</ETag></CompleteMultipartUploadResult>",
        )),
        _ => Verdict::Pass,
    }
}
