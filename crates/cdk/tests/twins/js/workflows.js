module.exports = ({ app, cdk, file }) => {
  const { aws_dynamodb: dynamodb, aws_lambda: lambda, aws_stepfunctions: sfn, aws_stepfunctions_tasks: tasks, Duration } = cdk;
  const { Condition, JsonPath, TaskInput } = sfn;
  const stack = new cdk.Stack(app, 'Main');
  const code = lambda.Code.fromInline('pass');
  const lambdaFunction = new lambda.Function(stack, 'Worker', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code });
  const table = new dynamodb.Table(stack, 'Table', { partitionKey: { name: 'id', type: dynamodb.AttributeType.STRING } });
  const queue = new cdk.aws_sqs.Queue(stack, 'Queue');
  const topic = new cdk.aws_sns.Topic(stack, 'Topic');
  const definitionBody = sfn.DefinitionBody.fromFile(file('machine.json'));
  const inner = new sfn.StateMachine(stack, 'Inner', { definitionBody, definitionSubstitutions: { Queue: queue.queueUrl } });

  const id = JsonPath.stringAt('$.id');
  const failed = new sfn.Fail(stack, 'Failed', { error: 'Job', causePath: '$.why' });
  const submit = new tasks.LambdaInvoke(stack, 'Submit', { lambdaFunction, outputPath: '$.Payload' });
  submit.addRetry({ jitterStrategy: sfn.JitterType.FULL }).addRetry({ errors: ['Busy'], maxAttempts: 9 });
  const pause = new sfn.Wait(stack, 'Pause', { time: sfn.WaitTime.secondsPath('$.wait') });
  const poll = new tasks.LambdaInvoke(stack, 'Poll', { lambdaFunction, payloadResponseOnly: true, payload: TaskInput.fromObject({ id, table: table.tableName }) });
  poll.addCatch(failed, { resultPath: JsonPath.DISCARD });

  const key = { id: tasks.DynamoAttributeValue.fromString(id) };
  const projectionExpression = ['a', 'b'].map((name) => new tasks.DynamoProjectionExpression().withAttribute(name));
  const get = new tasks.DynamoGetItem(stack, 'Get', { table, key, projectionExpression });
  const put = new tasks.DynamoPutItem(stack, 'Put', { table, item: key, conditionExpression: 'attribute_not_exists(id)' });
  const update = new tasks.DynamoUpdateItem(stack, 'Update', {
    table,
    key,
    updateExpression: 'ADD n :one',
    returnValues: tasks.DynamoReturnValues.ALL_NEW,
    expressionAttributeValues: { ':one': tasks.DynamoAttributeValue.fromNumber(1) },
  });
  const remove = new tasks.DynamoDeleteItem(stack, 'Delete', { table, key, resultPath: JsonPath.DISCARD });
  const each = new sfn.Map(stack, 'Each', { itemsPath: '$.items', maxConcurrency: 2, itemSelector: { id: JsonPath.stringAt('$$.Map.Item.Value') } });
  each.itemProcessor(get.next(put).next(update).next(remove));
  const ask = new tasks.SqsSendMessage(stack, 'Ask', {
    queue,
    messageBody: TaskInput.fromObject({ token: JsonPath.taskToken }),
    integrationPattern: sfn.IntegrationPattern.WAIT_FOR_TASK_TOKEN,
  });
  const tell = new tasks.SnsPublish(stack, 'Tell', { topic, message: TaskInput.fromJsonPathAt('$.text'), subject: 'Done', messageAttributes: { size: { value: 3 } } });
  const both = new sfn.Parallel(stack, 'Both', { resultSelector: { first: JsonPath.stringAt('$[0]') } }).branch(each, ask.next(tell));

  const hasEnded = new sfn.Choice(stack, 'Ended?')
    .when(Condition.or(Condition.stringEquals('$.state', 'bad'), Condition.not(Condition.isPresent('$.id'))), failed)
    .when(Condition.numberLessThanJsonPath('$.done', '$.all'), pause)
    .when(Condition.booleanEquals('$.more', true), both);
  submit.next(pause).next(poll).next(hasEnded);
  const start = { stateMachine: inner, integrationPattern: sfn.IntegrationPattern.RUN_JOB, associateWithParent: true, input: TaskInput.fromObject({ id }) };
  hasEnded
    .afterwards({ includeOtherwise: true })
    .next(new tasks.StepFunctionsStartExecution(stack, 'Start', start))
    .next(new tasks.EventBridgePutEvents(stack, 'Announce', { entries: [{ source: 'shop', detailType: 'Done', detail: TaskInput.fromJsonPathAt('$') }] }))
    .next(new sfn.CustomState(stack, 'Custom', { stateJson: { Type: 'Pass', Result: 1 } }))
    .next(new sfn.Succeed(stack, 'Done'));
  new sfn.StateMachine(stack, 'Jobs', { definitionBody: sfn.DefinitionBody.fromChainable(submit), timeout: Duration.minutes(10), comment: 'Jobs' });

  const call = { service: 'sqs', action: 'getQueueAttributes', iamResources: [queue.queueArn], parameters: { QueueUrl: queue.queueUrl }, assign: { n: '{% 1 %}' } };
  const shape = sfn.Pass.jsonata(stack, 'Shape', { outputs: { n: '{% $n %}' } });
  const again = sfn.Map.jsonata(stack, 'Again', { items: sfn.ProvideItems.jsonata('{% [1] %}') });
  again.itemProcessor(tasks.LambdaInvoke.jsonata(stack, 'Call', { lambdaFunction }));
  const any = sfn.Choice.jsonata(stack, 'Any?').when(Condition.jsonata('{% $n > 0 %}'), again).otherwise(shape);
  const states = tasks.CallAwsService.jsonata(stack, 'Read', call).next(any);
  new sfn.StateMachine(stack, 'Modern', { definitionBody: sfn.DefinitionBody.fromChainable(states), queryLanguage: sfn.QueryLanguage.JSONATA });
};
