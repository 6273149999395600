use kumiki_cdk::dynamodb::{Key, Table, TableRef};
use kumiki_cdk::lambda::{Function, FunctionRef, Layer, Runtime};
use kumiki_cdk::prelude::*;

/// A function that counts the hits on each path in a table, and answers with the count.
pub struct HitCounter {
    pub greeting: &'static str,
}

pub struct HitCounterRef {
    pub table: TableRef,
    pub function: FunctionRef,
}

impl Construct for HitCounter {
    type Ref = HitCounterRef;

    fn build(self, scope: &Scope) -> HitCounterRef {
        let table = scope.add(
            "Hits",
            Table::new(Key::string("path")).on_demand().removal_policy(RemovalPolicy::Destroy),
        );
        let shared = Asset::new("layer").exclude(["*.md", "__pycache__"]);
        let layer = scope.add("Wording", Layer::new(shared));
        let code = Asset::new("handler").exclude(["__pycache__"]);
        let function = scope.add(
            "Handler",
            Function::new(Runtime::PYTHON_3_13, "counter.handler", code)
                .layer(&layer)
                .timeout(Duration::from_secs(30))
                .env("GREETING", self.greeting)
                .env("TABLE", table.name()),
        );
        table.grant_read_write(&function);
        HitCounterRef { table, function }
    }
}
