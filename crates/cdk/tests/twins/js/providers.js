module.exports = ({ app, cdk, file, env }) => {
  const { aws_lambda: lambda, aws_iam: iam, custom_resources: cr, Duration } = cdk;
  const inline = { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code: lambda.Code.fromInline('pass') };
  const stack = new cdk.Stack(app, 'Main', { env });
  const onEventHandler = new lambda.Function(stack, 'OnEvent', inline);
  const isCompleteHandler = new lambda.Function(stack, 'IsComplete', inline);

  const quick = new cr.Provider(stack, 'Quick', { onEventHandler });
  const seed = new cdk.CustomResource(stack, 'Seed', { serviceToken: quick.serviceToken, properties: { Rows: 10, After: 'x' } });
  const slow = new cr.Provider(stack, 'Slow', {
    onEventHandler,
    isCompleteHandler,
    queryInterval: Duration.seconds(10),
    totalTimeout: Duration.minutes(5),
    providerFunctionName: 'slow',
    logGroup: new cdk.aws_logs.LogGroup(stack, 'Logs'),
  });
  new cdk.CustomResource(stack, 'Cluster', {
    serviceToken: slow.serviceToken,
    resourceType: 'Custom::Cluster',
    serviceTimeout: Duration.minutes(10),
    removalPolicy: cdk.RemovalPolicy.RETAIN,
    properties: { Seed: seed.ref, Sum: seed.getAttString('Sum') },
  });

  const code = { codeDirectory: file('provider'), runtime: cdk.CustomResourceProviderRuntime.NODEJS_24_X };
  const statement = (Action) => ({ Effect: 'Allow', Action, Resource: '*' });
  for (const id of ['First', 'Second']) {
    const provider = cdk.CustomResourceProvider.getOrCreateProvider(stack, 'Custom::Clock', {
      ...code,
      description: 'Tells the time',
      environment: { ZONE: 'UTC', A: '1' },
      policyStatements: [statement('ssm:GetParameter')],
    });
    provider.addToRolePolicy(statement(`sqs:${id}`));
    new cdk.CustomResource(stack, id, { serviceToken: provider.serviceToken });
  }
  cdk.CustomResourceProvider.getOrCreate(stack, 'Bare', { ...code, timeout: Duration.minutes(1), memorySize: cdk.Size.mebibytes(256) });

  const policy = cr.AwsCustomResourcePolicy.fromSdkCalls({ resources: ['*'] });
  const read = new cr.AwsCustomResource(stack, 'Read', {
    onUpdate: {
      service: 'SSM',
      action: 'getParameter',
      parameters: { Name: seed.ref, WithDecryption: true },
      physicalResourceId: cr.PhysicalResourceId.fromResponse('Parameter.ARN'),
      region: 'eu-west-1',
      outputPaths: ['Parameter.Value'],
    },
    policy,
  });
  new cdk.CfnOutput(stack, 'Value', { value: read.getResponseField('Parameter.Value') });
  const user = new cr.AwsCustomResource(stack, 'User', {
    onCreate: { service: 'CognitoIdentityServiceProvider', action: 'AdminCreateUserCommand', physicalResourceId: cr.PhysicalResourceId.of('admin') },
    onUpdate: { service: 'ssm', action: 'SendCommand', assumedRoleArn: 'arn:aws:iam::222222222222:role/a', externalId: 'x' },
    onDelete: {
      service: '@aws-sdk/client-cloudwatch-logs',
      action: 'DeleteLogGroup',
      parameters: { logGroupName: new cr.PhysicalResourceIdReference() },
      ignoreErrorCodesMatching: 'NotFound',
      logging: cr.Logging.withDataHidden(),
    },
    resourceType: 'Custom::User',
    installLatestAwsSdk: false,
    policy,
  });
  new cdk.aws_sqs.Queue(stack, 'Queue').grantSendMessages(user);

  const other = new cdk.Stack(app, 'Other');
  other.node.setContext('@aws-cdk/custom-resources:logApiResponseDataPropertyTrueDefault', true);
  new cr.AwsCustomResource(other, 'Run', {
    onDelete: { service: 'ssm', action: 'SendCommand' },
    installLatestAwsSdk: true,
    timeout: Duration.minutes(5),
    policy: cr.AwsCustomResourcePolicy.fromStatements([new iam.PolicyStatement({ actions: ['ssm:SendCommand'], resources: ['*'] })]),
  });
  cdk.Tags.of(stack).add('team', 'core');
};
