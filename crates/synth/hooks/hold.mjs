// Keeps a process that tsx has started from loading the app until the app's next run is due.
//
// Standard input is a socket to Kumiki (see `standby/holder.rs`). No package of the app has run
// before then, and nothing of this file is on the stack afterwards.

import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

const require = createRequire(import.meta.url);
const { PACKAGE_MAIN } = require('./esbuild.cjs');
const { precompile } = require('./precompile.cjs');
const { note, settings } = require('./run.cjs');

/** Says that all is well, and waits for the next step. */
function waitForKumiki() {
  fs.writeSync(0, '.');
  if (fs.readSync(0, Buffer.alloc(1)) === 0) process.exit();
}

/** tsx needs esbuild's service for every file that has been edited. */
function startEsbuild() {
  const loaded = Object.keys(require.cache).find((file) => file.endsWith(PACKAGE_MAIN));
  if (loaded) require(loaded).transformSync('');
}

/**
 * Node reads these without `fs`, and remembers them.
 * @param {string} folder
 */
function notePackagesAbove(folder) {
  note('probe', path.join(folder, 'package.json'));
  if (path.dirname(folder) !== folder) notePackagesAbove(path.dirname(folder));
}

function hold() {
  delete process.env.NODE_OPTIONS;
  const own = `--import=${fileURLToPath(import.meta.url)}`;
  process.execArgv = process.execArgv.filter((argument) => argument !== own);
  // Node has already decided which file the script's name stands for.
  const findScript = () => fs.realpathSync.native(process.argv[1]);
  const script = findScript();
  [process.cwd(), path.dirname(script)].forEach(notePackagesAbove);
  startEsbuild();
  precompile(settings.library ?? []);

  waitForKumiki();
  if (findScript() !== script) process.exit();
  waitForKumiki();
  fs.closeSync(0);
  fs.openSync('/dev/null', 'r');
}

// The app's own workers and child processes may be given this file too.
if (isMainThread && process.env.NODE_OPTIONS?.includes('reads.cjs')) hold();
