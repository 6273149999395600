module.exports = ({ app, cdk, env }) => {
  const { aws_cloudwatch: cw, aws_cloudwatch_actions: actions, aws_dynamodb: dynamodb, aws_iam: iam, aws_lambda: lambda, aws_logs: logs, Duration } = cdk;
  const stack = new cdk.Stack(app, 'Main', { env });
  const code = lambda.Code.fromInline('pass');
  const worker = new lambda.Function(stack, 'Worker', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code });
  const live = worker.addAlias('live');
  const table = new dynamodb.Table(stack, 'Table', { partitionKey: { name: 'id', type: dynamodb.AttributeType.STRING } });
  const onCall = new actions.SnsAction(new cdk.aws_sns.Topic(stack, 'OnCall'));
  const logGroup = new logs.LogGroup(stack, 'Logs');
  const filterPattern = logs.FilterPattern.spaceDelimited('ip', '...', 'status').whereNumber('status', '>=', 500).whereString('ip', '=', '10.*');
  const errors = new logs.MetricFilter(stack, 'Errors', { logGroup, filterPattern, metricNamespace: 'Shop', metricName: 'Errors' }).metric();
  cw.Metric.grantPutMetricData(new iam.Role(stack, 'Agent', { assumedBy: new iam.ServicePrincipal('ec2.amazonaws.com') }));

  const usingMetrics = { errors: live.metricErrors(), calls: live.metricInvocations() };
  const rate = new cw.MathExpression({ expression: '100 * errors / calls', usingMetrics, period: Duration.minutes(1) });
  const failing = new cw.Alarm(stack, 'Failing', { metric: rate, threshold: 2.5, evaluationPeriods: 5, datapointsToAlarm: 3 });
  failing.addAlarmAction(onCall);
  failing.addOkAction(new actions.LambdaAction(worker));
  const slow = new cw.Alarm(stack, 'Slow', {
    metric: worker.metricDuration({ statistic: 'p99.9' }),
    threshold: 800,
    evaluationPeriods: 3,
    comparisonOperator: cw.ComparisonOperator.GREATER_THAN_THRESHOLD,
  });
  const odd = new cw.AnomalyDetectionAlarm(stack, 'Odd', { metric: errors.with({ period: Duration.minutes(10) }), stdDevs: 3, evaluationPeriods: 2 });
  const host = new cw.Metric({ namespace: 'AWS/EC2', metricName: 'StatusCheckFailed_System', dimensionsMap: { InstanceId: 'i-1' } });
  new cw.Alarm(stack, 'Host', { metric: host, threshold: 1, evaluationPeriods: 2 }).addAlarmAction(new actions.Ec2Action(actions.Ec2InstanceAction.RECOVER));
  const faults = table.metricSystemErrorsForOperations({ operations: [dynamodb.Operation.PUT_ITEM] });
  new cw.Alarm(stack, 'Faults', { metric: faults, threshold: 1, evaluationPeriods: 1 });
  const release = cw.Alarm.fromAlarmName(stack, 'Release', 'release');
  const alarmRule = cw.AlarmRule.allOf(cw.AlarmRule.anyOf(failing, slow), cw.AlarmRule.not(cw.AlarmRule.fromAlarm(odd, cw.AlarmState.OK)));
  const unwell = new cw.CompositeAlarm(stack, 'Unwell', { alarmRule, actionsSuppressor: release });
  unwell.addInsufficientDataAction(onCall);

  const throttles = table.metricThrottledRequestsForOperations({ operations: [dynamodb.Operation.GET_ITEM, dynamodb.Operation.QUERY] });
  const graph = new cw.GraphWidget({
    left: [live.metricErrors(), rate],
    right: [throttles, new cw.SearchExpression({ expression: "SEARCH('Shop', 'Sum')", label: '' })],
    leftAnnotations: [failing.toAnnotation()],
    rightAnnotations: [{ value: 10, label: 'Too many', fill: cw.Shading.ABOVE }],
    leftYAxis: { min: 0, showUnits: false },
    legendPosition: cw.LegendPosition.RIGHT,
    title: 'Errors',
    width: 18,
    height: 8,
  });
  const gauge = new cw.GaugeWidget({ metrics: [table.metricSuccessfulRequestLatency({ dimensionsMap: { Operation: 'Scan' } })], leftYAxis: { max: 50 } });
  const numbers = new cw.SingleValueWidget({ metrics: [errors, table.metricUserErrors()], sparkline: true });
  const states = new cw.AlarmStatusWidget({ alarms: [slow, unwell], states: [cw.AlarmState.ALARM], sortBy: cw.AlarmStatusWidgetSortBy.TIMESTAMP });
  const query = new cw.LogQueryWidget({ logGroupNames: [logGroup.logGroupName], queryLines: ['stats count(*)', 'limit 5'], view: cw.LogQueryVisualizationType.LINE });
  const dashboard = new cw.Dashboard(stack, 'Health', {
    dashboardName: 'shop',
    defaultInterval: Duration.minutes(36 * 60 + 5),
    widgets: [[new cw.TextWidget({ markdown: '# "Shop"', width: 24, height: 1 })], [graph, new cw.Column(numbers), gauge]],
  });
  dashboard.addWidgets(new cw.AlarmWidget({ alarm: slow }), new cw.Spacer({ width: 2 }), states, query);
  new cdk.CfnOutput(stack, 'Names', { value: `${dashboard.dashboardName} ${release.alarmName} ${unwell.alarmArn}` });

  const elsewhere = new cdk.Stack(app, 'Elsewhere', { env: { ...env, region: 'eu-west-1' } });
  const visits = new cw.Metric({ namespace: 'Shop', metricName: 'Visits' }).attachTo(stack);
  new cw.Dashboard(elsewhere, 'Global', { widgets: [[new cw.GraphWidget({ left: [visits] })]] });
};
