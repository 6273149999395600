module.exports = ({ app, cdk, Construct, env }) => {
  const iam = cdk.aws_iam;
  const within = (id, context) => {
    const scope = new Construct(app, id);
    for (const [key, value] of Object.entries(context)) scope.node.setContext(key, value);
    return scope;
  };
  const role = (scope, id) => new iam.Role(scope, id, { assumedBy: new iam.ServicePrincipal('ec2.amazonaws.com') });

  const boundary = '@aws-cdk/core:permissionsBoundary';
  const stacks = [
    new cdk.Stack(within('Named', { [boundary]: { name: 'edge-${Qualifier}' } }), 'Main'),
    new cdk.Stack(within('Placed', { [boundary]: { arn: 'arn:aws:iam::${AWS::AccountId}:policy/edge' } }), 'Main', { env }),
  ];
  for (const stack of stacks) {
    role(stack, 'Role');
    new iam.User(stack, 'User');
    new cdk.CfnResource(stack, 'Raw', { type: 'AWS::IAM::Role', properties: { PermissionsBoundary: 'own' } });
    const inner = new cdk.NestedStack(stack, 'Inner');
    role(inner, 'Role');
    cdk.Tags.of(stack).add('both', 'outer');
    cdk.Tags.of(inner).add('both', 'inner');
    cdk.Tags.of(inner).add('own', 'inner');
    const special = new Construct(stack, 'Special');
    iam.PermissionsBoundary.of(special).apply(iam.ManagedPolicy.fromManagedPolicyName(stack, 'Other', 'other'));
    role(special, 'Role');
  }

  const old = within('Old', {
    '@aws-cdk/core:stackRelativeExports': false,
    'aws:cdk:availability-zones:fallback': ['a', 'b', 'c'],
    'aws:cdk:disable-logicalId-metadata': true,
  });
  const exported = role(new cdk.Stack(old, 'Giver'), 'Role');
  const taker = new cdk.Stack(old, 'Taker');
  new cdk.CfnOutput(taker, 'Role', { value: `${exported.roleArn} ${taker.availabilityZones[2]}` });
};
