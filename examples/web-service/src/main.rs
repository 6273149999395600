use kumiki_cdk::ecs::{ApplicationLoadBalancedFargateService, CircuitBreaker, Container, Secret};
use kumiki_cdk::elasticloadbalancingv2::HealthCheck;
use kumiki_cdk::{ImageAsset, ec2, network::Connectable, prelude::*, rds};

fn main() -> ExitCode {
    App::run(|app| {
        let stack = app.add("WebService", Stack::new());
        let vpc = stack.add("Vpc", ec2::Vpc::new().max_zones(2).nat_gateways(1));
        let postgres = rds::DatabaseInstance::new(rds::Engine::postgres("17"), &vpc);
        let postgres = postgres.instance_type("t4g.micro").storage_encrypted(true);
        let database = stack.add("Database", postgres);
        let login = database.secret().expect("its password is generated");

        let server = Container::new(ImageAsset::new("server").platform("linux/amd64"))
            .port(8080)
            .env("PGHOST", database.address())
            .secret("PGUSER", Secret::field(login, "username"))
            .secret("PGPASSWORD", Secret::field(login, "password"));
        let web = ApplicationLoadBalancedFargateService::new(server)
            .vpc(&vpc)
            .service(|it| it.min_healthy_percent(100).circuit_breaker(CircuitBreaker::RollBack));
        let web = stack.add("Web", web);
        web.target_group().set_health_check(HealthCheck::new().path("/health"));
        database.allow_from(web.service());
        Ok(())
    })
}
