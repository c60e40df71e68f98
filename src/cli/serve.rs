//! `swisstrace serve`.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use super::{Console, Failure, Status};
use crate::document::{Document, Text, code, msg};
use crate::server::Server;

/// Practise and mark in a browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace serve                   for this computer alone
  swisstrace serve --host 0.0.0.0    for a classroom
  swisstrace serve --lang fa         pages in Persian unless the reader chooses otherwise")]
pub(super) struct Args {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value = "8064")]
    port: u16,

    /// The address to listen on; 0.0.0.0 lets in every computer that can reach this one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = host)]
    host: IpAddr,
}

fn host(text: &str) -> Result<IpAddr, &'static str> {
    match text {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        _ => (text.parse()).map_err(|_| "give an IP address of this computer, or 0.0.0.0 for all"),
    }
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    if console.take_output().is_some() {
        let refusal = msg!("web-serve-no-output", option = code("-o"));
        return Err(Failure::bad_input(refusal));
    }
    let wanted = SocketAddr::new(args.host, args.port);
    let failure = |error| refusal(wanted, &error);
    let server = Server::bind(wanted).map_err(failure)?;
    console.print(invitation(server.address().map_err(failure)?))?;
    server.run(console.language()).map_err(failure)?;
    console.note(msg!("web-serve-stopped"));
    Ok(Status::Done)
}

fn invitation(address: SocketAddr) -> Document {
    let (host, port) = (address.ip(), address.port());
    let own = match host.is_unspecified() {
        true => format!("http://localhost:{port}/"),
        false => format!("http://{address}/"),
    };
    let mut document = Document::from(msg!("web-serve-ready", address = code(own)));
    document.paragraph(match host {
        _ if host.is_loopback() => msg!("web-serve-private", option = code("--host 0.0.0.0")),
        _ if host.is_unspecified() => {
            let example = code(format!("http://192.168.1.20:{port}/"));
            msg!("web-serve-classroom", example)
        }
        _ => msg!("web-serve-open"),
    });
    document
}

fn refusal(address: SocketAddr, error: &io::Error) -> Failure {
    let (host, port) = (code(address.ip()), code(address.port()));
    let next_port = address.port().wrapping_add(1).max(8065);
    let (other, any_host) = (code(format!("--port {next_port}")), code("--host 0.0.0.0"));
    Failure::bad_input(match error.kind() {
        ErrorKind::AddrInUse => msg!("web-serve-port-busy", port, option = other),
        ErrorKind::PermissionDenied => msg!("web-serve-port-denied", port, option = other),
        ErrorKind::AddrNotAvailable => msg!("web-serve-no-host", host, option = any_host),
        _ => msg!("web-serve-failed", error = Text::Plain(error.to_string())),
    })
}
