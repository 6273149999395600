//! Finding the user's own line in a recorded call stack.

/// The first `file:line[:column]` among `frames` that is not inside a library or the runtime.
///
/// A frame is `function (location)` or a bare location.
pub(crate) fn user_location<'a>(frames: impl IntoIterator<Item = &'a str>) -> Option<String> {
    frames.into_iter().map(location).find(|place| is_users_code(place)).map(str::to_owned)
}

/// Whether the frame is in aws-cdk-lib's walk over the tree, which calls aspects and validations.
pub(crate) fn is_in_synthesis(frame: &str) -> bool {
    frame.replace('\\', "/").contains("core/lib/private/synthesis.")
}

fn location(frame: &str) -> &str {
    let frame = frame.trim().trim_start_matches("at ");
    let inner = frame.strip_suffix(')').and_then(|rest| rest.split_once(" ("));
    inner.map_or(frame, |(_, place)| place).trim_start_matches("file://")
}

fn is_users_code(place: &str) -> bool {
    let has_line = place.rsplit_once(':').is_some_and(|(_, line)| line.parse::<u32>().is_ok());
    let in_library = place.split(['/', '\\']).any(|part| part == "node_modules");
    has_line && !in_library && !place.starts_with("node:")
}

#[cfg(test)]
mod tests {
    use super::user_location;

    #[test]
    fn skips_libraries_and_frames_without_a_place() {
        let frames = [
            "!!DESTRUCTIVE_CHANGES: WILL_DESTROY",
            "new Queue (/app/node_modules/aws-cdk-lib/aws-sqs/lib/queue.js:1:10374)",
            "...new Queue in aws-cdk-lib...",
            "Module._compile (node:internal/modules/cjs/loader:1521:14)",
            "    at new Api (/my app (old)/lib/api.ts:12:5)",
        ];
        assert_eq!(user_location(frames).unwrap(), "/my app (old)/lib/api.ts:12:5");
        assert_eq!(user_location(["src/main.rs:7:9"]).unwrap(), "src/main.rs:7:9");
        assert_eq!(user_location(frames[..4].iter().copied()), None);
    }
}
