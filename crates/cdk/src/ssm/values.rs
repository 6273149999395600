//! Reading parameters that exist, at deployment.

use super::ParameterRef;
use super::parameter::check_name;
use crate::properties::named_values;
use crate::secret_value::dynamic_reference;
use crate::{Existing, Expr, Parameter, Scope};

named_values! {
    /// What a parameter holds. CloudFormation checks that it exists before it changes anything.
    pub enum ValueType {
        /// Any text.
        String = "String",
        /// The name of an Availability Zone.
        AvailabilityZone = "AWS::EC2::AvailabilityZone::Name",
        /// The id of a hosted zone.
        HostedZoneId = "AWS::Route53::HostedZone::Id",
        /// The id of a machine image.
        ImageId = "AWS::EC2::Image::Id",
        /// The id of an instance.
        InstanceId = "AWS::EC2::Instance::Id",
        /// The name of a key pair.
        KeyPairName = "AWS::EC2::KeyPair::KeyName",
        /// The id of a security group.
        SecurityGroupId = "AWS::EC2::SecurityGroup::Id",
        /// The name of a security group.
        SecurityGroupName = "AWS::EC2::SecurityGroup::GroupName",
        /// The id of a subnet.
        SubnetId = "AWS::EC2::Subnet::Id",
        /// The id of a volume.
        VolumeId = "AWS::EC2::Volume::Id",
        /// The id of a VPC.
        VpcId = "AWS::EC2::VPC::Id",
    }
}

/// The value of the parameter with this name, which must exist before the stack deploys. It is
/// read again at each deployment, through a parameter of the template.
pub fn value(scope: &Scope, name: impl Into<Expr<String>>) -> Expr<String> {
    typed_value(scope, name, ValueType::String)
}

/// Like [`value`], for a parameter that holds an id of this type.
pub fn typed_value(scope: &Scope, name: impl Into<Expr<String>>, kind: ValueType) -> Expr<String> {
    let name = name.into();
    match name.as_literal() {
        Some(text) => scope.singleton(shared_id(text), || text_named(name.clone(), kind)).value(),
        None => dynamic_value(name),
    }
}

/// Like [`value`], for a `StringList` whose items are of this type.
pub fn list_value(scope: &Scope, name: &str, kind: ValueType) -> Expr<Vec<String>> {
    let kind = format!("AWS::SSM::Parameter::Value<List<{}>>", Expr::<String>::from(kind));
    let read = move |scope: &Scope, name: &Expr<String>| {
        beside(scope, Parameter::typed_list(&kind).default(name))
    };
    scope.singleton(shared_id(name), || named(name.into(), read)).value()
}

/// The value as a dynamic reference, which CloudFormation reads only when it creates or updates the
/// resource that uses it. The name may end in `:` and a version.
pub fn dynamic_value(name: impl Into<Expr<String>>) -> Expr<String> {
    dynamic_reference("ssm", name.into())
}

/// The id that aws-cdk-lib gives, which names the template's parameter.
fn shared_id(name: &str) -> String {
    format!("SsmParameterValue:{name}:C96584B6-F00A-464E-AD19-53AFF4B05118")
}

pub(super) fn text_named(name: Expr<String>, kind: ValueType) -> Existing<ParameterRef<String>> {
    named(name, move |scope, name| read_text(scope, name, kind))
}

/// The default of a template's parameter must be literal.
pub(super) fn read_text(scope: &Scope, name: &Expr<String>, kind: ValueType) -> Expr<String> {
    if name.as_literal().is_none() {
        return dynamic_value(name);
    }
    let kind = format!("AWS::SSM::Parameter::Value<{}>", Expr::<String>::from(kind));
    beside(scope, Parameter::typed(&kind).default(name))
}

pub(super) fn named<T: 'static>(
    name: Expr<String>,
    read: impl Fn(&Scope, &Expr<String>) -> Expr<T> + Clone + 'static,
) -> Existing<ParameterRef<T>> {
    Existing::new(move |scope| {
        // A version or a label may follow the name.
        let bare = name.as_literal().and_then(|name| name.split(':').next());
        check_name(scope, bare.map(Expr::from).as_ref());
        let (own, own_name, read) = (scope.clone(), name.clone(), read.clone());
        ParameterRef::new(scope, name.clone(), Some(&name), move || read(&own, &own_name))
    })
}

fn beside<T>(scope: &Scope, parameter: Parameter<T>) -> Expr<T> {
    let parent = scope.parent().unwrap_or_else(|| scope.clone());
    parent.part(format!("{}.Parameter", scope.node().id()), parameter).value()
}
