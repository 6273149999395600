AWSTemplateFormatVersion: "2010-09-09"
Description: Written by hand
Parameters:
  Prefix:
    Type: String
  Alerts:
    Type: String
  Stage:
    Type: String
    Default: dev
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  Queue:
    Type: AWS::SQS::Queue
    DependsOn: [Bucket]
    Properties:
      QueueName: !Sub ${Prefix}-${Stage}
      Tags:
        - { Key: zone, Value: a }
  Bucket:
    Type: AWS::S3::Bucket
    Condition: IsProd
    DeletionPolicy: Retain
    Metadata:
      Note: kept
  Subscription:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint: !GetAtt [Queue, Arn]
      Protocol: sqs
      TopicArn: !Ref Alerts
Outputs:
  Url:
    Value: !Ref Queue
