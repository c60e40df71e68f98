//! A real server on a loopback port, in front of a site whose work ends when the test says so.
//! Nothing here measures time: a wait that should end is only given up so that a failure is seen.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use tokio::runtime::Runtime;

use super::*;
use crate::site::{self, Request, Response};

const NEVER: Duration = Duration::from_secs(3_600);
const GIVE_UP: Duration = Duration::from_secs(120);
const BRIEF: Duration = Duration::from_millis(50);
/// More than the system buffers for a connection.
const LARGE: usize = 64 << 20;

/// A request that the site has begun. Its work goes on until this is dropped.
struct Begun {
    request: Request,
    _release: Sender<()>,
}

struct Served {
    address: SocketAddr,
    begun: Receiver<Begun>,
    runtime: Option<Runtime>,
}

impl Served {
    /// The query `held` makes a request wait for the test, and `large` gets a large response.
    fn new(patience: Duration, silence: Duration) -> Served {
        let (announce, begun) = channel();
        let respond = move |request: Request| {
            if request.query == "held" {
                let (_release, released) = channel();
                let request = request.clone();
                drop(announce.send(Begun { request, _release }));
                released.recv().unwrap_or_default();
            }
            let is_large = request.query == "large";
            let response = site::respond(request);
            let body = if is_large {
                vec![0; LARGE]
            } else {
                response.body
            };
            Response { body, ..response }
        };
        let adapter = Adapter {
            respond: Box::new(respond),
            patience,
            silence,
            ..Adapter::new(Language::default())
        };
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)));
        let listener = listener.unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(async {
            connections::accept(listener, adapter, &GracefulShutdown::new()).await
        });
        let runtime = Some(runtime);
        Served {
            address,
            begun,
            runtime,
        }
    }

    fn send(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(GIVE_UP)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// A form with no file, to which the site answers 422.
    fn upload(&self, query: &str) -> TcpStream {
        self.send(&format!("{}--b--\r\n", upload_head(query, 7)))
    }

    fn next_begun(&self) -> Begun {
        self.begun.recv_timeout(GIVE_UP).unwrap()
    }

    /// An upload whose sender hangs up once the work has begun.
    fn abandoned(&self) -> Begun {
        let stream = self.upload("held");
        let begun = self.next_begun();
        assert!(!(begun.request.is_time_up)());
        drop(stream);
        eventually(|| (begun.request.is_time_up)());
        begun
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.runtime.take().unwrap().shutdown_background();
    }
}

fn upload_head(query: &str, length: usize) -> String {
    format!(
        "POST /class?{query} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\
         Content-Type: multipart/form-data; boundary=b\r\n\r\n"
    )
}

fn status(mut stream: &TcpStream) -> String {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into_owned()
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < GIVE_UP);
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn abandoned_work_is_told_to_stop_and_holds_no_worker_though_it_goes_on() {
    let served = Served::new(NEVER, NEVER);
    let _going_on = Vec::from_iter((0..4).map(|_| served.abandoned()));
    assert_eq!(status(&served.upload("")), "422");
}

#[test]
fn one_address_has_only_its_share_of_a_queue_and_holds_up_no_other_lane() {
    let served = Served::new(NEVER, NEVER);
    let going_on = Vec::from_iter((0..12).map(|_| served.abandoned()));
    assert_eq!(status(&served.upload("")), "503");
    assert_eq!(status(&served.send("GET / HTTP/1.1\r\n\r\n")), "200");
    drop(going_on);
    eventually(|| status(&served.upload("")) == "422");
}

#[test]
fn work_that_takes_too_long_is_refused_and_told_to_stop() {
    let served = Served::new(BRIEF, NEVER);
    // Without a body, so that the time cannot be up before the work has begun.
    let stream = served.send("GET /?held HTTP/1.1\r\n\r\n");
    let begun = served.next_begun();
    assert_eq!(status(&stream), "503");
    assert!((begun.request.is_time_up)());
}

#[test]
fn a_silent_connection_is_closed() {
    // Long enough for a busy machine to send the first words.
    let served = Served::new(NEVER, Duration::from_secs(3));
    let streams = [
        (String::new(), ""),
        ("GET / HTTP/1.1\r\nHost:".into(), ""),
        ("GET / HTTP/1.1\r\n\r\n".into(), "HTTP/1.1 200"),
        (upload_head("", 7) + "--", "HTTP/1.1 408"),
    ];
    for (stream, expected) in streams.map(|(sent, expected)| (served.send(&sent), expected)) {
        let said = io::read_to_string(stream).unwrap();
        assert_eq!(said.get(..12).unwrap_or_default(), expected);
    }
}

#[test]
fn a_connection_that_takes_no_response_is_closed() {
    let served = Served::new(NEVER, Duration::from_secs(3));
    let mut stream = served.send("GET /?large HTTP/1.1\r\n\r\n");
    assert_eq!(status(&stream), "200");
    // Writing fails once the other end has closed.
    eventually(|| stream.write_all(b"\r\n").is_err());
}

#[test]
fn silence_while_the_site_works_is_not_held_against_a_connection() {
    let served = Served::new(NEVER, Duration::from_secs(3));
    let stream = served.upload("held");
    let begun = served.next_begun();
    // By the time that a later connection has been closed, this one has been silent for longer.
    assert_eq!(io::read_to_string(served.send("")).unwrap(), "");
    drop(begun);
    assert_eq!(status(&stream), "422");
}
