module.exports = ({ app, cdk }) => {
  const { aws_apigatewayv2: http, aws_apigatewayv2_integrations: to, aws_apigatewayv2_authorizers: by } = cdk;
  const { aws_lambda: lambda, aws_iam: iam, aws_route53: route53, aws_cloudwatch: cloudwatch } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const code = lambda.Code.fromInline('pass');
  const handler = new lambda.Function(stack, 'Handler', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code });
  const orders = new to.HttpLambdaIntegration('Orders', handler);
  const certificate = cdk.aws_certificatemanager.Certificate.fromCertificateArn(stack, 'Certificate', 'arn:aws:acm:us-east-1:1:certificate/a');
  const mtls = { bucket: new cdk.aws_s3.Bucket(stack, 'Trust'), key: 'ca.pem' };
  const domainName = new http.DomainName(stack, 'Domain', { domainName: 'api.example.com', certificate, securityPolicy: 'TLS_1_2', mtls });
  const zone = new route53.PublicHostedZone(stack, 'Zone', { zoneName: 'example.com' });
  const alias = new cdk.aws_route53_targets.ApiGatewayv2DomainProperties(domainName.regionalDomainName, domainName.regionalHostedZoneId);
  new route53.ARecord(stack, 'Record', { zone, recordName: 'api', target: route53.RecordTarget.fromAlias(alias) });

  const api = new http.HttpApi(stack, 'Api', {
    corsPreflight: { allowOrigins: ['https://example.com'], allowMethods: ['*'], allowCredentials: true },
    defaultIntegration: orders,
    defaultAuthorizer: new by.HttpJwtAuthorizer('Staff', 'https://login.example.com', { jwtAudience: ['shop'] }),
    defaultDomainMapping: { domainName },
  });
  api.addRoutes({ methods: ['GET', 'PUT'], path: '/orders/{id}', integration: orders, authorizationScopes: ['read'] });
  const [signed] = api.addRoutes({ methods: ['POST'], path: '/orders/{id}/ship', integration: orders, authorizer: new by.HttpIamAuthorizer() });
  signed.grantInvoke(new iam.Role(stack, 'Shipper', { assumedBy: new iam.AccountPrincipal('222222222222') }));
  const parameterMapping = new http.ParameterMapping().overwritePath(http.MappingValue.requestPath());
  const docs = new to.HttpUrlIntegration('Docs', 'https://example.com/docs', { parameterMapping });
  api.addRoutes({ methods: ['GET'], path: '/docs', integration: docs, authorizer: new http.HttpNoneAuthorizer() });
  const jobs = new to.HttpSqsIntegration('Jobs', { queue: new cdk.aws_sqs.Queue(stack, 'Jobs') });
  const custom = new by.HttpLambdaAuthorizer('Custom', handler, { responseTypes: [by.HttpLambdaResponseType.SIMPLE] });
  api.addRoutes({ methods: ['POST'], path: '/jobs', integration: jobs, authorizer: custom });
  const news = new to.HttpEventBridgeIntegration('News', { eventBusRef: new cdk.aws_events.EventBus(stack, 'Bus').eventBusRef });
  const members = new by.HttpUserPoolAuthorizer('Members', new cdk.aws_cognito.UserPool(stack, 'Users'));
  api.addRoutes({ methods: ['POST'], path: '/news', integration: news, authorizer: members });

  const vpcLink = new http.VpcLink(stack, 'Link', { vpc: new cdk.aws_ec2.Vpc(stack, 'Vpc', { maxAzs: 1 }) });
  const listener = { listenerArn: 'arn:aws:elasticloadbalancing:us-east-1:1:listener/net/a/b/c' };
  const legacy = new to.HttpNlbIntegration('Legacy', listener, { vpcLink, secureServerName: 'legacy.example.com' });
  api.addRoutes({ path: '/legacy/{proxy+}', integration: legacy });

  const beta = api.addStage('Beta', {
    stageName: 'beta',
    autoDeploy: true,
    throttle: { rateLimit: 10, burstLimit: 20 },
    accessLogSettings: { destination: new http.LogGroupLogDestination(new cdk.aws_logs.LogGroup(stack, 'Log')) },
    stageVariables: { color: 'blue' },
    domainMapping: { domainName, mappingKey: 'beta' },
  });
  new http.ApiMapping(stack, 'Next', { api, domainName, stage: beta, apiMappingKey: 'next' });
  new cloudwatch.Alarm(stack, 'Errors', { metric: api.metricServerError(), threshold: 1, evaluationPeriods: 1 });
  new cloudwatch.Alarm(stack, 'Slow', { metric: beta.metricLatency(), threshold: 500, evaluationPeriods: 3 });
  new cdk.CfnOutput(stack, 'Urls', { value: `${api.url} ${api.apiEndpoint} ${beta.url} ${beta.domainUrl}` });

  const other = new cdk.Stack(app, 'Other');
  const httpApi = http.HttpApi.fromHttpApiAttributes(other, 'Old', { httpApiId: 'a1b2c3' });
  const integration = new to.HttpLambdaIntegration('Health', handler);
  new http.HttpRoute(other, 'Health', { httpApi, routeKey: http.HttpRouteKey.with('/', 'GET'), integration });
  new cdk.CfnOutput(other, 'Calls', { value: httpApi.arnForExecuteApi('ANY', '/orders') });
};
