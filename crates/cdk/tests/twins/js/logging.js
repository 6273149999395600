module.exports = ({ app, cdk }) => {
  const { aws_lambda: lambda, aws_logs: logs } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  cdk.Tags.of(stack).add('team', 'audit');
  const logGroup = new logs.LogGroup(stack, 'Audit', { retention: logs.RetentionDays.ONE_MONTH });
  logGroup.grantWrite(new cdk.aws_iam.AccountPrincipal('222222222222'));
  new logs.LogStream(stack, 'Stream', { logGroup, logStreamName: 'errors' });
  new logs.MetricFilter(stack, 'Slow', {
    logGroup,
    filterPattern: logs.FilterPattern.numberValue('$.time', '>', 1),
    metricNamespace: 'Shop',
    metricName: 'Slow',
    metricValue: '$.time',
    dimensions: { Route: '$.route' },
  });
  const alert = new lambda.Function(stack, 'Alert', {
    runtime: lambda.Runtime.PYTHON_3_13,
    handler: 'index.main',
    code: lambda.Code.fromInline('pass'),
    logRetention: logs.RetentionDays.ONE_DAY,
  });
  new logs.SubscriptionFilter(stack, 'Errors', {
    logGroup,
    filterPattern: logs.FilterPattern.literal('ERROR'),
    destination: new cdk.aws_logs_destinations.LambdaDestination(alert),
  });
  logs.LogGroup.fromLogGroupName(stack, 'Old', '/old').grantRead(alert);

  const queries = new logs.LogRetention(stack, 'Queries', {
    logGroupName: '/aws/rds/shop',
    retention: logs.RetentionDays.ONE_WEEK,
    removalPolicy: cdk.RemovalPolicy.DESTROY,
  });
  new cdk.CfnOutput(stack, 'Arn', { value: queries.logGroupArn });
  new logs.LogRetention(stack, 'Far', {
    logGroupName: '/edge',
    retention: logs.RetentionDays.INFINITE,
    logGroupRegion: 'us-west-2',
  });
};
