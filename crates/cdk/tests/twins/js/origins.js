module.exports = ({ app, cdk, env }) => {
  const { aws_cloudfront_origins: origins, aws_lambda: lambda } = cdk;
  const stack = new cdk.Stack(app, 'Main', { env });
  const code = lambda.Code.fromInline('pass');
  const handler = new lambda.Function(stack, 'Handler', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code });
  const url = handler.addFunctionUrl({ authType: lambda.FunctionUrlAuthType.NONE });
  const api = new cdk.aws_apigateway.LambdaRestApi(stack, 'Api', { handler });
  const vpc = cdk.aws_ec2.Vpc.fromLookup(stack, 'Vpc', { isDefault: true });
  const balancer = new cdk.aws_elasticloadbalancingv2.ApplicationLoadBalancer(stack, 'Balancer', { vpc, internetFacing: true });
  const sorry = new cdk.aws_s3.Bucket(stack, 'Sorry', { websiteIndexDocument: 'index.html' });

  const primaryOrigin = new origins.LoadBalancerV2Origin(balancer, { protocolPolicy: 'http-only' });
  new cdk.aws_cloudfront.Distribution(stack, 'Site', {
    defaultBehavior: { origin: new origins.OriginGroup({ primaryOrigin, fallbackOrigin: new origins.S3StaticWebsiteOrigin(sorry) }) },
    additionalBehaviors: { '/api/*': { origin: new origins.RestApiOrigin(api) }, '/hook': { origin: new origins.FunctionUrlOrigin(url) } },
  });
};
