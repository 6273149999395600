module.exports = ({ app, cdk, env, file }) => {
  const { aws_certificatemanager: acm, aws_cloudfront: cloudfront, aws_cloudfront_origins: origins, aws_lambda: lambda } = cdk;
  const { aws_route53: dns, aws_s3_deployment: deployment } = cdk;
  const stack = new cdk.Stack(app, 'Main', { env });
  const zone = dns.HostedZone.fromHostedZoneAttributes(stack, 'Zone', { hostedZoneId: 'Z123', zoneName: 'example.com' });
  const validation = acm.CertificateValidation.fromDns(zone);
  const certificate = new acm.Certificate(stack, 'Certificate', { domainName: 'example.com', validation });
  const pages = new cdk.aws_s3.Bucket(stack, 'Pages', { encryption: cdk.aws_s3.BucketEncryption.KMS });
  const python = () => ({ runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code: lambda.Code.fromInline('pass') });
  const url = new lambda.Function(stack, 'Api', python()).addFunctionUrl();
  const gate = new lambda.Function(stack, 'Gate', python()).currentVersion;
  const index = new cloudfront.Function(stack, 'Index', { code: cloudfront.FunctionCode.fromFile({ filePath: file('notes.txt') }) });
  const byPage = new cloudfront.CachePolicy(stack, 'ByPage', { queryStringBehavior: cloudfront.CacheQueryStringBehavior.allowList('page') });
  const session = new cloudfront.OriginRequestPolicy(stack, 'Session', { cookieBehavior: cloudfront.OriginRequestCookieBehavior.all() });
  const strict = new cloudfront.ResponseHeadersPolicy(stack, 'Strict', { securityHeadersBehavior: { contentTypeOptions: { override: true } } });
  const originAccessControl = new cloudfront.FunctionUrlOriginAccessControl(stack, 'Signer');

  const files = origins.S3BucketOrigin.withOriginAccessControl(pages);
  const api = {
    origin: origins.FunctionUrlOrigin.withOriginAccessControl(url, { originAccessControl }),
    allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
    cachePolicy: byPage,
    originRequestPolicy: session,
  };
  const site = new cloudfront.Distribution(stack, 'Site', {
    defaultBehavior: { origin: files, functionAssociations: [{ eventType: 'viewer-request', function: index }], responseHeadersPolicy: strict },
    additionalBehaviors: { '/api/*': api },
    domainNames: ['example.com'],
    certificate,
    errorResponses: [{ httpStatus: 403, responsePagePath: '/index.html', responseHttpStatus: 200 }],
    enableLogging: true,
  });
  site.addBehavior('/staff/*', files, { edgeLambdas: [{ eventType: 'viewer-request', functionVersion: gate }] });
  const archive = new cdk.aws_s3.Bucket(stack, 'Archive');
  const reader = new cloudfront.OriginAccessIdentity(stack, 'Reader');
  const former = cloudfront.OriginAccessIdentity.fromOriginAccessIdentityId(stack, 'Former', 'E123');
  for (const [pattern, originAccessIdentity] of [['/2020/*', reader], ['/2010/*', former]]) {
    site.addBehavior(pattern, origins.S3BucketOrigin.withOriginAccessIdentity(archive, { originAccessIdentity }));
  }
  new dns.ARecord(stack, 'Apex', { zone, target: dns.RecordTarget.fromAlias(new cdk.aws_route53_targets.CloudFrontTarget(site)) });

  const config = { api: url.url, hosts: [`https://${site.domainName}/"`], retries: 3 };
  const stage = cdk.aws_ssm.StringParameter.valueForStringParameter(stack, 'stage', 1);
  const { Source } = deployment;
  const sources = [Source.asset(file('site')), Source.jsonData('config.json', config), Source.data('about/stage.txt', `is ${stage}\n`)];
  const upload = new deployment.BucketDeployment(stack, 'Upload', { destinationBucket: pages, sources, distribution: site });
  new cdk.CfnOutput(stack, 'Filled', { value: upload.deployedBucket.bucketName });
};
