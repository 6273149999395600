use kumiki_cdk::dynamodb::{
    Capacity, Encryption, Index, Key, LocalIndex, Projection, Replica, StreamView, Table, TableV2,
};
use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::prelude::*;

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new().env(super::env()));
    stack.tag("team", "data");
    let role = stack.add("Role", Role::new(Principal::service("ec2.amazonaws.com")));
    let by_size = LocalIndex::new("by-size", Key::number("size"));
    let orders = Table::new(Key::string("id"))
        .sort_key(Key::number("at"))
        .encryption(Encryption::OwnKey)
        .stream(StreamView::KeysOnly)
        .local_index(by_size.projection(Projection::include(["name"])));
    let orders = stack.add("Orders", orders);
    orders.grant_read(&role);
    orders.grant_stream_read(&role);

    let carts = TableV2::new(Key::string("id"))
        .provisioned(Capacity::fixed(5), Capacity::autoscaled(1, 10))
        .index(Index::new("by-owner", Key::string("owner")))
        .replica(Replica::new("eu-west-1").deletion_protection(true));
    let carts = stack.add("Carts", carts);
    carts.grant_read_write(&role);
    carts.grant_write(Principal::account("222222222222"));
    carts.replica("eu-west-1").grant_read(&role);
    carts.replica("eu-west-1").grant_stream_read(&role);
    stack.add("Plain", TableV2::new(Key::string("id"))).grant_full_access(&role);
}
