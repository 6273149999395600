use kumiki_cdk::efs::{AccessPoint, FileSystem};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{ec2::Vpc, lookup, prelude::*};

use super::env;

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new().env(env()));
    let vpc = Vpc::new().max_zones(2).nat_gateways(1).restrict_default_security_group(false);
    let vpc = stack.add("Vpc", vpc);

    let files = stack.add("Files", FileSystem::new(&vpc).infrequent_after_days(14));
    let models = AccessPoint::new(&files).path("/models").user(1000, 1001);
    let models = files.add("Models", models.create_as(1000, 1001, 0o750));
    let api = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass")).vpc(&vpc);
    let api = stack.add("Api", api.file_system(&models, "/mnt/models").allow_all_outbound(false));

    let found = stack.lookup(lookup::vpc().named("main"));
    stack.add("Shared", FileSystem::new(&found)).grant_read(&api);
}
