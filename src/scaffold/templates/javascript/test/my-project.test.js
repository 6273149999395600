const { test } = require('node:test');

const { Template } = require('aws-cdk-lib/assertions');
const { App } = require('aws-cdk-lib/core');

const { MyProjectStack } = require('../lib/my-project-stack');

test('the stack makes no long-lived access keys', () => {
  const template = Template.fromStack(new MyProjectStack(new App(), 'Test'));

  template.resourceCountIs('AWS::IAM::AccessKey', 0);
});
