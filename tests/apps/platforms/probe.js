// An app that starts quickly. It prints how it was started, and names its stack as name.txt says.
//
// With HOLD set, it and a child of its own connect to that port, and run until they are cut off.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');

function hold(then) {
  process.on('SIGINT', () => {});
  net.connect(Number(process.env.HOLD), '127.0.0.1').on('error', () => {}).on('close', then).resume();
}

function synth() {
  const name = fs.readFileSync(process.env.NAME_FILE ?? 'name.txt', 'utf8').trim();
  const write = (file, value) =>
    fs.writeFileSync(path.join(process.env.CDK_OUTDIR, file), JSON.stringify(value));
  write('template.json', { Resources: { Topic: { Type: 'AWS::SNS::Topic' } } });
  const stack = {
    type: 'aws:cloudformation:stack',
    environment: 'aws://unknown-account/unknown-region',
    properties: { templateFile: 'template.json' },
  };
  write('manifest.json', { version: '36.0.0', artifacts: { [name]: stack } });
  console.error(`arguments: ${JSON.stringify(process.argv.slice(2))}`);
  console.error(`started by npm: ${Object.hasOwn(process.env, 'npm_execpath')}`);
}

if (process.argv[2] === 'child') {
  hold(() => {});
} else if (process.env.HOLD) {
  // Detached, or Node on Windows would end the child by itself.
  spawn(process.execPath, [__filename, 'child'], { detached: true, stdio: 'ignore' }).unref();
  hold(synth);
} else {
  synth();
}
