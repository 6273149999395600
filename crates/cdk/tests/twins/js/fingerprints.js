// Prints the hashes that aws-cdk-lib gives to assets.
// Arguments: the folder that holds aws-cdk-lib, and a file of jobs, each the options of one asset.
const fs = require('node:fs');
const path = require('node:path');

const [modules, jobs] = process.argv.slice(2);
const cdk = require(path.join(modules, 'aws-cdk-lib', 'core'));

const stack = new cdk.Stack(new cdk.App({ context: { 'aws:cdk:disable-asset-staging': true } }));
const hash = (options, index) => new cdk.AssetStaging(stack, `Asset${index}`, options).assetHash;

console.log(JSON.stringify(JSON.parse(fs.readFileSync(jobs, 'utf8')).map(hash)));
