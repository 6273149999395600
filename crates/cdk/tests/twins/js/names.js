// Prints the names that aws-cdk-lib gives to constructs.
// Arguments: the folder that holds aws-cdk-lib, and a file of jobs. A job is the ids of the stages,
// of a stack below them, and of a resource below that.
const fs = require('node:fs');
const path = require('node:path');

const [modules, jobs] = process.argv.slice(2);
const cdk = require(path.join(modules, 'aws-cdk-lib', 'core'));
const { Construct } = require(path.join(modules, 'constructs'));

const groups = (scope, ids) => ids.slice(0, -1).reduce((parent, id) => new Construct(parent, id), scope);

function names({ stages, stack: stackIds, resource: resourceIds, context }) {
  const stage = stages.reduce((parent, id) => new cdk.Stage(parent, id), new cdk.App({ context, stackTraces: false }));
  const stack = new cdk.Stack(groups(stage, stackIds), stackIds.at(-1));
  const resource = new cdk.CfnResource(groups(stack, resourceIds), resourceIds.at(-1), { type: 'A::B::C' });
  const logicalId = stack.resolve(resource.logicalId);
  return [stack.stackName, logicalId, cdk.Names.uniqueId(resource), resource.node.addr];
}

function namesOrNull(job) {
  try {
    return names(job);
  } catch {
    return null;
  }
}

console.log(JSON.stringify(JSON.parse(fs.readFileSync(jobs, 'utf8')).map(namesOrNull)));
