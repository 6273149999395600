module.exports = ({ app, cdk, file, env }) => {
  const { aws_lambda: lambda, aws_iam: iam, aws_ec2: ec2, Duration } = cdk;
  const runtime = lambda.Runtime.PYTHON_3_13;
  const inline = { runtime, handler: 'index.main', code: lambda.Code.fromInline('def main(event, context): pass') };
  const stack = new cdk.Stack(app, 'Main', { env });

  const second = new lambda.LayerVersion(stack, 'Second', {
    code: lambda.Code.fromAsset(file('site'), { exclude: ['*.md'] }),
    compatibleRuntimes: [runtime],
    compatibleArchitectures: [lambda.Architecture.ARM_64],
    description: 'Shared code',
    layerVersionName: 'shared',
    removalPolicy: cdk.RemovalPolicy.RETAIN,
  });
  const first = new lambda.LayerVersion(stack, 'First', { code: lambda.Code.fromAsset(file('site')) });
  const queue = new cdk.aws_sqs.Queue(stack, 'Jobs');
  const worker = new lambda.Function(stack, 'Worker', {
    runtime,
    handler: 'index.main',
    code: lambda.Code.fromAsset(file('handler')),
    functionName: 'worker',
    description: 'Does the work',
    layers: [second, first],
    environment: { QUEUE: queue.queueUrl, A: '1' },
    memorySize: 512,
    timeout: Duration.seconds(20),
    architecture: lambda.Architecture.ARM_64,
    reservedConcurrentExecutions: 3,
  });
  worker.addEnvironment('LATE', 'yes');
  worker.addEventSource(new cdk.aws_lambda_event_sources.SqsEventSource(queue, {
    batchSize: 5,
    maxBatchingWindow: Duration.seconds(2),
    maxConcurrency: 4,
    reportBatchItemFailures: true,
  }));
  worker.addToRolePolicy(new iam.PolicyStatement({ actions: ['ses:SendEmail'], resources: ['*'] }));
  worker.addPermission('Events', { principal: new iam.ServicePrincipal('events.amazonaws.com'), sourceArn: queue.queueArn });
  worker.grantInvoke(new iam.ServicePrincipal('apigateway.amazonaws.com'));
  worker.grantInvoke(new iam.AccountPrincipal('222222222222'));

  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com') });
  const logGroup = new cdk.aws_logs.LogGroup(stack, 'Logs');
  worker.grantInvoke(new lambda.Function(stack, 'Caller', { ...inline, role, logGroup }));

  new lambda.DockerImageFunction(stack, 'Image', { code: lambda.DockerImageCode.fromImageAsset(file('image')) });

  const vpc = ec2.Vpc.fromLookup(stack, 'Vpc', { vpcName: 'main' });
  new lambda.Function(stack, 'Inside', { ...inline, vpc });
  const securityGroups = [ec2.SecurityGroup.fromSecurityGroupId(stack, 'Group', 'sg-1')];
  new lambda.Function(stack, 'Guarded', { ...inline, vpc, securityGroups });
  cdk.Tags.of(stack).add('team', 'core');
};
