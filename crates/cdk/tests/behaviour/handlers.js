// Runs a function's handler as Lambda would, with a stand-in for the AWS SDK and for CloudFormation.
// The argument is a file of {folder, handler, event, env, replies}. `replies` has, for each
// "<client package> <Action>", the answers in turn: an object, or {throws: <error name>}.
// `refusals` is how many responses CloudFormation fails to take.
// Prints {calls, responses, threw, log}.
const fs = require('node:fs');
const http = require('node:http');
const Module = require('node:module');
const path = require('node:path');
const util = require('node:util');

const job = JSON.parse(fs.readFileSync(process.argv[2], 'utf8'));
const seen = { calls: [], responses: [], threw: null, log: '' };
Object.assign(process.env, job.env);
for (const level of ['log', 'warn', 'error']) console[level] = (...parts) => (seen.log += `${util.format(...parts)}\n`);

function clientPackage(service) {
  class Client {
    constructor(settings = {}) {
      this.settings = settings;
      this.config = { apiVersion: '2020-01-01', region: async () => settings.region ?? 'us-east-1' };
    }

    async send({ action, input }) {
      seen.calls.push({ call: `${service} ${action}`, input, ...this.settings });
      const reply = job.replies[`${service} ${action}`].shift();
      if (reply.throws) throw Object.assign(new Error(`${reply.throws} was thrown`), { name: reply.throws });
      const payload = 'Payload' in reply && { Payload: new TextEncoder().encode(JSON.stringify(reply.Payload)) };
      return { $metadata: { requestId: 'r' }, ...reply, ...payload };
    }
  }
  const exported = { __Client: Object, ServiceClient: Client };
  for (const key of Object.keys(job.replies).filter((each) => each.startsWith(`${service} `))) {
    const action = key.split(' ')[1];
    exported[`${action}Command`] = class {
      constructor(input) {
        Object.assign(this, { action, input });
      }
    };
  }
  const waiter = (name) => async (_, input) => seen.calls.push({ call: `${service} ${name}`, input });
  const other = (name) => (name.endsWith('Client') ? Client : name.startsWith('waitUntil') ? waiter(name) : undefined);
  return new Proxy(exported, { get: (known, name) => known[name] ?? other(name) });
}

const load = Module._load;
Module._load = (name, ...rest) => {
  if (name === '@aws-sdk/credential-providers') return { fromTemporaryCredentials: ({ params }) => params };
  const [, installed, service] = name.match(/^(.*)@aws-sdk\/client-(.+)$/) ?? [];
  if (installed) seen.log += `loaded ${path.relative(require('node:os').tmpdir(), name)}\n`;
  return service ? clientPackage(service) : load(name, ...rest);
};

let refusals = job.refusals ?? 0;
const server = http.createServer(async (request, response) => {
  const body = Buffer.concat(await request.toArray());
  const isSigned = request.method === 'PUT' && request.url === '/answer?signature=a%2Fb' && !request.headers['content-type'];
  const isTaken = isSigned && body.length <= 4096 && refusals-- <= 0;
  if (isTaken) seen.responses.push(JSON.parse(body));
  response.writeHead(isTaken ? 200 : 500).end();
});

server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/answer?signature=a%2Fb`;
  const [file, name] = job.handler.split('.');
  const event = JSON.parse(JSON.stringify(job.event).replaceAll('RESPONSE-URL', url));
  try {
    await require(path.join(job.folder, file))[name](event, {});
  } catch (error) {
    seen.threw = error.message.replaceAll(url, 'RESPONSE-URL');
  }
  process.stdout.write(JSON.stringify(seen).replaceAll(url, 'RESPONSE-URL'), () => process.exit());
});
