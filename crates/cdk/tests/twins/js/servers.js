module.exports = ({ app, cdk, env, file }) => {
  const { aws_autoscaling: autoscaling, aws_ec2: ec2 } = cdk;
  const stack = new cdk.Stack(app, 'Main', { env });
  cdk.Tags.of(stack).add('team', 'web');
  const vpc = ec2.Vpc.fromLookup(stack, 'Vpc', { vpcName: 'main' });
  const files = new cdk.aws_s3.Bucket(stack, 'Files');
  const keyPair = new ec2.KeyPair(stack, 'Key');
  const linux = (cachedInContext) => ec2.MachineImage.latestAmazonLinux2023({ cpuType: 'arm64', cachedInContext });
  const instanceType = new ec2.InstanceType('t4g.small');

  const server = new ec2.Instance(stack, 'Server', { vpc, instanceType, machineImage: linux(true), keyPair, userDataCausesReplacement: true });
  const filePath = server.userData.addS3DownloadCommand({ bucket: files, bucketKey: "it's.sh" });
  server.userData.addExecuteFileCommand({ filePath, arguments: '--quiet' });
  server.userData.addSignalOnExitCommand(server);
  files.grantRead(server);
  const notes = new cdk.aws_s3_assets.Asset(stack, 'Notes', { path: file('notes.txt') });
  const site = new cdk.aws_s3_assets.Asset(stack, 'Site', { path: file('handler') });
  const downloads = [ec2.InitFile.fromExistingAsset('/etc/notes', notes), ec2.InitSource.fromExistingAsset('/srv', site)];
  const init = ec2.CloudFormationInit.fromElements(...downloads, ec2.InitCommand.shellCommand('sync'));
  const bastion = new ec2.BastionHostLinux(stack, 'Bastion', { vpc, init });
  server.connections.allowFrom(bastion, ec2.Port.SSH);
  new ec2.LaunchTemplate(stack, 'Template', {
    machineImage: ec2.MachineImage.lookup({ name: 'base-*', owners: ['self'] }),
    userData: ec2.UserData.custom('#cloud-config'),
    blockDevices: [{ deviceName: '/dev/xvda', volume: ec2.BlockDeviceVolume.ebs(50, { encrypted: true }) }],
  });

  const policies = { signals: autoscaling.Signals.waitForAll(), updatePolicy: autoscaling.UpdatePolicy.rollingUpdate() };
  const group = new autoscaling.AutoScalingGroup(stack, 'Group', { vpc, instanceType, machineImage: linux(false), maxCapacity: 6, ...policies });
  group.userData.addSignalOnExitCommand(group);
  const balancer = new cdk.aws_elasticloadbalancingv2.ApplicationLoadBalancer(stack, 'Balancer', { vpc });
  balancer.addListener('Http', { port: 80 }).addTargets('Web', { port: 8080, targets: [group] });
  group.scaleOnRequestCount('Requests', { targetRequestsPerMinute: 600 });
  const metric = new cdk.aws_cloudwatch.Metric({ namespace: 'Shop', metricName: 'Backlog' });
  group.scaleOnMetric('Backlog', { metric, scalingSteps: [{ upper: 10, change: -1 }, { lower: 50, change: 2 }] });
  group.scaleOnSchedule('Night', { schedule: autoscaling.Schedule.cron({ minute: '0', hour: '22' }), maxCapacity: 2 });
  group.addLifecycleHook('Drain', { lifecycleTransition: autoscaling.LifecycleTransition.INSTANCE_TERMINATING });
};
