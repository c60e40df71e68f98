//! Starts the server on a free loopback port, and talks to it. The tests use it too.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

const BOUNDARY: &str = "swisstrace-form-boundary";

/// A running `swisstrace serve`, which is ended when this is dropped.
pub struct Server {
    pub process: Child,
    pub port: u16,
    /// Kept open, as a terminal would be.
    _output: BufReader<ChildStdout>,
}

pub struct Response {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

/// One part of a form: its name, the name of its file if it is one, and its contents.
pub type Field<'a> = (&'a str, Option<&'a str>, &'a [u8]);

pub fn text<'a>(name: &'a str, value: &'a str) -> Field<'a> {
    (name, None, value.as_bytes())
}

impl Server {
    pub fn start(options: &[&str]) -> Server {
        let mut process = Command::new(env!("CARGO_BIN_EXE_swisstrace"))
            .args(["serve", "--port", "0"])
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        let (_, rest) = line.split_once("http://127.0.0.1:").expect(&line);
        Server {
            process,
            port: rest.split('/').next().unwrap().parse().unwrap(),
            _output: output,
        }
    }

    pub fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port))?;
        stream.set_read_timeout(Some(Duration::from_secs(90)))?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    /// Sends one request on a connection of its own.
    pub fn send(&self, request: &[u8]) -> io::Result<Response> {
        let mut stream = self.connect()?;
        stream.write_all(request)?;
        Response::read(&stream)
    }

    #[track_caller]
    pub fn get(&self, address: &str) -> Response {
        let request = format!("GET {address} HTTP/1.1\r\nHost: localhost\r\n\r\n");
        self.send(request.as_bytes()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A request that posts a form, as a browser would.
pub fn form(address: &str, fields: &[Field]) -> Vec<u8> {
    let mut body = Vec::new();
    for (name, file, contents) in fields {
        let file = file.map_or(String::new(), |file| format!("; filename=\"{file}\""));
        let head = format!("--{BOUNDARY}\r\nContent-Disposition: form-data; name=\"{name}\"{file}");
        body.extend([head.as_bytes(), b"\r\n\r\n", contents, b"\r\n"].concat());
    }
    body.extend(format!("--{BOUNDARY}--\r\n").bytes());
    let head = format!(
        "POST {address} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n\
         Content-Type: multipart/form-data; boundary={BOUNDARY}\r\n\r\n",
        body.len()
    );
    [head.into_bytes(), body].concat()
}

impl Response {
    pub fn read(stream: &TcpStream) -> io::Result<Response> {
        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while reader.read_line(&mut head)? > "\r\n".len() {}
        let status = head.split(' ').nth(1).and_then(|code| code.parse().ok());
        let mut response = Response {
            status: status.ok_or(io::ErrorKind::UnexpectedEof)?,
            head,
            body: Vec::new(),
        };
        let length = response.header("content-length").parse().unwrap_or(0);
        response.body.resize(length, 0);
        reader.read_exact(&mut response.body)?;
        Ok(response)
    }

    /// Empty if there is none of this name.
    pub fn header(&self, name: &str) -> &str {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        (headers.find(|header| header.0 == name)).map_or("", |header| header.1)
    }

    pub fn html(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }
}
