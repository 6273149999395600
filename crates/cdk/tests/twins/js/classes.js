// Prints the names, such as `aws_s3.Bucket`, that are not classes of aws-cdk-lib.
const fs = require('node:fs');
const path = require('node:path');

const [modules, names] = process.argv.slice(2);
const cdk = require(path.join(modules, 'aws-cdk-lib'));

const isMissing = (name) => {
  const [module, construct] = name.split('.');
  return typeof (module === 'core' ? cdk : cdk[module])?.[construct] !== 'function';
};
console.log(JSON.stringify(JSON.parse(fs.readFileSync(names, 'utf8')).filter(isMissing)));
