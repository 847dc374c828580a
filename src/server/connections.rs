//! Sockets, with the timeouts that keep slow visitors from holding them for good.

use crate::api::server::address::Peer;
use axum::Router;
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::{io, pin::pin, time::Duration};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream, lookup_host},
    task::JoinSet,
};
use tokio_util::sync::CancellationToken;

/// Also how long an idle connection is kept.
const HEADER_PATIENCE: Duration = Duration::from_secs(30);
const MAX_BUFFER_BYTES: usize = 64 << 10;
/// A burst past the usual 128 would wait a second for its handshake to be repeated.
const BACKLOG: u32 = 4_096;
const REST_AFTER_ERROR: Duration = Duration::from_millis(100);

pub struct Connections {
    service: TowerToHyperService<Router>,
    open: JoinSet<()>,
    closing: CancellationToken,
}

pub async fn listen(address: &str) -> io::Result<TcpListener> {
    // Each open answer takes two sockets, and many systems start a process with room for 1,024.
    rlimit::increase_nofile_limit(u64::MAX).ok();
    let address = lookup_host(address)
        .await?
        .next()
        .ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    socket.set_reuseaddr(true)?;
    // Accepted sockets inherit these. The second drops a peer that has stopped reading.
    socket.set_nodelay(true)?;
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(HEADER_PATIENCE))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

impl Connections {
    pub fn new(router: Router) -> Self {
        Self {
            service: TowerToHyperService::new(router),
            open: JoinSet::new(),
            closing: CancellationToken::new(),
        }
    }

    /// Never returns. Dropping it closes the port.
    pub async fn accept(&mut self, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((socket, peer)) => self.serve(socket, Peer(peer.ip())),
                Err(error) => {
                    tracing::warn!("a connection could not be accepted: {error}");
                    tokio::time::sleep(REST_AFTER_ERROR).await;
                }
            }
            while self.open.try_join_next().is_some() {}
        }
    }

    /// Returns when every request under way has its whole response.
    pub async fn finish(&mut self) {
        self.closing.cancel();
        while self.open.join_next().await.is_some() {}
    }

    pub async fn cut(mut self) {
        self.open.shutdown().await;
    }

    fn serve(&mut self, socket: TcpStream, peer: Peer) {
        let (routes, closing) = (self.service.clone(), self.closing.child_token());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(peer);
            routes.call(request)
        });
        self.open.spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(HEADER_PATIENCE)
                .max_buf_size(MAX_BUFFER_BYTES);
            let mut connection = pin!(http.serve_connection(TokioIo::new(socket), service));
            if closing
                .run_until_cancelled(connection.as_mut())
                .await
                .is_none()
            {
                connection.as_mut().graceful_shutdown();
                connection.await.ok();
            }
        });
    }
}
