// Writes one stack twice, to `before` and `after`, with a change of each kind that can be swapped.
const cdk = require('aws-cdk-lib');
const { aws_appsync: appsync, aws_codebuild: codebuild, aws_ecs: ecs, aws_stepfunctions: sfn } = cdk;
const fs = require('fs');

for (const [n, word] of ['before', 'after'].entries()) {
  const app = new cdk.App({ outdir: word });
  const stack = new cdk.Stack(app, 'App');
  const file = (name, text) => (fs.writeFileSync(`${word}.${name}`, text), `${word}.${name}`);

  const schema = appsync.Definition.fromFile(file('graphql', `type Query { ${word}: String }`));
  const api = new appsync.GraphqlApi(stack, 'Api', { name: 'api', definition: schema });
  api.node.findChild('DefaultApiKey').expires = 1900000000 + n;
  const step = api.addNoneDataSource('None').createFunction('Step', {
    name: 'step',
    runtime: appsync.FunctionRuntime.JS_1_0_0,
    code: appsync.Code.fromAsset(file('js', `export const request = () => '${word}';`)),
  });
  api.createResolver('Greet', {
    typeName: 'Query',
    fieldName: 'greet',
    pipelineConfig: [step],
    requestMappingTemplate: appsync.MappingTemplate.fromString(`"${word}"`),
    responseMappingTemplate: appsync.MappingTemplate.fromString('$ctx.result'),
  });

  new codebuild.Project(stack, 'Build', {
    buildSpec: codebuild.BuildSpec.fromObject({ phases: { build: { commands: [word] } } }),
    environmentVariables: { WORD: { value: word } },
  });

  const task = new ecs.FargateTaskDefinition(stack, 'Task', { family: 'family' });
  task.addContainer('Web', {
    image: ecs.ContainerImage.fromRegistry(`web:${word}`),
    portMappings: [{ containerPort: 80 }],
    dockerLabels: { Team: 'a' },
    environment: { Word: word },
  });
  new ecs.CfnService(stack, 'Service', { cluster: 'cluster', taskDefinition: task.taskDefinitionArn });

  fs.mkdirSync(`${word}.site`);
  fs.writeFileSync(`${word}.site/index.html`, word);
  new cdk.aws_s3_deployment.BucketDeployment(stack, 'Site', {
    sources: [cdk.aws_s3_deployment.Source.asset(`${word}.site`)],
    destinationBucket: cdk.aws_s3.Bucket.fromBucketName(stack, 'Bucket', 'site'),
  });

  const queue = new cdk.aws_sqs.Queue(stack, 'Queue', { visibilityTimeout: cdk.Duration.seconds(n + 1) });
  const pass = new sfn.Pass(stack, word, { parameters: { queue: queue.queueUrl } });
  new sfn.StateMachine(stack, 'Machine', { definitionBody: sfn.DefinitionBody.fromChainable(pass) });
  app.synth();
}
