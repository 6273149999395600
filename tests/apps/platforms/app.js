// A function whose code is a folder, and whose greeting is looked up.
const cdk = require('aws-cdk-lib');
const lambda = require('aws-cdk-lib/aws-lambda');
const ssm = require('aws-cdk-lib/aws-ssm');

const env = { account: process.env.CDK_DEFAULT_ACCOUNT, region: process.env.CDK_DEFAULT_REGION };
const stack = new cdk.Stack(new cdk.App(), 'Shop', { env });
new lambda.Function(stack, 'Greeter', {
  functionName: 'greeter',
  runtime: lambda.Runtime.NODEJS_22_X,
  handler: 'index.handler',
  code: lambda.Code.fromAsset('handler'),
  environment: { GREETING: ssm.StringParameter.valueFromLookup(stack, '/shop/greeting') },
});
