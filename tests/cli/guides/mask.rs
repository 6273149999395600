//! Replaces what differs from one run to the next.

use std::sync::LazyLock;

use kumiki_testkit::{Sandbox, repository};
use regex_lite::Regex;

/// Patterns, and what stands for them.
const VOLATILE: [(&str, &str); 9] = [
    (r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "…"),
    (r"\(\d+\.\d s\)", "(… s)"),
    (r"finished in \d+\.\d+s", "finished in …s"),
    (r"\d\d:\d\d:\d\dZ", "hh:mm:ssZ"),
    (r"kumiki-deploy-\d+-[0-9a-f]+", "kumiki-deploy-…"),
    (r"Node\.js v[\d.]+", "Node.js v…"),
    (r"127\.0\.0\.1:\d+", "…"),
    // A template names the version of Node.js that made it.
    (r"Template \([\d.]+ (KiB|B)\)", "Template (… KiB)"),
    (r"(?m) +$", ""),
];

pub fn masked(sandbox: &Sandbox, screen: &str) -> String {
    static PATTERNS: LazyLock<[(Regex, &str); VOLATILE.len()]> =
        LazyLock::new(|| VOLATILE.map(|(pattern, mask)| (Regex::new(pattern).unwrap(), mask)));

    let mut text = screen
        .replace(sandbox.home().to_str().unwrap(), "/home/me")
        .replace(repository().to_str().unwrap(), "/home/me/kumiki");
    for (pattern, mask) in PATTERNS.iter() {
        text = pattern.replace_all(&text, *mask).into_owned();
    }
    with_uploads_in_order(text.trim_end()).iter().map(|line| format!("{line}\n")).collect()
}

/// Assets are uploaded in parallel with each other and with earlier stacks, so their lines come in
/// any order. This sorts them, and puts them where the first one is.
fn with_uploads_in_order(text: &str) -> Vec<&str> {
    let is_upload = |line: &&str| line.starts_with("✔ Published ");
    let first = text.lines().take_while(|line| !is_upload(line)).count();
    let (mut uploads, mut lines): (Vec<_>, Vec<_>) = text.lines().partition(is_upload);
    uploads.sort_unstable();
    lines.splice(first..first, uploads);
    lines
}
