use kumiki_cdk::{FollowLinks, IgnoreMode, ImageAsset, prelude::*};

use super::{env, file};

pub fn build(app: &App) {
    let anywhere = app.add("Anywhere", Stack::new());
    let placed = app.add("Stage", Stage::new().env(env())).add("Placed", Stack::new());
    for stack in [anywhere, placed] {
        let site = || Asset::new(file("site"));
        let assets = [
            ("File", Asset::new(file("notes.txt"))),
            ("Folder", site()),
            ("Again", site()),
            ("Glob", site().exclude(["*.md", "!keep.md"])),
            ("Git", site().exclude(["drafts/"]).ignore_mode(IgnoreMode::Git)),
            ("Docker", site().exclude(["**/*.md"]).ignore_mode(IgnoreMode::Docker)),
            ("Salted", site().extra_hash("v2").follow_links(FollowLinks::Always)),
        ];
        for (id, asset) in assets {
            let asset = stack.add(id, asset);
            let (bucket, key, hash) = (asset.bucket_name(), asset.object_key(), asset.hash());
            let place = format!("{bucket} {key} {} {} {hash}", asset.s3_url(), asset.https_url());
            stack.output(format!("{id}At"), place);
        }
        let plain = stack.add("Image", ImageAsset::new(file("image")));
        let tuned = ImageAsset::new(file("image"))
            .file("Other.Dockerfile")
            .build_arg("B", "2")
            .build_arg("A", "1")
            .target("final")
            .platform("linux/arm64")
            .exclude(["run.txt"])
            .extra_hash("v2");
        let tuned = stack.add("Tuned", tuned);
        stack.output("Images", format!("{} {} {}", plain.uri(), tuned.uri(), tuned.hash()));
    }
}
