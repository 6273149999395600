// Everything that the seeded test edits reaches the assembly. It also runs as app.ts.
const cdk = require('aws-cdk-lib');
const { CfnQueue } = require('aws-cdk-lib/aws-sqs');
const { Asset } = require('aws-cdk-lib/aws-s3-assets');
const { delay } = require('./settings');

const app = new cdk.App();
const stack = new cdk.Stack(app, 'App');
new CfnQueue(stack, 'Queue', { delaySeconds: delay });
new Asset(stack, 'Beside', { path: '../asset' });
const { FLAVOUR, npm_package_version, NODE_OPTIONS, PYTHONPATH } = process.env;
const seen = [app.node.tryGetContext('n'), FLAVOUR, npm_package_version, NODE_OPTIONS, PYTHONPATH];
seen.push(require('dependency'), require('../shared/value.json'));
new cdk.CfnOutput(stack, 'Seen', { value: JSON.stringify(seen) });
