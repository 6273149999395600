module.exports = ({ app, cdk, env }) => {
  const { aws_lambda: lambda, aws_lambda_event_sources: sources, aws_lambda_destinations: destinations, aws_dynamodb: dynamodb, aws_ec2: ec2, Duration } = cdk;
  const inline = { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code: lambda.Code.fromInline('pass') };
  const stack = new cdk.Stack(app, 'Main', { env });
  const queue = new cdk.aws_sqs.Queue(stack, 'Queue');
  const topic = new cdk.aws_sns.Topic(stack, 'Topic');
  const table = new dynamodb.Table(stack, 'Table', { partitionKey: { name: 'id', type: dynamodb.AttributeType.STRING }, stream: dynamodb.StreamViewType.NEW_IMAGE, billingMode: dynamodb.BillingMode.PAY_PER_REQUEST });
  const stream = cdk.aws_kinesis.Stream.fromStreamArn(stack, 'Stream', 'arn:aws:kinesis:us-east-1:111111111111:stream/clicks');
  const next = new lambda.Function(stack, 'Next', { ...inline, vpc: ec2.Vpc.fromLookup(stack, 'Vpc', { vpcName: 'main' }) });
  next.connections.allowTo(ec2.SecurityGroup.fromSecurityGroupId(stack, 'Database', 'sg-1'), ec2.Port.tcp(5432));
  const worker = new lambda.Function(stack, 'Worker', { ...inline, deadLetterQueue: queue });

  worker.addEventSource(new sources.SqsEventSource(queue, { enabled: false, filters: [lambda.FilterCriteria.filter({ body: { kind: ['a'] } })] }));
  worker.addEventSource(new sources.DynamoEventSource(table, {
    startingPosition: lambda.StartingPosition.TRIM_HORIZON,
    bisectBatchOnError: true,
    maxBatchingWindow: Duration.seconds(5),
    maxRecordAge: Duration.hours(1),
    retryAttempts: 3,
    parallelizationFactor: 2,
    tumblingWindow: Duration.seconds(30),
    reportBatchItemFailures: true,
    onFailure: new sources.SqsDlq(queue),
  }));
  worker.addEventSource(new sources.KinesisEventSource(stream, {
    startingPosition: lambda.StartingPosition.AT_TIMESTAMP,
    startingPositionTimestamp: 1700000000,
    batchSize: 500,
    onFailure: new sources.SnsDlq(topic),
  }));
  const mapping = new lambda.EventSourceMapping(stack, 'Mapping', { target: next, eventSourceArn: stream.streamArn, startingPosition: lambda.StartingPosition.LATEST });
  const other = lambda.EventSourceMapping.fromEventSourceMappingId(stack, 'Other', '1234');
  new cdk.CfnOutput(stack, 'Mappings', { value: `${mapping.eventSourceMappingArn} ${other.eventSourceMappingId}` });
  worker.configureAsyncInvoke({
    onFailure: new destinations.SnsDestination(topic),
    onSuccess: new destinations.LambdaDestination(next),
    maxEventAge: Duration.hours(1),
  });

  const role = new cdk.aws_iam.Role(stack, 'Role', { assumedBy: new cdk.aws_iam.ServicePrincipal('lambda.amazonaws.com') });
  const functionArn = 'arn:aws:lambda:us-east-1:111111111111:function:old';
  lambda.Function.fromFunctionAttributes(stack, 'Old', { functionArn, role }).addEventSource(new sources.SqsEventSource(queue));
};
