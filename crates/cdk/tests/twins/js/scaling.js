module.exports = ({ app, cdk }) => {
  const { aws_applicationautoscaling: scaling, aws_lambda: lambda } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const table = new cdk.aws_dynamodb.Table(stack, 'Orders', { partitionKey: { name: 'id', type: 'S' } });
  table.addGlobalSecondaryIndex({ indexName: 'ByUser', partitionKey: { name: 'user', type: 'S' } });
  table.autoScaleReadCapacity({ minCapacity: 1, maxCapacity: 50 }).scaleOnUtilization({ targetUtilizationPercent: 70 });
  const schedule = scaling.Schedule.cron({ minute: '0', hour: '8' });
  table.autoScaleGlobalSecondaryIndexWriteCapacity('ByUser', { minCapacity: 2, maxCapacity: 20 }).scaleOnSchedule('Morning', { schedule, minCapacity: 10 });
  const api = new lambda.Function(stack, 'Api', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code: lambda.Code.fromInline('pass') });
  api.addAlias('live').addAutoScaling({ maxCapacity: 8 }).scaleOnUtilization({ utilizationTarget: 0.7 });

  const cluster = { serviceNamespace: 'rds', resourceId: 'cluster:shop', scalableDimension: 'rds:cluster:ReadReplicaCount' };
  const readers = new scaling.ScalableTarget(stack, 'Readers', { ...cluster, minCapacity: 1, maxCapacity: 4 });
  readers.scaleToTrackMetric('Cpu', { predefinedMetric: scaling.PredefinedMetric.RDS_READER_AVERAGE_CPU_UTILIZATION, targetValue: 60 });
  const scalingSteps = [{ upper: 10, change: -1 }, { lower: 50, change: 1 }, { lower: 70, change: 3 }];
  readers.scaleOnMetric('Calls', { metric: api.metricInvocations(), scalingSteps });
};
