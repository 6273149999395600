// Synthesizes several apps in one process, since loading aws-cdk-lib is most of the cost.
// Arguments: the folder that holds aws-cdk-lib, and a file of {twin, context, outdir} jobs.
const fs = require('node:fs');
const path = require('node:path');

const [modules, jobs] = process.argv.slice(2);
const cdk = require(path.join(modules, 'aws-cdk-lib'));
const { Construct } = require(path.join(modules, 'constructs'));
const file = (name) => path.join(__dirname, '..', 'files', name);
const env = { account: '111111111111', region: 'us-east-1' };

for (const { twin, context, outdir } of JSON.parse(fs.readFileSync(jobs, 'utf8'))) {
  const app = new cdk.App({ context, outdir, analyticsReporting: false, stackTraces: false });
  require(`./${twin}.js`)({ app, cdk, Construct, file, env });
  app.synth();
}
