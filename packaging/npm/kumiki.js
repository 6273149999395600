#!/usr/bin/env node
// Runs the binary of this platform's package, and ends as it ends.
'use strict';

const { spawn } = require('node:child_process');
const { constants } = require('node:os');
const { isatty } = require('node:tty');

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  process.stderr.write(`error: ${message}\n`);
  process.exit(1);
}

/** @returns {string} */
function binary() {
  const platformPackage = `kumiki-${process.platform}-${process.arch}`;
  const file = process.platform === 'win32' ? 'kumiki.exe' : 'kumiki';
  try {
    return require.resolve(`${platformPackage}/${file}`);
  } catch {
    return fail(
      `the package ${platformPackage}, which holds the binary, is not installed; ` +
        'install its .tgz file beside this package, and do not omit optional dependencies',
    );
  }
}

// A terminal sends Ctrl-C to both processes, and the binary takes a second one for "stop now".
const onTerminal = [0, 1, 2].some(isatty);
process.on('SIGINT', () => onTerminal || child.kill('SIGINT'));
process.on('SIGTERM', () => child.kill('SIGTERM'));

const child = spawn(binary(), process.argv.slice(2), { stdio: 'inherit' });
child.on('error', (error) => fail(`cannot run the kumiki binary: ${error.message}`));
child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
