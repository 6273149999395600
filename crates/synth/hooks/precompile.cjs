// Compiles files of aws-cdk-lib before the app asks for them, and runs none of them.
'use strict';

const Module = require('node:module');
const path = require('node:path');
const vm = require('node:vm');
const { readUntraced } = require('./run.cjs');

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];
/** Node's own loader does more for a file with a source map or an `import()`. */
const NEEDS_NODE = /sourceMappingURL|\bimport\s*\(/;

/** @type {Map<string, { source: string, run: Function }>} */
const compiled = new Map();

/** @param {string[]} files */
function precompile(files) {
  for (const filename of files) {
    try {
      const source = readUntraced(filename, 'utf8');
      if (NEEDS_NODE.test(source)) continue;
      compiled.set(filename, { source, run: vm.compileFunction(source, PARAMETERS, { filename }) });
    } catch {
      // If the app wants this file, Node will say what is wrong with it.
    }
  }

  const compile = /** @type {any} */ (Module.prototype)._compile;
  /**
   * The compiled code serves only for the very text that Node has just read.
   * @this {NodeJS.Module}
   * @param {[string, string]} args
   */
  function runCompiled(...args) {
    const [source, file] = args;
    const ready = compiled.get(file);
    compiled.delete(file);
    if (ready?.source !== source) return compile.apply(this, args);
    const { exports } = this;
    const folder = path.dirname(file);
    return ready.run.call(exports, exports, Module.createRequire(file), this, file, folder);
  }

  // A getter, so that no function of ours is on the stack while the app's own modules run.
  Object.defineProperty(Module.prototype, '_compile', {
    configurable: true,
    get() {
      return compiled.has(this.filename) ? runCompiled : compile;
    },
    set(value) {
      const plain = { value, configurable: true, enumerable: true, writable: true };
      Object.defineProperty(this, '_compile', plain);
    },
  });
}

module.exports = { precompile };
