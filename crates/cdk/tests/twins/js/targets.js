module.exports = ({ app, cdk }) => {
  const { aws_events: events, aws_events_targets: targets, aws_lambda: lambda } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const code = lambda.Code.fromInline('pass');
  const worker = new lambda.Function(stack, 'Worker', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code });
  const encryptionMasterKey = new cdk.aws_kms.Key(stack, 'Key');
  const all = [
    new targets.LambdaFunction(worker),
    new targets.SqsQueue(new cdk.aws_sqs.Queue(stack, 'Plain')),
    new targets.SqsQueue(new cdk.aws_sqs.Queue(stack, 'Secret', { encryptionMasterKey })),
    new targets.SnsTopic(new cdk.aws_sns.Topic(stack, 'News')),
  ];
  new events.Rule(stack, 'Hourly', { schedule: events.Schedule.expression('rate(1 hour)'), targets: all });
};
