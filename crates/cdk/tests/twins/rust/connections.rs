use kumiki_cdk::network::{Connectable, Port, SecurityGroupRef};
use kumiki_cdk::{Parameter, prelude::*};

pub fn build(app: &App) {
    let [data, api] = ["Data", "Api"].map(|id| app.add(id, Stack::new()));
    let database = data.add("Database", SecurityGroupRef::existing("sg-1"));
    let cache = data.add("Cache", SecurityGroupRef::existing("sg-2"));
    let servers = api.add("Servers", SecurityGroupRef::existing("sg-3")).limiting_outbound();
    let port = api.add("Port", Parameter::number()).value();

    database.allow_from(&cache, Port::tcp_range(1, 9));
    database.allow_from(&servers, Port::udp(53));
    database.allow_from(&servers, Port::udp(53));
    servers.allow_to(&database, Port::tcp(port.cast::<i64>()));
    servers.allow_to(&cache, Port::tcp(6379));
    cache.allow_to(&database, Port::all_traffic());
}
