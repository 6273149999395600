import { test } from 'node:test';

import { Template } from 'aws-cdk-lib/assertions';
import { App } from 'aws-cdk-lib/core';

import { MyProjectStack } from '../lib/my-project-stack';

test('the stack makes no long-lived access keys', () => {
  const template = Template.fromStack(new MyProjectStack(new App(), 'Test'));

  template.resourceCountIs('AWS::IAM::AccessKey', 0);
});
