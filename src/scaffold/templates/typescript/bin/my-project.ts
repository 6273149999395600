import { App } from 'aws-cdk-lib/core';

import { MyProjectStack } from '../lib/my-project-stack';

const app = new App();

// With no `env`, the stack goes to the account and region of whoever deploys it.
// Lookups need one, such as { env: { account: '111122223333', region: 'eu-west-1' } }.
new MyProjectStack(app, 'MyProjectStack');
