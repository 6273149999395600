// Asks for LOOKUPS parameters through the lookup role. It loads no library, so that the
// benchmark times the CLI and not the app.
const fs = require('node:fs');

const { CDK_OUTDIR, CDK_CONTEXT_JSON, LOOKUPS } = process.env;
const context = JSON.parse(CDK_CONTEXT_JSON);
const [account, region] = ['123456789012', 'us-east-1'];
const lookupRoleArn = `arn:aws:iam::${account}:role/cdk-hnb659fds-lookup-role-${account}-${region}`;

const missing = [];
const Outputs = {};
for (let index = 0; index < Number(LOOKUPS); index++) {
  const parameterName = `/bench/${index}`;
  const key = `ssm:account=${account}:parameterName=${parameterName}:region=${region}`;
  Outputs[`Value${index}`] = { Value: context[key] ?? 'dummy' };
  if (!(key in context)) {
    missing.push({ key, provider: 'ssm', props: { account, region, parameterName, lookupRoleArn } });
  }
}

const Resources = { Topic: { Type: 'AWS::SNS::Topic' } };
const Lookups = {
  type: 'aws:cloudformation:stack',
  environment: `aws://${account}/${region}`,
  properties: { templateFile: 'Lookups.template.json' },
};
const write = (name, value) => fs.writeFileSync(`${CDK_OUTDIR}/${name}`, JSON.stringify(value));
write('Lookups.template.json', { Resources, Outputs });
write('manifest.json', { version: '48.0.0', artifacts: { Lookups }, missing });
