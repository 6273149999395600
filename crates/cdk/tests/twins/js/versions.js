module.exports = ({ app, cdk, file, env }) => {
  const { aws_lambda: lambda, aws_iam: iam, Duration } = cdk;
  const inline = { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code: lambda.Code.fromInline('pass') };
  const service = (name) => new iam.ServicePrincipal(`${name}.amazonaws.com`);
  const stack = new cdk.Stack(app, 'Main', { env });
  const role = new iam.Role(stack, 'Caller', { assumedBy: service('ec2') });
  const queue = new cdk.aws_sqs.Queue(stack, 'Queue');

  const layer = new lambda.LayerVersion(stack, 'Layer', { code: lambda.Code.fromAsset(file('site')), license: 'MIT', description: 'Shared' });
  layer.addPermission('Friend', { accountId: '222222222222' });
  layer.addPermission('Family', { accountId: '*', organizationId: 'o-abcdefghij' });
  const api = new lambda.Function(stack, 'Api', {
    ...inline,
    code: lambda.Code.fromAsset(file('handler')),
    layers: [layer],
    environment: { Z: queue.queueUrl, A: '1' },
    tracing: lambda.Tracing.ACTIVE,
    deadLetterQueueEnabled: true,
    reservedConcurrentExecutions: 9,
    environmentEncryption: new cdk.aws_kms.Key(stack, 'Key'),
    loggingFormat: lambda.LoggingFormat.JSON,
    applicationLogLevelV2: lambda.ApplicationLogLevel.TRACE,
    systemLogLevelV2: lambda.SystemLogLevel.WARN,
    recursiveLoop: lambda.RecursiveLoop.ALLOW,
    snapStart: lambda.SnapStartConf.ON_PUBLISHED_VERSIONS,
    currentVersionOptions: { description: 'Current', removalPolicy: cdk.RemovalPolicy.RETAIN },
  });
  const live = api.addAlias('live');
  api.addEnvironment('M', 'late');
  api.node.defaultChild.addPropertyOverride('MemorySize', 256);
  const first = new lambda.Version(api, 'First', { lambda: api, codeSha256: 'abc', provisionedConcurrentExecutions: 2 });
  const canary = new lambda.Alias(stack, 'Canary', {
    aliasName: 'canary',
    version: first,
    additionalVersions: [{ version: api.currentVersion, weight: 0.25 }],
    description: 'Tries it',
    provisionedConcurrentExecutions: 1,
  });
  new lambda.Alias(stack, 'Newest', { aliasName: 'newest', version: api.latestVersion });
  for (const target of [live, first]) {
    target.grantInvoke(role);
    target.grantInvoke(service('events'));
    target.configureAsyncInvoke({ retryAttempts: 0, onFailure: new cdk.aws_lambda_destinations.SqsDestination(queue) });
  }
  const cors = { allowedOrigins: ['https://example.com'], allowedHeaders: ['x-a'], exposedHeaders: ['x-b'], allowCredentials: true, maxAge: Duration.hours(1) };
  const url = live.addFunctionUrl({ authType: lambda.FunctionUrlAuthType.NONE, invokeMode: lambda.InvokeMode.RESPONSE_STREAM, cors });
  const signed = api.addFunctionUrl();
  signed.grantInvokeUrl(role);
  signed.grantInvokeUrl(new iam.AccountPrincipal('222222222222'));

  // Its version depends on that of another function.
  const front = new lambda.Function(stack, 'Front', { ...inline, ephemeralStorageSize: cdk.Size.mebibytes(1024) });
  front.currentVersion;
  front.addEnvironment('BACK', api.currentVersion.functionArn);
  front.grantInvoke(service('s3').withConditions({ ArnLike: { 'aws:SourceArn': 'arn:aws:s3:::a' }, StringEquals: { 'aws:SourceAccount': '111111111111' } }));
  front.grantInvoke(new iam.OrganizationPrincipal('o-abcdefghij'));
  front.addPermission('Alexa', { principal: service('alexa-appkit'), eventSourceToken: 't', action: 'lambda:GetFunction' });

  const arn = 'arn:aws:lambda:us-east-1:111111111111:function:old';
  const existing = [
    lambda.Function.fromFunctionArn(stack, 'ByArn', arn),
    lambda.Function.fromFunctionName(stack, 'ByName', 'named'),
    lambda.Version.fromVersionArn(stack, 'OldVersion', `${arn}:7`),
    lambda.Function.fromFunctionAttributes(stack, 'Foreign', { functionArn: arn.replace('111111111111', '222222222222'), skipPermissions: true }),
  ];
  existing.push(lambda.Alias.fromAliasAttributes(stack, 'OldAlias', { aliasName: 'blue', aliasVersion: existing[2] }));
  for (const target of existing) {
    target.grantInvoke(role);
    target.grantInvoke(service('sns'));
  }
  [url.url, canary.functionName, first.functionName, ...existing.map((each) => each.functionName)].forEach(
    (value, index) => new cdk.CfnOutput(stack, `Value${index}`, { value }),
  );

  const split = new cdk.Stack(app, 'Split');
  split.node.setContext('@aws-cdk/aws-lambda:createNewPoliciesWithAddToRolePolicy', true);
  for (const id of ['One', 'Two']) {
    const deadLetterTopic = new cdk.aws_sns.Topic(split, `${id}Topic`);
    const shared = new lambda.SingletonFunction(split, id, { ...inline, uuid: 'ab-12', deadLetterTopic, tracing: lambda.Tracing.PASS_THROUGH });
    cdk.Stack.of(shared).node.findChild('SingletonLambdaab12').addToRolePolicy(new iam.PolicyStatement({ actions: [`ses:${id}`], resources: ['*'] }));
  }
  new lambda.DockerImageFunction(split, 'Image', { code: lambda.DockerImageCode.fromImageAsset(file('image'), { cmd: ['a.b'], entrypoint: ['run'] }) });
  new lambda.Function(split, 'Stored', { ...inline, code: lambda.Code.fromBucket(cdk.aws_s3.Bucket.fromBucketName(split, 'Bucket', 'code'), 'a.zip', 'v1') });
  cdk.Tags.of(stack).add('team', 'core');
};
