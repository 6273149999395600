use serde_json::json;

use super::*;

fn problem(text: &str) -> (usize, Problem) {
    let error = parse(text).unwrap_err();
    (error.line, error.problem)
}

#[test]
fn short_forms_are_written_out() {
    let value = parse(
        "
- !Ref 123
- !GetAtt Db.Endpoint.Port
- !GetAtt [Db, !Ref Field]
- !GetAZs
- !Condition Prod
- !Base64 { Fn::Sub: '${A}' }
- [!GetAZs, x]
- say !hello, then go
",
    );
    let expected = json!([
        { "Ref": "123" },
        { "Fn::GetAtt": ["Db", "Endpoint.Port"] },
        { "Fn::GetAtt": ["Db", { "Ref": "Field" }] },
        { "Fn::GetAZs": "" },
        { "Condition": "Prod" },
        { "Fn::Base64": { "Fn::Sub": "${A}" } },
        [{ "Fn::GetAZs": "" }, "x"],
        "say !hello, then go",
    ]);
    assert_eq!(value, Ok(expected));
    assert_eq!(problem("A:\n  B: !Reff X"), (2, Problem::UnknownTag("!Reff".to_owned())));
}

#[test]
fn plain_scalars_follow_yaml_1_1() {
    let typed =
        "[yes, Off, ~, 0755, 0x1F, -0b11, 1_000, 1:30, +5, 1.5, .5, 8.0, 1.5e+3, !!int '7']";
    let expected = json!([true, false, null, 493, 31, -3, 1000, 90, 5, 1.5, 0.5, 8.0, 1500.0, 7]);
    assert_eq!(parse(typed), Ok(expected));
    for text in
        ["N", "y", "2012-10-17", "012345678901", "12e345", "0o17", "1.2.3", "1:60", ".inf", "."]
    {
        assert_eq!(parse(&format!("A: {text}")), Ok(json!({ "A": text })));
    }
    assert_eq!(parse("on: 'yes'\n010: !!str 010"), Ok(json!({ "on": "yes", "010": "010" })));
}

#[test]
fn a_lost_trailing_zero_gets_a_note() {
    for text in ["A: 1.0\nVersion: 1.10", "{\"A\": 1.0,\n\"Version\": 1.10}"] {
        let document = read(text).unwrap();
        assert_eq!(document.value, json!({ "A": 1.0, "Version": 1.1 }));
        assert_eq!(document.notes, [Note::read_as(2, "1.10", &json!(1.1))]);
    }
}

#[test]
fn an_account_id_read_as_octal_gets_a_note() {
    let document = read("Account: 012345670123").unwrap();
    assert_eq!(document.value["Account"], 1_402_433_619);
    assert!(document.notes[0].message.contains("quote it"));
}

#[test]
fn anchors_and_merge_keys() {
    let text = "a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\nc: { w: 0, <<: [*a, *b], x: 3 }\nd: *a";
    let value = parse(text).unwrap();
    assert_eq!(value["c"], json!({ "w": 0, "x": 3, "y": 1, "z": 2 }));
    assert_eq!(value["d"], value["a"]);
    assert_eq!(parse("'<<': 1"), Ok(json!({ "<<": 1 })));
    assert_eq!(problem("<<: 1"), (1, Problem::BadMerge));
    assert_eq!(problem("a: &a [*a]"), (1, Problem::UnknownAlias("*a".to_owned())));
}

#[test]
fn a_duplicate_key_is_an_error_unless_already_deployed() {
    for text in ["R:\n  A: 1\n  A: 2", "{\"R\": {\n\"A\": 1,\n\"\\u0041\": 2}}"] {
        assert_eq!(problem(text), (3, Problem::DuplicateKey("A".to_owned())));
        assert_eq!(parse_deployed(text), Ok(json!({ "R": { "A": 2 } })));
    }
}

#[test]
fn loose_indentation_is_accepted() {
    let text = "A:\n  B: !Join ['', [\n  a,\nb\n]]\n  C: \"one\n  two\"\n  D: |\n    \tx";
    let expected = json!({ "B": { "Fn::Join": ["", ["a", "b"]] }, "C": "one two", "D": "\tx\n" });
    assert_eq!(parse(text).unwrap()["A"], expected);
}

#[test]
fn line_endings_and_byte_order_marks_change_nothing() {
    let clean = "---\nA: |\n  é\n  two\nB: 1\n---\n";
    let saved = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(parse(&saved), Ok(json!({ "A": "é\ntwo\n", "B": 1 })));
    assert_eq!(parse("\u{feff}{\r\n\t\"A\": 1}"), Ok(json!({ "A": 1 })));
}

#[test]
fn resources_know_their_lines() {
    for text in
        ["X: {Y: 1}\nResources:\n  Q: {Y: 1}", "{\"X\":{\"Y\":1},\n\"Resources\":{\n\"Q\":{}}}"]
    {
        assert_eq!(read(text).unwrap().resource_lines, HashMap::from([("Q".to_owned(), 3)]));
    }
}

#[test]
fn mistakes_are_named() {
    for (text, line, cause) in [
        ("A:\n\tB: 1", 2, "spaces, not tabs"),
        ("A: !Base64 !Sub x", 1, "write the outer one in full"),
        ("A: 1\n---\nB: 2", 2, "second YAML document"),
        ("A: 1\n<<<<<<< HEAD\nB: 2\n=======\nB: 3\n>>>>>>> x", 2, "merge conflict"),
        ("A: 1\nB: \u{0}", 2, "U+0000"),
        ("[a]: 1", 1, "plain text"),
        ("{\n// note\n}", 2, "comments"),
        ("{\"A\": 1,\n}", 2, "trailing comma"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.line == line && error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn limits_are_enforced() {
    let mut laughs = "a0: &a0 [x, x]\n".to_owned();
    for level in 1..40 {
        laughs += &format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
    }
    assert_eq!(problem(&laughs).1, Problem::TooManyAliases);
    assert_eq!(problem(&"[".repeat(100_000)).1, Problem::TooDeep);
    let nested = format!("{}1{}", "{\"a\":".repeat(100_000), "}".repeat(100_000));
    assert_eq!(problem(&nested).1, Problem::TooDeep);
    assert_eq!(problem(&" ".repeat(MAX_BYTES + 1)).1, Problem::TooLarge);
}

#[test]
fn arbitrary_text_never_panics() {
    let parts = [
        "!", "!Ref", "!<x>", "!!", ",", "[", "]", "{", "}", ": ", ":", "- ", "? ", "\n", " ", "\t",
        "\"", "'", "\\", "|", ">", "+", "&a", "*a", "#", "%", "---", "...", "a", "1", "é", "\r",
        "<<", "\\u",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let length = random.usize(1..10);
        let text: String = (0..length).map(|_| parts[random.usize(..parts.len())]).collect();
        let result = std::panic::catch_unwind(|| parse(&text));
        accepted += usize::from(result.unwrap_or_else(|_| panic!("{text:?}")).is_ok());
    }
    assert!(accepted > 1000);
}
