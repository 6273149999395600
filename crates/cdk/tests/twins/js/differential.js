// Runs the JavaScript half of every random case, and prints each one's templates or its refusal.
// Arguments: the folder that holds aws-cdk-lib, and a file of {script, context, outdir} jobs.
const fs = require('node:fs');
const path = require('node:path');

const [modules, jobs] = process.argv.slice(2);
const cdk = require(path.join(modules, 'aws-cdk-lib'));

const answers = JSON.parse(fs.readFileSync(jobs, 'utf8')).map(({ script, context, outdir }) => {
  const app = new cdk.App({ context, outdir, analyticsReporting: false, stackTraces: false, treeMetadata: false });
  try {
    new Function('cdk', 'app', `with (cdk) {\n${script}\n}`)(cdk, app);
    const messages = app.synth().stacks.flatMap((stack) => stack.messages);
    return messages.find(({ level }) => level === 'error')?.entry.data ?? null;
  } catch (error) {
    // These are mistakes in the script, not refusals.
    if ([TypeError, ReferenceError, SyntaxError].includes(error.constructor)) {
      throw new Error(script, { cause: error });
    }
    return error.message;
  }
});
console.log(JSON.stringify(answers));
