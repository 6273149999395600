use kumiki_cdk::network::{Connectable, Port, SecurityGroup};
use kumiki_cdk::{Parameter, prelude::*};

pub fn build(app: &App) {
    let [data, api] = ["Data", "Api"].map(|id| app.add(id, Stack::new()));
    let database = data.add("Database", SecurityGroup::existing("sg-1"));
    let cache = data.add("Cache", SecurityGroup::existing("sg-2"));
    let servers = api.add("Servers", SecurityGroup::existing("sg-3").allow_all_outbound(false));
    let port = api.add("Port", Parameter::number()).value();

    database.allow_port_from(&cache, Port::tcp_range(1, 9));
    database.allow_port_from(&servers, Port::udp(53));
    database.allow_port_from(&servers, Port::udp(53));
    servers.allow_port_to(&database, Port::tcp(port.cast::<i64>()));
    servers.allow_port_to(&cache, Port::tcp(6379));
    cache.allow_port_to(&database, Port::all_traffic());
}
