// The app of the troubleshooting guide. MISTAKE says what is wrong with it.
const { User } = require('aws-cdk-lib/aws-iam');
const { Bucket } = require('aws-cdk-lib/aws-s3');
const { CfnQueue, Queue } = require('aws-cdk-lib/aws-sqs');
const { StringParameter } = require('aws-cdk-lib/aws-ssm');
const { App, CfnOutput, CfnParameter, Fn, Stack } = require('aws-cdk-lib/core');

const has = (mistake) => process.env.MISTAKE === mistake;
const account = has('account') ? '111122223333' : '123456789012';
const env = { account, region: has('region') ? 'eu-west-1' : 'us-east-1' };

const app = new App();
const shop = new Stack(app, 'Shop', has('no-env') ? {} : { env });
const jobs = new Queue(shop, 'Jobs');

if (has('no-env') || has('lookup')) StringParameter.valueFromLookup(shop, '/shop/config');
if (has('dummy')) JSON.parse(StringParameter.valueFromLookup(shop, '/shop/config'));
if (has('parameter')) new CfnParameter(shop, 'Domain');
if (has('bucket')) new Bucket(shop, 'Uploads', { bucketName: 'shop-uploads' });
if (has('permission')) jobs.grantPurge(new User(shop, 'Operator'));
if (has('value')) new CfnQueue(shop, 'Retries', { visibilityTimeout: 86400 });
if (has('network')) new Queue(shop, 'Mail');
if (has('image')) {
  const image = { sourceHash: '0', directoryName: __dirname, displayName: 'Web/Image' };
  shop.synthesizer.addDockerImageAsset(image);
}
if (has('two-stacks')) {
  new CfnOutput(shop, 'JobsUrl', { value: jobs.queueUrl, exportName: 'JobsUrl' });
  const reports = new Stack(app, 'Reports', { env });
  reports.addStackDependency(shop);
  new StringParameter(reports, 'Jobs', { stringValue: Fn.importValue('JobsUrl') });
}
