module.exports = ({ app, cdk, env }) => {
  const iam = cdk.aws_iam;
  const allow = (actions, more) => new iam.PolicyStatement({ actions, resources: ['*'], ...more });
  const aws = (name) => iam.ManagedPolicy.fromAwsManagedPolicyName(name);
  const arn = (account, name) => `arn:aws:iam::${account}:${name}`;
  for (const stack of [new cdk.Stack(app, 'Anywhere'), new cdk.Stack(app, 'Placed', { env })]) {
    const bucket = new cdk.aws_s3.Bucket(stack, 'Bucket');
    const given = new cdk.CfnParameter(stack, 'Given').valueAsString;
    const edge = new iam.ManagedPolicy(stack, 'Edge', {
      managedPolicyName: 'edge',
      path: '/ops/',
      description: 'The most that anyone may do',
      statements: [
        new iam.PolicyStatement({ notActions: ['iam:*'], resources: ['*'] }),
        new iam.PolicyStatement({ notActions: ['kms:*'], resources: ['*'] }),
        new iam.PolicyStatement({ effect: iam.Effect.DENY, actions: ['s3:*'], notResources: ['arn:aws:s3:::a'] }),
        new iam.PolicyStatement({ effect: iam.Effect.DENY, actions: ['s3:*'], notResources: ['arn:aws:s3:::b'] }),
      ],
    });
    const partner = new iam.Role(stack, 'Partner', {
      assumedBy: new iam.OrganizationPrincipal('o-abcdef0123').withSessionTags(),
      externalIds: ['one', 'two'],
      inlinePolicies: { first: new iam.PolicyDocument({ statements: [allow(['ec2:Describe*'])] }) },
      managedPolicies: [edge],
      permissionsBoundary: edge,
    });
    partner.addManagedPolicy(aws('ReadOnlyAccess'));
    partner.assumeRolePolicy.addStatements(
      new iam.PolicyStatement({ actions: ['sts:AssumeRole'], principals: [new iam.ServicePrincipal('glue')] }),
    );
    bucket.grantRead(partner.withoutPolicyUpdates());

    const team = new iam.Group(stack, 'Team', { groupName: 'team', path: '/ops/', managedPolicies: [aws('Billing')] });
    const ada = new iam.User(stack, 'Ada', {
      userName: 'ada',
      groups: [team],
      permissionsBoundary: edge,
      password: cdk.SecretValue.unsafePlainText('{{resolve:secretsmanager:ada}}'),
      passwordResetRequired: true,
    });
    ada.addManagedPolicy(iam.ManagedPolicy.fromManagedPolicyName(stack, 'Old', 'old'));
    partner.grantAssumeRole(team);
    const inline = new iam.Policy(stack, 'Inline', { users: [ada] });
    inline.attachToGroup(team);
    const shared = new iam.ManagedPolicy(stack, 'Shared', { groups: [team] });
    shared.addStatements(allow(['sqs:ListQueues']));

    const roles = [
      iam.Role.fromRoleArn(stack, 'ByArn', arn(env.account, 'role/ops/deployer')),
      iam.Role.fromRoleArn(stack, 'Foreign', arn('222222222222', 'role/auditor')),
      iam.Role.fromRoleArn(stack, 'Unknown', given),
      iam.Role.fromRoleName(stack, 'ByName', 'builder'),
    ];
    const bob = iam.User.fromUserName(stack, 'Bob', 'bob');
    const eve = iam.User.fromUserArn(stack, 'Eve', given);
    const staff = iam.Group.fromGroupName(stack, 'Staff', 'staff');
    bob.addToGroup(team);
    ada.addToGroup(staff);
    shared.attachToRole(roles[0]);
    shared.attachToUser(bob);
    for (const grantee of [ada, team, inline, shared, ...roles, bob, eve, staff]) bucket.grantRead(grantee);

    const own = new iam.InstanceProfile(stack, 'Own');
    own.role.addToPrincipalPolicy(allow(['ssm:GetParameter']));
    new iam.InstanceProfile(stack, 'Lent', { role: roles[3], instanceProfileName: 'lent', path: '/ops/' });
    const profile = iam.InstanceProfile.fromInstanceProfileArn(stack, 'Profile', arn(env.account, 'instance-profile/a/b'));
    const names = [shared.managedPolicyName, inline.policyName, own.instanceProfileArn, profile.instanceProfileName];
    new cdk.CfnOutput(stack, 'Names', { value: names.join(' ') });

    const waiter = new cdk.CfnResource(stack, 'Waiter', { type: 'Custom::Waiter' });
    bucket.grantWrite(partner).applyBefore(waiter);
    bucket.grantWrite(new iam.AccountPrincipal('333333333333')).applyBefore(waiter);
  }
};
