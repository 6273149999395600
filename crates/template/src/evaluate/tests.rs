use serde_json::json;

use super::*;
use crate::parse;

const TEMPLATE: &str = "
Parameters:
  Stage: { Type: String, Default: dev }
  Size: { Type: Number, Default: 3 }
  Zones: { Type: CommaDelimitedList, Default: 'a, b' }
  Image: { Type: 'AWS::SSM::Parameter::Value<String>', Default: /images/latest }
  Open: { Type: String }
Mappings:
  Stages: { dev: { Memory: 128 } }
Conditions:
  NotProd: !Not [!Condition Prod]
  Prod: !Equals [!Ref Stage, prod]
  Three: !Equals [!Ref Size, 3]
  Unsure: !Equals [!Ref Open, x]
  Never: !And [!Condition Unsure, !Condition Prod]
  Always: !Or [!Condition Unsure, !Condition Three]
  Egg: !Not [!Condition Hen]
  Hen: !Not [!Condition Egg]
";

fn with_evaluator<T>(check: impl FnOnce(Evaluator<'_>) -> T) -> T {
    let template = parse(TEMPLATE).unwrap();
    check(Evaluator::new(&template).with_defaults().with_environment("1", "cn-north-1", "aws-cn"))
}

fn evaluate(yaml: &str) -> Outcome {
    with_evaluator(|evaluator| evaluator.evaluate(&parse(yaml).unwrap()))
}

#[test]
fn functions_over_known_values() {
    for (expression, expected) in [
        ("!Sub '${Stage}.${AWS::URLSuffix} ${!Literal}'", json!("dev.amazonaws.com.cn ${Literal}")),
        ("!Sub ['${Stage}-${N}', { N: !Ref Size, Stage: own }]", json!("own-3")),
        ("!Join ['/', !Ref Zones]", json!("a/b")),
        ("!Join ['-', [a, !Ref 'AWS::NoValue', 2]]", json!("a-2")),
        ("!Select [1, !Split [':', 'x:y']]", json!("y")),
        ("!Select ['0', [first, !Ref Open]]", json!("first")),
        ("!FindInMap [Stages, !Ref Stage, Memory]", json!(128)),
        ("!If [Prod, !Ref Open, small]", json!("small")),
        ("!Base64 hi", json!("aGk=")),
        ("A: !If [Prod, 1, !Ref 'AWS::NoValue']\nB: null", json!({ "B": null })),
    ] {
        assert_eq!(evaluate(expression), Ok(expected), "{expression}");
    }
}

#[test]
fn what_is_missing_is_named_and_can_be_supplied() {
    assert_eq!(evaluate("!Ref Image"), Err(Unknown::Ref("Image".to_owned())));
    assert_eq!(evaluate("!GetAZs ''"), Err(Unknown::Function("Fn::GetAZs".to_owned())));
    assert!(matches!(evaluate("!Select [5, [a]]"), Err(Unknown::Invalid(_))));
    with_evaluator(|mut evaluator| {
        let expression =
            parse("!Join [':', [!Sub '${Db.Endpoint.Port}', !ImportValue X]]").unwrap();
        let missing =
            Unknown::Attribute { resource: "Db".into(), attribute: "Endpoint.Port".into() };
        assert_eq!(evaluator.text(&expression), Err(missing));
        evaluator.set_attribute("Db", "Endpoint.Port", 5432);
        assert_eq!(evaluator.text(&expression), Err(Unknown::Export("X".to_owned())));
        evaluator.set_export("X", "shared");
        assert_eq!(evaluator.text(&expression).unwrap(), "5432:shared");
    });
}

#[test]
fn conditions_use_three_valued_logic() {
    with_evaluator(|evaluator| {
        assert_eq!(evaluator.condition("NotProd"), Ok(true));
        assert_eq!(evaluator.condition("Never"), Ok(false));
        assert_eq!(evaluator.condition("Always"), Ok(true));
        assert_eq!(evaluator.condition("Unsure"), Err(Unknown::Ref("Open".to_owned())));
        assert!(matches!(evaluator.condition("Hen"), Err(Unknown::Invalid(_))));
        assert_eq!(evaluator.with_parameters([("Stage", "prod")]).condition("NotProd"), Ok(false));
    });
}

#[test]
fn a_long_chain_of_conditions_is_decided() {
    let mut conditions = Map::new();
    for link in (1..20_000).rev() {
        let previous = json!({ "Condition": format!("C{}", link - 1) });
        conditions.insert(format!("C{link}"), json!({ "Fn::And": [previous, previous] }));
    }
    conditions.insert("C0".to_owned(), json!({ "Fn::Equals": [1, "1"] }));
    let template = json!({ "Conditions": conditions });
    assert_eq!(Evaluator::new(&template).condition("C19999"), Ok(true));
}

#[test]
fn simplifying_keeps_what_is_unknown() {
    for (expression, expected) in [
        ("!Sub '${Stage}-${Open}-${!x}'", "!Sub 'dev-${Open}-${!x}'"),
        (
            "!Sub ['${A}${B}', { A: !Ref Stage, B: !Ref Open }]",
            "!Sub ['dev${B}', { B: !Ref Open }]",
        ),
        ("!If [Three, [!Ref Open, !Ref Stage], x]", "[!Ref Open, dev]"),
        ("!If [Unsure, !Ref Stage, !Ref 'AWS::NoValue']", "!If [Unsure, dev, !Ref 'AWS::NoValue']"),
    ] {
        let simplified =
            with_evaluator(|evaluator| evaluator.simplify(&parse(expression).unwrap()));
        assert_eq!(simplified, parse(expected).unwrap(), "{expression}");
    }
}

/// `levels` of `Fn::Sub` around `innermost`, each of which uses the next ten times.
fn tenfold(levels: usize, innermost: Value) -> Value {
    let wrap = |inner, _| json!({ "Fn::Sub": ["${V}".repeat(10), { "V": inner }] });
    (0..levels).fold(innermost, wrap)
}

#[test]
fn a_variable_is_evaluated_once_however_often_it_is_used() {
    let evaluator = Evaluator::new(&Value::Null);
    assert_eq!(evaluator.text(&tenfold(30, json!(""))), Ok(String::new()));
    let open = tenfold(30, json!({ "Ref": "Open" }));
    assert_eq!(evaluator.simplify(&open), open);
    assert_eq!(evaluator.check_budget(), Ok(()));
}

#[test]
fn every_way_of_growing_draws_on_one_budget() {
    let template = json!({ "Mappings": { "M": { "a": { "b": "x".repeat(1 << 20) } } } });
    let large = json!({ "Fn::FindInMap": ["M", "a", "b"] });
    let nested = |function: &str| (0..45).fold(json!(["x"]), |it, _| json!({ function: it }));
    for expression in [
        tenfold(8, json!("x")),
        json!({ "Fn::Split": [",", tenfold(6, json!("a,"))] }),
        json!({ "Fn::Join": [large, vec![""; 100]] }),
        json!(vec![json!({ "Fn::Equals": [large, ""] }); 300]),
        nested("Fn::ToJsonString"),
    ] {
        let evaluator = Evaluator::new(&template);
        assert_eq!(evaluator.evaluate(&expression), Err(OverBudget.into()));
        assert_eq!(evaluator.check_budget(), Err(OverBudget));
        assert_eq!(evaluator.simplify(&large), large);
        assert_eq!(evaluator.text(&json!({ "Fn::Join": ["-", ["a", "b"]] })), Ok("a-b".into()));
    }
}
