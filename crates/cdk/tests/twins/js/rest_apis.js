module.exports = ({ app, cdk }) => {
  const { aws_apigateway: rest, aws_lambda: lambda, aws_iam: iam, aws_route53: route53, aws_cloudwatch: cloudwatch } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  cdk.Tags.of(stack).add('team', 'shop');
  const code = lambda.Code.fromInline('pass');
  const handler = new lambda.Function(stack, 'Handler', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code, functionName: 'orders' });
  const role = new iam.Role(stack, 'Gateway', { assumedBy: new iam.ServicePrincipal('apigateway.amazonaws.com') });
  const certificate = cdk.aws_certificatemanager.Certificate.fromCertificateArn(stack, 'Certificate', 'arn:aws:acm:us-east-1:1:certificate/a');
  const token = new rest.TokenAuthorizer(stack, 'Token', { handler, validationRegex: '^Bearer .+' });

  const api = new rest.RestApi(stack, 'Api', {
    deployOptions: {
      stageName: 'v1',
      tracingEnabled: true,
      accessLogDestination: new rest.LogGroupLogDestination(new cdk.aws_logs.LogGroup(stack, 'Log')),
      accessLogFormat: rest.AccessLogFormat.jsonWithStandardFields(),
      loggingLevel: 'INFO',
      metricsEnabled: true,
      methodOptions: { '/orders/{id}/GET': { cachingEnabled: true } },
    },
    defaultCorsPreflightOptions: { allowOrigins: ['https://a.example.com', 'https://b.example.com'], allowCredentials: true },
    defaultIntegration: new rest.LambdaIntegration(handler),
    defaultMethodOptions: { authorizer: token },
    domainName: { domainName: 'api.example.com', certificate },
  });
  const order = api.addModel('Order', { schema: { type: 'object', required: ['item'] } });
  const requestValidator = api.addRequestValidator('Strict', { validateRequestBody: true });
  const orders = api.root.addResource('orders');
  const create = orders.addMethod('POST', undefined, { requestModels: { 'application/json': order }, requestValidator, apiKeyRequired: true });
  const integrationResponses = [{ statusCode: '200', responseTemplates: { 'application/json': "$input.json('$.Item')" } }];
  const options = { credentialsRole: role, integrationResponses, requestTemplates: { 'application/json': '{}' } };
  api.root.resourceForPath('/orders/{id}').addMethod('GET', new rest.AwsIntegration({ service: 'dynamodb', action: 'GetItem', options }), {
    // Without this, the default authorizer would conflict with the type.
    authorizer: { authorizerId: '', authorizationType: 'AWS_IAM' },
    requestParameters: { 'method.request.path.id': true },
    requestValidatorOptions: { validateRequestParameters: true },
    methodResponses: [{ statusCode: '200', responseModels: { 'application/json': order } }],
  }).grantExecute(role);

  const members = new rest.CognitoUserPoolsAuthorizer(stack, 'Members', { cognitoUserPools: [new cdk.aws_cognito.UserPool(stack, 'Users')] });
  const defaultIntegration = new rest.HttpIntegration('https://old.example.com');
  api.root.addResource('legacy', { defaultIntegration, defaultMethodOptions: { authorizer: members, authorizationScopes: ['email'] } }).addProxy();
  const byCookie = new rest.RequestAuthorizer(stack, 'Cookie', { handler, identitySources: [rest.IdentitySource.header('Cookie')], assumeRole: role });
  api.root.addMethod('GET', new rest.MockIntegration(), { authorizer: byCookie });
  api.addGatewayResponse('Denied', { type: rest.ResponseType.DEFAULT_4XX, statusCode: '404', responseHeaders: { 'Access-Control-Allow-Origin': "'*'" } });

  const apiStages = [{ stage: api.deploymentStage, throttle: [{ method: create, throttle: { rateLimit: 0.5, burstLimit: 2 } }] }];
  const plan = api.addUsagePlan('Plan', { apiStages, throttle: { rateLimit: 10 }, quota: { limit: 1000, period: 'DAY' } });
  plan.addApiKey(api.addApiKey('Partner'));
  const key = new rest.ApiKey(stack, 'Key', { apiKeyName: 'trial', enabled: false });
  plan.addApiKey(key);
  key.grantRead(handler);
  const deployment = new rest.Deployment(stack, 'Snapshot', { api, retainDeployments: true });
  const beta = new rest.Stage(stack, 'Beta', { deployment, stageName: 'beta' });
  api.domainName.addApiMapping(beta, { basePath: 'next/v2' });
  const zone = new route53.PublicHostedZone(stack, 'Zone', { zoneName: 'example.com' });
  new route53.ARecord(stack, 'Record', { zone, target: route53.RecordTarget.fromAlias(new cdk.aws_route53_targets.ApiGateway(api)) });
  new cloudwatch.Alarm(stack, 'Errors', { metric: api.metricServerError(), threshold: 1, evaluationPeriods: 1 });
  new cloudwatch.Alarm(stack, 'Slow', { metric: beta.metricLatency(), threshold: 500, evaluationPeriods: 3 });
  new cloudwatch.Alarm(stack, 'Busy', { metric: create.metricCount(beta), threshold: 100, evaluationPeriods: 1 });

  const inner = new rest.LambdaRestApi(stack, 'Inner', { handler, endpointTypes: ['PRIVATE'], cloudWatchRole: false });
  inner.grantInvokeFromVpcEndpointsOnly([{ vpcEndpointRef: { vpcEndpointId: 'vpce-1' } }]);

  const other = new cdk.Stack(app, 'Other');
  const old = rest.RestApi.fromRestApiAttributes(other, 'Old', { restApiId: 'a1b2c3', rootResourceId: 'r00t' });
  old.root.addResource('health').addMethod('GET', new rest.LambdaIntegration(handler));
  new rest.Deployment(other, 'Again', { api: old, stageName: 'prod' }).addToLogicalId(2);

  const backend = { type: 'aws_proxy', httpMethod: 'POST', uri: `${handler.functionArn}/invocations` };
  const paths = { '/': { get: { 'x-amazon-apigateway-integration': backend } } };
  const apiDefinition = rest.ApiDefinition.fromInline({ openapi: '3.0.1', paths });
  new rest.SpecRestApi(stack, 'Described', { apiDefinition, failOnWarnings: true });
};
