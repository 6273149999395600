//! The assertions fail when they should, and say where.

use kumiki_cdk::assertions::{Template, absent, any, containing};
use kumiki_cdk::{Parameter, Resource, prelude::*};

const TYPE: &str = "Custom::Thing";

fn template() -> Template {
    let (_, stack) = crate::app();
    let rules = json!([{ "Port": 80, "Open": true }, { "Port": 443 }]);
    stack.add("Near", Resource::new(TYPE).property("Size", 1).property("Rules", rules));
    stack.add("Far", Resource::new(TYPE));
    stack.add("Stage", Parameter::string());
    Template::of(&stack)
}

#[test]
fn patterns_match_a_part() {
    template()
        .has_count(TYPE, 2)
        .has_properties(TYPE, json!({ "Size": any(), "Rules": [{ "Port": 80 }, {}] }))
        .has_properties(TYPE, json!({ "Rules": containing([json!({ "Port": 443 })]) }))
        .has_properties(TYPE, json!({ "Size": absent() }))
        .has_parameter("Stage", json!({ "Type": "String" }));
}

#[test]
#[should_panic(expected = "Near.Properties.Rules[1].Port: expected 8443, found 443")]
fn a_mismatch_shows_the_closest_resource() {
    template().has_properties(TYPE, json!({ "Size": 1, "Rules": [{}, { "Port": 8443 }] }));
}

#[test]
#[should_panic(expected = "expected a list containing")]
fn a_missing_item_fails() {
    template().has_properties(TYPE, json!({ "Rules": containing([json!({ "Port": 22 })]) }));
}

#[test]
#[should_panic(expected = r#"expected 1 of Custom::Thing, and found ["Near", "Far"]"#)]
fn a_wrong_count_lists_the_resources() {
    template().has_count(TYPE, 1);
}

#[test]
#[should_panic(expected = "the template has no Outputs.Url")]
fn a_missing_output_fails() {
    template().has_output("Url", json!({}));
}
