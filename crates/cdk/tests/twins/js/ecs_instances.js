module.exports = ({ app, cdk }) => {
  const { aws_ecs: ecs, aws_ecs_patterns: patterns } = cdk;
  const type = (name) => new cdk.aws_ec2.InstanceType(name);
  const base = new cdk.Stack(app, 'ecs-base');
  const cluster = new ecs.Cluster(base, 'Cluster');
  const machineImage = ecs.EcsOptimizedImage.amazonLinux2023(ecs.AmiHardwareType.ARM);
  cluster.addCapacity('Fleet', { instanceType: type('t4g.small'), machineImage });
  cluster.addCapacity('Windows', {
    instanceType: type('t3.large'),
    machineImage: ecs.EcsOptimizedImage.windows(ecs.WindowsOptimizedVersion.SERVER_2022),
    spotPrice: '0.05',
    spotInstanceDraining: true,
    taskDrainTime: cdk.Duration.seconds(0),
  });

  const autoScalingGroup = new cdk.aws_autoscaling.AutoScalingGroup(base, 'Elastic', {
    vpc: cluster.vpc,
    instanceType: type('m7i.large'),
    machineImage: new ecs.BottleRocketImage(),
  });
  const provider = new ecs.AsgCapacityProvider(base, 'Provider', {
    autoScalingGroup,
    machineImageType: ecs.MachineImageType.BOTTLEROCKET,
    targetCapacityPercent: 80,
  });
  cluster.addAsgCapacityProvider(provider);
  const capacityProvider = provider.capacityProviderName;
  cluster.addDefaultCapacityProviderStrategy([{ capacityProvider, weight: 1 }]);

  const stack = new cdk.Stack(app, 'Main');
  const [image, memoryLimitMiB] = [ecs.ContainerImage.fromRegistry('nginx'), 256];
  const taskDefinition = new ecs.Ec2TaskDefinition(stack, 'Task');
  const portMappings = [{ containerPort: 8125, protocol: ecs.Protocol.UDP, name: 'stats' }];
  const agent = taskDefinition.addContainer('agent', { image, memoryLimitMiB, portMappings });
  const container = taskDefinition.addContainer('app', { image, memoryLimitMiB });
  container.addLink(agent);
  container.addVolumesFrom({ sourceContainer: 'agent', readOnly: true });
  new ecs.Ec2Service(stack, 'Daemon', { cluster, taskDefinition, daemon: true });

  const web = { cluster, memoryLimitMiB, taskImageOptions: { image } };
  const capacityProviderStrategies = [{ capacityProvider, weight: 2 }];
  new patterns.ApplicationLoadBalancedEc2Service(stack, 'Web', { ...web, capacityProviderStrategies });
  new patterns.NetworkLoadBalancedEc2Service(stack, 'Proxy', web);
  new patterns.ScheduledEc2Task(stack, 'Hourly', {
    cluster,
    schedule: cdk.aws_applicationautoscaling.Schedule.expression('rate(1 hour)'),
    scheduledEc2TaskImageOptions: { image, memoryLimitMiB },
  });

  const old = ecs.Ec2Service.fromEc2ServiceAttributes(stack, 'Old', { cluster, serviceName: 'old' });
  new cdk.CfnOutput(stack, 'OldArn', { value: old.serviceArn });
  cluster.grantTaskProtection(taskDefinition.taskRole);
};
