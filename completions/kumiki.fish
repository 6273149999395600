# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_kumiki_global_optspecs
    string join \n a/app= build= c/context= o/output= stack-name= sam-config config-env= config-file= cache standby lookups staging path-metadata asset-metadata version-reporting strict ignore-errors debug-app profile= region= r/role-arn= p/plugin= proxy= ca-bundle-path= y/yes ci color v/verbose debug debug-cli no-sam-config no-cache no-standby no-lookups no-staging no-path-metadata no-asset-metadata no-version-reporting no-ci no-color h/help V/version
end

function __fish_kumiki_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_kumiki_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_kumiki_using_subcommand
    set -l cmd (__fish_kumiki_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c kumiki -n "__fish_kumiki_needs_command" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_needs_command" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_needs_command" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_needs_command" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_needs_command" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_needs_command" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_needs_command" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_needs_command" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_needs_command" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_needs_command" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_needs_command" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_needs_command" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_needs_command" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_needs_command" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_needs_command" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_needs_command" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_needs_command" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_needs_command" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_needs_command" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_needs_command" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_needs_command" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_needs_command" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_needs_command" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_needs_command" -s V -l version -d 'Print version'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "synth" -d 'Synthesize the app and print a stack\'s CloudFormation template'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "list" -d 'List the app\'s stacks'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "ls" -d 'List the app\'s stacks'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "diff" -d 'Show what a deploy would change'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "validate" -d 'Check the templates for errors without deploying them'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "deploy" -d 'Publish assets and deploy stacks'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "watch" -d 'Deploy again whenever a file changes'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "attach" -d 'Wait for a stack operation to finish, and report its outcome'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "status" -d 'Show each stack\'s status, and whether it differs from the app'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "outputs" -d 'Print the outputs of deployed stacks'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "events" -d 'Print the events of each stack\'s latest operation'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "logs" -d 'Print the logs of deployed Lambda functions and log groups'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "diagnose" -d 'Explain why a stack\'s last deploy failed'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "rollback" -d 'Roll back stacks that failed and were not rolled back'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "destroy" -d 'Delete stacks'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "bootstrap" -d 'Create the S3 bucket, ECR repository and IAM roles that deploys use'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "context" -d 'Show context values, or check, refresh or remove saved lookups'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "flags" -d 'Show or set the feature flags of aws-cdk-lib'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "publish-assets" -d 'Publish assets without deploying'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "import" -d 'Import existing AWS resources into a stack'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "refactor" -d 'Keep the deployed resources of constructs that were renamed or moved'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "orphan" -d 'Remove resources from a stack without deleting them'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "drift" -d 'Find resources that were changed outside CloudFormation'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "gc" -d 'Delete unused assets from the bootstrap bucket and repository'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "expand" -d 'Print templates after their macros and transforms have run'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "tree" -d 'Show the construct tree'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "metadata" -d 'Print the metadata that a stack\'s constructs recorded'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "init" -d 'Create a new CDK project'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "migrate" -d 'Create a Rust project from a template or a deployed stack'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "doctor" -d 'Check the app\'s command, credentials, bootstrap stack and Docker'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "standby" -d 'Show or stop the background processes that speed up the next synth'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "completions" -d 'Print shell completions or write man pages'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "docs" -d 'Print where to find the manual'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "version" -d 'Print the version'
complete -c kumiki -n "__fish_kumiki_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s e -l exclusively -d 'Bundle assets only for the selected stacks'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l validation -d 'Run the app\'s validation, and also report the errors of unselected stacks that ask for it, such as a pipeline\'s'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s q -l quiet -d 'Do not print the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s j -l json -d 'Print JSON instead of YAML'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l watch -d 'Synthesize again whenever a file changes, without printing a template'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-validation -d 'Skip the app\'s validation, and ignore the errors of unselected stacks'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand synth" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s l -l long -d 'Show each stack\'s name and environment'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s d -l show-dependencies -d 'Show what each stack depends on'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s j -l json -d 'With --long or --show-dependencies, print JSON instead of YAML'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand list" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s l -l long -d 'Show each stack\'s name and environment'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s d -l show-dependencies -d 'Show what each stack depends on'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s j -l json -d 'With --long or --show-dependencies, print JSON instead of YAML'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand ls" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s m -l method -d 'How to find out which resources will be replaced' -r -f -a "auto\t'Use a change set if one can be created, and otherwise compare the templates'
change-set\t'Use a change set, and fail if one cannot be created'
template\t'Only compare the templates, which needs just read access'"
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l change-set-name -d 'The name of the temporary change set' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l parameters -d 'A value for a template parameter, or file://FILE to read several from a file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s t -l tags -d 'A stack tag, or file://FILE to read several; the tags given replace the app\'s, and `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l notification-arns -d 'An SNS topic to notify of the stack\'s events' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l rollback-trigger-alarm-arns -d 'A CloudWatch alarm that rolls the deploy back if it fires; `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l monitoring-time-minutes -d 'How long CloudFormation monitors the rollback alarms after the deploy' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l template -d 'Compare one stack with this JSON or YAML file instead of the deployed stack' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l against -d 'Compare with the cloud assembly in this folder instead of the deployed stacks' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l fail-on -d 'Exit with 1 if the diff has these kinds of change; separate several with commas' -r -f -a "never\t''
any-change\t''
broadening\t''
destructive\t''
data-loss\t''
will-fail\t''"
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l accept-risk -d 'Do not fail for risky changes at or below this construct path, as in data-loss:Api/Cache' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l context-lines -d 'How many unchanged lines to show around a change in a long value' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l json-file -d 'Also write the JSON to this file' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l markdown-file -d 'Also write the Markdown to this file' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s e -l exclusively -d 'Do not also select the stacks that the selected ones depend on'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l previous-parameters -d 'Keep the deployed value of each parameter that is not given'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l processed -d 'Compare the templates after their transforms have run'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l hotswap -d 'Show what `deploy --hotswap` would change, and what cannot be hotswapped'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l import-existing-resources -d 'Show which new resources a deploy with this flag would import'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l include-moves -d 'Mark resources that are removed in one place and added unchanged in another'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l assets -d 'List the files that change in each Lambda function and layer'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l fail -d 'The same as --fail-on any-change'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l security-only -d 'Show only changes to permissions and security group rules'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s q -l quiet -d 'Leave out the stacks without differences'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s j -l json -d 'Print JSON on stdout'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l markdown -d 'Print Markdown on stdout'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-previous-parameters -d 'Reset the parameters that are not given to their defaults'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-fail -d 'Do not fail on differences, whatever cdk.json says'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand diff" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l parameters -d 'A value for a template parameter, or file://FILE to read several from a file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -s t -l tags -d 'A stack tag, or file://FILE to read several; the tags given replace the app\'s, and `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l notification-arns -d 'An SNS topic to notify of the stack\'s events' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l rollback-trigger-alarm-arns -d 'A CloudWatch alarm that rolls the deploy back if it fires; `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l monitoring-time-minutes -d 'How long CloudFormation monitors the rollback alarms after the deploy' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l online -d 'Also have CloudFormation check each template, with a temporary change set'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l watch -d 'Validate again whenever a file changes'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l previous-parameters -d 'Keep the deployed value of each parameter that is not given'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-online -d 'Run only the checks that need no AWS account'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-previous-parameters -d 'Reset the parameters that are not given to their defaults'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand validate" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l require-approval -d 'Which kinds of change need approval; separate several with commas [default: broadening,data-loss; when watching, never]' -r -f -a "never\t''
any-change\t''
broadening\t''
destructive\t''
data-loss\t''
will-fail\t''"
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l accept-risk -d 'Do not ask for approval of risky changes at or below this construct path, as in data-loss:Api/Cache' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s m -l method -d 'How to send the changes to CloudFormation [default: change-set]' -r -f -a "change-set\t'Create a change set, check it, and execute it'
direct\t'Create or update the stack directly, without executing a change set'
prepare-change-set\t'Create a change set for review, and do not execute it'
execute-change-set\t'Execute a change set that was prepared earlier'"
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l change-set-name -d 'The change set\'s name [default: cdk-deploy-change-set]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l parameters -d 'A value for a template parameter, or file://FILE to read several from a file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s t -l tags -d 'A stack tag, or file://FILE to read several; the tags given replace the app\'s, and `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l notification-arns -d 'An SNS topic to notify of the stack\'s events' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l rollback-trigger-alarm-arns -d 'A CloudWatch alarm that rolls the deploy back if it fires; `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l monitoring-time-minutes -d 'How long CloudFormation monitors the rollback alarms after the deploy' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s O -l outputs-file -d 'Write the stacks\' outputs to this file, as JSON' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l toolkit-stack-name -d 'The bootstrap stack\'s name [default: CDKToolkit]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l progress -d 'How to show progress' -r -f -a "bar\t'A progress bar for each stack, on a terminal'
events\t'A line for each stack event'
errors-only\t'A line for each failure'
json\t'A line of JSON on stdout for each event'"
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l concurrency -d 'How many stacks to work on in parallel' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l asset-build-concurrency -d 'How many container images to build in parallel' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s E -l build-exclude -d 'With the legacy synthesizer, keep the deployed version of this asset' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l hotswap-ecs-minimum-healthy-percent -d 'The percentage of an ECS service\'s tasks that keep running during a hotswap [default: 0]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l hotswap-ecs-maximum-healthy-percent -d 'The most tasks that an ECS service may run during a hotswap, as a percentage of its desired count' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l hotswap-ecs-stabilization-timeout-seconds -d 'How long to wait for a hotswapped ECS service to stabilize [default: 600]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l all -d 'Deploy every stack that is not in a stage'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s e -l exclusively -d 'Do not also select the stacks that the selected ones depend on'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l ignore-no-stacks -d 'Succeed when the app has no stacks'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s f -l force -d 'Deploy even unchanged stacks, upload assets again, and do not ask before rolling back a stack that failed earlier'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l import-existing-resources -d 'Import retained resources that already exist with the names in the template, instead of creating them'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l revert-drift -d 'Also undo changes that were made outside CloudFormation'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l express -d 'Do not wait for resources to stabilize; a failed stack then rolls back only with --rollback'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l previous-parameters -d 'Keep the deployed value of each parameter that is not given'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l rollback -d 'Roll a stack back if its deploy fails [default: on, except with --express]'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s R -d 'The same as --no-rollback'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l asset-parallelism -d 'Build and publish assets in parallel [default: on]'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l asset-prebuild -d 'Build all container images before the first stack starts to deploy'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l hotswap -d 'Update resources directly, without CloudFormation, and list the changes that cannot be made that way; not for production [default: on when watching]'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l hotswap-fallback -d 'Like --hotswap, but deploy a stack through CloudFormation if any of its changes cannot be hotswapped'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l watch -d 'Deploy again whenever a file changes'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l logs -d 'Show the logs of Lambda functions and log groups while watching [default: on]'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-previous-parameters -d 'Reset the parameters that are not given to their defaults'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-rollback -d 'Leave a failed stack as it is, without rolling back'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-asset-parallelism -d 'Build and publish one asset at a time'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-asset-prebuild -d 'Build each container image just before its stack deploys'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-hotswap -d 'Deploy through CloudFormation, even when watching'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-logs -d 'Do not show logs while watching'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand deploy" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l require-approval -d 'Which kinds of change need approval; separate several with commas [default: broadening,data-loss; when watching, never]' -r -f -a "never\t''
any-change\t''
broadening\t''
destructive\t''
data-loss\t''
will-fail\t''"
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l accept-risk -d 'Do not ask for approval of risky changes at or below this construct path, as in data-loss:Api/Cache' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s m -l method -d 'How to send the changes to CloudFormation [default: change-set]' -r -f -a "change-set\t'Create a change set, check it, and execute it'
direct\t'Create or update the stack directly, without executing a change set'
prepare-change-set\t'Create a change set for review, and do not execute it'
execute-change-set\t'Execute a change set that was prepared earlier'"
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l change-set-name -d 'The change set\'s name [default: cdk-deploy-change-set]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l parameters -d 'A value for a template parameter, or file://FILE to read several from a file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s t -l tags -d 'A stack tag, or file://FILE to read several; the tags given replace the app\'s, and `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l notification-arns -d 'An SNS topic to notify of the stack\'s events' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l rollback-trigger-alarm-arns -d 'A CloudWatch alarm that rolls the deploy back if it fires; `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l monitoring-time-minutes -d 'How long CloudFormation monitors the rollback alarms after the deploy' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s O -l outputs-file -d 'Write the stacks\' outputs to this file, as JSON' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l toolkit-stack-name -d 'The bootstrap stack\'s name [default: CDKToolkit]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l progress -d 'How to show progress' -r -f -a "bar\t'A progress bar for each stack, on a terminal'
events\t'A line for each stack event'
errors-only\t'A line for each failure'
json\t'A line of JSON on stdout for each event'"
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l concurrency -d 'How many stacks to work on in parallel' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l asset-build-concurrency -d 'How many container images to build in parallel' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s E -l build-exclude -d 'With the legacy synthesizer, keep the deployed version of this asset' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l hotswap-ecs-minimum-healthy-percent -d 'The percentage of an ECS service\'s tasks that keep running during a hotswap [default: 0]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l hotswap-ecs-maximum-healthy-percent -d 'The most tasks that an ECS service may run during a hotswap, as a percentage of its desired count' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l hotswap-ecs-stabilization-timeout-seconds -d 'How long to wait for a hotswapped ECS service to stabilize [default: 600]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l all -d 'Deploy every stack that is not in a stage'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s e -l exclusively -d 'Do not also select the stacks that the selected ones depend on'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l ignore-no-stacks -d 'Succeed when the app has no stacks'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s f -l force -d 'Deploy even unchanged stacks, upload assets again, and do not ask before rolling back a stack that failed earlier'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l import-existing-resources -d 'Import retained resources that already exist with the names in the template, instead of creating them'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l revert-drift -d 'Also undo changes that were made outside CloudFormation'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l express -d 'Do not wait for resources to stabilize; a failed stack then rolls back only with --rollback'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l previous-parameters -d 'Keep the deployed value of each parameter that is not given'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l rollback -d 'Roll a stack back if its deploy fails [default: on, except with --express]'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s R -d 'The same as --no-rollback'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l asset-parallelism -d 'Build and publish assets in parallel [default: on]'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l asset-prebuild -d 'Build all container images before the first stack starts to deploy'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l hotswap -d 'Update resources directly, without CloudFormation, and list the changes that cannot be made that way; not for production [default: on when watching]'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l hotswap-fallback -d 'Like --hotswap, but deploy a stack through CloudFormation if any of its changes cannot be hotswapped'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l logs -d 'Show the logs of Lambda functions and log groups while watching [default: on]'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-previous-parameters -d 'Reset the parameters that are not given to their defaults'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-rollback -d 'Leave a failed stack as it is, without rolling back'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-asset-parallelism -d 'Build and publish one asset at a time'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-asset-prebuild -d 'Build each container image just before its stack deploys'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-hotswap -d 'Deploy through CloudFormation, even when watching'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-logs -d 'Do not show logs while watching'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand watch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l operation -d 'The token that an "outcome unknown" error printed [default: this machine\'s last operation if its outcome is still unknown, otherwise the stack\'s latest]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l progress -d 'How to show progress' -r -f -a "bar\t'A progress bar for each stack, on a terminal'
events\t'A line for each stack event'
errors-only\t'A line for each failure'
json\t'A line of JSON on stdout for each event'"
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand attach" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l parameters -d 'A value for a template parameter, or file://FILE to read several from a file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s t -l tags -d 'A stack tag, or file://FILE to read several; the tags given replace the app\'s, and `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l notification-arns -d 'An SNS topic to notify of the stack\'s events' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l rollback-trigger-alarm-arns -d 'A CloudWatch alarm that rolls the deploy back if it fires; `none` removes all' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l monitoring-time-minutes -d 'How long CloudFormation monitors the rollback alarms after the deploy' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s j -l json -d 'Print JSON'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l previous-parameters -d 'Keep the deployed value of each parameter that is not given'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-previous-parameters -d 'Reset the parameters that are not given to their defaults'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand status" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -s j -l json -d 'Print JSON'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand outputs" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -s j -l json -d 'Print JSON'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand events" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l since -d 'How far back to begin, such as 30s, 15m, 2h or 1d' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s f -l follow -d 'Keep printing new lines as they arrive'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s j -l json -d 'Print each log line as a line of JSON'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand logs" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l concurrency -d 'How many stacks to examine in parallel [default: 10]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l toolkit-stack-name -d 'The bootstrap stack\'s name [default: CDKToolkit]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand diagnose" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l orphan -d 'Skip this resource in the rollback, and leave it as it is' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l toolkit-stack-name -d 'The bootstrap stack\'s name [default: CDKToolkit]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l all -d 'Roll back every stack that is not in a stage'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -s f -l force -d 'Skip every resource that fails to roll back'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l validate-bootstrap-version -d 'Check first that the bootstrap stack allows rollbacks'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-validate-bootstrap-version -d 'Do not check the bootstrap stack\'s version first'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand rollback" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l removed -d 'Destroy this deployed stack, which is no longer in the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l concurrency -d 'How many stacks to work on in parallel' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l all -d 'Destroy every stack that is not in a stage'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s e -l exclusively -d 'Do not also destroy the stacks that depend on the selected ones'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s f -l force -d 'Do not ask for confirmation'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l express -d 'Do not wait for each resource\'s deletion to finish'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand destroy" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l trust -d 'Allow another account to deploy here; replaces the list of such accounts' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l trust-for-lookup -d 'Allow another account to look up values here; replaces the list of such accounts' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l untrust -d 'Stop trusting an account' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l cloudformation-execution-policies -d 'A managed policy for the role that CloudFormation deploys with [default: AdministratorAccess]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l custom-permissions-boundary -d 'Give the execution role this policy as its permissions boundary' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l qualifier -d 'The part of resource names that distinguishes several bootstrap stacks in one environment [default: hnb659fds]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l toolkit-stack-name -d 'The bootstrap stack\'s name [default: CDKToolkit]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s b -l bootstrap-bucket-name -d 'The name of the asset bucket' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l bootstrap-kms-key-id -d 'Encrypt the bucket with this KMS key' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s t -l tags -d 'A tag for the bootstrap stack; the tags given replace its existing ones' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l template -d 'Deploy this JSON or YAML template instead of the built-in one' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l deny-external-id -d 'Deny attempts to assume the roles with an external id [default: on in a new stack]'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l example-permissions-boundary -d 'Give the execution role an example permissions boundary, and create that policy if it is missing'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l apply-permissions-boundary-to-all-roles -d 'Give the other four roles the permissions boundary too'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l bootstrap-customer-key -d 'Encrypt the bucket with a KMS key that the stack creates'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l public-access-block-configuration -d 'Block public access to the bucket [default: on]'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l termination-protection -d 'Turn on termination protection for the bootstrap stack'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l execute -d 'Execute the change set'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l previous-parameters -d 'Keep the deployed value of a setting that is not given; the KMS key, the trusted accounts and the execution policies are kept either way'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l import-existing-resources -d 'Import resources that already exist with the names in the template, such as a retained bucket'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l express -d 'Do not wait for resources to stabilize'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s f -l force -d 'Overwrite a bootstrap stack of a newer version or of another BootstrapVariant'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l show-template -d 'Print the template instead of deploying it'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s j -l json -d 'With --show-template, print JSON instead of YAML'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-deny-external-id -d 'Allow the roles to be assumed with an external id'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-apply-permissions-boundary-to-all-roles -d 'Give only the execution role the permissions boundary'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-bootstrap-customer-key -d 'Encrypt the bucket with the key that AWS manages'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-public-access-block-configuration -d 'Do not block public access to the bucket'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-termination-protection -d 'Turn off termination protection for the bootstrap stack'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-execute -d 'Create the change set for review, and do not execute it'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-previous-parameters -d 'Reset the parameters that are not given to their defaults'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-import-existing-resources -d 'Fail if a resource already exists, instead of importing it'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand bootstrap" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s e -l reset -d 'Remove a value from cdk.context.json, by key, number in the listing or glob pattern' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l refresh -d 'Repeat the saved lookups and save the results: all of them, or those that match a key, number or glob pattern' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s f -l force -d 'Do not fail when --reset finds nothing to remove'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l clear -d 'Remove every value from cdk.context.json'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s j -l json -d 'Print the values, or the result of --check, as JSON'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l check -d 'Repeat the saved lookups without saving the results, and exit with 1 if one differs or fails'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l prune -d 'Remove the saved lookups that the app no longer makes'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand context" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l value -d 'With --set, use this value' -r -f -a "true\t''
false\t''"
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -s n -l concurrency -d 'With --safe, how many copies of the app to run in parallel' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l all -d 'Select every flag'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l unconfigured -d 'Select the flags that are not set'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l set -d 'Write the selected flags to cdk.json, after showing the effect on the templates and asking'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l recommended -d 'With --set, use each flag\'s recommended value'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l default -d 'With --set, use the value that the library assumes when the flag is not set'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l safe -d 'Give unset flags their recommended values wherever that changes no template'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l interactive -d 'Choose what to set from a menu'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand flags" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l concurrency -d 'How many assets to build, and how many to upload, in parallel [default: 4 builds and 16 uploads]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l all -d 'Select every stack that is not in a stage'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s e -l exclusively -d 'Do not also select the stacks that the selected ones depend on'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s f -l force -d 'Upload files even if they are already published'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand publish-assets" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s m -l resource-mapping -d 'Read the resources\' identifiers from this file instead of asking' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l resource-mapping-inline -d 'Take the resources\' identifiers from this JSON instead of asking' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l record-resource-mapping -d 'Write the identifiers to this file, and import nothing' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l change-set-name -d 'The change set\'s name' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l notification-arns -d 'An SNS topic to notify of the stack\'s events' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l toolkit-stack-name -d 'The bootstrap stack\'s name [default: CDKToolkit]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s f -l force -d 'Import even if other resources have changed; those changes wait for the next deploy'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l execute -d 'Execute the change set'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l rollback -d 'Roll back if the import fails [default: on]'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-execute -d 'Create the change set for review, and do not execute it'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-rollback -d 'Leave a failed stack as it is, without rolling back'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand import" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l additional-stack-name -d 'Also move resources out of this deployed stack, which is no longer in the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l move -d 'Say that the deployed resource OLD is the app\'s NEW; each is a construct path or STACK.LOGICAL_ID' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l override-file -d 'Read OLD=NEW pairs, as for --move, from a JSON file' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l toolkit-stack-name -d 'The bootstrap stack\'s name [default: CDKToolkit]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l revert -d 'Swap OLD and NEW in the pairs of --override-file'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l dry-run -d 'Show the moves and change nothing'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l force -d 'Do not ask before moving; the deploy that follows may still ask for approval'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand refactor" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand orphan" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l fail -d 'Exit with 1 if anything has drifted'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -s j -l json -d 'Print JSON'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand drift" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l action -d 'What to do about unused assets' -r -f -a "print\t'List them, and change nothing'
tag\t'Tag them, and delete none'
delete-tagged\t'Delete those that were tagged --rollback-buffer-days ago or earlier, and tag none'
full\t'Tag and delete'"
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l type -d 'Which assets to consider: files in S3, images in ECR, or both' -r -f -a "s3\t''
ecr\t''
all\t''"
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l rollback-buffer-days -d 'Tag an unused asset first, and delete it only this many days later' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l created-buffer-days -d 'Keep the assets that are younger than this many days' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l toolkit-stack-name -d 'The bootstrap stack\'s name [default: CDKToolkit]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l confirm -d 'Ask before deleting'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -s j -l json -d 'Print every asset, and what was done with it, as JSON'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-confirm -d 'Delete without asking'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand gc" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l macro -d 'Run a shell command as the named macro; it reads the event on stdin and writes the response to stdout' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l macro-timeout -d 'Stop a macro after this long [default: its function\'s timeout, or 60 for a command]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l parameters -d 'A value for a template parameter' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l account -d 'The account to expand for, if the stack does not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -s j -l json -d 'Print JSON instead of YAML'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l raw-params -d 'Pass the intrinsic functions in a macro\'s Parameters to it unevaluated'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand expand" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l format -d 'Print a graph of the stacks, their dependencies and their assets in this format' -r -f -a "mermaid\t''
dot\t''"
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -s j -l json -d 'Print the constructs, dependencies and assets as JSON'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand tree" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -s j -l json -d 'Print JSON instead of YAML'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand metadata" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s l -l language -d 'The project\'s language' -r -f -a "typescript\t''
javascript\t''
python\t''
rust\t''"
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s n -l project-name -d 'The project\'s name [default: the folder\'s name]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l package-manager -d 'The package manager of a TypeScript or JavaScript project [default: npm]' -r -f -a "npm\t''
yarn\t''
pnpm\t''
bun\t''"
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s V -l lib-version -d 'The version of aws-cdk-lib; for Rust, a commit or tag of kumiki-cdk' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l lib-git -d 'For Rust, take kumiki-cdk from this git repository [default: the one that kumiki was built from]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l lib-path -d 'For Rust, take kumiki-cdk from this local checkout' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l list -d 'List the project templates'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l generate-only -d 'Only write the files: do not create a git repository or install dependencies'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand init" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s n -l stack-name -d 'The stack\'s name, which is also the name of the project\'s folder' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s l -l language -d 'The project\'s language' -r -f -a "rust\t''"
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l from-path -d 'Start from this template, in JSON or YAML' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l account -d 'The stack\'s account [default: that of your credentials]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l output-path -d 'Where to create the project\'s folder [default: the current folder]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s V -l lib-version -d 'The version of aws-cdk-lib; for Rust, a commit or tag of kumiki-cdk' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l lib-git -d 'For Rust, take kumiki-cdk from this git repository [default: the one that kumiki was built from]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l lib-path -d 'For Rust, take kumiki-cdk from this local checkout' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l from-stack -d 'Start from the deployed stack that --stack-name names'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l generate-only -d 'Only write the files: do not create a git repository or fetch dependencies'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand migrate" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l toolkit-stack-name -d 'The bootstrap stack\'s name [default: CDKToolkit]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l fail -d 'Exit with 1 if there is a problem'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand doctor" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l stop -d 'Stop all your standby processes'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand standby" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l scripts-dir -d 'Write the completion scripts of all shells into this folder' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l man-dir -d 'Write the man pages into this folder' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand completions" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand docs" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -s a -l app -d 'The command that runs the app, a cloud assembly folder, or a template file [default: `app` in cdk.json]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l build -d 'A command to run before the app' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -s c -l context -d 'Set a context value; may be repeated' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -s o -l output -d 'Where the app writes its cloud assembly [default: cdk.out]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l stack-name -d 'The stack\'s name, when the app is a template file' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l config-env -d 'Which environment of samconfig.toml to use [default: default]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l config-file -d 'The SAM configuration file to use [default: samconfig.toml beside the template]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l profile -d 'The AWS profile to use, even if access keys are set in environment variables' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l region -d 'The region for stacks that do not specify one' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -s r -l role-arn -d 'The IAM role that CloudFormation assumes to change resources' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -s p -l plugin -d 'Load a CDK CLI plugin: a Node module that supplies credentials or context' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l proxy -d 'The proxy for AWS requests [default: HTTPS_PROXY]' -r
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l ca-bundle-path -d 'The CA certificates to trust for AWS requests [default: AWS_CA_BUNDLE]' -r -F
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l sam-config -d 'For a template file, take the stack\'s name and settings from samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l cache -d 'Reuse the last cloud assembly if nothing that the app could read has changed'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l standby -d 'Do the app\'s start-up in the background ahead of time, so that the next synth is faster [default: only in watch]'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l lookups -d 'Look up missing context values, such as VPCs, in AWS'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l staging -d 'Copy assets into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l path-metadata -d 'Record each resource\'s construct path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l asset-metadata -d 'Record each asset\'s path in the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l version-reporting -d 'Let the app add its AWS::CDK::Metadata resource'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l strict -d 'Treat the app\'s warnings as errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l ignore-errors -d 'Continue even if the app reports errors'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l debug-app -d 'Have the app record a stack trace for each construct and token'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -s y -l yes -d 'Answer yes to every question'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l ci -d 'Print progress to stdout, in plain lines [default: on when the variable CI is set]'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l color -d 'Use colour [default: on a terminal]'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -s v -l verbose -d 'Explain each decision; -vv also logs every AWS call'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l debug -d 'The same as --debug-app and --debug-cli together'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l debug-cli -d 'The same as --verbose'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-sam-config -d 'Do not read samconfig.toml'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-cache -d 'Run the app even if cdk.json turns the cache on'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-standby -d 'Do all of the app\'s start-up in each run, with no background process'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-lookups -d 'Fail if a context value is missing, instead of looking it up'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-staging -d 'Leave assets where they are, without copying them into the cloud assembly'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-path-metadata -d 'Leave construct paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-asset-metadata -d 'Leave asset paths out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-version-reporting -d 'Leave the AWS::CDK::Metadata resource out of the template'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-ci -d 'Print progress to stderr even if the variable CI is set'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -l no-color -d 'Do not use colour'
complete -c kumiki -n "__fish_kumiki_using_subcommand version" -s h -l help -d 'Print help'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "synth" -d 'Synthesize the app and print a stack\'s CloudFormation template'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "list" -d 'List the app\'s stacks'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "diff" -d 'Show what a deploy would change'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "validate" -d 'Check the templates for errors without deploying them'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "deploy" -d 'Publish assets and deploy stacks'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "watch" -d 'Deploy again whenever a file changes'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "attach" -d 'Wait for a stack operation to finish, and report its outcome'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "status" -d 'Show each stack\'s status, and whether it differs from the app'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "outputs" -d 'Print the outputs of deployed stacks'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "events" -d 'Print the events of each stack\'s latest operation'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "logs" -d 'Print the logs of deployed Lambda functions and log groups'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "diagnose" -d 'Explain why a stack\'s last deploy failed'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "rollback" -d 'Roll back stacks that failed and were not rolled back'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "destroy" -d 'Delete stacks'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "bootstrap" -d 'Create the S3 bucket, ECR repository and IAM roles that deploys use'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "context" -d 'Show context values, or check, refresh or remove saved lookups'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "flags" -d 'Show or set the feature flags of aws-cdk-lib'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "publish-assets" -d 'Publish assets without deploying'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "import" -d 'Import existing AWS resources into a stack'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "refactor" -d 'Keep the deployed resources of constructs that were renamed or moved'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "orphan" -d 'Remove resources from a stack without deleting them'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "drift" -d 'Find resources that were changed outside CloudFormation'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "gc" -d 'Delete unused assets from the bootstrap bucket and repository'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "expand" -d 'Print templates after their macros and transforms have run'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "tree" -d 'Show the construct tree'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "metadata" -d 'Print the metadata that a stack\'s constructs recorded'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "init" -d 'Create a new CDK project'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "migrate" -d 'Create a Rust project from a template or a deployed stack'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "doctor" -d 'Check the app\'s command, credentials, bootstrap stack and Docker'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "standby" -d 'Show or stop the background processes that speed up the next synth'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "completions" -d 'Print shell completions or write man pages'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "docs" -d 'Print where to find the manual'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "version" -d 'Print the version'
complete -c kumiki -n "__fish_kumiki_using_subcommand help; and not __fish_seen_subcommand_from synth list diff validate deploy watch attach status outputs events logs diagnose rollback destroy bootstrap context flags publish-assets import refactor orphan drift gc expand tree metadata init migrate doctor standby completions docs version help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'

# Prints stack names and context keys; fails where there are none. Fish does the matching.
function __fish_kumiki_names
    set -l words (commandline -opc)
    set -l flag (commandline -ct | string match -r -- '^--[^=]*=' | string trim -r -c =)
    kumiki complete-names -- $words[2..-1] $flag 2>/dev/null | string match -r '.+'
end

complete -c kumiki -f -n '__fish_kumiki_names >/dev/null' -a '(__fish_kumiki_names)'
complete -c kumiki -n '__fish_kumiki_using_subcommand context' -s e -l reset -x -a '(__fish_kumiki_names)'
complete -c kumiki -n '__fish_kumiki_using_subcommand context' -l refresh -x -a '(__fish_kumiki_names)'
complete -c kumiki -s c -l context -x -a '(__fish_kumiki_names)'
