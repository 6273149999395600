module.exports = ({ app, cdk, env }) => {
  const { aws_lambda: lambda, aws_secretsmanager: secrets, aws_ssm: ssm, CfnOutput, Fn } = cdk;
  const stack = new cdk.Stack(app, 'Main', { env });
  const encryptionKey = new cdk.aws_kms.Key(stack, 'Key');
  const python = { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code: lambda.Code.fromInline('pass') };
  const rotate = new lambda.Function(stack, 'Rotate', python);
  const environment = { STAGE: ssm.StringParameter.valueForStringParameter(stack, '/shop/stage') };
  const api = new lambda.Function(stack, 'Api', { ...python, environment });

  const secretStringTemplate = JSON.stringify({ username: 'shop' });
  const generateSecretString = { secretStringTemplate, generateStringKey: 'password', passwordLength: 40 };
  const login = new secrets.Secret(stack, 'Login', { generateSecretString, encryptionKey });
  login.addRotationSchedule('Own', { rotationLambda: rotate });
  const attached = login.attach({ asSecretAttachmentTarget: () => ({ targetId: 'orders', targetType: 'AWS::RDS::DBInstance' }) });
  attached.grantRead(api);
  const vpc = cdk.aws_ec2.Vpc.fromLookup(stack, 'Vpc', { isDefault: true });
  const hostedRotation = secrets.HostedRotation.postgreSqlMultiUser({ masterSecret: attached, vpc });
  const token = new cdk.CfnParameter(stack, 'Token', { noEcho: true });
  const secretObjectValue = { token: cdk.SecretValue.cfnParameter(token), db: login.secretValueFromJson('password') };
  const copy = new secrets.Secret(stack, 'Copy', { secretName: 'shop/api-copy', secretObjectValue });
  copy.addRotationSchedule('Hosted', { hostedRotation });
  new CfnOutput(stack, 'CopyName', { value: copy.secretName });

  const stringValue = ssm.StringParameter.valueForTypedStringParameterV2(stack, '/images/latest', 'AWS::EC2::Image::Id');
  new ssm.StringParameter(stack, 'Image', { stringValue, parameterName: '/shop/image' }).grantRead(api);
  const subnets = ssm.StringListParameter.valueForTypedListParameter(stack, 'subnets', 'AWS::EC2::Subnet::Id');
  const list = new ssm.StringListParameter(stack, 'List', { stringListValue: ['de', 'fr'] });
  new CfnOutput(stack, 'Markets', { value: Fn.select(0, list.stringListValue) });
  new CfnOutput(stack, 'Subnet', { value: Fn.select(0, subnets) });
  new CfnOutput(stack, 'Pinned', { value: `v${ssm.StringParameter.valueForStringParameter(stack, '/shop/release', 3)}` });
  ssm.StringParameter.fromSecureStringParameterAttributes(stack, 'Signing', { parameterName: '/shop/signing', encryptionKey }).grantRead(api);
};
