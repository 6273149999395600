// Calls the emulator's only function with the given payload, and prints its answer.
const functions = `${process.env.AWS_ENDPOINT_URL}/2015-03-31/functions`;

async function main() {
  const [{ FunctionName }] = (await (await fetch(functions)).json()).Functions;
  const request = { method: 'POST', body: process.argv[2] };
  console.log(await (await fetch(`${functions}/${FunctionName}/invocations`, request)).text());
}

main();
