module.exports = ({ app, cdk }) => {
  const lambda = cdk.aws_lambda;
  const tools = new cdk.Stack(app, 'Tools');
  const handler = new lambda.Function(tools, 'Handler', {
    runtime: lambda.Runtime.PYTHON_3_13,
    handler: 'index.main',
    code: lambda.Code.fromInline('pass'),
  });
  new cdk.CfnMacro(tools, 'Count', { name: 'Count', functionName: handler.functionArn, description: 'Copies resources' });

  const site = new cdk.Stack(app, 'Site');
  site.addTransform('Count');
  site.addTransform('AWS::LanguageExtensions');
  site.addStackDependency(tools);
  const bucket = new cdk.aws_s3.CfnBucket(site, 'Bucket', { bucketName: cdk.Fn.transform('Upper', { Text: 'a' }).toString() });
  bucket.addOverride('Names', ['a', 'b']);
};
