module.exports = ({ app, cdk, env }) => {
  const iam = cdk.aws_iam;
  const allow = (actions, resources, more) => new iam.PolicyStatement({ actions, resources, ...more });
  for (const stack of [new cdk.Stack(app, 'Anywhere'), new cdk.Stack(app, 'Placed', { env })]) {
    const admin = new iam.Role(stack, 'Admin', {
      assumedBy: new iam.CompositePrincipal(
        new iam.ServicePrincipal('lambda.amazonaws.com'),
        new iam.ServicePrincipal('edgelambda.amazonaws.com'),
        new iam.AccountPrincipal(stack.account),
      ),
      roleName: 'admin',
      path: '/ops/',
      description: 'Runs things',
      maxSessionDuration: cdk.Duration.hours(2),
      managedPolicies: [iam.ManagedPolicy.fromAwsManagedPolicyName('ReadOnlyAccess')],
      permissionsBoundary: iam.ManagedPolicy.fromManagedPolicyArn(stack, 'Boundary', 'arn:aws:iam::111111111111:policy/edge'),
    });
    admin.addToPolicy(allow(['s3:PutObject', 's3:GetObject'], ['arn:aws:s3:::b/*']));
    admin.addToPolicy(allow(['s3:GetObject', 's3:PutObject'], ['arn:aws:s3:::a/*']));
    admin.addToPolicy(allow(['s3:PutObject', 's3:GetObject'], ['arn:aws:s3:::b/*']));
    admin.addToPolicy(allow(['iam:*'], ['*'], {
      sid: 'NoIam',
      effect: iam.Effect.DENY,
      conditions: { Bool: { 'aws:MultiFactorAuthPresent': 'false', 'aws:ViaAWSService': 'false' } },
    }));

    const helper = new iam.Role(stack, 'Helper', { assumedBy: new iam.ArnPrincipal(admin.roleArn) });
    helper.grantPassRole(admin);
    new iam.Policy(stack, 'Shared', { statements: [allow(['sqs:*'], ['*'])], roles: [admin, helper] });
    new iam.Policy(stack, 'Named', { policyName: 'named', statements: [allow(['sns:*'], ['*'])], roles: [helper] });

    const busy = new cdk.aws_lambda.Function(stack, 'Busy', {
      runtime: cdk.aws_lambda.Runtime.PYTHON_3_13,
      handler: 'index.main',
      code: cdk.aws_lambda.Code.fromInline('pass'),
    });
    for (let n = 0; n < 120; n++) busy.addToRolePolicy(allow([`sqs:Action${n % 90}`], [`${admin.roleArn}/${n}`]));
  }
};
