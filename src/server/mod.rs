//! Serves the site over HTTP until Ctrl-C.

mod adapter;
mod connections;
mod form;
mod queue;
#[cfg(test)]
mod tests;

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::time::Duration;

use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::time::timeout;

use crate::render::Language;
use adapter::Adapter;

/// How long the requests in hand may go on after Ctrl-C.
const GRACE: Duration = Duration::from_secs(2);
/// As much as the commands have on their main thread.
const STACK_BYTES: usize = 8 << 20;

/// A server that has its port, and has not begun to answer.
pub(crate) struct Server {
    runtime: Runtime,
    listener: TcpListener,
    interrupt: Pin<Box<dyn Future<Output = io::Result<()>>>>,
}

impl Server {
    pub fn bind(address: SocketAddr) -> io::Result<Server> {
        let runtime = (tokio::runtime::Builder::new_multi_thread().enable_all())
            .thread_stack_size(STACK_BYTES)
            .build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        // Ctrl-C is caught only from the first look for it, which must come before any invitation.
        let mut interrupt = Box::pin(tokio::signal::ctrl_c());
        match runtime.block_on(async { timeout(Duration::ZERO, &mut interrupt).await }) {
            Ok(early) => Err(early.err().unwrap_or(io::ErrorKind::Interrupted.into())),
            Err(_) => Ok(Server {
                runtime,
                listener,
                interrupt,
            }),
        }
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Answers requests until Ctrl-C.
    pub fn run(self, language: Language) -> io::Result<()> {
        let (adapter, open) = (Adapter::new(language), GracefulShutdown::new());
        let interrupted = self.runtime.block_on(async {
            tokio::select! {
                interrupted = self.interrupt => interrupted,
                () = connections::accept(self.listener, adapter, &open) => Ok(()),
            }
        });
        drop((self.runtime).block_on(async { timeout(GRACE, open.shutdown()).await }));
        // Work that is still going on has nobody left to answer.
        self.runtime.shutdown_background();
        interrupted
    }
}
