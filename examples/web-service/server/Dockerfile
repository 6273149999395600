FROM rust:1-bookworm AS build
WORKDIR /server
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
ADD --chmod=444 https://truststore.pki.rds.amazonaws.com/global/global-bundle.pem /etc/rds.pem
COPY --from=build /server/target/release/server /usr/local/bin/server
ENV ADDRESS=0.0.0.0:8080 PGDATABASE=postgres PGSSLMODE=verify-full PGSSLROOTCERT=/etc/rds.pem
USER nobody
CMD ["server"]
