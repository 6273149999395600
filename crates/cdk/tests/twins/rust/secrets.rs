use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::secretsmanager::{
    AttachmentTarget, Generator, HostedRotation, RotationEngine, RotationSchedule, Secret,
};
use kumiki_cdk::ssm::{self, StringListParameter, StringParameter, ValueType};
use kumiki_cdk::{Parameter, SecretValue, kms::Key, lookup, prelude::*};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new().env(super::env()));
    let key = stack.add("Key", Key::new());
    let python = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let rotate = stack.add("Rotate", python.clone());
    let api = stack.add("Api", python.env("STAGE", ssm::value(&stack, "/shop/stage")));

    let login = Generator::new().template(json!({ "username": "shop" }), "password").length(40);
    let login = stack.add("Login", Secret::new().generate(login).encryption_key(&key));
    login.add_rotation_schedule("Own", RotationSchedule::function(&rotate));
    let attached = login.attach("orders", AttachmentTarget::RdsInstance);
    attached.grant_read(&api);
    let vpc = stack.lookup(lookup::vpc().default_vpc(true));
    let hosted = HostedRotation::multi_user(RotationEngine::Postgres, &attached).vpc(&vpc);
    let token = stack.add("Token", Parameter::string().no_echo(true));
    let fields = [("token", SecretValue::cfn_parameter(&token)), ("db", login.field("password"))];
    let copy = stack.add("Copy", Secret::new().name("shop/api-copy").fields(fields));
    copy.add_rotation_schedule("Hosted", RotationSchedule::hosted(hosted));
    stack.output("CopyName", copy.name());

    let image = ssm::typed_value(&stack, "/images/latest", ValueType::ImageId);
    stack.add("Image", StringParameter::new(image).name("/shop/image")).grant_read(&api);
    let subnets = ssm::list_value(&stack, "subnets", ValueType::SubnetId);
    stack.output(
        "Markets",
        stack.add("List", StringListParameter::new(["de", "fr"])).value().select(0),
    );
    stack.output("Subnet", subnets.select(0));
    stack.output("Pinned", format!("v{}", ssm::dynamic_value("/shop/release:3")));
    stack
        .add("Signing", StringParameter::existing_secure("/shop/signing").encryption_key(&key))
        .grant_read(&api);
}
