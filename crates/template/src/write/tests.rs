use serde_json::json;

use super::*;
use crate::parse;

#[test]
fn layout() {
    let value = json!({
        "Map": { "Empty": {}, "None": [], "Null": null, "10": 1e21, "2": 8.0 },
        "List": [[1, 0.5], { "A": true, "B": ["x"] }, "one\ntwo\n"],
    });
    let expected = "\
Map:
  \"2\": 8
  \"10\": 1e+21
  Empty: {}
  None: []
  \"Null\": null
List:
  - - 1
    - 0.5
  - A: true
    B:
      - x
  - |
    one
    two
";
    assert_eq!(to_yaml(&value), expected);
    assert_eq!(to_yaml_as_written(&json!({ "b": 8.0, "1": 1 })), "b: 8.0\n\"1\": 1\n");
}

#[test]
fn strings_that_look_like_something_else_are_quoted() {
    for text in
        ["yes", "N", "012", "1_000", "1:30", "1e3", "2012-10-17", "0o17", "=", "<<", "", "*"]
    {
        assert_eq!(to_yaml(&json!([text])), format!("- \"{text}\"\n"));
    }
    for text in ["1.2.3", "s3:*", "-x", "a#b", "10.0.0.0/16", "it's", "日本語"] {
        assert_eq!(to_yaml(&json!([text])), format!("- {text}\n"));
    }
    assert_eq!(to_yaml(&json!(["{\"a\":1}"])), "- '{\"a\":1}'\n");
}

#[test]
fn any_string_reads_back_in_both_yaml_versions() {
    let parts = [
        " ",
        "\n",
        "\n",
        "\r",
        "#",
        ":",
        "-",
        "?",
        "\"",
        "'",
        "\\",
        "0",
        "1",
        ".",
        "e",
        "_",
        "x",
        "no",
        "é",
        "\u{85}",
        "\u{2028}",
        "\u{7f}",
        "\u{feff}",
        "---",
        "|",
        "!",
        ",",
        "<<",
        "a rather long run of words",
        "a\t",
    ];
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..3000 {
        let length = random.usize(0..8);
        let text: String = (0..length).map(|_| parts[random.usize(..parts.len())]).collect();
        let value = json!({ &text: [text, { "key": text }], "last": text });
        let yaml = to_yaml(&value);
        assert_eq!(parse(&yaml).as_ref(), Ok(&value), "{yaml}");
        assert_eq!(serde_yaml::from_str::<Value>(&yaml).unwrap(), value, "{yaml}");
    }
}
