use kumiki_cdk::{cfn, prelude::*};

use super::env;

pub fn build(app: &App) {
    app.set_context("@aws-cdk/core:defaultCrossStackReferences", "weak");
    let home = app.add("Home", Stack::new().env(env()));
    let arn = home.add("Queue", cfn::sqs::Queue::new()).attr_arn();
    let places = [
        ("Region", env().region("eu-west-1")),
        ("Account", env().account("222222222222")),
        ("Both", Env::new("333333333333", "cn-north-1")),
    ];
    for (id, place) in places {
        let stack = app.add(id, Stack::new().env(place));
        stack.depends_on(&home);
        let (partition, region, account) = (stack.partition(), stack.region(), stack.account());
        stack.output("Seen", format!("{arn} from {partition} {region} {account}"));
    }
}
