module.exports = ({ app, cdk, file }) => {
  const { aws_ecs: ecs, aws_events: events, aws_cloudwatch: cloudwatch } = cdk;
  const base = new cdk.Stack(app, 'Base');
  const cluster = new ecs.Cluster(base, 'Cluster', {
    containerInsightsV2: ecs.ContainerInsights.ENHANCED,
    enableFargateCapacityProviders: true,
    executeCommandConfiguration: { logging: ecs.ExecuteCommandLogging.NONE },
  });
  const images = new cdk.aws_ecr.Repository(base, 'Images');

  const stack = new cdk.Stack(app, 'Main');
  const login = new cdk.aws_secretsmanager.Secret(stack, 'Login');
  const mode = new cdk.aws_ssm.StringParameter(stack, 'Mode', { stringValue: 'live' });
  const authorizationConfig = { accessPointId: 'fsap-1', iam: 'ENABLED' };
  const efsVolumeConfiguration = { fileSystemId: 'fs-1', transitEncryption: 'ENABLED', authorizationConfig };
  const taskDefinition = new ecs.FargateTaskDefinition(stack, 'Task', {
    cpu: 512,
    memoryLimitMiB: 1024,
    volumes: [{ name: 'files', efsVolumeConfiguration }],
  });
  const setup = taskDefinition.addContainer('setup', {
    image: ecs.ContainerImage.fromEcrRepository(images, 'v1'),
    essential: false,
  });
  const container = taskDefinition.addContainer('web', {
    image: ecs.ContainerImage.fromAsset(file('image')),
    portMappings: [{ containerPort: 8080 }],
    secrets: { PASSWORD: ecs.Secret.fromSecretsManager(login, 'password'), MODE: ecs.Secret.fromSsmParameter(mode) },
    logging: ecs.LogDrivers.awsLogs({ streamPrefix: 'web' }),
    healthCheck: { command: ['test -f /ready'] },
  });
  container.addMountPoints({ sourceVolume: 'files', containerPath: '/files', readOnly: false });
  container.addContainerDependencies({ container: setup, condition: ecs.ContainerDependencyCondition.SUCCESS });
  const admin = taskDefinition.addContainer('admin', {
    image: ecs.ContainerImage.fromRegistry('example.com/admin:2', { credentials: login }),
    portMappings: [{ containerPort: 9000 }],
  });
  const jobs = new cdk.aws_sqs.Queue(stack, 'Jobs');
  admin.addEnvironment('QUEUE', jobs.queueUrl);
  jobs.grantSendMessages(taskDefinition.taskRole);

  const service = new ecs.FargateService(stack, 'Service', {
    cluster,
    taskDefinition,
    circuitBreaker: { rollback: true },
    enableExecuteCommand: true,
    capacityProviderStrategies: [
      { capacityProvider: 'FARGATE', base: 1, weight: 1 },
      { capacityProvider: 'FARGATE_SPOT', weight: 3 },
    ],
  });
  const balancer = new cdk.aws_elasticloadbalancingv2.ApplicationLoadBalancer(stack, 'Balancer', { vpc: cluster.vpc });
  const targetGroup = balancer.addListener('Web', { port: 80 }).addTargets('Web', { port: 80, targets: [service] });
  const targets = [service.loadBalancerTarget({ containerName: 'admin', containerPort: 9000 })];
  balancer.addListener('Admin', { port: 8080 }).addTargets('Admin', { port: 80, targets });

  const count = service.autoScaleTaskCount({ minCapacity: 1, maxCapacity: 10 });
  count.scaleOnCpuUtilization('Cpu', { targetUtilizationPercent: 60 });
  count.scaleOnRequestCount('Requests', { targetGroup, requestsPerTarget: 500 });
  const alarm = { threshold: 90, evaluationPeriods: 2 };
  new cloudwatch.Alarm(stack, 'Memory', { metric: service.metricMemoryUtilization(), ...alarm });
  new cloudwatch.Alarm(stack, 'Busy', { metric: cluster.metricCpuReservation(), ...alarm });

  const environment = [{ name: 'KEY', value: events.EventField.fromPath('$.detail.key') }];
  const containerOverrides = [{ containerName: 'web', command: ['convert'], environment }];
  const run = new cdk.aws_events_targets.EcsTask({ cluster, taskDefinition, containerOverrides, retryAttempts: 2 });
  new events.Rule(stack, 'Uploads', { eventPattern: { source: ['aws.s3'] }, targets: [run] });
};
