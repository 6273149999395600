use kumiki_cdk::ecs::*;
use kumiki_cdk::servicediscovery::{self, Namespace, NamespaceKind, RecordType};
use kumiki_cdk::{ec2, prelude::*};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let vpc = stack.add("Vpc", ec2::Vpc::new().restrict_default_security_group(false));
    let cluster = stack.add("Cluster", Cluster::new().vpc(&vpc));
    cluster.add_default_namespace(Namespace::private_dns("shop.local", &vpc));
    cluster.use_namespace_for_service_connect();
    let nginx = Container::new(Image::registry("nginx"));

    let open = stack.add("Open", Namespace::public_dns("example.com").description("For partners"));
    let docs = servicediscovery::Service::new(&open).name("docs").record_type(RecordType::Cname);
    open.add("Docs", docs.description("Manuals"));
    let mesh = stack.add("Mesh", Namespace::http("mesh"));
    mesh.add("Jobs", servicediscovery::Service::new(&mesh));
    let old = stack.add("Old", Namespace::existing(NamespaceKind::PrivateDns, "old.local", "ns-1"));

    let task = stack.add("Task", FargateTaskDefinition::new());
    let api = nginx.clone().port(PortMapping::tcp(80).name("http")).port(9090);
    let api = task.add_container_in(&stack, "api", api.logging(Logging::cloudwatch("api")));
    let service = || FargateService::new(&cluster, &task);
    let srv = CloudMap::new().record_type(RecordType::Srv);
    let first = stack.add("First", service().cloud_map(srv.clone()));
    stack.output("Registry", first.cloud_map_service().unwrap().arn());
    let chosen = srv.namespace(&old).ttl(Duration::from_secs(10)).failure_threshold(2);
    stack.add("Chosen", service().cloud_map(chosen.target(&api, 9090)));
    stack.add("Client", service().service_connect(ServiceConnect::new()));
    let orders = ConnectPort::new("http")
        .discovery_name("orders")
        .dns_name("orders.shop")
        .client_port(8080)
        .ingress_port(8081)
        .idle_timeout(Duration::ZERO)
        .request_timeout(Duration::from_secs(30));
    let server = ServiceConnect::new().namespace(mesh.arn()).logging(Logging::cloudwatch("proxy"));
    let server = server.port(ConnectPort::new("http")).port(orders);
    stack.add("Server", service().service_connect(server));
    let web = ApplicationLoadBalancedFargateService::new(nginx).cluster(&cluster);
    stack.add("Web", web.service(|service| service.cloud_map(CloudMap::new().name("web"))));
}
