// Loaded into the app's Node process before the app. Kumiki writes settings.json for each run.
//
// Nothing here may be on the stack while the app's code runs, since constructs record their call
// stacks in the assembly.
'use strict';

const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { note, settings } = require('./run.cjs');

note('runtime', 'node');
if (settings.traceReads) require('./reads.cjs');
if (settings.skipsNpx) require('./npx.cjs').supplyVariables();
if (settings.directEsbuild) require('./npx.cjs').startEsbuildDirectly();
if (settings.standby) divertValidator();

/** Gives aws-cdk-lib's validation plugin, and no other module, the standby as its validator. */
function divertValidator() {
  const loader = /** @type {{ _resolveFilename: (...args: any[]) => string }} */ (
    /** @type {unknown} */ (Module)
  );
  loader._resolveFilename = new Proxy(loader._resolveFilename, {
    apply(resolve, self, args) {
      const file = Reflect.apply(resolve, self, args);
      const [request, parent] = args;
      const isWanted =
        request === '@aws/cloudformation-validate' &&
        path.basename(parent?.filename ?? '') === 'cloudformation-validate-plugin.js';
      if (!isWanted) return file;
      const client = require.resolve('./client.cjs');
      return require(client).standInFor(fs.realpathSync(file)) ? client : file;
    },
  });
}
