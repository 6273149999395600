Description: Three buckets and two queues from two declarations
Transform: Count

Resources:
  Bucket:
    Type: AWS::S3::Bucket
    # Bucket names are global, so choose your own before you deploy to AWS.
    Names: [count-demo-logs, count-demo-media, count-demo-backups]
    Properties:
      VersioningConfiguration: { Status: Enabled }

  Queue:
    Type: AWS::SQS::Queue
    Count: 2
    Properties:
      QueueName: count-demo-jobs
