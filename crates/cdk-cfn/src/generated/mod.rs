// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

#[cfg(feature = "accessanalyzer")]
#[allow(clippy::all)]
pub mod accessanalyzer;
#[cfg(feature = "accountaccess")]
#[allow(clippy::all)]
pub mod accountaccess;
#[cfg(feature = "acmpca")]
#[allow(clippy::all)]
pub mod acmpca;
#[cfg(feature = "agentregistry")]
#[allow(clippy::all)]
pub mod agentregistry;
#[cfg(feature = "aiops")]
#[allow(clippy::all)]
pub mod aiops;
#[cfg(feature = "amazonmq")]
#[allow(clippy::all)]
pub mod amazonmq;
#[cfg(feature = "amplify")]
#[allow(clippy::all)]
pub mod amplify;
#[cfg(feature = "amplify")]
#[allow(clippy::all)]
pub mod amplifygen3;
#[cfg(feature = "amplify")]
#[allow(clippy::all)]
pub mod amplifyuibuilder;
#[cfg(feature = "apigateway")]
#[allow(clippy::all)]
pub mod apigateway;
#[cfg(feature = "apigatewayv2")]
#[allow(clippy::all)]
pub mod apigatewayv2;
#[cfg(feature = "apiportal")]
#[allow(clippy::all)]
pub mod apiportal;
#[cfg(feature = "appconfig")]
#[allow(clippy::all)]
pub mod appconfig;
#[cfg(feature = "appfabric")]
#[allow(clippy::all)]
pub mod appfabric;
#[cfg(feature = "appflow")]
#[allow(clippy::all)]
pub mod appflow;
#[cfg(feature = "appintegrations")]
#[allow(clippy::all)]
pub mod appintegrations;
#[cfg(feature = "applicationautoscaling")]
#[allow(clippy::all)]
pub mod applicationautoscaling;
#[cfg(feature = "applicationinsights")]
#[allow(clippy::all)]
pub mod applicationinsights;
#[cfg(feature = "applicationsignals")]
#[allow(clippy::all)]
pub mod applicationsignals;
#[cfg(feature = "appmesh")]
#[allow(clippy::all)]
pub mod appmesh;
#[cfg(feature = "apprunner")]
#[allow(clippy::all)]
pub mod apprunner;
#[cfg(feature = "appstream")]
#[allow(clippy::all)]
pub mod appstream;
#[cfg(feature = "appsync")]
#[allow(clippy::all)]
pub mod appsync;
#[cfg(feature = "apptest")]
#[allow(clippy::all)]
pub mod apptest;
#[cfg(feature = "aps")]
#[allow(clippy::all)]
pub mod aps;
#[cfg(feature = "arcregionswitch")]
#[allow(clippy::all)]
pub mod arcregionswitch;
#[cfg(feature = "arczonalshift")]
#[allow(clippy::all)]
pub mod arczonalshift;
#[cfg(feature = "ask")]
#[allow(clippy::all)]
pub mod ask;
#[cfg(feature = "athena")]
#[allow(clippy::all)]
pub mod athena;
#[cfg(feature = "auditmanager")]
#[allow(clippy::all)]
pub mod auditmanager;
#[cfg(feature = "autoscaling")]
#[allow(clippy::all)]
pub mod autoscaling;
#[cfg(feature = "autoscalingplans")]
#[allow(clippy::all)]
pub mod autoscalingplans;
#[cfg(feature = "awsexternalanthropic")]
#[allow(clippy::all)]
pub mod awsexternalanthropic;
#[cfg(feature = "b2bi")]
#[allow(clippy::all)]
pub mod b2bi;
#[cfg(feature = "backup")]
#[allow(clippy::all)]
pub mod backup;
#[cfg(feature = "backupgateway")]
#[allow(clippy::all)]
pub mod backupgateway;
#[cfg(feature = "batch")]
#[allow(clippy::all)]
pub mod batch;
#[cfg(feature = "bcm")]
#[allow(clippy::all)]
pub mod bcm;
#[cfg(feature = "bcmdataexports")]
#[allow(clippy::all)]
pub mod bcmdataexports;
#[cfg(feature = "bcmpricingcalculator")]
#[allow(clippy::all)]
pub mod bcmpricingcalculator;
#[cfg(feature = "bedrock")]
#[allow(clippy::all)]
pub mod bedrock;
#[cfg(feature = "bedrock")]
#[allow(clippy::all)]
pub mod bedrockagentcore;
#[cfg(feature = "bedrock")]
#[allow(clippy::all)]
pub mod bedrockmantle;
#[cfg(feature = "billing")]
#[allow(clippy::all)]
pub mod billing;
#[cfg(feature = "billingconductor")]
#[allow(clippy::all)]
pub mod billingconductor;
#[cfg(feature = "braket")]
#[allow(clippy::all)]
pub mod braket;
#[cfg(feature = "budgets")]
#[allow(clippy::all)]
pub mod budgets;
#[cfg(feature = "cases")]
#[allow(clippy::all)]
pub mod cases;
#[cfg(feature = "cassandra")]
#[allow(clippy::all)]
pub mod cassandra;
#[cfg(feature = "ce")]
#[allow(clippy::all)]
pub mod ce;
#[cfg(feature = "certificatemanager")]
#[allow(clippy::all)]
pub mod certificatemanager;
#[cfg(feature = "chatbot")]
#[allow(clippy::all)]
pub mod chatbot;
#[cfg(feature = "chime")]
#[allow(clippy::all)]
pub mod chime;
#[cfg(feature = "cleanrooms")]
#[allow(clippy::all)]
pub mod cleanrooms;
#[cfg(feature = "cleanrooms")]
#[allow(clippy::all)]
pub mod cleanroomsml;
#[cfg(feature = "cloud9")]
#[allow(clippy::all)]
pub mod cloud9;
#[cfg(feature = "cloudformation")]
#[allow(clippy::all)]
pub mod cloudformation;
#[cfg(feature = "cloudfront")]
#[allow(clippy::all)]
pub mod cloudfront;
#[cfg(feature = "cloudhsm")]
#[allow(clippy::all)]
pub mod cloudhsm;
#[cfg(feature = "cloudtrail")]
#[allow(clippy::all)]
pub mod cloudtrail;
#[cfg(feature = "cloudwatch")]
#[allow(clippy::all)]
pub mod cloudwatch;
#[cfg(feature = "codeartifact")]
#[allow(clippy::all)]
pub mod codeartifact;
#[cfg(feature = "codebuild")]
#[allow(clippy::all)]
pub mod codebuild;
#[cfg(feature = "codecommit")]
#[allow(clippy::all)]
pub mod codecommit;
#[cfg(feature = "codeconnections")]
#[allow(clippy::all)]
pub mod codeconnections;
#[cfg(feature = "codedeploy")]
#[allow(clippy::all)]
pub mod codedeploy;
#[cfg(feature = "codeguruprofiler")]
#[allow(clippy::all)]
pub mod codeguruprofiler;
#[cfg(feature = "codegurureviewer")]
#[allow(clippy::all)]
pub mod codegurureviewer;
#[cfg(feature = "codepipeline")]
#[allow(clippy::all)]
pub mod codepipeline;
#[cfg(feature = "codestar")]
#[allow(clippy::all)]
pub mod codestar;
#[cfg(feature = "codestar")]
#[allow(clippy::all)]
pub mod codestarconnections;
#[cfg(feature = "codestar")]
#[allow(clippy::all)]
pub mod codestarnotifications;
#[cfg(feature = "cognito")]
#[allow(clippy::all)]
pub mod cognito;
#[cfg(feature = "comprehend")]
#[allow(clippy::all)]
pub mod comprehend;
#[cfg(feature = "computeoptimizer")]
#[allow(clippy::all)]
pub mod computeoptimizer;
#[cfg(feature = "config")]
#[allow(clippy::all)]
pub mod config;
#[cfg(feature = "connect")]
#[allow(clippy::all)]
pub mod connect;
#[cfg(feature = "connect")]
#[allow(clippy::all)]
pub mod connectcampaigns;
#[cfg(feature = "connect")]
#[allow(clippy::all)]
pub mod connectcampaignsv2;
#[cfg(feature = "controltower")]
#[allow(clippy::all)]
pub mod controltower;
#[cfg(feature = "credentialbroker")]
#[allow(clippy::all)]
pub mod credentialbroker;
#[cfg(feature = "cur")]
#[allow(clippy::all)]
pub mod cur;
#[cfg(feature = "customerprofiles")]
#[allow(clippy::all)]
pub mod customerprofiles;
#[cfg(feature = "databrew")]
#[allow(clippy::all)]
pub mod databrew;
#[cfg(feature = "dataexchange")]
#[allow(clippy::all)]
pub mod dataexchange;
#[cfg(feature = "datapipeline")]
#[allow(clippy::all)]
pub mod datapipeline;
#[cfg(feature = "datasync")]
#[allow(clippy::all)]
pub mod datasync;
#[cfg(feature = "datazone")]
#[allow(clippy::all)]
pub mod datazone;
#[cfg(feature = "dax")]
#[allow(clippy::all)]
pub mod dax;
#[cfg(feature = "deadline")]
#[allow(clippy::all)]
pub mod deadline;
#[cfg(feature = "detective")]
#[allow(clippy::all)]
pub mod detective;
#[cfg(feature = "devicefarm")]
#[allow(clippy::all)]
pub mod devicefarm;
#[cfg(feature = "devopsagent")]
#[allow(clippy::all)]
pub mod devopsagent;
#[cfg(feature = "devopsguru")]
#[allow(clippy::all)]
pub mod devopsguru;
#[cfg(feature = "directconnect")]
#[allow(clippy::all)]
pub mod directconnect;
#[cfg(feature = "directoryservice")]
#[allow(clippy::all)]
pub mod directoryservice;
#[cfg(feature = "dlm")]
#[allow(clippy::all)]
pub mod dlm;
#[cfg(feature = "dms")]
#[allow(clippy::all)]
pub mod dms;
#[cfg(feature = "docdb")]
#[allow(clippy::all)]
pub mod docdb;
#[cfg(feature = "docdbelastic")]
#[allow(clippy::all)]
pub mod docdbelastic;
#[cfg(feature = "drs")]
#[allow(clippy::all)]
pub mod drs;
#[cfg(feature = "dsql")]
#[allow(clippy::all)]
pub mod dsql;
#[cfg(feature = "dynamodb")]
#[allow(clippy::all)]
pub mod dynamodb;
#[cfg(feature = "ec2")]
#[allow(clippy::all)]
pub mod ec2;
#[cfg(feature = "ecr")]
#[allow(clippy::all)]
pub mod ecr;
#[cfg(feature = "ecs")]
#[allow(clippy::all)]
pub mod ecs;
#[cfg(feature = "efs")]
#[allow(clippy::all)]
pub mod efs;
#[cfg(feature = "eks")]
#[allow(clippy::all)]
pub mod eks;
#[cfg(feature = "elasticache")]
#[allow(clippy::all)]
pub mod elasticache;
#[cfg(feature = "elasticbeanstalk")]
#[allow(clippy::all)]
pub mod elasticbeanstalk;
#[cfg(feature = "elasticloadbalancing")]
#[allow(clippy::all)]
pub mod elasticloadbalancing;
#[cfg(feature = "elasticloadbalancingproxy")]
#[allow(clippy::all)]
pub mod elasticloadbalancingproxy;
#[cfg(feature = "elasticloadbalancingv2")]
#[allow(clippy::all)]
pub mod elasticloadbalancingv2;
#[cfg(feature = "elasticsearch")]
#[allow(clippy::all)]
pub mod elasticsearch;
#[cfg(feature = "elementalinference")]
#[allow(clippy::all)]
pub mod elementalinference;
#[cfg(feature = "emr")]
#[allow(clippy::all)]
pub mod emr;
#[cfg(feature = "emr")]
#[allow(clippy::all)]
pub mod emrcontainers;
#[cfg(feature = "emr")]
#[allow(clippy::all)]
pub mod emrserverless;
#[cfg(feature = "entityresolution")]
#[allow(clippy::all)]
pub mod entityresolution;
#[cfg(feature = "events")]
#[allow(clippy::all)]
pub mod events;
#[cfg(feature = "eventschemas")]
#[allow(clippy::all)]
pub mod eventschemas;
#[cfg(feature = "eventsv2")]
#[allow(clippy::all)]
pub mod eventsv2;
#[cfg(feature = "evidently")]
#[allow(clippy::all)]
pub mod evidently;
#[cfg(feature = "evs")]
#[allow(clippy::all)]
pub mod evs;
#[cfg(feature = "finspace")]
#[allow(clippy::all)]
pub mod finspace;
#[cfg(feature = "fis")]
#[allow(clippy::all)]
pub mod fis;
#[cfg(feature = "fms")]
#[allow(clippy::all)]
pub mod fms;
#[cfg(feature = "forecast")]
#[allow(clippy::all)]
pub mod forecast;
#[cfg(feature = "frauddetector")]
#[allow(clippy::all)]
pub mod frauddetector;
#[cfg(feature = "fsx")]
#[allow(clippy::all)]
pub mod fsx;
#[cfg(feature = "gamelift")]
#[allow(clippy::all)]
pub mod gamelift;
#[cfg(feature = "gameliftstreams")]
#[allow(clippy::all)]
pub mod gameliftstreams;
#[cfg(feature = "globalaccelerator")]
#[allow(clippy::all)]
pub mod globalaccelerator;
#[cfg(feature = "glue")]
#[allow(clippy::all)]
pub mod glue;
#[cfg(feature = "grafana")]
#[allow(clippy::all)]
pub mod grafana;
#[cfg(feature = "greengrass")]
#[allow(clippy::all)]
pub mod greengrass;
#[cfg(feature = "greengrassv2")]
#[allow(clippy::all)]
pub mod greengrassv2;
#[cfg(feature = "groundstation")]
#[allow(clippy::all)]
pub mod groundstation;
#[cfg(feature = "guardduty")]
#[allow(clippy::all)]
pub mod guardduty;
#[cfg(feature = "healthagent")]
#[allow(clippy::all)]
pub mod healthagent;
#[cfg(feature = "healthimaging")]
#[allow(clippy::all)]
pub mod healthimaging;
#[cfg(feature = "healthlake")]
#[allow(clippy::all)]
pub mod healthlake;
#[cfg(feature = "iam")]
#[allow(clippy::all)]
pub mod iam;
#[cfg(feature = "identitystore")]
#[allow(clippy::all)]
pub mod identitystore;
#[cfg(feature = "imagebuilder")]
#[allow(clippy::all)]
pub mod imagebuilder;
#[cfg(feature = "inspector")]
#[allow(clippy::all)]
pub mod inspector;
#[cfg(feature = "inspectorv2")]
#[allow(clippy::all)]
pub mod inspectorv2;
#[cfg(feature = "interconnect")]
#[allow(clippy::all)]
pub mod interconnect;
#[cfg(feature = "internetmonitor")]
#[allow(clippy::all)]
pub mod internetmonitor;
#[cfg(feature = "invoicing")]
#[allow(clippy::all)]
pub mod invoicing;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iot;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iotanalytics;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iotcoredeviceadvisor;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iotevents;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iotfleethub;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iotfleetwise;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iotsecuretunneling;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iotsitewise;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iotthingsgraph;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iottwinmaker;
#[cfg(feature = "iot")]
#[allow(clippy::all)]
pub mod iotwireless;
#[cfg(feature = "ivs")]
#[allow(clippy::all)]
pub mod ivs;
#[cfg(feature = "ivschat")]
#[allow(clippy::all)]
pub mod ivschat;
#[cfg(feature = "kafkaconnect")]
#[allow(clippy::all)]
pub mod kafkaconnect;
#[cfg(feature = "kendra")]
#[allow(clippy::all)]
pub mod kendra;
#[cfg(feature = "kendraranking")]
#[allow(clippy::all)]
pub mod kendraranking;
#[cfg(feature = "kinesis")]
#[allow(clippy::all)]
pub mod kinesis;
#[cfg(feature = "kinesis")]
#[allow(clippy::all)]
pub mod kinesisanalytics;
#[cfg(feature = "kinesis")]
#[allow(clippy::all)]
pub mod kinesisanalyticsv2;
#[cfg(feature = "kinesis")]
#[allow(clippy::all)]
pub mod kinesisfirehose;
#[cfg(feature = "kinesis")]
#[allow(clippy::all)]
pub mod kinesisvideo;
#[cfg(feature = "kms")]
#[allow(clippy::all)]
pub mod kms;
#[cfg(feature = "lakeformation")]
#[allow(clippy::all)]
pub mod lakeformation;
#[cfg(feature = "lambda")]
#[allow(clippy::all)]
pub mod lambda;
#[cfg(feature = "launchwizard")]
#[allow(clippy::all)]
pub mod launchwizard;
#[cfg(feature = "lex")]
#[allow(clippy::all)]
pub mod lex;
#[cfg(feature = "licensemanager")]
#[allow(clippy::all)]
pub mod licensemanager;
#[cfg(feature = "licensemanager")]
#[allow(clippy::all)]
pub mod licensemanagerlinuxsubscriptions;
#[cfg(feature = "licensemanager")]
#[allow(clippy::all)]
pub mod licensemanagerusersubscriptions;
#[cfg(feature = "lightsail")]
#[allow(clippy::all)]
pub mod lightsail;
#[cfg(feature = "location")]
#[allow(clippy::all)]
pub mod location;
#[cfg(feature = "logs")]
#[allow(clippy::all)]
pub mod logs;
#[cfg(feature = "lookout")]
#[allow(clippy::all)]
pub mod lookoutequipment;
#[cfg(feature = "lookout")]
#[allow(clippy::all)]
pub mod lookoutmetrics;
#[cfg(feature = "lookout")]
#[allow(clippy::all)]
pub mod lookoutvision;
#[cfg(feature = "m2")]
#[allow(clippy::all)]
pub mod m2;
#[cfg(feature = "macie")]
#[allow(clippy::all)]
pub mod macie;
#[cfg(feature = "managedblockchain")]
#[allow(clippy::all)]
pub mod managedblockchain;
#[cfg(feature = "mediaconnect")]
#[allow(clippy::all)]
pub mod mediaconnect;
#[cfg(feature = "mediaconvert")]
#[allow(clippy::all)]
pub mod mediaconvert;
#[cfg(feature = "medialive")]
#[allow(clippy::all)]
pub mod medialive;
#[cfg(feature = "mediapackage")]
#[allow(clippy::all)]
pub mod mediapackage;
#[cfg(feature = "mediapackagev2")]
#[allow(clippy::all)]
pub mod mediapackagev2;
#[cfg(feature = "mediastore")]
#[allow(clippy::all)]
pub mod mediastore;
#[cfg(feature = "mediatailor")]
#[allow(clippy::all)]
pub mod mediatailor;
#[cfg(feature = "memorydb")]
#[allow(clippy::all)]
pub mod memorydb;
#[cfg(feature = "mgn")]
#[allow(clippy::all)]
pub mod mgn;
#[cfg(feature = "mpa")]
#[allow(clippy::all)]
pub mod mpa;
#[cfg(feature = "msk")]
#[allow(clippy::all)]
pub mod msk;
#[cfg(feature = "mwaa")]
#[allow(clippy::all)]
pub mod mwaa;
#[cfg(feature = "mwaaserverless")]
#[allow(clippy::all)]
pub mod mwaaserverless;
#[cfg(feature = "neptune")]
#[allow(clippy::all)]
pub mod neptune;
#[cfg(feature = "neptunegraph")]
#[allow(clippy::all)]
pub mod neptunegraph;
#[cfg(feature = "networkfirewall")]
#[allow(clippy::all)]
pub mod networkfirewall;
#[cfg(feature = "networkflowmonitor")]
#[allow(clippy::all)]
pub mod networkflowmonitor;
#[cfg(feature = "networkmanager")]
#[allow(clippy::all)]
pub mod networkmanager;
#[cfg(feature = "networkmonitor")]
#[allow(clippy::all)]
pub mod networkmonitor;
#[cfg(feature = "networksecuritymanager")]
#[allow(clippy::all)]
pub mod networksecuritymanager;
#[cfg(feature = "nimblestudio")]
#[allow(clippy::all)]
pub mod nimblestudio;
#[cfg(feature = "notifications")]
#[allow(clippy::all)]
pub mod notifications;
#[cfg(feature = "notificationscontacts")]
#[allow(clippy::all)]
pub mod notificationscontacts;
#[cfg(feature = "novaact")]
#[allow(clippy::all)]
pub mod novaact;
#[cfg(feature = "oam")]
#[allow(clippy::all)]
pub mod oam;
#[cfg(feature = "observabilityadmin")]
#[allow(clippy::all)]
pub mod observabilityadmin;
#[cfg(feature = "odb")]
#[allow(clippy::all)]
pub mod odb;
#[cfg(feature = "omics")]
#[allow(clippy::all)]
pub mod omics;
#[cfg(feature = "opensearch")]
#[allow(clippy::all)]
pub mod opensearch;
#[cfg(feature = "opensearch")]
#[allow(clippy::all)]
pub mod opensearchmemory;
#[cfg(feature = "opensearch")]
#[allow(clippy::all)]
pub mod opensearchserverless;
#[cfg(feature = "opensearch")]
#[allow(clippy::all)]
pub mod opensearchservice;
#[cfg(feature = "opsworks")]
#[allow(clippy::all)]
pub mod opsworks;
#[cfg(feature = "opsworkscm")]
#[allow(clippy::all)]
pub mod opsworkscm;
#[cfg(feature = "organizations")]
#[allow(clippy::all)]
pub mod organizations;
#[cfg(feature = "osis")]
#[allow(clippy::all)]
pub mod osis;
#[cfg(feature = "outposts")]
#[allow(clippy::all)]
pub mod outposts;
#[cfg(feature = "panorama")]
#[allow(clippy::all)]
pub mod panorama;
#[cfg(feature = "paymentcryptography")]
#[allow(clippy::all)]
pub mod paymentcryptography;
#[cfg(feature = "pcaconnectorad")]
#[allow(clippy::all)]
pub mod pcaconnectorad;
#[cfg(feature = "pcaconnectorscep")]
#[allow(clippy::all)]
pub mod pcaconnectorscep;
#[cfg(feature = "pcs")]
#[allow(clippy::all)]
pub mod pcs;
#[cfg(feature = "personalize")]
#[allow(clippy::all)]
pub mod personalize;
#[cfg(feature = "pi")]
#[allow(clippy::all)]
pub mod pi;
#[cfg(feature = "pinpoint")]
#[allow(clippy::all)]
pub mod pinpoint;
#[cfg(feature = "pinpointemail")]
#[allow(clippy::all)]
pub mod pinpointemail;
#[cfg(feature = "pipes")]
#[allow(clippy::all)]
pub mod pipes;
#[cfg(feature = "polly")]
#[allow(clippy::all)]
pub mod polly;
#[cfg(feature = "pricingplanmanager")]
#[allow(clippy::all)]
pub mod pricingplanmanager;
#[cfg(feature = "proton")]
#[allow(clippy::all)]
pub mod proton;
#[cfg(feature = "qbusiness")]
#[allow(clippy::all)]
pub mod qbusiness;
#[cfg(feature = "qldb")]
#[allow(clippy::all)]
pub mod qldb;
#[cfg(feature = "quicksight")]
#[allow(clippy::all)]
pub mod quicksight;
#[cfg(feature = "ram")]
#[allow(clippy::all)]
pub mod ram;
#[cfg(feature = "rbin")]
#[allow(clippy::all)]
pub mod rbin;
#[cfg(feature = "rds")]
#[allow(clippy::all)]
pub mod rds;
#[cfg(feature = "redshift")]
#[allow(clippy::all)]
pub mod redshift;
#[cfg(feature = "redshiftserverless")]
#[allow(clippy::all)]
pub mod redshiftserverless;
#[cfg(feature = "refactorspaces")]
#[allow(clippy::all)]
pub mod refactorspaces;
#[cfg(feature = "rekognition")]
#[allow(clippy::all)]
pub mod rekognition;
#[cfg(feature = "resiliencehub")]
#[allow(clippy::all)]
pub mod resiliencehub;
#[cfg(feature = "resiliencehubv2")]
#[allow(clippy::all)]
pub mod resiliencehubv2;
#[cfg(feature = "resourceexplorer2")]
#[allow(clippy::all)]
pub mod resourceexplorer2;
#[cfg(feature = "resourcegroups")]
#[allow(clippy::all)]
pub mod resourcegroups;
#[cfg(feature = "robomaker")]
#[allow(clippy::all)]
pub mod robomaker;
#[cfg(feature = "rolesanywhere")]
#[allow(clippy::all)]
pub mod rolesanywhere;
#[cfg(feature = "route53")]
#[allow(clippy::all)]
pub mod route53;
#[cfg(feature = "route53")]
#[allow(clippy::all)]
pub mod route53globalresolver;
#[cfg(feature = "route53")]
#[allow(clippy::all)]
pub mod route53profiles;
#[cfg(feature = "route53")]
#[allow(clippy::all)]
pub mod route53recoverycontrol;
#[cfg(feature = "route53")]
#[allow(clippy::all)]
pub mod route53recoveryreadiness;
#[cfg(feature = "route53")]
#[allow(clippy::all)]
pub mod route53resolver;
#[cfg(feature = "rtbfabric")]
#[allow(clippy::all)]
pub mod rtbfabric;
#[cfg(feature = "rum")]
#[allow(clippy::all)]
pub mod rum;
#[cfg(feature = "s3")]
#[allow(clippy::all)]
pub mod s3;
#[cfg(feature = "s3")]
#[allow(clippy::all)]
pub mod s3express;
#[cfg(feature = "s3")]
#[allow(clippy::all)]
pub mod s3files;
#[cfg(feature = "s3")]
#[allow(clippy::all)]
pub mod s3objectlambda;
#[cfg(feature = "s3")]
#[allow(clippy::all)]
pub mod s3outposts;
#[cfg(feature = "s3")]
#[allow(clippy::all)]
pub mod s3tables;
#[cfg(feature = "s3")]
#[allow(clippy::all)]
pub mod s3vectors;
#[cfg(feature = "sagemaker")]
#[allow(clippy::all)]
pub mod sagemaker;
#[cfg(feature = "scheduler")]
#[allow(clippy::all)]
pub mod scheduler;
#[cfg(feature = "scn")]
#[allow(clippy::all)]
pub mod scn;
#[cfg(feature = "sdb")]
#[allow(clippy::all)]
pub mod sdb;
#[cfg(feature = "secretsmanager")]
#[allow(clippy::all)]
pub mod secretsmanager;
#[cfg(feature = "securityagent")]
#[allow(clippy::all)]
pub mod securityagent;
#[cfg(feature = "securityhub")]
#[allow(clippy::all)]
pub mod securityhub;
#[cfg(feature = "securitylake")]
#[allow(clippy::all)]
pub mod securitylake;
#[cfg(feature = "serverless")]
#[allow(clippy::all)]
pub mod serverless;
#[cfg(feature = "serverlessrepo")]
#[allow(clippy::all)]
pub mod serverlessrepo;
#[cfg(feature = "servicecatalog")]
#[allow(clippy::all)]
pub mod servicecatalog;
#[cfg(feature = "servicecatalogappregistry")]
#[allow(clippy::all)]
pub mod servicecatalogappregistry;
#[cfg(feature = "servicediscovery")]
#[allow(clippy::all)]
pub mod servicediscovery;
#[cfg(feature = "ses")]
#[allow(clippy::all)]
pub mod ses;
#[cfg(feature = "shield")]
#[allow(clippy::all)]
pub mod shield;
#[cfg(feature = "signer")]
#[allow(clippy::all)]
pub mod signer;
#[cfg(feature = "simspaceweaver")]
#[allow(clippy::all)]
pub mod simspaceweaver;
#[cfg(feature = "smsvoice")]
#[allow(clippy::all)]
pub mod smsvoice;
#[cfg(feature = "sns")]
#[allow(clippy::all)]
pub mod sns;
#[cfg(feature = "sqs")]
#[allow(clippy::all)]
pub mod sqs;
#[cfg(feature = "ssm")]
#[allow(clippy::all)]
pub mod ssm;
#[cfg(feature = "ssm")]
#[allow(clippy::all)]
pub mod ssmcontacts;
#[cfg(feature = "ssm")]
#[allow(clippy::all)]
pub mod ssmguiconnect;
#[cfg(feature = "ssm")]
#[allow(clippy::all)]
pub mod ssmincidents;
#[cfg(feature = "ssm")]
#[allow(clippy::all)]
pub mod ssmquicksetup;
#[cfg(feature = "sso")]
#[allow(clippy::all)]
pub mod sso;
#[cfg(feature = "stepfunctions")]
#[allow(clippy::all)]
pub mod stepfunctions;
#[cfg(feature = "storagegateway")]
#[allow(clippy::all)]
pub mod storagegateway;
#[cfg(feature = "supportapp")]
#[allow(clippy::all)]
pub mod supportapp;
#[cfg(feature = "supportauthz")]
#[allow(clippy::all)]
pub mod supportauthz;
#[cfg(feature = "synthetics")]
#[allow(clippy::all)]
pub mod synthetics;
#[cfg(feature = "systemsmanagersap")]
#[allow(clippy::all)]
pub mod systemsmanagersap;
#[cfg(feature = "textract")]
#[allow(clippy::all)]
pub mod textract;
#[cfg(feature = "timestream")]
#[allow(clippy::all)]
pub mod timestream;
#[cfg(feature = "transcribe")]
#[allow(clippy::all)]
pub mod transcribe;
#[cfg(feature = "transfer")]
#[allow(clippy::all)]
pub mod transfer;
#[cfg(feature = "translate")]
#[allow(clippy::all)]
pub mod translate;
#[cfg(feature = "uxc")]
#[allow(clippy::all)]
pub mod uxc;
#[cfg(feature = "verifiedpermissions")]
#[allow(clippy::all)]
pub mod verifiedpermissions;
#[cfg(feature = "voiceid")]
#[allow(clippy::all)]
pub mod voiceid;
#[cfg(feature = "vpclattice")]
#[allow(clippy::all)]
pub mod vpclattice;
#[cfg(feature = "waf")]
#[allow(clippy::all)]
pub mod waf;
#[cfg(feature = "waf")]
#[allow(clippy::all)]
pub mod wafregional;
#[cfg(feature = "waf")]
#[allow(clippy::all)]
pub mod wafv2;
#[cfg(feature = "wellarchitected")]
#[allow(clippy::all)]
pub mod wellarchitected;
#[cfg(feature = "wickr")]
#[allow(clippy::all)]
pub mod wickr;
#[cfg(feature = "wisdom")]
#[allow(clippy::all)]
pub mod wisdom;
#[cfg(feature = "workspaces")]
#[allow(clippy::all)]
pub mod workspaces;
#[cfg(feature = "workspaces")]
#[allow(clippy::all)]
pub mod workspacesinstances;
#[cfg(feature = "workspaces")]
#[allow(clippy::all)]
pub mod workspacesthinclient;
#[cfg(feature = "workspaces")]
#[allow(clippy::all)]
pub mod workspacesweb;
#[cfg(feature = "xray")]
#[allow(clippy::all)]
pub mod xray;
