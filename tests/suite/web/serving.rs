//! Starting, stopping, and the limits.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener};

use super::client::{Server, form, text};
use super::{example, file};
use crate::common::run;

#[test]
fn a_busy_port_is_named_with_what_to_do() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let refused = run(&["serve", "--port", &port]).exits(2);
    assert!(
        refused.stderr.contains(&format!("Port {port} is in use")),
        "{refused:?}"
    );
    assert!(refused.stderr.contains("--port"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_it_cleanly_though_a_request_is_half_sent() {
    let mut server = Server::start(&[]);
    let _stalled = stalled_upload(&server);
    let interrupt = format!("kill -INT {}", server.process.id());
    let sent = std::process::Command::new("sh")
        .args(["-c", &interrupt])
        .status();
    assert!(sent.unwrap().success());
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
    let said = std::io::read_to_string(server.process.stderr.take().unwrap());
    assert_eq!(said.unwrap(), "Stopped.\n");
}

/// An upload that the server has begun to read, and whose files never come.
fn stalled_upload(server: &Server) -> std::net::TcpStream {
    let mut stream = server.connect().unwrap();
    let head = "POST /class HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n";
    write!(stream, "{head}Expect: 100-continue\r\n\r\n").unwrap();
    let mut reply = [0; 12];
    stream.read_exact(&mut reply).unwrap();
    assert_eq!(&reply, b"HTTP/1.1 100");
    stream
}

#[test]
fn uploads_that_send_only_their_headers_hold_up_nobody() {
    let server = Server::start(&[]);
    let _stalled = Vec::from_iter((0..40).map(|_| stalled_upload(&server)));
    let nine = example("nine-players.yaml");
    let upload = [file("tournament", "nine.yaml", &nine)];
    server.post("/tournament", &upload).is(200);
    let answer = [
        text("action", "check"),
        text("q1-pairing", "1-5 6-2 3-7 8-4"),
    ];
    server
        .post("/course/first-round", &answer)
        .is(200)
        .says("12 of 12");
    server.get("/fresh?teach=C1&seed=1").is(200);
}

#[test]
fn a_request_past_the_limit_of_its_route_is_refused() {
    let server = Server::start(&[]);
    for (route, limit) in [("/course/first-round", 250_000), ("/tournament", 8_000_000)] {
        let padded = |size: usize| form(route, &[text("padding", &" ".repeat(size))]);
        let body = |request: &[u8]| {
            request.len() - request.windows(4).position(|w| w == b"\r\n\r\n").unwrap() - 4
        };
        let room = limit - body(&padded(0));
        assert_ne!(server.send(&padded(room)).unwrap().status, 413);
        let refused = server.send(&padded(room + 1)).unwrap();
        refused.is(413).says(&format!("{} kB", limit / 1000));
    }
}

#[test]
fn too_much_work_is_refused_before_it_is_begun() {
    let server = Server::start(&[]);
    let field = |players| format!("players: {players}\ntotal_rounds: 5\ninitial_colour: white\n");
    let limits = [
        ("/exercise", "exercise", "", 100),
        ("/tournament", "tournament", "audit", 1_000),
        ("/tournament", "tournament", "article", 200),
    ];
    for (route, name, action, most) in limits {
        let send = |players| {
            server.post(
                route,
                &[
                    file(name, "open.yaml", &field(players)),
                    text("action", action),
                ],
            )
        };
        send(most).is(200);
        send(most + 1).is(413).says(&format!("at most {most} "));
    }
    let questions = field(4) + "questions:\n" + &"  - kind: pair\n".repeat(21);
    let refused = server.post("/exercise", &[text("exercise", &questions)]);
    refused.is(413).says("20 questions");

    let exercise = example("nine-players.yaml");
    let mut class = vec![file("answers", "a.txt", "5-2"); 1_000];
    class.push(file("exercise", "nine.yaml", &exercise));
    server
        .post("/class", &class)
        .is(413)
        .says("at most 1000 files");
}

#[test]
fn a_request_that_no_page_would_make_gets_a_page_that_says_so() {
    let server = Server::start(&[]);
    let plain = b"POST /class HTTP/1.1\r\nHost: localhost\r\nContent-Length: 3\r\n\r\na=b";
    server.send(plain).unwrap().is(400).says("not understood");
    server.post("/rules", &[]).is(405).says("not understood");
    server
        .post("/course/first-round", &[text("action", "dance")])
        .is(400);
    server.post("/class", &[]).is(422).says("A file is missing");
    server
        .get("/?rules=1999")
        .is(422)
        .says("“1999” will not do for rules");
    for address in [
        "/course/none",
        "/rules/2026/none",
        "/assets/none.js",
        "/assets/../Cargo.toml",
    ] {
        server.get(address).is(404).says("No such page");
    }
}
