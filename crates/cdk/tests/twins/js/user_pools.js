module.exports = ({ app, cdk }) => {
  const { aws_cognito: cognito, aws_lambda: lambda, aws_iam: iam, aws_route53: route53 } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  cdk.Tags.of(stack).add('team', 'shop');
  const code = lambda.Code.fromInline('pass');
  const hook = new lambda.Function(stack, 'Hook', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code });
  const users = new cognito.UserPool(stack, 'Users', {
    signInAliases: { email: true },
    mfa: 'OPTIONAL',
    customAttributes: { tier: new cognito.StringAttribute({ maxLen: 10, mutable: true }) },
    email: cognito.UserPoolEmail.withSES({ fromEmail: 'hello@example.com', fromName: 'Shop (EU)', sesRegion: 'eu-west-1' }),
    customSenderKmsKey: new cdk.aws_kms.Key(stack, 'Codes'),
    lambdaTriggers: { preSignUp: hook, customSmsSender: hook },
  });
  users.addTrigger(cognito.UserPoolOperation.PRE_TOKEN_GENERATION_CONFIG, hook, 'V2_0');
  const role = new iam.Role(stack, 'Admin', { assumedBy: new iam.AccountPrincipal('222222222222') });
  users.grant(role, 'cognito-idp:AdminCreateUser');
  users.addGroup('Admins', { groupName: 'admins', precedence: 1, role });

  const read = new cognito.ResourceServerScope({ scopeName: 'read', scopeDescription: 'Read orders' });
  const orders = users.addResourceServer('Orders', { identifier: 'orders', scopes: [read] });
  const oAuth = { flows: { clientCredentials: true }, scopes: [cognito.OAuthScope.resourceServer(orders, read)] };
  const robot = users.addClient('Robot', { generateSecret: true, oAuth });
  new iam.User(stack, 'Reader', { password: robot.userPoolClientSecret });
  const web = new cognito.UserPoolClient(stack, 'Web', { userPool: users });
  const login = users.addDomain('Login', { cognitoDomain: { domainPrefix: 'shop' }, managedLoginVersion: 2 });
  new cdk.CfnOutput(stack, 'SignIn', { value: login.signInUrl(web, { redirectUri: 'https://example.com' }) });

  const old = cognito.UserPool.fromUserPoolId(stack, 'Old', 'us-east-1_abc');
  const certificate = cdk.aws_certificatemanager.Certificate.fromCertificateArn(stack, 'Certificate', 'arn:aws:acm:us-east-1:1:certificate/a');
  const own = old.addDomain('Own', { customDomain: { domainName: 'login.example.com', certificate } });
  const zone = new route53.PublicHostedZone(stack, 'Zone', { zoneName: 'example.com' });
  const target = route53.RecordTarget.fromAlias(new cdk.aws_route53_targets.UserPoolDomainTarget(own));
  new route53.ARecord(stack, 'Record', { zone, recordName: 'login', target });
  new cdk.CfnOutput(stack, 'Providers', { value: `${users.userPoolProviderUrl} ${old.userPoolProviderName}` });
};
