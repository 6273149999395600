// Loaded into the app's Node process before the app. Kumiki writes settings.json for each run.
//
// Nothing here may be on the stack while the app's code runs, since constructs record their call
// stacks in the assembly.
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { aroundResolve, note, settings } = require('./run.cjs');

note('runtime', 'node');
if (settings.traceReads) require('./reads.cjs');
if (settings.skipsNpx) require('./npx.cjs').supplyVariables();
if (settings.directEsbuild) require('./npx.cjs').startEsbuildDirectly();
if (settings.standby) divertValidator();

/** Gives aws-cdk-lib's validation plugin, and no other module, the standby as its validator. */
function divertValidator() {
  aroundResolve((search, request, from) => {
    const file = search();
    const isWanted =
      request === '@aws/cloudformation-validate' &&
      path.basename(from ?? '') === 'cloudformation-validate-plugin.js';
    if (!isWanted) return file;
    const client = require.resolve('./client.cjs');
    return require(client).standInFor(fs.realpathSync(file)) ? client : file;
  });
}
