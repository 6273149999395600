module.exports = ({ app, cdk, env }) => {
  const { aws_ec2: ec2, aws_efs: efs, aws_lambda: lambda } = cdk;
  const stack = new cdk.Stack(app, 'Main', { env });
  const vpc = new ec2.Vpc(stack, 'Vpc', { maxAzs: 2, natGateways: 1, restrictDefaultSecurityGroup: false });

  const files = new efs.FileSystem(stack, 'Files', { vpc, lifecyclePolicy: efs.LifecyclePolicy.AFTER_14_DAYS });
  const createAcl = { ownerUid: '1000', ownerGid: '1001', permissions: '750' };
  const models = files.addAccessPoint('Models', { path: '/models', posixUser: { uid: '1000', gid: '1001' }, createAcl });
  const filesystem = lambda.FileSystem.fromEfsAccessPoint(models, '/mnt/models');
  const code = lambda.Code.fromInline('pass');
  const api = new lambda.Function(stack, 'Api', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code, vpc, filesystem, allowAllOutbound: false });

  new efs.FileSystem(stack, 'Shared', { vpc: ec2.Vpc.fromLookup(stack, 'Found', { vpcName: 'main' }) }).grantRead(api);
};
