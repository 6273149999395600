module.exports = ({ app, cdk }) => {
  const { aws_events: events, aws_events_targets: targets, aws_iam: iam, aws_lambda: lambda, aws_logs: logs, aws_scheduler: scheduler, aws_scheduler_targets: calls, Duration } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const code = lambda.Code.fromInline('pass');
  const worker = new lambda.Function(stack, 'Worker', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code });
  const failed = new cdk.aws_sqs.Queue(stack, 'Failed');
  const audit = new logs.LogGroup(stack, 'Audit');
  const clicks = new cdk.aws_kinesis.Stream(stack, 'Clicks');
  const destination = new cdk.aws_logs_destinations.KinesisDestination(clicks);
  new logs.SubscriptionFilter(stack, 'Forward', { logGroup: audit, filterPattern: logs.FilterPattern.allEvents(), destination });

  const shop = new events.EventBus(stack, 'Shop');
  const principals = [new iam.AccountPrincipal('222222222222')];
  shop.addToResourcePolicy(new iam.PolicyStatement({ sid: 'Partner', actions: ['events:PutEvents'], resources: [shop.eventBusArn], principals }));
  shop.archive('All', { eventPattern: {} });
  new events.Archive(stack, 'History', { sourceEventBus: shop, eventPattern: { source: ['shop'] }, retention: Duration.days(7) });
  worker.configureAsyncInvoke({ onSuccess: new cdk.aws_lambda_destinations.EventBridgeDestination(shop) });

  const field = events.EventField.fromPath;
  const order = { order: field('$.detail'), notes: [`${field('$.detail.id')} from ${failed.queueName}`, 1], queue: failed.queueUrl };
  const rule = new events.Rule(stack, 'Large', {
    eventBus: shop,
    eventPattern: { source: ['shop'], detail: { order: { total: events.Match.interval(100, 999) } } },
    targets: [
      new targets.LambdaFunction(worker, { event: events.RuleTargetInput.fromObject(order), deadLetterQueue: failed }),
      new targets.CloudWatchLogGroup(audit, { logEvent: targets.LogGroupTargetInput.fromObjectV2({ message: field('$.detail.id') }) }),
      new targets.KinesisStream(clicks, { partitionKeyPath: '$.detail.user' }),
    ],
  });
  rule.addEventPattern({ source: ['shop', 'till'], detail: { order: { kind: events.Match.prefix('a') } } });
  const ordered = new cdk.aws_sqs.Queue(stack, 'Ordered', { contentBasedDeduplication: true });
  rule.addTarget(new targets.SqsQueue(ordered, { messageGroupId: 'orders' }));
  rule.addTarget(new targets.EventBus(events.EventBus.fromEventBusName(stack, 'Default', 'default')));

  const scheduleGroup = new scheduler.ScheduleGroup(stack, 'Reports');
  const input = scheduler.ScheduleTargetInput.fromObject({ at: scheduler.ContextAttribute.scheduledTime });
  const nightly = scheduler.ScheduleExpression.cron({ minute: '0', hour: '2', timeZone: cdk.TimeZone.ASIA_TOKYO });
  new scheduler.Schedule(stack, 'Nightly', { schedule: nightly, target: new calls.LambdaInvoke(worker, { input }), scheduleGroup });
  const launch = scheduler.ScheduleExpression.at(new Date('2030-01-31T09:00:00Z'));
  new scheduler.Schedule(stack, 'Launch', { schedule: launch, target: new calls.LambdaInvoke(worker) });
  const tick = new calls.KinesisStreamPutRecord(clicks, { partitionKey: 'tick' });
  new scheduler.Schedule(stack, 'Tick', { schedule: scheduler.ScheduleExpression.rate(Duration.hours(2)), target: tick });
};
