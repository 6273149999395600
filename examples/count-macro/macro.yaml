Description: Registers the Count macro in this account and region

Resources:
  Macro:
    Type: AWS::CloudFormation::Macro
    Properties:
      Name: Count
      Description: Turns one resource into several
      FunctionName: !GetAtt Function.Arn

  Function:
    Type: AWS::Lambda::Function
    Properties:
      Runtime: python3.13
      Handler: count.handler
      Code: handler
      Role: !GetAtt Role.Arn

  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: 2012-10-17
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      ManagedPolicyArns:
        - !Sub arn:${AWS::Partition}:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole
