//! Takes connections, and closes those that fall silent.

use std::sync::Arc;

use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;

use super::adapter::Adapter;

/// Goes on until it is dropped. `open` then knows the connections that are left.
pub(super) async fn accept(mut listener: TcpListener, adapter: Adapter, open: &GracefulShutdown) {
    let adapter = Arc::new(adapter);
    let mut http = http1::Builder::new();
    // It also covers the wait between two requests.
    (http.timer(TokioTimer::new())).header_read_timeout(adapter.silence);
    loop {
        // Unlike the listener's own, this waits out a failure such as too many open files.
        let (stream, sender) = Listener::accept(&mut listener).await;
        drop(stream.set_nodelay(true));
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(adapter.silence));
        let service = TowerToHyperService::new(adapter.clone().router(sender.ip()));
        let connection = http.serve_connection(TokioIo::new(Box::pin(stream)), service);
        tokio::spawn(open.watch(connection));
    }
}
