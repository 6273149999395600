// Doing without `npx`, which takes longer to start than the tools that it runs.
'use strict';

const childProcess = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

/** The variables that npx may add. Kumiki has set the common ones. */
const FROM_NPX = /^(npm_.*|NODE|COLOR|EDITOR)$/;

/** Asks the real npx for its variables if the app reads one that is not set. */
function supplyVariables() {
  const atStart = { cwd: process.cwd(), env: { ...process.env } };
  /** @type {Record<string, string> | undefined} */
  let variables;
  const ask = () => {
    const line = 'npx --call "node -p \\"JSON.stringify(process.env)\\""';
    return JSON.parse(childProcess.execSync(line, { ...atStart, encoding: 'utf8' }));
  };
  // Only a name that the environment lacks is looked up in its prototype.
  const fallback = new Proxy(Object.getPrototypeOf(process.env), {
    get(target, name, receiver) {
      if (typeof name !== 'string' || !FROM_NPX.test(name) || name in atStart.env) {
        return Reflect.get(target, name, receiver);
      }
      variables ??= ask();
      return variables?.[name];
    },
  });
  Object.setPrototypeOf(process.env, fallback);
}

/** `NodejsFunction` runs `npx --no-install esbuild` once for each function. */
function startEsbuildDirectly() {
  childProcess.spawnSync = new Proxy(childProcess.spawnSync, {
    apply(spawn, self, args) {
      const [program, words, options] = args;
      const isEsbuild =
        program === 'npx' && words?.[0] === '--no-install' && words[1] === 'esbuild';
      const esbuild = isEsbuild && !options?.shell && findEsbuild(options?.cwd);
      return Reflect.apply(spawn, self, esbuild ? [esbuild, words.slice(2), options] : args);
    },
  });
}

/**
 * The esbuild that npx would start in `folder`, if that is the root of a package.
 * @param {unknown} folder
 * @returns {string | undefined}
 */
function findEsbuild(folder) {
  if (typeof folder !== 'string' || !fs.existsSync(path.join(folder, 'package.json'))) {
    return undefined;
  }
  for (let above = path.resolve(folder); ; above = path.dirname(above)) {
    const program = path.join(above, 'node_modules', '.bin', 'esbuild');
    if (fs.existsSync(program)) return program;
    if (above === path.dirname(above)) return undefined;
  }
}

module.exports = { startEsbuildDirectly, supplyVariables };
