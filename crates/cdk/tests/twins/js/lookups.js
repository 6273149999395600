module.exports = ({ app, cdk, env }) => {
  const { aws_ec2: ec2, aws_elasticloadbalancingv2: elb, aws_ssm: ssm } = cdk;
  const stack = new cdk.Stack(new cdk.Stage(app, 'Stage', { env }), 'Main');
  const seen = [];

  seen.push(stack.availabilityZones);
  const vpc = ec2.Vpc.fromLookup(stack, 'Vpc', { vpcName: 'main' });
  seen.push([vpc.vpcId, vpc.vpcCidrBlock, vpc.privateSubnets.map((s) => s.subnetId), vpc.publicSubnets.map((s) => s.availabilityZone)]);
  seen.push(ec2.Vpc.fromLookup(stack, 'Tagged', { vpcId: 'vpc-1', tags: { 'team:name': 'a:b' } }).vpcId);
  seen.push(ec2.Vpc.fromLookup(stack, 'Usual', { isDefault: true }).vpcId);
  seen.push(ec2.SecurityGroup.fromLookupById(stack, 'ById', 'sg-1').securityGroupId);
  seen.push(ec2.SecurityGroup.fromLookupByName(stack, 'ByName', 'web', vpc).allowAllOutbound);
  seen.push(new ec2.LookupMachineImage({ name: 'base-*', owners: ['amazon'], filters: { architecture: ['arm64'] } }).getImage(stack).imageId);
  seen.push(ssm.StringParameter.valueFromLookup(stack, '/app/size'));
  seen.push(ssm.StringParameter.valueFromLookup(stack, '/app/colour', 'blue'));
  const zone = cdk.aws_route53.HostedZone.fromLookup(stack, 'Zone', { domainName: 'example.com' });
  seen.push([zone.hostedZoneId, zone.zoneName]);
  seen.push(cdk.aws_route53.HostedZone.fromLookup(stack, 'Private', { domainName: 'example.org', privateZone: true, vpcId: 'vpc-1' }).hostedZoneId);
  const key = cdk.aws_kms.Key.fromLookup(stack, 'Key', { aliasName: 'alias/data' });
  seen.push([key.keyId, key.keyArn]);
  seen.push(cdk.ContextProvider.getValue(stack, {
    provider: 'endpoint-service-availability-zones',
    dummyValue: ['dummy1a', 'dummy1b', 'dummy1c'],
    props: { serviceName: 'com.amazonaws.us-east-1.s3' },
  }).value);
  const balancer = elb.ApplicationLoadBalancer.fromLookup(stack, 'Balancer', { loadBalancerTags: { app: 'web' } });
  seen.push([balancer.loadBalancerArn, balancer.loadBalancerDnsName, balancer.loadBalancerCanonicalHostedZoneId]);
  seen.push(elb.NetworkLoadBalancer.fromLookup(stack, 'Network', { loadBalancerArn: 'arn:aws:elasticloadbalancing:::net' }).loadBalancerArn);
  seen.push(elb.ApplicationListener.fromLookup(stack, 'Listener', {
    loadBalancerTags: { app: 'web' },
    listenerPort: 443,
    listenerProtocol: elb.ApplicationProtocol.HTTPS,
  }).listenerArn);
  const ifKnown = (value) => (/DUMMY|xxxx/.test(value) ? 'pending' : value);
  seen.push(ifKnown(cdk.aws_iam.Role.fromLookup(stack, 'Role', { roleName: 'deployer' }).roleArn));
  seen.push(ifKnown(ec2.PrefixList.fromLookup(stack, 'List', { prefixListName: 'office' }).prefixListId));
  new cdk.CfnResource(stack, 'Seen', { type: 'Custom::Seen', properties: { Seen: seen } });

  const anywhere = new cdk.Stack(app, 'Anywhere');
  new cdk.CfnResource(anywhere, 'Seen', { type: 'Custom::Seen', properties: { Seen: anywhere.availabilityZones } });
};
